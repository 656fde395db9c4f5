//! Chooses the frames of a run that may end up on its result card.
//!
//! A cascade looks best part of the way through, before its size is known. So each one that might
//! be the largest is photographed then, and kept if it turns out to be.

use crate::app::request::{CardRequest, Request};
use crate::view::{AscentScene, Layout};
use rules::ascent::{Event, PigState, Source};
use stage::Vec2;

/// A run that bursts nothing still needs a picture: of its start, and then of its first pigs.
const OPENING_TICKS: [u32; 2] = [1, 150];
/// The moment has come when one in this many of the ripe pigs has burst.
const PART: u32 = 3;
/// Or this many have, since not all that are ripe need be in it.
const ENOUGH: u32 = 8;

#[derive(Default)]
pub struct Photographer {
    ticks: u32,
    /// The size of the cascade on the card.
    kept: u32,
    /// There is a photograph of the cascade that is running.
    has_one: bool,
}

impl Photographer {
    /// Call it after each tick.
    pub fn follow(&mut self, scene: AscentScene, layout: &Layout, requests: &mut Vec<Request>) {
        self.ticks += 1;
        let ended = scene.events.iter().filter_map(|event| match *event {
            Event::CascadeEnded { size, dive: true, .. } => Some(size),
            _ => None,
        });
        let record = ended.max().filter(|&size| size > self.kept);
        let keeps = record.is_some() || self.kept == 0 && OPENING_TICKS.contains(&self.ticks);
        if !self.has_one && (keeps || self.is_the_moment(scene)) {
            let to_pixels = |at| layout.field_to_pixels().transform_point2(at);
            let corners = [Vec2::ZERO, layout.size].map(to_pixels);
            requests.push(Request::Card(CardRequest::Photograph(corners)));
            self.has_one = true;
        }
        if keeps {
            requests.push(Request::Card(CardRequest::Keep));
            self.kept = record.unwrap_or(0);
        }
        self.has_one &= !keeps && !scene.state.cascades.list.is_empty();
    }

    fn is_the_moment(&self, AscentScene { state, .. }: AscentScene) -> bool {
        let dives = state.cascades.list.iter().filter(|cascade| cascade.source != Source::Updraft);
        let Some(burst) = dives.map(|cascade| cascade.size).max() else { return false };
        let waiting =
            state.herd.iter().filter(|pig| matches!(pig.state, PigState::Ripe | PigState::Primed));
        let most = burst + waiting.count() as u32;
        most > self.kept && (burst * PART >= most || burst >= ENOUGH)
    }
}
