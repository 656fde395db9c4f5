//! Fills a clip with the tracks of one member.

use super::bones::bend;
use super::cast::Member;
use super::json::{Timeline, or_default};
use super::line::{Budget, Line};
use super::pass::Pass;
use super::placement::{multipliers, tidy};
use super::schedule::{Schedule, named};
use super::ticks::Ticks;
use super::timelines::{self, Found};
use super::wardrobe::{MeshUse, Outfit};
use super::{parts, shapes};
use crate::json::{NO, Or};
use std::collections::HashSet;
use wingbeat::source::{BoneTracks, Clip, IkTracks, PartTracks, Value, ValueEvent};

pub struct Tracks<'a, 'b> {
    pub member: &'b Member<'a>,
    pub schedule: &'b Schedule<'a>,
    pub ticks: &'b Ticks,
    pub budget: &'b Budget,
}

type Reader = fn(&Pass, &Timeline, &Budget) -> Found;

impl<'a> Tracks<'a, '_> {
    /// `list` picks the timelines among which one is called `name`.
    fn follow(
        &self,
        list: fn(&Pass<'a>) -> &'a [Timeline],
        name: &str,
        rest: &[f64],
        read: Reader,
    ) -> Result<Line, String> {
        self.schedule.follow(rest, rest, self.budget, |pass| {
            let Some(timeline) = named(list(pass), name, self.budget)? else { return Ok(None) };
            let lists = [
                &timeline.frame,
                &timeline.translate_frame,
                &timeline.rotate_frame,
                &timeline.scale_frame,
                &timeline.color_frame,
            ];
            self.budget.spend(lists.iter().map(|keys| keys.len()).sum())?;
            read(pass, timeline, self.budget)
        })
    }

    pub fn bones(&self, clip: &mut Clip) -> Result<(), String> {
        let mut seen = HashSet::new();
        for bone in self.member.armature.bone.iter().filter(|bone| seen.insert(&*bone.name)) {
            let follow = |rest: &[f64], read| {
                self.follow(|pass| &pass.animation.bone, &bone.name, rest, read)
            };
            let angles = follow(&[0.0; 2], timelines::angles)?;
            let angle =
                |at: usize| self.ticks.keys(&angles.map(|it| vec![it[at].to_degrees()]), [0.0]);
            let mut tracks = BoneTracks::new();
            tracks.pos = self.ticks.keys(&follow(&[0.0; 2], timelines::position)?, [0.0; 2]);
            tracks.scale = self.ticks.keys(&follow(&[1.0; 2], timelines::scale)?, [1.0; 2]);
            (tracks.rot, tracks.shear) = (angle(0), angle(1));
            if tracks != BoneTracks::new() {
                clip.bones.push((self.member.name(&bone.name), tracks));
            }
        }
        Ok(())
    }

    /// `known` are the names of the rig's IK.
    pub fn ik(&self, known: &HashSet<String>, clip: &mut Clip) -> Result<(), String> {
        let mut seen = HashSet::new();
        for ik in self.member.armature.ik.iter().filter(|ik| seen.insert(&*ik.name)) {
            let follow =
                |rest: f64, read| self.follow(|pass| &pass.animation.ik, &ik.name, &[rest], read);
            let (weight, is_positive) =
                (ik.weight.or_else_is(1.0).clamp(0.0, 1.0), ik.bend_positive != NO);
            let bends = follow(is_positive.into(), |pass, timeline, _| {
                Ok(timelines::ik_bend(pass, timeline))
            })?;
            let mut tracks = IkTracks::new();
            tracks.weight = self.ticks.keys(&follow(weight, timelines::ik_weight)?, [weight]);
            tracks.bend = self.ticks.changes(&bends, bend(is_positive), |way| bend(way > 0.0));
            let name = self.member.name(or_default(&ik.name));
            if tracks != IkTracks::new() && known.contains(&name) {
                clip.ik.push((name, tracks));
            }
        }
        Ok(())
    }

    /// A slot's own opacity and tint.
    pub fn colour(&self, slot: usize) -> Result<Line, String> {
        let written = self.member.slots[slot].written;
        let rest = multipliers(written.color.as_ref());
        self.follow(|pass| &pass.animation.slot, &written.name, &rest, timelines::colour)
    }

    /// Adds a slot's boxes and meshes to the clip, and returns its part's tracks.
    pub fn slot(
        &self,
        slot: usize,
        outfit: &Outfit,
        (rest, colour): (&parts::Rest, &Line),
        clip: &mut Clip,
    ) -> Result<PartTracks, String> {
        let display = self.schedule.display(self.member, slot, self.budget)?;
        self.budget.spend(display.0.len() * outfit.boxes.len())?;
        for (index, name) in &outfit.boxes {
            let is_on = |display: f64| display == *index as f64;
            let keys = self.ticks.changes(&display, is_on(rest.display), is_on);
            clip.boxes.extend((!keys.is_empty()).then(|| (name.clone(), keys)));
        }
        outfit.meshes.iter().try_for_each(|mesh| self.deform(mesh, clip))?;
        let sprite = |display: f64| outfit.sprite(display).to_owned();
        let [opacity, tint @ ..] = rest.colour;
        let mut tracks = PartTracks::new();
        tracks.sprite = self.ticks.changes(&display, sprite(rest.display), sprite);
        tracks.opacity = self.ticks.keys(&colour.map(|it| it[..1].into()), [opacity]);
        tracks.tint = self.ticks.keys(&colour.map(|it| it[1..].into()), tint);
        Ok(tracks)
    }

    fn deform(&self, mesh: &MeshUse, clip: &mut Clip) -> Result<(), String> {
        let rest = vec![0.0; mesh.geometry.vertices.len() / 2 * 2];
        let line = self.schedule.follow(&rest, &rest, self.budget, |pass| {
            self.budget.spend(pass.animation.ffd.len() / 64)?;
            let is_its =
                |it: &&Timeline| [or_default(&it.skin), &it.slot, &it.name] == mesh.keyed_as;
            let timeline = pass.animation.ffd.iter().find(is_its);
            timeline.map_or(Ok(None), |it| {
                timelines::deformation(pass, it, rest.len() / 2, self.budget)
            })
        })?;
        if !line.is_always(&rest) {
            let keys = self.ticks.deform_keys(&line, shapes::slot_pose(mesh.geometry));
            clip.deform.push((mesh.sprite.clone(), keys));
        }
        Ok(())
    }

    /// A sound is an event too.
    pub fn events(&self, clip: &mut Clip) -> Result<(), String> {
        let cues = self.schedule.cues(self.budget)?;
        for cue in cues.iter().filter(|cue| cue.plays.is_none() && !cue.action.name.is_empty()) {
            let (action, time) = (cue.action, self.ticks.at(cue.seconds));
            let numbers = action.ints.iter().chain(action.floats.iter());
            let texts = action.strings.iter().map(|text| Value::Text(text.0.clone()));
            let values: Vec<_> = numbers.map(|it| Value::Number(tidy(it.0))).chain(texts).collect();
            self.budget.spend(
                values.len() + action.strings.iter().map(|it| it.len() / 8).sum::<usize>(),
            )?;
            match values.is_empty() {
                true => clip.events.push((time, action.name.0.clone())),
                false => clip.value_events.push(ValueEvent::new(time, &action.name, values)),
            }
        }
        Ok(())
    }
}
