//! Feeds the importers arbitrary bytes. Whatever opens must play, and nothing may panic.
//!
//! `cargo run --release --bin import -- corpus/import`, with small files of each format in that folder.
#![no_main]

use libfuzzer_sys::fuzz_target;
use wingbeat_import::{File, Options};

/// What follows it in an input is every neighbouring file: an atlas, another page or a base.
const NEIGHBOUR: &[u8] = b"\n----\n";

fuzz_target!(|bytes: &[u8]| {
    let cut = bytes.windows(NEIGHBOUR.len()).position(|window| window == NEIGHBOUR);
    let (own, neighbour) = match cut {
        Some(cut) => (&bytes[..cut], Ok(bytes[cut + NEIGHBOUR.len()..].to_vec())),
        None => (bytes, Err("no such file".to_owned())),
    };
    let file = File::new("moth", own.to_vec());
    let open = |file: File| file.open(&Options::default(), &mut |_| neighbour.clone());
    if let Ok(opened) = file.and_then(open) {
        let mut animator = wingbeat::Animator::new(&opened.file.rig);
        animator.update(0.3);
        animator.draws().flat_map(|draw| animator.vertices(&draw)).for_each(drop);
    }
});
