//! Brings two clips to one rate, so that one's keys can join the other's.

use super::clip::{Clip, Key};
use crate::limits;

/// The least rate in which both clips' times are whole, or else the highest allowed. Rates that the
/// compiler refuses are left for it.
pub(super) fn share_rate(one: &mut Clip, other: &mut Clip) {
    let allowed = 1..=limits::RATE;
    if one.rate == other.rate || !allowed.contains(&one.rate) || !allowed.contains(&other.rate) {
        return;
    }
    let (mut divisor, mut rest) = (one.rate, other.rate);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    let rate = (one.rate / divisor).saturating_mul(other.rate).min(limits::RATE);
    retime(one, rate);
    retime(other, rate);
}

fn retime(clip: &mut Clip, rate: u32) {
    let factor = f64::from(rate) / f64::from(std::mem::replace(&mut clip.rate, rate));
    each_time(clip, &mut |time| *time = (f64::from(*time) * factor + 0.5) as u32);
}

fn each_time(clip: &mut Clip, visit: &mut dyn FnMut(&mut u32)) {
    fn keys<const N: usize>(keys: &mut [Key<N>], visit: &mut dyn FnMut(&mut u32)) {
        keys.iter_mut().for_each(|key| visit(&mut key.ms));
    }
    fn steps<T>(keys: &mut [(u32, T)], visit: &mut dyn FnMut(&mut u32)) {
        keys.iter_mut().for_each(|(time, _)| visit(time));
    }
    clip.length.iter_mut().for_each(&mut *visit);
    steps(&mut clip.events, visit);
    clip.value_events.iter_mut().for_each(|event| visit(&mut event.ms));
    for (_, bone) in clip.bones.iter_mut() {
        keys(&mut bone.pos, visit);
        keys(&mut bone.scale, visit);
        for track in [&mut bone.x, &mut bone.y, &mut bone.rot, &mut bone.shear] {
            keys(track, visit);
        }
    }
    for (_, part) in clip.parts.iter_mut() {
        steps(&mut part.sprite, visit);
        part.frames.iter_mut().for_each(|(_, duration)| visit(duration));
        keys(&mut part.opacity, visit);
        keys(&mut part.tint, visit);
        steps(&mut part.z, visit);
    }
    for (_, ik) in clip.ik.iter_mut() {
        keys(&mut ik.weight, visit);
        steps(&mut ik.bend, visit);
    }
    for (_, track) in clip.boxes.iter_mut().chain(clip.points.iter_mut()) {
        steps(track, visit);
    }
    for (_, track) in clip.deform.iter_mut() {
        track.iter_mut().for_each(|key| visit(&mut key.ms));
    }
}
