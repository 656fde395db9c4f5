//! What both modes put on the field.

use super::bird::Bird;
use super::effects::Effects;
use super::herd::Herd;

/// Moments of the animation that have a sound.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beats {
    pub flap: bool,
    pub near_miss: bool,
    pub boss_landed: bool,
}

#[derive(Default)]
pub struct Foreground {
    /// One for each player, and none on the menu.
    pub birds: Vec<Bird>,
    pub herd: Herd,
    pub effects: Effects,
    pub beats: Beats,
}
