//! Saves as text: the kept samples, what a later version adds, and imports.

use crate::harness::{Device, Tab, save_of};
use space_escape::{Action, FileKind, Input, Panel, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

// Each was written by its version. They must load whole for ever, so they are never edited.
const SAMPLE: &str = include_str!("../saves/version-1.txt");
const VERSION_2: &str = include_str!("../saves/version-2.txt");
/// What the first becomes.
const MIGRATED: &str = include_str!("../saves/version-1-migrated.txt");

/// What is stored after importing `theirs` over `ours`.
fn merged(ours: &str, theirs: &str) -> String {
    let mut tab = Tab::open_on(Device::with_save(&save_of(ours)), "");
    tab.import(save_of(theirs));
    tab.shows("Imported");
    tab.device.stored()
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sample_of_version_2_is_written_back_as_it_was() {
    let mut from_file = Tab::open("");
    from_file.import(VERSION_2);
    for mut tab in [Tab::open_on(Device::with_save(VERSION_2), ""), from_file] {
        assert_eq!([tab.export(), tab.device.stored()], [VERSION_2; 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn fields_come_in_any_order_and_those_of_a_later_version_outlast_play() {
    let later = [
        "setting music 40 fade=3",
        "key fire code=KeyF label=F seat=1",
        "daily day=0 climb=7",
        "progress taught=1 birds=red,blue",
        "classic score=900 ticks=60 medal=gold",
        "setting wind 3",
        "mission name=ten done=1",
    ];
    let shuffled =
        later.join("\n").replace("score=900 ticks=60 medal=gold", "medal=gold ticks=60 score=900");
    let mut tab = Tab::open_on(Device::with_save(&save_of(&shuffled)), "");
    assert_eq!(tab.number("best"), 900.0);
    tab.play_briefly(Action::Start);
    tab.send(Input::Slide(Action::Change(Setting::Music), 40));
    let stored = tab.device.stored();
    assert_eq!(stored.lines().filter(|line| later.contains(line)).collect::<Vec<_>>(), later);
    assert_eq!(tab.device.0.borrow().storage.len(), 1, "nothing was set aside");

    // The later version, in another tab, changes its line. The old one must not come back.
    let changed = stored.replace("done=1", "done=2");
    tab.device.0.borrow_mut().storage.values_mut().for_each(|save| save.clone_from(&changed));
    tab.send(Input::StorageChanged);
    assert_eq!(tab.export(), changed);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sample_of_version_1_loads_whole_from_storage_and_from_a_file() {
    let mut from_file = Tab::open("");
    from_file.import(SAMPLE);
    for mut tab in [Tab::open_on(Device::with_save(SAMPLE), ""), from_file] {
        assert_eq!(tab.export(), MIGRATED);
        assert_eq!(tab.number("best"), 1195.0);
        tab.click(Action::Open(Panel::Settings));
        tab.shows("Right\nñ\n");
        tab.click(Action::Close);
        tab.click(Action::Open(Panel::BestRuns));
        tab.click(Action::OpenRun(0));
        tab.shows("1195 points in 75 s");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn ordinary_variations_of_a_file_read_the_same() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{SAMPLE}");
    let variations: [Vec<u8>; 12] = [
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        SAMPLE.replace('\n', " \n\n\t").into(),
        SAMPLE.replace(' ', "\u{a0}").into(),
        SAMPLE.trim_end().into(),
        format!("{SAMPLE}\u{1a}\0\0").into(),
        format!("\n\n{SAMPLE}").into(),
        SAMPLE.chars().map(|letter| letter as u8).collect(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(SAMPLE, u16::to_le_bytes),
        marked.into(),
    ];
    for (index, bytes) in variations.iter().enumerate() {
        let mut tab = Tab::open("");
        tab.import(bytes);
        assert!(tab.device.stored() == MIGRATED, "variation {index}: {}", tab.text());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_file_is_named_and_changes_nothing() {
    let mut tab = Tab::open("");
    let before = tab.export();
    for (file, message) in [
        (String::new(), "not a Space Escape save"),
        ("{\"best\": 3}".into(), "not a Space Escape save"),
        (SAMPLE.replace("save 1", "save 3"), "newer version"),
        (save_of("classic ticks=5"), "at line 2."),
        (save_of("daily day=x"), "at line 2."),
        (save_of(&"later line\n".repeat(100_000)), "at line 2001."),
        (SAMPLE.replace("save 1", "save one"), "at line 1."),
        (SAMPLE.replace("music 40", "music 101"), "at line 3."),
        (SAMPLE.replace("music 40", "music -1").replace('\n', "\r\n"), "at line 3."),
        (SAMPLE.replace("KeyI", "Escape"), "at line 16."),
        (SAMPLE.replace("score=1195", "score=4294967296"), "at line 24."),
        (SAMPLE.replace("height=5400", "height=5400 replay=x"), "at line 34."),
        (SAMPLE.repeat(2), "at line 37."),
        (SAMPLE.replace("score=1195", "score=1196"), "does not match its replay"),
        (SAMPLE.replacen("replay=Z5kyZ", "replay=Z5kyZ0", 1), "does not match its replay"),
        (" ".repeat(FileKind::Save.limit()) + SAMPLE, "over 8 MB"),
    ] {
        // So that the last message cannot be taken for this one.
        tab.import(&before);
        tab.shows("Imported");
        tab.import(file);
        tab.shows(message);
        assert_eq!([tab.export(), tab.device.stored()], [before.as_str(); 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_file_cut_off_anywhere_is_refused() {
    let mut tab = Tab::open("");
    let before = tab.device.stored();
    for length in ("space-escape-save 1".len()..SAMPLE.len() - 1).rev().step_by(37) {
        tab.import(&SAMPLE.as_bytes()[..length]);
        tab.shows("cut off");
        assert_eq!(tab.device.stored(), before);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn importing_twice_changes_nothing_and_restores_dropped_replays() {
    let lines = SAMPLE.lines().map(|line| line.split(" replay=").next().unwrap());
    let mut tab = Tab::open_on(Device::with_save(&lines.collect::<Vec<_>>().join("\n")), "");
    for _ in 0..2 {
        tab.import(SAMPLE);
        assert_eq!(tab.device.stored(), MIGRATED);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_merge_keeps_own_choices_and_the_best_of_the_rest() {
    let both = merged(
        "setting music 10\nkey fire code=KeyF label=F\nprogress reached=farm taught=1",
        "setting music 90\nsetting shake 0\nkey up code=KeyI label=I\nprogress reached=storm",
    );
    let kept = "setting music 10\nsetting shake 0\nkey fire code=KeyF label=F\ndaily day=0";
    assert_eq!(both, save_of(&format!("{kept}\nprogress reached=farm,storm taught=1")));
}
