//! Attacks: a tell, then a strike, and the bullets that it throws.

use super::rules::Rules;
use super::{air, boss, tells};
use crate::ascent::book::{Aim, AttackId, Number, Pattern};
use crate::ascent::event::{Cause, Event, Events};
use crate::ascent::measure::{
    SIZE, Timer, is_near_field, length, ms, per_second, stretched, turned, within,
};
use crate::ascent::state::{
    Attack, BULLET_RADIUS, Boss, Bullets, HEART_RADIUS, Herd, Phase, Pig, PigState, Player,
    nearest_bird,
};
use crate::{Point, UNIT};

/// Pigs this low begin no attack: it would come from off the screen.
const LOWEST_ATTACK: i32 = 600 * UNIT;
/// An aim stops following the bird this long before the strike.
const AIM_LOCK: u32 = ms(200);

pub fn run(
    rules: Rules,
    boss: Option<Boss>,
    players: &mut [Player],
    herd: &mut Herd,
    bullets: &mut Bullets,
    events: &mut Events,
) {
    let mut tells = herd.iter().filter(|pig| pig.is_telling()).count() as u32;
    for index in 0..herd.len() {
        let pig = &mut herd[index];
        if let Some(attack) = pig.attack {
            let attack = carry_on(rules, pig, attack, players, events);
            pig.attack = attack;
            if let Some(attack) = attack.filter(|attack| attack.phase == Phase::Strike) {
                strike(rules, index, attack, players, herd, bullets, events);
            }
        } else if (pig.boss || tells < rules.numbers.count(Number::MostTells))
            && let Some(kind) = next_attack(rules, pig, boss)
        {
            let target = nearest_bird(players, pig.at);
            tells::begin(rules, herd, index, kind, target, events);
            tells += 1;
        }
    }
}

pub fn move_bullets(bullets: &mut Bullets, players: &mut [Player]) {
    bullets.list.retain_mut(|bullet| {
        bullet.at += bullet.velocity;
        for player in players.iter_mut() {
            if within(bullet.at, player.at, BULLET_RADIUS + HEART_RADIUS) {
                player.struck.get_or_insert(Cause::Attack(bullet.by));
            }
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
    pig.rest =
        pig.hastened(rules.numbers.share(Number::RestPercent, ms(rules.book[kind].rest.into())));
    Some(kind)
}

fn carry_on(
    rules: Rules,
    pig: &Pig,
    mut attack: Attack,
    players: &[Player],
    events: &mut Events,
) -> Option<Attack> {
    let (pig, plan) = (pig.who(), &rules.book[attack.kind]);
    let (ended, bird) = (attack.timer.advance(), nearest_bird(players, pig.at));
    match attack.phase {
        Phase::Strike if ended => return None,
        Phase::Strike => {}
        Phase::Tell if ended && within(pig.at, bird, length(plan.holds_fire_within)) => {
            return None;
        }
        Phase::Tell if ended => {
            (attack.phase, attack.timer) = (Phase::Strike, Timer::new(ms(plan.strike.into())));
            events.emit(Event::Strike { pig, attack: attack.kind });
        }
        Phase::Tell => {
            if plan.aim == Aim::Tracking && attack.timer.left() > AIM_LOCK {
                attack.aim = bird;
            }
        }
    }

    Some(attack)
}

/// One tick of a strike.
fn strike(
    rules: Rules,
    index: usize,
    attack: Attack,
    players: &mut [Player],
    herd: &mut Herd,
    bullets: &mut Bullets,
    events: &mut Events,
) {
    let (Pig { at, kind: by, .. }, Timer { elapsed, length: ticks }) = (herd[index], attack.timer);
    let pace = |speed: u16| {
        rules.numbers.share(Number::BulletPercent, per_second(speed.into()) as u32) as i32
    };
    match rules.book[attack.kind].pattern {
        Pattern::Fan { volleys, bullets: count, apart, speed } => {
            let between = ticks.div_ceil(volleys.into());
            let (count, heading) = (i32::from(count), stretched(attack.aim - at, pace(speed)));
            for bullet in (0..count).filter(|_| elapsed.is_multiple_of(between)) {
                // Each volley fills the gaps of the one before.
                let halves = 2 * bullet + 1 - count + (elapsed / between) as i32;
                bullets.throw(by, attack.kind, at, turned(heading, halves * i32::from(apart) / 2));
            }
        }
        Pattern::Column { width } => {
            for player in players {
                if 2 * (player.at.x - attack.aim.x).abs() < length(width) {
                    player.struck = Some(Cause::Attack(by));
                }
            }
        }
        Pattern::Jet { speed, brush } => {
            if elapsed == 0 {
                herd[index].slide = (attack.aim.x - at.x).signum() * per_second(speed.into());
            }
            air::ripen_near(rules, herd, at, length(brush), events);
        }
        _ if elapsed > 0 => {}
        Pattern::Curtain { spacing, gap, speed } => {
            for column in 0..SIZE.x / length(spacing) {
                let at = Point::new((2 * column + 1) * length(spacing) / 2, -2 * BULLET_RADIUS);
                if 2 * (at.x - attack.aim.x).abs() > length(gap) {
                    bullets.throw(by, attack.kind, at, Point::new(0, pace(speed)));
                }
            }
        }
        Pattern::Vent { reach } => air::vent(herd, at, length(reach), events),
        Pattern::Blowout { reach } => {
            herd[index].gone = true;
            events.emit(Event::BlewOut { pig: herd[index].who(), reach: length(reach) });
            air::vent(herd, at, length(reach), events);
            for player in players.iter_mut().filter(|player| within(player.at, at, length(reach))) {
                player.struck = Some(Cause::Attack(by));
            }
        }
        Pattern::Escort => boss::call_escort(rules.book, herd, index, events),
        Pattern::Summon { pig, ref places, unless } => {
            let room = herd.len() < unless.into();
            for &(x, y) in places.iter().filter(|_| room) {
                herd.spawn(rules.book, pig, Point::new(length(x), length(y)), events);
            }
        }
    }
}
