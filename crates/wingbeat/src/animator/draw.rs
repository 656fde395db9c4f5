//! Turns the pose into a list of sprites for the host to draw.

use super::playback::heaviest;
use super::wardrobe::Look;
use super::{Animator, skinning};
use crate::lanes::tail;
use crate::rig::PartId;
use crate::rig::data::{GEOMETRY, LOOKS, Part};
use crate::source::BlendMode;
use crate::transform::{Transform, within};

/// Anything fainter would not change an 8-bit pixel.
const FAINTEST: f32 = 1.0 / 512.0;

/// One sprite to draw: one of [`Animator::draws`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Draw {
    /// An index into [`Rig::sprites`](crate::Rig::sprites).
    pub sprite: usize,
    /// From the sprite's space, whose origin is its pivot, to the character's.
    pub transform: Transform,
    /// Above 0 and at most 1.
    pub opacity: f32,
    /// Red, green and blue multipliers.
    pub tint: [f32; 3],
    /// The part that shows it.
    pub part: PartId,
    /// How it meets what is drawn already.
    pub blend: BlendMode,
}

impl Animator {
    /// What to draw, from back to front. A part between two sprites gives both, each with its share
    /// of the opacity, and a hidden part gives none.
    pub fn draws(&self) -> impl Iterator<Item = Draw> {
        let (mut depth, mut next) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let id = PartId(*self.wardrobe.order.get(depth).unwrap_or(&depth));
                let part = self.rig.0.parts.get(id.0)?;
                let (index, weights) =
                    (next, &tail(&self.pose, part.weights().start)[..part.sprites.len()]);
                next += 1;
                // Nearly all of a part's other sprites are hidden.
                while next < weights.len() && weights[next] <= 0.0 {
                    next += 1;
                }
                if next >= weights.len() {
                    (depth, next) = (depth + 1, 0);
                }
                let draw = match self.wardrobe.is_used {
                    true => self.dressed_draw(id, part, weights, index),
                    false => self.plain_draw(id, part, weights, index),
                };
                if draw.is_some() {
                    return draw;
                }
            }
        })
    }

    /// Where the vertices of a draw's [mesh](crate::Sprite::mesh) are, deformed and moved by their
    /// bones. They are in the character's space already. A sprite with no mesh gives none.
    pub fn vertices(&self, draw: &Draw) -> impl ExactSizeIterator<Item = (f32, f32)> + use<'_> {
        let sprite = self.rig.0.sprites.get(draw.sprite).filter(|_| GEOMETRY);
        let mesh = sprite.and_then(|sprite| sprite.mesh.as_ref());
        let (placement, world) = (draw.transform, self.body.world.as_slice());
        (0..mesh.map_or(0, |mesh| mesh.vertices.len())).map(move |index| {
            mesh.map_or((0.0, 0.0), |mesh| {
                skinning::vertex(mesh, index, &placement, &self.pose, world)
            })
        })
    }

    /// One of the sprites that a part can show, if it shows now.
    #[inline(always)]
    fn plain_draw(&self, id: PartId, part: &Part, weights: &[f32], index: usize) -> Option<Draw> {
        let sprite = (*part.sprites.get(index)?)?;
        let keyed = tail(&self.pose, part.channel).first_chunk()?;
        self.draw(id, part, sprite, share(part, weights, index), own_look(part, keyed))
    }

    /// Likewise, after the host and the skins have had their say.
    #[inline(always)]
    fn dressed_draw(&self, id: PartId, part: &Part, weights: &[f32], index: usize) -> Option<Draw> {
        let Look { sprite, tint, opacity } = *self.wardrobe.looks.get(id.0)?;
        let keyed = tail(&self.pose, part.channel).first_chunk()?;
        let (sprite, share) = match sprite {
            Some(sprite) => (sprite, f32::from(index == 0)),
            None => ((*part.sprites.get(index)?)?, share(part, weights, index)),
        };
        let sprite = self.wardrobe.shown(sprite)?;
        let [own_opacity, own_tint @ ..] = own_look(part, keyed);
        let [red, green, blue] = tint.unwrap_or(own_tint);
        let look = [opacity.unwrap_or(own_opacity), red, green, blue];
        let mut draw = self.draw(id, part, sprite, share, look)?;
        if let Some(placement) = self.rig.0.sprites.get(sprite)?.placement {
            draw.transform = draw.transform * placement;
        }
        Some(draw)
    }

    #[inline(always)]
    fn draw(
        &self,
        id: PartId,
        part: &Part,
        sprite: usize,
        share: f32,
        [opacity, red, green, blue]: [f32; LOOKS],
    ) -> Option<Draw> {
        let opacity = share * within(opacity, 0.0, 1.0);
        let colour = |value| within(value, 0.0, f32::MAX);
        let bone = *self.body.world.get(part.bone)?;
        if opacity < FAINTEST {
            return None;
        }
        Some(Draw {
            sprite,
            transform: match part.placement {
                Some(placement) => bone * placement,
                None => bone,
            },
            opacity,
            tint: [colour(red), colour(green), colour(blue)],
            part: id,
            blend: part.blend,
        })
    }
}

#[inline(always)]
fn own_look(Part { rest, .. }: &Part, keyed: &[f32; LOOKS]) -> [f32; LOOKS] {
    [rest[0] + keyed[0], rest[1] + keyed[1], rest[2] + keyed[2], rest[3] + keyed[3]]
}

/// How much of a part one of its sprites has.
#[inline(always)]
fn share(part: &Part, weights: &[f32], index: usize) -> f32 {
    // Weights are departures from rest, where the first sprite has 1.
    let weight = within(weights[index] + f32::from(index == 0), 0.0, 1.0);
    if !part.crossfade && weight > 0.0 {
        f32::from(weights.len() == 1 || heaviest(weights, 1.0) == index)
    } else {
        weight
    }
}
