//! Ascent from the menu to the ending. The rules have tests of their own.

use crate::harness::{ASCENT_PACK, Device, Tab};
use bots::{Bot, Style};
use rules::Steer;
use rules::ascent::{Command, Events, Setup, Start, State, step};
use space_escape::{Action, Input, Mode, Pad, Panel, Phase, Request, Setting};
use stage::vec2;
use std::collections::BTreeSet;

fn menu_with(save: &str) -> Tab {
    let device = Device::default();
    device
        .0
        .borrow_mut()
        .storage
        .insert("space-escape:save".into(), format!("space-escape-save 1\n{save}\nend"));
    let mut tab = Tab::open_on(device, "?mode=ascent&seed=4");
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab
}

fn playing(save: &str) -> Tab {
    let mut tab = menu_with(save);
    tab.press("Enter");
    assert_eq!(tab.word("screen"), "playing");
    tab
}

fn fetches(tab: &Tab) -> usize {
    tab.requests.iter().filter(|request| matches!(request, Request::FetchPack(_))).count()
}

#[test]
fn its_content_is_fetched_when_it_is_chosen_and_a_failure_can_be_retried() {
    let mut tab = Tab::open("");
    tab.ticks(5);
    assert_eq!((tab.word("mode"), fetches(&tab)), ("classic".into(), 0));
    tab.click(Action::SelectMode(Mode::Ascent));
    tab.press("Enter");
    tab.shows("Loading…");
    for (tries, bad) in [(1, None), (2, Some(ASCENT_PACK[..9000].to_vec()))] {
        assert_eq!(fetches(&tab), tries);
        tab.send(Input::Pack(bad));
        tab.shows("could not be loaded");
        tab.click(Action::Retry);
    }
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab.ticks(1);
    assert_eq!([tab.word("screen"), tab.word("music")], ["playing", "farm"]);
}

#[test]
fn a_first_run_teaches_and_a_returning_player_skips_the_lesson() {
    let mut tab = playing("");
    tab.until(|tab| tab.text().contains("Fly under a pig"));
    tab.until(|tab| tab.text().contains("Get above it and press SPACE"));
    tab.until(|tab| tab.text().contains("The farm"));
    tab.quit();
    tab.press("KeyR");
    tab.ticks(300);
    assert!(!tab.text().contains("Fly under a pig"));
}

#[test]
fn a_drag_moves_the_bird_by_as_much_and_a_dive_carries_the_anchor() {
    let mut tab = playing("progress reached=1 taught=1");
    let (x, y) = (tab.number("player.x"), tab.number("player.y"));
    tab.finger(1, Phase::Down, 400.0, 700.0);
    tab.finger(1, Phase::Move, 300.0, 500.0);
    tab.ticks(46);
    assert_eq!([tab.number("player.x"), tab.number("player.y")], [x - 100.0, y - 200.0]);
    tab.finger(2, Phase::Down, 50.0, 50.0);
    tab.ticks(1);
    assert_eq!(tab.word("animation.flight"), "dive");
    tab.ticks(60);
    assert!((tab.number("player.y") - (y - 40.0)).abs() <= 2.0, "a still finger pulled it back");
}

#[test]
fn touch_can_be_set_to_steer_toward_the_finger() {
    let mut tab = playing("setting drag 0");
    tab.finger(1, Phase::Down, 100.0, 660.0);
    tab.ticks(45);
    assert_eq!([tab.number("player.x"), tab.number("player.y")], [100.0, 660.0]);
}

#[test]
fn practice_offers_only_what_was_reached_and_keeps_no_score() {
    let (boss, storm) =
        (Start { leg: 0, peak: 0, boss: true }, Start { leg: 1, peak: 0, boss: false });
    let mut tab = menu_with("progress reached=2 taught=1");
    tab.click(Action::Open(Panel::Practice));
    assert!(!tab.offers(Action::Practise(storm)));
    tab.click(Action::Practise(boss));
    assert_eq!(tab.word("music"), "boss");
    tab.shows("The Harvester 1/3");
    tab.quit();
    tab.shows("Practice");
    assert_eq!(tab.number("best"), 0.0);
}

#[test]
fn the_difficulty_sets_the_hearts() {
    let mut tab = menu_with("");
    let hearts = ["Enter", "KeyR", "KeyR"].map(|start| {
        tab.press(start);
        tab.quit();
        tab.send(Input::Press(Action::Change(Setting::Difficulty)));
        tab.number("hearts")
    });
    assert_eq!(hearts, [3.0, 2.0, 5.0]);
}

/// A bot plays a twin of the world, and its commands are given to the game as a pad would.
#[test]
fn a_whole_run_reaches_the_ending_with_every_sprite_and_sound_in_place() {
    let mut tab = playing("setting difficulty 0\nprogress reached=1 taught=1");
    let (book, events) = (bots::book(), &mut Events::default());
    let difficulty = book.difficulties.find("easy").unwrap();
    let mut twin = State::new(book, Setup { difficulty, ..Setup::usual(book, 4) });
    step(book, &mut twin, &[Command::default()], events);
    let (mut bot, mut tracks, mut upgrades) = (Bot::new(Style::Skilled, 4), BTreeSet::new(), 0);
    tab.game.input(Input::Pad { slot: 0, state: Some(Pad::default()) });
    while !twin.is_over() {
        let command = bot.command(book, &twin);
        if let Some(choice) = command.choose {
            tab.send(Input::Press(Action::Choose(0)));
            tab.shows("Choose an upgrade");
            tab.ticks(30);
            tab.game.input(Input::Press(Action::Choose(choice)));
            upgrades += 1;
        }
        let wanted = command.steer.apply(
            twin.players[0].at,
            1280,
            rules::Point::ZERO,
            rules::Field::Tall.size(),
        ) - twin.players[0].at;
        let [x, y] =
            [wanted.x, wanted.y].map(|step| if step.abs() > 500 { step.signum() as i8 } else { 0 });
        let buttons = [(y < 0, 12), (y > 0, 13), (x < 0, 14), (x > 0, 15), (command.dive, 0)];
        let buttons = buttons.iter().map(|&(down, bit)| u16::from(down) << bit).sum();
        tab.game.input(Input::Pad { slot: 0, state: Some(Pad::default()) });
        tab.send(Input::Pad { slot: 0, state: Some(Pad { stick: vec2(0.0, 0.0), buttons }) });
        let steer =
            if (x, y) == (0, 0) { Steer::Still } else { Steer::Push { x: 4 * x, y: 4 * y } };
        step(book, &mut twin, &[Command { steer, ..command }], events);
        assert_eq!(tab.game.hash(), twin.fingerprint(), "at tick {}", twin.tick);
        tracks.insert(tab.word("music"));
    }
    tab.ticks(31);
    tab.shows("YOU ESCAPED!");
    tab.shows(&format!("Longest chain\n{}\nHeight\n400 km\n", twin.score.chain.longest));
    assert_eq!(Vec::from_iter(tracks), ["boss", "ending", "farm", "orbit", "storm"]);
    assert_eq!((upgrades, tab.number("best")), (6, twin.score.points.into()));
    let mut later = Tab::open_on(tab.device, "");
    assert_eq!(later.number("best"), 0.0, "Classic keeps its own scores");
    later.click(Action::SelectMode(Mode::Ascent));
    later.click(Action::Open(Panel::Practice));
    assert!(later.offers(Action::Practise(Start { leg: 2, peak: 0, boss: true })));
}
