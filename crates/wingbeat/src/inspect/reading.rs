//! A value that a condition read.

use std::fmt;

use crate::condition::PREVIOUS;
use crate::decimal::Decimal;
use crate::rig::data::{Data, Layer};
use crate::source::Param;

/// A parameter with a value, or a layer with a state. It prints as `speed=3.5`, `grounded=true`,
/// `legs=run` or `previous=jump`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The parameter's name. For `in(…)` it is the layer's, and for `was(…)` it is `previous`.
    pub name: String,
    /// For a boolean or a trigger, 0 or 1. For a state, its number.
    pub value: f32,
    /// The state's name, if it is one: `none` for the previous state of a layer that has left none.
    pub state: Option<String>,
    is_number: bool,
}

impl Reading {
    pub(crate) fn new(rig: &Data, layer: &Layer, signal: usize, value: f32) -> Self {
        if signal >= PREVIOUS {
            let (name, state) = rig.state_read(layer, signal, value);
            return Self { name: name.into(), value, state: Some(state.into()), is_number: false };
        }
        let (name, kind) = &rig.params[signal];
        Self { name: name.clone(), value, state: None, is_number: matches!(kind, Param::Number(_)) }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.state {
            Some(state) => write!(f, "{}={state}", self.name),
            None if self.is_number => write!(f, "{}={}", self.name, Decimal(self.value)),
            None => write!(f, "{}={}", self.name, self.value != 0.0),
        }
    }
}
