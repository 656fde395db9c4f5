//! Drives the lab as the page does, without a browser.

mod editing;
mod exporting;
mod playing;
mod projects;

use lab::content::LAB_RIGS;
use lab::{Action, Lab};
use serde_json::{Value, json};
use stage::vec2;

const STEP: f32 = playground::STEP;

const SHEET: &str = r#"{"frames": [
    {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
    {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 100}
], "meta": {"image": "C:\\art\\Moth.png"}}"#;

/// With the first file open.
fn project(files: &[(&str, &str)]) -> Lab {
    let mut lab = Lab::new(Box::new(|_, _| String::new())).unwrap();
    files.iter().for_each(|&(path, text)| lab.put(path, Some(text.into())));
    lab.open(files[0].0, None);
    lab
}

fn hero() -> Lab {
    project(LAB_RIGS)
}

fn write(lab: &mut Lab, path: &str, text: &str) {
    lab.put(path, Some(text.into()));
    lab.reload();
}

fn add_picture(lab: &mut Lab, path: &str, size: [u32; 2]) {
    lab.put(path, Some(path.into()));
    lab.add_picture(path, path, size).unwrap();
    lab.reload();
}

fn act(lab: &mut Lab, action: Value) {
    lab.act(serde_json::from_value::<Action>(action).unwrap());
}

fn play(lab: &mut Lab, steps: usize) {
    (0..steps).for_each(|_| lab.advance(STEP));
}

fn report(lab: &Lab) -> Value {
    lab.report(0, None, 0)
}

fn state(lab: &Lab) -> Value {
    report(lab)["states"][0].clone()
}

fn quads(lab: &mut Lab) -> Vec<stage::Quad> {
    lab.draw(vec2(640.0, 360.0), None).0.quads().to_vec()
}

fn tap(lab: &mut Lab, code: &str) {
    act(lab, json!({"do": "key", "code": code, "down": true}));
    act(lab, json!({"do": "key", "code": code, "down": false}));
}
