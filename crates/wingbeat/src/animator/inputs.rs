//! What the host has said: parameter values, fired triggers and forced events.
//!
//! The host's changes take effect together, when an update begins. What that update saw then stays
//! until the next one, so that it can be asked about afterwards.

use super::clock::MICROS_PER_MS;
use crate::condition::Condition;
use crate::rig::data::{Amount, Data};
use crate::source::Param;

#[derive(Clone)]
pub(super) struct Inputs {
    pub params: Vec<Input>,
    /// For each event, whether it has been forced since the last update.
    pub forced: Vec<bool>,
    last_step: u64,
}

/// A parameter. Booleans and triggers are 0 or 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Input {
    /// As the host last set it.
    pub next: f32,
    /// As the current update sees it.
    pub value: f32,
    /// For a trigger, how many microseconds into the current update it lasts.
    lasts: u64,
    /// For a trigger, one bit for each layer that has used it in the current update.
    used_by: u32,
}

impl Inputs {
    pub fn new(rig: &Data) -> Self {
        Self {
            params: vec![Input::default(); rig.params.len()],
            forced: vec![false; rig.events.len()],
            last_step: 0,
        }
    }

    pub fn reset(&mut self, rig: &Data) {
        self.forced.fill(false);
        for (input, (_, kind)) in self.params.iter_mut().zip(&rig.params) {
            let value = match *kind {
                Param::Bool(start) => f32::from(start),
                Param::Number(start) => start,
                Param::Trigger | Param::Buffered(_) => 0.0,
            };
            *input = Input { next: value, value, lasts: u64::MAX, used_by: 0 };
        }
    }

    pub fn begin_update(&mut self, rig: &Data, step: u64) {
        for (input, (_, kind)) in self.params.iter_mut().zip(&rig.params) {
            match *kind {
                Param::Buffered(ms) if input.next != 0.0 => {
                    input.value = 1.0;
                    input.lasts = u64::from(ms) * MICROS_PER_MS;
                }
                Param::Buffered(_) if input.used_by == 0 && input.lasts >= self.last_step => {
                    input.lasts -= self.last_step;
                }
                _ => input.value = input.next,
            }
            if kind.is_trigger() {
                input.next = 0.0;
                input.used_by = 0;
            }
        }
        self.last_step = step;
    }

    /// Lets booleans and numbers take effect without an update. Triggers go on waiting for one.
    pub fn settle(&mut self, rig: &Data) {
        for (input, _) in
            self.params.iter_mut().zip(&rig.params).filter(|(_, (_, kind))| !kind.is_trigger())
        {
            input.value = input.next;
        }
    }

    #[inline(always)]
    pub fn amount(&self, amount: Amount) -> f32 {
        amount.param.map_or(1.0, |param| self.params[param].value) * amount.factor
    }

    /// A parameter as one layer sees it, `micros` into the update.
    #[inline(always)]
    pub fn seen(&self, param: usize, layer: usize, micros: u64) -> f32 {
        let input = &self.params[param];
        if input.used_by >> layer & 1 == 1 { 0.0 } else { input.unused(micros) }
    }

    /// Spends the triggers that a taken transition read. Other layers see them until the update ends.
    pub fn spend(&mut self, rig: &Data, condition: &Condition, layer: usize) {
        for test in condition.tests().filter(|test| rig.params[test.param].1.is_trigger()) {
            self.params[test.param].used_by |= 1 << layer;
        }
    }
}

impl Input {
    /// Its value `micros` into the update, to a layer that has not used it.
    pub fn unused(&self, micros: u64) -> f32 {
        if micros > self.lasts { 0.0 } else { self.value }
    }
}
