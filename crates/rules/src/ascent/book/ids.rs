//! How one thing in the rulebook refers to another: by name in a file, and by place once baked.

use serde::{Deserialize, Deserializer, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $id:ident: $noun:literal),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $id(u8);

        impl $id {
            /// Its place in its table.
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl From<u8> for $id {
            fn from(index: u8) -> Self {
                Self(index)
            }
        }

        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                #[cfg(feature = "bake")]
                if source.is_human_readable() {
                    let name = String::deserialize(source)?;
                    return names::place_of($noun, &name).map(Self).map_err(serde::de::Error::custom);
                }
                u8::deserialize(source).map(Self)
            }
        }
    )*};
}

ids!(
    /// A kind of pig, or a boss.
    Kind: "pig",
    AttackId: "attack",
    SkyId: "sky",
    UpgradeId: "upgrade",
    FamilyId: "family",
    BirdId: "bird",
    DifficultyId: "difficulty"
);

#[cfg(feature = "bake")]
pub(in crate::ascent) use names::with_names;

/// Names are looked up while a file is parsed, so that the parser can say where a wrong one
/// stands. serde hands no context to a field, so the names wait in the thread.
#[cfg(feature = "bake")]
mod names {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    /// For each noun, its table's names in order.
    type Names = BTreeMap<&'static str, Vec<String>>;

    thread_local!(static NAMES: RefCell<Names> = RefCell::default());

    pub fn with_names<T>(names: Names, parse: impl FnOnce() -> T) -> T {
        NAMES.set(names);
        let parsed = parse();
        NAMES.take();
        parsed
    }

    pub fn place_of(noun: &str, name: &str) -> Result<u8, String> {
        NAMES.with_borrow(|names| {
            let known = names.get(noun).map_or(&[][..], Vec::as_slice);
            let place = known.iter().position(|known| known == name).map(|place| place as u8);
            place.ok_or_else(|| {
                format!("no {noun} is named `{name}`; there are: {}", known.join(", "))
            })
        })
    }
}
