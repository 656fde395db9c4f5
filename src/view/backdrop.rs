//! One scenery, with its sprites.

use super::layout::Layout;
use content::names::Piece;
use content::{Arrangement, Scenery};
use stage::{GroupId, SpriteId, Vec2};

pub struct Backdrop {
    pub scenery: Scenery,
    pub sheet: GroupId,
    /// By the values of [`Piece`].
    pub pieces: Vec<SpriteId>,
    pub passing: Vec<SpriteId>,
    /// Where the spinner sits on the middle band, in scenery units.
    pub hub: Vec2,
}

impl Backdrop {
    pub fn piece(&self, piece: Piece) -> SpriteId {
        self.pieces[piece as usize]
    }

    /// In canvas pixels.
    pub fn moon(&self, layout: &Layout) -> Vec2 {
        in_window(self.arrangement(layout).moon, layout)
    }

    pub fn clouds(&self, layout: &Layout) -> [Vec2; 4] {
        self.arrangement(layout).clouds.map(|spot| in_window(spot, layout))
    }

    fn arrangement(&self, layout: &Layout) -> Arrangement {
        if layout.is_tall() { self.scenery.tall } else { self.scenery.wide }
    }
}

/// From hundredths of the window to canvas pixels.
pub fn in_window(spot: [u8; 2], layout: &Layout) -> Vec2 {
    Vec2::from(spot.map(f32::from)) / 100.0 * layout.pixels
}
