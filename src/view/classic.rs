//! How Classic looks.

use super::art::Art;
use super::bird::Bird;
use super::brush::Brush;
use super::character::Character;
use super::curves::{ramp, scatter};
use super::foreground::Foreground;
use super::herd::Rank;
use super::layout::units;
use content::names::{Flag, Number, RigName, Sprite, Trigger};
use rules::Point;
use rules::classic::{Event, PIG_SPEED, POINTS_PER_KILL, SHOT_SPEED, World};
use stage::{Vec2, vec2};
use std::rc::Rc;

/// More of one colour than can be falling or bursting at once.
const PIGS_IN_STOCK: usize = 10;
const NOTICING_DISTANCE: f32 = 150.0;
const DANGER_DISTANCE: f32 = 95.0;
/// A shot this close to a pig's centre, sideways and up or down, makes it flinch.
const NEAR_MISS: Vec2 = vec2(58.0, 14.0);
const KILLS_PER_CHEER: u32 = 5;

pub struct ClassicView {
    pub ghost: Bird,
    bird: Rc<Character>,
    /// Pink and amber.
    pigs: [Rc<Character>; 2],
}

impl ClassicView {
    pub fn new(art: &Art) -> Option<Self> {
        let bird = art.cast(RigName::Bird.name(), "", false)?;
        Some(Self {
            ghost: Bird::ghost(&bird, Vec2::ZERO),
            bird,
            pigs: [
                art.cast(RigName::Pig.name(), "", false)?,
                art.cast(RigName::Pig.name(), "-amber", false)?,
            ],
        })
    }

    pub fn begin(&mut self, foreground: &mut Foreground, world: &World, ghost: Option<&World>) {
        foreground.birds.push(Bird::new(&self.bird, units(world.bird)));
        self.ghost = Bird::ghost(&self.bird, units(ghost.unwrap_or(world).bird));
        self.pigs.iter().for_each(|pig| foreground.herd.stock(pig, PIGS_IN_STOCK));
        self.see_pigs(foreground, world);
    }

    pub fn observe(&mut self, foreground: &mut Foreground, world: &World, ghost: Option<&World>) {
        foreground.birds[0].move_to(units(world.bird));
        let Foreground { birds, herd, effects, .. } = foreground;
        let bird = &mut birds[0];
        for event in &world.events {
            match *event {
                Event::Fired { at } => {
                    bird.actor.fire(Trigger::Shoot);
                    effects.muzzle(units(at) - vec2(0.0, 5.0), 1.0);
                }
                Event::Burst { pig } => {
                    let at = units(pig.at);
                    herd.see(pig.id, self.character(pig.id), at, at);
                    herd.burst(pig.id, at);
                    effects.burst(at, 1.0);
                    effects.points(at, POINTS_PER_KILL, 1.2);
                    effects.jolt(2.4);
                    if world.kills.is_multiple_of(KILLS_PER_CHEER) {
                        bird.actor.fire(Trigger::Cheer);
                    }
                }
                Event::Caught { by } => {
                    bird.die();
                    effects.hurt(bird.at.lerp(units(by.at), 0.3));
                }
            }
        }
        self.see_pigs(foreground, world);
        if let Some(ghost) = ghost {
            self.ghost.move_to(units(ghost.bird));
            for event in &ghost.events {
                match event {
                    Event::Fired { .. } => self.ghost.actor.fire(Trigger::Shoot),
                    Event::Caught { .. } => self.ghost.die(),
                    Event::Burst { .. } => {}
                }
            }
        }
    }

    pub fn draw(
        &self,
        brush: &mut Brush,
        foreground: &Foreground,
        world: &World,
        has_ghost: bool,
        between: f32,
    ) {
        if has_ghost {
            self.ghost.draw(brush, between);
        }
        for shot in &world.shots {
            let at = units(shot.at + Point::new(0, (SHOT_SPEED as f32 * (1.0 - between)) as i32));
            // A new shot's trail would lie across the bird.
            let (inside, clear) =
                (ramp(-10.0, 20.0, at.y), ramp(50.0, 90.0, at.distance(foreground.birds[0].at)));
            brush.stamp(Sprite::Trail, at + vec2(0.0, 6.0), 0.0, 1.0, inside * clear);
            brush.stamp(Sprite::Shot, at, 0.0, 1.0, inside);
        }
        foreground.herd.draw(brush, Rank::Calm, between);
        foreground.effects.draw(brush);
        foreground.birds[0].draw(brush, between);
    }

    fn character(&self, id: u32) -> &Rc<Character> {
        &self.pigs[usize::from(matches!(id % 5, 1 | 3))]
    }

    fn see_pigs(&self, foreground: &mut Foreground, world: &World) {
        let mut danger = false;
        for pig in &world.pigs {
            let (at, previous) = (units(pig.at), units(pig.at - Point::new(0, PIG_SPEED)));
            let to_bird = foreground.birds[0].at - at;
            let member = foreground.herd.see(pig.id, self.character(pig.id), at, previous);
            member.actor.number(Number::Mood, (scatter(pig.id, 3) * 3.0).floor());
            member.actor.number(Number::LookX, ramp(-200.0, 200.0, to_bird.x) * 2.0 - 1.0);
            member
                .actor
                .flag(Flag::Notices, to_bird.y > -20.0 && to_bird.length() < NOTICING_DISTANCE);
            member.actor.flag(Flag::Gloats, world.over);
            danger |= to_bird.y > -20.0 && to_bird.length() < DANGER_DISTANCE;
            let grazed =
                world.shots.iter().any(|shot| (units(shot.at) - at).abs().cmplt(NEAR_MISS).all());
            if grazed && !member.startled {
                member.actor.fire(Trigger::Flinch);
                foreground.beats.near_miss = true;
            }
            member.startled = grazed;
        }
        foreground.herd.sweep();
        foreground.birds[0].actor.flag(Flag::Danger, danger);
    }
}
