//! Clips: keys on bones and parts, and the events between them.

use super::constraint::Bend;
use super::mesh::DeformKey;
use super::value::{Value, ValueEvent};
use super::{Ease, Named, builder, record};

record! {
    /// A piece of animation.
    pub struct Clip {
        /// Ticks a second. Every time in the clip is in these ticks: by default, milliseconds.
        rate: u32 = 1000,
        /// Of one pass; by default up to the last key, frame or event.
        length: Option<u32> = None,
        /// What happens at the end of a pass.
        play: Play = Play::Loop,
        /// For keys that name none.
        ease: Ease = Ease::Linear,
        /// Times and names, reported to the host as the clip passes them.
        events: Vec<(u32, String)> = Vec::new(),
        /// More events, each with numbers or texts for the host.
        value_events: Vec<ValueEvent> = Vec::new(),
        /// A bone whose position keys are handed to the host, instead of moving it.
        root_motion: String = String::new(),
        /// Tracks by bone.
        bones: Named<BoneTracks> = Named::default(),
        /// Tracks by part.
        parts: Named<PartTracks> = Named::default(),
        /// Tracks by IK.
        ik: Named<IkTracks> = Named::default(),
        /// By hit box: times, each with whether it is on from then.
        boxes: Named<Vec<(u32, bool)>> = Named::default(),
        /// By attachment point: times, each with whether it is on from then.
        points: Named<Vec<(u32, bool)>> = Named::default(),
        /// Keys by the sprite whose mesh they deform.
        deform: Named<Vec<DeformKey>> = Named::default(),
        /// Whether it adds its events and tracks to the base's clip of this name, instead of
        /// replacing that.
        extend: bool = false,
    }
}

builder! {
    Clip {
        rate(ticks_a_second: u32) = ticks_a_second;
        root_motion(bone: &str) = bone.into();
        length(ms: u32) = Some(ms);
        play(play: Play) = play;
        ease(ease: Ease) = ease;
        extend(extend: bool) = extend;
    }
    bone: bones += BoneTracks;
    part: parts += PartTracks;
    ik: ik += IkTracks;
    hit_box: boxes += Vec<(u32, bool)>;
    point: points += Vec<(u32, bool)>;
    deform: deform += Vec<DeformKey>;
}

impl Clip {
    /// Adds to [`events`](#structfield.events).
    #[must_use]
    pub fn event(mut self, ms: u32, name: &str) -> Self {
        self.events.push((ms, name.into()));
        self
    }

    /// Adds to [`value_events`](#structfield.value_events).
    #[must_use]
    pub fn value_event(
        mut self,
        ms: u32,
        name: &str,
        values: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Self {
        self.value_events.push(ValueEvent::new(ms, name, values));
        self
    }
}

/// What a clip does at the end of a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "ron", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Play {
    /// Starts again. Each track runs from its last key round to its first.
    Loop,
    /// Holds its end.
    Once,
    /// Loops for so many passes, then holds its end.
    Repeat(u32),
    /// Runs back to its start, and so on. Its cycle is two passes.
    PingPong,
}

record! {
    /// How a clip moves one bone away from its rest pose.
    pub struct BoneTracks {
        /// Added to the rest position.
        pos: Vec<Key<2>> = Vec::new(),
        /// One axis of the position, instead of `pos`.
        x: Vec<Key<1>> = Vec::new(),
        /// One axis of the position, instead of `pos`.
        y: Vec<Key<1>> = Vec::new(),
        /// Added to the rest angle. From 0 to 360 is a full turn.
        rot: Vec<Key<1>> = Vec::new(),
        /// Multiplies the rest scale.
        scale: Vec<Key<2>> = Vec::new(),
        /// Added to the rest shear.
        shear: Vec<Key<1>> = Vec::new(),
    }
}

builder! {
    BoneTracks {
        pos(keys: impl IntoIterator<Item = impl Into<Key<2>>>) = track(keys);
        x(keys: impl IntoIterator<Item = impl Into<Key<1>>>) = track(keys);
        y(keys: impl IntoIterator<Item = impl Into<Key<1>>>) = track(keys);
        rot(keys: impl IntoIterator<Item = impl Into<Key<1>>>) = track(keys);
        shear(keys: impl IntoIterator<Item = impl Into<Key<1>>>) = track(keys);
        scale(keys: impl IntoIterator<Item = impl Into<Key<2>>>) = track(keys);
    }
}

record! {
    /// How a clip changes what one part shows.
    pub struct PartTracks {
        /// Times, each with the sprite shown from then on. An empty name shows nothing.
        sprite: Vec<(u32, String)> = Vec::new(),
        /// Sprites in turn, each with its duration, instead of `sprite`.
        frames: Vec<(String, u32)> = Vec::new(),
        /// Replaces the part's opacity.
        opacity: Vec<Key<1>> = Vec::new(),
        /// Replaces the part's tint.
        tint: Vec<Key<3>> = Vec::new(),
        /// Times, each with the part's `z` from then on.
        z: Vec<(u32, i32)> = Vec::new(),
    }
}

builder! {
    PartTracks {
        sprite(keys: impl IntoIterator<Item = (u32, impl Into<String>)>) =
            keys.into_iter().map(|(ms, name)| (ms, name.into())).collect();
        frames(frames: impl IntoIterator<Item = (impl Into<String>, u32)>) =
            frames.into_iter().map(|(name, ms)| (name.into(), ms)).collect();
        opacity(keys: impl IntoIterator<Item = impl Into<Key<1>>>) = track(keys);
        tint(keys: impl IntoIterator<Item = impl Into<Key<3>>>) = track(keys);
        z(keys: impl IntoIterator<Item = (u32, i32)>) = keys.into_iter().collect();
    }
}

record! {
    /// How a clip changes one IK.
    pub struct IkTracks {
        /// Replaces its weight.
        weight: Vec<Key<1>> = Vec::new(),
        /// Times, each with the way it bends from then on.
        bend: Vec<(u32, Bend)> = Vec::new(),
    }
}

builder! {
    IkTracks {
        weight(keys: impl IntoIterator<Item = impl Into<Key<1>>>) = track(keys);
        bend(keys: impl IntoIterator<Item = (u32, Bend)>) = keys.into_iter().collect();
    }
}

fn track<const N: usize>(keys: impl IntoIterator<Item = impl Into<Key<N>>>) -> Vec<Key<N>> {
    keys.into_iter().map(Into::into).collect()
}

/// `N` numbers at a moment. It converts from a tuple such as `(ms, x, y)`.
///
/// ```
/// use wingbeat::source::{BoneTracks, Ease, Key};
///
/// let hop = BoneTracks::new().y([Key::new(0, [0.0]).ease(Ease::Out), Key::new(150, [-20.0])]);
/// assert_eq!(hop.y[1], (150, -20.0).into());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Key<const N: usize> {
    /// From the start of the clip.
    pub ms: u32,
    /// What the track holds at that moment.
    pub value: [f32; N],
    /// The way to the next key; by default the clip's.
    pub ease: Option<Ease>,
}

impl<const N: usize> Key<N> {
    /// A key with the clip's ease.
    pub fn new(ms: u32, value: [f32; N]) -> Self {
        Self { ms, value, ease: None }
    }

    /// Sets [`ease`](#structfield.ease).
    #[must_use]
    pub fn ease(self, ease: Ease) -> Self {
        Self { ease: Some(ease), ..self }
    }
}

impl From<(u32, f32)> for Key<1> {
    fn from((ms, value): (u32, f32)) -> Self {
        Self::new(ms, [value])
    }
}

impl From<(u32, f32, f32)> for Key<2> {
    fn from((ms, x, y): (u32, f32, f32)) -> Self {
        Self::new(ms, [x, y])
    }
}

impl From<(u32, f32, f32, f32)> for Key<3> {
    fn from((ms, red, green, blue): (u32, f32, f32, f32)) -> Self {
        Self::new(ms, [red, green, blue])
    }
}
