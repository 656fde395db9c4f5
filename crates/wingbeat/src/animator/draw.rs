//! Turns the pose into a list of sprites for the host to draw.

use super::Animator;
use super::clock::within;
use super::playback::heaviest;
use crate::Transform;
use crate::rig::data::Part;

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
}

impl Animator {
    /// What to draw, from back to front. A part between two sprites gives both, each with its share
    /// of the opacity, and a hidden part gives none.
    pub fn draws(&self) -> impl Iterator<Item = Draw> {
        let (mut part, mut next) = (0, 0);
        std::iter::from_fn(move || {
            loop {
                let current = self.rig.0.parts.get(part)?;
                if next == current.sprites.len() {
                    (part, next) = (part + 1, 0);
                    continue;
                }
                next += 1;
                if let Some(draw) = self.draw(current, next - 1) {
                    return Some(draw);
                }
            }
        })
    }

    /// One of the sprites that a part can show, if it shows now.
    fn draw(&self, part: &Part, index: usize) -> Option<Draw> {
        let sprite = part.sprites[index]?;
        let weights = &self.pose[part.weights()];
        // Weights are departures from rest, where the first sprite has 1.
        let mut weight = within(weights[index] + f32::from(index == 0), 0.0, 1.0);
        if !part.crossfade && weight > 0.0 {
            weight = f32::from(heaviest(weights, 1.0) == index);
        }
        let look = |index: usize, most| {
            within(part.rest[index] + self.pose[part.channel + index], 0.0, most)
        };
        let opacity = weight * look(0, 1.0);
        (opacity >= FAINTEST).then(|| Draw {
            sprite,
            transform: self.world[part.bone] * part.placement,
            opacity,
            tint: [look(1, f32::MAX), look(2, f32::MAX), look(3, f32::MAX)],
        })
    }
}
