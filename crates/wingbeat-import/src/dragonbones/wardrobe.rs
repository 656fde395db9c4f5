//! Turns displays into sprites, skins and boxes, and keeps their names for the clips.

use super::cast::{Member, by_name, default_skin};
use super::json::{Display, Kind, Skin, or_default};
use super::line::Budget;
use super::shapes::{self, Texture};
use crate::atlas::Atlas;
use crate::import::Notes;
use crate::json::NO;
use crate::names::Names;
use std::collections::HashMap;
use wingbeat::source::{HitBox, Named, Picture, RigSource};

/// What the rig calls one slot's displays.
#[derive(Default)]
pub struct Outfit<'a> {
    /// By the display's number: a sprite, or an empty name where no skin has one.
    pub sprites: Vec<String>,
    /// With each one's number.
    pub boxes: Vec<(usize, String)>,
    pub meshes: Vec<MeshUse<'a>>,
}

pub struct MeshUse<'a> {
    pub sprite: String,
    pub geometry: &'a Display,
    /// The skin, slot and name by which clips deform it.
    pub keyed_as: [&'a str; 3],
}

pub struct Wardrobe<'a> {
    atlas: &'a Atlas,
    /// For pictures that are in no atlas.
    folder: String,
    budget: &'a Budget,
    pub sprites: Named<Picture>,
    names: Names,
    box_names: Names,
    /// The sprites that each display's name has been given so far. Slots often show the same.
    by_display: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Wardrobe<'a> {
    pub fn new(atlas: &'a Atlas, stem: &str, budget: &'a Budget) -> Self {
        Self {
            atlas,
            folder: format!("{stem}_texture"),
            budget,
            sprites: Named::default(),
            names: Names::default(),
            box_names: Names::default(),
            by_display: HashMap::new(),
        }
    }

    /// One for each of the member's slots.
    pub fn outfits(
        &mut self,
        member: &Member<'a>,
        rig: &mut RigSource,
        notes: &mut Notes,
    ) -> Result<Vec<Outfit<'a>>, String> {
        let Some(worn) = default_skin(member.armature) else {
            return Ok(member.slots.iter().map(|_| Outfit::default()).collect());
        };
        let others = member.armature.skin.iter().filter(|skin| !std::ptr::eq(*skin, worn));
        let others: Vec<_> =
            others.map(|skin| (skin, by_name(&skin.slot, |slot| &slot.name))).collect();
        self.budget.spend(others.len() * member.slots.len())?;
        let mut outfits = Vec::new();
        for slot in &member.slots {
            let (mut outfit, name) = (Outfit::default(), &*slot.written.name);
            outfit.sprites =
                self.sprites(member, worn, name, slot.displays, &mut outfit.meshes, notes)?;
            for (index, display) in slot.displays.iter().enumerate() {
                let Some(display) = display.as_ref().filter(|it| it.kind() == Kind::Box) else {
                    continue;
                };
                let Some(shape) = shapes::outline(display) else {
                    notes.about(&display.name, "boxes with no area are left out");
                    continue;
                };
                let own = if slot.displays.len() == 1 { name } else { &display.name };
                let name = self.box_names.unique(&member.name(or_default(own)), '-');
                let mut area = HitBox::new();
                (area.bone, area.shape) = (member.name(&slot.written.parent), Some(shape));
                rig.boxes.push((name.clone(), area));
                outfit.boxes.push((index, name));
            }
            for (skin, slots) in &others {
                let Some(displays) =
                    slots.get(name).map(|slot| &*slot.display).filter(|it| !it.is_empty())
                else {
                    continue;
                };
                let is_picture = |it: &Display| matches!(it.kind(), Kind::Image | Kind::Mesh);
                let has_others = |all: &[Option<Display>]| !all.iter().flatten().all(is_picture);
                if has_others(displays) || has_others(slot.displays) {
                    notes.about(
                        &skin.name,
                        "these skins change pictures, but not boxes or armatures",
                    );
                }
                let shown =
                    self.sprites(member, skin, name, displays, &mut outfit.meshes, notes)?;
                self.swap(&member.name(name), &mut outfit.sprites, &skin.name, &shown, rig);
            }
            outfits.push(outfit);
        }
        Ok(outfits)
    }

    /// Has a skin show `shown` where the slot shows `usual`.
    fn swap(
        &mut self,
        part: &str,
        usual: &mut Vec<String>,
        skin: &str,
        shown: &[String],
        rig: &mut RigSource,
    ) {
        usual.resize(usual.len().max(shown.len()), String::new());
        for (index, usual) in usual.iter_mut().enumerate() {
            let shown = shown.get(index).map_or("", String::as_str);
            if usual.is_empty() && !shown.is_empty() {
                // A stand-in, which shows nothing until a skin fills it.
                *usual = self.names.unique(&format!("{part}#{index}"), '-');
                entries(rig, "default").push((usual.clone(), String::new()));
            }
            if !usual.is_empty() && usual != shown {
                entries(rig, skin).push((usual.clone(), shown.to_owned()));
            }
        }
    }

    fn sprites(
        &mut self,
        member: &Member<'a>,
        skin: &'a Skin,
        slot: &'a str,
        displays: &'a [Option<Display>],
        meshes: &mut Vec<MeshUse<'a>>,
        notes: &mut Notes,
    ) -> Result<Vec<String>, String> {
        let sprite = |display: &'a Option<Display>| {
            let display =
                display.as_ref().filter(|it| matches!(it.kind(), Kind::Image | Kind::Mesh));
            let Some(display) = display else { return Ok(String::new()) };
            let Some(texture) = self.texture(display.target(), notes) else {
                return Ok(String::new());
            };
            if display.kind() == Kind::Image {
                // A skin changes a sprite wherever it shows, so with skins each slot needs its own.
                let may_share = member.armature.skin.len() == 1;
                return self.declare(display, shapes::image(display, &texture, notes), may_share);
            }
            let own = [or_default(&skin.name), slot, &*display.name];
            let fault = |fault: String| format!("the mesh `{}` {fault}", display.name.0);
            let (geometry, owner) = match &*display.share {
                "" => (display, own),
                _ => shared(member, display, slot, self.budget).map_err(fault)?,
            };
            let lists =
                [&geometry.vertices, &geometry.triangles, &geometry.weights, &geometry.bone_pose];
            self.budget.spend(lists.iter().map(|list| 2 * list.len()).sum())?;
            let picture =
                shapes::mesh(display, geometry, &texture, member, notes).map_err(fault)?;
            let sprite = self.declare(display, picture, false)?;
            let keyed_as = if display.inherit_deform == NO { own } else { owner };
            meshes.push(MeshUse { sprite: sprite.clone(), geometry, keyed_as });
            Ok(sprite)
        };
        displays.iter().map(sprite).collect()
    }

    fn texture(&self, path: &str, notes: &mut Notes) -> Option<Texture<'a>> {
        if self.atlas.images.is_empty() {
            return Some(Texture { image: format!("{}/{path}.png", self.folder), frame: None });
        }
        let frame = self.atlas.frame(path).filter(|frame| !frame.is_empty());
        if frame.is_none() {
            notes.about(path, "these pictures are not in the atlas, and are left out");
        }
        Some(Texture { image: self.atlas.images[frame?.page].clone(), frame })
    }

    fn declare(
        &mut self,
        display: &'a Display,
        picture: Picture,
        may_share: bool,
    ) -> Result<String, String> {
        let earlier = self.by_display.entry(&display.name).or_default();
        if let Some(&same) = earlier.iter().find(|&&at| may_share && self.sprites[at].1 == picture)
        {
            return Ok(self.sprites[same].0.clone());
        }
        if self.sprites.len() == wingbeat::limits::SPRITES {
            return Err(format!(
                "the armature has more than {} pictures",
                wingbeat::limits::SPRITES
            ));
        }
        earlier.extend(may_share.then_some(self.sprites.len()));
        let name = self.names.unique(or_default(&display.name), '-');
        self.sprites.push((name.clone(), picture));
        Ok(name)
    }
}

fn entries<'r>(rig: &'r mut RigSource, skin: &str) -> &'r mut Named<String> {
    let place =
        rig.skins.iter().position(|(name, _)| name == or_default(skin)).unwrap_or_else(|| {
            rig.skins.push((or_default(skin).to_owned(), Named::default()));
            rig.skins.len() - 1
        });
    &mut rig.skins[place].1
}

/// The mesh whose vertices a linked one shares, and the skin, slot and name that it has.
fn shared<'a>(
    member: &Member<'a>,
    display: &Display,
    slot: &str,
    budget: &Budget,
) -> Result<(&'a Display, [&'a str; 3]), String> {
    let mut skins = member.armature.skin.iter();
    let skin = skins.find(|skin| or_default(&skin.name) == or_default(&display.skin));
    let slots = skin.map_or(&[][..], |skin| &skin.slot);
    budget.spend(
        member.armature.skin.len() + slots.iter().map(|it| 1 + it.display.len()).sum::<usize>(),
    )?;
    let meshes =
        slots.iter().flat_map(|it| it.display.iter().flatten().map(|mesh| (mesh, &*it.name)));
    let named =
        meshes.filter(|(mesh, _)| *mesh.name == *display.share && !mesh.vertices.is_empty());
    let found = named.min_by_key(|(_, owner)| *owner != slot).zip(skin);
    found
        .map(|((mesh, owner), skin)| (mesh, [or_default(&skin.name), owner, &*mesh.name]))
        .ok_or_else(|| format!("shares `{}`, which is not in the file", display.share.0))
}
