//! Draws sprites, for the game and the lab alike. An unpublished internal with no stable API.
//!
//! A [`Sheet`] says where sprites are in an image. The [`Atlas`] plans where each will sit, at
//! screen resolution, on pages of pixels. A frame is a [`DrawList`] of quads that name those
//! sprites. Only the painter, which rasterises the pages and draws the list, needs a browser.

mod atlas;
#[cfg(any(target_arch = "wasm32", test))]
mod batch;
mod draw_list;
#[cfg(target_arch = "wasm32")]
mod paint;
mod sheet;
#[cfg(any(target_arch = "wasm32", test))]
mod stroke;
#[cfg(feature = "svg")]
mod svg;
mod turn;

pub use atlas::{Atlas, GroupId, Page, Placed, SpriteId};
#[cfg(feature = "effects")]
pub use draw_list::Effect;
pub use draw_list::{DrawList, Fit, Quad};
pub use glam::{Affine2, Vec2, vec2};
#[cfg(target_arch = "wasm32")]
pub use paint::{Painter, Preference, Readiness};
pub use sheet::{Sheet, Sprite};
pub use turn::{direction, place, wave};
