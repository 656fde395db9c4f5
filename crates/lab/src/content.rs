//! The rigs and art that are built in, as pairs of a name and a text.

include!(concat!(env!("OUT_DIR"), "/game.rs"));

pub const LAB_RIGS: &[(&str, &str)] = &[
    ("hero.ron", include_str!("../../wingbeat/rigs/hero.ron")),
    ("hero-seven.ron", include_str!("../../../assets/lab/hero-seven.ron")),
];

pub const LAB_SHEETS: &[(&str, &str)] = &[
    ("hero", include_str!("../../../assets/lab/hero.svg")),
    ("level", include_str!("../../../assets/lab/level.svg")),
    ("studio", include_str!("../../../assets/lab/studio.svg")),
];
