//! Keys by the names that people use for them.

use super::bindings::Bindings;
use super::control::Control;
use crate::app::text::{Language, Text};
use std::fmt::{self, Display};

pub struct KeyName<'a> {
    code: &'a str,
    label: &'a str,
    language: Language,
}

impl<'a> KeyName<'a> {
    pub fn of(control: Control, bindings: &'a Bindings, language: Language) -> Self {
        let (code, label) = bindings.get(control);
        Self { code, label, language }
    }
}

impl Display for KeyName<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { code, label, language } = *self;
        match (language.named(&["key", code]), code.strip_prefix("Numpad")) {
            (Some(name), _) => out.write_str(name),
            (_, Some(digit)) if digit.len() == 1 => write!(out, "NUM {digit}"),
            // A key that types nothing by itself, such as an accent, is labelled with its code.
            _ if label == code => out.write_str(language.say(Text::UnnamedKey)),
            _ => out.write_str(label),
        }
    }
}
