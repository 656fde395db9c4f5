//! The project's files import each other in one direction, and its types stay in one place.

use std::fs;
use std::path::{Path, PathBuf};
use structure::Crate;

const MOST_FILES_FOR_A_TYPE: usize = 3;

/// Tests run in their crate's folder.
fn project() -> PathBuf {
    PathBuf::from("../..")
}

fn on_disk(root: &Path) -> Crate {
    Crate::read(root, &|file| fs::read_to_string(project().join(file)).ok()).unwrap()
}

/// The first file of every library and program.
fn roots() -> Vec<PathBuf> {
    let inside = |folder: PathBuf| {
        let entries = fs::read_dir(project().join(&folder)).into_iter().flatten().flatten();
        entries.map(move |entry| folder.join(entry.file_name()))
    };
    let mut roots = Vec::new();
    for package in inside("crates".into()).chain(["".into(), "xtask".into()]) {
        roots.extend(["src/lib.rs", "src/main.rs"].map(|file| package.join(file)));
        roots.extend(inside(package.join("src/bin")).flat_map(|bin| [bin.join("main.rs"), bin]));
    }
    roots.retain(|root| project().join(root).is_file());
    roots
}

#[test]
fn no_files_import_each_other() {
    let roots = roots();
    assert!(
        roots.contains(&"src/lib.rs".into()) && roots.contains(&"crates/rules/src/lib.rs".into())
    );
    let circles = roots.iter().flat_map(|root| on_disk(root).circles());
    let circles: Vec<_> = circles.map(|imports| imports.join("\n")).collect();
    assert!(circles.is_empty(), "{}", circles.join("\n\n"));
}

#[test]
fn no_type_of_the_game_has_methods_in_many_files() {
    for root in ["src/lib.rs", "crates/rules/src/lib.rs"] {
        assert_eq!(on_disk(Path::new(root)).spread_types(MOST_FILES_FOR_A_TYPE), []);
    }
}

fn written(files: &[(&str, &str)]) -> Crate {
    let read =
        |path: &Path| files.iter().find(|file| Path::new(file.0) == path).map(|file| file.1.into());
    Crate::read(Path::new("lib.rs"), &read).unwrap()
}

#[test]
fn a_circle_is_found_through_a_re_export_a_glob_or_a_macro() {
    let lib = ("lib.rs", "mod a; mod b; pub use a::A; pub use b::B;");
    let a = ("a.rs", "use crate::B; pub struct A(B);");
    for b in [
        "pub struct B(Box<super::A>);",
        "use crate::*; pub struct B(Box<A>);",
        "pub struct B; fn f() { println!(\"{:?}\", crate::a::A::new()) }",
    ] {
        assert_eq!(written(&[lib, a, ("b.rs", b)]).circles().concat().len(), 2, "{b}");
    }
    let tested = "pub struct B; #[cfg(test)] mod tests { use crate::A; }";
    assert!(written(&[lib, a, ("b.rs", tested)]).circles().is_empty());
}

#[test]
fn a_parent_and_its_child_can_make_a_circle() {
    let files =
        [("lib.rs", "mod a; struct Top(a::A);"), ("a/mod.rs", "pub struct A(Box<super::Top>);")];
    assert_eq!(written(&files).circles().len(), 1);
}

#[test]
fn a_spread_type_is_found() {
    let methods = "impl crate::T { fn f() {} }";
    let source = written(&[
        ("lib.rs", "mod a; mod b; struct T; impl T {}"),
        ("a.rs", methods),
        ("b.rs", methods),
    ]);
    assert_eq!(source.spread_types(2), [("T".to_owned(), 3)]);
    assert_eq!(source.spread_types(3), []);
}
