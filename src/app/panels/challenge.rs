//! Offers a friend's run of Ascent to beat.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::ascent_names::RULES_MARK;
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::page::terms::Terms;
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::app::run::plan::Plan;
use crate::app::save::settings::Setting;
use crate::app::text::Text;
use crate::deferred::deferred;
use rules::challenge::Challenge;
use std::rc::Rc;

pub struct ChallengePanel(pub Rc<Challenge>);

impl Dialog for ChallengePanel {
    fn name(&self) -> Panel {
        Panel::Challenge
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        deferred(|| build(page, &self.0, context));
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Reply {
        match action {
            Action::Accept => Reply::play(Plan::Challenge(self.0.clone())),
            _ => Reply::NotMine,
        }
    }
}

fn build(page: &mut Page, challenge: &Challenge, context: &Context) {
    let (Some(book), profile) = (context.content.book(), &context.profile) else { return };
    page.open_panel("div.card.panel.small.challenge", Text::FriendsChallengeTitle, true);
    page.open("dl").figure(Text::Score, "dd.gold").number(challenge.score);
    page.figure(Text::BestCascade, "dd").number(challenge.cascade).close();
    page.add("p");
    if challenge.day > 0 {
        page.say(Text::DailyClimb).words(" · ");
    }
    page.show(&Terms { book, challenge, language: page.language });
    page.main_button(Action::Accept, Text::Accept).focused();
    match challenge.rules {
        RULES_MARK => page.add("p").say(Text::SamePigs),
        _ => page.add("p.gold").say(Text::SkyChanged),
    };
    if challenge.birds.len() > 1 && !profile.is_on(Setting::TwoPlayers) {
        page.add("p").say(Text::FlownByTwo);
    }
    if profile.save().progress.taught == 0 {
        page.add("p").say(Text::AscentRule).words(".");
    }
    page.add("p.aside").say(Text::OnTrust);
    page.close_panel();
}
