//! The reward for big cascades: part of the climb is skipped, through a stream of ripe pigs.

use super::rules::Rules;
use crate::ascent::book::{Number, Path};
use crate::ascent::measure::{SIZE, ms, sine, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Cascades, Course, Herd, PigState, Player, Score, Source};
use crate::{Point, UNIT};

/// The stream begins once the old pigs are out of the way, and has passed before the stage ends.
const FIRST_PIG: u32 = ms(250);
const LAST_PIG: u32 = ms(1650);
const WINDING: i32 = 56 * UNIT;
const DEGREES_PER_PIG: i32 = 50;
const TOP: i32 = -40 * UNIT;
/// From a pig's skin. Wide, since this is a reward and not a test.
const WINGSPAN: i32 = 40 * UNIT;

pub fn run(
    rules: Rules,
    course: &mut Course,
    players: &[Player],
    herd: &mut Herd,
    cascades: &mut Cascades,
    score: &mut Score,
) {
    let timer = course.timer;
    if course.stage != Stage::Updraft || timer.left() == 0 || players.is_empty() {
        return;
    }
    score.updraft = 0;
    // How much of `whole` is due by a tick, spread evenly over `span`.
    let due = |whole: u32, tick: u32, span: u32| whole * tick.min(span) / span;
    let skipped = |tick| due(rules.numbers.ticks(Number::UpdraftSkips), tick, timer.length);
    course.climb.elapsed += skipped(timer.elapsed + 1) - skipped(timer.elapsed);

    let count = rules.numbers.count(Number::UpdraftPigs);
    let sent = |tick: u32| due(count, tick.saturating_sub(FIRST_PIG), LAST_PIG - FIRST_PIG);
    for nth in sent(timer.elapsed)..sent(timer.elapsed + 1) {
        let x = players[nth as usize % players.len()].at.x
            + sine(nth as i32 * DEGREES_PER_PIG, WINDING);
        let at = Point::new(x.clamp(-TOP, SIZE.x + TOP), TOP);
        if let Some(pig) = herd.add(rules.book, rules.book.course.common, at) {
            pig.come_from(at);
            pig.enter(PigState::Ripe, 0);
            (pig.path, pig.hits, pig.ripe_since) = (Path::Rush, pig.hits_to_ripen(), Some(0));
        }
    }
    for pig in herd.iter_mut().filter(|pig| pig.state == PigState::Ripe) {
        if players.iter().any(|player| within(pig.at, player.at, pig.radius() + WINGSPAN)) {
            let running = cascades.list.iter().find(|cascade| cascade.source == Source::Updraft);
            let running = running.map(|cascade| cascade.id);
            pig.prime(
                running.unwrap_or_else(|| cascades.begin(Source::Updraft, pig.at, rules.tick)),
                0,
            );
        }
    }
}
