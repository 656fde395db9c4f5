//! The kinds of pig, as a table. A boss is a kind too, and lives by the same rule.

use super::AttackKind;

/// What a pig wears against the bird.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    None,
    /// Stops dives.
    Helmet,
    /// Stops shots from below.
    Pan,
}

pub(super) struct Traits {
    /// In field units, firm and ripe.
    pub radius: [u8; 2],
    pub hits_to_ripen: u8,
    pub guard: Guard,
    /// What it does again and again while it is firm.
    pub attack: Option<AttackKind>,
}

const fn body(firm: u8, ripe: u8, hits_to_ripen: u8) -> Traits {
    Traits { radius: [firm, ripe], hits_to_ripen, guard: Guard::None, attack: None }
}

const PLAIN: Traits = body(24, 32, 2);

/// Declares [`Kind`] from one row for each, so that no second list can fall out of step.
macro_rules! kinds {
    ($($kind:ident: $name:literal, $letter:expr, $traits:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$kind),*];

            /// Its rig and its sounds are found by this name.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// What stands for it in a wave. A boss has none.
            pub(super) fn letter(self) -> Option<char> {
                [$($letter),*][self as usize]
            }

            pub(super) fn traits(self) -> &'static Traits {
                static TABLE: [Traits; Kind::ALL.len()] = [$($traits),*];
                &TABLE[self as usize]
            }
        }
    };
}

kinds! {
    Plain:      "plain",      Some('p'), PLAIN;
    Spitter:    "spitter",    Some('s'), Traits { attack: Some(AttackKind::Spit), ..PLAIN };
    Helmet:     "helmet",     Some('h'), Traits { guard: Guard::Helmet, ..PLAIN };
    Pan:        "pan",        Some('n'), Traits { guard: Guard::Pan, attack: Some(AttackKind::Fan), ..PLAIN };
    Roped:      "roped",      Some('r'), PLAIN;
    Mechanic:   "mechanic",   Some('m'), Traits { attack: Some(AttackKind::Vent), ..body(24, 32, 4) };
    Rocket:     "rocket",     Some('k'), PLAIN;
    Sow:        "sow",        Some('w'), body(36, 48, 6);
    Piglet:     "piglet",     Some('i'), body(15, 20, 1);
    Harvester:  "harvester",  None,      body(70, 82, 50);
    Thunderhog: "thunderhog", None,      body(74, 86, 64);
    MoonSow:    "moon-sow",   None,      body(80, 92, 80);
}

impl Kind {
    pub fn is_boss(self) -> bool {
        self.letter().is_none()
    }

    /// In field units.
    pub fn firm_radius(self) -> u8 {
        self.traits().radius[0]
    }
}
