//! The sheets and rigs that have been loaded, and the resolution that each sheet is needed at.

use super::Layout;
use super::title::{BIRD_ZOOM, PIG_ZOOM};
use content::{Kind, Pack};
use stage::{Atlas, GroupId, SpriteId, vec2};
use wingbeat::Rig;

/// Sprites that turn and sit between pixels stay crisper if they are rasterised a little large.
const OVERSAMPLING: f32 = 1.3;
/// Of the strip that is repeated to fill the sky, in pixels.
const SKY_STRIP_WIDTH: f32 = 256.0;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Field,
    Scenery,
    /// A large copy for the title scene, with its scenery units to a field unit.
    Poster(f32),
}

/// A rig and the sprites that its names stand for.
pub struct Character {
    pub rig: Rig,
    pub skin: Vec<SpriteId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CharacterId(usize);

#[derive(Default)]
pub struct Art {
    pub atlas: Atlas,
    groups: Vec<(GroupId, Role)>,
    rigs: Vec<(String, Rig)>,
    characters: Vec<Character>,
}

impl Art {
    pub fn add(&mut self, pack: Pack) -> Option<()> {
        for (name, bytes) in pack.all(Kind::Rig) {
            self.rigs.push((name.to_owned(), Rig::from_baked(bytes).ok()?));
        }
        for sheet in pack.sheets {
            let is_scenery =
                sheet.sprites.iter().any(|sprite| sprite.name == "sky" || sprite.name == "bank");
            let zoom = [("bird", BIRD_ZOOM), ("pig", PIG_ZOOM)]
                .into_iter()
                .find(|poster| poster.0 == sheet.name);
            if let Some((_, zoom)) = zoom {
                self.groups.push((self.atlas.add(sheet.clone()), Role::Poster(zoom)));
            }
            self.groups.push((
                self.atlas.add(sheet),
                if is_scenery { Role::Scenery } else { Role::Field },
            ));
        }
        Some(())
    }

    pub fn fit(&mut self, layout: &Layout) {
        let (scenery, field) = (layout.scenery_scale(), layout.scale * layout.ratio());
        for &(group, role) in &self.groups {
            if let Some(sky) = self.atlas.find(group, "sky") {
                self.atlas.stretch(sky, vec2(SKY_STRIP_WIDTH, layout.pixels.y));
            }
            let density = match role {
                // In steps, so that most resizes leave these pages as they are.
                Role::Field => (field * OVERSAMPLING * 2.0).ceil() / 2.0,
                Role::Scenery => scenery,
                Role::Poster(zoom) => scenery * zoom,
            };
            self.atlas.set_density(group, density);
        }
    }

    /// By a name such as `fx/star`.
    pub fn sprite(&self, name: &str) -> SpriteId {
        let sprite = self.find(name, false);
        debug_assert!(sprite.is_some(), "no sprite is called {name}");
        sprite.unwrap_or_default()
    }

    pub fn sheet(&self, name: &str) -> Option<GroupId> {
        self.group(name, false)
    }

    /// Dresses a rig. Sprites whose names have a version ending in `variant` use that version.
    pub fn cast(&mut self, rig: &str, variant: &str, poster: bool) -> Option<CharacterId> {
        let rig = self.rigs.iter().find(|(name, _)| name == rig)?.1.clone();
        let dress = |sprite: &wingbeat::Sprite| {
            self.find(&[&sprite.name, variant].concat(), poster).or(self.find(&sprite.name, poster))
        };
        let skin = rig.sprites().iter().map(dress).collect::<Option<_>>()?;
        self.characters.push(Character { rig, skin });
        Some(CharacterId(self.characters.len() - 1))
    }

    pub fn character(&self, id: CharacterId) -> &Character {
        &self.characters[id.0]
    }

    fn find(&self, name: &str, poster: bool) -> Option<SpriteId> {
        let (sheet, sprite) = name.split_once('/')?;
        self.atlas.find(self.group(sheet, poster).or_else(|| self.group(sheet, false))?, sprite)
    }

    fn group(&self, sheet: &str, poster: bool) -> Option<GroupId> {
        let fits = |(group, role): &&(GroupId, Role)| {
            matches!(role, Role::Poster(_)) == poster && self.atlas.sheet(*group).name == sheet
        };
        self.groups.iter().find(fits).map(|(group, _)| *group)
    }
}
