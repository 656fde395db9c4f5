//! Compiles the tracks of a clip that deform meshes.

use super::Compiler;
use super::place::{Place, Table};
use super::sprite::no_vertex;
use super::timeline::{Ends, Timeline, claim};
use crate::error::Error;
use crate::limits;
use crate::rig::data::Data;
use crate::set::Set;
use crate::source::DeformKey;

impl Compiler<'_> {
    pub(super) fn deform_tracks(
        &mut self,
        timeline: &mut Timeline,
        mask: Option<&Set>,
        place: &Place,
    ) -> Result<(), Error> {
        let (tracks, place) = (&timeline.clip.deform, place.field("deform"));
        Table::within("sprite", limits::SPRITES, tracks, &place)?;
        let touched = mask.filter(|_| !tracks.is_empty()).map(|mask| shown_on(&self.data, mask));
        for (name, keys) in tracks.iter() {
            let place = place.field(name);
            let sprite = self.sprites.find(name, &place)?;
            if touched.as_ref().is_none_or(|touched| touched[sprite]) {
                self.deform(timeline, sprite, keys, &place.called(&format!("mesh `{name}`")))?;
            }
        }
        Ok(())
    }

    fn deform(
        &mut self,
        timeline: &mut Timeline,
        sprite: usize,
        keys: &[DeformKey],
        place: &Place,
    ) -> Result<(), Error> {
        let mesh = self.data.sprites[sprite].mesh.as_mut();
        let mesh = mesh.ok_or_else(|| place.error("this sprite has no `mesh` to deform"))?;
        let count = mesh.vertices.len();
        // Keys are written sparsely and stored in full, so a small file could fill the memory.
        self.deformed = self.deformed.saturating_add(keys.len().saturating_mul(count));
        place.at_most(self.deformed, limits::DEFORMED_VERTICES, "vertices in all deform keys")?;
        let mut rows = Vec::new();
        for (item, key) in keys.iter().enumerate() {
            let (place, mut values) = (place.item(item), vec![0.0; 2 * count]);
            for &(vertex, x, y) in &key.offsets {
                let offset = values.chunks_mut(2).nth(vertex.into());
                let offset = offset.ok_or_else(|| place.error(&no_vertex(vertex, count)))?;
                offset.copy_from_slice(&place.numbers([x, y])?);
            }
            rows.push((key.ms, key.ease, values));
        }
        if rows.is_empty() {
            return Ok(());
        }
        let first = claim(&mut mesh.channel, 2 * count, &mut self.data.channels);
        timeline.add_rows(&rows, &Vec::from_iter(first..first + 2 * count), Ends::Joined, place)
    }
}

/// For each sprite, whether a part on one of some bones can show it, in any skin.
fn shown_on(rig: &Data, bones: &Set) -> Vec<bool> {
    let mut named = vec![false; rig.sprites.len()];
    for part in rig.parts.iter().filter(|part| bones.contains(part.bone)) {
        part.sprites.iter().flatten().for_each(|&sprite| named[sprite] = true);
    }
    let mut shown = named.clone();
    for &(replaced, instead) in rig.skins.iter().flat_map(|skin| &skin.swaps) {
        instead.into_iter().for_each(|instead| shown[instead] |= named[replaced]);
    }
    shown
}
