//! The scenery: layers that fill the window, slide against each other and sink as the bird climbs.
//!
//! The large layers are copied unscaled on whole pixels, which is what keeps Canvas 2D quick.

use super::actor::scatter;
use super::ascent::progress;
use super::brush::{Brush, approach, ramp};
use super::detail::Detail;
use super::{Comfort, Layout};
use rules::ascent::{Stage, World};
use stage::{Affine2, GroupId, SpriteId, Vec2, place, vec2, wave};

const STARS: f32 = 64.0;
const RAINDROPS: f32 = 26.0;
const CLOUDS: [&str; 4] = ["cloud-0", "cloud-1", "cloud-2", "cloud-3"];
/// Each band, back to front, with the scenery units it slides and sinks at the most.
const BANDS: [(&str, f32, f32); 3] =
    [("far", 8.0, 50.0), ("mid", 20.0, 75.0), ("near", 38.0, 90.0)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Dusk,
    Night,
    Storm,
    Orbit,
}

/// The moon and then the four clouds, in hundredths of the window: wide and tall.
const ARRANGEMENTS: [(&str, [[[u8; 2]; 5]; 2]); 4] = [
    (
        "dusk",
        [
            [[75, 36], [86, 57], [62, 62], [10, 66], [36, 8]],
            [[50, 47], [82, 60], [25, 63], [20, 72], [85, 29]],
        ],
    ),
    (
        "night",
        [
            [[29, 27], [20, 41], [70, 60], [76, 22], [95, 42]],
            [[30, 24], [16, 33], [60, 66], [85, 45], [85, 14]],
        ],
    ),
    (
        "storm",
        [
            [[68, 30], [20, 24], [40, 55], [85, 52], [44, 10]],
            [[64, 24], [20, 46], [60, 68], [85, 38], [15, 8]],
        ],
    ),
    (
        "orbit",
        [
            [[68, 27], [20, 20], [30, 48], [86, 58], [44, 12]],
            [[62, 22], [25, 42], [60, 56], [80, 70], [20, 8]],
        ],
    ),
];

impl Place {
    fn spot(self, brush: &Brush, index: usize) -> Vec2 {
        let spots = ARRANGEMENTS[self as usize].1[usize::from(brush.layout.is_tall())];
        Vec2::from(spots[index].map(f32::from)) / 100.0 * brush.layout.pixels
    }

    /// In canvas pixels.
    pub fn moon(self, brush: &Brush) -> Vec2 {
        self.spot(brush, 0)
    }
}

/// Where the scenery is seen from.
#[derive(Clone, Copy, Default)]
pub struct Vantage {
    /// From −1 at the field's left to 1 at its right.
    pub lean: f32,
    /// From 0 at the foot of a sky to 1 at its boss.
    pub height: f32,
}

#[derive(Default)]
pub struct Sky {
    pub detail: Detail,
    /// An `f32` would make the motion stutter after some hours.
    seconds: f64,
    vantage: Vantage,
}

/// One sky being drawn, `drop` pixels below its place.
struct Backdrop<'a, 'b> {
    brush: &'a mut Brush<'b>,
    sheet: GroupId,
    scale: f32,
    drop: Vec2,
    opacity: f32,
}

impl Sky {
    pub fn advance(&mut self, seconds: f32, wanted: Vantage, comfort: Comfort) {
        if !comfort.still_sky {
            self.seconds += f64::from(seconds);
            self.vantage.lean += (wanted.lean - self.vantage.lean) * approach(seconds, 0.25);
        }
        let lag = if wanted.height < self.vantage.height { 0.2 } else { 2.5 };
        self.vantage.height += (wanted.height - self.vantage.height) * approach(seconds, lag);
    }

    pub fn draw(&self, brush: &mut Brush, place: Place, drop: f32, opacity: f32) {
        let Some(sheet) = brush.art.sheet(ARRANGEMENTS[place as usize].0) else { return };
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        let spots = [0, 1, 2, 3, 4].map(|index| place.spot(brush, index));
        let backdrop = &mut Backdrop { brush, sheet, scale, drop: vec2(0.0, drop), opacity };
        let lift =
            vec2(0.0, if place == Place::Dusk { menu_lift(backdrop.brush.layout) } else { 0.0 });
        backdrop.band("sky", -lift);
        for star in 0..self.detail.of(STARS) {
            let at = vec2(scatter(star, 5), scatter(star, 6) * 0.68) * window;
            let twinkle =
                0.72 + 0.28 * wave(self.cycle(0.1 + 0.25 * scatter(star, 7)) + scatter(star, 0));
            backdrop.layer(if star % 6 == 0 { "star-1" } else { "star-0" }, at, twinkle);
        }
        backdrop.layer("moon", spots[0] - vec2(self.vantage.lean * 3.0 * scale, 0.0), 1.0);
        // Clouds leave by one side and come back by the other, wholly out of sight.
        let (margin, span) = (220.0 * scale, window.x + 440.0 * scale);
        for ((name, spot), pace) in CLOUDS.into_iter().zip(&spots[1..]).zip([5.0, 8.0, 11.0, 7.0]) {
            let blown = spot.x + margin + span * self.cycle(pace * scale / span)
                - self.vantage.lean * pace * 1.4 * scale;
            backdrop.layer(name, vec2(blown - span * (blown / span).floor() - margin, spot.y), 1.0);
        }
        if place == Place::Storm {
            self.draw_weather(backdrop, window);
        }
        if lift.y > 0.0 {
            // Taller than the gap, so that its soft edge lies behind the hills.
            backdrop.brush.fill(
                "fx/ink",
                vec2(-window.x, window.y - lift.y * 1.3),
                window + vec2(window.x, lift.y),
                opacity,
            );
        }
        self.draw_ground(backdrop, place, window - lift);
    }

    /// During a climb the next sky comes down over this one, behind a bank of cloud.
    pub fn draw_ascent(&self, brush: &mut Brush, world: &World, between: f32) {
        let skies = [Place::Night, Place::Storm, Place::Orbit, Place::Orbit];
        let (here, next) = (skies[world.sky as usize], skies[world.sky as usize + 1]);
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        let rising = matches!(world.stage, Stage::Launch | Stage::Climb | Stage::Ending);
        let (Some(sheet), true) = (brush.art.sheet("climb"), rising) else {
            return self.draw(brush, here, 0.0, 1.0);
        };
        let done =
            progress(world.stage_timer) + (between - 1.0) / world.stage_timer.length.max(1) as f32;
        let bank = 210.0 * scale;
        let join = -bank
            + (window.y + 2.0 * bank)
                * if world.stage == Stage::Climb { ramp(0.15, 0.85, done) } else { done };
        if world.stage != Stage::Climb {
            self.draw(brush, here, 0.0, 1.0);
        } else {
            if join > 0.0 {
                self.draw(brush, next, (join - window.y).min(0.0), 1.0);
            }
            if join < window.y {
                self.draw(brush, here, join.max(0.0), 1.0);
            }
        }
        let backdrop = &mut Backdrop { brush, sheet, scale, drop: Vec2::ZERO, opacity: 1.0 };
        if world.stage != Stage::Ending {
            backdrop.band("bank", vec2(window.x / 2.0, join));
        }
        for streak in 0..22 {
            let fall = (self.cycle(0.9 + scatter(streak, 1)) + scatter(streak, 2)).fract();
            let at = vec2(scatter(streak, 3), fall * 1.4 - 0.2) * window;
            backdrop.layer("streak", at, ramp(0.0, 0.15, done) * ramp(1.0, 0.85, done));
        }
    }

    fn draw_ground(&self, backdrop: &mut Backdrop, at: Place, window: Vec2) {
        let Vantage { lean, height } = self.vantage;
        for (name, slide, sink) in BANDS {
            let foot = vec2(window.x / 2.0, window.y + 1.0)
                + vec2(-lean * slide, height * sink) * backdrop.scale;
            backdrop.band(name, foot);
            if name == "mid" {
                let sprites = &backdrop.brush.art.atlas.sheet(backdrop.sheet).sprites;
                let hub = sprites
                    .iter()
                    .find(|sprite| sprite.name == "spinner")
                    .map_or([0; 2], |sprite| sprite.anchor);
                let turns = self.cycle(if at == Place::Orbit { 0.02 } else { 0.09 });
                backdrop.turned(
                    "spinner",
                    place(
                        foot.floor() + Vec2::from(hub.map(f32::from)) * backdrop.scale,
                        turns,
                        Vec2::ONE,
                    ),
                    1.0,
                );
            }
        }
        for (x, mirror) in [(0.0, 1.0), (window.x, -1.0)] {
            let sway = 0.006 * wave(self.cycle(0.22) + mirror * 0.2);
            let root = vec2(x, backdrop.brush.layout.pixels.y + height * 160.0 * backdrop.scale);
            backdrop.turned("corner", place(root, sway, vec2(mirror, 1.0)), 1.0);
        }
    }

    /// Rain, and lightning that is distant, small and slow enough never to be a flash.
    fn draw_weather(&self, backdrop: &mut Backdrop, window: Vec2) {
        for (name, x, pace) in [("bolt-0", 0.3, 0.13), ("bolt-1", 0.78, 0.09)] {
            let phase = self.cycle(pace);
            backdrop.layer(
                name,
                vec2(x * window.x, window.y - 215.0 * backdrop.scale),
                ramp(0.5, 0.51, phase) * ramp(0.62, 0.52, phase),
            );
        }
        for drop in 0..self.detail.of(RAINDROPS) {
            let fall = (self.cycle(0.8 + 0.5 * scatter(drop, 1)) + scatter(drop, 2)).fract();
            let at = vec2(
                scatter(drop, 3) * (window.x + 0.3 * window.y) - 0.3 * fall * window.y,
                fall * window.y,
            );
            backdrop.turned("rain", place(at, 0.047, Vec2::ONE), 0.8);
        }
    }

    /// From 0 to 1, so many times a second.
    fn cycle(&self, per_second: f32) -> f32 {
        (self.seconds * f64::from(per_second)).fract() as f32
    }
}

/// Pixels by which the farm is raised on the menu, so that the words below it lie on dark ground.
fn menu_lift(layout: &Layout) -> f32 {
    (if layout.is_tall() { 100.0 * layout.ratio() } else { 34.0 * layout.scenery_scale() }).round()
}

impl Backdrop<'_, '_> {
    fn find(&self, name: &str) -> SpriteId {
        let sprite = self.brush.art.atlas.find(self.sheet, name);
        debug_assert!(sprite.is_some(), "a sky lacks {name}");
        sprite.unwrap_or_default()
    }

    fn layer(&mut self, name: &str, pivot: Vec2, opacity: f32) {
        let sprite = self.find(name);
        let corner = pivot + self.drop - self.brush.art.atlas.sprite(sprite).pivot_pixels();
        self.brush.list.layer(sprite, corner, self.opacity * opacity);
    }

    /// Repeats a layer across the window. Copies overlap by a pixel, which hides their soft edges.
    fn band(&mut self, name: &str, pivot: Vec2) {
        let sprite = self.find(name);
        let placed = self.brush.art.atlas.sprite(sprite);
        let step = (placed.size().x - 1.0).max(16.0);
        let mut corner = (pivot + self.drop - placed.pivot_pixels()).floor();
        corner.x -= step * (corner.x / step).ceil();
        while corner.x < self.brush.layout.pixels.x {
            self.brush.list.layer(sprite, corner, self.opacity);
            corner.x += step;
        }
    }

    fn turned(&mut self, name: &str, transform: Affine2, opacity: f32) {
        let transform = Affine2::from_translation(self.drop)
            * transform
            * Affine2::from_scale(Vec2::splat(self.scale));
        self.brush.list.sprite(self.find(name), transform, self.opacity * opacity);
    }
}
