//! Each bird's changed verb.

use crate::scene::{Scene, count, usual};
use bots::book;
use rules::ascent::*;

fn as_bird(name: &str, x: i32, y: i32) -> Scene {
    let mut scene = Scene::new(x, y);
    let birds = vec![book().birds.find(name).unwrap()];
    scene.players = State::new(book(), Setup { birds, ..usual() }).players;
    scene.put_bird(x, y);
    scene
}

#[test]
fn the_puffin_goes_on_through_a_column_in_one_cascade() {
    let sizes = ["red", "puffin"].map(|bird| {
        let mut scene = as_bird(bird, 40, 100);
        let first = scene.ripe("plain", 240, 250);
        scene.firm("plain", 240, 335);
        scene.dive_on(first, 45);
        assert_eq!(scene.players[0].state, BirdState::Bounce);
        scene.until(|scene| scene.cascades.list.is_empty());
        assert_eq!(count!(scene, Event::CascadeEnded { .. }), 1);
        scene.score.best_cascade
    });
    assert_eq!(sizes, [1, 2]);
}

#[test]
fn a_helmet_or_a_bomb_ends_the_plunge_at_no_cost() {
    for kind in ["helmet", "bomb"] {
        let mut scene = as_bird("puffin", 40, 100);
        let (first, stop) = (scene.ripe("plain", 240, 250), scene.firm(kind, 240, 335));
        scene.dive_on(first, 45);
        assert_eq!((scene.state(stop), scene.score.chain), (Some(PigState::Flying), 1), "{kind}");
    }
}

#[test]
fn the_wren_has_a_second_dive_after_a_miss_and_no_third() {
    let mut scene = as_bird("wren", 240, 100);
    scene.score.multiplier = 5;
    scene.dive();
    assert_eq!((scene.players[0].can_dive(), scene.score.multiplier), (true, 5));
    scene.dive();
    assert_eq!((scene.players[0].can_dive(), scene.score.multiplier), (false, 4));
}

#[test]
fn the_owl_fires_three_at_a_time_and_less_often() {
    let [red, owl] = ["red", "owl"].map(|bird| {
        let mut scene = as_bird(bird, 240, 600);
        scene.wait(120);
        (count!(scene, Event::Fired { .. }), scene.shots.fired as usize)
    });
    assert_eq!([red.1, owl.1], [red.0, 3 * owl.0]);
    assert!(owl.0 * 2 < red.0, "{owl:?} {red:?}");
}
