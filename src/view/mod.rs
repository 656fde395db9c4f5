//! Turns a world and its events into a draw list. Nothing here writes back to the rules.
//!
//! After each tick the view *observes* the world, each frame it *advances* its own motion, and
//! then it *draws*, which only reads.

mod actor;
mod art;
mod ascent;
mod backdrop;
mod bird;
mod brush;
mod character;
mod classic;
mod comfort;
mod curves;
mod debug;
mod detail;
mod effects;
mod foreground;
mod herd;
mod hidden;
mod layout;
mod margins;
mod pane;
mod particles;
mod scene;
mod sky;
mod title;

pub use comfort::Comfort;
pub use curves::unit;
pub use foreground::Beats;
pub use hidden::slots_in_the_way;
pub use layout::{Layout, Needs, Plan, Slot, Viewport, fixed, units};
pub use scene::{AscentScene, Scene, Total};

use crate::deferred::deferred;
use actor::Actor;
use art::{Art, Kept};
use ascent::AscentView;
use backdrop::Backdrop;
use brush::Brush;
use classic::ClassicView;
use content::Pack;
use content::names::{Place, Sprite};
use foreground::Foreground;
use rules::Field;
use rules::ascent::Rulebook;
use sky::{Framing, Sky, Vantage};
use stage::{Affine2, Atlas, DrawList, Vec2};
use title::Title;

/// How long dusk takes to turn to night when a run starts.
const NIGHTFALL_SECONDS: f32 = 0.35;

pub struct View {
    art: Art,
    layout: Layout,
    sky: Sky,
    night: Backdrop,
    title: Title,
    foreground: Foreground,
    classic: ClassicView,
    ascent: AscentView,
    /// 1 on the menu, falling to 0 as a run starts.
    dusk: f32,
    list: DrawList,
}

impl View {
    /// `None` if the pack lacks something.
    pub fn new(pack: Pack, viewport: Viewport) -> Option<Self> {
        let mut art = Art::default();
        art.add(pack)?;
        let mut view = Self {
            sky: Sky::default(),
            night: art.backdrop(Place::Night.name())?,
            title: Title::new(&art)?,
            foreground: Foreground::default(),
            classic: ClassicView::new(&art)?,
            ascent: AscentView::default(),
            layout: Layout::new(viewport, viewport.field(), Needs::default()),
            dusk: 1.0,
            list: DrawList::default(),
            art,
        };
        view.resize(viewport);
        Some(view)
    }

    pub fn add_ascent(&mut self, mut pack: Pack, book: &Rulebook) -> Option<()> {
        let looks = std::mem::take(&mut pack.looks);
        self.art.add(pack)?;
        self.ascent = AscentView::new(&self.art, &looks, book)?;
        self.art.is_unfit = true;
        self.restock(Scene::Title);
        Some(())
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.layout = Layout::new(viewport, self.layout.field, self.layout.needs);
        self.art.fit(&self.layout);
    }

    pub fn set_field(&mut self, field: Field) {
        self.layout.field = field;
        self.resize(self.layout.viewport);
    }

    pub fn set_needs(&mut self, needs: Needs) {
        if std::mem::replace(&mut self.layout.needs, needs) != needs {
            self.resize(self.layout.viewport);
        }
    }

    /// Has in memory only the art that this scene, or the next, needs.
    pub fn restock(&mut self, scene: Scene) {
        let run = if let Scene::Ascent(scene) = scene { Some(scene) } else { None };
        self.ascent.restock(&mut self.art, run, self.night.sheet);
        let title = if run.is_some() && self.dusk == 0.0 { Kept::Image } else { Kept::Pixels };
        self.art.keep(self.title.dusk.sheet, title);
        self.art.keep_posters(title);
        if self.art.is_unfit {
            self.art.fit(&self.layout);
        }
    }

    pub fn set_comfort(&mut self, comfort: Comfort) {
        self.foreground.effects.comfort = comfort;
    }

    /// Takes the real length of each frame, whatever the game's speed.
    pub fn keep_up(&mut self, frame_seconds: f32) {
        self.foreground.effects.detail.follow(frame_seconds, self.list.quads().len());
        self.sky.detail = self.foreground.effects.detail;
    }

    /// Forgets the last scene, at the start of a run or after a jump within one.
    pub fn begin(&mut self, scene: Scene) {
        self.foreground.birds.clear();
        self.foreground.herd.clear();
        self.foreground.effects.clear();
        self.restock(scene);
        self.sky.begin(vantage(scene).height);
        match scene {
            Scene::Title => self.dusk = 1.0,
            Scene::Classic { world, ghost } => {
                self.set_field(world.field);
                self.classic.begin(&mut self.foreground, world, ghost);
            }
            Scene::Ascent(scene) => {
                self.set_field(rules::ascent::FIELD);
                deferred(|| self.ascent.begin(&mut self.foreground, scene));
            }
        }
    }

    pub fn observe(&mut self, scene: Scene) {
        match scene {
            Scene::Title => {}
            Scene::Classic { world, ghost } => {
                self.classic.observe(&mut self.foreground, world, ghost)
            }
            Scene::Ascent(scene) => deferred(|| self.ascent.observe(&mut self.foreground, scene)),
        }
    }

    pub fn advance(&mut self, seconds: f32, scene: Scene) {
        let Foreground { birds, herd, effects, beats } = &mut self.foreground;
        effects.advance(seconds);
        herd.advance(seconds);
        let mut vantage = vantage(scene);
        for bird in birds.iter_mut() {
            beats.flap |= bird.advance(seconds, effects);
        }
        if let Some(bird) = birds.first() {
            vantage.lean = bird.at.x / self.layout.size.x * 2.0 - 1.0;
            self.dusk = (self.dusk - seconds / NIGHTFALL_SECONDS).max(0.0);
        }
        match scene {
            Scene::Title => self.title.advance(seconds, effects),
            Scene::Classic { ghost: Some(_), .. } => {
                _ = self.classic.ghost.advance(seconds, effects)
            }
            Scene::Classic { .. } => {}
            Scene::Ascent(scene) => deferred(|| self.ascent.advance(seconds, effects, scene)),
        }
        self.sky.advance(seconds, vantage, effects.comfort);
    }

    pub fn take_beats(&mut self) -> Beats {
        std::mem::take(&mut self.foreground.beats)
    }

    /// `between` is how far the frame lies from the tick before last (0) to the last (1).
    pub fn draw(
        &mut self,
        scene: Scene,
        between: f32,
        debug: bool,
    ) -> (&DrawList, &Atlas, [u32; 2]) {
        self.list.clear();
        let (layout, foreground) = (&self.layout, &self.foreground);
        let brush =
            &mut Brush { list: &mut self.list, art: &self.art, layout, space: Affine2::IDENTITY };
        match scene {
            Scene::Title => {}
            Scene::Classic { .. } => self.sky.draw(brush, &self.night, self.sky.framing()),
            Scene::Ascent(scene) => {
                deferred(|| self.ascent.draw_sky(brush, &self.sky, scene, between))
            }
        }
        if self.dusk > 0.0 {
            let framing =
                Framing { lift: title::lift(layout), drop: 0.0, height: 0.0, opacity: self.dusk };
            self.sky.draw(brush, &self.title.dusk, framing);
        }
        if foreground.effects.comfort.high_contrast {
            brush.space = Affine2::IDENTITY;
            brush.fill(
                Sprite::Ink,
                Vec2::ZERO,
                layout.pixels,
                if self.dusk < 1.0 { 0.85 } else { 0.6 },
            );
        }
        if let Scene::Title = scene {
            self.title.draw(brush, &foreground.effects);
        } else {
            let daylight = if let Scene::Ascent(_) = scene { self.ascent.daylight() } else { 0.0 };
            margins::draw(brush, (1.0 - self.dusk) * (1.0 - daylight));
            let shake = if let Scene::Ascent(_) = scene { self.ascent.looseness } else { 1.0 };
            brush.space = layout.field_to_pixels()
                * Affine2::from_translation(foreground.effects.shake() * shake);
        }
        match scene {
            Scene::Title => {}
            Scene::Classic { world, ghost } => {
                self.classic.draw(brush, foreground, world, ghost.is_some(), between)
            }
            Scene::Ascent(scene) => {
                deferred(|| self.ascent.draw(brush, foreground, scene, between))
            }
        }
        if debug {
            debug::draw(brush, foreground, scene, between);
        }
        self.list.is_hurried = foreground.effects.detail.is_hurried;
        let had_left = self.list.fresh_columns.is_some_and(|[left, _]| left == 0);
        self.list.fresh_columns =
            self.list.is_hurried.then(|| margins::with_one_side(layout, !had_left));
        (&self.list, &self.art.atlas, layout.pixels.to_array().map(|side| side as u32))
    }

    /// The state of each layer of the bird that is on screen.
    pub fn bird_states(&self, scene: Scene) -> impl Iterator<Item = (&str, &str)> {
        self.first_bird(scene).states()
    }

    /// Each character's state with its place in CSS pixels, and the bird's transition log.
    pub fn debug_text(&self, scene: Scene) -> (Vec<(Vec2, String)>, String) {
        (debug::labels(&self.foreground, &self.layout), debug::log(self.first_bird(scene)))
    }

    fn first_bird(&self, scene: Scene) -> &Actor {
        match (scene, self.foreground.birds.first()) {
            (Scene::Title, _) | (_, None) => &self.title.bird,
            (_, Some(bird)) => &bird.actor,
        }
    }
}

fn vantage(scene: Scene) -> Vantage {
    if let Scene::Ascent(scene) = scene {
        deferred(|| ascent::vantage(scene))
    } else {
        Vantage::default()
    }
}
