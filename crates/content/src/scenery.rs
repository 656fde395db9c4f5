//! What lies behind the play, as `assets/scenery` describes it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The file's stem.
    #[serde(default)]
    pub name: String,
    /// The sheet that has its [`Piece`](crate::names::Piece)s.
    pub sheet: String,
    pub wide: Arrangement,
    pub tall: Arrangement,
    /// Seconds for one turn of the spinner.
    pub spin: u8,
    /// It has rain and distant lightning.
    #[serde(default)]
    pub stormy: bool,
    /// The percentage of its sky's climb after which the skyline has sunk out of sight.
    #[serde(default)]
    pub skyline: Option<u16>,
    /// Sprites that the climb passes by.
    #[serde(default)]
    pub passing: Vec<String>,
}

/// Places in hundredths of the window.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrangement {
    pub moon: [u8; 2],
    pub clouds: [[u8; 2]; 4],
}
