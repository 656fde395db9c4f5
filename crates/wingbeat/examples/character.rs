//! A fox trots by root motion, watches a moth by IK, swings its tail on a spring, and bites.

use wingbeat::{Animator, Rig, Transform};

fn main() -> Result<(), wingbeat::Error> {
    let rig = Rig::from_ron(include_str!("fox.ron"))?;
    let (gaze, jaws) = (rig.bone("gaze").unwrap(), rig.hit_box("bite").unwrap());
    let mut fox = Animator::new(&rig);
    fox.set_skins(&[rig.skin("winter").unwrap()]);

    let (mut x, moth) = (0.0, (80.0, -27.0));
    for frame in 0..75 {
        let moth = (moth.0 - x, moth.1);
        if frame == 60 {
            fox.fire(rig.param("bite").unwrap());
        }
        fox.move_bone(gaze, moth);
        fox.set_placement(Transform::new((x, 0.0), 0.0, (1.0, 1.0)));
        fox.update(1.0 / 60.0);
        x += fox.root_motion().0;
        for event in fox.events().filter(|event| event.name == "snap") {
            println!("damage {:?}, caught: {}", event.number(), fox.hits(jaws, moth));
        }
    }
    for draw in fox.draws() {
        let vertices: Vec<_> = fox.vertices(&draw).collect();
        println!("{} {:?} {vertices:.0?}", rig.part_name(draw.part), draw.blend);
    }
    Ok(())
}
