//! What upgrades and birds do about the things that happened to pigs in this tick.

use super::air;
use super::rules::Rules;
use crate::ascent::book::{Effect, Number, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{Timer, length, ms};
use crate::ascent::state::{Cascades, Echo, Herd, Player, Shots};

use crate::{Point, UNIT};

/// Until the blast that left it has passed.
const SPROUTING: u32 = ms(900);

/// The depth at which formations arrive.
const SEEDBED: i32 = 150 * UNIT;

pub fn run(
    rules: Rules,
    players: &[Player],
    herd: &mut Herd,
    shots: &mut Shots,
    cascades: &mut Cascades,
    events: &mut Events,
) {
    for index in 0..herd.len() {
        if herd[index].triggers == 0 {
            continue;
        }
        let (pig, cascade) = (herd[index].who(), herd[index].cascade);
        let triggers = std::mem::take(&mut herd[index].triggers);
        let player = herd[index].touched_by.take().and_then(|seat| players.get(usize::from(seat)));
        let bird = player.map(|player| &rules.book[player.bird].rules);
        let pulled = Trigger::ALL.into_iter().filter(|trigger| triggers & trigger.bit() != 0);
        for effect in pulled.flat_map(|trigger| rules.build.effects(rules.book, bird, trigger)) {
            match effect {
                Effect::Shots { degrees, count, apart, from_bird } => {
                    let from = player.filter(|_| from_bird).map_or(pig.at, |player| player.at);
                    shots.throw(from, degrees.into(), count.into(), apart.into());
                }
                Effect::SwellNeighbour { reach, hits } => {
                    if let Some(neighbour) = air::firm_neighbour(herd, index, length(reach)) {
                        events.emit(Event::Sneezed { pig });
                        air::swell(rules, herd, neighbour, hits.into(), events);
                    }
                }
                Effect::RipenNear { reach } => {
                    air::ripen_near(rules, herd, pig.at, length(reach), events)
                }
                Effect::Leave { pig: young, every } => {
                    // The young leave none, so that it always comes to an end.
                    if pig.kind != young && pig.id.is_multiple_of(every.into()) {
                        herd.toss_ripe(
                            rules.book,
                            young,
                            [pig.at, Point::new(pig.at.x, SEEDBED)],
                            SPROUTING,
                            events,
                        );
                    }
                }
                Effect::Echo { delay, wider } => {
                    if let Some(cascade) = cascade.and_then(|id| cascades.find(id)) {
                        let reach = rules.numbers.length(Number::BlastReach) + length(wider);
                        cascade.echo =
                            Some(Echo { reach, timer: Timer::new(ms(delay.into()).max(1)) });
                    }
                }
            }
        }
    }
}
