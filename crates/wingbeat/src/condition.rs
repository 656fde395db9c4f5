//! Compiled conditions: a list of operations in postfix order, which runs without recursion.

use crate::limits;
use crate::set::Set;

/// Whether this build plays groups, `Compare` and `Among`. A game that only loads baked rigs may
/// leave them out: such rigs are then refused, and the code behind this constant is dropped.
pub(crate) const STATECHARTS: bool = cfg!(feature = "statecharts");
pub(crate) const NEEDS_STATECHARTS: &str =
    "the rig has groups or conditions that need wingbeat's feature `statecharts`";

/// Conditions read *signals*, each a number. The first are the parameters, and this one is the
/// state that the layer left last.
pub(crate) const PREVIOUS: usize = limits::PARAMS;
/// The signal of the first layer's state. The other layers' follow.
pub(crate) const FIRST_LAYER: usize = PREVIOUS + 1;
/// The previous state of a layer that has left none.
pub(crate) const NO_STATE: usize = limits::STATES;

/// A transition's `when`. With no operations it always holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Condition {
    pub ops: Vec<Op>,
}

/// The rarer tests are boxed, so that a list of plain ones stays compact.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Op {
    Test(Test),
    Compare(Box<Compare>),
    Among(Box<Among>),
    Not,
    And,
    Or,
}

/// Any comparison that is more than a `Test`. The left side is a parameter.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Compare {
    pub sides: [Operand; 2],
    pub passes: u8,
}

/// A parameter, or else a constant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Operand {
    pub param: Option<usize>,
    pub constant: f32,
    pub is_absolute: bool,
}

/// Whether a signal is one of some states: `in(…)` or `was(…)`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Among {
    pub signal: usize,
    pub states: Set,
    /// As it is written.
    pub text: String,
}

/// Compares a parameter with a constant. Booleans and triggers are tested as `!= 0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Test {
    pub param: usize,
    /// Which of `LESS`, `EQUAL` and `GREATER` pass.
    pub passes: u8,
    pub constant: f32,
}

pub(crate) const LESS: u8 = 1;
pub(crate) const EQUAL: u8 = 2;
pub(crate) const GREATER: u8 = 4;

/// How comparisons are written. Longer signs come first, so that they match first.
pub(crate) const COMPARISONS: [(&str, u8); 6] = [
    ("<=", LESS | EQUAL),
    (">=", GREATER | EQUAL),
    ("==", EQUAL),
    ("!=", LESS | GREATER),
    ("<", LESS),
    (">", GREATER),
];

#[inline(always)]
fn outcome(left: f32, right: f32) -> u8 {
    if left < right {
        LESS
    } else if left > right {
        GREATER
    } else {
        EQUAL
    }
}

impl Op {
    /// For a test of any kind.
    #[inline(never)]
    pub fn holds(&self, value_of: &dyn Fn(usize) -> f32) -> bool {
        match self {
            Self::Test(test) => test.passes & outcome(value_of(test.param), test.constant) != 0,
            Self::Compare(compare) => {
                let value = |side: Operand| {
                    let value = side.param.map_or(side.constant, value_of);
                    if side.is_absolute { value.abs() } else { value }
                };
                compare.passes & outcome(value(compare.sides[0]), value(compare.sides[1])) != 0
            }
            Self::Among(among) => among.states.contains(value_of(among.signal) as usize),
            Self::Not | Self::And | Self::Or => false,
        }
    }

    pub fn signals(&self) -> [Option<usize>; 2] {
        match self {
            Self::Test(test) => [Some(test.param), None],
            Self::Compare(compare) => [compare.sides[0].param, compare.sides[1].param],
            Self::Among(among) => [Some(among.signal), None],
            Self::Not | Self::And | Self::Or => [None; 2],
        }
    }
}

impl Condition {
    pub fn holds(&self, value_of: impl Fn(usize) -> f32) -> bool {
        // One bit for each pending result; the limit on nesting keeps them under 64.
        let mut stack = 1_u64;
        for op in &self.ops {
            stack = match op {
                Op::Test(test) => {
                    let passed = test.passes & outcome(value_of(test.param), test.constant);
                    stack << 1 | u64::from(passed != 0)
                }
                Op::Not => stack ^ 1,
                Op::And => stack >> 1 & (stack | !1),
                Op::Or => stack >> 1 | (stack & 1),
                Op::Compare(_) | Op::Among(_) => {
                    stack << 1 | u64::from(STATECHARTS && op.holds(&value_of))
                }
            };
        }
        stack & 1 == 1
    }

    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.ops.iter().filter_map(|op| match op {
            Op::Test(test) => Some(test),
            _ => None,
        })
    }

    pub fn reads(&self, signal: usize) -> bool {
        self.ops.iter().any(|op| op.signals().contains(&Some(signal)))
    }

    /// The signals it reads, each once, in written order.
    pub fn signals(&self) -> impl Iterator<Item = usize> {
        let at = |slot: usize| self.ops[slot / 2].signals()[slot % 2];
        (0..2 * self.ops.len()).filter_map(move |slot| {
            at(slot).filter(|_| (0..slot).all(|before| at(before) != at(slot)))
        })
    }
}
