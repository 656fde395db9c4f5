//! The draws of any number of animators as two runs of floats, which JavaScript copies in one go.
//! `npm/src/draw-list.js` documents the layout.

use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wingbeat::{Animator, BlendMode};

struct Buffers {
    draws: Vec<[f32; 16]>,
    vertices: Vec<[f32; 2]>,
    /// The address and length of each.
    places: [usize; 4],
}

thread_local! {
    static BUFFERS: RefCell<Buffers> =
        const { RefCell::new(Buffers { draws: Vec::new(), vertices: Vec::new(), places: [0; 4] }) };
}

#[wasm_bindgen(js_name = clearDraws)]
pub fn clear() {
    BUFFERS.with_borrow_mut(|buffers| {
        buffers.draws.clear();
        buffers.vertices.clear();
    });
}

pub fn add(animator: &Animator, owner: f32) {
    BUFFERS.with_borrow_mut(|Buffers { draws, vertices, .. }| {
        for draw in animator.draws() {
            let first = vertices.len();
            vertices.extend(animator.vertices(&draw).map(<[f32; 2]>::from));
            let ([a, b, c, d, x, y], [red, green, blue]) = (draw.transform.to_array(), draw.tint);
            let (sprite, part) = (draw.sprite as f32, draw.part.index() as f32);
            let (first, count) = (first as f32, (vertices.len() - first) as f32);
            let (alpha, adds) = (draw.opacity, f32::from(draw.blend == BlendMode::Additive));
            draws.push([
                sprite, a, b, c, d, x, y, alpha, red, green, blue, adds, first, count, part, owner,
            ]);
        }
    });
}

/// The address of `Buffers::places`.
#[wasm_bindgen(js_name = findDraws)]
pub fn find() -> *const usize {
    BUFFERS.with_borrow_mut(|Buffers { draws, vertices, places }| {
        *places = [draws.as_ptr().addr(), draws.len(), vertices.as_ptr().addr(), vertices.len()];
        places.as_ptr()
    })
}
