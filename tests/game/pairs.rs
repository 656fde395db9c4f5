//! Two players at one screen.

use crate::harness::{ASCENT_PACK, Device, Tab, save_of};
use space_escape::{Action, Input, Pad, Request};

const UP: u16 = 1 << 12;
const A: u16 = 1;

fn two_players(pads: u8) -> Tab {
    let save = save_of("setting difficulty 0\nprogress reached=farm taught=1");
    let mut tab = Tab::open_on(Device::with_save(&save), "?mode=ascent&players=2&seed=4");
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    (0..pads).for_each(|slot| pad(&mut tab, slot, 0));
    tab.press("Enter");
    tab
}

fn pad(tab: &mut Tab, slot: u8, buttons: u16) {
    tab.send(Input::Pad { slot, state: Some(Pad { buttons, ..Pad::default() }) });
}

/// Which way each bird goes, up or down, in the ticks after `act`.
fn moves(tab: &mut Tab, act: impl Fn(&mut Tab)) -> [i32; 2] {
    let depths = |tab: &Tab| ["players.0.y", "players.1.y"].map(|path| tab.number(path));
    let before = depths(tab);
    act(tab);
    tab.ticks(3);
    let after = depths(tab);
    tab.ticks(45);
    [0, 1].map(|seat| ((after[seat] - before[seat]) as i32).signum())
}

#[test]
fn each_half_of_the_keyboard_moves_and_dives_its_own_bird() {
    let mut tab = two_players(0);
    tab.shows("1: WASD and SPACE; 2: ARROWS and ENTER");
    for (key, wanted) in
        [("KeyW", [-1, 0]), ("ArrowUp", [0, -1]), ("Space", [1, 0]), ("Enter", [0, 1])]
    {
        assert_eq!(moves(&mut tab, |tab| tab.press(key)), wanted, "{key}");
    }
    assert!(!tab.flag("scorePanel"));
}

#[test]
fn a_lone_pad_is_the_second_players_and_two_have_one_each() {
    for (pads, slot, wanted) in [(1, 0, [0, -1]), (2, 0, [-1, 0]), (2, 1, [0, -1])] {
        let mut tab = two_players(pads);
        let tap = |tab: &mut Tab| [UP, 0].into_iter().for_each(|buttons| pad(tab, slot, buttons));
        assert_eq!(moves(&mut tab, tap), wanted, "pad {slot} of {pads}");
    }
}

#[test]
fn a_pad_that_drops_out_pauses_and_has_its_seat_again_when_it_is_back() {
    for slot in [0, 1] {
        let mut tab = two_players(2);
        tab.press("KeyW");
        tab.send(Input::Pad { slot, state: None });
        assert_eq!(tab.word("panel"), "pause");
        pad(&mut tab, 3, 0);
        tab.press("Escape");
        let dives = moves(&mut tab, |tab| pad(tab, 3, A));
        assert_eq!(dives, [i32::from(slot == 0), i32::from(slot == 1)]);
    }
}

#[test]
fn they_take_turns_to_choose_and_their_score_has_its_own_table() {
    let mut tab = two_players(1);
    for chooser in [1, 2] {
        while tab.place() == ["playing", ""] {
            // The second bird keeps to a corner.
            ["ArrowUp", "ArrowRight"].into_iter().for_each(|key| tab.hold(key));
            tab.fly(600);
        }
        tab.ticks(31);
        tab.shows(&format!("Player {chooser} chooses"));
        let mut presses = |act: fn(&mut Tab)| {
            tab.requests.clear();
            act(&mut tab);
            tab.requests.iter().any(|it| matches!(it, Request::PressFocused { .. }))
        };
        let by_pad = |tab: &mut Tab| [A, 0].into_iter().for_each(|buttons| pad(tab, 0, buttons));
        assert_eq!(
            [presses(|tab| tab.press("Space")), presses(by_pad)],
            [chooser == 1, chooser == 2]
        );
        tab.click(Action::Choose(0));
    }
    let mut continued = Tab::ascent_on(tab.device.clone());
    assert_eq!(continued.number("best"), 0.0);
    continued.click(Action::Continue);
    assert_eq!(continued.number("players.length"), 2.0);
    assert!(continued.number("best") > 0.0);
}
