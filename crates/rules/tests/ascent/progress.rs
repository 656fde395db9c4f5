//! Missions, locks, levels, the endless flight, the daily climb and the almanac's exhibits.

use crate::scene::{Scene, sky, usual};
use bots::{Career, Style, book, play_together, sources};
use rules::ascent::bake::bake;
use rules::ascent::book::{Feat, Mission, Reward};
use rules::ascent::*;
use std::collections::BTreeSet;

#[test]
fn there_are_four_birds_thirty_missions_and_ten_levels() {
    let book = book();
    assert_eq!([book.birds.len(), book.missions.list.len(), book.levels.steps.len()], [4, 30, 10]);
    assert!(book.missions.active(|name| name == book.missions.list[1].name).eq([0, 2, 3]));
}

#[test]
fn a_mission_that_could_never_be_done_is_refused_with_its_line() {
    for (good, bad, cause) in [
        ("\"high-dives\"", "\"first-cascade\"", "two missions have this name"),
        ("\"high-dives\"", "\"high dives\"", "letters, figures and hyphens"),
        ("feat: HighDives,", "bird: \"owl\", feat: HighDives,", "before its bird is unlocked"),
        ("feat: HighDives,", "level: 11, feat: HighDives,", "no such level"),
    ] {
        let mut sources = sources();
        let text = sources.files.get_mut("missions.ron").unwrap();
        let line = 1 + text.lines().position(|line| line.contains(good)).unwrap();
        *text = text.replacen(good, bad, 1);
        let fault = bake(&sources).unwrap_err();
        assert!(fault.cause.contains(cause) && fault.line == line, "{fault}");
    }
}

#[test]
fn a_locked_upgrade_is_not_offered_until_it_is_earned() {
    let dealt = |earned| -> BTreeSet<UpgradeId> {
        let start = Start { leg: 2, boss: true, peak: 0 };
        let run = |seed| State::new(book(), Setup { seed, earned, start, ..usual() });
        (0..100).flat_map(|seed| run(seed).build.upgrades).collect()
    };
    let (new, all) = (dealt(0), dealt(30));
    for id in book().upgrades.ids().filter(|&id| book()[id].evolves.is_none()) {
        let is_free = book().missions.price(Reward::Upgrade(id)) == 0;
        assert_eq!((new.contains(&id), all.contains(&id)), (is_free, true), "{}", book()[id].name);
    }
}

#[test]
fn a_pig_counts_only_for_the_cascade_that_it_is_in() {
    let feat = Feat::CascadeWith(crate::scene::kind("helmet"));
    let mission = Mission { name: String::new(), feat, needs: 10, bird: None, level: 0 };
    let (mut scene, mut feats) = (Scene::new(40, 100), Feats::new(book()));
    let mut after_cascade = |scene: &mut Scene, plain| {
        scene.cascade(plain);
        let log = std::mem::take(&mut scene.log);
        feats.watch(scene, &log);
        feats.progress(book(), scene, &mission)
    };
    scene.ripe("helmet", 120, 352);
    assert_eq!(after_cascade(&mut scene, 3), 4);
    assert_eq!(after_cascade(&mut scene, 12), 4);
}

#[test]
fn levels_stack_and_each_lap_is_harder() {
    let numbers = |level, leg| {
        let start = Start { leg, ..Start::default() };
        let from = Checkpoint { start, hearts: 1, ..Checkpoint::default() };
        State::resume(book(), Setup { level, endless: true, ..usual() }, &from).build.numbers
    };
    assert!((0..10).all(|level| numbers(level, 0) != numbers(level + 1, 0)));
    let bullets = |level, leg| numbers(level, leg).count(Number::BulletPercent);
    assert!(bullets(10, 0) >= bullets(2, 0) && bullets(2, 0) > bullets(1, 0));
    assert!(bullets(0, 0) < bullets(0, 3) && bullets(0, 3) < bullets(0, 6));
}

#[test]
fn settled_skies_hold_on_later_laps() {
    let skies = ["farm", "storm", "orbit", "marsh", "fair"].map(sky).into();
    let start = Start { leg: 3, boss: true, peak: 0 };
    let mut scene = Scene::of(Setup { skies, start, endless: true, ..usual() });
    assert_eq!(scene.course.sky, sky("marsh"));
    scene.wait(2);
    scene.herd.pigs.clear();
    scene.until(|scene| scene.course.leg == 4);
    assert_eq!(scene.course.sky, sky("fair"));
}

#[test]
fn the_daily_climb_goes_round_every_sky_and_bird() {
    let days: Vec<_> = (20_000..20_030).map(|day| Setup::daily(book(), day)).collect();
    assert!(days.windows(2).all(|pair| pair[0].skies.last() != pair[1].skies.last()));
    assert_eq!(BTreeSet::from_iter(days.iter().map(|day| day.skies.last())).len(), 6);
    assert_eq!(BTreeSet::from_iter(days.iter().map(|day| day.birds[0])).len(), 4);
}

#[test]
fn every_exhibit_shows_its_subject_and_its_tell() {
    let book = book();
    for kind in book.pigs.ids() {
        let (mut exhibit, mut seen, mut told) =
            (Exhibit::new(book, Subject::Pig(kind)), false, false);
        while !exhibit.is_over() {
            exhibit.tick(book);
            let own = || exhibit.state.herd.iter().filter(|pig| pig.kind == kind);
            (seen, told) = (seen || own().any(Pig::is_solid), told || own().any(Pig::is_telling));
            assert_eq!(exhibit.state.hearts.left, exhibit.state.hearts.most);
        }
        let when_ripe = book[kind].traits.iter().any(|it| matches!(it, book::Trait::WhenRipe(_)));
        let has_tell = book[kind].is_boss() || !book[kind].attacks.is_empty() || when_ripe;
        assert_eq!((seen, told), (true, has_tell), "{}", book[kind].name);
    }
}

#[test]
fn a_middling_bot_unlocks_a_bird_within_five_runs() {
    let mut career = Career::new(book(), Style::Single, 1);
    while career.birds() == 0 && career.runs < 5 {
        career.play_run();
    }
    assert_eq!(career.birds(), 1, "{:?}", career.done);
}

#[test]
fn two_bots_that_divide_the_work_outscore_two_that_do_not() {
    let [divided, alike] = [[Style::Sweller, Style::Diver], [Style::Skilled; 2]].map(|styles| {
        let first_sky = |seed| play_together(book(), styles, seed, |it| it.course.leg > 0);
        (0..4).map(|seed| first_sky(seed).score.points).sum::<u32>()
    });
    assert!(divided > alike, "{divided} against {alike}");
}
