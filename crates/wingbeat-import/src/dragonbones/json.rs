//! A DragonBones skeleton, as it is written. Defaults are applied where each field is used.

use crate::json::{Flag, List, Number, Word};
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Every field of these may be left out.
macro_rules! records {
    ($( $(#[$meta:meta])* $name:ident { $( $(#[$field_meta:meta])* $field:ident: $type:ty, )* } )*) => {$(
        $(#[$meta])*
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase", expecting = "an object")]
        pub struct $name { $( $(#[$field_meta])* pub $field: $type, )* }
    )*};
}

type Maybe = Option<Number>;

records! {
    Skeleton {
        name: Word,
        version: Word,
        compatible_version: Word,
        frame_rate: Maybe,
        is_global: Option<Flag>,
        armature: List<Armature>,
        texture_atlas: List<Page>,
    }
    Armature {
        name: Word,
        frame_rate: Maybe,
        bone: List<Bone>,
        slot: List<Slot>,
        skin: List<Skin>,
        ik: List<Ik>,
        path: List<Unread>,
        animation: List<Animation>,
        default_actions: Option<Actions>,
        user_data: Option<IgnoredAny>,
    }
    /// Something that is only named in a note.
    Unread {
        name: Word,
    }
    Bone {
        name: Word,
        parent: Word,
        r#type: Word,
        length: Maybe,
        transform: Option<Transform>,
        inherit_translation: Option<Flag>,
        inherit_rotation: Option<Flag>,
        inherit_scale: Option<Flag>,
        inherit_reflection: Option<Flag>,
        alpha: Maybe,
        user_data: Option<IgnoredAny>,
    }
    Transform {
        x: Maybe,
        y: Maybe,
        rotate: Maybe,
        skew: Maybe,
        sk_x: Maybe,
        sk_y: Maybe,
        sc_x: Maybe,
        sc_y: Maybe,
    }
    Slot {
        name: Word,
        parent: Word,
        display_index: Maybe,
        blend_mode: Word,
        color: Option<Color>,
        actions: Option<Actions>,
        alpha: Maybe,
        z_index: Maybe,
        user_data: Option<IgnoredAny>,
    }
    /// Multipliers in per cent, and offsets.
    Color {
        a_m: Maybe,
        r_m: Maybe,
        g_m: Maybe,
        b_m: Maybe,
        a_o: Maybe,
        r_o: Maybe,
        g_o: Maybe,
        b_o: Maybe,
    }
    Skin {
        name: Word,
        slot: List<SkinSlot>,
    }
    SkinSlot {
        name: Word,
        display: List<Option<Display>>,
    }
    Display {
        name: Word,
        path: Word,
        r#type: Word,
        transform: Option<Transform>,
        pivot: Option<Transform>,
        actions: Option<Actions>,
        sub_type: Word,
        width: Maybe,
        height: Maybe,
        vertices: List<Number>,
        uvs: List<Number>,
        triangles: List<Number>,
        /// For each vertex a count, then so many pairs of a bone's number and a weight.
        weights: List<Number>,
        slot_pose: List<Number>,
        /// For each bone its number and its matrix.
        bone_pose: List<Number>,
        share: Word,
        skin: Word,
        #[serde(alias = "inheritFFD")]
        inherit_deform: Option<Flag>,
        glue_meshes: Option<IgnoredAny>,
    }
    Ik {
        name: Word,
        bone: Word,
        target: Word,
        chain: Maybe,
        bend_positive: Option<Flag>,
        weight: Maybe,
    }
    Animation {
        name: Word,
        duration: Maybe,
        play_times: Maybe,
        fade_in_time: Maybe,
        scale: Maybe,
        frame: List<Frame>,
        z_order: Option<Timeline>,
        bone: List<Timeline>,
        slot: List<Timeline>,
        ffd: List<Timeline>,
        ik: List<Timeline>,
        surface: List<Unread>,
        animation: List<Unread>,
        timeline: List<Unread>,
    }
    /// `frame` is the one list of 5.0, and of all but bones and slots.
    Timeline {
        name: Word,
        skin: Word,
        slot: Word,
        scale: Maybe,
        offset: Maybe,
        frame: List<Frame>,
        translate_frame: List<Frame>,
        rotate_frame: List<Frame>,
        scale_frame: List<Frame>,
        display_frame: List<Frame>,
        color_frame: List<Frame>,
    }
    Action {
        goto_and_play: Option<Word>,
        r#type: Word,
        name: Word,
        bone: Option<Word>,
        slot: Option<Word>,
        ints: List<Number>,
        floats: List<Number>,
        strings: List<Word>,
    }
    Page {
        image_path: Option<String>,
        width: Maybe,
        height: Maybe,
        scale: Maybe,
        #[serde(rename = "SubTexture")]
        sub_texture: List<SubTexture>,
    }
    SubTexture {
        name: Word,
        x: Maybe,
        y: Maybe,
        width: Maybe,
        height: Maybe,
        rotated: Option<Flag>,
        frame_x: Maybe,
        frame_y: Maybe,
        frame_width: Maybe,
        frame_height: Maybe,
    }
    /// A key of any timeline.
    Frame {
        duration: Maybe,
        tween_easing: Maybe,
        curve: Option<Vec<Number>>,
        x: Maybe,
        y: Maybe,
        rotate: Maybe,
        skew: Maybe,
        #[serde(alias = "tweenRotate")]
        clockwise: Maybe,
        transform: Option<Box<Transform>>,
        value: Option<Box<Value>>,
        display_index: Maybe,
        color: Option<Box<Color>>,
        offset: Maybe,
        vertices: List<Number>,
        z_order: List<Number>,
        weight: Maybe,
        bend_positive: Option<Flag>,
        event: Option<Actions>,
        events: Option<Actions>,
        sound: Option<Actions>,
        action: Option<Actions>,
        actions: Option<Actions>,
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a display's number or a colour")]
pub enum Value {
    Index(Number),
    Color(Color),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name or a list of actions")]
enum WrittenActions {
    Named(Word),
    Listed(Vec<Action>),
}

#[derive(Deserialize)]
#[serde(from = "WrittenActions")]
pub struct Actions(pub Vec<Action>);

impl From<WrittenActions> for Actions {
    fn from(written: WrittenActions) -> Self {
        Self(match written {
            WrittenActions::Named(name) => vec![Action { name, ..Action::default() }],
            WrittenActions::Listed(actions) => actions,
        })
    }
}

/// Skins and animations with no name are called `default`.
pub fn or_default(name: &str) -> &str {
    if name.is_empty() { "default" } else { name }
}

impl Action {
    /// The animation that it starts. With no type it does so only in a list of `actions`.
    pub fn plays(&self, by_default: bool) -> Option<&str> {
        let plays = match &*self.r#type.to_lowercase() {
            "" => by_default,
            kind => !matches!(kind, "frame" | "sound" | "10" | "11"),
        };
        self.goto_and_play.as_deref().or(plays.then_some(&self.name))
    }
}

/// The animation that a list of actions leaves playing.
pub fn last_played(actions: &Option<Actions>) -> Option<&str> {
    actions.as_ref()?.0.iter().rev().find_map(|action| action.plays(true))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Image,
    Armature,
    Mesh,
    Box,
    Other,
}

impl Display {
    pub fn kind(&self) -> Kind {
        match &*self.r#type.to_lowercase() {
            "" | "image" | "0" => Kind::Image,
            "armature" | "1" => Kind::Armature,
            "mesh" | "2" => Kind::Mesh,
            "boundingbox" | "3" => Kind::Box,
            _ => Kind::Other,
        }
    }

    /// The picture or the armature that it shows.
    pub fn target(&self) -> &str {
        if self.path.is_empty() { &self.name } else { &self.path }
    }
}
