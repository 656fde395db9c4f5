//! A rig's object form, as JavaScript hands it over: leaves first, onto a stack.

use wasm_bindgen::prelude::*;
use wingbeat::object::Value;
use wingbeat::source::RigSource;

#[wasm_bindgen]
#[derive(Default)]
pub struct Tree(Vec<Value>);

#[wasm_bindgen]
impl Tree {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn nothing(&mut self) {
        self.0.push(Value::Null);
    }

    pub fn flag(&mut self, flag: bool) {
        self.0.push(Value::Bool(flag));
    }

    pub fn number(&mut self, number: f64) {
        self.0.push(Value::Number(number));
    }

    pub fn text(&mut self, text: String) {
        self.0.push(Value::Text(text));
    }

    /// Gathers the last `items` values.
    pub fn list(&mut self, items: usize) {
        let items = self.0.split_off(self.0.len().saturating_sub(items));
        self.0.push(Value::List(items));
    }

    /// An empty map, for `entry` to fill.
    pub fn map(&mut self) {
        self.0.push(Value::Map(Vec::new()));
    }

    /// Moves the last value into the map under it.
    pub fn entry(&mut self, name: String) {
        if let (Some(value), Some(Value::Map(entries))) = (self.0.pop(), self.0.last_mut()) {
            entries.push((name, value));
        }
    }
}

impl Tree {
    pub fn source(&self) -> Result<RigSource, wingbeat::Error> {
        RigSource::from_object(self.0.last().unwrap_or(&Value::Null))
    }
}
