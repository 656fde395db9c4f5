//! One animated character. The view tells it what is true, and its rig chooses what plays.
//!
//! A rig declares only the parameters it uses, so a name that it lacks is skipped.

use super::brush::Brush;
use super::character::Character;
use super::curves::scatter;
use content::names::{Bone, Flag, Number, RigEvent, Trigger};
use stage::{Affine2, Vec2};
use std::rc::Rc;
use wingbeat::{Animator, EventKind, Transform};

pub struct Actor {
    pub character: Rc<Character>,
    pub animator: Animator,
}

impl Actor {
    pub fn new(character: &Rc<Character>) -> Self {
        Self { character: character.clone(), animator: Animator::new(&character.rig) }
    }

    pub fn plays(&self, character: &Rc<Character>) -> bool {
        Rc::ptr_eq(&self.character, character)
    }

    pub fn number(&mut self, name: Number, value: f32) {
        if let Some(param) = self.character.numbers[name as usize] {
            self.animator.set_number(param, value);
        }
    }

    pub fn flag(&mut self, name: Flag, value: bool) {
        if let Some(param) = self.character.flags[name as usize] {
            self.animator.set_bool(param, value);
        }
    }

    pub fn fire(&mut self, name: Trigger) {
        if let Some(trigger) = self.character.triggers[name as usize] {
            self.animator.fire(trigger);
        }
    }

    pub fn force(&mut self, name: RigEvent) {
        if let Some(event) = self.character.events[name as usize] {
            self.animator.force(event);
        }
    }

    /// Moves the target of its IK, if it has one, to a point measured from its own centre.
    pub fn aim(&mut self, at: Vec2) {
        if let Some(target) = self.character.bones[Bone::Aim as usize] {
            self.animator.move_bone(target, at.into());
        }
    }

    /// `at` is its place in the field, whose changes its springs feel.
    pub fn advance(&mut self, seconds: f32, at: Vec2) {
        self.animator.set_placement(Transform { x: at.x, y: at.y, ..Transform::IDENTITY });
        self.animator.update(seconds);
    }

    /// Gives each `serial` a phase and a pace of its own.
    pub fn put_out_of_step(&mut self, serial: u32) {
        self.animator.set_phase(scatter(serial, 0));
        self.animator.set_time_scale(0.88 + 0.24 * scatter(serial, 1));
    }

    /// Whether the last update passed a frame event.
    pub fn passed(&self, name: RigEvent) -> bool {
        let wanted = self.character.events[name as usize];
        self.animator
            .events()
            .any(|event| matches!(event.kind, EventKind::Frame(id) if Some(id) == wanted))
    }

    pub fn bone(&self, name: Bone) -> Vec2 {
        let bone = self.character.bones[name as usize];
        bone.map_or(Vec2::ZERO, |bone| self.animator.bone(bone).apply((0.0, 0.0)).into())
    }

    /// Each layer's name and state.
    pub fn states(&self) -> impl Iterator<Item = (&str, &str)> {
        self.animator.rig().layers().map(|(layer, name)| (name, self.animator.state(layer)))
    }

    pub fn draw(&self, brush: &mut Brush, place: Affine2, opacity: f32) {
        for part in self.animator.draws() {
            brush.put(
                self.character.skin[part.sprite],
                place * Affine2::from_cols_array(&part.transform.to_array()),
                part.opacity * opacity,
            );
        }
    }
}
