//! The overlay for `?debug`: hit boxes, bones, each character's state and the transition log.

use super::actor::Actor;
use super::brush::Brush;
use super::foreground::Foreground;
use super::layout::{Layout, units};
use super::scene::{AscentScene, Scene};
use content::names::Sprite;
use rules::ascent::{BULLET_RADIUS, HEART_RADIUS};
use rules::classic::{BIRD_HIT_BOX, PIG_HIT_BOX, SHOT_SIZE};
use rules::{Point, UNIT};
use stage::{Vec2, direction, vec2};
use std::fmt::Write;

const LABEL_HEIGHT: f32 = 38.0;

pub fn draw(brush: &mut Brush, foreground: &Foreground, scene: Scene, between: f32) {
    match scene {
        Scene::Title => return,
        Scene::Classic { world, .. } => {
            outline_box(brush, world.bird, BIRD_HIT_BOX);
            world.pigs.iter().for_each(|pig| outline_box(brush, pig.at, PIG_HIT_BOX));
            world.shots.iter().for_each(|shot| outline_box(brush, shot.at, SHOT_SIZE));
        }
        Scene::Ascent(AscentScene { state, .. }) => {
            state.players.iter().for_each(|player| outline_circle(brush, player.at, HEART_RADIUS));
            state.herd.iter().for_each(|pig| outline_circle(brush, pig.at, pig.radius()));
            state
                .bullets
                .list
                .iter()
                .for_each(|bullet| outline_circle(brush, bullet.at, BULLET_RADIUS));
        }
    }
    for bird in &foreground.birds {
        draw_bones(brush, &bird.actor, bird.shown_at(between));
    }
    for member in &foreground.herd.members {
        draw_bones(brush, &member.actor, member.previous.lerp(member.at, between));
    }
}

pub fn labels(foreground: &Foreground, layout: &Layout) -> Vec<(Vec2, String)> {
    let pigs = foreground.herd.members.iter().map(|member| (member.at, &member.actor));
    let label = |(at, actor): (Vec2, &Actor)| {
        let mut text = String::new();
        for (_, state) in actor.states() {
            let _ = write!(text, "{state} ");
        }
        (layout.corner + (at - vec2(0.0, LABEL_HEIGHT)) * layout.scale, text)
    };
    foreground.birds.iter().map(|bird| (bird.at, &bird.actor)).chain(pigs).map(label).collect()
}

pub fn log(actor: &Actor) -> String {
    let mut text = String::new();
    for entry in actor.animator.log() {
        let _ = writeln!(text, "{}: {entry}", entry.layer);
    }
    text
}

fn draw_bones(brush: &mut Brush, actor: &Actor, at: Vec2) {
    let joint = |bone| at + Vec2::from(actor.animator.bone(bone).apply((0.0, 0.0)));
    for bone in actor.animator.rig().bones() {
        if let Some(parent) = bone.parent {
            brush.line(Sprite::Ink, joint(parent), joint(bone.id), 0.8);
        }
        brush.stamp(Sprite::Dot, joint(bone.id), 0.0, 0.3, 1.0);
    }
}

fn outline_box(brush: &mut Brush, centre: Point, size: Point) {
    let corner =
        |index| units(centre) + direction(0.125 + 0.25 * index as f32).signum() * units(size) / 2.0;
    (0..4).for_each(|index| brush.line(Sprite::Mint, corner(index), corner(index + 1), 1.0));
}

fn outline_circle(brush: &mut Brush, centre: Point, radius: i32) {
    let corner = |index| units(centre) + direction(index as f32 / 12.0) * (radius / UNIT) as f32;
    (0..12).for_each(|index| brush.line(Sprite::Mint, corner(index), corner(index + 1), 1.0));
}
