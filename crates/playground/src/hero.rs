//! How the hero moves. The rig's state picks the kind of movement, so he jumps because the
//! machine entered `jump`, and a rig with no `dash` state cannot dash.

use crate::body::Body;
use crate::buttons::{Button, Buttons};
use crate::level::STEP;
use crate::level::{LADDER, OWL, POND};
use stage::{Vec2, vec2};

// Speeds are in units a second, and accelerations in units a second squared.
const WALK: f32 = 48.0;
const RUN: f32 = 160.0;
const CRAWL: f32 = 52.0;
const CLIMB: f32 = 80.0;
const SWIM: f32 = 80.0;
const DASH: f32 = 380.0;
const SLIDE: f32 = 270.0;
const LUNGE: f32 = 90.0;
const JUMP: f32 = 390.0;
const DOUBLE_JUMP: f32 = 350.0;
const WALL_JUMP: Vec2 = vec2(180.0, -370.0);
const KNOCK_BACK: Vec2 = vec2(130.0, -210.0);
const WALL_SLIDE: f32 = 60.0;
const FASTEST_FALL: f32 = 480.0;

const GRIP: f32 = 1300.0;
const AIR_GRIP: f32 = 900.0;
const SKID: f32 = 330.0;
const GRAVITY: f32 = 1050.0;
/// A jump is lower when the key is let go, and every fall is brisker than the rise.
const RELEASED_GRAVITY: f32 = 2300.0;
const FALLING_GRAVITY: f32 = 1400.0;

/// He floats with his feet this far under, on a damped spring.
const FLOATING_DEPTH: f32 = 18.0;
const BUOYANCY: f32 = 70.0;
const WATER_DRAG: f32 = 11.0;
/// Steps for which a wall holds him after he steers away, which leaves time to jump off it.
const CLING_STEPS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Running and falling: any state that the level has no special movement for.
    Free,
    Jump,
    DoubleJump,
    WallSlide,
    WallJump,
    Attack,
    Hurt,
    Crouch,
    Slide,
    Dash,
    Climb,
    Swim,
    Dialogue,
}

impl Move {
    pub fn of_state(name: &str) -> Self {
        match name {
            "jump" => Self::Jump,
            "double-jump" => Self::DoubleJump,
            "wall-slide" => Self::WallSlide,
            "wall-jump" => Self::WallJump,
            "attack" => Self::Attack,
            "hurt" => Self::Hurt,
            "crouch" => Self::Crouch,
            "slide" => Self::Slide,
            "dash" => Self::Dash,
            "climb" => Self::Climb,
            "swim" => Self::Swim,
            "dialogue" => Self::Dialogue,
            _ => Self::Free,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Hero {
    pub body: Body,
    pub doing: Move,
    /// 1 for right and -1 for left.
    pub facing: f32,
    pub can_double_jump: bool,
    pub can_dash: bool,
    /// The side of the wall he last pressed against, and the steps it will hold him for.
    wall: f32,
    cling: u8,
}

impl Hero {
    pub fn new() -> Self {
        let (body, doing) = (Body::new(), Move::Free);
        Self {
            body,
            doing,
            facing: 1.0,
            can_double_jump: true,
            can_dash: true,
            wall: 1.0,
            cling: 0,
        }
    }

    pub fn is_on_wall(&self) -> bool {
        self.cling > 0
    }

    pub fn step(&mut self, doing: Move, held: Buttons) {
        if doing != self.doing {
            self.begin(doing, held);
        }
        self.body.keep_low(matches!(doing, Move::Crouch | Move::Slide));
        self.turn(held);
        self.steer(held);
        self.body.velocity.y = self.fall_speed(held);
        self.body.travel(doing == Move::Climb && self.body.is_at_ladder());
        self.feel_for_wall(held);
        if self.body.grounded || matches!(doing, Move::WallSlide | Move::Climb | Move::Swim) {
            (self.can_double_jump, self.can_dash) = (true, true);
        }
    }

    /// A kick that carries him out of the water and on to the bank.
    pub fn leap(&mut self) {
        self.body.velocity.y = -JUMP;
    }

    pub fn knock_back(&mut self, side: f32) {
        self.facing = -side;
        self.body.velocity = KNOCK_BACK * vec2(side, 1.0);
    }

    /// Gives the push that starts a move.
    fn begin(&mut self, doing: Move, held: Buttons) {
        let from = std::mem::replace(&mut self.doing, doing);
        if held.across() != 0.0 && from != Move::WallSlide && doing != Move::Hurt {
            self.facing = held.across();
        }
        let velocity = &mut self.body.velocity;
        if from == Move::Dash {
            velocity.x = velocity.x.clamp(-RUN, RUN);
        }
        match doing {
            Move::Jump => velocity.y = -JUMP,
            Move::DoubleJump => (velocity.y, self.can_double_jump) = (-DOUBLE_JUMP, false),
            Move::WallJump => *velocity = WALL_JUMP * vec2(self.facing, 1.0),
            Move::Dash => (velocity.x, self.can_dash) = (DASH * self.facing, false),
            Move::Slide => velocity.x = SLIDE * self.facing,
            Move::Attack => velocity.x = LUNGE * self.facing,
            _ => {}
        }
    }

    fn turn(&mut self, held: Buttons) {
        self.facing = match self.doing {
            Move::WallSlide => -self.wall,
            Move::Dialogue => (OWL.x - self.body.feet.x).signum(),
            Move::Attack | Move::Hurt | Move::Slide | Move::Dash => self.facing,
            Move::WallJump if self.body.velocity.x != 0.0 => self.body.velocity.x.signum(),
            _ if held.across() != 0.0 => held.across(),
            _ => self.facing,
        };
    }

    fn steer(&mut self, held: Buttons) {
        let across = held.across();
        let pace = if held.holds(Button::Walk) { WALK } else { RUN };
        let (wanted, grip) = match self.doing {
            Move::Dash => return,
            Move::Hurt if !self.body.grounded => return,
            Move::Hurt | Move::Dialogue | Move::WallSlide => (0.0, GRIP),
            Move::Slide if self.body.is_under_roof() => (self.facing * RUN, SKID),
            Move::Attack | Move::Slide => (0.0, SKID),
            Move::WallJump => (across * RUN, SKID),
            Move::Crouch => (across * CRAWL, GRIP),
            Move::Swim => (across * SWIM, SKID),
            Move::Climb if held.down() == 0.0 && across != 0.0 => (across * WALK, GRIP),
            Move::Climb => ((LADDER.middle_x() - self.body.feet.x) * 12.0, 4.0 * GRIP),
            _ if self.body.grounded => (across * pace, GRIP),
            _ => (across * pace, AIR_GRIP),
        };
        let speed = &mut self.body.velocity.x;
        *speed += (wanted - *speed).clamp(-grip * STEP, grip * STEP);
    }

    fn fall_speed(&self, held: Buttons) -> f32 {
        let speed = self.body.velocity.y;
        let released = !held.holds(Button::Jump);
        let gravity = match self.doing {
            Move::Climb => return held.down() * CLIMB,
            Move::Dash if !self.body.grounded => return 0.0,
            // Faster than he could bob, he is leaping out, and the water lets him go.
            Move::Swim if speed > -JUMP / 2.0 => {
                let depth = self.body.feet.y - POND.top;
                BUOYANCY * (FLOATING_DEPTH - depth) - WATER_DRAG * speed
            }
            _ if speed >= 0.0 => FALLING_GRAVITY,
            Move::Jump if released => RELEASED_GRAVITY,
            _ => GRAVITY,
        };
        let fastest = if self.doing == Move::WallSlide { WALL_SLIDE } else { FASTEST_FALL };
        (speed + gravity * STEP).min(fastest)
    }

    fn feel_for_wall(&mut self, held: Buttons) {
        let across = held.across();
        if across != 0.0 && self.body.has_wall(across) {
            (self.wall, self.cling) = (across, CLING_STEPS);
        } else if self.body.has_wall(self.wall) {
            self.cling = self.cling.saturating_sub(1);
        } else {
            self.cling = 0;
        }
    }
}
