use crate::{DOOR, Folder, Run};

fn trace(script: &str, flags: &str) -> Run {
    Folder::new()
        .with("door.ron", DOOR)
        .with("script", script)
        .run(&format!("trace door.ron script{flags}"))
}

const SCRIPT: &str = "0 locked=true push\n103 locked=false push\n500 wind=4.5\n700 force kick\n";
const LOG: &str = "   103 ms  door  shut -> swing (push=true, locked=false)
   353 ms  door  swing -> open (at end)
   500 ms  door  open -> shut (wind=4.5)
   700 ms  door  shut -> broken (forced by kick)
  1700 ms  end: door=broken
";

#[test]
fn transitions_come_at_their_exact_times_whatever_the_step() {
    for flags in ["", " --step 1", " --step 1000"] {
        assert_eq!(trace(SCRIPT, flags).ok(), LOG);
    }
}

#[test]
fn a_loosely_written_script_reads_the_same() {
    let script = "\u{FEFF}# A door\r\n\r\n0:\tlocked = TRUE, push=true\r\n103ms locked =false\r\n\
        103 push // again\r\n 0.5s wind= +4.50\r\n700 force kick \r\n1.7s end";
    assert_eq!(trace(script, "").ok(), LOG);
}

#[test]
fn json_has_the_transitions_and_the_last_states() {
    let log = trace("20 push\n20 end", " --json").json();
    assert_eq!(log["transitions"][0]["ms"], 20);
    assert_eq!(log["transitions"][0]["to"], "swing");
    assert_eq!(log["states"]["door"], "swing");
}

#[test]
fn mistakes_are_placed_and_explained() {
    for (script, cause) in [
        (
            "0 push\n5 wnid=1",
            "script:2:3: error: the rig has no parameter `wnid`; did you mean `wind`?",
        ),
        ("0 wind=1,5", "script:1:8: error: `wind` is a number"),
        ("0 wind=NaN", "`wind` is a number"),
        ("0 wind=", "`wind` is a number"),
        ("0 locked", "`locked` is a boolean"),
        ("0 push=3", "`push` is a trigger"),
        ("0 kick", "write `force kick`"),
        ("0 force", "no event ``"),
        ("0.5 push", "whole milliseconds"),
        ("push", "a line starts with its time"),
        ("9 push\n8 push", "earlier than the line before"),
        ("9 end\n10 push", "after `end`"),
        ("4000s push", "an hour at most"),
    ] {
        trace(script, "").refused(cause);
    }
}

#[test]
fn events_are_printed_without_changing_standard_output() {
    let events = r#"events: [(100, "creak")], value_events: [(200, "bang", 3, "loud")], bones:"#;
    let folder =
        Folder::new().with("door.ron", DOOR.replace("bones:", events)).with("script", SCRIPT);
    let plain = folder.run("trace door.ron script --step 1");
    assert_eq!(
        plain.err,
        "   203 ms  door  swing: event creak\n   303 ms  door  swing: event bang 3 \"loud\"\n"
    );
    assert_eq!(plain.ok(), LOG);

    let all = folder.run("trace door.ron script --events").ok();
    assert_eq!(
        all.lines().take(10).map(|line| line.trim().replace("  door ", "")).collect::<Vec<_>>(),
        [
            "0 ms shut: entered",
            "103 ms shut -> swing (push=true, locked=false)",
            "103 ms shut: exited",
            "103 ms swing: entered",
            "203 ms swing: event creak",
            "303 ms swing: event bang 3 \"loud\"",
            "353 ms swing: finished",
            "353 ms swing -> open (at end)",
            "353 ms swing: exited",
            "353 ms open: entered",
        ]
    );
    let json = folder.run("trace door.ron script --json").json();
    let bang = json["events"].as_array().unwrap().iter().find(|event| event["name"] == "bang");
    assert_eq!(bang.unwrap()["values"], serde_json::json!([3, "loud"]));
}
