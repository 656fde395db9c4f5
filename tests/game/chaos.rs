//! Random events from the shell, in any order: nothing panics, sticks or loses a best score.

use crate::harness::{ASCENT_PACK, TICK_MS, Tab, key};
use rules::Dice;
use space_escape::{
    Action, Art, FileFault, FileKind, Input, Key, Mode, Pad, Phase, Pointer, Setting, Target,
    Viewport,
};
use stage::{Vec2, vec2};
use std::collections::{BTreeMap, BTreeSet};
use wasm_bindgen_test::wasm_bindgen_test;

const SESSIONS: u32 = 4;
const EVENTS_A_SESSION: u32 = 25_000;
const EVENTS_BETWEEN_CHECKS: u32 = 500;

const SAVE: &str = include_str!("../saves/version-1.txt");
const REPLAY: &str = include_str!("../replays/pointer-outside.txt");
const KEYS: &str = "ArrowUp ArrowDown ArrowLeft ArrowRight KeyW KeyA KeyS KeyD Space Space Enter \
                    Escape KeyP KeyR KeyM KeyJ Digit2 Tab Backquote ShiftLeft MetaLeft F5";
const MOUSE: i32 = 1;

/// A player with no plan, and what their hands are holding.
struct Monkey {
    dice: Dice,
    tab: Tab,
    keys: BTreeSet<&'static str>,
    fingers: BTreeSet<i32>,
    mouse_buttons: u16,
    pads: BTreeSet<u8>,
    /// Every control that has been on the page. A press can arrive after its button has gone.
    actions: Vec<Action>,
    best: BTreeMap<String, f64>,
    /// Modes with their screens, and the selectors of nodes.
    seen: BTreeSet<String>,
}

impl Monkey {
    fn new(seed: u32) -> Self {
        Self {
            dice: Dice::new(seed, 0),
            tab: Tab::open(""),
            keys: BTreeSet::new(),
            fingers: BTreeSet::new(),
            mouse_buttons: 0,
            pads: BTreeSet::new(),
            actions: vec![Action::Start],
            best: BTreeMap::new(),
            seen: BTreeSet::new(),
        }
    }

    fn act(&mut self) {
        let input = match self.dice.below(100) {
            0..25 => return self.frame(),
            25..50 => self.key(),
            50..60 => self.finger(),
            60..70 => self.mouse(),
            70..78 => self.pad(),
            78..90 => self.control(),
            90..92 => self.resize(),
            92..94 => self.upset_storage(),
            94..95 => self.leave(),
            _ => self.rare_event(),
        };
        self.tab.game.input(input);
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.dice.below(items.len() as u32) as usize].clone()
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.dice.below(count) == 0
    }

    fn frame(&mut self) {
        let ms = self.pick(&[0.0, 4.0, TICK_MS, TICK_MS, 50.0, 50.0, 60_000.0, -5000.0]);
        self.tab.frame(ms);
        let (mode, best) = (self.tab.word("mode"), self.tab.number("best"));
        self.seen.insert(format!("{mode} {}", self.tab.word("screen")));
        // Ascent has a best for each difficulty, and only a run says which it is.
        let table = match (mode.as_str(), self.tab.word("screen").as_str()) {
            ("ascent", "menu") => None,
            ("ascent", _) => Some(self.tab.word("difficulty")),
            _ => Some(mode),
        };
        assert!(
            table
                .and_then(|table| self.best.insert(table, best))
                .is_none_or(|before| before <= best)
        );
        for node in &self.tab.page {
            self.seen.insert(node.selector.to_owned());
            let fresh = node.action.filter(|action| !self.actions.contains(action));
            self.actions.extend(fresh);
        }
    }

    fn key(&mut self) -> Input {
        let code = self.pick(&KEYS.split(' ').collect::<Vec<_>>());
        let repeat = !self.keys.insert(code);
        if repeat && !self.one_in(4) {
            self.keys.remove(code);
            return Input::KeyUp(code.into());
        }
        let elsewhere = self.pick(&[Target::Button, Target::Slider, Target::TextBox]);
        let target = if self.one_in(4) { elsewhere } else { Target::Stage };
        let key = Key { repeat, target, shortcut: self.one_in(20), ..key(code) };
        self.tab.game.claims(&key);
        Input::KeyDown(key)
    }

    fn place(&mut self) -> Vec2 {
        let reach = if self.one_in(20) { 1_000_000 } else { 1300 };
        vec2(self.dice.between(-50, reach) as f32, self.dice.between(-reach / 9, 800) as f32)
    }

    fn finger(&mut self) -> Input {
        let (id, lifts) = (self.dice.between(2, 5), self.one_in(2));
        let phase = if self.fingers.insert(id) {
            Phase::Down
        } else if lifts && self.fingers.remove(&id) {
            Phase::Up
        } else {
            Phase::Move
        };
        Input::Pointer(Pointer { id, phase, touch: true, at: self.place(), buttons: 1 })
    }

    /// A browser reports a second button as a move.
    fn mouse(&mut self) -> Input {
        let before = self.mouse_buttons;
        self.mouse_buttons ^= self.pick(&[0, 1, 1, 2, 2, 4]);
        let phase = match (before, self.mouse_buttons) {
            (0, 1..) => Phase::Down,
            (1.., 0) => Phase::Up,
            _ => Phase::Move,
        };
        let (at, buttons) = (self.place(), self.mouse_buttons);
        Input::Pointer(Pointer { id: MOUSE, phase, touch: false, at, buttons })
    }

    fn pad(&mut self) -> Input {
        let slot = self.pick(&[0, 0, 3, 15]);
        if self.one_in(10) {
            self.pads.remove(&slot);
            return Input::Pad { slot, state: None };
        }
        self.pads.insert(slot);
        let axes = [0.0, 0.0, 0.1, -0.5, 0.7, -1.0, 1.0, 3.0, f32::NAN, f32::INFINITY];
        let stick = vec2(self.pick(&axes), self.pick(&axes));
        let buttons = (self.dice.roll() & self.dice.roll() & self.dice.roll()) as u16;
        Input::Pad { slot, state: Some(Pad { stick, buttons }) }
    }

    fn control(&mut self) -> Input {
        let shown: Vec<_> = self.tab.page.iter().filter_map(|node| node.action).collect();
        let choices = if self.one_in(4) { self.actions.clone() } else { shown };
        match self.pick(&choices) {
            action @ (Action::Seek | Action::Change(_)) if self.one_in(2) => {
                Input::Slide(action, self.pick(&[0, 1, 50, 100, 300, u32::MAX]))
            }
            action => Input::Press(action),
        }
    }

    fn resize(&mut self) -> Input {
        let sides = [0.0, 1.0, 320.0, 480.0, 731.43, 1280.0, 9000.0];
        let (width, height) = (self.pick(&sides), self.pick(&sides));
        Input::Resize(Viewport::new(width, height, self.pick(&[0.25, 1.0, 2.625, 5.0])))
    }

    fn upset_storage(&mut self) -> Input {
        let (deed, text) = (self.dice.below(8), self.spoil(SAVE));
        let mut device = self.tab.device.0.borrow_mut();
        match deed {
            0 => device.blocked = true,
            1 => device.quota = Some(self.dice.below(3000) as usize),
            2 => device.storage.clear(),
            3 => _ = device.storage.insert("space-escape:save".into(), text),
            4 => device.today = self.dice.below(30_000),
            _ => (device.blocked, device.quota) = (false, None),
        }
        Input::StorageChanged
    }

    /// Whatever was held is let go unseen.
    fn leave(&mut self) -> Input {
        (self.keys, self.fingers, self.mouse_buttons) = Default::default();
        Input::Away
    }

    /// Whole, cut off, or with one digit in the wrong place.
    fn spoil(&mut self, text: &str) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        let at = self.dice.below(letters.len() as u32) as usize;
        match self.dice.below(3) {
            0 => letters.truncate(at),
            1 => letters[at] = '9',
            _ => {}
        }
        letters.into_iter().collect()
    }

    fn rare_event(&mut self) -> Input {
        let (flag, kind) = (self.one_in(2), self.pick(&[FileKind::Save, FileKind::Replay]));
        match self.dice.below(20) {
            0..4 => Input::FullScreen(flag),
            4 => Input::FullScreenRefused,
            5 => Input::ReducedMotion(flag),
            6 => Input::Copied(flag),
            7 => Input::PointedAtControl(flag),
            8 => Input::Art(Art { missing: flag, pending: true, failed: self.one_in(2) }),
            9 => Input::Link(format!("#replay={}", self.spoil(REPLAY))),
            10 => Input::Pasted(self.spoil(REPLAY)),
            11 => Input::File(kind, Ok(self.spoil(if flag { SAVE } else { REPLAY }).into())),
            12 => Input::File(kind, Err(FileFault::Unreadable)),
            13 => Input::Pack(flag.then(|| ASCENT_PACK[..ASCENT_PACK.len() / 2].to_vec())),
            _ => Input::Pack(Some(ASCENT_PACK.to_vec())),
        }
    }

    /// In one of the ways that a browser reports it.
    fn let_go(&mut self) {
        let mouse = |phase| Pointer { id: MOUSE, phase, touch: false, at: Vec2::ZERO, buttons: 0 };
        let mut inputs = vec![Input::Away];
        if !self.one_in(3) {
            inputs = self.keys.iter().map(|&code| Input::KeyUp(code.into())).collect();
            inputs.push(Input::Pointer(mouse(self.pick(&[Phase::Up, Phase::Move]))));
            let lift = |&id| Input::Pointer(Pointer { id, touch: true, ..mouse(Phase::Up) });
            let lifts = self.fingers.iter().map(lift).collect();
            inputs.extend(self.pick(&[lifts, vec![Input::NoFingers]]));
            let state = self.pick(&[None, Some(Pad::default())]);
            inputs.extend(self.pads.iter().map(|&slot| Input::Pad { slot, state }));
        }
        self.leave();
        inputs.into_iter().for_each(|input| self.tab.game.input(input));
    }

    /// Starts Classic by buttons alone, which let go of nothing, and watches the bird.
    fn check_that_nothing_is_held(&mut self, when: &str) {
        let tab = &mut self.tab;
        tab.send(Input::Slide(Action::Change(Setting::AutoFire), 0));
        tab.send(Input::Slide(Action::Change(Setting::Speed), 100));
        for action in [Action::End, Action::ToMenu] {
            (0..9).for_each(|_| tab.frame(4.0 * TICK_MS));
            tab.game.input(Input::Press(action));
            tab.frame(4.0 * TICK_MS);
        }
        // Half speed can leave the clock on the very edge of a tick, where rounding moves one.
        tab.frame(0.137 * TICK_MS);
        tab.send(Input::Press(Action::SelectMode(Mode::Classic)));
        tab.send(Input::Press(Action::Start));
        let bird = |tab: &Tab| ["player.x", "player.y", "fired"].map(|path| tab.number(path));
        let [x, y, _] = bird(tab);
        tab.ticks(30);
        assert_eq!((tab.number("tick"), bird(tab)), (31.0, [x, y, 0.0]), "{when}");
        tab.press("ArrowLeft");
        assert_eq!(bird(tab), [x - 5.0, y, 0.0], "{when}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hundred_thousand_random_events_leave_nothing_held_and_no_best_score_lost() {
    let mut seen = BTreeSet::new();
    for seed in 0..SESSIONS {
        let mut monkey = Monkey::new(seed);
        for event in 1..=EVENTS_A_SESSION {
            monkey.act();
            if event % EVENTS_BETWEEN_CHECKS == 0 {
                monkey.let_go();
                monkey.check_that_nothing_is_held(&format!("seed {seed}, event {event}"));
            }
        }
        seen.append(&mut monkey.seen);
    }
    for mode in ["classic", "ascent"] {
        for screen in ["menu", "playing", "game_over"] {
            assert!(seen.contains(&format!("{mode} {screen}")), "never on {mode}'s {screen}");
        }
    }
    for class in ["settings", "runs", "practice", "offer", "share", "watch", "warning", "loading"] {
        assert!(seen.iter().any(|selector| selector.ends_with(class)), "never saw .{class}");
    }
}
