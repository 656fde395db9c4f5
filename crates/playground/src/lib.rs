//! The one-screen platformer level in wingbeat's lab. An unpublished internal with no stable API.
//!
//! The level never chooses what plays. It sets the rig's parameters and forces `damage`; it reads
//! the base layer's state to move the body, and frame events to raise dust and light lamps.

mod body;
mod buttons;
mod draw;
mod hero;
mod level;
mod motes;
mod owl;
mod wiring;

pub use buttons::{Button, Buttons, KEYS, Key};
pub use draw::Scenery;
pub use level::{HEIGHT, STEP, WIDTH};

use hero::{Hero, Move};
use level::{LAMPS, OWL, POND, THISTLES};
use motes::{Kind, Motes};
use owl::Owl;
use stage::{Affine2, Vec2, vec2};
use wingbeat::Animator;

/// Steps after a sting during which the thistles cannot sting again.
const MERCY_STEPS: u8 = 45;
/// A slower fall than this, in units a second, is not worth a puff or a splash.
const HARD_FALL: f32 = 150.0;
/// How near a blow or a spark must come to light a lamp.
const LAMP_REACH: f32 = 26.0;
const LABEL_HEIGHT: f32 = 20.0;

#[derive(Clone, Debug)]
pub struct Playground {
    hero: Hero,
    owl: Owl,
    motes: Motes,
    lit: [bool; LAMPS.len()],
    held: Buttons,
    mercy: u8,
    steps: u32,
}

impl Default for Playground {
    fn default() -> Self {
        Self::new()
    }
}

impl Playground {
    pub fn new() -> Self {
        Self {
            hero: Hero::new(),
            owl: Owl::default(),
            motes: Motes::default(),
            lit: [false; LAMPS.len()],
            held: Buttons::default(),
            mercy: 0,
            steps: 0,
        }
    }

    /// Moves everything on by [`STEP`] and sets the animator's parameters. The caller then
    /// updates the animator, once, by the same time.
    pub fn step(&mut self, buttons: Buttons, animator: &mut Animator) {
        let mut pressed = buttons.pressed_since(self.held);
        self.held = buttons;
        self.steps = self.steps.wrapping_add(1);

        let doing = Move::of_state(wiring::base_state(animator));
        if doing == Move::Swim && pressed.holds(Button::Jump) {
            // The press is spent on the leap; passed on, it would become a double jump.
            pressed.set(Button::Jump, false);
            self.hero.leap();
        }
        self.answer_frame_events(animator);
        self.move_hero(doing, animator);
        self.sting(animator);
        self.converse(pressed);
        self.fly_motes();
        wiring::set_params(&self.hero, &self.owl, self.held, pressed, animator);
    }

    /// From the rig's space to the level's.
    pub fn hero_transform(&self) -> Affine2 {
        Affine2::from_cols(Vec2::X * self.hero.facing, Vec2::Y, self.hero.body.feet)
    }

    /// Just above his ears, where a label can stand. It stays in view when he leaps off the top.
    pub fn head(&self) -> Vec2 {
        let above = self.hero.body.feet - vec2(0.0, self.hero.body.height() + 16.0);
        above.with_y(above.y.max(LABEL_HEIGHT))
    }

    /// What the owl is saying, and where the bottom centre of her bubble goes: above his label.
    pub fn speech(&self) -> Option<(&'static str, Vec2)> {
        Some((self.owl.saying()?, OWL - vec2(0.0, 62.0)))
    }

    pub fn lamps_lit(&self) -> usize {
        self.lit.iter().filter(|&&lit| lit).count()
    }

    fn move_hero(&mut self, doing: Move, animator: &mut Animator) {
        let before = self.hero.body.clone();
        self.hero.step(doing, self.held);
        let body = &self.hero.body;
        if before.velocity.y.abs() < HARD_FALL {
            return;
        }
        if body.is_in_water() != before.is_in_water() {
            self.motes.spray(Kind::Drop, vec2(body.feet.x, POND.top), vec2(70.0, 170.0));
        } else if body.grounded && !before.grounded {
            self.motes.spray(Kind::Dust, body.feet, vec2(60.0, 10.0));
            wiring::fire(animator, "landed");
        }
    }

    fn answer_frame_events(&mut self, animator: &Animator) {
        let (feet, facing) = (self.hero.body.feet, self.hero.facing);
        let ahead = |x: f32, y: f32| vec2(x * facing, y);
        let passed = |name| wiring::passed(animator, name);
        if passed("scuff") || passed("step") && self.hero.body.velocity.x.abs() > 100.0 {
            self.motes.add(Kind::Dust, feet + ahead(-5.0, -2.0), ahead(-8.0, -18.0));
        }
        if passed("leap") {
            self.motes.spray(Kind::Dust, feet, vec2(36.0, 8.0));
        }
        if passed("splash") {
            self.motes.add(Kind::Drop, vec2(feet.x, POND.top), ahead(-30.0, -110.0));
        }
        if passed("release") {
            let hand = feet + ahead(12.0, -0.6 * self.hero.body.height());
            let carried = vec2(self.hero.body.velocity.x / 2.0, 0.0);
            self.motes.add(Kind::Spark, hand, ahead(240.0, -130.0) + carried);
        }
        if passed("strike") {
            // The swing passes over his head on its way to full reach.
            self.light_lamp_near(feet + ahead(0.0, -40.0));
            self.light_lamp_near(feet + ahead(28.0, -30.0));
        }
    }

    fn sting(&mut self, animator: &mut Animator) {
        self.mercy = self.mercy.saturating_sub(1);
        if self.mercy == 0 && self.hero.body.area().overlaps(THISTLES) {
            self.mercy = MERCY_STEPS;
            // The thistles grow against the left edge, so the way out is to the right.
            self.hero.knock_back(1.0);
            wiring::force(animator, "damage");
        }
    }

    fn can_talk(&self) -> bool {
        self.hero.body.grounded && Owl::can_hear(self.hero.body.feet)
    }

    fn converse(&mut self, pressed: Buttons) {
        if self.can_talk() && pressed.holds(Button::Talk) {
            self.owl.prompt(self.lamps_lit() == LAMPS.len());
        } else if !self.can_talk() || pressed != Buttons::default() {
            self.owl.leave();
        }
    }

    fn fly_motes(&mut self) {
        self.motes.step();
        for spark in self.motes.clone().iter().filter(|mote| mote.kind == Kind::Spark) {
            self.light_lamp_near(spark.at);
        }
    }

    fn light_lamp_near(&mut self, flame: Vec2) {
        for (lamp, lit) in LAMPS.into_iter().zip(&mut self.lit) {
            if !*lit && lamp.distance(flame) < LAMP_REACH {
                *lit = true;
                self.motes.spray(Kind::Glint, lamp, Vec2::splat(55.0));
            }
        }
    }
}
