//! How Ascent looks: the rules' state goes into the rigs' parameters, and its events into effects.

mod cast;
mod climb;
mod clock;
mod marks;
mod poses;
mod reactions;

pub use climb::vantage;

use super::art::Art;
use super::bird::Bird;
use super::brush::Brush;
use super::foreground::Foreground;
use super::scene::AscentScene;
use super::sky::Sky;
use super::units;
use cast::Cast;
use content::Looks;
use content::names::Trigger;
use rules::ascent::{FIELD, Stage};
use stage::vec2;

const TICKS_PER_FIREWORK: u32 = 20;

#[derive(Default)]
pub struct AscentView {
    cast: Cast,
}

impl AscentView {
    pub fn new(art: &Art, looks: &Looks) -> Option<Self> {
        Some(Self { cast: Cast::new(art, looks)? })
    }

    pub fn begin(&mut self, foreground: &mut Foreground, scene: AscentScene) {
        for player in &scene.state.players {
            foreground
                .birds
                .push(Bird::new(&self.cast.birds[player.bird.index()], units(player.at)));
        }
    }

    pub fn observe(&mut self, foreground: &mut Foreground, scene: AscentScene) {
        let state = scene.state;
        for (bird, player) in foreground.birds.iter_mut().zip(&state.players) {
            poses::pose_bird(bird, &mut foreground.effects, player, state);
        }
        for event in scene.events {
            reactions::show(foreground, scene, event);
        }
        poses::pose_herd(&mut foreground.herd, &self.cast, scene);
        if state.course.stage == Stage::Ending && state.tick.is_multiple_of(TICKS_PER_FIREWORK) {
            let effects = &mut foreground.effects;
            let spot = vec2(effects.between(0.1, 0.9), effects.between(0.1, 0.8));
            effects.firework(spot * units(FIELD.size()));
            if state.tick.is_multiple_of(6 * TICKS_PER_FIREWORK) {
                foreground.birds.iter_mut().for_each(|bird| bird.actor.fire(Trigger::Cheer));
            }
        }
    }

    pub fn draw_sky(&self, brush: &mut Brush, sky: &Sky, scene: AscentScene, between: f32) {
        climb::draw(brush, sky, &self.cast.skies, scene, between);
    }

    pub fn draw(
        &self,
        brush: &mut Brush,
        foreground: &Foreground,
        scene: AscentScene,
        between: f32,
    ) {
        marks::draw_under_pigs(brush, scene, between);
        foreground.herd.draw(brush, between);
        foreground.effects.draw(brush);
        foreground.birds.iter().for_each(|bird| bird.draw(brush, between));
        marks::draw_over_everything(brush, &self.cast, scene.state, between);
    }
}
