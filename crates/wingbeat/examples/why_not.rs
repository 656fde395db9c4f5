//! Asking why a transition did not fire, and reading the log of those that did.

use wingbeat::{Animator, Rig};

fn main() -> Result<(), wingbeat::Error> {
    let rig = Rig::from_ron(include_str!("owl.ron"))?;
    let body = rig.layer("body").unwrap();
    let mut owl = Animator::new(&rig);
    owl.set_log_capacity(16);
    owl.set_bool(rig.param("grounded").unwrap(), false);
    owl.fire(rig.param("hop").unwrap());
    owl.update(0.016);

    let graph = rig.graph(body).unwrap();
    for (index, edge) in graph.transitions.iter().enumerate() {
        println!("to {}: {}", graph.states[edge.to].name, owl.why_not(body, index).unwrap());
    }
    for entry in owl.log() {
        println!("{} ms: {entry}", entry.ms);
    }
    Ok(())
}
