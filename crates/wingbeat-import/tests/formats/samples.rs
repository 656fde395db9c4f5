//! Real files, which are other people's and so are kept beside the project.

use crate::binary::{canvas, decode};
use crate::{boxes, clips, noted, playing};
use std::fs;
use std::path::{Path, PathBuf};
use wingbeat_import::{File, Opened, Options, Origin};

fn samples() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    if !folder.is_dir() {
        eprintln!("skipped: there are no sample files in ../shared/data");
    }
    folder.is_dir().then_some(folder)
}

fn open(path: &Path) -> Opened {
    let mut read =
        |name: &str| fs::read(path.with_file_name(name)).map_err(|error| error.to_string());
    let file = File::new(&path.to_string_lossy(), fs::read(path).unwrap()).unwrap();
    file.open(&Options::default(), &mut read)
        .unwrap_or_else(|problem| panic!("{path:?}: {problem}"))
}

#[test]
fn every_sample_imports_passes_the_checker_and_reads_back() {
    let Some(data) = samples() else { return };
    let (mut waiting, mut count) = (vec![data], 0);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "json" || it == "aseprite") {
            let opened = open(&path);
            assert_eq!(opened.file.findings().len(), 0, "{path:?}");
            assert!(
                wingbeat::source::RigSource::from_ron(&opened.file.text).unwrap() == opened.source,
                "{path:?}"
            );
            count += 1;
        }
    }
    assert!(count >= 33);
}

#[test]
fn the_sheets_that_were_misread() {
    let Some(data) = samples() else { return };
    let fault = |name: &str| open(&data.join(format!("faults/{name}.json")));
    assert_eq!(
        clips(&fault("two-files")),
        ["guard: 0 1 in 400", "charge: 2 3 4 in 240", "wobble: 5 6 in 650", "hop: 7 8 in 110"]
    );
    assert_eq!(clips(&fault("one-tag")), ["walk: 0 1 2 3 in 420"]);
    noted(&fault("one-tag"), "not exported: `idle`, `jump`");
    let bell = fault("newline-in-user-data");
    assert_eq!(clips(&bell), ["still: 0 in 400", "ring: 1 2 in 140"]);
    assert!(
        matches!(bell.origin, Origin::Aseprite(it) if it.clips[1].data.as_deref() == Some("sound=chime\nvolume=3"))
    );
    let places = |name| {
        fault(name)
            .source
            .sprites
            .iter()
            .map(|(_, it)| (it.region.unwrap(), it.pivot.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        places("inner-padding"),
        [((2, 2, 16, 16), (8.0, 8.0)), ((22, 2, 10, 12), (5.0, 4.0))]
    );
    assert_eq!(
        places("pixi-anchor-scale").iter().map(|it| it.1).collect::<Vec<_>>(),
        [(32.0, 32.0), (24.0, 12.0), (4.0, 44.0)]
    );
    assert_eq!(clips(&fault("hundred-tags"))[99], "emote99: 99 in 100");
    assert_eq!(
        clips(&fault("pixi-anchor-scale"))[0],
        "fly: moth_fly_1.png moth_fly_0.png moth_fly_1.png in 300"
    );
}

#[test]
fn an_aseprite_file_agrees_with_its_part_of_a_sheet_of_six() {
    let Some(data) = samples() else { return };
    let (sheet, own) = (
        open(&data.join("aseprite/run_n_gun/frames.json")),
        open(&data.join("aseprite-binary/Player.aseprite")),
    );
    assert_eq!(
        clips(&sheet),
        [
            "Bird_Flying: 0 1 2 3 in 200",
            "BulletFrog_Idle: 4 in 100",
            "BulletFrog_Shoot: 5 in 100",
            "BulletFrog_Up: 6 in 100",
            "BulletFrog_Down: 7 in 100",
            "EnergyBar_Health: 8 9 in 200",
            "Player_Idle: 16 in 100",
            "Player_Air: 17 in 100",
            "Player_Run: 18 19 20 21 in 400",
            "WimdyBird_Idle: 22 in 100",
            "WimdyBird_Flap: 23 24 in 160",
        ]
    );
    assert_eq!(clips(&own), ["Idle: 0 in 100", "Air: 1 in 100", "Run: 2 3 4 5 in 400"]);
    let exported = fs::read(data.join("aseprite/run_n_gun/sprites.png")).unwrap();
    for frame in 0..6 {
        assert_eq!(
            canvas(&own, frame, [16, 16], &own.pictures[0].png),
            canvas(&sheet, 16 + frame, [16, 16], &exported)
        );
    }
}

#[test]
fn aseprite_files_agree_with_their_exports() {
    let Some(data) = samples() else { return };
    let own = |name: &str| open(&data.join(format!("aseprite-binary/{name}.aseprite")));
    let layered = own("layers_and_tags");
    for frame in 0..4 {
        let (width, pixels) = decode(
            &fs::read(data.join(format!("aseprite-binary/layers_and_tags_0{}.png", frame + 1)))
                .unwrap(),
        );
        assert_eq!(
            canvas(&layered, frame, [width, pixels.len() / width], &layered.pictures[0].png),
            pixels
        );
    }
    assert_eq!(clips(&own("beetle")), clips(&open(&data.join("aseprite/beetle-example.json"))));
    assert_eq!(
        clips(&own("tags3x123reps")),
        ["forward: 0 1 2 in 300", "reverse: 5 4 3 in 300", "pingpong: 6 7 8 7 6 in 500"]
    );
    let moving = own("slices-moving");
    assert_eq!(
        [50, 150, 250, 350].map(|ms| boxes(&playing(&moving, "", ms))[0].1),
        [
            [-2.0, -2.0, 0.0, 0.0],
            [-2.0, -2.0, 2.0, 0.0],
            [-1.0, -1.0, 2.0, 1.0],
            [-2.0, 0.0, 2.0, 2.0]
        ]
    );
}
