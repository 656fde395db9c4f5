//! Slices, which both of Aseprite's formats hold alike.

use crate::import::{Notes, at_most};
use crate::limits;
use crate::names::Names;
use crate::sheet::{Slice, SliceKey, json};

/// The first pivot of any slice is the point of every frame that sits on the bone.
pub fn pivot(slices: &[json::Slice]) -> Option<[f64; 2]> {
    slices.iter().flat_map(|slice| &slice.keys).find_map(pivot_of)
}

fn pivot_of(key: &json::SliceKey) -> Option<[f64; 2]> {
    key.pivot.map(|at| [key.bounds.x.0 + at.x.0, key.bounds.y.0 + at.y.0])
}

pub fn read(
    slices: &[json::Slice],
    [across, down]: [f64; 2],
    notes: &mut Notes,
) -> Result<Vec<Slice>, String> {
    at_most("the file", slices.len(), "slices", limits::SLICES)?;
    let mut names = Names::default();
    let read = |slice: &json::Slice| {
        let name =
            names.unique(if slice.name.trim().is_empty() { "slice" } else { &slice.name }, '-');
        if slice.keys.iter().any(|key| key.center.is_some()) {
            notes.about(&name, "the nine-patch centres of slices are left out");
        }
        if slice.data.is_some() {
            notes.about(&name, "the user data of slices is left out");
        }
        let key = |key: &json::SliceKey| {
            let json::Bounds { x, y, w, h } = key.bounds;
            SliceKey {
                from_frame: key.frame.0 as usize,
                bounds: [x.0 - across, y.0 - down, w.0, h.0],
                pivot: pivot_of(key).map(|[x, y]| [x - across, y - down]),
            }
        };
        let mut keys: Vec<SliceKey> = slice.keys.iter().map(key).collect();
        keys.sort_by_key(|key| key.from_frame);
        Slice { name, keys }
    };
    Ok(slices.iter().map(read).collect())
}
