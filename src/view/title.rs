//! The scene behind the menu: the bird soars across the moon while lanterns rise from the farm.

use super::actor::Actor;
use super::art::{Art, BIRD_ZOOM, PIG_ZOOM};
use super::backdrop::{Backdrop, in_window};
use super::brush::Brush;
use super::curves::{ramp, scatter};
use super::effects::Effects;
use super::layout::Layout;
use super::particles::Particle;
use content::names::{Flag, Number, Place, RigEvent, RigName, Sprite};
use stage::{Affine2, Vec2, place, vec2, wave};

/// Scenery units to a field unit.
const FEATHER_ZOOM: f32 = 1.9;

const BIRD_TILT: f32 = 0.055;
/// Everything here repeats within this many seconds.
const PERIOD: f32 = 600.0;
const LANTERNS: u32 = 9;
/// Each pig's place in hundredths of the window, wide and tall, and its size.
const PIGS: [([[u8; 2]; 2], f32); 3] =
    [([[50, 66], [13, 62]], 0.68), ([[93, 23], [88, 33]], 0.85), ([[88, 71], [82, 66]], 1.0)];

pub struct Title {
    pub bird: Actor,
    pub dusk: Backdrop,
    pigs: [Actor; 3],
    seconds: f32,
}

impl Title {
    pub fn new(art: &Art) -> Option<Self> {
        let (bird, amber, pink) = (
            art.cast(RigName::Bird.name(), "", true)?,
            art.cast(RigName::Pig.name(), "-amber", true)?,
            art.cast(RigName::Pig.name(), "", true)?,
        );
        let mut title = Self {
            bird: Actor::new(&bird),
            pigs: [&amber, &amber, &pink].map(Actor::new),
            seconds: 0.0,
            dusk: art.backdrop(Place::Dusk.name())?,
        };
        title.bird.animator.set_log_capacity(8);
        title.bird.flag(Flag::Title, true);
        for (serial, (pig, (mood, look))) in
            (0..).zip(title.pigs.iter_mut().zip([(2.0, 0.6), (0.0, -0.8), (1.0, -0.6)]))
        {
            pig.put_out_of_step(serial);
            pig.number(Number::Mood, mood);
            pig.number(Number::LookX, look);
        }
        Some(title)
    }

    pub fn advance(&mut self, seconds: f32, effects: &mut Effects) {
        self.seconds += seconds - if self.seconds > PERIOD { PERIOD } else { 0.0 };
        self.bird.animator.update(seconds);
        self.pigs[1].flag(Flag::Notices, wave(self.seconds * 0.1) > -0.3);
        self.pigs.iter_mut().for_each(|pig| pig.animator.update(seconds));
        if self.bird.passed(RigEvent::Flap) {
            for name in [Sprite::Shot, Sprite::Spark, Sprite::Spark] {
                let at = vec2(effects.between(-95.0, -20.0), effects.between(85.0, 125.0));
                let (turns, spin) = (effects.between(0.0, 1.0), effects.between(-0.2, 0.2));
                let drifting = Particle::new(name, at, 3.2);
                effects.add(Particle {
                    drift: vec2(-30.0, 16.0),
                    scale: [0.0, 1.05],
                    turns,
                    spin,
                    ..drifting
                });
            }
        }
    }

    pub fn draw(&self, brush: &mut Brush, effects: &Effects) {
        let (window, scale) = (brush.layout.pixels, brush.layout.scenery_scale());
        let moon = self.dusk.moon(brush.layout);
        brush.space = Affine2::IDENTITY;
        for lantern in 0..LANTERNS {
            let risen = (self.seconds / 60.0 + lantern as f32 / LANTERNS as f32).fract();
            let x = (scatter(lantern, 1) - 0.62) * (300.0 + 1100.0 * risen)
                + 9.0 * wave(self.seconds * 0.1 + scatter(lantern, 2));
            let at = vec2(
                window.x / 2.0 + x * scale,
                (window.y - 230.0 * scale) * (1.0 - risen * risen.sqrt()),
            );
            brush.stamp(
                Sprite::Lantern,
                at,
                0.0,
                scale * (1.0 - 0.4 * risen),
                ramp(0.0, 0.08, risen) * ramp(1.0, 0.7, risen),
            );
        }
        for (pig, (spots, size)) in self.pigs.iter().zip(PIGS) {
            let spot = in_window(spots[usize::from(brush.layout.is_tall())], brush.layout);
            let bob = vec2(0.0, 7.0 * scale * wave(self.seconds * 0.2 + size * 2.0));
            pig.draw(brush, place(spot + bob, 0.0, Vec2::splat(scale * PIG_ZOOM * size)), 1.0);
        }
        brush.space = place(moon, 0.0, Vec2::splat(scale * FEATHER_ZOOM));
        effects.draw(brush);
        brush.space = Affine2::IDENTITY;
        let sway = vec2(6.0 * wave(self.seconds * 0.1) - 14.0, 36.0);
        self.bird.draw(
            brush,
            place(moon + sway * scale, BIRD_TILT, Vec2::splat(scale * BIRD_ZOOM)),
            1.0,
        );
    }
}

/// Pixels by which the farm is raised on the menu, so that the words below it lie on dark ground.
pub fn lift(layout: &Layout) -> f32 {
    (if layout.is_tall() { 100.0 * layout.ratio() } else { 34.0 * layout.scenery_scale() }).round()
}
