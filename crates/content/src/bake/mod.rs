//! Reads `assets/`, checks every file and bakes the packs. An error names its file.

mod text;

pub use text::text_tables;

use crate::{Kind, Pack};
use sha2::{Digest, Sha256};
use stage::Sheet;
use std::fs;
use std::path::{Path, PathBuf};
use wingbeat::Rig;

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
    let mut sheets = Vec::new();
    let first = bundle(assets, "", &mut sheets)?;
    Ok(Baked { first, ascent: bundle(assets, "ascent", &mut sheets)? })
}

/// Puts a hash of the bytes in a file's name, so that equal names mean equal bytes.
pub fn fingerprinted(name: &str, bytes: &[u8]) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let hash: String =
        Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{stem}-{hash}.{extension}")
}

/// `known` gathers the sheets so far, since a rig may use an earlier pack's sprites.
fn bundle(assets: &Path, subfolder: &str, known: &mut Vec<Sheet>) -> Result<Bundle, String> {
    let (mut sheets, mut images) = (Vec::new(), Vec::new());
    for source in sources(&assets.join("art").join(subfolder), "svg")? {
        let url = fingerprinted(&format!("art/{}.svg", source.name), source.text.as_bytes());
        sheets.push(
            Sheet::from_svg(&source.name, &url, &source.text)
                .map_err(|error| source.fault(error))?,
        );
        images.push(File { url, bytes: source.text.into_bytes() });
    }
    known.extend(sheets.iter().cloned());

    let mut folders = vec![
        (Kind::Rig, assets.join("rigs").join(subfolder)),
        (Kind::Song, assets.join("music").join(subfolder)),
        (Kind::Effect, assets.join("sounds").join(subfolder)),
    ];
    if !subfolder.is_empty() {
        folders.push((Kind::Waves, assets.join("waves")));
    }
    let mut baked = Vec::new();
    for (kind, folder) in folders {
        for source in sources(&folder, "ron")? {
            let bytes = match kind {
                Kind::Rig if BASE_RIGS.contains(&source.name.as_str()) => continue,
                Kind::Rig => bake_rig(&source.text, &folder, known),
                Kind::Song => synth::bake_song(&source.text).map_err(|error| error.to_string()),
                Kind::Effect => synth::bake_effect(&source.text).map_err(|error| error.to_string()),
                Kind::Waves => {
                    rules::ascent::bake_waves(&source.text).map_err(|error| error.to_string())
                }
            };
            baked.push((kind, bytes.map_err(|error| source.fault(error))?, source.name));
        }
    }
    let files = baked
        .iter()
        .map(|(kind, bytes, name)| (*kind as u8, name.as_str(), bytes.as_slice()))
        .collect();
    let bytes =
        postcard::to_allocvec(&Pack { sheets, files }).map_err(|error| error.to_string())?;
    Ok(Bundle {
        pack: File { url: fingerprinted(&format!("{subfolder}.bin"), &bytes), bytes },
        images,
    })
}

fn bake_rig(text: &str, folder: &Path, sheets: &[Sheet]) -> Result<Vec<u8>, String> {
    let rig = Rig::from_ron_with(text, |base| fs::read_to_string(folder.join(base)))
        .map_err(|error| error.to_string())?;
    if let Some(finding) = rig.check().first() {
        return Err(finding.to_string());
    }
    let exists = |name: &str| {
        let (sheet, id) = name.split_once('/').unwrap_or_default();
        sheets.iter().any(|known| {
            known.name == sheet && known.sprites.iter().any(|sprite| sprite.name == id)
        })
    };
    match rig.sprites().iter().find(|sprite| !exists(&sprite.name)) {
        Some(missing) => Err(format!("no sheet has the sprite `{}`", missing.name)),
        None => Ok(rig.to_baked()),
    }
}

struct Source {
    path: PathBuf,
    name: String,
    text: String,
}

impl Source {
    fn read(path: PathBuf) -> Result<Self, String> {
        let text =
            fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"), name, path })
    }

    fn fault(&self, cause: impl std::fmt::Display) -> String {
        format!("{}: {cause}", self.path.display())
    }
}

/// In order of name, so that a build gives the same bytes on any machine.
fn sources(folder: &Path, extension: &str) -> Result<Vec<Source>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths.into_iter().map(Source::read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rig_with_an_unknown_sprite_or_a_finding_is_refused() {
        let refusal = |rig| bake_rig(rig, Path::new(""), &[]).unwrap_err();
        assert_eq!(
            refusal(r#"(version: 1, parts: {"a": (sprite: "pig/nose")})"#),
            "no sheet has the sprite `pig/nose`"
        );
        let lost_state = r#"(version: 1, layers: {"l": (states: {"a": (motion: Nothing, final: true), "lost": (motion: Nothing, final: true)})})"#;
        assert!(refusal(lost_state).contains("lost"));
    }

    #[test]
    fn a_pack_that_is_cut_off_anywhere_is_refused() {
        let pack = bake(Path::new("../../assets")).unwrap().ascent.pack.bytes;
        assert!(
            Pack::from_bytes(&pack).is_some_and(|pack| pack.find(Kind::Rig, "spitter").is_some())
        );
        for length in (0..pack.len()).step_by(997).chain([pack.len() - 1]) {
            assert!(Pack::from_bytes(&pack[..length]).is_none(), "at {length}");
        }
        assert!(Pack::from_bytes(b"<!doctype html><title>Not found</title>").is_none());
    }
}
