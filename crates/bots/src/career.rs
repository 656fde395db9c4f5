//! A bot that plays run after run from a new save, and sets each one up for its missions.

use rules::ascent::book::{Feat, Reward};
use rules::ascent::{Events, Feats, Outcome, Rulebook, Setup, State};

use crate::bot::Bot;
use crate::style::Style;

pub struct Career<'a> {
    book: &'a Rulebook,
    style: Style,
    seed: u32,
    pub runs: u32,
    /// Each mission's name, and the run that did it, from 1.
    pub done: Vec<(&'a str, u32)>,
    /// One more than the highest level won.
    pub cleared: u8,
}

impl<'a> Career<'a> {
    pub fn new(book: &'a Rulebook, style: Style, seed: u32) -> Self {
        Self { book, style, seed, runs: 0, done: Vec::new(), cleared: 0 }
    }

    pub fn is_complete(&self) -> bool {
        self.done.len() == self.book.missions.list.len()
    }

    /// How many birds it has unlocked.
    pub fn birds(&self) -> usize {
        let is_earned = |&&(price, reward): &&(u8, Reward)| {
            matches!(reward, Reward::Bird(_)) && usize::from(price) <= self.done.len()
        };
        self.book.missions.rewards.iter().filter(is_earned).count()
    }

    pub fn play_run(&mut self) {
        let (book, seed) = (self.book, self.seed * 1000 + self.runs);
        let active = book.missions.active(|name| self.done.iter().any(|done| done.0 == name));
        let mut open: Vec<_> = active.map(|place| &book.missions.list[place]).collect();
        let mut setup = Setup { earned: self.done.len() as u8, ..Setup::usual(book, seed) };
        setup.lesson = self.runs == 0;
        // It goes for each of its missions in turn.
        if let Some(aim) = open.get(self.runs as usize % open.len().max(1)) {
            setup.birds[0] = aim.bird.unwrap_or(book.course.bird);
            setup.level = aim.level.min(self.cleared);
            let is_far = aim.feat == Feat::Bosses && aim.needs as usize > book.course.route.len();
            setup.endless = is_far && self.cleared > 0;
        }
        self.runs += 1;
        let (mut state, mut events) = (State::new(book, setup), Events::default());
        let (mut bot, mut feats) = (Bot::new(self.style, seed), Feats::new(book));
        while !state.is_over() {
            bot.step(book, &mut state, &mut events);
            feats.watch(&state, &events);
            open.retain(|mission| {
                let is_done = feats.progress(book, &state, mission) == mission.needs;
                self.done.extend(is_done.then_some((mission.name.as_str(), self.runs)));
                !is_done
            });
        }
        if state.outcome == Some(Outcome::Won) {
            self.cleared = self.cleared.max(state.setup.level + 1);
        }
    }
}
