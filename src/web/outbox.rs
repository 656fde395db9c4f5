//! The ways out of the page: the share sheet, the clipboard and downloads.

use super::browser::{Outcome, by_id, call, document, get, set, settle, window};
use super::queue::send;
use crate::Input;
use js_sys::Object;
use wasm_bindgen::JsValue;
use web_sys::{Blob, Url};

/// `data` may hold files to go with the text.
pub fn share(data: Object, text: &str) {
    set(&data, "text", &text.into());
    settle(call(&window().navigator(), "share", &[&data]), |shared| {
        // Closing the sheet is the player's choice, not a failure.
        if shared.is_err_and(|error| get(&error, "name") != "AbortError") {
            copy(&get(&text_box(), "value"));
        }
    });
}

pub fn copy(text: &JsValue) {
    settle(call(&get(&window().navigator(), "clipboard"), "writeText", &[text]), |written| {
        send(Input::Copied(written.is_ok() || copy_by_selecting().is_ok_and(|done| done == true)));
    });
}

/// The old way, which still works over plain HTTP and in frames that may not use the clipboard.
fn copy_by_selecting() -> Outcome<JsValue> {
    call(&text_box(), "focus", &[])?;
    call(&text_box(), "select", &[])?;
    call(&document(), "execCommand", &[&"copy".into()])
}

/// It holds the text that is being shared.
fn text_box() -> JsValue {
    call(&document(), "querySelector", &[&".share textarea".into()]).unwrap_or_default()
}

pub fn download(name: &str, blob: &Blob) -> Outcome {
    // Each link replaces the last, whose download is long over by then.
    let link = by_id("download")?;
    Url::revoke_object_url(&link.get_attribute("href").unwrap_or_default())?;
    link.set_attribute("href", &Url::create_object_url_with_blob(blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
