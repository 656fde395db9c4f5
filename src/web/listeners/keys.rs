//! Keys, as any layout, input method or on-screen keyboard reports them.

use crate::web::browser::{Outcome, closest, get, listen, window};
use crate::web::queue::send;
use crate::web::shell::with_shell;
use crate::{Input, Key, Target};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The `keyCode` of a key that an input method has taken.
const INPUT_METHOD: u32 = 229;

thread_local! {
    static SPACE_CLAIMED: Cell<bool> = const { Cell::new(false) };
}

pub fn attach() -> Outcome {
    listen(&window(), "keydown", key_down)?;
    listen(&window(), "keyup", key_up)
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
    if is_for_input_method(&event, &code, &name, target) {
        return;
    }
    // An input method hides what the key types, so it goes by its place.
    let name = code.strip_prefix("Key").filter(|_| name == "Process").map_or(name, str::to_owned);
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

fn is_for_input_method(event: &KeyboardEvent, code: &str, name: &str, target: Target) -> bool {
    // Safari ends the composition before it sends the ENTER or ESCAPE that ended it.
    let taken = event.is_composing() || event.key_code() == INPUT_METHOD;
    // Japanese keyboards switch their input method with the key in the backquote's place.
    let switches = code == "Backquote" && (taken || name.len() > 2 && name != "Dead");
    switches || taken && target == Target::TextBox
}
