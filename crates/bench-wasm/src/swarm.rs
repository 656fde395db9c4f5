//! Sprites that drift and spin, for `bench/pages/sprites.js` to time.

use stage::{
    Atlas, DrawList, Painter, Preference, Readiness, Sheet, Sprite, SpriteId, Vec2, place, vec2,
};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

struct Mote {
    at: Vec2,
    /// Pixels a frame.
    velocity: Vec2,
    turns: f32,
    spin: f32,
}

#[wasm_bindgen]
pub struct Swarm {
    motes: Vec<Mote>,
    size: Vec2,
    sprite: SpriteId,
    atlas: Atlas,
    list: DrawList,
    painter: Painter,
}

#[wasm_bindgen]
impl Swarm {
    /// `image` is a square of `side` pixels. `motes` holds the six numbers of each [`Mote`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        canvas: HtmlCanvasElement,
        image: String,
        side: i16,
        motes: &[f32],
    ) -> Result<Swarm, JsValue> {
        let size = vec2(canvas.width() as f32, canvas.height() as f32);
        let mut painter = Painter::new(canvas)?;
        painter.prefer(Preference::WebGl2)?;
        if painter.name() != "webgl2" {
            return Err("this browser has no WebGL2".into());
        }
        let (name, half) = (String::from("mote"), side / 2);
        let (pivot, bounds) = ([half; 2], [-half, -half, side, side]);
        let sprites = vec![Sprite { name: name.clone(), pivot, bounds, anchor: [0; 2] }];
        let mut atlas = Atlas::default();
        let group = atlas.add(Sheet { name, url: image, size: [side as u16; 2], sprites });
        atlas.set_density(group, 1.0);
        let mote = |&[x, y, across, down, turns, spin]: &[f32; 6]| Mote {
            at: vec2(x, y),
            velocity: vec2(across, down),
            turns,
            spin,
        };
        Ok(Self {
            motes: motes.as_chunks().0.iter().map(mote).collect(),
            size,
            sprite: atlas.find(group, "mote").ok_or("the sheet lacks its sprite")?,
            atlas,
            list: DrawList::default(),
            painter,
        })
    }

    /// Moves, turns and paints every sprite. Returns whether the image has arrived.
    pub fn frame(&mut self) -> Result<bool, JsValue> {
        self.list.clear();
        for Mote { at, velocity, turns, spin } in &mut self.motes {
            (at.x, at.y) = (at.x + velocity.x, at.y + velocity.y);
            if at.x > self.size.x {
                at.x -= self.size.x;
            }
            if at.y > self.size.y {
                at.y -= self.size.y;
            }
            *turns += *spin;
            self.list.sprite(self.sprite, place(*at, *turns, Vec2::ONE), 1.0);
        }
        let size = [self.size.x as u32, self.size.y as u32];
        Ok(self.painter.paint(&self.atlas, &self.list, size)? == Readiness::Ready)
    }
}
