//! Samples a rig's bones as CSV, for a tool or an engine that cannot run wingbeat.
//!
//! `cargo run --example export -- FRAMES_A_SECOND FRAMES < examples/owl.ron`

use std::io::{read_to_string, stdin};

use wingbeat::{Animator, Rig, Transform};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<u32> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [frames_a_second, frames] = arguments[..] else {
        return Err("usage: export FRAMES_A_SECOND FRAMES < RIG".into());
    };
    let rig = Rig::from_ron(&read_to_string(stdin())?)?;
    let mut character = Animator::new(&rig);

    println!("frame,bone,a,b,c,d,x,y");
    for frame in 1..=frames {
        character.update(1.0 / frames_a_second as f32);
        for bone in rig.bones() {
            let Transform { a, b, c, d, x, y } = character.bone(bone.id);
            println!("{frame},{},{a},{b},{c},{d},{x},{y}", bone.name);
        }
    }
    Ok(())
}
