//! Editing a rig while it plays, then going back to a snapshot from before the edit.

use wingbeat::{Animator, Rig};

fn main() -> Result<(), wingbeat::Error> {
    let text = include_str!("owl.ron");
    let rig = Rig::from_ron(text)?;
    let mut owl = Animator::new(&rig);
    owl.set_bool(rig.param("grounded").unwrap(), false);
    owl.update(0.5);
    let before = owl.snapshot();
    report("playing", &owl);

    owl.reload(&Rig::from_ron(&text.replace("pos: (0, -18)", "pos: (0, -40)"))?);
    report("with a longer neck", &owl);

    owl.restore(&before);
    report("restored", &owl);
    Ok(())
}

/// Ids are looked up afresh, because they may change with the rig.
fn report(moment: &str, owl: &Animator) {
    let (body, head) = (owl.rig().layer("body").unwrap(), owl.rig().bone("head").unwrap());
    println!("{moment}: in {}, head at {}", owl.state(body), owl.bone(head).y);
}
