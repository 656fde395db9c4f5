//! Finishes the site that Trunk has staged: adds the content that is not in the wasm, puts hashes
//! in file names, and writes the service worker. Trunk runs it as a hook.

use base64::prelude::{BASE64_STANDARD, Engine};
use content::bake::{bake, fingerprinted};
use sha2::{Digest, Sha256};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};
use tools::shrink::without_comments;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The files of `www/styles`, which become one, in this order.
const STYLES: [&str; 8] =
    ["splash", "base", "menu", "play", "results", "panels", "progress", "access"];
/// Named by the styles. They are renamed first, which changes the styles' own hash.
const STYLE_FILES: [&str; 7] = [
    "fonts/nunito-800.woff2",
    "fonts/lilita-one.woff2",
    "icons.svg",
    "modes.svg",
    "upgrades.svg",
    "skies.svg",
    "birds.svg",
];
/// Trunk's own hashes are off, since it can give different bytes one name.
const PAGE_FILES: [&str; 5] =
    ["splash.css", "style.css", "start.js", "space-escape.js", "space-escape_bg.wasm"];
/// The game does not need these to play offline.
const NOT_CACHED: [&str; 3] = ["lab/", "preview.jpg", ".txt"];
/// In the script that `trunk serve` adds to the page.
const DEVELOPMENT_SERVER: &str = ".well-known/trunk";
/// `www/start.js` looks for this last rule, to tell that the styles arrived whole.
const END_OF_STYLES: &str = "#stage{--whole:1}\n";
/// Names the address at which the site will be published.
const ADDRESS: &str = "SITE_URL";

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

    fs::write(site.join("upgrades.svg"), &baked.icons)?;
    fs::write(site.join("skies.svg"), &baked.postcards)?;
    fs::write(site.join("birds.svg"), &baked.portraits)?;

    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let mut deferred = None;
    if release {
        let [.., glue, wasm] = PAGE_FILES.map(|name| site.join(name));
        tools::shrink::shorten_names(&wasm, &glue)?;
        deferred = tools::split::take_deferred(&wasm)?;
        let start = site.join("start.js");
        fs::write(&start, without_comments(&fs::read_to_string(&start)?))?;
    }
    let styles = rename(&site, joined_styles(root, &STYLES)?, &STYLE_FILES)?;
    fs::write(site.join("splash.css"), joined_styles(root, &STYLES[..1])?)?;
    fs::write(site.join("style.css"), styles + END_OF_STYLES)?;
    let mut page = rename(&site, fs::read_to_string(site.join("index.html"))?, &PAGE_FILES)?;
    if let Some(code) = deferred {
        let url = fingerprinted("ascent-code.bin", &code);
        fs::write(site.join(&url), code)?;
        page = page.replacen(" data-wasm=", &format!(" data-deferred=\"{url}\" data-wasm="), 1);
    }
    let preload = |file: &content::bake::File| {
        format!("<link rel=\"preload\" as=\"image\" href=\"{}\">\n", file.url)
    };
    page = page.replacen(
        "</head>",
        &(baked.first.images.iter().map(preload).collect::<String>() + "</head>"),
        1,
    );
    if let Some(address) = env::var(ADDRESS).ok().filter(|address| !address.is_empty()) {
        page = with_address(&page, &address)?;
    }

    let offline = release && !page.contains(DEVELOPMENT_SERVER);
    if offline {
        page = page.replacen(" data-wasm=", " data-worker=\"worker.js\" data-wasm=", 1);
    }
    fs::write(site.join("index.html"), page)?;
    let files = if offline { cache_list(&site, "")? } else { Vec::new() };
    let worker = fs::read_to_string(root.join("www/worker.js"))?;
    let version = fingerprinted("build.", (files.concat() + &worker).as_bytes());
    let build =
        format!("const BUILD = {{ version: {version:?}, files: {{\n{}}} }};\n", files.concat());
    Ok(fs::write(site.join("worker.js"), build + &worker)?)
}

fn joined_styles(root: &Path, names: &[&str]) -> Result<String> {
    let read = |name| fs::read_to_string(root.join(format!("www/styles/{name}.css")));
    names.iter().map(|name| Ok(without_comments(&read(name)?))).collect()
}

/// Sites that show a preview of a link ignore an image whose address is relative. The page's own
/// address is for links that are shared from a copy whose address is of no use to others.
fn with_address(page: &str, address: &str) -> Result<String> {
    let folder = address.trim().trim_end_matches("index.html").trim_end_matches('/');
    let rest = folder.strip_prefix("https://").or(folder.strip_prefix("http://"));
    if rest.is_none_or(|rest| rest.contains([' ', '"', '<', '>', '&', '?', '#'])) {
        let example = "https://example.org/space-escape/";
        return Err(
            format!("{ADDRESS} is {address:?}, not a folder's address like {example}").into()
        );
    }
    let page = page.replacen("<html ", &format!("<html data-home=\"{folder}/index.html\" "), 1);
    Ok(page.replacen("content=\"preview.jpg\"", &format!("content=\"{folder}/preview.jpg\""), 1))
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

#[test]
fn the_preview_image_gets_the_published_address() {
    let page = include_str!("../../../../www/index.html");
    for ending in ["", "/", "/index.html", "/ "] {
        let page = with_address(page, &format!("https://example.org/a{ending}")).unwrap();
        assert!(page.contains(r#""og:image" content="https://example.org/a/preview.jpg""#));
        assert!(page.contains(r#"<html data-home="https://example.org/a/index.html" "#));
    }
    for bad in ["example.org/a", "https://", "https://example.org/?a", "https://a/\"><b"] {
        assert!(with_address(page, bad).unwrap_err().to_string().contains(ADDRESS));
    }
}
