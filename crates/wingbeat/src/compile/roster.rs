//! The names in a layer: its states and its groups. Every layer's are known before any condition
//! is parsed, since a condition may name another layer's.

use super::place::{Place, Table};
use crate::error::suggestion;
use crate::set::Set;
use crate::source::{Layer, Names};
use crate::{Error, limits};

pub(super) struct Roster<'a> {
    pub name: &'a str,
    pub layer: &'a Layer,
    pub place: Place,
    states: Table,
    groups: Table,
    /// The states of each group.
    members: Vec<Set>,
    /// The states that are not final.
    pub leavable: Set,
}

impl<'a> Roster<'a> {
    pub fn new(name: &'a str, layer: &'a Layer) -> Result<Self, Error> {
        let place = Place::default().entry("layer", name);
        let leavable: Vec<_> = layer.states.iter().map(|(_, state)| !state.is_final).collect();
        let mut roster = Self {
            name,
            layer,
            states: Table::of("state", limits::STATES, &layer.states, &place)?,
            groups: Table::of("group", limits::GROUPS, &layer.groups, &place)?,
            members: Vec::new(),
            leavable: Set::of(&leavable),
            place,
        };
        roster.place.ensure(!layer.states.is_empty(), "a layer needs at least one state")?;
        for (name, group) in layer.groups.iter() {
            let place = roster.place.entry("group", name);
            place.ensure(roster.states.get(name).is_none(), "a state has the same name")?;
            place.ensure(!group.states.0.is_empty(), "a group needs at least one state")?;
            let place = place.field("states");
            let targets = roster.targets(&group.states, &place)?;
            let is_known = |&target: &usize| target < roster.count() + roster.members.len();
            place.ensure(
                targets.iter().all(is_known),
                "a group inside it must be written before it",
            )?;
            roster.members.push(roster.states_of(&targets));
        }
        Ok(roster)
    }

    /// Of its states.
    pub fn count(&self) -> usize {
        self.layer.states.len()
    }

    fn get(&self, name: &str) -> Option<usize> {
        self.states.get(name).or_else(|| Some(self.count() + self.groups.get(name)?))
    }

    /// The state or group of a name that must exist.
    pub fn target(&self, name: &str, place: &Place) -> Result<usize, Error> {
        self.get(name).ok_or_else(|| {
            let states = self.layer.states.iter().map(|(name, _)| name.as_str());
            let groups = self.layer.groups.iter().map(|(name, _)| name.as_str());
            let kind = if self.layer.groups.is_empty() { "state" } else { "state or group" };
            place.error(&format!(
                "there is no {kind} `{name}`{}",
                suggestion(name, states.chain(groups))
            ))
        })
    }

    pub fn targets(&self, names: &Names, place: &Place) -> Result<Vec<usize>, Error> {
        let mut targets = Vec::new();
        for (item, name) in names.0.iter().enumerate() {
            // The place is built only for a mistake: its words can be as long as this list.
            targets.push(self.get(name).map_or_else(|| self.target(name, &place.item(item)), Ok)?);
        }
        Ok(targets)
    }

    pub fn states_of(&self, targets: &[usize]) -> Set {
        let mut states = Set::none(self.count());
        for &target in targets {
            match target.checked_sub(self.count()) {
                Some(group) => states.add(&self.members[group]),
                None => states.insert(target),
            }
        }
        states
    }

    /// Whether all of one target's states are another's.
    pub fn is_inside(&self, inner: usize, outer: usize) -> bool {
        self.states_of(&[inner]).without(&self.states_of(&[outer])).is_empty()
    }
}
