//! An `.aseprite` file's chunks, sorted and checked, with nothing unpacked yet.
//!
//! `aseprite-loader` parses each chunk. Its reader of whole files is not used: that refuses a
//! palette of over 256 colours even where none is needed, and recurses into user data without limit.

use super::blend::multiply;
use crate::import::{Notes, at_most};
use crate::json::{Number, Whole, Word};
use crate::limits;
use crate::sheet::{DEFAULT_MS, Direction, json};
use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::{Chunk, parse_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType};
use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};
use aseprite_loader::binary::chunks::{cel::CelChunk, slice::SliceChunk, tileset::TilesetChunk};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::scalars::parse_string;
use serde::de::IgnoredAny;

const FRAME_MARK: [u8; 2] = [0xFA, 0xF1];
const FRAME_HEADER_BYTES: usize = 16;
const CHUNK_HEADER_BYTES: usize = 6;
const PALETTES: [u16; 3] = [0x0004, 0x0011, 0x2019];
/// Layers, cels, tags, slices and tilesets.
const CONTENT: [u16; 5] = [0x2004, 0x2005, 0x2018, 0x2022, 0x2023];
const USER_DATA: u16 = 0x2020;
/// Flags of the header.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_HAVE_OPACITY: u32 = 2;
/// Flags of a layer.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;
/// Flags of user data.
const HAS_TEXT: u8 = 1;
const HAS_PROPERTIES: u8 = 4;

pub struct Document<'a> {
    pub header: Header,
    pub layers: Vec<Layer>,
    /// At least one.
    pub frames: Vec<Frame<'a>>,
    pub tilesets: Vec<TilesetChunk<'a>>,
    pub tags: Vec<json::Tag>,
    pub slices: Vec<json::Slice>,
    pub notes: Vec<String>,
}

/// With what its groups add to it.
#[derive(Clone, Copy)]
pub struct Layer {
    pub is_shown: bool,
    pub is_background: bool,
    pub opacity: u8,
    pub blend_mode: BlendMode,
    pub tileset: Option<u32>,
}

#[derive(Default)]
pub struct Frame<'a> {
    pub ms: u32,
    /// By layer.
    pub cels: Vec<CelChunk<'a>>,
    /// They change the palette from this frame on.
    pub palettes: Vec<Chunk<'a>>,
}

pub fn damaged(cause: &str) -> String {
    format!("this is Aseprite's own file, but it is damaged: {cause}")
}

/// Frames and chunks both open with their length.
fn take_block<'a>(bytes: &mut &'a [u8], shortest: usize) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(*bytes.first_chunk()?) as usize;
    bytes.split_off(..length).filter(|block| block.len() >= shortest)
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

impl<'a> Document<'a> {
    pub fn parse(bytes: &'a [u8], notes: &mut Notes) -> Result<Self, String> {
        if bytes.len() > limits::BINARY_BYTES {
            let limit = limits::BINARY_BYTES >> 20;
            return Err(format!("the file is too large: the limit is {limit} MiB"));
        }
        let (mut rest, header) = parse_header(bytes).map_err(|_| damaged("its header is wrong"))?;
        check(&header)?;
        let mut reader = Reader::new(header);
        for number in 1..=header.frames {
            let block = take_block(&mut rest, FRAME_HEADER_BYTES);
            let block =
                block.ok_or_else(|| damaged(&format!("it is cut short in frame {number}")))?;
            let read = reader.frame(block, notes);
            read.ok_or_else(|| damaged(&format!("frame {number} cannot be read")))?;
        }
        let mut document = reader.document;
        at_most("the file", document.tags.len(), "tags", limits::CLIPS)?;
        let (across, down) = (header.pixel_width, header.pixel_height);
        if across != down && across.min(down) > 0 {
            document.notes.push(format!("pixels are drawn square, not {across}:{down}"));
        }
        Ok(document)
    }
}

fn check(header: &Header) -> Result<(), String> {
    let (width, height) = (header.width, header.height);
    if width.min(height).min(header.frames) == 0 {
        return Err(damaged("it has no canvas, or no frames"));
    }
    if let ColorDepth::Unknown(bits) = header.color_depth {
        return Err(damaged(&format!("it has {bits} bits a pixel")));
    }
    if width.max(height) > limits::SIDE
        || u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS
    {
        let (side, all) = (limits::SIDE, limits::IMAGE_PIXELS);
        return Err(format!(
            "the canvas is {width}×{height}: the limit is {side} pixels a side, and {all} in all"
        ));
    }
    at_most("the file", header.frames.into(), "frames", limits::FRAMES)
}

struct Reader<'a> {
    document: Document<'a>,
    /// The groups around the latest layer, outermost first.
    groups: Vec<Layer>,
    /// User data follows what it belongs to. After the tags there is one for each.
    next_tag: Option<usize>,
    owner: &'static str,
}

impl<'a> Reader<'a> {
    fn new(header: Header) -> Self {
        let document = Document {
            header,
            layers: Vec::new(),
            frames: Vec::new(),
            tilesets: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            notes: Vec::new(),
        };
        Self { document, groups: Vec::new(), next_tag: None, owner: "the sprite" }
    }

    fn frame(&mut self, block: &'a [u8], notes: &mut Notes) -> Option<()> {
        let (head, mut rest) = block.split_at(FRAME_HEADER_BYTES);
        (head[4..6] == FRAME_MARK).then_some(())?;
        #[expect(deprecated, reason = "old files have only one speed for all frames")]
        let times = [word(head, 8), self.document.header.speed].map(u32::from);
        let ms = times.into_iter().find(|&ms| ms > 0).unwrap_or(DEFAULT_MS);
        let mut frame = Frame { ms, ..Frame::default() };
        let is_indexed = self.document.header.color_depth == ColorDepth::Indexed;
        while !rest.is_empty() {
            let block = take_block(&mut rest, CHUNK_HEADER_BYTES)?;
            let kind = word(block, 4);
            if kind == USER_DATA {
                self.user_data(&block[CHUNK_HEADER_BYTES..], notes)?;
            } else if CONTENT.contains(&kind) || is_indexed && PALETTES.contains(&kind) {
                self.chunk(parse_chunk(block).ok()?.1, &mut frame, notes)?;
            }
        }
        frame.cels.sort_by_key(|cel| cel.layer_index);
        frame.cels.dedup_by_key(|cel| cel.layer_index);
        self.document.frames.push(frame);
        Some(())
    }

    fn chunk(&mut self, chunk: Chunk<'a>, frame: &mut Frame<'a>, notes: &mut Notes) -> Option<()> {
        self.next_tag = None;
        match chunk {
            Chunk::Layer(layer) => {
                self.owner = "layers";
                self.layer(&layer, notes)?;
            }
            Chunk::Cel(cel) => {
                self.owner = "cels";
                frame.cels.push(cel);
            }
            Chunk::Tags(chunk) => {
                self.next_tag = Some(self.document.tags.len());
                self.document.tags.extend(chunk.tags.iter().map(tag));
            }
            Chunk::Slice(chunk) => {
                self.owner = "slices";
                self.document.slices.push(slice(&chunk));
            }
            Chunk::Tileset(tileset) => {
                self.owner = "tilesets";
                self.document.tilesets.push(tileset);
            }
            palette => frame.palettes.push(palette),
        }
        Some(())
    }

    fn layer(&mut self, chunk: &LayerChunk, notes: &mut Notes) -> Option<()> {
        self.groups.truncate(chunk.child_level.into());
        let (group, flags) = (self.groups.last(), chunk.flags.bits());
        let is_group = chunk.layer_type == LayerType::Group;
        let validity = if is_group { GROUPS_HAVE_OPACITY } else { LAYERS_HAVE_OPACITY };
        let has_opacity = self.document.header.flags & validity != 0;
        let opacity = if has_opacity { chunk.opacity } else { u8::MAX };
        let layer = Layer {
            is_shown: flags & (VISIBLE | REFERENCE) == VISIBLE
                && group.is_none_or(|it| it.is_shown),
            is_background: flags & BACKGROUND != 0,
            opacity: multiply(opacity, group.map_or(u8::MAX, |group| group.opacity)),
            blend_mode: if is_group { BlendMode::Normal } else { chunk.blend_mode },
            tileset: chunk.tileset_index,
        };
        if !layer.is_shown && group.is_none_or(|group| group.is_shown) {
            notes.about(chunk.name, "hidden and reference layers are left out");
        }
        if is_group {
            let is_plain = opacity == u8::MAX && matches!(chunk.blend_mode, BlendMode::Normal);
            if layer.is_shown && has_opacity && !is_plain {
                let remark =
                    "a group's opacity goes to each of its layers, and its blend mode is left out";
                notes.about(chunk.name, remark);
            }
            self.groups.push(layer);
        }
        self.document.layers.push(layer);
        (!matches!(layer.blend_mode, BlendMode::Unknown(_))).then_some(())
    }

    fn user_data(&mut self, data: &[u8], notes: &mut Notes) -> Option<()> {
        let ([flags, ..], rest) = data.split_first_chunk::<4>()?;
        let tag = self.next_tag.and_then(|index| self.document.tags.get_mut(index));
        self.next_tag = self.next_tag.map(|index| index + 1);
        let (owner, unread) = match tag {
            Some(tag) if flags & HAS_TEXT != 0 => {
                tag.data = Some(Word(parse_string(rest).ok()?.1.to_owned()));
                ("tags' properties", HAS_PROPERTIES)
            }
            Some(_) => ("tags' properties", HAS_PROPERTIES),
            None => (self.owner, HAS_TEXT | HAS_PROPERTIES),
        };
        if flags & unread != 0 {
            notes.about(owner, "user data is left out, of");
        }
        Some(())
    }
}

fn tag(tag: &tags::Tag) -> json::Tag {
    let direction = match tag.animation_direction {
        AnimationDirection::Reverse => Direction::Reverse,
        AnimationDirection::PingPong => Direction::PingPong,
        AnimationDirection::PingPongReverse => Direction::PingPongReverse,
        // As Aseprite reads an unknown one.
        AnimationDirection::Forward | AnimationDirection::Unknown(_) => Direction::Forward,
    };
    json::Tag {
        name: Word(tag.name.to_owned()),
        from: Whole((*tag.frames.start()).into()),
        to: Whole((*tag.frames.end()).into()),
        direction: Some(direction.name().to_owned()),
        repeat: Some(Whole(tag.animation_repeat.into())),
        data: None,
    }
}

fn slice(chunk: &SliceChunk) -> json::Slice {
    let point = |x: i32, y: i32| json::Point { x: Number(x.into()), y: Number(y.into()) };
    let keys = chunk.slice_keys.iter().map(|key| {
        let json::Point { x, y } = point(key.x, key.y);
        json::SliceKey {
            frame: Whole(key.frame_number),
            bounds: json::Bounds {
                x,
                y,
                w: Number(key.width.into()),
                h: Number(key.height.into()),
            },
            pivot: key.pivot.map(|at| point(at.x, at.y)),
            center: key.nine_patch.map(|_| IgnoredAny),
        }
    });
    json::Slice { name: Word(chunk.name.to_owned()), keys: keys.collect(), data: None }
}
