//! Three machines on one skeleton: the owl hoots and blinks without missing a wingbeat.

use wingbeat::{Animator, Rig};

fn main() -> Result<(), wingbeat::Error> {
    let rig = Rig::from_ron(include_str!("owl.ron"))?;
    let mut owl = Animator::new(&rig);
    owl.set_bool(rig.param("grounded").unwrap(), false);
    owl.update(2.8);
    owl.fire(rig.param("hoot").unwrap());
    owl.update(0.06);

    for (layer, name) in rig.layers() {
        println!("{name} is in {}", owl.state(layer));
    }
    for draw in owl.draws() {
        println!("{} at opacity {}", rig.sprites()[draw.sprite].name, draw.opacity);
    }
    Ok(())
}
