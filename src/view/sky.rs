//! The scenery: layers that fill the window, slide against each other and sink as the bird climbs.

use super::backdrop::Backdrop;
use super::brush::Brush;
use super::comfort::Comfort;
use super::curves::{approach, ramp, scatter};
use super::detail::Detail;
use super::pane::Pane;
use content::names::{Piece, Sprite};
use stage::{Vec2, place, vec2, wave};

const STARS: f32 = 64.0;
const RAINDROPS: f32 = 26.0;
const STREAKS: f32 = 44.0;
/// Each cloud, with the scenery units it is blown in a second, and its share of the climb.
const CLOUDS: [(Piece, f32, f32); 4] = [
    (Piece::Cloud0, 5.0, 0.35),
    (Piece::Cloud1, 8.0, 0.6),
    (Piece::Cloud2, 11.0, 1.0),
    (Piece::Cloud3, 7.0, 0.5),
];
/// Each band, back to front, with the scenery units it slides at the most, and those it has sunk
/// when the last is out of sight.
const BANDS: [(Piece, f32, f32); 3] =
    [(Piece::Far, 8.0, 245.0), (Piece::Mid, 20.0, 330.0), (Piece::Near, 38.0, 480.0)];
/// A side of the field has room for things to pass in if it is this wide, in scenery units.
const ROOMY_SIDE: f32 = 150.0;

/// Where the scenery is seen from.
#[derive(Clone, Copy, Default)]
pub struct Vantage {
    /// From −1 at the field's left to 1 at its right.
    pub lean: f32,
    /// From 0 at the foot of a sky to 1 at its top.
    pub height: f32,
    /// Scenery units climbed in a second.
    pub pace: f32,
}

/// How one sky is placed in the window.
#[derive(Clone, Copy)]
pub struct Framing {
    /// Pixels by which its ground is raised, and by which the whole is lowered.
    pub lift: f32,
    pub drop: f32,
    pub height: f32,
    pub opacity: f32,
}

#[derive(Default)]
pub struct Sky {
    pub detail: Detail,
    /// An `f32` would make the motion stutter after some hours.
    seconds: f64,
    /// In scenery units.
    climbed: f64,
    vantage: Vantage,
}

impl Sky {
    pub fn begin(&mut self, height: f32) {
        (self.climbed, self.vantage.pace, self.vantage.height) = (0.0, 0.0, height);
    }

    pub fn advance(&mut self, seconds: f32, wanted: Vantage, comfort: Comfort) {
        let Vantage { lean, height, pace } = &mut self.vantage;
        if comfort.still_sky {
            *pace = 0.0;
        } else {
            self.seconds += f64::from(seconds);
            self.climbed += f64::from(*pace * seconds);
            *lean += (wanted.lean - *lean) * approach(seconds, 0.25);
            // A rush begins with a kick, and is coasted out of.
            *pace += (wanted.pace - *pace)
                * approach(seconds, if wanted.pace > *pace { 0.1 } else { 0.35 });
        }
        // It only falls when the next sky begins.
        *height = wanted.height.min(*height + (wanted.height - *height) * approach(seconds, 0.8));
    }

    pub fn framing(&self) -> Framing {
        Framing { lift: 0.0, drop: 0.0, height: self.vantage.height, opacity: 1.0 }
    }

    pub fn draw(&self, brush: &mut Brush, backdrop: &Backdrop, framing: Framing) {
        let Framing { lift, drop, height, opacity } = framing;
        let pane = &mut Pane::new(brush, drop, opacity);
        let (window, scale) = (pane.window, pane.scale);
        pane.band(backdrop.piece(Piece::Sky), vec2(0.0, -lift));
        self.draw_stars(pane, backdrop);
        let moon = backdrop.moon(pane.brush.layout)
            + vec2(-3.0 * self.vantage.lean, 70.0 * height) * scale;
        pane.layer(backdrop.piece(Piece::Moon), moon, 1.0);
        self.draw_clouds(pane, backdrop);
        self.draw_passers_by(pane, backdrop);
        if backdrop.scenery.stormy {
            self.draw_weather(pane, backdrop);
        }
        if lift > 0.0 {
            // Taller than the gap, so that its edge lies behind the hills.
            let corners = (vec2(-window.x, window.y - lift * 1.3), window + vec2(window.x, lift));
            pane.brush.fill(Sprite::Ink, corners.0, corners.1, opacity);
        }
        let sunk = backdrop.scenery.skyline.map_or(0.0, |gone| height * 100.0 / f32::from(gone));
        self.draw_ground(pane, backdrop, window.y - lift, sunk);
    }

    /// A bank of cloud across the window, `y` pixels down.
    pub fn draw_bank(brush: &mut Brush, y: f32) {
        let (bank, middle) = (brush.art.sprite(Sprite::CloudBank), brush.layout.pixels.x / 2.0);
        Pane::new(brush, 0.0, 1.0).band(bank, vec2(middle, y));
    }

    /// Lines of speed, which show only in a rush.
    pub fn draw_streaks(&self, brush: &mut Brush) {
        let (pace, sprite) = (self.vantage.pace, brush.art.sprite(Sprite::Streak));
        let pane = &mut Pane::new(brush, 0.0, ramp(150.0, 600.0, pace));
        for streak in 0..self.detail.of(STREAKS) {
            let depth = 1.1 + scatter(streak, 1);
            let (y, lap) =
                self.fallen(pane, scatter(streak, 2) * 2.0 * pane.window.y, depth, 220.0);
            let at = vec2(scatter(streak + 64 * lap, 3) * pane.window.x, y);
            pane.turned(sprite, place(at, 0.0, vec2(depth * 0.7, 0.6 + pace / 800.0)), 1.0);
        }
    }

    fn draw_stars(&self, pane: &mut Pane, backdrop: &Backdrop) {
        let reach = vec2(1.0, if backdrop.scenery.skyline.is_some() { 1.0 } else { 0.68 });
        for star in 0..self.detail.of(STARS) {
            let at = vec2(scatter(star, 5), scatter(star, 6)) * reach * pane.window;
            let (piece, depth) =
                if star % 6 == 0 { (Piece::Star1, 0.2) } else { (Piece::Star0, 0.1) };
            let twinkle =
                0.72 + 0.28 * wave(self.cycle(0.1 + 0.25 * scatter(star, 7)) + scatter(star, 0));
            pane.layer(
                backdrop.piece(piece),
                vec2(at.x, self.fallen(pane, at.y, depth, 6.0).0),
                twinkle,
            );
        }
    }

    /// Clouds leave by one edge and come back by the other, wholly out of sight.
    fn draw_clouds(&self, pane: &mut Pane, backdrop: &Backdrop) {
        let (margin, span) = (220.0 * pane.scale, pane.window.x + 440.0 * pane.scale);
        for ((piece, wind, depth), spot) in
            CLOUDS.into_iter().zip(backdrop.clouds(pane.brush.layout))
        {
            let (y, lap) = self.fallen(pane, spot.y, depth, 80.0);
            let blown = spot.x
                + margin
                + span * (self.cycle(wind * pane.scale / span) + 0.382 * lap as f32)
                - self.vantage.lean * wind * 1.4 * pane.scale;
            pane.layer(
                backdrop.piece(piece),
                vec2(blown - span * (blown / span).floor() - margin, y),
                1.0,
            );
        }
    }

    /// They keep to the sides of the field. Where it has none, they are few, faint and half in sight.
    fn draw_passers_by(&self, pane: &mut Pane, backdrop: &Backdrop) {
        let layout = pane.brush.layout;
        let [left, right] =
            [Vec2::ZERO, layout.size].map(|at| layout.field_to_pixels().transform_point2(at).x);
        let roomy = left > ROOMY_SIDE * pane.scale;
        let (count, opacity) = if roomy { (8, 1.0) } else { (3, 0.6) };
        for slot in 0..count {
            let start = (slot as f32 + 0.3) / count as f32 * pane.window.y;
            let (y, lap) = self.fallen(pane, start, 0.8 + 0.7 * scatter(slot, 4), 160.0);
            let turn = slot / 2 + (slot % 2) * 2 + lap * 3;
            let Some(kind) = (turn as usize).checked_rem(backdrop.passing.len()) else { return };
            let room = if slot % 2 == 0 { left } else { pane.window.x - right };
            let inward = scatter(slot + 8 * lap, 5)
                * (room - 90.0 * pane.scale).max(70.0 * pane.scale)
                + 8.0 * pane.scale * wave(self.cycle(0.13) + scatter(slot, 6));
            let x = if slot % 2 == 0 { inward } else { pane.window.x - inward };
            pane.layer(backdrop.passing[kind], vec2(x, y), opacity);
        }
    }

    /// The skyline stands on `floor`, and is out of sight when `sunk` is 1.
    fn draw_ground(&self, pane: &mut Pane, backdrop: &Backdrop, floor: f32, sunk: f32) {
        for (piece, slide, sink) in BANDS {
            let foot = vec2(pane.window.x / 2.0, floor + 1.0)
                + vec2(-self.vantage.lean * slide, sunk * sink) * pane.scale;
            pane.band(backdrop.piece(piece), foot);
            if piece == Piece::Mid {
                let hub = foot.floor() + backdrop.hub * pane.scale;
                let turns = self.cycle(1.0 / f32::from(backdrop.scenery.spin));
                pane.turned(backdrop.piece(Piece::Spinner), place(hub, turns, Vec2::ONE), 1.0);
            }
        }
        for (x, mirror) in [(0.0, 1.0), (pane.window.x, -1.0)] {
            let sway = 0.006 * wave(self.cycle(0.22) + mirror * 0.2);
            let root = vec2(x, pane.window.y + sunk * 700.0 * pane.scale);
            pane.turned(backdrop.piece(Piece::Corner), place(root, sway, vec2(mirror, 1.0)), 1.0);
        }
    }

    /// Rain, and lightning that is distant, small and slow enough never to be a flash.
    fn draw_weather(&self, pane: &mut Pane, backdrop: &Backdrop) {
        let window = pane.window;
        for (piece, x, pace) in [(Piece::Bolt0, 0.3, 0.13), (Piece::Bolt1, 0.78, 0.09)] {
            let (at, phase) = (vec2(x * window.x, window.y - 215.0 * pane.scale), self.cycle(pace));
            pane.layer(backdrop.piece(piece), at, ramp(0.5, 0.51, phase) * ramp(0.62, 0.52, phase));
        }
        for drop in 0..self.detail.of(RAINDROPS) {
            let fall = (self.cycle(0.8 + 0.5 * scatter(drop, 1)) + scatter(drop, 2)).fract();
            let x = scatter(drop, 3) * (window.x + 0.3 * window.y) - 0.3 * fall * window.y;
            pane.turned(
                backdrop.piece(Piece::Rain),
                place(vec2(x, fall * window.y), 0.047, Vec2::ONE),
                0.8,
            );
        }
    }

    /// Where a thing that began at `y` has sunk to, and how often it has come round from the top.
    /// It passes at `depth` times the climb's pace, and turns `margin` units outside the window.
    fn fallen(&self, pane: &Pane, y: f32, depth: f32, margin: f32) -> (f32, u32) {
        let margin = margin * pane.scale;
        let span = pane.window.y + 2.0 * margin;
        let laps = (f64::from(y + margin) + self.climbed * f64::from(depth * pane.scale))
            / f64::from(span);
        (laps.fract() as f32 * span - margin, laps as u32 % 1024)
    }

    /// From 0 to 1, so many times a second.
    fn cycle(&self, per_second: f32) -> f32 {
        (self.seconds * f64::from(per_second)).fract() as f32
    }
}
