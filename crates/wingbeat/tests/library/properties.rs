//! What must hold for any rig and any input, tried on seeded random ones.

use fastrand::Rng;
use wingbeat::Rig;
use wingbeat::source::{Exit, Motion, RigSource};

use crate::random::{self, between, interrupt};
use crate::support::*;

fn actors(count: u64) -> impl Iterator<Item = (u64, Rng, Actor)> {
    (0..count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let actor = Actor::of(&random::rig(&mut rng).compile().unwrap());
        (seed, rng, actor)
    })
}

/// The largest change in any bone's axes, or in its position over 20, or in any sprite's opacity.
fn distance(before: &Actor, after: &Actor) -> f32 {
    let numbers = |actor: &Actor| {
        let mut opacities = vec![0.0; actor.rig().sprites().len()];
        actor.draws().for_each(|draw| opacities[draw.sprite] = draw.opacity);
        let bones = actor
            .pose()
            .into_iter()
            .flat_map(|bone| [bone.a, bone.b, bone.c, bone.d, bone.x / 20.0, bone.y / 20.0]);
        bones.chain(opacities).inspect(|number| assert!(number.is_finite()))
    };
    numbers(before)
        .zip(numbers(after))
        .map(|(before, after)| (after - before).abs())
        .fold(0.0, f32::max)
}

const SMALL: f32 = 0.02;

/// Steps on, halving any step that moves the pose far. Fast motion shrinks with the step, and a
/// jump does not.
fn largest_jump(actor: &mut Actor, micros: u32) -> f32 {
    let before = actor.clone();
    let moved = distance(&before, actor.step(micros as f32 / 1e6));
    if moved < SMALL || micros == 1 {
        return moved;
    }
    *actor = before;
    largest_jump(actor, micros / 2).max(largest_jump(actor, micros - micros / 2))
}

#[test]
fn weights_sum_to_one() {
    for (seed, mut rng, mut actor) in actors(100) {
        for _ in 0..50 {
            interrupt(&mut actor, &mut rng);
            let reach = random::pick(&mut rng, &[1.0, 3.0, 1e12]);
            actor
                .set("x", between(&mut rng, -reach, reach))
                .set("y", between(&mut rng, -reach, reach))
                .step(0.03);
            for (layer, _) in actor.rig().layers() {
                let playing = actor.0.status(layer).unwrap().playing;
                let shares = playing.iter().map(|motion| motion.weight).collect();
                for weights in playing.into_iter().map(|motion| motion.clip_weights).chain([shares])
                {
                    assert!(
                        weights.iter().all(|weight| (0.0..=1.0).contains(weight)),
                        "seed {seed}: {weights:?}"
                    );
                    assert!(
                        weights.is_empty() || (weights.iter().sum::<f32>() - 1.0).abs() < 1e-5,
                        "seed {seed}: {weights:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn poses_stay_finite_and_continuous_under_random_interruption() {
    let mut transitions = 0;
    for (seed, mut rng, mut actor) in actors(40) {
        for frame in 0..1500 {
            if rng.u8(..20) == 0 {
                let before = actor.clone();
                interrupt(&mut actor, &mut rng);
                let jump = distance(&before, actor.step(0.0));
                assert!(
                    jump < 0.005,
                    "seed {seed}, frame {frame}: a transition moved the pose by {jump}"
                );
            }
            let jump = largest_jump(&mut actor, 1000);
            assert!(
                jump < SMALL,
                "seed {seed}, frame {frame}: a microsecond moved the pose by {jump}"
            );
        }
        transitions += actor.lines().len();
    }
    assert!(transitions > 1500, "only {transitions} transitions");
}

#[test]
fn splitting_a_step_changes_no_event_time_or_timed_transition() {
    let mut events_seen = 0;
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut source = random::rig(&mut rng);
        source.layers.truncate(1);
        // Untimed transitions are taken once an update by design, and so are chains of no length.
        let layer = &mut source.layers[0].1;
        for (_, state) in
            layer.states.iter_mut().filter(|(_, state)| state.motion == Some(Motion::Nothing))
        {
            state.motion = Some(Motion::Clip("c0".into()));
        }
        for transition in &mut layer.transitions {
            transition.at.get_or_insert(Exit::Ms(450));
            transition.sync &= matches!(transition.at, Some(Exit::Ms(_)))
                && transition.from.0.iter().all(|state| *state < transition.to);
        }
        let mut whole = Actor::of(&source.compile().unwrap());
        whole.set_time_scale(random::pick(&mut rng, &[1.0, 0.37]));
        let mut split = whole.clone();

        let micros: Vec<_> = (0..rng.usize(2..40))
            .map(|_| random::pick(&mut rng, &[0, 1, 16_667, 50_000, 100_000]))
            .collect();
        let seconds = |micros: u32| micros as f32 / 1e6;
        let events: Vec<_> =
            micros.iter().flat_map(|&step| split.step(seconds(step)).events()).collect();
        assert_eq!(whole.step(seconds(micros.iter().sum())).events(), events, "seed {seed}");
        assert_eq!(whole.status(), split.status(), "seed {seed}");
        assert!(
            whole
                .log()
                .map(|entry| (entry.ms, entry.to))
                .eq(split.log().map(|entry| (entry.ms, entry.to))),
            "seed {seed}"
        );
        events_seen += events.len();
    }
    assert!(events_seen > 500, "only {events_seen} events");
}

#[test]
fn restoring_then_replaying_gives_the_same_poses() {
    for (seed, _, mut actor) in actors(50) {
        random::play(&mut actor, seed);
        let snapshot = actor.snapshot();
        let first = random::play(&mut actor, seed + 1);
        actor.reload(&rig(""));
        actor.restore(&snapshot);
        assert_eq!(random::play(&mut actor, seed + 1), first, "seed {seed}");
    }
}

#[test]
fn playing_allocates_nothing() {
    for (seed, mut rng, mut actor) in actors(20) {
        let mut seen = 0;
        let allocations = allocation_counter::measure(|| {
            for frame in 0..300 {
                interrupt(&mut actor, &mut rng);
                actor.update(if frame % 50 == 0 { 30.0 } else { 0.016 });
                seen += actor.0.events().count() + actor.draws().count() + actor.log().count();
            }
            actor.reset();
            actor.set_phase(0.5);
        });
        assert!(seen > 0);
        assert_eq!(allocations.count_total, 0, "seed {seed}");
    }
}

#[test]
fn a_source_survives_being_written_and_read() {
    let random = (0..30).map(|seed| random::rig(&mut Rng::with_seed(seed)));
    for source in random.chain([RigSource::new(), RigSource::from_ron(OWL).unwrap()]) {
        assert_eq!(RigSource::from_ron(&source.to_ron()).unwrap(), source);
    }
}

#[test]
fn the_rig_parser_never_panics() {
    let pieces = [
        "(",
        ")",
        "[",
        "}",
        "\"",
        ",",
        ":",
        "/*",
        "//",
        "\\",
        "é",
        "-",
        "9999999999",
        "1e39",
        "NaN",
        "0",
        "",
        "\n",
        "#",
    ];
    let mut rng = Rng::with_seed(2);
    let (mut refused, mut played) = (0, 0);
    for seed in 0..3000 {
        let mut text = OWL.to_owned();
        let at = rng.usize(..text.len() - 3);
        text.replace_range(at..at + rng.usize(..3), random::pick(&mut rng, &pieces));
        match Rig::from_ron(&text) {
            Ok(rig) => played += random::play(&mut Actor::of(&rig), seed).len().min(1),
            Err(error) => {
                refused += usize::from(error.position().unwrap().line <= text.lines().count() + 2)
            }
        }
    }
    assert!(refused + played == 3000 && played > 100, "{refused} refused, {played} played");
}

#[test]
fn the_condition_parser_never_panics_and_reads_back_what_it_prints() {
    let pieces = [
        "p",
        "q",
        "x > 1",
        "-2.5 >= x",
        "x",
        "!",
        "!",
        " && ",
        " && ",
        " || ",
        "(",
        ")",
        "é",
        "=",
        "1e99",
        "&",
    ];
    let printed = |when: &str| {
        let text = format!(
            r#"(version: 1, params: {{"p": Bool(true), "q": Trigger, "x": Number(0)}},
            layers: {{"l": (states: {{"s": (motion: Nothing)}}, transitions: [(to: "s", when: "{when}")])}})"#
        );
        let rig = Rig::from_ron(&text).ok()?;
        Some((rig.graph(rig.layer("l")?)?.transitions.remove(0).when, rig.to_baked()))
    };
    let mut rng = Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..10_000 {
        let text: String = (0..rng.usize(1..7)).map(|_| random::pick(&mut rng, &pieces)).collect();
        if let Some(first) = printed(&text) {
            assert_eq!(printed(&first.0), Some(first), "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > 300, "only {accepted} accepted");
}
