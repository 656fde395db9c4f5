//! One layer's state machine: which transition is taken, and at what moment of an update.

use super::inputs::Inputs;
use super::log::{Log, Record};
use super::mixer::Mixer;
use super::playback::Context;
use super::travel;
use crate::limits::CHAINED_TRANSITIONS;
use crate::rig::data::{Data, Layer};
use crate::source::Exit;
use crate::vector::Vector;

/// Why a layer left a state.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// One of the layer's transitions.
    Transition(usize),
    /// One of its forced transitions.
    Forced(usize),
}

impl Cause {
    pub fn transition(self) -> Option<usize> {
        match self {
            Self::Transition(index) => Some(index),
            Self::Forced(_) => None,
        }
    }
}

/// The time that one update spent in one state. Events are worked out from these when they are
/// asked for, so an update of any length stores a bounded amount and loses none.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub state: usize,
    /// The clip whose events count.
    pub clip: Option<usize>,
    /// The first tick that it covered.
    pub from: u64,
    /// The tick after its last.
    pub until: u64,
    /// Whether its ticks count from the end of the motion.
    pub is_reversed: bool,
    /// Whether it left just as a loop came round, so that the new cycle never began.
    pub left_at_end: bool,
    /// The state's age when the visit ended.
    pub age: u64,
    /// Microseconds into the update when it ended.
    pub ended: u64,
    pub left_by: Option<Cause>,
}

/// The state an update starts in, the one its first transition enters, and those chained after.
const MAX_VISITS: usize = 2 + CHAINED_TRANSITIONS;

#[derive(Clone)]
pub(super) struct Machine {
    pub mixer: Mixer,
    /// The first tick of the current motion whose events have not been reported.
    pub unreported: u64,
    pub entered_by: Option<Cause>,
    visit_count: usize,
    visits: [Visit; MAX_VISITS],
}

/// What the layers share during one update.
pub(super) struct Update<'a> {
    /// The animator's time when it began, in microseconds.
    pub began: u64,
    /// How far into it to run, in microseconds.
    pub step: u64,
    /// How far it has run already, if springs have cut it into slices.
    pub resumed_at: Option<u64>,
    /// Its root motion so far.
    pub travel: &'a mut Vector,
    pub inputs: &'a mut Inputs,
    pub log: &'a mut Log,
    /// The layers so far.
    pub pose: &'a mut [f32],
    pub spare: &'a mut [f32],
}

impl Machine {
    pub fn new(rig: &Data, layer: &Layer) -> Self {
        let visits = [Visit::default(); MAX_VISITS];
        Self {
            mixer: Mixer::new(rig, layer),
            unreported: 0,
            entered_by: None,
            visit_count: 0,
            visits,
        }
    }

    /// Puts it in a state with no transition, and with no events for the time skipped.
    pub fn place(&mut self, state: usize, ticks: u64) {
        self.mixer.cut_to(state, ticks);
        (self.unreported, self.entered_by, self.visit_count) = (ticks, None, 0);
    }

    /// Lets the parameters steer its motions.
    #[inline(always)]
    pub fn steer(&mut self, cx: Context, inputs: &Inputs) {
        let was_reversed = self.mixer.current().is_reversed;
        self.mixer.steer(cx, inputs);
        let current = self.mixer.current();
        if current.is_reversed != was_reversed && current.ticks + self.unreported > 0 {
            // It turns back from a moment whose events have been given.
            self.unreported = current.ticks + 1;
        }
    }

    /// Those of the last update, in order.
    pub fn visits(&self) -> &[Visit] {
        &self.visits[..self.visit_count]
    }

    /// Runs the layer at `index` through an update. Its mixer has been steered already.
    pub fn run(&mut self, cx: Context, index: usize, update: &mut Update) {
        let mut now = update.resumed_at.unwrap_or(0);
        if update.resumed_at.is_some() {
            // The last visit goes on.
            self.visit_count -= 1;
            self.unreported = self.visits[self.visit_count].from;
        } else {
            self.visit_count = 0;
        }
        while let Some((wait, cause)) = self.next_transition(cx.layer, index, now, update) {
            now += wait;
            self.travel(cx, wait, update);
            self.stay(cx.layer, wait, now, Some(cause));
            self.take(cx, index, cause, now, update);
        }
        self.travel(cx, update.step - now, update);
        self.stay(cx.layer, update.step - now, update.step, None);
    }

    #[inline(always)]
    fn travel(&self, cx: Context, micros: u64, update: &mut Update) {
        if cx.rig.has_travel {
            *update.travel = *update.travel + travel::ahead(cx, &self.mixer, micros);
        }
    }

    /// The earliest transition in the rest of the update, and how long it is until then.
    fn next_transition(
        &self,
        layer: &Layer,
        index: usize,
        now: u64,
        update: &Update,
    ) -> Option<(u64, Cause)> {
        let is_first = self.visit_count == 0 && update.resumed_at.is_none();
        if is_first
            && let Some(forced) =
                layer.forced.iter().position(|way| update.inputs.forced[way.event])
        {
            return Some((0, Cause::Forced(forced)));
        }
        if self.visit_count + 1 == MAX_VISITS {
            return None;
        }
        let current = self.mixer.current();
        let state = &layer.states[current.state];
        let (mut best, mut deadline) = (None, update.step - now + 1);
        for &candidate in &layer.ranking {
            let transition = &layer.transitions[candidate];
            if !transition.from.contains(current.state) {
                continue;
            }
            let wait = match transition.exit {
                Some(exit) => state.wait_for(exit, current.ticks, current.rate, self.mixer.age),
                None => is_first.then_some(0),
            };
            if let Some(wait) = wait.filter(|&wait| wait < deadline)
                && transition.condition.holds(|param| update.inputs.seen(param, index, now + wait))
            {
                (best, deadline) = (Some((wait, Cause::Transition(candidate))), wait);
            }
        }
        best
    }

    /// Plays the current state for some microseconds, and notes the visit.
    fn stay(&mut self, layer: &Layer, micros: u64, ended: u64, left_by: Option<Cause>) {
        self.mixer.advance(micros);
        let current = self.mixer.current();
        let until = current.ticks + 1;
        self.visits[self.visit_count] = Visit {
            state: current.state,
            clip: current.heaviest_clip(&layer.states[current.state]),
            from: self.unreported,
            until,
            is_reversed: current.is_reversed,
            left_at_end: matches!(left_by, Some(Cause::Transition(way)) if layer.transitions[way].exit == Some(Exit::End)),
            age: self.mixer.age,
            ended,
            left_by,
        };
        self.visit_count += 1;
        self.unreported = until;
    }

    fn take(&mut self, cx: Context, index: usize, cause: Cause, now: u64, update: &mut Update) {
        let record = Record {
            micros: update.began.saturating_add(now),
            layer: index,
            from: self.mixer.current().state,
            cause,
        };
        update.log.add(cx.layer, record, |param| update.inputs.seen(param, index, now));
        let entry = match cause {
            Cause::Forced(way) => cx.layer.forced[way].entry,
            Cause::Transition(way) => {
                let transition = &cx.layer.transitions[way];
                update.inputs.spend(cx.rig, &transition.condition, index);
                transition.entry
            }
        };
        self.mixer.enter(cx, entry, update.inputs, update.pose, update.spare);
        // A motion that joins in phase takes over after this moment, whose events the old one gave.
        let ticks = self.mixer.current().ticks;
        self.unreported = if entry.sync && ticks > 0 { ticks + 1 } else { 0 };
        self.entered_by = Some(cause);
    }
}
