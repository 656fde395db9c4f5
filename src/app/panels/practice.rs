//! The skies and bosses that can be practised.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::ascent_names::{Place, name_of, places, text_of};
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::app::run::plan::Plan;
use crate::app::text::Text;

pub struct Practice;

impl Dialog for Practice {
    fn name(&self) -> Panel {
        Panel::Practice
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        page.open_panel("div.card.panel.practice", Text::Practice, true);
        page.add("p").say(Text::PracticeHint);
        for place in places() {
            let first = place == Place::default();
            let open = first || context.profile.save().progress.has_reached(name_of(place));
            page.add("button").action(Action::Practise(place)).named(&text_of(place));
            page.flag("disabled", !open).flag("data-focus", first);
        }
        page.button(Action::Lesson, Text::Lesson);
        page.close_panel();
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        match action {
            Action::Practise(place) => Reply::play(Plan::Practice(place)),
            Action::Lesson => Reply::play(Plan::Lesson),
            _ => Reply::NotMine,
        }
    }
}
