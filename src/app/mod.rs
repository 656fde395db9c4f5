//! Everything between the shell and the rules: screens, controls, saves and what the page says.
//!
//! Start at `frame.rs`, which runs a frame, then `navigator.rs`, which holds the screen and its panels.

mod action;
mod ascent_content;
mod ascent_names;
mod calendar;
mod challenge;
mod clock;
mod context;
mod controls;
mod credit;
mod events;
mod frame;
mod full_screen;
mod host;
mod input;
mod meaning;
mod mode;
mod navigator;
mod notice;
mod options;
mod page;
mod panels;
mod profile;
mod recording;
mod reply;
mod request;
mod run;
mod save;
mod screens;
mod sharing;
mod snapshot;
mod text;
mod transition;

pub use action::{Action, FileKind, Panel};
pub use ascent_names::Place;
pub use controls::control::Control;
pub use controls::key::{Key, Target};
pub use frame::{App, FIRST_PACK};
pub use host::{Host, Refused, Surroundings, Today};
pub use input::{Art, FileFault, Input, Pad, Phase, Pointer};
pub use mode::Mode;
pub use options::Renderer;
pub use page::node::{Counter, Node};
pub use request::{CardRequest, Focus, Request};
pub use save::settings::Setting;
pub use snapshot::{Value, snapshot};
pub use text::Language;
