//! Everything between the shell and the rules: screens, controls, saves and what the page says.
//!
//! [`App`] holds the state and runs a frame. Each module beside this one adds one job to it.

mod actions;
mod at_hand;
mod calendar;
mod clock;
mod controls;
mod host;
mod input;
mod keys;
mod later;
mod options;
mod page;
mod preferences;
mod run;
mod save;
mod screens;
mod sharing;
mod snapshot;
mod text;

pub use actions::{Action, Panel};
pub use host::{FileKind, Focus, Host, Refused, Request, Surroundings};
pub use input::{Art, FileFault, Input, Key, Pad, Phase, Pointer, Target};
pub use options::Renderer;
pub use page::{Counter, Node};
pub use save::Setting;
pub use screens::Mode;
pub use snapshot::Value;
pub use text::Language;

use crate::audio::Audio;
use crate::view::{View, Viewport};
use at_hand::ReplayAtHand;
use clock::{Clock, FrameTimer};
use controls::{Control, Controls, Device};
use later::Later;
use options::Options;
use run::{Plan, Run};
use screens::{Change, GameState};
use stage::{Atlas, DrawList};
use text::Text;

/// The content of the menu and of Classic.
pub const FIRST_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/first.pack"));
const NOTICE_SECONDS: f32 = 8.0;
/// The Escape that leaves full screen may reach the page this long after it has left.
const FULL_SCREEN_GRACE_SECONDS: f32 = 0.5;

pub struct App {
    host: Box<dyn Host>,
    surroundings: Surroundings,
    options: Options,
    store: save::Store,
    later: Later,

    state: GameState,
    requested: Option<Change>,
    /// Ticks for which presses are ignored, so that a mashed key cannot skip a screen.
    locked_ticks: u32,
    mode: Mode,
    plan: Plan,
    run: Run,
    new_best: bool,
    last_scores: [Option<u32>; 2],
    replay: ReplayAtHand,
    last_code: Option<String>,

    paused: bool,
    score_panel: bool,
    panel: Option<Panel>,
    rebinding: Option<Control>,
    /// A message, and the seconds it has left.
    notice: Option<(String, f32)>,
    page_is_stale: bool,

    controls: Controls,
    device: Device,
    full_screen: bool,
    full_screen_grace: f32,
    timer: FrameTimer,
    clock: Clock,

    view: View,
    pub audio: Audio,
    pub requests: Vec<Request>,
}

impl App {
    pub fn new(mut host: Box<dyn Host>, surroundings: Surroundings, viewport: Viewport) -> Self {
        let pack = content::Pack::from_bytes(FIRST_PACK).expect("build.rs baked it");
        let options = Options::parse(&surroundings.query);
        let mut app = Self {
            store: save::Store::open(host.as_mut()),
            later: Later::default(),
            state: GameState::Menu,
            requested: None,
            locked_ticks: 0,
            mode: options.mode.unwrap_or(Mode::Classic),
            plan: Plan::Classic,
            run: Run::idle(viewport.field()),
            new_best: false,
            last_scores: [None; 2],
            replay: ReplayAtHand::default(),
            last_code: None,
            paused: false,
            score_panel: false,
            panel: None,
            rebinding: None,
            notice: None,
            page_is_stale: true,
            controls: Controls::default(),
            device: if surroundings.touch_screen { Device::Touch } else { Device::Keyboard },
            full_screen: false,
            full_screen_grace: 0.0,
            timer: FrameTimer::default(),
            clock: Clock::default(),
            audio: Audio::new(&pack),
            view: View::new(pack, viewport).expect("build.rs checked it"),
            requests: Vec::new(),
            host,
            surroundings,
            options,
        };
        app.rest_world();
        app.save_changed();
        app
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::KeyDown(key) => self.key_down(&key),
            Input::KeyUp(code) => self.controls.keyboard.release(&code),
            Input::Pointer(pointer) => self.pointer(pointer),
            Input::NoFingers => self.controls.pointers.lift_fingers(),
            Input::ReducedMotion(wanted) => {
                self.surroundings.reduced_motion = wanted;
                self.save_changed();
            }
            Input::Pad { slot, state } => self.pad(slot, state),
            Input::PointedAtControl(touch) => {
                self.use_device(if touch { Device::Touch } else { Device::Mouse })
            }
            Input::Press(action) => self.act(action),
            Input::Slide(action, value) => self.slide(action, value),
            Input::Away => {
                self.controls.release_all();
                self.pause();
            }
            Input::FullScreen(on) => {
                if std::mem::replace(&mut self.full_screen, on) && !on {
                    self.full_screen_grace = FULL_SCREEN_GRACE_SECONDS;
                    self.pause();
                }
                self.page_is_stale = true;
            }
            Input::Resize(viewport) => {
                self.view.resize(viewport);
                if self.state == GameState::Menu {
                    self.rest_world();
                }
            }
            Input::Art(art) => self.art_changed(art),
            Input::Pack(bytes) => self.pack_arrived(bytes.as_deref()),
            Input::Link(fragment) => self.link_opened(&fragment),
            Input::Pasted(text) => self.open_replay(text.as_bytes()),
            Input::File(kind, bytes) => self.file_opened(kind, bytes),
            Input::Copied(copied) => {
                self.tell(if copied { Text::Copied } else { Text::CopyYourself })
            }
            Input::FullScreenRefused => self.tell(Text::NoFullScreen),
            // Written back, in case the other page overwrote or cleared what this one saved.
            Input::StorageChanged => self.change_save(&mut |_| {}),
        }
    }

    pub fn frame(&mut self, now_ms: f64) {
        let elapsed = self.timer.elapsed(now_ms);
        self.count_down(elapsed as f32);
        self.view.keep_up(elapsed as f32);
        // Nobody should have to dodge pigs that cannot be drawn yet.
        if self.later.holds_up_the_picture() {
            return;
        }
        let speed = if self.is_live() { self.run.speed(self.setting(Setting::Speed)) } else { 100 };
        let seconds = elapsed * f64::from(speed) / 100.0;
        for _ in 0..self.clock.ticks_in(seconds) {
            self.tick();
        }
        if !self.paused {
            self.view.advance(seconds as f32, self.run.scene());
        }
        self.audio.hear_view(self.view.take_beats());
        self.audio.set_music(self.has_music().then(|| self.run.scene()));
        self.page_is_stale |= self.options.debug;
    }

    pub fn render(&mut self) -> (&DrawList, &Atlas, [u32; 2]) {
        self.view.draw(self.run.scene(), self.between_ticks(), self.options.debug)
    }

    pub fn hash(&self) -> u64 {
        self.run.hash()
    }

    fn tick(&mut self) {
        self.apply_requested_change();
        if self.locked_ticks > 0 {
            self.locked_ticks -= 1;
            self.page_is_stale |= self.locked_ticks == 0;
        }
        // Taken on every screen, so that no press is left over for a later one.
        let intent = self.controls.take();
        if self.is_live() {
            self.tick_run(intent);
        }
    }

    fn count_down(&mut self, seconds: f32) {
        self.full_screen_grace = (self.full_screen_grace - seconds).max(0.0);
        if let Some((_, left)) = &mut self.notice {
            *left -= seconds;
            if *left <= 0.0 {
                self.notice = None;
                self.page_is_stale = true;
            }
        }
    }

    /// The world is ticking.
    fn is_live(&self) -> bool {
        self.state == GameState::Playing && !self.paused
    }

    /// The controls move the bird, rather than a menu's focus.
    fn is_steering(&self) -> bool {
        self.is_live() && self.run.takes_commands()
    }

    fn between_ticks(&self) -> f32 {
        if self.is_live() { self.clock.between_ticks() } else { 1.0 }
    }

    fn has_music(&self) -> bool {
        match self.state {
            GameState::Menu => true,
            // The music goes on under the settings, so that its volume can be judged.
            GameState::Playing if self.paused && self.panel != Some(Panel::Settings) => false,
            GameState::Playing => true,
            GameState::GameOver => self.run.is_won(),
        }
    }

    fn tell(&mut self, text: Text) {
        self.tell_words(self.language().say(text).to_owned());
    }

    fn tell_words(&mut self, words: String) {
        self.notice = Some((words, NOTICE_SECONDS));
        self.page_is_stale = true;
    }
}
