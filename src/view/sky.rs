//! The scenery: layers that fill the window, slide against each other and sink as the bird climbs.
//!
//! The large layers are copied unscaled on whole pixels, which is what keeps Canvas 2D quick.

use super::backdrop::Backdrop;
use super::brush::Brush;
use super::clock::progress;
use super::comfort::Comfort;
use super::curves::{approach, ramp, scatter};
use super::detail::Detail;
use content::names::{Piece, Sprite};
use rules::ascent::{Stage, World};
use stage::{Affine2, SpriteId, Vec2, place, vec2, wave};

const STARS: f32 = 64.0;
const RAINDROPS: f32 = 26.0;
const CLOUDS: [Piece; 4] = [Piece::Cloud0, Piece::Cloud1, Piece::Cloud2, Piece::Cloud3];
/// Each band, back to front, with the scenery units it slides and sinks at the most.
const BANDS: [(Piece, f32, f32); 3] =
    [(Piece::Far, 8.0, 50.0), (Piece::Mid, 20.0, 75.0), (Piece::Near, 38.0, 90.0)];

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
struct Pane<'a, 'b> {
    brush: &'a mut Brush<'b>,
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

    /// The ground is raised by `lift` pixels, and the whole is lowered by `drop`.
    pub fn draw(&self, brush: &mut Brush, backdrop: &Backdrop, lift: f32, drop: f32, opacity: f32) {
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        let (moon, clouds) = (backdrop.moon(brush.layout), backdrop.clouds(brush.layout));
        let pane = &mut Pane { brush, scale, drop: vec2(0.0, drop), opacity };
        let lift = vec2(0.0, lift);
        pane.band(backdrop.piece(Piece::Sky), -lift);
        for star in 0..self.detail.of(STARS) {
            let at = vec2(scatter(star, 5), scatter(star, 6) * 0.68) * window;
            let twinkle =
                0.72 + 0.28 * wave(self.cycle(0.1 + 0.25 * scatter(star, 7)) + scatter(star, 0));
            pane.layer(
                backdrop.piece(if star % 6 == 0 { Piece::Star1 } else { Piece::Star0 }),
                at,
                twinkle,
            );
        }
        pane.layer(
            backdrop.piece(Piece::Moon),
            moon - vec2(self.vantage.lean * 3.0 * scale, 0.0),
            1.0,
        );
        // Clouds leave by one side and come back by the other, wholly out of sight.
        let (margin, span) = (220.0 * scale, window.x + 440.0 * scale);
        for ((name, spot), pace) in CLOUDS.into_iter().zip(clouds).zip([5.0, 8.0, 11.0, 7.0]) {
            let blown = spot.x + margin + span * self.cycle(pace * scale / span)
                - self.vantage.lean * pace * 1.4 * scale;
            pane.layer(
                backdrop.piece(name),
                vec2(blown - span * (blown / span).floor() - margin, spot.y),
                1.0,
            );
        }
        if backdrop.scenery.stormy {
            self.draw_weather(pane, backdrop, window);
        }
        if lift.y > 0.0 {
            // Taller than the gap, so that its soft edge lies behind the hills.
            pane.brush.fill(
                Sprite::Ink,
                vec2(-window.x, window.y - lift.y * 1.3),
                window + vec2(window.x, lift.y),
                opacity,
            );
        }
        self.draw_ground(pane, backdrop, window - lift);
    }

    /// During a climb the next sky comes down over this one, behind a bank of cloud.
    pub fn draw_ascent(&self, brush: &mut Brush, skies: &[Backdrop], world: &World, between: f32) {
        let (here, next) = (&skies[world.sky as usize], &skies[world.sky as usize + 1]);
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        let rising = matches!(world.stage, Stage::Launch | Stage::Climb | Stage::Ending);
        if !rising {
            return self.draw(brush, here, 0.0, 0.0, 1.0);
        }
        let done =
            progress(world.stage_timer) + (between - 1.0) / world.stage_timer.length.max(1) as f32;
        let bank = 210.0 * scale;
        let join = -bank
            + (window.y + 2.0 * bank)
                * if world.stage == Stage::Climb { ramp(0.15, 0.85, done) } else { done };
        if world.stage != Stage::Climb {
            self.draw(brush, here, 0.0, 0.0, 1.0);
        } else {
            if join > 0.0 {
                self.draw(brush, next, 0.0, (join - window.y).min(0.0), 1.0);
            }
            if join < window.y {
                self.draw(brush, here, 0.0, join.max(0.0), 1.0);
            }
        }
        let pane = &mut Pane { brush, scale, drop: Vec2::ZERO, opacity: 1.0 };
        if world.stage != Stage::Ending {
            pane.band(pane.brush.art.sprite(Sprite::CloudBank), vec2(window.x / 2.0, join));
        }
        for streak in 0..22 {
            let fall = (self.cycle(0.9 + scatter(streak, 1)) + scatter(streak, 2)).fract();
            let at = vec2(scatter(streak, 3), fall * 1.4 - 0.2) * window;
            pane.layer(
                pane.brush.art.sprite(Sprite::Streak),
                at,
                ramp(0.0, 0.15, done) * ramp(1.0, 0.85, done),
            );
        }
    }

    fn draw_ground(&self, pane: &mut Pane, backdrop: &Backdrop, window: Vec2) {
        let Vantage { lean, height } = self.vantage;
        for (name, slide, sink) in BANDS {
            let foot = vec2(window.x / 2.0, window.y + 1.0)
                + vec2(-lean * slide, height * sink) * pane.scale;
            pane.band(backdrop.piece(name), foot);
            if name == Piece::Mid {
                let turns = self.cycle(1.0 / f32::from(backdrop.scenery.spin));
                pane.turned(
                    backdrop.piece(Piece::Spinner),
                    place(foot.floor() + backdrop.hub * pane.scale, turns, Vec2::ONE),
                    1.0,
                );
            }
        }
        for (x, mirror) in [(0.0, 1.0), (window.x, -1.0)] {
            let sway = 0.006 * wave(self.cycle(0.22) + mirror * 0.2);
            let root = vec2(x, pane.brush.layout.pixels.y + height * 160.0 * pane.scale);
            pane.turned(backdrop.piece(Piece::Corner), place(root, sway, vec2(mirror, 1.0)), 1.0);
        }
    }

    /// Rain, and lightning that is distant, small and slow enough never to be a flash.
    fn draw_weather(&self, pane: &mut Pane, backdrop: &Backdrop, window: Vec2) {
        for (name, x, pace) in [(Piece::Bolt0, 0.3, 0.13), (Piece::Bolt1, 0.78, 0.09)] {
            let phase = self.cycle(pace);
            pane.layer(
                backdrop.piece(name),
                vec2(x * window.x, window.y - 215.0 * pane.scale),
                ramp(0.5, 0.51, phase) * ramp(0.62, 0.52, phase),
            );
        }
        for drop in 0..self.detail.of(RAINDROPS) {
            let fall = (self.cycle(0.8 + 0.5 * scatter(drop, 1)) + scatter(drop, 2)).fract();
            let at = vec2(
                scatter(drop, 3) * (window.x + 0.3 * window.y) - 0.3 * fall * window.y,
                fall * window.y,
            );
            pane.turned(backdrop.piece(Piece::Rain), place(at, 0.047, Vec2::ONE), 0.8);
        }
    }

    /// From 0 to 1, so many times a second.
    fn cycle(&self, per_second: f32) -> f32 {
        (self.seconds * f64::from(per_second)).fract() as f32
    }
}

impl Pane<'_, '_> {
    fn layer(&mut self, sprite: SpriteId, pivot: Vec2, opacity: f32) {
        let corner = pivot + self.drop - self.brush.art.atlas.sprite(sprite).pivot_pixels();
        self.brush.list.layer(sprite, corner, self.opacity * opacity);
    }

    /// Repeats a layer across the window. Copies overlap by a pixel, which hides their soft edges.
    fn band(&mut self, sprite: SpriteId, pivot: Vec2) {
        let placed = self.brush.art.atlas.sprite(sprite);
        let step = (placed.size().x - 1.0).max(16.0);
        let mut corner = (pivot + self.drop - placed.pivot_pixels()).floor();
        corner.x -= step * (corner.x / step).ceil();
        while corner.x < self.brush.layout.pixels.x {
            self.brush.list.layer(sprite, corner, self.opacity);
            corner.x += step;
        }
    }

    fn turned(&mut self, sprite: SpriteId, transform: Affine2, opacity: f32) {
        let transform = Affine2::from_translation(self.drop)
            * transform
            * Affine2::from_scale(Vec2::splat(self.scale));
        self.brush.list.sprite(sprite, transform, self.opacity * opacity);
    }
}
