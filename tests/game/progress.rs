//! Birds, missions, the almanac, levels, the endless flight and the daily climb.

use crate::harness::{ASCENT_PACK, Device, Tab, save_of};
use space_escape::{Action, Input, Panel, Setting};

const FLOWN: &str = "setting difficulty 0\nprogress reached=farm,harvester taught=1";

/// A journal that has done the first missions.
fn journal(done: usize, more: &str) -> String {
    let names = bots::book().missions.list.iter().take(done).map(|it| it.name.as_str());
    format!("journal missions={} met=plain {more}", names.collect::<Vec<_>>().join(","))
}

fn menu(lines: &str) -> Tab {
    Tab::ascent_on(Device::with_save(&save_of(&format!("{FLOWN}\n{lines}"))))
}

fn line(tab: &Tab, opening: &str) -> String {
    tab.device.stored().lines().find(|line| line.starts_with(opening)).unwrap_or("").to_owned()
}

#[test]
fn the_menu_grows_as_it_is_earned() {
    let offered = |lines: &str| {
        let tab = Tab::ascent_on(Device::with_save(&save_of(lines)));
        [Action::Open(Panel::Nest), Action::DailyClimb].map(|action| tab.offers(action))
    };
    assert_eq!(offered(""), [false, false]);
    assert_eq!(offered("progress reached=farm"), [true, false]);
    assert_eq!(offered(FLOWN), [true, true]);
}

#[test]
fn the_nest_waits_for_the_pack() {
    let mut tab = Tab::open_on(Device::with_save(&save_of(FLOWN)), "?mode=ascent");
    tab.click(Action::Open(Panel::Nest));
    tab.shows("Loading…");
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    assert_eq!(tab.place(), ["menu", "nest"]);
    tab.shows("Missions 0/30\nBurst 6 pigs with one dive\n");
}

#[test]
fn a_mission_is_told_of_and_stored_at_once_and_unlocks_its_reward() {
    let mut tab = menu(&journal(1, ""));
    tab.press("Enter");
    while !tab.text().contains("Mission done!") {
        assert_eq!(tab.place(), ["playing", ""]);
        tab.fly(30);
    }
    assert!(line(&tab, "journal").contains("missions=first-cascade,"), "{}", tab.device.stored());
    tab.quit();
    tab.shows("Missions done: 1. Unlocked: Boomerang.");
    tab.press("KeyR");
    assert_eq!(tab.word("screen"), "playing");
}

#[test]
fn a_bird_can_be_flown_only_once_it_is_unlocked() {
    for (done, bird) in [(6, "red"), (7, "puffin")] {
        let mut tab = menu(&format!("setting bird 1\n{}", journal(done, "")));
        tab.click(Action::Open(Panel::Nest));
        assert_eq!(tab.offers(Action::PickBird(1)), done == 7);
        tab.send(Input::Press(Action::PickBird(3)));
        tab.click(Action::Start);
        assert_eq!(tab.word("players.0.bird"), bird);
    }
}

#[test]
fn journals_merge_without_loss_between_tabs_and_devices() {
    let mut here = menu(
        "journal cleared=3 height=5 missions=a,b met=sow shoes=2\nclimb day=9 best=4 streak=2",
    );
    let there = "journal cleared=1 height=900 missions=c,a met=bomb evolutions=mead\nclimb day=10 best=1 streak=1";
    here.device.0.borrow_mut().today = 10;
    let mut other_tab = Tab::open_on(here.device.clone(), "");
    other_tab.import(save_of(there));
    here.send(Input::Press(Action::Change(Setting::Muted)));
    let mut elsewhere = Tab::open("");
    elsewhere.device.0.borrow_mut().today = 10;
    elsewhere.import(here.export());
    let merged = "journal cleared=3 height=900 missions=a,b,c met=sow,bomb evolutions=mead shoes=2";
    assert_eq!([line(&here, "journal"), line(&elsewhere, "journal")], [merged; 2]);
    assert_eq!(line(&elsewhere, "climb"), "climb day=10 best=1 streak=3");
}

#[test]
fn an_old_save_is_credited_with_what_it_shows() {
    let old = "space-escape-save 1\nprogress reached=6 taught=1\n\
        ascent score=9 ticks=1 kills=1 seed=1 day=0 speed=100 difficulty=1 chain=7 height=400000\nend";
    let stored = Tab::ascent_on(Device::with_save(old));
    let mut imported = Tab::ascent_on(Device::default());
    imported.import(old);
    for tab in [stored, imported] {
        let journal = line(&tab, "journal");
        assert!(
            journal.contains(" missions=short-chain,first-boss,second-boss,escape "),
            "{journal}"
        );
        assert!(journal.contains("cleared=1") && journal.contains("moon-sow"), "{journal}");
        assert!(!journal.contains("tusker"), "{journal}");
    }
}

#[test]
fn the_almanac_shows_alive_only_what_has_been_met() {
    let mut tab = menu("journal met=spitter,tusker evolutions=mead");
    let title = tab.game.render().0.quads().len();
    tab.click(Action::Open(Panel::Nest));
    tab.click(Action::Open(Panel::Almanac));
    tab.shows("Pigs\n 2/16\nBosses\n 1/6\nEvolutions\n 1/8\n");
    for page in ["Spitter", "Old Tusker", "Mead", "Lantern pig"] {
        tab.click(Action::Leaf(1));
        tab.shows(page);
        tab.ticks(if page == "Spitter" { 800 } else { 100 });
        assert_ne!(tab.game.render().0.quads().len(), title);
    }
    assert_eq!((tab.place(), tab.number("tick")), (["menu".into(), "almanac".into()], 0.0));
    tab.press("Escape");
    tab.press("Escape");
    tab.press("Enter");
    assert_eq!(tab.place(), ["playing", ""]);
}

#[test]
fn what_a_run_meets_enters_the_almanac() {
    let mut tab =
        menu("journal met=plain\ncheckpoint id=1 hearts=3 boss=1 route=marsh upgrades=mead");
    tab.click(Action::Continue);
    tab.press("Escape");
    assert!(line(&tab, "journal").ends_with("met=plain,lamplighter evolutions=mead"));
}

/// Continues a run at its boss, and beats that.
fn beat_boss(tab: &mut Tab) {
    tab.click(Action::Continue);
    tab.press("Escape");
    while tab.place() == ["playing", ""] {
        tab.fly(600);
    }
    tab.ticks(31);
}

#[test]
fn a_win_opens_the_next_level_and_can_be_flown_on_for_a_height_record() {
    let last_boss = "checkpoint score=500 seed=4 level=1 id=99 hearts=5 boss=1 difficulty=easy \
        route=farm,storm,orbit upgrades=fork,needle,trident,beak";
    let mut tab = menu(&format!("journal cleared=1 met=plain\n{last_boss}"));
    beat_boss(&mut tab);
    tab.shows("YOU ESCAPED!");
    assert!(line(&tab, "journal").starts_with("journal cleared=2 "));
    let score = tab.number("score");
    tab.click(Action::FlyOn);
    tab.ticks(120);
    assert_eq!((tab.word("sky"), tab.number("upgrades.length")), ("farm".into(), 4.0));
    assert!(tab.number("height") > 400_000.0 && tab.number("score") >= score);

    let mut later = Tab::ascent_on(tab.device.clone());
    later.click(Action::Continue);
    later.press("Escape");
    later.ticks(200);
    later.quit();
    later.shows("Height record: 400 km");
    assert!(line(&later, "journal").contains(&format!(" height={} ", later.number("height"))));
    assert_eq!(later.device.stored().matches(" endless=1 ").count(), 1);
}

#[test]
fn levels_and_the_endless_flight_wait_for_a_win() {
    let chosen = "setting level 9\nsetting endless 1";
    for (cleared, wanted) in [(0, " rules=2 id="), (2, " rules=2 level=2 endless=1 id=")] {
        let mut tab = menu(&format!("{chosen}\njournal cleared={cleared} met=plain"));
        tab.press("Enter");
        assert!(line(&tab, "checkpoint").contains(wanted), "{}", line(&tab, "checkpoint"));
        tab.quit();
        tab.press("Enter");
        tab.click(Action::Open(Panel::Nest));
        assert_eq!(tab.offers(Action::Change(Setting::Level)), cleared > 0);
    }
}

fn climb(lines: &str, day: u32, query: &str) -> Tab {
    let device = Device::with_save(&save_of(lines));
    device.0.borrow_mut().today = day;
    let mut tab = Tab::open_on(device, &format!("?mode=ascent&daily{query}"));
    tab.press("Enter");
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab.ticks(200);
    tab
}

#[test]
fn the_daily_climb_is_the_same_for_everyone_and_changes_with_the_day() {
    let veteran = format!("{FLOWN}\nsetting bird 3\nsetting level 2\n{}", journal(30, "cleared=5"));
    assert_eq!(
        climb("", 20_812, "").game.hash(),
        climb(&veteran, 20_812, "&seed=9&players=2").game.hash()
    );
    assert_ne!(climb("", 20_812, "").word("sky"), climb("", 20_813, "").word("sky"));
}

#[test]
fn the_daily_climb_ends_with_its_boss_and_adds_to_its_own_streak() {
    let at_boss = "checkpoint score=500 day=20814 id=99 hearts=5 boss=1 difficulty=easy route=farm \
        upgrades=fork,needle,trident,beak";
    let mut tab = menu(&format!("climb day=20813 best=9 streak=4\n{at_boss}"));
    tab.device.0.borrow_mut().today = 20_814;
    beat_boss(&mut tab);
    tab.shows("AT THE TOP!");
    tab.shows("Streak: 5");
    assert!(!tab.offers(Action::FlyOn) && line(&tab, "journal").starts_with("journal cleared=0 "));
    assert_eq!(line(&tab, "daily"), "daily day=0");
    tab.press("KeyR");
    tab.shows("Daily climb");
}

#[test]
fn every_mission_level_bird_and_page_has_words_in_both_languages() {
    let book = bots::book();
    let mut keys: Vec<_> =
        book.missions.list.iter().map(|it| format!("mission.{}", it.name)).collect();
    keys.extend((1..=book.levels.steps.len()).map(|level| format!("level.{level}")));
    keys.extend(book.birds.iter().map(|bird| format!("bird.{}.does", bird.name)));
    keys.extend(
        book.pigs.iter().filter(|pig| !pig.is_boss()).map(|pig| format!("almanac.{}", pig.name)),
    );
    // The build makes sure that Spanish has the same keys.
    let table = include_str!("../../assets/text/ascent/en.ron");
    keys.retain(|key| !table.contains(&format!("\"{key}\":")));
    assert!(keys.is_empty(), "{keys:?}");
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn the_new_panels_allocate_nothing_while_they_stay_the_same() {
    let mut tab = menu(&journal(9, "cleared=2 height=7"));
    for panel in [Panel::Nest, Panel::Almanac] {
        tab.click(Action::Open(panel));
        let counted = allocation_counter::measure(|| assert!(tab.game.changed_page().is_none()));
        assert_eq!(counted.count_total, 0, "{panel:?}");
    }
}
