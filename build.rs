//! Checks everything in `assets/`, and bakes what the menu and Classic need into the wasm.

use content::{Kind, Pack};
use rules::StateHash;
use rules::ascent::Rulebook;
use std::error::Error;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // Data follows the stack, and addresses under a megabyte are a byte shorter in the code.
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 768 << 10);
    }
    if let Err(error) = bake() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn bake() -> Result<(), Box<dyn Error>> {
    let (assets, out) = (Path::new("assets"), PathBuf::from(env::var("OUT_DIR")?));
    let baked = content::bake::bake(assets)?;
    fs::write(out.join("first.pack"), baked.first.pack.bytes)?;
    fs::write(out.join("text.rs"), content::bake::text_tables(assets)?)?;
    let names = ascent_names(&baked.ascent.pack.bytes).ok_or("the pack has no rulebook")?;
    fs::write(out.join("ascent_names.rs"), names)?;
    // The site gets this pack from the `pack` tool. This copy is for the tests.
    fs::write(out.join("ascent.pack"), baked.ascent.pack.bytes)?;
    println!("cargo::rustc-env=ASCENT_PACK={}", baked.ascent.pack.url);
    Ok(())
}

/// The source of what the menu shows of the rulebook before it has been fetched.
fn ascent_names(pack: &[u8]) -> Option<String> {
    let baked = Pack::from_bytes(pack)?.find(Kind::Rulebook, "")?;
    let (book, mut hash) = (Rulebook::from_baked(baked)?, StateHash::default());
    baked.hash(&mut hash);
    let birds: Vec<_> = book.birds.iter().map(|entry| &entry.name).collect();
    let difficulties: Vec<_> = book.difficulties.iter().map(|entry| &entry.name).collect();
    let route = book.course.route.iter().flatten().map(|&sky| &book[sky]);
    let skies: Vec<_> = route.map(|sky| [&sky.name, &book[sky.boss].name]).collect();
    Some(format!(
        "pub const DIFFICULTIES: &[&str] = &{difficulties:?};\n\
         pub const USUAL_DIFFICULTY: u8 = {};\n\
         const SKIES: &[[&str; 2]] = &{skies:?};\n\
         pub const BIRDS: &[&str] = &{birds:?};\n\
         const RULEBOOK_HASH: u32 = {};\n",
        book.course.difficulty.index(),
        hash.finish() as u32
    ))
}
