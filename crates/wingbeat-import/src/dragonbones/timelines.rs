//! What each kind of key holds, as a line over one pass.

use super::json::{Color, Frame, Timeline, Value};
use super::line::{Budget, Line};
use super::pass::Pass;
use super::placement::{Placement, multipliers, shortest};
use crate::json::{NO, Number, Or};
use std::f64::consts::TAU;

pub type Found = Result<Option<Line>, String>;

/// The keys of 5.5, or else the one list of 5.0.
pub fn either<'a>(keys: &'a [Frame], timeline: &'a Timeline) -> &'a [Frame] {
    if keys.is_empty() { &timeline.frame } else { keys }
}

fn values(keys: &[Frame], value: impl Fn(&Frame) -> Vec<f64>) -> Vec<Vec<f64>> {
    keys.iter().map(value).collect()
}

fn whole(key: &Frame) -> Placement {
    Placement::of(key.transform.as_deref())
}

pub fn position(pass: &Pass, timeline: &Timeline, budget: &Budget) -> Found {
    let keys = either(&timeline.translate_frame, timeline);
    let value = |key: &Frame| match timeline.translate_frame.is_empty() {
        true => whole(key).pos.into(),
        false => vec![key.x.or_else_is(0.0), key.y.or_else_is(0.0)],
    };
    pass.eased(keys, &values(keys, value), budget)
}

pub fn scale(pass: &Pass, timeline: &Timeline, budget: &Budget) -> Found {
    let keys = either(&timeline.scale_frame, timeline);
    let value = |key: &Frame| match timeline.scale_frame.is_empty() {
        true => whole(key).scale.into(),
        false => vec![key.x.or_else_is(1.0), key.y.or_else_is(1.0)],
    };
    pass.eased(keys, &values(keys, value), budget)
}

/// The angle and the shear, in radians. A bone turns the short way unless a key counts its turns.
pub fn angles(pass: &Pass, timeline: &Timeline, budget: &Budget) -> Found {
    let (keys, is_whole) =
        (either(&timeline.rotate_frame, timeline), timeline.rotate_frame.is_empty());
    let (mut values, mut turns) = (Vec::<Vec<f64>>::new(), 0.0_f64);
    for key in keys {
        let [written, shear] = match is_whole {
            true => [whole(key).rot, whole(key).shear],
            false => [key.rotate, key.skew].map(|degrees| degrees.or_else_is(0.0).to_radians()),
        };
        let angle = match values.last().map(|last| last[0]) {
            None => written,
            Some(last) if turns == 0.0 => last + shortest(written - last),
            // Going that way already counts as the first turn.
            Some(last) if (written - last) * turns >= 0.0 => {
                written + TAU * (turns - turns.signum())
            }
            Some(_) => written + TAU * turns,
        };
        turns = key.clockwise.or_else_is(0.0);
        values.push(vec![angle, shear]);
    }
    if let [first, .., last] = &values[..]
        && !is_whole
    {
        values.push(vec![last[0] + shortest(first[0] - last[0]), first[1]]);
    }
    pass.eased(keys, &values, budget)
}

/// The number of the display that a key shows. Below 0 it shows none.
pub fn display_of(key: &Frame) -> f64 {
    match key.value.as_deref() {
        Some(Value::Index(index)) => index.0,
        _ => key.display_index.or_else_is(0.0),
    }
}

pub fn display(pass: &Pass, timeline: &Timeline) -> Option<Line> {
    pass.stepped(either(&timeline.display_frame, timeline), |key| vec![display_of(key)])
}

pub fn colour_of(key: &Frame) -> Option<&Color> {
    match key.value.as_deref() {
        Some(Value::Color(colour)) => Some(colour),
        _ => key.color.as_deref(),
    }
}

pub fn colour(pass: &Pass, timeline: &Timeline, budget: &Budget) -> Found {
    let keys = either(&timeline.color_frame, timeline);
    pass.eased(keys, &values(keys, |key| multipliers(colour_of(key)).into()), budget)
}

/// An x and a y for each vertex. A key lists a run of them, from its `offset`.
pub fn deformation(pass: &Pass, timeline: &Timeline, vertices: usize, budget: &Budget) -> Found {
    budget.spend(timeline.frame.len().saturating_mul(2 * vertices))?;
    let value = |key: &Frame| {
        let mut offsets = vec![0.0; 2 * vertices];
        let run = offsets.iter_mut().skip(key.offset.or_else_is(0.0) as usize);
        run.zip(key.vertices.iter()).for_each(|(offset, written)| *offset = written.0);
        offsets
    };
    pass.eased(&timeline.frame, &values(&timeline.frame, value), budget)
}

pub fn ik_weight(pass: &Pass, timeline: &Timeline, budget: &Budget) -> Found {
    let value = |key: &Frame| vec![key.weight.or_else_is(1.0).clamp(0.0, 1.0)];
    pass.eased(&timeline.frame, &values(&timeline.frame, value), budget)
}

/// 1 for clockwise, 0 for the other way.
pub fn ik_bend(pass: &Pass, timeline: &Timeline) -> Option<Line> {
    pass.stepped(&timeline.frame, |key| vec![f64::from(key.bend_positive != NO)])
}

/// The slots' numbers, from back to front.
pub fn draw_order(pass: &Pass, slots: usize, budget: &Budget) -> Found {
    let Some(timeline) = &pass.animation.z_order else { return Ok(None) };
    budget.spend(timeline.frame.len().saturating_mul(slots))?;
    if timeline.frame.iter().any(|key| reordered(&key.z_order, slots).is_none()) {
        return Err("a draw order key moves a slot out of the list, or two to one place".into());
    }
    Ok(pass.stepped(&timeline.frame, |key| reordered(&key.z_order, slots).unwrap_or_default()))
}

/// `moves` are pairs of a slot and how far it goes. The others fill the gaps in their own order.
fn reordered(moves: &[Number], slots: usize) -> Option<Vec<f64>> {
    let (mut order, mut is_moved) = (vec![None; slots], vec![false; slots]);
    for [slot, by] in moves.as_chunks().0 {
        let place = |number: f64| usize::try_from(number as i64).ok().filter(|&at| at < slots);
        let (from, to) = (place(slot.0)?, place(slot.0 + by.0)?);
        if std::mem::replace(&mut is_moved[from], true) || order[to].replace(from).is_some() {
            return None;
        }
    }
    let mut others = (0..slots).filter(|&slot| !is_moved[slot]);
    order.into_iter().map(|slot| Some(slot.or_else(|| others.next())? as f64)).collect()
}
