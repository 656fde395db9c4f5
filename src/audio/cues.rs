//! The sound of each event.

use super::Audio;
use rules::ascent::{self, AttackKind, Kind, Stage};
use rules::{Field, Point, classic};

/// A pentatonic scale from the G below the `bounce` note, as pitch ratios. Each link of a chain
/// is a step higher.
const CHAIN_NOTES: [f32; 11] =
    [0.749, 0.841, 1.0, 1.122, 1.26, 1.498, 1.682, 2.0, 2.245, 2.52, 2.997];

pub fn classic(audio: &mut Audio, world: &classic::World) {
    for event in &world.events {
        let (name, at) = match *event {
            classic::Event::Fired { at } => ("shot", at),
            classic::Event::Burst { pig } => ("burst", pig.at),
            classic::Event::Caught { by } => ("death", by.at),
        };
        audio.play(name, across(at, world.field));
    }
}

pub fn ascent(audio: &mut Audio, world: &ascent::World) {
    for event in &world.events {
        if let Some((name, at)) = noise(event, world) {
            let own =
                own_sound(event, world).and_then(|(start, kind)| audio.find(start, kind.name()));
            audio.play_varied(own.or_else(|| audio.named(name)), across(at, ascent::FIELD));
        }
        if let Some(name) = note(event) {
            audio.play_tuned(name);
        }
        if let ascent::Event::Burst { pig, chain, .. } = *event {
            let step = (chain.saturating_sub(1) as usize).min(CHAIN_NOTES.len() - 1);
            audio.cue(audio.named("bounce"), across(pig.at, ascent::FIELD), CHAIN_NOTES[step], 0.0);
        }
    }
}

fn noise(event: &ascent::Event, world: &ascent::World) -> Option<(&'static str, Point)> {
    use ascent::Event::*;
    let bird = world.bird.at;
    Some(match *event {
        Fired { at } => ("pew", at),
        Announced => world.pigs.last().map(|pig| ("arrive", pig.home))?,
        Swelled { pig } => ("swell", pig.at),
        Pinged { at, .. } => ("ping", at),
        Popped { pig, .. } => ("pop", pig.at),
        Burst { pig, .. } => (if pig.kind.is_boss() { "boss-hit" } else { "burst" }, pig.at),
        Echoed { at, .. } => ("pop", at),
        Recovered { pig } => ("angry", pig.at),
        Deflated { pig } | Sneezed { pig } => ("deflate", pig.at),
        Tell { pig, attack } => (sounds_of(attack).0, pig.at),
        Strike { pig, attack } => (sounds_of(attack).1, pig.at),
        Dived => ("dive", bird),
        Clanged { pig } => ("clang", pig.at),
        Bumped { .. } | Missed => ("miss", bird),
        Hurt => (if world.bird.hearts == 0 { "death" } else { "hurt" }, bird),
        _ => return None,
    })
}

fn note(event: &ascent::Event) -> Option<&'static str> {
    Some(match event {
        ascent::Event::Ripened { .. } => "ripe",
        ascent::Event::Mended => "heal",
        ascent::Event::Chose { .. } => "upgrade",
        ascent::Event::BossBeaten { .. } => "boss-down",
        ascent::Event::Stage { stage: Stage::Boss } => "boss-arrive",
        ascent::Event::Stage { stage: Stage::Launch | Stage::Climb } => "climb",
        ascent::Event::Stage { stage: Stage::Ending } => "victory",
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
fn sounds_of(attack: AttackKind) -> (&'static str, &'static str) {
    match attack {
        AttackKind::Vent => ("tell-mechanic", "deflate"),
        AttackKind::Jet => ("tell-rocket", "jet"),
        AttackKind::Scatter => ("tell-scatter", "volley"),
        AttackKind::Reap => ("tell-reap", "volley"),
        AttackKind::Plant => ("tell-plant", "arrive"),
        AttackKind::Bolt => ("tell-bolt", "thunder"),
        AttackKind::Hail => ("tell-hail", "volley"),
        AttackKind::Muster => ("tell-muster", "arrive"),
        AttackKind::Ring => ("tell-ring", "volley"),
        AttackKind::Meteor => ("tell-meteor", "volley"),
        AttackKind::Litter => ("tell-litter", "arrive"),
        _ => ("tell-spitter", "spit"),
    }
}

fn across(at: Point, field: Field) -> f32 {
    at.x as f32 / field.size().x as f32
}
