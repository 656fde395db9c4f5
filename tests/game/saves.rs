//! Saves: the stored sample, imports and merges, and storage that is damaged, full or shared.

use crate::harness::{Device, Tab};
use space_escape::{Action, FileKind, Input, Panel, Request, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

/// Written by version 1. It must load whole for ever, so it is never edited.
const SAMPLE: &str = include_str!("../saves/version-1.txt");
const KEY: &str = "space-escape:save";

fn device_with(text: &str) -> Device {
    let device = Device::default();
    device.0.borrow_mut().storage.insert(KEY.into(), text.into());
    device
}

fn stored(device: &Device) -> String {
    device.0.borrow().storage[KEY].clone()
}

fn save_of(lines: &str) -> String {
    format!("space-escape-save 1\n{lines}\nend\n")
}

fn import(tab: &mut Tab, bytes: impl AsRef<[u8]>) {
    tab.send(Input::File(FileKind::Save, Ok(bytes.as_ref().to_vec())));
}

fn export(tab: &mut Tab) -> String {
    tab.send(Input::Press(Action::Export));
    let Some(Request::Download { text, .. }) = tab.requests.pop() else { panic!("no download") };
    text
}

/// What is stored after importing `theirs` over `ours`.
fn merged(ours: &str, theirs: &str) -> String {
    let mut tab = Tab::open_on(device_with(&save_of(ours)), "");
    import(&mut tab, save_of(theirs));
    tab.shows("Imported");
    stored(&tab.device)
}

fn play(tab: &mut Tab, action: Action) {
    tab.click(action);
    tab.ticks(130);
    tab.quit();
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sample_loads_whole_from_storage_and_from_a_file() {
    let mut from_file = Tab::open("");
    import(&mut from_file, SAMPLE);
    for mut tab in [Tab::open_on(device_with(SAMPLE), ""), from_file] {
        assert_eq!(export(&mut tab), SAMPLE);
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
        import(&mut tab, bytes);
        assert!(stored(&tab.device) == SAMPLE, "variation {index}: {}", tab.text());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_file_is_named_and_changes_nothing() {
    let mut tab = Tab::open("");
    let before = export(&mut tab);
    for (file, message) in [
        (String::new(), "not a Space Escape save"),
        ("{\"best\": 3}".into(), "not a Space Escape save"),
        (SAMPLE.replace("save 1", "save 2"), "newer version"),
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
        import(&mut tab, &before);
        tab.shows("Imported");
        import(&mut tab, file);
        tab.shows(message);
        assert_eq!([export(&mut tab), stored(&tab.device)], [before.as_str(); 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_file_cut_off_anywhere_is_refused() {
    let mut tab = Tab::open("");
    let before = stored(&tab.device);
    for length in ("space-escape-save 1".len()..SAMPLE.len() - 1).rev().step_by(37) {
        import(&mut tab, &SAMPLE.as_bytes()[..length]);
        tab.shows("cut off");
        assert_eq!(stored(&tab.device), before);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn importing_twice_changes_nothing_and_restores_dropped_replays() {
    let lines = SAMPLE.lines().map(|line| line.split(" replay=").next().unwrap());
    let mut tab = Tab::open_on(device_with(&lines.collect::<Vec<_>>().join("\n")), "");
    for _ in 0..2 {
        import(&mut tab, SAMPLE);
        assert_eq!(stored(&tab.device), SAMPLE);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_merge_keeps_own_choices_and_the_best_of_the_rest() {
    let both = merged(
        "setting music 10\nkey fire KeyF F\nprogress reached=2 taught=1",
        "setting music 90\nsetting shake 0\nkey up KeyI I\nprogress reached=5 taught=0",
    );
    let daily = "daily day=0 best=0 streak=0";
    let kept = "setting music 10\nsetting shake 0\nkey fire KeyF F";
    assert_eq!(both, save_of(&format!("{kept}\n{daily}\nprogress reached=5 taught=1")));
}

#[wasm_bindgen_test(unsupported = test)]
fn streaks_join_when_their_days_touch_whichever_is_imported() {
    let line =
        |[day, best, streak]: [u32; 3]| format!("daily day={day} best={best} streak={streak}");
    for (one, other, joined) in [
        ([100, 5, 3], [100, 9, 1], [100, 9, 3]),
        ([100, 5, 3], [102, 2, 2], [102, 2, 5]),
        ([100, 5, 3], [103, 2, 2], [103, 2, 2]),
        ([100, 5, 1], [101, 2, 9], [101, 2, 9]),
    ] {
        assert!(merged(&line(one), &line(other)).contains(&line(joined)), "{one:?} {other:?}");
        assert!(merged(&line(other), &line(one)).contains(&line(joined)), "{other:?} {one:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_daily_result_from_a_wrong_clock_does_not_hide_todays() {
    let device = device_with(&save_of("daily day=30000 best=900 streak=1"));
    device.0.borrow_mut().today = 20_000;
    let mut tab = Tab::open_on(device, "");
    play(&mut tab, Action::Daily);
    tab.shows("Today's best: 2 · Streak: 1");
    assert!(stored(&tab.device).contains("daily day=20000 best=2 streak=1"));
}

#[wasm_bindgen_test(unsupported = test)]
fn two_tabs_settle_on_one_save_with_both_scores_and_the_latest_choice() {
    let device = Device::default();
    let mut tabs = ["?seed=1", "?seed=2"].map(|query| Tab::open_on(device.clone(), query));
    for (tab, volume) in tabs.iter_mut().zip([10, 20]) {
        play(tab, Action::Start);
        tab.send(Input::Slide(Action::Change(Setting::Music), volume));
    }
    let settled = stored(&device);
    assert_eq!(settled.matches("\nclassic ").count(), 2);
    assert!(settled.contains("setting music 20"));
    // Were either to write something else, they would wake each other for ever.
    for tab in &mut tabs {
        tab.send(Input::StorageChanged);
        assert_eq!([stored(&device), export(tab)], [settled.as_str(); 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_newer_save_from_another_tab_stops_saving_at_once() {
    let mut tab = Tab::open("");
    tab.device.0.borrow_mut().storage.insert(KEY.into(), "space-escape-save 2".into());
    tab.send(Input::StorageChanged);
    tab.shows("belongs to a newer version");
    play(&mut tab, Action::Start);
    assert_eq!(stored(&tab.device), "space-escape-save 2");
}

#[wasm_bindgen_test(unsupported = test)]
fn each_damaged_save_has_a_place_of_its_own() {
    let device = Device::default();
    for text in ["first", "second", "first"] {
        device.0.borrow_mut().storage.insert(KEY.into(), text.into());
        Tab::open_on(device.clone(), "").shows("set aside");
    }
    let storage = &device.0.borrow().storage;
    assert_eq!(storage.values().skip(1).collect::<Vec<_>>(), ["first", "second"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_damaged_save_that_cannot_be_set_aside_is_not_written_over() {
    let damaged = SAMPLE.replace("music 40", "music loud");
    let device = device_with(&damaged);
    device.0.borrow_mut().quota = Some(5000);
    let tab = Tab::open_on(device, "");
    tab.shows("Saving is off");
    assert_eq!((tab.number("best"), stored(&tab.device)), (1195.0, damaged));
}
