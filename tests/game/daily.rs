//! The daily sky and its streak.

use crate::harness::{Device, Tab, save_of};
use space_escape::{Action, Input, Panel, Request, Viewport};
use wasm_bindgen_test::wasm_bindgen_test;

const CHRISTMAS: u32 = 20_812;

fn merged(ours: &str, theirs: &str) -> String {
    let mut tab = Tab::open_on(Device::with_save(&save_of(ours)), "");
    tab.import(save_of(theirs));
    tab.device.stored()
}

fn daily_run(device: &Device, day: u32, query: &str, ticks: u32) -> Tab {
    device.0.borrow_mut().today = day;
    let mut tab = Tab::open_on(device.clone(), query);
    tab.click(Action::Daily);
    tab.ticks(ticks);
    tab.quit();
    tab
}

#[test]
fn the_daily_sky_is_the_same_for_everyone_and_changes_with_the_day() {
    let sky = |day, query| daily_run(&Device::default(), day, query, 100).value("pigs");
    assert_eq!(sky(CHRISTMAS, ""), sky(CHRISTMAS, "?seed=9"));
    assert_ne!(sky(CHRISTMAS, ""), sky(CHRISTMAS + 1, ""));
}

#[test]
fn the_daily_sky_keeps_todays_best_and_a_streak_until_a_day_is_missed() {
    let device = &Device::default();
    for (day, ticks, result) in [
        (0, 125, "2 · Streak: 1"),
        (0, 65, "2 · Streak: 1"),
        (1, 65, "1 · Streak: 2"),
        (2, 65, "1 · Streak: 3"),
        (4, 65, "1 · Streak: 1"),
    ] {
        daily_run(device, CHRISTMAS + day, "", ticks).shows(&format!("Today's best: {result}\n"));
    }
    let mut tab = daily_run(device, CHRISTMAS + 5, "", 65);
    tab.shows("A new sky in 2 h 5 min");
    tab.click(Action::Open(Panel::Share));
    let Some(Request::Copy(message)) = tab.requests.pop() else { panic!("nothing was copied") };
    assert!(
        message.starts_with("Space Escape, daily sky 2026-12-30. Score: 1. Streak: 2.\n"),
        "{message}"
    );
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
    let device = Device::with_save(&save_of("daily day=30000 best=900 streak=1"));
    device.0.borrow_mut().today = 20_000;
    let mut tab = Tab::open_on(device, "");
    tab.play_briefly(Action::Daily);
    tab.shows("Today's best: 2 · Streak: 1");
    assert!(tab.device.stored().contains("daily day=20000 best=2 streak=1"));
}

#[test]
fn a_phone_and_a_laptop_get_the_same_field_and_pigs() {
    let [phone, laptop] = [[390.0, 844.0], [1440.0, 900.0]].map(|[width, height]| {
        let mut tab = Tab::open("");
        tab.send(Input::Resize(Viewport::new(width, height, 1.0)));
        tab.click(Action::Daily);
        tab.ticks(100);
        (tab.number("field.height"), tab.value("pigs"))
    });
    assert_eq!((phone.0, &phone), (720.0, &laptop));
}

#[test]
fn a_streak_outlasts_the_import_of_a_day_still_to_come() {
    let device = Device::with_save(&save_of("daily day=20000 best=5 streak=9"));
    device.0.borrow_mut().today = 20_000;
    let mut tab = Tab::open_on(device, "");
    tab.import(save_of("daily day=30000 best=900 streak=1"));
    tab.shows("Imported");
    tab.play_briefly(Action::Daily);
    tab.shows("Today's best: 5 · Streak: 9");
}

#[test]
fn a_streak_counted_in_utc_goes_on_by_the_players_own_calendar() {
    for (today, ahead_of_utc, result) in [
        // In Los Angeles, UTC's tomorrow has been played this evening.
        (CHRISTMAS - 1, false, "2 · Streak: 4"),
        (CHRISTMAS + 1, false, "2 · Streak: 5"),
        (CHRISTMAS + 2, false, "2 · Streak: 1"),
        // In Auckland, yesterday morning was UTC's day before.
        (CHRISTMAS + 2, true, "2 · Streak: 5"),
        (CHRISTMAS + 3, true, "2 · Streak: 1"),
    ] {
        let old = format!("space-escape-save 1\ndaily day={CHRISTMAS} best=50 streak=4\nend");
        let device = Device::with_save(&old);
        device.0.borrow_mut().ahead_of_utc = ahead_of_utc;
        daily_run(&device, today, "", 125).shows(&format!("Today's best: {result}\n"));
    }
}
