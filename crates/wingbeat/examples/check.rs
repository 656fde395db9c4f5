//! The checker, on an owl whose landing forgets to ask whether it is on the ground.

use wingbeat::Rig;

fn main() -> Result<(), wingbeat::Error> {
    let text = include_str!("owl.ron").replace("grounded && speed < 1", "speed < 1");
    for finding in Rig::from_ron(&text)?.check() {
        println!("line {}: {finding}", finding.position(&text).line);
    }
    Ok(())
}
