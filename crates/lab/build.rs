//! Lists the game's rigs, and the art sheets that they name, for the lab to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let assets =
        Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../../assets");
    let (rigs, art) = (assets.join("rigs"), assets.join("art"));
    println!("cargo::rerun-if-changed={}", rigs.display());
    println!("cargo::rerun-if-changed={}", art.display());

    let (mut rig_rows, mut sheet_rows, mut all_text) =
        (String::new(), String::new(), String::new());
    for path in files(&rigs, "ron")? {
        let name = path.strip_prefix(&rigs).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        rig_rows += &format!("({name:?}, include_str!({path:?})),");
        all_text += &fs::read_to_string(&path)?;
    }
    for path in files(&art, "svg")? {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if all_text.contains(&format!("\"{stem}/")) {
            sheet_rows += &format!("({stem:?}, include_str!({path:?})),");
        }
    }
    let code = format!(
        "pub const GAME_RIGS: &[(&str, &str)] = &[{rig_rows}];\n\
         pub const GAME_SHEETS: &[(&str, &str)] = &[{sheet_rows}];\n"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("game.rs"), code)
}

/// A folder's own files by name, then those of its subfolders.
fn files(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort_by_key(|path| (path.is_dir(), path.clone()));
    let mut found = Vec::new();
    for path in paths {
        if path.is_dir() {
            found.extend(files(&path, extension)?);
        } else if path.extension().is_some_and(|its| its == extension) {
            found.push(path);
        }
    }
    Ok(found)
}
