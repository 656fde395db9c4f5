//! Puts a formation's pigs in the sky.

use crate::ascent::book::{Formation, Path, Pose, Rulebook};
use crate::ascent::event::Events;
use crate::ascent::measure::SIZE;
use crate::ascent::state::Herd;
use crate::{Dice, Point, UNIT};

const BELOW_FIELD: i32 = SIZE.y + 20 * UNIT;

#[derive(Clone, Copy, Default)]
pub struct Placing {
    pub mirrored: bool,
    /// Columns to the right, before it is mirrored.
    pub shift: i32,
}

impl Placing {
    /// Either way round, and anywhere that it fits.
    pub fn rolled(formation: &Formation, dice: &mut Dice) -> Self {
        let [left, right] = formation.room();
        Self { mirrored: dice.below(2) == 1, shift: dice.between(-left, right) }
    }
}

/// `arms` tells whether the next common pig comes armed.
pub fn drop(
    book: &Rulebook,
    formation: &Formation,
    Placing { mirrored, shift }: Placing,
    mut arms: impl FnMut() -> bool,
    herd: &mut Herd,
    events: &mut Events,
) {
    for (letter, mut home) in formation.letters() {
        let Some((kind, pose)) = book.pig_for(letter) else { continue };
        home.x += shift * Formation::COLUMN_WIDTH * UNIT;
        if mirrored {
            home.x = SIZE.x - home.x;
        }
        let kind = if kind == book.course.common && arms() { book.course.armed } else { kind };
        if let Some(pig) = herd.spawn(book, kind, home, events) {
            pig.path = formation.1;
            (pig.slide, pig.angle) = if mirrored { (-1, 180) } else { (1, 0) };
            pig.asleep = pose == Pose::Asleep;
            pig.hits = if pose == Pose::Ripe { pig.hits_to_ripen() } else { 0 };
            if matches!(pig.path, Path::Stream(_, ..0)) {
                pig.come_from(Point::new(home.x, BELOW_FIELD));
            }
        }
    }
}
