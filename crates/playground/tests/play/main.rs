//! Plays the level by buttons alone.

mod art;
mod level;
mod tutorial;

use playground::{Button, Buttons, Playground, STEP};
use stage::Vec2;
use std::collections::BTreeSet;
use wingbeat::{Animator, Rig};

const HERO: &str = include_str!("../../../wingbeat/rigs/hero.ron");
const SEVEN: &str = include_str!("../../../../assets/lab/hero-seven.ron");

#[derive(Clone)]
struct Player {
    level: Playground,
    animator: Animator,
    visited: BTreeSet<String>,
}

impl Player {
    fn new(rig: &str) -> Self {
        let animator = Animator::new(&Rig::from_ron(rig).unwrap());
        Self { level: Playground::new(), animator, visited: BTreeSet::new() }
    }

    fn state(&self) -> &str {
        self.animator.state(self.animator.rig().layers().next().unwrap().0)
    }

    fn feet(&self) -> Vec2 {
        self.level.hero_transform().translation
    }

    fn hold(&mut self, buttons: &[Button], steps: usize) -> &mut Self {
        let buttons = buttons.iter().copied().fold(Buttons::default(), Buttons::with);
        for _ in 0..steps {
            self.level.step(buttons, &mut self.animator);
            self.animator.update(STEP);
            self.visited.insert(self.state().to_owned());
        }
        self
    }

    #[track_caller]
    fn hold_while(&mut self, buttons: &[Button], waiting: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..600 {
            if !waiting(self.hold(buttons, 1)) {
                return self;
            }
        }
        panic!("after ten seconds of {buttons:?} he is in {} at {}", self.state(), self.feet());
    }

    #[track_caller]
    fn until(&mut self, buttons: &[Button], state: &str) -> &mut Self {
        self.hold_while(buttons, |player| player.state() != state)
    }

    /// Runs to about there, and stops.
    #[track_caller]
    fn go_to(&mut self, x: f32) -> &mut Self {
        let way = if x < self.feet().x { Button::Left } else { Button::Right };
        self.hold_while(&[way], |player| (player.feet().x - x).abs() > 10.0).until(&[], "idle")
    }
}
