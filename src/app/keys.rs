//! What a key, a pointer or a pad's button means on each screen.

use super::controls::{Binding, Button, Control, Device};
use super::run::Run;
use super::screens::GameState;
use super::text::Text;
use super::{Action, App, Focus, Key, Pad, Pointer, Request, Setting, Target};

enum Meaning {
    Act(Action),
    Steer(Control),
    Focus(i8),
    Rebind(Control),
    ToggleDebug,
    /// Ours, and without effect here.
    Nothing,
}

impl App {
    pub fn claims(&self, key: &Key) -> bool {
        self.meaning(key).is_some()
    }

    pub(super) fn key_down(&mut self, key: &Key) {
        if key.code.starts_with("Meta") {
            self.controls.keyboard.release(&key.code);
        }
        if key.repeat || key.shortcut {
            return;
        }
        // A phone's on-screen keys say nothing of how it is played.
        if key.target != Target::TextBox {
            self.use_device(Device::Keyboard);
        }
        match self.meaning(key) {
            Some(Meaning::Act(action)) => self.act(action),
            Some(Meaning::Steer(control)) => self.controls.keyboard.press(&key.code, control),
            Some(Meaning::Focus(step)) => {
                // Still held when play resumes, it should move the bird.
                if let Some(control) = Control::of_arrow(key.role()) {
                    self.controls.keyboard.press(&key.code, control);
                }
                if self.locked_ticks == 0 {
                    self.requests.push(Request::Focus(Focus::Step(step)));
                }
            }
            Some(Meaning::Rebind(control)) => self.rebind(control, key),
            Some(Meaning::ToggleDebug) => {
                (self.options.debug, self.page_is_stale) = (!self.options.debug, true)
            }
            Some(Meaning::Nothing) | None => {}
        }
    }

    pub(super) fn pointer(&mut self, pointer: Pointer) {
        self.controls.pointers.update(pointer, self.is_steering());
        if pointer.is_press() {
            self.use_device(if pointer.touch { Device::Touch } else { Device::Mouse });
            match (self.state, self.panel) {
                (_, Some(_)) => {}
                (GameState::Menu, None) => self.act(Action::Start),
                (GameState::Playing, None) if matches!(self.run, Run::Watch(_)) => {
                    self.act(Action::TogglePause)
                }
                _ => {}
            }
        }
    }

    pub(super) fn pad(&mut self, slot: u8, state: Option<Pad>) {
        let Some(state) = state else {
            if self.controls.pads.remove(slot) && self.device == Device::Pad {
                self.use_device(if self.surroundings.touch_screen {
                    Device::Touch
                } else {
                    Device::Keyboard
                });
                self.pause();
            }
            return;
        };
        let pressed = self.controls.pads.update(slot, state, self.is_steering());
        if pressed != 0 {
            self.use_device(Device::Pad);
        }
        for button in Button::IN_MENUS.into_iter().filter(|button| pressed & button.bit() != 0) {
            self.pad_button(button);
        }
    }

    pub(super) fn use_device(&mut self, device: Device) {
        self.page_is_stale |= std::mem::replace(&mut self.device, device) != device;
    }

    /// `None` leaves the key to the browser.
    fn meaning(&self, key: &Key) -> Option<Meaning> {
        let enter = matches!(key.role(), "Enter" | "NumpadEnter");
        let confirms = enter || key.code == "Space";
        let control = self.store.save().bindings.control(key);
        let arrow = Control::of_arrow(key.role());
        let across = matches!(arrow, Some(Control::Left | Control::Right));
        if key.shortcut || key.code == "Tab" {
            return None;
        }
        if let Some(control) = self.rebinding {
            return Some(Meaning::Rebind(control));
        }
        if key.role() == "Escape" {
            return Some(self.escape());
        }
        match (key.target, control) {
            (Target::TextBox, _) => return enter.then_some(Meaning::Nothing),
            (_, Some(Control::Pause)) if self.panel.is_none() => {
                return Some(Meaning::Act(Action::TogglePause));
            }
            (_, Some(control)) if self.is_steering() => return Some(Meaning::Steer(control)),
            (Target::Slider, _) if across => return None,
            // A held key must not press the button that appears under it.
            (Target::Button, _) if confirms => return key.repeat.then_some(Meaning::Nothing),
            _ => {}
        }
        let screen = self.panel.is_none().then_some(self.state);
        Some(match (screen, key.letter(), arrow) {
            (_, _, Some(Control::Up | Control::Left)) => Meaning::Focus(-1),
            (_, _, Some(_)) => Meaning::Focus(1),
            (Some(GameState::Menu), ..) if confirms => Meaning::Act(Action::Start),
            (Some(GameState::GameOver), ..) if enter => Meaning::Act(Action::ToMenu),
            (Some(GameState::GameOver), Some(b'r'), _) => Meaning::Act(Action::Again),
            (Some(GameState::Playing), ..) if enter => Meaning::Act(Action::ToggleScore),
            (Some(GameState::Playing), ..) if confirms && matches!(self.run, Run::Watch(_)) => {
                Meaning::Act(Action::TogglePause)
            }
            (Some(GameState::Playing), Some(digit @ b'1'..=b'3'), _) => {
                Meaning::Act(Action::Choose(digit - b'1'))
            }
            (_, Some(b'm'), _) => Meaning::Act(Action::Change(Setting::Muted)),
            _ if key.code == "Backquote" => Meaning::ToggleDebug,
            _ => match control {
                Some(Control::Fire | Control::Pause) => Meaning::Nothing,
                Some(direction) => Meaning::Steer(direction),
                None => confirms.then_some(Meaning::Nothing)?,
            },
        })
    }

    fn escape(&self) -> Meaning {
        let leaves_full_screen = self.full_screen || self.full_screen_grace > 0.0;
        match (self.panel, self.state) {
            (Some(_), _) => Meaning::Act(Action::Close),
            (None, GameState::Playing) if !leaves_full_screen => Meaning::Act(Action::End),
            (None, GameState::Playing) if !self.paused => Meaning::Act(Action::TogglePause),
            _ => Meaning::Nothing,
        }
    }

    fn rebind(&mut self, control: Control, key: &Key) {
        match Binding::of(key) {
            Some(binding) => {
                self.change_save(&mut |save| save.bindings.set(control, binding.clone()))
            }
            None if key.role() == "Escape" => {}
            None => return self.tell(Text::KeyReserved),
        }
        (self.rebinding, self.notice, self.page_is_stale) = (None, None, true);
    }

    fn pad_button(&mut self, button: Button) {
        let screen = self.panel.is_none().then_some(self.state);
        let usual = match screen {
            Some(GameState::Menu) => Some(Action::Start),
            Some(GameState::GameOver) => Some(Action::Again),
            Some(GameState::Playing) => Some(Action::TogglePause),
            None => None,
        };
        let action = match (button, screen) {
            (Button::Start, _) => usual,
            (Button::Y, Some(GameState::Playing)) => Some(Action::ToggleScore),
            _ if self.is_steering() || self.locked_ticks > 0 => None,
            (Button::B, None) => Some(Action::Close),
            (Button::B, Some(GameState::GameOver)) => Some(Action::ToMenu),
            (Button::B, Some(GameState::Playing)) => usual.filter(|_| self.paused),
            _ => {
                self.requests.extend(match button {
                    Button::A => Some(Request::PressFocused { otherwise: usual }),
                    Button::Up => Some(Request::Focus(Focus::Step(-1))),
                    Button::Down => Some(Request::Focus(Focus::Step(1))),
                    Button::Left => Some(Request::Nudge(-1)),
                    Button::Right => Some(Request::Nudge(1)),
                    _ => None,
                });
                None
            }
        };
        if let Some(action) = action {
            self.act(action);
        }
    }
}
