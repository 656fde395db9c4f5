//! A compiled rig, and its ids in the order that JavaScript counts them.

use crate::list::{List, list};
use crate::tree::Tree;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wingbeat::source::Param;
use wingbeat::{BoneId, BoxId, EventId, LayerId, ParamId, PartId, PointId, SkinId};

#[wasm_bindgen]
pub struct Rig(pub(super) Rc<Indexed>);

pub struct Indexed {
    pub rig: wingbeat::Rig,
    pub params: Vec<ParamId>,
    pub bones: Vec<BoneId>,
    pub events: Vec<EventId>,
    pub layers: Vec<LayerId>,
    pub parts: Vec<PartId>,
    pub skins: Vec<SkinId>,
    pub boxes: Vec<BoxId>,
    pub points: Vec<PointId>,
}

#[wasm_bindgen]
impl Rig {
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &Tree) -> Result<Self, String> {
        let rig = tree.source().and_then(|source| source.compile());
        let rig = rig.map_err(|error| error.to_string())?;
        Ok(Self(Rc::new(Indexed {
            params: rig.params().map(|param| param.id).collect(),
            bones: rig.bones().map(|bone| bone.id).collect(),
            events: rig.events().map(|(id, _)| id).collect(),
            layers: rig.layers().map(|(id, _)| id).collect(),
            parts: rig.parts().map(|(id, _)| id).collect(),
            skins: rig.skins().map(|(id, _)| id).collect(),
            boxes: rig.boxes().map(|(id, _)| id).collect(),
            points: rig.points().map(|(id, _)| id).collect(),
            rig,
        })))
    }

    /// A list for each kind of thing that has a name.
    pub fn names(&self) -> List {
        let rig = &self.0.rig;
        let all = |names: &mut dyn Iterator<Item = &str>| names.collect::<List>();
        list![
            all(&mut rig.params().map(|param| param.name)),
            all(&mut rig.bones().map(|bone| bone.name)),
            all(&mut rig.clips().map(|clip| clip.name)),
            all(&mut rig.events().map(|(_, name)| name)),
            all(&mut rig.layers().map(|(_, name)| name)),
            all(&mut rig.parts().map(|(_, name)| name)),
            all(&mut rig.skins().map(|(_, name)| name)),
            all(&mut rig.boxes().map(|(_, name)| name)),
            all(&mut rig.points().map(|(_, name)| name)),
        ]
    }

    /// The type of each parameter, as `typeof` spells it.
    pub fn types(&self) -> List {
        let name = |kind| match kind {
            Param::Bool(_) => "boolean",
            Param::Number(_) => "number",
            _ => "trigger",
        };
        self.0.rig.params().map(|param| name(param.kind)).collect()
    }

    /// For each: its name, image, region, pivot, and a mesh's texture coordinates and triangles.
    pub fn sprites(&self) -> List {
        let row = |sprite: &wingbeat::Sprite| {
            let mesh = sprite.mesh.as_ref();
            list![
                &sprite.name,
                sprite.image.as_deref(),
                sprite.region.map(|(x, y, width, height)| list![x, y, width, height]),
                sprite.pivot.map(|(x, y)| list![x, y]),
                mesh.map(|mesh| mesh.uvs.iter().map(|&(u, v)| list![u, v]).collect::<List>()),
                mesh.map(|mesh| mesh.triangles.as_flattened().iter().copied().collect::<List>()),
            ]
        };
        self.0.rig.sprites().iter().map(row).collect()
    }
}

/// The end of a message about an unknown name. A zero byte parts the names in `known`.
#[wasm_bindgen]
pub fn suggestion(unknown: &str, known: &str) -> String {
    wingbeat::suggestion(unknown, known.split('\0'))
}
