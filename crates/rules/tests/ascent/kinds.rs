//! How each kind of pig bends the rule.

use rules::ascent::PigState::{Flying, Recovering, Ripe};
use rules::ascent::*;
use rules::{Point, UNIT};

use crate::scene::{Scene, count, kind};

#[test]
fn a_spitter_inhales_then_spits_at_the_bird() {
    let mut scene = Scene::new(60, 500);
    scene.firm("spitter", 300, 150);
    scene.until(|scene| scene.herd[0].is_telling());
    assert_eq!(scene.until(|scene| !scene.bullets.list.is_empty()), 48);
    scene.until(|scene| scene.hearts.left == 2);
}

#[test]
fn a_spitter_holds_fire_at_close_range() {
    let mut scene = Scene::new(200, 240);
    scene.firm("spitter", 300, 150);
    scene.wait(130);
    assert_eq!((count!(scene, Event::Tell { .. }), count!(scene, Event::Strike { .. })), (1, 0));
}

#[test]
fn a_tell_is_an_opening() {
    for kind in ["spitter", "pan", "mechanic"] {
        let mut scene = Scene::new(40, 100);
        let id = scene.firm(kind, 300, 300);
        assert!(!scene.herd[0].is_open());
        scene.until(|scene| scene.herd[0].is_telling());
        scene.dive_on(id, 100);
        assert_eq!((scene.score.kills, count!(scene, Event::Strike { .. })), (1, 0), "{kind:?}");
    }
}

#[test]
fn ripening_cancels_an_attack() {
    let mut scene = Scene::new(40, 600);
    scene.firm("spitter", 300, 300);
    scene.until(|scene| scene.herd[0].is_telling());
    scene.put_bird(300, 500);
    scene.wait(60);
    assert_eq!((scene.herd[0].state, count!(scene, Event::Strike { .. })), (Ripe, 0));
}

#[test]
fn a_helmet_ends_the_chain_without_damage_and_bursts_through_a_neighbour() {
    let mut scene = Scene::new(240, 300);
    scene.tap();
    let helmet = scene.ripe("helmet", 100, 400);
    scene.dive_on(helmet, 100);
    assert_eq!(
        (count!(scene, Event::Clanged { .. }), scene.score.chain, scene.hearts.left),
        (1, 0, 3)
    );
    let neighbour = scene.ripe("plain", 160, 410);
    scene.dive_on(neighbour, 60);
    scene.wait(10);
    assert_eq!(scene.state(helmet), None);
}

#[test]
fn a_pan_stops_shots_and_throws_three_seeds_down() {
    let mut scene = Scene::new(240, 690);
    scene.firm("pan", 240, 120);
    scene.until(|scene| !scene.bullets.list.is_empty());
    let sides: Vec<i32> = scene.bullets.list.iter().map(|seed| seed.velocity.x.signum()).collect();
    assert_eq!(sides, [1, 0, -1]);
    assert!(scene.bullets.list.iter().all(|seed| seed.velocity.y > 0));
    assert!(count!(scene, Event::Pinged { .. }) > 2);
    assert_eq!(scene.herd[0].hits, 0);
}

#[test]
fn a_rope_carries_air_and_a_burst_across_the_sky() {
    let mut scene = Scene::under(r#"(200, Fall, ["r...........r"])"#);
    scene.put_bird(60, 500);
    scene.until(|scene| scene.herd.first().is_some_and(|pig| pig.state == Ripe));
    let [a, b] = scene.herd.pigs[..] else { panic!("two pigs") };
    assert_eq!((a.rope, b.rope, b.state), (Some(b.id), Some(a.id), Ripe));
    scene.dive_on(a.id, 100);
    scene.wait(10);
    assert_eq!((scene.score.kills, scene.score.best_cascade), (2, 2));
}

#[test]
fn a_mechanic_deflates_its_neighbours_only() {
    let mut scene = Scene::new(40, 600);
    scene.firm("mechanic", 200, 200);
    let [near, far] = [320, 400].map(|x| scene.ripe("plain", x, 200));
    scene.until(|scene| count!(scene, Event::Strike { .. }) == 1);
    assert_eq!((scene.state(near), scene.state(far)), (Some(Recovering), Some(Ripe)));
}

#[test]
fn a_holed_rocket_jets_across_and_ripens_what_it_brushes() {
    let mut scene = Scene::new(60, 500);
    let rocket = scene.firm("rocket", 60, 200);
    let [brushed, missed] = [200, 80].map(|y| scene.firm("plain", 240, y));
    scene.until(|scene| scene.herd[0].is_telling());
    scene.until(|scene| scene.herd[0].attack.is_none());
    assert!(scene.herd.find(rocket).unwrap().at.x > 280 * UNIT);
    assert_eq!((scene.state(brushed), scene.state(missed)), (Some(Ripe), Some(Flying)));
}

#[test]
fn a_sow_takes_six_hits_and_leaves_three_piglets_to_bounce_on() {
    let mut scene = Scene::new(240, 600);
    let sow = scene.firm("sow", 240, 250);
    scene.until(|scene| scene.state(sow) == Some(Ripe));
    assert_eq!(count!(scene, Event::Swelled { .. }), 6);
    scene.dive_on(sow, 120);
    scene.wait(24);
    let litter: Vec<u32> = scene.herd.iter().map(|pig| pig.id).collect();
    assert!(scene.herd.iter().all(|pig| (pig.kind, pig.state) == (kind("piglet"), Ripe)));
    litter.into_iter().for_each(|id| scene.dive_on(id, 130));
    assert_eq!((scene.score.chain, count!(scene, Event::Bounced { .. })), (4, 4));
}

#[test]
fn pigs_that_drift_or_chase_do_not_pile_up() {
    for path in ["Drift", "Chase"] {
        let mut scene = Scene::under(&format!(r#"(120, {path}, ["..p.p.p.p.p.."])"#));
        scene.players[0].at = Point::from_units(24, 28);
        for _ in 0..300 {
            scene.wait(1);
            let apart = |pair: &[Pig]| (pair[0].at.x - pair[1].at.x).abs() > 48 * UNIT;
            assert!(scene.herd.windows(2).all(apart), "{path}");
        }
        assert!(scene.herd.iter().any(|pig| pig.at.x != pig.home.x), "{path}");
    }
}
