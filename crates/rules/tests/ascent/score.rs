//! What a cascade pays, the multiplier, the bonus, the climb and the updraft.

use rules::ascent::*;

use crate::scene::{Scene, count};

fn sum_to(count: u32) -> u32 {
    count * (count + 1) / 2
}

#[test]
fn the_nth_pig_pays_n_times_the_multiplier() {
    let mut scene = Scene::new(240, 100);
    scene.score.multiplier = 3;
    assert_eq!(scene.cascade(25), 3 * 10 * sum_to(25));
    assert!(scene.log.iter().any(|event| matches!(
        event,
        Event::CascadeEnded { size: 25, points: 9750, dive: true, .. }
    )));
}

#[test]
fn a_pig_that_ripens_after_the_dive_pays_once() {
    let mut scene = Scene::new(240, 100);
    let first = [100, 160, 220, 280].map(|x| scene.ripe("plain", x, 400))[0];
    scene.herd[2].ripe_since = Some(u32::MAX);
    scene.dive_on(first, 60);
    scene.wait(30);
    assert_eq!((scene.score.points, scene.score.best_cascade), (10 + 20 + 10 + 30, 4));
}

#[test]
fn two_dives_count_their_own_cascades() {
    let mut scene = Scene::new(240, 100);
    let row = [40, 100, 160, 220, 280, 340, 400].map(|x| scene.ripe("plain", x, 200));
    let lone = scene.ripe("plain", 40, 500);
    scene.dive_on(row[0], 60);
    scene.dive_on(lone, 60);
    assert_eq!(scene.cascades.list.len(), 1, "the row is still going");
    scene.wait(60);
    assert_eq!((scene.score.points, scene.score.best_cascade), (10 * sum_to(7) + 10, 7));
}

#[test]
fn six_pigs_or_as_many_as_the_multiplier_raise_it_up_to_twenty() {
    for (pigs, from, to) in
        [(5, 1, 1), (6, 1, 2), (30, 7, 8), (6, 6, 7), (11, 12, 12), (12, 12, 13), (30, 20, 20)]
    {
        let mut scene = Scene::new(240, 100);
        scene.score.multiplier = from;
        scene.cascade(pigs);
        assert_eq!(scene.score.multiplier, to, "{pigs} pigs");
    }
}

#[test]
fn a_miss_or_eight_idle_seconds_lower_it_and_a_hit_resets_it() {
    let mut scene = Scene::new(40, 100);
    scene.score.multiplier = 9;
    scene.dive();
    scene.wait(600);
    assert_eq!(scene.score.multiplier, 8, "an empty sky costs nothing");
    scene.firm("plain", 400, 0);
    assert_eq!(scene.until(|scene| scene.score.multiplier == 7), 480);
    scene.hit();
    assert_eq!(scene.score.multiplier, 1);
}

#[test]
fn a_peak_with_no_hit_pays_a_quarter_more() {
    for (hit, points) in [(false, 280 + 70), (true, 280)] {
        let mut scene = Scene::new(240, 100).in_waves();
        scene.cascade(7);
        if hit {
            scene.hit();
        }
        scene.put_bird(24, 28);
        scene.course.climb.elapsed = 3600;
        scene.until(|scene| scene.course.stage == Stage::Rest);
        assert_eq!(scene.score.points, points);
    }
}

#[test]
fn each_pig_burst_takes_a_sixth_of_a_second_off_the_peak() {
    let mut scene = Scene::new(240, 100).in_waves();
    let before = scene.course.timer.elapsed - scene.course.climb.elapsed;
    scene.cascade(6);
    assert_eq!(before + scene.course.climb.elapsed - scene.course.timer.elapsed, 60);
    assert_eq!(scene.course.climb.length, 3600);
}

#[test]
fn every_second_big_cascade_skips_twenty_five_seconds_through_fifteen_ripe_pigs() {
    let mut scene = Scene::new(240, 100).in_waves();
    for (pigs, meter) in [(12, 1), (7, 1), (12, 2)] {
        scene.cascade(pigs);
        assert_eq!((scene.score.updraft, scene.course.stage), (meter, Stage::Waves));
    }
    let (climbed, kills, multiplier) =
        (scene.course.climb.elapsed, scene.score.kills, scene.score.multiplier);
    scene.firm("spitter", 60, 20);
    scene.wait(1);
    assert_eq!((scene.course.stage, scene.players[0].state), (Stage::Updraft, BirdState::Soar));
    scene.until(|scene| scene.course.stage == Stage::Waves);
    assert_eq!((scene.course.climb.elapsed - climbed, scene.score.kills - kills), (1500 + 1, 15));
    assert_eq!(
        (scene.score.updraft, scene.score.multiplier, scene.score.best_cascade),
        (0, multiplier, 12)
    );
    assert_eq!((scene.hearts.left, count!(scene, Event::Checkpoint)), (3, 0));
}

#[test]
fn a_hit_empties_the_updraft_meter() {
    let mut scene = Scene::new(240, 100).in_waves();
    scene.cascade(12);
    scene.hit();
    assert_eq!(scene.score.updraft, 0);
}

#[test]
fn the_clusters_that_are_shown_are_the_ones_that_go_off() {
    let (mut dice, mut found) = (rules::Dice::new(5, 0), Clusters::default());
    for _ in 0..40 {
        let mut scene = Scene::new(24, 28);
        for nth in 0..35 {
            let name = ["plain", "plain", "piglet", "helmet"][dice.below(4) as usize];
            if nth == 0 || dice.below(2) == 0 {
                scene.ripe(
                    if nth == 0 { "plain" } else { name },
                    60 + nth % 7 * 60,
                    200 + nth / 7 * 56,
                );
            }
        }
        scene.clusters(&mut found);
        assert_eq!(found.0.len(), scene.herd.len());
        scene.dive_on(scene.herd[0].id, 60);
        scene.until(|scene| scene.cascades.list.is_empty());
        assert_eq!(scene.score.best_cascade, found.0[0].size);
    }
}
