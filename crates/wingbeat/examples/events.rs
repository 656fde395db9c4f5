//! Frame events, for sounds and particles. A late frame loses none of them.

use wingbeat::{Animator, EventKind, Rig};

fn main() -> Result<(), wingbeat::Error> {
    let rig = Rig::from_ron(include_str!("owl.ron"))?;
    let beat = EventKind::Frame(rig.event("beat").unwrap());
    let mut owl = Animator::new(&rig);
    owl.set_bool(rig.param("grounded").unwrap(), false);
    owl.set_number(rig.param("speed").unwrap(), 6.0);

    for seconds in [0.1, 0.1, 2.0] {
        owl.update(seconds);
        let beats = owl.events().filter(|event| event.kind == beat).count();
        println!("wingbeats in a frame of {seconds} s: {beats}");
    }
    Ok(())
}
