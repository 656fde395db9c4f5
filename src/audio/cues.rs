//! The sound of each event.

use super::effects::Effects;
use content::names::Sound;
use rules::ascent::{self, AttackKind, Kind, Stage};
use rules::{Field, Point, classic};

/// A pentatonic scale from the G below the `bounce` note, as pitch ratios. Each link of a chain
/// is a step higher.
const CHAIN_NOTES: [f32; 11] =
    [0.749, 0.841, 1.0, 1.122, 1.26, 1.498, 1.682, 2.0, 2.245, 2.52, 2.997];

pub fn classic(effects: &mut Effects, world: &classic::World) {
    for event in &world.events {
        let (name, at) = match *event {
            classic::Event::Fired { at } => (Sound::Shot, at),
            classic::Event::Burst { pig } => (Sound::Burst, pig.at),
            classic::Event::Caught { by } => (Sound::Death, by.at),
        };
        effects.play(name, across(at, world.field));
    }
}

pub fn ascent(effects: &mut Effects, world: &ascent::World) {
    for event in &world.events {
        if let Some((name, at)) = noise(event, world) {
            let own =
                own_sound(event, world).and_then(|(start, kind)| effects.find(start, kind.name()));
            effects.play_varied(own.or_else(|| effects.named(name)), across(at, ascent::FIELD));
        }
        if let Some(name) = note(event) {
            effects.play_tuned(name);
        }
        if let ascent::Event::Burst { pig, chain, .. } = *event {
            let step = (chain.saturating_sub(1) as usize).min(CHAIN_NOTES.len() - 1);
            effects.cue(
                effects.named(Sound::Bounce),
                across(pig.at, ascent::FIELD),
                CHAIN_NOTES[step],
                0.0,
            );
        }
    }
}

fn noise(event: &ascent::Event, world: &ascent::World) -> Option<(Sound, Point)> {
    use ascent::Event::*;
    let bird = world.bird.at;
    Some(match *event {
        Fired { at } => (Sound::Pew, at),
        Announced => world.pigs.last().map(|pig| (Sound::Arrive, pig.home))?,
        Swelled { pig } => (Sound::Swell, pig.at),
        Pinged { at, .. } => (Sound::Ping, at),
        Popped { pig, .. } => (Sound::Pop, pig.at),
        Burst { pig, .. } => {
            (if pig.kind.is_boss() { Sound::BossHit } else { Sound::Burst }, pig.at)
        }
        Echoed { at, .. } => (Sound::Pop, at),
        Recovered { pig } => (Sound::Angry, pig.at),
        Deflated { pig } | Sneezed { pig } => (Sound::Deflate, pig.at),
        Tell { pig, attack } => (sounds_of(attack).0, pig.at),
        Strike { pig, attack } => (sounds_of(attack).1, pig.at),
        Dived => (Sound::Dive, bird),
        Clanged { pig } => (Sound::Clang, pig.at),
        Bumped { .. } | Missed => (Sound::Miss, bird),
        Hurt => (if world.bird.hearts == 0 { Sound::Death } else { Sound::Hurt }, bird),
        _ => return None,
    })
}

fn note(event: &ascent::Event) -> Option<Sound> {
    Some(match event {
        ascent::Event::Ripened { .. } => Sound::Ripe,
        ascent::Event::Mended => Sound::Heal,
        ascent::Event::Chose { .. } => Sound::Upgrade,
        ascent::Event::BossBeaten { .. } => Sound::BossDown,
        ascent::Event::Stage { stage: Stage::Boss } => Sound::BossArrive,
        ascent::Event::Stage { stage: Stage::Launch | Stage::Climb } => Sound::Climb,
        ascent::Event::Stage { stage: Stage::Ending } => Sound::Victory,
        _ => return None,
    })
}

/// A kind may bring sounds of its own, `arrive-NAME` and `tell-NAME`, in place of the usual ones.
fn own_sound(event: &ascent::Event, world: &ascent::World) -> Option<(&'static str, Kind)> {
    match event {
        ascent::Event::Announced => Some(("arrive-", world.pigs.last()?.kind)),
        ascent::Event::Tell { pig, .. } => Some(("tell-", pig.kind)),
        _ => None,
    }
}

/// Of the tell and of the strike.
fn sounds_of(attack: AttackKind) -> (Sound, Sound) {
    match attack {
        AttackKind::Vent => (Sound::TellMechanic, Sound::Deflate),
        AttackKind::Jet => (Sound::TellRocket, Sound::Jet),
        AttackKind::Scatter => (Sound::TellScatter, Sound::Volley),
        AttackKind::Reap => (Sound::TellReap, Sound::Volley),
        AttackKind::Plant => (Sound::TellPlant, Sound::Arrive),
        AttackKind::Bolt => (Sound::TellBolt, Sound::Thunder),
        AttackKind::Hail => (Sound::TellHail, Sound::Volley),
        AttackKind::Muster => (Sound::TellMuster, Sound::Arrive),
        AttackKind::Ring => (Sound::TellRing, Sound::Volley),
        AttackKind::Meteor => (Sound::TellMeteor, Sound::Volley),
        AttackKind::Litter => (Sound::TellLitter, Sound::Arrive),
        _ => (Sound::TellSpitter, Sound::Spit),
    }
}

fn across(at: Point, field: Field) -> f32 {
    at.x as f32 / field.size().x as f32
}
