//! One animated character. The view tells it what is true, and its rig chooses what plays.
//!
//! A rig declares only the parameters it uses, so a name that it lacks is skipped.

use super::art::{Art, CharacterId};
use super::brush::Brush;
use stage::{Affine2, Vec2};
use wingbeat::{Animator, EventKind};

pub struct Actor {
    pub character: CharacterId,
    pub animator: Animator,
}

impl Actor {
    pub fn new(art: &Art, character: CharacterId) -> Self {
        Self { character, animator: Animator::new(&art.character(character).rig) }
    }

    pub fn number(&mut self, name: &str, value: f32) {
        if let Some(param) = self.animator.rig().param(name) {
            self.animator.set_number(param, value);
        }
    }

    pub fn flag(&mut self, name: &str, value: bool) {
        if let Some(param) = self.animator.rig().param(name) {
            self.animator.set_bool(param, value);
        }
    }

    pub fn fire(&mut self, name: &str) {
        if let Some(trigger) = self.animator.rig().param(name) {
            self.animator.fire(trigger);
        }
    }

    pub fn force(&mut self, name: &str) {
        if let Some(event) = self.animator.rig().event(name) {
            self.animator.force(event);
        }
    }

    /// Gives each `serial` a phase and a pace of its own.
    pub fn put_out_of_step(&mut self, serial: u32) {
        self.animator.set_phase(scatter(serial, 0));
        self.animator.set_time_scale(0.88 + 0.24 * scatter(serial, 1));
    }

    /// Whether the last update passed a frame event.
    pub fn passed(&self, name: &str) -> bool {
        self.animator
            .events()
            .any(|event| matches!(event.kind, EventKind::Frame(_)) && event.name == name)
    }

    pub fn bone(&self, name: &str) -> Vec2 {
        let bone = self.animator.rig().bone(name);
        bone.map_or(Vec2::ZERO, |bone| self.animator.bone(bone).apply((0.0, 0.0)).into())
    }

    /// Each layer's name and state.
    pub fn states(&self) -> impl Iterator<Item = (&str, &str)> {
        self.animator.rig().layers().map(|(layer, name)| (name, self.animator.state(layer)))
    }

    pub fn draw(&self, brush: &mut Brush, place: Affine2, opacity: f32) {
        let skin = &brush.art.character(self.character).skin;
        for part in self.animator.draws() {
            brush.put(
                skin[part.sprite],
                place * Affine2::from_cols_array(&part.transform.to_array()),
                part.opacity * opacity,
            );
        }
    }
}

/// A fixed number from 0 to 1 for each pair of `serial` and `purpose`.
pub fn scatter(serial: u32, purpose: u32) -> f32 {
    let mixed = (serial.wrapping_mul(8).wrapping_add(purpose + 1)).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}
