use crate::{HERO, Player, SEVEN};
use playground::Button::{self, *};
use playground::{HEIGHT, KEYS, WIDTH};

/// From the start, under the log and across the pond, on to the tower's wall.
fn travel_to_the_wall(player: &mut Player) -> &mut Player {
    player.go_to(180.0).hold(&[Right], 14).until(&[Right, Down], "slide");
    player.until(&[Right, Down], "crouch").until(&[Right], "swim").hold(&[Right], 90);
    player.until(&[Right, Jump], "wall-slide")
}

#[test]
fn buttons_alone_visit_all_sixteen_states() {
    let mut player = Player::new(HERO);
    player.until(&[Jump], "fall").hold(&[], 1).until(&[Jump], "double-jump").until(&[], "idle");
    player.until(&[Attack], "attack").until(&[], "idle").go_to(190.0).until(&[Talk], "dialogue");
    player
        .until(&[Left], "run")
        .until(&[Left, Dash], "dash")
        .until(&[Left], "hurt")
        .until(&[], "idle");
    player.until(&[Up], "climb").until(&[Down], "crouch");
    travel_to_the_wall(&mut player).hold(&[Right], 1).until(&[Jump], "wall-jump");
    let expected = "attack climb crouch dash dialogue double-jump fall hurt idle jump run slide \
        swim walk wall-jump wall-slide";
    assert_eq!(Vec::from_iter(player.visited).join(" "), expected);
}

#[test]
fn every_lamp_can_be_lit_and_the_owl_notices() {
    let mut player = Player::new(HERO);
    let greeting = player.hold(&[Talk], 1).level.speech().unwrap().0;
    player.go_to(86.0).until(&[Up], "climb").until(&[Up], "idle");
    assert_eq!(player.hold(&[Throw], 60).level.lamps_lit(), 1, "a spark, from the deck");

    player.hold_while(&[Right], |it| it.feet().x < 180.0).until(&[Right, Jump], "fall");
    player.hold(&[Right], 1).until(&[Right, Jump], "fall").until(&[], "idle");
    assert_eq!(player.hold(&[Attack], 30).level.lamps_lit(), 2, "a blow, on the ledge");

    player.hold_while(&[Right], |it| it.feet().x < 395.0).until(&[Right, Jump], "fall");
    player.until(&[Right], "run").hold(&[Right], 4).until(&[Right, Jump], "fall");
    player.hold(&[Right, Throw], 1).until(&[Right], "idle").hold(&[Left], 12).hold(&[], 20);
    assert_eq!(player.hold(&[Throw], 60).level.lamps_lit(), 3, "on the tower");

    player.until(&[Left], "swim").hold(&[Left], 120).hold(&[Left, Jump], 14).until(&[], "idle");
    assert_eq!(player.hold(&[Attack], 30).level.lamps_lit(), 4, "by the pond");

    player.hold_while(&[Left, Down], |it| it.feet().x > 200.0).until(&[], "idle");
    assert_ne!(player.hold(&[Talk], 1).level.speech().unwrap().0, greeting);
}

#[test]
fn wall_jumps_climb_the_tower() {
    let mut player = Player::new(HERO);
    travel_to_the_wall(&mut player);
    for way in [Left, Right] {
        player.hold(&[], 1).until(&[way, Jump], "wall-jump");
        player.hold_while(&[way, Jump], |it| ["wall-jump", "fall"].contains(&it.state()));
    }
    assert!(player.feet().y < 170.0, "only at {}", player.feet());
}

#[test]
fn the_tunnel_stops_a_runner_and_holds_a_crawler_down() {
    let mut player = Player::new(HERO);
    let stopped_at = player.hold(&[Right], 60).feet().x;
    assert_eq!(player.hold(&[Right], 30).feet().x, stopped_at);
    player.hold(&[Right, Down], 50).hold(&[], 30).hold(&[Jump], 5);
    assert_eq!(player.state(), "crouch");
    assert!(player.feet().x > stopped_at + 30.0);
}

#[test]
fn a_tap_jumps_lower_than_a_hold() {
    let height = |steps| {
        let mut player = Player::new(HERO);
        player.feet().y - player.hold(&[Jump], steps).until(&[], "fall").feet().y
    };
    assert!(height(3) < 0.65 * height(20), "{} and {}", height(3), height(20));
}

#[test]
fn the_conversation_ends_after_the_last_line_or_when_he_leaves() {
    let mut player = Player::new(HERO);
    player.until(&[Talk], "dialogue");
    assert_eq!(player.clone().until(&[Right], "run").level.speech(), None);
    let mut lines = std::collections::BTreeSet::new();
    while let Some((line, _)) = player.level.speech() {
        assert!(lines.insert(line), "she repeats herself");
        player.hold(&[], 1).hold(&[Talk], 1);
    }
    assert_eq!((lines.len(), player.state()), (4, "idle"));
}

/// Whatever the rig lacks, he stays on screen, moves without jumps, and never walks on air.
#[test]
fn random_play_stays_sound_with_any_rig() {
    let bare = r#"(version: 1, layers: {"only": (states: {"still": (motion: Nothing)})})"#;
    let mut dice = fastrand::Rng::with_seed(4);
    for rig in [HERO, SEVEN, bare] {
        let mut player = Player::new(rig);
        let grounded = player.animator.rig().param("isGrounded");
        for _ in 0..4000 {
            let held: Vec<Button> =
                KEYS.iter().map(|key| key.button).filter(|_| dice.f32() < 0.3).collect();
            for _ in 0..dice.usize(1..30) {
                let (before, feet) = (player.feet(), player.hold(&held, 1).feet());
                assert!((0.0..WIDTH).contains(&feet.x) && feet.y < HEIGHT, "at {feet}");
                assert!(before.distance(feet) < 12.0, "from {before} to {feet}");
                if ["idle", "walk", "run"].contains(&player.state()) {
                    assert_eq!(player.animator.value(grounded.unwrap()), 1.0, "at {feet}");
                }
            }
        }
    }
}

#[test]
fn a_copy_plays_on_as_the_original_does() {
    let mut player = Player::new(HERO);
    let mut copy = player.hold(&[Left, Jump, Throw], 15).clone();
    for player in [&mut player, &mut copy] {
        player.hold(&[Left], 90);
    }
    assert_eq!(format!("{:?}", player.level), format!("{:?}", copy.level));
}

#[test]
fn each_key_code_means_one_button() {
    for key in KEYS {
        assert!(key.codes.iter().all(|code| Button::from_code(code) == Some(key.button)));
    }
    assert_eq!(Button::from_code("Tab"), None);
}
