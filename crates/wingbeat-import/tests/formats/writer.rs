//! Writes small `.aseprite` files, after Aseprite's specification.

use std::io::Write;

pub const INDEXED: u16 = 8;
pub const GREY: u16 = 16;
pub const RGBA: u16 = 32;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn longs(longs: &[u32]) -> Vec<u8> {
    longs.iter().flat_map(|long| long.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn block(parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [longs(&[body.len() as u32 + 4]), body].concat()
}

pub fn chunk(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    block(&[&words(&[kind]), &parts.concat()])
}

pub fn zipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Each frame is its chunks, and lasts 100 ms.
pub fn file([width, height]: [u16; 2], depth: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let head = words(&[0xA5E0, frames.len() as u16, width, height, depth, 3, 0, 100]);
    let frame = |chunks: &Vec<Vec<u8>>| {
        block(&[&words(&[0xF1FA, chunks.len() as u16, 100, 0, 0, 0]), &chunks.concat()])
    };
    block(&[&head, &[0; 108], &frames.iter().flat_map(frame).collect::<Vec<_>>()])
}

pub struct Layer {
    pub flags: u16,
    /// 0 for an image, 1 for a group, 2 for a tilemap.
    pub kind: u16,
    pub level: u16,
    pub blend: u16,
    pub opacity: u8,
}

pub const LAYER: Layer = Layer { flags: 1, kind: 0, level: 0, blend: 0, opacity: 255 };

impl Layer {
    pub fn named(self, name: &str) -> Vec<u8> {
        let head = words(&[self.flags, self.kind, self.level, 0, 0, self.blend]);
        chunk(0x2004, &[&head, &[self.opacity, 0, 0, 0], &string(name), &longs(&[0])])
    }
}

pub struct Cel {
    pub layer: u16,
    pub at: [i16; 2],
    pub opacity: u8,
    pub z: i16,
}

pub const CEL: Cel = Cel { layer: 0, at: [0, 0], opacity: 255, z: 0 };

impl Cel {
    fn of(self, kind: u16, content: &[&[u8]]) -> Vec<u8> {
        let place = words(&[self.layer, self.at[0] as u16, self.at[1] as u16]);
        chunk(
            0x2005,
            &[&place, &[self.opacity], &words(&[kind, self.z as u16]), &[0; 5], &content.concat()],
        )
    }

    pub fn image(self, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
        self.of(2, &[&words(&size), &zipped(pixels)])
    }

    pub fn linked(self, frame: u16) -> Vec<u8> {
        self.of(1, &[&words(&[frame])])
    }

    /// The top three bits of a tile flip it across, down and along its diagonal.
    pub fn tiles(self, [columns, rows]: [u16; 2], tiles: &[u32]) -> Vec<u8> {
        let masks = longs(&[u32::MAX >> 3, 1 << 31, 1 << 30, 1 << 29]);
        self.of(3, &[&words(&[columns, rows, 32]), &masks, &[0; 10], &zipped(&longs(tiles))])
    }
}

pub fn tileset(count: u32, side: u16, pixels: &[u8]) -> Vec<u8> {
    let (head, data) = (longs(&[0, 2, count]), zipped(pixels));
    chunk(
        0x2023,
        &[
            &head,
            &words(&[side, side, 1]),
            &[0; 14],
            &string("tiles"),
            &longs(&[data.len() as u32]),
            &data,
        ],
    )
}

pub fn palette(colours: &[[u8; 4]]) -> Vec<u8> {
    let count = colours.len() as u32;
    let entries: Vec<u8> =
        colours.iter().flat_map(|colour| [&[0, 0], &colour[..]].concat()).collect();
    chunk(0x2019, &[&longs(&[count, 0, count - 1, 0, 0]), &entries])
}

pub fn tags(tags: &[(&str, u16, u16)]) -> Vec<u8> {
    let tag = |&(name, from, to): &(&str, u16, u16)| {
        [words(&[from, to]), vec![0; 13], string(name)].concat()
    };
    chunk(
        0x2018,
        &[&words(&[tags.len() as u16]), &[0; 8], &tags.iter().flat_map(tag).collect::<Vec<_>>()],
    )
}

pub fn user_data(text: &str) -> Vec<u8> {
    chunk(0x2020, &[&longs(&[1]), &string(text)])
}

/// One red pixel in each frame, a step further right each time.
pub fn hero(frames: i16, clips: &[(&str, u16, u16)]) -> Vec<u8> {
    let cel = |x| vec![Cel { at: [x, 0], ..CEL }.image([1, 1], &[255, 0, 0, 255])];
    let mut frames: Vec<_> = (0..frames).map(cel).collect();
    frames[0].splice(..0, [LAYER.named("art"), tags(clips)]);
    file([16, 2], RGBA, &frames)
}
