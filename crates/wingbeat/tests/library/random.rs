//! Random rigs, and random input for them.

use fastrand::Rng;
use wingbeat::source::*;
use wingbeat::{Animator, Draw};

use crate::support::Actor;

const BONES: [&str; 3] = ["hip", "arm", "hand"];
const CLIPS: [&str; 4] = ["c0", "c1", "c2", "c3"];
pub const STATES: [&str; 4] = ["s0", "s1", "s2", "s3"];

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

/// A rig that uses every feature, but in which nothing jumps: keys are continuous, loops close, and
/// every blend takes time.
pub fn rig(rng: &mut Rng) -> RigSource {
    let mut rig = RigSource::new()
        .bone("hip", Bone::new())
        .bone("arm", Bone::new().parent("hip").pos(5.0, 0.0))
        .bone("hand", Bone::new().parent("arm").pos(5.0, 0.0).scale(-1.0, 1.0))
        .part("hand", Part::new().sprite("open"))
        .param("p", Param::Bool(false))
        .param("q", Param::Bool(true))
        .param("t", Param::Trigger)
        .param("held", Param::Buffered(100))
        .param("x", Param::Number(0.3))
        .param("y", Param::Number(0.6));
    // A tree plays as its first clip does, so a clip that plays once must not meet one that loops.
    let plays =
        pick(rng, &[[Play::Loop, Play::PingPong], [Play::Repeat(2), Play::Loop], [Play::Once; 2]]);
    for name in CLIPS {
        let play = pick(rng, &plays);
        rig = rig.clip(name, clip(rng).play(play));
    }
    for name in ["base", "upper", "top"] {
        rig = rig.layer(name, layer(rng));
    }
    rig
}

fn clip(rng: &mut Rng) -> Clip {
    let length = rng.u32(4..12) * 100;
    let ease = pick(rng, &[Ease::Linear, Ease::InOut, Ease::OutBack]);
    let mut clip = Clip::new().length(length).ease(ease);
    for name in ["start", "step", "step"] {
        clip = clip.event(if name == "start" { 0 } else { rng.u32(..=length / 50) * 50 }, name);
    }
    for bone in BONES {
        let mut keys =
            |size: f32| [0, length / 2].map(|ms| (ms, between(rng, -size, size))).to_vec();
        let tracks = BoneTracks::new().x(keys(10.0)).rot(keys(200.0));
        if rng.bool() {
            clip = clip.bone(bone, tracks);
        }
    }
    clip.part("hand", PartTracks::new().sprite([(0, pick(rng, &["open", "fist", ""]))]))
}

fn layer(rng: &mut Rng) -> Layer {
    let mut layer = Layer::new()
        .mode(pick(rng, &[Mode::Override, Mode::Additive]))
        .weight(pick(rng, &[1.0, 1.0, 0.5]))
        .mask([pick(rng, &BONES)])
        .force(Forced::new().on("hit").to(pick(rng, &STATES)).blend(200));
    for name in STATES {
        let motion = match rng.u8(..6) {
            0 => Motion::Nothing,
            1 => Motion::Blend1d("x".into(), CLIPS.map(|clip| (rng.f32(), clip.into())).into()),
            2 => Motion::Blend2d(
                "x".into(),
                "y".into(),
                CLIPS.map(|clip| (rng.f32(), rng.f32(), clip.into())).into(),
            ),
            _ => Motion::Clip(pick(rng, &CLIPS).into()),
        };
        layer = layer.state(name, State::new().motion(motion).speed(pick(rng, &[1.0, 0.7, 1.3])));
    }
    for _ in 0..8 {
        let mut transition = Transition::new()
            .from([pick(rng, &STATES), pick(rng, &STATES)])
            .to(pick(rng, &STATES))
            .when(pick(rng, &["t", "held", "p && !q", "q || x > 0.5", ""]))
            .priority(rng.i32(0..3))
            .blend(rng.u32(200..600))
            .kind(pick(
                rng,
                &[BlendKind::Fade, BlendKind::Fade, BlendKind::Frozen, BlendKind::Inertial],
            ))
            .sync(rng.bool());
        transition.at =
            pick(rng, &[None, None, Some(Exit::End), Some(Exit::Phase(0.6)), Some(Exit::Ms(350))]);
        layer = layer.transition(transition);
    }
    layer
}

/// Changes a boolean, fires a trigger or forces an event, of any rig.
pub fn interrupt(animator: &mut Animator, rng: &mut Rng) {
    let rig = animator.rig().clone();
    if let Some(param) = rig.params().nth(rng.usize(..=rig.params().len())) {
        animator.set_bool(param.id, rng.bool());
        animator.fire(param.id);
    } else {
        rig.events().for_each(|(event, _)| animator.force(event));
    }
}

/// Plays under random input, and returns all that could be seen.
pub fn play(actor: &mut Actor, seed: u64) -> Vec<(Vec<Draw>, Vec<String>, Vec<String>)> {
    let mut rng = Rng::with_seed(seed);
    let rig = actor.rig().clone();
    let frame = |_| {
        interrupt(actor, &mut rng);
        rig.params().for_each(|param| actor.set_number(param.id, between(&mut rng, -1.0, 7.0)));
        actor.update(rng.f32() * 0.2);
        (actor.draws().collect(), actor.events(), actor.lines())
    };
    (0..20).map(frame).collect()
}
