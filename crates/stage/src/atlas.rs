//! Plans where every sprite sits on pages of pixels, at the resolution it will be shown at.
//!
//! Each sheet is added as a *group* with a density of its own, and fills pages of its own, so
//! that one group can arrive, change or be dropped without repainting the others.

use crate::Sheet;
use glam::Vec2;
use std::ops::Range;

/// Small sprites share pages up to this size, and larger ones get a page each.
const SHARED_SIDE: u16 = 2048;
/// The largest canvas and texture that phones can be relied on for.
const LONGEST_SIDE: f32 = 4096.0;
/// Empty pixels between sprites, so that filtering never samples a neighbour.
const GUTTER: u16 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct SpriteId(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupId(u16);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placed {
    /// Left, top, width and height in the sprite's units, from its pivot.
    pub bounds: [f32; 4],
    /// Where the pivot is in the sheet's image.
    pub pivot: Vec2,
    /// `None` while its group is not in use.
    pub page: Option<u16>,
    /// Left, top, width and height on the page.
    pub pixels: [u16; 4],
    stretched_to: Option<Vec2>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub group: GroupId,
    pub size: [u16; 2],
    sprites: Range<usize>,
    /// Differs whenever the same sprites need painting again.
    version: u32,
}

#[derive(Debug)]
struct Group {
    sheet: Sheet,
    first: usize,
    density: f32,
    blocky: bool,
    is_expected: bool,
    version: u32,
}

#[derive(Debug, Default)]
pub struct Atlas {
    groups: Vec<Group>,
    sprites: Vec<Placed>,
    pages: Vec<Page>,
    revision: u32,
}

impl Atlas {
    /// The group is unused until it is given a density.
    pub fn add(&mut self, sheet: Sheet) -> GroupId {
        let first = self.sprites.len();
        for sprite in &sheet.sprites {
            let (bounds, pivot) =
                (sprite.bounds.map(f32::from), sprite.pivot.map(f32::from).into());
            self.sprites.push(Placed { bounds, pivot, ..Placed::default() });
        }
        let (blocky, is_expected) = (false, false);
        self.groups.push(Group { sheet, first, density: 0.0, blocky, is_expected, version: 0 });
        GroupId(self.groups.len() as u16 - 1)
    }

    pub fn find(&self, group: GroupId, name: &str) -> Option<SpriteId> {
        let group = &self.groups[usize::from(group.0)];
        let index = group.sheet.sprites.iter().position(|sprite| sprite.name == name)?;
        Some(SpriteId((group.first + index) as u16))
    }

    /// Sets a group's pixels per unit. Zero frees its pages.
    pub fn set_density(&mut self, group: GroupId, density: f32) {
        if std::mem::replace(&mut self.groups[usize::from(group.0)].density, density) != density {
            self.repack(group.0.into());
        }
    }

    /// Has a group's image fetched even while it has no pages.
    pub fn set_expected(&mut self, group: GroupId, is_expected: bool) {
        let was =
            std::mem::replace(&mut self.groups[usize::from(group.0)].is_expected, is_expected);
        self.revision += u32::from(was != is_expected);
    }

    /// The sheets that have pages, or are expected to.
    pub fn sheets_in_use(&self) -> impl Iterator<Item = &Sheet> {
        let in_use = self.groups.iter().filter(|group| group.is_expected || group.density > 0.0);
        in_use.map(|group| &group.sheet)
    }

    /// Enlarges a group's image without smoothing, as pixel art needs.
    pub fn set_blocky(&mut self, group: GroupId, blocky: bool) {
        if std::mem::replace(&mut self.groups[usize::from(group.0)].blocky, blocky) != blocky {
            self.repack(group.0.into());
        }
    }

    pub fn is_blocky(&self, group: GroupId) -> bool {
        self.groups[usize::from(group.0)].blocky
    }

    /// Rasterises one sprite at a size in pixels, whatever its shape and its group's density.
    pub fn stretch(&mut self, sprite: SpriteId, pixels: Vec2) {
        let index = usize::from(sprite.0);
        if self.sprites[index].stretched_to.replace(pixels) != Some(pixels) {
            self.repack(self.group_of(index));
        }
    }

    /// Leaves out what lies more than `reach` units to either side of a sprite's pivot.
    pub fn crop(&mut self, sprite: SpriteId, reach: f32) {
        let index = usize::from(sprite.0);
        let id = self.group_of(index);
        let Group { sheet, first, .. } = &self.groups[id];
        let [left, top, width, height] = sheet.sprites[index - first].bounds.map(f32::from);
        let (left, right) = (left.max(-reach), reach.min(left + width));
        let bounds = [left, top, right - left, height];
        if std::mem::replace(&mut self.sprites[index].bounds, bounds) != bounds {
            self.repack(id);
        }
    }

    pub fn sprite(&self, sprite: SpriteId) -> &Placed {
        &self.sprites[usize::from(sprite.0)]
    }

    pub fn sheet(&self, group: GroupId) -> &Sheet {
        &self.groups[usize::from(group.0)].sheet
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// In the order of their ids.
    pub fn sprites(&self) -> &[Placed] {
        &self.sprites
    }

    pub fn sprites_on(&self, page: &Page) -> &[Placed] {
        &self.sprites[page.sprites.clone()]
    }

    /// Changes whenever the pages, or the sheets in use, do.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    fn group_of(&self, sprite: usize) -> usize {
        self.groups.iter().rposition(|group| group.first <= sprite).unwrap_or(0)
    }

    fn repack(&mut self, changed: usize) {
        self.revision += 1;
        self.groups[changed].version = self.revision;
        self.pages.clear();
        for (id, group) in self.groups.iter().enumerate() {
            let own = group.first..group.first + group.sheet.sprites.len();
            let page_width = square_side(&self.sprites[own.clone()], group.density);
            let mut shelf = Shelf::CLOSED;
            for index in own {
                let sprite = &mut self.sprites[index];
                sprite.page = None;
                if group.density <= 0.0 {
                    continue;
                }
                let [width, height] = sprite.size_at(group.density);
                let [left, top] = shelf.take(width, height, page_width).unwrap_or_else(|| {
                    let (group, version) = (GroupId(id as u16), group.version);
                    self.pages.push(Page { group, size: [0, 0], sprites: index..index, version });
                    shelf = Shelf::starting_with(width, height);
                    [0, 0]
                });
                sprite.pixels = [left, top, width, height];
                sprite.page = Some(self.pages.len() as u16 - 1);
                if let Some(page) = self.pages.last_mut() {
                    page.size = [page.size[0].max(left + width), page.size[1].max(top + height)];
                    page.sprites.end = index + 1;
                }
            }
        }
    }
}

impl Placed {
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.pixels[2].into(), self.pixels[3].into())
    }

    /// Where the pivot is, in pixels from the sprite's top left corner.
    pub fn pivot_pixels(&self) -> Vec2 {
        let [left, top, width, height] = self.bounds;
        self.size() * Vec2::new(-left / width, -top / height)
    }

    fn size_at(&self, density: f32) -> [u16; 2] {
        let units = Vec2::new(self.bounds[2], self.bounds[3]);
        let fitting = units * density.min(LONGEST_SIDE / units.max_element());
        let size = self.stretched_to.unwrap_or(fitting).ceil();
        size.to_array().map(|side| side.clamp(1.0, LONGEST_SIDE) as u16)
    }
}

/// The row of a shared page that is being filled.
struct Shelf {
    left: u16,
    top: u16,
    bottom: u16,
}

impl Shelf {
    const CLOSED: Self = Self { left: SHARED_SIDE, top: SHARED_SIDE, bottom: SHARED_SIDE };

    fn starting_with(width: u16, height: u16) -> Self {
        if is_large(width, height) {
            Self::CLOSED
        } else {
            Self { left: width + GUTTER, top: 0, bottom: height + GUTTER }
        }
    }

    fn take(&mut self, width: u16, height: u16, page_width: u16) -> Option<[u16; 2]> {
        if self.left + width > page_width {
            (self.left, self.top) = (0, self.bottom);
        }
        if is_large(width, height) || self.top + height > SHARED_SIDE {
            return None;
        }
        let corner = [self.left, self.top];
        self.left += width + GUTTER;
        self.bottom = self.bottom.max(self.top + height + GUTTER);
        Some(corner)
    }
}

/// Of a page that would just hold the small sprites. Short rows waste less on uneven heights.
fn square_side(sprites: &[Placed], density: f32) -> u16 {
    let (mut area, mut widest) = (0.0, 0);
    for sprite in sprites {
        let [width, height] = sprite.size_at(density);
        if !is_large(width, height) {
            area += f32::from(width + GUTTER) * f32::from(height + GUTTER);
            widest = widest.max(width);
        }
    }
    (area.sqrt() as u16).max(2 * widest + GUTTER).min(SHARED_SIDE)
}

fn is_large(width: u16, height: u16) -> bool {
    width > SHARED_SIDE / 2 || height > SHARED_SIDE / 3
}
