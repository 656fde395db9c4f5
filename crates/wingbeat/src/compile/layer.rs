//! Compiles a layer: its mask, and the transitions between its states.

use std::cmp::Reverse;

use super::{Compiler, Place, Table, condition};
use crate::decimal::Decimal;
use crate::rig::data::{self, Entry, Set};
use crate::source::{Exit, Forced, Layer, Names, Transition};
use crate::{Error, limits};

impl Compiler<'_> {
    pub(super) fn layer(&mut self, name: &str, layer: &Layer) -> Result<data::Layer, Error> {
        let place = Place::default().entry("layer", name);
        let names = Table::of("state", limits::STATES, &layer.states, &place)?;
        place.ensure(!layer.states.is_empty(), "a layer needs at least one state")?;
        place.field("transitions").at_most(
            layer.transitions.len(),
            limits::TRANSITIONS,
            "transitions",
        )?;
        place.field("forced").at_most(
            layer.forced.len(),
            limits::TRANSITIONS,
            "forced transitions",
        )?;
        place.field("blend").time(layer.blend)?;
        let mask = self.mask(&layer.mask, &place.field("mask"))?;

        let mut states = Vec::new();
        for (name, state) in layer.states.iter() {
            states.push(self.state(name, state, mask.as_ref(), &place.entry("state", name))?);
        }
        let mut transitions = Vec::new();
        for (item, transition) in layer.transitions.iter().enumerate() {
            let words = format!("transition {} ({})", item + 1, arrow(transition));
            let place = place.field("transitions").item(item).called(&words);
            transitions.push(self.transition(transition, layer, &names, &place)?);
        }
        let mut forced = Vec::new();
        for (item, answer) in layer.forced.iter().enumerate() {
            let place =
                place.field("forced").item(item).called(&format!("forced transition {}", item + 1));
            forced.push(self.forced(answer, &names, &place)?);
        }
        let mut ranking: Vec<_> = (0..transitions.len()).collect();
        ranking.sort_by_key(|&index| Reverse(transitions[index].priority));

        Ok(data::Layer {
            name: name.into(),
            mode: layer.mode,
            weight: self.amount(&layer.weight, &place.field("weight"))?,
            mask: mask.unwrap_or_else(|| Set::of(&vec![true; self.data.bones.len()])),
            start: if layer.start.is_empty() {
                0
            } else {
                names.find(&layer.start, &place.field("start"))?
            },
            states,
            transitions,
            ranking,
            forced,
        })
    }

    fn mask(&self, roots: &Names, place: &Place) -> Result<Option<Set>, Error> {
        let mut inside = members(roots, &self.bones, self.data.bones.len(), place)?;
        for (index, bone) in self.data.bones.iter().enumerate() {
            inside[index] |= bone.parent.is_some_and(|parent| inside[parent]);
        }
        Ok((!roots.0.is_empty()).then(|| Set::of(&inside)))
    }

    fn transition(
        &self,
        transition: &Transition,
        layer: &Layer,
        states: &Table,
        place: &Place,
    ) -> Result<data::Transition, Error> {
        let to = target(&transition.to, states, place)?;
        let any_state = transition.from.0.is_empty();
        let mut from = members(&transition.from, states, layer.states.len(), &place.field("from"))?;
        let excepted =
            members(&transition.except, states, layer.states.len(), &place.field("except"))?;
        if any_state {
            for (index, (_, state)) in layer.states.iter().enumerate() {
                from[index] =
                    !excepted[index] && !state.is_final && (index != to || transition.restart);
            }
        } else {
            place
                .field("except")
                .ensure(transition.except.0.is_empty(), "give either `from` or `except`")?;
        }
        let blend_ms = place.field("blend").time(transition.blend.unwrap_or(layer.blend))?;
        Ok(data::Transition {
            from: Set::of(&from),
            any_state,
            condition: condition::parse(&transition.when, self, &place.field("when"))?,
            exit: transition.at.map(|at| exit(at, &place.field("at"))).transpose()?,
            priority: transition.priority,
            entry: Entry { state: to, blend_ms, kind: transition.kind, sync: transition.sync },
        })
    }

    fn forced(
        &mut self,
        forced: &Forced,
        states: &Table,
        place: &Place,
    ) -> Result<data::Forced, Error> {
        place.ensure(!forced.on.is_empty(), "it needs `on`, the event that forces it")?;
        let state = target(&forced.to, states, place)?;
        let blend_ms = place.field("blend").time(forced.blend)?;
        Ok(data::Forced {
            event: self.events.add(&forced.on, &place.field("on"))?,
            entry: Entry { state, blend_ms, kind: forced.kind, sync: false },
        })
    }
}

fn arrow(transition: &Transition) -> String {
    let from =
        if transition.from.0.is_empty() { "any".into() } else { transition.from.0.join(", ") };
    format!("{from} -> {}", transition.to)
}

fn target(to: &str, states: &Table, place: &Place) -> Result<usize, Error> {
    place.ensure(!to.is_empty(), "it needs `to`, the state that it enters")?;
    states.find(to, &place.field("to"))
}

/// For each of the `count` things in a table, whether it is among `names`.
fn members(names: &Names, table: &Table, count: usize, place: &Place) -> Result<Vec<bool>, Error> {
    let mut members = vec![false; count];
    for (item, name) in names.0.iter().enumerate() {
        // The place is built only for a mistake: its words can be as long as this list.
        let index = table.get(name).map_or_else(|| table.find(name, &place.item(item)), Ok)?;
        members[index] = true;
    }
    Ok(members)
}

fn exit(exit: Exit, place: &Place) -> Result<Exit, Error> {
    match exit {
        Exit::End | Exit::Phase(1.0) => Ok(Exit::End),
        Exit::Phase(phase) if phase > 0.0 && phase < 1.0 => Ok(exit),
        Exit::Phase(phase) => {
            Err(place.error(&format!("a phase is above 0 and at most 1, not {}", Decimal(phase))))
        }
        Exit::Ms(ms) => place.time(ms).map(Exit::Ms),
    }
}
