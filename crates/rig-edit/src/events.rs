//! Adds, moves and removes a clip's events.

use wingbeat::source::{Clip, RigSource};

const NO_EVENT: &str = "the clip has no such event";

/// An inherited clip is extended, so that it still follows its base.
fn own_clip<'a>(own: &'a mut RigSource, name: &str) -> &'a mut Clip {
    let at = own.clips.iter().position(|(other, _)| other == name).unwrap_or_else(|| {
        own.clips.push((name.into(), Clip::new().extend(true)));
        own.clips.len() - 1
    });
    &mut own.clips[at].1
}

pub fn set(
    own: &mut RigSource,
    clip: &str,
    index: Option<usize>,
    name: &str,
    ms: f64,
) -> Result<(), String> {
    let clip = own_clip(own, clip);
    let event = ((ms * f64::from(clip.rate) / 1000.0).round() as u32, name.to_owned());
    match index.map(|index| (index, index.checked_sub(clip.events.len()))) {
        None => clip.events.push(event),
        Some((index, None)) => clip.events[index] = event,
        Some((_, Some(index))) => {
            let valued = clip.value_events.get_mut(index).ok_or(NO_EVENT)?;
            (valued.ms, valued.name) = event;
        }
    }
    Ok(())
}

pub fn remove(own: &mut RigSource, name: &str, index: usize) -> Result<(), String> {
    let clip = own_clip(own, name);
    match index.checked_sub(clip.events.len()) {
        None => drop(clip.events.remove(index)),
        Some(index) if index < clip.value_events.len() => drop(clip.value_events.remove(index)),
        Some(_) => return Err(NO_EVENT.into()),
    }
    let is_idle = *clip == Clip::new().extend(true);
    own.clips.retain(|(other, _)| !is_idle || other != name);
    Ok(())
}
