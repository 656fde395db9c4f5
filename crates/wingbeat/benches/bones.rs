//! What ten times the bones cost, with meshes, IK and springs in proportion. It fails above 12.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use wingbeat::source::*;
use wingbeat::{Animator, Error, Rig};

const LIMB_BONES: usize = 10;
const ROUNDS: usize = 301;
/// Bones times frames in a round. Both sides take as long, so a busy machine interrupts them alike.
const WORK: usize = 6000;
const MOST: f64 = 12.0;

/// Limbs side by side, each with keys on every bone, a deformed mesh, an IK and a spring.
fn character(bones: usize) -> Result<Rig, Error> {
    let (mut rig, mut clip) = (RigSource::new(), Clip::new().length(1000));
    for limb in 0..bones / LIMB_BONES {
        let name = |joint: usize| format!("{limb}-{joint}");
        let target = name(LIMB_BONES - 1);
        for joint in 0..LIMB_BONES {
            let is_root = joint == 0 || name(joint) == target;
            let parent = if is_root { String::new() } else { name(joint - 1) };
            rig = rig.bone(&name(joint), Bone::new().parent(&parent).pos(10.0, 0.0).tip(10.0, 0.0));
            // No two tracks share their times, as in an artist's file.
            let ms = 100 + (limb * LIMB_BONES + joint) as u32;
            let tracks =
                BoneTracks::new().rot([(0, -9.0), (ms, 9.0)]).y([(0, 0.0), (ms + 500, 4.0)]);
            clip = clip.bone(&name(joint), tracks);
        }
        rig = rig
            .part(&name(0), Part::new().sprite(&name(0)))
            .sprite(&name(0), Picture::new().mesh(strip(name)))
            .ik(&name(0), Ik::new().bones([name(1), name(2)]).target(&target))
            .spring(&name(0), Spring::new().bones([name(7), name(8)]));
        let bulge = DeformKey::new(400, (0..32).map(|vertex| (vertex, 0.0, 2.0)));
        clip = clip.deform(&name(0), vec![DeformKey::new(0, []), bulge]);
    }
    rig.clip("wave", clip).layer("all", Layer::new().state("wave", State::new())).compile()
}

/// 32 vertices along a limb, each on two bones.
fn strip(name: impl Fn(usize) -> String) -> Mesh {
    let points = (0..32_u8).map(|vertex| (f32::from(vertex / 2), f32::from(vertex % 2)));
    Mesh::new()
        .vertices(points.clone().map(|(along, across)| (5.0 * along, 8.0 * across)))
        .uvs(points.map(|(along, across)| (along / 15.0, across)))
        .triangles((0..30).map(|first| (first, first + 1, first + 2)))
        .weights((0..32).map(|vertex| [(name(vertex / 4), 0.5), (name(vertex / 4 + 1), 0.5)]))
}

/// Microseconds a frame: an update, and reading every draw and vertex.
fn time(animator: &mut Animator) -> f64 {
    let frames = WORK / animator.rig().bones().count();
    let start = Instant::now();
    for _ in 0..frames {
        animator.update(1.0 / 60.0);
        for draw in animator.draws() {
            animator.vertices(&draw).for_each(|vertex| _ = black_box(vertex));
        }
    }
    start.elapsed().as_secs_f64() * 1e6 / frames as f64
}

fn main() -> Result<ExitCode, Error> {
    let (mut few, mut many) = (Animator::new(&character(20)?), Animator::new(&character(200)?));
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [time(&mut few), time(&mut many)]).collect();
    let median = |of: fn(&[f64; 2]) -> f64| {
        let mut values: Vec<_> = rounds.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    let (few, many) = (median(|round| round[0]), median(|round| round[1]));
    let ratio = median(|[few, many]| many / few);
    println!("20 bones: {few:.1} µs; 200 bones: {many:.1} µs; {ratio:.1} times (at most {MOST})");
    Ok(if ratio <= MOST { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
