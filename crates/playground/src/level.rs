//! Where things are. `assets/lab/level.svg` is drawn to the same measures.

use stage::{Vec2, vec2};

/// The seconds that one step of the level stands for.
pub const STEP: f32 = 1.0 / 60.0;

pub const WIDTH: f32 = 640.0;
pub const HEIGHT: f32 = 360.0;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

const fn area(left: f32, top: f32, right: f32, bottom: f32) -> Area {
    Area { left, top, right, bottom }
}

impl Area {
    /// Areas that only share an edge do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(area(point.x, point.y, point.x, point.y))
    }

    pub fn middle_x(self) -> f32 {
        (self.left + self.right) / 2.0
    }
}

const GROUND: f32 = 304.0;

pub const SOLIDS: [Area; 7] = [
    area(0.0, GROUND, POND.left, HEIGHT),
    area(POND.left, POND.bottom, POND.right, HEIGHT),
    area(POND.right, GROUND, WIDTH, HEIGHT),
    area(260.0, 250.0, 352.0, 272.0),  // The tunnel's roof.
    area(292.0, 140.0, 396.0, 162.0),  // The floating ledge.
    area(484.0, 124.0, 520.0, 214.0),  // The floating pillar.
    area(592.0, 112.0, WIDTH, GROUND), // The tower.
];

/// Holds the hero up, and lets him through from below or down the ladder.
pub const DECK: Area = area(28.0, 168.0, 184.0, 176.0);
pub const LADDER: Area = area(72.0, DECK.top, 100.0, GROUND);
pub const POND: Area = area(412.0, 312.0, 540.0, 354.0);
pub const THISTLES: Area = area(0.0, 284.0, 42.0, GROUND);

pub const START: Vec2 = vec2(208.0, GROUND);
pub const OWL: Vec2 = vec2(144.0, 284.0);
pub const LAMPS: [Vec2; 4] =
    [vec2(40.0, 130.0), vec2(344.0, 102.0), vec2(620.0, 74.0), vec2(386.0, 266.0)];

pub fn solid_in(area: Area) -> Option<Area> {
    SOLIDS.into_iter().find(|solid| solid.overlaps(area))
}

/// The height of the first surface at or below a point.
pub fn floor_below(point: Vec2) -> f32 {
    let below = |it: &Area| (it.left..=it.right).contains(&point.x) && it.top >= point.y;
    SOLIDS.into_iter().chain([DECK]).filter(below).fold(HEIGHT, |top, it| top.min(it.top))
}
