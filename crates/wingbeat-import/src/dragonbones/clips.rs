//! Makes a clip of an animation, with whatever its nested armatures play meanwhile.

use super::cast::{Member, Slot};
use super::json::{Animation, Timeline, or_default};
use super::line::{Budget, INSTANT, Line, moments};
use super::parts;
use super::pass::Pass;
use super::placement::multipliers;
use super::schedule::{Doing, Schedule, actions};
use super::ticks::Ticks;
use super::timelines::{self, either};
use super::tracks::Tracks;
use super::wardrobe::Outfit;
use crate::import::Notes;
use std::collections::{HashMap, HashSet};
use wingbeat::source::{Clip, PartTracks, Play};

/// Ticks a frame, in a clip whose keys do not all fall on frames.
const FINE: f64 = 1000.0;
/// Leaves half of a rig's layers to its author.
const MAX_SOLOISTS: usize = wingbeat::limits::LAYERS / 2;

pub struct Stage<'a, 'b> {
    pub cast: &'b [Member<'a>],
    pub outfits: &'b [Vec<Outfit<'a>>],
    /// The names of the rig's IK.
    pub ik: HashSet<String>,
    /// See [`soloists`].
    pub soloists: Vec<usize>,
    pub budget: &'b Budget,
}

/// The nested armatures that their hosts leave alone, such as a torch's flame. Each plays on a layer
/// of its own, so that it runs on through its host's loops and changes of clip.
pub fn soloists(cast: &[Member]) -> Vec<usize> {
    let mut soloists = Vec::new();
    if parts::changes_order(cast) {
        return soloists;
    }
    for (index, member) in cast.iter().enumerate() {
        let Some(host) = member.host.filter(|_| soloists.len() < MAX_SOLOISTS) else { continue };
        let (outer, slot) = (&cast[host.member], &cast[host.member].slots[host.slot]);
        if host.member > 0 && !soloists.contains(&host.member)
            || slot.rest_display() != host.index as f64
        {
            continue;
        }
        let leaves_it_alone = |animation: &Animation| {
            let mut own = animation.slot.iter().filter(|it| *it.name == *slot.written.name);
            let of_bones = animation.bone.iter().flat_map(|timeline| timeline.frame.iter());
            let of_slots = animation.slot.iter().flat_map(|it| either(&it.display_frame, it));
            let mut cues = animation.frame.iter().chain(of_bones).chain(of_slots).flat_map(actions);
            !member.animations.contains_key(or_default(&animation.name))
                && own.all(|timeline| changes_nothing(timeline, slot))
                && cues.all(|(_, plays)| {
                    plays.is_none_or(|name| !member.animations.contains_key(name))
                })
        };
        if outer.armature.animation.iter().all(leaves_it_alone) {
            soloists.push(index);
        }
    }
    soloists
}

/// 5.0 gives every slot a key, needed or not.
fn changes_nothing(timeline: &Timeline, slot: &Slot) -> bool {
    let rest = multipliers(slot.written.color.as_ref());
    either(&timeline.display_frame, timeline)
        .iter()
        .all(|key| timelines::display_of(key) == slot.rest_display())
        && either(&timeline.color_frame, timeline)
            .iter()
            .all(|key| multipliers(timelines::colour_of(key)) == rest)
}

impl<'a> Stage<'a, '_> {
    /// `lead` is the member whose animation it is.
    pub fn clip(
        &self,
        lead: usize,
        animation: &'a Animation,
        notes: &mut Notes,
    ) -> Result<Clip, String> {
        let frame_rate = self.cast[lead].frame_rate;
        let pass = Pass::new(animation, frame_rate);
        let longest = f64::from(wingbeat::limits::TIME_MS) / 1000.0;
        if pass.seconds() > longest {
            return Err(format!("it lasts longer than {longest} seconds"));
        }
        let schedules = self.schedules(lead, pass, notes)?;
        let (by_frame, before) = (Ticks::new(frame_rate), self.budget.clone());
        let mut clip = self.fill(&schedules, pass, &by_frame)?;
        if by_frame.was_rounded() {
            self.budget.restore(&before);
            clip = self.fill(&schedules, pass, &Ticks::new(frame_rate * FINE))?;
        }
        Ok(clip.play(match pass.count() {
            None => Play::Loop,
            Some(1) => Play::Once,
            Some(passes) => Play::Repeat(passes),
        }))
    }

    /// For each member that this clip moves.
    fn schedules(
        &self,
        lead: usize,
        pass: Pass<'a>,
        notes: &mut Notes,
    ) -> Result<Vec<Option<Schedule<'a>>>, String> {
        let mut schedules: Vec<Option<Schedule>> = Vec::new();
        for (index, member) in self.cast.iter().enumerate() {
            let host = member.host.filter(|_| !self.soloists.contains(&index));
            let schedule = match host.and_then(|host| schedules[host.member].as_ref()) {
                _ if index == lead => Some(Schedule::of_lead(pass)),
                Some(outer) => Some(outer.of_guest(self.cast, member, self.budget, notes)?),
                None => None,
            };
            if index != lead && schedule.as_ref().is_some_and(|it| is_cut_short(it, pass)) {
                let remark = "these nested armatures stop or start again with their host's clip";
                notes.about(&member.armature.name, remark);
            }
            schedules.push(schedule);
        }
        Ok(schedules)
    }

    fn fill(
        &self,
        schedules: &[Option<Schedule<'a>>],
        pass: Pass,
        ticks: &Ticks,
    ) -> Result<Clip, String> {
        let mut clip = Clip::new().length(ticks.at(pass.seconds()));
        clip.rate = ticks.rate;
        let mut depths = self.depths(schedules)?;
        let mut colours = HashMap::new();
        for (index, member) in self.cast.iter().enumerate() {
            let Some(schedule) = &schedules[index] else { continue };
            let tracks = Tracks { member, schedule, ticks, budget: self.budget };
            tracks.bones(&mut clip)?;
            tracks.ik(&self.ik, &mut clip)?;
            tracks.events(&mut clip)?;
            let outer = member.host.map(|host| {
                let at_rest =
                    || Line::constant(parts::rest(self.cast, host.member, host.slot).colour.into());
                colours.get(&(host.member, host.slot)).cloned().unwrap_or_else(at_rest)
            });
            for (slot, outfit) in self.outfits[index].iter().enumerate() {
                let mut colour = tracks.colour(slot)?;
                if let Some(outer) = &outer {
                    colour = colour.times(outer);
                    self.budget.spend(colour.numbers())?;
                }
                let rest = parts::rest(self.cast, index, slot);
                let mut part = tracks.slot(slot, outfit, (&rest, &colour), &mut clip)?;
                if let Some((at_rest, line)) = depths.remove(&(index, slot)) {
                    part.z = ticks.changes(&line, at_rest, |z| z as i32);
                }
                if outfit.has_part() && part != PartTracks::new() {
                    clip.parts.push((member.name(&member.slots[slot].written.name), part));
                }
                colours.insert((index, slot), colour);
            }
        }
        clip.events.sort_by_key(|(time, _)| *time);
        clip.value_events.sort_by_key(|event| event.ms);
        Ok(clip)
    }

    /// Each slot's place in the draw order, at rest and through the clip.
    fn depths(&self, schedules: &[Option<Schedule<'a>>]) -> Result<Depths, String> {
        if !parts::changes_order(self.cast) {
            return Ok(Depths::new());
        }
        let order = |(member, schedule): (&Member, &Option<Schedule<'a>>)| {
            let rest: Vec<f64> = (0..member.slots.len()).map(|slot| slot as f64).collect();
            let keyed = |pass: &Pass| timelines::draw_order(pass, rest.len(), self.budget);
            match schedule {
                Some(schedule) => schedule.follow(&rest, &rest, self.budget, keyed),
                None => Ok(Line::constant(rest)),
            }
        };
        let orders: Vec<Line> =
            self.cast.iter().zip(schedules).map(order).collect::<Result<_, _>>()?;
        let at_rest = parts::stacked_at_rest(self.cast).into_iter().zip(0..);
        let mut depths: Depths = at_rest.map(|(slot, z)| (slot, (z, Line::default()))).collect();
        for seconds in moments(&orders) {
            self.budget.spend(depths.len())?;
            let order_of = |member: usize| {
                orders[member].at(seconds).0.iter().map(|&it| it as usize).collect()
            };
            for (z, slot) in (0..).zip(parts::stacked(self.cast, &order_of)) {
                depths
                    .entry(slot)
                    .and_modify(|(_, line)| line.push(seconds, vec![f64::from(z)], true));
            }
        }
        Ok(depths)
    }
}

/// By member and slot.
type Depths = HashMap<(usize, usize), (i32, Line)>;

/// Whether a nested armature would still be moving when its host's clip ends or comes round.
fn is_cut_short(schedule: &Schedule, host: Pass) -> bool {
    let Some(last) = schedule.0.last() else { return false };
    let Doing::Playing(pass) = last.doing else { return false };
    let animation = pass.animation;
    let moves =
        !(animation.bone.is_empty() && animation.slot.is_empty() && animation.ffd.is_empty());
    let is_whole = last.end - last.start > pass.seconds() - INSTANT;
    moves && pass.comes_round && !(is_whole && host.count().is_none())
}
