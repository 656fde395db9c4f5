//! An atlas that holds just what one rig shows, and the scenery behind it.

use crate::pictures::{Pictures, Source};
use playground::Scenery;
use stage::{Atlas, GroupId, Sheet, SpriteId, Vec2};
use std::collections::BTreeMap;
use wingbeat::Rig;

/// For each picture, however far the view is zoomed in.
const MAX_PIXELS: f32 = 8e6;
/// Rigs stretch their parts, so vector art is painted a little larger than it is shown.
const HEADROOM: f32 = 1.25;
/// The studio's backdrop is one soft gradient.
const STUDIO_DENSITY: f32 = 4.0;

pub struct Skin {
    pub atlas: Atlas,
    /// For each of the rig's sprites, its picture and the offset to draw it at.
    pub sprites: Vec<Option<(SpriteId, Vec2)>>,
    /// Why some have none.
    pub wants: Vec<String>,
    /// About pictures that were not where the rig says.
    pub notes: Vec<String>,
    pub scenery: Option<Scenery>,
    pub backdrop: Option<SpriteId>,
    level: Option<GroupId>,
    groups: Vec<Group>,
}

struct Group {
    id: GroupId,
    is_vector: bool,
    densest: f32,
}

impl Skin {
    pub fn new(rig: &Rig, path: &str, pictures: &Pictures) -> Self {
        let mut atlas = Atlas::default();
        let mut built_in = |name: &str| {
            let picture = pictures
                .all
                .iter()
                .find(|picture| picture.source == Source::Lab && picture.sheet.name == name)?;
            Some(atlas.add(picture.sheet.clone()))
        };
        let (level, studio) = (built_in("level"), built_in("studio"));
        studio.into_iter().for_each(|group| atlas.set_density(group, STUDIO_DENSITY));
        let mut skin = Self {
            scenery: level.and_then(|group| Scenery::find(&atlas, group)),
            backdrop: studio.and_then(|group| atlas.find(group, "backdrop")),
            atlas,
            sprites: vec![None; rig.sprites().len()],
            wants: Vec::new(),
            notes: Vec::new(),
            level,
            groups: Vec::new(),
        };
        let mut by_picture = BTreeMap::<usize, Vec<_>>::new();
        for (index, cutting) in pictures.cut_all(rig, path).into_iter().enumerate() {
            match cutting {
                Ok(cutting) => {
                    let note = cutting.note.clone().filter(|note| !skin.notes.contains(note));
                    skin.notes.extend(note);
                    by_picture.entry(cutting.picture).or_default().push((index, cutting))
                }
                Err(want) if skin.wants.contains(&want) => {}
                Err(want) => skin.wants.push(want),
            }
        }
        for (picture, cuttings) in by_picture {
            let picture = &pictures.all[picture];
            let sprites: Vec<_> = cuttings
                .iter()
                .map(|(index, cutting)| stage::Sprite {
                    name: index.to_string(),
                    ..cutting.sprite.clone()
                })
                .collect();
            let area: f32 =
                sprites.iter().map(|it| f32::from(it.bounds[2]) * f32::from(it.bounds[3])).sum();
            let id = skin.atlas.add(Sheet { sprites, ..picture.sheet.clone() });
            for (index, cutting) in cuttings {
                skin.sprites[index] =
                    skin.atlas.find(id, &index.to_string()).map(|id| (id, cutting.offset));
            }
            skin.groups.push(Group {
                id,
                is_vector: picture.is_vector(),
                densest: (MAX_PIXELS / area).sqrt(),
            });
        }
        skin
    }

    /// Densities go up in steps, so that resizing the window seldom repaints the atlas.
    pub fn set_scale(&mut self, pixels_a_unit: f32, in_level: bool) {
        let stepped = |density: f32| ((density.log2() * 4.0).ceil() / 4.0).exp2();
        if let Some(level) = self.level {
            let densest = (MAX_PIXELS / (playground::WIDTH * playground::HEIGHT)).sqrt();
            self.atlas.set_density(
                level,
                if in_level { stepped(pixels_a_unit).min(densest) } else { 0.0 },
            );
        }
        for group in &self.groups {
            let density = match group.is_vector {
                true => stepped(pixels_a_unit * HEADROOM).min(group.densest),
                // Whole multiples keep pixel art's pixels square.
                false if group.densest >= 1.0 => pixels_a_unit.ceil().min(group.densest.floor()),
                false => group.densest,
            };
            self.atlas.set_density(group.id, density);
            self.atlas.set_blocky(group.id, !group.is_vector && density > 1.0);
        }
    }
}
