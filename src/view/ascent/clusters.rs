//! Ripe pigs glow, and those that would go off together are joined and counted.

use super::clock::shown;
use super::numerals;
use crate::view::brush::Brush;
use crate::view::curves::ramp;
use content::names::Sprite;
use rules::TICKS_PER_SECOND;
use rules::ascent::{self, Link, Pig, PigState, State};
use stage::{Vec2, direction};

/// How long before it recovers a pig begins to show it.
const WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
const PIPS: u32 = 10;
/// The radius of the `rim` sprite, and how far it stands out from a pig.
const RIM: (f32, f32) = (37.5, 6.5);
const LINK_WIDTH: f32 = 13.0;
/// A count stays this near to one of its pigs.
const BADGE_REACH: f32 = 34.0;

#[derive(Default)]
pub struct Clusters(ascent::Clusters);

/// For a pig that is about to recover, the share of its warning that is left.
pub fn fading(pig: &Pig) -> Option<f32> {
    let left = pig.timer.left();
    (pig.state == PigState::Ripe && !pig.kept && pig.timer.length > 0 && left < WARNING_TICKS)
        .then(|| left as f32 / WARNING_TICKS as f32)
}

impl Clusters {
    pub fn observe(&mut self, state: &State) {
        state.clusters(&mut self.0);
    }

    pub fn draw_under(&self, brush: &mut Brush, state: &State, between: f32) {
        for link in self.0.0.iter().filter(|link| link.from != link.pig) {
            if let (Some(from), Some(to)) =
                (place(state, link.from, between), place(state, link.pig, between))
            {
                brush.line(Sprite::Link, from, to, LINK_WIDTH);
            }
        }
        for pig in
            state.herd.iter().filter(|pig| matches!(pig.state, PigState::Ripe | PigState::Primed))
        {
            let at = shown(pig.previous, pig.at, between);
            let opacity = fading(pig).map_or(1.0, |left| ramp(0.8, 1.0, left))
                * ramp(-24.0, 0.0, at.y)
                * ramp(24.0, -12.0, at.y - brush.layout.size.y);
            brush.stamp(Sprite::Rim, at, 0.0, (f32::from(pig.body.ripe) + RIM.1) / RIM.0, opacity);
        }
    }

    pub fn draw_over(&self, brush: &mut Brush, state: &State, between: f32) {
        // A fading pig's rim breaks into beads, which go out one by one.
        for pig in state.herd.iter() {
            let (at, left) = (shown(pig.previous, pig.at, between), fading(pig).unwrap_or(0.0));
            for pip in 0..(left * PIPS as f32).ceil() as u32 {
                let way = direction(pip as f32 / PIPS as f32 - 0.25);
                brush.stamp(
                    Sprite::Pip,
                    at + way * (f32::from(pig.body.ripe) + 3.0),
                    0.0,
                    1.0,
                    1.0,
                );
            }
        }
        for cluster in self.0.0.chunk_by(|one, other| one.first == other.first) {
            if cluster.len() > 1 {
                draw_count(brush, cluster, state, between);
            }
        }
    }
}

/// A count that is enough to raise the multiplier is larger, and set in gold.
fn draw_count(brush: &mut Brush, cluster: &[Link], state: &State, between: f32) {
    let places = || cluster.iter().filter_map(|link| place(state, link.pig, between));
    let middle = places().sum::<Vec2>() / cluster.len() as f32;
    let Some(nearest) = places().min_by_key(|at| at.distance_squared(middle) as u32) else {
        return;
    };
    let at = nearest + (middle - nearest).clamp_length_max(BADGE_REACH);
    let count = cluster.len() as u32;
    let ready = count >= state.score.raises_at(&state.build.numbers);
    let scale = if ready { 1.25 } else { 0.9 };
    if ready {
        brush.stamp(Sprite::Sun, at, 0.0, 0.33 * scale, 1.0);
    }
    numerals::draw_badge(brush, count, at, scale, 1.0);
}

fn place(state: &State, index: usize, between: f32) -> Option<Vec2> {
    state.herd.get(index).map(|pig| shown(pig.previous, pig.at, between))
}
