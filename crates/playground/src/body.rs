//! The hero as a box that moves through the level and feels what it touches.

use crate::level::STEP;
use crate::level::{Area, DECK, LADDER, POND, START, WIDTH, solid_in};
use stage::{Vec2, vec2};

const HALF_WIDTH: f32 = 9.0;
const TALL: f32 = 44.0;
const LOW: f32 = 28.0;
/// How far his feet are under the surface when the water starts to carry him.
const WADING_DEPTH: f32 = 10.0;

#[derive(Clone, Debug)]
pub struct Body {
    pub feet: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
    height: f32,
}

impl Body {
    pub fn new() -> Self {
        Self { feet: START, velocity: Vec2::ZERO, grounded: true, height: TALL }
    }

    pub fn area(&self) -> Area {
        let Vec2 { x, y } = self.feet;
        Area { left: x - HALF_WIDTH, top: y - self.height, right: x + HALF_WIDTH, bottom: y }
    }

    pub fn height(&self) -> f32 {
        self.height
    }

    /// He stays low under a roof, whatever is asked.
    pub fn keep_low(&mut self, low: bool) {
        self.height = if low || self.is_under_roof() { LOW } else { TALL };
    }

    pub fn is_under_roof(&self) -> bool {
        solid_in(Area { top: self.feet.y - TALL, ..self.area() }).is_some()
    }

    /// Whether a wall runs beside his chest, on the right for 1 and the left for -1.
    pub fn has_wall(&self, side: f32) -> bool {
        let chest = self.feet + vec2(side * (HALF_WIDTH + 1.0), -TALL / 2.0);
        solid_in(Area { left: chest.x, top: chest.y, right: chest.x, bottom: chest.y }).is_some()
    }

    pub fn is_at_ladder(&self) -> bool {
        (LADDER.left..=LADDER.right).contains(&self.feet.x)
            && (LADDER.top..=LADDER.bottom).contains(&self.feet.y)
    }

    /// Whether there is more ladder below for 1, or above for -1.
    pub fn can_climb(&self, down: f32) -> bool {
        let room = if down > 0.0 { LADDER.bottom - self.feet.y } else { self.feet.y - LADDER.top };
        self.is_at_ladder() && down != 0.0 && room > 0.0
    }

    pub fn is_in_water(&self) -> bool {
        POND.contains(self.feet - vec2(0.0, WADING_DEPTH))
    }

    /// Moves one step, an axis at a time, and stops at whatever is in the way.
    pub fn travel(&mut self, on_ladder: bool) {
        self.travel_across();
        self.travel_down(on_ladder);
    }

    fn travel_across(&mut self) {
        let wanted = self.feet.x + self.velocity.x * STEP;
        self.feet.x = wanted.clamp(HALF_WIDTH, WIDTH - HALF_WIDTH);
        if let Some(wall) = solid_in(self.area()) {
            let on_its_left = self.feet.x < wall.middle_x();
            self.feet.x =
                if on_its_left { wall.left - HALF_WIDTH } else { wall.right + HALF_WIDTH };
        }
        if self.feet.x != wanted {
            self.velocity.x = 0.0;
        }
    }

    fn travel_down(&mut self, on_ladder: bool) {
        let (before, falling) = (self.feet.y, self.velocity.y > 0.0);
        self.feet.y += self.velocity.y * STEP;
        let area = self.area();
        let meets_deck = if on_ladder {
            self.feet.y <= DECK.top
        } else {
            before <= DECK.top && area.overlaps(DECK) && falling
        };
        self.grounded = meets_deck;
        if let Some(solid) = solid_in(area) {
            self.feet.y = if falling { solid.top } else { solid.bottom + self.height };
            self.grounded = falling;
            self.velocity.y = 0.0;
        } else if meets_deck {
            self.feet.y = DECK.top;
            self.velocity.y = 0.0;
        } else if on_ladder && self.feet.y == LADDER.bottom {
            self.grounded = true;
        }
    }
}
