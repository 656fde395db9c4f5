//! Shortens the text that ships: its comments, and the names that a wasm module shares with its glue.
//!
//! wasm-bindgen ends each name with a hash, which gzip cannot shrink and both files must hold.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The one module that `wasm-opt` has everything imported from.
const MODULE: &str = "a";

/// Rewrites both files. Without `wasm-opt` on PATH it warns, and leaves them as they are.
pub fn shorten_names(wasm: &Path, glue: &Path) -> Result<(), Box<dyn Error>> {
    let output = Command::new("wasm-opt")
        .args(["--minify-imports-and-exports-and-modules", "--strip-target-features"])
        .args([wasm, Path::new("-o"), wasm])
        .output();
    let Ok(output) = output else {
        eprintln!("warning: with `wasm-opt` on PATH, the download would be a few kB smaller");
        return Ok(());
    };
    if !output.status.success() {
        return Err(
            format!("`wasm-opt` failed: {}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    let module = format!("./{}.js", wasm.file_stem().unwrap_or_default().display());
    let renamings = String::from_utf8(output.stdout)?;
    Ok(fs::write(glue, follow(&fs::read_to_string(glue)?, &module, &renamings)?)?)
}

/// Drops indentation, and the comments that have lines to themselves, from styles or a script.
pub fn without_comments(text: &str) -> String {
    let mut is_in_block = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_block || line.starts_with("/*") && !line.contains("*/ ");
        is_in_block = is_comment && !line.ends_with("*/");
        !is_comment && !line.starts_with("//")
    };
    text.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// The glue with the new names, and without its comments and indentation. `renamings` has a line
/// `old => new` for each import and export.
fn follow(glue: &str, module: &str, renamings: &str) -> Result<String, String> {
    let names: HashMap<_, _> =
        renamings.lines().filter_map(|line| line.split_once(" => ")).collect();
    let mut shorter = String::new();
    for line in without_comments(glue).lines().filter(|line| !line.is_empty()) {
        let mut pieces = line.split("wasm.");
        let start = pieces.next().unwrap_or_default();
        match start.split_once(':').and_then(|(import, rest)| Some((names.get(import)?, rest))) {
            Some((import, rest)) => shorter.extend([import, ":", rest]),
            None => shorter += start,
        }
        for piece in pieces {
            let end = piece.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
            let (export, rest) = piece.split_at(end.unwrap_or(piece.len()));
            shorter.extend(["wasm.", names.get(export).unwrap_or(&export), rest]);
        }
        shorter.push('\n');
    }
    let key = format!("\"{module}\":");
    if names.is_empty() || !shorter.contains(&key) {
        return Err("wasm-bindgen or wasm-opt has changed the shape of its output".into());
    }
    Ok(shorter.replace(&key, &format!("{MODULE}:")))
}

#[test]
fn imports_and_exports_are_renamed_and_nothing_else() {
    let glue = r#"
        /**
         * Runs one frame.
         */
        export function frame() { return wasm.frame(wasm.frame_2, wasm.memory.buffer); }
        const imports = {
            // A cast.
            __wbg_now_1f: function() { return frame; },
        };
        return { "./game_bg.js": imports };"#;
    let renamings = "__wbg_now_1f => a\nframe => b\nframe_2 => $\nmemory => c\n";
    let shorter = "export function frame() { return wasm.b(wasm.$, wasm.c.buffer); }\n\
        const imports = {\na: function() { return frame; },\n};\nreturn { a: imports };\n";
    assert_eq!(follow(glue, "./game_bg.js", renamings).as_deref(), Ok(shorter));
    assert!(follow(glue, "./other_bg.js", renamings).is_err());
    assert!(follow(glue, "./game_bg.js", "").is_err());
}

#[test]
fn only_whole_lines_of_comment_are_dropped() {
    let text = "/**\n * a\n */\n  b; // c\n// d\n/* e */\n/** @type {F} */ (g).h();\n* { i: 0 }";
    assert_eq!(without_comments(text), "b; // c\n/** @type {F} */ (g).h();\n* { i: 0 }\n");
}
