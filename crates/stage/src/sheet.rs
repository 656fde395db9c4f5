//! An image and the sprites in it, measured in the image's own units.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// Relative to the page.
    pub url: String,
    pub size: [u16; 2],
    pub sprites: Vec<Sprite>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    pub name: String,
    /// Where the pivot is in the image.
    pub pivot: [i16; 2],
    /// Left, top, width and height, from the pivot.
    pub bounds: [i16; 4],
    /// A point that the artist gave with the sprite, such as where it belongs in a scene.
    pub anchor: [i16; 2],
}
