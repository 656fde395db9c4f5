//! Finishes the site that Trunk has staged: adds the content that is not in the wasm, puts hashes
//! in file names, and writes the service worker. Trunk runs it as a hook.

use base64::prelude::{BASE64_STANDARD, Engine};
use content::bake::{bake, fingerprinted};
use sha2::{Digest, Sha256};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Named by the styles. They are renamed first, which changes the styles' own hash.
const STYLE_FILES: [&str; 4] =
    ["fonts/nunito-800.woff2", "fonts/lilita-one.woff2", "icons.svg", "upgrades.svg"];
/// Trunk's own hashes are off, since it can give different bytes one name.
const PAGE_FILES: [&str; 4] = ["style.css", "start.js", "space-escape.js", "space-escape_bg.wasm"];
/// The game does not need these to play offline.
const NOT_CACHED: [&str; 3] = ["lab/", "preview.jpg", ".txt"];
/// In the script that `trunk serve` adds to the page.
const DEVELOPMENT_SERVER: &str = ".well-known/trunk";

fn main() -> ExitCode {
    pack().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn pack() -> Result {
    let site =
        PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("this is a hook for Trunk to run")?);
    let root = tools::project_root();
    let baked = bake(&root.join("assets"))?;
    fs::create_dir_all(site.join("art"))?;
    for file in baked.first.images.iter().chain(&baked.ascent.images).chain([&baked.ascent.pack]) {
        fs::write(site.join(&file.url), &file.bytes)?;
    }

    let styles = rename(&site, fs::read_to_string(site.join("style.css"))?, &STYLE_FILES)?;
    fs::write(site.join("style.css"), styles)?;
    let mut page = rename(&site, fs::read_to_string(site.join("index.html"))?, &PAGE_FILES)?;
    let preload = |file: &content::bake::File| {
        format!("<link rel=\"preload\" as=\"image\" href=\"{}\">\n", file.url)
    };
    page = page.replacen(
        "</head>",
        &(baked.first.images.iter().map(preload).collect::<String>() + "</head>"),
        1,
    );

    let offline = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release")
        && !page.contains(DEVELOPMENT_SERVER);
    if offline {
        page = page.replacen(" data-wasm=", " data-worker=\"worker.js\" data-wasm=", 1);
    }
    fs::write(site.join("index.html"), page)?;
    let files = if offline { cache_list(&site, "")? } else { Vec::new() };
    let version = fingerprinted("build.", files.concat().as_bytes());
    let build =
        format!("const BUILD = {{ version: {version:?}, files: {{\n{}}} }};\n", files.concat());
    Ok(fs::write(site.join("worker.js"), build + &fs::read_to_string(root.join("www/worker.js"))?)?)
}

/// Puts a hash in each file's name, and returns `text` with the new names in it.
fn rename(site: &Path, mut text: String, names: &[&str]) -> Result<String> {
    for name in names {
        let hashed = fingerprinted(
            name,
            &fs::read(site.join(name)).map_err(|error| format!("{name}: {error}"))?,
        );
        fs::rename(site.join(name), site.join(&hashed))?;
        text = text.replace(&format!("{name}\""), &format!("{hashed}\""));
    }
    Ok(text)
}

/// A line of JavaScript for each file, with its subresource integrity hash.
fn cache_list(folder: &Path, prefix: &str) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let slash = if path.is_dir() { "/" } else { "" };
        let url =
            format!("{prefix}{}{slash}", path.file_name().unwrap_or_default().to_string_lossy());
        if NOT_CACHED.iter().any(|ending| url.ends_with(ending)) {
            continue;
        }
        if path.is_dir() {
            lines.extend(cache_list(&path, &url)?);
        } else {
            lines.push(format!(
                "{url:?}: \"sha256-{}\",\n",
                BASE64_STANDARD.encode(Sha256::digest(fs::read(path)?))
            ));
        }
    }
    lines.sort();
    Ok(lines)
}
