//! The rules of the reference character, each checked on every step of a long seeded run of
//! random input. The input is not kept consistent (he may be grounded, on a wall and in water at
//! once), so the rules hold for any host.
#![cfg(feature = "ron")]

use std::collections::BTreeSet;
use std::sync::LazyLock;
use wingbeat::source::{Param, RigSource};
use wingbeat::{Animator, Rig};

const STATES: [&str; 16] = [
    "idle",
    "walk",
    "run",
    "jump",
    "fall",
    "attack",
    "hurt",
    "crouch",
    "slide",
    "wall-slide",
    "wall-jump",
    "double-jump",
    "dash",
    "climb",
    "swim",
    "dialogue",
];
const FRAME: f32 = 1.0 / 60.0;
const JUMP_BUFFER_FRAMES: usize = 6;

const SOURCE: &str = include_str!("../rigs/hero.ron");
static RIG: LazyLock<Rig> = LazyLock::new(|| Rig::from_ron(SOURCE).unwrap());

#[derive(Clone)]
struct Hero(Animator);

impl Hero {
    fn new() -> Self {
        Self(Animator::new(&RIG))
    }

    fn state_of(&self, layer: &str) -> &str {
        self.0.state(RIG.layer(layer).unwrap())
    }

    fn state(&self) -> &'static str {
        STATES.into_iter().find(|&state| state == self.state_of("base")).unwrap()
    }

    fn is(&self, param: &str) -> bool {
        self.0.value(RIG.param(param).unwrap()) != 0.0
    }

    /// Sets a parameter of any kind.
    fn set(&mut self, name: &str, value: f32) {
        let param = RIG.params().find(|param| param.name == name).unwrap();
        match param.kind {
            Param::Bool(_) => self.0.set_bool(param.id, value != 0.0),
            Param::Number(_) => self.0.set_number(param.id, value),
            _ => self.0.fire(param.id),
        }
    }

    fn play(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.0.update(FRAME));
    }

    fn damage(&mut self) {
        self.0.force(RIG.event("damage").unwrap());
    }

    /// Changes a few parameters. Most flags are mostly off, or he would seldom leave the water.
    fn jostle(&mut self, dice: &mut fastrand::Rng) {
        for param in RIG.params() {
            if dice.f32() > 0.06 {
                continue;
            }
            let odds = if param.name == "isGrounded" { 0.55 } else { 0.2 };
            let value = match param.kind {
                Param::Number(_) => dice.i8(-8..14).into(),
                _ => f32::from(dice.f32() < odds),
            };
            self.set(param.name, value);
        }
    }

    fn pose(&self) -> Vec<wingbeat::Transform> {
        RIG.bones().map(|bone| self.0.bone(bone.id)).collect()
    }
}

/// One update of the random run.
struct Step {
    from: &'static str,
    to: &'static str,
    grounded: bool,
    pressed_jump: bool,
    pressed_attack: bool,
}

struct Run {
    steps: Vec<Step>,
    /// Copies of the hero as he entered a state, several for each.
    entries: Vec<Hero>,
}

static RUN: LazyLock<Run> = LazyLock::new(|| {
    let (mut hero, mut dice) = (Hero::new(), fastrand::Rng::with_seed(16));
    let mut run = Run { steps: Vec::new(), entries: Vec::new() };
    for _ in 0..60_000 {
        hero.jostle(&mut dice);
        if dice.f32() < 0.002 {
            hero.damage();
        }
        let (from, grounded) = (hero.state(), hero.is("isGrounded"));
        let (pressed_jump, pressed_attack) = (hero.is("inputJump"), hero.is("inputAttack"));
        hero.play(1);
        let to = hero.state();
        if from != to && run.entries.iter().filter(|it| it.state() == to).count() < 8 {
            run.entries.push(hero.clone());
        }
        run.steps.push(Step { from, to, grounded, pressed_jump, pressed_attack });
    }
    run
});

/// The steps that entered a state, with their places in the run. There are always plenty.
fn entries_to(state: &str) -> Vec<(usize, &'static Step)> {
    let steps = RUN.steps.iter().enumerate();
    let entries: Vec<_> = steps.filter(|(_, it)| it.to == state && it.from != state).collect();
    assert!(entries.len() >= 20, "the run entered {state} only {} times", entries.len());
    entries
}

#[test]
fn the_base_layer_has_the_sixteen_states_below_an_upper_body_and_a_face() {
    let layers: Vec<_> = RIG.layers().map(|(_, name)| name).collect();
    assert_eq!(layers, ["base", "upper-body", "face"]);
    let visited: BTreeSet<_> = RUN.steps.iter().map(|step| step.to).collect();
    assert_eq!(visited, BTreeSet::from(STATES));
}

#[test]
fn hurt_overrides_everything_and_plays_to_its_end() {
    let mut dice = fastrand::Rng::with_seed(7);
    let length = RIG.clips().find(|clip| clip.name == "hurt").unwrap().duration_ms as usize;
    for mut hero in RUN.entries.iter().cloned() {
        let from = hero.state();
        hero.damage();
        for frame in 0..length * 60 / 1000 {
            hero.jostle(&mut dice);
            hero.play(1);
            assert_eq!(hero.state(), "hurt", "{frame} frames after damage in {from}");
        }
    }
}

#[test]
fn attack_starts_only_on_the_ground() {
    assert!(entries_to("attack").iter().all(|(_, step)| step.grounded));
}

#[test]
fn he_never_attacks_from_a_wall_slide() {
    let tries: Vec<_> =
        RUN.steps.iter().filter(|step| step.from == "wall-slide" && step.pressed_attack).collect();
    assert!(tries.iter().any(|step| step.grounded) && tries.iter().any(|step| !step.grounded));
    assert!(entries_to("attack").iter().all(|(_, step)| step.from != "wall-slide"));
}

#[test]
fn double_jump_starts_only_from_jump_or_fall() {
    let sources: BTreeSet<_> = entries_to("double-jump").iter().map(|(_, it)| it.from).collect();
    assert_eq!(sources, BTreeSet::from(["fall", "jump"]));
}

#[test]
fn jump_needs_a_recent_press_and_the_ground() {
    for (index, step) in entries_to("jump") {
        let recent = &RUN.steps[index.saturating_sub(JUMP_BUFFER_FRAMES)..=index];
        assert!(step.grounded && recent.iter().any(|it| it.pressed_jump), "at step {index}");
    }
}

#[test]
fn he_never_stands_walks_or_runs_in_mid_air() {
    for (index, step) in RUN.steps.iter().enumerate().filter(|(_, step)| !step.grounded) {
        assert!(!["idle", "walk", "run"].contains(&step.to), "{} at step {index}", step.to);
    }
}

#[test]
fn on_foot_a_press_jumps_and_a_ledge_falls() {
    for (speed, gait) in [(0.0, "idle"), (3.0, "walk"), (10.0, "run")] {
        for (param, value, expected) in [("inputJump", 1.0, "jump"), ("isGrounded", 0.0, "fall")] {
            let mut hero = Hero::new();
            hero.set("velocity.x", speed);
            hero.play(30);
            assert_eq!(hero.state(), gait);
            hero.set(param, value);
            hero.play(1);
            assert_eq!(hero.state(), expected, "from {gait}");
        }
    }
}

#[test]
fn left_alone_on_the_ground_he_comes_back_to_idle() {
    for mut hero in RUN.entries.iter().cloned() {
        let from = hero.state();
        for param in RIG.params().filter(|it| matches!(it.kind, Param::Bool(_) | Param::Number(_)))
        {
            hero.set(param.name, f32::from(param.name == "isGrounded"));
        }
        hero.play(90);
        assert_eq!(hero.state(), "idle", "from {from}");
    }
}

#[test]
fn throwing_moves_the_arm_and_leaves_the_legs_running() {
    let mut running = Hero::new();
    running.set("velocity.x", 10.0);
    running.play(30);
    let mut throwing = running.clone();
    throwing.set("inputThrow", 1.0);
    let bone = |hero: &Hero, name| hero.0.bone(RIG.bone(name).unwrap());
    for _ in 0..15 {
        running.play(1);
        throwing.play(1);
        assert_eq!((throwing.state(), throwing.state_of("upper-body")), ("run", "throw"));
        assert_eq!(bone(&throwing, "foot-near"), bone(&running, "foot-near"));
        assert_ne!(bone(&throwing, "arm-near"), bone(&running, "arm-near"));
    }
}

#[test]
fn every_state_has_a_moving_pose_of_its_own() {
    let mut seen = Vec::new();
    for state in STATES {
        // Start in the state, with no way out of it.
        let mut source = RigSource::from_ron(SOURCE).unwrap();
        let base = &mut source.layers.0[0].1;
        (base.start, base.transitions) = (state.into(), Vec::new());
        let mut hero = Hero(Animator::new(&source.compile().unwrap()));
        hero.set("velocity.x", 10.0);
        hero.set("climbSpeed", 5.0);
        for _ in 0..2 {
            hero.play(5);
            assert_eq!(hero.state(), state);
            assert!(!seen.contains(&hero.pose()), "{state} stands still or copies another state");
            seen.push(hero.pose());
        }
    }
}

#[cfg(feature = "check")]
#[test]
fn the_checker_finds_nothing() {
    let findings: Vec<_> = RIG.check().iter().map(ToString::to_string).collect();
    assert_eq!(findings, [""; 0]);
}
