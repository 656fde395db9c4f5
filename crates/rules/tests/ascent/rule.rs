//! The one rule, with plain pigs: swell, dive, burst, bounce.

use rules::ascent::PigState::{Flying, Recovering, Ripe};
use rules::ascent::*;
use rules::{Point, Steer, UNIT};

use crate::scene::{Scene, count, kind};

const PRESS: Command = Command { steer: Steer::Still, dive: true, choose: None };

#[test]
fn the_bird_fires_ten_shots_a_second_and_flies_300_units() {
    let mut scene = Scene::new(40, 600);
    let right = Command { steer: Steer::toward(Point::from_units(480, 600)), ..Command::default() };
    (0..60).for_each(|_| scene.step(right));
    assert_eq!(scene.shots.fired, 10);
    assert_eq!(scene.players[0].at.x, 340 * UNIT);
}

#[test]
fn two_hits_ripen_then_shots_pass_through_then_four_more_pop() {
    let mut scene = Scene::new(240, 690);
    let id = scene.firm("plain", 240, 200);
    scene.until(|scene| scene.state(id) == Some(Ripe));
    assert_eq!(count!(scene, Event::Swelled { .. }), 2);
    scene.wait(239);
    assert_eq!(scene.herd.find(id).unwrap().swelling(), 500);
    scene.until(|scene| scene.herd.is_empty());
    assert_eq!((count!(scene, Event::Swelled { .. }), count!(scene, Event::Popped { .. })), (5, 1));
    assert_eq!((scene.score.points, scene.score.chain), (10, 0));
}

#[test]
fn a_ripe_pig_left_alone_recovers_angry_and_half_as_fast_again() {
    let mut scene = Scene::new(40, 600);
    let id = scene.ripe("plain", 300, 100);
    let speed = |scene: &Scene| scene.herd.find(id).map(|pig| pig.at.y - pig.previous.y).unwrap();
    scene.wait(299);
    let calm = speed(&scene);
    scene.wait(1);
    assert_eq!(scene.state(id), Some(Recovering));
    scene.wait(32);
    assert_eq!((scene.state(id), speed(&scene)), (Some(Flying), calm * 3 / 2));
    assert!(scene.herd.find(id).unwrap().angry);
}

#[test]
fn an_arriving_pig_is_untouchable_and_lands_on_its_mark() {
    let mut scene = Scene::new(240, 300);
    scene.spawn("plain", Point::from_units(240, 480));
    assert_eq!(scene.until(|scene| scene.herd[0].state == Flying), 54);
    assert_eq!((scene.herd[0].at, scene.herd[0].hits), (Point::from_units(240, 480), 0));
    assert_eq!(scene.hearts.left, 3);
}

#[test]
fn a_dive_bursts_a_ripe_pig_stops_time_briefly_and_bounces_80_units() {
    let mut scene = Scene::new(240, 300);
    scene.ripe("plain", 240, 440);
    scene.dive();
    assert_eq!(
        (scene.herd.len(), scene.players[0].state, scene.hit_stop),
        (0, BirdState::Bounce, 3)
    );
    assert!(scene.players[0].can_dive());
    let (low, mut carried) = (scene.players[0].at, Point::ZERO);
    scene.wait(3);
    assert_eq!(scene.players[0].at, low);
    for _ in 0..18 {
        scene.wait(1);
        carried += scene.players[0].carried;
    }
    assert_eq!((scene.players[0].state, scene.players[0].at - low), (BirdState::Flight, carried));
    assert!((carried.y + 80 * UNIT).abs() < UNIT, "{carried:?}");
}

#[test]
fn a_miss_goes_160_units_and_costs_half_a_second_and_the_chain() {
    let mut scene = Scene::new(240, 300);
    scene.tap();
    scene.wait(30);
    let from = scene.players[0].at.y;
    scene.dive();
    assert!((scene.players[0].at.y - from - 160 * UNIT).abs() < UNIT);
    assert_eq!(
        (count!(scene, Event::Missed { .. }), scene.score.chain, scene.score.longest_chain),
        (1, 0, 1)
    );
    assert_eq!(scene.until(|scene| scene.players[0].can_dive()), 30);
}

#[test]
fn a_press_up_to_100_ms_early_still_dives() {
    for (early, dives) in [(6, 2), (7, 1)] {
        let mut scene = Scene::new(240, 100);
        scene.dive();
        scene.wait(30 - early);
        scene.step(PRESS);
        scene.wait(20);
        assert_eq!(count!(scene, Event::Dived { .. }), dives, "{early} ticks early");
    }
}

#[test]
fn a_dive_homes_on_a_near_pig_only() {
    for (aside, bursts) in [(55, 1), (70, 0)] {
        let mut scene = Scene::new(240, 300);
        scene.ripe("plain", 240 + aside, 440);
        scene.dive();
        assert_eq!(scene.score.kills, bursts, "{aside} aside");
    }
}

#[test]
fn a_dive_on_a_firm_pig_bumps_off_unhurt() {
    let mut scene = Scene::new(240, 300);
    let id = scene.firm("plain", 240, 400);
    scene.dive();
    scene.wait(40);
    assert_eq!((count!(scene, Event::Bumped { .. }), scene.hearts.left), (1, 3));
    assert_eq!(scene.state(id), Some(Flying));
}

#[test]
fn a_burst_cascades_through_ripe_neighbours_with_one_hit_stop() {
    let mut scene = Scene::new(40, 100);
    let row = [100, 170, 240, 310].map(|x| scene.ripe("plain", x, 400));
    let (far, firm) = (scene.ripe("plain", 400, 400), scene.firm("plain", 170, 460));
    scene.dive_on(row[0], 60);
    scene.wait(3);
    for _ in 0..30 {
        scene.wait(1);
        assert_eq!(scene.hit_stop, 0);
    }
    assert_eq!((scene.state(far), scene.state(firm)), (Some(Ripe), Some(Flying)));
    assert_eq!((scene.score.best_cascade, scene.score.points), (4, 10 + 20 + 30 + 40));
}

#[test]
fn a_dive_takes_the_pig_straight_below_and_not_a_higher_one_aside() {
    let mut scene = Scene::new(240, 300);
    let [aside, below] = [(293, 305), (220, 450)].map(|(x, y)| scene.ripe("plain", x, y));
    scene.dive();
    assert_eq!((scene.state(aside), scene.state(below)), (Some(Ripe), None));
}

#[test]
fn a_calm_pig_staggers_for_half_a_second_and_a_fierce_one_hurts() {
    for (name, angry, hurts) in [
        ("plain", false, false),
        ("sow", false, false),
        ("rocket", false, false),
        ("plain", true, true),
        ("spitter", false, true),
        ("helmet", false, true),
        ("pan", false, true),
        ("mechanic", false, true),
    ] {
        let mut scene = Scene::new(240, 290);
        scene.firm(name, 240, 300);
        (scene.herd[0].angry, scene.score.multiplier) = (angry, 5);
        assert_eq!(scene.herd[0].is_harmful(), hurts);
        scene.wait(1);
        assert_eq!(
            (scene.hearts.left, scene.score.multiplier),
            if hurts { (2, 1) } else { (3, 4) },
            "{name}"
        );
        if !hurts {
            assert_eq!(scene.until(|scene| scene.players[0].can_dive()), 30);
            assert_eq!(count!(scene, Event::Staggered { .. }), 1);
        }
    }
}

#[test]
fn a_high_dive_blasts_wider() {
    for (height, score) in [(60, 10), (150, 10 + 20)] {
        let mut scene = Scene::new(40, 100);
        let [id, _] = [200, 290].map(|x| scene.ripe("plain", x, 400));
        scene.dive_on(id, height);
        scene.wait(20);
        assert_eq!(scene.score.points, score, "from {height}");
    }
}

fn bullet_near(x: i32, y: i32) -> Bullet {
    let at = Point::from_units(x, y);
    Bullet {
        id: 0,
        by: kind("spitter"),
        attack: AttackId::from(0),
        at,
        previous: at,
        velocity: Point::ZERO,
    }
}

#[test]
fn a_dive_is_proof_against_bullets_and_its_blast_clears_them() {
    let mut scene = Scene::new(240, 280);
    scene.ripe("plain", 240, 440);
    scene.bullets.list.extend([bullet_near(240, 320), bullet_near(300, 440)]);
    scene.dive();
    assert_eq!((scene.hearts.left, &scene.bullets.list[..]), (3, &[bullet_near(240, 320)][..]));
}

#[test]
fn a_hit_takes_a_heart_clears_near_bullets_and_gives_a_bubble() {
    let mut scene = Scene::new(240, 300);
    scene.bullets.list.extend([bullet_near(240, 300), bullet_near(300, 300), bullet_near(40, 700)]);
    scene.wait(1);
    assert_eq!((scene.hearts.left, scene.players[0].safe, scene.bullets.list.len()), (2, 150, 1));
    scene.bullets.list.push(bullet_near(240, 300));
    assert_eq!(scene.until(|scene| scene.hearts.left == 1), 3 + 150);
}

#[test]
fn only_a_firm_pig_hurts_and_never_one_that_turns_firm_around_the_bird() {
    let mut scene = Scene::new(240, 300);
    scene.ripe("helmet", 240, 130);
    scene.herd[0].timer.length = 1;
    scene.wait(28);
    scene.players[0].at = scene.herd[0].at - Point::from_units(0, 10);
    scene.shots.list.clear();
    scene.wait(6);
    assert_eq!((scene.herd[0].state, scene.hearts.left), (Flying, 3));
    scene.firm("helmet", 100, 500);
    scene.put_bird(100, 490);
    scene.wait(1);
    assert_eq!(scene.hearts.left, 2);
}

#[test]
fn the_last_heart_ends_the_run_but_not_in_its_first_20_seconds() {
    for (tick, outcome) in
        [(1199, None), (1200, Some(Outcome::Out(Cause::Attack(kind("spitter")))))]
    {
        let mut scene = Scene::new(240, 300);
        (scene.tick, scene.hearts.left) = (tick, 1);
        scene.bullets.list.push(bullet_near(240, 300));
        scene.wait(1);
        assert_eq!(scene.outcome, outcome);
        scene.wait(1);
        let hash = scene.fingerprint();
        scene.step(PRESS);
        assert_eq!(scene.fingerprint() == hash, outcome.is_some());
    }
}

#[test]
fn one_thumb_dives_on_what_it_can_burst_and_on_nothing_else() {
    for (kind, ripe, dives) in [("plain", true, 1), ("plain", false, 0), ("helmet", true, 0)] {
        let mut scene = Scene::new(240, 300);
        (if ripe { Scene::ripe } else { Scene::firm })(&mut scene, kind, 250, 420);
        for _ in 0..60 {
            scene
                .step(Command { dive: rules::assist::wants_dive(&scene, 0), ..Command::default() });
        }
        assert_eq!(
            (count!(scene, Event::Dived { .. }), scene.score.kills as usize),
            (dives, dives),
            "{kind:?}"
        );
    }
}
