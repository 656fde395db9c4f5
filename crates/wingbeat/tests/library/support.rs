//! A short way to write a rig and drive an animator by name.

use std::ops::{Deref, DerefMut};

use wingbeat::inspect::Status;
use wingbeat::{Animator, EventKind, LayerId, Rig, Transform};

pub const OWL: &str = include_str!("../../examples/owl.ron");

/// A rig from the fields after its version.
pub fn rig(fields: &str) -> Rig {
    Rig::from_ron(&format!("(version: 1, {fields})")).unwrap()
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() < 0.01, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_angle(actual: f32, expected: f32) {
    let apart = (actual - expected + 180.0).rem_euclid(360.0) - 180.0;
    assert!(apart.abs() < 0.01, "{actual}° is not {expected}°");
}

#[derive(Clone)]
pub struct Actor(pub Animator);

impl Actor {
    pub fn new(fields: &str) -> Self {
        Self::of(&rig(fields))
    }

    pub fn of(rig: &Rig) -> Self {
        let mut animator = Animator::new(rig);
        animator.set_log_capacity(64);
        Self(animator)
    }

    /// Sets a number or a boolean, or fires a trigger.
    pub fn set(&mut self, name: &str, value: f32) -> &mut Self {
        let param = self.rig().param(name).unwrap();
        self.set_number(param, value);
        self.set_bool(param, value != 0.0);
        self.0.fire(param);
        self
    }

    pub fn fire(&mut self, name: &str) -> &mut Self {
        self.set(name, 1.0)
    }

    pub fn force(&mut self, name: &str) -> &mut Self {
        let event = self.rig().event(name).unwrap();
        self.0.force(event);
        self
    }

    pub fn step(&mut self, seconds: f32) -> &mut Self {
        self.update(seconds);
        self
    }

    pub fn first_layer(&self) -> LayerId {
        self.rig().layers().next().unwrap().0
    }

    pub fn state(&self) -> &str {
        self.0.state(self.first_layer())
    }

    pub fn status(&self) -> Status {
        self.0.status(self.first_layer()).unwrap()
    }

    pub fn phase(&self) -> f32 {
        self.status().playing[0].phase
    }

    pub fn bone(&self, name: &str) -> Transform {
        self.0.bone(self.rig().bone(name).unwrap())
    }

    pub fn pose(&self) -> Vec<Transform> {
        self.rig().bones().map(|bone| self.0.bone(bone.id)).collect()
    }

    pub fn x(&self) -> f32 {
        self.pose()[0].x
    }

    pub fn angle(&self) -> f32 {
        self.pose()[0].degrees()
    }

    /// Frame events by name, and the others as `looped` and `finished`.
    pub fn events(&self) -> Vec<String> {
        let name = |event: wingbeat::Event| match event.kind {
            EventKind::Looped => "looped".into(),
            EventKind::Finished => "finished".into(),
            _ => event.name.into(),
        };
        self.0.events().map(name).collect()
    }

    pub fn events_over(&mut self, steps: usize, seconds: f32) -> Vec<String> {
        (0..steps).flat_map(|_| self.step(seconds).events()).collect()
    }

    /// What is drawn, as `sprite` when it is opaque and otherwise as `sprite 0.25`.
    pub fn shown(&self) -> Vec<String> {
        let describe = |draw: wingbeat::Draw| {
            let name = &self.rig().sprites()[draw.sprite].name;
            format!("{name} {:.2}", draw.opacity).replace(" 1.00", "")
        };
        self.draws().map(describe).collect()
    }

    pub fn lines(&self) -> Vec<String> {
        self.log().map(|entry| entry.to_string()).collect()
    }
}

impl Deref for Actor {
    type Target = Animator;

    fn deref(&self) -> &Animator {
        &self.0
    }
}

impl DerefMut for Actor {
    fn deref_mut(&mut self) -> &mut Animator {
        &mut self.0
    }
}

/// A clip that gives the bone `root` these keys on one track.
pub fn clip(track: &str, keys: &str) -> String {
    format!(r#"(bones: {{"root": ({track}: [{keys}])}})"#)
}

/// States `a`, `b` and `c`, which play these clips. The triggers `a`, `b` and `c` enter each from
/// anywhere, with these fields.
pub fn three_states(
    [a, b, c]: [String; 3],
    [to_a, to_b, to_c]: [&str; 3],
    layers_below: &str,
) -> Actor {
    Actor::new(&format!(
        r#"params: {{"a": Trigger, "b": Trigger, "c": Trigger}},
        clips: {{"a": {a}, "b": {b}, "c": {c}, "sway": {sway}}},
        layers: {{{layers_below} "main": (
            states: {{"a": (), "b": (), "c": ()}},
            transitions: [(to: "a", when: "a", {to_a}), (to: "b", when: "b", {to_b}), (to: "c", when: "c", {to_c})],
        )}}"#,
        sway = clip("rot", "(0, -30), (300, 30), (600, -30)"),
    ))
}

/// Three clips that each hold one value on a track.
pub fn holding(track: &str, values: [i32; 3]) -> [String; 3] {
    values.map(|value| clip(track, &format!("(0, {value})")))
}
