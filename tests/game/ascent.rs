//! Ascent from the menu to the ending. The rules have tests of their own.

use crate::harness::{ASCENT_PACK, Device, Tab};
use bots::{Bot, Style};
use rules::Steer;
use rules::ascent::{Command, Events, Setup, Stage, State, step};
use space_escape::{Action, Input, Mode, Pad, Panel, Phase, Place, Request, Setting};
use stage::vec2;
use std::collections::BTreeSet;

fn menu_with(save: &str) -> Tab {
    Tab::ascent_on(Device::with_save(&format!("space-escape-save 1\n{save}\nend")))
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
    tab.until(|tab| tab.page.iter().any(|node| node.selector == "div.name-card"));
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
    let (boss, storm) = (Place { sky: 0, boss: true }, Place { sky: 2, boss: false });
    let mut tab = menu_with("progress reached=2 taught=1");
    tab.click(Action::Open(Panel::Practice));
    assert!(!tab.offers(Action::Practise(storm)));
    tab.click(Action::Practise(boss));
    assert_eq!(tab.word("music"), "boss");
    assert_eq!(tab.word("boss.name"), "harvester");
    tab.shows("The Harvester · Practice\n");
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

#[test]
fn the_lesson_ends_where_the_run_would_begin() {
    let mut tab = menu_with("");
    tab.click(Action::Open(Panel::Practice));
    tab.click(Action::Lesson);
    tab.until(|tab| tab.word("screen") == "game_over");
    tab.shows("Practice complete");
    assert!(!tab.device.stored().contains("\nascent "));
}

/// Gives a command as a pad would, and returns what the game makes of that.
fn send_by_pad(tab: &mut Tab, twin: &State, command: Command) -> Command {
    let bird = twin.players[0].at;
    let wanted =
        command.steer.apply(bird, 1280, rules::Point::ZERO, rules::Field::Tall.size()) - bird;
    let [x, y] =
        [wanted.x, wanted.y].map(|step| if step.abs() > 500 { step.signum() as i8 } else { 0 });
    let buttons = [(y < 0, 12), (y > 0, 13), (x < 0, 14), (x > 0, 15), (command.dive, 0)];
    let buttons = buttons.iter().map(|&(down, bit)| u16::from(down) << bit).sum();
    tab.game.input(Input::Pad { slot: 0, state: Some(Pad::default()) });
    tab.send(Input::Pad { slot: 0, state: Some(Pad { stick: vec2(0.0, 0.0), buttons }) });
    let steer = if (x, y) == (0, 0) { Steer::Still } else { Steer::Push { x: 4 * x, y: 4 * y } };
    Command { steer, ..command }
}

/// A bot plays a twin of the run, and the game is given its commands.
#[test]
fn a_whole_run_reaches_the_ending_with_every_sprite_and_sound_in_place() {
    let mut tab = playing("setting difficulty 0\nprogress reached=1 taught=1");
    let (book, events) = (bots::book(), &mut Events::default());
    let difficulty = book.difficulties.find("easy").unwrap();
    let mut twin = State::new(book, Setup { difficulty, earned: 0, ..Setup::usual(book, 4) });
    step(book, &mut twin, &[Command::default()], events);
    let (mut bot, mut tracks) = (Bot::new(Style::Skilled, 4), BTreeSet::new());
    let mut advised = BTreeSet::new();
    while twin.course.stage != Stage::Ending {
        let mut command = bot.command(book, &twin);
        if let Some(choice) = command.choose {
            tab.send(Input::Press(Action::Choose(0)));
            tab.ticks(30);
            let name = if twin.course.at_fork { "route" } else { "upgrade" };
            assert_eq!(tab.word("panel"), name, "a mashed button takes nothing");
            for panel in ["pause", name] {
                tab.press("Escape");
                assert_eq!(tab.place(), ["playing", panel]);
            }
            tab.click(Action::Choose(choice));
            command = Command { choose: Some(choice), ..Command::default() };
        } else {
            command = send_by_pad(&mut tab, &twin, command);
        }
        step(book, &mut twin, &[command], events);
        assert_eq!(tab.game.hash(), twin.fingerprint(), "at tick {}", twin.tick);
        assert!(!twin.is_over(), "the bot lost");
        tracks.insert(tab.word("music"));
        if tab.page.iter().any(|node| node.selector == "p.hint") {
            advised.extend(twin.boss.and_then(|boss| boss.rules(book).advice.as_ref()));
        }
    }
    let phases = twin.course.route.iter().flat_map(|&sky| &book[book[sky].boss].phases);
    assert_eq!(advised, phases.filter_map(|phase| phase.advice.as_ref()).collect());

    tab.press("Escape");
    tab.ticks(31);
    tab.shows("YOU ESCAPED!");
    tab.shows("Next: escape on Normal.");
    assert_eq!(tab.number("cascade"), f64::from(twin.score.best_cascade));
    assert!(!Tab::ascent_on(tab.device.clone()).offers(Action::Continue));
    tab.shows("Height\n400 km\n");
    let skies = twin.course.route.iter().map(|&sky| book[sky].name.as_str());
    assert_eq!(tracks, skies.chain(["boss", "ending"]).map(str::to_owned).collect());
    assert_eq!(
        [tab.number("upgrades.length"), tab.number("best")],
        [6.0, twin.score.points.into()]
    );
    let mut later = Tab::open_on(tab.device, "?mode=classic");
    assert_eq!(later.number("best"), 0.0, "Classic keeps its own scores");
    later.click(Action::SelectMode(Mode::Ascent));
    later.click(Action::Open(Panel::Practice));
    let last = book.course.route.iter().flatten().position(|&sky| sky == twin.course.sky).unwrap();
    assert!(later.offers(Action::Practise(Place { sky: last as u8, boss: true })));
}

#[test]
fn every_hint_and_name_of_the_rulebook_has_words_in_both_languages() {
    let book = bots::book();
    let phases = book.pigs.iter().flat_map(|pig| &pig.phases);
    let hints =
        book.lesson.iter().map(|step| &step.hint).chain(phases.flat_map(|phase| &phase.advice));
    let mut keys: Vec<_> = hints.map(|hint| format!("hint.{hint}")).collect();
    keys.extend(
        book.pigs.iter().map(|pig| {
            format!("{}.{}", if pig.phases.is_empty() { "pig" } else { "boss" }, pig.name)
        }),
    );
    keys.extend(book.upgrades.iter().map(|upgrade| format!("upgrade.{}.does", upgrade.name)));
    for sky in book.skies.iter() {
        keys.extend(["", ".rule", ".event"].map(|line| format!("sky.{}{line}", sky.name)));
    }
    keys.extend(
        book.pigs
            .iter()
            .filter(|pig| pig.meeting.is_some())
            .map(|pig| format!("pig.{}.tip", pig.name)),
    );
    keys.extend(book.families.iter().map(|family| format!("family.{}.bonus", family.name)));
    for table in
        [include_str!("../../assets/text/en.ron"), include_str!("../../assets/text/es.ron")]
    {
        let missing: Vec<_> =
            keys.iter().filter(|key| !table.contains(&format!("\"{key}\":"))).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
