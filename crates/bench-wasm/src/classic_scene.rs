//! Classic with far more pigs than its rules ever make, for `bench/pages/pigs.js` to time.

use rules::classic::{Body, Command, World};
use rules::{Field, Point, TICKS_PER_SECOND, UNIT};
use space_escape::{FIRST_PACK, Scene, View, Viewport};
use wasm_bindgen::prelude::*;

/// Field units. Pigs leave here, before they can reach the bird.
const FLOOR: i32 = 300;

#[wasm_bindgen]
pub struct ClassicScene {
    world: World,
    view: View,
    count: usize,
}

#[wasm_bindgen]
impl ClassicScene {
    #[wasm_bindgen(constructor)]
    pub fn new(count: usize) -> Result<ClassicScene, JsValue> {
        let view = content::Pack::from_bytes(FIRST_PACK)
            .and_then(|pack| View::new(pack, Viewport::new(1280.0, 720.0, 1.0)))
            .ok_or("the game's content is damaged")?;
        let mut classic = Self { world: World::new(1, Field::Wide), view, count };
        classic.refill(|index| FLOOR - FLOOR * index as i32 / count as i32);
        classic.view.begin(Scene::Classic { world: &classic.world, ghost: None });
        Ok(classic)
    }

    /// One tick of the rules and one frame of the view, with the bird firing. Returns how many
    /// quads the frame has.
    pub fn frame(&mut self) -> usize {
        self.world.pigs.retain(|pig| pig.at.y < FLOOR * UNIT);
        self.refill(|_| 0);
        self.world.tick(Command { fire: true, ..Command::default() });
        let scene = Scene::Classic { world: &self.world, ghost: None };
        self.view.observe(scene);
        self.view.advance(1.0 / TICKS_PER_SECOND as f32, scene);
        self.view.draw(scene, 0.5, false).0.quads().len()
    }

    fn refill(&mut self, height: impl Fn(usize) -> i32) {
        let World { pigs, spawned, .. } = &mut self.world;
        for index in pigs.len()..self.count {
            let at = Point::from_units(30 + (*spawned * 211 % 580) as i32, height(index));
            pigs.push(Body { id: *spawned, at });
            *spawned += 1;
        }
    }
}
