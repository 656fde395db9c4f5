//! Lists the rulebook's files, so that tests have them in a browser too.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = Path::new("../../assets/rules");
    println!("cargo::rerun-if-changed=../../assets/rules");
    let mut files = Vec::new();
    list(folder, "", &mut files)?;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("rules.rs"), format!("{files:?}"))
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, String)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), files)?;
        } else if name.ends_with(".ron") {
            files.push((name, fs::read_to_string(entry.path())?));
        }
    }
    Ok(())
}
