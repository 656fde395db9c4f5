//! Turns the files that the user opens into rigs' texts.

use crate::pictures::{Pictures, file_name, stem};
use std::collections::HashSet;
use wingbeat::source::RigSource;
use wingbeat_import::{File, HEADING, Opened, Options, Origin, Picture, Problem, text, to_ron};

/// One file as a rig.
pub struct Converted {
    /// What to shelve it as, without `.ron`.
    pub title: String,
    pub text: String,
    pub notes: Vec<String>,
    pub pictures: Vec<Picture>,
}

/// Each file with its name, but for those that only served another, as an atlas does its skeleton.
/// `lone_image` is the only picture that came with them, if there was just one.
pub fn convert<'a>(
    files: &'a [(String, Vec<u8>)],
    pictures: &Pictures,
    lone_image: Option<&str>,
) -> Vec<(&'a str, Result<Converted, Problem>)> {
    let (mut served, mut converted) = (HashSet::new(), Vec::new());
    for (index, (name, bytes)) in files.iter().enumerate() {
        if served.contains(&index) {
            continue;
        }
        let mut read = |path: &str| {
            let found =
                files.iter().position(|(other, _)| other.eq_ignore_ascii_case(file_name(path)));
            let found = found.ok_or("open it together with this file")?;
            served.extend((found != index).then_some(found));
            Ok(files[found].1.clone())
        };
        let rig = File::new(name, bytes.clone()).and_then(|file| match file.is_rig()? {
            true => written(name, file.text()),
            false => {
                Ok(imported(name, file.open(&Options::default(), &mut read)?, pictures, lone_image))
            }
        });
        converted.push((index, name.as_str(), rig));
    }
    converted.retain(|(index, ..)| !served.contains(index));
    // `hero.ron` and `hero.aseprite` are two rigs, and the first may have the second as its base.
    let texts: Vec<String> =
        converted.iter().flat_map(|it| &it.2).map(|rig| rig.text.to_lowercase()).collect();
    for (_, name, rig) in &mut converted {
        let is_namesake = |(other, _): &(String, _)| other != name && stem(other) == stem(name);
        let is_base = texts.iter().any(|text| text.contains(&format!("{}\"", name.to_lowercase())));
        if let Ok(rig) = rig
            && !name.to_lowercase().ends_with(".ron")
            && (is_base || files.iter().any(is_namesake))
        {
            rig.title = (*name).to_owned();
        }
    }
    converted.into_iter().map(|(_, name, rig)| (name, rig)).collect()
}

/// The editor holds RON.
fn written(name: &str, text: &str) -> Result<Converted, Problem> {
    let text =
        if text::is_json(text) { to_ron(&RigSource::from_text(text)?) } else { text.to_owned() };
    Ok(Converted { title: stem(name).to_owned(), text, notes: Vec::new(), pictures: Vec::new() })
}

fn imported(
    name: &str,
    mut opened: Opened,
    pictures: &Pictures,
    lone_image: Option<&str>,
) -> Converted {
    let images: HashSet<String> =
        opened.source.sprites.iter().map(|(_, it)| it.image.clone()).collect();
    // People rename the picture after exporting it.
    if let Some(image) = lone_image
        && opened.pictures.is_empty()
        && images.len() == 1
        && images.iter().all(|image| pictures.named(image).is_none())
    {
        opened
            .source
            .sprites
            .iter_mut()
            .for_each(|(_, sprite)| image.clone_into(&mut sprite.image));
        opened.file.text = HEADING.to_owned() + &to_ron(&opened.source);
    }
    let title = match opened.origin {
        Origin::DragonBones { .. } => stem(name).trim_end_matches("_ske"),
        _ => stem(name),
    };
    Converted {
        title: title.to_owned(),
        text: opened.file.text,
        notes: opened.notes,
        pictures: opened.pictures,
    }
}
