//! Parses a condition by recursive descent, straight into postfix operations.
//!
//! ```text
//! any  = all ("||" all)*
//! all  = term ("&&" term)*
//! term = "!" term | "(" any ")" | name [comparison number] | number comparison name
//! ```

use super::{Compiler, Place};
use crate::condition::{COMPARISONS, Condition, EQUAL, GREATER, LESS, Op, Test};
use crate::error::Step;
use crate::source::Param;
use crate::{Error, decimal, limits};

pub(super) fn parse(text: &str, compiler: &Compiler, place: &Place) -> Result<Condition, Error> {
    place.at_most(text.len(), limits::CONDITION_BYTES, "bytes in the condition")?;
    let mut parser = Parser { text, rest: text.trim_start(), ops: Vec::new(), compiler, place };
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
    compiler: &'a Compiler<'a>,
    place: &'a Place,
}

impl Parser<'_> {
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
            if !self.take(")") {
                return Err(self.expected("`)`"));
            }
        } else {
            let test = if self.rest.starts_with(starts_name) {
                self.test()?
            } else {
                self.reversed_test()?
            };
            self.ops.push(Op::Test(test));
        }
        Ok(())
    }

    /// `grounded`, or `speed > 3`.
    fn test(&mut self) -> Result<Test, Error> {
        let start = self.rest;
        let param = self.param()?;
        let passes = self.comparison();
        self.check_kind(param, passes.is_some(), start)?;
        Ok(match passes {
            Some(passes) => Test { param, passes, constant: self.number("a number")? },
            None => Test { param, passes: LESS | GREATER, constant: 0.0 },
        })
    }

    /// `3 < speed`.
    fn reversed_test(&mut self) -> Result<Test, Error> {
        let constant = self.number("a parameter, `!` or `(`")?;
        let passes = self.comparison().ok_or_else(|| self.expected("a comparison"))?;
        let start = self.rest;
        let param = self.param()?;
        self.check_kind(param, true, start)?;
        let is_one_sided = matches!(passes & !EQUAL, LESS | GREATER);
        Ok(Test {
            param,
            passes: if is_one_sided { passes ^ (LESS | GREATER) } else { passes },
            constant,
        })
    }

    fn check_kind(&self, param: usize, is_compared: bool, start: &str) -> Result<(), Error> {
        let (name, kind) = &self.compiler.data.params[param];
        let cause = match (matches!(kind, Param::Number(_)), is_compared) {
            (true, false) => format!("`{name}` is a number, so compare it, as in `{name} > 0`"),
            (false, true) => format!("`{name}` is not a number, so write `{name}` or `!{name}`"),
            _ => return Ok(()),
        };
        Err(self.place_of(start).error(&cause))
    }

    fn param(&mut self) -> Result<usize, Error> {
        let name = self.rest.split(|c| !continues_name(c)).next().unwrap_or_default();
        if !is_name(name) {
            return Err(self.expected("a parameter"));
        }
        let params = &self.compiler.params;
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
