//! A sheet as the readers leave it.

/// What Aseprite gives a new frame.
pub const DEFAULT_MS: u32 = 100;

pub struct Sheet {
    pub image: String,
    /// Of the image, if the sheet says.
    pub size: Option<[u32; 2]>,
    pub clips: Vec<Clip>,
    /// What had to be assumed, renamed or left out.
    pub notes: Vec<String>,
    /// The pages after the first.
    pub(crate) more_images: Vec<String>,
    pub(crate) frames: Vec<Frame>,
    /// From back to front: one with no name, unless the export was split.
    pub(crate) layers: Vec<String>,
    pub(crate) slices: Vec<Slice>,
}

#[derive(Clone)]
pub struct Frame {
    pub name: String,
    pub page: usize,
    /// Of its top left corner in the image.
    pub at: [u32; 2],
    /// As it is drawn. A rotated frame lies turned clockwise in the image.
    pub size: [u32; 2],
    pub rotated: bool,
    /// The point that sits on the bone, from its top left corner as it is drawn.
    pub pivot: [f64; 2],
    /// Its size before it was trimmed.
    pub whole: [f64; 2],
    /// How large a pixel is drawn.
    pub scale: f64,
}

pub struct Clip {
    pub name: String,
    pub direction: Direction,
    /// How many passes it plays. With `None` it loops.
    pub repeat: Option<u32>,
    /// The user data of its tag.
    pub data: Option<String>,
    /// The first pass, in the order it is played.
    pub(crate) steps: Vec<Step>,
}

pub struct Step {
    /// For each layer that shows something, that layer and its frame.
    pub frames: Vec<(usize, usize)>,
    pub ms: u32,
    /// On Aseprite's timeline, which slices count by.
    pub number: usize,
}

pub struct Slice {
    pub name: String,
    /// In order of their frames.
    pub keys: Vec<SliceKey>,
}

/// Places are measured from the point that sits on the bone.
pub struct SliceKey {
    pub from_frame: usize,
    /// Left, top, width and height. An empty one is hidden.
    pub bounds: [f64; 4],
    pub pivot: Option<[f64; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] =
        [Self::Forward, Self::Reverse, Self::PingPong, Self::PingPongReverse];

    pub fn name(self) -> &'static str {
        ["forward", "reverse", "pingpong", "pingpong_reverse"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let letters = |word: &str| word.replace(['_', '-', ' '], "").to_lowercase();
        Self::ALL.into_iter().find(|direction| letters(direction.name()) == letters(name))
    }

    pub(crate) fn turns_back(self) -> bool {
        matches!(self, Self::PingPong | Self::PingPongReverse)
    }
}

impl Sheet {
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// One for each page.
    pub fn images(&self) -> impl Iterator<Item = &str> {
        [&self.image].into_iter().chain(&self.more_images).map(String::as_str)
    }
}

impl Frame {
    /// x, y, width and height in the image.
    pub fn region(&self) -> [u32; 4] {
        let ([x, y], [width, height]) = (self.at, self.size);
        if self.rotated { [x, y, height, width] } else { [x, y, width, height] }
    }

    pub fn is_empty(&self) -> bool {
        self.size.contains(&0)
    }

    /// `label` is what the error calls it.
    pub fn check_inside(&self, label: &str, image: Option<[u32; 2]>) -> Result<(), String> {
        let [x, y, width, height] = self.region();
        match image {
            Some([across, down])
                if x.saturating_add(width) > across || y.saturating_add(height) > down =>
            {
                Err(format!("frame {label} reaches outside the {across}×{down} image"))
            }
            _ => Ok(()),
        }
    }
}

impl Clip {
    pub(crate) fn looping(name: String, steps: Vec<Step>) -> Self {
        Self { name, direction: Direction::Forward, repeat: None, data: None, steps }
    }

    pub fn frame_count(&self) -> usize {
        self.steps.len()
    }

    /// One cycle. A ping-pong's is there and back, and shows its end frames once.
    pub fn duration_ms(&self) -> u64 {
        let sum = |steps: &[Step]| steps.iter().map(|step| u64::from(step.ms)).sum::<u64>();
        match &self.steps[..] {
            [_, middle @ .., _] if self.direction.turns_back() => sum(&self.steps) + sum(middle),
            all => sum(all),
        }
    }
}
