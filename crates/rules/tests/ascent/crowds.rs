//! How the sky is kept full, fair and legible.

use bots::{Bot, Style, book};
use rules::UNIT;
use rules::ascent::*;

use crate::scene::{Scene, usual};

#[test]
fn formations_and_finales_have_their_sizes_and_few_armed_pigs() {
    for (leg, (least, finale)) in (0..).zip([(5, 20), (7, 30), (11, 40)]) {
        let skies = book().skies_at(leg).iter().map(|&sky| &book()[sky]);
        for (sky, index) in
            skies.flat_map(|sky| (0..sky.peaks.len()).map(move |index| (sky, index)))
        {
            assert_eq!(sky.peaks[index].finale.letters().count(), finale, "{} {index}", sky.name);
            for formation in sky.pieces(index) {
                let kinds =
                    formation.letters().map(|(letter, _)| book().pig_for(letter).unwrap().0);
                let armed = kinds.filter(|&kind| !book()[kind].attacks.is_empty()).count();
                assert!(formation.letters().count() >= least);
                assert!(armed <= if (leg, index) == (0, 0) { 0 } else { 2 }, "{formation:?}");
            }
        }
    }
}

#[test]
fn the_next_formation_comes_when_one_pig_is_left_or_after_the_gap() {
    for (left, ticks) in [(2, 315), (1, 60)] {
        let mut scene = Scene::of(usual());
        scene.put_bird(24, 28);
        scene.wait(1);
        scene.herd.pigs.truncate(left);
        assert_eq!(scene.until(|scene| scene.herd.len() > left), ticks);
    }
}

type Arrivals = Vec<(Kind, rules::Point)>;

/// The pigs of each formation, peak by peak, and the offers.
fn dealt(style: Style, seed: u32) -> (Vec<Arrivals>, Vec<Vec<UpgradeId>>) {
    let setup = Setup { seed, difficulty: book().difficulties.find("hard").unwrap(), ..usual() };
    let (mut scene, mut bot) = (Scene::of(setup), Bot::new(style, seed));
    let (mut peaks, mut offers) = (vec![Vec::new(); 3], Vec::new());
    while scene.course.stage != Stage::Boss {
        let spawned = scene.herd.spawned;
        offers.extend(Some(scene.build.offers.clone()).filter(|offers| !offers.is_empty()));
        scene.hearts.left = 2;
        scene.step(Command { choose: Some(0), ..bot.command(book(), &scene) });
        let new = scene
            .herd
            .iter()
            .filter(|pig| pig.id >= spawned && !pig.angry && scene.course.stage == Stage::Waves);
        peaks[scene.course.peak as usize].extend(new.map(|pig| (pig.kind, pig.home)));
    }
    peaks.iter_mut().for_each(|pigs| pigs.truncate(40));
    (peaks, offers)
}

#[test]
fn formations_and_offers_follow_from_the_seed_and_never_from_play() {
    let skilled = dealt(Style::Skilled, 4);
    assert_eq!((skilled.0[2].len(), skilled.1.len()), (40, 2));
    assert_eq!(skilled, dealt(Style::Corner, 4));
    assert_ne!(skilled, dealt(Style::Skilled, 5));
}

#[test]
fn no_more_than_three_pigs_tell_at_once() {
    let mut scene = Scene::new(24, 690);
    scene.players[0].safe = u32::MAX;
    (0..12).for_each(|nth| _ = scene.firm("spitter", 120 + nth % 6 * 60, 60 + nth / 6 * 60));
    let telling = (0..240).map(|_| {
        scene.wait(1);
        scene.herd.iter().filter(|pig| pig.is_telling()).count()
    });
    assert_eq!(telling.max(), Some(3));
}

#[test]
fn pigs_that_land_on_each_other_ease_apart() {
    let mut scene = Scene::new(24, 690);
    for x in [180, 240, 300, 180, 240, 300, 210] {
        scene.firm("plain", x, 200);
    }
    scene.wait(120);
    for (index, pig) in scene.herd.iter().enumerate() {
        assert!(scene.herd[..index].iter().all(|other| (other.at - pig.at).length() > 44 * UNIT));
    }
}
