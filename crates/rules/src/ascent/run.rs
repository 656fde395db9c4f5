//! The course of a run: three peaks of waves a sky, rests between them, a boss, and a climb.

use super::boss::PHASES;
use super::measure::{ms, per_second};
use super::motion::Path;
use super::waves::{MAX_WAVES_IN_PEAK, PEAKS, Pose};
use super::world::SIZE;
use super::{Event, Kind, Start, Timer, Waves, World};

const REST: u32 = ms(3000);
/// The choice waits for the last cascade to be seen.
const OFFER_DELAY: u32 = ms(1200);
const LAUNCH: u32 = ms(2000);
const CLIMB: u32 = ms(6000);
const ENDING: u32 = ms(8000);
/// After a peak's last formation, what is left of it flees.
const PEAK_LIMIT: u32 = ms(8000);
/// The longest wait in an empty sky, so that a quick player can keep a chain alive.
const HURRY: u32 = ms(700);
/// A peak plays only some of its waves, so that runs differ.
const WAVES_PLAYED: u8 = 3;
const CHOICES_PER_SKY: u32 = PEAKS - 1;

/// In the first peak of the run and in the last.
const TIME_BETWEEN_FORMATIONS: [u32; 2] = [ms(4200), ms(2300)];
const SINK_SPEED: [i32; 2] = [per_second(50), per_second(80)];
const LAST_PEAK: u32 = 3 * PEAKS - 1;

/// Metres at the foot of each sky, and at the ending.
const HEIGHTS: [u32; 4] = [0, 2_000, 12_000, 400_000];
/// A sky's height is gained in equal steps: its peaks, its boss's phases, and its climb.
const STEPS: u32 = PEAKS + PHASES + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lesson,
    /// The lesson's last cascade throws the bird through the clouds.
    Launch,
    Waves,
    Rest,
    Boss,
    /// From [`World::sky`] to the next, which takes its place when the climb ends.
    Climb,
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Out,
    Won,
}

/// Where a peak, or the lesson, has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Schedule {
    /// The peak's waves, shuffled.
    pub order: [u8; MAX_WAVES_IN_PEAK],
    pub waves: u8,
    /// The next formation, and its wave's place in `order`.
    pub wave: u8,
    pub formation: u8,
    pub mirrored: bool,
    /// Ticks until it comes.
    pub wait: u32,
}

impl World {
    /// The furthest start that this run has earned for practice.
    pub fn reached(&self) -> Start {
        let boss = matches!(self.stage, Stage::Boss | Stage::Climb | Stage::Ending);
        Start { sky: self.sky, boss }
    }

    pub(super) fn begin_run(&mut self) {
        let start = self.setup.start;
        for _ in 0..(start.sky as u32 + u32::from(start.boss)) * CHOICES_PER_SKY {
            if let Some(upgrade) = self.draw_upgrade(self.upgrades) {
                self.upgrades.add(upgrade);
            }
        }
        if start.boss {
            self.peak = PEAKS - 1;
            self.enter(Stage::Boss);
        } else if self.setup.lesson && start == Start::default() {
            self.enter(Stage::Lesson);
        } else {
            self.enter(Stage::Waves);
        }
    }

    pub(super) fn run_stage(&mut self) {
        let ended = self.stage_timer.advance();
        let last_peak = self.peak == PEAKS - 1;
        match self.stage {
            Stage::Lesson => self.run_lesson(),
            Stage::Waves => self.run_waves(),
            Stage::Rest if self.stage_timer.elapsed == OFFER_DELAY && !last_peak => self.offer(),
            Stage::Boss if self.boss.is_none() => {
                self.enter(if self.sky.next().is_some() { Stage::Climb } else { Stage::Ending });
            }
            _ if !ended => {}
            Stage::Rest if last_peak => self.enter(Stage::Boss),
            Stage::Rest => {
                self.peak += 1;
                self.enter(Stage::Waves);
            }
            Stage::Climb => {
                (self.sky, self.peak) = (self.sky.next().unwrap_or(self.sky), 0);
                self.enter(Stage::Waves);
            }
            Stage::Ending => self.outcome = Some(Outcome::Won),
            Stage::Launch | Stage::Boss => self.enter(Stage::Waves),
        }
        self.height = self.height.max(self.height_now());
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        let all = self.bird.max_hearts;
        let (ticks, hearts) = match stage {
            Stage::Launch => (LAUNCH, all),
            Stage::Rest => (REST, self.tuning().mend),
            Stage::Climb => (CLIMB, all),
            Stage::Ending => (ENDING, 0),
            Stage::Lesson | Stage::Waves | Stage::Boss => (0, 0),
        };
        (self.stage, self.stage_timer) = (stage, Timer::new(ticks));
        self.emit(Event::Stage { stage });
        self.dismiss_pigs();
        self.mend(hearts);
        match stage {
            Stage::Waves => self.shuffle_peak(),
            Stage::Boss => self.summon_boss(),
            _ => {}
        }
    }

    pub(super) fn sink_speed(&self) -> i32 {
        let [first, last] = SINK_SPEED;
        let speed = first + (last - first) * self.peaks_passed() as i32 / LAST_PEAK as i32;
        speed * self.tuning().sink_speed / 100
    }

    /// Announces the formation of `file` that has this turn, and tells whether there is one.
    pub(super) fn drop_formation(&mut self, file: usize, turn: [u8; 3]) -> bool {
        let mut found = false;
        for index in 0..self.waves.0[file].len() {
            let placement = self.waves.0[file][index];
            if placement.turn != turn {
                continue;
            }
            found = true;
            let (mut home, mirrored) = (placement.home(), self.schedule.mirrored);
            if mirrored {
                home.x = SIZE.x - home.x;
            }
            let spits = placement.kind == Kind::Plain
                && file != Waves::LESSON
                && self.dice.below(100) < self.tuning().extra_spitters;
            if let Some(pig) = self.spawn(if spits { Kind::Spitter } else { placement.kind }, home)
            {
                pig.path = if file == Waves::LESSON { Path::Hover } else { placement.path };
                (pig.slide, pig.angle) = if mirrored { (-1, 180) } else { (1, 0) };
                pig.asleep = placement.pose == Pose::Asleep;
                pig.hits = if placement.pose == Pose::Ripe { pig.hits_to_ripen() } else { 0 };
                self.tie_rope();
            }
        }
        found
    }

    fn peaks_passed(&self) -> u32 {
        self.sky as u32 * PEAKS + self.peak
    }

    /// A peak's first wave stays first, since it introduces a kind of pig.
    fn shuffle_peak(&mut self) {
        let waves = self.waves.count(self.sky as usize, self.peak);
        let mut order = [0; MAX_WAVES_IN_PEAK];
        for wave in 1..waves {
            let place = 1 + self.deck.below(wave.into()) as usize;
            order[usize::from(wave)] = order[place];
            order[place] = wave;
        }
        let (waves, mirrored) = (waves.min(WAVES_PLAYED), self.deck.below(2) == 1);
        self.schedule = Schedule { order, waves, wave: 0, formation: 0, mirrored, wait: 1 };
        self.last_scored = self.tick;
    }

    fn run_waves(&mut self) {
        let schedule = &mut self.schedule;
        if self.pigs.is_empty() {
            schedule.wait = schedule.wait.min(HURRY);
        }
        schedule.wait -= 1;
        if schedule.wait > 0 {
            return;
        }
        if schedule.wave == schedule.waves {
            return self.enter(Stage::Rest);
        }
        let (file, wave) = (self.sky as usize, schedule.order[usize::from(schedule.wave)]);
        let (peak, formation) = (self.peak as u8, schedule.formation);
        self.drop_formation(file, [peak, wave, formation]);

        let [first, last] = TIME_BETWEEN_FORMATIONS;
        let wait = first - (first - last) * self.peaks_passed() / LAST_PEAK;
        self.schedule.wait = wait * self.tuning().time_between_formations / 100;
        let (schedule, next) = (&mut self.schedule, formation.wrapping_add(1));
        if next > 0 && self.waves.0[file].iter().any(|pig| pig.turn == [peak, wave, next]) {
            schedule.formation = next;
            return;
        }
        (schedule.wave, schedule.formation) = (schedule.wave + 1, 0);
        schedule.mirrored = self.deck.below(2) == 1;
        if schedule.wave == schedule.waves {
            schedule.wait = PEAK_LIMIT;
        }
    }

    fn height_now(&self) -> u32 {
        const WHOLE: u32 = 1000;
        let Schedule { wave, waves, .. } = self.schedule;
        let gained = match (self.stage, self.boss) {
            (Stage::Lesson | Stage::Launch, _) => 0,
            (Stage::Waves, _) => {
                self.peak * WHOLE + u32::from(wave) * WHOLE / u32::from(waves.max(1))
            }
            (Stage::Rest, _) => (self.peak + 1) * WHOLE,
            (Stage::Boss, boss) => (PEAKS + boss.map_or(PHASES, |boss| boss.phase)) * WHOLE,
            (Stage::Climb | Stage::Ending, _) => (STEPS - 1) * WHOLE + self.stage_timer.permille(),
        };
        let (foot, top) = (HEIGHTS[self.sky as usize], HEIGHTS[self.sky as usize + 1]);
        foot + (top - foot) * gained / (STEPS * WHOLE)
    }
}
