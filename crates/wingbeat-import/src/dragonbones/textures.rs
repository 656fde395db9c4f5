//! Finds and reads a skeleton's atlas.

use super::json::{Page, Skeleton};
use crate::atlas::Atlas;
use crate::import::Read;
use crate::json::{self, Or, YES};
use crate::sheet::Frame;
use crate::{Problem, limits, paths, text};

/// The editor writes `hero_tex.json` beside `hero_ske.json`, or numbered pages if one is too small.
/// With none, each picture is taken to be a file of its own.
pub fn find(skeleton: &Skeleton, stem: &str, read: &mut Read) -> Result<Atlas, Problem> {
    let mut atlas = Atlas::default();
    for page in skeleton.texture_atlas.iter() {
        add_page(&mut atlas, page, &format!("{stem}_tex"))?;
    }
    let mut add = |name: &str, atlas: &mut Atlas| -> Result<bool, Problem> {
        let path = format!("{name}.json");
        let Ok(bytes) = read(&path) else { return Ok(false) };
        let page = text::decode(&bytes).map_err(Problem::from).and_then(|text| parse(&text));
        let added = page.and_then(|page| Ok(add_page(atlas, &page, name)?));
        added.map(|()| true).map_err(|problem| format!("in `{path}`, {problem}").into())
    };
    let own_name = paths::file_name(&skeleton.name);
    let mut names = vec![format!("{stem}_tex"), format!("{own_name}_tex"), "texture".to_owned()];
    names.dedup();
    for name in names.iter().filter(|name| !paths::leaves_its_folder(name)) {
        if !atlas.images.is_empty() || add(name, &mut atlas)? {
            break;
        }
        for page in 0..=limits::PAGES {
            if !add(&format!("{name}_{page}"), &mut atlas)? {
                break;
            }
        }
    }
    Ok(atlas)
}

pub fn parse(text: &str) -> Result<Page, Problem> {
    json::parse(text, "DragonBones atlas")
}

/// Its frames have their pivots at their untrimmed centres.
pub fn add_page(atlas: &mut Atlas, page: &Page, stem: &str) -> Result<(), String> {
    let size = Some([page.width, page.height].map(|side| side.or_else_is(0.0) as u32));
    let size = size.filter(|size| !size.contains(&0));
    let image = paths::image(page.image_path.as_deref(), stem, &mut atlas.notes);
    atlas.add_page(image, size)?;
    let scale =
        Some(page.scale.or_else_is(1.0)).filter(|scale| *scale > 0.0).map_or(1.0, f64::recip);
    for texture in page.sub_texture.iter() {
        let rotated = texture.rotated == YES;
        // Unlike TexturePacker's, these are the sides as they lie in the image.
        let lying = [texture.width, texture.height].map(|side| side.or_else_is(0.0));
        let upright = if rotated { [lying[1], lying[0]] } else { lying };
        let whole = [texture.frame_width, texture.frame_height].map(|side| side.or_else_is(0.0));
        let corner = [texture.frame_x, texture.frame_y].map(|at| at.or_else_is(0.0));
        let is_trimmed = whole.iter().all(|side| *side > 0.0);
        let (whole, corner) = if is_trimmed { (whole, corner) } else { (upright, [0.0; 2]) };
        let frame = Frame {
            name: texture.name.0.clone(),
            page: 0,
            at: [texture.x, texture.y].map(|at| at.or_else_is(0.0) as u32),
            size: upright.map(|side| side as u32),
            rotated,
            pivot: [0, 1].map(|axis| whole[axis] / 2.0 + corner[axis]),
            whole,
            scale,
        };
        atlas.add_frame(frame, size)?;
    }
    Ok(())
}
