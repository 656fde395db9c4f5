//! A crowd of animators for `bench/pages/animation.js` to time.

use wasm_bindgen::prelude::*;
use wingbeat::{Animator, ParamId, Rig};

/// Characters that share one rig.
#[wasm_bindgen]
pub struct Crowd {
    animators: Vec<Animator>,
    speed: ParamId,
    grounded: ParamId,
}

#[wasm_bindgen]
impl Crowd {
    /// The rig must have the parameters `speed` and `grounded`.
    #[wasm_bindgen(constructor)]
    pub fn new(rig: &str, count: usize) -> Result<Crowd, JsError> {
        let rig = Rig::from_ron(rig)?;
        let param =
            |name| rig.param(name).ok_or_else(|| JsError::new(&format!("the rig has no `{name}`")));
        Ok(Self {
            animators: vec![Animator::new(&rig); count],
            speed: param("speed")?,
            grounded: param("grounded")?,
        })
    }

    /// One frame of one character, as a game would run it: set its parameters, then update it.
    pub fn update_one(&mut self, index: usize, seconds: f32) {
        let animator = &mut self.animators[index];
        animator.set_number(self.speed, 4.0);
        animator.set_bool(self.grounded, true);
        animator.update(seconds);
    }

    /// One frame of every character.
    pub fn update(&mut self, seconds: f32) {
        for index in 0..self.animators.len() {
            self.update_one(index, seconds);
        }
    }

    /// Six numbers for each bone of one character.
    pub fn transforms(&self, index: usize) -> Vec<f32> {
        let animator = &self.animators[index];
        animator.rig().bones().flat_map(|bone| animator.bone(bone.id).to_array()).collect()
    }
}
