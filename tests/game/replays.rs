//! Watching, racing, sharing and the daily sky.

use crate::harness::{ADDRESS, Device, Tab};
use rules::replay::Replay;
use space_escape::{Action, FileKind, Input, Panel, Phase, Request, Setting};

const TALL_RUN: &str = include_str!("../replays/touch-tall.txt");
const CHRISTMAS: u32 = 20_812;

fn offered(code: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.send(Input::Link(format!("#replay={}", code.trim())));
    tab
}

fn shared(tab: &mut Tab) -> String {
    tab.click(Action::Open(Panel::Share));
    let Some(Request::Copy(message)) = tab.requests.pop() else { panic!("nothing was copied") };
    tab.click(Action::Close);
    message
}

#[test]
fn a_run_with_pauses_fingers_and_changed_settings_replays_exactly() {
    let mut tab = Tab::open("?seed=3");
    tab.press("Enter");
    tab.finger(1, Phase::Down, 100.3, 400.0);
    tab.ticks(50);
    tab.press("KeyP");
    tab.send(Input::Slide(Action::Change(Setting::Speed), 70));
    tab.send(Input::Press(Action::Change(Setting::AutoFire)));
    tab.press("KeyP");
    tab.finger(1, Phase::Up, 0.0, 0.0);
    tab.hold("KeyD");
    tab.ticks(200);
    tab.quit();
    let replay = Replay::parse(&tab.word("replay")).unwrap();
    assert_eq!(replay.outcome().hash, tab.game.hash());
    assert_eq!((replay.header.speed_percent, replay.header.auto_fire), (70, true));
    tab.shows("70% speed");
    let link = format!("{ADDRESS}#replay={}", replay.code());
    assert_eq!(
        shared(&mut tab),
        format!("I scored {} in Space Escape. Can you beat it?\n{link}", replay.outcome().score)
    );
}

#[test]
fn watching_plays_to_the_true_score_on_the_senders_field_and_saves_nothing() {
    let mut tab = offered(TALL_RUN);
    let stored = tab.device.0.borrow().storage.clone();
    tab.shows("813 points in 43 s");
    tab.click(Action::Watch);
    assert_eq!((tab.word("screen"), tab.number("field.height")), ("playing".into(), 720.0));
    tab.hold("ArrowLeft");
    tab.until(|tab| tab.word("screen") == "game_over");
    assert_eq!([tab.number("score"), tab.number("tick"), tab.number("best")], [813.0, 2613.0, 0.0]);
    assert_eq!(tab.device.0.borrow().storage, stored);
}

#[test]
fn a_replay_pauses_seeks_and_runs_from_a_quarter_to_four_times_its_speed() {
    let mut tab = offered(TALL_RUN);
    tab.click(Action::Watch);
    for (label, ticks) in
        [("1×", 40.0), ("2×", 80.0), ("4×", 160.0), ("0.25×", 10.0), ("0.5×", 20.0)]
    {
        tab.shows(label);
        let before = tab.number("tick");
        tab.ticks(40);
        assert_eq!(tab.number("tick") - before, ticks);
        tab.click(Action::PlaybackSpeed);
    }
    tab.press("Space");
    let (tick, hash) = (tab.number("tick"), tab.game.hash());
    tab.send(Input::Slide(Action::Seek, 2000));
    tab.ticks(20);
    assert_eq!(tab.number("tick"), 2000.0);
    tab.send(Input::Slide(Action::Seek, tick as u32));
    assert_eq!(tab.game.hash(), hash);
}

#[test]
fn a_race_has_the_same_pigs_a_ghost_and_a_score_to_beat() {
    let (mut race, mut watch) = (offered(TALL_RUN), offered(TALL_RUN));
    race.click(Action::Race);
    watch.click(Action::Watch);
    race.shows("To beat: 813");
    race.hold("ArrowRight");
    let newest = |tab: &Tab| tab.number(&format!("pigs.{}.x", tab.number("pigs.length") - 1.0));
    for pig in 0..6 {
        [&mut race, &mut watch]
            .into_iter()
            .for_each(|tab| tab.until(|tab| tab.number("spawned") > f64::from(pig)));
        assert_eq!(newest(&race), newest(&watch));
    }
    assert_ne!(race.value("player"), watch.value("player"));
    let ghostly = (0.38_f32 * 255.0).round() as u8;
    let ghost_parts = |tab: &mut Tab| {
        tab.game.render().0.quads().iter().filter(|quad| quad.alpha == ghostly).count()
    };
    assert!(ghost_parts(&mut race) > 8 && ghost_parts(&mut watch) == 0);
}

#[test]
fn each_kind_of_bad_code_has_its_own_message_and_touches_no_save() {
    let code = TALL_RUN.trim();
    let altered =
        format!("{}{}{}", &code[..60], if &code[60..61] == "a" { "b" } else { "a" }, &code[61..]);
    let huge = "a".repeat(5 << 20);
    for (language, messages) in [
        ("en", ["no replay code", "cut off", "altered", "too long"]),
        ("es", ["ningún código", "incompleta", "alterado", "demasiado larga"]),
    ] {
        let mut tab = Tab::open(&format!("?lang={language}"));
        let stored = tab.device.0.borrow().storage.clone();
        for (text, message) in
            ["<b>hello</b>", &code[..200], &altered, &huge].into_iter().zip(messages)
        {
            tab.send(Input::Pasted(text.into()));
            tab.shows(message);
            assert!(!tab.offers(Action::Watch));
        }
        assert_eq!(tab.device.0.borrow().storage, stored);
    }
}

#[test]
fn a_run_too_long_for_a_link_is_shared_as_a_file_that_opens() {
    let mut tab = offered(include_str!("../replays/ten-minutes.txt"));
    tab.click(Action::Open(Panel::Share));
    tab.shows("too long for a link");
    tab.click(Action::SaveReplay);
    let Some(Request::Download { text, .. }) = tab.requests.pop() else { panic!("no file") };
    let mut other = Tab::open("");
    other.send(Input::File(FileKind::Replay, Ok(text.into_bytes())));
    other.shows("11890 points");
}

#[test]
fn a_replay_of_no_ticks_can_be_watched() {
    let mut tab = offered(include_str!("../replays/empty.txt"));
    tab.click(Action::Watch);
    tab.ticks(2);
    tab.shows("Final score: 0");
}

#[test]
fn the_best_runs_keep_their_replays_between_visits() {
    let mut tab = Tab::open("");
    tab.press("Enter");
    tab.ticks(125);
    tab.quit();
    let mut later = Tab::open_on(tab.device, "");
    later.click(Action::Open(Panel::BestRuns));
    later.click(Action::OpenRun(0));
    later.shows("2 points in 2 s");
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
    let message = shared(&mut daily_run(device, CHRISTMAS + 5, "", 65));
    assert!(
        message.starts_with("Space Escape, daily sky 2026-12-30. Score: 1. Streak: 2.\n"),
        "{message}"
    );
}
