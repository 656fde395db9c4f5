//! The state machine that every import gets: a state and a trigger for each clip.

use crate::names::Names;
use wingbeat::source::{Layer, Param, RigSource, State, Transition};

const LAYER: &str = "base";
/// At four bytes each, these and a number fit in a name.
const TRIGGER_LETTERS: usize = 60;

/// `clips` are names, each with the milliseconds that it takes to blend in.
pub fn add(rig: &mut RigSource, clips: &[(&str, u32)], start: Option<&str>) {
    let mut layer = Layer::new();
    let mut triggers = Names::default();
    for &(clip, blend) in clips {
        let mut state = State::new();
        state.is_final = clips.len() == 1;
        if !state.is_final {
            let trigger = triggers.unique(&trigger(clip), '_');
            let way = Transition::new().to(clip).when(&trigger).restart(true);
            layer.transitions.push(if blend > 0 { way.blend(blend) } else { way });
            rig.params.push((trigger, Param::Trigger));
        }
        layer.states.push((clip.to_owned(), state));
    }
    if let Some((first, _)) = clips.first() {
        layer.start = start.filter(|start| start != first).unwrap_or_default().to_owned();
        rig.layers.insert(0, (LAYER.to_owned(), layer));
    }
}

/// Makes way for the machine of a rig that has this import as its base.
pub fn remove(rig: &mut RigSource) {
    rig.layers.retain(|(name, _)| name != LAYER);
    rig.params.clear();
}

/// A clip may be called anything, and a parameter may not.
fn trigger(clip: &str) -> String {
    let words = clip.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = ["play"].into_iter().chain(words).collect::<Vec<_>>().join("_");
    name.chars().take(TRIGGER_LETTERS).collect()
}
