//! How Classic looks.

use super::actor::scatter;
use super::art::{Art, CharacterId};
use super::bird::Bird;
use super::brush::{Brush, ramp};
use super::{Players, units};
use rules::Point;
use rules::classic::{Event, PIG_SPEED, POINTS_PER_KILL, SHOT_SPEED, World};
use stage::{Vec2, vec2};

/// More of one colour than can be falling or bursting at once.
const PIGS_IN_STOCK: usize = 10;
const NOTICING_DISTANCE: f32 = 150.0;
const DANGER_DISTANCE: f32 = 95.0;
/// A shot this close to a pig's centre, sideways and up or down, makes it flinch.
const NEAR_MISS: Vec2 = vec2(58.0, 14.0);
const KILLS_PER_CHEER: u32 = 5;

pub struct ClassicView {
    pub ghost: Bird,
    /// Pink and amber.
    pigs: [CharacterId; 2],
}

impl ClassicView {
    pub fn new(art: &mut Art) -> Option<Self> {
        Some(Self {
            ghost: Bird::new(art, true)?,
            pigs: [art.cast("pig", "", false)?, art.cast("pig", "-amber", false)?],
        })
    }

    pub fn begin(
        &mut self,
        players: &mut Players,
        art: &Art,
        world: &World,
        ghost: Option<&World>,
    ) {
        players.bird.begin(units(world.bird));
        self.ghost.begin(units(ghost.unwrap_or(world).bird));
        self.pigs.iter().for_each(|&pig| players.herd.stock(art, pig, PIGS_IN_STOCK));
        self.see_pigs(players, art, world);
    }

    pub fn observe(
        &mut self,
        players: &mut Players,
        art: &Art,
        world: &World,
        ghost: Option<&World>,
    ) {
        players.bird.move_to(units(world.bird));
        let Players { bird, herd, effects, .. } = players;
        for event in &world.events {
            match *event {
                Event::Fired { at } => {
                    bird.actor.fire("shoot");
                    effects.muzzle(art, units(at) - vec2(0.0, 5.0), 1.0);
                }
                Event::Burst { pig } => {
                    let at = units(pig.at);
                    herd.see(art, pig.id, self.character(pig.id), at, at);
                    herd.burst(pig.id, at);
                    effects.burst(art, at, 1.0);
                    effects.points(art, at, POINTS_PER_KILL, 1.2);
                    effects.jolt(2.4);
                    if world.kills.is_multiple_of(KILLS_PER_CHEER) {
                        bird.actor.fire("cheer");
                    }
                }
                Event::Caught { by } => {
                    bird.die();
                    effects.hurt(art, bird.at.lerp(units(by.at), 0.3));
                }
            }
        }
        self.see_pigs(players, art, world);
        if let Some(ghost) = ghost {
            self.ghost.move_to(units(ghost.bird));
            for event in &ghost.events {
                match event {
                    Event::Fired { .. } => self.ghost.actor.fire("shoot"),
                    Event::Caught { .. } => self.ghost.die(),
                    Event::Burst { .. } => {}
                }
            }
        }
    }

    pub fn draw(
        &self,
        brush: &mut Brush,
        players: &Players,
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
                (ramp(-10.0, 20.0, at.y), ramp(50.0, 90.0, at.distance(players.bird.at)));
            brush.stamp("fx/trail", at + vec2(0.0, 6.0), 0.0, 1.0, inside * clear);
            brush.stamp("fx/shot", at, 0.0, 1.0, inside);
        }
        players.herd.draw(brush, between);
        players.effects.draw(brush);
        players.bird.draw(brush, between);
    }

    fn character(&self, id: u32) -> CharacterId {
        self.pigs[usize::from(matches!(id % 5, 1 | 3))]
    }

    fn see_pigs(&self, players: &mut Players, art: &Art, world: &World) {
        let mut danger = false;
        for pig in &world.pigs {
            let (at, previous) = (units(pig.at), units(pig.at - Point::new(0, PIG_SPEED)));
            let to_bird = players.bird.at - at;
            let member = players.herd.see(art, pig.id, self.character(pig.id), at, previous);
            member.actor.number("mood", (scatter(pig.id, 3) * 3.0).floor());
            member.actor.number("look.x", ramp(-200.0, 200.0, to_bird.x) * 2.0 - 1.0);
            member.actor.flag("notices", to_bird.y > -20.0 && to_bird.length() < NOTICING_DISTANCE);
            member.actor.flag("gloats", world.over);
            danger |= to_bird.y > -20.0 && to_bird.length() < DANGER_DISTANCE;
            let grazed =
                world.shots.iter().any(|shot| (units(shot.at) - at).abs().cmplt(NEAR_MISS).all());
            if grazed && !member.startled {
                member.actor.fire("flinch");
                players.beats.near_miss = true;
            }
            member.startled = grazed;
        }
        players.herd.sweep();
        players.bird.actor.flag("danger", danger);
    }
}
