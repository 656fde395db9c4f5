//! Families, evolutions, and the upgrades that move pigs or carry a burst.

use bots::balance::random_run;
use bots::book;
use rules::ascent::*;

use crate::scene::{Scene, usual};

fn offers(seed: u32, held: &[&str]) -> Vec<UpgradeId> {
    let mut scene =
        held.iter().fold(Scene::of(Setup { seed, ..usual() }), |scene, name| scene.with(name));
    scene.wait(1);
    (scene.course.stage, scene.course.timer) = (Stage::Rest, Timer::new(180));
    scene.until(|scene| !scene.build.offers.is_empty());
    scene.build.offers.clone()
}

#[test]
fn each_family_has_a_card_and_an_evolution_comes_only_with_its_whole_pair() {
    let trident = book().upgrades.find("trident").unwrap();
    for seed in 0..30 {
        let offered = offers(seed, &["fork", "spring"]);
        assert!(offered.iter().all(|&id| book()[id].evolves.is_none()));
        assert!(
            book()
                .families
                .ids()
                .all(|family| offered.iter().any(|&id| book()[id].family == Some(family)))
        );
        assert_eq!(offers(seed, &["fork", "needle"])[0], trident);
    }
}

#[test]
fn the_third_upgrade_of_a_family_brings_its_bonus() {
    let reach = |scene: &Scene| scene.build.numbers.count(Number::BlastReach);
    let scene = Scene::new(30, 30).with("spark").with("huddle").with("fork");
    assert_eq!(reach(&scene), 80);
    assert!(reach(&scene.with("seedling")) > 80);
}

/// Which of three ripe pigs go off with a dive on a fourth: one along its row, one down its
/// column, and one aslant.
#[test]
fn lines_and_sparks_carry_a_burst_across_gaps() {
    for (upgrade, burst) in [
        ("fork", [false; 3]),
        ("crossfire", [true, false, false]),
        ("plumb", [false, true, false]),
        ("spark", [false, false, true]),
    ] {
        let mut scene = Scene::new(30, 30).with(upgrade);
        let first = scene.ripe("plain", 240, 200);
        let others = [(450, 200), (240, 600), (110, 110)].map(|(x, y)| scene.ripe("plain", x, y));
        scene.dive_on(first, 40);
        scene.wait(30);
        assert_eq!(others.map(|id| scene.state(id).is_none()), burst, "{upgrade}");
    }
}

#[test]
fn some_upgrades_ripen_a_pig_that_plain_shots_would_miss() {
    for (upgrade, x, y) in
        [("seeker", 310, 150), ("tailgun", 250, 500), ("wake", 295, 390), ("boomerang", 200, 120)]
    {
        let ripe = ["ferment", upgrade].map(|upgrade| {
            let mut scene = Scene::new(240, 400).with(upgrade);
            let pig = scene.firm("plain", x, y);
            scene.wait(60);
            scene.state(pig) == Some(PigState::Ripe)
        });
        assert_eq!(ripe, [false, true], "{upgrade}");
    }
}

#[test]
fn random_builds_neither_hang_nor_overflow() {
    (0..40).for_each(|seed| random_run(book(), seed).unwrap());
}
