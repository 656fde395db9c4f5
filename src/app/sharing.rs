//! Replays and saves on their way in and out, as links, pasted text and files.

use super::action::FileKind;
use super::context::Context;
use super::input::FileFault;
use super::recording::{Owner, Recording};
use super::request::Request;
use super::save::contents::Save;
use super::save::read::{self, Fault};
use super::save::store::Store;
use super::save::write;
use super::text::Text;
use rules::replay::Replay;
use std::rc::Rc;

pub fn is_link_to(name: &str, fragment: &str) -> bool {
    fragment.get(1..=name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
}

/// A good link stays in the address, so that a reload or another browser offers it again.
pub fn open_link(fragment: &str, context: &mut Context) -> Option<Rc<Recording>> {
    context.came_by_link = is_link_to("replay", fragment);
    context.came_by_link.then_some(())?;
    let recording = open_replay(fragment.as_bytes(), context);
    if recording.is_none() {
        context.forget_link();
    }
    recording
}

/// Tells the player what is wrong with a bad one.
pub fn open_replay(bytes: &[u8], context: &mut Context) -> Option<Rc<Recording>> {
    let owner = |code: &str| {
        let is_own = context.last_code.as_deref() == Some(code)
            || context.profile.save().runs.all().iter().any(|run| run.replay == code);
        if is_own { Owner::Player } else { Owner::Friend }
    };
    let recording = Recording::parse(bytes, owner).map_err(|why| context.notice.tell(why)).ok()?;
    if recording.owner == Owner::Friend {
        context.received.keep(recording.replay.code(), context.profile.store.host.as_mut());
    }
    Some(recording)
}

pub fn open_file(
    kind: FileKind,
    bytes: Result<Vec<u8>, FileFault>,
    context: &mut Context,
) -> Option<Rc<Recording>> {
    let bytes = bytes.and_then(|bytes| {
        if bytes.len() > kind.limit() { Err(FileFault::TooLarge) } else { Ok(bytes) }
    });
    let (message, line) = match (kind, bytes) {
        (FileKind::Replay, Ok(bytes)) => return open_replay(&bytes, context),
        (FileKind::Save, Ok(bytes)) => {
            context.may_owe_credit = true;
            import(&bytes, &mut context.profile.store)
        }
        (FileKind::Replay, Err(FileFault::TooLarge)) => (Text::TooLong, 0),
        (FileKind::Save, Err(FileFault::TooLarge)) => (Text::SaveTooLarge, 0),
        (_, Err(FileFault::Unreadable)) => (Text::Unreadable, 0),
    };
    context.notice.tell_with(message, line);
    None
}

pub fn export(store: &mut Store) -> Request {
    store.collect_live_run(None, &mut |_| {});
    Request::Download { name: "space-escape-save.txt", text: write::whole(store.save()) }
}

/// Returns what to tell the player, with the number of a damaged line.
fn import(bytes: &[u8], store: &mut Store) -> (Text, u32) {
    let message = match read::from_bytes(bytes) {
        (file, None) if replays_bear_out_scores(&file) => {
            let today = store.host.today();
            store.change(&mut |own| {
                own.choices.fill_from(&file.choices);
                own.merge_results(&file, today);
            });
            Text::Imported
        }
        (_, None) => Text::SaveAltered,
        (_, Some(Fault::NotASave)) => Text::NotASave,
        (_, Some(Fault::Newer)) => Text::SaveNewer,
        (_, Some(Fault::CutOff)) => Text::SaveCutOff,
        (_, Some(Fault::Damaged { line })) => return (Text::SaveDamaged, line),
    };
    (message, 0)
}

fn replays_bear_out_scores(save: &Save) -> bool {
    save.runs.all().iter().filter(|run| !run.replay.is_empty()).all(|run| {
        Replay::parse(&run.replay).is_ok_and(|replay| replay.outcome().score == run.figures.score)
    })
}
