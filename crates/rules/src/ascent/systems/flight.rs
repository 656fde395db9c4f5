//! How the birds move: flight, the dive, the bounce and the updraft.

use super::rules::Rules;
use crate::ascent::book::{Number, Rulebook, Twist};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::{SIZE, ms, per_second};
use crate::ascent::setup::Command;
use crate::ascent::state::{BirdState, Boss, DIVE_SPEED, Herd, MARGIN, Pig, PigState, Player};
use crate::{Point, Steer, UNIT};

const BUFFER: u32 = ms(100);
/// An updraft flings a bird up the screen, and then the view catches up, which leaves it under
/// the next formation.
const KICK: u32 = ms(250);
const KICK_SPEED: i32 = per_second(600);
const SOAR_DEPTH: i32 = 460 * UNIT;
const SOAR_EASING: i32 = 24;

pub fn remember_presses(commands: &[Command], players: &mut [Player]) {
    for (_, player) in commands.iter().zip(players).filter(|(command, _)| command.dive) {
        player.buffered = BUFFER + 1;
    }
}

pub fn fly(
    rules: Rules,
    commands: &[Command],
    boss: Option<Boss>,
    herd: &Herd,
    players: &mut [Player],
    events: &mut Events,
) {
    let tide = boss.and_then(|boss| tide(rules.book, boss, herd));
    for (seat, player) in players.iter_mut().enumerate() {
        if player.can_dive() && player.buffered > 0 {
            player.enter(BirdState::Dive, player.numbers.ticks(Number::DiveTime).max(1), 0);
            (player.homing, player.buffered) = (player.numbers.length(Number::Homing), 0);
            events.emit(Event::Dived { player: player.seat });
        }
        let push = if player.state == BirdState::Dive {
            dive_step(player, herd)
        } else {
            steer(player, commands.get(seat).map_or(Steer::Still, |command| command.steer));
            lift(player) + tide.map_or(Point::ZERO, |(to, speed)| (to - player.at).limited(speed))
        };
        player.carried = (player.at + push).clamped(MARGIN, SIZE - MARGIN) - player.at;
        player.at += player.carried;
        for count in [&mut player.buffered, &mut player.safe, &mut player.steady] {
            *count = count.saturating_sub(1);
        }
        if player.timer.advance() && player.state != BirdState::Dive {
            player.enter(BirdState::Flight, 0, 0);
        }
    }
}

fn steer(player: &mut Player, steer: Steer) {
    let to = steer.apply(player.at, player.numbers.speed(Number::BirdSpeed), MARGIN, SIZE - MARGIN);
    player.at = if player.state == BirdState::Soar { Point::new(to.x, player.at.y) } else { to };
}

fn lift(player: &Player) -> Point {
    let (left, all) = (player.timer.left() as i32, player.timer.length as i32);
    match player.state {
        BirdState::Soar if player.timer.elapsed < KICK => Point::new(0, -KICK_SPEED),
        BirdState::Soar => Point::new(0, (SOAR_DEPTH - player.at.y) / SOAR_EASING),
        // Slows steadily to nothing, like a throw.
        _ => Point::new(0, -player.lift).scaled(2 * left - 1, (all * all).max(1)),
    }
}

fn dive_step(player: &mut Player, pigs: &[Pig]) -> Point {
    let limit = player.homing.min(player.numbers.length(Number::Homing) / 4);
    let swerve = player.prey(pigs).map_or(0, |pig| (pig.at.x - player.at.x).clamp(-limit, limit));
    player.homing -= swerve.abs();
    Point::new(swerve, DIVE_SPEED)
}

/// Where a firm boss drags the birds, and how fast.
fn tide(book: &Rulebook, boss: Boss, herd: &Herd) -> Option<(Point, i32)> {
    let pig = herd.find(boss.id).filter(|pig| pig.state == PigState::Flying)?;
    boss.rules(book).twist(|twist| match twist {
        Twist::Tide(speed) => Some((pig.at, per_second(speed.into()))),
        _ => None,
    })
}
