//! Offers to race, watch or pass on a replay.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::recording::{Owner, Recording};
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::app::run::plan::Plan;
use crate::app::text::Text;
use rules::TICKS_PER_SECOND;
use std::rc::Rc;

pub struct ReplayPanel(pub Rc<Recording>);

impl Dialog for ReplayPanel {
    fn name(&self) -> Panel {
        Panel::Replay
    }

    fn page(&self, page: &mut Page, _: &Context, _: &Run) {
        let (replay, outcome) = (&self.0.replay, self.0.replay.outcome());
        page.open_panel("div.card.panel.small.offer", self.0.whose(), true);
        page.add("p")
            .fill(Text::ReplaySummary, &[&outcome.score, &(outcome.ticks / TICKS_PER_SECOND)]);
        page.speed_mark(replay.header.speed_percent.into());
        page.main_button(Action::Race, Text::Race).focused();
        page.open("div.row").button(Action::Watch, Text::Watch);
        page.button(Action::Open(Panel::Share), Text::Share).close();
        page.button(Action::Discard, Text::Discard).flag("hidden", self.0.owner == Owner::Player);
        page.close_panel();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        let recording = self.0.clone();
        match action {
            Action::Race => Reply::play(Plan::Race(recording)),
            Action::Watch => {
                Reply::play(Plan::Watch { shown: recording.clone(), rival: recording })
            }
            Action::Open(Panel::Share) => Reply::Share(recording),
            Action::Discard => {
                context.received.discard(context.profile.store.host.as_mut());
                context.forget_link();
                Reply::Close
            }
            _ => Reply::NotMine,
        }
    }
}
