//! Turns a rig's source into its compiled form, refusing whatever the animator could not play.

mod clip;
mod condition;
mod layer;
mod place;
mod state;

use std::collections::HashMap;
use std::sync::Arc;

use crate::rig::data::{self, Data, LOOKS, PLANES, Set};
use crate::source::{Param, Part, RigSource, VERSION};
use crate::{Error, Rig, Sprite, Transform, limits};
use place::{Place, Table};

impl RigSource {
    /// Resolves every name and checks every value. The first mistake is the error.
    ///
    /// A rig that compiles can always be played; `Rig::check` then looks for mistakes of logic.
    pub fn compile(&self) -> Result<Rig, Error> {
        check_version(self.version)?;
        let unmerged =
            format!("the base `{}` has not been read; use `Rig::from_ron_with`", self.base);
        Place::default().field("base").ensure(self.base.is_empty(), &unmerged)?;
        let mut compiler = Compiler::new(self)?;
        compiler.params()?;
        compiler.bones()?;
        compiler.parts()?;
        for index in 0..self.clips.len() {
            let clip = compiler.clip(index, None)?;
            compiler.data.clips.push(clip);
        }
        for (name, layer) in self.layers.iter() {
            let layer = compiler.layer(name, layer)?;
            compiler.data.layers.push(layer);
        }
        compiler.finish().map(|data| Rig(Arc::new(data)))
    }
}

pub(crate) fn check_version(version: u32) -> Result<(), Error> {
    let cause =
        format!("the rig's format is version {version}, but this wingbeat reads version {VERSION}");
    Place::default().field("version").ensure(version == VERSION, &cause)
}

struct Compiler<'a> {
    source: &'a RigSource,
    data: Data,
    bones: Table,
    parts: Table,
    params: Table,
    clips: Table,
    sprites: Table,
    events: Table,
    /// Where each written part is in the drawing order.
    drawn_at: Vec<usize>,
    /// The cut-down copy of a clip for a mask.
    masked_clips: HashMap<(usize, Set), usize>,
}

impl<'a> Compiler<'a> {
    fn new(source: &'a RigSource) -> Result<Self, Error> {
        let top = &Place::default();
        Table::of("layer", limits::LAYERS, &source.layers, top)?;
        Ok(Self {
            source,
            data: Data { written_clips: source.clips.len(), ..Data::default() },
            bones: Table::of("bone", limits::BONES, &source.bones, top)?,
            parts: Table::of("part", limits::PARTS, &source.parts, top)?,
            params: Table::of("param", limits::PARAMS, &source.params, top)?,
            clips: Table::of("clip", limits::CLIPS, &source.clips, top)?,
            sprites: Table::of("sprite", limits::SPRITES, &source.sprites, top)?,
            events: Table::new("event", limits::EVENTS),
            drawn_at: vec![0; source.parts.len()],
            masked_clips: HashMap::new(),
        })
    }

    fn params(&mut self) -> Result<(), Error> {
        for (name, param) in self.source.params.iter() {
            let place = Place::default().entry("param", name);
            let rule = "its name must start with a letter or `_`, and go on with letters, digits, `_` and `.`";
            place.ensure(condition::is_name(name), rule)?;
            match *param {
                Param::Number(start) => _ = place.numbers([start])?,
                Param::Buffered(ms) => _ = place.time(ms)?,
                Param::Bool(_) | Param::Trigger => {}
            }
        }
        self.data.params = self.source.params.to_vec();
        Ok(())
    }

    fn bones(&mut self) -> Result<(), Error> {
        for (index, (name, bone)) in self.source.bones.iter().enumerate() {
            let place = Place::default().entry("bone", name);
            let parent = match bone.parent.as_str() {
                "" => None,
                parent => Some(self.bones.find(parent, &place.field("parent"))?),
            };
            let cause = format!("its parent `{}` must be written before it", bone.parent);
            place.field("parent").ensure(parent < Some(index), &cause)?;
            let rest =
                place.numbers([bone.rot, bone.pos.0, bone.pos.1, bone.scale.0, bone.scale.1])?;
            self.data.bones.push(data::Bone { name: name.clone(), parent, rest });
        }
        if self.data.bones.is_empty() {
            self.bones.add("root", &Place::default())?;
            let rest = [0.0, 0.0, 0.0, 1.0, 1.0];
            self.data.bones.push(data::Bone { name: "root".into(), parent: None, rest });
        }
        self.data.channels = self.data.bones.len() * PLANES;
        Ok(())
    }

    fn parts(&mut self) -> Result<(), Error> {
        let mut parts: Vec<_> = self.source.parts.iter().enumerate().collect();
        parts.sort_by_key(|(_, (_, part))| part.z);
        let mut shown = self.sprites_that_clips_show()?;
        for (written_at, (name, part)) in parts {
            let part = self.part(name, part, std::mem::take(&mut shown[written_at]))?;
            self.drawn_at[written_at] = self.data.parts.len();
            self.data.channels += LOOKS + part.sprites.len();
            self.data.parts.push(part);
        }
        Ok(())
    }

    fn part(
        &mut self,
        name: &str,
        part: &Part,
        mut sprites: Vec<Option<usize>>,
    ) -> Result<data::Part, Error> {
        let place = Place::default().entry("part", name);
        let bone = match part.bone.as_str() {
            "" => self.bones.get(name).unwrap_or(0),
            bone => self.bones.find(bone, &place.field("bone"))?,
        };
        place.numbers([part.rot, part.pos.0, part.pos.1, part.scale.0, part.scale.1])?;
        let at_rest = self.sprite(&part.sprite, &place.field("sprite"))?;
        sprites.sort_unstable();
        sprites.dedup();
        sprites.retain(|&sprite| sprite != at_rest);
        sprites.insert(0, at_rest);
        Ok(data::Part {
            bone,
            placement: Transform::new(part.pos, part.rot, part.scale),
            rest: place.numbers([part.opacity, part.tint.0, part.tint.1, part.tint.2])?,
            channel: self.data.channels,
            sprites,
            crossfade: part.crossfade,
        })
    }

    /// For each written part. A part's channels cannot be laid out until these are known.
    fn sprites_that_clips_show(&mut self) -> Result<Vec<Vec<Option<usize>>>, Error> {
        let mut shown = vec![Vec::new(); self.source.parts.len()];
        for (clip_name, clip) in self.source.clips.iter() {
            for (name, tracks) in clip.parts.iter() {
                let place = Place::default().entry("clip", clip_name).field("parts").field(name);
                let part = self.parts.find(name, &place)?;
                let swapped = tracks.sprite.iter().map(|(_, sprite)| sprite);
                for sprite in swapped.chain(tracks.frames.iter().map(|(sprite, _)| sprite)) {
                    shown[part].push(self.sprite(sprite, &place)?);
                }
            }
        }
        Ok(shown)
    }

    fn sprite(&mut self, name: &str, place: &Place) -> Result<Option<usize>, Error> {
        (!name.is_empty()).then(|| self.sprites.add(name, place)).transpose()
    }

    fn finish(mut self) -> Result<Data, Error> {
        self.data.events = self.events.into_names();
        for (index, name) in self.sprites.into_names().into_iter().enumerate() {
            // The declared sprites were added first.
            let picture = self
                .source
                .sprites
                .get(index)
                .map(|(_, picture)| picture.clone())
                .unwrap_or_default();
            Place::default()
                .entry("sprite", &name)
                .numbers(picture.pivot.unwrap_or_default().into())?;
            let image = Some(picture.image).filter(|file| !file.is_empty());
            self.data.sprites.push(Sprite {
                name,
                image,
                region: picture.region,
                pivot: picture.pivot,
            });
        }
        Ok(self.data)
    }
}
