//! The images at hand, and which part of which one a rig's sprite means.

use crate::content::{GAME_SHEETS, LAB_SHEETS};
use crate::paths::{self, Found, file_name, stem};
use stage::{Sheet, Vec2, vec2};
use wingbeat::Rig;

/// Browsers on phones refuse larger images.
const LONGEST_SIDE: u32 = 8192;

#[derive(PartialEq)]
pub enum Source {
    /// The art of the hero, its level and the game.
    Lab,
    Project,
    /// An importer made this PNG.
    Packed(Vec<u8>),
}

pub struct Picture {
    pub path: String,
    pub source: Source,
    /// It lists sprites only if it is an SVG in the game's sheet format.
    pub sheet: Sheet,
}

/// A rectangle of a picture.
pub struct Cutting {
    pub picture: usize,
    pub sprite: stage::Sprite,
    /// From the rig's pivot to the stage's, which is a whole pixel.
    pub offset: Vec2,
    pub note: Option<String>,
}

pub struct Pictures {
    pub all: Vec<Picture>,
    /// Differs whenever they do.
    pub edition: u32,
}

/// Gives an address from which the browser can load these bytes, which are of this media type.
pub type Publish = Box<dyn FnMut(&[u8], &str) -> String>;

impl Picture {
    pub fn is_vector(&self) -> bool {
        paths::extension(&self.path) == "svg"
    }
}

impl Pictures {
    pub fn built_in(publish: &mut Publish) -> Result<Self, String> {
        let picture = |&(stem, svg): &(&str, &str)| {
            let sheet = Sheet::from_svg(stem, &publish(svg.as_bytes(), "image/svg+xml"), svg)?;
            Ok(Picture { path: format!("{stem}.svg"), source: Source::Lab, sheet })
        };
        let all = LAB_SHEETS.iter().chain(GAME_SHEETS).map(picture);
        Ok(Self { all: all.collect::<Result<_, String>>()?, edition: 0 })
    }

    /// `svg` is the picture's text, if it has one.
    pub fn sheet(path: &str, url: &str, size: [u32; 2], svg: &str) -> Result<Sheet, String> {
        let [width, height] = size;
        if width.max(height) > LONGEST_SIDE {
            return Err(format!(
                "the image is {width}×{height}: the limit is {LONGEST_SIDE} pixels a side"
            ));
        }
        if svg.contains("data-box") {
            return Sheet::from_svg(stem(path), url, svg);
        }
        let size = size.map(|side| side as u16);
        Ok(Sheet { name: stem(path).into(), url: url.into(), size, sprites: Vec::new() })
    }

    pub fn add(&mut self, path: &str, sheet: Sheet) {
        self.remove(|other| other.source == Source::Project && other.path == path);
        self.all.push(Picture { path: path.into(), source: Source::Project, sheet });
        self.edition += 1;
    }

    pub fn remove(&mut self, is_gone: impl Fn(&Picture) -> bool) {
        let count = self.all.len();
        self.all.retain(|picture| !is_gone(picture));
        self.edition += u32::from(self.all.len() < count);
    }

    /// Holds just these paths and PNGs from the importers. They go before a file of the same path.
    pub fn set_packed(&mut self, packed: &[(String, Vec<u8>)], publish: &mut Publish) {
        let is = |picture: &Picture, (path, png): &(String, Vec<u8>)| {
            picture.path == *path && matches!(&picture.source, Source::Packed(its) if its == png)
        };
        self.remove(|old| {
            matches!(old.source, Source::Packed(_)) && !packed.iter().any(|new| is(old, new))
        });
        for new @ (path, png) in packed {
            // A PNG's header has its width and height here.
            let side = |at| png[at..].first_chunk().copied().map_or(0, u32::from_be_bytes);
            if !self.all.iter().any(|old| is(old, new))
                && let Ok(sheet) =
                    Self::sheet(path, &publish(png, "image/png"), [side(16), side(20)], "")
            {
                let source = Source::Packed(png.clone());
                self.all.insert(0, Picture { path: path.clone(), source, sheet });
                self.edition += 1;
            }
        }
    }

    /// For each sprite of the rig at `from`. An error is what the user should do or know.
    pub fn cut_all(&self, rig: &Rig, from: &str) -> Vec<Result<Cutting, String>> {
        let images = || rig.sprites().iter().filter_map(|sprite| sprite.image.as_deref());
        // People rename a sheet's picture after exporting it.
        let is_lone = self.own().count() == 1 && images().all(|it| Some(it) == images().next());
        let stand_in = self.own().next().filter(|_| is_lone);
        let cut = |sprite: &wingbeat::Sprite| match &sprite.image {
            Some(image) => {
                let found = paths::find(self.own(), from, image)
                    .or(stand_in.map(|path| Found::instead(path, image)));
                self.region(found.ok_or_else(|| format!("{image} is missing"))?, sprite)
            }
            None => self.undeclared(sprite, from),
        };
        rig.sprites().iter().map(cut).collect()
    }

    fn own(&self) -> impl Iterator<Item = &str> + Clone {
        self.all.iter().filter(|it| it.source != Source::Lab).map(|picture| &*picture.path)
    }

    /// The project's sheet, else its image of the sprite's name, else the lab's sheet.
    fn undeclared(&self, sprite: &wingbeat::Sprite, from: &str) -> Result<Cutting, String> {
        let name = &sprite.name;
        let (sheet, id) = name.split_once('/').unwrap_or_default();
        let cut_from = |picture: usize, note| {
            let found = self.all[picture].sheet.sprites.iter().find(|sprite| sprite.name == id)?;
            Some(Cutting { picture, sprite: found.clone(), offset: Vec2::ZERO, note })
        };
        let own_sheet = paths::find(self.own(), from, &format!("{sheet}.svg"));
        if let Some(cutting) = own_sheet.and_then(|found| cut_from(self.place(found.path), None)) {
            return Ok(cutting);
        }
        let namesakes = self.own().filter(|path| stem(path).eq_ignore_ascii_case(file_name(name)));
        let namesake = namesakes.clone().next().map(paths::extension).and_then(|extension| {
            let found = paths::find(namesakes, from, &format!("{name}.{extension}"))?;
            Some(Found { note: None, ..found })
        });
        if let Some(found) = namesake.or_else(|| paths::find(self.own(), from, name)) {
            return self.region(found, sprite);
        }
        let lab = self.all.iter().position(|it| it.source == Source::Lab && it.sheet.name == sheet);
        let note = format!("the project has no `{sheet}.svg`, so the lab's own is drawn");
        lab.and_then(|lab| cut_from(lab, Some(note))).ok_or(format!("`{name}` has no picture"))
    }

    fn place(&self, path: &str) -> usize {
        self.all.iter().position(|it| it.source != Source::Lab && it.path == path).unwrap_or(0)
    }

    fn region(&self, found: Found, sprite: &wingbeat::Sprite) -> Result<Cutting, String> {
        let (picture, name) = (self.place(found.path), found.path);
        let [across, down] = self.all[picture].sheet.size.map(u32::from);
        let (x, y, width, height) = sprite.region.unwrap_or((0, 0, across, down));
        if x.saturating_add(width) > across || y.saturating_add(height) > down {
            return Err(format!("{name} is {across}×{down}, too small for the rig's regions"));
        }
        let centre = vec2(width as f32, height as f32) / 2.0;
        let sprite_on_stage = stage::Sprite {
            name: String::new(),
            pivot: [x as i16, y as i16],
            bounds: [0, 0, width.max(1) as i16, height.max(1) as i16],
            anchor: [0, 0],
        };
        Ok(Cutting {
            picture,
            sprite: sprite_on_stage,
            offset: -sprite.pivot.map_or(centre, Vec2::from),
            note: found.note,
        })
    }
}
