//! Mistakes in a rig's text, its limits, and the variations that are not mistakes.

use wingbeat::source::{Bone, RigSource};
use wingbeat::{Rig, limits};

use crate::support::*;

/// Edits the owl, and checks the error's message and the text that it points at.
#[track_caller]
fn refused(old: &str, new: &str, points_at: &str, message: &str) {
    assert!(OWL.contains(old), "the owl has no {old}");
    let text = OWL.replacen(old, new, 1);
    for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let error = Rig::from_ron(&text).unwrap_err();
        assert_eq!(error.message(), message);
        let position = error.position().unwrap();
        let line = text.trim_start_matches('\u{feff}').lines().nth(position.line - 1).unwrap();
        let there: String = line.chars().skip(position.column - 1).collect();
        assert!(there.starts_with(points_at), "it points at `{there}`");
    }
}

#[test]
fn syntax_errors_give_their_place() {
    refused("pos: (0, -18))", "pos: (0 -18))", "-18", "expected comma");
    refused(
        "crossfade:",
        "crosfade:",
        "crosfade",
        "there is no field `crosfade` here; did you mean `crossfade`?",
    );
    refused(
        "OutBounce",
        "OutBonce",
        "OutBonce",
        "there is no choice `OutBonce` here; did you mean `OutBounce`?",
    );
    refused(
        "(800, 1.03, 0.97)",
        "(800, 1.03)",
        ")",
        "expected a key like (ms, x, y) or (ms, x, y, Ease)",
    );
    refused(
        "(450, -12)",
        "(0.45, -12)",
        "0.45",
        "a key's time is whole milliseconds from 0, not 0.45",
    );
}

#[test]
fn common_slips_are_explained_in_the_formats_own_words() {
    let whole = "expected a whole number; times are in milliseconds";
    refused("blend: 200", "blend: 0.2", ".2", whole);
    refused("Buffered(120)", "Buffered(0.12)", ".12", whole);
    let choice = |examples| format!("expected a choice such as {examples}");
    refused("at: End", "at: 500", "500", &choice("`End`, `Ms(500)` or `Phase(0.75)`"));
    refused("play: Once", "play: \"Once\"", "\"Once", &choice("`Loop` or `Once`"));
    refused("Number(0)", "0", "0", &choice("`Bool(false)`, `Number(0)` or `Trigger`"));
    refused("Bool(true)", "Bool", ",", "`Bool` needs a value in parentheses");
    let quotes = "expected text in straight double quotes, like \"idle\"";
    refused("to: \"fly\"", "to: fly", "fly", quotes);
    refused("to: \"fly\"", "to: “fly”", "“fly", quotes);
    refused("// Drawn", "# Drawn", "# Drawn", "a comment starts with `//`");

    let unclosed = Rig::from_ron("(version: 1, bones: {\"añil\": ()}").unwrap_err();
    assert_eq!(unclosed.message(), "the text ends before its brackets are closed");
}

#[test]
fn unknown_names_give_their_place_and_the_nearest() {
    refused(
        r#"to: "fly""#,
        r#"to: "fyl""#,
        "\"fyl",
        "layer `body`, transition 3 (perch, hop -> fyl): there is no state `fyl`; did you mean `fly`?",
    );
    refused(
        r#"["perch", "hop"]"#,
        r#"["perch", "xyz"]"#,
        "\"xyz",
        "layer `body`, transition 3 (perch, xyz -> fly): there is no state `xyz`",
    );
    refused(
        "&& speed",
        "&& Sped",
        "Sped",
        "layer `body`, transition 4 (fly -> perch): there is no param `Sped`; did you mean `speed`?",
    );
    refused(
        r#"(6, "flap")"#,
        r#"(6, "flop")"#,
        "(6,",
        "layer `body`, state `fly`: there is no clip `flop`; did you mean `flap`?",
    );
    refused(
        r#"{"head": (y"#,
        r#"{"hed": (y"#,
        "(y",
        "clip `recoil`: there is no bone `hed`; did you mean `head`?",
    );
    refused(
        r#"mask: "head""#,
        r#"mask: /* a /* b */ ) */ "heat""#,
        "\"heat",
        "layer `voice`: there is no bone `heat`; did you mean `head`?",
    );
}

#[test]
fn mistakes_in_conditions() {
    let mistake = |new, points_at, cause| {
        refused(
            "hop && grounded",
            new,
            points_at,
            &format!("layer `body`, transition 1 (perch -> hop): {cause}"),
        )
    };
    mistake(
        "hop & grounded",
        "& g",
        "expected `&&`, `||` or the end in the condition, but found `&`",
    );
    mistake("(hop || grounded", "\"", "expected `)` in the condition, but found the end");
    mistake("hop && speed", "speed", "`speed` is a number, so compare it, as in `speed > 0`");
    mistake(
        "grounded == true",
        "grounded",
        "`grounded` is not a number, so write `grounded` or `!grounded`",
    );
    mistake("speed > hop", "hop", "expected a number in the condition, but found `hop`");
}

#[test]
fn values_that_could_not_be_played() {
    refused(
        r#""wing-l": (parent"#,
        r#""head": (parent"#,
        "\"head\": (parent: \"body\", pos: (-14",
        "the bone `head` is written twice",
    );
    refused(
        r#""body": (),"#,
        r#""body": (parent: "head"),"#,
        "\"head",
        "bone `body`: its parent `head` must be written before it",
    );
    refused(
        "(240, -3)",
        "(20, -3)",
        "(20,",
        "clip `flap`, bone `body`: keys must be in order of time, but 20 ms follows 60 ms",
    );
    refused(
        "(240, -3)",
        "(401, -3)",
        "(401,",
        "clip `flap`, bone `body`: 401 ms is after the clip's end at 400 ms",
    );
    refused(
        "(240, -3)",
        "(240, NaN)",
        "(240,",
        "clip `flap`, bone `body`: NaN is not a number from -1000000 to 1000000",
    );
    refused(
        r#"(6, "flap")"#,
        r#"(0, "flap")"#,
        "(0, \"flap",
        "layer `body`, state `fly`: `flap` is at the same point as an earlier clip",
    );
    refused(
        r#"Blend1d("speed""#,
        r#"Blend1d("hoot""#,
        "\"hoot",
        "layer `body`, state `fly`: `hoot` is a trigger, but a number is needed here",
    );
    refused(
        "at: End",
        "at: Phase(75)",
        "Phase",
        "layer `body`, transition 2 (hop -> perch): a phase is above 0 and at most 1, not 75",
    );
    refused(r#"{"blink": ()}"#, "{}", "(states", "layer `face`: a layer needs at least one state");
}

#[test]
fn the_version_is_required_and_read_first() {
    refused("version: 1,", "", "(", "the rig has no version; start it with `version: 1,`");
    refused(
        "version: 1,",
        "meshes: {}, version: 2,",
        "2",
        "the rig's format is version 2, but this wingbeat reads version 1",
    );
    assert_eq!(
        Rig::from_ron(" \n").unwrap_err().message(),
        "the rig is empty; the smallest is `(version: 1)`"
    );
}

#[test]
fn what_exceeds_a_limit_is_refused() {
    let message = |text: &str| Rig::from_ron(text).unwrap_err().to_string();
    assert!(message(&" ".repeat(limits::FILE_BYTES + 1)).ends_with("the limit is 4 MiB"));
    let nested = |depth| {
        OWL.replace(
            "hop && grounded",
            &format!("{}hop{}", "hop || hop && (".repeat(depth), ")".repeat(depth)),
        )
    };
    assert_eq!(
        Actor::of(&Rig::from_ron(&nested(limits::CONDITION_DEPTH)).unwrap())
            .fire("hop")
            .step(0.0)
            .state(),
        "hop"
    );
    assert!(message(&nested(limits::CONDITION_DEPTH + 1)).ends_with("nested more than 24 deep"));
    assert!(
        message(&OWL.replace("length: 3000", "length: 600001")).ends_with("the limit is 600000 ms")
    );
    assert!(
        Rig::from_ron(&OWL.replace(r#"mask: "head""#, &format!("mask: {}", "[".repeat(100_000))))
            .is_err()
    );

    let bones = |count| {
        (0..count)
            .fold(RigSource::new(), |rig, bone| rig.bone(&format!("b{bone}"), Bone::new()))
            .compile()
    };
    assert!(bones(limits::BONES).is_ok());
    assert_eq!(
        bones(limits::BONES + 1).unwrap_err().to_string(),
        "there are 1025 bones; the limit is 1024"
    );
    let states: String = (0..=limits::STATES).map(|state| format!(r#""s{state}": (),"#)).collect();
    assert!(
        message(&OWL.replace(r#""blink": ()}"#, &format!("{states}}}")))
            .ends_with("layer `face`: there are 1025 states; the limit is 1024")
    );
}

#[test]
fn ordinary_variations_of_a_file_read_the_same() {
    let clean = Rig::from_ron(OWL).unwrap().to_baked();
    let variations = [
        format!("\u{feff}{OWL}"),
        OWL.replace('\n', "\r\n"),
        OWL.replace("    ", "\t"),
        OWL.replace('\n', "\r"),
        format!("// An owl (version: 7).\n\n{OWL}// No line break"),
        format!("#![enable(implicit_some)]\n{OWL}"),
    ];
    for text in variations {
        assert_eq!(Rig::from_ron(&text).unwrap().to_baked(), clean, "{text}");
    }
}

#[test]
fn declared_sprites_reach_the_host() {
    let rig = rig(
        r#"parts: {"p": (sprite: "plain")}, sprites: {"run": (image: "hero.png", region: (1, 2, 3, 4), pivot: (-1, 2.5))}"#,
    );
    let [run, plain] = rig.sprites() else { panic!("two sprites") };
    assert_eq!(
        (run.image.as_deref(), run.region, run.pivot),
        (Some("hero.png"), Some((1, 2, 3, 4)), Some((-1.0, 2.5)))
    );
    assert_eq!((plain.name.as_str(), &plain.image), ("plain", &None));
}

fn with_bases(text: &str) -> Result<Rig, wingbeat::Error> {
    Rig::from_ron_with(text, |name| match name {
        "owl.ron" => Ok(OWL.into()),
        "hatted.ron" => {
            Ok(r#"(version: 1, base: "owl.ron", parts: {"hat": (sprite: "hat")})"#.into())
        }
        "circle.ron" => Ok(r#"(version: 1, base: "circle.ron")"#.into()),
        "broken.ron" => Ok("(version: 1,\n bones: 3)".into()),
        _ => Err("no such file"),
    })
}

#[test]
fn a_rig_replaces_its_bases_entries_in_place_and_adds_its_own() {
    let rig = with_bases(r#"(version: 1, base: "hatted.ron", parts: {"cape": (sprite: "cape"), "body": (sprite: "fat")})"#).unwrap();
    assert_eq!(
        Actor::of(&rig).shown(),
        ["owl/wing", "owl/wing", "fat", "owl/head", "owl/eyes", "hat", "cape"]
    );
}

#[test]
fn trouble_with_a_base_is_named() {
    let message =
        |base| with_bases(&format!(r#"(version: 1, base: "{base}")"#)).unwrap_err().to_string();
    assert_eq!(
        message("gone.ron"),
        "line 1, column 20: the base `gone.ron` could not be read: no such file"
    );
    assert!(message("circle.ron").contains("go round in a circle"));
    assert!(message("broken.ron").contains("in the base `broken.ron`, line 2, column 9"));
    assert!(
        Rig::from_ron(r#"(version: 1, base: "owl.ron")"#)
            .unwrap_err()
            .message()
            .contains("from_ron_with")
    );
}
