//! Fetches Ascent's pack and its code, once the menu is up.

use super::browser::{Outcome, bytes_of, call, document, get, set, settle, window};
use super::queue::send;
use crate::Input;
use js_sys::{Array, Object, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::Event;

/// A download that has stalled for good would otherwise never fail, and offer no retry.
const PACK_TIMEOUT_MS: u32 = 30_000;

pub fn fetch_pack(url: &str) {
    let script = document().query_selector("script[data-deferred]").ok().flatten();
    let code = script.and_then(|script| script.get_attribute("data-deferred"));
    let urls = [Some(url), code.as_deref()].into_iter().flatten();
    settle(all(urls.map(fetch)), |responses| {
        let bodies = responses.and_then(|responses| all(Array::from(&responses).iter().map(body)));
        settle(bodies, |buffers| match buffers.map(|buffers| Array::from(&buffers)) {
            // Some hosts answer a missing file with the game's page.
            Ok(buffers)
                if buffers.iter().all(|buffer| Uint8Array::new(&buffer).at(0) != Some(b'<')) =>
            {
                settle(link(&buffers), |linked| {
                    send(Input::Pack(bytes_of(linked.map(|all| Array::from(&all).get(0)))))
                });
            }
            _ => {
                report_missing_file();
                send(Input::Pack(None));
            }
        });
    });
}

fn all(promises: impl Iterator<Item = Outcome<JsValue>>) -> Outcome<JsValue> {
    let promises = promises.collect::<Outcome<Array>>()?;
    call(&get(&window(), "Promise"), "all", &[&promises])
}

fn fetch(url: &str) -> Outcome<JsValue> {
    let options = Object::new();
    // Otherwise a retry would be given the same bad copy by the browser's cache.
    set(&options, "cache", &"no-cache".into());
    let timeout = call(&get(&window(), "AbortSignal"), "timeout", &[&PACK_TIMEOUT_MS.into()]);
    set(&options, "signal", &timeout.unwrap_or_default());
    call(&window(), "fetch", &[&url.into(), &options])
}

fn body(response: JsValue) -> Outcome<JsValue> {
    if get(&response, "ok").is_truthy() {
        call(&response, "arrayBuffer", &[])
    } else {
        Err(response)
    }
}

/// Settles once the code, if there is any, has put its functions in this module's table.
fn link(buffers: &Array) -> Outcome<JsValue> {
    let imports = Object::new();
    set(&imports, "primary", &wasm_bindgen::exports());
    let instantiate =
        |code| call(&get(&window(), "WebAssembly"), "instantiate", &[&code, &imports]);
    all([Ok(buffers.get(0))].into_iter().chain(buffers.iter().skip(1).map(instantiate)))
}

/// The host may hold another build by now, which `www/start.js` then looks for.
pub fn report_missing_file() {
    let _ = Event::new("space-escape:missing").and_then(|event| window().dispatch_event(&event));
}
