//! Compiles parts, the sprites and meshes that they show, and skins.

use super::Compiler;
use super::place::{Place, Table};
use crate::error::Error;
use crate::limits;
use crate::rig::data::{self, LOOKS, Skin};
use crate::rig::joint::Keyed;
use crate::rig::{Mesh, Sprite};
use crate::skeleton::{self, Hold};
use crate::source::{self, Part, Picture};
use crate::transform::Transform;

impl Compiler<'_> {
    pub(super) fn parts(&mut self) -> Result<(), Error> {
        let mut parts: Vec<_> = self.source.parts.iter().enumerate().collect();
        super::order::sort(&mut parts, |(_, (_, a)), (_, (_, b))| a.z < b.z);
        let mut shown = self.sprites_that_clips_show()?;
        for (written_at, (name, part)) in parts {
            let part = self.part(name, part, written_at, std::mem::take(&mut shown[written_at]))?;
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
        written_at: usize,
        mut sprites: Vec<Option<usize>>,
    ) -> Result<data::Part, Error> {
        let place = Place::default().entry("part", name);
        let bone = self.bone_of(name, &part.bone, &place)?;
        let placement = placement(part.pos, part.rot, part.scale, part.shear, &place)?;
        let at_rest = self.sprite(&part.sprite, &place.field("sprite"))?;
        super::order::sort(&mut sprites, |a, b| a < b);
        sprites.dedup();
        sprites.retain(|&sprite| sprite != at_rest);
        sprites.insert(0, at_rest);
        Ok(data::Part {
            name: name.into(),
            bone,
            placement,
            rest: place.numbers([part.opacity, part.tint.0, part.tint.1, part.tint.2])?,
            channel: self.data.channels,
            sprites,
            crossfade: part.crossfade,
            blend: part.blend,
            z: Keyed::at(part.z as f32),
            written_at,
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

    pub(super) fn skins(&mut self) -> Result<(), Error> {
        let names = Table::of("skin", limits::SKINS, &self.source.skins, &Place::default())?;
        self.data.default_skin = names.get("default");
        // A skin replaces what the rig shows, not what another skin does.
        let mut replaced = Vec::new();
        for (name, skin) in self.source.skins.iter() {
            let place = Place::default().entry("skin", name);
            Table::within("sprite", limits::SPRITES, skin, &place)?;
            for (sprite, _) in skin.iter() {
                replaced.push(self.sprites.find(sprite, &place.field(sprite))?);
            }
        }
        let mut replaced = replaced.into_iter();
        for (name, skin) in self.source.skins.iter() {
            let place = Place::default().entry("skin", name);
            let mut swaps = Vec::new();
            for ((name, instead), sprite) in skin.iter().zip(&mut replaced) {
                swaps.push((sprite, self.sprite(instead, &place.field(name))?));
            }
            self.data.skins.push(Skin { name: name.clone(), swaps });
        }
        Ok(())
    }

    /// Every sprite has been named by now.
    pub(super) fn pictures(&mut self) -> Result<(), Error> {
        let mut rest = Vec::new();
        for bone in 0..self.data.bones.len() {
            rest.push(skeleton::place(&self.data.bones, bone, &[], Hold::default(), &rest));
        }
        self.rest = rest;
        let undeclared = Picture::new();
        for (index, name) in self.sprites.names().into_iter().enumerate() {
            // The declared sprites were added first.
            let picture = self.source.sprites.get(index).map_or(&undeclared, |entry| &entry.1);
            let place = Place::default().entry("sprite", &name);
            place.numbers(picture.pivot.unwrap_or_default().into())?;
            let own = placement(picture.pos, picture.rot, picture.scale, picture.shear, &place)?;
            let mesh = picture.mesh.as_ref().map(|mesh| self.mesh(mesh, &place.field("mesh")));
            self.data.sprites.push(Sprite {
                name,
                image: Some(picture.image.clone()).filter(|file| !file.is_empty()),
                region: picture.region,
                pivot: picture.pivot,
                mesh: mesh.transpose()?,
                placement: own,
            });
        }
        Ok(())
    }

    fn mesh(&self, mesh: &source::Mesh, place: &Place) -> Result<Mesh, Error> {
        let count = mesh.vertices.len();
        place.field("vertices").at_most(count, limits::VERTICES, "vertices in this mesh")?;
        place.ensure(!mesh.triangles.is_empty(), "a mesh needs at least one triangle")?;
        let weighed = if mesh.weights.is_empty() { count } else { mesh.weights.len() };
        for (field, length) in [("uvs", mesh.uvs.len()), ("weights", weighed)] {
            let cause = format!("its mesh has {count} vertices, but {length} {field}");
            place.field(field).ensure(length == count, &cause)?;
        }
        for &point in mesh.vertices.iter().chain(&mesh.uvs) {
            place.numbers(point.into())?;
        }
        let triangles: Vec<[u16; 3]> =
            mesh.triangles.iter().map(|&corners| corners.into()).collect();
        for (item, corners) in triangles.iter().enumerate() {
            if let Some(&vertex) = corners.iter().find(|&&vertex| usize::from(vertex) >= count) {
                return Err(place.field("triangles").item(item).error(&no_vertex(vertex, count)));
            }
        }
        let mut compiled = Mesh {
            uvs: mesh.uvs.clone(),
            triangles,
            vertices: mesh.vertices.clone(),
            weights: Vec::new(),
            binds: Vec::new(),
            channel: None,
        };
        self.weigh(mesh, &mut compiled, place)?;
        Ok(compiled)
    }

    fn weigh(&self, mesh: &source::Mesh, compiled: &mut Mesh, place: &Place) -> Result<(), Error> {
        let mut bound = Table::within("bone", limits::BONES, &mesh.bind, &place.field("bind"))?;
        for (name, numbers) in mesh.bind.iter() {
            let place = place.field("bind").field(name);
            let [a, b, c, d, x, y] = place.numbers(*numbers)?;
            compiled.binds.push(self.bind(name, Some(Transform { a, b, c, d, x, y }), &place)?);
        }
        for (vertex, shares) in mesh.weights.iter().enumerate() {
            let place = place.field("weights").item(vertex);
            let mut weights = Vec::new();
            for (name, share) in shares {
                let bind = bound.add(name, &place)?;
                if bind == compiled.binds.len() {
                    compiled.binds.push(self.bind(name, None, &place)?);
                }
                weights.push((bind, place.numbers([*share])?[0]));
            }
            // Exporters round their weights, and their own runtimes use them as they are.
            let sum: f32 = weights.iter().map(|(_, share)| share).sum();
            if !(0.9..=1.1).contains(&sum) || weights.iter().any(|(_, share)| *share < 0.0) {
                let cause =
                    format!("the weights of vertex {vertex} must be 0 or more, and sum to 1");
                return Err(place.error(&cause));
            }
            compiled.weights.push(weights);
        }
        Ok(())
    }

    /// A bone, and the way from a mesh's space into its own.
    fn bind(
        &self,
        name: &str,
        written: Option<Transform>,
        place: &Place,
    ) -> Result<(usize, Transform), Error> {
        let bone = self.bones.find(name, place)?;
        let flat = || place.error(&format!("`{name}` has no size in the pose that binds the mesh"));
        Ok((bone, written.unwrap_or(self.rest[bone]).inverse().ok_or_else(flat)?))
    }
}

pub(super) fn no_vertex(vertex: u16, count: usize) -> String {
    format!("there is no vertex {vertex}; the mesh has {count}, counted from 0")
}

fn placement(
    pos: (f32, f32),
    rot: f32,
    scale: (f32, f32),
    shear: f32,
    place: &Place,
) -> Result<Option<Transform>, Error> {
    place.numbers([rot, pos.0, pos.1, scale.0, scale.1, shear])?;
    Ok(Some(Transform::new(pos, rot, scale).sheared(shear))
        .filter(|&own| own != Transform::IDENTITY))
}
