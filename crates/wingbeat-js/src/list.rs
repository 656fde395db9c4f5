//! JavaScript arrays, in which everything but draws is returned.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Array)]
    pub type List;
    #[wasm_bindgen(constructor, js_class = "Array")]
    pub fn new() -> List;
    #[wasm_bindgen(method, js_class = "Array")]
    pub fn push(this: &List, item: JsValue);
}

impl<T: Into<JsValue>> FromIterator<T> for List {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let list = Self::new();
        items.into_iter().for_each(|item| list.push(item.into()));
        list
    }
}

/// An array of values of any types.
macro_rules! list {
    ($($item:expr),* $(,)?) => {{
        let list = $crate::list::List::new();
        $(list.push($item.into());)*
        list
    }};
}

pub(crate) use list;
