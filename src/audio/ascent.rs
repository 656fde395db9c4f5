//! Ascent's songs, and the sound of each of its events.

use super::effects::Effects;
use super::scale::Scale;
use crate::view::AscentScene;
use content::Looks;
use content::names::{Song, Sound};
use rules::ascent::{Event, FIELD, Stage, State};
use rules::{Point, TICKS_PER_SECOND};

pub fn song<'a>(looks: &'a Looks, AscentScene { book, state, .. }: AscentScene) -> &'a str {
    let sky = state.course.sky;
    match (state.course.stage, &looks.pigs[book[sky].boss.index()].song) {
        (Stage::Ending, _) => Song::Ending.name(),
        (Stage::Boss, Some(song)) => song,
        _ => &looks.skies[sky.index()].song,
    }
}

pub fn hear(effects: &mut Effects, scale: &mut Scale, looks: &Looks, scene: AscentScene) {
    let AscentScene { state, events, .. } = scene;
    // Notes go first, since a busy tick has no room for every sound.
    scale.follow(effects, scene.largest_cascade().unwrap_or_default());
    events.iter().filter_map(note).for_each(|sound| effects.play_tuned(sound));
    for event in events {
        if let Some((name, at)) = own_noise(event, looks, state) {
            effects.play_varied(effects.find(name), across(at));
        } else if let Some((sound, at)) = noise(event, state) {
            effects.play(sound, across(at));
        }
        if let Event::Burst { pig, .. } = *event {
            scale.add(across(pig.at));
        }
    }
    scale.tick(effects);
    if let Some(doom) = state.boss.and_then(|boss| boss.doom).filter(|_| state.hit_stop == 0)
        && doom.elapsed % TICKS_PER_SECOND == 1
    {
        let pitch = 1.0 + 0.19 * (doom.elapsed / TICKS_PER_SECOND) as f32;
        effects.cue(effects.named(Sound::DoomWarning), 0.5, pitch, 0.0);
    }
}

/// For effects that stay in tune with the music.
fn note(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Ripened { .. } => Sound::Ripe,
        Event::Multiplier { rose: true, .. } => Sound::MultiplierUp,
        Event::Multiplier { rose: false, .. } => Sound::MultiplierDown,
        Event::Flawless { .. } => Sound::Flawless,
        Event::BossAngered { .. } => Sound::BossAngry,
        Event::DoomStruck => Sound::Doom,
        Event::Stage { stage: Stage::Finale } => Sound::Finale,
        Event::Stage { stage: Stage::Updraft } => Sound::Updraft,
        Event::Mended => Sound::Heal,
        Event::Chose { .. } | Event::ChoseSky => Sound::Upgrade,
        Event::Stage { stage: Stage::Interlude } => Sound::Event,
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
        Event::Gulped { pig } => (Sound::Gulp, pig.at),
        Event::Echoed { at, .. } => (Sound::Pop, at),
        Event::Recovered { pig } => (Sound::Angry, pig.at),
        Event::Deflated { pig } | Event::Sneezed { pig } => (Sound::Deflate, pig.at),
        Event::Staggered { player, .. } => (Sound::Stagger, bird(player)),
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
