//! The difference that a motion leaves behind when it is dropped, and how that dies away.

use crate::transform::shortest;

/// A pose and how it is changing: for each channel its value, then for each its change a millisecond.
pub(super) type Moving = [f32];

/// For each channel, the cubic that starts with an offset and a velocity and ends at rest at 0.
#[derive(Clone)]
pub(super) struct Residue {
    /// An offset, and how far the velocity would carry it in the blend's time.
    channels: Vec<(f32, f32)>,
    blend_ms: f32,
    pub is_active: bool,
}

impl Residue {
    pub fn new(channels: usize) -> Self {
        Self { channels: vec![(0.0, 0.0); channels], blend_ms: 1.0, is_active: false }
    }

    /// Becomes what must be added to `after` to give `before`. The first channels are `angles`.
    pub fn start(
        &mut self,
        before: &Moving,
        after: &Moving,
        angles: usize,
        blend_ms: f32,
        keeps_velocity: bool,
    ) {
        let count = self.channels.len();
        let carry = if keeps_velocity { blend_ms } else { 0.0 };
        for (index, channel) in self.channels.iter_mut().enumerate() {
            let offset = before[index] - after[index];
            let drift = (before[count + index] - after[count + index]) * carry;
            *channel = (if index < angles { shortest(offset) } else { offset }, drift);
        }
        (self.blend_ms, self.is_active) = (blend_ms, true);
    }

    /// Adds what is left of it when the fraction `t` of the blend has passed.
    pub fn add_to(&self, pose: &mut [f32], t: f32) {
        let ease_out = (1.0 - t) * (1.0 - t);
        self.add(pose, ease_out * (1.0 + 2.0 * t), ease_out * t);
    }

    /// Adds its change a millisecond. This is exact, because the error of a measurement would grow
    /// without bound if the blend were interrupted at every update.
    pub fn add_velocity_to(&self, velocities: &mut [f32], t: f32) {
        let left = (1.0 - t) / self.blend_ms;
        self.add(velocities, left * -6.0 * t, left * (1.0 - 3.0 * t));
    }

    fn add(&self, values: &mut [f32], of_offset: f32, of_drift: f32) {
        for (value, (offset, drift)) in values.iter_mut().zip(&self.channels) {
            *value += offset * of_offset + drift * of_drift;
        }
    }
}
