//! The lab as the page's scripts see it. Structured values cross as JSON, and files as pairs of a
//! path and bytes.

use crate::archive::{self, Files};
use crate::content::{GAME_RIGS, LAB_RIGS};
use crate::{Change, Folder, Lab};
use js_sys::{Array, Function, Uint8Array};
use serde_json::json;
use stage::{Painter, Readiness, vec2};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Bench {
    lab: Lab,
    painter: Painter,
    atlas_number: u32,
}

fn from_js(files: &Array) -> Files {
    let file = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        let bytes: Uint8Array = pair.get(1).unchecked_into();
        (pair.get(0).as_string().unwrap_or_default(), bytes.to_vec())
    };
    files.iter().map(file).collect()
}

fn to_js(files: &Files) -> Array {
    let pair =
        |(path, bytes): &(String, Vec<u8>)| Array::of2(&path.into(), &Uint8Array::from(&bytes[..]));
    files.iter().map(pair).collect()
}

#[wasm_bindgen]
impl Bench {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, url_of: Function) -> Result<Bench, JsValue> {
        let publish = move |bytes: &[u8], kind: &str| {
            let url = url_of.call2(&JsValue::NULL, &Uint8Array::from(bytes), &kind.into());
            url.ok().and_then(|url| url.as_string()).unwrap_or_default()
        };
        Ok(Self {
            lab: Lab::new(Box::new(publish))?,
            painter: Painter::new(canvas)?,
            atlas_number: 0,
        })
    }

    pub fn examples(&self) -> String {
        json!({"lab": LAB_RIGS, "game": GAME_RIGS}).to_string()
    }

    pub fn welcome(&self, files: &Array) -> String {
        json!(crate::welcome(&Folder(from_js(files).into_iter().collect()))).to_string()
    }

    pub fn unzip(&self, bytes: &[u8]) -> Result<Array, String> {
        Ok(to_js(&archive::unzip(bytes)?))
    }

    pub fn zip(&self, files: &Array) -> Result<Vec<u8>, String> {
        archive::zip(&from_js(files))
    }

    pub fn put(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        self.lab.put(path, bytes);
    }

    #[wasm_bindgen(js_name = addPicture)]
    pub fn add_picture(
        &mut self,
        path: &str,
        url: &str,
        width: u32,
        height: u32,
    ) -> Result<(), String> {
        self.lab.add_picture(path, url, [width, height])
    }

    pub fn open(&mut self, path: &str, good: Option<Vec<u8>>) {
        self.lab.open(path, good);
    }

    pub fn reload(&mut self) {
        self.lab.reload();
    }

    pub fn text(&self, path: &str) -> Option<String> {
        self.lab.folder().text(path)
    }

    #[wasm_bindgen(js_name = importedText)]
    pub fn imported_text(&self) -> String {
        self.lab.imported_text().to_owned()
    }

    #[wasm_bindgen(js_name = lineOf)]
    pub fn line_of(&self, text: &str, path: Vec<String>) -> Option<usize> {
        rig_edit::line_of(text, &path)
    }

    pub fn encode(&self, path: &str, text: &str) -> Vec<u8> {
        self.lab.folder().encode(path, text)
    }

    pub fn change(&self, changes: &str) -> Result<String, String> {
        let changes: Vec<Change> =
            serde_json::from_str(changes).map_err(|error| error.to_string())?;
        Ok(json!(self.lab.change(&changes)?).to_string())
    }

    #[wasm_bindgen(js_name = rigOnOpenFile)]
    pub fn rig_on_open_file(&self) -> String {
        json!(self.lab.rig_on_open_file()).to_string()
    }

    /// The files, and then as JSON the paintings and the shortfall.
    pub fn gather(&self, name: &str) -> Array {
        let export = self.lab.export(name);
        let rest = json!({"paintings": export.paintings, "shortfall": export.shortfall});
        Array::of2(&to_js(&export.files), &rest.to_string().into())
    }

    pub fn outline(&self) -> String {
        self.lab.outline().to_string()
    }

    pub fn graph(&mut self, layer: usize, folded: Vec<String>) -> String {
        self.lab.graph(layer, folded)
    }

    pub fn tidy(&mut self) {
        self.lab.tidy();
    }

    pub fn timeline(&self, clip: &str) -> String {
        json!(self.lab.timeline(clip)).to_string()
    }

    pub fn act(&mut self, action: &str) -> Result<(), String> {
        self.lab.act(serde_json::from_str(action).map_err(|error| error.to_string())?);
        Ok(())
    }

    /// Moves time on and paints. Returns whether the frame's pictures had arrived.
    pub fn frame(
        &mut self,
        seconds: f32,
        width: u32,
        height: u32,
        pointer_x: Option<f32>,
        pointer_y: Option<f32>,
    ) -> Result<bool, JsValue> {
        self.lab.advance(seconds);
        let pointer = pointer_x.zip(pointer_y).map(Into::into);
        let (list, atlas, number) = self.lab.draw(vec2(width as f32, height as f32), pointer);
        if std::mem::replace(&mut self.atlas_number, number) != number {
            self.painter.forget_pages();
        }
        Ok(self.painter.paint(atlas, list, [width, height])? == Readiness::Ready)
    }

    pub fn report(&self, layer: usize, edge: Option<usize>, known_line: u32) -> String {
        self.lab.report(layer, edge, known_line.into()).to_string()
    }
}
