//! The game's own rulebook.

use std::sync::LazyLock;

use rules::ascent::Rulebook;
use rules::ascent::bake::{Sources, bake};

pub fn sources() -> Sources {
    let files = include!(concat!(env!("OUT_DIR"), "/rules.rs"));
    let files = files.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
    Sources { folder: "assets/rules".into(), files }
}

/// # Panics
/// If a file in `assets/rules` is wrong.
pub fn book() -> &'static Rulebook {
    static BOOK: LazyLock<Rulebook> =
        LazyLock::new(|| bake(&sources()).unwrap_or_else(|fault| panic!("{fault}")));
    &BOOK
}
