//! Sliders. A browser moves one as soon as a finger lands on it, though the finger may have come
//! to scroll the list. So a finger's change waits until it has lifted or gone sideways.

use crate::web::browser::{Outcome, closest, get, listen, place_of, set, window, word};
use crate::web::controls;
use crate::web::shell::with_shell;
use stage::Vec2;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, EventTarget};

/// CSS pixels that a finger travels before its direction is clear.
const SLOP: f32 = 8.0;

/// A finger on a slider that has not slid it.
struct Touch {
    slider: Element,
    pointer: JsValue,
    landed_at: Vec2,
    value_before: JsValue,
    value_wanted: Option<JsValue>,
    scrolls: bool,
}

thread_local! {
    static TOUCH: RefCell<Option<Touch>> = const { RefCell::new(None) };
}

pub fn attach(stage: &EventTarget) -> Outcome {
    listen(stage, "pointerdown", land)?;
    listen(stage, "input", changed)?;
    listen(&window(), "pointermove pointerup pointercancel", follow)?;
    // A finger that scrolls is no longer a pointer, and is still a touch.
    listen(&window(), "touchend touchcancel keydown", |_| drop(TOUCH.take()))
}

fn land(event: Event) {
    let slider = closest(&event, "input").filter(|_| get(&event, "pointerType") != word("mouse"));
    TOUCH.set(slider.map(|slider| Touch {
        pointer: get(&event, "pointerId"),
        landed_at: place_of(&event),
        value_before: get(&slider, "value"),
        value_wanted: None,
        scrolls: false,
        slider,
    }));
}

fn changed(event: Event) {
    let Some(slider) = closest(&event, "input") else { return };
    TOUCH.with_borrow_mut(|touch| match touch {
        Some(touch) if touch.slider == slider => {
            touch.value_wanted = Some(get(&slider, "value"));
            set(&slider, "value", &touch.value_before);
        }
        _ => with_shell(&mut |shell| controls::slide(&shell.mirror, &slider)),
    });
}

fn follow(event: Event) {
    let slid = TOUCH.with_borrow_mut(|touch| {
        touch.take_if(|touch| {
            if touch.pointer != get(&event, "pointerId") {
                return false;
            }
            let (kind, travel) = (event.type_(), (place_of(&event) - touch.landed_at).abs());
            touch.scrolls |= kind == "pointercancel" || travel.y > travel.x.max(SLOP);
            !touch.scrolls && (kind == "pointerup" || travel.x > SLOP)
        })
    });
    if let Some(Touch { slider, value_wanted: Some(value), .. }) = slid {
        set(&slider, "value", &value);
        with_shell(&mut |shell| controls::slide(&shell.mirror, &slider));
    }
}
