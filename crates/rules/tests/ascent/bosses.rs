//! The bosses' twists and attacks.

use rules::UNIT;
use rules::ascent::PigState::{Flying, Reeling, Ripe};
use rules::ascent::*;

use crate::scene::{Scene, count, kind, usual};

/// A boss, firm at the start of a phase, with the bird out of the way in a lasting bubble.
fn fight(leg: u32, phase: u32) -> Scene {
    let mut scene = Scene::of(Setup { start: Start { leg, boss: true, peak: 0 }, ..usual() });
    scene.forget_upgrades();
    scene.players[0].safe = u32::MAX;
    scene.put_bird(24, 28);
    scene.wait(1);
    while scene.boss.unwrap().phase < phase {
        scene.wait(1);
    }
    scene.until(|scene| body(scene).state == Flying);
    scene.log.clear();
    scene
}

fn body(scene: &Scene) -> Pig {
    *scene.boss_pig().unwrap()
}

fn shoot_until_ripe(scene: &mut Scene, id: u32) {
    for _ in 0..1200 {
        let pig = *scene.herd.find(id).unwrap();
        if pig.state == Ripe {
            return;
        }
        scene.put_bird(pig.at.x / UNIT, (pig.at.y + pig.radius()) / UNIT + 30);
        scene.wait(1);
    }
    panic!("it never ripened");
}

#[test]
fn a_boss_is_swelled_and_burst_until_its_phase_ends() {
    let mut scene = fight(0, 0);
    let id = body(&scene).id;
    shoot_until_ripe(&mut scene, id);
    scene.dive_on(id, 110);
    assert_eq!(
        (body(&scene).state, body(&scene).swelling(), scene.score.points),
        (Reeling, 0, 150)
    );
    assert_eq!(scene.boss.map(|boss| (boss.phase, boss.bursts_left)), Some((0, 1)));
    shoot_until_ripe(&mut scene, id);
    scene.dive_on(id, 110);
    assert_eq!((count!(scene, Event::BossPhase { phase: 1 }), scene.boss.unwrap().phase), (1, 1));
}

#[test]
fn a_helmeted_boss_bursts_only_through_its_escort_which_pays_nothing() {
    for sky in [0, 2] {
        let mut scene = fight(sky, 2);
        let (id, bursts) = (body(&scene).id, scene.boss.unwrap().bursts_left);
        shoot_until_ripe(&mut scene, id);
        scene.herd.pigs.retain(|pig| pig.id == id);
        scene.dive_on(id, 130);
        assert_eq!(count!(scene, Event::Clanged { .. }), 1, "{sky:?}");
        let escort = scene.herd[1].id;
        shoot_until_ripe(&mut scene, escort);
        scene.dive_on(escort, 40);
        scene.wait(20);
        assert_eq!(scene.boss.unwrap().bursts_left, bursts - 1, "{sky:?}");
        assert_eq!(scene.score.points, 2 * 150, "the boss is second in the chain");
    }
}

#[test]
fn a_shielded_boss_stops_shots_and_opens_during_a_tell() {
    let mut scene = fight(1, 1);
    scene.put_bird(body(&scene).at.x / UNIT, 380);
    scene.wait(20);
    assert_eq!((count!(scene, Event::Pinged { .. }) > 0, body(&scene).hits), (true, 0));
    scene.dive_on(body(&scene).id, 110);
    assert_eq!(body(&scene).state, Reeling);
}

#[test]
fn any_other_boss_is_not_open_during_a_tell_but_swells_twice_as_fast() {
    let mut scene = fight(0, 0);
    scene.until(|scene| body(scene).is_telling());
    scene.put_bird(240, 360);
    scene.until(|scene| body(scene).hits > 0);
    assert_eq!((body(&scene).hits, body(&scene).is_open()), (2, false));
}

#[test]
fn a_leaking_boss_loses_four_hits_a_second() {
    for (phase, left) in [(0, 20), (2, 16)] {
        let mut scene = fight(1, phase);
        scene.herd[0].hits = 20;
        scene.wait(60);
        assert_eq!(body(&scene).hits, left);
    }
}

#[test]
fn the_moon_sow_has_circling_piglets_and_later_darts_when_ripe() {
    let mut scene = fight(2, 0);
    scene.wait(90);
    assert_eq!(scene.herd.iter().filter(|pig| pig.kind == kind("piglet")).count(), 4);
    for (phase, darts) in [(0, false), (1, true)] {
        let mut scene = fight(2, phase);
        let id = body(&scene).id;
        shoot_until_ripe(&mut scene, id);
        scene.wait(2);
        assert_eq!(body(&scene).at.x != body(&scene).previous.x, darts);
    }
}

#[test]
fn lightning_strikes_the_marked_column_only() {
    for (step_aside, hearts) in [(20, 2), (26, 3)] {
        let mut scene = fight(1, 0);
        (scene.players[0].safe, scene.tick) = (0, 2000);
        scene.put_bird(60, 600);
        scene.until(|scene| {
            body(scene)
                .attack
                .is_some_and(|attack| attack.kind == bots::book().attacks.find("bolt").unwrap())
        });
        scene.put_bird(body(&scene).attack.unwrap().aim.x / UNIT + step_aside, 600);
        scene.until(|scene| body(scene).attack.is_none());
        assert_eq!(scene.hearts.left, hearts);
    }
}

#[test]
fn hail_leaves_a_gap_where_it_aims() {
    let mut scene = fight(1, 0);
    scene.until(|scene| !scene.bullets.list.is_empty());
    let gap = body(&scene).attack.unwrap().aim.x;
    assert!(scene.bullets.list.len() >= 10);
    assert!(scene.bullets.list.iter().all(|stone| (stone.at.x - gap).abs() > 70 * UNIT));
}

#[test]
fn an_escort_stays_on_the_screen_and_never_piles_up() {
    for (sky, phase) in [(0, 1), (2, 0)] {
        let mut scene = fight(sky, phase);
        scene.until(|scene| scene.herd.get(1).is_some_and(|pig| pig.state == Flying));
        let id = scene.herd[1].id;
        shoot_until_ripe(&mut scene, id);
        scene.put_bird(24, 28);
        scene.wait(60);
        for _ in 0..600 {
            scene.wait(1);
            let escort = &scene.herd[1..];
            assert!(
                escort.iter().all(|pig| (16 * UNIT..464 * UNIT).contains(&pig.at.x)),
                "{sky:?}"
            );
            let apart =
                |a: &Pig| escort.iter().all(|b| a.id == b.id || (a.at - b.at).length() > 40 * UNIT);
            assert!(escort.iter().all(apart), "{sky:?}");
        }
    }
}
