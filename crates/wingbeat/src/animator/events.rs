//! The events of the last update, worked out on demand from the stretches of time it covered.

use super::Animator;
use super::visit::Visit;
use crate::rig::data::{Clip, Data, EventCue, State};
use crate::source::Value;
use crate::{EventId, LayerId};

/// Something that happened in the last update: one of [`Animator::events`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event<'a> {
    /// What happened.
    pub kind: EventKind,
    /// A frame event's name, and otherwise empty.
    pub name: &'a str,
    /// In which layer.
    pub layer: LayerId,
    /// In which of its states.
    pub state: &'a str,
    /// What one of a clip's `value_events` carries, and otherwise empty.
    pub values: &'a [Value],
}

impl<'a> Event<'a> {
    /// The first number among its values.
    pub fn number(&self) -> Option<f32> {
        self.values.iter().find_map(|value| match value {
            Value::Number(number) => Some(*number),
            Value::Text(_) => None,
        })
    }

    /// The first text among its values.
    pub fn text(&self) -> Option<&'a str> {
        self.values.iter().find_map(|value| match value {
            Value::Text(text) => Some(text.as_str()),
            Value::Number(_) => None,
        })
    }
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A clip passed one of its `events`.
    Frame(EventId),
    /// A motion came round and began again.
    Looped,
    /// A motion that does not loop reached its end.
    Finished,
    /// The layer entered the state. Only [`Animator::all_events`] gives this.
    Entered,
    /// The layer left the state. Only [`Animator::all_events`] gives this.
    Exited,
}

impl Animator {
    /// What happened in the last update, layer by layer and in order of time within each.
    ///
    /// However long the update was, none is lost. A state that is fading out gives none.
    ///
    /// ```
    /// # use wingbeat::{Animator, Rig};
    /// let rig = Rig::from_ron(r#"(version: 1,
    ///     clips: {"walk": (length: 1000, events: [(250, "step")])},
    ///     layers: {"legs": (states: {"walk": ()})},
    /// )"#)?;
    /// let mut walker = Animator::new(&rig);
    /// walker.update(3.5);
    /// assert_eq!(walker.events().filter(|event| event.name == "step").count(), 4);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        Events { animator: self, layer: 0, visit: 0, cycle: 0, cue: 0 }
    }

    /// The [`events`](Self::events), with each state's entry before its own and its exit after them.
    ///
    /// The first update reports the start states as entered. A state that is left for itself is
    /// exited and entered again.
    ///
    /// ```
    /// # use wingbeat::{Animator, EventKind::*, Rig};
    /// let rig = Rig::from_ron(r#"(version: 1,
    ///     clips: {"swing": (length: 300, play: Once), "idle": ()},
    ///     layers: {"arms": (
    ///         states: {"swing": (), "idle": (speed: 0)},
    ///         transitions: [(from: "swing", to: "idle", at: End)],
    ///     )},
    /// )"#)?;
    /// let mut knight = Animator::new(&rig);
    /// knight.update(0.5);
    /// let events: Vec<_> = knight.all_events().map(|event| (event.kind, event.state)).collect();
    /// assert_eq!(events[..4], [(Entered, "swing"), (Finished, "swing"), (Exited, "swing"), (Entered, "idle")]);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn all_events(&self) -> impl Iterator<Item = Event<'_>> {
        let rig = &*self.rig.0;
        let of_visit = move |layer: usize, visit: &Visit| {
            let (visit, state) = (*visit, &rig.layers[layer].states[visit.state].name);
            let change = |kind| Event { kind, name: "", layer: LayerId(layer), state, values: &[] };
            let mut within = Events { animator: self, layer, visit: 0, cycle: 0, cue: 0 };
            (visit.is_entry.then(|| change(EventKind::Entered)).into_iter())
                .chain(std::iter::from_fn(move || within.next_in(rig, &visit)).fuse())
                .chain(visit.left_by.map(|_| change(EventKind::Exited)))
        };
        self.machines.iter().enumerate().flat_map(move |(layer, machine)| {
            machine.visits().iter().flat_map(move |visit| of_visit(layer, visit))
        })
    }
}

/// Counts through layers, their visits, the cycles of each, and the cues of each cycle.
struct Events<'a> {
    animator: &'a Animator,
    layer: usize,
    visit: usize,
    /// From the first cycle that the visit touched.
    cycle: u64,
    cue: usize,
}

impl<'a> Iterator for Events<'a> {
    type Item = Event<'a>;

    fn next(&mut self) -> Option<Event<'a>> {
        loop {
            match self.animator.machines.get(self.layer)?.visits().get(self.visit) {
                None => (self.layer, self.visit) = (self.layer + 1, 0),
                Some(visit) => match self.next_in(&self.animator.rig.0, visit) {
                    None => (self.visit, self.cycle, self.cue) = (self.visit + 1, 0, 0),
                    event => return event,
                },
            }
        }
    }
}

impl<'a> Events<'a> {
    fn next_in(&mut self, rig: &'a Data, visit: &Visit) -> Option<Event<'a>> {
        let state = &rig.layers[self.layer].states[visit.state];
        let clip = &rig.clips[visit.clip?];
        let length = state.cycle_ticks();
        let (first, count) = cycles(state, visit);
        while first + self.cycle < count {
            let cycle = first + self.cycle;
            let mut values = &[][..];
            let (offset, kind, name) = if let Some(cue) = cue_at(clip, self.cue, visit.is_reversed)
            {
                self.cue += 1;
                values = &cue.values;
                let played = if visit.is_reversed { clip.cycle - cue.ms } else { cue.ms };
                // One at the very end waits for the end, so that it comes before the next cycle's.
                let early = if played < clip.cycle { clip.early } else { 0.0 };
                // A tree's clips are stretched to its cycle.
                let phase = (f64::from(played) - f64::from(early)) / f64::from(clip.cycle.max(1));
                (
                    (phase * length as f64 + 0.5) as u64,
                    EventKind::Frame(EventId(cue.index)),
                    rig.events[cue.index].as_str(),
                )
            } else {
                (self.cycle, self.cue) = (self.cycle + 1, 0);
                let is_last = cycle + 1 == u64::from(state.cycles);
                (length, if is_last { EventKind::Finished } else { EventKind::Looped }, "")
            };
            if (visit.from..visit.until).contains(&(cycle * length + offset)) {
                return Some(Event {
                    kind,
                    name,
                    layer: LayerId(self.layer),
                    state: &state.name,
                    values,
                });
            }
        }
        None
    }
}

/// A clip's events in the order in which they are passed.
fn cue_at(clip: &Clip, index: usize, is_reversed: bool) -> Option<&EventCue> {
    if is_reversed { clip.events.iter().nth_back(index) } else { clip.events.get(index) }
}

/// The first cycle that a visit touched, and the one after its last.
fn cycles(state: &State, visit: &Visit) -> (u64, u64) {
    let length = state.cycle_ticks().max(1);
    // A cycle's end is also the next one's start, so begin with the tick before.
    let first = visit.from.saturating_sub(1) / length;
    let begun = (visit.until - 1) / length + 1;
    match state.loops() {
        true => (first, begun - u64::from(visit.left_at_end)),
        false => (first, begun.min(state.cycles.into())),
    }
}
