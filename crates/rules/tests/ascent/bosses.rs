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
        burst(&mut scene);
    }
    scene.score = Score::default();
    scene.until(|scene| body(scene).state == Flying);
    scene.log.clear();
    scene
}

/// Bursts the boss whatever it wears, and leaves the bird in its corner.
fn burst(scene: &mut Scene) {
    scene.until(|scene| body(scene).state == Flying);
    scene.herd.pigs.truncate(1);
    (scene.herd[0].state, scene.herd[0].timer) = (Ripe, Timer::new(300));
    let (id, guard) = (body(scene).id, std::mem::take(&mut scene.herd[0].guard));
    scene.dive_on(id, 110);
    if count!(scene, Event::BossPhase { .. }) == 0 {
        scene.herd[0].guard = guard;
    }
    scene.log.clear();
    scene.put_bird(24, 28);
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
        (Reeling, 0, 500)
    );
    assert_eq!(scene.boss.map(|boss| (boss.phase, boss.bursts_left)), Some((0, 1)));
    shoot_until_ripe(&mut scene, id);
    scene.dive_on(id, 110);
    assert_eq!((count!(scene, Event::BossPhase { phase: 1 }), scene.boss.unwrap().phase), (1, 1));
}

#[test]
fn a_helmeted_boss_bursts_only_through_its_escort_which_pays_nothing() {
    let mut scene = fight(0, 2);
    let (id, bursts) = (body(&scene).id, scene.boss.unwrap().bursts_left);
    shoot_until_ripe(&mut scene, id);
    scene.herd.pigs.retain(|pig| pig.id == id);
    scene.dive_on(id, 130);
    assert_eq!(count!(scene, Event::Clanged { .. }), 1);
    let escort = scene.herd[1].id;
    shoot_until_ripe(&mut scene, escort);
    scene.dive_on(escort, 40);
    scene.wait(20);
    assert_eq!(scene.boss.unwrap().bursts_left, bursts - 1);
    assert_eq!(scene.score.points, 500);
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
        scene.put_bird(90, 600);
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

#[test]
fn thunderhog_stalks_the_bird_and_the_moon_sow_drags_it() {
    let mut scene = fight(1, 0);
    scene.put_bird(380, 690);
    scene.players[0].at.x += UNIT / 2;
    scene.until(|scene| scene.herd[0].at.x == scene.players[0].at.x || scene.herd[0].state == Ripe);
    assert!(body(&scene).at.x > 340 * UNIT);

    let mut scene = fight(2, 2);
    let gap = |scene: &Scene| (body(scene).at - scene.players[0].at).length();
    let before = gap(&scene);
    scene.wait(60);
    assert!(before - gap(&scene) > 30 * UNIT && scene.players[0].carried != rules::Point::ZERO);
}

#[test]
fn no_two_bosses_share_a_puzzle_or_an_attack() {
    let mut owners = std::collections::BTreeMap::new();
    for boss in bots::book().pigs.iter() {
        for phase in &boss.phases {
            let twists =
                phase.twists.iter().map(|twist| format!("{:?}", std::mem::discriminant(twist)));
            // With a twist, a guard only closes the usual way in, and the twist opens another.
            let guard = (phase.guard != Guard::Bare && phase.twists.is_empty())
                .then(|| format!("{:?}", phase.guard));
            for word in
                twists.chain(guard).chain(phase.attacks.iter().map(|attack| format!("{attack:?}")))
            {
                assert_eq!(*owners.entry(word.clone()).or_insert(&boss.name), &boss.name, "{word}");
            }
        }
    }
    assert!(owners.len() > 12);
}

#[test]
fn a_boss_cannot_be_waited_out_it_quickens_four_times_and_then_takes_a_heart_every_ten_seconds() {
    let mut scene = fight(0, 0);
    let (mut angered, mut warned, mut struck, mut tells) = (vec![], vec![], vec![], vec![]);
    while !scene.is_over() {
        assert!(scene.tick < 120 * 60);
        scene.players[0].safe = u32::MAX;
        scene.wait(1);
        let second = scene.boss.unwrap().timer.elapsed / 60;
        for event in std::mem::take(&mut scene.log) {
            match event {
                Event::BossAngered { .. } => angered.push(second),
                Event::DoomWarned => warned.push(second),
                Event::Hurt { .. } => struck.push(second),
                Event::Tell { .. } => tells.push(body(&scene).attack.unwrap().timer.length),
                _ => {}
            }
        }
    }
    tells.dedup();
    assert_eq!((angered, tells), (vec![20, 40, 60, 80], vec![54, 46, 41, 37, 33]));
    assert_eq!((warned, struck), (vec![87, 97, 107], vec![90, 100, 110]));
    assert_eq!(
        (scene.outcome, scene.score.points),
        (Some(Outcome::Out(Cause::Doom(kind("harvester")))), 0)
    );
}
