//! A rig as JSON or JavaScript holds it: see [`RigSource::from_object`](crate::source::RigSource::from_object).
//!
//! It has the fields of the rig format in camel case, with arrays for tuples.

mod choices;
mod rig;
pub(crate) mod schema;
pub(crate) mod shape;
mod short;
mod tuples;
pub(crate) mod value;

pub use rig::schema;
pub use value::Value;
