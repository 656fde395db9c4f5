//! Builds the static site and zips it.

use crate::setup;
use crate::shell::{Result, Shell};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Apart from `dist/`, which a running `trunk serve` overwrites with a debug build.
pub const TEST_SITE: &str = "target/site";

pub fn build(shell: &Shell, folder: &str) -> Result {
    setup::build_tools(shell)?;
    setup::editor_tools(shell);
    shell.run("trunk", &["build", "--release", "--dist", folder])
}

pub fn zip(shell: &Shell, folder: &str, archive: &str) -> Result {
    let mut writer = ZipWriter::new(File::create(shell.root.join(archive))?);
    add_folder(&mut writer, &shell.root.join(folder), "")?;
    writer.finish()?;
    println!("The site is in {folder}/ and in {archive}");
    Ok(())
}

fn add_folder(writer: &mut ZipWriter<File>, folder: &Path, prefix: &str) -> Result {
    let mut entries = fs::read_dir(folder)?.collect::<std::io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            add_folder(writer, &entry.path(), &format!("{name}/"))?;
        } else {
            writer.start_file(name, SimpleFileOptions::default())?;
            writer.write_all(&fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
