//! Ascent's songs, and the sound of each of its events.

use super::effects::Effects;
use crate::view::AscentScene;
use content::Looks;
use content::names::{Song, Sound};
use rules::Point;
use rules::ascent::{Event, FIELD, Stage, State};

/// A pentatonic scale from the G below the `bounce` note, as pitch ratios. Each link of a chain
/// is a step higher.
const CHAIN_NOTES: [f32; 11] =
    [0.749, 0.841, 1.0, 1.122, 1.26, 1.498, 1.682, 2.0, 2.245, 2.52, 2.997];

pub fn song<'a>(looks: &'a Looks, AscentScene { book, state, .. }: AscentScene) -> &'a str {
    let sky = state.course.sky;
    match (state.course.stage, &looks.pigs[book[sky].boss.index()].song) {
        (Stage::Ending, _) => Song::Ending.name(),
        (Stage::Boss, Some(song)) => song,
        _ => &looks.skies[sky.index()].song,
    }
}

pub fn hear(effects: &mut Effects, looks: &Looks, AscentScene { state, events, .. }: AscentScene) {
    for event in events {
        if let Some(sound) = note(event) {
            effects.play_tuned(sound);
        }
        if let Some((name, at)) = own_noise(event, looks, state) {
            effects.play_varied(effects.find(name), across(at));
        } else if let Some((sound, at)) = noise(event, state) {
            effects.play(sound, across(at));
        }
        if let Event::Burst { pig, chain, .. } = *event {
            let step = (chain.saturating_sub(1) as usize).min(CHAIN_NOTES.len() - 1);
            effects.cue(effects.named(Sound::Bounce), across(pig.at), CHAIN_NOTES[step], 0.0);
        }
    }
}

/// For effects that stay in tune with the music.
fn note(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Ripened { .. } => Sound::Ripe,
        Event::Mended => Sound::Heal,
        Event::Chose { .. } => Sound::Upgrade,
        Event::BossBeaten { .. } => Sound::BossDown,
        Event::Stage { stage: Stage::Boss } => Sound::BossArrive,
        Event::Stage { stage: Stage::Launch | Stage::Climb } => Sound::Climb,
        Event::Stage { stage: Stage::Ending } => Sound::Victory,
        _ => return None,
    })
}

/// The sounds that `looks.ron` gives a pig or an attack.
fn own_noise<'a>(event: &Event, looks: &'a Looks, state: &State) -> Option<(&'a str, Point)> {
    match *event {
        Event::Announced => {
            let pig = state.herd.last()?;
            Some((looks.pigs[pig.kind.index()].arrives.as_ref()?, pig.home))
        }
        Event::Tell { pig, attack } => Some((&looks.attacks[attack.index()].tell, pig.at)),
        Event::Strike { pig, attack } => Some((&looks.attacks[attack.index()].strike, pig.at)),
        _ => None,
    }
}

fn noise(event: &Event, state: &State) -> Option<(Sound, Point)> {
    let bird = |player: u8| state.players[usize::from(player)].at;
    Some(match *event {
        Event::Fired { at, .. } => (Sound::Pew, at),
        Event::Announced => (Sound::Arrive, state.herd.last()?.home),
        Event::Swelled { pig } => (Sound::Swell, pig.at),
        Event::Pinged { at, .. } => (Sound::Ping, at),
        Event::Popped { pig, .. } => (Sound::Pop, pig.at),
        Event::Burst { pig, .. } => (if pig.boss { Sound::BossHit } else { Sound::Burst }, pig.at),
        Event::Echoed { at, .. } => (Sound::Pop, at),
        Event::Recovered { pig } => (Sound::Angry, pig.at),
        Event::Deflated { pig } | Event::Sneezed { pig } => (Sound::Deflate, pig.at),
        Event::Dived { player } => (Sound::Dive, bird(player)),
        Event::Clanged { pig, .. } => (Sound::Clang, pig.at),
        Event::Bumped { player, .. } | Event::Missed { player } => (Sound::Miss, bird(player)),
        Event::Hurt { player, .. } if state.hearts.left == 0 => (Sound::Death, bird(player)),
        Event::Hurt { player, .. } => (Sound::Hurt, bird(player)),
        _ => return None,
    })
}

fn across(at: Point) -> f32 {
    at.x as f32 / FIELD.size().x as f32
}
