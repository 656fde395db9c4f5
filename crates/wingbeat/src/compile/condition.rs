//! Parses a condition by recursive descent, straight into postfix operations.
//!
//! ```text
//! any  = all ("||" all)*
//! all  = term ("&&" term)*
//! term = "!" term | "(" any ")" | "in(" [layer ","] state ")" | "was(" state ")"
//!      | name | operand comparison operand
//! operand = name | "abs(" name ")" | number
//! ```

use super::place::{Place, Table};
use super::roster::Roster;
use crate::condition::{
    Among, COMPARISONS, Compare, Condition, EQUAL, FIRST_LAYER, GREATER, LESS, Op, Operand,
    PREVIOUS, Test,
};
use crate::error::{Step, suggestion};
use crate::source::Param;
use crate::{Error, decimal, limits};

/// The names that one layer's conditions may use.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub params: &'a Table,
    pub kinds: &'a [(String, Param)],
    /// Of every layer.
    pub rosters: &'a [Roster<'a>],
    pub own: usize,
}

impl<'a> Scope<'a> {
    pub fn roster(self) -> &'a Roster<'a> {
        &self.rosters[self.own]
    }
}

pub(super) fn parse(text: &str, scope: Scope, place: &Place) -> Result<Condition, Error> {
    place.at_most(text.len(), limits::CONDITION_BYTES, "bytes in the condition")?;
    let mut parser = Parser { text, rest: text.trim_start(), ops: Vec::new(), scope, place };
    if !parser.rest.is_empty() {
        parser.any(0)?;
    }
    if !parser.rest.is_empty() {
        return Err(parser.expected("`&&`, `||` or the end"));
    }
    Ok(Condition { ops: parser.ops })
}

pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(starts_name) && name.chars().all(continues_name)
}

fn starts_name(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

struct Parser<'a> {
    text: &'a str,
    /// What is left of the text, starting at a token.
    rest: &'a str,
    ops: Vec<Op>,
    scope: Scope<'a>,
    place: &'a Place,
}

impl<'a> Parser<'a> {
    fn any(&mut self, depth: usize) -> Result<(), Error> {
        self.all(depth)?;
        while self.take("||") {
            self.all(depth)?;
            self.ops.push(Op::Or);
        }
        Ok(())
    }

    fn all(&mut self, depth: usize) -> Result<(), Error> {
        self.term(depth)?;
        while self.take("&&") {
            self.term(depth)?;
            self.ops.push(Op::And);
        }
        Ok(())
    }

    fn term(&mut self, depth: usize) -> Result<(), Error> {
        if depth > limits::CONDITION_DEPTH {
            let cause =
                format!("the condition is nested more than {} deep", limits::CONDITION_DEPTH);
            return Err(self.here().error(&cause));
        }
        if self.take("!") {
            self.term(depth + 1)?;
            self.ops.push(Op::Not);
        } else if self.take("(") {
            self.any(depth + 1)?;
            self.close()?;
        } else {
            let start = self.rest;
            let test = if self.call("in") {
                self.among(start, false)?
            } else if self.call("was") {
                self.among(start, true)?
            } else {
                self.test()?
            };
            self.ops.push(test);
        }
        Ok(())
    }

    /// `grounded`, `speed > 3`, `3 < speed` or `abs(speed) > limit`.
    fn test(&mut self) -> Result<Op, Error> {
        let start = self.rest;
        let left = self.operand("a parameter, `!` or `(`")?;
        let Some(passes) = self.comparison() else {
            let (Some(param), false) = (left.param, left.is_absolute) else {
                return Err(self.expected("a comparison"));
            };
            self.check_kind(param, false, start)?;
            return Ok(Op::Test(Test { param, passes: LESS | GREATER, constant: 0.0 }));
        };
        let (middle, is_one_sided) = (self.rest, matches!(passes & !EQUAL, LESS | GREATER));
        if left.param.is_none() && !middle.starts_with(starts_name) {
            return Err(self.expected("a parameter"));
        }
        // Two booleans may be equal or not. Any other comparison is of numbers.
        let kinds = self.scope.kinds;
        let is_bool = |param: usize| matches!(kinds[param].1, Param::Bool(_));
        let are_bools = !is_one_sided
            && left.param.is_some_and(is_bool)
            && self.scope.params.get(self.name()).is_some_and(is_bool);
        if let Some(param) = left.param.filter(|_| !are_bools) {
            self.check_kind(param, true, start)?;
        }
        let right = self.operand("a number")?;
        if let Some(param) = right.param.filter(|_| !are_bools) {
            if left.param.is_some() && !matches!(kinds[param].1, Param::Number(_)) {
                self.rest = middle;
                return Err(self.expected("a number"));
            }
            self.check_kind(param, true, middle)?;
        }
        let (sides, passes) = match left.param {
            Some(_) => ([left, right], passes),
            None => ([right, left], if is_one_sided { passes ^ (LESS | GREATER) } else { passes }),
        };
        Ok(match sides {
            [
                Operand { param: Some(param), is_absolute: false, .. },
                Operand { param: None, constant, .. },
            ] => Op::Test(Test { param, passes, constant }),
            _ => Op::Compare(Box::new(Compare { sides, passes })),
        })
    }

    fn operand(&mut self, wanted: &str) -> Result<Operand, Error> {
        if !self.rest.starts_with(starts_name) {
            return Ok(Operand { constant: self.number(wanted)?, ..Operand::default() });
        }
        let (is_absolute, start) = (self.call("abs"), self.rest);
        if self.rest[self.name().len()..].trim_start().starts_with('(')
            && self.scope.params.get(self.name()).is_none()
        {
            return Err(self.expected("a parameter, `abs(…)`, `in(…)` or `was(…)`"));
        }
        let param = self.param()?;
        if is_absolute {
            self.check_kind(param, true, start)?;
            self.close()?;
        }
        Ok(Operand { param: Some(param), constant: 0.0, is_absolute })
    }

    /// What follows `in(` or `was(`.
    fn among(&mut self, start: &str, is_previous: bool) -> Result<Op, Error> {
        let (mut layer, mut place, mut name) = (self.scope.own, self.here(), self.argument()?);
        if !is_previous && self.take(",") {
            let layers = || self.scope.rosters.iter().map(|roster| roster.name);
            layer = layers().position(|known| known == name).ok_or_else(|| {
                place.error(&format!("there is no layer `{name}`{}", suggestion(name, layers())))
            })?;
            (place, name) = (self.here(), self.argument()?);
        }
        let roster = &self.scope.rosters[layer];
        let states = roster.states_of(&[roster.target(name, &place)?]);
        self.close()?;
        let text = start[..start.len() - self.rest.len()].trim_end().into();
        let signal = if is_previous { PREVIOUS } else { FIRST_LAYER + layer };
        Ok(Op::Among(Box::new(Among { signal, states, text })))
    }

    /// The name of a layer or a state. One with a comma or a bracket in it stands in single quotes.
    fn argument(&mut self) -> Result<&'a str, Error> {
        let (name, rest) = match self.rest.strip_prefix('\'').and_then(|rest| rest.split_once('\''))
        {
            Some(quoted) => quoted,
            None => {
                let (name, rest) =
                    self.rest.split_at(self.rest.find([',', ')']).unwrap_or(self.rest.len()));
                (name.trim_end(), rest)
            }
        };
        if name.is_empty() {
            return Err(self.expected("a state"));
        }
        self.rest = rest.trim_start();
        Ok(name)
    }

    /// Takes a function's name and its bracket. Without the bracket the name is a parameter's.
    fn call(&mut self, function: &str) -> bool {
        let inside =
            self.rest.strip_prefix(function).and_then(|rest| rest.trim_start().strip_prefix('('));
        inside.map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn close(&mut self) -> Result<(), Error> {
        if self.take(")") { Ok(()) } else { Err(self.expected("`)`")) }
    }

    fn check_kind(&self, param: usize, is_compared: bool, start: &str) -> Result<(), Error> {
        let (name, kind) = &self.scope.kinds[param];
        let cause = match (matches!(kind, Param::Number(_)), is_compared) {
            (true, false) => format!("`{name}` is a number, so compare it, as in `{name} > 0`"),
            (false, true) => format!("`{name}` is not a number, so write `{name}` or `!{name}`"),
            _ => return Ok(()),
        };
        Err(self.place_of(start).error(&cause))
    }

    /// The name that comes next, if any does.
    fn name(&self) -> &'a str {
        self.rest.split(|c| !continues_name(c)).next().unwrap_or_default()
    }

    fn param(&mut self) -> Result<usize, Error> {
        let name = self.name();
        if !is_name(name) {
            return Err(self.expected("a parameter"));
        }
        let params = self.scope.params;
        let param = params.get(name).map_or_else(|| params.find(name, &self.here()), Ok)?;
        self.take(name);
        Ok(param)
    }

    fn comparison(&mut self) -> Option<u8> {
        COMPARISONS.into_iter().find(|(sign, _)| self.take(sign)).map(|(_, passes)| passes)
    }

    fn number(&mut self, wanted: &str) -> Result<f32, Error> {
        let digits = self
            .rest
            .split(|c: char| !c.is_ascii_digit() && !"+-.eE".contains(c))
            .next()
            .unwrap_or_default();
        let [number] =
            self.here().numbers([decimal::parse(digits).ok_or_else(|| self.expected(wanted))?])?;
        self.take(digits);
        Ok(number)
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn here(&self) -> Place {
        self.place_of(self.rest)
    }

    fn place_of(&self, rest: &str) -> Place {
        self.place.step(Step::Byte(self.text.len() - rest.len()))
    }

    fn expected(&self, wanted: &str) -> Error {
        let found = self
            .rest
            .split_whitespace()
            .next()
            .map_or("the end".into(), |word| format!("`{word}`"));
        self.here().error(&format!("expected {wanted} in the condition, but found {found}"))
    }
}
