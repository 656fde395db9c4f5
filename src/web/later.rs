//! Fetches what the game asks for after its menu is up.

use super::browser::{bytes_of, call, get, set, settle, window};
use super::queue::send;
use crate::Input;
use js_sys::Object;
use web_sys::Event;

/// A download that has stalled for good would otherwise never fail, and offer no retry.
const PACK_TIMEOUT_MS: u32 = 30_000;

pub fn fetch_pack(url: &str) {
    let options = Object::new();
    // Otherwise a retry would be given the same bad copy by the browser's cache.
    set(&options, "cache", &"no-cache".into());
    let timeout = call(&get(&window(), "AbortSignal"), "timeout", &[&PACK_TIMEOUT_MS.into()]);
    set(&options, "signal", &timeout.unwrap_or_default());
    settle(call(&window(), "fetch", &[&url.into(), &options]), |response| {
        let body = response.and_then(|response| {
            if get(&response, "ok").is_truthy() {
                call(&response, "arrayBuffer", &[])
            } else {
                Err(response)
            }
        });
        settle(body, |buffer| {
            let bytes = bytes_of(buffer);
            // Some hosts answer a missing file with the game's page, which is no pack either.
            if bytes.as_ref().is_none_or(|bytes| bytes.starts_with(b"<")) {
                report_missing_file();
            }
            send(Input::Pack(bytes));
        });
    });
}

/// The host may hold another build by now, which `www/start.js` then looks for.
pub fn report_missing_file() {
    let _ = Event::new("space-escape:missing").and_then(|event| window().dispatch_event(&event));
}
