//! The shell: the game's only contact with the browser. It decides nothing.
//!
//! Listeners put events in a queue. Each frame hands the queue to the game, ticks it, paints its
//! draw list, mirrors its page, plays its sounds and carries out its requests. `www/start.js`
//! calls the three functions exported here.

mod breather;
mod browser;
mod card;
mod coarse_clock;
mod controls;
mod favours;
mod focus;
mod full_screen;
mod host;
mod later;
mod listeners;
mod mirror;
mod outbox;
mod pads;
mod queue;
mod requests;
mod shell;
mod slots;
mod speaker;
mod window_size;

use crate::Value;
use browser::Outcome;
use js_sys::{Array, Object, Reflect};
use shell::with_shell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start() -> Outcome {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    shell::open()?;
    listeners::attach()
}

/// Runs one frame, and returns whether the menu is up.
#[wasm_bindgen]
pub fn frame(now_ms: f64) -> Outcome<bool> {
    let mut outcome = Ok(false);
    with_shell(&mut |shell| outcome = shell.frame(now_ms));
    outcome
}

#[wasm_bindgen]
pub fn snapshot() -> JsValue {
    let mut snapshot = JsValue::NULL;
    with_shell(&mut |shell| snapshot = to_js(shell.game.snapshot(shell.painter.name())));
    snapshot
}

fn to_js(value: Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.into_iter().map(to_js).collect::<Array>().into(),
        Value::Object(entries) => {
            let object = Object::new();
            for (key, value) in entries {
                let _ = Reflect::set(&object, &key.into(), &to_js(value));
            }
            object.into()
        }
    }
}
