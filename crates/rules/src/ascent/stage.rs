//! The parts of a run, and the places where one can begin.

use super::book::{Number, Numbers};
use super::measure::sine;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Lesson,
    /// The lesson's last cascade throws the bird through the clouds.
    Launch,
    Waves,
    /// Big cascades throw the birds up part of a peak. Its waves then go on.
    Updraft,
    /// The crowd that ends a peak.
    Finale,
    Rest,
    /// A sky's own event, between two peaks.
    Interlude,
    Boss,
    /// To the next sky, which takes this one's place when the climb ends.
    Climb,
    Ending,
}

impl Stage {
    /// Steps a tick to the right. It rises, drops and turns, and blows only on a peak's waves.
    pub fn wind(self, numbers: &Numbers, tick: u32) -> i32 {
        let period = 2 * numbers.ticks(Number::WindTurns).max(1);
        let speed = if self == Self::Waves { numbers.speed(Number::WindSpeed) } else { 0 };
        sine((tick % period * 360 / period) as i32, speed)
    }
}

/// A place in a run. Later places compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Start {
    /// How many skies lie below.
    pub leg: u32,
    /// At the sky's boss, whatever `peak` says.
    pub boss: bool,
    pub peak: u32,
}
