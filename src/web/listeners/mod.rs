//! Turns the browser's events into the game's.

mod keys;
mod pointers;
mod sliders;

use super::browser::{Outcome, by_id, document, get, listen, matches_media, window};
use super::queue::send;
use super::shell::with_shell;
use super::{full_screen, requests};
use crate::Input;
use web_sys::Event;

const FULL_SCREEN: &str = "(display-mode: fullscreen)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn attach() -> Outcome {
    let (window, document, stage) = (window(), document(), by_id("stage")?);
    keys::attach()?;
    pointers::attach(&stage)?;
    sliders::attach(&stage)?;
    // A finger's permission to make sound comes when it lifts. Its `touchend` is lost if the screen
    // that it touched has gone by then.
    listen(&window, "keydown mousedown pointerup touchend click", |_| {
        with_shell(&mut |shell| shell.speaker.wake())
    })?;
    listen(&window, "blur", |_| send(Input::Away))?;
    listen(&window, "pagehide", |_| {
        send(Input::Away);
        with_shell(&mut |shell| shell.deliver());
    })?;
    listen(&document, "visibilitychange", |_| visibility_changed())?;
    listen(&document, "fullscreenchange webkitfullscreenchange", |_| {
        send(Input::FullScreen(full_screen::is_on()))
    })?;
    // This one tells when a page that frames the game takes it out of full screen.
    watch_media(FULL_SCREEN, |_| {
        send(Input::FullScreen(full_screen::is_on() || matches_media(FULL_SCREEN)))
    });
    watch_media(REDUCED_MOTION, |_| send(Input::ReducedMotion(matches_media(REDUCED_MOTION))));
    // A page that was kept for the back button has missed what other tabs stored meanwhile.
    listen(&window, "storage pageshow", storage_changed)?;
    listen(&window, "hashchange", |_| send_link())?;
    listen(&by_id("file")?.into(), "change", |_| requests::read_picked_file())?;
    listen(&window, "online offline", |_| send_online())?;
    send_online();
    send_link();
    Ok(())
}

fn watch_media(query: &str, listener: fn(Event)) {
    if let Ok(Some(list)) = window().match_media(query) {
        let _ = listen(&list, "change", listener);
    }
}

fn send_online() {
    send(Input::Online(get(&window().navigator(), "onLine") != false));
}

fn send_link() {
    send(Input::Link(window().location().hash().unwrap_or_default()));
}

fn storage_changed(event: Event) {
    // Other games may share the origin.
    if get(&event, "key").as_string().is_none_or(|key| key.starts_with("space-escape:")) {
        send(Input::StorageChanged);
    }
    // A hidden tab may be discarded before its next frame, with the only copy of what was cleared.
    if get(&event, "key").is_null() || is_save_removed(&event) {
        with_shell(&mut |shell| shell.deliver());
    }
}

fn is_save_removed(event: &Event) -> bool {
    get(event, "key") == "space-escape:save" && get(event, "newValue").is_null()
}

fn visibility_changed() {
    // No frames run while the page is hidden, so this cannot wait for one.
    let hidden = document().hidden();
    if hidden {
        send(Input::Away);
    }
    with_shell(&mut |shell| {
        shell.deliver();
        shell.speaker.set_hidden(hidden);
    });
}
