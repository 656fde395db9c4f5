//! Rigs as text, in RON or JSON.

mod input;
#[cfg(feature = "json")]
mod json;
pub(crate) mod locate;
#[cfg(feature = "ron")]
mod ron;
#[cfg(feature = "ron")]
mod shapes;
#[cfg(feature = "ron")]
mod syntax;
#[cfg(feature = "ron")]
mod tuples;

#[cfg(all(feature = "json", feature = "ron"))]
impl crate::source::RigSource {
    /// Reads a rig's text as JSON if it opens with `{`, and otherwise as RON.
    pub fn from_text(text: &str) -> Result<Self, crate::Error> {
        match locate::value(&input::cleaned(text), &[]) {
            Some("{") => Self::from_json(text),
            _ => Self::from_ron(text),
        }
    }
}
