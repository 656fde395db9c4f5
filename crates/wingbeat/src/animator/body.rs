//! The steps from a pose to placed bones: the clips' and the host's say, then IK and springs.

use super::ik;
use super::springs::{self, Springs};
use crate::rig::data::Data;
use crate::rig::joint::Step;
use crate::skeleton::{self, Hold};
use crate::transform::Transform;

#[derive(Clone)]
pub(super) struct Body {
    /// Each bone's transform in the character's space.
    pub world: Vec<Transform>,
    pub holds: Vec<Hold>,
    /// Whether any of `holds` does something.
    pub is_held: bool,
    pub springs: Springs,
}

impl Body {
    pub fn new(rig: &Data) -> Self {
        Self {
            world: vec![Transform::IDENTITY; rig.bones.len()],
            holds: vec![Hold::default(); rig.bones.len()],
            is_held: false,
            springs: Springs::new(rig.links.len()),
        }
    }

    pub fn reset(&mut self) {
        self.holds.fill(Hold::default());
        self.is_held = false;
        self.springs.rest(0);
        let weights = std::mem::take(&mut self.springs.weights);
        self.springs = Springs { weights, ..Springs::default() };
    }

    pub fn hold(&mut self, bone: usize, change: impl FnOnce(&mut Hold)) {
        let Some(hold) = self.holds.get_mut(bone) else { return };
        change(hold);
        self.is_held =
            *hold != Hold::default() || self.holds.iter().any(|hold| *hold != Hold::default());
    }

    /// Places every bone as the clips and the host say.
    #[inline(always)]
    pub fn place(&mut self, rig: &Data, pose: &[f32]) {
        if self.is_held || !skeleton::place_all(rig, pose, &mut self.world) {
            for bone in 0..rig.bones.len() {
                self.world[bone] = self.placed(rig, bone, pose);
            }
        }
    }

    /// Runs IK and springs over placed bones, at a time when the character has a place in the world.
    pub fn constrain(&mut self, rig: &Data, pose: &[f32], now: u64, placement: Transform) {
        let swing = self.springs.swing(now, placement);
        for &step in &rig.steps {
            match step {
                Step::Place(bone) => self.world[bone] = self.placed(rig, bone, pose),
                Step::Attach(bone) => {
                    let Transform { x, y, .. } = self.placed(rig, bone, pose);
                    (self.world[bone].x, self.world[bone].y) = (x, y);
                }
                Step::Ik(index) => ik::solve(&rig.iks[index], &rig.bones, pose, &mut self.world),
                Step::Link(index) => {
                    let (link, weight) = (&rig.links[index], &mut self.springs.weights[index]);
                    springs::bend(link, weight, &swing, &mut self.world[link.bone]);
                }
            }
        }
    }

    fn placed(&self, rig: &Data, bone: usize, pose: &[f32]) -> Transform {
        skeleton::place(&rig.bones, bone, pose, self.holds[bone], &self.world)
    }
}
