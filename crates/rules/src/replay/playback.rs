//! Plays a replay a tick at a time, for watching it or racing its ghost.

use super::{CHECKPOINT_TICKS, Replay};
use crate::classic::World;

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    world: World,
}

impl Playback {
    /// Starts at tick 0.
    pub fn new(replay: Replay) -> Self {
        Self { world: replay.checkpoints[0].fork(), replay }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays one tick. At the end it plays none, clears the world's events and returns `false`.
    pub fn step(&mut self) -> bool {
        let command = self.replay.commands.get(self.world.tick as usize);
        match command {
            Some(&command) => self.world.tick(command),
            None => self.world.events.clear(),
        }
        command.is_some()
    }

    /// Goes to `tick`, or to the end if that is sooner, by playing under ten seconds of ticks.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.replay.outcome.ticks);
        self.world = self.replay.checkpoints[(tick / CHECKPOINT_TICKS) as usize].fork();
        while self.world.tick < tick {
            self.step();
        }
    }
}
