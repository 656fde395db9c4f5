//! The result card's picture: photographs of the canvas, and the ways that the card leaves the page.

use super::browser::{Outcome, by_id, call, create, document, get, set, settle, window};
use super::outbox;
use super::queue::send;
use crate::deferred::deferred;
use crate::{CardRequest, Input};
use js_sys::{Array, Function, Object, Promise, Reflect};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};

/// In pixels. The photograph has the field's shape, and the figures lie under it.
const WIDTH: f32 = 600.0;
const PHOTO_HEIGHT: f32 = 900.0;
const HEIGHT: f32 = 1080.0;
const FILE_NAME: &str = "space-escape.png";
const TYPE: &str = "image/png";
/// The font, colour and baseline of the heading, the score and the two lines of figures.
const LINES: [(&str, &str, f32); 4] = [
    ("800 26px Nunito, sans-serif", "#fff1d0", 42.0),
    ("84px \"Lilita One\", sans-serif", "#ffc845", 982.0),
    ("800 28px Nunito, sans-serif", "#fff1d0", 1023.0),
    ("800 24px Nunito, sans-serif", "#c4bdf0", 1059.0),
];

/// Each is `undefined` until it is needed.
#[derive(Default)]
struct Pictures {
    newest: JsValue,
    kept: JsValue,
    card: JsValue,
    /// A promise of the card as a PNG. A busy page may take seconds to keep it.
    encoded: JsValue,
    /// The card as a file, which is made ahead since a share sheet cannot wait for it.
    file: JsValue,
}

thread_local! {
    static PICTURES: RefCell<Pictures> = RefCell::default();
}

pub fn carry_out(request: CardRequest) -> Outcome {
    deferred(|| {
        let (encoded, file) = PICTURES.with_borrow(|it| (it.encoded.clone(), it.file.clone()));
        match request {
            CardRequest::Photograph([low, high]) => PICTURES.with_borrow_mut(|pictures| {
                if pictures.newest.is_undefined() {
                    pictures.newest = canvas(PHOTO_HEIGHT)?;
                }
                let size = high - low;
                let boxes = [low.x, low.y, size.x, size.y, 0.0, 0.0, WIDTH, PHOTO_HEIGHT];
                paint(&pen(&pictures.newest)?, "drawImage", Some(&by_id("sky")?.into()), &boxes)
            }),
            CardRequest::Keep => PICTURES.with_borrow_mut(|pictures| {
                std::mem::swap(&mut pictures.newest, &mut pictures.kept);
                Ok(())
            }),
            CardRequest::Compose(lines) => compose(lines).and_then(|()| show()),
            CardRequest::Send(text) => {
                let (data, navigator) = (Object::new(), window().navigator());
                set(&data, "files", &Array::of1(&file));
                let takes_files = call(&navigator, "canShare", &[&data]).is_ok_and(|it| it == true);
                outbox::share(if takes_files { data } else { Object::new() }, &text);
                Ok(())
            }
            CardRequest::Copy => {
                settle(copy(&encoded), |copied| match copied {
                    Ok(_) => send(Input::Copied(true)),
                    Err(_) => deferred(save),
                });
                Ok(())
            }
            CardRequest::Save => {
                save();
                Ok(())
            }
        }
    })
}

/// Paints the card in the page's place for it, if both are there.
pub fn show() -> Outcome {
    let card = PICTURES.with_borrow(|pictures| pictures.card.clone());
    if card.is_undefined() {
        return Ok(());
    }
    deferred(|| {
        let Some(place) = document().query_selector("canvas.picture")? else { return Ok(()) };
        resize(&place, HEIGHT);
        paint(&pen(&place)?, "drawImage", Some(&card), &[0.0, 0.0])
    })
}

fn compose(mut lines: [String; 4]) -> Outcome {
    let (card, photo) = (canvas(HEIGHT)?, PICTURES.with_borrow(|pictures| pictures.kept.clone()));
    let pen = pen(&card)?;
    let band = |colour: &str, top, height| {
        set(&pen, "fillStyle", &colour.into());
        paint(&pen, "fillRect", None, &[0.0, top, WIDTH, height])
    };
    band("#171648", 0.0, HEIGHT)?;
    if !photo.is_undefined() {
        paint(&pen, "drawImage", Some(&photo), &[0.0, 0.0])?;
    }
    band("#0d0b28b3", 0.0, 64.0)?;
    band("#ffc845", PHOTO_HEIGHT, 3.0)?;
    set(&pen, "textAlign", &"center".into());
    lines[0].insert_str(0, "Space Escape · ");
    for (line, (font, colour, baseline)) in lines.into_iter().zip(LINES) {
        set(&pen, "font", &font.into());
        set(&pen, "fillStyle", &colour.into());
        paint(&pen, "fillText", Some(&line.into()), &[WIDTH / 2.0, baseline, WIDTH - 32.0])?;
    }
    let encoded = JsValue::from(Promise::new(&mut |done, _| _ = call(&card, "toBlob", &[&done])));
    PICTURES.with_borrow_mut(|it| {
        (it.card, it.encoded, it.file) = (card, encoded.clone(), JsValue::UNDEFINED)
    });
    settle(Ok(encoded), |blob| _ = deferred(|| keep_file(blob?)));
    Ok(())
}

fn keep_file(blob: JsValue) -> Outcome {
    let options = Object::new();
    set(&options, "type", &TYPE.into());
    let file = construct("File", &Array::of3(&Array::of1(&blob), &FILE_NAME.into(), &options))?;
    PICTURES.with_borrow_mut(|pictures| pictures.file = file);
    Ok(())
}

fn copy(encoded: &JsValue) -> Outcome<JsValue> {
    let kinds = Object::new();
    set(&kinds, TYPE, encoded);
    let item = construct("ClipboardItem", &Array::of1(&kinds))?;
    call(&get(&window().navigator(), "clipboard"), "write", &[&Array::of1(&item)])
}

fn save() {
    settle(Ok(PICTURES.with_borrow(|it| it.encoded.clone())), |blob| {
        _ = blob.and_then(|blob| outbox::download(FILE_NAME, blob.unchecked_ref()))
    });
}

fn construct(class: &'static str, arguments: &Array) -> Outcome<JsValue> {
    Reflect::construct(get(&window(), class).unchecked_ref::<Function>(), arguments)
}

fn canvas(height: f32) -> Outcome<JsValue> {
    let canvas = create("canvas")?.into();
    resize(&canvas, height);
    Ok(canvas)
}

fn resize(canvas: &JsValue, height: f32) {
    set(canvas, "width", &WIDTH.into());
    set(canvas, "height", &height.into());
}

fn pen(canvas: &JsValue) -> Outcome<JsValue> {
    call(canvas, "getContext", &[&"2d".into()])
}

fn paint(pen: &JsValue, method: &'static str, what: Option<&JsValue>, numbers: &[f32]) -> Outcome {
    let numbers: Vec<JsValue> = numbers.iter().map(|&number| number.into()).collect();
    call(pen, method, &what.into_iter().chain(&numbers).collect::<Vec<_>>()).map(drop)
}
