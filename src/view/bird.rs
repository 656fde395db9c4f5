//! The bird on the field. Its controls have no inertia, so the smoothness is all added here.

use super::actor::Actor;
use super::brush::Brush;
use super::character::Character;
use super::curves::approach;
use super::effects::Effects;
use content::names::{Bone, Number, RigEvent};
use stage::{Affine2, Vec2};
use std::rc::Rc;

/// Field units a tick at full speed, in both modes.
const FULL_SPEED: f32 = 5.0;
const LEAN_LAG_SECONDS: f32 = 0.07;
const GHOST_OPACITY: f32 = 0.38;
const LOG_ENTRIES: usize = 12;

pub struct Bird {
    pub actor: Actor,
    pub at: Vec2,
    previous: Vec2,
    velocity: Vec2,
    ghost: bool,
}

impl Bird {
    pub fn new(character: &Rc<Character>, at: Vec2) -> Self {
        let mut actor = Actor::new(character);
        actor.animator.set_log_capacity(LOG_ENTRIES);
        Self { actor, at, previous: at, velocity: Vec2::ZERO, ghost: false }
    }

    /// A faint bird that sheds nothing, and beats out of step with the player's.
    pub fn ghost(character: &Rc<Character>, at: Vec2) -> Self {
        let mut ghost = Self { ghost: true, ..Self::new(character, at) };
        ghost.actor.animator.set_phase(0.5);
        ghost
    }

    pub fn move_to(&mut self, at: Vec2) {
        self.previous = std::mem::replace(&mut self.at, at);
    }

    pub fn die(&mut self) {
        self.previous = self.at;
        self.actor.force(RigEvent::Death);
    }

    /// Returns whether its wings beat.
    pub fn advance(&mut self, seconds: f32, effects: &mut Effects) -> bool {
        let wanted = ((self.at - self.previous) / FULL_SPEED).clamp(Vec2::NEG_ONE, Vec2::ONE);
        self.velocity = self.velocity.lerp(wanted, approach(seconds, LEAN_LAG_SECONDS));
        self.actor.number(Number::VelocityX, self.velocity.x);
        self.actor.number(Number::VelocityY, self.velocity.y);
        self.actor.advance(seconds, self.at);
        let flapped = self.actor.passed(RigEvent::Flap);
        if flapped && !self.ghost {
            effects.wake(self.at + self.actor.bone(Bone::Tail));
        }
        if self.actor.passed(RigEvent::Feather) && !self.ghost {
            effects.feathers(self.at + self.actor.bone(Bone::Body), 1, 30.0);
        }
        flapped
    }

    pub fn shown_at(&self, between: f32) -> Vec2 {
        self.previous.lerp(self.at, between)
    }

    pub fn draw(&self, brush: &mut Brush, between: f32) {
        let opacity = if self.ghost { GHOST_OPACITY } else { 1.0 };
        self.actor.draw(brush, Affine2::from_translation(self.shown_at(between)), opacity);
    }
}
