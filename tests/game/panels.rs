//! The stack of panels: what Escape and a pad's B mean in it, and where the focus goes.

use crate::harness::{Device, Tab, key};
use space_escape::{Action, Focus, Input, Key, Pad, Panel, Request, Target};

fn escape(tab: &mut Tab) {
    tab.press("Escape");
}

fn pad_b(tab: &mut Tab) {
    for buttons in [0, 2, 0] {
        tab.send(Input::Pad { slot: 0, state: Some(Pad { buttons, ..Pad::default() }) });
    }
}

#[test]
fn back_closes_one_panel_at_a_time_and_never_ends_a_paused_run() {
    for back in [escape, pad_b] {
        for mut tab in [Tab::open(""), Tab::ascent_on(Device::default())] {
            tab.press("Enter");
            tab.press("KeyP");
            tab.click(Action::Open(Panel::Settings));
            for panel in ["pause", ""] {
                back(&mut tab);
                assert_eq!(tab.place(), ["playing", panel]);
            }
            assert!(!tab.flag("paused"));
        }
    }
}

#[test]
fn escape_pauses_ascent_and_ending_its_run_asks_first() {
    let mut tab = Tab::ascent_on(Device::default());
    tab.press("Enter");
    tab.press("Escape");
    assert!(tab.flag("paused") && !tab.offers(Action::End));
    tab.click(Action::Open(Panel::Quit));
    tab.press("Escape");
    assert_eq!(tab.place(), ["playing", "pause"]);
    tab.click(Action::Open(Panel::Quit));
    tab.click(Action::End);
    assert_eq!(tab.place(), ["game_over", ""]);
}

#[test]
fn the_focus_goes_back_to_a_button_only_if_it_came_from_there() {
    let open = Action::Open(Panel::Practice);
    for (by_mouse, focus) in [(true, Focus::Stage), (false, Focus::On(open))] {
        let mut tab = Tab::ascent_on(Device::default());
        if by_mouse {
            tab.send(Input::PointedAtControl(false));
        }
        tab.click(open);
        tab.press("Escape");
        assert_eq!(tab.requests.last(), Some(&Request::Focus(focus)));
    }
}

#[test]
fn enter_in_the_paste_box_opens_what_is_there() {
    let mut tab = Tab::open("");
    tab.click(Action::Open(Panel::BestRuns));
    tab.send(Input::KeyDown(Key { target: Target::TextBox, ..key("Enter") }));
    assert_eq!(tab.requests.last(), Some(&Request::Press(Action::OpenPasted)));
}
