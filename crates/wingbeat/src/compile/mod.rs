//! Turns a rig's source into its compiled form, refusing whatever the animator could not play.

mod clip;
mod condition;
mod curves;
mod deform;
mod layer;
mod order;
mod place;
mod roster;
mod schedule;
mod skeleton;
mod sprite;
mod state;
mod timeline;
mod ways;

use crate::rig::data::{Data, GEOMETRY, NEEDS_GEOMETRY};
use crate::set::Set;
use crate::source::{Param, RigSource, VERSION};
use crate::{Error, Rig, Transform, limits};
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
        compiler.constraints()?;
        compiler.markers()?;
        compiler.parts()?;
        compiler.skins()?;
        compiler.pictures()?;
        for index in 0..self.clips.len() {
            let clip = compiler.clip(index, None)?;
            compiler.data.clips.push(clip);
        }
        compiler.layers()?;
        let data = compiler.finish();
        Place::default().ensure(GEOMETRY || !data.needs_geometry(), NEEDS_GEOMETRY)?;
        Ok(Rig::of(data))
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
    iks: Table,
    boxes: Table,
    points: Table,
    /// Each bone's transform at rest, before IK.
    rest: Vec<Transform>,
    /// How many vertices the deform keys so far hold.
    deformed: usize,
    /// Where each written part is in the drawing order.
    drawn_at: Vec<usize>,
    /// For each clip, its cut-down copy for each mask.
    masked_clips: Vec<Vec<(Set, usize)>>,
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
            iks: Table::of("IK", limits::CONSTRAINTS, &source.ik, top)?,
            boxes: Table::of("box", limits::MARKERS, &source.boxes, top)?,
            points: Table::of("point", limits::MARKERS, &source.points, top)?,
            drawn_at: vec![0; source.parts.len()],
            masked_clips: vec![Vec::new(); source.clips.len()],
            rest: Vec::new(),
            deformed: 0,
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

    fn finish(mut self) -> Data {
        self.data.events = self.events.names();
        self.data.has_travel = self.data.clips.iter().any(|clip| !clip.travel.is_empty());
        self.data
    }
}
