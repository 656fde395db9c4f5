//! The best runs, the daily streak, and a way in for replays.

use super::dialog::Dialog;
use crate::app::action::{Action, FileKind, Panel};
use crate::app::ascent_names::{DIFFICULTIES, RULES_EDITION};
use crate::app::context::Context;
use crate::app::controls::key::{Key, Target};
use crate::app::mode::Mode;
use crate::app::page::builder::Page;
use crate::app::page::parts::daily_standing;
use crate::app::reply::Reply;
use crate::app::request::Request;
use crate::app::run::Run;
use crate::app::save::runs::{FIRST_RULES, Kind, Record, Runs, Table};
use crate::app::sharing;
use crate::app::text::Text;
use rules::TICKS_PER_SECOND;

pub struct BestRuns;

impl Dialog for BestRuns {
    fn name(&self) -> Panel {
        Panel::BestRuns
    }

    fn page(&self, page: &mut Page, context: &Context, _: &Run) {
        let (profile, runs) = (&context.profile, &context.profile.save().runs);
        page.open_panel("div.card.panel.runs", Text::BestRuns, true);
        page.focused().set("tabindex", "0");
        match context.mode {
            Mode::Classic => table(page.add("h3").say(Text::Classic), runs, Table::CLASSIC),
            Mode::Ascent => ascent_tables(page, runs, profile.difficulty()),
        }
        page.add("h3").say(if context.mode == Mode::Ascent {
            Text::DailyClimb
        } else {
            Text::Daily
        });
        daily_standing(page, profile, context.mode);
        page.add("h3").say(Text::Replay);
        page.add("textarea").label(Text::PasteCode).set_text("placeholder", Text::PasteCode);
        page.set("spellcheck", "false").set("autocapitalize", "off").set("enterkeyhint", "go");
        page.open("div.row").button(Action::OpenPasted, Text::Open);
        page.button(Action::PickFile(FileKind::Replay), Text::OpenFile).close();
        page.close_panel();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply {
        match action {
            Action::OpenRun(place) => {
                let run = context.profile.save().runs.of(Table::CLASSIC).nth(place.into());
                run.map(|run| run.replay.clone())
                    .and_then(|code| sharing::open_replay(code.as_bytes(), context))
                    .map_or(Reply::Done, Reply::Offer)
            }
            // Only the shell can read the text box, which it does when that button is pressed.
            Action::OpenPasted => {
                context.requests.push(Request::Press(action));
                Reply::Done
            }
            _ => Reply::NotMine,
        }
    }

    fn key(&self, key: &Key) -> Option<Action> {
        (key.target == Target::TextBox && key.is_enter()).then_some(Action::OpenPasted)
    }
}

/// The chosen difficulty's table, then any other that has runs, then those of the first rules.
fn ascent_tables(page: &mut Page, runs: &Runs, chosen: &str) {
    let others = DIFFICULTIES.iter().copied().filter(|&name| name != chosen);
    for name in [chosen].into_iter().chain(others) {
        let own = Table::ascent(RULES_EDITION, name, Kind::USUAL);
        if name == chosen || runs.of(own).next().is_some() {
            page.add("h3").say(Text::Ascent).words(" · ").named(&["difficulty", name]);
            table(page, runs, own);
        }
    }
    for (endless, paired) in [(true, false), (false, true), (true, true)] {
        for name in DIFFICULTIES {
            let own = Table::ascent(RULES_EDITION, name, Kind::Own { endless, paired });
            if runs.of(own).next().is_some() {
                page.add("h3").named(&["difficulty", name]);
                for (_, text) in
                    [(endless, Text::Endless), (paired, Text::TwoPlayers)].iter().filter(|it| it.0)
                {
                    page.words(" · ").say(*text);
                }
                table(page, runs, own);
            }
        }
    }
    for (kind, title) in [(Kind::Daily, Text::DailyClimbs), (Kind::Challenge, Text::Challenges)] {
        let own = Table::ascent(RULES_EDITION, "", kind);
        if runs.of(own).next().is_some() {
            table(page.add("h3").say(title), runs, own);
        }
    }
    let old = Table::ascent(FIRST_RULES, "", Kind::USUAL);
    if runs.of(old).next().is_some() {
        table(page.add("h3").say(Text::EarlierRules), runs, old);
    }
}

fn table(page: &mut Page, runs: &Runs, table: Table) {
    if runs.of(table).next().is_none() {
        page.add("p").say(Text::NoRuns);
        return;
    }
    page.open("ol");
    (0..).zip(runs.of(table)).for_each(|(place, run)| row(page, place, run));
    page.close();
}

fn row(page: &mut Page, place: u8, run: &Record) {
    let figures = run.figures;
    page.open("li").add("strong").number(figures.score).add("span");
    match run.mode {
        Mode::Ascent if figures.rules > FIRST_RULES => {
            if figures.level > 0 {
                page.say(Text::Level).words(" ").number(figures.level).words(" · ");
            }
            if figures.won > 0 && figures.day == 0 {
                page.say(Text::EscapedMark)
            } else {
                page.height(figures.height)
            };
            page.words(" · ").say(Text::BestCascade).words(": ").number(figures.cascade)
        }
        Mode::Ascent => {
            page.named(&["difficulty", &run.difficulty]).words(" · ").height(figures.height)
        }
        Mode::Classic => {
            page.number(figures.ticks / TICKS_PER_SECOND).words(" s · ");
            page.say(Text::Pigs).words(": ").number(figures.kills)
        }
    };
    page.speed_mark(figures.speed);
    if !run.replay.is_empty() {
        page.icon("button.icon.play", Action::OpenRun(place), Text::Replay);
    }
    page.close();
}
