//! Reads and writes zip files.

use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub type Files = Vec<(String, Vec<u8>)>;

/// Of a project. `www/scripts/project/limits.js` has the same.
const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = 256 << 20;

/// Leaves out the folders that tools fill.
pub fn unzip(bytes: &[u8]) -> Result<Files, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("the zip cannot be read: {error}");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    let is_wanted = |name: &&str| {
        let is_clutter = |step| matches!(step, ".git" | "node_modules" | "__MACOSX");
        !name.ends_with(['/', '\\']) && !name.split(['/', '\\']).any(is_clutter)
    };
    let names: Vec<String> = archive.file_names().filter(is_wanted).map(Into::into).collect();
    if names.len() > MOST_FILES {
        return Err(format!("the zip has {} files: the limit is {MOST_FILES}", names.len()));
    }
    let (mut files, mut room) = (Files::new(), MOST_BYTES);
    for name in names {
        let entry = archive.by_name(&name).map_err(|error| damaged(&error))?;
        let size = entry.size();
        room = room.checked_sub(size).ok_or_else(|| {
            format!("the zip unpacks to more than the limit of {} MiB", MOST_BYTES >> 20)
        })?;
        // One more byte lets it reach the end and its checksum, and shows a size that lies.
        let mut contents = Vec::new();
        entry.take(size + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?;
        if contents.len() as u64 != size {
            return Err(damaged(&format!("`{name}` is not of the size that it states")));
        }
        files.push((name, contents));
    }
    Ok(files)
}

pub fn zip(files: &Files) -> Result<Vec<u8>, String> {
    let write = || -> zip::result::ZipResult<_> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            writer.start_file(path, SimpleFileOptions::default())?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().map_err(|error| format!("the zip cannot be written: {error}"))
}
