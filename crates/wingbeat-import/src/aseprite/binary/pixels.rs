//! Unpacks cels and tiles into RGBA. Each goes into a buffer of the size that its chunk states, so
//! no stream can unpack to more.

use super::blend::Rgba;
use super::document::{Document, Layer, damaged};
use crate::limits;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::{cel::CelContent, tileset::TilesetChunk};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::loader::decompress;
use std::collections::HashMap;

pub struct Unpacker<'a> {
    depth: ColorDepth,
    transparent_index: u8,
    palette: [Rgba; 256],
    tilesets: HashMap<u32, Tileset<'a>>,
}

struct Tileset<'a> {
    chunk: &'a TilesetChunk<'a>,
    /// Tile under tile, in the file's own depth. Empty if they are kept in another file.
    bytes: Vec<u8>,
}

fn unpack(data: &[u8], length: usize) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0; length];
    decompress(data, &mut bytes).map_err(|_| damaged("some pixels cannot be unpacked"))?;
    Ok(bytes)
}

fn bytes_a_pixel(depth: ColorDepth) -> usize {
    usize::from(depth.bpp() / 8)
}

impl<'a> Unpacker<'a> {
    pub fn new(document: &'a Document) -> Result<Self, String> {
        let depth = document.header.color_depth;
        let (mut tilesets, mut total) = (HashMap::new(), 0_u64);
        for chunk in &document.tilesets {
            let mut bytes = Vec::new();
            if let Some(tiles) = &chunk.tiles {
                let tile = u64::from(chunk.width) * u64::from(chunk.height);
                let pixels = tile * u64::from(chunk.number_of_tiles);
                total = total.saturating_add(pixels);
                if total > limits::IMAGE_PIXELS {
                    return Err(format!("the tilesets have over {} pixels", limits::IMAGE_PIXELS));
                }
                bytes = unpack(tiles.data, pixels as usize * bytes_a_pixel(depth))?;
            }
            tilesets.insert(chunk.id, Tileset { chunk, bytes });
        }
        let transparent_index = document.header.transparent_index;
        Ok(Self { depth, transparent_index, palette: [[0; 4]; 256], tilesets })
    }

    /// The old kinds of chunk count only where there is no new one.
    pub fn change_palette(&mut self, chunks: &[Chunk]) {
        let has_new = chunks.iter().any(|chunk| matches!(chunk, Chunk::Palette(_)));
        for chunk in chunks {
            match chunk {
                Chunk::Palette(new) => {
                    for (index, entry) in new.indices.clone().zip(&new.entries) {
                        let it = entry.color;
                        self.palette[usize::from(index)] = [it.red, it.green, it.blue, it.alpha];
                    }
                }
                Chunk::Palette0004(old) | Chunk::Palette0011(old) if !has_new => {
                    let has_six_bits = matches!(chunk, Chunk::Palette0011(_));
                    let level = |it: u8| if has_six_bits { it << 2 | it >> 4 } else { it };
                    let mut slots = self.palette.iter_mut();
                    for packet in &old.packets {
                        slots.by_ref().take(packet.entries_to_skip.into()).for_each(drop);
                        for (it, slot) in packet.colors.iter().zip(&mut slots) {
                            *slot = [level(it.red), level(it.green), level(it.blue), u8::MAX];
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// In pixels, and within the limit.
    pub fn size(&self, content: &CelContent, layer: &Layer) -> Result<(u16, u16), String> {
        let (width, height) = match *content {
            CelContent::Image(ref image) => (u64::from(image.width), u64::from(image.height)),
            CelContent::CompressedTilemap { width, height, .. } => {
                let tile = self.tileset(layer)?.chunk;
                (
                    u64::from(width) * u64::from(tile.width),
                    u64::from(height) * u64::from(tile.height),
                )
            }
            _ => return Err(damaged("a cel is of no known kind")),
        };
        let size = u16::try_from(width).ok().zip(u16::try_from(height).ok());
        size.filter(|_| width * height <= limits::IMAGE_PIXELS).ok_or_else(|| {
            format!("a cel is {width}×{height}: the limit is {} pixels", limits::IMAGE_PIXELS)
        })
    }

    pub fn cel(&self, content: &CelContent, layer: &Layer) -> Result<Vec<Rgba>, String> {
        let (width, height) = self.size(content, layer)?;
        let (width, area) = (usize::from(width), usize::from(width) * usize::from(height));
        let step = bytes_a_pixel(self.depth);
        let colours = |bytes: &[u8]| bytes.chunks(step).map(|it| self.colour(it, layer)).collect();
        match *content {
            CelContent::Image(ref image) if image.compressed => {
                Ok(colours(&unpack(image.data, area * step)?))
            }
            CelContent::Image(ref image) => image
                .data
                .get(..area * step)
                .map(colours)
                .ok_or_else(|| damaged("a cel is cut short")),
            // The crate has these two masks under each other's names.
            CelContent::CompressedTilemap {
                width: columns,
                height: rows,
                bits_per_tile: 32,
                bitmask_tile_id: id,
                bitmask_y_flip: flip_x,
                bitmask_x_flip: flip_y,
                bitmask_diagonal_flip: swap,
                data,
            } if area > 0 => {
                let map = unpack(data, usize::from(columns) * usize::from(rows) * 4)?;
                let (map, Tileset { chunk, bytes }) = (map.as_chunks().0, self.tileset(layer)?);
                let (across, down) = (usize::from(chunk.width), usize::from(chunk.height));
                let pixel = |place: usize| {
                    let (x, y) = (place % width, place / width);
                    let tile =
                        u32::from_le_bytes(map[y / down * usize::from(columns) + x / across]);
                    let x = if tile & flip_x == 0 { x % across } else { across - 1 - x % across };
                    let y = if tile & flip_y == 0 { y % down } else { down - 1 - y % down };
                    let (x, y) = if tile & swap == 0 { (x, y) } else { (y, x) };
                    let exists = tile & id < chunk.number_of_tiles && x < across && y < down;
                    let start = || (((tile & id) as usize * down + y) * across + x) * step;
                    if exists { self.colour(&bytes[start()..][..step], layer) } else { [0; 4] }
                };
                Ok((0..area).map(pixel).collect())
            }
            _ => Err(damaged("a tilemap cannot be read")),
        }
    }

    fn tileset(&self, layer: &Layer) -> Result<&Tileset<'a>, String> {
        match layer.tileset.and_then(|id| self.tilesets.get(&id)) {
            Some(tileset) if tileset.chunk.tiles.is_some() => Ok(tileset),
            Some(tileset) => {
                Err(format!("the tileset `{}` is in another file", tileset.chunk.name))
            }
            None => Err(damaged("a tilemap has no tileset")),
        }
    }

    fn colour(&self, pixel: &[u8], layer: &Layer) -> Rgba {
        match *pixel {
            [red, green, blue, alpha] => [red, green, blue, alpha],
            [grey, alpha] => [grey, grey, grey, alpha],
            [index] if index != self.transparent_index || layer.is_background => {
                self.palette[usize::from(index)]
            }
            _ => [0; 4],
        }
    }
}
