//! A rig playing in fixed steps, with the last seconds kept so that they can be gone through again.

use playground::{Button, Buttons, Playground, STEP};
use std::collections::{BTreeMap, VecDeque};
use wingbeat::source::Param;
use wingbeat::{Animator, Rig};

/// Ten seconds.
const MOMENTS: usize = 600;
/// A very large rig keeps fewer moments, so that they hold about this many bones and sprites.
const HISTORY_SIZE: usize = 600_000;
const LOG_LINES: usize = 200;
/// More than one step takes, short of a rig that is built to flood the log.
const STEP_LOG: usize = 64;
/// After a stall, time is dropped and not made up.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Clone)]
pub struct Moment {
    pub step: u64,
    pub animator: Animator,
    pub level: Option<Playground>,
}

pub struct LogLine {
    /// Never used twice in a session.
    pub number: u64,
    pub step: u64,
    pub layer: String,
    pub text: String,
}

pub struct Session {
    history: VecDeque<Moment>,
    cursor: usize,
    /// The part of a step that has passed and is not yet played.
    spare_seconds: f32,
    pub paused: bool,
    pub speed: f32,
    pub log: VecDeque<LogLine>,
    lines_logged: u64,
    /// Values set by hand. They outrank the level's.
    pub held: BTreeMap<String, f32>,
    pub triggers: Vec<String>,
    pub events: Vec<String>,
    down: Buttons,
    /// Since the last step, even if let go again, so that the shortest tap counts.
    pressed: Vec<Button>,
    /// Whether a control has been used since the present moment was played or gone back to.
    pub is_touched: bool,
}

impl Session {
    pub fn new(rig: &Rig, in_level: bool) -> Self {
        Self::of(Animator::new(rig), in_level)
    }

    pub fn of(mut animator: Animator, in_level: bool) -> Self {
        animator.set_log_capacity(STEP_LOG);
        Self {
            history: [Moment { step: 0, animator, level: in_level.then(Playground::new) }].into(),
            cursor: 0,
            spare_seconds: 0.0,
            paused: false,
            speed: 1.0,
            log: VecDeque::new(),
            lines_logged: 0,
            held: BTreeMap::new(),
            triggers: Vec::new(),
            events: Vec::new(),
            down: Buttons::default(),
            pressed: Vec::new(),
            is_touched: false,
        }
    }

    pub fn restart(&mut self, rig: &Rig) {
        let fresh = Self::new(rig, self.now().level.is_some());
        *self = Self { speed: self.speed, lines_logged: self.lines_logged, ..fresh };
    }

    pub fn now(&self) -> &Moment {
        &self.history[self.cursor]
    }

    /// The moment before this one, and how far the picture should be from it to this one.
    pub fn before(&self) -> (&Moment, f32) {
        let share = if self.paused { 1.0 } else { self.spare_seconds / STEP };
        (&self.history[self.cursor.saturating_sub(1)], share)
    }

    /// In steps: how far back the present moment is, and how far back the oldest.
    pub fn steps_back(&self) -> (usize, usize) {
        let last = self.history.len() - 1;
        (last - self.cursor, last)
    }

    pub fn press(&mut self, button: Button, down: bool) {
        self.down.set(button, down);
        if down && !self.pressed.contains(&button) {
            self.pressed.push(button);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if self.paused || !seconds.is_finite() {
            return;
        }
        self.spare_seconds += seconds.clamp(0.0, LONGEST_FRAME) * self.speed;
        while self.spare_seconds >= STEP {
            self.spare_seconds -= STEP;
            self.play_step();
        }
    }

    /// Pauses, and goes forward through the history or, from its end or after a change, plays one more step.
    pub fn step(&mut self) {
        self.paused = true;
        if self.cursor + 1 < self.history.len() && !self.is_touched {
            self.cursor += 1;
        } else {
            self.play_step();
        }
    }

    pub fn scrub(&mut self, steps_back: usize) {
        (self.paused, self.is_touched) = (true, false);
        self.cursor = (self.history.len() - 1).saturating_sub(steps_back);
    }

    /// Carries the present moment over to an edited rig. The others belong to the old one.
    pub fn reload(&mut self, rig: &Rig) {
        self.rewrite(|moment| moment.animator.reload(rig));
        self.held.retain(|name, _| rig.param(name).is_some());
    }

    pub fn set_in_level(&mut self, in_level: bool) {
        if self.now().level.is_some() != in_level {
            self.rewrite(|moment| {
                moment.level = in_level.then(Playground::new);
                moment.animator.reset();
            });
        }
    }

    fn rewrite(&mut self, change: impl FnOnce(&mut Moment)) {
        self.forget_future();
        self.history.drain(..self.cursor);
        self.cursor = 0;
        change(&mut self.history[0]);
    }

    fn forget_future(&mut self) {
        self.history.truncate(self.cursor + 1);
        let step = self.now().step;
        while self.log.back().is_some_and(|line| line.step > step) {
            self.log.pop_back();
        }
    }

    /// The coming step, if what the last one saw no longer holds or there was none.
    pub fn forecast(&self) -> Option<Moment> {
        (self.is_touched && self.paused || self.cursor == 0).then(|| self.next())
    }

    /// Changes the present moment's skins or held bones, which later ones keep.
    pub fn handle(&mut self, change: impl FnOnce(&mut Animator)) {
        let animator = &mut self.history[self.cursor].animator;
        change(animator);
        if self.paused {
            // This places the bones again, with no time passing.
            animator.rest_springs();
        }
    }

    fn next(&self) -> Moment {
        let mut next = self.now().clone();
        next.step += 1;
        let buttons = self.pressed.iter().copied().fold(self.down, Buttons::with);
        if let Some(level) = &mut next.level {
            level.step(buttons, &mut next.animator);
        }
        self.apply_controls(&mut next.animator);
        next.animator.update(STEP);
        next
    }

    fn play_step(&mut self) {
        self.forget_future();
        let unread = self.now().animator.log().next_back().map_or(0, |entry| entry.number + 1);
        let next = self.next();
        (self.pressed, self.triggers, self.events, self.is_touched) = Default::default();
        for entry in next.animator.log().filter(|entry| entry.number >= unread) {
            self.lines_logged += 1;
            let (layer, text) = (entry.layer.to_owned(), entry.to_string());
            self.log.push_back(LogLine { number: self.lines_logged, step: next.step, layer, text });
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));

        let rig = next.animator.rig();
        let size = (rig.bones().len() + rig.sprites().len() + rig.params().len())
            * rig.layers().len().max(1);
        let kept = (HISTORY_SIZE / size).clamp(2, MOMENTS);
        self.history.push_back(next);
        self.history.drain(..self.history.len().saturating_sub(kept + 1));
        self.cursor = self.history.len() - 1;
    }

    fn apply_controls(&self, animator: &mut Animator) {
        let rig = animator.rig().clone();
        for param in rig.params() {
            match (param.kind, self.held.get(param.name)) {
                (Param::Bool(_), Some(&value)) => animator.set_bool(param.id, value != 0.0),
                (Param::Number(_), Some(&value)) => animator.set_number(param.id, value),
                _ => {}
            }
        }
        self.triggers.iter().filter_map(|name| rig.param(name)).for_each(|id| animator.fire(id));
        self.events.iter().filter_map(|name| rig.event(name)).for_each(|id| animator.force(id));
    }
}
