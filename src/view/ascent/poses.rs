//! Copies what is true of each bird and pig into its rig's parameters.

use super::cast::Cast;
use super::clock::progress;
use super::clusters::fading;
use super::updraft;
use crate::view::actor::Actor;
use crate::view::bird::Bird;
use crate::view::curves::ramp;
use crate::view::effects::Effects;
use crate::view::herd::{Herd, Member, Rank};
use crate::view::scene::AscentScene;
use crate::view::units;
use content::names::{Flag, Number, Sprite};
use rules::ascent::book::{Pattern, Twist};
use rules::ascent::{BirdState, Phase, Pig, PigState, Player, Stage, State};

const DANGER_DISTANCE: f32 = 70.0;
/// With more pigs than this, their halos would blur into one, and cost much to paint.
const CROWD: usize = 14;
/// Field units by which thorns stand out from a pig, and the radius of their sprite.
const THORNS: (f32, f32) = (17.0, 41.0);
/// How far off a pig points, along its gaze.
const ARM_REACH: f32 = 320.0;
/// Any plainer, and a crowd that moves fast would flicker.
const FAINT: f32 = 0.2;
const EASING_PER_TICK: f32 = 0.35;

pub fn pose_bird(bird: &mut Bird, effects: &mut Effects, player: &Player, state: &State) {
    bird.move_to(units(player.at));
    let mut bullets = state.bullets.list.iter();
    let danger = bullets.any(|bullet| units(bullet.at).distance(bird.at) < DANGER_DISTANCE);
    bird.actor.flag(Flag::Danger, danger);
    bird.actor.flag(Flag::Diving, player.state == BirdState::Dive);
    bird.actor.flag(Flag::Recovering, player.state == BirdState::Recover);
    bird.actor.flag(Flag::Title, state.course.stage == Stage::Ending);
    bird.actor.flag(Flag::Soaring, player.state == BirdState::Soar);
    bird.actor.flag(Flag::Staggered, player.state == BirdState::Stagger);
    match player.state {
        BirdState::Dive => effects.spray(Sprite::Spark, bird.shown_at(0.0), 2, 70.0, 0.35),
        BirdState::Soar => updraft::shed(effects, bird.at, state.tick),
        _ => {}
    }
}

/// An evolution is worn as the skin of its name.
pub fn dress_bird(bird: &mut Bird, AscentScene { book, state, .. }: AscentScene) {
    let Actor { character, animator } = &mut bird.actor;
    let skins = state.build.upgrades.iter().filter_map(|&id| character.rig.skin(&book[id].name));
    if skins.clone().count() != animator.skins().len() {
        animator.set_skins(&skins.collect::<Vec<_>>());
    }
}

pub fn pose_herd(herd: &mut Herd, cast: &Cast, scene: AscentScene) {
    for pig in scene.state.herd.iter().filter(|pig| pig.state != PigState::Beaten) {
        let character = &cast.pigs[pig.kind.index()];
        let member = herd.see(pig.id, character, units(pig.at), units(pig.previous));
        // See-through while nothing can touch it.
        member.opacity = match pig.state {
            PigState::Arriving => FAINT + (1.0 - FAINT) * ramp(0.55, 1.0, progress(pig.timer)),
            PigState::Leaving => FAINT,
            _ if pig.is_rushing() => 0.55,
            _ => 1.0,
        };
        // They grow while it arrives or recovers, before it can hurt.
        let thorny = !pig.boss
            && pig.is_fierce()
            && matches!(pig.state, PigState::Arriving | PigState::Flying | PigState::Recovering);
        let (wanted, least) = ((f32::from(pig.body.firm) + THORNS.0) / THORNS.1, 0.5);
        let grown = member.thorns.max(least * wanted);
        member.thorns = if thorny { grown + (wanted - grown) * EASING_PER_TICK } else { 0.0 };
        member.rank = match pig.state {
            // Under the pigs that attend it.
            _ if pig.boss => Rank::Calm,
            PigState::Ripe | PigState::Primed => Rank::Ripe,
            _ if thorny => Rank::Thorny,
            _ => Rank::Calm,
        };
        pose_pig(member, pig, cast, scene);
    }
    herd.sweep();
}

fn pose_pig(
    member: &mut Member,
    pig: &Pig,
    cast: &Cast,
    AscentScene { book, state, .. }: AscentScene,
) {
    let to_birds = state.players.iter().map(|player| player.at - pig.at);
    let to_bird = units(to_birds.min_by_key(|gap| gap.x.abs() + gap.y.abs()).unwrap_or_default());
    let boss = state.boss.filter(|boss| boss.id == pig.id);
    let darts = |twist: &Twist| matches!(twist, Twist::Dart(_));
    let darting = pig.state == PigState::Ripe
        && boss.is_some_and(|boss| boss.rules(book).twists.iter().any(darts));
    let darting = darting || pig.shying != 0 && pig.state == PigState::Flying;
    let toward = if darting { units(pig.at - pig.previous) } else { to_bird };
    let toward = pig.attack.map_or(toward, |attack| units(attack.aim - pig.at));
    member.look = member.look.lerp(toward.normalize_or_zero(), EASING_PER_TICK);
    member.swell += (pig.swelling() as f32 / 500.0 - member.swell) * EASING_PER_TICK;
    let Member { actor, look, swell, .. } = member;
    let striking = pig.attack.filter(|attack| attack.phase == Phase::Strike);
    let jets =
        striking.is_some_and(|attack| matches!(book[attack.kind].pattern, Pattern::Jet { .. }));
    actor.aim(*look * ARM_REACH);
    actor.number(Number::Swell, *swell);
    actor.number(Number::LookX, look.x);
    actor.number(Number::LookY, look.y);
    actor.flag(Flag::Ripe, matches!(pig.state, PigState::Ripe | PigState::Primed));
    actor.flag(Flag::Telling, pig.is_telling());
    actor.flag(Flag::Striking, striking.is_some());
    actor.flag(Flag::Jetting, darting || jets);
    actor.flag(Flag::Fading, fading(pig).is_some() && state.herd.len() <= CROWD);
    actor.flag(Flag::Crowded, state.herd.len() > CROWD);
    actor.flag(Flag::Angry, pig.angry);
    actor.flag(Flag::Vintage, pig.vintage);
    actor.flag(Flag::Asleep, pig.asleep);
    actor.flag(Flag::Reeling, pig.state == PigState::Reeling);
    actor.flag(Flag::Alarmed, to_bird.x.abs() < 60.0 && (-200.0..0.0).contains(&to_bird.y));
    if let Some(attack) = pig.attack {
        actor.number(Number::Progress, if pig.is_telling() { progress(attack.timer) } else { 1.0 });
        actor.number(Number::Attack, cast.poses[attack.kind.index()].into());
    }
    if let Some(boss) = boss {
        actor.number(Number::Phase, boss.phase as f32);
    }
}
