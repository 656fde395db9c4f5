//! Makes a rig of a sheet.

use super::boxes;
use super::model::{Clip, Frame, Sheet, Step};
use crate::names::Names;
use crate::{limits, machine};
use wingbeat::source::{self, Part, PartTracks, Picture, Play, RigSource};

pub fn to_source(sheet: &Sheet) -> Result<RigSource, String> {
    let mut rig = RigSource::new();
    let markers = boxes::declare(&sheet.slices, &mut rig);
    // Keys on a slice would run back at other moments than a ping-pong's frames do.
    let playback = |clip| Playback::of(clip, !markers.is_empty());
    let steps = sheet.clips.iter().map(|clip| playback(clip).steps).fold(0, usize::saturating_add);
    if steps.saturating_mul(sheet.layers.len() + markers.len()) > limits::STEPS {
        return Err(format!("the clips play more than {} frames in all", limits::STEPS));
    }
    let mut names = Names::default();
    for layer in &sheet.layers {
        let name = names.unique(if layer.is_empty() { "sprite" } else { layer }, '-');
        let bone = rig.bones.first().map_or("", |(root, _)| root);
        let part = Part::new().bone(bone).crossfade(false);
        rig.parts.push((name, part));
    }
    let images: Vec<&str> = sheet.images().collect();
    for frame in sheet.frames.iter().filter(|frame| !frame.is_empty()) {
        rig.sprites.push((frame.name.clone(), picture(frame, images[frame.page])));
    }
    for clip in &sheet.clips {
        let Playback { play, steps } = playback(clip);
        let back = clip.steps.get(1..clip.steps.len().saturating_sub(1)).unwrap_or_default();
        let steps: Vec<&Step> =
            clip.steps.iter().chain(back.iter().rev()).cycle().take(steps).collect();
        let mut made = source::Clip::new().play(play);
        for (layer, (part, _)) in rig.parts.iter().enumerate() {
            let frames = steps.iter().map(|step| (shown(step, layer, &sheet.frames), step.ms));
            made = made.part(part, PartTracks::new().frames(frames));
        }
        markers.iter().for_each(|marker| marker.key(&steps, &mut made));
        rig.clips.push((clip.name.clone(), made));
    }
    let clips: Vec<_> = sheet.clips.iter().map(|clip| (&*clip.name, 0)).collect();
    machine::add(&mut rig, &clips, None);
    Ok(rig)
}

fn shown<'a>(step: &Step, layer: usize, frames: &'a [Frame]) -> &'a str {
    let frame = step.frames.iter().find(|(other, _)| *other == layer).map(|&(_, at)| &frames[at]);
    frame.filter(|frame| !frame.is_empty()).map_or("", |frame| &frame.name)
}

/// A rotated frame is turned back by its placement on the part.
pub fn picture(frame: &Frame, image: &str) -> Picture {
    let ([x, y, width, height], [across, down]) = (frame.region(), frame.pivot);
    let (across, down) =
        if frame.rotated { (f64::from(width) - down, across) } else { (across, down) };
    let mut picture =
        Picture::new().image(image).region(x, y, width, height).pivot(across as f32, down as f32);
    picture.rot = if frame.rotated { -90.0 } else { 0.0 };
    picture.scale = (frame.scale as f32, frame.scale as f32);
    picture
}

struct Playback {
    play: Play,
    /// How many are written: past the first pass they go back and forth.
    steps: usize,
}

impl Playback {
    fn of(clip: &Clip, writes_way_back: bool) -> Self {
        let steps = clip.steps.len();
        let turns_back = clip.direction.turns_back() && steps > 1;
        match clip.repeat {
            // Aseprite counts each direction as a pass, and a rig's `PingPong` never ends.
            Some(passes) if turns_back => Self {
                play: Play::Once,
                steps: (passes as usize).saturating_mul(steps - 1).saturating_add(1),
            },
            None if turns_back && writes_way_back => {
                Self { play: Play::Loop, steps: 2 * steps - 2 }
            }
            None if turns_back => Self { play: Play::PingPong, steps },
            None => Self { play: Play::Loop, steps },
            Some(1) => Self { play: Play::Once, steps },
            Some(passes) => Self { play: Play::Repeat(passes), steps },
        }
    }
}
