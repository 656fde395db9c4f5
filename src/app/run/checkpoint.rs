//! Stores a run of Ascent at each peak, boss and hit, and takes it up again.

use crate::app::save::contents::Save;
use crate::app::save::runs::Figures;
use crate::app::save::store::Store;
use crate::app::save::unfinished::Unfinished;
use rules::ascent::{Checkpoint, Rulebook, Setup, Start, State};

/// A tab's hold on a run. It is lost when another tab continues that run.
#[derive(Clone, Copy)]
pub struct Claim {
    pub id: u32,
    continued: u32,
}

impl Claim {
    pub fn new(id: u32) -> Self {
        Self { id, continued: 0 }
    }

    /// Takes the unfinished run from whichever tab had it. `None` if it has ended meanwhile.
    pub fn take_over(store: &mut Store) -> Option<Self> {
        store.change(&mut |save| {
            if let Some(run) = save.choices.unfinished.as_mut().filter(|run| run.hearts > 0) {
                run.continued = run.continued.wrapping_add(1);
            }
        });
        store.save().unfinished().map(|run| Self { id: run.figures.id, continued: run.continued })
    }

    /// The run that the menu would continue is this one.
    pub fn is_held(self, save: &Save) -> bool {
        self.stored(save).is_some_and(|run| run.hearts > 0)
    }

    pub fn is_lost(self, save: &Save) -> bool {
        self.stored(save).is_some_and(|run| run.continued > self.continued)
    }

    /// `figures` are the run's as it is now. Those of the checkpoint take their place.
    pub fn store(self, save: &mut Save, book: &Rulebook, state: &State, figures: Figures) {
        if self.is_lost(save) {
            return;
        }
        let from = &state.checkpoint;
        save.choices.unfinished = Some(Unfinished {
            figures: Figures {
                score: from.points,
                ticks: from.ticks,
                kills: from.kills,
                chain: from.longest_chain,
                cascade: from.best_cascade,
                height: 0,
                id: self.id,
                ..figures
            },
            hearts: from.hearts.max(1),
            peak: from.start.peak,
            boss: from.start.boss.into(),
            continued: self.continued,
            difficulty: book[state.setup.difficulty].name.clone(),
            route: (0..=from.start.leg)
                .map(|leg| book[state.course.sky_at(leg)].name.clone())
                .collect(),
            birds: state.setup.birds.iter().map(|&bird| book[bird].name.clone()).collect(),
            upgrades: from.upgrades.iter().map(|&upgrade| book[upgrade].name.clone()).collect(),
            unknown: self.stored(save).map(|run| run.unknown.clone()).unwrap_or_default(),
        });
    }

    /// The run is over. If another tab ever had it, a line stays to tell that tab so.
    pub fn release(self, save: &mut Save) {
        if self.stored(save).is_some() && !self.is_lost(save) {
            let figures = Figures { id: self.id, ..Figures::default() };
            let ended = Unfinished { figures, continued: self.continued, ..Unfinished::default() };
            save.choices.unfinished = (self.continued > 0).then_some(ended);
        }
    }

    fn stored(self, save: &Save) -> Option<&Unfinished> {
        save.choices.unfinished.as_ref().filter(|run| run.figures.id == self.id)
    }
}

/// What these rules no longer have is left out, or gives way to the usual.
pub fn resume(book: &Rulebook, run: &Unfinished) -> State {
    let mut setup = Setup::usual(book, run.figures.seed);
    setup.difficulty = book.difficulties.find(&run.difficulty).unwrap_or(setup.difficulty);
    if let Some(bird) = run.birds.first().and_then(|name| book.birds.find(name)) {
        setup.birds[0] = bird;
    }
    let mut upgrades = Vec::new();
    for upgrade in run.upgrades.iter().filter_map(|name| book.upgrades.find(name)) {
        if !upgrades.contains(&upgrade) {
            upgrades.push(upgrade);
        }
    }
    for (name, skies) in run.route.iter().zip(&book.course.route) {
        setup
            .skies
            .push(book.skies.find(name).filter(|sky| skies.contains(sky)).unwrap_or(skies[0]));
    }
    let leg = setup.skies.len().saturating_sub(1) as u32;
    let from = Checkpoint {
        start: Start { leg, boss: run.boss != 0, peak: run.peak },
        upgrades,
        hearts: run.hearts,
        points: run.figures.score,
        ticks: run.figures.ticks,
        kills: run.figures.kills,
        best_cascade: run.figures.cascade,
        longest_chain: run.figures.chain,
    };
    State::resume(book, setup, &from)
}
