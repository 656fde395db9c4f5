//! How Ascent looks: the rules' state goes into the rigs' parameters, and its events into effects.

mod boss;
mod cascade;
mod cast;
mod climb;
mod clock;
mod clusters;
mod ending;
mod marks;
mod numerals;
mod poses;
mod reactions;
mod stock;
mod updraft;
mod weather;

pub use climb::vantage;

use super::art::Art;
use super::bird::Bird;
use super::brush::Brush;
use super::curves::ramp;
use super::effects::Effects;
use super::foreground::Foreground;
use super::herd::Rank;
use super::scene::AscentScene;
use super::sky::Sky;
use super::units;
use boss::BossDrama;
use cascade::Cascade;
use cast::Cast;
use clusters::Clusters;
use content::Looks;
use content::names::Flag;
use ending::Ending;
use rules::ascent::{FIELD, Rulebook, Stage};
use stage::GroupId;
use stock::Stock;
use weather::Weather;

#[derive(Default)]
pub struct AscentView {
    cast: Cast,
    stock: Stock,
    weather: Weather,
    clusters: Clusters,
    cascade: Cascade,
    boss: BossDrama,
    ending: Option<Ending>,
    /// From 0 to 1: how much of a jolt the field shows. A shaken crowd, or boss, would flicker.
    pub looseness: f32,
}

impl AscentView {
    pub fn new(art: &Art, looks: &Looks, book: &Rulebook) -> Option<Self> {
        Some(Self {
            cast: Cast::new(art, looks, book)?,
            stock: Stock::new(book),
            ..Self::default()
        })
    }

    /// Lets go of the skies that a run, or the want of one, does not need.
    pub fn restock(&self, art: &mut Art, scene: Option<AscentScene>, classic: GroupId) {
        let run = scene.map(|scene| (scene.book, &scene.state.course));
        self.stock.follow(art, &self.cast.skies, run, classic);
    }

    pub fn begin(
        &mut self,
        foreground: &mut Foreground,
        AscentScene { book, state, .. }: AscentScene,
    ) {
        let Self { cast, stock, .. } = std::mem::take(self);
        *self = Self { cast, stock, ..Self::default() };
        for player in &state.players {
            foreground
                .birds
                .push(Bird::new(&self.cast.birds[player.bird.index()], units(player.at)));
        }
        // A finale brings most of a sky's pigs in one tick.
        foreground
            .herd
            .stock_only(&self.cast.pigs[book.course.common.index()], rules::ascent::Herd::MOST / 2);
    }

    pub fn observe(&mut self, foreground: &mut Foreground, scene: AscentScene) {
        let state = scene.state;
        for (bird, player) in foreground.birds.iter_mut().zip(&state.players) {
            poses::pose_bird(bird, &mut foreground.effects, player, state);
            poses::dress_bird(bird, scene);
        }
        for event in scene.events {
            reactions::show(foreground, scene, event);
        }
        poses::pose_herd(&mut foreground.herd, &self.cast, scene);
        for member in &mut foreground.herd.members {
            member.actor.flag(Flag::Hurried, foreground.effects.detail.is_hurried);
        }
        self.cascade.observe(&mut foreground.effects, scene);
        self.clusters.observe(state);
        self.weather.observe(scene);
        self.looseness = if state.boss.is_some() {
            0.0
        } else {
            ramp(8.0, 3.0, foreground.herd.members.len() as f32)
        };
        self.boss.observe(foreground, scene);
    }

    pub fn advance(&mut self, seconds: f32, effects: &mut Effects, scene: AscentScene) {
        self.cascade.advance(seconds, effects.comfort);
        self.boss.advance(seconds);
        self.weather.advance(seconds, scene.state.course.stage);
        if scene.state.course.stage == Stage::Ending {
            let ending = self.ending.get_or_insert_with(|| Ending::new(scene.book, &self.cast));
            ending.advance(seconds, effects, units(FIELD.size()));
        }
    }

    /// From 0 to 1. The field's edges fade as the ending's dawn comes up.
    pub fn daylight(&self) -> f32 {
        self.ending.as_ref().map_or(0.0, Ending::daylight)
    }

    pub fn draw_sky(&self, brush: &mut Brush, sky: &Sky, scene: AscentScene, between: f32) {
        climb::draw(brush, sky, &self.cast.skies, scene, between);
        self.boss.draw_gloom(brush);
        if let Some(ending) = &self.ending {
            ending.draw_dawn(brush);
        }
    }

    /// What can hurt is drawn late, so that no celebration hides it.
    pub fn draw(
        &self,
        brush: &mut Brush,
        foreground: &Foreground,
        scene: AscentScene,
        between: f32,
    ) {
        let Foreground { birds, herd, effects, .. } = foreground;
        if let Some(ending) = &self.ending {
            ending.draw_constellation(brush);
        }
        let sky = &self.cast.skies[scene.state.course.sky.index()];
        self.weather.draw_under(brush, sky, scene, between);
        self.cascade.draw_light(brush, effects.comfort, effects.detail);
        self.boss.draw_under(brush, scene, between);
        marks::draw_under_pigs(brush, scene, between);
        herd.draw(brush, Rank::Calm, between);
        if sky.dark {
            self.weather.draw_dark(brush, scene.state, between);
        }
        self.clusters.draw_under(brush, scene.state, between);
        herd.draw(brush, Rank::Ripe, between);
        self.weather.draw_beams(brush);
        effects.draw(brush);
        self.clusters.draw_over(brush, scene.state, between);
        marks::draw_under_birds(brush, scene.state, between);
        self.cascade.draw_total(brush);
        herd.draw(brush, Rank::Thorny, between);
        birds.iter().for_each(|bird| bird.draw(brush, between));
        self.boss.draw_over(brush, scene.state, between);
        marks::draw_over_everything(brush, &self.cast, scene.state, between);
    }
}
