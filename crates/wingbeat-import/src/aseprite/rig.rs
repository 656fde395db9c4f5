//! Writes a sheet as a rig, laid out for a person to go on editing.

use super::json::Frame;
use super::{Clip, Names, Sheet, Step};
use crate::Problem;

/// Of all clips together. Past this the text would be larger than a rig may be.
const MAX_STEPS: usize = 100_000;
const STEPS_A_LINE: usize = 4;
/// At four bytes each, these and a number fit in a name.
const TRIGGER_LETTERS: usize = 60;

/// Each layer has a part for its upright frames, and another if the packer turned any.
struct Part {
    name: String,
    layer: usize,
    rotated: bool,
}

impl Sheet {
    /// A rig with a clip, a state and a trigger for each tag. It is known to compile.
    pub fn to_rig(&self) -> Result<String, Problem> {
        let parts = self.parts();
        let steps: usize =
            self.clips.iter().map(Clip::written_steps).fold(0, usize::saturating_add);
        if steps.saturating_mul(parts.len()) > MAX_STEPS {
            return Err(format!("the tags play more than {MAX_STEPS} frames in all").into());
        }
        let mut lines = vec![
            "// Imported from an Aseprite sheet. Replace the triggers with your game's own".into(),
            "// parameters, and give each transition the states it may leave.".into(),
            "(\n    version: 1,".to_owned(),
        ];
        lines.extend(self.machine());
        lines.extend(block(1, "parts: {", parts.iter().map(Part::declaration), "},"));
        let clips = self.clips.iter().flat_map(|clip| self.clip(clip, &parts));
        lines.extend(block(1, "clips: {", clips, "},"));
        let sprites = self.frames.iter().enumerate().filter(|(_, frame)| !frame.is_empty());
        lines.extend(block(
            1,
            "sprites: {",
            sprites.map(|(at, frame)| self.sprite(at, frame)),
            "},",
        ));
        let text = lines.join("\n") + "\n)\n";
        wingbeat::Rig::from_ron(&text)
            .map_err(|error| format!("the sheet does not fit in a rig: {}", error.message()))?;
        Ok(text)
    }

    fn machine(&self) -> Vec<String> {
        let mut names = Names::default();
        let triggers: Vec<String> =
            self.clips.iter().map(|clip| names.unique(&trigger(&clip.name), '_')).collect();
        let mut lines = Vec::new();
        let mut layer = Vec::new();
        if let [only] = &self.clips[..] {
            layer.push(format!("states: {{{}: (final: true)}},", quote(&only.name)));
        } else {
            let params = triggers.iter().map(|name| format!("{}: Trigger,", quote(name)));
            lines.extend(block(1, "params: {", params, "},"));
            let states = self.clips.iter().map(|clip| format!("{}: (),", quote(&clip.name)));
            layer.extend(block(0, "states: {", states, "},"));
            let transitions = self.clips.iter().zip(&triggers).map(|(clip, trigger)| {
                format!("(to: {}, when: {}, restart: true),", quote(&clip.name), quote(trigger))
            });
            layer.extend(block(0, "transitions: [", transitions, "],"));
        }
        lines.extend(block(1, "layers: {", block(0, "\"base\": (", layer, "),"), "},"));
        lines
    }

    fn parts(&self) -> Vec<Part> {
        let mut names = Names::default();
        let mut parts = Vec::new();
        for (layer, name) in self.layers.iter().enumerate() {
            let name = if name.is_empty() { "sprite" } else { name };
            parts.push(Part { name: names.unique(name, '-'), layer, rotated: false });
            let steps = self.clips.iter().flat_map(|clip| &clip.steps);
            if steps.filter_map(|step| step.frames[layer]).any(|at| self.frames[at].is_rotated()) {
                let name = names.unique(&format!("{name}-turned"), '-');
                parts.push(Part { name, layer, rotated: true });
            }
        }
        parts
    }

    fn clip(&self, clip: &Clip, parts: &[Part]) -> Vec<String> {
        let (play, steps) = clip.playback();
        let tracks = parts.iter().flat_map(|part| {
            let key = |step: &&Step| {
                let shown = step.frames[part.layer].filter(|&at| {
                    self.frames[at].is_rotated() == part.rotated && !self.frames[at].is_empty()
                });
                format!("(\"{}\", {}),", shown.map(sprite_name).unwrap_or_default(), step.ms)
            };
            let line = |steps: &[&Step]| steps.iter().map(key).collect::<Vec<_>>().join(" ");
            let opening = format!("{}: (frames: [", quote(&part.name));
            block(0, &opening, steps.chunks(STEPS_A_LINE).map(line), "]),")
        });
        block(0, &format!("{}: (play: {play}, parts: {{", quote(&clip.name)), tracks, "}),")
    }

    /// The pivot is the same point of every untrimmed frame, so trimming moves nothing.
    fn sprite(&self, index: usize, frame: &Frame) -> String {
        let (width, height) = (f64::from(frame.frame.w.0), f64::from(frame.frame.h.0));
        let whole =
            frame.source_size.map_or([width, height], |size| [size.w.0, size.h.0].map(f64::from));
        let [across, down] = self.pivot.unwrap_or(whole.map(|side| side / 2.0));
        let trim = frame.sprite_source_size.unwrap_or_default();
        let (across, down) = (across - trim.x, down - trim.y);
        let (across, down) =
            if frame.is_rotated() { (height - down, across) } else { (across, down) };
        let [x, y, w, h] = frame.region();
        let (name, image) = (sprite_name(index), quote(&self.image));
        format!(
            "\"{name}\": (image: {image}, region: ({x}, {y}, {w}, {h}), pivot: ({across}, {down})),"
        )
    }
}

impl Frame {
    fn is_empty(&self) -> bool {
        self.frame.w.0 == 0 || self.frame.h.0 == 0
    }
}

impl Part {
    /// Packers turn frames clockwise.
    fn declaration(&self) -> String {
        let turn = if self.rotated { "rot: -90, " } else { "" };
        format!("{}: ({turn}crossfade: false),", quote(&self.name))
    }
}

impl Clip {
    /// Aseprite counts each direction of a ping-pong as a pass. A rig's `PingPong` never ends,
    /// so these passes are written out.
    fn unrolled_passes(&self) -> Option<usize> {
        let passes = self.repeat.filter(|_| self.direction.turns_back() && self.steps.len() > 1);
        passes.map(|passes| passes as usize)
    }

    fn written_steps(&self) -> usize {
        let Some(passes) = self.unrolled_passes() else { return self.steps.len() };
        passes.saturating_mul(self.steps.len() - 1).saturating_add(1)
    }

    fn playback(&self) -> (String, Vec<&Step>) {
        if self.unrolled_passes().is_some() {
            let back = self.steps[1..self.steps.len() - 1].iter().rev();
            let steps = self.steps.iter().chain(back).cycle().take(self.written_steps());
            return ("Once".into(), steps.collect());
        }
        let play = match self.repeat {
            None if self.direction.turns_back() && self.steps.len() > 1 => "PingPong".into(),
            None => "Loop".into(),
            Some(1) => "Once".into(),
            Some(passes) => format!("Repeat({passes})"),
        };
        (play, self.steps.iter().collect())
    }
}

fn sprite_name(index: usize) -> String {
    format!("frame-{index}")
}

/// A tag may be called anything, and a parameter may not.
fn trigger(tag: &str) -> String {
    let words = tag.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = ["play"].into_iter().chain(words).collect::<Vec<_>>().join("_");
    name.chars().take(TRIGGER_LETTERS).collect()
}

/// RON's strings have Rust's escapes.
fn quote(text: &str) -> String {
    format!("{text:?}")
}

fn block(
    depth: usize,
    open: &str,
    body: impl IntoIterator<Item = String>,
    close: &str,
) -> Vec<String> {
    let indent = "    ".repeat(depth);
    let body = body.into_iter().map(|line| format!("{indent}    {line}"));
    [format!("{indent}{open}")]
        .into_iter()
        .chain(body)
        .chain([format!("{indent}{close}")])
        .collect()
}
