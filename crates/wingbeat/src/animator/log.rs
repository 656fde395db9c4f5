//! The transition log: a ring of small records, which become text only when they are read.

use super::visit::Cause;
use crate::rig::data::{Data, Layer};

#[derive(Clone, Default)]
pub(super) struct Log {
    pub records: Vec<Record>,
    /// For each record, a row with the values that were read.
    pub values: Vec<f32>,
    pub row: usize,
    /// How many records have ever been added.
    pub added: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub micros: u64,
    pub layer: usize,
    pub from: usize,
    pub to: usize,
    pub cause: Cause,
}

impl Log {
    pub fn new(rig: &Data, capacity: usize) -> Self {
        let mut row = 0;
        for layer in &rig.layers {
            let ops =
                layer.transitions.iter().fold(0, |most, way| way.condition.ops.len().max(most));
            let reads = layer.groups.iter().fold(0, |most, group| group.reads.len().max(most));
            // A test reads at most two signals, and each after the first brings an operator.
            row = row.max(ops + 1 + reads);
        }
        let blank = Record { micros: 0, layer: 0, from: 0, to: 0, cause: Cause::Forced(0) };
        Self { records: vec![blank; capacity], values: vec![0.0; capacity * row], row, added: 0 }
    }

    pub fn capacity(&self) -> usize {
        self.records.len()
    }

    pub fn clear(&mut self) {
        self.added = 0;
    }

    pub fn add(&mut self, layer: &Layer, record: Record, value_of: &dyn Fn(usize) -> f32) {
        let Some(slot) = self.added.checked_rem(self.capacity() as u64) else { return };
        self.added += 1;
        self.records[slot as usize] = record;
        let row = &mut self.values[slot as usize * self.row..];
        for (value, signal) in row.iter_mut().zip(signals(layer, record.cause)) {
            *value = value_of(signal);
        }
    }
}

/// What a transition's condition reads, then what else its group's branches do.
pub(super) fn signals(layer: &Layer, cause: Cause) -> impl Iterator<Item = usize> {
    let (entry, condition) = cause.way(layer);
    let by_group = layer.group(entry.state).map_or(&[][..], |group| &group.reads);
    condition.signals().chain(by_group.iter().copied().filter(|&signal| !condition.reads(signal)))
}
