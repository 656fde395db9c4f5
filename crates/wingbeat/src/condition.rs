//! Compiled conditions: a list of operations in postfix order, which runs without recursion.

/// A transition's `when`. With no operations it always holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Condition {
    pub ops: Vec<Op>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Test(Test),
    Not,
    And,
    Or,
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

impl Test {
    pub fn holds(&self, value: f32) -> bool {
        let outcome = if value < self.constant {
            LESS
        } else if value > self.constant {
            GREATER
        } else {
            EQUAL
        };
        self.passes & outcome != 0
    }
}

impl Condition {
    pub fn holds(&self, value_of: impl Fn(usize) -> f32) -> bool {
        // One bit for each pending result; the limit on nesting keeps them under 64.
        let mut stack = 1_u64;
        for op in &self.ops {
            stack = match op {
                Op::Test(test) => stack << 1 | u64::from(test.holds(value_of(test.param))),
                Op::Not => stack ^ 1,
                Op::And => stack >> 1 & (stack | !1),
                Op::Or => stack >> 1 | (stack & 1),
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

    /// The parameters it reads, each once, in written order.
    pub fn params(&self) -> impl Iterator<Item = usize> {
        let first_use = |param| self.tests().position(|test| test.param == param);
        self.tests()
            .enumerate()
            .filter(move |(index, test)| first_use(test.param) == Some(*index))
            .map(|(_, test)| test.param)
    }
}
