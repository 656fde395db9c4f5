//! The kinds of pig, as a table. A boss is a kind too, and lives by the same rule.

use super::AttackKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Spitter,
    Helmet,
    Pan,
    Roped,
    Mechanic,
    Rocket,
    Sow,
    Piglet,
    Harvester,
    Thunderhog,
    MoonSow,
}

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

impl Kind {
    pub const ALL: [Self; 12] = [
        Self::Plain,
        Self::Spitter,
        Self::Helmet,
        Self::Pan,
        Self::Roped,
        Self::Mechanic,
        Self::Rocket,
        Self::Sow,
        Self::Piglet,
        Self::Harvester,
        Self::Thunderhog,
        Self::MoonSow,
    ];

    pub fn is_boss(self) -> bool {
        self as u8 >= Self::Harvester as u8
    }

    pub(super) fn traits(self) -> &'static Traits {
        static TABLE: [Traits; 12] = [
            PLAIN,
            Traits { attack: Some(AttackKind::Spit), ..PLAIN },
            Traits { guard: Guard::Helmet, ..PLAIN },
            Traits { guard: Guard::Pan, attack: Some(AttackKind::Fan), ..PLAIN },
            PLAIN,
            Traits { attack: Some(AttackKind::Vent), hits_to_ripen: 4, ..PLAIN },
            PLAIN,
            body(36, 48, 6),
            body(15, 20, 1),
            body(70, 82, 50),
            body(74, 86, 64),
            body(80, 92, 80),
        ];
        &TABLE[self as usize]
    }
}
