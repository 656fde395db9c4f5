//! Compiles the layers: each one's mask, its states and the ways between them.

use super::condition::Scope;
use super::place::Place;
use super::roster::Roster;
use super::{Compiler, ways};
use crate::condition::{NEEDS_STATECHARTS, STATECHARTS};
use crate::rig::data;
use crate::set::Set;
use crate::source::Names;
use crate::{Error, limits};

impl Compiler<'_> {
    pub(super) fn layers(&mut self) -> Result<(), Error> {
        let mut rosters = Vec::new();
        for (name, layer) in self.source.layers.iter() {
            rosters.push(Roster::new(name, layer)?);
        }
        for own in 0..rosters.len() {
            let layer = self.layer(&rosters, own)?;
            self.data.layers.push(layer);
        }
        Place::default().ensure(STATECHARTS || !self.data.needs_statecharts(), NEEDS_STATECHARTS)
    }

    fn layer(&mut self, rosters: &[Roster], own: usize) -> Result<data::Layer, Error> {
        let roster @ Roster { layer, place, .. } = &rosters[own];
        let limit = limits::TRANSITIONS;
        place.field("transitions").at_most(layer.transitions.len(), limit, "transitions")?;
        place.field("forced").at_most(layer.forced.len(), limit, "forced transitions")?;
        place.field("blend").time(layer.blend)?;
        let mask = self.mask(&layer.mask, &place.field("mask"))?;

        let mut states = Vec::new();
        for (name, state) in layer.states.iter() {
            states.push(self.state(name, state, mask.as_ref(), &place.entry("state", name))?);
        }
        let scope = Scope { params: &self.params, kinds: &self.data.params, rosters, own };
        let groups = ways::groups(scope)?;
        let (mut transitions, mut ranking) = (Vec::new(), Vec::<usize>::new());
        for (item, transition) in layer.transitions.iter().enumerate() {
            transitions.push(ways::transition(transition, item, scope, &groups)?);
            let outranks =
                |&other: &usize| layer.transitions[other].priority >= transition.priority;
            ranking.insert(ranking.partition_point(outranks), item);
        }
        let mut forced = Vec::new();
        for (item, answer) in layer.forced.iter().enumerate() {
            forced.push(ways::forced(answer, item, roster, &mut self.events)?);
        }
        let start = match layer.start.as_str() {
            "" => 0,
            start => roster.target(start, &place.field("start"))?,
        };
        place
            .field("start")
            .ensure(start < states.len(), "it must start in a state, not a group")?;

        Ok(data::Layer {
            name: roster.name.into(),
            mode: layer.mode,
            weight: self.amount(&layer.weight, &place.field("weight"))?,
            mask: mask.unwrap_or_else(|| Set::of(&vec![true; self.data.bones.len()])),
            start,
            states,
            groups,
            transitions,
            ranking,
            forced,
        })
    }

    fn mask(&self, roots: &Names, place: &Place) -> Result<Option<Set>, Error> {
        let mut inside = vec![false; self.data.bones.len()];
        for (item, name) in roots.0.iter().enumerate() {
            inside[self.bones.find(name, &place.item(item))?] = true;
        }
        for (index, bone) in self.data.bones.iter().enumerate() {
            inside[index] |= bone.parent.is_some_and(|parent| inside[parent]);
        }
        Ok((!roots.0.is_empty()).then(|| Set::of(&inside)))
    }
}
