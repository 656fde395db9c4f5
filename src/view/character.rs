//! A rig, with the sprites and the parameters that the game's names stand for in it.

use content::names::{Bone, Flag, Number, RigEvent, Trigger};
use stage::SpriteId;
use wingbeat::{BoneId, EventId, ParamId, Rig};

/// Each list is indexed by a name's value. A rig declares only what it uses, so most have gaps.
pub struct Character {
    pub rig: Rig,
    pub skin: Vec<SpriteId>,
    pub numbers: Vec<Option<ParamId>>,
    pub flags: Vec<Option<ParamId>>,
    pub triggers: Vec<Option<ParamId>>,
    pub events: Vec<Option<EventId>>,
    pub bones: Vec<Option<BoneId>>,
}

impl Character {
    pub fn new(rig: Rig, skin: Vec<SpriteId>) -> Self {
        let params =
            |names: &mut dyn Iterator<Item = &str>| names.map(|name| rig.param(name)).collect();
        Self {
            numbers: params(&mut Number::names()),
            flags: params(&mut Flag::names()),
            triggers: params(&mut Trigger::names()),
            events: RigEvent::names().map(|name| rig.event(name)).collect(),
            bones: Bone::names().map(|name| rig.bone(name)).collect(),
            rig,
            skin,
        }
    }
}
