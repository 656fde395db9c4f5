//! Touching pigs, and getting hurt.

use super::rules::Rules;
use crate::UNIT;
use crate::ascent::event::{Cause, Event, Events};
use crate::ascent::measure::{ms, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{
    BirdState, Bullets, HEART_RADIUS, Hearts, Outcome, Pig, PigState, Player, Score,
};

pub const HIT_STOP: u32 = ms(50);
/// A firm pig is touched only this far inside its skin, so that a graze is forgiven.
const GRAZE: i32 = 7 * UNIT;
const STAGGER: u32 = ms(500);
/// From one stagger to the next, so that a crowd cannot hold a bird.
const STEADY: u32 = ms(1500);
const FLINCH: u32 = ms(300);
const SAFETY: u32 = ms(2500);
const HURT_CLEARS: i32 = 160 * UNIT;
/// The last heart cannot be lost this early in a run.
const GRACE: u32 = ms(20_000);

pub fn touch(pigs: &mut [Pig], players: &mut [Player], score: &mut Score, events: &mut Events) {
    for player in players {
        let tumbling =
            matches!(player.state, BirdState::Dive | BirdState::Bounce | BirdState::Soar);
        for pig in pigs.iter_mut() {
            if !within(pig.at, player.at, pig.radius() + HEART_RADIUS - GRAZE) {
                pig.sparing &= !player.bit();
            } else if tumbling || pig.state != PigState::Flying || pig.asleep {
                pig.sparing |= player.bit();
            } else if pig.sparing & player.bit() != 0 {
                continue;
            } else if pig.is_harmful() {
                player.struck.get_or_insert(Cause::Touch(pig.kind));
            } else if player.steady == 0 && player.safe == 0 {
                player.enter(BirdState::Stagger, STAGGER, 0);
                player.steady = STEADY;
                events.emit(Event::Staggered { player: player.seat, pig: pig.who() });
                score.lower_multiplier(events);
            }
        }
    }
}

/// What this tick's hits have cost.
pub struct Wound {
    pub hearts: u32,
    pub outcome: Option<Outcome>,
}

pub fn suffer(
    rules: Rules,
    stage: Stage,
    players: &mut [Player],
    hearts: &mut Hearts,
    bullets: &mut Bullets,
    score: &mut Score,
    events: &mut Events,
) -> Option<Wound> {
    let (before, mut last) = (hearts.left, None);
    for player in players {
        let Some(cause) = player.struck.take() else { continue };
        let shielded = player.safe > 0 || matches!(player.state, BirdState::Dive | BirdState::Soar);
        if shielded && !matches!(cause, Cause::Doom(_)) {
            continue;
        }
        let protected = rules.tick <= GRACE || stage == Stage::Lesson;
        hearts.left = hearts.left.saturating_sub(1).max(protected.into());
        player.safe = SAFETY;
        player.enter(BirdState::Hurt, FLINCH, 0);
        bullets.clear_near(player.at, HURT_CLEARS);
        events.emit(Event::Hurt { player: player.seat, cause });
        score.take_hit(events);
        last = Some(cause);
    }
    let cause = last?;
    if hearts.left == 0 {
        events.emit(Event::Out);
    }
    Some(Wound {
        hearts: before - hearts.left,
        outcome: (hearts.left == 0).then_some(Outcome::Out(cause)),
    })
}
