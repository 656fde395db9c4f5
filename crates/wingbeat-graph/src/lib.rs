#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

// Conditions are long and many, so they are not strewn along curves. Each state is a card that
// lists its ways in: `cards` measures them, `links` finds what joins them, `arrange` places them,
// `wires` routes the links, and `svg` draws the result.
mod arrange;
mod cards;
mod diagram;
mod fold;
mod links;
mod notation;
mod svg;
mod wires;

pub use diagram::{Diagram, Edge, Node};
pub use notation::{dot, mermaid};
pub use svg::svg;
