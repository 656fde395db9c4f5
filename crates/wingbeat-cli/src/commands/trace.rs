//! `wingbeat trace`: plays a script against a rig, with no clock and no picture.

use super::script::Script;
use super::{Input, Outcome, Result, files, number, print, print_json};
use serde_json::{Map, Value, json};
use std::path::Path;
use wingbeat::{Animator, Event, EventKind, LogEntry, limits, source};
use wingbeat_import::Problem;
use wingbeat_import::text::printable;

/// States that flip back and forth for an hour would otherwise fill the memory.
const MAX_TRANSITIONS: usize = 100_000;
/// Later ones are left out, and the run goes on.
const MAX_EVENTS: usize = 100_000;

/// A transition or an event.
struct Entry {
    ms: u64,
    layer: String,
    text: String,
    kind: Kind,
    json: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Transition,
    /// Of a clip.
    FrameEvent,
    StateEvent,
}

pub fn run(input: &Input, script: &Path, step_ms: u32, all_events: bool, json: bool) -> Result {
    let (rig, text) = (&input.opened.file.rig, files::read_text(script)?);
    let error = |problem: Problem| problem.report("error", &script.to_string_lossy(), &text);
    let script = Script::parse(&text, rig).map_err(error)?;
    let mut animator = Animator::new(rig);
    let (entries, has_all) =
        play(&mut animator, &script, step_ms).map_err(|it| error(it.into()))?;
    if !has_all {
        input.note(format!("only the first {MAX_EVENTS} events are listed"));
    }

    let states = rig.layers().map(|(id, layer)| (layer, animator.state(id)));
    if json {
        let states: Map<_, _> = states.map(|(layer, state)| (layer.into(), state.into())).collect();
        let list = |transitions: bool| -> Vec<&Value> {
            let chosen = entries.iter().filter(|it| (it.kind == Kind::Transition) == transitions);
            chosen.map(|entry| &entry.json).collect()
        };
        let (transitions, events) = (list(true), list(false));
        print_json(
            &json!({"transitions": transitions, "events": events, "end_ms": script.end_ms, "states": states}),
        )?;
        return Ok(Outcome::Success);
    }
    let width = rig.layers().map(|(_, name)| name.chars().count()).max().unwrap_or(0);
    for Entry { ms, layer, text, kind, .. } in &entries {
        let line = printable(&format!("{ms:>6} ms  {layer:width$}  {text}")) + "\n";
        // Scripts compare standard output with what it was, so events go there only on request.
        if all_events || *kind == Kind::Transition {
            print(&line)?;
        } else if *kind == Kind::FrameEvent {
            eprint!("{line}");
        }
    }
    let states: Vec<_> = states.map(|(layer, state)| format!("{layer}={state}")).collect();
    print(&format!("{:>6} ms  end: {}\n", script.end_ms, printable(&states.join(", "))))?;
    Ok(Outcome::Success)
}

/// Updates are cut short at each line's time, so that its changes are seen at exactly that time.
/// Also says whether every event is listed.
fn play(animator: &mut Animator, script: &Script, step_ms: u32) -> Result<(Vec<Entry>, bool)> {
    animator.set_log_capacity(limits::LOG_ENTRIES);
    let mut changes = script.changes.iter().peekable();
    let (mut entries, mut now, mut transitions, mut events) = (Vec::new(), 0, 0, 0);
    loop {
        while let Some((_, change)) = changes.next_if(|(ms, _)| *ms <= now) {
            change.apply(animator);
        }
        let next = changes.peek().map_or(script.end_ms, |(ms, _)| *ms);
        let step = step_ms.min(next - now);
        animator.update(step as f32 / 1000.0);
        let mut taken: Vec<_> =
            animator.log().rev().take_while(|entry| entry.number >= transitions).collect();
        taken.reverse();
        transitions += taken.len() as u64;
        if transitions > MAX_TRANSITIONS as u64 {
            return Err(format!(
                "more than {MAX_TRANSITIONS} transitions by {now} ms: run `wingbeat check` on the rig"
            ));
        }
        let happened =
            events_of(animator, [now, now + step].map(u64::from), &taken, MAX_EVENTS + 1 - events);
        events += happened.len();
        interleave(&taken, happened, &mut entries);
        now += step;
        if now == script.end_ms && changes.peek().is_none() {
            return Ok((entries, events <= MAX_EVENTS));
        }
    }
}

/// Each with the number of transitions before it. A clip's event is timed as a game would hear it:
/// at the end of its update, or of its state if that is sooner.
fn events_of(
    animator: &Animator,
    [start, end]: [u64; 2],
    taken: &[LogEntry],
    most: usize,
) -> Vec<(usize, Entry)> {
    let layers: Vec<&str> = animator.rig().layers().map(|(_, name)| name).collect();
    let (mut passed, mut ms, mut current) = (0, start, None);
    let entry = |event: Event| {
        let layer = layers[event.layer.index()];
        if current.replace(layer) != Some(layer) {
            (passed, ms) = (0, start);
        }
        let next = taken.iter().skip(passed).position(|it| it.layer == layer).map(|at| passed + at);
        match (event.kind, next) {
            (EventKind::Exited, Some(next)) => (passed, ms) = (next + 1, taken[next].ms),
            (EventKind::Entered, _) => {}
            (_, Some(next)) => (passed, ms) = (next, taken[next].ms),
            (_, None) => (passed, ms) = (taken.len(), end),
        }
        (passed, event_entry(&event, layer, ms))
    };
    animator.all_events().take(most).map(entry).collect()
}

/// Transitions keep the log's order.
fn interleave(taken: &[LogEntry], mut events: Vec<(usize, Entry)>, entries: &mut Vec<Entry>) {
    events.sort_by_key(|(passed, _)| *passed);
    let mut events = events.into_iter().peekable();
    for (index, way) in taken.iter().enumerate() {
        while let Some((_, event)) = events.next_if(|(passed, _)| *passed <= index) {
            entries.push(event);
        }
        let (ms, layer, text) = (way.ms, way.layer.to_owned(), way.to_string());
        let json = json!({"ms": ms, "layer": layer, "from": way.from, "to": way.to, "text": text});
        entries.push(Entry { ms, layer, text, kind: Kind::Transition, json });
    }
    entries.extend(events.map(|(_, event)| event));
}

fn event_entry(event: &Event, layer: &str, ms: u64) -> Entry {
    let value = |value: &source::Value| match value {
        source::Value::Number(it) => number(*it),
        source::Value::Text(text) => text.as_str().into(),
        _ => Value::Null,
    };
    let (Event { state, name, .. }, values) = (event, event.values.iter().map(value));
    let word = match event.kind {
        EventKind::Entered => "entered",
        EventKind::Exited => "exited",
        EventKind::Looped => "looped",
        EventKind::Finished => "finished",
        _ => "event",
    };
    let (kind, text) = match event.kind {
        EventKind::Frame(_) => {
            let values: String = values.clone().map(|value| format!(" {value}")).collect();
            (Kind::FrameEvent, format!("{state}: event {name}{values}"))
        }
        _ => (Kind::StateEvent, format!("{state}: {word}")),
    };
    let values: Value = values.collect();
    let json = json!({"ms": ms, "layer": layer, "state": state, "kind": word, "name": name, "values": values});
    Entry { ms, layer: layer.to_owned(), text, kind, json }
}
