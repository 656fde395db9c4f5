//! No way of leaving loses a score.

use crate::harness::{Device, Tab};
use space_escape::{Action, Input, Panel};

#[test]
fn a_run_of_classic_that_the_page_never_saw_end_is_in_the_table() {
    for warned in [false, true] {
        let mut tab = Tab::open("?seed=1");
        tab.press("Enter");
        tab.ticks(125);
        if warned {
            tab.send(Input::Away);
        }
        let mut later = Tab::open_on(tab.device, "");
        assert_eq!(later.number("best"), 2.0);
        later.click(Action::Open(Panel::BestRuns));
        assert_eq!(later.offers(Action::OpenRun(0)), warned, "with a warning, its replay is kept");
    }
}

#[test]
fn a_run_that_another_tab_found_under_way_counts_once_and_is_still_a_new_best() {
    let device = Device::default();
    let mut tab = Tab::open_on(device.clone(), "?seed=1");
    tab.press("Enter");
    tab.ticks(65);
    tab.send(Input::Away);
    assert_eq!(Tab::open_on(device.clone(), "").number("best"), 1.0);
    tab.send(Input::StorageChanged);
    tab.click(Action::End);
    tab.shows("New best!");
    assert_eq!(device.stored().matches("\nclassic ").count(), 1);
    assert_eq!(device.0.borrow().storage.len(), 1, "nothing is left under way");
}

#[test]
fn two_tabs_that_are_both_closed_in_a_run_keep_both_scores() {
    let device = Device::default();
    let mut tabs = ["?seed=1", "?seed=2"].map(|query| Tab::open_on(device.clone(), query));
    for (tab, ticks) in tabs.iter_mut().zip([65, 125]) {
        tab.send(Input::StorageChanged);
        tab.press("Enter");
        tab.ticks(ticks);
    }
    let stored = Tab::open_on(device, "").export();
    assert!(stored.contains("classic score=1 ") && stored.contains("classic score=2 "), "{stored}");
}
