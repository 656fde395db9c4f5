//! One state that mixes gliding and flapping as a number changes.

use wingbeat::{Animator, Rig};

fn main() -> Result<(), wingbeat::Error> {
    let rig = Rig::from_ron(include_str!("owl.ron"))?;
    let (speed, body) = (rig.param("speed").unwrap(), rig.layer("body").unwrap());
    let mut owl = Animator::new(&rig);
    owl.set_bool(rig.param("grounded").unwrap(), false);

    for value in [0.0, 1.5, 3.0, 6.0] {
        owl.set_number(speed, value);
        owl.update(0.25);
        let weights = &owl.status(body).unwrap().playing[0].clip_weights;
        println!("speed {value}: glide {}, flap {}", weights[0], weights[1]);
    }
    Ok(())
}
