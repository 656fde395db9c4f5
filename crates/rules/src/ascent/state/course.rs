//! How far a run has come.

use crate::Dice;
use crate::ascent::book::{Kind, Number, Numbers, Rulebook, SkyId, SkyRules};
use crate::ascent::measure::Timer;
use crate::ascent::setup::Setup;
use crate::ascent::stage::{Stage, Start};

const ROUTE_STREAM: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    /// How many skies lie below.
    pub leg: u32,
    pub sky: SkyId,
    /// The sky at each height. Those above are the seed's, until a player chooses.
    pub route: Vec<SkyId>,
    /// The world waits for a command that chooses the next sky.
    pub at_fork: bool,
    /// The kind of pig that the birds are being shown, safely.
    pub meeting: Option<Kind>,
    /// Which of the sky's peaks this is, or was last, from 0.
    pub peak: u32,
    pub stage: Stage,
    /// Progress through a stage that has a set length. The others only count up.
    pub timer: Timer,
    /// Progress up this peak. Bursts and updrafts hurry it.
    pub climb: Timer,
    pub hint: Option<Hint>,
    /// In metres. It never falls.
    pub height: u32,
    pub(in crate::ascent) schedule: Schedule,
    /// It has had its first tick.
    pub(in crate::ascent) begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    /// Its place in [`Rulebook::lesson`].
    pub step: u8,
    /// The id of the pig to point at.
    pub subject: u32,
}

/// Where a peak, or the lesson, has got to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::ascent) struct Schedule {
    /// The peak's pieces, shuffled.
    pub order: [u8; SkyRules::MOST_PIECES],
    /// The next one's place in `order`, or the lesson's next step.
    pub formation: u8,
    /// The kinds of pig before this one need no meeting, or have had it.
    pub kinds_met: u16,
    /// Ticks since the last one.
    pub waited: u32,
    /// The peak's own dice, which no play can change.
    pub deck: Dice,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            order: [0; SkyRules::MOST_PIECES],
            formation: 0,
            kinds_met: 0,
            waited: 0,
            deck: Dice::new(0, 0),
        }
    }
}

impl Course {
    pub(super) fn new(book: &Rulebook, setup: &Setup) -> Self {
        let mut dice = Dice::new(setup.seed, ROUTE_STREAM);
        let pick = |(leg, skies): (usize, &Vec<SkyId>)| {
            let rolled = skies[dice.below(skies.len() as u32) as usize];
            // The lesson is taught under the mildest sky.
            let usual = if setup.lesson { skies[0] } else { rolled };
            setup.skies.get(leg).copied().unwrap_or(usual)
        };
        let mut route: Vec<SkyId> = book.course.route.iter().enumerate().map(pick).collect();
        let heights = route.len();
        for (leg, &sky) in
            setup.skies.iter().enumerate().take((setup.start.leg as usize).saturating_add(1))
        {
            route[leg % heights] = sky;
        }
        let (start, sky) = (setup.start, route[setup.start.leg as usize % route.len()]);
        let last_peak = book[sky].peaks.len() as u32 - 1;
        Self {
            leg: start.leg,
            sky,
            route,
            at_fork: false,
            meeting: None,
            peak: if start.boss { last_peak } else { start.peak.min(last_peak) },
            stage: match start {
                Start { boss: true, .. } => Stage::Boss,
                _ if setup.lesson && start == Start::default() => Stage::Lesson,
                _ => Stage::Waves,
            },
            timer: Timer::default(),
            climb: Timer::default(),
            hint: None,
            height: 0,
            schedule: Schedule::default(),
            begun: false,
        }
    }

    /// Past the route's end it begins again.
    pub fn sky_at(&self, leg: u32) -> SkyId {
        self.route[leg as usize % self.route.len()]
    }

    /// How often the whole route has been flown.
    pub fn laps(&self) -> u32 {
        self.leg / self.route.len() as u32
    }

    pub fn next_sky(&self) -> SkyId {
        self.sky_at(self.leg.saturating_add(1))
    }

    /// The furthest place that this run has earned for practice.
    pub fn reached(&self) -> Start {
        let boss = matches!(self.stage, Stage::Boss | Stage::Climb | Stage::Ending);
        Start { leg: self.leg, boss, peak: 0 }
    }

    /// Through this peak, from 0 to 1000.
    pub fn progress(&self) -> u32 {
        self.climb.permille()
    }

    /// The stage, if it has begun in this tick.
    pub(in crate::ascent) fn just_entered(&self) -> Option<Stage> {
        (self.timer.elapsed == 0).then_some(self.stage)
    }

    /// Whether a peak or a fight has begun in this tick.
    pub(in crate::ascent) fn begins_part(&self) -> bool {
        match self.just_entered() {
            Some(Stage::Waves) => self.climb.elapsed == 0,
            entered => entered == Some(Stage::Boss),
        }
    }

    pub(in crate::ascent) fn go_to(&mut self, leg: u32, peak: u32) {
        (self.leg, self.sky, self.peak, self.climb) =
            (leg, self.sky_at(leg), peak, Timer::default());
    }

    pub fn is_last_peak(&self, book: &Rulebook) -> bool {
        self.peak as usize + 1 == book[self.sky].peaks.len()
    }

    /// There is a choice after every peak but a sky's last.
    pub(in crate::ascent) fn choices_passed(&self, book: &Rulebook) -> u32 {
        self.peaks_passed(book) - self.leg
    }

    pub(in crate::ascent) fn sink_speed(&self, book: &Rulebook, numbers: &Numbers) -> i32 {
        let ends = [Number::FirstSink, Number::LastSink].map(|end| numbers.speed(end));
        let speed = match self.stage {
            Stage::Finale => numbers.speed(Number::FinaleSink),
            _ => self.ramp(book, ends),
        };
        numbers.share(Number::SinkPercent, speed as u32) as i32
    }

    /// From the first value in the route's first peak to the second in its last, and ever after.
    pub(in crate::ascent) fn ramp(&self, book: &Rulebook, [first, last]: [i32; 2]) -> i32 {
        let steps =
            (sum_below(book, &self.route, self.route.len() as u32, peaks_of) - 1).max(1) as i32;
        first + (last - first) * self.peaks_passed(book).min(steps as u32) as i32 / steps
    }

    /// Metres at the foot of this sky.
    pub fn foot(&self, book: &Rulebook) -> u32 {
        sum_below(book, &self.route, self.leg, |book, sky| book[sky].metres)
    }

    pub(in crate::ascent) fn peaks_passed(&self, book: &Rulebook) -> u32 {
        sum_below(book, &self.route, self.leg, peaks_of).saturating_add(self.peak)
    }
}

fn peaks_of(book: &Rulebook, sky: SkyId) -> u32 {
    book[sky].peaks.len() as u32
}

/// Adds up something of each sky under `leg`, however many times the route has been flown.
fn sum_below(book: &Rulebook, route: &[SkyId], leg: u32, of: fn(&Rulebook, SkyId) -> u32) -> u32 {
    let sum =
        |skies: &[SkyId]| skies.iter().fold(0u32, |sum, &sky| sum.saturating_add(of(book, sky)));
    let (laps, rest) = (leg / route.len() as u32, leg as usize % route.len());
    sum(route).saturating_mul(laps).saturating_add(sum(&route[..rest]))
}
