//! Rigs that start from another: `base: "plain.ron"`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::mem::take;

use super::retime::share_rate;
use super::{BoneTracks, Clip, IkTracks, Named, PartTracks, RigSource};
use crate::error::{Error, Step, suggestion};
use crate::limits;

impl RigSource {
    /// Merges in the rig's bases. `read` gives one base from its name, in whatever way it likes:
    /// from text, from an artist's file, or built in code. That base's own `base` is asked for next.
    ///
    /// ```
    /// use wingbeat::source::{Clip, RigSource};
    ///
    /// let exported = RigSource::new().clip("walk", Clip::new().length(600));
    /// let mut mine = RigSource::new().clip("walk", Clip::new().extend(true).event(300, "step"));
    /// mine.base = "hero.aseprite".into();
    /// let rig = mine.with_bases(|_| Ok::<_, String>(exported.clone()))?.compile()?;
    /// assert!(rig.event("step").is_some() && rig.clips().all(|clip| clip.duration_ms == 600));
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn with_bases<E: Display>(
        self,
        mut read: impl FnMut(&str) -> Result<Self, E>,
    ) -> Result<Self, Error> {
        self.merged_with(|name| read(name).map_err(|cause| unreadable(name, &cause)))
    }

    /// Likewise, where `read` words its own errors.
    pub(crate) fn merged_with(
        self,
        mut read: impl FnMut(&str) -> Result<Self, String>,
    ) -> Result<Self, Error> {
        let at_base = |message| Error::at(vec![Step::Name("base".into())], message);
        let (mut children, mut rig) = (Vec::new(), self);
        while !rig.base.is_empty() {
            if children.len() == limits::BASES {
                let cause = "the bases go round in a circle, or more than";
                return Err(at_base(format!("{cause} {} deep", limits::BASES)));
            }
            let base = read(&rig.base).map_err(at_base)?;
            children.push(std::mem::replace(&mut rig, base));
        }
        while let Some(child) = children.pop() {
            rig.take_in(child).map_err(|error| match children.last() {
                Some(next) => at_base(format!("in the base `{}`, {error}", next.base)),
                None => error,
            })?;
        }
        Ok(rig)
    }

    fn take_in(&mut self, mut child: Self) -> Result<(), Error> {
        let inherited = places(&self.clips);
        for (name, _) in child.clips.iter().filter(|(_, clip)| clip.extend) {
            if !inherited.contains_key(name) {
                let hint = suggestion(name, inherited.keys().map(String::as_str));
                let message = format!("clip `{name}`: the base has no such clip to extend{hint}");
                let path = vec![Step::Name("clips".into()), Step::Name(name.clone())];
                return Err(Error::at(path, message));
            }
        }
        merge(&mut self.bones, take(&mut child.bones), replace);
        merge(&mut self.parts, take(&mut child.parts), replace);
        merge(&mut self.sprites, take(&mut child.sprites), replace);
        merge(&mut self.skins, take(&mut child.skins), replace);
        merge(&mut self.ik, take(&mut child.ik), replace);
        merge(&mut self.springs, take(&mut child.springs), replace);
        merge(&mut self.boxes, take(&mut child.boxes), replace);
        merge(&mut self.points, take(&mut child.points), replace);
        merge(&mut self.params, take(&mut child.params), replace);
        merge(&mut self.clips, take(&mut child.clips), clip);
        merge(&mut self.layers, take(&mut child.layers), replace);
        child.base.clear();
        self.overlay(child);
        Ok(())
    }
}

pub(crate) fn unreadable(name: &str, cause: &dyn Display) -> String {
    format!("the base `{name}` could not be read: {cause}")
}

fn places<T>(map: &Named<T>) -> BTreeMap<String, usize> {
    let mut places = BTreeMap::new();
    places.extend(map.iter().map(|(name, _)| name.clone()).zip(0..));
    places
}

/// An entry meets the base's of the same name in its place, and new ones go last. A name that is
/// written twice stays twice, for the compiler to report.
fn merge<T>(base: &mut Named<T>, entries: Named<T>, meet: fn(&mut T, T)) {
    let mut places = places(base);
    for (name, entry) in entries.0 {
        match places.get_mut(&name).map(|place| std::mem::replace(place, usize::MAX)) {
            Some(place) if place != usize::MAX => meet(&mut base[place].1, entry),
            _ => base.push((name, entry)),
        }
    }
}

fn replace<T>(base: &mut T, child: T) {
    *base = child;
}

fn clip(base: &mut Clip, mut child: Clip) {
    if !take(&mut child.extend) {
        return replace(base, child);
    }
    share_rate(base, &mut child);
    // The child's come first, so that a mistake in one is found at its place in the child's text.
    child.events.append(&mut base.events);
    child.value_events.append(&mut base.value_events);
    merge(&mut base.ik, take(&mut child.ik), IkTracks::overlay);
    merge(&mut base.boxes, take(&mut child.boxes), replace);
    merge(&mut base.points, take(&mut child.points), replace);
    merge(&mut base.deform, take(&mut child.deform), replace);
    merge(&mut base.bones, take(&mut child.bones), bone_tracks);
    merge(&mut base.parts, take(&mut child.parts), part_tracks);
    base.overlay(child);
}

fn bone_tracks(base: &mut BoneTracks, child: BoneTracks) {
    if !child.pos.is_empty() {
        (base.x, base.y) = Default::default();
    } else if !(child.x.is_empty() && child.y.is_empty() || base.pos.is_empty()) {
        // The axis that the child leaves alone keeps the base's keys.
        let pos = take(&mut base.pos);
        let axis = |axis: usize| {
            pos.iter()
                .map(|key| super::Key { ms: key.ms, value: [key.value[axis]], ease: key.ease })
                .collect()
        };
        (base.x, base.y) = (axis(0), axis(1));
    }
    base.overlay(child);
}

fn part_tracks(base: &mut PartTracks, child: PartTracks) {
    if !(child.sprite.is_empty() && child.frames.is_empty()) {
        (base.sprite, base.frames) = Default::default();
    }
    base.overlay(child);
}
