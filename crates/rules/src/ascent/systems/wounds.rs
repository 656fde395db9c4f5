//! Touching pigs, and getting hurt.

use super::borrows::{Arena, Rules};
use crate::UNIT;
use crate::ascent::event::Event;
use crate::ascent::measure::{ms, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{BirdState, HEART_RADIUS, Hearts, Outcome, Pig, Player};

/// A firm pig is touched only this far inside its skin, so that a graze is forgiven.
const GRAZE: i32 = 7 * UNIT;
const FLINCH: u32 = ms(300);
const SAFETY: u32 = ms(2500);
const HIT_STOP: u32 = ms(50);
const HURT_CLEARS: i32 = 160 * UNIT;
/// The last heart cannot be lost this early in a run.
const GRACE: u32 = ms(20_000);

pub fn touch(pigs: &mut [Pig], players: &mut [Player]) {
    for player in players {
        let tumbling = matches!(player.state, BirdState::Dive | BirdState::Bounce);
        for pig in pigs.iter_mut() {
            let touching = within(pig.at, player.at, pig.radius() + HEART_RADIUS - GRAZE);
            let spared =
                touching && (pig.sparing & player.bit() != 0 || tumbling || !pig.is_harmful());
            pig.sparing = pig.sparing & !player.bit() | if spared { player.bit() } else { 0 };
            player.struck |= touching && !spared && !pig.gone;
        }
    }
}

pub fn suffer(
    rules: Rules,
    stage: Stage,
    players: &mut [Player],
    hearts: &mut Hearts,
    hit_stop: &mut u32,
    outcome: &mut Option<Outcome>,
    arena: &mut Arena,
) {
    for player in players {
        if !std::mem::take(&mut player.struck) || player.safe > 0 || player.state == BirdState::Dive
        {
            continue;
        }
        let protected = rules.tick <= GRACE || stage == Stage::Lesson;
        hearts.left = hearts.left.saturating_sub(1).max(protected.into());
        player.safe = SAFETY;
        player.enter(BirdState::Hurt, FLINCH, 0);
        *hit_stop = HIT_STOP;
        arena.bullets.clear_near(player.at, HURT_CLEARS);
        arena.events.emit(Event::Hurt { player: player.seat });
        arena.score.chain.end();
        if hearts.left == 0 {
            *outcome = Some(Outcome::Out);
            arena.events.emit(Event::Out);
        }
    }
}
