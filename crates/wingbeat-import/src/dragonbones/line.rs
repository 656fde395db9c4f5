//! Some numbers over time, as straight pieces and jumps. Every timeline becomes one, since such a
//! line can be cut anywhere, repeated and multiplied by another without changing its shape.

use crate::limits;
use std::cell::Cell;

/// Times closer than this, in seconds, are the same moment.
pub const INSTANT: f64 = 1e-7;

#[derive(Clone)]
pub struct Knot {
    pub seconds: f64,
    pub value: Vec<f64>,
    /// Whether the value stays until the next knot, instead of moving to it.
    pub holds: bool,
}

/// In order of time, and starting at 0.
#[derive(Clone, Default)]
pub struct Line(pub Vec<Knot>);

/// Counts the numbers and the steps of an import, which a small file could multiply without end.
#[derive(Clone, Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn spend(&self, numbers: usize) -> Result<(), String> {
        self.afford(numbers).map(|()| self.0.set(self.0.get() + numbers))
    }

    /// Takes back what was spent since `earlier` was cloned.
    pub fn restore(&self, earlier: &Self) {
        self.0.set(earlier.0.get());
    }

    /// For numbers that are about to be made, and are paid for once they are used.
    pub fn afford(&self, numbers: usize) -> Result<(), String> {
        if self.0.get().saturating_add(numbers) > limits::SKELETON_NUMBERS {
            let limit = limits::SKELETON_NUMBERS;
            return Err(format!("its meshes and keys come to more than {limit} numbers"));
        }
        Ok(())
    }
}

pub fn between(from: &[f64], to: &[f64], share: f64) -> Vec<f64> {
    from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect()
}

impl Line {
    pub fn constant(value: Vec<f64>) -> Self {
        Self(vec![Knot { seconds: 0.0, value, holds: true }])
    }

    /// Leaves out a knot that changes nothing.
    pub fn push(&mut self, seconds: f64, value: Vec<f64>, holds: bool) {
        match &mut self.0[..] {
            [.., last] if seconds - last.seconds < INSTANT && last.value == value => {
                last.holds = holds;
                return;
            }
            [.., last] if last.value == value => last.holds = true,
            _ => {}
        }
        // Of a knot that is jumped to and from at once, nothing shows.
        while let [.., before, last] = &self.0[..]
            && seconds - last.seconds < INSTANT
            && (before.holds || last.seconds - before.seconds < INSTANT)
        {
            self.0.pop();
        }
        if self.0.len() == 1 && seconds < INSTANT {
            self.0.clear();
        }
        if !self.0.last().is_some_and(|last| holds && last.holds && last.value == value) {
            self.0.push(Knot { seconds, value, holds });
        }
    }

    /// The value from this moment on, and whether it then stays.
    pub fn at(&self, seconds: f64) -> (Vec<f64>, bool) {
        self.within(self.0.partition_point(|knot| knot.seconds < seconds + INSTANT), seconds)
    }

    /// The value that it arrives at, before any jump.
    pub fn up_to(&self, seconds: f64) -> Vec<f64> {
        self.within(self.0.partition_point(|knot| knot.seconds < seconds - INSTANT), seconds).0
    }

    fn within(&self, passed: usize, seconds: f64) -> (Vec<f64>, bool) {
        let from = &self.0[passed.saturating_sub(1)];
        match self.0.get(passed).filter(|_| passed > 0 && !from.holds) {
            Some(to) => {
                let share = (seconds - from.seconds) / (to.seconds - from.seconds);
                (between(&from.value, &to.value, share.clamp(0.0, 1.0)), false)
            }
            None => (from.value.clone(), true),
        }
    }

    /// Adds the part of `other` that plays from `start` until `end`, and then holds.
    pub fn append(&mut self, other: &Self, start: f64, end: f64) {
        for knot in other.0.iter().take_while(|knot| start + knot.seconds < end - INSTANT) {
            self.push(start + knot.seconds, knot.value.clone(), knot.holds);
        }
        self.push(end, other.up_to(end - start), true);
    }

    pub fn numbers(&self) -> usize {
        self.0.iter().map(|knot| knot.value.len() + 1).sum()
    }

    /// Some of its numbers as a line of their own.
    pub fn map(&self, change: impl Fn(&[f64]) -> Vec<f64>) -> Self {
        let mut line = Self::default();
        self.0.iter().for_each(|knot| line.push(knot.seconds, change(&knot.value), knot.holds));
        line
    }

    pub fn is_always(&self, value: &[f64]) -> bool {
        self.0.iter().all(|knot| knot.value == value)
    }

    /// Number by number. Where both move the product is a curve, which gets a few pieces.
    pub fn times(&self, other: &Self) -> Self {
        const PIECES: u8 = 8;
        let product = |a: Vec<f64>, b: Vec<f64>| a.iter().zip(b).map(|(a, b)| a * b).collect();
        let (moments, mut line) = (moments([self, other]), Self::default());
        for (index, &start) in moments.iter().enumerate() {
            line.push(start, product(self.up_to(start), other.up_to(start)), true);
            let (first_holds, second_holds) = (self.at(start).1, other.at(start).1);
            let end = moments.get(index + 1).unwrap_or(&start);
            for piece in 0..if first_holds || second_holds { 1 } else { PIECES } {
                let seconds = start + (end - start) * f64::from(piece) / f64::from(PIECES);
                let value = product(self.at(seconds).0, other.at(seconds).0);
                line.push(seconds, value, first_holds && second_holds);
            }
        }
        line
    }
}

/// When any of the lines has a knot, in order.
pub fn moments<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<f64> {
    let knots = lines.into_iter().flat_map(|line| &line.0);
    let mut moments: Vec<f64> = knots.map(|knot| knot.seconds).collect();
    moments.sort_by(f64::total_cmp);
    moments.dedup_by(|next, kept| *next - *kept < INSTANT);
    moments
}
