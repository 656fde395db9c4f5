//! The data that JSON and JavaScript have in common.

/// A rig's object form, or a piece of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// As a field's value, the same as leaving the field out.
    Null,
    /// True or false.
    Bool(bool),
    /// Any number.
    Number(f64),
    /// A string.
    Text(String),
    /// An array.
    List(Vec<Value>),
    /// An object, with its entries in written order.
    Map(Vec<(String, Value)>),
}

impl Value {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub(crate) fn map<const N: usize>(entries: [(&str, Self); N]) -> Self {
        Self::Map(entries.map(|(name, value)| (name.into(), value)).into())
    }

    /// Adds an entry to a map.
    pub(crate) fn with(mut self, name: &str, value: Self) -> Self {
        if let Self::Map(entries) = &mut self {
            entries.push((name.into(), value));
        }
        self
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// For a message.
    pub(crate) fn described(&self) -> String {
        match self {
            Self::Null => "nothing".into(),
            Self::Bool(value) => format!("{value}"),
            Self::Number(number) => crate::decimal::Decimal(*number as f32).to_string(),
            Self::Text(text) if text.len() <= crate::limits::NAME_BYTES => format!("\"{text}\""),
            Self::Text(_) => "a long text".into(),
            Self::List(items) => format!("a list of {}", items.len()),
            Self::Map(_) => "an object".into(),
        }
    }
}

/// How the object form spells a field or a variant: `ping_pong` and `PingPong` are `pingPong`.
pub(crate) fn camel(name: &str) -> String {
    let mut spelt = String::new();
    let mut is_capital = false;
    for letter in name.chars() {
        match letter {
            '_' => {}
            _ if spelt.is_empty() => spelt.push(letter.to_ascii_lowercase()),
            _ if is_capital => spelt.push(letter.to_ascii_uppercase()),
            _ => spelt.push(letter),
        }
        is_capital = letter == '_';
    }
    spelt
}
