//! The instruments that every song and effect may use, and the checks on a layer.

use super::named::Named;
use super::refusal::{Baked, check_range, parse, refuse, within};
use crate::score::Layer;

const QUIETEST: i64 = -70;

/// The shared instruments, behind a file's `own`, which win where a name is in both.
pub fn with_shared(own: Named<Vec<Layer>>) -> Baked<Named<Vec<Layer>>> {
    let shared: Named<Vec<Layer>> =
        parse(include_str!("../../instruments.ron")).map_err(within("instruments.ron"))?;
    let all = Named(own.0.into_iter().chain(shared.0).collect());
    for (name, layers) in &all.0 {
        check(layers).map_err(within(format!("instrument `{name}`")))?;
    }
    Ok(all)
}

/// The layers with `level` decibels and `pan` added to their own.
pub fn placed(layers: &[Layer], level: i16, pan: i8) -> Baked<Vec<Layer>> {
    check_range("level", level, QUIETEST, 0)?;
    check_range("pan", pan, -100, 100)?;
    let place = |layer: &Layer| Layer {
        level: layer.level.saturating_add(level as i8),
        pan: layer.pan.saturating_add(pan).clamp(-100, 100),
        ..*layer
    };
    Ok(layers.iter().map(place).collect())
}

pub fn check(layers: &[Layer]) -> Baked<()> {
    for (index, layer) in layers.iter().enumerate() {
        check_layer(layer).map_err(within(format!("layer {}", index + 1)))?;
    }
    Ok(())
}

fn check_layer(layer: &Layer) -> Baked<()> {
    check_range("level", layer.level, QUIETEST, 0)?;
    check_range("pan", layer.pan, -100, 100)?;
    check_range("hz", layer.hz, 0, 16_000)?;
    check_range("bright", layer.bright.0.max(layer.bright.1), 0, 92)?;
    check_range("tremolo", layer.tremolo, 0, 100)?;
    if layer.decay == 0 && layer.release == 0 {
        refuse("it would never end; give it a `decay` or a `release`")
    } else if layer.bright.0 != layer.bright.1 && layer.settle == 0 {
        refuse("its `bright` changes, so it needs a `settle` time")
    } else if (layer.vibrato > 0 || layer.tremolo > 0) && layer.rate == 0 {
        refuse("`vibrato` and `tremolo` need a `rate`")
    } else {
        Ok(())
    }
}
