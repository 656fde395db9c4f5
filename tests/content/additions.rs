//! A pig, a boss, a sky and an upgrade are added as files alone, and then played, seen and heard.

use crate::copy::copy_of_assets;
use crate::theatre::Theatre;
use bots::{Bot, Style};
use content::bake::bake;
use rules::ascent::Event;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const NEW_FILES: [(&str, &str); 9] = [
    (
        "rules/pigs/jester.ron",
        r#"(letter: 'j', body: (firm: 24, ripe: 32, hits: 4), attacks: ["juggle"])"#,
    ),
    (
        "rules/attacks/juggle.ron",
        "(tell: 800, strike: 250, rest: 900, pattern: Fan(volleys: 1, bullets: 2, apart: 30, speed: 120))",
    ),
    (
        "rules/bosses/bog-hog.ron",
        r#"(body: (firm: 70, ripe: 82, hits: 40), phases: [(bursts: 2, attacks: ["juggle"])])"#,
    ),
    (
        "rules/skies/moor.ron",
        r#"(metres: 500, boss: "bog-hog", least_pigs: 5, refill_at: 1, peaks: [(formations: [(200, Sway, [".j.p.p.p.p.j."])], finale: (200, Fall, ["p.p.p.p.p.p.p"]))])"#,
    ),
    ("rules/upgrades/thorns.ron", "(changes: [Add(BlastReach, 10)])"),
    (
        "art/ascent/jester.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="120" height="34">
        <g id="cap" data-box="-24 -24 48 28" transform="translate(27 27)"><path d="M-14 3L0-23L14 3Z"/></g>
        <g id="ball" data-box="-8 -8 16 16" transform="translate(70 12)"><circle r="7"/></g>
        <g id="crown" data-box="-8 -8 16 16" transform="translate(100 12)"><circle r="7"/></g>
        </svg>"#,
    ),
    (
        "rigs/ascent/jester.ron",
        r#"(version: 1, base: "spitter.ron", parts: {"top": (bone: "top", sprite: "jester/cap", z: 1)})"#,
    ),
    (
        "rigs/ascent/bog-hog.ron",
        r#"(version: 1, base: "boss.ron", parts: {"top": (sprite: "jester/crown")})"#,
    ),
    (
        "sounds/ascent/jingle.ron",
        "Effect(length: 300, level: -16, layers: [(hz: 1500, decay: 200)])",
    ),
];

/// A file, some words in it, and what to put after them.
const NEW_LINES: [(&str, &str, &str); 8] = [
    ("rules/course.ron", "route: [", r#"["moor"], "#),
    (
        "looks.ron",
        "pigs: {",
        r#""jester": (rig: "jester"), "bog-hog": (rig: "bog-hog", song: "battle"),"#,
    ),
    (
        "looks.ron",
        "attacks: {",
        r#""juggle": (tell: "jingle", strike: "spit", bullet: "jester/ball"),"#,
    ),
    ("looks.ron", "skies: {", r#""moor": (scenery: "moor", song: "moor"),"#),
    (
        "upgrades.svg",
        "</defs>",
        r#"<g id="thorns-icon" data-box="-32 -32 64 64" transform="translate(32 2032)"><circle r="9"/></g>"#,
    ),
    (
        "skies.svg",
        "</defs>",
        r#"<g id="moor-icon" data-box="-96 -48 192 96" transform="translate(100 2048)"><circle r="9"/></g>"#,
    ),
    (
        "text/en.ron",
        "{\n",
        r#""sky.moor": "The moor", "pig.jester": "a jester", "boss.bog-hog": "Bog Hog", "upgrade.thorns": "Thorns", "upgrade.thorns.does": "Blasts reach farther","#,
    ),
    (
        "text/es.ron",
        "{\n",
        r#""sky.moor": "El pantano", "pig.jester": "un bufón", "boss.bog-hog": "Barroso", "upgrade.thorns": "Espinas", "upgrade.thorns.does": "Los estallidos llegan más lejos","#,
    ),
];

fn add_content(assets: &Path) {
    let rewrite = |from: &str, to: &str, old: &str, new: &str| {
        let text = fs::read_to_string(assets.join(from)).unwrap().replace("\r\n", "\n");
        assert!(text.contains(old), "{from} has no {old}");
        fs::write(assets.join(to), text.replacen(old, new, 1)).unwrap();
    };
    for (file, text) in NEW_FILES {
        fs::write(assets.join(file), text).unwrap();
    }
    for (file, words, added) in NEW_LINES {
        rewrite(file, file, words, &format!("{words}{added}"));
    }
    for icons in ["upgrades.svg", "skies.svg"] {
        rewrite(icons, icons, r#"height=""#, r#"height="21"#);
    }
    rewrite("art/ascent/storm.svg", "art/ascent/moor.svg", "#213A66", "#21663A");
    rewrite("scenery/ascent/storm.ron", "scenery/ascent/moor.ron", r#""storm""#, r#""moor""#);
    rewrite("music/ascent/farm.ron", "music/ascent/moor.ron", "tempo: 116", "tempo: 90");
}

#[test]
fn a_new_pig_boss_sky_and_upgrade_need_only_files() {
    let assets = copy_of_assets();
    add_content(assets.path());
    let baked = bake(assets.path()).unwrap_or_else(|error| panic!("{error}"));
    let mut theatre = Theatre::new(&baked);
    let Theatre { book, state, .. } = &mut theatre;
    let thorns = book.upgrades.find("thorns").unwrap();
    state.build.take(book, thorns, &mut state.players);
    let (mut bot, mut met) = (Bot::new(Style::Skilled, 1), BTreeSet::new());
    while theatre.state.course.leg == 0 {
        assert!(theatre.state.seconds() < 600, "the bot did not get through");
        theatre.play(bot.command(&theatre.book, &theatre.state));
        for event in theatre.events.iter() {
            if let Event::Burst { pig, .. } = event {
                met.insert(format!("burst {}", theatre.book[pig.kind].name));
            }
        }
        met.insert(format!("song {}", theatre.audio.track_name().unwrap()));
        if theatre.state.tick.is_multiple_of(20) {
            met.extend(theatre.frame().into_iter().map(|(name, _)| format!("sprite {name}")));
        }
    }
    met.extend(theatre.heard.iter().map(|(name, _)| format!("sound {name}")));
    for wanted in [
        "burst jester",
        "burst bog-hog",
        "song moor",
        "song battle",
        "sound jingle",
        "sprite jester/cap",
        "sprite jester/crown",
        "sprite jester/ball",
        "sprite moor/moon",
    ] {
        assert!(met.contains(wanted), "no {wanted} in {met:?}");
    }
    let icon =
        format!(r#"<g transform="translate({} -2000)"><g id="thorns-icon""#, 64 * thorns.index());
    assert!(baked.icons.contains(&icon), "no {icon}");
}
