//! Turns a world and its events into a draw list. Nothing here writes back to the rules.
//!
//! After each tick the view *observes* the world, each frame it *advances* its own motion, and
//! then it *draws*, which only reads.

mod actor;
mod art;
mod ascent;
mod bird;
mod brush;
mod classic;
mod debug;
mod detail;
mod effects;
mod herd;
mod layout;
mod marks;
mod particles;
mod sky;
mod title;

pub use brush::unit;
pub use layout::{Layout, Viewport, fixed, units};

use art::Art;
use ascent::AscentView;
use bird::Bird;
use brush::Brush;
use classic::ClassicView;
use content::Pack;
use effects::Effects;
use herd::Herd;
use rules::Field;
use sky::{Place, Sky, Vantage};
use stage::{Affine2, Atlas, DrawList, Vec2, vec2};
use title::Title;

/// How long dusk takes to turn to night when a run starts.
const NIGHTFALL_SECONDS: f32 = 0.35;

#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Title,
    Classic { world: &'a rules::classic::World, ghost: Option<&'a rules::classic::World> },
    Ascent(&'a rules::ascent::World),
}

/// The settings that bear on the picture. Strengths are from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comfort {
    pub shake: f32,
    pub flash: f32,
    pub high_contrast: bool,
    pub still_sky: bool,
}

/// Moments of the animation that have a sound.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beats {
    pub flap: bool,
    pub near_miss: bool,
}

/// What both modes put on the field.
struct Players {
    bird: Bird,
    herd: Herd,
    effects: Effects,
    beats: Beats,
}

pub struct View {
    art: Art,
    layout: Layout,
    sky: Sky,
    title: Title,
    players: Players,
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
            title: Title::new(&mut art)?,
            players: Players {
                bird: Bird::new(&mut art, false)?,
                herd: Herd::default(),
                effects: Effects::default(),
                beats: Beats::default(),
            },
            classic: ClassicView::new(&mut art)?,
            ascent: AscentView::default(),
            layout: Layout::new(viewport, viewport.field()),
            dusk: 1.0,
            list: DrawList::default(),
            art,
        };
        view.resize(viewport);
        Some(view)
    }

    pub fn add_ascent(&mut self, pack: Pack) -> Option<()> {
        self.art.add(pack)?;
        self.ascent = AscentView::new(&mut self.art)?;
        self.resize(self.layout.viewport);
        Some(())
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.layout = Layout::new(viewport, self.layout.field);
        self.art.fit(&self.layout);
    }

    pub fn set_field(&mut self, field: Field) {
        self.layout.field = field;
        self.resize(self.layout.viewport);
    }

    pub fn set_comfort(&mut self, comfort: Comfort) {
        self.players.effects.comfort = comfort;
    }

    /// Takes the real length of each frame, whatever the game's speed.
    pub fn keep_up(&mut self, frame_seconds: f32) {
        self.players.effects.detail.follow(frame_seconds);
        self.sky.detail = self.players.effects.detail;
    }

    /// Forgets the last scene, at the start of a run or after a jump within one.
    pub fn begin(&mut self, scene: Scene) {
        self.players.herd.clear();
        self.players.effects.clear();
        match scene {
            Scene::Title => self.dusk = 1.0,
            Scene::Classic { world, ghost } => {
                self.set_field(world.field);
                self.classic.begin(&mut self.players, &self.art, world, ghost);
            }
            Scene::Ascent(world) => {
                self.set_field(rules::ascent::FIELD);
                self.ascent.begin(&mut self.players, world);
            }
        }
    }

    pub fn observe(&mut self, scene: Scene) {
        match scene {
            Scene::Title => {}
            Scene::Classic { world, ghost } => {
                self.classic.observe(&mut self.players, &self.art, world, ghost)
            }
            Scene::Ascent(world) => self.ascent.observe(&mut self.players, &self.art, world),
        }
    }

    pub fn advance(&mut self, seconds: f32, scene: Scene) {
        let Players { bird, herd, effects, beats } = &mut self.players;
        effects.advance(seconds);
        let mut vantage = Vantage::default();
        if let Scene::Title = scene {
            self.title.advance(seconds, &self.art, effects);
        } else {
            self.dusk = (self.dusk - seconds / NIGHTFALL_SECONDS).max(0.0);
            beats.flap |= bird.advance(seconds, &self.art, effects);
            herd.advance(seconds);
            vantage.lean = bird.at.x / self.layout.size.x * 2.0 - 1.0;
        }
        match scene {
            Scene::Classic { ghost: Some(_), .. } => {
                _ = self.classic.ghost.advance(seconds, &self.art, effects)
            }
            Scene::Ascent(world) => vantage.height = ascent::height_in_sky(world),
            _ => {}
        }
        self.sky.advance(seconds, vantage, effects.comfort);
    }

    pub fn take_beats(&mut self) -> Beats {
        std::mem::take(&mut self.players.beats)
    }

    /// `between` is how far the frame lies from the tick before last (0) to the last (1).
    pub fn draw(
        &mut self,
        scene: Scene,
        between: f32,
        debug: bool,
    ) -> (&DrawList, &Atlas, [u32; 2]) {
        self.list.clear();
        let (layout, players) = (&self.layout, &self.players);
        let brush =
            &mut Brush { list: &mut self.list, art: &self.art, layout, space: Affine2::IDENTITY };
        match scene {
            Scene::Title => {}
            Scene::Classic { .. } => self.sky.draw(brush, Place::Night, 0.0, 1.0),
            Scene::Ascent(world) => self.sky.draw_ascent(brush, world, between),
        }
        if self.dusk > 0.0 {
            self.sky.draw(brush, Place::Dusk, 0.0, self.dusk);
        }
        if players.effects.comfort.high_contrast {
            brush.space = Affine2::IDENTITY;
            brush.fill(
                "fx/ink",
                Vec2::ZERO,
                layout.pixels,
                if self.dusk < 1.0 { 0.85 } else { 0.6 },
            );
        }
        if let Scene::Title = scene {
            self.title.draw(brush, &players.effects);
        } else {
            draw_margins(brush, 1.0 - self.dusk);
            brush.space =
                layout.field_to_pixels() * Affine2::from_translation(players.effects.shake());
        }
        match scene {
            Scene::Title => {}
            Scene::Classic { world, ghost } => {
                self.classic.draw(brush, players, world, ghost.is_some(), between)
            }
            Scene::Ascent(world) => self.ascent.draw(brush, players, world, between),
        }
        if debug {
            debug::draw(brush, players, scene, between);
        }
        (&self.list, &self.art.atlas, layout.pixels.to_array().map(|side| side as u32))
    }

    /// The state of each layer of the bird that is on screen.
    pub fn bird_states(&self, scene: Scene) -> impl Iterator<Item = (&str, &str)> {
        if let Scene::Title = scene { &self.title.bird } else { &self.players.bird.actor }.states()
    }

    /// Each character's state with its place in CSS pixels, and the bird's transition log.
    pub fn debug_text(&self, scene: Scene) -> (Vec<(Vec2, String)>, String) {
        match scene {
            Scene::Title => (Vec::new(), debug::log(&self.title.bird)),
            _ => (debug::labels(&self.players, &self.layout), debug::log(&self.players.bird.actor)),
        }
    }
}

/// Dims the sky outside the field and marks its edges, so that the bird never stops at nothing.
fn draw_margins(brush: &mut Brush, opacity: f32) {
    let layout = brush.layout;
    let [low, high] =
        [Vec2::ZERO, layout.size].map(|at| layout.field_to_pixels().transform_point2(at).round());
    let line = layout.ratio().round().max(1.0);
    brush.space = Affine2::IDENTITY;
    if low.x > line {
        for (from, to, edge) in [(0.0, low.x, low.x - line), (high.x, layout.pixels.x, high.x)] {
            brush.fill("fx/ink", vec2(from, 0.0), vec2(to, layout.pixels.y), 0.3 * opacity);
            brush.fill(
                "fx/white",
                vec2(edge, 0.0),
                vec2(edge + line, layout.pixels.y),
                0.09 * opacity,
            );
        }
    }
    if low.y > line {
        for (from, to, edge) in [(0.0, low.y, low.y - line), (high.y, layout.pixels.y, high.y)] {
            brush.fill("fx/ink", vec2(low.x, from), vec2(high.x, to), 0.22 * opacity);
            brush.fill("fx/white", vec2(low.x, edge), vec2(high.x, edge + line), 0.09 * opacity);
        }
    }
}
