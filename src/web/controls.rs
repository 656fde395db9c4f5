//! Tells the game what was done to one of the page's buttons or sliders.

use super::browser::{document, get};
use super::mirror::Mirror;
use super::queue::send;
use crate::{Action, Input};
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::Element;

pub fn press(mirror: &Mirror, button: &Element) {
    match mirror.action_of(button) {
        Some(Action::OpenPasted) => send(Input::Pasted(pasted_text().unwrap_or_default())),
        Some(action) => send(Input::Press(action)),
        None => {}
    }
}

pub fn slide(mirror: &Mirror, slider: &Element) {
    if let (Some(action), Some(value)) =
        (mirror.action_of(slider), get(slider, "valueAsNumber").as_f64())
    {
        send(Input::Slide(action, value as u32));
    }
}

/// Normalised, since an input method may type letters and digits at full width.
fn pasted_text() -> Option<String> {
    let text_box = document().query_selector("#page textarea").ok()??;
    get(&text_box, "value").unchecked_into::<JsString>().normalize("NFKC").as_string()
}
