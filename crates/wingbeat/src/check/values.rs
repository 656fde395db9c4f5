//! What is known of each signal while the solver searches, and how to learn more.
//!
//! A number that is only compared with constants is known as a range, which is cut at the constant
//! in question. One that is compared with another, or under `abs`, is given single values instead:
//! the constants and values around it, and one in each gap between them, stand for every number.

use std::cell::Cell;

use crate::condition::{EQUAL, FIRST_LAYER, GREATER, LESS, NO_STATE, Op, PREVIOUS};
use crate::limits;
use crate::rig::data::Data;
use crate::source::Param;

/// From and to, both included.
pub(super) type Range = (f32, f32);
pub(super) const ANY: Range = (f32::MIN, f32::MAX);
pub(super) const SIGNALS: usize = FIRST_LAYER + limits::LAYERS;

/// A signal on which an answer still depends, and the value that a test asks about.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Open {
    pub signal: usize,
    about: f32,
}

/// Whether something holds, unless that is still open.
pub(super) type Verdict = Result<bool, Open>;

pub(super) struct Values<'a> {
    rig: &'a Data,
    pub ranges: Vec<Cell<Range>>,
    /// For each parameter, its place in `families`.
    family_of: Vec<Option<usize>>,
    families: Vec<Family>,
}

/// Numbers that are compared with one another.
#[derive(Default)]
struct Family {
    params: Vec<usize>,
    constants: Vec<f32>,
    has_abs: bool,
}

impl<'a> Values<'a> {
    pub fn new(rig: &'a Data) -> Self {
        let ops = || rig.layers.iter().flat_map(|layer| layer.conditions()).flat_map(|it| &it.ops);
        let (mut family_of, mut families) = (vec![None; rig.params.len()], Vec::<Family>::new());
        for op in ops().filter(|op| matches!(op, Op::Compare(_))) {
            let mut first = None;
            for param in op.signals().into_iter().flatten() {
                let own = *family_of[param].get_or_insert_with(|| {
                    families.push(Family { params: vec![param], ..Family::default() });
                    families.len() - 1
                });
                let first = *first.get_or_insert(own);
                if first != own {
                    let moved = std::mem::take(&mut families[own].params);
                    moved.iter().for_each(|&param| family_of[param] = Some(first));
                    families[first].params.extend(moved);
                }
            }
        }
        for op in ops() {
            let Some(family) = op.signals()[0].and_then(|signal| *family_of.get(signal)?) else {
                continue;
            };
            let family = &mut families[family];
            match op {
                Op::Test(test) => family.constants.push(test.constant),
                Op::Compare(compare) => {
                    let [left, right] = compare.sides;
                    family.constants.extend(right.param.is_none().then_some(right.constant));
                    family.has_abs |= left.is_absolute || right.is_absolute;
                }
                _ => {}
            }
        }
        Self { rig, ranges: vec![Cell::new(ANY); SIGNALS], family_of, families }
    }

    pub fn pin(&self, signal: usize, value: usize) {
        self.ranges[signal].set((value as f32, value as f32));
    }

    pub fn pinned(&self, signal: usize) -> Option<f32> {
        let (low, high) = self.ranges[signal].get();
        (low == high).then_some(low)
    }

    pub fn test(&self, op: &Op) -> Verdict {
        if let Op::Test(test) = op {
            let ((low, high), about) = (self.ranges[test.param].get(), test.constant);
            let possible = (u8::from(low < about) * LESS)
                | (u8::from(low <= about && about <= high) * EQUAL)
                | (u8::from(high > about) * GREATER);
            return match possible & test.passes {
                0 => Ok(false),
                passing if passing == possible => Ok(true),
                _ => Err(Open { signal: test.param, about }),
            };
        }
        match op.signals().into_iter().flatten().find(|&signal| self.pinned(signal).is_none()) {
            None => Ok(op.holds(&|signal| self.ranges[signal].get().0)),
            Some(signal) => {
                let first =
                    if let Op::Among(among) = op { among.states.iter().next() } else { None };
                Err(Open { signal, about: first.unwrap_or(0) as f32 })
            }
        }
    }

    /// Narrower ranges that between them stand for all that an open signal can be.
    pub fn cases(&self, Open { signal, about }: Open) -> Vec<Range> {
        let singles = |values: Vec<f32>| values.into_iter().map(|value| (value, value)).collect();
        if signal >= PREVIOUS {
            let layer = signal.checked_sub(FIRST_LAYER).map(|layer| &self.rig.layers[layer]);
            let count = layer.map_or(NO_STATE + 1, |layer| layer.states.len());
            return singles(
                (0..count).map(|step| ((about as usize + step) % count) as f32).collect(),
            );
        }
        if !matches!(self.rig.params[signal].1, Param::Number(_)) {
            return singles(vec![0.0, 1.0]);
        }
        let Some(family) = self.family_of[signal].map(|family| &self.families[family]) else {
            let (low, high) = self.ranges[signal].get();
            let cases = [(about.next_up(), high), (low, about.next_down()), (about, about)];
            return cases.into_iter().filter(|(low, high)| low <= high).collect();
        };
        let mut marks = family.constants.clone();
        marks.extend(family.params.iter().filter_map(|&param| self.pinned(param)));
        if family.has_abs || marks.is_empty() {
            marks = marks.iter().flat_map(|&mark| [mark, 0.0 - mark]).chain([0.0]).collect();
        }
        singles(around(marks))
    }

    /// A plain value from a signal's range.
    pub fn example(&self, signal: usize) -> f32 {
        match self.ranges[signal].get() {
            (low, high) if low == high => low,
            (f32::MIN, high) => high.next_up() - 1.0,
            (low, f32::MAX) => low.next_down() + 1.0,
            (low, high) => low.next_down().midpoint(high.next_up()).clamp(low, high),
        }
    }
}

/// One value from each stretch into which some constants cut the numbers, then the constants.
fn around(mut constants: Vec<f32>) -> Vec<f32> {
    constants.sort_by(f32::total_cmp);
    constants.dedup();
    let between = constants.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let (below, above) =
        (constants.first().map(|low| low - 1.0), constants.last().map(|high| high + 1.0));
    between.chain(above).chain(below).chain(constants.iter().copied()).collect()
}

/// Whether all of some verdicts hold. One that fails decides it, even if others are open.
pub(super) fn all(verdicts: impl IntoIterator<Item = Verdict>) -> Verdict {
    let mut overall = Ok(true);
    for verdict in verdicts {
        if verdict == Ok(false) {
            return verdict;
        }
        overall = overall.and(verdict);
    }
    overall
}

pub(super) fn any(verdicts: impl IntoIterator<Item = Verdict>) -> Verdict {
    not(all(verdicts.into_iter().map(not)))
}

pub(super) fn not(verdict: Verdict) -> Verdict {
    verdict.map(|holds| !holds)
}
