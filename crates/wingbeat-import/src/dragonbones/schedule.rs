//! Works out what each nested armature plays, and when, during one clip of its host.
//!
//! It starts its own animation whenever its slot shows it, or the one named like its host's if it
//! has that, and another whenever a key's action says so.

use super::cast::Member;
use super::json::{Action, Actions, Animation, Frame, Timeline, last_played, or_default};
use super::line::{Budget, INSTANT, Line};
use super::pass::Pass;
use super::timelines::{self, Found, either};
use crate::import::Notes;
use crate::json::Or;

/// A stretch of the clip in which a member plays one pass, or stands still.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub start: f64,
    pub end: f64,
    pub doing: Doing<'a>,
    /// Whether its animation starts here, and does not just come round.
    pub is_first: bool,
}

#[derive(Clone, Copy)]
pub enum Doing<'a> {
    Hidden,
    Resting,
    Playing(Pass<'a>),
}

/// One member's stretches, end to end.
pub struct Schedule<'a>(pub Vec<Stretch<'a>>);

/// An action of a key, with the slot or the bone that it is for.
pub struct Cue<'a> {
    pub seconds: f64,
    pub action: &'a Action,
    /// The animation that it starts, unless it is an event.
    pub plays: Option<&'a str>,
    pub slot: Option<&'a str>,
    pub bone: Option<&'a str>,
}

pub fn named<'a>(
    timelines: &'a [Timeline],
    name: &str,
    budget: &Budget,
) -> Result<Option<&'a Timeline>, String> {
    // A search is far cheaper than a number is, but not free.
    budget.spend(1 + timelines.len() / 64)?;
    Ok(timelines.iter().find(|timeline| *timeline.name == *name))
}

impl<'a> Schedule<'a> {
    /// For the member whose animation the clip is.
    pub fn of_lead(pass: Pass<'a>) -> Self {
        let doing = Doing::Playing(pass.coming_round(pass.count() != Some(1)));
        Self(vec![Stretch { start: 0.0, end: pass.seconds(), doing, is_first: true }])
    }

    /// A value through the whole clip. `keyed` gives it through one pass, if that has keys for it.
    pub fn follow(
        &self,
        rest: &[f64],
        hidden: &[f64],
        budget: &Budget,
        keyed: impl Fn(&Pass<'a>) -> Found,
    ) -> Result<Line, String> {
        let mut line = Line::default();
        for (index, stretch) in self.0.iter().enumerate() {
            let own = match &stretch.doing {
                Doing::Playing(pass) => keyed(pass)?.unwrap_or_else(|| Line::constant(rest.into())),
                Doing::Resting => Line::constant(rest.into()),
                Doing::Hidden => Line::constant(hidden.into()),
            };
            budget.spend(own.numbers())?;
            line.append(&own, stretch.start, stretch.end);
            if index + 1 == self.0.len() {
                line.push(stretch.end, own.at(stretch.end - stretch.start).0, true);
            }
        }
        Ok(line)
    }

    /// The number of the display that a slot shows, or -1.
    pub fn display(
        &self,
        member: &Member<'a>,
        slot: usize,
        budget: &Budget,
    ) -> Result<Line, String> {
        let slot = &member.slots[slot];
        self.follow(&[slot.rest_display()], &[-1.0], budget, |pass| {
            let timeline = named(&pass.animation.slot, &slot.written.name, budget)?;
            budget.spend(timeline.map_or(0, |it| either(&it.display_frame, it).len()))?;
            Ok(timeline.and_then(|timeline| timelines::display(pass, timeline)))
        })
    }

    /// In order of time.
    pub fn cues(&self, budget: &Budget) -> Result<Vec<Cue<'a>>, String> {
        let mut cues = Vec::new();
        for stretch in &self.0 {
            let Doing::Playing(pass) = stretch.doing else { continue };
            let mut add =
                |keys: Vec<(f64, &'a Frame)>, slot: Option<&'a str>, bone: Option<&'a str>| {
                    let before = cues.len();
                    for (seconds, key) in
                        keys.iter().filter(|it| stretch.start + it.0 < stretch.end + INSTANT)
                    {
                        cues.extend(actions(key).map(|(action, plays)| Cue {
                            seconds: (stretch.start + seconds).min(stretch.end),
                            action,
                            plays,
                            slot: action.slot.as_deref().or(slot),
                            bone: action.bone.as_deref().or(bone),
                        }));
                    }
                    budget.spend(1 + keys.len() + cues.len() - before)
                };
            add(pass.own_keys(), None, None)?;
            for timeline in pass.animation.bone.iter() {
                add(pass.timed(&timeline.frame), None, Some(&timeline.name))?;
            }
            for timeline in pass.animation.slot.iter() {
                add(
                    pass.timed(either(&timeline.display_frame, timeline)),
                    Some(&timeline.name),
                    None,
                )?;
            }
        }
        cues.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Ok(cues)
    }

    /// For a member that is nested in the one whose schedule this is.
    pub fn of_guest(
        &self,
        cast: &[Member<'a>],
        guest: &Member<'a>,
        budget: &Budget,
        notes: &mut Notes,
    ) -> Result<Self, String> {
        let Some(host) = guest.host else { return Ok(Self(Vec::new())) };
        let (outer, index) = (&cast[host.member], host.index as f64);
        let slot = &outer.slots[host.slot];
        let shown =
            self.display(outer, host.slot, budget)?.map(|it| vec![f64::from(it[0] == index)]);
        let is_shown = |seconds: f64| shown.at(seconds).0 == [1.0];
        let own = |name: &str| guest.animations.get(name).copied();

        // Where several come at one moment, the last counts.
        let first = first_animation(outer, guest);
        let mut changes: Vec<_> = shown.0.iter().map(|knot| (knot.seconds, first)).collect();
        for stretch in self.0.iter().filter(|it| it.is_first && slot.rest_display() == index) {
            if let Doing::Playing(pass) = stretch.doing {
                changes.extend(
                    own(or_default(&pass.animation.name)).map(|it| (stretch.start, Some(it))),
                );
            }
        }
        for cue in self.cues(budget)? {
            let is_for_slot = match cue.slot {
                Some(name) => name == &*slot.written.name,
                None => cue.bone == Some(&slot.written.parent),
            };
            changes.extend(
                cue.plays.filter(|_| is_for_slot).and_then(own).map(|it| (cue.seconds, Some(it))),
            );
        }
        changes.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (mut stretches, length) = (Vec::new(), self.0.last().map_or(0.0, |last| last.end));
        for (at, &(start, animation)) in changes.iter().enumerate() {
            let next = changes.get(at + 1).map(|next| next.0);
            if next.is_some_and(|next| next - start < INSTANT) {
                continue;
            }
            let (end, is_first) = (next.unwrap_or(length), true);
            match animation.filter(|_| is_shown(start)) {
                Some(animation) => {
                    let was_playing = start > 0.0 && shown.up_to(start) == [1.0];
                    if was_playing && animation.fade_in_time.or_else_is(0.0) > 0.0 {
                        let remark =
                            "these nested armatures change their animations without fading";
                        notes.about(&guest.armature.name, remark);
                    }
                    repeat(
                        Pass::new(animation, guest.frame_rate),
                        start,
                        end,
                        &mut stretches,
                        budget,
                    )?;
                }
                None => {
                    let doing = if is_shown(start) { Doing::Resting } else { Doing::Hidden };
                    stretches.push(Stretch { start, end, doing, is_first });
                }
            }
        }
        Ok(Self(stretches))
    }
}

/// What a nested armature plays when its slot shows it.
pub fn first_animation<'a>(outer: &Member, guest: &Member<'a>) -> Option<&'a Animation> {
    let host = guest.host?;
    let slot = &outer.slots[host.slot];
    let of_slot =
        last_played(&slot.written.actions).filter(|_| slot.rest_display() == host.index as f64);
    let named = last_played(&host.display.actions).or(of_slot);
    named.and_then(|name| guest.animations.get(name).copied()).or(guest.default_animation())
}

fn repeat<'a>(
    pass: Pass<'a>,
    from: f64,
    until: f64,
    stretches: &mut Vec<Stretch<'a>>,
    budget: &Budget,
) -> Result<(), String> {
    for number in 1_u32.. {
        budget.spend(16)?;
        let start = from + f64::from(number - 1) * pass.seconds();
        let comes_round = pass.count().is_none_or(|count| number < count);
        let is_last = !comes_round || start + pass.seconds() > until - INSTANT;
        let end = if is_last { until } else { start + pass.seconds() };
        let doing = Doing::Playing(pass.coming_round(comes_round));
        stretches.push(Stretch { start, end, doing, is_first: number == 1 });
        if is_last {
            break;
        }
    }
    Ok(())
}

/// Each with the animation that it starts, if it is no event.
pub fn actions(key: &Frame) -> impl Iterator<Item = (&Action, Option<&str>)> {
    let lists: [(&Option<Actions>, bool); 5] = [
        (&key.event, false),
        (&key.sound, false),
        (&key.action, true),
        (&key.events, false),
        (&key.actions, true),
    ];
    lists.into_iter().flat_map(|(list, plays)| {
        list.iter().flat_map(|list| &list.0).map(move |action| (action, action.plays(plays)))
    })
}
