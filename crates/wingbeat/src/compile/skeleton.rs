//! Compiles bones, the IK and springs that turn them, and the boxes and points on them.

use super::Compiler;
use super::place::{Place, Table};
use super::schedule::{self, Constraint};
use crate::error::Error;
use crate::limits;
use crate::rig::joint::{self, Inherits, Keyed, Link, Marker, PLANES, Step};
use crate::source::{Bend, Bone, Ik, Names, Shape, Spring};
use crate::transform::{Transform, sin_cos};

impl Compiler<'_> {
    pub(super) fn bones(&mut self) -> Result<(), Error> {
        for (name, bone) in self.source.bones.iter() {
            self.bone(name, bone)?;
        }
        if self.data.bones.is_empty() {
            self.bones.add("root", &Place::default())?;
            self.bone("root", &Bone::new())?;
        }
        self.data.channels = self.data.bones.len() * PLANES;
        Ok(())
    }

    fn bone(&mut self, name: &str, bone: &Bone) -> Result<(), Error> {
        let place = Place::default().entry("bone", name);
        let parent = match bone.parent.as_str() {
            "" => None,
            parent => Some(self.bones.find(parent, &place.field("parent"))?),
        };
        let cause = format!("its parent `{}` must be written before it", bone.parent);
        place.field("parent").ensure(parent < Some(self.data.bones.len()), &cause)?;
        let rest = place.numbers([bone.rot, bone.pos.0, bone.pos.1, bone.scale.0, bone.scale.1])?;
        let tip = bone.tip.unwrap_or_default();
        place.numbers([bone.shear, tip.0, tip.1])?;
        place.field("tip").ensure(bone.tip != Some((0.0, 0.0)), "its tip is on its origin")?;
        let inherits = Inherits {
            pos: bone.inherit_pos,
            rot: bone.inherit_rot,
            scale: bone.inherit_scale,
            mirror: bone.inherit_mirror,
        };
        let shear = Keyed::at(bone.shear);
        self.data.bones.push(joint::Bone { name: name.into(), parent, rest, shear, inherits });
        Ok(())
    }

    /// The bone that a part, a box or a point is on.
    pub(super) fn bone_of(&self, name: &str, bone: &str, place: &Place) -> Result<usize, Error> {
        match bone {
            "" => Ok(self.bones.get(name).unwrap_or(0)),
            bone => self.bones.find(bone, &place.field("bone")),
        }
    }

    pub(super) fn constraints(&mut self) -> Result<(), Error> {
        let mut constraints = Vec::new();
        for (index, (name, ik)) in self.source.ik.iter().enumerate() {
            let ik = self.ik(ik, &Place::default().entry("IK", name))?;
            constraints.push(Constraint {
                step: Step::Ik(index),
                root: ik.upper.unwrap_or(ik.bone),
                child: ik.upper.map(|_| ik.bone),
                target: Some(ik.target),
            });
            self.data.iks.push(ik);
        }
        Table::of("spring", limits::CONSTRAINTS, &self.source.springs, &Place::default())?;
        for (name, spring) in self.source.springs.iter() {
            self.spring(spring, &Place::default().entry("spring", name))?;
        }
        for (index, link) in self.data.links.iter().enumerate() {
            let step = Step::Link(index);
            constraints.push(Constraint { step, root: link.bone, child: None, target: None });
        }
        self.data.steps = schedule::steps(&self.data.bones, &constraints).map_err(|circular| {
            let (name, ik) = &self.source.ik[circular];
            let cause = format!("its target `{}` moves when its bones turn", ik.target);
            Place::default().entry("IK", name).field("target").error(&cause)
        })?;
        Ok(())
    }

    fn ik(&self, ik: &Ik, place: &Place) -> Result<joint::Ik, Error> {
        let list = place.field("bones");
        let (upper, bone) = match self.bone_list(&ik.bones, &list)?[..] {
            [bone] => (None, bone),
            [upper, bone] if self.data.bones[bone].parent == Some(upper) => (Some(upper), bone),
            _ => return Err(list.error("its `bones` must be one bone, or a bone and its child")),
        };
        place.ensure(!ik.target.is_empty(), "it needs `target`, the bone that it reaches for")?;
        let tip = match upper {
            Some(_) => self.tip(bone, &list)?,
            None => self.written_tip(bone).unwrap_or((1.0, 0.0)),
        };
        Ok(joint::Ik {
            upper,
            bone,
            tip,
            target: self.bones.find(&ik.target, &place.field("target"))?,
            weight: Keyed::at(place.ranged("weight", ik.weight, 1.0)?),
            bend: Keyed::at(sign(ik.bend)),
        })
    }

    fn spring(&mut self, spring: &Spring, place: &Place) -> Result<(), Error> {
        let list = place.field("bones");
        list.ensure(!spring.bones.0.is_empty(), "it needs `bones`, which swing")?;
        place.field("gravity").numbers(spring.gravity.into())?;
        for (item, bone) in self.bone_list(&spring.bones, &list)?.into_iter().enumerate() {
            let cause = format!("`{}` is on a spring already", spring.bones.0[item]);
            list.item(item).ensure(self.data.links.iter().all(|link| link.bone != bone), &cause)?;
            self.data.links.push(Link {
                bone,
                tip: self.tip(bone, &list.item(item))?,
                stiffness: place.ranged("stiffness", spring.stiffness, limits::NUMBER)?,
                damping: place.ranged("damping", spring.damping, limits::NUMBER)?,
                drag: place.ranged("drag", spring.drag, 1.0)?,
                gravity: spring.gravity,
                limit: sin_cos(place.ranged("limit", spring.limit, 180.0)?),
            });
        }
        Ok(())
    }

    fn bone_list(&self, names: &Names, list: &Place) -> Result<Vec<usize>, Error> {
        let names = names.0.iter().enumerate();
        names.map(|(item, name)| self.bones.find(name, &list.item(item))).collect()
    }

    fn written_tip(&self, bone: usize) -> Option<(f32, f32)> {
        self.source.bones.get(bone)?.1.tip
    }

    fn tip(&self, bone: usize, place: &Place) -> Result<(f32, f32), Error> {
        let children = self.data.bones.iter().filter(|child| child.parent == Some(bone));
        let mut ends = children.map(|child| (child.rest[joint::X], child.rest[joint::Y]));
        self.written_tip(bone).or_else(|| ends.find(|&end| end != (0.0, 0.0))).ok_or_else(|| {
            let name = &self.data.bones[bone].name;
            place.error(&format!("`{name}` has no child to end at; give it a `tip: (x, y)`"))
        })
    }

    pub(super) fn markers(&mut self) -> Result<(), Error> {
        for (name, hit_box) in self.source.boxes.iter() {
            let place = Place::default().entry("box", name);
            let shape = hit_box.shape.clone().ok_or_else(|| place.error("it needs a `shape`"))?;
            check_shape(&shape, &place.field("shape"))?;
            let (bone, on) = (self.bone_of(name, &hit_box.bone, &place)?, hit_box.on.into());
            self.data.boxes.push(Marker {
                name: name.clone(),
                bone,
                on: Keyed::at(on),
                form: shape,
            });
        }
        for (name, point) in self.source.points.iter() {
            let place = Place::default().entry("point", name);
            place.numbers([point.pos.0, point.pos.1, point.rot])?;
            let form = Transform::new(point.pos, point.rot, (1.0, 1.0));
            let (bone, on) = (self.bone_of(name, &point.bone, &place)?, point.on.into());
            self.data.points.push(Marker { name: name.clone(), bone, on: Keyed::at(on), form });
        }
        Ok(())
    }
}

pub(super) fn sign(bend: Bend) -> f32 {
    if bend == Bend::Clockwise { 1.0 } else { -1.0 }
}

fn check_shape(shape: &Shape, place: &Place) -> Result<(), Error> {
    match *shape {
        Shape::Rect(x, y, width, height) | Shape::Ellipse(x, y, width, height) => {
            place.numbers([x, y, width, height])?;
            place.ensure(width >= 0.0 && height >= 0.0, "its size is below 0")
        }
        Shape::Polygon(ref corners) => {
            place.ensure(corners.len() >= 3, "a polygon needs at least three corners")?;
            corners.iter().try_for_each(|&corner| place.numbers(corner.into()).map(drop))
        }
    }
}
