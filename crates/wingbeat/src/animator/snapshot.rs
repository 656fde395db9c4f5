//! Going back to an earlier moment, and carrying the present one over to an edited rig.

use super::Animator;
use super::machine::Machine;
use super::springs::Springs;
use super::wardrobe::Look;
use crate::rig::data::Layer;
use crate::rig::{BoneId, Rig, SkinId};
use crate::skeleton::Hold;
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
    /// matched by name, as do springs, skins and what the host holds. What has no match starts
    /// afresh. Running blends end and the log is emptied.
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
        self.keep_body(&old);
        self.keep_wardrobe(&old);
        self.pose_now();
    }

    fn keep_body(&mut self, old: &Self) {
        let (rig, old_rig) = (&self.rig, &old.rig.0);
        let new_bone = |bone: usize| rig.bone(&old_rig.bones[bone].name).map(BoneId::index);
        for (bone, &hold) in old.body.holds.iter().enumerate() {
            if let Some(bone) = Some(bone).filter(|_| hold != Hold::default()).and_then(new_bone) {
                self.body.hold(bone, |new| *new = hold);
            }
        }
        let mut weights = vec![None; rig.0.links.len()];
        for (link, &weight) in old_rig.links.iter().zip(&old.body.springs.weights) {
            let bone = old_rig.bones.get(link.bone).and_then(|_| new_bone(link.bone));
            if let Some(index) = rig.0.links.iter().position(|new| Some(new.bone) == bone) {
                weights[index] = weight;
            }
        }
        self.body.springs = Springs { weights, ..old.body.springs };
        if old_rig.links.is_empty() {
            self.body.springs.rest(self.clock.micros);
            self.body.springs.placement = None;
        }
    }

    fn keep_wardrobe(&mut self, old: &Self) {
        let rig = &self.rig;
        for ((_, name), &look) in old.rig.parts().zip(&old.wardrobe.looks) {
            if let Some(part) = rig.part(name).filter(|_| look != Look::default()) {
                let sprite = look.sprite.and_then(|at| rig.sprite(&old.rig.sprites()[at].name));
                self.wardrobe.change(part.0, |new| *new = Look { sprite, ..look });
            }
        }
        let skins = old.skins().filter_map(|skin| rig.skin(&old.rig.0.skins[skin.0].name));
        self.wardrobe.wear(&rig.0, skins.map(SkinId::index));
    }
}

fn carry_over(old_machine: &Machine, old_layer: &Layer, machine: &mut Machine, layer: &Layer) {
    let playback = old_machine.mixer.current();
    let old = &old_layer.states[playback.state];
    let Some(index) = layer.states.iter().position(|state| state.name == old.name) else { return };
    let new = &layer.states[index];
    // Carried over as if it ran forwards. Steering turns it round again.
    let played = if playback.is_reversed { old.mirrored(playback.ticks) } else { playback.ticks };
    let cycles_done = match (old.loops(), new.loops()) {
        (false, false) => (played / old.cycle_ticks().max(1)).min(u64::from(old.cycles) - 1),
        _ => 0,
    };
    let ticks = cycles_done * new.cycle_ticks() + new.ticks_at(old.phase(played));
    machine.place(index, ticks);
    machine.is_entering = old_machine.is_entering;
    let left = old_layer.states.get(old_machine.previous).map(|state| &state.name);
    let previous = layer.states.iter().position(|state| Some(&state.name) == left);
    machine.previous = previous.unwrap_or(machine.previous);
    machine.mixer.current_mut().take_after(playback);
    machine.mixer.age = old_machine.mixer.age;
    machine.unreported += u64::from(old_machine.unreported > playback.ticks);
}
