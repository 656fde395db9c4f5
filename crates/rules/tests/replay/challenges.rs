//! A challenge's code: pinned samples, its size, and what sending or damage does to it.

use rules::Dice;
use rules::challenge::{Challenge, MAX_INPUT_BYTES};
use rules::replay::{Replay, ReplayError};

/// Each line is a name and a code. Every later game must read them as [`samples`] has them.
const PINNED: &str = include_str!("../../../../tests/challenges.txt");

fn samples() -> [(&'static str, Challenge); 3] {
    let lost = Challenge {
        rules: 1,
        seed: 4,
        score: 35_990,
        cascade: 17,
        speed: 100,
        difficulty: 1,
        earned: 7,
        birds: vec![1],
        skies: vec![2, 5],
        pace: vec![10, 900, 12_000, 30_000],
        ..Challenge::default()
    };
    let daily = Challenge { day: 20_812, won: true, speed: 80, ..lost.clone() };
    let most = Challenge {
        seed: u32::MAX,
        score: u32::MAX,
        level: 10,
        endless: true,
        lesson: true,
        birds: vec![3, 0],
        skies: vec![3; 12],
        pace: vec![u32::MAX; 48],
        ..lost.clone()
    };
    [("lost", lost), ("daily", daily), ("most", most)]
}

#[test]
fn the_samples_are_written_and_read_as_they_were_pinned() {
    let written = samples().map(|(name, sample)| format!("{name} {}\n", sample.code())).concat();
    assert_eq!(PINNED.replace('\r', ""), written);
    for (line, (_, sample)) in PINNED.lines().zip(samples()) {
        assert_eq!(Challenge::parse(line), Ok(sample));
        assert_eq!(Replay::parse(line).map(drop), Err(ReplayError::Newer));
    }
}

#[test]
fn a_flight_of_any_length_fits_a_short_link_and_keeps_its_pace() {
    for marks in [0, 1, 28, 48, 49, 240] {
        let (score, pace) = (10_000 * marks + 5, (1..=marks).map(|mark| 10_000 * mark).collect());
        let sent = Challenge { score, pace, skies: vec![1; 80], ..samples()[2].1.clone() };
        assert!(sent.code().len() <= 180, "{} characters", sent.code().len());
        let read = Challenge::parse(&sent.code()).unwrap();
        for mark in 0..=read.pace.len() {
            assert!(read.score_at(mark).abs_diff(sent.score_at(mark)) <= 1 + score / 3599);
        }
        assert!(read.pace.len() + 5 > sent.pace.len() && read.score_at(999) == score);
    }
}

#[test]
fn it_survives_chat_apps() {
    let sent = samples()[0].1.clone();
    let code = sent.code();
    let (start, end) = code.split_at(31);
    for noise in ["", "\r\n> ", "=\n", "\u{200b}", "%0A", "&shy;", "<wbr>", "-\n"] {
        for frame in
            ["{}", "¡Mira! 🐷 «https://a.org/#challenge={}»…", "[go](x#challenge%3D{}?utm=1)"]
        {
            let text = frame.replace("{}", &[start, noise, end].concat());
            assert!(Challenge::is_in(&text), "{text}");
            assert_eq!(Challenge::parse(&text).as_ref(), Ok(&sent), "{text}");
        }
    }
}

#[test]
fn damage_is_named() {
    let code = samples()[0].1.code();
    for end in 5..code.len() {
        assert!(Challenge::parse(&code[..end]).is_err());
    }
    for place in 0..code.len() {
        let other = if &code[place..=place] == "7" { "8" } else { "7" };
        let altered = [&code[..place], other, &code[place + 1..]].concat();
        assert_eq!(Challenge::parse(&altered), Err(ReplayError::Altered), "{altered}");
    }
    assert_eq!(Challenge::parse(&code[..40]), Err(ReplayError::CutOff));
    assert_eq!(Challenge::parse("#challenge="), Err(ReplayError::NotACode));
    assert_eq!(Challenge::parse(&(code + &" ".repeat(MAX_INPUT_BYTES))), Err(ReplayError::TooLong));
}

#[test]
fn any_numbers_give_a_run_that_these_rules_can_start() {
    let mut dice = Dice::new(18, 0);
    for _ in 0..200 {
        let mut any = || dice.below(60);
        let sent = Challenge {
            difficulty: any(),
            level: any(),
            earned: any(),
            day: any() / 30 * any(),
            birds: vec![any(), any()],
            skies: (0..any()).map(|_| any()).collect(),
            ..samples()[0].1.clone()
        };
        let (book, read) = (bots::book(), Challenge::parse(&sent.code()).unwrap());
        let course = rules::ascent::State::new(book, read.setup(book)).course;
        assert!(book.skies_at(course.leg).contains(&course.sky));
    }
}
