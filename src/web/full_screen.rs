//! Full screen, under its standard names and under Safari's.

use super::browser::{call, document, get, settle};
use super::queue::send;
use crate::Input;

pub fn is_on() -> bool {
    either(["fullscreenElement", "webkitFullscreenElement"])
}

/// Not on an iPhone, or in a frame that may not.
pub fn is_possible() -> bool {
    either(["fullscreenEnabled", "webkitFullscreenEnabled"])
}

fn either(properties: [&'static str; 2]) -> bool {
    properties.iter().any(|name| get(&document(), name).is_truthy())
}

pub fn toggle() {
    let (target, method, in_safari) = match is_on() {
        true => (document().into(), "exitFullscreen", "webkitExitFullscreen"),
        false => {
            (get(&document(), "documentElement"), "requestFullscreen", "webkitRequestFullscreen")
        }
    };
    settle(call(&target, method, &[]).or_else(|_| call(&target, in_safari, &[])), |done| {
        if done.is_err() {
            send(Input::FullScreenRefused);
        }
    });
}
