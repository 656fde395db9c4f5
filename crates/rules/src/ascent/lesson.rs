//! The teaching first minute: five formations that hover, each with one hint. A step ends when
//! its pigs have gone or its time is up, so the lesson never holds a player back.

use super::bird::MARGIN;
use super::measure::ms;
use super::world::SIZE;
use super::{BirdState, Event, PigState, Stage, Waves, World};
use crate::{Point, UNIT};

const STEP_LIMIT: u32 = ms(11_000);
const PAUSE: u32 = ms(600);
/// Where the first ripe pig hangs, from the bird: one press away.
const BELOW_BIRD: Point = Point::from_units(0, 140);
const LAUNCH_LIFT: i32 = 260 * UNIT;
const LAUNCH_BOUNCE: u32 = ms(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    /// Sleeping pigs swell and pop.
    Shoot,
    /// One hangs ripe below the bird.
    Dive,
    /// A staircase of five.
    Chain,
    /// A spitter to dive on, or to ripen, while it inhales.
    Interrupt,
    /// A cluster that bursts as one.
    Cascade,
}

const STEPS: [HintKind; 5] =
    [HintKind::Shoot, HintKind::Dive, HintKind::Chain, HintKind::Interrupt, HintKind::Cascade];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub kind: HintKind,
    /// The id of the pig to point at.
    pub subject: u32,
}

impl World {
    /// Goes straight to the farm's waves. Outside the lesson it does nothing.
    pub fn skip_lesson(&mut self) {
        if self.stage == Stage::Lesson {
            self.schedule.formation = STEPS.len() as u8;
            self.schedule.wait = 0;
        }
    }

    pub(super) fn run_lesson(&mut self) {
        let present = self.pigs.iter().find(|pig| pig.state != PigState::Leaving);
        match (present, &mut self.hint) {
            (Some(pig), Some(hint)) => hint.subject = pig.id,
            _ => (self.hint, self.schedule.wait) = (None, self.schedule.wait.min(PAUSE)),
        }
        let step = self.schedule.formation;
        let next = STEPS.get(usize::from(step));
        // The launch follows the last burst at once.
        if self.schedule.wait > 0 && (next.is_some() || self.hint.is_some()) {
            self.schedule.wait -= 1;
            return;
        }
        let Some(&kind) = next else {
            self.hint = None;
            self.bird.enter(BirdState::Bounce, LAUNCH_BOUNCE, LAUNCH_LIFT);
            return self.enter(Stage::Launch);
        };
        self.dismiss_pigs();
        (self.schedule.formation, self.schedule.wait) = (step + 1, STEP_LIMIT);
        let subject = self.spawned;
        if self.drop_formation(Waves::LESSON, [0, 0, step]) {
            self.hint = Some(Hint { kind, subject });
            self.emit(Event::Hint { hint: kind });
        }
        if let (HintKind::Dive, Some(pig)) = (kind, self.pigs.last_mut()) {
            pig.home = (self.bird.at + BELOW_BIRD).clamped(MARGIN, SIZE - MARGIN);
            (pig.at.x, pig.previous.x) = (pig.home.x, pig.home.x);
        }
    }
}
