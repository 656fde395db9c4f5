//! The module that compiles object rigs and plays them. Every game downloads it, so it is kept small.

mod animator;
mod draws;
mod rig;
