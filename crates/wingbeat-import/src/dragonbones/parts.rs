//! Slots at rest. Those of a nested armature take their host's place in the order, and its colour.

use super::cast::Member;
use super::placement::{multipliers, tidy};
use super::wardrobe::Outfit;
use crate::import::Notes;
use std::collections::{HashMap, HashSet};
use wingbeat::source::{BlendMode, Part, RigSource};

/// Every slot, as its member and its number there, from back to front. `order_of` gives one member's.
pub fn stacked(cast: &[Member], order_of: &dyn Fn(usize) -> Vec<usize>) -> Vec<(usize, usize)> {
    let of = |member: usize| order_of(member).into_iter().rev().map(move |slot| (member, slot));
    let (mut stacked, mut waiting) = (Vec::new(), of(0).collect::<Vec<_>>());
    while let Some((member, slot)) = waiting.pop() {
        stacked.push((member, slot));
        waiting.extend(cast[member].slots[slot].guests.iter().rev().flat_map(|&guest| of(guest)));
    }
    stacked
}

pub fn stacked_at_rest(cast: &[Member]) -> Vec<(usize, usize)> {
    stacked(cast, &|member| (0..cast[member].slots.len()).collect())
}

pub fn changes_order(cast: &[Member]) -> bool {
    let mut animations = cast.iter().flat_map(|member| member.armature.animation.iter());
    animations.any(|it| it.z_order.as_ref().is_some_and(|timeline| !timeline.frame.is_empty()))
}

/// How a slot looks at rest, with all that its hosts add.
pub struct Rest {
    /// The number of its display, or -1.
    pub display: f64,
    pub colour: [f64; 4],
    pub is_additive: bool,
}

pub fn rest(cast: &[Member], member: usize, slot: usize) -> Rest {
    let own = &cast[member].slots[slot];
    let mut rest = Rest {
        display: own.rest_display(),
        colour: multipliers(own.written.color.as_ref()),
        is_additive: matches!(&*own.written.blend_mode.to_lowercase(), "add" | "1"),
    };
    if let Some(host) = cast[member].host {
        let outer = self::rest(cast, host.member, host.slot);
        rest.display = if outer.display == host.index as f64 { rest.display } else { -1.0 };
        rest.colour = std::array::from_fn(|at| rest.colour[at] * outer.colour[at]);
        rest.is_additive |= outer.is_additive;
    }
    rest
}

impl Outfit<'_> {
    /// A slot that holds only boxes and armatures needs no part.
    pub fn has_part(&self) -> bool {
        self.sprites.iter().any(|sprite| !sprite.is_empty())
    }

    pub fn sprite(&self, display: f64) -> &str {
        self.sprites.get(display as usize).filter(|_| display >= 0.0).map_or("", String::as_str)
    }
}

pub fn add(
    cast: &[Member],
    outfits: &[Vec<Outfit>],
    rig: &mut RigSource,
    notes: &mut Notes,
) -> Result<(), String> {
    let (has_order_keys, mut is_on) = (changes_order(cast), HashMap::new());
    let bones: HashSet<&str> = rig.bones.iter().map(|(name, _)| name.as_str()).collect();
    for (z, (member, slot)) in (0..).zip(stacked_at_rest(cast)) {
        let (written, outfit) = (cast[member].slots[slot].written, &outfits[member][slot]);
        let (name, bone) = (cast[member].name(&written.name), cast[member].name(&written.parent));
        if !bones.contains(&*bone) {
            return Err(format!("slot `{name}` is on the bone `{bone}`, which is not in the file"));
        }
        if !matches!(&*written.blend_mode.to_lowercase(), "" | "normal" | "add" | "0" | "1") {
            notes.about(&name, "blend modes other than normal and add are drawn as normal, in");
        }
        let Rest { display, colour, is_additive } = rest(cast, member, slot);
        is_on.extend(outfit.boxes.iter().map(|(index, name)| (name, *index as f64 == display)));
        if outfit.has_part() {
            let [opacity, red, green, blue] = colour.map(tidy);
            let part = Part::new().bone(&bone).sprite(outfit.sprite(display)).crossfade(false);
            let mut part = part.opacity(opacity).tint(red, green, blue);
            part.blend = if is_additive { BlendMode::Additive } else { BlendMode::Normal };
            part.z = if has_order_keys { z } else { 0 };
            rig.parts.push((name, part));
        }
    }
    rig.boxes.iter_mut().for_each(|(name, area)| area.on = is_on.get(name) == Some(&true));
    Ok(())
}
