//! Runs the real binary on files in a folder of its own.

mod check;
mod formats;
mod graph;
mod import;
mod trace;

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const DOOR: &str = r#"(
    version: 1,
    params: {"push": Trigger, "wind": Number(0.1), "locked": Bool(false)},
    clips: {"swing": (play: Once, bones: {"root": (rot: [(0, 0), (250, 90)])})},
    layers: {"door": (
        states: {
            "shut": (motion: Nothing),
            "swing": (),
            "open": (motion: Nothing),
            "broken": (motion: Nothing, final: true),
        },
        transitions: [
            (from: "shut", to: "swing", when: "push && !locked", priority: 50),
            (from: "swing", to: "open", at: End),
            (from: "open", to: "shut", when: "wind > 3"),
        ],
        forced: [(on: "kick", to: "broken")],
    )},
)"#;

struct Folder(PathBuf);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    /// Named after the running test, and empty.
    fn new() -> Self {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.join(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wingbeat"));
        let output = command.args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Run {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    fn refused(self, cause: &str) {
        assert_eq!(self.status, 2, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "wanted `{cause}` in: {}", self.err);
    }
}

#[test]
fn info_lists_a_rig() {
    let folder = Folder::new().with("door.ron", DOOR);
    let info = folder.run("info door.ron --json").json();
    assert_eq!(info["clips"], serde_json::json!([{"name": "swing", "duration_ms": 250}]));
    assert_eq!(
        info["params"][1],
        serde_json::json!({"name": "wind", "kind": "number", "start": 0.1})
    );
    assert_eq!(info["layers"][0]["forced"][0], "kick");
    assert!(folder.run("info door.ron").ok().contains("4 states: shut, swing, open, broken"));
}

#[test]
fn wrong_files_are_named_for_what_they_are() {
    let cases: [(&[u8], &str); 8] = [
        (b"\x89PNG\r\n\x1a\n\0\0", "a PNG image"),
        (b"\x10\x02\0\0\xE0\xA5\x01\0", "Aseprite's own file"),
        (b"PK\x03\x04\0", "an archive"),
        (b"\x7fELF\0\0", "a binary file"),
        (b" \r\n", "the file is empty"),
        (b"{\n\"caf\xE9\": 1}", "line 2 is not UTF-8"),
        (b"{\"frames\": [", "stops short"),
        (&vec![b' '; 9 << 20], "the limit is 8 MiB"),
    ];
    for (bytes, cause) in cases {
        let folder = Folder::new().with("file", bytes);
        for command in ["check", "info", "graph", "import"] {
            folder.run(&format!("{command} file")).refused(cause);
        }
    }
    Folder::new().run("info absent.ron").refused("absent.ron: error: cannot read");
    Folder::new().run("info .").refused("a folder");
    Folder::new().run("check").refused("Usage");
}
