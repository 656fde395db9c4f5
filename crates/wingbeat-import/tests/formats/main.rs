//! Opens files from memory. `tests/formats` at the top of the repository compares the results with
//! DragonBones, PixiJS and Phaser.

mod atlases;
mod bases;
mod binary;
mod damage;
mod samples;
mod sheets;
mod skeletons;
mod writer;

use serde_json::{Value, json};
use wingbeat::Animator;
use wingbeat_import::{File, Opened, Options, Problem};

/// Opens the first of these.
fn try_open(files: &[(&str, &[u8])]) -> Result<Opened, Problem> {
    let mut read = |path: &str| {
        let found = files.iter().find(|(name, _)| *name == path);
        found.map(|(_, bytes)| bytes.to_vec()).ok_or_else(|| "no such file".to_owned())
    };
    File::new(files[0].0, files[0].1.to_vec())?.open(&Options::default(), &mut read)
}

#[track_caller]
fn open(name: &str, bytes: impl AsRef<[u8]>) -> Opened {
    let opened = try_open(&[(name, bytes.as_ref())]).unwrap();
    assert_eq!(opened.file.findings().len(), 0);
    opened
}

#[track_caller]
fn refused(files: &[(&str, &[u8])], cause: &str) {
    let message = try_open(files).err().expect(cause).to_string();
    assert!(message.contains(cause), "wanted `{cause}` in: {message}");
}

#[track_caller]
fn noted(opened: &Opened, words: &str) {
    assert!(
        opened.notes.iter().any(|note| note.contains(words)),
        "no `{words}` in {:#?}",
        opened.notes
    );
}

/// Each clip's name, its sprites without `frame-`, and its length.
fn clips(opened: &Opened) -> Vec<String> {
    let clips = opened.source.clips.iter().zip(opened.file.rig.clips());
    let describe =
        |((name, clip), compiled): (&(String, wingbeat::source::Clip), wingbeat::ClipInfo)| {
            let frames =
                clip.parts[0].1.frames.iter().map(|(sprite, _)| sprite.replace("frame-", ""));
            format!("{name}: {} in {}", frames.collect::<Vec<_>>().join(" "), compiled.duration_ms)
        };
    clips.map(describe).collect()
}

/// So many milliseconds after a trigger, if the rig has it.
fn playing(opened: &Opened, trigger: &str, ms: u16) -> Animator {
    let mut animator = Animator::new(&opened.file.rig);
    opened.file.rig.param(trigger).into_iter().for_each(|trigger| animator.fire(trigger));
    animator.update(f32::from(ms) / 1000.0);
    animator
}

/// The corners of each box that is on, as left, top, right and bottom.
fn boxes(animator: &Animator) -> Vec<(String, [f32; 4])> {
    let corners = |placed: wingbeat::PlacedBox| {
        let &wingbeat::source::Shape::Rect(x, y, w, h) = placed.shape else {
            panic!("no rectangle")
        };
        let (near, far) = (placed.transform.apply((x, y)), placed.transform.apply((x + w, y + h)));
        (placed.name.to_owned(), [near.0, near.1, far.0, far.1])
    };
    animator.boxes().map(corners).collect()
}

/// An exported sheet whose frames are 16 pixels square, and last 100 ms.
fn sheet(names: &[&str], tags: &[(&str, u32, u32)]) -> Value {
    let frame = |(place, name): (u32, &&str)| json!({"filename": name, "frame": {"x": 16 * place, "y": 0, "w": 16, "h": 16}, "duration": 100});
    let tags = tags.iter().map(|(name, from, to)| json!({"name": name, "from": from, "to": to}));
    json!({
        "frames": (0..).zip(names).map(frame).collect::<Value>(),
        "meta": {"image": "moth.png", "frameTags": tags.collect::<Value>()},
    })
}
