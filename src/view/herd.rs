//! The pigs on screen, matched to the world's by id. One that has burst stays until its rig is done.

use super::actor::Actor;
use super::brush::Brush;
use super::character::Character;
use super::curves::ramp;
use content::names::{RigEvent, Sprite, Trigger};
use stage::{Vec2, place};
use std::rc::Rc;

/// A full sky, and those that are still bursting.
const ROOM: usize = 160;
/// Field units beyond the field's top and bottom over which a pig fades.
const EDGE_FADE: f32 = 24.0;

const MELT_SECONDS: f32 = 0.22;

/// Pigs are drawn a rank at a time, so that those that matter most are never hidden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    Calm,
    Ripe,
    Thorny,
}

pub struct Member {
    pub id: u32,
    pub actor: Actor,
    pub at: Vec2,
    pub previous: Vec2,
    /// It has had its near miss.
    pub startled: bool,
    pub opacity: f32,
    /// These two follow the rules' values a moment late, since those move in steps.
    pub swell: f32,
    pub look: Vec2,
    pub rank: Rank,
    /// The scale of the ring of thorns that shows it hurts.
    pub thorns: f32,
    bursting: bool,
    /// Seconds since it began to melt away, in place of bursting.
    melted: Option<f32>,
    seen: bool,
}

pub struct Herd {
    pub members: Vec<Member>,
    /// Animators to use again, so that a new pig allocates nothing.
    spare: Vec<Actor>,
}

impl Default for Herd {
    fn default() -> Self {
        Self { members: Vec::with_capacity(ROOM), spare: Vec::with_capacity(ROOM) }
    }
}

impl Herd {
    pub fn clear(&mut self) {
        self.retire(|_| true);
    }

    /// Lets go of all other spare animators, which would add up to the most ever seen of each kind.
    pub fn stock_only(&mut self, character: &Rc<Character>, count: usize) {
        self.spare.retain(|actor| actor.plays(character));
        self.stock(character, count);
    }

    /// Has this many of a character ready.
    pub fn stock(&mut self, character: &Rc<Character>, count: usize) {
        let ready = self.spare.iter().filter(|actor| actor.plays(character)).count();
        self.spare.extend((ready..count).map(|_| Actor::new(character)));
    }

    /// The member for a pig that is in the world this tick.
    pub fn see(
        &mut self,
        id: u32,
        character: &Rc<Character>,
        at: Vec2,
        previous: Vec2,
    ) -> &mut Member {
        let index = self.members.iter().position(|member| member.id == id).unwrap_or_else(|| {
            let spare = self.spare.iter().position(|actor| actor.plays(character));
            let mut actor =
                spare.map_or_else(|| Actor::new(character), |index| self.spare.swap_remove(index));
            actor.animator.reset();
            actor.put_out_of_step(id);
            self.members.push(Member {
                id,
                actor,
                at,
                previous,
                startled: false,
                opacity: 1.0,
                swell: 0.0,
                look: Vec2::ZERO,
                rank: Rank::Calm,
                thorns: 0.0,
                bursting: false,
                melted: None,
                seen: true,
            });
            self.members.len() - 1
        });
        let member = &mut self.members[index];
        (member.at, member.previous, member.seen) = (at, previous, true);
        member
    }

    pub fn find(&mut self, id: u32) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn fire(&mut self, id: u32, trigger: Trigger) {
        if let Some(member) = self.find(id) {
            member.actor.fire(trigger);
        }
    }

    pub fn burst(&mut self, id: u32, at: Vec2) {
        if let Some(member) = self.find(id) {
            (member.at, member.previous, member.bursting) = (at, at, true);
            if member.rank == Rank::Thorny {
                member.rank = Rank::Ripe;
            }
            member.actor.force(RigEvent::Burst);
        }
    }

    /// It swells and fades. Paper from every pig of a large cascade would flicker.
    pub fn melt(&mut self, id: u32, at: Vec2) {
        if let Some(member) = self.find(id) {
            (member.at, member.previous, member.bursting) = (at, at, true);
            (member.rank, member.melted) = (Rank::Ripe, Some(0.0));
        }
    }

    /// Ends a tick: pigs that were not seen, and have not burst, have left.
    pub fn sweep(&mut self) {
        self.retire(|member| !member.seen && !member.bursting);
        self.members.iter_mut().for_each(|member| member.seen = false);
    }

    pub fn advance(&mut self, seconds: f32) {
        for member in &mut self.members {
            match &mut member.melted {
                Some(melted) => *melted += seconds,
                None => member.actor.advance(seconds, member.at),
            }
        }
        self.retire(|member| match member.melted {
            Some(melted) => melted >= MELT_SECONDS,
            None => member.bursting && member.actor.passed(RigEvent::Gone),
        });
    }

    pub fn draw(&self, brush: &mut Brush, rank: Rank, between: f32) {
        let bottom = brush.layout.size.y;
        for member in self.members.iter().filter(|member| member.rank == rank) {
            let at = member.previous.lerp(member.at, between);
            let inside = ramp(-EDGE_FADE, 0.0, at.y)
                * ramp(bottom + EDGE_FADE, bottom - EDGE_FADE / 2.0, at.y);
            let melted = member.melted.map_or(0.0, |melted| ramp(0.0, MELT_SECONDS, melted));
            let opacity = if member.bursting { 1.0 - melted } else { inside * member.opacity };
            if rank == Rank::Thorny {
                brush.stamp(Sprite::Thorns, at, 0.0, member.thorns, opacity);
            }
            member.actor.draw(brush, place(at, 0.0, Vec2::splat(1.0 + 0.25 * melted)), opacity);
        }
    }

    fn retire(&mut self, done: fn(&Member) -> bool) {
        while let Some(index) = self.members.iter().position(done) {
            self.spare.push(self.members.remove(index).actor);
        }
    }
}
