//! Going back to an earlier moment, and carrying the present one over to an edited rig.

use super::Animator;
use super::machine::Machine;
use crate::Rig;
use crate::rig::data::Layer;
use crate::source::Param;

/// All that an animator was at one moment, its rig included. From [`Animator::snapshot`].
#[derive(Clone, Debug)]
pub struct Snapshot(Animator);

impl Animator {
    /// Keeps this moment. After [`restore`](Self::restore), the same inputs give the same poses
    /// and events, bit for bit.
    ///
    /// ```
    /// # use wingbeat::{Animator, Rig};
    /// let rig = Rig::from_ron(r#"(version: 1,
    ///     clips: {"spin": (bones: {"root": (rot: [(0, 0), (1000, 360)])})},
    ///     layers: {"all": (states: {"spin": ()})},
    /// )"#)?;
    /// let (mut wheel, root) = (Animator::new(&rig), rig.bone("root").unwrap());
    /// wheel.update(0.25);
    /// let (saved, pose) = (wheel.snapshot(), wheel.bone(root));
    /// wheel.update(0.5);
    /// wheel.restore(&saved);
    /// assert_eq!(wheel.bone(root), pose);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.clone())
    }

    /// Goes back to a moment, and to the rig that was playing then.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.clone_from(&snapshot.0);
    }

    /// Changes to an edited rig. Parameters keep their values and layers their states and phases,
    /// matched by name; what has no match starts afresh. Running blends end and the log is emptied.
    ///
    /// Look ids up again afterwards, because they may have changed.
    pub fn reload(&mut self, rig: &Rig) {
        let old = std::mem::replace(self, Self::new(rig));
        self.clock = old.clock.clone();
        self.set_log_capacity(old.log.capacity());
        for param in old.rig.params() {
            let (Some(id), value) = (rig.param(param.name), old.value(param.id)) else { continue };
            match param.kind {
                Param::Bool(_) => self.set_bool(id, value != 0.0),
                Param::Number(_) => self.set_number(id, value),
                Param::Trigger | Param::Buffered(_) if value != 0.0 => self.fire(id),
                Param::Trigger | Param::Buffered(_) => {}
            }
        }
        self.inputs.settle(&rig.0);
        for (event, name) in old.rig.events() {
            if let Some(id) = rig.event(name).filter(|_| old.inputs.forced[event.0]) {
                self.force(id);
            }
        }
        for (old_machine, old_layer) in old.machines.iter().zip(&old.rig.0.layers) {
            if let Some(id) = rig.layer(&old_layer.name) {
                carry_over(old_machine, old_layer, &mut self.machines[id.0], &rig.0.layers[id.0]);
            }
        }
        self.pose_layers(None);
    }
}

fn carry_over(old_machine: &Machine, old_layer: &Layer, machine: &mut Machine, layer: &Layer) {
    let playback = old_machine.mixer.current();
    let old = &old_layer.states[playback.state];
    let Some(index) = layer.states.iter().position(|state| state.name == old.name) else { return };
    let new = &layer.states[index];
    let cycles_done = match (old.loops(), new.loops()) {
        (false, false) => {
            (playback.ticks / old.cycle_ticks().max(1)).min(u64::from(old.cycles) - 1)
        }
        _ => 0,
    };
    let ticks = cycles_done * new.cycle_ticks() + new.ticks_at(old.phase(playback.ticks));
    machine.place(index, ticks);
    machine.mixer.age = old_machine.mixer.age;
    machine.unreported += u64::from(old_machine.unreported > playback.ticks);
}
