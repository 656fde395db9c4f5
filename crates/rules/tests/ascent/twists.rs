//! The bosses that can only be got at through other pigs.

use bots::{Bot, Style, book};
use rules::ascent::*;

use crate::scene::{Scene, count, kind, sky, usual};

/// As a phase begins, with no upgrades, and with the bird out of the way and out of harm.
fn fight(name: &str, phase: u32) -> Scene {
    let skies = book().way_to(sky(name));
    let start = Start { leg: skies.len() as u32 - 1, boss: true, peak: 0 };
    let (mut scene, mut bot) =
        (Scene::of(Setup { skies, start, ..usual() }), Bot::new(Style::Skilled, 0));

    let bare = State::resume(
        book(),
        scene.setup.clone(),
        &Checkpoint { start, hearts: 3, ..Checkpoint::default() },
    );
    *scene = bare;
    scene.players[0].safe = u32::MAX;
    while scene.boss.is_none_or(|boss| boss.phase < phase) {
        scene.hearts.left = 3;
        scene.step(bot.command(book(), &scene));
    }
    scene.players[0].numbers.change(book::Change::Set(Number::Reload, 600_000));
    scene.put_bird(24, 28);
    scene.wait(7);
    scene.shots.list.clear();
    scene.until(|scene| scene.boss_pig().unwrap().state == PigState::Flying);
    scene.wait(60);
    scene.log.clear();
    scene
}

fn small(scene: &Scene) -> Vec<u32> {
    scene.herd.iter().filter(|pig| !pig.boss && pig.is_solid()).map(|pig| pig.id).collect()
}

fn ripen(scene: &mut Scene, ids: &[u32]) {
    for pig in scene.herd.iter_mut().filter(|pig| ids.contains(&pig.id)) {
        (pig.state, pig.timer, pig.hits, pig.ripe_since) =
            (PigState::Ripe, Timer::new(600), pig.hits_to_ripen(), Some(0));
    }
}

/// Ripens these pigs, dives on the first, and tells whether the boss burst.
fn bursts_with(scene: &mut Scene, ids: &[u32]) -> bool {
    let health = scene.boss.unwrap().health(book());
    ripen(scene, ids);
    scene.dive_on(ids[0], 40);
    scene.put_bird(24, 28);
    scene.wait(60);
    scene.boss.unwrap().health(book()) < health
}

#[test]
fn the_lamplighter_takes_air_from_blasts_and_from_ripe_pigs_that_it_swallows() {
    let mut scene = fight("marsh", 0);
    let ring = small(&scene);
    assert!(!bursts_with(&mut scene, &ring[..2]) && scene.boss_pig().unwrap().hits == 16);
    assert!(bursts_with(&mut scene, &ring[2..]));

    let mut scene = fight("marsh", 1);
    let crowd = small(&scene);
    ripen(&mut scene, &crowd);
    scene.until(|scene| scene.boss_pig().unwrap().state == PigState::Ripe);
    assert_eq!(count!(scene, Event::Gulped { .. }), 2);
}

#[test]
fn the_ringmaster_bursts_with_the_pig_on_his_rope_and_later_with_a_cascade_of_seven() {
    let mut scene = fight("fair", 0);
    let crowd = small(&scene);
    assert_eq!(
        scene.herd.find(scene.boss_pig().unwrap().rope.unwrap()).unwrap().kind,
        kind("helmet")
    );
    assert!(!bursts_with(&mut scene, &crowd[..1]));
    assert!(bursts_with(&mut scene, &crowd[1..]));

    for (size, bursts) in [(6, false), (7, true)] {
        let mut scene = fight("fair", 2);
        let crowd = small(&scene);
        assert_eq!(bursts_with(&mut scene, &crowd[..size]), bursts);
    }
}

#[test]
fn the_tusker_thaws_beside_ripe_pigs_and_falls_ripe_without_its_props() {
    let mut scene = fight("aurora", 0);
    let ring = small(&scene);
    assert!(!bursts_with(&mut scene, &ring[..1]) && scene.boss_pig().unwrap().hits <= 1);
    ripen(&mut scene, &ring[1..6]);
    scene.until(|scene| scene.boss_pig().unwrap().state == PigState::Ripe);

    let mut scene = fight("aurora", 1);
    let mut props = small(&scene);
    let last = props.pop().unwrap();
    scene.herd.pigs.retain(|pig| !props.contains(&pig.id));
    scene.wait(30);
    assert_eq!(scene.boss_pig().unwrap().state, PigState::Flying);
    bursts_with(&mut scene, &[last]);
    assert_eq!(scene.boss_pig().unwrap().state, PigState::Ripe);
}
