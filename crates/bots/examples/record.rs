//! Records the pinned runs afresh. Run it after a deliberate change to Ascent's rules.

use bots::recording::{hard, one_thumb, record, whole};
use bots::{Bot, Style};

fn main() -> std::io::Result<()> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../rules/tests/ascent/runs");
    for (name, bot, setup) in [
        ("whole", Bot::new(Style::Skilled, 1), whole()),
        ("hard", Bot::new(Style::Clumsy, 2), hard()),
        ("one-thumb", Bot::new(Style::Clumsy, 3).with_one_thumb(), one_thumb()),
    ] {
        let text = record(bot, setup);
        println!("{name}: {}", text.lines().last().unwrap_or_default());
        std::fs::write(format!("{folder}/{name}.txt"), text)?;
    }
    Ok(())
}
