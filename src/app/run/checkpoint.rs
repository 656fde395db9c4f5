//! Stores a run of Ascent at each peak, boss and hit, and takes it up again.

use super::story::{Occasion, Story};
use crate::app::save::contents::Save;
use crate::app::save::fields::MOST_NAMES;
use crate::app::save::runs::Figures;
use crate::app::save::store::Store;
use crate::app::save::unfinished::Unfinished;
use rules::ascent::{Checkpoint, Rulebook, Setup, Start, State};
use rules::challenge::{Challenge, MARK_TICKS};
use std::rc::Rc;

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

    /// A friend's challenge never takes the place of the player's own run.
    pub fn store(self, save: &mut Save, mut run: Unfinished) {
        let own_waits = save.unfinished().is_some_and(|waiting| waiting.figures.challenge == 0);
        if !(self.is_lost(save) || own_waits && run.figures.challenge > 0) {
            (run.figures.id, run.continued) = (self.id, self.continued);
            run.unknown = self.stored(save).map(|run| run.unknown.clone()).unwrap_or_default();
            save.choices.unfinished = Some(run);
        }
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

/// `figures` are the run's as it is now. Those of `from` take their place.
pub fn describe(
    book: &Rulebook,
    setup: &Setup,
    from: &Checkpoint,
    story: &Story,
    figures: Figures,
) -> Unfinished {
    let skies = story.skies.iter().cycle().take(MOST_NAMES.min(from.start.leg as usize + 1));
    let pace = story.pace.iter().take((from.ticks / MARK_TICKS) as usize);
    Unfinished {
        figures: Figures {
            score: from.points,
            ticks: from.ticks,
            kills: from.kills,
            chain: from.longest_chain,
            cascade: from.best_cascade,
            height: 0,
            won: 0,
            ..figures
        },
        hearts: from.hearts.max(1),
        peak: from.start.peak,
        boss: from.start.boss.into(),
        earned: setup.earned.into(),
        lesson: story.began_with_lesson.into(),
        difficulty: book[setup.difficulty].name.clone(),
        route: skies.map(|&sky| book[sky].name.clone()).collect(),
        birds: setup.birds.iter().map(|&bird| book[bird].name.clone()).collect(),
        upgrades: from.upgrades.iter().map(|&upgrade| book[upgrade].name.clone()).collect(),
        pace: pace.map(u32::to_string).collect(),
        rival: story.rival().map(|rival| rival.code()).unwrap_or_default(),
        ..Unfinished::default()
    }
}

/// What these rules no longer have is left out, or gives way to the usual.
pub fn resume(book: &Rulebook, run: &Unfinished) -> (State, Story) {
    let Figures { seed, day, level, endless, .. } = run.figures;
    let (mut setup, occasion) = match Challenge::parse(&run.rival) {
        Ok(rival) => (rival.setup(book), Occasion::Challenge(Rc::new(rival))),
        _ if day > 0 => (Setup::daily(book, day), Occasion::Daily(day)),
        _ => (Setup::usual(book, seed), Occasion::Own),
    };
    setup.difficulty = book.difficulties.find(&run.difficulty).unwrap_or(setup.difficulty);
    [setup.level, setup.earned] = [level, run.earned].map(|count| count.min(255) as u8);
    (setup.endless, setup.lesson) = (endless > 0, false);
    if !run.birds.is_empty() {
        let bird = |name: &String| book.birds.find(name).unwrap_or(book.course.bird);
        setup.birds = run.birds.iter().take(2).map(bird).collect();
    }
    let mut upgrades = Vec::new();
    for upgrade in run.upgrades.iter().filter_map(|name| book.upgrades.find(name)) {
        if !upgrades.contains(&upgrade) {
            upgrades.push(upgrade);
        }
    }
    let most_legs = if setup.endless { MOST_NAMES } else { book.course.route.len() };
    let legs = run.route.len().min(most_legs);
    let sky = |(leg, name): (u32, &String)| {
        let skies = book.skies_at(leg);
        book.skies.find(name).filter(|sky| skies.contains(sky)).unwrap_or(skies[0])
    };
    // A challenge may have settled skies above these.
    let above = setup.skies.split_off(legs.min(setup.skies.len()));
    setup.skies = (0..).zip(&run.route[..legs]).map(sky).chain(above).collect();
    let from = Checkpoint {
        start: Start { leg: legs.saturating_sub(1) as u32, boss: run.boss != 0, peak: run.peak },
        upgrades,
        hearts: run.hearts,
        points: run.figures.score,
        ticks: run.figures.ticks,
        kills: run.figures.kills,
        best_cascade: run.figures.cascade,
        longest_chain: run.figures.chain,
    };
    let state = State::resume(book, setup, &from);
    let mut story = Story::new(occasion, &state);
    story.began_with_lesson = run.lesson > 0;
    let mut highest = 0;
    story.pace.extend(run.pace.iter().map(|mark| {
        highest = mark.parse().unwrap_or(0).clamp(highest, from.points);
        highest
    }));
    (state, story)
}
