//! The library's promises, tried on a character that uses every feature at once.

use std::fmt::Write;

use fastrand::Rng;
use wingbeat::source::*;
use wingbeat::{Animator, Rig, Transform};

use crate::support::*;

const FOX: &str = include_str!("../../examples/fox.ron");

fn fox() -> Rig {
    Rig::from_ron(FOX).unwrap()
}

/// Makes one of the host's calls, with the fox's ids and one of some numbers.
fn meddle(animator: &mut Animator, ids: &Rig, numbers: &[f32], rng: &mut Rng) {
    let [a, b, c] = [(); 3].map(|()| numbers[rng.usize(..numbers.len())]);
    let bone = rng.choice(ids.bones()).unwrap().id;
    let part = rng.choice(ids.parts()).unwrap().0;
    match rng.u8(..13) {
        0 => animator.move_bone(bone, (a, b)),
        1 => animator.shift_bone(bone, (a, b)),
        2 => animator.turn_bone(bone, a),
        3 => animator.release_bone(bone),
        4 => animator.set_sprite(part, rng.bool().then(|| rng.usize(..9))),
        5 => animator.set_tint(part, rng.bool().then_some([a, b, c])),
        6 => animator.set_opacity(part, rng.bool().then_some(a)),
        7 => animator.set_skins(&[ids.skin("winter").unwrap(); 3][..rng.usize(..4)]),
        8 => animator.set_placement(Transform::new((a, b), c, (c, 1.0))),
        9 => animator.rest_springs(),
        10 => animator.set_number(ids.param("pace").unwrap(), a),
        11 => animator.set_phase(a),
        _ => animator.fire(ids.param("bite").unwrap()),
    }
    animator.update(rng.f32() * 0.05);
}

/// Hands over every number that the host can read.
fn read(animator: &Animator, ids: &Rig, see: &mut impl FnMut(f32)) {
    for draw in animator.draws() {
        draw.transform.to_array().into_iter().chain(draw.tint).for_each(&mut *see);
        animator.vertices(&draw).flat_map(<[f32; 2]>::from).for_each(&mut *see);
        see(draw.sprite as f32 + draw.opacity);
    }
    let points = ids.points().filter_map(|(id, _)| animator.point(id));
    let boxes = animator.boxes().map(|placed| placed.transform);
    points.chain(boxes).flat_map(|transform| transform.to_array()).for_each(&mut *see);
    ids.boxes().for_each(|(id, _)| see(animator.hits(id, (3.0, -20.0)).into()));
    animator.events().filter_map(|event| event.number()).for_each(&mut *see);
    <[f32; 2]>::from(animator.root_motion()).into_iter().for_each(see);
}

fn film(animator: &mut Animator, ids: &Rig, seed: u64, frames: usize) -> String {
    let (mut rng, mut film) = (Rng::with_seed(seed), String::new());
    for _ in 0..frames {
        meddle(animator, ids, &[-30.0, -1.0, 0.5, 2.0, 45.0], &mut rng);
        read(animator, ids, &mut |number| write!(film, "{number} ").unwrap());
    }
    film
}

#[test]
fn no_input_makes_it_allocate_or_leave_the_finite_numbers() {
    let numbers = [0.0, 1.0, -1.0, 20.0, 1e-30, 1e30, f32::MAX, f32::INFINITY, f32::NAN];
    let rig = fox();
    for seed in 0..40 {
        let (mut rng, mut animator) = (Rng::with_seed(seed), Animator::new(&rig).clone());
        let allocations = allocation_counter::measure(|| {
            for _ in 0..300 {
                meddle(&mut animator, &rig, &numbers, &mut rng);
                read(&animator, &rig, &mut |number| assert!(number.is_finite(), "seed {seed}"));
            }
            animator.reset();
        });
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn another_rigs_ids_change_nothing_that_is_not_there() {
    let mut bare = Animator::new(&rig(""));
    assert_eq!(film(&mut bare, &fox(), 1, 100), "0 ".repeat(400));
}

#[test]
fn baking_snapshots_and_resetting_change_nothing() {
    let rig = fox();
    let baked = Rig::from_baked(&rig.to_baked()).unwrap();
    for seed in 0..10 {
        let mut animator = Animator::new(&rig);
        let first = film(&mut animator, &rig, seed, 60);
        assert_eq!(film(&mut Animator::new(&baked), &rig, seed, 60), first);

        let snapshot = animator.snapshot();
        let second = film(&mut animator, &rig, seed + 1, 60);
        animator.restore(&snapshot);
        assert_eq!(film(&mut animator, &rig, seed + 1, 60), second);

        animator.reset();
        assert_eq!(film(&mut animator, &rig, seed, 60), first);
    }
}

#[test]
fn it_survives_being_written_as_ron_and_as_json() {
    let source = RigSource::from_ron(FOX).unwrap();
    assert_eq!(RigSource::from_ron(&source.to_ron()).unwrap(), source);
    assert_eq!(RigSource::from_json(&source.to_json()).unwrap(), source);
}

#[test]
fn the_references_short_examples_compile() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rig-format.md");
    let Ok(reference) = std::fs::read_to_string(path) else {
        return eprintln!("skipped: the reference is not beside this copy of the crate");
    };
    let blocks = reference.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next());
    let examples = blocks.filter(|block| !block.starts_with('(') && !block.starts_with("base:"));
    let rigs: Vec<_> = examples.map(rig).collect();
    assert!(rigs.len() >= 12);
    let json = reference.split("```json\n").nth(1).and_then(|rest| rest.split("```").next());
    for rig in rigs.iter().chain([&wingbeat::Rig::from_json(json.unwrap()).unwrap()]) {
        assert_eq!(rig.check(), []);
    }
}

#[test]
fn the_builder_says_what_the_format_says() {
    let mesh = Mesh::new()
        .vertices([(1.0, 2.0)])
        .uvs([(0.0, 1.0)])
        .triangles([(0, 0, 0)])
        .weights([[("a", 1.0)]])
        .bind("a", [1.0, 0.0, 0.0, 1.0, 5.0, 6.0]);
    let clip = Clip::new()
        .rate(24)
        .ease(Ease::bezier(0.1, 0.2, 0.3, 0.4))
        .root_motion("a")
        .value_event(1, "e", [2.0])
        .bone("a", BoneTracks::new().shear([(0, 3.0)]))
        .part("p", PartTracks::new().z([(1, 2)]))
        .ik("i", IkTracks::new().weight([(0, 0.5)]).bend([(1, Bend::Clockwise)]))
        .hit_box("x", vec![(1, true)])
        .point("o", vec![(2, false)])
        .deform("m", vec![DeformKey::new(1, [(0, 1.0, 2.0)]).ease(Ease::In)]);
    let compass = Motion::Directions("x".into(), "y".into(), vec!["c".into()]);
    let built = RigSource::new()
        .bone("a", Bone::new().shear(1.0).tip(2.0, 3.0).inherit_rot(false).inherit_scale(false))
        .part("p", Part::new().blend(BlendMode::Additive))
        .sprite("m", Picture::new().rot(9.0).mesh(mesh))
        .skin("k", [("m", "n")].into())
        .ik("i", Ik::new().bones(["a"]).target("t").bend(Bend::Anticlockwise).weight(0.5))
        .spring("s", Spring::new().bones(["a"]).stiffness(1.0).damping(2.0).gravity(0.0, 3.0))
        .hit_box("x", HitBox::new().shape(Shape::Polygon(vec![(1.0, 2.0)])).on(false))
        .point("o", Point::new().bone("a").pos(1.0, 2.0))
        .clip("c", clip)
        .layer("l", Layer::new().state("s", State::new().motion(compass).reversible(true)));
    let written = r#"(version: 1,
        bones: {"a": (shear: 1, tip: (2, 3), inherit_rot: false, inherit_scale: false)},
        parts: {"p": (blend: Additive)},
        sprites: {"m": (rot: 9, mesh: (vertices: [(1, 2)], uvs: [(0, 1)], triangles: [(0, 0, 0)],
            weights: [[("a", 1)]], bind: {"a": (1, 0, 0, 1, 5, 6)}))},
        skins: {"k": {"m": "n"}},
        ik: {"i": (bones: "a", target: "t", bend: Anticlockwise, weight: 0.5)},
        springs: {"s": (bones: "a", stiffness: 1, damping: 2, gravity: (0, 3))},
        boxes: {"x": (shape: Polygon([(1, 2)]), on: false)},
        points: {"o": (bone: "a", pos: (1, 2))},
        clips: {"c": (rate: 24, ease: Bezier(0.1, 0.2, 0.3, 0.4), root_motion: "a", value_events: [(1, "e", 2)],
            bones: {"a": (shear: [(0, 3)])}, parts: {"p": (z: [(1, 2)])},
            ik: {"i": (weight: [(0, 0.5)], bend: [(1, Clockwise)])},
            boxes: {"x": [(1, true)]}, points: {"o": [(2, false)]}, deform: {"m": [(1, [(0, 1, 2)], In)]})},
        layers: {"l": (states: {"s": (motion: Directions("x", "y", ["c"]), reversible: true)})},
    )"#;
    assert_eq!(RigSource::from_ron(written).unwrap(), built);
    assert_eq!(RigSource::from_json(&built.to_json()).unwrap(), built);
}

#[test]
fn damaged_bytes_under_a_right_checksum_never_panic() {
    const HEADER: usize = 9;
    let (rig, mut rng, mut loaded) = (fox(), Rng::with_seed(1), 0);
    let whole = rig.to_baked();
    for at in (HEADER..whole.len()).flat_map(|at| [at; 3]) {
        let mut bytes = whole.clone();
        bytes[at] = if rng.bool() { rng.u8(..8) } else { rng.u8(..) };
        let mix = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let sum = bytes[HEADER..].iter().fold(0x811c_9dc5, mix);
        bytes[HEADER - 4..HEADER].copy_from_slice(&sum.to_le_bytes());
        let Ok(damaged) = Rig::from_baked(&bytes) else { continue };
        loaded += 1;
        let mut animator = Animator::new(&damaged);
        for _ in 0..25 {
            meddle(&mut animator, &rig, &[-1.0, 2.0], &mut rng);
            read(&animator, &rig, &mut |_| {});
        }
        animator.reload(&damaged);
        assert_eq!(damaged.clips().count(), damaged.clips().len());
    }
    assert!(loaded > 1000, "{loaded} loaded");
}

#[test]
fn a_changed_digit_in_its_text_never_panics() {
    let (rig, mut played) = (fox(), 0);
    let digits = FOX.match_indices(|letter: char| letter.is_ascii_digit());
    for (at, number) in
        digits.flat_map(|(at, _)| ["0", "999999", "4294967295"].map(|new| (at, new)))
    {
        let Ok(changed) = Rig::from_ron(&format!("{}{number}{}", &FOX[..at], &FOX[at + 1..]))
        else {
            continue;
        };
        let film = film(&mut Animator::new(&changed), &rig, at as u64, 12);
        assert!(!film.contains("NaN") && !film.contains("inf"), "{number} at {at}");
        played += 1;
    }
    assert!(played > 200, "{played} played");
}
