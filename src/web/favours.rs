//! What the game asks of the browser around a run. It plays the same without either.

use super::browser::{call, get, settle, window};
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct Favours {
    /// While a run is live: the promise of a lock that keeps the screen lit, or `undefined`.
    wake_lock: Option<JsValue>,
    asked_to_keep_storage: bool,
}

impl Favours {
    pub fn follow(&mut self, is_live: bool) {
        if is_live {
            // A pad or a replay does not count as use of the device.
            self.wake_lock.get_or_insert_with(|| {
                // Asking in a frame that forbids it would put an error in the host's console.
                let policy = get(&window().document().into(), "featurePolicy");
                if call(&policy, "allowsFeature", &[&"screen-wake-lock".into()])
                    == Ok(JsValue::FALSE)
                {
                    return JsValue::UNDEFINED;
                }
                let locks = get(&window().navigator(), "wakeLock");
                let lock = call(&locks, "request", &[&"screen".into()]).unwrap_or_default();
                settle(Ok(lock.clone()), drop);
                lock
            });
        } else if let Some(lock) = self.wake_lock.take() {
            settle(Ok(lock), |lock| settle(lock.and_then(|it| call(&it, "release", &[])), drop));
            // Not sooner: Firefox asks the player, and until now there was nothing to keep.
            if !std::mem::replace(&mut self.asked_to_keep_storage, true) {
                settle(call(&get(&window().navigator(), "storage"), "persist", &[]), drop);
            }
        }
    }
}
