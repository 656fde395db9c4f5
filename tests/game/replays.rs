//! Watching, racing, and sharing.

use crate::harness::{ADDRESS, Tab, key};
use rules::replay::Replay;
use space_escape::{Action, FileKind, Input, Key, Panel, Phase, Request, Setting, Target};

const TALL_RUN: &str = include_str!("../replays/touch-tall.txt");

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

#[test]
fn a_friends_replay_stays_at_hand_until_it_is_discarded() {
    let mut tab = offered(TALL_RUN);
    assert!(!tab.requests.contains(&Request::ForgetLink), "a reload offers it again");
    tab.click(Action::Watch);
    tab.ticks(20);
    tab.click(Action::End);
    assert_eq!(tab.place(), ["menu", "replay"], "closing it goes back");
    tab.press("Escape");
    tab.press("Enter");
    assert!(tab.requests.contains(&Request::ForgetLink));

    let mut later = Tab::open_on(tab.device, "");
    later.click(Action::Open(Panel::Replay));
    later.shows("A friend's run\n813 points");
    later.click(Action::Discard);
    assert_eq!(later.place(), ["menu", ""]);
    assert!(!Tab::open_on(later.device, "").offers(Action::Open(Panel::Replay)));
}

#[test]
fn a_friends_run_is_never_passed_off_as_ones_own_and_stays_the_ghost() {
    let mut tab = offered(TALL_RUN);
    tab.click(Action::Watch);
    tab.send(Input::Slide(Action::Seek, 9999));
    tab.ticks(32);
    tab.shows("A friend's run");
    assert!(shared(&mut tab).starts_with("A friend of mine scored 813 "));

    tab.play_briefly(Action::Again);
    assert!(shared(&mut tab).starts_with("I scored 2 "));
    tab.click(Action::Watch);
    tab.shows("You\n");
    tab.until(|tab| tab.word("screen") == "game_over");
    tab.shows("Your friend wins");
    tab.ticks(30);
    tab.click(Action::Watch);
    tab.click(Action::Race);
    tab.shows("To beat: 813, by a friend");
}

#[test]
fn a_race_says_who_won_and_by_how_much() {
    let mut friend = Tab::open("?seed=1");
    friend.play_briefly(Action::Start);
    for (ticks, verdict, cheered) in [
        (70, "Your friend wins with 2: you are 1 behind.", false),
        (130, "A tie, at 2 each.", false),
        (190, "You win! Your friend scored 2: you are 1 ahead.", true),
    ] {
        let mut tab = offered(&friend.word("replay"));
        tab.click(Action::Race);
        tab.hold("ArrowLeft");
        tab.ticks(ticks);
        tab.quit();
        tab.shows(verdict);
        assert_eq!(tab.text().contains("New best!"), cheered);
    }
}

#[test]
fn the_arrows_seek_by_seconds() {
    let mut tab = offered(TALL_RUN);
    tab.click(Action::Watch);
    tab.press("Space");
    for (code, target, tick) in [
        ("ArrowRight", Target::Stage, 301.0),
        ("ArrowRight", Target::Slider, 601.0),
        ("ArrowLeft", Target::Slider, 301.0),
    ] {
        tab.send(Input::KeyDown(Key { target, ..key(code) }));
        assert_eq!(tab.number("tick"), tick);
    }
}
