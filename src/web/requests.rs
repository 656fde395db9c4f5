//! Carries out what the game asks of the browser. Any of these APIs may be absent, or refuse.

use super::browser::{Outcome, by_id, bytes_of, call, document, get, set, settle, window};
use super::mirror::Mirror;
use super::queue::send;
use super::{card, controls, focus, full_screen, later, outbox};
use crate::{Action, FileFault, FileKind, Focus, Input, Request};
use js_sys::{Array, Object};
use stage::Painter;
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::Blob;

/// How far a gamepad moves the seek bar, in ticks.
const SEEK_STEP: i32 = 120;

thread_local! {
    static PICKING: Cell<FileKind> = const { Cell::new(FileKind::Save) };
}

pub fn carry_out(request: Request, mirror: &Mirror, painter: &mut Painter) -> Outcome {
    match request {
        Request::Focus(Focus::Stage) if document().has_focus()? => focus::stage(),
        Request::Focus(Focus::Stage) => {}
        Request::Focus(Focus::Step(step)) => focus::step(step.into()),
        Request::Focus(Focus::On(action)) => {
            mirror.element_for(action).map_or_else(focus::stage, |it| focus::on(it))
        }
        Request::PressFocused { otherwise } => match focus::control() {
            Some(link) if link.tag_name() == "A" => _ = call(&link, "click", &[])?,
            Some(button) if button.tag_name() == "BUTTON" => controls::press(mirror, &button),
            _ => otherwise.map(Input::Press).into_iter().for_each(send),
        },
        Request::Press(action) => {
            mirror.element_for(action).inspect(|button| controls::press(mirror, button));
        }
        Request::Nudge(step) => {
            match focus::control().filter(|control| control.tag_name() == "INPUT") {
                Some(slider) => {
                    let steps =
                        if mirror.action_of(&slider) == Some(Action::Seek) { SEEK_STEP } else { 1 };
                    call(&slider, "stepUp", &[&(i32::from(step) * steps).into()])?;
                    controls::slide(mirror, &slider);
                }
                None => focus::step(step.into()),
            }
        }
        Request::ToggleFullScreen => full_screen::toggle(),
        Request::FetchPack(url) => later::fetch_pack(url),
        Request::RetryArt => painter.retry(),
        Request::Send(text) => outbox::share(Object::new(), &text),
        Request::Copy(text) => outbox::copy(&text.into()),
        Request::Download { name, text } => {
            outbox::download(name, &Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?
        }
        Request::Card(request) => card::carry_out(request)?,
        Request::PickFile(kind) => {
            PICKING.set(kind);
            by_id("file")?.click();
        }
        Request::ForgetLink => {
            let address = window().location().href()?;
            window().history()?.replace_state_with_url(
                &JsValue::NULL,
                "",
                address.split('#').next(),
            )?;
        }
    }
    Ok(())
}

pub fn read_picked_file() {
    let Ok(picker) = by_id("file") else { return };
    let (kind, file) = (PICKING.get(), get(&get(&picker, "files"), "0"));
    match get(&file, "size").as_f64() {
        Some(size) if size > kind.limit() as f64 => {
            send(Input::File(kind, Err(FileFault::TooLarge)))
        }
        Some(_) => settle(call(&file, "arrayBuffer", &[]), move |buffer| {
            send(Input::File(kind, bytes_of(buffer).ok_or(FileFault::Unreadable)));
        }),
        None => {}
    }
    // Otherwise picking the same file again would not count as a change.
    set(&picker, "value", &"".into());
}
