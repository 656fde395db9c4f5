//! A clip's time and its numeric tracks: closes loops and unfolds a ping-pong.
//! Times are in the clip's own ticks.

use super::place::Place;
use crate::error::Error;
use crate::limits;
use crate::rig::curve::Curve;
use crate::source::{Clip, Ease, Key, PartTracks, Play};

/// A key of any width: its time, its ease, and its numbers as departures from rest.
pub(super) type Row = (u32, Option<Ease>, Vec<f32>);

/// What a track does before its first key and after its last.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    /// In a loop, runs from its last key round to its first.
    Joined,
    Held,
}

#[derive(Clone)]
pub(super) struct Timeline<'a> {
    pub clip: &'a Clip,
    pub pass: u32,
    pub cycle: u32,
    /// One for each track so far.
    tracks: Vec<Curve>,
}

impl<'a> Timeline<'a> {
    pub fn new(clip: &'a Clip, place: &Place) -> Result<Self, Error> {
        let cause = format!("its rate must be from 1 to {} ticks a second", limits::RATE);
        place.field("rate").ensure((1..=limits::RATE).contains(&clip.rate), &cause)?;
        check_ease(clip.ease, &place.field("ease"))?;
        let ping_pong = clip.play == Play::PingPong;
        let passes = if ping_pong { 2 } else { 1 };
        let frames = clip.parts.iter().map(|(_, tracks)| frames_in_turn(tracks, ping_pong));
        let frames =
            frames.map(|frames| frames.fold(0, |sum: u32, (_, ms)| sum.saturating_add(*ms))).max();
        let cycle = match clip.length {
            Some(length) => length.saturating_mul(passes),
            None => last_moment(clip).saturating_mul(passes).max(frames.unwrap_or(0)),
        };
        let pass = cycle / passes;
        let pass_ms = (u64::from(pass) * 1000).div_ceil(clip.rate.into());
        place.field("length").time(pass_ms.try_into().unwrap_or(u32::MAX))?;
        Ok(Self { clip, pass, cycle, tracks: Vec::new() })
    }

    pub fn add<const N: usize>(
        &mut self,
        keys: &[Key<N>],
        channels: [usize; N],
        rest: [f32; N],
        place: &Place,
    ) -> Result<(), Error> {
        self.add_rows(&rows(keys, rest, place)?, &channels, Ends::Joined, place)
    }

    /// Adds a track that jumps from value to value, and is at `rest` until its first key.
    pub fn add_steps(
        &mut self,
        keys: &[(u32, f32)],
        channel: usize,
        rest: f32,
        place: &Place,
    ) -> Result<(), Error> {
        let row = |&(ms, value): &(u32, f32)| (ms, Some(Ease::Step), vec![value - rest]);
        let rows: Vec<Row> = keys.iter().map(row).collect();
        self.add_rows(&rows, &[channel], Ends::Held, place)?;
        if let Some(track) = self.tracks.last_mut().filter(|_| keys[0].0 > 0) {
            track.keys.insert(0, (0, Ease::Step));
            track.values.insert(0, 0.0);
        }
        Ok(())
    }

    pub fn add_rows(
        &mut self,
        rows: &[Row],
        channels: &[usize],
        ends: Ends,
        place: &Place,
    ) -> Result<(), Error> {
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(()) };
        let mut previous = 0;
        for (item, (ms, ease, _)) in rows.iter().enumerate() {
            let place = place.item(item);
            previous = self.check_time(*ms, previous, &place)?;
            check_ease(ease.unwrap_or_default(), &place)?;
        }
        let mut track = Curve { channels: channels.into(), ..Curve::default() };
        let mut push = |(ms, ease, values): &Row, shift: i32| {
            track.keys.push((*ms as i32 + shift, ease.unwrap_or(self.clip.ease)));
            track.values.extend(values);
        };
        let joins = ends == Ends::Joined && matches!(self.clip.play, Play::Loop | Play::Repeat(_));
        if joins && first.0 > 0 {
            push(last, -(self.pass as i32));
        }
        rows.iter().for_each(|row| push(row, 0));
        if joins && last.0 < self.pass {
            push(first, self.pass as i32);
        }
        self.tracks.push(track);
        Ok(())
    }

    pub fn check_time(&self, time: u32, previous: u32, place: &Place) -> Result<u32, Error> {
        let (unit, end) = (self.unit(), self.pass);
        if time < previous {
            Err(place.error(&format!(
                "keys must be in order of time, but {time} {unit} follows {previous} {unit}"
            )))
        } else if time > end {
            Err(place.error(&format!("{time} {unit} is after the clip's end at {end} {unit}")))
        } else {
            Ok(time)
        }
    }

    fn unit(&self) -> &'static str {
        if self.clip.rate == 1000 { "ms" } else { "ticks" }
    }

    /// When a part's sprite changes through a whole cycle. `None` is the sprite it has at rest.
    pub fn sprites(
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
                keys.push((self.cycle - keys[index].0, before));
            }
            keys.retain(|(ms, _)| *ms < self.cycle || *ms == 0);
        }
        let mut start = 0_u32;
        for (name, ms) in frames_in_turn(tracks, ping_pong) {
            keys.push((start, Some(name)));
            start = start.saturating_add(*ms);
        }
        let unit = self.unit();
        let cause = format!(
            "the frames last {start} {unit}, but the clip's cycle only {} {unit}",
            self.cycle
        );
        place.field("frames").ensure(start <= self.cycle, &cause)?;
        Ok(keys)
    }

    /// As they were added.
    pub fn into_tracks(self) -> Vec<Curve> {
        self.tracks
    }
}

pub(super) fn rows<const N: usize>(
    keys: &[Key<N>],
    rest: [f32; N],
    place: &Place,
) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    for (item, key) in keys.iter().enumerate() {
        let value = place.item(item).numbers(key.value)?;
        rows.push((key.ms, key.ease, (0..N).map(|axis| value[axis] - rest[axis]).collect()));
    }
    Ok(rows)
}

/// The first of a thing's channels, which are added to the pose when a clip first keys it.
pub(super) fn claim(first: &mut Option<usize>, count: usize, channels: &mut usize) -> usize {
    *first.get_or_insert_with(|| {
        *channels += count;
        *channels - count
    })
}

fn check_ease(ease: Ease, place: &Place) -> Result<(), Error> {
    let Ease::Bezier(x1, y1, x2, y2) = ease else { return Ok(()) };
    let [x1, _, x2, _] = place.numbers([x1, y1, x2, y2].map(f32::from))?;
    let is_in_time = (0.0..=1.0).contains(&x1) && (0.0..=1.0).contains(&x2);
    place.ensure(is_in_time, "the first and third numbers of a Bezier ease must be from 0 to 1")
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
    fn last_step<T>(keys: &[(u32, T)]) -> Option<u32> {
        keys.iter().map(|(ms, _)| *ms).max()
    }
    let mut moment = last_step(&clip.events).max(clip.value_events.iter().map(|cue| cue.ms).max());
    for (_, bone) in clip.bones.iter() {
        moment = moment.max(last(&bone.pos)).max(last(&bone.x)).max(last(&bone.y));
        moment = moment.max(last(&bone.rot)).max(last(&bone.scale)).max(last(&bone.shear));
    }
    for (_, part) in clip.parts.iter() {
        moment = moment.max(last(&part.opacity)).max(last(&part.tint));
        moment = moment.max(last_step(&part.sprite)).max(last_step(&part.z));
    }
    for (_, ik) in clip.ik.iter() {
        moment = moment.max(last(&ik.weight)).max(last_step(&ik.bend));
    }
    for (_, keys) in clip.boxes.iter().chain(clip.points.iter()) {
        moment = moment.max(last_step(keys));
    }
    for (_, keys) in clip.deform.iter() {
        moment = moment.max(keys.iter().map(|key| key.ms).max());
    }
    moment.unwrap_or(0)
}
