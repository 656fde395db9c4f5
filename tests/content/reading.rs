//! The picture and the sound say what is true of the play.

use crate::theatre::{SHIPPED, Theatre};
use rules::Point;
use rules::ascent::{Command, Event, Pig, PigState, Stage, Timer};
use space_escape::Comfort;

const FULL: Comfort = Comfort { shake: 1.0, flash: 1.0, high_contrast: false, still_sky: false };
const STILL: Comfort = Comfort { still_sky: true, ..FULL };

/// A sky in which nothing arrives, with the bird at the top.
fn empty_sky(comfort: Comfort) -> Theatre {
    let mut theatre = Theatre::new(&SHIPPED);
    theatre.view.set_comfort(comfort);
    theatre.wait(30);
    let state = &mut theatre.state;
    state.herd.pigs.clear();
    state.shots.list.clear();
    // The rest after a sky's last peak has no offer to wait for.
    state.course.peak = 2;
    (state.course.stage, state.course.timer) = (Stage::Rest, Timer { elapsed: 1, length: 99_999 });
    state.players[0].at = Point::from_units(240, 60);
    theatre
}

fn add<'a>(theatre: &'a mut Theatre, kind: &str, x: i32, y: i32) -> &'a mut Pig {
    let Theatre { book, state, events, .. } = theatre;
    let at = Point::from_units(x, y);
    let pig = state.herd.spawn(book, book.pigs.find(kind).unwrap(), at, events).unwrap();
    (pig.at, pig.previous, pig.state) = (at, at, PigState::Flying);
    pig
}

fn add_ripe(theatre: &mut Theatre, x: i32, y: i32) {
    let pig = add(theatre, "plain", x, y);
    (pig.state, pig.timer) = (PigState::Ripe, Timer::new(300));
    (pig.hits, pig.ripe_since) = (pig.hits_to_ripen(), Some(0));
}

/// Dives on a block of ripe pigs, and returns just after the last has burst.
fn cascade(pigs: i32, comfort: Comfort) -> Theatre {
    let mut theatre = empty_sky(comfort);
    for pig in 0..pigs {
        add_ripe(&mut theatre, 110 + 65 * (pig % 5), 130 + 65 * (pig / 5));
    }
    theatre.wait(1);
    theatre.play(Command { dive: true, ..Command::default() });
    for _ in 0..200 {
        if theatre.state.herd.is_empty() {
            theatre.wait(8);
            return theatre;
        }
        theatre.wait(1);
    }
    panic!("some of the pigs did not burst");
}

#[test]
fn only_pigs_that_hurt_have_thorns_and_only_ripe_ones_a_rim() {
    let mut theatre = empty_sky(FULL);
    add(&mut theatre, "plain", 60, 300);
    add(&mut theatre, "plain", 140, 300).angry = true;
    add(&mut theatre, "helmet", 220, 300);
    add(&mut theatre, "spitter", 300, 300);
    add_ripe(&mut theatre, 400, 300);
    theatre.wait(2);
    let layout = *theatre.view.layout();
    let mut columns = |sprite| {
        let quads = theatre.all(sprite).into_iter();
        quads.map(|quad| layout.to_field(quad.transform.translation).x.round()).collect::<Vec<_>>()
    };
    assert_eq!(columns("flair/thorns"), [140.0, 220.0, 300.0]);
    assert_eq!(columns("flair/rim"), [400.0]);
}

#[test]
fn pigs_that_would_go_off_together_are_linked_and_counted() {
    let mut theatre = empty_sky(FULL);
    for (x, y) in [(100, 200), (170, 200), (240, 200), (300, 400), (370, 400), (60, 560)] {
        add_ripe(&mut theatre, x, y);
    }
    theatre.wait(1);
    assert_eq!(theatre.figures(), ["3", "2"]);
    assert_eq!(theatre.all("flair/link").len(), 3);
}

#[test]
fn a_pig_counts_down_before_it_recovers_and_has_thorns_before_it_hurts() {
    let mut theatre = empty_sky(FULL);
    add_ripe(&mut theatre, 100, 100);
    let mut pips = Vec::new();
    while theatre.state.herd[0].state == PigState::Ripe {
        assert!(pips.len() <= 300, "it never recovered");
        pips.push(theatre.all("flair/pip").len());
        theatre.wait(1);
    }
    pips.dedup();
    assert_eq!(pips, [0, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    assert!(!theatre.state.herd[0].is_harmful());
    assert_eq!(theatre.all("flair/thorns").len(), 1);
}

#[test]
fn a_cascade_shows_one_total_and_each_tier_is_more_than_the_last() {
    let mut light = Vec::new();
    for (tiers, pigs) in [5, 6, 12, 25].into_iter().enumerate() {
        let mut theatre = cascade(pigs, FULL);
        assert_eq!(
            theatre.figures(),
            [pigs.to_string(), format!("+{}", theatre.state.score.points)]
        );
        assert!(theatre.all("fx/plus").is_empty());
        let glow = theatre.all("flair/bloom")[0];
        light.push(f32::from(glow.alpha) * glow.transform.matrix2.determinant());
        let fanfares =
            theatre.heard.iter().map(|(name, _)| name).filter(|name| name.starts_with("cascade"));
        assert_eq!(
            Vec::from_iter(fanfares),
            Vec::from_iter(&["cascade-6", "cascade-12", "cascade-25"][..tiers])
        );
    }
    assert!(light.is_sorted_by(|less, more| less < more), "{light:?}");
}

#[test]
fn each_pig_of_a_cascade_is_a_higher_note() {
    let mut theatre = cascade(12, FULL);
    theatre.wait(40);
    let notes = theatre.heard.iter().filter(|(name, _)| name == "bounce");
    let pitches: Vec<f32> = notes.map(|(_, cue)| cue.pitch).collect();
    assert!(pitches.len() == 12 && pitches.is_sorted_by(|low, high| low < high), "{pitches:?}");
}

#[test]
fn reduced_motion_has_no_ripple_and_no_passing_scenery() {
    for (comfort, moves) in [(FULL, true), (STILL, false)] {
        let mut theatre = cascade(25, comfort);
        assert_eq!(!theatre.all("flair/ripple").is_empty(), moves);
        assert_eq!(theatre.figures()[0], "25");
        let before = theatre.all("passing/heap");
        theatre.wait(10);
        assert!(!before.is_empty());
        assert_eq!(theatre.all("passing/heap") != before, moves);
    }
}

#[test]
fn the_ground_falls_away_in_the_first_peak() {
    let mut theatre = Theatre::new(&SHIPPED);
    theatre.wait(30);
    assert!(!theatre.all("night/mid").is_empty());
    while !theatre.events.contains(&Event::Stage { stage: Stage::Finale }) {
        assert!(theatre.state.seconds() < 90, "no finale came");
        theatre.wait(1);
    }
    assert_eq!(
        ["night/near", "night/mid", "night/far"].map(|band| theatre.all(band).len()),
        [0; 3]
    );
}

#[test]
fn the_music_gains_voices_with_the_multiplier() {
    let energy = [1, 4, 20].map(|multiplier| {
        let mut theatre = empty_sky(FULL);
        theatre.state.score.multiplier = multiplier;
        theatre.wait(1);
        let (mut left, mut right) = (vec![0.0; 40_000], vec![0.0; 40_000]);
        theatre.audio.render_music(22_050, &mut left, &mut right);
        left.iter().chain(&right).map(|sample| sample * sample).sum::<f32>()
    });
    assert!(energy.is_sorted_by(|less, more| less * 1.02 < *more), "{energy:?}");
}
