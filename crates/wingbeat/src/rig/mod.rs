//! The compiled rig as the host sees it, and the ids by which it names the things inside.

#[cfg(feature = "bake")]
mod bake;
pub(crate) mod curve;
pub(crate) mod data;
pub(crate) mod joint;
pub(crate) mod machine;
#[cfg(feature = "bake")]
mod soundness;
mod sprite;
#[cfg(feature = "bake")]
mod wire;

use std::fmt;
use std::sync::Arc;

use crate::source::Param;
use data::Data;
pub use sprite::{Corner, Mesh, Sprite};

/// A character's bones, clips and state machines, compiled and immutable.
///
/// Cloning it is cheap, and every [`Animator`](crate::Animator) made from it shares it. Look names
/// up once and keep the ids. An id means nothing to another rig, but using it there never panics.
#[derive(Clone)]
pub struct Rig(pub(crate) Arc<Data>);

impl Rig {
    pub(crate) fn of(mut data: Data) -> Self {
        data.prepare();
        Self(Arc::new(data))
    }
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub(crate) usize);

        impl $name {
            /// Its place in the rig's list of such things, from 0.
            pub fn index(self) -> usize {
                self.0
            }
        }
    };
}

id! {
    /// A bone, from [`Rig::bone`].
    BoneId
}
id! {
    /// A frame event or a forced event, from [`Rig::event`].
    EventId
}
id! {
    /// A layer, from [`Rig::layer`].
    LayerId
}
id! {
    /// A parameter, from [`Rig::param`].
    ParamId
}
id! {
    /// A part, from [`Rig::part`].
    PartId
}
id! {
    /// A skin, from [`Rig::skin`].
    SkinId
}
id! {
    /// A hit box, from [`Rig::hit_box`].
    BoxId
}
id! {
    /// An attachment point, from [`Rig::point`].
    PointId
}

/// One of [`Rig::bones`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoneInfo<'a> {
    /// For [`Animator::bone`](crate::Animator::bone).
    pub id: BoneId,
    /// As the rig writes it.
    pub name: &'a str,
    /// None for a root.
    pub parent: Option<BoneId>,
}

/// One of [`Rig::params`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParamInfo<'a> {
    /// For setting it.
    pub id: ParamId,
    /// As the rig writes it.
    pub name: &'a str,
    /// Its kind, and what it starts as.
    pub kind: Param,
}

/// One of [`Rig::clips`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClipInfo<'a> {
    /// As the rig writes it.
    pub name: &'a str,
    /// Of one cycle, which for a ping-pong clip is there and back.
    pub duration_ms: u32,
}

impl Rig {
    /// The parameter of this name.
    pub fn param(&self, name: &str) -> Option<ParamId> {
        self.0.params.iter().position(|(known, _)| known == name).map(ParamId)
    }

    /// The frame event or forced event of this name.
    pub fn event(&self, name: &str) -> Option<EventId> {
        self.0.events.iter().position(|known| known == name).map(EventId)
    }

    /// The bone of this name.
    pub fn bone(&self, name: &str) -> Option<BoneId> {
        self.0.bones.iter().position(|bone| bone.name == name).map(BoneId)
    }

    /// The layer of this name.
    pub fn layer(&self, name: &str) -> Option<LayerId> {
        self.0.layers.iter().position(|layer| layer.name == name).map(LayerId)
    }

    /// The part of this name.
    pub fn part(&self, name: &str) -> Option<PartId> {
        self.0.parts.iter().position(|known| known.name == name).map(PartId)
    }

    /// Every part with its name, from back to front at rest.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (PartId, &str)> {
        self.0.parts.iter().enumerate().map(|(index, known)| (PartId(index), known.name.as_str()))
    }

    /// A part's name, such as that of [`Draw::part`](crate::Draw::part).
    pub fn part_name(&self, part: PartId) -> &str {
        self.0.parts.get(part.0).map_or("", |part| &part.name)
    }

    /// The skin of this name.
    pub fn skin(&self, name: &str) -> Option<SkinId> {
        self.0.skins.iter().position(|known| known.name == name).map(SkinId)
    }

    /// Every skin with its name, in written order.
    pub fn skins(&self) -> impl ExactSizeIterator<Item = (SkinId, &str)> {
        self.0.skins.iter().enumerate().map(|(index, known)| (SkinId(index), known.name.as_str()))
    }

    /// The hit box of this name.
    pub fn hit_box(&self, name: &str) -> Option<BoxId> {
        self.0.boxes.iter().position(|known| known.name == name).map(BoxId)
    }

    /// Every hit box with its name, in written order.
    pub fn boxes(&self) -> impl ExactSizeIterator<Item = (BoxId, &str)> {
        self.0.boxes.iter().enumerate().map(|(index, known)| (BoxId(index), known.name.as_str()))
    }

    /// The attachment point of this name.
    pub fn point(&self, name: &str) -> Option<PointId> {
        self.0.points.iter().position(|known| known.name == name).map(PointId)
    }

    /// Every attachment point with its name, in written order.
    pub fn points(&self) -> impl ExactSizeIterator<Item = (PointId, &str)> {
        self.0.points.iter().enumerate().map(|(index, known)| (PointId(index), known.name.as_str()))
    }

    /// Where the sprite of this name is in [`sprites`](Self::sprites).
    pub fn sprite(&self, name: &str) -> Option<usize> {
        self.0.sprites.iter().position(|sprite| sprite.name == name)
    }

    /// Every sprite that the rig can show. [`Draw::sprite`](crate::Draw::sprite) indexes this list.
    pub fn sprites(&self) -> &[Sprite] {
        &self.0.sprites
    }

    /// Every parameter, in written order.
    pub fn params(&self) -> impl ExactSizeIterator<Item = ParamInfo<'_>> {
        let params = self.0.params.iter().enumerate();
        params.map(|(index, (name, kind))| ParamInfo { id: ParamId(index), name, kind: *kind })
    }

    /// Every frame event and forced event, with its name.
    pub fn events(&self) -> impl ExactSizeIterator<Item = (EventId, &str)> {
        self.0.events.iter().enumerate().map(|(index, name)| (EventId(index), name.as_str()))
    }

    /// Every bone, parents first.
    pub fn bones(&self) -> impl ExactSizeIterator<Item = BoneInfo<'_>> {
        self.0.bones.iter().enumerate().map(|(index, bone)| BoneInfo {
            id: BoneId(index),
            name: &bone.name,
            parent: bone.parent.map(BoneId),
        })
    }

    /// Every layer with its name, in written order.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = (LayerId, &str)> {
        self.0.layers.iter().enumerate().map(|(index, layer)| (LayerId(index), layer.name.as_str()))
    }

    /// Every clip, in written order.
    pub fn clips(&self) -> impl ExactSizeIterator<Item = ClipInfo<'_>> {
        let written = self.0.clips.iter().take(self.0.written_clips);
        written.map(|clip| ClipInfo { name: &clip.name, duration_ms: clip.whole_ms() })
    }
}

impl fmt::Debug for Rig {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let layers: Vec<_> = self.layers().map(|(_, name)| name).collect();
        f.debug_struct("Rig").field("layers", &layers).finish_non_exhaustive()
    }
}
