//! The screen's text and controls, as a flat list of nodes that the shell mirrors into the DOM.
//!
//! The page is a function of the state. It is built in every frame, and handed on when it differs
//! from the last. Numbers that change all the time are counters, which the shell reads by itself.

pub mod ascent_parts;
pub mod builder;
pub mod mission_parts;
pub mod node;
pub mod parts;
pub mod root;
pub mod terms;
