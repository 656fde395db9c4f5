//! The pigs that move, keep or set off others.

use rules::ascent::*;

use crate::scene::{Scene, count};

#[test]
fn a_shepherd_gathers_pigs_until_it_is_ripe() {
    let gaps = [Scene::firm, Scene::ripe].map(|add| {
        let mut scene = Scene::new(30, 30);
        let (shepherd, pig) =
            (add(&mut scene, "shepherd", 240, 150), scene.firm("plain", 400, 150));
        scene.wait(200);
        scene.place(pig).0 - scene.place(shepherd).0
    });
    assert!(gaps[0] < 80 && gaps[1] == 160, "{gaps:?}");
}

#[test]
fn a_trumpeter_bursts_its_row_and_the_count_says_so_beforehand() {
    let mut scene = Scene::new(30, 30);
    let trumpeter = scene.ripe("trumpeter", 60, 300);
    let (level, lower) = (scene.ripe("plain", 420, 310), scene.ripe("plain", 240, 352));
    let mut clusters = Clusters::default();
    scene.clusters(&mut clusters);
    assert_eq!(clusters.0.iter().map(|link| link.size).collect::<Vec<_>>(), [2, 2, 1]);
    scene.dive_on(trumpeter, 60);
    scene.wait(20);
    assert_eq!([level, lower].map(|id| scene.state(id)), [None, Some(PigState::Ripe)]);
}

#[test]
fn a_shy_pig_sidesteps_until_a_neighbour_stops_it() {
    let ends = [false, true].map(|cornered| {
        let mut scene = Scene::new(235, 600);
        let shy = scene.firm("shy", 240, 150);
        if cornered {
            scene.firm("plain", 292, 150);
        }
        scene.wait(70);
        (scene.state(shy).unwrap(), scene.place(shy).0 / 20)
    });
    assert_eq!(ends, [(PigState::Flying, 14), (PigState::Ripe, 12)]);
}

#[test]
fn a_ripened_bomb_undoes_its_neighbours_and_hurts_only_a_bird_that_stays_near() {
    for (x, hearts) in [(240, 2), (30, 3)] {
        let mut scene = Scene::new(240, 500);
        let (bomb, pig) = (scene.firm("bomb", 240, 200), scene.ripe("plain", 300, 200));
        scene.until(|scene| scene.state(bomb) == Some(PigState::Ripe));
        let depth = scene.place(bomb).1;
        scene.put_bird(x, depth);
        scene.until(|scene| scene.state(bomb).is_none());
        assert_eq!(
            (scene.state(pig), scene.hearts.left, scene.score.points),
            (Some(PigState::Recovering), hearts, 0)
        );
    }
}

#[test]
fn nothing_but_shots_ripens_a_bomb() {
    let mut scene = Scene::in_sky("farm", 30, 30)
        .with("thunderclap")
        .with("clap")
        .with("wake")
        .with("crossfire");
    let (bomb, pig) = (scene.firm("bomb", 240, 200), scene.ripe("plain", 300, 200));
    scene.wait(130);
    scene.dive_on(pig, 60);
    scene.wait(30);
    assert_eq!(scene.herd.find(bomb).unwrap().hits, 0);
}

#[test]
fn a_ripe_chiller_keeps_its_neighbours_but_not_itself() {
    let mut scene = Scene::new(30, 30);
    let ids = [("chiller", 160), ("plain", 240), ("plain", 420)]
        .map(|(name, x)| scene.ripe(name, x, 100));
    scene.wait(310);
    assert_eq!(ids.map(|id| scene.state(id) == Some(PigState::Ripe)), [false, true, false]);
}

#[test]
fn shots_go_through_a_ghost_and_a_ripe_neighbour_ripens_it() {
    let mut scene = Scene::new(240, 600);
    let ghost = scene.firm("ghost", 240, 200);
    scene.wait(60);
    assert_eq!(count!(scene, Event::Swelled { .. }), 0);
    scene.ripe("plain", 300, 250);
    scene.wait(1);
    assert_eq!(scene.state(ghost), Some(PigState::Ripe));
}

#[test]
fn a_prism_ripens_its_row_from_one_spot() {
    let mut scene = Scene::new(240, 500);
    scene.firm("prism", 240, 200);
    let row = [60, 150, 330, 420].map(|x| scene.firm("plain", x, 200));
    scene.wait(120);
    assert_eq!(row.map(|id| scene.state(id)), [Some(PigState::Ripe); 4]);
}
