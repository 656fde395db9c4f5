//! Reads a scenery, and checks that its sheet has every piece.

use super::catalogue::{Catalogue, Thing};
use super::source::Source;
use crate::Scenery;
use crate::names::Piece;

pub fn read(source: &Source, known: &Catalogue) -> Result<Scenery, String> {
    let scenery = Scenery { name: source.name.clone(), ..source.parse()? };
    let sheet = &scenery.sheet;
    let pieces = if scenery.stormy { usize::MAX } else { Piece::Rain as usize };
    let has = |piece| known.require(Thing::Sprite, &format!("{sheet}/{piece}"));
    known
        .require(Thing::Sheet, sheet)
        .and_then(|()| Piece::names().take(pieces).try_for_each(has))
        .map_err(|cause| source.fault_at(sheet, cause))?;
    for sprite in &scenery.passing {
        known.require(Thing::Sprite, sprite).map_err(|cause| source.fault_at(sprite, cause))?;
    }
    if scenery.spin == 0 || scenery.skyline == Some(0) {
        return Err(source.fault("`spin` and `skyline` must be above 0"));
    }
    Ok(scenery)
}
