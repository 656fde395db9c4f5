//! A run of Ascent as a link and a card, and a friend's answer to it.

use crate::harness::{ADDRESS, ASCENT_PACK, Device, Tab, save_of};
use space_escape::{Action, CardRequest, Input, Panel, Request};

/// It has the owl, a level and every upgrade, none of which a new player has.
fn sender() -> Tab {
    let names: Vec<_> = bots::book().missions.list.iter().map(|it| it.name.as_str()).collect();
    let mut tab = Tab::ascent_on(Device::with_save(&save_of(&format!(
        "setting difficulty 0\nsetting bird 3\nsetting level 1\nprogress reached=farm taught=1\n\
         journal cleared=1 met=plain missions={}",
        names.join(",")
    ))));
    tab.press("Enter");
    tab.fly(1830);
    tab.quit();
    tab
}

fn receiver(link: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.send(Input::Link(link.trim_start_matches(ADDRESS).into()));
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab
}

fn pinned() -> &'static str {
    include_str!("../challenges.txt").split_whitespace().nth(1).unwrap()
}

#[test]
fn a_new_player_flies_the_same_pigs_against_the_pace_and_unlocks_nothing() {
    let sent = sender();
    let (link, score) = (sent.word("challenge"), sent.number("score"));
    assert!(
        link.starts_with(&format!("{ADDRESS}#challenge=Z5kyZ")) && link.len() < 300 && score > 0.0
    );
    let mut tab = receiver(&link);
    assert_eq!(tab.place(), ["menu", "challenge"]);
    tab.shows(&format!("Score\n{score}\n"));
    tab.shows("Easy · Owl · Level 1\n");
    tab.shows("taken on trust");
    assert!(!tab.text().contains("has changed"));
    tab.click(Action::Accept);
    tab.shows(&format!("To beat: {score}"));
    tab.fly(1830);
    assert!(tab.text().contains(" the pace"), "{}", tab.text());
    tab.quit();
    tab.shows(&format!("A tie, at {score} each."));
    assert_eq!(tab.word("challenge"), link);
    let stored = tab.device.stored();
    assert!(stored.contains("\nprogress taught=0\n") && !stored.contains("journal"), "{stored}");
    assert_eq!(Tab::ascent_on(tab.device.clone()).number("best"), 0.0);
    assert!(!tab.device.stored().contains("journal"));
    tab.press("KeyR");
    assert_eq!(tab.word("players.0.bird"), "owl");
}

#[test]
fn a_challenge_is_still_one_when_it_is_continued() {
    let mut tab = receiver(&format!("#challenge={}", pinned()));
    tab.click(Action::Accept);
    let mut later = Tab::ascent_on(tab.device);
    later.click(Action::Continue);
    later.press("Escape");
    later.shows("To beat: 35990");
    assert_eq!(later.word("players.0.bird"), "puffin");
    assert!(!later.device.stored().contains("journal"));
}

#[test]
fn a_challenge_leaves_the_players_own_run_to_be_continued() {
    let mut tab =
        Tab::ascent_on(Device::with_save(&save_of("checkpoint score=70 id=5 hearts=2 route=farm")));
    tab.send(Input::Link(format!("#challenge={}", pinned())));
    tab.click(Action::Accept);
    tab.quit();
    Tab::ascent_on(tab.device).shows("Continue\nThe farm · 70\n");
}

#[test]
fn a_pasted_one_of_other_rules_shows_its_score_and_says_so() {
    let mut tab = Tab::open("");
    tab.click(Action::Open(Panel::BestRuns));
    tab.send(Input::Pasted(format!("<b>Mira</b> 🐷\n> {}", pinned())));
    tab.send(Input::Pack(Some(ASCENT_PACK.to_vec())));
    tab.shows("Score\n35990\n");
    tab.shows("The sky has changed");
    assert!(!tab.text().contains("Mira"));
}

#[test]
fn a_bad_link_says_what_is_wrong_and_leaves_the_address() {
    for (code, message) in [
        (pinned()[..30].to_owned(), "is cut off"),
        (pinned().replacen('0', "1", 1), "is damaged"),
        ("<script>".into(), "no challenge in that link"),
        ("a".repeat(1 << 20), "too long for a challenge"),
    ] {
        let tab = receiver(&format!("#challenge={code}"));
        assert_eq!(tab.place(), ["menu", ""]);
        tab.shows(message);
        assert!(tab.requests.contains(&Request::ForgetLink));
    }
}

#[test]
fn the_card_has_a_picture_of_a_cascade_and_lines_for_a_chat() {
    let mut tab = sender();
    let kept = tab.requests.iter().filter(|it| **it == Request::Card(CardRequest::Keep)).count();
    assert!(kept > 1, "only the opening was photographed");
    tab.click(Action::Open(Panel::Card));
    tab.click(Action::Copy);
    let [.., Request::Card(CardRequest::Compose(lines)), Request::Copy(text)] = &tab.requests[..]
    else {
        panic!("{:?}", tab.requests)
    };
    let (score, cascade) = (tab.number("score"), tab.number("cascade"));
    assert_eq!(lines[1], score.to_string());
    assert!(text.starts_with(&format!(
        "Space Escape · Ascent\n{score} points\nBest cascade: {cascade} · "
    )));
    assert!(text.ends_with(&tab.word("challenge")));
}
