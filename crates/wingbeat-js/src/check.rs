//! The module that holds the checker.

use crate::list::{List, list};
use crate::tree::Tree;
use wasm_bindgen::prelude::*;

/// For each finding: its code, message, layer, states and transitions.
#[wasm_bindgen]
pub fn check(tree: &Tree) -> Result<List, String> {
    let rig = tree.source().and_then(|source| source.compile());
    let rig = rig.map_err(|error| error.to_string())?;
    let graphs: Vec<_> = rig.layers().filter_map(|(id, _)| rig.graph(id)).collect();
    let row = |found: wingbeat::inspect::Finding| {
        let graph = &graphs[found.layer.index()];
        let states: List = found.states.iter().map(|&state| &graph.states[state].name).collect();
        let transitions: List = found.transitions.iter().copied().collect();
        list![found.problem.code(), found.to_string(), &graph.name, states, transitions]
    };
    Ok(rig.check().into_iter().map(row).collect())
}

/// The mistake that stops a rig compiling, with its line in the text that it was read from.
#[wasm_bindgen]
pub fn locate(tree: &Tree, text: &str) -> Option<String> {
    let error = tree.source().and_then(|source| source.compile()).err()?;
    Some(error.located(text).to_string())
}
