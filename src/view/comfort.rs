//! How gentle the player wants the picture to be.

/// The settings that bear on the picture. Strengths are from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comfort {
    pub shake: f32,
    pub flash: f32,
    pub high_contrast: bool,
    pub still_sky: bool,
}
