//! Compiles a clip: finds the channels that its tracks key, and its events and root motion.

use super::Compiler;
use super::place::{Place, Table};
use super::skeleton::sign;
use super::timeline::{Ends, Timeline, claim, rows};
use crate::error::Error;
use crate::limits;
use crate::rig::curve::Curve;
use crate::rig::data::{self, Cue, EventCue, Swap};
use crate::rig::joint::{ANGLE, Keyed, SCALE_X, SCALE_Y, X, Y};
use crate::set::Set;
use crate::source::{BoneTracks, IkTracks, PartTracks, Play, Value};

impl Compiler<'_> {
    /// Compiles the clip written at `index`, leaving out what lies outside a mask of bones.
    pub(super) fn clip(&mut self, index: usize, mask: Option<&Set>) -> Result<data::Clip, Error> {
        let (name, clip) = &self.source.clips[index];
        let place = Place::default().entry("clip", name);
        place.field("extend").ensure(!clip.extend, "the rig has no base with a clip to extend")?;
        let is_touched = |bone| mask.is_none_or(|mask| mask.contains(bone));
        let mut timeline = Timeline::new(clip, &place)?;
        let travel = self.travel(timeline.clone(), &is_touched, &place)?;
        Table::of("bone", limits::BONES, &clip.bones, &place)?;
        Table::of("part", limits::PARTS, &clip.parts, &place)?;

        for (name, tracks) in clip.bones.iter() {
            let bone = self.bones.find(name, &place.field("bones").field(name))?;
            if is_touched(bone) {
                self.bone_tracks(&mut timeline, bone, tracks, &place.entry("bone", name))?;
            }
        }
        let mut swaps = Vec::new();
        for (name, tracks) in clip.parts.iter() {
            let place = place.entry("part", name);
            let part = self.drawn_at[self.parts.find(name, &place)?];
            if is_touched(self.data.parts[part].bone) {
                self.part_tracks(&mut timeline, part, tracks, &place)?;
                let keys =
                    self.swap_keys(&self.data.parts[part], timeline.sprites(tracks, &place)?);
                swaps.extend((!keys.is_empty()).then_some(Swap { part, keys }));
            }
        }
        Table::of("IK", limits::CONSTRAINTS, &clip.ik, &place)?;
        for (name, tracks) in clip.ik.iter() {
            let ik = self.iks.find(name, &place.field("ik").field(name))?;
            if is_touched(self.data.iks[ik].bone) {
                self.ik_tracks(&mut timeline, ik, tracks, &place.entry("IK", name))?;
            }
        }
        self.marker_tracks(&mut timeline, &is_touched, &place)?;
        self.deform_tracks(&mut timeline, mask, &place)?;
        let exact_ms = f64::from(timeline.cycle) * 1000.0 / f64::from(clip.rate);
        Ok(data::Clip {
            name: name.clone(),
            cycle: timeline.cycle,
            rate: clip.rate,
            cycle_ms: exact_ms as f32,
            early: if 1_000_000 % clip.rate == 0 { 0.0 } else { clip.rate as f32 * 0.5e-6 },
            cycles: cycles(clip.play, &place)?,
            ping_pong: clip.play == Play::PingPong,
            events: self.clip_events(&timeline, &place)?,
            curves: super::curves::gather(timeline.into_tracks()),
            swaps,
            travel,
        })
    }

    fn bone_tracks(
        &mut self,
        timeline: &mut Timeline,
        bone: usize,
        tracks: &BoneTracks,
        place: &Place,
    ) -> Result<(), Error> {
        let count = self.data.bones.len();
        let channel = |plane: usize| plane * count + bone;
        let one_way = tracks.pos.is_empty() || (tracks.x.is_empty() && tracks.y.is_empty());
        place.field("pos").ensure(one_way, "give either `pos`, or `x` and `y`")?;
        timeline.add(&tracks.rot, [channel(ANGLE)], [0.0], &place.field("rot"))?;
        if self.data.bones[bone].name != timeline.clip.root_motion {
            timeline.add(&tracks.pos, [X, Y].map(channel), [0.0; 2], &place.field("pos"))?;
            timeline.add(&tracks.x, [channel(X)], [0.0], &place.field("x"))?;
            timeline.add(&tracks.y, [channel(Y)], [0.0], &place.field("y"))?;
        }
        let scales = [SCALE_X, SCALE_Y].map(channel);
        timeline.add(&tracks.scale, scales, [1.0; 2], &place.field("scale"))?;
        if !tracks.shear.is_empty() {
            let channel =
                claim(&mut self.data.bones[bone].shear.channel, 1, &mut self.data.channels);
            timeline.add(&tracks.shear, [channel], [0.0], &place.field("shear"))?;
        }
        Ok(())
    }

    /// The position keys of the clip's root motion bone, turned into the character's space.
    fn travel(
        &self,
        mut timeline: Timeline,
        is_touched: &dyn Fn(usize) -> bool,
        place: &Place,
    ) -> Result<Vec<Curve>, Error> {
        let (name, field) = (&timeline.clip.root_motion, place.field("root_motion"));
        if name.is_empty() {
            return Ok(Vec::new());
        }
        let bone = self.bones.find(name, &field)?;
        let keyed = timeline.clip.bones.iter().find(|(keyed, tracks)| {
            keyed == name && tracks.pos.len() + tracks.x.len() + tracks.y.len() > 0
        });
        let unkeyed = || field.error(&format!("it has no `pos`, `x` or `y` keys for `{name}`"));
        let (tracks, place) = (&keyed.ok_or_else(unkeyed)?.1, place.entry("bone", name));
        let parent =
            self.data.bones[bone].parent.map(|parent| self.rest[parent]).unwrap_or_default();
        let axes = [[parent.a, parent.b], [parent.c, parent.d]];
        for (field, mut rows, axes) in [
            ("pos", rows(&tracks.pos, [0.0; 2], &place.field("pos"))?, &axes[..]),
            ("x", rows(&tracks.x, [0.0], &place.field("x"))?, &axes[..1]),
            ("y", rows(&tracks.y, [0.0], &place.field("y"))?, &axes[1..]),
        ] {
            for (_, _, values) in &mut rows {
                let along = |to: usize| values.iter().zip(axes).map(|(n, axis)| n * axis[to]).sum();
                *values = vec![along(0), along(1)];
            }
            timeline.add_rows(&rows, &[0, 1], Ends::Held, &place.field(field))?;
        }
        Ok(if is_touched(bone) { timeline.into_tracks() } else { Vec::new() })
    }

    fn part_tracks(
        &mut self,
        timeline: &mut Timeline,
        part: usize,
        tracks: &PartTracks,
        place: &Place,
    ) -> Result<(), Error> {
        let part = &mut self.data.parts[part];
        let [opacity, tint @ ..] = part.rest;
        timeline.add(&tracks.opacity, [part.channel], [opacity], &place.field("opacity"))?;
        let colours = [1, 2, 3].map(|colour| part.channel + colour);
        timeline.add(&tracks.tint, colours, tint, &place.field("tint"))?;
        let keys: Vec<_> = tracks.z.iter().map(|&(ms, z)| (ms, z as f32)).collect();
        for &(_, z) in &keys {
            place.field("z").numbers([z, part.z.rest])?;
        }
        add_steps(timeline, &keys, &mut part.z, &mut self.data.channels, &place.field("z"))
    }

    fn ik_tracks(
        &mut self,
        timeline: &mut Timeline,
        ik: usize,
        tracks: &IkTracks,
        place: &Place,
    ) -> Result<(), Error> {
        let (ik, channels) = (&mut self.data.iks[ik], &mut self.data.channels);
        if !tracks.weight.is_empty() {
            let channel = claim(&mut ik.weight.channel, 1, channels);
            timeline.add(&tracks.weight, [channel], [ik.weight.rest], &place.field("weight"))?;
        }
        let keys: Vec<_> = tracks.bend.iter().map(|&(ms, bend)| (ms, sign(bend))).collect();
        add_steps(timeline, &keys, &mut ik.bend, channels, &place.field("bend"))
    }

    fn marker_tracks(
        &mut self,
        timeline: &mut Timeline,
        is_touched: &dyn Fn(usize) -> bool,
        place: &Place,
    ) -> Result<(), Error> {
        let (clip, data) = (timeline.clip, &mut self.data);
        for (kind, tracks, names) in
            [("box", &clip.boxes, &self.boxes), ("point", &clip.points, &self.points)]
        {
            Table::of(kind, limits::MARKERS, tracks, place)?;
            for (name, keys) in tracks.iter() {
                let place = place.entry(kind, name);
                let index = names.find(name, &place)?;
                let (bone, on) = match kind {
                    "box" => (data.boxes[index].bone, &mut data.boxes[index].on),
                    _ => (data.points[index].bone, &mut data.points[index].on),
                };
                if is_touched(bone) {
                    let keys: Vec<_> = keys.iter().map(|&(ms, on)| (ms, f32::from(on))).collect();
                    add_steps(timeline, &keys, on, &mut data.channels, &place)?;
                }
            }
        }
        Ok(())
    }

    fn swap_keys(&self, part: &data::Part, sprites: Vec<(u32, Option<&str>)>) -> Vec<Cue> {
        let index_of = |name| {
            // After the rest sprite, a part's sprites are sorted.
            part.sprites[1..].binary_search(&self.sprites.get(name)).map_or(0, |index| index + 1)
        };
        sprites.into_iter().map(|(ms, name)| Cue { ms, index: name.map_or(0, index_of) }).collect()
    }

    fn clip_events(&mut self, timeline: &Timeline, place: &Place) -> Result<Vec<EventCue>, Error> {
        let clip = timeline.clip;
        let plain = clip.events.iter().map(|(ms, name)| ("events", *ms, name, &[][..]));
        let valued = clip
            .value_events
            .iter()
            .map(|cue| ("value_events", cue.ms, &cue.name, &cue.values[..]));
        let mut cues = Vec::new();
        for (item, (field, ms, name, values)) in plain.enumerate().chain(valued.enumerate()) {
            let place = place.field(field).item(item);
            timeline.check_time(ms, 0, &place)?;
            for value in values {
                match value {
                    Value::Number(number) => _ = place.numbers([*number])?,
                    Value::Text(text) => {
                        place.at_most(text.len(), limits::NAME_BYTES, "bytes in this text")?
                    }
                }
            }
            let index = self.events.add(name, &place)?;
            cues.push(EventCue { ms, index, values: values.into() });
            if clip.play == Play::PingPong && (1..timeline.pass).contains(&ms) {
                cues.push(EventCue { ms: timeline.cycle - ms, index, values: values.into() });
            }
        }
        super::order::sort(&mut cues, |a, b| a.ms < b.ms);
        Ok(cues)
    }
}

fn add_steps(
    timeline: &mut Timeline,
    keys: &[(u32, f32)],
    keyed: &mut Keyed,
    channels: &mut usize,
    place: &Place,
) -> Result<(), Error> {
    if keys.is_empty() {
        return Ok(());
    }
    timeline.add_steps(keys, claim(&mut keyed.channel, 1, channels), keyed.rest, place)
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
