//! Rigs as bytes.

use fastrand::Rng;
use wingbeat::Rig;

use crate::random;
use crate::support::*;

#[test]
fn a_baked_rig_plays_like_its_source_and_bakes_the_same_each_time() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let source = random::rig(&mut rng);
        let rig = source.compile().unwrap();
        assert_eq!(rig.to_baked(), source.compile().unwrap().to_baked(), "seed {seed}");
        let baked = Rig::from_baked(&rig.to_baked()).unwrap();
        assert_eq!(
            random::play(&mut Actor::of(&rig), seed),
            random::play(&mut Actor::of(&baked), seed),
            "seed {seed}"
        );
    }
}

#[test]
fn wrong_bytes_are_refused_with_the_cause() {
    let bytes = Rig::from_ron(OWL).unwrap().to_baked();
    let cause = |bytes: &[u8]| Rig::from_baked(bytes).unwrap_err().to_string();
    assert_eq!(cause(OWL.as_bytes()), "this is not a baked rig");
    assert!(cause(&[&bytes[..4], &[99], &bytes[5..]].concat()).ends_with("bake it again"));
    for at in 5..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x10;
        assert_eq!(cause(&flipped), "the baked rig is damaged");
        assert_eq!(cause(&bytes[..at]), "the baked rig is damaged");
    }
}

#[test]
fn damage_under_a_right_checksum_never_panics() {
    const HEADER: usize = 9;
    let grouped = OWL.replace(
        "transitions: [",
        r#"groups: {"g": (states: ["perch", "hop"], enter: [(to: "hop", when: "was(g)")])},
        transitions: [(from: "g", to: "g", when: "abs(speed) > speed || in(body, fly)", at: End),"#,
    );
    let grouped = &grouped[..grouped.find(r#""voice""#).unwrap()];
    let rigs = [OWL, &format!("{grouped}}})")].map(|text| Rig::from_ron(text).unwrap().to_baked());
    let mut rng = Rng::with_seed(1);
    let mut loaded = 0;
    for seed in 0..6000 {
        let mut bytes = rigs[seed as usize % 2].clone();
        let at = rng.usize(HEADER..bytes.len());
        bytes[at] = if rng.bool() { rng.u8(..8) } else { rng.u8(..) };
        let sum = bytes[HEADER..]
            .iter()
            .fold(0x811c_9dc5, |sum: u32, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        bytes[HEADER - 4..HEADER].copy_from_slice(&sum.to_le_bytes());
        let Ok(rig) = Rig::from_baked(&bytes) else { continue };
        loaded += 1;
        let mut actor = Actor::of(&rig);
        random::play(&mut actor, seed);
        actor.reload(&rig);
        rig.check();
    }
    assert!((1000..5000).contains(&loaded), "{loaded} loaded");
}
