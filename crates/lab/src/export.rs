//! Gathers a project for its zip: its own files, and a folder from which the open rig runs.

use crate::archive::Files;
use crate::folder::Folder;
use crate::open::Open;
use crate::paths::{self, extension, stem};
use crate::pictures::{Cutting, Picture, Pictures, Source};
use crate::snippets;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use wingbeat::source::{self, RigSource};
use wingbeat_import::to_ron;

/// Tells the lab which files of a zip are the project's. `www/scripts/project/intake.js` reads it.
const MANIFEST: &str = "wingbeat-lab.json";
/// Vector art is painted at up to this many pixels a unit, and this many a side.
const DENSITY: u32 = 4;
const LONGEST_SIDE: u32 = 4096;
/// Of the square that stands in for a picture that is missing.
const STAND_IN: u32 = 16;

pub struct Export {
    pub files: Files,
    /// The PNGs that belong with them, which only a browser can paint.
    pub paintings: Vec<Painting>,
    /// Why nothing in it runs, if so.
    pub shortfall: Option<String>,
}

#[derive(Serialize)]
pub struct Painting {
    pub path: String,
    /// With none, a plain square.
    pub url: Option<String>,
    pub size: [u32; 2],
}

impl Export {
    pub(crate) fn new(name: &str, folder: &Folder, open: &Open, pictures: &Pictures) -> Self {
        let is_taken = |name: &str| {
            folder
                .0
                .keys()
                .any(|path| path.split('/').next().is_some_and(|it| it.eq_ignore_ascii_case(name)))
        };
        let (top, run) = (plain(name), paths::unused("run", "", is_taken));
        let manifest = json!({"version": 1, "name": name, "open": open.path, "generated": run});
        let mut export = Self { files: Files::new(), paintings: Vec::new(), shortfall: None };
        export.shortfall =
            export.add_runnable(&format!("{top}/{run}"), folder, open, pictures).err();
        let own = folder.0.iter().filter(|(path, _)| *path != MANIFEST);
        export.files.extend(own.map(|(path, bytes)| (format!("{top}/{path}"), bytes.clone())));
        export.files.push((format!("{top}/{MANIFEST}"), format!("{manifest:#}\n").into()));
        export
    }

    /// One rig with its bases merged in and every sprite in a PNG, and programs that play it.
    fn add_runnable(
        &mut self,
        run: &str,
        folder: &Folder,
        open: &Open,
        pictures: &Pictures,
    ) -> Result<(), String> {
        if open.error.is_some() {
            return Err("the rig has a mistake".into());
        }
        let (rig, mut source) = (&open.document.file.rig, open.document.whole.clone());
        let mut images = BTreeMap::<Option<usize>, String>::new();
        for (sprite, cutting) in rig.sprites().iter().zip(pictures.cut_all(rig, &open.path)) {
            let picture = cutting.as_ref().ok().map(|cutting| cutting.picture);
            if !images.contains_key(&picture) {
                let name =
                    picture.map_or("missing".into(), |at| plain(stem(&pictures.all[at].path)));
                let is_taken = |new: &str| images.values().any(|it| it.eq_ignore_ascii_case(new));
                images.insert(picture, paths::unused(&name, ".png", is_taken));
            }
            let entry = declaration(&mut source, &sprite.name);
            (entry.image, entry.region) = (images[&picture].clone(), None);
            if let Ok(cutting) = cutting {
                place(entry, &cutting, density(&pictures.all[cutting.picture]));
            }
        }
        let (text, rig_name) = (to_ron(&source), plain(stem(&open.path)) + ".ron");
        if text.len() > wingbeat::limits::FILE_BYTES {
            return Err("as one text the rig is over the limit of 4 MiB".into());
        }
        for (picture, name) in images {
            let (path, picture) = (format!("{run}/{name}"), picture.map(|at| &pictures.all[at]));
            match picture.and_then(|picture| png(picture, folder)) {
                Some(png) => self.files.push((path, png.clone())),
                None => self.paintings.push(Painting {
                    path,
                    url: picture.map(|picture| picture.sheet.url.clone()),
                    size: picture.map_or([STAND_IN; 2], |it| {
                        it.sheet.size.map(|side| u32::from(side) * density(it))
                    }),
                }),
            }
        }
        let texts = snippets::files(open, &rig_name, run).into_iter().chain([(&*rig_name, text)]);
        self.files.extend(texts.map(|(name, text)| (format!("{run}/{name}"), text.into())));
        Ok(())
    }
}

/// A name that is safe in a path, an address and a program's text.
fn plain(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if name.is_empty() { "rig".into() } else { name }
}

fn declaration<'a>(source: &'a mut RigSource, name: &str) -> &'a mut source::Picture {
    let at = source.sprites.iter().position(|(other, _)| other == name).unwrap_or_else(|| {
        source.sprites.push((name.into(), source::Picture::new()));
        source.sprites.len() - 1
    });
    &mut source.sprites[at].1
}

fn place(entry: &mut source::Picture, Cutting { sprite, offset, .. }: &Cutting, density: u32) {
    let ([x, y], [left, top, width, height]) = (sprite.pivot, sprite.bounds);
    let region = [x + left, y + top, width, height].map(|it| it.max(0) as u32 * density);
    let density = density as f32;
    entry.region = Some(region.into());
    // A mesh has its own vertices, whatever the size of its picture.
    if entry.mesh.is_none() {
        let pivot = (stage::vec2(-f32::from(left), -f32::from(top)) - *offset) * density;
        entry.pivot = Some(pivot.into());
        entry.scale = (entry.scale.0 / density, entry.scale.1 / density);
    }
}

fn density(picture: &Picture) -> u32 {
    let side = picture.sheet.size.into_iter().max().map_or(1, u32::from).max(1);
    if picture.is_vector() { (LONGEST_SIDE / side).clamp(1, DENSITY) } else { 1 }
}

fn png<'a>(picture: &'a Picture, folder: &'a Folder) -> Option<&'a Vec<u8>> {
    match &picture.source {
        Source::Packed(png) => Some(png),
        Source::Project if extension(&picture.path) == "png" => folder.0.get(&picture.path),
        _ => None,
    }
}
