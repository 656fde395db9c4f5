//! One tick's command as bits: whether the steering changed and to what, then the same for fire.
//!
//! Each bit has odds of its own for each situation, so a code soon costs only what is surprising
//! about this player's input, whatever the device.

use super::coder::{Coder, Odds};
use super::pointer::PointerModel;
use crate::Steer;
use crate::classic::Command;

const STILL: usize = 0;
const PUSH: usize = 1;
const TOWARD: usize = 2;
const KINDS: usize = 3;

/// Patterns of change over the last three ticks. They catch the beat of a slow pointer.
const RHYTHMS: usize = 8;
const PUSH_VALUES: usize = 2 * Steer::FULL_PUSH as usize + 1;
const PUSH_BITS: u32 = 4;
/// Fire's age is told apart by its length in bits, up to 16 ticks and more.
const FIRE_AGES: usize = 6;

#[derive(Clone, Debug)]
pub struct CommandModel {
    last: Command,
    rhythm: usize,
    fire_age: u32,
    steer_changed: [[Odds; RHYTHMS]; KINDS],
    is_toward: [Odds; KINDS],
    is_push: [Odds; KINDS],
    /// A binary tree for each axis and each value that the axis last had.
    push: [[[Odds; 1 << PUSH_BITS]; PUSH_VALUES]; 2],
    pointer: PointerModel,
    fire_changed: [[Odds; FIRE_AGES + 1]; 2],
}

impl CommandModel {
    pub const NEW: Self = Self {
        last: Command { steer: Steer::Still, fire: false },
        rhythm: 0,
        fire_age: 0,
        steer_changed: [[Odds::UNKNOWN; RHYTHMS]; KINDS],
        is_toward: [Odds::UNKNOWN; KINDS],
        is_push: [Odds::UNKNOWN; KINDS],
        push: [[[Odds::UNKNOWN; 1 << PUSH_BITS]; PUSH_VALUES]; 2],
        pointer: PointerModel::NEW,
        fire_changed: [[Odds::UNKNOWN; FIRE_AGES + 1]; 2],
    };

    /// Writes or reads one command. `None` for one that no device can give.
    pub fn code(&mut self, coder: &mut dyn Coder, command: Command) -> Option<Command> {
        let last = self.last;
        let odds = &mut self.steer_changed[kind(last.steer)][self.rhythm];
        let changed = coder.bit(odds, command.steer != last.steer);
        self.rhythm = (2 * self.rhythm + usize::from(changed)) % RHYTHMS;
        self.pointer.tick();
        let steer = if changed { self.code_steer(coder, command.steer)? } else { last.steer };
        if changed && steer == last.steer {
            return None;
        }
        let touched = (kind(steer) == TOWARD) != (kind(last.steer) == TOWARD);
        self.last = Command { steer, fire: self.code_fire(coder, command.fire, touched) };
        Some(self.last)
    }

    fn code_steer(&mut self, coder: &mut dyn Coder, steer: Steer) -> Option<Steer> {
        let last_kind = kind(self.last.steer);
        if coder.bit(&mut self.is_toward[last_kind], kind(steer) == TOWARD) {
            let cell = if let Steer::Toward { x, y } = steer { [x, y] } else { [0, 0] };
            let [x, y] = self.pointer.code(coder, cell, last_kind == TOWARD)?;
            Some(Steer::Toward { x, y })
        } else if coder.bit(&mut self.is_push[last_kind], kind(steer) == PUSH) {
            let x = self.code_push(coder, steer, 0)?;
            Some(Steer::Push { x, y: self.code_push(coder, steer, 1)? })
        } else {
            Some(Steer::Still)
        }
    }

    fn code_push(&mut self, coder: &mut dyn Coder, steer: Steer, axis: usize) -> Option<i8> {
        let tree = &mut self.push[axis][push_index(self.last.steer, axis)?];
        let index = push_index(steer, axis)?;
        let mut node = 1;
        for place in (0..PUSH_BITS).rev() {
            node = 2 * node + usize::from(coder.bit(&mut tree[node], index >> place & 1 == 1));
        }
        let index = node - tree.len();
        (index < PUSH_VALUES).then_some(index as i8 - Steer::FULL_PUSH)
    }

    /// A finger that lands or lifts takes fire with it, so `touched` has odds of its own.
    fn code_fire(&mut self, coder: &mut dyn Coder, fire: bool, touched: bool) -> bool {
        let age = (u32::BITS - self.fire_age.leading_zeros()) as usize;
        let situation = if touched { FIRE_AGES } else { age.min(FIRE_AGES - 1) };
        let odds = &mut self.fire_changed[usize::from(self.last.fire)][situation];
        let changed = coder.bit(odds, fire != self.last.fire);
        self.fire_age = if changed { 0 } else { self.fire_age + 1 };
        self.last.fire != changed
    }
}

fn kind(steer: Steer) -> usize {
    match steer {
        Steer::Still => STILL,
        Steer::Push { .. } => PUSH,
        Steer::Toward { .. } => TOWARD,
    }
}

/// One axis of a push, counted up from the full push left or up. Other steering pushes by 0.
fn push_index(steer: Steer, axis: usize) -> Option<usize> {
    let push = if let Steer::Push { x, y } = steer { [x, y][axis] } else { 0 };
    let index = usize::try_from(i32::from(push) + i32::from(Steer::FULL_PUSH)).ok()?;
    (index < PUSH_VALUES).then_some(index)
}
