//! The result card: a picture of the last run's best cascade, and a few lines with its challenge.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::challenge::Flight;
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::page::terms::{Terms, heading};
use crate::app::profile::Profile;
use crate::app::reply::Reply;
use crate::app::request::{CardRequest, Request};
use crate::app::run::Run;
use crate::app::text::Text;
use crate::deferred::deferred;
use rules::ascent::Rulebook;

pub struct Card {
    message: String,
}

impl Card {
    /// `None` until a run has been finished.
    pub fn open(book: &Rulebook, context: &mut Context) -> Option<Self> {
        let (flight, profile) = (context.last_flight.as_ref()?, &context.profile);
        let (language, lines) = (profile.language(), lines(book, flight, profile));
        let [heading, score, figures, terms] = &lines;
        let invitation =
            if profile.surroundings.address.is_empty() { Text::PasteThis } else { Text::BeatIt };
        let message = format!(
            "Space Escape · {heading}\n{}\n{figures}\n{terms}\n{}\n{}",
            language.fill(Text::PointCount, &[score]),
            language.say(invitation),
            flight.link
        );
        context.requests.push(Request::Card(CardRequest::Compose(lines)));
        Some(Self { message })
    }

    fn build(&self, page: &mut Page, has_sheet: bool) {
        page.open_panel("div.card.panel.share.result", Text::Share, true);
        page.add("canvas.picture").set("role", "img").label(Text::CardPicture);
        page.open("div.row");
        match has_sheet {
            true => page
                .main_button(Action::Send, Text::Send)
                .focused()
                .button(Action::Copy, Text::CopyLink),
            false => page.main_button(Action::Copy, Text::CopyLink).focused(),
        };
        page.close();
        page.open("div.row").button(Action::CopyPicture, Text::CopyPicture);
        page.button(Action::SavePicture, Text::SavePicture).close();
        page.add("textarea").flag("readonly", true).label(Text::Link).set("value", &self.message);
        page.close_panel();
    }
}

impl Dialog for Card {
    fn name(&self) -> Panel {
        Panel::Card
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        deferred(|| self.build(page, context.profile.surroundings.share_sheet));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        context.requests.push(match action {
            Action::Send => Request::Card(CardRequest::Send(self.message.clone())),
            Action::Copy => Request::Copy(self.message.clone()),
            Action::CopyPicture => Request::Card(CardRequest::Copy),
            Action::SavePicture => Request::Card(CardRequest::Save),
            _ => return Reply::NotMine,
        });
        Reply::Done
    }
}

fn lines(book: &Rulebook, flight: &Flight, profile: &Profile) -> [String; 4] {
    let (challenge, language, today) = (&flight.challenge, profile.language(), profile.today());
    let streak = profile.save().climb.on(today).1;
    let how_far = match flight.height {
        _ if challenge.day > 0 && challenge.day == today.day && streak > 0 => {
            language.fill(Text::Streak, &[&streak]).to_string()
        }
        _ if challenge.won && challenge.day == 0 => language.say(Text::EscapedMark).to_owned(),
        metres @ ..10_000 => format!("{metres} m"),
        metres => format!("{} km", metres / 1000),
    };
    [
        heading(challenge, language),
        challenge.score.to_string(),
        format!("{}: {} · {how_far}", language.say(Text::BestCascade), challenge.cascade),
        Terms { book, challenge, language }.to_string(),
    ]
}
