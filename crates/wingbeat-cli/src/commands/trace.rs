//! `wingbeat trace`: plays a script against a rig, with no clock and no picture.

use super::script::Script;
use super::{Input, Outcome, Result, print, print_json};
use serde_json::{Map, Value, json};
use std::path::Path;
use wingbeat::{Animator, LogEntry, limits};
use wingbeat_import::text::printable;

/// States that flip back and forth for an hour would otherwise fill the memory.
const MAX_TRANSITIONS: usize = 100_000;

pub fn run(file: &Path, script: &Path, step_ms: u32, json: bool) -> Result {
    let rig = Input::open(file)?.usable_rig()?.rig;
    let input = Input::open(script)?;
    let script = Script::parse(&input.text, &rig).map_err(|problem| input.error(problem))?;
    let width = rig.layers().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
    let mut animator = Animator::new(&rig);
    let (mut lines, mut entries) = (String::new(), Vec::new());
    play(&mut animator, &script, step_ms, |entry| match json {
        true => entries.push(entry_json(&entry)),
        false => {
            lines +=
                &(printable(&format!("{:>6} ms  {:width$}  {entry}", entry.ms, entry.layer)) + "\n")
        }
    })
    .map_err(|message| input.error(message))?;

    let states = rig.layers().map(|(id, layer)| (layer, animator.state(id)));
    if json {
        let states: Map<_, _> = states.map(|(layer, state)| (layer.into(), state.into())).collect();
        print_json(&json!({"transitions": entries, "end_ms": script.end_ms, "states": states}))?;
    } else {
        let states: Vec<_> = states.map(|(layer, state)| format!("{layer}={state}")).collect();
        print(&format!(
            "{lines}{:>6} ms  end: {}\n",
            script.end_ms,
            printable(&states.join(", "))
        ))?;
    }
    Ok(Outcome::Success)
}

fn entry_json(entry: &LogEntry) -> Value {
    json!({"ms": entry.ms, "layer": entry.layer, "from": entry.from, "to": entry.to, "text": entry.to_string()})
}

/// Updates are cut short at each line's time, so that its changes are seen at exactly that time.
fn play(
    animator: &mut Animator,
    script: &Script,
    step_ms: u32,
    mut report: impl FnMut(LogEntry),
) -> Result<()> {
    animator.set_log_capacity(limits::LOG_ENTRIES);
    let mut changes = script.changes.iter().peekable();
    let (mut now, mut reported) = (0, 0);
    loop {
        while let Some((_, change)) = changes.next_if(|(ms, _)| *ms <= now) {
            change.apply(animator);
        }
        let next = changes.peek().map_or(script.end_ms, |(ms, _)| *ms);
        let step = step_ms.min(next - now);
        animator.update(step as f32 / 1000.0);
        let new: Vec<_> =
            animator.log().rev().take_while(|entry| entry.number >= reported).collect();
        reported += new.len() as u64;
        new.into_iter().rev().for_each(&mut report);
        if reported > MAX_TRANSITIONS as u64 {
            return Err(format!(
                "more than {MAX_TRANSITIONS} transitions by {now} ms: run `wingbeat check` on the rig"
            ));
        }
        now += step;
        if now == script.end_ms && changes.peek().is_none() {
            return Ok(());
        }
    }
}
