//! Shipping without the parser: check and bake in `build.rs`, and load the bytes in the game.

use wingbeat::{Animator, Rig};

fn main() -> Result<(), wingbeat::Error> {
    // In build.rs, with the default features. Write the bytes to a file in OUT_DIR.
    let rig = Rig::from_ron(include_str!("owl.ron"))?;
    assert_eq!(rig.check(), []);
    let bytes = rig.to_baked();

    // In the game, with only the feature `bake`. Take the bytes from `include_bytes!`.
    let owl = Animator::new(&Rig::from_baked(&bytes)?);
    println!("{} bytes, drawing {} sprites", bytes.len(), owl.draws().count());
    Ok(())
}
