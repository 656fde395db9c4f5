//! The lab as the page's scripts see it. Structured values cross as JSON.

use crate::Lab;
use js_sys::{Function, Uint8Array};
use stage::{Painter, Readiness, vec2};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Bench {
    lab: Lab,
    painter: Painter,
    atlas_number: u32,
}

#[wasm_bindgen]
impl Bench {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, url_of: &Function) -> Result<Bench, JsValue> {
        let url_of = |svg: &str| {
            let url = url_of.call1(&JsValue::NULL, &svg.into());
            url.ok().and_then(|url| url.as_string()).unwrap_or_default()
        };
        Ok(Self { lab: Lab::new(url_of)?, painter: Painter::new(canvas)?, atlas_number: 0 })
    }

    pub fn outline(&self) -> String {
        self.lab.outline().to_string()
    }

    pub fn graph(&self, layer: usize) -> String {
        self.lab.graph(layer)
    }

    /// The open rig's text, its last good text and its original.
    pub fn texts(&self) -> Vec<String> {
        let document = self.lab.document();
        vec![document.text.clone(), document.good.clone(), document.original.clone()]
    }

    pub fn select(&mut self, id: &str) -> Result<(), String> {
        self.lab.select(id)
    }

    pub fn edit(&mut self, text: &str) {
        self.lab.edit(text);
    }

    pub fn restore(&mut self, id: &str, text: &str, good: &str) {
        self.lab.restore(id, text, good);
    }

    pub fn remove(&mut self) -> Result<(), String> {
        self.lab.remove()
    }

    #[wasm_bindgen(js_name = addPicture)]
    pub fn add_picture(
        &mut self,
        name: &str,
        url: &str,
        width: u32,
        height: u32,
        svg: &str,
    ) -> Result<(), String> {
        self.lab.add_picture(name, url, [width, height], svg)
    }

    #[wasm_bindgen(js_name = addRigs)]
    pub fn add_rigs(
        &mut self,
        names: Vec<String>,
        contents: Vec<Uint8Array>,
        lone_image: Option<String>,
    ) -> String {
        let files: Vec<_> =
            names.into_iter().zip(contents.iter().map(Uint8Array::to_vec)).collect();
        serde_json::json!(self.lab.add_rigs(&files, lone_image.as_deref())).to_string()
    }

    pub fn act(&mut self, action: &str) -> Result<(), String> {
        self.lab.act(serde_json::from_str(action).map_err(|error| error.to_string())?);
        Ok(())
    }

    /// Moves time on and paints. Returns whether the frame's pictures had arrived.
    pub fn frame(&mut self, seconds: f32, width: u32, height: u32) -> Result<bool, JsValue> {
        self.lab.advance(seconds);
        let (list, atlas, number) = self.lab.draw(vec2(width as f32, height as f32));
        if std::mem::replace(&mut self.atlas_number, number) != number {
            self.painter.forget_pages();
        }
        Ok(self.painter.paint(atlas, list, [width, height])? == Readiness::Ready)
    }

    pub fn report(&self, layer: usize, edge: Option<usize>, known_line: u32) -> String {
        self.lab.report(layer, edge, known_line.into()).to_string()
    }
}
