//! Follows the second part of `docs/tutorial.md`: applies its edits, and checks what it says.

use crate::{Player, SEVEN};
use playground::Button::{Attack, Down, Jump, Left, Right};
use wingbeat::{Animator, Rig};

const TUTORIAL: &str = include_str!("../../../../docs/tutorial.md");

fn section(step: usize) -> &'static str {
    TUTORIAL.split("\n### ").find(|text| text.starts_with(&format!("{step}. "))).unwrap()
}

/// The lines of each fenced block of one language.
fn blocks(step: usize, language: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let fenced = section(step).split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| Some(block.strip_prefix(language)?.lines().skip(1).collect()))
}

fn rig_after(step: usize) -> String {
    let mut rig = SEVEN.to_owned();
    for edit in (1..=step).flat_map(|step| blocks(step, "diff")) {
        let anchor = edit[0].trim();
        assert_eq!(rig.matches(anchor).count(), 1, "a reader must find one `{anchor}`");
        let added: Vec<_> = edit[1..].iter().map(|line| line.strip_prefix('+').unwrap()).collect();
        rig = rig.replace(anchor, &format!("{anchor}\n{}", added.join("\n")));
    }
    rig
}

#[test]
fn the_starting_rig_plays_its_seven_states() {
    let mut player = Player::new(SEVEN);
    player.until(&[Jump], "fall").until(&[Down], "idle").until(&[Attack], "attack");
    player.until(&[Left], "hurt");
    assert_eq!(Vec::from_iter(player.visited).join(" "), "attack fall hurt idle jump run walk");
}

#[test]
fn a_fox_who_cannot_swim_can_jump_out_of_the_pond() {
    let mut player = Player::new(SEVEN);
    let bank = player.feet().y;
    player.hold(&[Right, Jump], 40).hold(&[Right], 150);
    assert!(player.feet().y > bank);
    assert_eq!(player.hold(&[Right, Jump], 60).feet().y, bank);
}

#[test]
fn the_checker_says_what_each_step_quotes() {
    let findings = |step| Rig::from_ron(&rig_after(step)).unwrap().check();
    assert!(findings(0).is_empty() && findings(3).is_empty());
    for step in [1, 2] {
        let [finding] = &findings(step)[..] else { panic!("step {step}: {:?}", findings(step)) };
        assert!(section(step).contains(&finding.to_string()), "step {step}: {finding}");
    }
}

#[test]
fn the_new_state_gets_him_through_the_log() {
    let reach = |step| {
        let mut player = Player::new(&rig_after(step));
        player.hold(&[Right, Down], 120).hold(&[], 30).clone()
    };
    let (before, mut after) = (reach(0), reach(3));
    assert!(after.feet().x > before.feet().x + 50.0);
    assert_eq!(after.state(), "crouch");
    after.until(&[Right], "run");
}

#[test]
fn the_script_gives_the_quoted_transitions() {
    let rig = Rig::from_ron(&rig_after(3)).unwrap();
    let mut animator = Animator::new(&rig);
    animator.set_log_capacity(16);
    let [script, quoted] = &blocks(4, "text").collect::<Vec<_>>()[..] else { panic!() };
    let mut now = 0.0;
    for line in script {
        let (ms, change) = line.split_once(' ').unwrap();
        let seconds = ms.parse::<f32>().unwrap() / 1000.0;
        animator.update(seconds - std::mem::replace(&mut now, seconds));
        if let Some((name, value)) = change.trim().split_once('=') {
            animator.set_bool(rig.param(name).unwrap(), value == "true");
        }
    }
    let log = animator.log().map(|entry| format!("{} ms  base  {entry}", entry.ms));
    let log: Vec<_> = log.chain(["2000 ms  end: base=idle".into()]).collect();
    assert_eq!(log, quoted.iter().map(|line| line.trim()).collect::<Vec<_>>());
}
