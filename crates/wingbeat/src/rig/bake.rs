//! Compiled rigs as bytes, so that a game can ship without the parser and the compiler.
//!
//! The bytes are `MAGIC`, `LAYOUT`, a checksum, and the rig's data as `wire` writes it.

use std::sync::Arc;

use super::{Data, Rig, wire};
use crate::Error;
use crate::condition::{NEEDS_STATECHARTS, STATECHARTS};

const MAGIC: &[u8; 4] = b"wgbt";
/// Goes up whenever the shape of `Data` changes.
const LAYOUT: u8 = 5;
/// Stands in its place for a rig that needs that feature.
const WITH_STATECHARTS: u8 = LAYOUT | 0x80;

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
        seal(
            &wire::write(&self.0),
            if self.0.needs_statecharts() { WITH_STATECHARTS } else { LAYOUT },
        )
    }

    /// Loads what [`Rig::to_baked`] made. Damaged bytes give an error, never a panic.
    pub fn from_baked(bytes: &[u8]) -> Result<Self, Error> {
        unseal(bytes).map(|data| Self(Arc::new(data))).map_err(Error::new)
    }
}

fn seal(body: &[u8], layout: u8) -> Vec<u8> {
    [MAGIC.as_slice(), &[layout], &checksum(body), body].concat()
}

fn unseal(bytes: &[u8]) -> Result<Data, &'static str> {
    const DAMAGED: &str = "the baked rig is damaged";
    let Some((MAGIC, [layout, rest @ ..])) = bytes.split_first_chunk() else {
        return Err("this is not a baked rig");
    };
    if *layout == WITH_STATECHARTS && !STATECHARTS {
        return Err(NEEDS_STATECHARTS);
    } else if ![LAYOUT, WITH_STATECHARTS].contains(layout) {
        return Err("the rig was baked by another version of wingbeat; bake it again");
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
