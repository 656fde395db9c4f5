//! Gathers a clip's tracks into few curves, so that one search for a key serves many channels.

use super::order::sort;
use crate::lanes::towards;
use crate::rig::curve::{Curve, MERGED_WIDTH};
use crate::source::Ease;

/// A wider track is a mesh's, and is worth a search of its own.
const WIDEST_TRACK: usize = 4;
/// Up to this many searches are cheaper than the keys that merging would add.
const FEW_TIMINGS: usize = 4;

pub(super) fn gather(tracks: Vec<Curve>) -> Vec<Curve> {
    let (mut lines, mut others) = (Vec::new(), Vec::new());
    for track in tracks {
        if track.channels.len() > WIDEST_TRACK {
            others.push(track);
        } else {
            let kind = if track.is_straight() { &mut lines } else { &mut others };
            (0..track.channels.len()).for_each(|lane| kind.push(one_channel(&track, lane)));
        }
    }
    let mut curves = Vec::new();
    if has_many_timings(&lines) {
        sort(&mut lines, by_channel);
        lines.chunks(MERGED_WIDTH).for_each(|lines| curves.push(merged(lines)));
    } else {
        others.append(&mut lines);
    }
    sort(&mut others, by_channel);
    sort(&mut others, by_keys);
    others.chunk_by(|a, b| a.keys == b.keys).for_each(|alike| curves.push(side_by_side(alike)));
    curves
}

fn by_channel(a: &Curve, b: &Curve) -> bool {
    a.channels.first() < b.channels.first()
}

fn by_keys(a: &Curve, b: &Curve) -> bool {
    a.keys < b.keys
}

fn has_many_timings(tracks: &[Curve]) -> bool {
    let mut timings = Vec::new();
    tracks.iter().any(|track| {
        if !timings.contains(&&track.keys) {
            timings.push(&track.keys);
        }
        timings.len() > FEW_TIMINGS
    })
}

fn one_channel(track: &Curve, lane: usize) -> Curve {
    let mut values = Vec::new();
    track.values.chunks(track.channels.len()).for_each(|row| values.push(row[lane]));
    Curve {
        keys: track.keys.clone(),
        channels: vec![track.channels[lane]],
        values,
        ..Curve::default()
    }
}

/// One curve from straight tracks of one channel each, with a key wherever any of them has one.
fn merged(tracks: &[Curve]) -> Curve {
    let (mut curve, mut times) = (Curve::default(), Vec::new());
    for track in tracks {
        curve.channels.extend(&track.channels);
        track.keys.iter().for_each(|key| times.push(key.0));
    }
    sort(&mut times, |a, b| a < b);
    for ms in times {
        if curve.keys.last().is_none_or(|last| last.0 < ms) {
            curve.keys.push((ms, Ease::Linear));
            tracks.iter().for_each(|track| curve.values.push(value_at(track, ms)));
        }
    }
    curve
}

/// In whole ticks, which a float would round in a long clip.
fn value_at(track: &Curve, ms: i32) -> f32 {
    let key = track.keys.partition_point(|key| key.0 <= ms).saturating_sub(1);
    match track.keys[key..] {
        [(start, _), (end, _), ..] if start < ms => {
            let t = (ms - start) as f32 / (end - start) as f32;
            towards(track.values[key], track.values[key + 1], t)
        }
        _ => track.values[key],
    }
}

/// One curve from tracks that have the same keys.
fn side_by_side(tracks: &[Curve]) -> Curve {
    let mut curve = Curve { keys: tracks[0].keys.clone(), ..Curve::default() };
    tracks.iter().for_each(|track| curve.channels.extend(&track.channels));
    for key in 0..curve.keys.len() {
        for Curve { channels, values, .. } in tracks {
            curve.values.extend(&values[key * channels.len()..][..channels.len()]);
        }
    }
    curve
}
