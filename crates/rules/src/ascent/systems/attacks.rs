//! Attacks: a tell, then a strike, and the bullets that it throws.

use super::borrows::{Arena, Rules};
use super::{air, boss, tells};
use crate::ascent::book::{Aim, AttackId, Number, Pattern};
use crate::ascent::event::Event;
use crate::ascent::measure::{
    SIZE, Timer, is_near_field, length, ms, per_second, stretched, turned, within,
};
use crate::ascent::state::{
    Attack, BULLET_RADIUS, Boss, Bullets, HEART_RADIUS, Phase, Pig, PigState, Player, nearest_bird,
};
use crate::{Point, UNIT};

/// Pigs this low begin no attack: it would come from off the screen.
const LOWEST_ATTACK: i32 = 600 * UNIT;
/// An aim stops following the bird this long before the strike.
const AIM_LOCK: u32 = ms(200);

pub fn run(rules: Rules, players: &mut [Player], arena: &mut Arena) {
    for index in 0..arena.herd.len() {
        let pig = &mut arena.herd[index];
        if pig.gone {
            continue;
        }
        if let Some(attack) = pig.attack {
            arena.herd[index].attack = carry_on(rules, index, attack, players, arena);
        } else if let Some(kind) = next_attack(rules, pig, *arena.boss) {
            let target = nearest_bird(players, pig.at);
            tells::begin(rules, arena.herd, index, kind, target, arena.events);
        }
    }
}

pub fn move_bullets(bullets: &mut Bullets, players: &mut [Player]) {
    bullets.list.retain_mut(|bullet| {
        bullet.at += bullet.velocity;
        for player in players.iter_mut() {
            player.struck |= within(bullet.at, player.at, BULLET_RADIUS + HEART_RADIUS);
        }
        is_near_field(bullet.at)
    });
}

fn next_attack(rules: Rules, pig: &mut Pig, boss: Option<Boss>) -> Option<AttackId> {
    if pig.state != PigState::Flying || pig.at.y >= LOWEST_ATTACK {
        return None;
    }
    pig.rest = pig.rest.saturating_sub(1);
    let attacks = match boss {
        Some(boss) if pig.boss => &boss.rules(rules.book).attacks,
        _ => &rules.book[pig.kind].attacks,
    };
    if pig.rest > 0 || attacks.is_empty() {
        return None;
    }
    let kind = attacks[pig.attacks_made as usize % attacks.len()];
    pig.attacks_made += 1;
    pig.rest = rules.numbers.share(Number::RestPercent, ms(rules.book[kind].rest.into()));
    Some(kind)
}

fn carry_on(
    rules: Rules,
    index: usize,
    mut attack: Attack,
    players: &mut [Player],
    arena: &mut Arena,
) -> Option<Attack> {
    let (pig, plan) = (arena.herd[index].who(), &rules.book[attack.kind]);
    let (ended, bird) = (attack.timer.advance(), nearest_bird(players, pig.at));
    match attack.phase {
        Phase::Strike if ended => return None,
        Phase::Strike => {}
        Phase::Tell if ended && within(pig.at, bird, length(plan.holds_fire_within)) => {
            return None;
        }
        Phase::Tell if ended => {
            (attack.phase, attack.timer) = (Phase::Strike, Timer::new(ms(plan.strike.into())));
            arena.events.emit(Event::Strike { pig, attack: attack.kind });
        }
        Phase::Tell => {
            if plan.aim == Aim::Tracking && attack.timer.left() > AIM_LOCK {
                attack.aim = bird;
            }
            return Some(attack);
        }
    }
    strike(rules, index, attack, players, arena);
    Some(attack)
}

/// One tick of a strike.
fn strike(rules: Rules, index: usize, attack: Attack, players: &mut [Player], arena: &mut Arena) {
    let (at, Timer { elapsed, length: ticks }) = (arena.herd[index].at, attack.timer);
    let pace = |speed: u16| {
        rules.numbers.share(Number::BulletPercent, per_second(speed.into()) as u32) as i32
    };
    match rules.book[attack.kind].pattern {
        Pattern::Fan { volleys, bullets, apart, speed } => {
            let between = ticks.div_ceil(volleys.into());
            let (count, heading) = (i32::from(bullets), stretched(attack.aim - at, pace(speed)));
            for bullet in (0..count).filter(|_| elapsed.is_multiple_of(between)) {
                // Each volley fills the gaps of the one before.
                let halves = 2 * bullet + 1 - count + (elapsed / between) as i32;
                arena.bullets.throw(
                    attack.kind,
                    at,
                    turned(heading, halves * i32::from(apart) / 2),
                );
            }
        }
        Pattern::Column { width } => {
            for player in players {
                player.struck |= 2 * (player.at.x - attack.aim.x).abs() < length(width);
            }
        }
        Pattern::Jet { speed, brush } => {
            if elapsed == 0 {
                arena.herd[index].slide = (attack.aim.x - at.x).signum() * per_second(speed.into());
            }
            air::ripen_near(rules, arena.herd, at, length(brush), arena.events);
        }
        _ if elapsed > 0 => {}
        Pattern::Curtain { spacing, gap, speed } => {
            for column in 0..SIZE.x / length(spacing) {
                let at = Point::new((2 * column + 1) * length(spacing) / 2, -2 * BULLET_RADIUS);
                if 2 * (at.x - attack.aim.x).abs() > length(gap) {
                    arena.bullets.throw(attack.kind, at, Point::new(0, pace(speed)));
                }
            }
        }
        Pattern::Vent { reach } => air::vent(arena.herd, at, length(reach), arena.events),
        Pattern::Escort => boss::call_escort(rules.book, arena.herd, index, arena.events),
        Pattern::Summon { pig, ref places, unless } => {
            let room = arena.herd.len() < unless.into();
            for &(x, y) in places.iter().filter(|_| room) {
                arena.herd.spawn(rules.book, pig, Point::new(length(x), length(y)), arena.events);
            }
        }
    }
}
