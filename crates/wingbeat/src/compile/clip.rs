//! Compiles a clip: closes its loops, unfolds its ping-pong, and gathers tracks that share their
//! timing into one curve.

use std::collections::HashMap;

use super::{Compiler, Place, Table};
use crate::rig::data::{self, ANGLE, Cue, Curve, SCALE_X, SCALE_Y, Set, Swap, X, Y};
use crate::source::{BoneTracks, Clip, Ease, Key, PartTracks, Play};
use crate::{Error, limits};

impl Compiler<'_> {
    /// Compiles the clip written at `index`, leaving out what lies outside a mask of bones.
    pub(super) fn clip(&mut self, index: usize, mask: Option<&Set>) -> Result<data::Clip, Error> {
        let (name, clip) = &self.source.clips[index];
        let place = Place::default().entry("clip", name);
        place.field("extend").ensure(!clip.extend, "the rig has no base with a clip to extend")?;
        let is_touched = |bone| mask.is_none_or(|mask| mask.contains(bone));
        let mut timeline = Timeline::new(clip, &place)?;
        Table::of("bone", limits::BONES, &clip.bones, &place)?;
        Table::of("part", limits::PARTS, &clip.parts, &place)?;

        for (name, tracks) in clip.bones.iter() {
            let bone = self.bones.find(name, &place.field("bones").field(name))?;
            if is_touched(bone) {
                let channel = |plane| plane * self.data.bones.len() + bone;
                timeline.add_bone(tracks, channel, &place.entry("bone", name))?;
            }
        }
        let mut swaps = Vec::new();
        for (name, tracks) in clip.parts.iter() {
            let place = place.entry("part", name);
            let index = self.drawn_at[self.parts.find(name, &place)?];
            let part = &self.data.parts[index];
            if is_touched(part.bone) {
                timeline.add_part(tracks, part, &place)?;
                let keys = self.swap_keys(part, timeline.sprites(tracks, &place)?);
                swaps.extend((!keys.is_empty()).then_some(Swap { part: index, keys }));
            }
        }
        Ok(data::Clip {
            name: name.clone(),
            cycle_ms: timeline.cycle_ms,
            cycles: cycles(clip.play, &place)?,
            ping_pong: clip.play == Play::PingPong,
            events: self.clip_events(&timeline, &place)?,
            curves: timeline.into_curves(),
            swaps,
        })
    }

    fn swap_keys(&self, part: &data::Part, sprites: Vec<(u32, Option<&str>)>) -> Vec<Cue> {
        let index_of = |name| {
            // After the rest sprite, a part's sprites are sorted.
            part.sprites[1..].binary_search(&self.sprites.get(name)).map_or(0, |index| index + 1)
        };
        sprites.into_iter().map(|(ms, name)| Cue { ms, index: name.map_or(0, index_of) }).collect()
    }

    fn clip_events(&mut self, timeline: &Timeline, place: &Place) -> Result<Vec<Cue>, Error> {
        let mut cues = Vec::new();
        for (item, (ms, name)) in timeline.clip.events.iter().enumerate() {
            let place = place.field("events").item(item);
            timeline.check_time(*ms, 0, &place)?;
            let index = self.events.add(name, &place)?;
            cues.push(Cue { ms: *ms, index });
            if timeline.clip.play == Play::PingPong && (1..timeline.pass_ms).contains(ms) {
                cues.push(Cue { ms: timeline.cycle_ms - ms, index });
            }
        }
        cues.sort_by_key(|cue| cue.ms);
        Ok(cues)
    }
}

fn cycles(play: Play, place: &Place) -> Result<u32, Error> {
    match play {
        Play::Loop | Play::PingPong => Ok(0),
        Play::Once => Ok(1),
        Play::Repeat(passes @ 1..=limits::REPEATS) => Ok(passes),
        Play::Repeat(_) => Err(place
            .field("play")
            .error(&format!("a clip repeats from 1 to {} times", limits::REPEATS))),
    }
}

/// The times and eases of a track's keys.
type Timing = Vec<(i32, Ease)>;
/// A channel, and its value at each key.
type Column = (usize, Vec<f32>);

/// A clip's length, and its numeric tracks so far.
struct Timeline<'a> {
    clip: &'a Clip,
    pass_ms: u32,
    cycle_ms: u32,
    columns: HashMap<Timing, Vec<Column>>,
}

impl<'a> Timeline<'a> {
    fn new(clip: &'a Clip, place: &Place) -> Result<Self, Error> {
        let ping_pong = clip.play == Play::PingPong;
        let passes = if ping_pong { 2 } else { 1 };
        let frames = clip.parts.iter().map(|(_, tracks)| frames_in_turn(tracks, ping_pong));
        let frames_ms =
            frames.map(|frames| frames.fold(0, |sum: u32, (_, ms)| sum.saturating_add(*ms))).max();
        let cycle_ms = match clip.length {
            Some(ms) => ms.saturating_mul(passes),
            None => last_moment(clip).saturating_mul(passes).max(frames_ms.unwrap_or(0)),
        };
        let pass_ms = place.field("length").time(cycle_ms / passes)?;
        Ok(Self { clip, pass_ms, cycle_ms, columns: HashMap::new() })
    }

    fn add_bone(
        &mut self,
        tracks: &BoneTracks,
        channel: impl Fn(usize) -> usize,
        place: &Place,
    ) -> Result<(), Error> {
        let one_way = tracks.pos.is_empty() || (tracks.x.is_empty() && tracks.y.is_empty());
        place.field("pos").ensure(one_way, "give either `pos`, or `x` and `y`")?;
        self.add(&tracks.rot, [channel(ANGLE)], [0.0], &place.field("rot"))?;
        self.add(&tracks.pos, [X, Y].map(&channel), [0.0; 2], &place.field("pos"))?;
        self.add(&tracks.x, [channel(X)], [0.0], &place.field("x"))?;
        self.add(&tracks.y, [channel(Y)], [0.0], &place.field("y"))?;
        self.add(&tracks.scale, [SCALE_X, SCALE_Y].map(&channel), [1.0; 2], &place.field("scale"))
    }

    fn add_part(
        &mut self,
        tracks: &PartTracks,
        part: &data::Part,
        place: &Place,
    ) -> Result<(), Error> {
        let [opacity, tint @ ..] = part.rest;
        self.add(&tracks.opacity, [part.channel], [opacity], &place.field("opacity"))?;
        self.add(
            &tracks.tint,
            [1, 2, 3].map(|colour| part.channel + colour),
            tint,
            &place.field("tint"),
        )
    }

    fn add<const N: usize>(
        &mut self,
        keys: &[Key<N>],
        channels: [usize; N],
        rest: [f32; N],
        place: &Place,
    ) -> Result<(), Error> {
        let (Some(first), Some(last)) = (keys.first(), keys.last()) else { return Ok(()) };
        let mut previous = 0;
        for (item, key) in keys.iter().enumerate() {
            let place = place.item(item);
            previous = self.check_time(key.ms, previous, &place)?;
            place.numbers(key.value)?;
        }
        let mut keys: Vec<_> = keys.iter().map(|key| (key.ms as i32, key)).collect();
        if matches!(self.clip.play, Play::Loop | Play::Repeat(_)) {
            let pass = self.pass_ms as i32;
            keys.splice(..0, (first.ms > 0).then_some((last.ms as i32 - pass, last)));
            keys.extend((last.ms < self.pass_ms).then_some((first.ms as i32 + pass, first)));
        }
        let timing =
            keys.iter().map(|(ms, key)| (*ms, key.ease.unwrap_or(self.clip.ease))).collect();
        let values =
            |axis: usize| keys.iter().map(|(_, key)| key.value[axis] - rest[axis]).collect();
        self.columns
            .entry(timing)
            .or_default()
            .extend((0..N).map(|axis| (channels[axis], values(axis))));
        Ok(())
    }

    fn check_time(&self, ms: u32, previous: u32, place: &Place) -> Result<u32, Error> {
        if ms < previous {
            Err(place.error(&format!(
                "keys must be in order of time, but {ms} ms follows {previous} ms"
            )))
        } else if ms > self.pass_ms {
            Err(place.error(&format!("{ms} ms is after the clip's end at {} ms", self.pass_ms)))
        } else {
            Ok(ms)
        }
    }

    /// When a part's sprite changes through a whole cycle. `None` is the sprite it has at rest.
    fn sprites(
        &self,
        tracks: &'a PartTracks,
        place: &Place,
    ) -> Result<Vec<(u32, Option<&'a str>)>, Error> {
        let one_way = tracks.sprite.is_empty() || tracks.frames.is_empty();
        place.field("frames").ensure(one_way, "give either `sprite` or `frames`")?;
        let ping_pong = self.clip.play == Play::PingPong;
        let mut keys: Vec<(u32, Option<&str>)> = Vec::new();
        for (item, (ms, name)) in tracks.sprite.iter().enumerate() {
            let previous = keys.last().map_or(0, |key| key.0);
            keys.push((
                self.check_time(*ms, previous, &place.field("sprite").item(item))?,
                Some(name),
            ));
        }
        if ping_pong {
            // On the way back, each key brings back what was shown before it.
            for index in (0..keys.len()).rev() {
                let before = index.checked_sub(1).and_then(|index| keys[index].1);
                keys.push((self.cycle_ms - keys[index].0, before));
            }
            keys.retain(|(ms, _)| *ms < self.cycle_ms || *ms == 0);
        }
        let mut start = 0_u32;
        for (name, ms) in frames_in_turn(tracks, ping_pong) {
            keys.push((start, Some(name)));
            start = start.saturating_add(*ms);
        }
        let cause =
            format!("the frames last {start} ms, but the clip's cycle only {} ms", self.cycle_ms);
        place.field("frames").ensure(start <= self.cycle_ms, &cause)?;
        Ok(keys)
    }

    fn into_curves(self) -> Vec<Curve> {
        let curve = |(keys, mut columns): (Timing, Vec<Column>)| {
            columns.sort_by_key(|(channel, _)| *channel);
            let row = |key: usize| columns.iter().map(move |(_, values)| values[key]);
            let values = (0..keys.len()).flat_map(row).collect();
            Curve { keys, values, channels: columns.iter().map(|(channel, _)| *channel).collect() }
        };
        let mut curves: Vec<_> = self.columns.into_iter().map(curve).collect();
        // A hash map's order changes from run to run, and baked bytes must not.
        curves.sort_by_key(|curve| curve.channels[0]);
        curves
    }
}

/// The frames of one cycle. A ping-pong comes back through all but its end frames.
fn frames_in_turn(tracks: &PartTracks, ping_pong: bool) -> impl Iterator<Item = &(String, u32)> {
    let back = match tracks.frames.as_slice() {
        [_, inner @ .., _] if ping_pong => inner,
        _ => &[],
    };
    tracks.frames.iter().chain(back.iter().rev())
}

/// The time of a clip's last key or event.
fn last_moment(clip: &Clip) -> u32 {
    fn last<const N: usize>(keys: &[Key<N>]) -> Option<u32> {
        keys.iter().map(|key| key.ms).max()
    }
    let named = |cues: &[(u32, String)]| cues.iter().map(|(ms, _)| *ms).max();
    let bones = clip.bones.iter().flat_map(|(_, bone)| {
        [last(&bone.pos), last(&bone.x), last(&bone.y), last(&bone.rot), last(&bone.scale)]
    });
    let parts = clip
        .parts
        .iter()
        .flat_map(|(_, part)| [last(&part.opacity), last(&part.tint), named(&part.sprite)]);
    bones.chain(parts).chain([named(&clip.events)]).flatten().max().unwrap_or(0)
}
