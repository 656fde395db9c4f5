//! How a dive ends: in a cascade, a bump or a miss.

use super::air;
use super::rules::Rules;
use crate::UNIT;
use crate::ascent::book::{Guard, Number, Trigger};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{Timer, ms, within};
use crate::ascent::state::{
    BirdState, Cascades, DIVE_SPEED, HEART_RADIUS, Herd, Pig, Player, Score, Source,
};

/// How near a dive must come to burst a pig. Only the heart can bump one.
const TALONS: i32 = 18 * UNIT;
const HIGH_DIVE: i32 = 56 * UNIT;
const HIT_STOP: u32 = ms(50);
const BOSS_HIT_STOP: u32 = ms(130);
const BOUNCE: u32 = ms(300);
const REBOUND_HEIGHT: i32 = 50 * UNIT;
const FLUTTER_HEIGHT: i32 = 20 * UNIT;
const RECOVERY: u32 = ms(500);

/// Returns the ticks of hit-stop that a landing earns.
pub fn land(
    rules: Rules,
    players: &mut [Player],
    pigs: &mut Herd,
    cascades: &mut Cascades,
    score: &mut Score,
    events: &mut Events,
) -> u32 {
    let mut hit_stop = 0;
    for player in players.iter_mut().filter(|player| player.state == BirdState::Dive) {
        // A pig that can burst wins over one that cannot.
        if let Some(cascade) = player.plunging {
            plunge(rules, player, cascade, pigs, events);
        } else if let Some(pig) =
            pigs.iter_mut().find(|pig| meets(player, pig, TALONS) && player.can_burst(pig))
        {
            let high = player.timer.elapsed as i32 * DIVE_SPEED >= HIGH_DIVE;
            let source = if high { Source::HighDive } else { Source::Dive };
            let cascade = cascades.begin(source, pig.at, rules.tick);
            pig.prime(cascade, 0);
            pig.trigger(Trigger::Bounce, Some(player.seat));
            match player.numbers.ticks(Number::Plunge) {
                ticks @ 1.. if !pig.boss => {
                    (player.timer, player.homing) = (Timer::new(ticks), 0);
                    player.plunging = Some(cascade);
                }
                _ => bounce(player, high, events),
            }
            score.chain += 1;
            score.longest_chain = score.longest_chain.max(score.chain);
            hit_stop = hit_stop.max(if pig.boss { BOSS_HIT_STOP } else { HIT_STOP });
        } else if let Some(pig) = pigs.iter_mut().find(|pig| meets(player, pig, HEART_RADIUS)) {
            pig.sparing |= player.bit();
            let bird = Some(&rules.book[player.bird].rules);
            if !pig.boss && rules.build.effects(rules.book, bird, Trigger::Bump).next().is_some() {
                pig.trigger(Trigger::Bump, Some(player.seat));
                bounce(player, false, events);
                continue;
            }
            events.emit(match pig.guard {
                Guard::Helmet | Guard::Shell => {
                    Event::Clanged { player: player.seat, pig: pig.who() }
                }
                _ => Event::Bumped { player: player.seat, pig: pig.who() },
            });
            stumble(player, REBOUND_HEIGHT, score, events);
        } else if player.timer.left() == 0 {
            events.emit(Event::Missed { player: player.seat });
            if player.spent < player.numbers.count(Number::SpareDives) {
                player.spent += 1;
                player.enter(BirdState::Bounce, BOUNCE, FLUTTER_HEIGHT);
            } else {
                stumble(player, 0, score, events);
            }
        }
    }
    for cascade in &mut cascades.list {
        cascade.held = players.iter().any(|player| player.plunging == Some(cascade.id));
    }
    hit_stop
}

/// A dive that has burst a pig goes on down, through ripe and firm alike, and then bounces.
fn plunge(rules: Rules, player: &mut Player, cascade: u32, herd: &mut Herd, events: &mut Events) {
    let mut ends = player.timer.left() == 0;
    for index in 0..herd.len() {
        let pig = &herd[index];
        if !meets(player, pig, TALONS) {
            continue;
        }
        if pig.takes_air() && pig.guard != Guard::Helmet {
            air::ripen(rules, herd, index, events);
        }
        let pig = &mut herd[index];
        if player.can_burst(pig) {
            pig.prime(cascade, 0);
            ends |= pig.boss;
        } else {
            pig.sparing |= player.bit();
            ends = true;
        }
    }
    if ends {
        bounce(player, false, events);
    }
}

fn meets(player: &Player, pig: &Pig, reach: i32) -> bool {
    pig.is_solid()
        && pig.at.y > player.at.y - DIVE_SPEED
        && within(pig.at, player.at, pig.radius() + reach)
}

fn bounce(player: &mut Player, high: bool, events: &mut Events) {
    player.enter(BirdState::Bounce, BOUNCE, player.numbers.length(Number::BounceHeight));
    player.spent = 0;
    player.safe = player.safe.max(player.numbers.ticks(Number::BounceBubble));
    events.emit(Event::Bounced { player: player.seat, high });
}

/// A failed dive costs time and a step of the multiplier, never a heart: trying should be safe.
fn stumble(player: &mut Player, lift: i32, score: &mut Score, events: &mut Events) {
    player.enter(BirdState::Recover, RECOVERY, lift);
    (score.chain, player.spent) = (0, 0);
    score.lower_multiplier(events);
}
