//! Reads `assets/`, checks every file and bakes the packs. An error names its file.

mod catalogue;
mod icons;
mod looks;
mod rigs;
mod scenery;
mod source;
mod text;

pub use text::text_tables;

use crate::{Kind, Looks, Pack};
use catalogue::{Catalogue, Thing};
use rules::ascent::Rulebook;
use rules::ascent::bake::Sources;
use sha2::{Digest, Sha256};
use source::Source;
use stage::Sheet;
use std::path::Path;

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
    /// An SVG image of the upgrades' icons, in a row and in the order of their ids.
    pub icons: String,
    /// The same of the skies' postcards.
    pub postcards: String,
    /// And of the birds' portraits.
    pub portraits: String,
}

pub fn bake(assets: &Path) -> Result<Baked, String> {
    let rules = Sources::read(&assets.join("rules")).map_err(|fault| fault.to_string())?;
    let book = rules::ascent::bake::bake(&rules).map_err(|fault| fault.to_string())?;
    let known = &mut Catalogue::default();
    let baked = Baked {
        first: bundle(assets, "", None, known)?,
        ascent: bundle(assets, "ascent", Some((&book, &rules)), known)?,
        icons: icons::strip(
            &Source::read(assets.join("upgrades.svg"))?,
            &book.upgrades,
            [64, 64],
            &rules,
        )?,
        postcards: icons::strip(
            &Source::read(assets.join("skies.svg"))?,
            &book.skies,
            [192, 96],
            &rules,
        )?,
        portraits: icons::strip(
            &Source::read(assets.join("birds.svg"))?,
            &book.birds,
            [64, 64],
            &rules,
        )?,
    };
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
fn bundle(
    assets: &Path,
    subfolder: &str,
    rulebook: Option<(&Rulebook, &Sources)>,
    known: &mut Catalogue,
) -> Result<Bundle, String> {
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
    for source in &rigs {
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
    let mut looks = Looks::default();
    if let Some((book, rules)) = rulebook {
        looks = looks::read(&Source::read(assets.join("looks.ron"))?, book, rules, known)?;
        // A rig that nothing plays is only a base for others, and does not ship.
        let played =
            looks.pigs.iter().map(|pig| &pig.rig).chain(looks.birds.iter().map(|bird| &bird.rig));
        baked.retain(|(kind, name, _)| *kind != Kind::Rig || played.clone().any(|rig| rig == name));
        baked.push((Kind::Rulebook, String::new(), book.to_baked()));
        baked.push((Kind::Texts, String::new(), text::late_texts(assets)?.into_bytes()));
    }
    let files = baked
        .iter()
        .map(|(kind, name, bytes)| (*kind as u8, name.as_str(), bytes.as_slice()))
        .collect();
    let bytes = postcard::to_allocvec(&Pack { sheets, sceneries, looks, files })
        .map_err(|error| error.to_string())?;
    Ok(Bundle {
        pack: File { url: fingerprinted(&format!("{subfolder}.bin"), &bytes), bytes },
        images,
    })
}
