//! The sound of each of Classic's events.

use super::effects::Effects;
use content::names::Sound;
use rules::classic::{Event, World};

pub fn hear(effects: &mut Effects, world: &World) {
    for event in &world.events {
        let (sound, at) = match *event {
            Event::Fired { at } => (Sound::Shot, at),
            Event::Burst { pig } => (Sound::Burst, pig.at),
            Event::Caught { by } => (Sound::Death, by.at),
        };
        effects.play(sound, at.x as f32 / world.field.size().x as f32);
    }
}
