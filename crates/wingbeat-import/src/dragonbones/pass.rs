//! One pass of an animation: when its keys fall, and how they are eased.

use super::json::{Animation, Frame};
use super::line::{Budget, Line, between};
use crate::json::{Number, Or};
use std::f64::consts::PI;

/// Pieces for an ease that is a formula. They stay within a 3,000th of it.
const EASE_PIECES: usize = 48;
/// The `tweenEasing` that means none.
const NO_TWEEN: f64 = -2.0;

#[derive(Clone, Copy)]
pub struct Pass<'a> {
    pub animation: &'a Animation,
    /// Its length in frames.
    frames: f64,
    seconds_a_frame: f64,
    /// Whether another follows, so that a last key may move on to the first.
    pub comes_round: bool,
}

impl<'a> Pass<'a> {
    pub fn new(animation: &'a Animation, frame_rate: f64) -> Self {
        let stretch = Some(animation.scale.or_else_is(1.0)).filter(|scale| *scale > 0.0);
        Self {
            animation,
            frames: animation.duration.or_else_is(1.0).max(1.0),
            seconds_a_frame: stretch.unwrap_or(1.0) / frame_rate,
            comes_round: false,
        }
    }

    pub fn coming_round(self, comes_round: bool) -> Self {
        Self { comes_round, ..self }
    }

    pub fn seconds(&self) -> f64 {
        self.frames * self.seconds_a_frame
    }

    /// How often it plays, or `None` for ever. A single frame plays once.
    pub fn count(&self) -> Option<u32> {
        let count = if self.frames > 1.0 { self.animation.play_times.or_else_is(1.0) } else { 1.0 };
        Some(count as u32).filter(|&count| count > 0)
    }

    /// The frame on which each key starts. One with no duration still takes a frame.
    fn starts(&self, keys: &[Frame]) -> Vec<f64> {
        let next = |start: &mut f64, key: &Frame| {
            let after = *start + key.duration.or_else_is(1.0).ceil().max(1.0);
            Some(std::mem::replace(start, after))
        };
        keys.iter().scan(0.0, next).collect()
    }

    /// The keys that it reaches, each with its time.
    pub fn timed<'k>(&self, keys: &'k [Frame]) -> Vec<(f64, &'k Frame)> {
        let reached = self.starts(keys).into_iter().zip(keys).filter(|it| it.0 <= self.frames);
        reached.map(|(start, key)| (start * self.seconds_a_frame, key)).collect()
    }

    /// The animation's own keys, several of which may share a frame.
    pub fn own_keys(&self) -> Vec<(f64, &'a Frame)> {
        let next = |start: &mut f64, key: &'a Frame| {
            let after = *start + key.duration.or_else_is(1.0).max(0.0);
            Some((std::mem::replace(start, after), key))
        };
        let reached = self.animation.frame.iter().scan(0.0, next).filter(|it| it.0 <= self.frames);
        reached.map(|(start, key)| (start * self.seconds_a_frame, key)).collect()
    }

    pub fn stepped(&self, keys: &[Frame], value: impl Fn(&Frame) -> Vec<f64>) -> Option<Line> {
        let mut line = Line::default();
        self.timed(keys)
            .into_iter()
            .for_each(|(seconds, key)| line.push(seconds, value(key), true));
        (!keys.is_empty()).then_some(line)
    }

    /// `values` has one for each key, and may have another for the way round to the first.
    pub fn eased(
        &self,
        keys: &[Frame],
        values: &[Vec<f64>],
        budget: &Budget,
    ) -> Result<Option<Line>, String> {
        let (starts, mut line) = (self.starts(keys), Line::default());
        for (index, key) in keys.iter().enumerate().filter(|it| starts[it.0] <= self.frames) {
            let (start, from) = (starts[index], &values[index]);
            let (to, is_last) =
                (values.get(index + 1).unwrap_or(&values[0]), index + 1 == keys.len());
            let span = starts.get(index + 1).unwrap_or(&self.frames) - start;
            let moves = match is_last {
                true => self.comes_round && span > 0.0,
                false => key.duration.or_else_is(1.0) > 0.0,
            };
            let afford = |more: usize| {
                budget.afford(more.saturating_add(line.0.len()).saturating_mul(from.len() + 1))
            };
            let shares = match moves && from != to {
                true => shares(key, span, afford)?,
                false => None,
            };
            line.push(start * self.seconds_a_frame, from.clone(), shares.is_none());
            let Some(shares) = shares else { continue };
            let pieces = shares.len() as f64 + 1.0;
            for (piece, share) in (1..).zip(shares) {
                let frame = start + span * f64::from(piece) / pieces;
                line.push(frame * self.seconds_a_frame, between(from, to, share), false);
            }
            line.push((start + span) * self.seconds_a_frame, to.clone(), true);
        }
        Ok((!keys.is_empty()).then_some(line))
    }
}

/// How far the way to the next key has gone at evenly spaced moments between the two, or `None` if
/// it holds. DragonBones plays a curve as straight pieces, two more than it has frames.
fn shares(
    key: &Frame,
    span: f64,
    afford: impl Fn(usize) -> Result<(), String>,
) -> Result<Option<Vec<f64>>, String> {
    let strength = key.tween_easing.or_else_is(NO_TWEEN);
    let pieces = match &key.curve {
        Some(_) => (span as usize).saturating_add(2),
        None if strength == NO_TWEEN => return Ok(None),
        None if strength == 0.0 => 1,
        None => EASE_PIECES,
    };
    afford(pieces)?;
    let curve = key.curve.as_deref().map(segments).transpose()?;
    let share = |piece: usize| {
        let time = piece as f64 / pieces as f64;
        if let Some(curve) = &curve {
            return on_curve(curve, time);
        }
        let (eased, strength) = match strength {
            ..0.0 => (time * time, -strength),
            ..=1.0 => (time * (2.0 - time), strength),
            _ => ((1.0 - (time * PI).cos()) / 2.0, strength - 1.0),
        };
        time + (eased - time) * strength
    };
    Ok(Some((1..pieces).map(share).collect()))
}

/// A curve is Bézier segments, end to end. Its two ends are usually not written.
fn segments(curve: &[Number]) -> Result<Vec<Segment>, String> {
    let written = curve.as_chunks().0.iter().map(|[x, y]| [x.0, y.0]);
    let (points, has_ends): (Vec<_>, _) = match curve.len() {
        count if count % 6 == 4 => {
            ([[0.0; 2]].into_iter().chain(written).chain([[1.0; 2]]).collect(), false)
        }
        count if count % 6 == 2 && count > 2 => (written.collect(), true),
        count => return Err(format!("a curve has {count} numbers, and not 4, 10, 16 or so on")),
    };
    let last = points.len() / 3 - 1;
    let segment = |(index, points): (usize, &[[f64; 2]])| {
        // The runtime stretches the first and the last segment over the whole curve.
        let is_stretched = !has_ends && (index == 0 || index == last);
        let [from, to] = if is_stretched { [[0.0; 2], [1.0; 2]] } else { [points[0], points[3]] };
        Segment { until: points[3][0], points: [from, points[1], points[2], to] }
    };
    Ok(points.windows(4).step_by(3).enumerate().map(segment).collect())
}

struct Segment {
    until: f64,
    points: [[f64; 2]; 4],
}

fn on_curve(segments: &[Segment], time: f64) -> f64 {
    let passed = segments.partition_point(|segment| segment.until < time);
    let points = segments[passed.min(segments.len() - 1)].points;
    let along = |axis: usize, t: f64| {
        let rest = 1.0 - t;
        let weights = [rest.powi(3), 3.0 * t * rest * rest, 3.0 * t * t * rest, t.powi(3)];
        weights.iter().zip(points).map(|(weight, point)| weight * point[axis]).sum::<f64>()
    };
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..20 {
        let middle = (low + high) / 2.0;
        if along(0, middle) < time { low = middle } else { high = middle }
    }
    along(1, (low + high) / 2.0)
}
