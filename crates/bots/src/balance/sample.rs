//! What is counted in a run, and figures over many.

use rules::ascent::{Event, Events, Number, Outcome, PigState, Stage, Start, State};

#[derive(Clone, Default)]
pub struct Run {
    pub seconds: u32,
    pub score: u32,
    pub reached_boss: bool,
    pub finished: bool,
    /// In the waves of each sky.
    pub crowds: Vec<Crowd>,
    /// The size of each dive's cascade, outside the bosses' fights.
    pub cascades: Vec<u32>,
    pub bursts: u32,
    pub bursts_at_top: u32,
    pub updrafts: u32,
    /// For each peak, the pieces in their order.
    pub peaks: Vec<Vec<Option<u8>>>,
}

#[derive(Clone, Copy, Default)]
pub struct Crowd {
    pub ticks: u64,
    /// Added up over those ticks.
    pub pigs: u64,
    pub empty_ticks: u64,
}

impl Run {
    pub fn watch(&mut self, state: &State, events: &Events) {
        let course = &state.course;
        if matches!(course.stage, Stage::Waves | Stage::Finale) {
            let leg = course.leg as usize;
            self.crowds.resize(self.crowds.len().max(leg + 1), Crowd::default());
            let shown = state
                .herd
                .iter()
                .filter(|pig| pig.state != PigState::Leaving && pig.at.y > 0)
                .count();
            let crowd = &mut self.crowds[leg];
            crowd.ticks += 1;
            crowd.pigs += shown as u64;
            crowd.empty_ticks += u64::from(shown == 0);
        }
        for event in events.iter() {
            match *event {
                Event::Burst { .. } => {
                    self.bursts += 1;
                    self.bursts_at_top += u32::from(
                        state.score.multiplier == state.build.numbers.count(Number::MaxMultiplier),
                    );
                }
                Event::CascadeEnded { size, dive: true, .. } if course.stage != Stage::Boss => {
                    self.cascades.push(size)
                }
                Event::Stage { stage: Stage::Updraft } => self.updrafts += 1,
                Event::Checkpoint => self.peaks.push(Vec::new()),
                Event::Formation { piece } => {
                    self.peaks.last_mut().into_iter().for_each(|peak| peak.push(piece))
                }
                _ => {}
            }
        }
        (self.seconds, self.score) = (state.seconds(), state.score.points);
        self.reached_boss = course.reached() > Start::default();
        self.finished = state.outcome == Some(Outcome::Won);
    }
}

/// One run for each seed, in order.
#[derive(Clone)]
pub struct Sample(pub Vec<Run>);

impl Sample {
    pub fn median(&self, of: fn(&Run) -> u32) -> u32 {
        percentile(self.0.iter().map(of), 50)
    }

    /// The percentage of the runs.
    pub fn share(&self, of: fn(&Run) -> bool) -> f64 {
        percent(self.0.iter().filter(|run| of(run)).count() as f64, self.0.len() as f64)
    }

    pub fn total(&self, of: fn(&Run) -> u32) -> f64 {
        self.0.iter().map(|run| f64::from(of(run))).sum()
    }

    pub fn cascade(&self, rank: usize) -> u32 {
        percentile(self.0.iter().flat_map(|run| run.cascades.iter().copied()), rank)
    }

    /// For each tick in the waves of one sky, or of all.
    pub fn crowd(&self, leg: Option<usize>, of: fn(&Crowd) -> u64) -> f64 {
        let crowds = || {
            self.0
                .iter()
                .flat_map(|run| run.crowds.iter().enumerate())
                .filter(|(at, _)| leg.is_none_or(|leg| leg == *at))
        };
        crowds().map(|(_, crowd)| of(crowd)).sum::<u64>() as f64
            / crowds().map(|(_, crowd)| crowd.ticks).sum::<u64>().max(1) as f64
    }

    /// The percentage of formations that are the same piece at the same point of a peak, in runs
    /// of one route. Where in the field it comes is not asked, so this errs high.
    pub fn shared_formations(&self) -> f64 {
        let peaks = self.0.windows(2).flat_map(|runs| runs[0].peaks.iter().zip(&runs[1].peaks));
        let pairs = peaks.clone().flat_map(|(one, other)| one.iter().zip(other));

        // A finale is shared even when one run has come to it sooner.
        let late = peaks.filter(|(one, other)| one.len() != other.len()).count();
        percent(
            (pairs.clone().filter(|(one, other)| one == other).count() + late) as f64,
            pairs.count() as f64,
        )
    }

    /// Only the seeds that both have finished.
    pub fn where_both_finish(&self, other: &Self) -> Self {
        let both =
            self.0.iter().zip(&other.0).filter(|(own, other)| own.finished && other.finished);
        Self(both.map(|(own, _)| own.clone()).collect())
    }
}

fn percentile(values: impl Iterator<Item = u32>, rank: usize) -> u32 {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values.get(values.len().saturating_sub(1) * rank / 100).copied().unwrap_or(0)
}

pub fn percent(part: f64, whole: f64) -> f64 {
    100.0 * part / whole
}
