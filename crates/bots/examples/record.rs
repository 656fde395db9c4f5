//! Records the pinned runs afresh. Run it after a deliberate change to Ascent's rules or waves.

use bots::Style;
use bots::recording::{HARD, ONE_THUMB, WHOLE, record};

fn main() -> std::io::Result<()> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/tests/ascent/runs");
    for (name, style, setup) in [
        ("whole", Style::Skilled, WHOLE),
        ("hard", Style::Clumsy, HARD),
        ("one-thumb", Style::Clumsy, ONE_THUMB),
    ] {
        let text = record(style, setup);
        println!("{name}: {}", text.lines().last().unwrap_or_default());
        std::fs::write(format!("{folder}/{name}.txt"), text)?;
    }
    Ok(())
}
