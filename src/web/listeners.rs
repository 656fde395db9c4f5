//! Turns the browser's events into the game's.

use super::browser::{by_id, call, document, get, listen, matches_media, window, word};
use super::{Outcome, Shell, focus, requests, send, with_shell};
use crate::{Action, Input, Key, Phase, Pointer, Target};
use stage::vec2;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};

const CONTROLS: &str = "button,a,input,textarea,label";
/// Where the browser's own scrolling and clicking are wanted.
const NOT_THE_FIELD: &str = "button,a,input,.veil,.loading";
const FULL_SCREEN: &str = "(display-mode: fullscreen)";
const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
/// A click that comes later than this after any pointer lifted is a screen reader's.
const CLICK_DELAY_MS: f64 = 1000.0;

thread_local! {
    /// The control that the last pointer went down on, unless its press has already been acted on.
    static AIMED_AT: RefCell<Option<Element>> = const { RefCell::new(None) };
    static LIFTED_AT_MS: Cell<f64> = const { Cell::new(f64::MIN) };
    static SPACE_CLAIMED: Cell<bool> = const { Cell::new(false) };
}

pub fn attach(stage: &HtmlElement) -> Outcome {
    let (window, document) = (window(), document());
    listen(&window, "keydown", key_down)?;
    listen(&window, "keyup", key_up)?;
    listen(stage, "pointerdown", pointer_down)?;
    listen(&window, "pointermove", |event| pointer(&event, Phase::Move))?;
    listen(&window, "pointerup pointercancel lostpointercapture", pointer_up)?;
    listen(stage, "click", click)?;
    listen(stage, "input", slide)?;
    listen(stage, "contextmenu dragstart gesturestart", |event| {
        match closest(&event, "textarea,a") {
            // The browser's menu swallows releases, and the page is not told that it lost the focus.
            Some(_) => send(Input::Away),
            None => event.prevent_default(),
        }
    })?;
    // No style stops the magnifier that iOS shows for a double tap and hold.
    listen(stage, "touchstart", |event| {
        if get(&event, "cancelable").is_truthy() && closest(&event, NOT_THE_FIELD).is_none() {
            event.prevent_default();
        }
    })?;
    // A finger's permission to make sound comes when it lifts. Its `touchend` is lost if the screen
    // that it touched has gone by then.
    listen(&window, "keydown mousedown pointerup touchend click", |_| {
        with_shell(&mut |shell| shell.speaker.wake())
    })?;
    listen(&window, "blur pagehide", |_| send(Input::Away))?;
    listen(&document, "visibilitychange", |_| visibility_changed())?;
    listen(&document, "fullscreenchange webkitfullscreenchange", |_| {
        send(Input::FullScreen(is_full_screen()))
    })?;
    // This one tells when a page that frames the game takes it out of full screen.
    watch_media(FULL_SCREEN, |_| {
        send(Input::FullScreen(is_full_screen() || matches_media(FULL_SCREEN)))
    });
    watch_media(REDUCED_MOTION, |_| send(Input::ReducedMotion(matches_media(REDUCED_MOTION))));
    // A page that was kept for the back button has missed what other tabs stored meanwhile.
    listen(&window, "storage pageshow", |_| send(Input::StorageChanged))?;
    listen(&window, "hashchange", |_| send_link())?;
    listen(&by_id("file")?.into(), "change", |_| requests::read_picked_file())?;
    send_link();
    Ok(())
}

pub fn is_full_screen() -> bool {
    ["fullscreenElement", "webkitFullscreenElement"]
        .iter()
        .any(|name| get(&document(), name).is_truthy())
}

fn watch_media(query: &str, listener: fn(Event)) {
    if let Ok(Some(list)) = window().match_media(query) {
        let _ = listen(&list, "change", listener);
    }
}

fn send_link() {
    send(Input::Link(window().location().hash().unwrap_or_default()));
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

fn key_down(event: Event) {
    // Autofill sends events of this name that have no key.
    let Some(name) = get(&event, "key").as_string() else { return };
    let code = code_of(&event);
    let event: KeyboardEvent = event.unchecked_into();
    let targets =
        [("textarea", Target::TextBox), ("input", Target::Slider), ("button,a", Target::Button)];
    let target = targets
        .into_iter()
        .find(|(tags, _)| closest(&event, tags).is_some())
        .map_or(Target::Stage, |found| found.1);
    let shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let key = Key { code, name, repeat: event.repeat(), shortcut, target };
    let mut claimed = false;
    with_shell(&mut |shell| {
        shell.deliver();
        claimed = shell.game.claims(&key);
    });
    if claimed {
        event.prevent_default();
    }
    if key.code == "Space" && !key.repeat {
        SPACE_CLAIMED.set(claimed);
    }
    send(Input::KeyDown(key));
}

fn key_up(event: Event) {
    let code = code_of(&event);
    // Firefox presses a focused button when SPACE comes up, even if its going down was cancelled.
    if code == "Space" && SPACE_CLAIMED.get() {
        event.prevent_default();
    }
    send(Input::KeyUp(code));
}

/// On-screen keyboards and remote controls name a key without giving its position.
fn code_of(event: &Event) -> String {
    let text = |name| get(event, name).as_string().filter(|text| !text.is_empty());
    let code = text("code").or_else(|| text("key")).unwrap_or_default();
    if code == " " { "Space".to_owned() } else { code }
}

fn pointer_down(event: Event) {
    if get(&event, "pointerType") == word("touch") && get(&event, "isPrimary").is_truthy() {
        send(Input::NoFingers);
    }
    let control = closest(&event, CONTROLS);
    // A press that began before its button was ready is not a fresh one.
    AIMED_AT.set(control.clone().filter(|control| !get(control, "disabled").is_truthy()));
    if let Some(control) = control {
        send(Input::PointedAtControl(is_touch(&event)));
        // A dive cannot wait for the finger to lift.
        if control.class_name() == "dive" {
            AIMED_AT.take();
            send(Input::Press(Action::Dive));
        }
    } else if closest(&event, NOT_THE_FIELD).is_none() {
        // Captured, a mouse's release is seen even outside the window or the frame.
        let _ =
            call(&get(&event, "currentTarget"), "setPointerCapture", &[&get(&event, "pointerId")]);
        focus::stage();
        pointer(&event, Phase::Down);
    }
}

fn pointer_up(event: Event) {
    pointer(&event, Phase::Up);
    LIFTED_AT_MS.set(time_of(&event));
    // Browsers make no click of a second finger's tap.
    let second_finger =
        event.type_() == "pointerup" && is_touch(&event) && !get(&event, "isPrimary").is_truthy();
    if second_finger && closest(&event, "button").is_some() && is_aimed(&event) {
        AIMED_AT.take();
        press(&event, true);
    }
}

fn pointer(event: &Event, phase: Phase) {
    // Not web-sys's `client_x`, which drops the fraction: several device pixels on a phone.
    let along = |axis| get(event, axis).as_f64().unwrap_or_default() as f32;
    let at = vec2(along("clientX"), along("clientY"));
    let event: &PointerEvent = event.unchecked_ref();
    send(Input::Pointer(Pointer {
        id: event.pointer_id(),
        phase,
        touch: is_touch(event),
        at,
        buttons: event.buttons(),
    }));
}

fn click(event: Event) {
    let by_pointer =
        get(&event, "detail").is_truthy() && time_of(&event) - LIFTED_AT_MS.get() < CLICK_DELAY_MS;
    if closest(&event, "input,textarea,label").is_some() {
        return;
    }
    // A tap's click lands on whatever is there by then, which may belong to the next screen.
    if by_pointer && !is_aimed(&event) {
        return event.prevent_default();
    }
    press(&event, by_pointer);
}

fn press(event: &Event, by_pointer: bool) {
    let Some(button) = closest(event, "button") else { return };
    // Left on a button, the focus would have SPACE press it again instead of starting or firing.
    if by_pointer && closest(event, ".veil").is_none() {
        focus::stage();
    }
    // At once rather than next frame: sharing, files and full screen need the gesture to be live.
    with_shell(&mut |shell| {
        shell.press(&button);
        shell.deliver();
        let _ = shell.follow_game();
    });
}

fn slide(event: Event) {
    if let Some(slider) = closest(&event, "input") {
        with_shell(&mut |shell| shell.slide(&slider));
    }
}

impl Shell {
    pub(super) fn press(&self, button: &Element) {
        match self.mirror.action_of(button) {
            Some(Action::OpenPasted) => {
                let text_box = self.safe_area.query_selector("textarea").ok().flatten();
                send(Input::Pasted(
                    text_box
                        .and_then(|text_box| get(&text_box, "value").as_string())
                        .unwrap_or_default(),
                ));
            }
            Some(action) => send(Input::Press(action)),
            None => {}
        }
    }

    pub(super) fn slide(&self, slider: &Element) {
        if let (Some(action), Some(value)) =
            (self.mirror.action_of(slider), get(slider, "valueAsNumber").as_f64())
        {
            send(Input::Slide(action, value as u32));
        }
    }
}

fn is_aimed(event: &Event) -> bool {
    AIMED_AT.with_borrow(|aimed| aimed.is_some() && *aimed == closest(event, CONTROLS))
}

fn time_of(event: &Event) -> f64 {
    get(event, "timeStamp").as_f64().unwrap_or_default()
}

fn is_touch(event: &Event) -> bool {
    get(event, "pointerType") != word("mouse")
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    let found = call(&get(event, "target"), "closest", &[&selector.into()]).ok()?;
    found.is_truthy().then(|| found.unchecked_into())
}
