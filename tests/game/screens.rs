//! The three screens and what each change between them does.

use crate::harness::{Device, Tab, key, save_of};
use space_escape::{Action, Input, Key, Pad, Phase, Setting, Viewport};

const COUNTS: [&str; 8] =
    ["tick", "seconds", "kills", "score", "spawned", "fired", "pigs.length", "shots.length"];

/// With this seed, a bird that stays still and fires has a kill within ten seconds.
fn playing() -> Tab {
    let mut tab = Tab::open("?seed=1&lang=es");
    tab.press("Enter");
    tab
}

fn after_a_kill() -> Tab {
    let mut tab = playing();
    tab.hold("Space");
    tab.until(|tab| tab.number("kills") > 0.0 && tab.number("seconds") > 0.0);
    tab.release("Space");
    tab
}

#[test]
fn a_change_waits_for_the_next_tick() {
    let mut tab = Tab::open("");
    for (code, from, to) in [
        ("Space", "menu", "playing"),
        ("Escape", "playing", "game_over"),
        ("Enter", "game_over", "menu"),
    ] {
        tab.hold(code);
        tab.frame(1.0);
        assert_eq!(tab.word("screen"), from);
        tab.ticks(1);
        assert_eq!(tab.word("screen"), to);
        tab.ticks(30);
    }
}

#[test]
fn space_enter_or_a_touch_starts_a_fresh_run_with_the_battle_music() {
    let starts: [fn(&mut Tab); 4] = [
        |tab| tab.hold("Space"),
        |tab| tab.hold("Enter"),
        |tab| tab.hold("NumpadEnter"),
        |tab| tab.finger(1, Phase::Down, 9.0, 9.0),
    ];
    for start in starts {
        let mut tab = Tab::open("");
        tab.ticks(100);
        assert_eq!(tab.word("music"), "menu");
        start(&mut tab);
        tab.ticks(1);
        assert_eq!([tab.word("screen"), tab.word("music")], ["playing", "battle"]);
        assert_eq!(COUNTS.map(|count| tab.number(count)), [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        assert_eq!([tab.number("player.x"), tab.number("player.y")], [320.0, 398.0]);
        assert!(!tab.flag("scorePanel"));
    }
}

#[test]
fn escape_ends_the_run_on_its_true_score_and_nothing_updates_after() {
    let mut tab = after_a_kill();
    let (score, hash) = (tab.number("seconds") + 10.0 * tab.number("kills"), tab.game.hash());
    tab.press("Escape");
    tab.hold("ArrowLeft");
    tab.ticks(200);
    assert_eq!([tab.word("screen"), tab.word("music")], ["game_over", ""]);
    assert_eq!(tab.game.hash(), hash);
    assert!(tab.number("pigs.length") > 0.0);
    tab.shows(&format!("GAME OVER\nPuntuación final: {score}\n"));
    tab.shows("Pulsa ENTER para volver al menú\n");
}

#[test]
fn a_pig_ends_the_run_and_the_bird_is_dead_at_once_and_goes_on_falling() {
    let mut tab = playing();
    tab.until(|tab| tab.word("animation.flight") != "fly");
    assert_eq!([tab.word("screen"), tab.word("animation.flight")], ["playing", "dead"]);
    assert!(tab.heard.contains(&"death".into()));
    let before = tab.game.render().0.quads().to_vec();
    tab.ticks(1);
    assert_eq!(tab.word("screen"), "game_over");
    assert_ne!(tab.game.render().0.quads().last(), before.last());
}

#[test]
fn the_last_screen_ignores_half_a_second_of_input_and_needs_a_fresh_press() {
    let mut tab = playing();
    tab.press("Escape");
    for code in ["Enter", "KeyR"].into_iter().cycle().take(28) {
        tab.hold(code);
        tab.send(Input::Press(Action::Again));
    }
    for _ in 0..60 {
        tab.send(Input::KeyDown(Key { repeat: true, ..key("Enter") }));
    }
    tab.press("Space");
    assert_eq!(tab.word("screen"), "game_over");
    tab.press("Enter");
    assert_eq!(tab.word("screen"), "menu");
}

#[test]
fn the_menu_comes_back_empty_and_still_with_the_last_and_best_scores() {
    let mut tab = after_a_kill();
    let best = tab.number("score");
    tab.quit();
    tab.press("KeyR");
    tab.ticks(61);
    tab.quit();
    tab.click(Action::ToMenu);
    tab.ticks(100);
    assert_eq!(COUNTS.map(|count| tab.number(count)), [0.0; 8]);
    assert_eq!(tab.word("music"), "menu");
    assert!(tab.flag("scorePanel"));
    tab.shows(&format!("Última\n1\nMejor\n{best}\n"));
    assert_eq!(Tab::open_on(tab.device, "").number("best"), best);
}

#[test]
fn playing_again_takes_one_tick_and_puts_the_bird_back() {
    let mut tab = playing();
    tab.hold("KeyA");
    tab.ticks(40);
    tab.release("KeyA");
    tab.quit();
    tab.press("KeyR");
    assert_eq!(
        [tab.word("screen"), tab.word("music"), tab.word("animation.flight")],
        ["playing", "battle", "fly"]
    );
    assert_eq!(tab.game.hash(), playing().game.hash());
}

#[test]
fn the_texts_are_exact() {
    let mut tab = Tab::open("?lang=es");
    tab.shows("Pulsa ESPACIO o ENTER para comenzar\nControles: FLECHAS para mover, ESPACIO para disparar\nENTER para ver puntuación durante el juego\n");
    tab.click(Action::Change(Setting::Spanish));
    tab.shows("Press SPACE or ENTER to start\n");
    playing().shows("Tiempo\nCerdos\nPuntos\nJugando…\n");
}

#[test]
fn the_score_panel_opens_and_closes_while_the_game_goes_on() {
    let mut tab = playing();
    tab.press("Enter");
    tab.ticks(10);
    assert!(tab.flag("scorePanel") && !tab.flag("paused"));
    assert_eq!(tab.number("tick"), 12.0);
    tab.press("Enter");
    assert!(!tab.flag("scorePanel"));
}

#[test]
fn p_the_button_or_losing_the_focus_really_pauses() {
    for pause in [Input::KeyDown(key("KeyP")), Input::Press(Action::TogglePause), Input::Away] {
        let mut tab = playing();
        tab.send(pause);
        tab.ticks(100);
        assert!(tab.flag("paused"));
        assert_eq!(tab.number("tick"), 1.0);
        tab.press("KeyP");
        assert_eq!(tab.number("tick"), 2.0);
    }
}

#[test]
fn the_field_is_chosen_when_a_run_starts_and_then_only_scaled() {
    let size = |tab: &Tab| [tab.number("field.width"), tab.number("field.height")];
    let mut tab = playing();
    tab.send(Input::Resize(Viewport::new(320.0, 700.0, 3.0)));
    assert_eq!((size(&tab), tab.number("field.scale")), ([640.0, 480.0], 0.5));
    assert!(tab.flag("paused"), "turning the device pauses");
    tab.click(Action::End);
    tab.ticks(30);
    tab.press("KeyR");
    assert_eq!(size(&tab), [480.0, 720.0]);
}

#[test]
fn each_run_draws_a_seed_unless_the_address_gives_one() {
    let first_pigs = |query| {
        let mut tab = Tab::open(query);
        ["Enter", "KeyR"].map(|start| {
            tab.press(start);
            tab.ticks(30);
            tab.quit();
            tab.number("pigs.0.x")
        })
    };
    let ([first, second], [third, fourth]) = (first_pigs(""), first_pigs("?seed=5"));
    assert!(first != second && third == fourth);
}

#[test]
fn shots_kills_and_wingbeats_are_heard_and_the_rig_follows() {
    let mut tab = after_a_kill();
    for sound in ["start", "shot", "burst", "flap"] {
        assert!(tab.heard.contains(&sound.into()), "{sound}");
    }
    tab.ticks(40);
    let resting = tab.word("animation.shoot");
    tab.press("Space");
    assert_ne!(tab.word("animation.shoot"), resting);
}

#[test]
fn drawing_only_reads_and_moves_evenly_between_ticks() {
    let mut tab = playing();
    tab.hold("ArrowRight");
    tab.ticks(2);
    let before = tab.game.render().0.quads().to_vec();
    assert_eq!(tab.game.render().0.quads(), before);
    // A quarter of a tick each: the bird's last sprite must never stand still or leap.
    let mut last_x = before.last().unwrap().transform.translation.x;
    for _ in 0..40 {
        tab.frame(1000.0 / 240.0);
        let x = tab.game.render().0.quads().last().unwrap().transform.translation.x;
        assert!((1.0..3.2).contains(&(x - last_x)), "{}", x - last_x);
        last_x = x;
    }
}

#[test]
fn a_second_tap_on_the_way_back_to_the_menu_starts_nothing() {
    let mut tab = playing();
    tab.quit();
    tab.send(Input::PointedAtControl(true));
    tab.click(Action::ToMenu);
    for (wait, screen) in [(8, "menu"), (20, "playing")] {
        tab.ticks(wait);
        tab.finger(1, Phase::Down, 9.0, 9.0);
        tab.ticks(1);
        assert_eq!(tab.word("screen"), screen);
    }
}

#[test]
fn what_a_screen_says_of_keys_holds_whatever_they_are_bound_to() {
    for (code, label) in [("Space", "Space"), ("KeyR", "R")] {
        let keys =
            format!("key fire code=ShiftLeft label=ShiftLeft\nkey pause code={code} label={label}");
        let mut tab = Tab::open_on(Device::with_save(&save_of(&keys)), "?lang=es");
        tab.shows("MAYÚS IZQUIERDA para disparar");
        tab.press("Space");
        assert_eq!(tab.place(), ["playing", ""]);
        tab.press(code);
        assert_eq!(tab.place(), ["playing", "pause"]);
        tab.press(code);
        tab.quit();
        tab.press("KeyR");
        assert_eq!(tab.place(), ["playing", ""]);
    }
}

#[test]
fn the_lab_is_offered_only_to_those_who_can_come_back_from_it() {
    let offered = |tab: &Tab| {
        let link = tab.page.iter().find(|node| node.selector == "a.icon.lab").unwrap();
        link.attributes.iter().all(|(name, _)| *name != "hidden")
    };
    let mut tab = Tab::open("");
    let down = Some(Pad { buttons: 1 << 13, ..Pad::default() });
    for (input, expected) in [
        (Input::Online(false), false),
        (Input::Online(true), true),
        (Input::Pad { slot: 0, state: down }, false),
    ] {
        tab.send(input);
        assert_eq!(offered(&tab), expected);
    }
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn a_page_that_has_not_changed_is_not_handed_over_and_allocates_nothing() {
    use space_escape::Panel;
    let sample = || Device::with_save(include_str!("../saves/version-2.txt"));
    let mut tabs = vec![playing(), playing(), Tab::ascent_on(Device::default())];
    tabs[1].quit();
    tabs[2].press("Enter");
    tabs[2].until(|tab| tab.text().contains("Fly under"));
    for panel in [Panel::Settings, Panel::BestRuns, Panel::Practice] {
        tabs.push(Tab::open_on(sample(), ""));
        tabs.last_mut().unwrap().send(Input::Press(Action::Open(panel)));
    }
    for tab in &mut tabs {
        let counted = allocation_counter::measure(|| assert!(tab.game.changed_page().is_none()));
        assert_eq!(counted.count_total, 0, "{:?}", tab.place());
    }
}
