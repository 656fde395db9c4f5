//! Ascent's scores, and what the menu and the last screen say of a run.

use crate::harness::{ASCENT_PACK, Device, Tab, save_of};
use space_escape::{Action, Input, Mode, Panel, Place, Setting};

#[test]
fn each_difficulty_has_its_best_and_old_scores_and_practice_survive() {
    let mut tab = Tab::ascent_on(Device::with_save(include_str!("../saves/version-1.txt")));
    let runs = (1..=12).map(|score| format!("ascent score={score} rules=2 difficulty=easy\n"));
    tab.import(save_of(&(runs.collect::<String>() + "ascent score=700 rules=2 difficulty=hard")));
    let bests = [(); 3].map(|()| {
        let best = tab.number("best");
        tab.click(Action::Change(Setting::Difficulty));
        best
    });
    assert_eq!(bests, [700.0, 12.0, 0.0]);
    assert_eq!(tab.device.stored().matches("\nascent ").count(), 1 + 10 + 2);
    tab.click(Action::Open(Panel::BestRuns));
    tab.shows("Ascent · Hard\n700\n");
    tab.shows("Ascent · Easy\n12\n");
    tab.shows("Ascent · earlier rules\n48200\nNormal · 5400 m\n9100\n");
    tab.click(Action::Close);
    tab.click(Action::Open(Panel::Practice));
    let open = [(2, true), (4, false)]
        .map(|(sky, boss)| tab.offers(Action::Practise(Place { sky, boss })));
    assert_eq!(open, [true, false]);
}

#[test]
fn the_menu_shows_the_best_of_both_modes() {
    let runs = "classic score=321\nascent score=654 rules=2 difficulty=normal";
    let tab = Tab::open_on(Device::with_save(&save_of(runs)), "");
    tab.shows("Classic\nDodge and shoot\nBest\n321\nAscent\nSwell, dive, burst\nBest\n654\n");
    assert!(tab.offers(Action::SelectMode(Mode::Ascent)));
}

#[test]
fn classic_offers_ascent_until_it_has_been_tried() {
    let mut tab = Tab::open("");
    tab.play_briefly(Action::Start);
    tab.click(Action::TryAscent);
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab.ticks(2);
    assert_eq!([tab.word("screen"), tab.word("mode")], ["playing", "ascent"]);
    let mut later = Tab::open_on(tab.device, "?mode=classic");
    later.play_briefly(Action::Start);
    assert!(!later.offers(Action::TryAscent));
}

#[test]
fn a_boss_comes_with_its_name_and_health_and_a_defeat_says_what_did_it_and_what_is_next() {
    let at_boss = "checkpoint score=900 cascade=17 id=1 hearts=1 boss=1 difficulty=hard route=farm \
        upgrades=beak";
    let mut tab = Tab::ascent_on(Device::with_save(&save_of(at_boss)));
    tab.click(Action::Continue);
    tab.press("Escape");
    tab.ticks(5);
    tab.shows("Terror of the farm\nThe Harvester\n");
    assert_eq!(
        [tab.number("boss.health"), tab.number("boss.phase"), tab.number("multiplier")],
        [1.0; 3]
    );
    let bar = tab.page.iter().find(|node| node.selector == "div.health").unwrap();
    assert!(bar.attributes.contains(&("aria-label", "Health: 100%".into())));
    tab.until(|tab| !tab.text().contains("Terror"));
    assert!(tab.number("tick") < 200.0);

    tab.until(|tab| tab.word("screen") == "game_over");
    tab.shows("Brought down by The Harvester.\n");
    tab.shows("Difficulty\nHard\nBest cascade\n17\n");
    tab.shows("Iron beak\nNext: beat The Harvester, who had 100% left.\n");
}
