//! The twists in which a boss can only be got at through the pigs that it brings.

use super::air;
use super::formations::{self, Placing};
use super::rules::Rules;
use crate::UNIT;
use crate::ascent::book::{BossPhase, Guard, Twist};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{length, ms, per_second, within};
use crate::ascent::state::{Boss, Cascades, Herd, Pig, PigState};

/// Hits that a ripe pig is worth when it is swallowed. A firm one takes one away.
const MOUTHFUL: u32 = 10;
/// From a boss's skin to the centres of the pigs that thaw it.
const WARMTH: i32 = 70 * UNIT;

pub fn run(
    rules: Rules,
    boss: &mut Option<Boss>,
    herd: &mut Herd,
    cascades: &Cascades,
    events: &mut Events,
) {
    let Some(boss) = boss else { return };
    let is_firm = |&index: &usize| herd[index].state == PigState::Flying;
    let Some(index) = herd.index_of(boss.id).filter(is_firm) else { return };
    let plan = boss.rules(rules.book);
    herd[index].guard = plan.guard;
    for twist in &plan.twists {
        match *twist {
            Twist::Gulps(speed) => gulp(rules, herd, index, per_second(speed.into()), events),
            Twist::Thaws(every) if boss.timer.elapsed.is_multiple_of(ms(every.into())) => {
                let Pig { at, body, .. } = herd[index];
                let warms = |pig: &&Pig| {
                    pig.state == PigState::Ripe && within(pig.at, at, length(body.firm) + WARMTH)
                };
                let hits = herd.iter().filter(warms).count() as u32;
                if hits > 0 {
                    air::swell(rules, herd, index, hits, events);
                }
            }
            Twist::Counts(size) => {
                if let Some(cascade) =
                    cascades.list.iter().find(|cascade| cascade.size >= size.into())
                {
                    herd[index].prime(cascade.id, 0);
                }
            }
            Twist::Propped(_) if boss.crowd_came.is_some() && crowd_left(herd) == 0 => {
                (boss.crowd_came, herd[index].guard) = (None, Guard::Bare);
                air::ripen(rules, herd, index, events);
            }
            _ => {}
        }
    }
    if herd[index].state == PigState::Flying && cascades.list.is_empty() {
        renew_crowd(rules, boss, plan, herd, index, events);
    }
}

fn crowd_left(pigs: &[Pig]) -> usize {
    pigs.iter().filter(|pig| !pig.boss && !pig.gone && pig.state != PigState::Leaving).count()
}

fn renew_crowd(
    rules: Rules,
    boss: &mut Boss,
    plan: &BossPhase,
    herd: &mut Herd,
    index: usize,
    events: &mut Events,
) {
    let Some(crowd) = &plan.crowd else {
        // The last of a ring would be too few to matter, and hard to get under.
        let ring = rules.book[boss.kind].escort.filter(|_| plan.guard == Guard::Veil);
        if ring.is_some_and(|ring| 2 * crowd_left(herd) <= ring.count.into()) {
            herd.dismiss(|pig| pig.state != PigState::Ripe);
        }
        return;
    };
    let led = plan.twist(|twist| if let Twist::Leads(kind) = twist { Some(kind) } else { None });
    let period =
        plan.twist(
            |twist| if let Twist::Propped(every) = twist { Some(ms(every.into())) } else { None },
        );
    let is_spent = |came: u32| match period {
        Some(period) => boss.timer.elapsed - came >= period,
        None => {
            2 * crowd_left(herd) < crowd.letters().count()
                || led.is_some() && herd[index].rope.is_none()
        }
    };
    if !boss.crowd_came.is_none_or(is_spent) {
        return;
    }
    boss.crowd_came = Some(boss.timer.elapsed);
    herd.dismiss(|_| true);
    let placing = Placing { mirrored: herd.dice.below(2) == 1, shift: 0 };
    formations::drop(rules.book, crowd, placing, || false, herd, events);
    herd.iter_mut().filter(|pig| pig.rope == Some(boss.id)).for_each(|pig| pig.rope = None);
    let mate = herd.iter_mut().find(|pig| Some(pig.kind) == led && pig.state == PigState::Arriving);
    herd[index].rope = mate.map(|pig| {
        pig.rope = Some(boss.id);
        pig.id
    });
}

fn gulp(rules: Rules, herd: &mut Herd, boss: usize, speed: i32, events: &mut Events) {
    let Pig { at: mouth, body, .. } = herd[boss];
    for index in 0..herd.len() {
        let pig = &mut herd[index];
        if !pig.is_loose() {
            continue;
        }
        pig.at += (mouth - pig.at).limited(speed);
        if within(pig.at, mouth, length(body.firm)) {
            pig.gone = true;
            events.emit(Event::Gulped { pig: pig.who() });
            if pig.state == PigState::Ripe {
                air::swell(rules, herd, boss, MOUTHFUL, events);
            } else if herd[boss].state == PigState::Flying {
                herd[boss].hits = herd[boss].hits.saturating_sub(1);
            }
        }
    }
}
