//! The `verify` command, run as a user runs it.

#[expect(dead_code, reason = "shared with the rules' tests, which use the rest")]
#[path = "../../rules/tests/replay/forge.rs"]
mod forge;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/replays/keyboard-wide.txt");

fn code() -> String {
    fs::read_to_string(FILE).unwrap().trim_end().to_owned()
}

fn verify() -> Command {
    Command::new(env!("CARGO_BIN_EXE_verify"))
}

fn scratch_file(name: &str, bytes: &[u8]) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, bytes).unwrap();
    path
}

#[track_caller]
fn assert_scores(command: &mut Command) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&stderr), "");
    assert_eq!(String::from_utf8_lossy(&stdout), "score=401 ticks=1892 kills=37\n");
    assert!(status.success());
}

#[track_caller]
fn assert_fails(command: &mut Command, exit_code: i32, cause: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let message = String::from_utf8_lossy(&stderr);
    assert!(message.contains(cause), "{message}");
    assert_eq!((status.code(), stdout.len()), (Some(exit_code), 0));
}

#[test]
fn scores_a_code_a_link_a_message_a_file_or_standard_input() {
    let code = code();
    assert_scores(verify().arg(&code));
    assert_scores(verify().arg(format!("https://example.com/#replay={code}")));
    assert_scores(verify().args(["beat", "this:", &code[..60], &code[60..]]));
    assert_scores(verify().arg(FILE));
    assert_scores(verify().arg("-").stdin(File::open(FILE).unwrap()));
    let utf16: Vec<u8> =
        format!("\u{feff}{code}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_scores(verify().arg(scratch_file("utf-16 replay.txt", &utf16)));
}

#[test]
fn exits_with_1_for_a_replay_that_does_not_check_out() {
    let code = code();
    assert_fails(verify().arg(&code[..100]), 1, "cut off");
    assert_fails(verify().arg(code.replacen("Z11", "Z12", 1)), 1, "altered");
    assert_fails(verify().arg(forge::with(&code, forge::SEED, 5)), 1, "altered");
}

#[test]
fn exits_with_2_for_input_it_cannot_use() {
    assert_fails(&mut verify(), 2, "usage:");
    assert_fails(verify().arg("missing.txt"), 2, "no file has that name");
    assert_fails(verify().arg(env!("CARGO_TARGET_TMPDIR")), 2, "cannot read");
    assert_fails(verify().arg(scratch_file("empty.txt", b"")), 2, "no replay code");
    assert_fails(verify().arg(scratch_file("huge.txt", &vec![b'A'; 5 << 20])), 2, "too long");
    assert_fails(verify().arg(forge::with(&code(), forge::TICKS, 432_001)), 2, "two hours");
    assert_fails(verify().arg(forge::with(&code(), forge::RULES, 2)), 2, "newer version");
}

#[test]
fn help_is_not_an_error() {
    let output = verify().arg("--help").output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"usage:"));
}
