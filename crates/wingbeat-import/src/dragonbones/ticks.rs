//! Writes lines as a rig's keys.

use super::line::Line;
use super::placement::tidy;
use std::cell::Cell;
use wingbeat::source::{DeformKey, Ease, Key};

/// Turns seconds into a clip's ticks, and remembers whether any fell between two.
pub struct Ticks {
    pub rate: u32,
    was_rounded: Cell<bool>,
}

impl Ticks {
    pub fn new(rate: f64) -> Self {
        Self { rate: rate.round() as u32, was_rounded: Cell::new(false) }
    }

    pub fn was_rounded(&self) -> bool {
        self.was_rounded.get()
    }

    pub fn at(&self, seconds: f64) -> u32 {
        let ticks = seconds * f64::from(self.rate);
        self.was_rounded.set(self.was_rounded() || (ticks - ticks.round()).abs() > 1e-4);
        ticks.round() as u32
    }

    /// None at all for a line that stays at rest.
    pub fn keys<const N: usize>(&self, line: &Line, rest: [f64; N]) -> Vec<Key<N>> {
        let knots = if line.is_always(&rest) { &[][..] } else { &line.0 };
        let keys = knots.iter().map(|knot| {
            let key =
                Key::new(self.at(knot.seconds), std::array::from_fn(|at| tidy(knot.value[at])));
            if knot.holds { key.ease(Ease::Step) } else { key }
        });
        keys.collect()
    }

    /// The changes of a line that only jumps, starting from what shows at rest.
    pub fn changes<T: PartialEq + Clone>(
        &self,
        line: &Line,
        rest: T,
        value: impl Fn(f64) -> T,
    ) -> Vec<(u32, T)> {
        let (mut keys, mut before) = (Vec::new(), rest);
        for knot in &line.0 {
            let value = value(knot.value[0]);
            if value != before {
                keys.push((self.at(knot.seconds), value.clone()));
                before = value;
            }
        }
        keys
    }

    /// `matrix` takes an offset into the space of the mesh's vertices.
    pub fn deform_keys(&self, line: &Line, [a, b, c, d, ..]: [f64; 6]) -> Vec<DeformKey> {
        let keys = line.0.iter().map(|knot| {
            let all = knot.value.as_chunks().0.iter().zip(0..=u16::MAX);
            let offsets =
                all.map(|([x, y], vertex)| (vertex, tidy(a * x + c * y), tidy(b * x + d * y)));
            let moved: Vec<_> = offsets.filter(|&(_, x, y)| (x, y) != (0.0, 0.0)).collect();
            let key = DeformKey::new(self.at(knot.seconds), moved);
            if knot.holds { key.ease(Ease::Step) } else { key }
        });
        keys.collect()
    }
}
