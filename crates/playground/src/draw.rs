//! Draws the level in two passes, so that the caller can put the hero between them.

use crate::level::{LAMPS, OWL, POND, floor_below};
use crate::motes::Kind;
use crate::{Playground, STEP};
use stage::{Affine2, Atlas, DrawList, GroupId, SpriteId, Vec2, place, vec2, wave};

/// The middle of each firefly's wandering.
const FIREFLIES: [Vec2; 4] =
    [vec2(226.0, 214.0), vec2(440.0, 276.0), vec2(512.0, 262.0), vec2(122.0, 120.0)];
/// The hero's shadow has faded away when he is this high.
const SHADOW_REACH: f32 = 90.0;

/// The sprites of `assets/lab/level.svg`.
#[derive(Clone, Copy, Debug)]
pub struct Scenery {
    backdrop: SpriteId,
    pond: SpriteId,
    lamp: SpriteId,
    owl: SpriteId,
    owl_eyes: SpriteId,
    hint: SpriteId,
    shadow: SpriteId,
    spark: SpriteId,
    dust: SpriteId,
    drop: SpriteId,
}

impl Scenery {
    /// `None` if the group is not the level's sheet.
    pub fn find(atlas: &Atlas, level: GroupId) -> Option<Self> {
        let find = |name| atlas.find(level, name);
        Some(Self {
            backdrop: find("backdrop")?,
            pond: find("pond")?,
            lamp: find("lamp")?,
            owl: find("owl")?,
            owl_eyes: find("owl-eyes")?,
            hint: find("hint")?,
            shadow: find("shadow")?,
            spark: find("spark")?,
            dust: find("dust")?,
            drop: find("drop")?,
        })
    }
}

fn sized(at: Vec2, scale: f32) -> Affine2 {
    place(at, 0.0, Vec2::splat(scale))
}

impl Playground {
    /// `view` maps the level's units to canvas pixels.
    pub fn draw_behind(&self, scenery: &Scenery, view: Affine2, list: &mut DrawList) {
        let seconds = self.steps as f32 * STEP;
        list.sprite(scenery.backdrop, view, 1.0);
        for (lamp, _) in LAMPS.into_iter().zip(self.lit).filter(|(_, lit)| *lit) {
            let flicker = 1.0 + 0.04 * wave(seconds * 0.9 + lamp.x / 100.0);
            list.sprite(scenery.lamp, view * sized(lamp, flicker), 1.0);
        }
        for home in FIREFLIES {
            let turns = seconds * 0.11 + home.x / 70.0;
            let at = home + vec2(22.0 * wave(turns), 9.0 * wave(turns * 2.3));
            list.sprite(scenery.spark, view * sized(at, 0.4), 0.5 + 0.4 * wave(turns * 5.0));
        }
        self.draw_owl(scenery, view, list, seconds);

        let feet = self.hero.body.feet;
        let floor = floor_below(feet);
        let nearness = (1.0 - (floor - feet.y) / SHADOW_REACH).max(0.0);
        let shadow = sized(vec2(feet.x, floor + 1.5), 0.5 + nearness / 2.0);
        list.sprite(scenery.shadow, view * shadow, 0.4 * nearness);
    }

    /// The water, and whatever is flying about.
    pub fn draw_in_front(&self, scenery: &Scenery, view: Affine2, list: &mut DrawList) {
        list.sprite(scenery.pond, view * sized(vec2(POND.left, POND.top), 1.0), 1.0);
        for mote in self.motes.iter() {
            let (sprite, scale, opacity) = match mote.kind {
                Kind::Dust => (scenery.dust, 1.1 - 0.6 * mote.life, 0.6 * mote.life),
                Kind::Drop => (scenery.drop, 0.5 + 0.5 * mote.life, 3.0 * mote.life),
                Kind::Spark => (scenery.spark, 1.0, 4.0 * mote.life),
                Kind::Glint => (scenery.spark, 0.7 * mote.life, 1.0),
            };
            list.sprite(sprite, view * place(mote.at, mote.life, Vec2::splat(scale)), opacity);
        }
    }

    fn draw_owl(&self, scenery: &Scenery, view: Affine2, list: &mut DrawList, seconds: f32) {
        let talking = self.owl.saying().is_some();
        let breath = if talking { 0.05 * wave(seconds * 3.0) } else { 0.02 * wave(seconds * 0.4) };
        let owl = view * place(OWL, 0.0, vec2(1.0 - breath, 1.0 + breath));
        let gaze = (self.head() - OWL + vec2(0.0, 45.0)).normalize_or_zero() * 1.8;
        let openness = if seconds % 4.3 > 4.15 { 0.15 } else { 1.0 };
        let eyes = place(vec2(0.0, -20.0) + gaze, 0.0, vec2(1.0, openness));
        list.sprite(scenery.owl, owl, 1.0);
        list.sprite(scenery.owl_eyes, owl * eyes, 1.0);
        if self.can_talk() && !talking {
            list.sprite(
                scenery.hint,
                view * sized(OWL - vec2(0.0, 35.0 + wave(seconds)), 1.0),
                1.0,
            );
        }
    }
}
