//! Small helpers over web-sys, and a safe way to use APIs that may be absent or may throw.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use stage::{Vec2, vec2};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

pub type Outcome<T = ()> = Result<T, JsValue>;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn by_id(id: &str) -> Outcome<HtmlElement> {
    Ok(document().get_element_by_id(id).ok_or("the page lacks an element")?.unchecked_into())
}

pub fn create(tag: &str) -> Outcome<HtmlElement> {
    Ok(document().create_element(tag)?.unchecked_into())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The text as a JavaScript string that is made only once, since making one leaves garbage.
pub fn word(text: &'static str) -> JsValue {
    thread_local! {
        static WORDS: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    WORDS.with_borrow_mut(|words| {
        let index = words.iter().position(|(known, _)| *known == text).unwrap_or_else(|| {
            words.push((text, text.into()));
            words.len() - 1
        });
        words[index].1.clone()
    })
}

/// A property, or `undefined` if there is none or reading it throws.
pub fn get(object: &JsValue, name: &'static str) -> JsValue {
    Reflect::get(object, &word(name)).unwrap_or_default()
}

pub fn set(object: &JsValue, name: &'static str, value: &JsValue) {
    let _ = Reflect::set(object, &word(name), value);
}

/// Calls a method that may be missing or may throw.
pub fn call(object: &JsValue, method: &'static str, arguments: &[&JsValue]) -> Outcome<JsValue> {
    Reflect::apply(
        get(object, method).unchecked_ref::<Function>(),
        object,
        &arguments.iter().collect::<Array>(),
    )
}

/// Calls `then` with what a promise settles to, or with the error that came in its place.
pub fn settle(promise: Outcome<JsValue>, then: impl Fn(Outcome<JsValue>) + Copy + 'static) {
    // Not `Closure::once`, which would never free the one of the two that is not called.
    let callback = |then: Box<dyn Fn(JsValue)>| Closure::wrap(then).into_js_value();
    match promise {
        Ok(promise) => {
            let kept = callback(Box::new(move |value| then(Ok(value))));
            let broken = callback(Box::new(move |error| then(Err(error))));
            let _ = call(&Promise::resolve(&promise), "then", &[&kept, &broken]);
        }
        Err(error) => then(Err(error)),
    }
}

/// Listens for as long as the target lives. `names` are separated by spaces.
pub fn listen(target: &EventTarget, names: &str, listener: fn(Event)) -> Outcome {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    names.split(' ').try_for_each(|name| {
        target.add_event_listener_with_callback(name, listener.unchecked_ref())
    })
}

/// The event's target, or the nearest element around it, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let found = call(&get(event, "target"), "closest", &[&selector.into()]).ok()?;
    found.is_truthy().then(|| found.unchecked_into())
}

pub fn bytes_of(buffer: Outcome<JsValue>) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&buffer.ok()?).to_vec())
}

/// Not web-sys's `client_x`, which drops the fraction: several device pixels on a phone.
pub fn place_of(event: &Event) -> Vec2 {
    let along = |axis| get(event, axis).as_f64().unwrap_or_default() as f32;
    vec2(along("clientX"), along("clientY"))
}
