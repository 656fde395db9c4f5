//! A rig as it is written: plain data that can be built in code, edited, and compiled.
//!
//! These types mirror the rig format field for field. Times are milliseconds, angles are degrees,
//! and an empty name means none. Each has public fields to read, and chained methods to build with.
//!
//! ```
//! use wingbeat::source::*;
//!
//! let nod = BoneTracks::new().rot([(0, -10.0), (300, 10.0)]);
//! let rig = RigSource::new()
//!     .bone("head", Bone::new())
//!     .part("head", Part::new().sprite("head.png"))
//!     .param("agrees", Param::Bool(false))
//!     .clip("nod", Clip::new().play(Play::PingPong).bone("head", nod))
//!     .layer(
//!         "head",
//!         Layer::new()
//!             .blend(200)
//!             .state("still", State::new().motion(Motion::Nothing))
//!             .state("nod", State::new())
//!             .transition(Transition::new().from(["still"]).to("nod").when("agrees"))
//!             .transition(Transition::new().from(["nod"]).to("still").when("!agrees")),
//!     )
//!     .compile()?;
//! assert!(rig.param("agrees").is_some());
//! # Ok::<(), wingbeat::Error>(())
//! ```

mod clip;
mod constraint;
mod group;
pub(crate) mod inherit;
mod machine;
mod marker;
mod mesh;
mod named;
mod record;
mod retime;
mod skeleton;
mod value;

pub use crate::ease::{Ease, Exact};
pub use clip::{BoneTracks, Clip, IkTracks, Key, PartTracks, Play};
pub use constraint::{Bend, Ik, Spring};
pub use group::{Branch, Group};
pub use machine::{Amount, BlendKind, Exit, Forced, Layer, Mode, Motion, Param, State, Transition};
pub use marker::{HitBox, Point, Shape};
pub use mesh::{DeformKey, Mesh};
pub use named::{Named, Names};
use record::{builder, record};
pub use skeleton::{BlendMode, Bone, Part, Picture};
pub use value::{Value, ValueEvent};

/// The version of the rig format that this library reads and writes.
pub(crate) const VERSION: u32 = 1;

record! {
    /// A whole rig before it is compiled.
    pub struct RigSource {
        /// Of the rig format.
        version: u32 = VERSION,
        /// A rig to start from, which is read and merged in before compiling.
        base: String = String::new(),
        /// Parents before their children. A rig with none gets one, named `root`.
        bones: Named<Bone> = Named::default(),
        /// From back to front.
        parts: Named<Part> = Named::default(),
        /// Where sprites' pictures are. A sprite needs no entry here.
        sprites: Named<Picture> = Named::default(),
        /// Sets of sprites, each with the one to show instead. `default` is always worn.
        skins: Named<Named<String>> = Named::default(),
        /// Bones that reach for other bones.
        ik: Named<Ik> = Named::default(),
        /// Bones that lag and settle.
        springs: Named<Spring> = Named::default(),
        /// Areas on bones, to test points against.
        boxes: Named<HitBox> = Named::default(),
        /// Places on bones, to attach things to.
        points: Named<Point> = Named::default(),
        /// What the host tells the state machines.
        params: Named<Param> = Named::default(),
        /// What states can play.
        clips: Named<Clip> = Named::default(),
        /// The state machines, each applied over those before it.
        layers: Named<Layer> = Named::default(),
    }
}

builder! {
    RigSource {}
    bone: bones += Bone;
    part: parts += Part;
    sprite: sprites += Picture;
    skin: skins += Named<String>;
    ik: ik += Ik;
    spring: springs += Spring;
    hit_box: boxes += HitBox;
    point: points += Point;
    param: params += Param;
    clip: clips += Clip;
    layer: layers += Layer;
}
