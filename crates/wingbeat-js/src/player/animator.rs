//! An animator, by indices. What a game calls at every frame takes and returns only numbers.

use super::draws;
use super::rig::{Indexed, Rig};
use crate::list::{List, list};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wingbeat::source::{Shape, Value};
use wingbeat::{Event, EventKind, Transform};

/// Entered, exited, finished and looped come before the rig's own events.
const BUILT_IN_EVENTS: usize = 4;

#[wasm_bindgen]
pub struct Animator {
    animator: wingbeat::Animator,
    ids: Rc<Indexed>,
    /// Whether each event has a listener. Empty until one has.
    heard: Vec<bool>,
}

#[wasm_bindgen]
impl Animator {
    #[wasm_bindgen(constructor)]
    pub fn new(rig: &Rig, log: usize) -> Self {
        let mut animator = wingbeat::Animator::new(&rig.0.rig);
        animator.set_log_capacity(log);
        Self { animator, ids: rig.0.clone(), heard: Vec::new() }
    }

    pub fn reload(&mut self, rig: &Rig) {
        self.animator.reload(&rig.0.rig);
        self.ids = rig.0.clone();
    }

    pub fn reset(&mut self) {
        self.animator.reset();
    }

    /// Each call leaves the other kind of parameter alone.
    pub fn set(&mut self, param: usize, value: f32) {
        self.animator.set_bool(self.ids.params[param], value != 0.0);
        self.animator.set_number(self.ids.params[param], value);
    }

    pub fn get(&self, param: usize) -> f32 {
        self.animator.value(self.ids.params[param])
    }

    pub fn fire(&mut self, param: usize) {
        self.animator.fire(self.ids.params[param]);
    }

    pub fn force(&mut self, event: usize) {
        self.animator.force(self.ids.events[event]);
    }

    pub fn scale(&mut self, time_scale: f32) {
        self.animator.set_time_scale(time_scale);
    }

    pub fn phase(&mut self, phase: f32) {
        self.animator.set_phase(phase);
    }

    pub fn listen(&mut self, heard: Vec<u8>) {
        self.heard = heard.into_iter().map(|heard| heard != 0).collect();
    }

    /// Whether any event has a listener.
    pub fn update(&mut self, seconds: f32) -> bool {
        self.animator.update(seconds);
        !self.heard.is_empty() && self.heard_events().next().is_some()
    }

    /// For each: its number, its layer, its state and its values.
    pub fn events(&self) -> List {
        let value = |value: &Value| match value {
            Value::Number(number) => JsValue::from(*number),
            Value::Text(text) => text.into(),
            _ => JsValue::NULL,
        };
        let row = |(number, event): (usize, Event)| {
            let values: List = event.values.iter().map(value).collect();
            list![number, event.layer.index(), event.state, values]
        };
        self.heard_events().map(row).collect()
    }

    pub fn state(&self, layer: usize) -> i32 {
        self.animator.status(self.ids.layers[layer]).map_or(0, |status| status.state as i32)
    }

    pub fn within(&self, layer: usize, state_or_group: &str) -> bool {
        self.animator.is_in(self.ids.layers[layer], state_or_group)
    }

    /// Whether the last update took the layer into a state, even the one that it was in.
    pub fn entered(&self, layer: usize) -> bool {
        let mut events = self.animator.all_events();
        events.any(|event| event.kind == EventKind::Entered && event.layer.index() == layer)
    }

    /// -1 for none.
    pub fn clip(&self, layer: usize) -> i32 {
        let name = self.animator.clip(self.ids.layers[layer]);
        let index = self.ids.rig.clips().position(|clip| Some(clip.name) == name);
        index.map_or(-1, |index| index as i32)
    }

    /// For each entry from the one numbered `first`: its number, time, layer, states and text.
    pub fn log(&self, first: f64) -> List {
        let entries = self.animator.log().filter(|entry| entry.number as f64 >= first);
        let row = |entry: wingbeat::LogEntry| {
            let (number, ms) = (entry.number as f64, entry.ms as f64);
            list![number, ms, entry.layer, entry.from, entry.to, entry.to_string()]
        };
        entries.map(row).collect()
    }

    /// Whether the transition leaves the layer's state at all, and what became of it.
    pub fn explain(&self, layer: usize, transition: usize) -> Option<List> {
        let why = self.animator.why_not(self.ids.layers[layer], transition)?;
        Some(list![!matches!(why, wingbeat::inspect::WhyNot::OtherState(_)), why.to_string()])
    }

    pub fn draw(&self, owner: u32) {
        draws::add(&self.animator, owner as f32);
    }

    pub fn bone(&self, bone: usize) -> List {
        matrix(self.animator.bone(self.ids.bones[bone]))
    }

    pub fn point(&self, point: usize) -> Option<List> {
        self.animator.point(self.ids.points[point]).map(matrix)
    }

    /// For each that is on: its name, its matrix, and its shape's kind and numbers.
    pub fn boxes(&self) -> List {
        let row = |placed: wingbeat::PlacedBox| {
            let (kind, numbers) = match *placed.shape {
                Shape::Rect(x, y, width, height) => ("rect", list![x, y, width, height]),
                Shape::Ellipse(x, y, across, down) => ("ellipse", list![x, y, across, down]),
                Shape::Polygon(ref corners) => {
                    ("polygon", corners.iter().map(|&(x, y)| list![x, y]).collect())
                }
                _ => ("other", List::new()),
            };
            list![placed.name, matrix(placed.transform), kind, numbers]
        };
        self.animator.boxes().map(row).collect()
    }

    pub fn hits(&self, hit_box: usize, x: f32, y: f32) -> bool {
        self.animator.hits(self.ids.boxes[hit_box], (x, y))
    }

    /// The root motion along x or y.
    pub fn travel(&self, down: bool) -> f32 {
        let (x, y) = self.animator.root_motion();
        if down { y } else { x }
    }

    /// `how` is 0 to move, 1 to shift, 2 to turn by `x`, and 3 to release.
    pub fn hold(&mut self, bone: usize, how: u8, x: f32, y: f32) {
        let bone = self.ids.bones[bone];
        match how {
            0 => self.animator.move_bone(bone, (x, y)),
            1 => self.animator.shift_bone(bone, (x, y)),
            2 => self.animator.turn_bone(bone, x),
            _ => self.animator.release_bone(bone),
        }
    }

    /// Here and in the next two, a number below 0 gives the part back to its clips.
    pub fn show(&mut self, part: usize, sprite: i32) {
        self.animator.set_sprite(self.ids.parts[part], usize::try_from(sprite).ok());
    }

    pub fn tint(&mut self, part: usize, red: f32, green: f32, blue: f32) {
        self.animator.set_tint(self.ids.parts[part], (red >= 0.0).then_some([red, green, blue]));
    }

    pub fn fade(&mut self, part: usize, opacity: f32) {
        self.animator.set_opacity(self.ids.parts[part], (opacity >= 0.0).then_some(opacity));
    }

    pub fn wear(&mut self, skins: Vec<u32>) {
        let skins: Vec<_> = skins.iter().map(|&skin| self.ids.skins[skin as usize]).collect();
        self.animator.set_skins(&skins);
    }

    pub fn worn(&self) -> List {
        self.animator.skins().map(|skin| skin.index()).collect()
    }

    pub fn place(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.animator.set_placement(Transform { a, b, c, d, x, y });
    }

    pub fn rest(&mut self) {
        self.animator.rest_springs();
    }
}

impl Animator {
    fn heard_events(&self) -> impl Iterator<Item = (usize, Event<'_>)> {
        self.animator.all_events().filter_map(|event| {
            let number = match event.kind {
                EventKind::Entered => 0,
                EventKind::Exited => 1,
                EventKind::Finished => 2,
                EventKind::Looped => 3,
                EventKind::Frame(id) => BUILT_IN_EVENTS + id.index(),
                _ => return None,
            };
            self.heard.get(number)?.then_some((number, event))
        })
    }
}

fn matrix(transform: Transform) -> List {
    transform.to_array().into_iter().collect()
}
