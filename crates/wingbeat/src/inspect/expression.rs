//! A condition as a tree again, for printing it and for reasoning about its clauses.

use crate::condition::{COMPARISONS, Condition, Op, Operand};
use crate::decimal::Decimal;
use crate::rig::data::Data;
use crate::source::Param;

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[derive(Clone)]
pub(crate) enum Expression {
    /// Of any kind.
    Test(Op),
    Not(Box<Expression>),
    All(Vec<Expression>),
    Any(Vec<Expression>),
}

impl Expression {
    pub fn of(condition: &Condition) -> Self {
        let mut stack = Vec::new();
        for op in &condition.ops {
            let mut pop = || stack.pop().unwrap_or(Self::All(Vec::new()));
            let expression = match op {
                Op::Test(_) | Op::Compare(_) | Op::Among(_) => Self::Test(op.clone()),
                Op::Not => Self::Not(Box::new(pop())),
                Op::And | Op::Or => {
                    let (right, left) = (pop(), pop());
                    let mut operands = match (op, left) {
                        (Op::And, Self::All(chain)) | (Op::Or, Self::Any(chain)) => chain,
                        (_, left) => vec![left],
                    };
                    operands.push(right);
                    if *op == Op::And { Self::All(operands) } else { Self::Any(operands) }
                }
            };
            stack.push(expression);
        }
        stack.pop().unwrap_or(Self::All(Vec::new()))
    }

    /// The parts that must all hold.
    pub fn clauses(&self) -> &[Self] {
        match self {
            Self::All(clauses) => clauses,
            single => std::slice::from_ref(single),
        }
    }

    /// Evaluates it when some tests are still open, and gives the first of those that matters.
    pub fn verdict<Open>(&self, test: &impl Fn(&Op) -> Result<bool, Open>) -> Result<bool, Open> {
        match self {
            Self::Test(op) => test(op),
            Self::Not(inner) => inner.verdict(test).map(|holds| !holds),
            Self::All(operands) | Self::Any(operands) => {
                let decisive = matches!(self, Self::Any(_));
                let mut verdict = Ok(!decisive);
                for operand in operands {
                    match operand.verdict(test) {
                        Ok(holds) if holds == decisive => return Ok(decisive),
                        other => verdict = verdict.and(other),
                    }
                }
                verdict
            }
        }
    }

    pub fn reads(&self, signal: usize) -> bool {
        match self {
            Self::Test(op) => op.signals().contains(&Some(signal)),
            Self::Not(inner) => inner.reads(signal),
            Self::All(operands) | Self::Any(operands) => {
                operands.iter().any(|operand| operand.reads(signal))
            }
        }
    }

    /// As it could be written in a rig.
    pub fn text(&self, rig: &Data) -> String {
        let operand = |inner: &Self| match inner {
            Self::All(_) | Self::Any(_) => format!("({})", inner.text(rig)),
            _ => inner.text(rig),
        };
        match self {
            Self::Test(Op::Among(among)) => among.text.clone(),
            Self::Test(op) => comparison(op, rig).unwrap_or_else(|| {
                op.signals()[0].map(|param| rig.params[param].0.clone()).unwrap_or_default()
            }),
            Self::Not(inner) => match &**inner {
                Self::Test(op) if comparison(op, rig).is_some() => {
                    format!("!({})", inner.text(rig))
                }
                _ => format!("!{}", operand(inner)),
            },
            Self::All(operands) => joined(operands.iter().map(operand), " && "),
            Self::Any(operands) => joined(operands.iter().map(operand), " || "),
        }
    }
}

/// The text of a test that is written with a sign.
fn comparison(op: &Op, rig: &Data) -> Option<String> {
    let (sides, passes) = match op {
        Op::Compare(compare) => (compare.sides, compare.passes),
        Op::Test(test) if matches!(rig.params[test.param].1, Param::Number(_)) => {
            let constant = Operand { constant: test.constant, ..Operand::default() };
            ([Operand { param: Some(test.param), ..constant }, constant], test.passes)
        }
        _ => return None,
    };
    let (sign, _) = COMPARISONS.iter().find(|(_, known)| *known == passes)?;
    let [left, right] = sides.map(|side| match side.param {
        Some(param) if side.is_absolute => format!("abs({})", rig.params[param].0),
        Some(param) => rig.params[param].0.clone(),
        None => Decimal(side.constant).to_string(),
    });
    Some(format!("{left} {sign} {right}"))
}
