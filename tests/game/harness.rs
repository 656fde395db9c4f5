//! A game on a make-believe device, with the shell's part played by hand.

use space_escape::{
    Action, Art, FileKind, Game, Host, Input, Key, Node, Panel, Phase, Pointer, Refused, Request,
    Surroundings, Today, Value, Viewport,
};
use stage::vec2;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const ASCENT_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/ascent.pack"));
pub const ADDRESS: &str = "https://example.org/game/";
pub const SAVE_KEY: &str = "space-escape:save";
pub const TICK_MS: f64 = 1000.0 / 60.0;

#[derive(Default)]
pub struct DeviceState {
    pub storage: BTreeMap<String, String>,
    pub blocked: bool,
    /// The longest value that can be stored.
    pub quota: Option<usize>,
    pub today: u32,
    pub ahead_of_utc: bool,
    /// How often the save has been written.
    pub saves_written: u32,
    pub seeds_drawn: u32,
}

/// Clones share one state, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct Device(pub Rc<RefCell<DeviceState>>);

impl Host for Device {
    fn random_seed(&mut self) -> u32 {
        self.0.borrow_mut().seeds_drawn += 1;
        self.0.borrow().seeds_drawn
    }

    fn today(&self) -> Today {
        let state = self.0.borrow();
        Today { day: state.today, minutes_left: 125, ahead_of_utc: state.ahead_of_utc }
    }

    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        let state = self.0.borrow();
        if state.blocked { Err(Refused) } else { Ok(state.storage.get(key).cloned()) }
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        let mut state = self.0.borrow_mut();
        if state.blocked || state.quota.is_some_and(|quota| value.len() > quota) {
            return Err(Refused);
        }
        state.saves_written += u32::from(key == SAVE_KEY);
        state.storage.insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().storage.remove(key);
    }
}

impl Device {
    pub fn with_save(text: &str) -> Self {
        let device = Self::default();
        device.0.borrow_mut().storage.insert(SAVE_KEY.into(), text.into());
        device
    }

    pub fn stored(&self) -> String {
        self.0.borrow().storage[SAVE_KEY].clone()
    }
}

pub fn save_of(lines: &str) -> String {
    format!("space-escape-save 2\n{lines}\nend\n")
}

pub struct Tab {
    pub game: Game,
    pub device: Device,
    pub now_ms: f64,
    pub page: Vec<Node>,
    pub requests: Vec<Request>,
    /// The names of the effects played.
    pub heard: Vec<String>,
}

impl Tab {
    pub fn open(query: &str) -> Self {
        Self::open_on(Device::default(), query)
    }

    pub fn open_on(device: Device, query: &str) -> Self {
        let surroundings = Surroundings {
            address: ADDRESS.into(),
            query: query.into(),
            ..Surroundings::default()
        };
        let game =
            Game::new(Box::new(device.clone()), surroundings, Viewport::new(1280.0, 720.0, 1.0));
        let mut tab = Self {
            game,
            device,
            now_ms: 0.0,
            page: Vec::new(),
            requests: Vec::new(),
            heard: Vec::new(),
        };
        tab.frame(0.0);
        tab
    }

    pub fn frame(&mut self, ms: f64) {
        self.now_ms += ms;
        self.game.tick(self.now_ms);
        let (list, ..) = self.game.render();
        assert!(list.quads().iter().all(|quad| quad.transform.is_finite()));
        self.game.input(Input::Art(Art::default()));
        if let Some(page) = self.game.changed_page() {
            self.page = page;
        }
        self.requests.extend(self.game.take_requests());
        while let Some(cue) = self.game.audio().take_cue() {
            self.heard.push(self.game.audio().effect(cue.effect).unwrap().0.clone());
        }
    }

    pub fn ticks(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame(TICK_MS));
    }

    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..100_000 {
            if done(self) {
                return;
            }
            self.ticks(1);
        }
        panic!("it never happened");
    }

    /// Sends an event and runs a tick.
    pub fn send(&mut self, input: Input) {
        self.game.input(input);
        self.ticks(1);
    }

    pub fn hold(&mut self, code: &str) {
        self.game.input(Input::KeyDown(key(code)));
    }

    pub fn release(&mut self, code: &str) {
        self.game.input(Input::KeyUp(code.into()));
    }

    pub fn press(&mut self, code: &str) {
        self.hold(code);
        self.release(code);
        self.ticks(1);
    }

    /// Presses a button, which must be on the page.
    pub fn click(&mut self, action: Action) {
        assert!(self.offers(action), "no button for {action:?} in: {}", self.text());
        self.send(Input::Press(action));
    }

    pub fn offers(&self, action: Action) -> bool {
        let usable = |node: &Node| {
            node.attributes.iter().all(|(name, _)| !["disabled", "hidden"].contains(name))
        };
        self.page.iter().any(|node| node.action == Some(action) && usable(node))
    }

    /// A finger, at a point of the field.
    pub fn finger(&mut self, id: i32, phase: Phase, x: f64, y: f64) {
        let scale = self.number("field.scale");
        let at = vec2(
            (self.number("field.left") + x * scale) as f32,
            (self.number("field.top") + y * scale) as f32,
        );
        self.game.input(Input::Pointer(Pointer { id, phase, touch: true, at, buttons: 1 }));
    }

    /// Ends the run, and waits until the last screen takes input.
    pub fn quit(&mut self) {
        self.press("Escape");
        if self.word("panel") == "pause" {
            self.click(Action::Open(Panel::Quit));
            self.click(Action::End);
        }
        self.ticks(30);
    }

    /// The menu, with Ascent chosen and its content there.
    pub fn ascent_on(device: Device) -> Self {
        let mut tab = Self::open_on(device, "?mode=ascent&seed=4");
        tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
        tab
    }

    /// A simple way of playing Ascent by the first player's keys: swell the nearest pig, and dive on it.
    pub fn fly(&mut self, ticks: u32) {
        for _ in 0..ticks / 3 {
            if self.place() != ["playing", ""] {
                break;
            }
            let (x, y) = (self.number("player.x"), self.number("player.y"));
            let Value::List(pigs) = self.value("pigs") else { panic!("pigs are a list") };
            let pig = |pig: &Value| match pig {
                Value::Object(keys) => match [&keys[0].1, &keys[1].1, &keys[3].1] {
                    [Value::Number(pig_x), Value::Number(pig_y), Value::Bool(open)] => {
                        Some((pig_x - x, pig_y - y + if *open { -90.0 } else { 150.0 }, *open))
                    }
                    _ => None,
                },
                _ => None,
            };
            let cost =
                |&(across, down, open): &(f64, f64, bool)| (!open, across.hypot(down) as u32);
            let (across, down, open) =
                pigs.iter().filter_map(pig).min_by_key(cost).unwrap_or_default();
            let dives = open && across.abs() < 20.0 && down.abs() < 40.0;
            let keys = [
                ("KeyA", across < -9.0),
                ("KeyD", across > 9.0),
                ("KeyW", down < -9.0),
                ("KeyS", down > 9.0),
                ("Space", dives),
            ];
            keys.iter().filter(|key| key.1).for_each(|key| self.hold(key.0));
            self.ticks(3);
            keys.iter().for_each(|key| self.release(key.0));
        }
    }

    /// The screen and the top panel.
    pub fn place(&self) -> [String; 2] {
        [self.word("screen"), self.word("panel")]
    }

    pub fn import(&mut self, bytes: impl AsRef<[u8]>) {
        self.send(Input::File(FileKind::Save, Ok(bytes.as_ref().to_vec())));
    }

    pub fn export(&mut self) -> String {
        self.send(Input::Press(Action::Export));
        let Some(Request::Download { text, .. }) = self.requests.pop() else { panic!("no file") };
        text
    }

    /// Starts a run of Classic with this button, and ends it on a score of 2.
    pub fn play_briefly(&mut self, action: Action) {
        self.click(action);
        self.ticks(130);
        self.quit();
    }

    /// By a path such as `player.x` or `pigs.0.y`.
    pub fn value(&self, path: &str) -> Value {
        path.split('.').fold(self.game.snapshot("none"), |value, step| match value {
            Value::Object(entries) => {
                entries.into_iter().find(|(key, _)| key == step).expect(path).1
            }
            Value::List(items) if step == "length" => Value::Number(items.len() as f64),
            Value::List(items) => items[step.parse::<usize>().unwrap()].clone(),
            other => panic!("{other:?} has no {step}"),
        })
    }

    pub fn number(&self, path: &str) -> f64 {
        let Value::Number(number) = self.value(path) else { panic!("{path} is no number") };
        number
    }

    pub fn flag(&self, path: &str) -> bool {
        self.value(path) == Value::Bool(true)
    }

    /// Empty for `null`.
    pub fn word(&self, path: &str) -> String {
        if let Value::Text(text) = self.value(path) { text } else { String::new() }
    }

    /// All that the page says, a node to a line.
    pub fn text(&self) -> String {
        self.page
            .iter()
            .filter(|node| !node.text.is_empty())
            .map(|node| node.text.replace('*', "") + "\n")
            .collect()
    }

    #[track_caller]
    pub fn shows(&self, words: &str) {
        assert!(self.text().contains(words), "no \"{words}\" in:\n{}", self.text());
    }
}

/// As a QWERTY keyboard sends it.
pub fn key(code: &str) -> Key {
    let letter = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    Key { code: code.into(), name: letter.map_or(code.into(), str::to_lowercase), ..Key::default() }
}
