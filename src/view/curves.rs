//! Small functions that shape motion.

/// 0 before `from`, 1 after `to`, and a gentle curve between. `to` may be the smaller.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = unit((value - from) / (to - from));
    share * share * (3.0 - 2.0 * share)
}

/// Keeps a value from 0 to 1. Unlike `f32::clamp`, this links no float formatting.
#[allow(clippy::manual_clamp)]
pub fn unit(value: f32) -> f32 {
    value.max(0.0).min(1.0)
}

/// The share of the way to a goal that is covered in `seconds`, when most of it takes `lag`.
pub fn approach(seconds: f32, lag: f32) -> f32 {
    seconds / (seconds + lag)
}

/// A fixed number from 0 to 1 for each pair of `serial` and `purpose`.
pub fn scatter(serial: u32, purpose: u32) -> f32 {
    let mixed = (serial.wrapping_mul(8).wrapping_add(purpose + 1)).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}
