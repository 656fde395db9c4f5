//! Ripeness that spreads from pig to pig, and ripeness that keeps.

use super::air;
use super::rules::Rules;
use crate::UNIT;
use crate::ascent::book::{Number, Trait};
use crate::ascent::event::Events;
use crate::ascent::measure::{length, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Herd, Pig, PigState, Player};

/// Pigs that are neighbours in a formation.
const SPREAD_REACH: i32 = 72 * UNIT;

pub fn run(rules: Rules, stage: Stage, players: &[Player], herd: &mut Herd, events: &mut Events) {
    if stage == Stage::Lesson {
        return;
    }
    let is_ripe = |pig: &Pig| pig.state == PigState::Ripe && !pig.boss;
    for pig in herd.iter_mut() {
        let keeps =
            |player: &Player| within(player.at, pig.at, player.numbers.length(Number::KeepReach));
        pig.kept = is_ripe(pig) && players.iter().any(keeps);
    }
    let (air, every) =
        (rules.numbers.count(Number::SpreadAir), rules.numbers.ticks(Number::SpreadEvery));
    for index in 0..herd.len() {
        let Pig { id, kind, at, ripe_since, .. } = herd[index];
        let (ripe, firm) = (is_ripe(&herd[index]), herd[index].state == PigState::Flying);
        for found in &rules.book[kind].traits {
            match *found {
                Trait::Keeps(reach) if ripe => {
                    for pig in herd.iter_mut().filter(|pig| pig.id != id && is_ripe(pig)) {
                        pig.kept |= within(pig.at, at, length(reach));
                    }
                }
                Trait::Catches(reach)
                    if firm
                        && herd
                            .iter()
                            .any(|pig| is_ripe(pig) && within(pig.at, at, length(reach))) =>
                {
                    air::ripen(rules, herd, index, events);
                }
                _ => {}
            }
        }
        let is_due = |since: u32| rules.tick > since && (rules.tick - since).is_multiple_of(every);
        if ripe
            && air > 0
            && ripe_since.is_some_and(is_due)
            && let Some(neighbour) = air::firm_neighbour(herd, index, SPREAD_REACH)
        {
            air::swell(rules, herd, neighbour, air, events);
        }
    }
    for player in players.iter().filter(|player| player.numbers.is_on(Number::WakeReach)) {
        air::ripen_near(rules, herd, player.at, player.numbers.length(Number::WakeReach), events);
    }
}
