//! A cascade: one running total, and a sky that grows brighter with each pig.
//!
//! The light only rises while pigs burst, and then fades slowly, so that no size of cascade is
//! more than one flash.

use super::numerals;
use crate::view::brush::Brush;
use crate::view::comfort::Comfort;
use crate::view::curves::{approach, ramp, unit};
use crate::view::detail::Detail;
use crate::view::effects::Effects;
use crate::view::particles::Particle;
use crate::view::scene::{AscentScene, Total};
use crate::view::units;
use content::names::Sprite;
use rules::ascent::{Event, FIELD};
use stage::{Vec2, direction, vec2};

const LIGHT_FADE_PER_SECOND: f32 = 0.6;
const RAYS: u32 = 12;
/// Figures this large would flicker if they changed with every pig.
const SECONDS_PER_READING: f32 = 0.24;

#[derive(Default)]
pub struct Cascade {
    total: Total,
    /// The total as it is shown, and for how long it has been.
    reading: Total,
    read_for: f32,
    /// The middle of its bursts, and where the total is shown.
    middle: Vec2,
    shown_at: Vec2,
    since_burst: f32,
    /// The tier of the last ripple, and the seconds since.
    celebrated: (usize, f32),
    /// From 0 to 1, and where it comes from.
    light: f32,
    lit_at: Vec2,
    turns: f32,
}

impl Cascade {
    pub fn observe(&mut self, effects: &mut Effects, scene: AscentScene) {
        let Some(total) = scene.largest_cascade() else { return };
        let is_new = total.at != self.total.at || total.size < self.total.size;
        // A small one does not take the place of a large one that is still being read.
        let waits = total.tier() < self.total.tier() && self.since_burst < self.seconds_shown();
        if is_new && !waits {
            (self.total, self.middle, self.shown_at) =
                (Total::default(), units(total.at), units(total.at));
            self.read_for = SECONDS_PER_READING;
        }
        // The last figure is the one that matters, so it does not wait.
        if scene
            .events
            .iter()
            .any(|event| matches!(*event, Event::CascadeEnded { at, .. } if at == total.at))
        {
            self.read_for = SECONDS_PER_READING;
        }
        for event in scene.events {
            let Event::Burst { pig, .. } = event else { continue };
            if !waits {
                self.middle = self.middle.lerp(units(pig.at), 1.0 / total.size as f32);
            }
            if total.size > 1 {
                // Each pig leaves a star, so that the whole crowd hangs there in light for a moment.
                let life = 1.1 + 0.03 * total.size.min(25) as f32;
                let ember = Particle::new(Sprite::Ember, units(pig.at), life);
                effects.add(Particle { scale: [1.9, 0.9], age: -0.05, ..ember });
            }
        }
        if waits || total.size == self.total.size {
            return;
        }
        // Two cascades at once take turns at being the larger, and must not each ripple every time.
        if total.tier() > self.total.tier()
            && (total.tier() > self.celebrated.0 || self.celebrated.1 > 1.0)
        {
            self.celebrated = (total.tier(), 0.0);
            celebrate(effects, self.middle, total.tier(), units(FIELD.size()));
        }
        (self.total, self.since_burst) = (total, 0.0);
    }

    fn seconds_shown(&self) -> f32 {
        0.7 + 0.3 * self.total.tier() as f32
    }

    pub fn advance(&mut self, seconds: f32, comfort: Comfort) {
        self.since_burst += seconds;
        self.read_for += seconds;
        self.celebrated.1 += seconds;
        if self.read_for >= SECONDS_PER_READING
            && (self.reading.at, self.reading.size) != (self.total.at, self.total.size)
        {
            (self.reading, self.shown_at, self.read_for) = (self.total, self.middle, 0.0);
        }
        let full = unit(self.total.size.saturating_sub(2) as f32 / 23.0);
        if self.since_burst < 0.5 && full >= self.light {
            // Rays that slid about would flicker, so the light settles before they show.
            let lag =
                if self.light < 0.05 { 0.001 } else { 0.1 + 2.0 * ramp(0.2, 0.3, self.light) };
            self.lit_at = self.lit_at.lerp(self.middle, approach(seconds, lag));
            self.light += (full - self.light) * approach(seconds, 0.08);
        } else {
            self.light = unit(self.light - LIGHT_FADE_PER_SECOND * seconds);
        }
        self.turns = (self.turns + if comfort.still_sky { 0.0 } else { 0.03 * seconds }).fract();
    }

    pub fn draw_light(&self, brush: &mut Brush, comfort: Comfort, detail: Detail) {
        let (light, strength) = (self.light, 0.3 + 0.7 * comfort.flash);
        let wide = detail.for_wide_lights();
        let glow = (0.35 * ramp(0.0, 0.2, light) + 0.45 * light) * strength;
        brush.stamp(Sprite::Bloom, self.lit_at, 0.0, 2.6 + (1.4 + 4.0 * wide) * light, glow);
        for ray in 0..RAYS {
            let length = (0.8 + 1.9 * light) * if ray % 2 == 0 { 1.0 } else { 0.7 };
            let along = direction(self.turns + ray as f32 / RAYS as f32) * length;
            brush.aim(
                Sprite::Ray,
                self.lit_at,
                along,
                0.45 * ramp(0.25, 0.45, light) * strength * wide,
            );
        }
    }

    pub fn draw_total(&self, brush: &mut Brush) {
        let (Total { size, points, .. }, tier) = (self.reading, self.reading.tier() as f32);
        let opacity =
            f32::from(points > 0) * ramp(0.25, 0.0, self.since_burst - self.seconds_shown());
        let across = (numerals::digits(points) + 1) as f32 * numerals::ADVANCE;
        let scale = (0.5 + 0.3 * tier).min(420.0 / across);
        let margin = vec2(across * scale / 2.0 + 12.0, 130.0);
        let at = self.shown_at.max(margin).min(brush.layout.size - margin);
        numerals::draw(brush, points, true, at, scale, opacity);
        if size > 1 {
            let badge = 0.8 + 0.25 * tier;
            numerals::draw_badge(
                brush,
                size,
                at - vec2(0.0, 24.0 * (scale + badge)),
                badge,
                opacity,
            );
        }
    }
}

/// One more ripple for each tier. The second adds fireworks, and the third a rain of paper.
fn celebrate(effects: &mut Effects, at: Vec2, tier: usize, field: Vec2) {
    let comfort = effects.comfort;
    if comfort.still_sky {
        return;
    }
    let ripple = Particle::new(Sprite::Ripple, at, 0.6 + 0.2 * tier as f32);
    effects.add(Particle {
        scale: [0.4, 0.6 + 1.9 * tier as f32],
        opacity: (0.2 + 0.3 * comfort.flash) * effects.detail.for_wide_lights(),
        ..ripple
    });

    for side in [0.14, 0.86].into_iter().filter(|_| tier > 1) {
        let height = effects.between(0.15, 0.6);
        effects.firework(vec2(side, height) * field);
    }
    if tier > 2 {
        effects.shower(field, 70.0);
    }
}
