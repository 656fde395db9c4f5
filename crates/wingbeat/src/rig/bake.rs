//! Compiled rigs as bytes, so that a game can ship without the parser and the compiler.
//!
//! The bytes are `MAGIC`, `LAYOUT`, a checksum, and the rig's data as `wire` writes it.

use super::data::{GEOMETRY, NEEDS_GEOMETRY};
use super::{Data, Rig, wire};
use crate::Error;
use crate::condition::{NEEDS_STATECHARTS, STATECHARTS};

const MAGIC: &[u8; 4] = b"wgbt";
/// Goes up whenever the shape of `Data` changes.
const LAYOUT: u8 = 6;
/// Bits that are added to it for a rig that needs these features.
const WITH_STATECHARTS: u8 = 0x80;
const WITH_GEOMETRY: u8 = 0x40;
const BUILT_WITH: u8 = feature_bits(STATECHARTS, GEOMETRY);

impl Rig {
    /// The compiled rig as bytes for [`Rig::from_baked`], the same on every platform.
    ///
    /// They are a build product, like an object file: bake in `build.rs`, and keep the rig's text,
    /// because another version of this library may ask for them to be baked again.
    ///
    /// ```
    /// use wingbeat::{Rig, source::{Bone, RigSource}};
    ///
    /// let bytes = RigSource::new().bone("body", Bone::new()).compile()?.to_baked();
    /// assert!(Rig::from_baked(&bytes)?.bone("body").is_some());
    /// assert!(Rig::from_baked(&bytes[..bytes.len() - 1]).is_err());
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn to_baked(&self) -> Vec<u8> {
        let needs = feature_bits(self.0.needs_statecharts(), self.0.needs_geometry());
        seal(&wire::write(&self.0), LAYOUT | needs)
    }

    /// Loads what [`Rig::to_baked`] made. Damaged bytes give an error, never a panic.
    pub fn from_baked(bytes: &[u8]) -> Result<Self, Error> {
        unseal(bytes, BUILT_WITH).map(Self::of).map_err(Error::new)
    }
}

const fn feature_bits(statecharts: bool, geometry: bool) -> u8 {
    (statecharts as u8 * WITH_STATECHARTS) | (geometry as u8 * WITH_GEOMETRY)
}

fn seal(body: &[u8], layout: u8) -> Vec<u8> {
    [MAGIC.as_slice(), &[layout], &checksum(body), body].concat()
}

fn unseal(bytes: &[u8], features: u8) -> Result<Data, &'static str> {
    const DAMAGED: &str = "the baked rig is damaged";
    let Some((MAGIC, [layout, rest @ ..])) = bytes.split_first_chunk() else {
        return Err("this is not a baked rig");
    };
    let lacks = |feature: u8| layout & feature & !features != 0;
    if layout & !(WITH_STATECHARTS | WITH_GEOMETRY) != LAYOUT {
        return Err("the rig was baked by another version of wingbeat; bake it again");
    } else if lacks(WITH_STATECHARTS) {
        return Err(NEEDS_STATECHARTS);
    } else if lacks(WITH_GEOMETRY) {
        return Err(NEEDS_GEOMETRY);
    }
    let (_, body) =
        rest.split_first_chunk().filter(|(sum, body)| **sum == checksum(body)).ok_or(DAMAGED)?;
    wire::read(body).filter(Data::is_sound).ok_or(DAMAGED)
}

/// 32-bit FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, mix).to_le_bytes()
}

#[cfg(all(test, feature = "ron"))]
mod tests {
    use super::*;

    fn baked(fields: &str) -> Vec<u8> {
        let text = format!(r#"(version: 1, bones: {{"root": ()}}, {fields})"#);
        Rig::from_ron(&text).unwrap().to_baked()
    }

    #[test]
    fn a_build_without_a_feature_refuses_only_the_rigs_that_need_it() {
        assert!(unseal(&baked(r#"parts: {"root": (sprite: "body")}"#), 0).is_ok());
        for fields in [
            r#"boxes: {"root": (shape: Rect(0, 0, 1, 1))}"#,
            r#"points: {"root": ()}"#,
            r#"clips: {"go": (root_motion: "root", bones: {"root": (x: [(0, 0), (9, 9)])})}"#,
            r#"parts: {"root": (sprite: "fin")}, sprites: {"fin": (mesh: (
                vertices: [(0, 0), (1, 0), (0, 1)],
                uvs: [(0, 0), (1, 0), (0, 1)],
                triangles: [(0, 1, 2)],
            ))}"#,
        ] {
            assert_eq!(unseal(&baked(fields), WITH_STATECHARTS).err(), Some(NEEDS_GEOMETRY));
            assert!(unseal(&baked(fields), WITH_GEOMETRY).is_ok(), "{fields}");
        }
        let grouped = baked(
            r#"layers: {"l": (states: {"s": (motion: Nothing)}, groups: {"g": (states: ["s"])})}"#,
        );
        assert_eq!(unseal(&grouped, WITH_GEOMETRY).err(), Some(NEEDS_STATECHARTS));
        assert!(unseal(&grouped, WITH_STATECHARTS).is_ok());
    }
}
