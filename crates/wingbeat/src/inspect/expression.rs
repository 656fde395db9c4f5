//! A condition as a tree again, for printing it and for reasoning about its clauses.

use std::fmt;

use crate::condition::{COMPARISONS, Condition, Op, Test};
use crate::decimal::Decimal;
use crate::rig::data::Data;
use crate::source::Param;

/// A parameter with a value. It prints as `speed=3.5` or `grounded=true`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The parameter's name.
    pub name: String,
    /// For a boolean or a trigger, 0 or 1.
    pub value: f32,
    is_number: bool,
}

impl Reading {
    pub(crate) fn new(rig: &Data, param: usize, value: f32) -> Self {
        let (name, kind) = &rig.params[param];
        Self { name: name.clone(), value, is_number: matches!(kind, Param::Number(_)) }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.is_number {
            true => write!(f, "{}={}", self.name, Decimal(self.value)),
            false => write!(f, "{}={}", self.name, self.value != 0.0),
        }
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

#[derive(Clone)]
pub(crate) enum Expression {
    Test(Test),
    Not(Box<Expression>),
    All(Vec<Expression>),
    Any(Vec<Expression>),
}

/// Whether something holds or, if that is still open, a parameter on which it depends.
pub(crate) type Verdict = Result<bool, usize>;

impl Expression {
    pub fn of(condition: &Condition) -> Self {
        let mut stack = Vec::new();
        for op in &condition.ops {
            let mut pop = || stack.pop().unwrap_or(Self::All(Vec::new()));
            let expression = match op {
                Op::Test(test) => Self::Test(*test),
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

    /// Evaluates it when only some parameters have values.
    pub fn verdict(&self, value_of: &dyn Fn(usize) -> Option<f32>) -> Verdict {
        match self {
            Self::Test(test) => {
                value_of(test.param).map(|value| test.holds(value)).ok_or(test.param)
            }
            Self::Not(inner) => inner.verdict(value_of).map(|holds| !holds),
            Self::All(operands) | Self::Any(operands) => {
                let decisive = matches!(self, Self::Any(_));
                let mut verdict = Ok(!decisive);
                for operand in operands {
                    match operand.verdict(value_of) {
                        Ok(holds) if holds == decisive => return Ok(decisive),
                        other => verdict = verdict.and(other),
                    }
                }
                verdict
            }
        }
    }

    pub fn reads(&self, param: usize) -> bool {
        match self {
            Self::Test(test) => test.param == param,
            Self::Not(inner) => inner.reads(param),
            Self::All(operands) | Self::Any(operands) => {
                operands.iter().any(|operand| operand.reads(param))
            }
        }
    }

    /// As it could be written in a rig.
    pub fn text(&self, rig: &Data) -> String {
        let is_comparison = |test: &Test| matches!(rig.params[test.param].1, Param::Number(_));
        let operand = |inner: &Self| match inner {
            Self::All(_) | Self::Any(_) => format!("({})", inner.text(rig)),
            _ => inner.text(rig),
        };
        match self {
            Self::Test(test) => {
                let name = &rig.params[test.param].0;
                match COMPARISONS.iter().find(|(_, passes)| *passes == test.passes) {
                    Some((sign, _)) if is_comparison(test) => {
                        format!("{name} {sign} {}", Decimal(test.constant))
                    }
                    _ => name.clone(),
                }
            }
            Self::Not(inner) => match &**inner {
                Self::Test(test) if is_comparison(test) => format!("!({})", inner.text(rig)),
                _ => format!("!{}", operand(inner)),
            },
            Self::All(operands) => joined(operands.iter().map(operand), " && "),
            Self::Any(operands) => joined(operands.iter().map(operand), " || "),
        }
    }
}
