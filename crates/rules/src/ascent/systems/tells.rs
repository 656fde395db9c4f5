//! How an attack begins.

use super::rules::Rules;
use crate::Point;
use crate::ascent::book::{Aim, AttackId, Number, Pattern};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, Timer, length, ms};
use crate::ascent::state::{Attack, Herd, Phase};

/// No tell is quicker than this, so that it can always be answered.
const SHORTEST: u32 = ms(400);

/// `target` is the place to aim at, for an attack that aims.
pub fn begin(
    rules: Rules,
    herd: &mut Herd,
    index: usize,
    kind: AttackId,
    target: Point,
    events: &mut Events,
) {
    let (pig, attack) = (herd[index].who(), &rules.book[kind]);
    let aim = match attack.pattern {
        Pattern::Jet { .. } => Point::new(if pig.at.x < SIZE.x / 2 { SIZE.x } else { 0 }, pig.at.y),
        Pattern::Curtain { gap, .. } => {
            Point::new(herd.dice.between(length(gap), SIZE.x - length(gap)), SIZE.y)
        }
        _ if attack.aim == Aim::Down => Point::new(pig.at.x, SIZE.y),
        _ => target,
    };
    let ticks = rules.numbers.share(Number::TellPercent, ms(attack.tell.into()));
    let timer = Timer::new(herd[index].hastened(ticks).max(SHORTEST));
    herd[index].attack = Some(Attack { kind, phase: Phase::Tell, timer, aim });
    events.emit(Event::Tell { pig, attack: kind });
}
