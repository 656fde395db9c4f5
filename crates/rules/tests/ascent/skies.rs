//! The route, each sky's own rule and event, and the first meeting with each pig.

use std::collections::BTreeSet;

use bots::{Bot, Style, book};
use rules::ascent::*;

use crate::scene::{Scene, by, sky, usual};

#[test]
fn the_seed_picks_the_first_sky_and_a_climb_waits_for_the_next_to_be_chosen() {
    let first = |seed| State::new(book(), Setup::usual(book(), seed)).course.sky;
    assert_eq!((0..20).map(first).collect::<BTreeSet<_>>(), ["farm", "marsh"].map(sky).into());
    for (choice, name) in (0..).zip(["storm", "fair"]) {
        let mut scene =
            Scene::of(Setup { start: Start { boss: true, ..Start::default() }, ..by(["farm"]) });
        let mut bot = Bot::new(Style::Skilled, 0);
        while !scene.course.at_fork {
            scene.hearts.left = 3;
            scene.step(bot.command(book(), &scene));
        }
        let tick = scene.tick;
        scene.step(Command { choose: Some(2), ..Command::default() });
        scene.wait(10);
        assert_eq!((scene.tick, scene.choices(book())), (tick, 2));
        scene.step(Command { choose: Some(choice), ..Command::default() });
        scene.until(|scene| scene.course.stage == Stage::Waves);
        scene.wait(1);
        assert_eq!((scene.course.sky, scene.build.sky), (sky(name), sky(name)));
    }
}

#[test]
fn on_every_route_each_pig_is_first_met_alone_and_harmlessly() {
    for route in 0..8 {
        let skies = (0..3).map(|leg| book().skies_at(leg)[route >> leg & 1]).collect();
        let (mut scene, mut bot) =
            (Scene::of(Setup { skies, ..usual() }), Bot::new(Style::Clumsy, 0));
        let mut met = BTreeSet::new();
        while !scene.is_over() {
            scene.hearts.left = 3;
            scene.step(bot.command(book(), &scene));
            assert!(scene.course.meeting.is_none() || scene.hearts.left == 3);
            // A boss brings its crowd without a word.
            for pig in scene.herd.iter().filter(|pig| book()[pig.kind].meeting.is_some()) {
                if scene.course.stage != Stage::Boss && met.insert(pig.kind) {
                    let others = scene.herd.iter().filter(|other| other.kind != pig.kind);
                    assert_eq!(
                        (scene.course.meeting, others.filter(|it| it.is_harmful()).count()),
                        (Some(pig.kind), 0)
                    );
                }
            }
        }
        assert!(met.len() >= 6, "route {route}");
    }
}

#[test]
fn ripeness_spreads_on_the_farm_and_draws_pigs_in_the_marsh() {
    let after = |mut scene: Scene| {
        scene.ripe("plain", 200, 100);
        let (near, far) = (scene.firm("plain", 140, 100), scene.firm("plain", 360, 100));
        scene.wait(280);
        (scene.state(near) == Some(PigState::Ripe), scene.place(far).0 < 280)
    };
    let scenes =
        [Scene::new(30, 30), Scene::in_sky("farm", 30, 30), Scene::in_sky("marsh", 30, 30)];
    assert_eq!(scenes.map(after), [(false, false), (true, false), (false, true)]);
}

#[test]
fn the_storms_wind_herds_pigs_one_way_and_then_back() {
    let mut scene = Scene::in_sky("storm", 30, 30).in_waves();
    scene.tick = 2400;
    let pig = scene.firm("plain", 200, 20);
    let places = [(); 2].map(|()| {
        scene.wait(300);
        scene.place(pig).0
    });
    assert!(places[0] > 300 && (195..205).contains(&places[1]), "{places:?}");
}

#[test]
fn under_the_fairs_roof_a_shot_comes_back_and_gets_past_a_pan() {
    let ripe = [Scene::new(100, 300), Scene::in_sky("fair", 100, 300)].map(|mut scene| {
        let pan = scene.firm("pan", 150, 170);
        scene.wait(70);
        scene.state(pan) == Some(PigState::Ripe)
    });
    assert_eq!(ripe, [false, true]);
}

#[test]
fn in_orbit_firm_pigs_catch_up_with_ripe_ones() {
    let mut scene = Scene::in_sky("orbit", 30, 30);
    let (ripe, firm) = (scene.ripe("plain", 150, 200), scene.firm("plain", 330, 150));
    scene.wait(240);
    assert!(scene.place(firm).1 > scene.place(ripe).1);
}

#[test]
fn the_auroras_ribbon_joins_only_the_pigs_in_it() {
    let mut scene = Scene::in_sky("aurora", 30, 30);
    let ids = [(60, 370), (420, 390), (240, 250)].map(|(x, y)| scene.ripe("plain", x, y));
    scene.dive_on(ids[0], 60);
    scene.wait(20);
    assert_eq!(ids.map(|id| scene.state(id).is_some()), [false, false, true]);
}

#[test]
fn every_interlude_begins_in_pieces_and_has_a_moment_when_all_go_off_together() {
    for id in book().skies.ids() {
        let skies = book().way_to(id);
        let start = Start { leg: skies.len() as u32 - 1, ..Start::default() };
        let mut scene = Scene::of(Setup { skies, start, ..usual() });
        scene.forget_upgrades();
        scene.wait(1);
        scene.herd.pigs.clear();
        (scene.course.stage, scene.course.timer) = (Stage::Rest, Timer::new(1));
        scene.put_bird(24, 28);
        scene.until(|scene| scene.herd.iter().any(|pig| pig.state == PigState::Ripe));
        let (all, mut clusters, mut sizes) =
            (scene.herd.len() as u32, Clusters::default(), Vec::new());
        while scene.course.stage == Stage::Interlude {
            scene.clusters(&mut clusters);
            sizes.extend(clusters.0.iter().map(|link| link.size).max());
            scene.wait(1);
        }
        let together = sizes.iter().filter(|&&size| size == all).count();
        assert!(
            all >= 10 && together >= 20 && together < sizes.len() * 2 / 3,
            "{}: {together} of {}",
            book()[id].name,
            sizes.len()
        );
    }
}
