//! Fills in the programs in `snippets/` for one rig. Its parameters' names tell which keys suit them.

use crate::open::Open;
use crate::ranges::range;
use wingbeat::source::Param;

const TEMPLATES: [(&str, &str); 9] = [
    ("README.md", include_str!("../snippets/README.md.in")),
    ("package.json", include_str!("../snippets/package.json.in")),
    ("phaser.html", include_str!("../snippets/page.html.in")),
    ("pixi.html", include_str!("../snippets/page.html.in")),
    ("phaser.js", include_str!("../snippets/phaser.js.in")),
    ("pixi.js", include_str!("../snippets/pixi.js.in")),
    ("game.js", include_str!("../snippets/game.js.in")),
    ("Cargo.toml", include_str!("../snippets/Cargo.toml.in")),
    ("main.rs", include_str!("../snippets/main.rs.in")),
];
/// Of the character on the screen, in pixels.
const SIZE: f32 = 180.0;
const DIGITS: usize = 9;

/// The statements that tell the animator about the game, and the keys that they use.
#[derive(Default)]
struct Wiring {
    js: Vec<String>,
    rust: Vec<String>,
    keys: Vec<String>,
    digits: usize,
}

impl Wiring {
    /// `values` are in JavaScript and in Rust. A parameter's name needs no escapes.
    fn set(&mut self, kind: &str, name: &str, [js, rust]: [&str; 2]) {
        self.js.push(format!("animator.set(\"{name}\", {js});"));
        self.rust.push(format!("animator.set_{kind}(param(\"{name}\"), {rust});"));
    }

    fn fire(&mut self, name: &str, [js, rust]: [&str; 2]) {
        self.js.push(format!("if ({js}) animator.fire(\"{name}\");"));
        self.rust.push(format!("if {rust} {{ animator.fire(param(\"{name}\")); }}"));
    }

    fn digit(&mut self, name: &str) -> Option<usize> {
        self.digits += 1;
        let digit = Some(self.digits).filter(|&digit| digit <= DIGITS)?;
        self.keys.push(format!("{digit}: {name}"));
        Some(digit)
    }
}

fn wire(open: &Open) -> Wiring {
    let mut wiring =
        Wiring { keys: vec!["Arrows: move".into(), "Space: jump".into()], ..Wiring::default() };
    let mut spare = Vec::new();
    for param in open.document.file.rig.params() {
        let (name, lower) = (param.name, param.name.to_lowercase());
        let is = |names: &[&str]| names.contains(&&*lower);
        let has = |word| lower.contains(word);
        let top = |start| range(param, start, &open.document.whole, &open.graphs).ends[1];
        match param.kind {
            Param::Number(start) if is(&["speed", "velocity", "velocity.x", "vx", "dx"]) => {
                let top = top(start);
                wiring.set(
                    "number",
                    name,
                    [&format!("Math.abs(way) * {top}"), &format!("way.abs() * {top:?}")],
                );
            }
            Param::Number(_) if is(&["velocity.y", "vy"]) => {
                wiring.set("number", name, ["fall / 50", "fall / 50.0"]);
            }
            Param::Bool(_) if has("ground") || has("floor") => {
                wiring.set("bool", name, ["grounded"; 2]);
            }
            Param::Bool(_) if has("moving") || has("walk") || has("running") => {
                wiring.set("bool", name, ["way !== 0", "way != 0.0"]);
            }
            Param::Trigger | Param::Buffered(_) if has("jump") => wiring.fire(name, ["jumps"; 2]),
            Param::Trigger | Param::Buffered(_) => {
                if let Some(digit) = wiring.digit(name) {
                    let pressed = [
                        format!("pressed.has(\"Digit{digit}\")"),
                        format!("is_key_pressed(KeyCode::Key{digit})"),
                    ];
                    wiring.fire(name, [&pressed[0], &pressed[1]]);
                }
            }
            Param::Bool(start) => {
                spare.push((name, "bool", format!("{}", !start), start.to_string()))
            }
            Param::Number(start) => {
                spare.push((name, "number", format!("{:?}", top(start)), format!("{start:?}")))
            }
            _ => {}
        }
    }
    // The rest are changed for as long as a key is held.
    for (name, kind, held, start) in spare {
        let Some(digit) = wiring.digit(name) else { break };
        let (js, rust) =
            (format!("down.has(\"Digit{digit}\")"), format!("is_key_down(KeyCode::Key{digit})"));
        let (js, rust) = match &*start {
            "false" => (js, rust),
            "true" => (format!("!{js}"), format!("!{rust}")),
            _ => (
                format!("{js} ? {held} : {start}"),
                format!("if {rust} {{ {held} }} else {{ {start} }}"),
            ),
        };
        wiring.set(kind, name, [&js, &rust]);
    }
    wiring
}

/// `rig` is the name of its file, and `folder` the path of all these in the zip.
pub fn files(open: &Open, rig: &str, folder: &str) -> Vec<(&'static str, String)> {
    let (wiring, framing) = (wire(open), open.framing);
    let scale = SIZE / framing.size.max_element();
    let scale = if scale > 2.0 { scale.round() } else { (scale * 1000.0).ceil() / 1000.0 };
    let fill = |&(name, template): &(&'static str, &str)| {
        let blanks = [
            ("RIG", rig.to_owned()),
            ("FOLDER", folder.to_owned()),
            ("ENGINE", crate::paths::stem(name).to_owned()),
            ("VERSION", env!("CARGO_PKG_VERSION").to_owned()),
            ("SCALE", format!("{scale:?}")),
            ("IS_BLOCKY", (scale > 2.0).to_string()),
            ("FEET", format!("{:?}", ((framing.centre.y + framing.size.y / 2.0) * scale).round())),
            ("KEYS", wiring.keys.join(", ")),
            ("JS", wiring.js.join("\n    ")),
            ("RUST", wiring.rust.join("\n        ")),
        ];
        let put = |text: String, (blank, value): &(&str, String)| {
            text.replace(&format!("«{blank}»"), value)
        };
        (name, blanks.iter().fold(template.to_owned(), put))
    };
    TEMPLATES.iter().map(fill).collect()
}
