//! Mice, fingers and pens, on the field and on buttons.

use crate::web::browser::{Outcome, call, closest, document, get, listen, place_of, window, word};
use crate::web::queue::send;
use crate::web::shell::with_shell;
use crate::web::{controls, focus};
use crate::{Action, Input, Phase, Pointer};
use stage::Vec2;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, PointerEvent};

const CONTROLS: &str = "button,a,input,textarea,label";
/// Where the browser's own scrolling and clicking are wanted.
const NOT_THE_FIELD: &str = "button,a,input,.veil,.loading";
/// A click that comes later than this after any pointer lifted is a screen reader's.
const CLICK_DELAY_MS: f64 = 1000.0;
const LEFT: u16 = 1;
const RIGHT: u16 = 2;

thread_local! {
    /// The control that the last pointer went down on, unless its press has already been acted on.
    static AIMED_AT: RefCell<Option<Element>> = const { RefCell::new(None) };
    /// The control that the last click was on.
    static CLICKED: RefCell<Option<Element>> = const { RefCell::new(None) };
    static LIFTED_AT_MS: Cell<f64> = const { Cell::new(f64::MIN) };
    /// The mouse that is down with Control, which is a Mac's right click.
    static CONTROL_CLICK: Cell<Option<i32>> = const { Cell::new(None) };
}

pub fn attach(stage: &EventTarget) -> Outcome {
    listen(stage, "pointerdown", pointer_down)?;
    listen(&window(), "pointermove", |event| pointer(&event, Phase::Move))?;
    listen(&window(), "pointerup pointercancel lostpointercapture", pointer_up)?;
    listen(stage, "click", click)?;
    listen(stage, "contextmenu dragstart gesturestart", keep_browser_out)?;
    listen(stage, "wheel", wheel)?;
    // No style stops the magnifier that iOS shows for a double tap and hold.
    listen(stage, "touchstart", |event| {
        if get(&event, "cancelable").is_truthy() && closest(&event, NOT_THE_FIELD).is_none() {
            event.prevent_default();
        }
    })
}

fn keep_browser_out(event: Event) {
    match closest(&event, "textarea,a") {
        // The browser's menu swallows releases, and the page is not told that it lost the focus.
        Some(_) => send(Input::Away),
        None => event.prevent_default(),
    }
    // No release follows it.
    if let Some(id) = CONTROL_CLICK.take() {
        let (phase, at) = (Phase::Up, Vec2::ZERO);
        send(Input::Pointer(Pointer { id, phase, touch: false, at, buttons: 0 }));
    }
}

/// On a trackpad, the two fingers of a right click easily pinch, or swipe back a page.
fn wheel(event: Event) {
    let travel = |axis| get(&event, axis).as_f64().unwrap_or_default().abs();
    let gesture = get(&event, "ctrlKey").is_truthy() || travel("deltaX") > travel("deltaY");
    if gesture && matches!(document().query_selector(".playing:not([inert])"), Ok(Some(_))) {
        event.prevent_default();
    }
}

fn pointer_down(event: Event) {
    CONTROL_CLICK.take();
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
    let at = place_of(event);
    let event: &PointerEvent = event.unchecked_ref();
    let control_click = event.ctrl_key() && event.buttons() == LEFT && !is_touch(event) && is_mac();
    if control_click && phase == Phase::Down {
        CONTROL_CLICK.set(Some(event.pointer_id()));
    }
    send(Input::Pointer(Pointer {
        id: event.pointer_id(),
        phase,
        touch: is_touch(event),
        at,
        buttons: if control_click { RIGHT } else { event.buttons() },
    }));
}

fn click(event: Event) {
    let by_pointer =
        get(&event, "detail").is_truthy() && time_of(&event) - LIFTED_AT_MS.get() < CLICK_DELAY_MS;
    if closest(&event, "input,textarea,label").is_some() {
        return;
    }
    // A tap's click lands on whatever is there by then, which may belong to the next screen.
    // So does the second click of a double one.
    let control = closest(&event, CONTROLS);
    let strays = CLICKED.replace(control.clone()) != control
        && get(&event, "detail").as_f64().is_some_and(|clicks| clicks > 1.0);
    if by_pointer && (strays || !is_aimed(&event)) {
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
        controls::press(&shell.mirror, &button);
        shell.deliver();
        let _ = shell.follow_game();
    });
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

fn is_mac() -> bool {
    get(&window().navigator(), "platform") == word("MacIntel")
}
