//! Notices when the browser gives back a context that it took away, empty.

use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement};

thread_local! {
    static RESTORATIONS: Cell<u32> = const { Cell::new(0) };
}

/// Changes whenever any watched canvas has had its context restored.
pub fn restorations() -> u32 {
    RESTORATIONS.get()
}

pub fn watch(canvas: &HtmlCanvasElement) {
    let restored: fn(Event) = |_| RESTORATIONS.set(restorations() + 1);
    // WebGL is restored only if its loss is cancelled, and Canvas 2D only if it is not.
    let lost: fn(Event) = |event| event.prevent_default();
    for (name, listener) in [
        ("contextrestored", restored),
        ("webglcontextrestored", restored),
        ("webglcontextlost", lost),
    ] {
        let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
        let _ = canvas.add_event_listener_with_callback(name, listener.unchecked_ref());
    }
}
