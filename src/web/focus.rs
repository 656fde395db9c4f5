//! Moves the keyboard focus, for arrow keys and gamepads.

use super::browser::{by_id, call, document, get, set, window};
use js_sys::Object;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const REACHABLE: &str =
    ":is(#page button,#page a,#page input,#page textarea):not([inert] *,[hidden],:disabled)";

/// In a frame, this takes the keyboard from the page around it, and leaves that page unscrolled.
pub fn stage() {
    let options = Object::new();
    set(&options, "preventScroll", &true.into());
    let _ = by_id("stage").and_then(|stage| call(&stage, "focus", &[&options]));
}

/// Does nothing in a frame that the player has left.
pub fn on(element: &Element) {
    if Object::is(&get(&window(), "parent"), &window()) || document().has_focus() == Ok(true) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// The control that has the focus, if one has.
pub fn control() -> Option<Element> {
    document().active_element().filter(|element| element.matches(REACHABLE).unwrap_or(false))
}

/// To the next control or the one before, round and round. The first step finds the first control.
pub fn step(step: i32) {
    let Ok(controls) = document().query_selector_all(REACHABLE) else { return };
    let (count, current) = (controls.length() as i32, control().map(Element::into));
    let from = (0..count).find(|&index| controls.item(index as u32) == current);
    let to = from.map_or(0, |from| from + step).rem_euclid(count.max(1));
    if let Some(control) = controls.item(to as u32) {
        on(control.unchecked_ref());
    }
}
