//! Reads `assets/`, checks every file and bakes the packs. An error names its file.

mod catalogue;
mod rigs;
mod scenery;
mod source;
mod text;

pub use text::text_tables;

use crate::{Kind, Pack};
use catalogue::{Catalogue, Thing};
use sha2::{Digest, Sha256};
use source::Source;
use stage::Sheet;
use std::path::Path;

/// Rigs that only serve as the `base` of others, and do not ship by themselves.
const BASE_RIGS: [&str; 1] = ["boss"];

/// A file of the site.
pub struct File {
    pub url: String,
    pub bytes: Vec<u8>,
}

/// A pack and the images that its sheets name.
pub struct Bundle {
    pub pack: File,
    pub images: Vec<File>,
}

pub struct Baked {
    pub first: Bundle,
    pub ascent: Bundle,
}

pub fn bake(assets: &Path) -> Result<Baked, String> {
    let known = &mut Catalogue::default();
    let baked =
        Baked { first: bundle(assets, "", known)?, ascent: bundle(assets, "ascent", known)? };
    known.check_the_code()?;
    Ok(baked)
}

/// Puts a hash of the bytes in a file's name, so that equal names mean equal bytes.
pub fn fingerprinted(name: &str, bytes: &[u8]) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let hash: String =
        Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{stem}-{hash}.{extension}")
}

/// `known` gathers the names so far, since a file may use an earlier pack's.
fn bundle(assets: &Path, subfolder: &str, known: &mut Catalogue) -> Result<Bundle, String> {
    let read = |folder: &str, extension, thing, known: &mut Catalogue| {
        let sources = Source::all_in(&assets.join(folder).join(subfolder), extension)?;
        match sources.iter().find(|source| !known.add(thing, &source.name)) {
            Some(twin) => Err(twin.fault(format!("a file in `{folder}` has the same name"))),
            None => Ok(sources),
        }
    };
    let (mut sheets, mut images) = (Vec::new(), Vec::new());
    for source in read("art", "svg", Thing::Sheet, known)? {
        let url = fingerprinted(&format!("art/{}.svg", source.name), source.text.as_bytes());
        let sheet = Sheet::from_svg(&source.name, &url, &source.text)
            .map_err(|error| source.fault(error))?;
        for sprite in &sheet.sprites {
            known.add(Thing::Sprite, &format!("{}/{}", sheet.name, sprite.name));
        }
        sheets.push(sheet);
        images.push(File { url, bytes: source.text.into_bytes() });
    }
    let sceneries = read("scenery", "ron", Thing::Scenery, known)?;
    let sceneries =
        sceneries.iter().map(|source| scenery::read(source, known)).collect::<Result<_, _>>()?;

    let mut baked = Vec::new();
    let rigs = read("rigs", "ron", Thing::Rig, known)?;
    for source in rigs.iter().filter(|source| !BASE_RIGS.contains(&source.name.as_str())) {
        baked.push((Kind::Rig, source.name.clone(), rigs::bake(source, &rigs, known)?));
    }
    for source in read("music", "ron", Thing::Song, known)? {
        let bytes = synth::bake_song(&source.text).map_err(|error| source.fault(error))?;
        baked.push((Kind::Song, source.name, bytes));
    }
    for source in read("sounds", "ron", Thing::Sound, known)? {
        let bytes = synth::bake_effect(&source.text).map_err(|error| source.fault(error))?;
        baked.push((Kind::Effect, source.name, bytes));
    }
    if !subfolder.is_empty() {
        for source in Source::all_in(&assets.join("waves"), "ron")? {
            let bytes =
                rules::ascent::bake_waves(&source.text).map_err(|error| source.fault(error))?;
            baked.push((Kind::Waves, source.name, bytes));
        }
    }
    let files = baked
        .iter()
        .map(|(kind, name, bytes)| (*kind as u8, name.as_str(), bytes.as_slice()))
        .collect();
    let bytes = postcard::to_allocvec(&Pack { sheets, sceneries, files })
        .map_err(|error| error.to_string())?;
    Ok(Bundle {
        pack: File { url: fingerprinted(&format!("{subfolder}.bin"), &bytes), bytes },
        images,
    })
}
