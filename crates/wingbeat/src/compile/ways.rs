//! Compiles the ways between a layer's states: its groups and its transitions.

use super::condition::{self, Scope};
use super::place::{Place, Table};
use super::roster::Roster;
use crate::condition::{Condition, FIRST_LAYER};
use crate::decimal::Decimal;
use crate::rig::machine::{self, Branch, Entry};
use crate::set::Set;
use crate::source::{Exit, Forced, Transition};
use crate::{Error, limits};

pub(super) fn groups(scope: Scope) -> Result<Vec<machine::Group>, Error> {
    let roster = scope.roster();
    let mut groups: Vec<machine::Group> = Vec::new();
    let mut written = 0;
    for (own, (name, group)) in (roster.count()..).zip(roster.layer.groups.iter()) {
        let place = roster.place.entry("group", name).field("enter");
        written += group.enter.len();
        place.at_most(written, limits::TRANSITIONS, "branches in the layer's groups")?;
        let mut branches = Vec::new();
        for (item, branch) in group.enter.iter().enumerate() {
            let place = place.item(item).called(&format!("branch {}", item + 1));
            let to = target(&branch.to, roster, &place)?;
            let cause = format!("`{}` is not in the group, or not written before it", branch.to);
            place.field("to").ensure(to < own && roster.is_inside(to, own), &cause)?;
            let condition = condition::parse(&branch.when, scope, &place.field("when"))?;
            branches.push(Branch { condition, to });
        }
        if branches.last().is_none_or(|last| !last.condition.ops.is_empty()) {
            let to = roster.target(&group.states.0[0], &place)?;
            branches.push(Branch { condition: Condition::default(), to });
        }
        let (mut reads, mut seen) = (Vec::new(), Set::none(FIRST_LAYER + limits::LAYERS));
        for branch in &branches {
            for signal in branch.condition.signals().chain(reads_of(branch.to, roster, &groups)) {
                if !seen.contains(signal) {
                    seen.insert(signal);
                    reads.push(signal);
                }
            }
        }
        let states = roster.states_of(&[own]);
        groups.push(machine::Group { name: name.clone(), states, branches, reads });
    }
    Ok(groups)
}

/// The signals that entering a target may read.
fn reads_of(target: usize, roster: &Roster, groups: &[machine::Group]) -> Vec<usize> {
    target.checked_sub(roster.count()).map_or(Vec::new(), |group| groups[group].reads.clone())
}

pub(super) fn transition(
    transition: &Transition,
    item: usize,
    scope: Scope,
    groups: &[machine::Group],
) -> Result<machine::Transition, Error> {
    let (roster, any_state) = (scope.roster(), transition.from.0.is_empty());
    let from = if any_state { "any".into() } else { transition.from.0.join(", ") };
    let words = format!("transition {} ({from} -> {})", item + 1, transition.to);
    let place = roster.place.field("transitions").item(item).called(&words);

    let to = target(&transition.to, roster, &place)?;
    let sources = roster.targets(&transition.from, &place.field("from"))?;
    let (from, must_move) = origins(transition, &sources, to, roster, &place.field("except"))?;
    let blend_ms = place.field("blend").time(transition.blend.unwrap_or(roster.layer.blend))?;
    let condition = condition::parse(&transition.when, scope, &place.field("when"))?;
    let exit = transition.at.map(|at| exit(at, &place.field("at"))).transpose()?;

    let mut watches = false;
    for signal in condition.signals().chain(reads_of(to, roster, groups)) {
        let Some(layer) = signal.checked_sub(FIRST_LAYER).filter(|_| exit.is_some()) else {
            continue;
        };
        // Layers run in order, so only an earlier one's state is known at every moment.
        if layer > scope.own {
            let later = scope.rosters[layer].name;
            let cause = format!(
                "it has `at`, so it can read the layer `{later}` only if that is written first"
            );
            return Err(place.field("at").error(&cause));
        }
        watches |= layer < scope.own;
    }
    let has_group = sources.iter().any(|&source| source >= roster.count());
    Ok(machine::Transition {
        from,
        any_state,
        sources: if has_group { sources } else { Vec::new() },
        condition,
        exit,
        priority: transition.priority,
        entry: Entry { state: to, blend_ms, kind: transition.kind, sync: transition.sync },
        must_move,
        watches,
    })
}

/// The states that a transition leaves, and whether it only moves about inside its target.
fn origins(
    transition: &Transition,
    sources: &[usize],
    to: usize,
    roster: &Roster,
    except: &Place,
) -> Result<(Set, bool), Error> {
    let excepted = roster.states_of(&roster.targets(&transition.except, except)?);
    let (mut named, mut must_move) = (Set::none(roster.count()), false);
    // What it leaves as one of many: every state, or those of a group.
    let mut shared = if sources.is_empty() { roster.leavable.clone() } else { named.clone() };
    let mut inner = named.clone();
    for &source in sources {
        if source < roster.count() {
            named.insert(source);
        } else if roster.is_inside(source, to) {
            inner.add(&roster.states_of(&[source]));
            must_move = !transition.restart;
        } else {
            shared.add(&roster.states_of(&[source]));
        }
    }
    let is_shared = sources.is_empty() || sources.iter().any(|&source| source >= roster.count());
    except.ensure(is_shared || transition.except.0.is_empty(), "give either `from` or `except`")?;
    if !transition.restart {
        shared.subtract(&roster.states_of(&[to]));
    }
    shared.add(&inner);
    shared.subtract(&shared.without(&roster.leavable));
    shared.add(&named);
    Ok((shared.without(&excepted), must_move))
}

pub(super) fn forced(
    forced: &Forced,
    item: usize,
    roster: &Roster,
    events: &mut Table,
) -> Result<machine::Forced, Error> {
    let place = roster.place.field("forced").item(item);
    let place = place.called(&format!("forced transition {}", item + 1));
    place.ensure(!forced.on.is_empty(), "it needs `on`, the event that forces it")?;
    let state = target(&forced.to, roster, &place)?;
    let blend_ms = place.field("blend").time(forced.blend)?;
    Ok(machine::Forced {
        event: events.add(&forced.on, &place.field("on"))?,
        entry: Entry { state, blend_ms, kind: forced.kind, sync: false },
    })
}

fn target(to: &str, roster: &Roster, place: &Place) -> Result<usize, Error> {
    place.ensure(!to.is_empty(), "it needs `to`, the state that it enters")?;
    roster.target(to, &place.field("to"))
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
