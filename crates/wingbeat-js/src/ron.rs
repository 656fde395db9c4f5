//! The module that reads RON.

use crate::reading::{Files, to_js};
use wasm_bindgen::prelude::*;
use wingbeat::source::RigSource;

/// The object form, with its bases merged in. The player compiles it.
#[wasm_bindgen(js_name = readRon)]
pub fn read_ron(text: &str, files: &Files) -> Result<JsValue, String> {
    let read_base = |name: &str| {
        String::from_utf8(files.read(name)?).map_err(|_| "it is not UTF-8 text".to_owned())
    };
    let source = RigSource::from_ron_with(text, read_base).map_err(|error| error.to_string())?;
    Ok(to_js(&source.to_object()))
}
