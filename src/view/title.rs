//! The scene behind the menu: the bird soars across the moon while lanterns rise from the farm.

use super::actor::{Actor, scatter};
use super::art::Art;
use super::brush::{Brush, ramp};
use super::effects::Effects;
use super::particles::Particle;
use super::sky::Place;
use stage::{Affine2, Vec2, place, vec2, wave};

/// Scenery units to a field unit.
pub const BIRD_ZOOM: f32 = 6.5;
pub const PIG_ZOOM: f32 = 2.3;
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
    pigs: [Actor; 3],
    seconds: f32,
}

impl Title {
    pub fn new(art: &mut Art) -> Option<Self> {
        let (bird, amber, pink) = (
            art.cast("bird", "", true)?,
            art.cast("pig", "-amber", true)?,
            art.cast("pig", "", true)?,
        );
        let mut title = Self {
            bird: Actor::new(art, bird),
            pigs: [amber, amber, pink].map(|pig| Actor::new(art, pig)),
            seconds: 0.0,
        };
        title.bird.animator.set_log_capacity(8);
        title.bird.flag("title", true);
        for (serial, (pig, (mood, look))) in
            (0..).zip(title.pigs.iter_mut().zip([(2.0, 0.6), (0.0, -0.8), (1.0, -0.6)]))
        {
            pig.put_out_of_step(serial);
            pig.number("mood", mood);
            pig.number("look.x", look);
        }
        Some(title)
    }

    pub fn advance(&mut self, seconds: f32, art: &Art, effects: &mut Effects) {
        self.seconds += seconds - if self.seconds > PERIOD { PERIOD } else { 0.0 };
        self.bird.animator.update(seconds);
        self.pigs[1].flag("notices", wave(self.seconds * 0.1) > -0.3);
        self.pigs.iter_mut().for_each(|pig| pig.animator.update(seconds));
        if self.bird.passed("flap") {
            for name in ["fx/shot", "fx/spark", "fx/spark"] {
                let at = vec2(effects.between(-95.0, -20.0), effects.between(85.0, 125.0));
                let (turns, spin) = (effects.between(0.0, 1.0), effects.between(-0.2, 0.2));
                let drifting = Particle::new(art.sprite(name), at, 3.2);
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
        let moon = Place::Dusk.moon(brush);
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
                "dusk/lantern",
                at,
                0.0,
                scale * (1.0 - 0.4 * risen),
                ramp(0.0, 0.08, risen) * ramp(1.0, 0.7, risen),
            );
        }
        for (pig, (spots, size)) in self.pigs.iter().zip(PIGS) {
            let spot =
                Vec2::from(spots[usize::from(brush.layout.is_tall())].map(f32::from)) / 100.0;
            let bob = vec2(0.0, 7.0 * scale * wave(self.seconds * 0.2 + size * 2.0));
            pig.draw(
                brush,
                place(spot * window + bob, 0.0, Vec2::splat(scale * PIG_ZOOM * size)),
                1.0,
            );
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
