//! No way of leaving loses a score, and a run of Ascent can be continued.

use crate::harness::{ASCENT_PACK, Device, Tab, save_of};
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

const IN_THE_STORM: &str = "checkpoint score=5000 ticks=9000 kills=200 seed=4 speed=80 rules=2 \
    chain=3 cascade=14 id=99 hearts=2 peak=1 difficulty=hard route=farm,storm birds=red \
    upgrades=echo,fork";

fn continued(device: &Device) -> Tab {
    let mut tab = Tab::ascent_on(device.clone());
    tab.click(Action::Continue);
    tab
}

#[test]
fn continue_starts_the_peak_again_paused_with_all_that_the_run_had() {
    // From Classic's side of the menu, where Ascent has not been fetched yet.
    let mut tab = Tab::open_on(Device::with_save(&save_of(IN_THE_STORM)), "");
    tab.shows("Continue\nThe storm · 5000\n");
    tab.click(Action::Continue);
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab.ticks(20);
    assert_eq!(tab.place(), ["playing", "pause"]);
    let words = ["mode", "sky", "difficulty", "upgrades.0", "upgrades.1"].map(|key| tab.word(key));
    assert_eq!(words, ["ascent", "storm", "hard", "echo", "fork"]);
    let numbers = ["score", "tick", "kills", "hearts", "cascade"].map(|key| tab.number(key));
    assert_eq!(numbers, [5000.0, 9000.0, 200.0, 2.0, 14.0]);
    tab.shows("The storm 2/3");

    tab.press("Escape");
    let again = IN_THE_STORM.replace("peak=1", "peak=1 continued=1");
    assert!(tab.device.stored().contains(&again), "{}", tab.device.stored());
    tab.quit();
    tab.shows("Final score: 5000 80% speed");
    assert_eq!(tab.device.stored().matches("\nascent ").count(), 1);
    assert!(!Tab::ascent_on(tab.device).offers(Action::Continue));
}

#[test]
fn a_reload_keeps_the_live_score_and_never_gives_a_heart_back() {
    let mut tab =
        Tab::ascent_on(Device::with_save(&save_of(&IN_THE_STORM.replace("hard", "easy"))));
    tab.click(Action::Continue);
    tab.press("Escape");
    tab.until(|tab| tab.number("hearts") == 1.0 || tab.word("panel") == "upgrade");
    assert_eq!(tab.number("hearts"), 1.0, "a bird that never moves is hit in this peak");
    let score = tab.number("score");
    assert!(score > 5000.0);

    let later = continued(&tab.device);
    assert_eq!(["hearts", "score", "best"].map(|key| later.number(key)), [1.0, 5000.0, score]);
}

#[test]
fn a_new_run_can_be_continued_once_its_lesson_is_over_and_practice_never() {
    let can_continue = |tab: &Tab| Tab::ascent_on(tab.device.clone()).offers(Action::Continue);
    let mut tab = Tab::ascent_on(Device::default());
    tab.click(Action::Open(Panel::Practice));
    tab.click(Action::Practise(Default::default()));
    tab.ticks(60);
    assert!(!can_continue(&tab));
    tab.quit();
    tab.press("Enter");
    tab.press("Enter");
    tab.until(|tab| tab.text().contains("Fly under"));
    assert!(!can_continue(&tab));
    tab.until(|tab| tab.device.stored().contains("\ncheckpoint "));
    assert!(can_continue(&tab));
}

#[test]
fn of_two_tabs_only_the_last_to_continue_has_the_run() {
    for first_hears_at_once in [true, false] {
        let device = Device::with_save(&save_of(IN_THE_STORM));
        let mut stale = Tab::ascent_on(device.clone());
        let (mut first, mut second) = (continued(&device), continued(&device));
        if !first_hears_at_once {
            second.click(Action::Open(Panel::Quit));
            second.click(Action::End);
            stale.click(Action::Continue);
            assert_eq!(stale.place(), ["menu", ""]);
        }
        first.send(Input::StorageChanged);
        second.send(Input::StorageChanged);
        assert_eq!(first.place(), ["menu", ""]);
        first.shows("continued in another tab");
        assert_eq!(
            second.word("screen"),
            if first_hears_at_once { "playing" } else { "game_over" }
        );
    }
}

#[test]
fn a_checkpoint_of_other_rules_keeps_what_these_still_have() {
    let later = "checkpoint score=70 hearts=99 peak=77 id=5 difficulty=brutal route=farm,reef \
        birds=blue upgrades=fork,laser,fork daily=20000";
    let mut tab = continued(&Device::with_save(&save_of(later)));
    assert_eq!(["sky", "difficulty"].map(|key| tab.word(key)), ["storm", "normal"]);
    assert_eq!(["score", "hearts", "upgrades.length"].map(|key| tab.number(key)), [70.0, 3.0, 1.0]);
    tab.press("Escape");
    assert!(tab.device.stored().contains(" upgrades=fork daily=20000\n"));
}

#[test]
fn a_link_that_cuts_into_a_run_leaves_it_to_be_continued() {
    let mut tab = continued(&Device::with_save(&save_of(IN_THE_STORM)));
    tab.send(Input::Link(format!("#replay={}", include_str!("../replays/touch-tall.txt"))));
    tab.click(Action::Watch);
    tab.click(Action::End);
    assert!(tab.offers(Action::Continue));
    assert!(tab.device.stored().contains("\nascent score=5000 "));
}
