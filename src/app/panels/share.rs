//! Passes a replay on, as a message with a link or as a file.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};
use crate::app::calendar::iso_date;
use crate::app::context::Context;
use crate::app::page::builder::Page;
use crate::app::profile::Profile;
use crate::app::recording::{Owner, Recording};
use crate::app::reply::Reply;
use crate::app::request::Request;
use crate::app::run::Run;
use crate::app::text::Text;
use rules::replay::MAX_LINK_CHARS;
use std::rc::Rc;

pub struct Share {
    recording: Rc<Recording>,
    /// `None` if the run is too long for a link.
    message: Option<String>,
}

impl Share {
    /// Sends or copies the message at once, since that is what the player came for.
    pub fn begin(recording: Rc<Recording>, context: &mut Context) -> Self {
        let mut share = Self { message: message(&recording, &context.profile), recording };
        let sheet = context.profile.surroundings.share_sheet;
        share.act(if sheet { Action::Send } else { Action::Copy }, context);
        share
    }
}

impl Dialog for Share {
    fn name(&self) -> Panel {
        Panel::Share
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        page.open_panel("div.card.panel.small.share", Text::Share, true);
        match &self.message {
            Some(message) => {
                page.add("textarea").flag("readonly", true).label(Text::Link).set("value", message);
                page.open("div.row").main_button(Action::Copy, Text::Copy).focused();
                page.button(Action::Send, Text::Send);
                page.flag("hidden", !context.profile.surroundings.share_sheet).close();
                page.button(Action::SaveReplay, Text::SaveFile);
            }
            None => {
                page.add("p").say(Text::TooLongForLink);
                page.main_button(Action::SaveReplay, Text::SaveFile).focused();
            }
        }
        page.close_panel();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        context.requests.extend(match action {
            Action::Send => self.message.clone().map(Request::Send),
            Action::Copy => self.message.clone().map(Request::Copy),
            Action::SaveReplay => Some(Request::Download {
                name: "space-escape-replay.txt",
                text: self.recording.replay.code().to_owned(),
            }),
            _ => return Reply::NotMine,
        });
        Reply::Done
    }
}

/// A line about the replay, and its link.
fn message(recording: &Recording, profile: &Profile) -> Option<String> {
    let (language, daily, score) = (profile.language(), profile.save().daily, recording.score());
    let line = match (recording.owner, recording.replay.header.day) {
        (Owner::Friend, _) => language.fill(Text::FriendsChallenge, &[&score]).to_string(),
        (Owner::Player, Some(day))
            if day == daily.day || daily.eve > 0 && day == daily.day.saturating_sub(1) =>
        {
            language.fill(Text::DailyResult, &[&iso_date(day), &score, &daily.streak]).to_string()
        }
        (Owner::Player, _) => language.fill(Text::Challenge, &[&score]).to_string(),
    };
    let (address, code) = (&profile.surroundings.address, recording.replay.code());
    let link = match address.as_str() {
        "" => format!("{}\n{code}", language.say(Text::PasteThis)),
        _ => format!("{address}#replay={code}"),
    };
    (link.len() <= MAX_LINK_CHARS).then(|| format!("{line}\n{link}"))
}
