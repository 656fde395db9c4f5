//! The save in a storage that is damaged, full or shared between tabs.

use crate::harness::{Device, SAVE_KEY as KEY, Tab, save_of};
use space_escape::{Action, Input, Mode, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

const SAMPLE: &str = include_str!("../saves/version-1.txt");

#[wasm_bindgen_test(unsupported = test)]
fn two_tabs_settle_on_one_save_with_both_scores_and_the_latest_choice() {
    let device = Device::default();
    let mut tabs = ["?seed=1", "?seed=2"].map(|query| Tab::open_on(device.clone(), query));
    for (tab, volume) in tabs.iter_mut().zip([10, 20]) {
        tab.play_briefly(Action::Start);
        tab.send(Input::Slide(Action::Change(Setting::Music), volume));
    }
    let settled = device.stored();
    assert_eq!(settled.matches("\nclassic ").count(), 2);
    assert!(settled.contains("setting music 20"));
    // Were either to write something else, they would wake each other for ever.
    for tab in &mut tabs {
        tab.send(Input::StorageChanged);
        assert_eq!([device.stored(), tab.export()], [settled.as_str(); 2]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_newer_save_from_another_tab_stops_saving_at_once() {
    let mut tab = Tab::open("");
    tab.device.0.borrow_mut().storage.insert(KEY.into(), "space-escape-save 3".into());
    tab.send(Input::StorageChanged);
    tab.shows("belongs to a newer version");
    tab.play_briefly(Action::Start);
    assert_eq!(tab.device.stored(), "space-escape-save 3");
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
    let device = Device::with_save(&damaged);
    device.0.borrow_mut().quota = Some(5000);
    let tab = Tab::open_on(device, "");
    tab.shows("Saving is off");
    assert_eq!((tab.number("best"), tab.device.stored()), (1195.0, damaged));
}

#[test]
fn with_little_space_only_the_long_replay_goes_in_one_write_that_wakes_no_other() {
    let long = "x".repeat(5000);
    let runs = [(90, long.as_str()), (80, "second"), (70, "third")];
    let runs = runs.map(|(score, replay)| format!("classic score={score} replay={replay}"));
    let device = Device::with_save(&save_of(&runs.join("\n")));
    let mut tabs = ["?seed=1", "?seed=2"].map(|query| Tab::open_on(device.clone(), query));
    let (size, before) = (device.stored().len(), device.0.borrow().saves_written);
    device.0.borrow_mut().quota = Some(size);
    tabs[0].play_briefly(Action::Start);
    for _ in 0..3 {
        tabs.iter_mut().for_each(|tab| tab.send(Input::StorageChanged));
    }
    let stored = device.stored();
    assert_eq!([stored.matches("\nclassic ").count(), stored.matches("replay=").count()], [4, 3]);
    assert!(!stored.contains(&long));
    assert_eq!(device.0.borrow().saves_written - before, 1);
}

#[test]
fn of_three_tabs_the_last_to_choose_wins_even_over_one_that_could_not_save() {
    let device = Device::default();
    let mut tabs = [""; 3].map(|query| Tab::open_on(device.clone(), query));
    let music = |volume| Input::Slide(Action::Change(Setting::Music), volume);
    tabs[0].send(music(10));
    tabs[1].send(Input::StorageChanged);
    device.0.borrow_mut().blocked = true;
    tabs[1].send(Input::Slide(Action::Change(Setting::Effects), 90));
    device.0.borrow_mut().blocked = false;
    tabs[2].send(music(30));
    tabs.iter_mut().for_each(|tab| tab.send(Input::StorageChanged));
    assert!(device.stored().contains("setting music 30\nsetting effects 90\n"));

    let before = device.0.borrow().saves_written;
    for tab in &mut tabs {
        tab.send(Input::StorageChanged);
        assert_eq!(tab.export(), device.stored());
    }
    assert_eq!(device.0.borrow().saves_written, before);
}

#[test]
fn a_new_visit_opens_on_the_last_mode_and_shows_its_best() {
    let mut tab = Tab::open_on(Device::with_save(&save_of("classic score=321")), "");
    tab.shows("321");
    tab.click(Action::SelectMode(Mode::Ascent));
    assert_eq!(Tab::open_on(tab.device.clone(), "").word("mode"), "ascent");
    assert_eq!(Tab::open_on(tab.device, "?mode=classic").word("mode"), "classic");
}
