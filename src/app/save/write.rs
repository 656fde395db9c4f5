//! A save as text.

use super::contents::Save;
use super::fields::{write_field, write_numbers, write_word};
use super::runs::Record;
use super::settings::Setting;
use crate::app::controls::control::Control;
use crate::app::mode::Mode;

pub const HEADING: &str = "space-escape-save";
pub const VERSION: u32 = 2;
const END: &str = "\nend\n";

/// Leaves out the replays of Classic's runs whose bits are set, with the worst run's lowest.
pub fn without_replays(save: &Save, left_out: u32) -> String {
    let mut text = String::new();
    begin(&mut text);
    let mut line = |opening: &str, fields: &dyn Fn(&mut String)| {
        text.push('\n');
        text.push_str(opening);
        fields(&mut text);
        text.push_str(save.choices.unknown.fields_of(opening));
    };
    for setting in Setting::all() {
        if let Some(value) = save.choices.settings.chosen(setting) {
            line(&format!("setting {}", setting.name()), &|text| *text += &format!(" {value}"));
        }
    }
    for control in Control::ALL {
        if let Some(key) = save.choices.bindings.changed(control) {
            line(&format!("key {}", control.name()), &|text| {
                write_word(text, "code", &key.code);
                write_word(text, "label", &key.label);
            });
        }
    }
    line("daily", &|text| write_numbers(text, &{ save.daily }.numbers()));
    line("progress", &|text| {
        write_word(text, "reached", &save.progress.reached.join(","));
        write_field(text, "taught", &save.progress.taught);
    });
    let has_unknown = |opening| !save.choices.unknown.fields_of(opening).is_empty();
    if save.climb != Default::default() || has_unknown("climb") {
        line("climb", &|text| write_numbers(text, &{ save.climb }.numbers()));
    }
    if save.journal != Default::default() || has_unknown("journal") {
        line("journal", &|text| save.journal.clone().write(text));
    }
    if let Some(run) = save.choices.unfinished.clone() {
        run.write(&mut text);
    }
    for mode in Mode::ALL {
        let runs = save.runs.all().iter().filter(|run| run.mode == mode);
        let mut worse = runs.clone().count() as u32;
        for run in runs {
            worse -= 1;
            run.write(&mut text, left_out.unbounded_shr(worse) & 1 == 0);
        }
    }
    for line in &save.choices.unknown.lines {
        text.push('\n');
        text.push_str(line);
    }
    text + END
}

pub fn whole(save: &Save) -> String {
    without_replays(save, 0)
}

/// A save of one run, in a buffer that is used again.
pub fn one_run(text: &mut String, run: &Record) {
    begin(text);
    run.write(text, true);
    text.push_str(END);
}

fn begin(text: &mut String) {
    text.clear();
    let _ = std::fmt::Write::write_fmt(text, format_args!("{HEADING} {VERSION}"));
}
