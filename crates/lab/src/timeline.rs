//! A clip's keys and events along its time, and the character held at one moment of it.

use crate::document::Document;
use crate::session::Session;
use serde_json::{Value, json};
use wingbeat::source::{Clip, Key, Layer, Motion, Param, Play, State};
use wingbeat::{Animator, Rig};

/// Keys that are closer than this share of a clip would be drawn on each other.
const FINEST: f64 = 1.0 / 200.0;
const PROGRESS: &str = "lab.progress";

struct Timed<'a> {
    clip: &'a Clip,
    /// Of one pass, in milliseconds.
    length: f64,
    /// In a cycle.
    passes: u32,
}

impl<'a> Timed<'a> {
    fn find(document: &'a Document, name: &str) -> Option<Self> {
        let (_, clip) = document.whole.clips.iter().find(|(other, _)| other == name)?;
        let cycle = document.file.rig.clips().find(|clip| clip.name == name)?.duration_ms;
        let passes = if clip.play == Play::PingPong { 2 } else { 1 };
        Some(Self { clip, length: f64::from(cycle / passes), passes })
    }
}

fn ms(clip: &Clip, ticks: u32) -> f64 {
    f64::from(ticks) * 1000.0 / f64::from(clip.rate)
}

pub fn describe(document: &Document, name: &str) -> Option<Value> {
    let Timed { clip, length, passes } = Timed::find(document, name)?;
    let mut own = document.own.iter().flat_map(|own| own.clips.iter());
    let own = own.find(|(other, _)| other == name).map(|(_, clip)| clip);
    // In a merged clip the rig's own events come first, in either list.
    let (plain, valued) = own.map_or((0, 0), |own| (own.events.len(), own.value_events.len()));
    let event = |ticks, name, index: Option<usize>| json!({"ms": ms(clip, ticks), "name": name, "index": index});
    let events = (clip.events.iter().enumerate())
        .map(|(at, (ticks, name))| event(*ticks, name, (at < plain).then_some(at)))
        .chain(
            (0..)
                .zip(&clip.value_events)
                .map(|(at, it)| event(it.ms, &it.name, (at < valued).then_some(plain + at))),
        );
    let rows = tracks(clip).into_iter().filter(|(.., keys)| !keys.is_empty());
    let row = |(owner, track, keys): Track| {
        let mut keys: Vec<f64> = keys.into_iter().map(|ticks| ms(clip, ticks)).collect();
        keys.dedup_by(|later, kept| *later - *kept < length * FINEST);
        keys.retain(|&key| key <= length + 1.0);
        json!({"owner": owner, "track": track, "keys": keys})
    };
    Some(json!({
        "name": name,
        "length": length,
        "passes": passes,
        "tick": own.map_or(1.0, |own| ms(own, 1)),
        "events": events.collect::<Vec<_>>(),
        "tracks": rows.map(row).collect::<Vec<_>>(),
    }))
}

/// What it keys, which property of that, and when.
type Track<'a> = (&'a str, &'static str, Vec<u32>);

fn tracks(clip: &Clip) -> Vec<Track<'_>> {
    fn keys<const N: usize>(keys: &[Key<N>]) -> Vec<u32> {
        keys.iter().map(|key| key.ms).collect()
    }
    fn steps<T>(keys: &[(u32, T)]) -> Vec<u32> {
        keys.iter().map(|key| key.0).collect()
    }
    let mut tracks: Vec<Track> = Vec::new();
    for (name, it) in clip.bones.iter() {
        let bone = [("pos", keys(&it.pos)), ("x", keys(&it.x)), ("y", keys(&it.y))].into_iter();
        let rest = [("rot", keys(&it.rot)), ("scale", keys(&it.scale)), ("shear", keys(&it.shear))];
        tracks.extend(bone.chain(rest).map(|(track, keys)| (&**name, track, keys)));
    }
    for (name, it) in clip.parts.iter() {
        let starts =
            it.frames.iter().scan(0, |at, frame| Some(std::mem::replace(at, *at + frame.1)));
        let shown = [("frames", starts.collect()), ("sprite", steps(&it.sprite))].into_iter();
        let rest = [("opacity", keys(&it.opacity)), ("tint", keys(&it.tint)), ("z", steps(&it.z))];
        tracks.extend(shown.chain(rest).map(|(track, keys)| (&**name, track, keys)));
    }
    for (name, it) in clip.ik.iter() {
        tracks
            .extend([(&**name, "IK weight", keys(&it.weight)), (name, "IK bend", steps(&it.bend))]);
    }
    tracks.extend(clip.boxes.iter().map(|(name, keys)| (&**name, "box", steps(keys))));
    tracks.extend(clip.points.iter().map(|(name, keys)| (&**name, "point", steps(keys))));
    for (name, keys) in clip.deform.iter() {
        tracks.push((name, "deform", keys.iter().map(|key| key.ms).collect()));
    }
    tracks
}

/// The rig with one state, which a parameter moves through one clip.
pub struct Preview {
    pub clip: String,
    pub ms: f64,
    pub session: Session,
    cycle_ms: f64,
}

impl Preview {
    /// It takes its skins and held bones from `like`.
    pub fn new(document: &Document, clip: &str, like: &Animator) -> Option<Self> {
        let Timed { length, passes, .. } = Timed::find(document, clip)?;
        let mut source = document.whole.clone();
        source.layers.clear();
        source.params.clear();
        let state = State::new().motion(Motion::Clip(clip.into())).progress(PROGRESS);
        let source = source.param(PROGRESS, Param::Number(0.0));
        let rig: Rig = source.layer(PROGRESS, Layer::new().state(clip, state)).compile().ok()?;
        let mut animator = like.clone();
        animator.reload(&rig);
        let (session, cycle_ms) = (Session::of(animator, false), length * f64::from(passes));
        Some(Self { clip: clip.into(), ms: 0.0, session, cycle_ms })
    }

    pub fn seek(&mut self, ms: f64) {
        // A hair on, so that a key's own moment shows that key whatever the rounding.
        let progress = (ms + 0.01) / self.cycle_ms.max(1.0);
        self.ms = ms;
        self.session.held.insert(PROGRESS.into(), progress as f32);
        self.session.step();
        self.session.handle(|_| {});
    }
}
