//! The birds: flight, the dive and the bounce.

use super::borrows::{Arena, Rules};
use super::bursts;
use crate::ascent::book::{Guard, Number, Trigger};
use crate::ascent::event::Event;
use crate::ascent::measure::{SIZE, ms, within};
use crate::ascent::setup::Command;
use crate::ascent::stage::Stage;
use crate::ascent::state::{
    BirdState, Bullets, DIVE_SPEED, HEART_RADIUS, MARGIN, Pig, Player, Shots,
};
use crate::{Point, UNIT};

/// How near a dive must come to burst a pig. Only the heart can bump one.
const TALONS: i32 = 18 * UNIT;
const BUFFER: u32 = ms(100);
const HIGH_DIVE: i32 = 56 * UNIT;
const HIT_STOP: u32 = ms(50);
const BOSS_HIT_STOP: u32 = ms(130);
const BOUNCE: u32 = ms(300);
const PECK_HEIGHT: i32 = 80 * UNIT;
const REBOUND_HEIGHT: i32 = 50 * UNIT;
const RECOVERY: u32 = ms(500);

/// For drawing between two ticks.
pub fn remember_places(
    players: &mut [Player],
    pigs: &mut [Pig],
    shots: &mut Shots,
    bullets: &mut Bullets,
) {
    for player in players {
        (player.previous, player.carried) = (player.at, Point::ZERO);
    }
    pigs.iter_mut().for_each(|pig| pig.previous = pig.at);
    shots.list.iter_mut().for_each(|shot| shot.previous = shot.at);
    bullets.list.iter_mut().for_each(|bullet| bullet.previous = bullet.at);
}

pub fn remember_presses(commands: &[Command], players: &mut [Player]) {
    for (_, player) in commands.iter().zip(players).filter(|(command, _)| command.dive) {
        player.buffered = BUFFER + 1;
    }
}

pub fn fly(
    rules: Rules,
    stage: Stage,
    commands: &[Command],
    players: &mut [Player],
    hit_stop: &mut u32,
    arena: &mut Arena,
) {
    for (player, command) in players.iter_mut().zip(commands) {
        if player.can_dive() && player.buffered > 0 {
            player.enter(BirdState::Dive, player.numbers.ticks(Number::DiveTime).max(1), 0);
            (player.homing, player.buffered) = (player.numbers.length(Number::Homing), 0);
            arena.events.emit(Event::Dived { player: player.seat });
        }
        let diving = player.state == BirdState::Dive;
        let push = if diving {
            dive_step(player, arena.herd)
        } else {
            player.at = command.steer.apply(
                player.at,
                player.numbers.speed(Number::BirdSpeed),
                MARGIN,
                SIZE - MARGIN,
            );
            // Slows steadily to nothing, like a throw.
            let (left, all) = (player.timer.left() as i32, player.timer.length as i32);
            Point::new(0, -player.lift).scaled(2 * left - 1, (all * all).max(1))
        };
        player.carried = (player.at + push).clamped(MARGIN, SIZE - MARGIN) - player.at;
        player.at += player.carried;
        player.buffered = player.buffered.saturating_sub(1);
        player.safe = player.safe.saturating_sub(1);
        let ended = player.timer.advance();
        if diving && land(rules, stage, player, hit_stop, arena) || !ended {
            continue;
        }
        if diving {
            stumble(Event::Missed { player: player.seat }, 0, player, arena);
        } else {
            player.enter(BirdState::Flight, 0, 0);
        }
    }
}

fn dive_step(player: &mut Player, pigs: &[Pig]) -> Point {
    let limit = player.homing.min(player.numbers.length(Number::Homing) / 4);
    let swerve = player.prey(pigs).map_or(0, |pig| (pig.at.x - player.at.x).clamp(-limit, limit));
    player.homing -= swerve.abs();
    Point::new(swerve, DIVE_SPEED)
}

/// Ends a dive that has met a pig from above. One that can burst wins over one that cannot.
fn land(
    rules: Rules,
    stage: Stage,
    player: &mut Player,
    hit_stop: &mut u32,
    arena: &mut Arena,
) -> bool {
    let (at, seat) = (player.at, player.seat);
    let meets = |pig: &Pig, reach: i32| {
        pig.is_solid() && pig.at.y > at.y - DIVE_SPEED && within(pig.at, at, pig.radius() + reach)
    };
    if let Some(index) =
        arena.herd.iter().position(|pig| meets(pig, TALONS) && player.can_burst(pig))
    {
        let high = player.timer.elapsed as i32 * DIVE_SPEED >= HIGH_DIVE;
        player.enter(BirdState::Bounce, BOUNCE, player.numbers.length(Number::BounceHeight));
        player.safe = player.safe.max(player.numbers.ticks(Number::BounceBubble));
        *hit_stop = if arena.herd[index].boss { BOSS_HIT_STOP } else { HIT_STOP };
        arena.events.emit(Event::Bounced { player: seat, high });
        bursts::burst(rules, stage, index, high, arena);
        bursts::react(rules, Trigger::Bounce, index, Some(player), arena);
        return true;
    }
    let Some(index) = arena.herd.iter().position(|pig| meets(pig, HEART_RADIUS)) else {
        return false;
    };
    if rules
        .build
        .effects(rules.book, Some(&rules.book[player.bird]), Trigger::Bump)
        .next()
        .is_some()
    {
        player.enter(BirdState::Bounce, BOUNCE, PECK_HEIGHT);
        arena.events.emit(Event::Bounced { player: seat, high: false });
        bursts::react(rules, Trigger::Bump, index, Some(player), arena);
        return true;
    }
    let pig = &mut arena.herd[index];
    pig.sparing |= player.bit();
    let event = match pig.guard {
        Guard::Helmet => Event::Clanged { player: seat, pig: pig.who() },
        _ => Event::Bumped { player: seat, pig: pig.who() },
    };
    stumble(event, REBOUND_HEIGHT, player, arena);
    true
}

fn stumble(event: Event, lift: i32, player: &mut Player, arena: &mut Arena) {
    player.enter(BirdState::Recover, RECOVERY, lift);
    arena.events.emit(event);
    arena.score.chain.end();
}
