//! Ascent's one-thumb option. It only presses the button: the rules do not know of it.

use crate::ascent::{BirdState, HEART_RADIUS, Number, Pig, State};

/// Only when it is sure: well lined up, clear of the pig's top, with nothing in the way.
pub fn wants_dive(state: &State, seat: usize) -> bool {
    let player = &state.players[seat];
    if !player.can_dive() || player.state == BirdState::Bounce || state.hit_stop > 0 {
        return false;
    }
    let Some(prey) = player.prey(&state.herd) else { return false };
    let gap = prey.at - player.at;
    let in_the_way = |pig: &Pig| {
        let offset = pig.at - player.at;
        (0..gap.y + pig.radius()).contains(&offset.y)
            && offset.x.abs().min((offset.x - gap.x).abs()) < pig.radius() + HEART_RADIUS
            && pig.is_solid()
            && !player.can_burst(pig)
    };
    let lasts = prey.attack.map_or(prey.timer, |attack| attack.timer);
    (lasts.length == 0 || lasts.left() > player.numbers.ticks(Number::DiveTime))
        && gap.y > prey.radius()
        && gap.x.abs() < prey.radius()
        && !state.herd.iter().any(in_the_way)
}
