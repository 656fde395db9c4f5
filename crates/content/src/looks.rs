//! How the things in Ascent's rulebook look and sound, as `assets/looks.ron` says.

use serde::{Deserialize, Serialize};

/// Each list is in the order of its table in the rulebook, so an id indexes it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Looks {
    pub pigs: Vec<PigLook>,
    pub attacks: Vec<AttackLook>,
    pub skies: Vec<SkyLook>,
    pub birds: Vec<BirdLook>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PigLook {
    pub rig: String,
    /// The sound of its arrival, in place of the usual one.
    #[serde(default)]
    pub arrives: Option<String>,
    /// For a boss, the song of its fight. Without one, the sky's plays on.
    #[serde(default)]
    pub song: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackLook {
    /// Sounds.
    pub tell: String,
    pub strike: String,
    /// The sprite of its bullets, pointing up.
    #[serde(default)]
    pub bullet: Option<String>,
    /// What the attacker's rig gets as its `attack` parameter.
    #[serde(default)]
    pub pose: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkyLook {
    pub scenery: String,
    pub song: String,
    /// Ripe pigs light it.
    #[serde(default)]
    pub dark: bool,
    /// A sprite that hangs from the field's top left corner.
    #[serde(default)]
    pub roof: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BirdLook {
    pub rig: String,
}
