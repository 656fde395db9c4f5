//! The sheets and rigs that have been loaded, and the resolution that each sheet is needed at.

use super::backdrop::Backdrop;
use super::character::Character;
use super::layout::Layout;
use content::names::{Piece, RigName, Sprite};
use content::{Kind, Pack, Scenery};
use stage::{Atlas, GroupId, SpriteId, vec2};
use std::rc::Rc;
use wingbeat::Rig;

/// Scenery units to a field unit, in the title scene.
pub const BIRD_ZOOM: f32 = 6.5;
pub const PIG_ZOOM: f32 = 2.3;
/// Sprites that turn and sit between pixels stay crisper if they are rasterised a little large.
const OVERSAMPLING: f32 = 1.3;
/// Pixels to a field unit at which no eye can tell, so that oversampling stops.
const FINE_ENOUGH: f32 = 2.5;
/// Bands of scenery slide by up to this many units to each side of the window.
const BAND_SLACK: f32 = 40.0;
/// Of the strip that is repeated to fill the sky, in pixels.
const SKY_STRIP_WIDTH: f32 = 128.0;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Field,
    Scenery,
    /// A large copy for the title scene, with its scenery units to a field unit.
    Poster(f32),
}

/// How much of a sheet is at hand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    Nothing,
    /// It has been fetched, and has no pixels.
    Image,
    Pixels,
}

struct Group {
    id: GroupId,
    role: Role,
    kept: Kept,
}

#[derive(Default)]
pub struct Art {
    pub atlas: Atlas,
    groups: Vec<Group>,
    /// Whether what is kept has changed since the art was fitted.
    pub is_unfit: bool,
    rigs: Vec<(String, Rig)>,
    sceneries: Vec<Scenery>,
    /// By the values of [`Sprite`].
    named: Vec<SpriteId>,
}

impl Art {
    pub fn add(&mut self, pack: Pack) -> Option<()> {
        for (name, bytes) in pack.all(Kind::Rig) {
            self.rigs.push((name.to_owned(), Rig::from_baked(bytes).ok()?));
        }
        self.sceneries.extend(pack.sceneries);
        for sheet in pack.sheets {
            let holds = |sprite: &str| sprite.split('/').next() == Some(&sheet.name);
            let uses = |scenery: &Scenery| {
                scenery.sheet == sheet.name || scenery.passing.iter().any(|name| holds(name))
            };
            let is_scenery = holds(Sprite::CloudBank.name()) || self.sceneries.iter().any(uses);
            let zoom = [(RigName::Bird, BIRD_ZOOM), (RigName::Pig, PIG_ZOOM)]
                .into_iter()
                .find(|poster| poster.0.name() == sheet.name);
            let mut add = |sheet, role| {
                self.groups.push(Group { id: self.atlas.add(sheet), role, kept: Kept::Pixels })
            };
            if let Some((_, zoom)) = zoom {
                add(sheet.clone(), Role::Poster(zoom));
            }
            add(sheet, if is_scenery { Role::Scenery } else { Role::Field });
        }
        self.named =
            Sprite::names().map(|name| self.find(name, false).unwrap_or_default()).collect();
        Some(())
    }

    pub fn fit(&mut self, layout: &Layout) {
        let (scenery, field) = (layout.scenery_scale(), layout.scale * layout.ratio());
        // In steps, so that most resizes leave these pages as they are.
        let field = ((field * OVERSAMPLING).min(FINE_ENOUGH.max(field)) * 4.0).ceil() / 4.0;
        let reach = (layout.pixels.x / scenery / 2.0 + BAND_SLACK).ceil();
        for &Group { id, role, kept } in &self.groups {
            if let Some(sky) = self.atlas.find(id, Piece::Sky.name()) {
                self.atlas.stretch(sky, vec2(SKY_STRIP_WIDTH, layout.pixels.y));
            }
            for band in [Piece::Far.name(), Piece::Mid.name(), Piece::Near.name()] {
                if let (Role::Scenery, Some(band)) = (role, self.atlas.find(id, band)) {
                    self.atlas.crop(band, reach);
                }
            }
            let density = match role {
                _ if kept < Kept::Pixels => 0.0,
                Role::Field => field,
                Role::Scenery => scenery,
                Role::Poster(zoom) => scenery * zoom,
            };
            self.atlas.set_density(id, density);
            self.atlas.set_expected(id, kept == Kept::Image);
        }
        if let Some(bank) = self.find(Sprite::CloudBank.name(), false) {
            self.atlas.crop(bank, reach);
        }
        self.is_unfit = false;
    }

    pub fn keep(&mut self, id: GroupId, kept: Kept) {
        for group in self.groups.iter_mut().filter(|group| group.id == id) {
            self.is_unfit |= std::mem::replace(&mut group.kept, kept) != kept;
        }
    }

    /// The large copies that only the title scene shows.
    pub fn keep_posters(&mut self, kept: Kept) {
        for group in self.groups.iter_mut().filter(|group| matches!(group.role, Role::Poster(_))) {
            self.is_unfit |= std::mem::replace(&mut group.kept, kept) != kept;
        }
    }

    pub fn sprite(&self, sprite: Sprite) -> SpriteId {
        self.named[sprite as usize]
    }

    /// Dresses a rig. Sprites whose names have a version ending in `variant` use that version.
    pub fn cast(&self, rig: &str, variant: &str, poster: bool) -> Option<Rc<Character>> {
        let rig = self.rigs.iter().find(|(name, _)| name == rig)?.1.clone();
        let dress = |sprite: &wingbeat::Sprite| {
            self.find(&[&sprite.name, variant].concat(), poster).or(self.find(&sprite.name, poster))
        };
        let skin = rig.sprites().iter().map(dress).collect::<Option<_>>()?;
        Some(Rc::new(Character::new(rig, skin)))
    }

    pub fn backdrop(&self, name: &str) -> Option<Backdrop> {
        let scenery = self.sceneries.iter().find(|scenery| scenery.name == name)?.clone();
        let group = self.group(&scenery.sheet, false)?;
        let pieces = Piece::names().map_while(|piece| self.atlas.find(group, piece)).collect();
        let sprites = &self.atlas.sheet(group).sprites;
        let hub = sprites.iter().find(|sprite| sprite.name == Piece::Spinner.name())?.anchor;
        let passing = scenery.passing.iter().filter_map(|name| self.find(name, false)).collect();
        Some(Backdrop { scenery, sheet: group, passing, pieces, hub: hub.map(f32::from).into() })
    }

    pub fn find(&self, name: &str, poster: bool) -> Option<SpriteId> {
        let (sheet, sprite) = name.split_once('/')?;
        self.atlas.find(self.group(sheet, poster).or_else(|| self.group(sheet, false))?, sprite)
    }

    pub fn group(&self, sheet: &str, poster: bool) -> Option<GroupId> {
        let fits = |group: &&Group| {
            matches!(group.role, Role::Poster(_)) == poster
                && self.atlas.sheet(group.id).name == sheet
        };
        self.groups.iter().find(fits).map(|group| group.id)
    }
}
