//! What holds in a tick, and no system changes.

use crate::ascent::book::{Numbers, Rulebook};
use crate::ascent::setup::Setup;
use crate::ascent::state::Build;

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub book: &'a Rulebook,
    pub setup: &'a Setup,
    pub build: &'a Build,
    /// The build's.
    pub numbers: &'a Numbers,
    pub tick: u32,
}
