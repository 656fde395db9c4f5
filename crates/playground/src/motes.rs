//! Dust, drops and thrown sparks: small things that fly for a moment.

use crate::level::STEP;
use stage::{Vec2, direction, vec2};

/// When there are more, the oldest makes way.
const CAPACITY: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Dust,
    Drop,
    /// Lights a lamp that it passes.
    Spark,
    Glint,
}

impl Kind {
    fn seconds(self) -> f32 {
        match self {
            Self::Dust => 0.35,
            Self::Drop | Self::Glint => 0.5,
            Self::Spark => 0.8,
        }
    }

    fn gravity(self) -> f32 {
        match self {
            Self::Dust | Self::Glint => 0.0,
            Self::Drop => 600.0,
            Self::Spark => 380.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mote {
    pub kind: Kind,
    pub at: Vec2,
    velocity: Vec2,
    /// From 1 down to 0.
    pub life: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Motes {
    slots: [Option<Mote>; CAPACITY],
    next: usize,
}

impl Motes {
    pub fn iter(&self) -> impl Iterator<Item = &Mote> {
        self.slots.iter().flatten()
    }

    pub fn add(&mut self, kind: Kind, at: Vec2, velocity: Vec2) {
        self.slots[self.next] = Some(Mote { kind, at, velocity, life: 1.0 });
        self.next = (self.next + 1) % CAPACITY;
    }

    /// A fan that opens upwards, with its speed sideways and up.
    pub fn spray(&mut self, kind: Kind, at: Vec2, speed: Vec2) {
        for turns in [0.55, 0.64, 0.75, 0.86, 0.95] {
            self.add(kind, at, direction(turns) * speed);
        }
    }

    pub fn step(&mut self) {
        for slot in &mut self.slots {
            *slot = slot.and_then(|mut mote| {
                mote.velocity += vec2(0.0, mote.kind.gravity() * STEP);
                mote.at += mote.velocity * STEP;
                mote.life -= STEP / mote.kind.seconds();
                let buried = crate::level::SOLIDS.iter().any(|solid| solid.contains(mote.at));
                (mote.life > 0.0 && !buried).then_some(mote)
            });
        }
    }
}
