//! The chosen armature and every one nested in it, with the names that their pieces get in the rig.

use super::json::{self, Animation, Armature, Display, Kind, Skeleton, or_default};
use super::line::Budget;
use crate::import::{Notes, list};
use crate::json::Or;
use crate::limits;
use std::collections::{HashMap, HashSet};

const DEFAULT_FRAME_RATE: f64 = 24.0;
const MAX_FRAME_RATE: f64 = 1000.0;

/// One use of an armature. A host always comes before its guests.
pub struct Member<'a> {
    pub armature: &'a Armature,
    pub frame_rate: f64,
    /// Goes before the names of its bones and slots: empty, or as in `hand/sword/`.
    pub prefix: String,
    pub host: Option<Host<'a>>,
    pub slots: Vec<Slot<'a>>,
    pub animations: HashMap<&'a str, &'a Animation>,
}

#[derive(Clone, Copy)]
pub struct Host<'a> {
    pub member: usize,
    pub slot: usize,
    pub index: usize,
    pub display: &'a Display,
}

pub struct Slot<'a> {
    pub written: &'a json::Slot,
    /// Of the default skin.
    pub displays: &'a [Option<Display>],
    /// The members that it can show.
    pub guests: Vec<usize>,
}

impl<'a> Member<'a> {
    pub fn name(&self, own: &str) -> String {
        format!("{}{own}", self.prefix)
    }

    pub fn default_animation(&self) -> Option<&'a Animation> {
        let named = json::last_played(&self.armature.default_actions);
        named
            .and_then(|name| self.animations.get(name).copied())
            .or(self.armature.animation.first())
    }
}

impl Slot<'_> {
    pub fn rest_display(&self) -> f64 {
        self.written.display_index.or_else_is(0.0)
    }
}

/// The skin called `default`, or else the first.
pub fn default_skin(armature: &Armature) -> Option<&json::Skin> {
    armature.skin.iter().find(|skin| or_default(&skin.name) == "default").or(armature.skin.first())
}

/// The first of each name, as DragonBones keeps.
pub fn by_name<'a, T>(items: &'a [T], name: impl Fn(&'a T) -> &'a str) -> HashMap<&'a str, &'a T> {
    items.iter().rev().map(|item| (name(item), item)).collect()
}

/// By default the one with most bones, among those that no other contains.
pub fn choose<'a>(skeleton: &'a Skeleton, wanted: Option<&str>) -> Result<&'a Armature, String> {
    let all = &skeleton.armature;
    if let Some(name) = wanted {
        return all.iter().find(|armature| *armature.name == *name).ok_or_else(|| {
            format!(
                "there is no armature `{name}`; the file has {}",
                list(all.iter().map(|it| &*it.name))
            )
        });
    }
    let slots = all.iter().flat_map(|it| it.skin.iter()).flat_map(|skin| skin.slot.iter());
    let displays = slots.flat_map(|slot| slot.display.iter().flatten());
    let nested: HashSet<&str> =
        displays.filter(|it| it.kind() == Kind::Armature).map(Display::target).collect();
    let rank = |it: &&Armature| (!nested.contains(&*it.name), it.bone.len(), it.animation.len());
    all.iter().rev().max_by_key(rank).ok_or_else(|| "the file has no armature".into())
}

pub fn gather<'a>(
    skeleton: &'a Skeleton,
    top: &'a Armature,
    budget: &Budget,
    notes: &mut Notes,
) -> Result<Vec<Member<'a>>, String> {
    let armatures = by_name(&skeleton.armature, |armature| &armature.name);
    let mut members = vec![member(skeleton, top, String::new(), None, budget)?];
    let (mut prefixes, mut bones) = (crate::names::Names::default(), 0);
    let mut at = 0;
    while at < members.len() {
        bones += members[at].armature.bone.len() + usize::from(at > 0);
        if bones.max(members.len()) > wingbeat::limits::BONES {
            return Err(format!("the armature has more than {} bones", wingbeat::limits::BONES));
        }
        for slot in 0..members[at].slots.len() {
            let Slot { written, displays, .. } = members[at].slots[slot];
            for (index, display) in displays.iter().enumerate() {
                let Some(display) = display.as_ref().filter(|it| it.kind() == Kind::Armature)
                else {
                    continue;
                };
                let Some(armature) = armatures.get(display.target()) else {
                    notes.about(display.target(), "these nested armatures are not in the file");
                    continue;
                };
                if std::iter::successors(Some(at), |&at| Some(members[at].host?.member)).count()
                    > limits::NESTING
                {
                    let (name, limit) = (display.target(), limits::NESTING);
                    return Err(format!(
                        "`{name}` contains itself, or is nested over {limit} deep"
                    ));
                }
                let name = members[at].name(&format!("{}/{}", written.name.0, armature.name.0));
                let prefix = prefixes.unique(&name, '-') + "/";
                let (host, guest) = (Host { member: at, slot, index, display }, members.len());
                members.push(member(skeleton, armature, prefix, Some(host), budget)?);
                members[at].slots[slot].guests.push(guest);
            }
        }
        at += 1;
    }
    Ok(members)
}

fn member<'a>(
    skeleton: &Skeleton,
    armature: &'a Armature,
    prefix: String,
    host: Option<Host<'a>>,
    budget: &Budget,
) -> Result<Member<'a>, String> {
    let frame_rate = armature.frame_rate.or(skeleton.frame_rate).or_else_is(0.0);
    let frame_rate = if frame_rate == 0.0 { DEFAULT_FRAME_RATE } else { frame_rate };
    if !(1.0..=MAX_FRAME_RATE).contains(&frame_rate) {
        return Err(format!(
            "the frame rate is {frame_rate}: it must be from 1 to {MAX_FRAME_RATE}"
        ));
    }
    let dressed = armature.skin.iter().flat_map(|skin| skin.slot.iter());
    let displays: usize = dressed.map(|slot| 1 + slot.display.len()).sum();
    let lists =
        [armature.slot.len(), armature.skin.len(), armature.animation.len(), armature.ik.len()];
    // Each of these costs as much as several numbers.
    budget.spend(16 * (1 + displays + lists.iter().sum::<usize>()))?;
    let worn = by_name(default_skin(armature).map_or(&[], |skin| &skin.slot), |slot| &slot.name);
    let slot = |written: &'a json::Slot| Slot {
        written,
        displays: worn.get(&*written.name).map_or(&[], |slot| &slot.display),
        guests: Vec::new(),
    };
    Ok(Member {
        armature,
        frame_rate,
        prefix,
        host,
        slots: armature.slot.iter().map(slot).collect(),
        animations: by_name(&armature.animation, |animation| or_default(&animation.name)),
    })
}
