//! One layer's state machine: which transition is taken, and at what moment of an update.

use super::inputs::Inputs;
use super::log::{Log, Record};
use super::mixer::Mixer;
use super::playback::Context;
use super::travel;
use super::visit::{Cause, Visit};
use crate::condition::{FIRST_LAYER, NO_STATE, PREVIOUS, STATECHARTS};
use crate::limits::CHAINED_TRANSITIONS;
use crate::rig::data::{Data, GEOMETRY, Layer};
use crate::rig::machine::Transition;
use crate::source::Exit;
use crate::vector::Vector;

/// The state an update starts in, the one its first transition enters, and those chained after.
const MAX_VISITS: usize = 2 + CHAINED_TRANSITIONS;

#[derive(Clone)]
pub(super) struct Machine {
    pub mixer: Mixer,
    /// The first tick of the current motion whose events have not been reported.
    pub unreported: u64,
    pub entered_by: Option<Cause>,
    /// The state that it left last.
    pub previous: usize,
    /// Whether no update has reported yet that it entered its state.
    pub is_entering: bool,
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
    /// The machines before the one that is running, and those after it.
    pub others: [&'a [Machine]; 2],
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
            previous: NO_STATE,
            is_entering: true,
            visit_count: 0,
            visits,
        }
    }

    /// Puts it in a state with no transition, and with no events for the time skipped.
    pub fn place(&mut self, state: usize, ticks: u64) {
        self.mixer.cut_to(state, ticks);
        (self.unreported, self.entered_by, self.visit_count) = (ticks, None, 0);
        (self.previous, self.is_entering) = (NO_STATE, true);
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

    /// Its state `micros` into the last update, after any transitions of that moment.
    pub fn state_at(&self, micros: u64) -> usize {
        let visit = self.visits().iter().find(|visit| visit.ended > micros);
        visit.map_or(self.mixer.current().state, |visit| visit.state)
    }

    /// A signal as this machine, the layer at `index`, sees it `micros` into the update.
    #[inline(always)]
    fn signal(&self, signal: usize, index: usize, micros: u64, update: &Update) -> f32 {
        match signal < PREVIOUS || !STATECHARTS {
            true => update.inputs.seen(signal, index, micros),
            false => self.state_signal(signal, micros, update.others) as f32,
        }
    }

    #[inline(never)]
    fn state_signal(&self, signal: usize, micros: u64, [earlier, later]: [&[Self]; 2]) -> usize {
        let Some(layer) = signal.checked_sub(FIRST_LAYER) else { return self.previous };
        match earlier.get(layer) {
            Some(machine) => machine.state_at(micros),
            None => {
                later
                    .get((layer - earlier.len()).wrapping_sub(1))
                    .unwrap_or(self)
                    .mixer
                    .current()
                    .state
            }
        }
    }

    /// Runs the layer at `index` through an update. Its mixer has been steered already.
    pub fn run(&mut self, cx: Context, index: usize, update: &mut Update) {
        let mut now = update.resumed_at.unwrap_or(0);
        if update.resumed_at.is_some() {
            // The last visit goes on.
            self.visit_count -= 1;
            let Visit { from, is_entry, .. } = self.visits[self.visit_count];
            (self.unreported, self.is_entering) = (from, is_entry);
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
        if GEOMETRY && cx.rig.has_travel {
            *update.travel = *update.travel + travel::ahead(cx, &self.mixer, micros);
        }
    }

    /// The earliest transition in the rest of the update, and how long it is until then.
    #[inline(never)] // One large function would keep its values on the stack.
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
            let mut chance = match transition.exit {
                Some(exit) => state.wait_for(exit, current.ticks, current.rate, self.mixer.age),
                None => is_first.then_some(0),
            };
            while let Some(wait) = chance.filter(|&wait| wait < deadline) {
                let value_of = |signal| self.signal(signal, index, now + wait, update);
                if transition.condition.holds(value_of)
                    && !(STATECHARTS
                        && transition.must_move
                        && layer.choice(transition.entry.state, &value_of) == current.state)
                {
                    (best, deadline) = (Some((wait, Cause::Transition(candidate))), wait);
                }
                chance = (STATECHARTS && transition.watches)
                    .then(|| self.next_chance(layer, transition, now, wait, update))
                    .flatten();
            }
        }
        best
    }

    /// The first wait, longer than one that failed, after which an earlier layer is in another
    /// state and a transition's moment has come. Without this, a long update would miss it.
    #[inline(never)]
    fn next_chance(
        &self,
        layer: &Layer,
        way: &Transition,
        now: u64,
        failed: u64,
        update: &Update,
    ) -> Option<u64> {
        let mut change = u64::MAX;
        for machine in update.others[0] {
            for visit in
                machine.visits().iter().filter(|it| it.left_by.is_some() && it.ended > now + failed)
            {
                change = change.min(visit.ended);
            }
        }
        // Asked a microsecond before, since a loop that comes round at that very moment counts.
        let (before, current) =
            ((change <= update.step).then(|| change - now - 1)?, self.mixer.current());
        let (ticks, age) =
            (current.ticks + before * current.rate, self.mixer.age.saturating_add(before));
        Some(
            before
                + layer.states[current.state].wait_for(way.exit?, ticks, current.rate, age)?.max(1),
        )
    }

    /// Plays the current state for some microseconds, and notes the visit.
    fn stay(&mut self, layer: &Layer, micros: u64, ended: u64, left_by: Option<Cause>) {
        self.mixer.advance(micros);
        let current = self.mixer.current();
        let until = current.ticks + 1;
        self.visits[self.visit_count] = Visit {
            state: current.state,
            previous: self.previous,
            is_entry: std::mem::take(&mut self.is_entering),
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

    #[inline(never)]
    fn take(&mut self, cx: Context, index: usize, cause: Cause, now: u64, update: &mut Update) {
        let (mut entry, condition) = cause.way(cx.layer);
        let (from, target) = (self.mixer.current().state, entry.state);
        // The log is lent out of the update, which reading a signal borrows whole.
        let mut log = std::mem::take(update.log);
        let value_of = |signal| self.signal(signal, index, now, update);
        entry.state = cx.layer.choice(target, &value_of);
        let micros = update.began.saturating_add(now);
        log.add(cx.layer, Record { micros, layer: index, from, to: entry.state, cause }, &value_of);
        *update.log = log;
        self.spend_branches(cx, target, index, now, update);
        update.inputs.spend(cx.rig, condition, index);
        self.mixer.enter(cx, entry, update.inputs, update.pose, update.spare);
        // A motion that joins in phase takes over after this moment, whose events the old one gave.
        let ticks = self.mixer.current().ticks;
        self.unreported = if entry.sync && ticks > 0 { ticks + 1 } else { 0 };
        (self.entered_by, self.previous, self.is_entering) = (Some(cause), from, true);
    }

    /// Spends the triggers of each branch by which a target is entered, once all have been read.
    fn spend_branches(
        &self,
        cx: Context,
        target: usize,
        index: usize,
        now: u64,
        update: &mut Update,
    ) {
        let value_of = |signal| self.signal(signal, index, now, update);
        if let Some(branch) = cx.layer.group(target).and_then(|group| group.branch(&value_of)) {
            self.spend_branches(cx, branch.to, index, now, update);
            update.inputs.spend(cx.rig, &branch.condition, index);
        }
    }

    /// See [`cache`](super::cache).
    #[inline(always)]
    pub fn touch(&self) -> usize {
        let Visit { state, from, .. } = self.visits[0];
        self.visit_count ^ state ^ from as usize ^ self.mixer.touch()
    }
}
