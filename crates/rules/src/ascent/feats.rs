//! Counts what a run has done, for its missions. No rule reads this.

use super::book::{Feat, Mission, Rulebook};
use super::event::Event;
use super::stage::Stage;
use super::state::{Source, State};

/// What the state itself does not keep. A continued run counts these from 0.
#[derive(Clone, Debug, Default)]
pub struct Feats {
    /// By kind of pig.
    kinds: Vec<KindFeats>,
    finale_cascade: u32,
    event_cascade: u32,
    cascade_points: u32,
    multiplier: u32,
    high_dives: u32,
    updrafts: u32,
    clean_peaks: u32,
    clean_bosses: u32,
    /// The id of the newest cascade that has been looked at.
    last_cascade: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct KindFeats {
    bursts: u32,
    cascade: u32,
    /// One has burst since the sky was last still.
    is_bursting: bool,
}

impl Feats {
    pub fn new(book: &Rulebook) -> Self {
        Self { kinds: vec![KindFeats::default(); book.pigs.len()], ..Self::default() }
    }

    /// Call it after each tick.
    pub fn watch(&mut self, state: &State, events: &[Event]) {
        let stage = state.course.stage;
        self.multiplier = self.multiplier.max(state.score.multiplier);
        // A high dive is told by its bounce or, where the bird goes on down, by its cascade.
        for cascade in state.cascades.list.iter().filter(|cascade| cascade.held) {
            if cascade.id > self.last_cascade {
                self.high_dives += u32::from(cascade.source == Source::HighDive);
                self.last_cascade = cascade.id;
            }
        }
        for event in events {
            match *event {
                Event::Burst { pig, .. } => {
                    let kind = &mut self.kinds[pig.kind.index()];
                    (kind.bursts, kind.is_bursting) = (kind.bursts + 1, true);
                }
                Event::CascadeEnded { size, points, dive: true, .. } => {
                    self.end_cascade(stage, size, points)
                }
                Event::Bounced { high: true, .. } => self.high_dives += 1,
                Event::Stage { stage: Stage::Updraft } => self.updrafts += 1,
                Event::Flawless { .. } if stage == Stage::Rest => self.clean_peaks += 1,
                Event::Flawless { .. } => self.clean_bosses += 1,
                _ => {}
            }
        }
        if state.cascades.list.is_empty() {
            self.kinds.iter_mut().for_each(|kind| kind.is_bursting = false);
        }
    }

    /// How far the run has got with a mission, up to what that needs.
    pub fn progress(&self, book: &Rulebook, state: &State, mission: &Mission) -> u32 {
        let State { setup, score, build, course, .. } = state;
        if setup.level < mission.level || mission.bird.is_some_and(|it| !setup.birds.contains(&it))
        {
            return 0;
        }
        let count = match mission.feat {
            Feat::Points => score.points,
            Feat::Pigs => score.kills,
            Feat::Bursts(kind) => self.kinds[kind.index()].bursts,
            Feat::Cascade => score.best_cascade,
            Feat::CascadeWith(kind) => self.kinds[kind.index()].cascade,
            Feat::FinaleCascade => self.finale_cascade,
            Feat::EventCascade => self.event_cascade,
            Feat::CascadePoints => self.cascade_points,
            Feat::Multiplier => self.multiplier,
            Feat::Chain => score.longest_chain,
            Feat::HighDives => self.high_dives,
            Feat::Updrafts => self.updrafts,
            Feat::CleanPeaks => self.clean_peaks,
            Feat::CleanBosses => self.clean_bosses,
            Feat::Bosses => {
                let just_beaten = matches!(course.stage, Stage::Climb | Stage::Ending);
                course.leg.saturating_sub(setup.start.leg) + u32::from(just_beaten)
            }
            Feat::FamilyBonuses => {
                book.families.ids().filter(|&family| build.has_bonus(book, family)).count() as u32
            }
            Feat::Evolutions => {
                build.upgrades.iter().filter(|&&id| book[id].evolves.is_some()).count() as u32
            }
        };
        count.min(mission.needs)
    }

    fn end_cascade(&mut self, stage: Stage, size: u32, points: u32) {
        self.cascade_points = self.cascade_points.max(points);
        match stage {
            Stage::Finale => self.finale_cascade = self.finale_cascade.max(size),
            Stage::Interlude => self.event_cascade = self.event_cascade.max(size),
            _ => {}
        }
        for kind in self.kinds.iter_mut().filter(|kind| kind.is_bursting) {
            kind.cascade = kind.cascade.max(size);
        }
    }
}
