//! The teaching first minute: formations that hover, each with one hint. A step ends when its
//! pigs have gone or its time is up, so the lesson never holds a player back.

use super::borrows::{Arena, Rules};
use super::waves;
use crate::ascent::event::Event;
use crate::ascent::measure::{SIZE, ms};
use crate::ascent::state::{BirdState, Course, Hint, MARGIN, PigState, Player};
use crate::{Point, UNIT};

const STEP_LIMIT: u32 = ms(11_000);
const PAUSE: u32 = ms(600);
/// One press away.
const BELOW_BIRD: Point = Point::from_units(0, 140);
const LAUNCH_LIFT: i32 = 260 * UNIT;
const LAUNCH_BOUNCE: u32 = ms(900);

/// Tells whether the lesson is over.
pub fn run(rules: Rules, course: &mut Course, players: &mut [Player], arena: &mut Arena) -> bool {
    let Course { hint, schedule, .. } = course;
    match (arena.herd.iter().find(|pig| pig.state != PigState::Leaving), &mut *hint) {
        (Some(pig), Some(hint)) => hint.subject = pig.id,
        _ => (*hint, schedule.wait) = (None, schedule.wait.min(PAUSE)),
    }
    let step = schedule.formation;
    let next = rules.book.lesson.get(usize::from(step));
    // The launch follows the last burst at once.
    if schedule.wait > 0 && (next.is_some() || hint.is_some()) {
        schedule.wait -= 1;
        return false;
    }
    let Some(next) = next else {
        *hint = None;
        players
            .iter_mut()
            .for_each(|player| player.enter(BirdState::Bounce, LAUNCH_BOUNCE, LAUNCH_LIFT));
        return true;
    };
    arena.herd.dismiss();
    arena.bullets.list.clear();
    (schedule.formation, schedule.wait) = (step + 1, STEP_LIMIT);
    *hint = Some(Hint { step, subject: arena.herd.spawned });
    waves::drop(rules.book, &next.formation, false, None, arena.herd, arena.events);
    arena.events.emit(Event::Hint { step });
    if let (true, Some(pig), Some(player)) =
        (next.below_bird, arena.herd.last_mut(), players.first())
    {
        pig.home = (player.at + BELOW_BIRD).clamped(MARGIN, SIZE - MARGIN);
        pig.come_from(Point::new(pig.home.x, pig.at.y));
    }
    false
}
