//! The last screen of a run.

use super::playing::Playing;
use super::report;
use crate::app::action::{Action, Panel};
use crate::app::challenge::Flight;
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::controls::key::Key;
use crate::app::mode::Mode;
use crate::app::page::builder::Page;
use crate::app::page::parts::{daily_standing, mute_button, saving_note};
use crate::app::profile::Profile;
use crate::app::recording::{Owner, Recording};
use crate::app::reply::{Change, Reply};
use crate::app::run::Run;
use crate::app::run::plan::Plan;
use crate::app::save::runs::Record;
use crate::app::text::Text;
use crate::deferred::deferred;
use std::cmp::Ordering;
use std::rc::Rc;

pub struct GameOver {
    plan: Plan,
    pub run: Run,
    record: Record,
    /// A new best that is worth a cheer, which one that lost a race is not.
    pub cheers: bool,
}

impl GameOver {
    /// Ends a run, and stores its result.
    pub fn after(playing: Playing, context: &mut Context) -> Self {
        let claim = playing.claim;
        let (plan, run, record) = playing.finish();
        let (score, mut new_best) = (record.figures.score, false);
        if plan.is_scored() {
            context.last_scores[record.mode as usize] = Some(score);
            if record.mode == Mode::Classic {
                context.last_code = Some(record.replay.clone()).filter(|code| !code.is_empty());
            }
            if let Some(run) = run.ascent() {
                context.last_flight = Some(deferred(|| Flight::of(run, &context.profile)));
            }
            let today = context.profile.today();
            context.profile.store.collect_live_run(Some(&record), &mut |save| {
                claim.release(save);
                save.add_result(&record, today);
                // Another tab may have entered it already. An equal score ranks below the older.
                let best = save.runs.of(record.table()).next();
                new_best = best
                    .is_some_and(|best| best.is_same_run(&record) && best.figures.score == score);
            });
        }
        let friend = run.ascent().and_then(|run| run.story.rival());
        let cheers = match friend {
            Some(friend) => score > friend.score,
            None => new_best && plan.rival().is_none_or(|rival| score > rival.score()),
        };
        Self { plan, run, record, cheers }
    }

    pub fn mode(&self) -> Mode {
        self.record.mode
    }

    pub fn key(key: &Key) -> Option<Action> {
        if key.is_enter() {
            Some(Action::ToMenu)
        } else {
            (key.letter() == Some(b'r')).then_some(Action::Again)
        }
    }

    pub fn act(&self, action: Action) -> Reply {
        match action {
            Action::Again => Reply::play(match self.run.ascent() {
                Some(run) if self.plan.is_scored() => run.again(),
                _ => self.plan.again(),
            }),
            Action::FlyOn => match self.run.ascent().filter(|run| run.can_fly_on()) {
                Some(run) => Reply::play(Plan::FlyOn(Rc::new(deferred(|| run.flown_on())))),
                None => Reply::Done,
            },
            Action::TryAscent => Reply::play(Plan::Ascent),
            Action::ToMenu => Reply::Change(Change::Menu),
            Action::Watch => self.recording().map_or(Reply::Done, |shown| {
                let rival = self.plan.rival().unwrap_or(&shown).clone();
                Reply::play(Plan::Watch { shown, rival })
            }),
            Action::Open(Panel::Share) => self.recording().map_or(Reply::Done, Reply::Share),
            _ => Reply::NotMine,
        }
    }

    pub fn page(&self, page: &mut Page, context: &Context, locked: bool) {
        let (won, figures) = (self.run.is_won(), self.record.figures);
        page.flag("data-won", won).flag("data-report", self.run.ascent().is_some());
        page.open("div.outcome");
        page.add("h1").say(match (won, self.plan.is_practice()) {
            (true, true) => Text::PracticeDone,
            (true, false) if figures.day > 0 => Text::Summit,
            (true, false) => Text::Escaped,
            (false, _) => Text::GameOver,
        });
        if let Some(run) = self.run.ascent() {
            deferred(|| report::fate(page, run));
        }
        page.add("p.final").fill(Text::FinalScore, &[&figures.score]).speed_mark(figures.speed);
        self.standing(page, &context.profile);
        page.close();
        if let Some(run) = self.run.ascent() {
            let best = context.profile.save().runs.best(self.record.table()).score;
            deferred(|| report::page(page, run, best));
        }
        self.choices(page, context, locked);
        page.open("div.tools");
        mute_button(page, &context.profile);
        page.close();
        saving_note(page, context.profile.store.saving);
    }

    /// A run's own code is played through only when it is asked for. Most never are.
    fn recording(&self) -> Option<Rc<Recording>> {
        match &self.plan {
            Plan::Watch { shown, .. } => Some(shown.clone()),
            _ => Recording::parse(self.record.replay.as_bytes(), |_| Owner::Player).ok(),
        }
    }

    /// How the score compares: with a rival's, the best, and today's.
    fn standing(&self, page: &mut Page, profile: &Profile) {
        let figures = self.record.figures;
        if let Plan::Race(rival) = &self.plan {
            let text = match (rival.owner, figures.score.cmp(&rival.score())) {
                (Owner::Friend, Ordering::Greater) => Text::RaceWon,
                (Owner::Friend, Ordering::Less) => Text::RaceLost,
                (Owner::Player, Ordering::Greater) => Text::OwnRaceWon,
                (Owner::Player, Ordering::Less) => Text::OwnRaceLost,
                (_, Ordering::Equal) => Text::RaceTied,
            };
            let gap = figures.score.abs_diff(rival.score());
            page.add("p.verdict").fill(text, &[&rival.score(), &gap]);
        }
        if let Some(run) = self.run.ascent()
            && deferred(|| report::standing(page, run, profile))
        {
            return;
        }
        let best = profile.save().runs.best(self.record.table());
        match &self.plan {
            Plan::Watch { shown, .. } => page.add("p").say(shown.whose()),
            plan if plan.is_practice() => page.add("p").say(Text::PracticeUnscored),
            _ if self.cheers => page.add("p.new-best").say(Text::NewBest),
            _ => page.add("p").fill(Text::BestIs, &[&best.score]),
        };
        // A run that went on past midnight was not today's sky.
        if figures.day > 0 && figures.day == profile.today().day {
            daily_standing(page, profile, self.record.mode);
        }
    }

    fn choices(&self, page: &mut Page, context: &Context, locked: bool) {
        let watched = matches!(self.plan, Plan::Watch { .. });
        let again = if watched { Text::Race } else { Text::PlayAgain };
        let (again_key, menu_key, to_menu) = match context.device {
            Device::Keyboard | Device::Mouse => ("R", "", Text::ToMenu),
            Device::Touch => ("", "", Text::ToMenuTouch),
            Device::Pad => ("A", "B", Text::ToMenuTouch),
        };
        page.open("div.choices");
        page.main_button(Action::Again, again).set("data-key", again_key).flag("disabled", locked);
        page.button(Action::ToMenu, to_menu).set("data-key", menu_key).flag("disabled", locked);
        if watched || !self.record.replay.is_empty() {
            page.open("div.row");
            page.button(Action::Watch, Text::Watch).flag("disabled", locked);
            page.button(Action::Open(Panel::Share), Text::Share).flag("disabled", locked);
            page.close();
        }
        if let Some(run) = self.run.ascent().filter(|_| self.plan.is_scored()) {
            page.open("div.row");
            page.button(Action::FlyOn, Text::FlyOn).flag("disabled", locked);
            page.flag("hidden", !run.can_fly_on());
            page.button(Action::Open(Panel::Card), Text::Share).flag("disabled", locked).close();
        } else if context.profile.save().progress.reached.is_empty() {
            page.add("button.invite").action(Action::TryAscent).say(Text::TryAscent);
            page.flag("disabled", locked);
        }
        page.close();
    }
}
