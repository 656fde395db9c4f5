//! What the modules that read files share: the files beside one, and the way back for its rig.

use crate::list::{List, list};
use wasm_bindgen::prelude::*;
use wingbeat::object::Value;

#[wasm_bindgen]
extern "C" {
    /// The files that JavaScript has fetched. It notes what else is asked for, and calls again.
    pub type Files;
    #[wasm_bindgen(method, catch, js_name = read)]
    fn read_or_throw(this: &Files, path: &str) -> Result<Vec<u8>, JsValue>;

    /// Unlike an object, it keeps names such as "2" and "1" in their order.
    type Map;
    #[wasm_bindgen(constructor)]
    fn new(entries: List) -> Map;
}

impl Files {
    pub fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.read_or_throw(path).map_err(|cause| cause.as_string().unwrap_or_default())
    }
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(to_js).collect::<List>().into(),
        Value::Map(entries) => {
            Map::new(entries.iter().map(|(name, value)| list![name, to_js(value)]).collect()).into()
        }
    }
}
