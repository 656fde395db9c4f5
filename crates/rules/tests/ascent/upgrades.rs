//! Each upgrade, against the same scene without it.

use rules::ascent::PigState::{Flying, Ripe};
use rules::ascent::*;

use crate::scene::{Scene, count};

/// What a play gives without the upgrade, and with it.
fn compare<T>(upgrade: &str, play: impl Fn(&mut Scene) -> T) -> [T; 2] {
    [Scene::new(240, 600), Scene::new(240, 600).with(upgrade)].map(|mut scene| play(&mut scene))
}

/// Dives on a ripe pig, and tells what became of a plain one placed from it.
fn bystander(
    scene: &mut Scene,
    place: fn(&mut Scene, &str, i32, i32) -> u32,
    x: i32,
    y: i32,
) -> Option<u32> {
    let (target, other) = (scene.ripe("plain", 200, 300), place(scene, "plain", 200 + x, 300 + y));
    scene.dive_on(target, 60);
    scene.wait(45);
    scene.herd.find(other).map(|pig| pig.hits)
}

#[test]
fn fork_reaches_pigs_on_both_sides() {
    let ripened = compare("fork", |scene| {
        let pigs = [170, 310].map(|x| scene.firm("plain", x, 300));
        scene.wait(60);
        pigs.map(|id| scene.state(id))
    });
    assert_eq!(ripened, [[Some(Flying); 2], [Some(Ripe); 2]]);
}

#[test]
fn needle_goes_through_a_pan_and_the_pig_behind() {
    let ripened = compare("needle", |scene| {
        scene.put_bird(240, 400);
        let pigs = [("pan", 200), ("plain", 100)];
        let pigs = pigs.map(|(kind, y)| scene.firm(kind, 240, y));
        scene.wait(90);
        pigs.map(|id| scene.state(id))
    });
    assert_eq!(ripened, [[Some(Flying); 2], [Some(Ripe); 2]]);
}

#[test]
fn sneeze_ripens_one_neighbour() {
    let ripe = compare("sneeze", |scene| {
        for x in [180, 240, 300] {
            scene.firm("plain", x, 300);
        }
        scene.wait(60);
        count!(scene, Event::Ripened { .. })
    });
    assert_eq!(ripe, [1, 2]);
}

#[test]
fn ferment_keeps_a_pig_ripe_under_fire_and_then_pays_more() {
    let scores = compare("ferment", |scene| {
        scene.put_bird(240, 690);
        let id = scene.firm("plain", 240, 60);
        scene.wait(350);
        if scene.state(id) == Some(Ripe) {
            scene.dive_on(id, 60);
        }
        (count!(scene, Event::Popped { .. }), scene.score.points)
    });
    assert_eq!(scores, [(1, 10), (0, 13)]);
}

#[test]
fn thunderclap_blasts_farther_and_swells_firm_pigs() {
    assert_eq!(
        compare("thunderclap", |scene| bystander(scene, Scene::ripe, 105, 0)),
        [Some(2), None]
    );
    assert_eq!(
        compare("thunderclap", |scene| bystander(scene, Scene::firm, 105, 0)),
        [Some(0), Some(1)]
    );
}

#[test]
fn shrapnel_swells_a_distant_pig() {
    assert_eq!(
        compare("shrapnel", |scene| bystander(scene, Scene::firm, 180, 0)),
        [Some(0), Some(1)]
    );
}

#[test]
fn echo_bursts_what_the_blast_missed_and_ripens_the_firm() {
    assert_eq!(compare("echo", |scene| bystander(scene, Scene::ripe, 90, 0)), [Some(2), None]);
    assert_eq!(compare("echo", |scene| bystander(scene, Scene::firm, 70, 0)), [Some(0), Some(2)]);
}

#[test]
fn overfill_passes_a_ripe_pigs_shots_to_its_neighbour() {
    let results = compare("overfill", |scene| {
        let pigs = [
            scene.ripe("plain", 240, 300),
            scene.firm("plain", 300, 300),
            scene.firm("plain", 360, 300),
        ];
        scene.wait(90);
        (pigs.map(|id| scene.state(id)), scene.score.kills)
    });
    assert_eq!(
        results,
        [
            ([Some(Ripe), Some(Flying), Some(Flying)], 0),
            ([Some(Ripe), Some(Ripe), Some(Flying)], 0)
        ]
    );
}

#[test]
fn beak_cracks_helmets_ripens_firm_pigs_and_counts_from_two() {
    let results = compare("beak", |scene| {
        let helmet = scene.ripe("helmet", 400, 500);
        scene.dive_on(helmet, 100);
        let pigs = [100, 160].map(|x| scene.firm("plain", x, 300));
        scene.dive_on(pigs[0], 100);
        (scene.score.points, pigs.map(|id| scene.state(id)))
    });
    assert_eq!(results, [(0, [Some(Flying); 2]), (20, [Some(Ripe); 2])]);
}

#[test]
fn downdraft_ripens_a_pig_below() {
    assert_eq!(
        compare("downdraft", |scene| bystander(scene, Scene::firm, 0, 200)),
        [Some(0), Some(2)]
    );
}

#[test]
fn spring_bounces_higher_in_a_bubble_and_raises_the_multiplier_sooner() {
    let results = compare("spring", |scene| {
        scene.tap();
        let (low, safe) = (scene.players[0].at.y, scene.players[0].safe > 0);
        scene.wait(60);
        let height = (low - scene.players[0].at.y + 128) / rules::UNIT;
        scene.cascade(3);
        (safe, height, scene.score.multiplier)
    });
    assert_eq!(results, [(false, 80, 1), (true, 120, 2)]);
}

#[test]
fn hawk_reaches_a_far_pig_blasts_wider_and_pays_double_from_high_up() {
    let scores = compare("hawk", |scene| {
        scene.put_bird(200, 100);
        scene.ripe("plain", 262, 310);
        scene.ripe("plain", 400, 310);
        scene.dive();
        scene.wait(20);
        scene.score.points
    });
    assert_eq!(scores, [0, 20 + 40]);
}

#[test]
fn upgrades_combine() {
    // The sneeze ripens a second pig, and only the wide blast reaches it.
    let kills = |upgrades: &[&str]| {
        let mut scene =
            upgrades.iter().fold(Scene::new(240, 690), |scene, &upgrade| scene.with(upgrade));
        let first = scene.firm("plain", 240, 200);
        scene.firm("plain", 330, 200);
        scene.wait(90);
        scene.dive_on(first, 60);
        scene.wait(20);
        scene.score.kills
    };
    assert_eq!(
        [kills(&["sneeze"]), kills(&["thunderclap"]), kills(&["sneeze", "thunderclap"])],
        [1, 1, 2]
    );
}
