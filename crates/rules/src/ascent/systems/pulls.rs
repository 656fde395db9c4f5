//! What moves pigs off their paths: the wind, each other, and shyness.

use super::motion::{ELBOW_ROOM, WALL};
use super::rules::Rules;
use crate::ascent::book::{Number, Trait};
use crate::ascent::measure::{SIZE, length, per_second, within};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Pig, PigState, Player};
use crate::{Point, UNIT};

/// Each pig looks about only this often, since a look takes in every other.
const TICKS_PER_LOOK: u32 = 4;
/// How far a ripe pig draws others.
const RIPE_REACH: i32 = 190 * UNIT;
/// Near enough to go off together, so a pull lets go.
const TOGETHER: i32 = 62 * UNIT;
/// A shy pig minds a bird this near its column.
const LINE_OF_FIRE: i32 = 50 * UNIT;

pub fn run(rules: Rules, stage: Stage, players: &[Player], pigs: &mut [Pig]) {
    if matches!(stage, Stage::Lesson | Stage::Interlude) {
        return;
    }
    let wind = stage.wind(rules.numbers, rules.tick);
    for index in 0..pigs.len() {
        if !pigs[index].is_loose() {
            continue;
        }
        if (pigs[index].id + rules.tick).is_multiple_of(TICKS_PER_LOOK) {
            pigs[index].pulled = pull(rules, pigs, &pigs[index]);
        }
        pigs[index].shying = sidestep(rules, players, pigs, &pigs[index]);
        let pig = &mut pigs[index];
        let step = pig.pulled + Point::new(wind + pig.shying, 0);
        if step != Point::ZERO {
            pig.at += step;
            pig.at.x = pig.at.x.clamp(WALL, SIZE.x - WALL);
        }
    }
}

/// Toward the nearest pig that draws it, and is not yet beside it.
fn pull(rules: Rules, pigs: &[Pig], pig: &Pig) -> Point {
    let ripe = pig.state == PigState::Ripe;
    let to_ripe = rules.numbers.speed(if ripe { Number::HuddleSpeed } else { Number::LureSpeed });
    let draws = |other: &Pig| {
        let (reach, speed) = match other.state {
            PigState::Ripe if to_ripe > 0 && !other.boss => (RIPE_REACH, to_ripe),
            PigState::Flying => {
                rules.book[other.kind].traits.iter().find_map(|found| match *found {
                    Trait::Herds { reach, speed } => {
                        Some((length(reach), per_second(speed.into())))
                    }
                    _ => None,
                })?
            }
            _ => return None,
        };
        let is_apart = within(other.at, pig.at, reach) && !within(other.at, pig.at, TOGETHER);
        is_apart.then_some((other.at - pig.at, speed))
    };
    let nearest = pigs.iter().filter_map(draws).min_by_key(|(gap, _)| gap.x.abs() + gap.y.abs());
    nearest.map_or(Point::ZERO, |(gap, speed)| gap.limited(speed))
}

fn sidestep(rules: Rules, players: &[Player], pigs: &[Pig], pig: &Pig) -> i32 {
    let shyness = rules.book[pig.kind].traits.iter().find_map(|found| match *found {
        Trait::Shy(speed) if pig.state == PigState::Flying => Some(per_second(speed.into())),
        _ => None,
    });
    let Some(speed) = shyness else { return 0 };
    let aims =
        |player: &&Player| player.at.y > pig.at.y && (player.at.x - pig.at.x).abs() < LINE_OF_FIRE;
    let Some(bird) = players.iter().find(aims) else { return 0 };
    let way = if pig.at.x < bird.at.x { -1 } else { 1 };
    let blocks = |other: &Pig| {
        (other.at.x - pig.at.x) * way > ELBOW_ROOM / 2 && within(other.at, pig.at, ELBOW_ROOM)
    };
    let at_wall = !(WALL..=SIZE.x - WALL).contains(&(pig.at.x + way * speed));
    if at_wall || pigs.iter().any(blocks) { 0 } else { way * speed }
}
