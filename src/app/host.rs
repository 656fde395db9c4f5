//! What the game needs from the place it runs in.

use super::text::Language;

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Questions that need an answer at once.
pub trait Host {
    fn random_seed(&mut self) -> u32;
    fn today(&self) -> Today;
    fn read(&self, key: &str) -> Result<Option<String>, Refused>;
    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
}

/// The date on the player's own calendar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Today {
    /// Days since 1 January 1970.
    pub day: u32,
    /// Until midnight, rounded up.
    pub minutes_left: u32,
    pub ahead_of_utc: bool,
}

/// What is known of the device when the page opens.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// The page's address without its query or fragment, for links. It is empty where the address
    /// would be of no use to a friend.
    pub address: String,
    /// The part of the address from `?` on.
    pub query: String,
    pub language: Language,
    pub reduced_motion: bool,
    pub more_contrast: bool,
    pub touch_screen: bool,
    pub share_sheet: bool,
    pub can_full_screen: bool,
}
