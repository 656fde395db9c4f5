//! What a key or a pad's button means where the player is.

use super::action::Action;
use super::context::Context;
use super::controls::control::Control;
use super::controls::key::{Key, Target};
use super::controls::pads::Button;
use super::navigator::Navigator;
use super::request::{Focus, Request};
use super::save::settings::Setting;

pub enum Meaning {
    Act(Action),
    Steer(Control),
    /// Something about the focus, which only the shell knows.
    Ask(Request),
    /// The top panel waits for any key.
    Awaited,
    ToggleDebug,
    /// Ours, and without effect here.
    Nothing,
}

/// `None` leaves the key to the browser.
pub fn of_key(key: &Key, navigator: &Navigator, context: &Context) -> Option<Meaning> {
    let top = navigator.panels.top();
    let control = context.profile.save().choices.bindings.control(key);
    let own = top.map_or_else(|| navigator.screen.key(key), |top| top.key(key));
    let arrow = Control::of_arrow(key.role());
    if key.shortcut || key.code == "Tab" {
        return None;
    }
    if top.is_some_and(|top| top.awaits_key()) {
        return Some(Meaning::Awaited);
    }
    if key.role() == "Escape" {
        return Some(escape(navigator, context).map_or(Meaning::Nothing, Meaning::Act));
    }
    if navigator.is_paired() && navigator.is_steering() && control.is_none() && key.is_second_dive()
    {
        return Some(Meaning::Steer(Control::Fire));
    }
    // In a choice, a player's own keys work only in that player's turn.
    if let (Some(chooser), Some(control)) = (navigator.chooser(), control) {
        let in_turn = chooser == usize::from(arrow.is_some());
        match control {
            Control::Pause => {}
            Control::Fire if !in_turn || key.repeat => return Some(Meaning::Nothing),
            Control::Fire => return Some(Meaning::Ask(Request::PressFocused { otherwise: None })),
            _ if !in_turn => return Some(Meaning::Steer(control)),
            Control::Up | Control::Left => return Some(step(-1)),
            Control::Down | Control::Right => return Some(step(1)),
        }
    }
    Some(match (key.target, control, own, arrow) {
        (Target::TextBox, ..) if !key.is_enter() => return None,
        // Off a run, SPACE and R do what the screen says, whatever else they are bound to.
        (_, Some(Control::Pause), ..) if navigator.is_in_run() => Meaning::Act(Action::TogglePause),
        (_, Some(control), ..) if navigator.is_steering() => Meaning::Steer(control),
        // A held key must not press the button that appears under it.
        (Target::Button, ..) if key.confirms() => key.repeat.then_some(Meaning::Nothing)?,
        (_, _, Some(action), _) => Meaning::Act(action),
        (Target::Slider, .., Some(Control::Left | Control::Right)) => return None,
        (.., Some(Control::Up | Control::Left)) => step(-1),
        (.., Some(_)) => step(1),
        // A click beside the cards has taken the focus from them.
        _ if key.is_enter() && top.is_some() && navigator.is_in_run() => step(1),
        _ if key.letter() == Some(b'm') => Meaning::Act(Action::Change(Setting::Muted)),
        _ if key.code == "Backquote" => Meaning::ToggleDebug,
        (_, Some(Control::Fire | Control::Pause), ..) => Meaning::Nothing,
        (_, Some(direction), ..) => Meaning::Steer(direction),
        _ => key.confirms().then_some(Meaning::Nothing)?,
    })
}

pub fn of_button(button: Button, navigator: &Navigator) -> Meaning {
    let bare = navigator.panels.top().is_none();
    let main = (bare || navigator.is_in_run()).then(|| navigator.screen.main_action());
    let action = match button {
        Button::Start => main,
        Button::Y if bare && navigator.screen.is_playing() => Some(Action::ToggleScore),
        _ if navigator.is_steering() => None,
        Button::B => navigator.back(),
        Button::A => return Meaning::Ask(Request::PressFocused { otherwise: main }),
        Button::Up => return step(-1),
        Button::Down => return step(1),
        Button::Left => return Meaning::Ask(Request::Nudge(-1)),
        Button::Right => return Meaning::Ask(Request::Nudge(1)),
        _ => None,
    };
    action.map_or(Meaning::Nothing, Meaning::Act)
}

fn escape(navigator: &Navigator, context: &Context) -> Option<Action> {
    if navigator.is_in_run() && context.full_screen.takes_escape() {
        return navigator.is_live().then_some(Action::TogglePause);
    }
    // The Escape that ended a run must not also leave its result.
    navigator.back().filter(|&action| action != Action::ToMenu)
}

fn step(step: i8) -> Meaning {
    Meaning::Ask(Request::Focus(Focus::Step(step)))
}
