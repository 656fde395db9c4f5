//! Paths as files write them, whatever system they came from.

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// With its closing slash, or empty.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/' | b'\\', ..] | [_, b':', ..])
}

/// Not empty, not absolute, and not an address such as `data:…`.
pub fn is_relative(path: &str) -> bool {
    !(path.is_empty() || is_absolute(path) || path.contains(':'))
}

pub fn leaves_its_folder(path: &str) -> bool {
    is_absolute(path) || path.split(['/', '\\']).any(|step| step == "..")
}

/// The image that a sheet names, relative to the sheet. `stem` is the sheet's own.
pub fn image(written: Option<&str>, stem: &str, notes: &mut Vec<String>) -> String {
    match written.filter(|path| !path.trim().is_empty()) {
        None => {
            notes.push(format!("the sheet names no image, so it is taken to be `{stem}.png`"));
            format!("{stem}.png")
        }
        // Older exports give the image's whole path on the artist's machine.
        Some(path) if is_absolute(path) => {
            notes.push(format!("the image `{path}` is taken to be beside the rig"));
            file_name(path).to_owned()
        }
        Some(path) => path.replace('\\', "/"),
    }
}
