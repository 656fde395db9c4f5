//! What can be done to a rig without typing.

use serde::Deserialize;
use serde_json::Value;

/// `fields` are in a rig's object form, and replace all that the thing had. Setting something
/// that is not there yet, or with no `index`, adds it.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Change {
    SetParam {
        name: String,
        fields: Value,
    },
    RenameParam {
        name: String,
        to: String,
    },
    RemoveParam {
        name: String,
    },

    /// A layer that is there keeps its states, groups and transitions.
    SetLayer {
        layer: String,
        fields: Value,
    },
    RenameLayer {
        layer: String,
        to: String,
    },
    RemoveLayer {
        layer: String,
    },
    /// Takes over an inherited layer's states, and leaves its transitions behind.
    StartMachine {
        layer: String,
    },

    SetState {
        layer: String,
        name: String,
        fields: Value,
    },
    SetGroup {
        layer: String,
        name: String,
        fields: Value,
    },
    /// Of a state or a group.
    RenameNode {
        layer: String,
        name: String,
        to: String,
    },
    /// With the transitions that would be left with nowhere to come from or go to.
    RemoveNode {
        layer: String,
        name: String,
    },

    SetTransition {
        layer: String,
        index: Option<usize>,
        fields: Value,
    },
    RemoveTransition {
        layer: String,
        index: usize,
    },
    SetForced {
        layer: String,
        index: Option<usize>,
        fields: Value,
    },
    RemoveForced {
        layer: String,
        index: usize,
    },

    /// `index` counts the `events` and then the `value_events` that this rig gives the clip.
    SetEvent {
        clip: String,
        index: Option<usize>,
        name: String,
        ms: f64,
    },
    RemoveEvent {
        clip: String,
        index: usize,
    },
}
