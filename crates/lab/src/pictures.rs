//! The images at hand, and which part of which one a rig's sprite means.

use crate::content::{GAME_SHEETS, LAB_SHEETS};
use stage::{Sheet, Vec2, vec2};

/// Browsers on phones refuse larger images.
const LONGEST_SIDE: u32 = 8192;

pub struct Picture {
    /// With its extension.
    pub name: String,
    pub is_own: bool,
    /// It lists sprites only if it is an SVG in the game's sheet format.
    pub sheet: Sheet,
}

/// A rectangle of a picture.
pub struct Cutting {
    pub picture: usize,
    pub sprite: stage::Sprite,
    /// From the rig's pivot to the stage's, which is a whole pixel.
    pub offset: Vec2,
}

pub struct Pictures {
    pub all: Vec<Picture>,
}

impl Picture {
    pub fn is_vector(&self) -> bool {
        self.name.to_lowercase().ends_with(".svg")
    }
}

impl Pictures {
    /// `url_of` gives an address from which the browser can load an SVG text.
    pub fn built_in(mut url_of: impl FnMut(&str) -> String) -> Result<Self, String> {
        let picture = |&(stem, svg): &(&str, &str)| {
            let sheet = Sheet::from_svg(stem, &url_of(svg), svg)?;
            Ok(Picture { name: format!("{stem}.svg"), is_own: false, sheet })
        };
        Ok(Self {
            all: LAB_SHEETS
                .iter()
                .chain(GAME_SHEETS)
                .map(picture)
                .collect::<Result<_, String>>()?,
        })
    }

    /// `svg` is the picture's text, if it has one.
    pub fn add(
        &mut self,
        name: &str,
        url: &str,
        [width, height]: [u32; 2],
        svg: &str,
    ) -> Result<(), String> {
        if width.max(height) > LONGEST_SIDE {
            return Err(format!(
                "the image is {width}×{height}: the limit is {LONGEST_SIDE} pixels a side"
            ));
        }
        let sheet = match svg.contains("data-box") {
            true => Sheet::from_svg(stem(name), url, svg)?,
            false => {
                let size = [width as u16, height as u16];
                Sheet { name: stem(name).into(), url: url.into(), size, sprites: Vec::new() }
            }
        };
        self.all.retain(|other| !other.is_own || other.name != name);
        self.all.push(Picture { name: name.into(), is_own: true, sheet });
        Ok(())
    }

    /// A browser gives no folders, and Windows no thought to case.
    pub fn named(&self, path: &str) -> Option<usize> {
        let wanted = file_name(path).to_lowercase();
        self.all.iter().rposition(|picture| picture.name.to_lowercase() == wanted)
    }

    /// An error is what the user should do or know. Their own art comes first in their own rigs.
    pub fn cut(&self, sprite: &wingbeat::Sprite, own_first: bool) -> Result<Cutting, String> {
        if let Some(image) = &sprite.image {
            let picture =
                self.named(image).ok_or_else(|| format!("{} is missing", file_name(image)))?;
            return self.region(picture, sprite);
        }
        let in_sheet = sprite.name.split_once('/').and_then(|(sheet, id)| {
            let candidates =
                self.all.iter().enumerate().filter(|(_, picture)| picture.sheet.name == sheet);
            let found = candidates.filter_map(|(index, picture)| {
                Some((
                    index,
                    picture,
                    picture.sheet.sprites.iter().find(|sprite| sprite.name == id)?,
                ))
            });
            found.max_by_key(|(_, picture, _)| picture.is_own == own_first)
        });
        if let Some((picture, _, sprite)) = in_sheet {
            return Ok(Cutting { picture, sprite: sprite.clone(), offset: Vec2::ZERO });
        }
        let alone = |picture: &Picture| {
            picture.is_own && picture.sheet.name.eq_ignore_ascii_case(file_name(&sprite.name))
        };
        let picture = self.all.iter().rposition(alone).or_else(|| self.named(&sprite.name));
        self.region(picture.ok_or_else(|| format!("`{}` has no picture", sprite.name))?, sprite)
    }

    fn region(&self, picture: usize, sprite: &wingbeat::Sprite) -> Result<Cutting, String> {
        let Picture { name, sheet, .. } = &self.all[picture];
        let [across, down] = sheet.size.map(u32::from);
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
        })
    }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
