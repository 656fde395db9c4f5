//! Hands each event from the shell to the part that it concerns.

use super::action::Action;
use super::controls::Device;
use super::controls::control::Control;
use super::controls::key::{Key, Target};
use super::controls::pads::Button;
use super::frame::App;
use super::input::{Input, Pad, Pointer};
use super::meaning::{self, Meaning};
use super::navigator::Errand;
use super::run::Run;
use super::save::settings::Setting;
use super::screens::Screen;
use super::sharing;
use super::text::Text;
use content::names::Sound;
use rules::challenge::Challenge;

impl App {
    pub fn input(&mut self, input: Input) {
        let (navigator, context) = (&mut self.navigator, &mut self.context);
        match input {
            Input::KeyDown(key) => self.key_down(&key),
            Input::KeyUp(code) => self.controls.release_key(&code),
            Input::Pointer(pointer) => self.pointer(pointer),
            Input::NoFingers => self.controls.pointers.lift_fingers(),
            Input::Pad { slot, state } => self.pad(slot, state),
            Input::PointedAtControl(touch) => context.device = Device::pointer(touch),
            Input::Press(action) => self.act(action),
            Input::Slide(action, value) => self.slide(action, value),
            Input::Away => {
                self.controls.release_all();
                navigator.pause(context);
            }
            Input::FullScreen(on) => {
                if context.full_screen.set(on) {
                    navigator.pause(context);
                }
            }
            Input::Resize(viewport) => {
                self.view.resize(viewport);
                let before = std::mem::replace(&mut context.window_field, viewport.field());
                // Nobody can play while the phone turns in their hands.
                if before != viewport.field() && navigator.is_live() {
                    navigator.pause(context);
                }
            }
            Input::ReducedMotion(wanted) => context.profile.surroundings.reduced_motion = wanted,
            Input::Online(online) => context.online = online,
            Input::Art(art) => context.content.art = Some(art),
            Input::Pack(bytes) => {
                context.content.arrive(bytes.as_deref(), &mut self.view, &mut self.audio)
            }
            Input::Link(fragment) if sharing::is_link_to("challenge", &fragment) => {
                context.came_by_link = true;
                navigator.errand = Some(Errand::Challenge(fragment));
            }
            Input::Pasted(text) if Challenge::is_in(&text) => {
                navigator.errand = Some(Errand::Challenge(text))
            }
            Input::Link(fragment) => {
                navigator.offer(sharing::open_link(&fragment, context), context)
            }
            Input::Pasted(text) => {
                navigator.offer(sharing::open_replay(text.as_bytes(), context), context)
            }
            Input::File(kind, bytes) => {
                navigator.offer(sharing::open_file(kind, bytes, context), context)
            }
            Input::Copied(true) => context.notice.tell(Text::Copied),
            Input::Copied(false) => context.notice.tell(Text::CopyYourself),
            Input::FullScreenRefused => context.notice.tell(Text::NoFullScreen),
            Input::StorageChanged => context.profile.store.follow_storage(),
        }
        self.follow_state();
    }

    pub fn claims(&self, key: &Key) -> bool {
        meaning::of_key(key, &self.navigator, &self.context).is_some()
    }

    fn act(&mut self, action: Action) {
        let is_harmless = matches!(action, Action::Change(Setting::Muted) | Action::TogglePause);
        if self.navigator.is_locked() && !is_harmless && !self.navigator.is_paused() {
            return;
        }
        if self.navigator.act(action, &mut self.context) {
            self.show_jump();
        }
        match action {
            Action::Dive
            | Action::Start
            | Action::Continue
            | Action::TryAscent
            | Action::FlyOn
            | Action::Accept
            | Action::DailyClimb
            | Action::Again
            | Action::End
            | Action::Choose(_) => {}
            Action::Close | Action::ToMenu => self.audio.play_tuned(Sound::Back),
            _ => self.audio.play_tuned(Sound::Select),
        }
    }

    fn slide(&mut self, action: Action, value: u32) {
        match (action, &mut self.navigator.screen) {
            (Action::Change(setting), _) => {
                self.context.profile.choose(setting, value);
                if setting == Setting::Effects {
                    self.audio.play_tuned(Sound::Select);
                }
            }
            (Action::Seek, Screen::Playing(playing)) => {
                if let Run::Watch(watch) = &mut playing.run {
                    watch.seek(value);
                    self.show_jump();
                }
            }
            _ => {}
        }
    }

    fn show_jump(&mut self) {
        let scene = self.navigator.screen.run().scene();
        self.view.begin(scene);
        self.view.advance(0.0, scene);
    }

    fn key_down(&mut self, key: &Key) {
        if key.code.starts_with("Meta") {
            self.controls.release_key(&key.code);
        }
        let meaning = meaning::of_key(key, &self.navigator, &self.context);
        if key.shortcut || key.repeat && !matches!(meaning, Some(Meaning::Act(Action::Skip(_)))) {
            return;
        }
        // A phone's on-screen keys say nothing of how it is played.
        if key.target != Target::TextBox {
            self.context.device = Device::Keyboard;
        }
        let Some(meaning) = meaning else { return };
        match (&meaning, Control::of_arrow(key.role()), self.navigator.panels.top_mut()) {
            (Meaning::Awaited, _, Some(panel)) => panel.take_key(key, &mut self.context),
            // An arrow that moves the focus, and is still held when play resumes, moves the bird.
            (&Meaning::Steer(control), ..) | (Meaning::Ask(_), Some(control), _) => {
                let bound = self.context.profile.save().choices.bindings.control(key);
                let is_second = bound.is_none() || Control::of_arrow(key.role()).is_some();
                let seat = usize::from(is_second && self.navigator.is_paired());
                self.controls.keyboards[seat].press(&key.code, control)
            }
            _ => {}
        }
        self.obey(meaning);
    }

    fn obey(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Act(action) => self.act(action),
            Meaning::Ask(request) if !self.navigator.is_locked() => {
                self.context.requests.push(request)
            }
            Meaning::ToggleDebug => self.context.profile.options.debug ^= true,
            _ => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer) {
        self.controls.pointers.update(pointer, self.navigator.is_steering());
        if pointer.is_press() {
            self.context.device = Device::pointer(pointer.touch);
            self.navigator.tap().into_iter().for_each(|action| self.act(action));
        }
    }

    fn pad(&mut self, slot: u8, state: Option<Pad>) {
        let Some(state) = state else {
            let had_seat = self.navigator.is_paired() && self.controls.pads.seat_of(slot).is_some();
            let was_in_use = self.controls.pads.remove(slot) && self.context.device == Device::Pad;
            if was_in_use {
                self.context.device = Device::usual(self.context.profile.surroundings.touch_screen);
            }
            if was_in_use || had_seat {
                self.navigator.pause(&mut self.context);
            }
            return;
        };
        let pressed = self.controls.pads.update(slot, state, self.navigator.is_steering());
        if pressed != 0 {
            self.context.device = Device::Pad;
        }
        let seat = self.controls.pads.seat_of(slot);
        let waits = self.navigator.chooser().is_some_and(|chooser| Some(chooser) != seat);
        let pressed = if waits { pressed & Button::Start.bit() } else { pressed };
        for button in Button::IN_MENUS.into_iter().filter(|button| pressed & button.bit() != 0) {
            self.obey(meaning::of_button(button, &self.navigator));
        }
    }
}
