//! A run of Classic as it is played and recorded, perhaps against a ghost.

use super::assists::Assists;
use crate::app::controls::intent::Intent;
use crate::app::save::runs::Figures;
use crate::view::{Layout, fixed};
use rules::Steer;
use rules::classic::{Command, World};
use rules::replay::{Header, Playback, Recorder, Replay};

pub struct ClassicRun {
    pub world: World,
    pub header: Header,
    recorder: Recorder,
    rival: Option<Playback>,
}

impl ClassicRun {
    pub fn new(header: Header, rival: Option<Replay>) -> Self {
        let (world, recorder) = (World::new(header.seed, header.field), Recorder::new(header));
        Self { world, header, recorder, rival: rival.map(Playback::new) }
    }

    pub fn tick(&mut self, intent: Intent, assists: Assists, layout: &Layout) {
        let toward = intent.aim.map(|aim| Steer::toward(fixed(layout.to_field(aim.at))));
        let steer = intent.pushed().or(toward).unwrap_or_default();
        let command = Command { steer, fire: intent.fire || assists.auto_fire };
        self.header.speed_percent = self.header.speed_percent.min(assists.speed);
        self.header.auto_fire |= assists.auto_fire;
        *self.recorder.header_mut() = self.header;
        self.world.tick(command);
        self.recorder.record(command, &self.world);
        if let Some(rival) = &mut self.rival {
            rival.step();
        }
    }

    pub fn ghost(&self) -> Option<&World> {
        self.rival.as_ref().map(Playback::world)
    }

    pub fn figures(&self) -> Figures {
        let Header { seed, day, speed_percent, .. } = self.header;
        Figures {
            seed,
            day: day.unwrap_or(0),
            speed: speed_percent.into(),
            ..figures_of(&self.world)
        }
    }

    pub fn code(&self) -> Option<String> {
        self.recorder.finish(&self.world)
    }
}

pub fn figures_of(world: &World) -> Figures {
    Figures { score: world.score(), ticks: world.tick, kills: world.kills, ..Figures::default() }
}
