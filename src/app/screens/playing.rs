//! A run under way, or a replay being watched.

use super::hud::Hud;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::controls::control::Control;
use crate::app::controls::intent::Intent;
use crate::app::controls::key::{Key, Target};
use crate::app::credit;
use crate::app::page::builder::Page;
use crate::app::profile::Profile;
use crate::app::reply::{Change, Reply};
use crate::app::run::Run;
use crate::app::run::ascent::AscentRun;
use crate::app::run::assists::Assists;
use crate::app::run::checkpoint::Claim;
use crate::app::run::plan::Plan;
use crate::app::save::runs::{Figures, Record};
use crate::app::save::store::Store;
use crate::deferred::deferred;
use crate::view::Layout;
use rules::TICKS_PER_SECOND;

const SKIP_SECONDS: i8 = 5;
/// A crash costs at most the points of this long.
const LIVE_SCORE_TICKS: u32 = TICKS_PER_SECOND / 2;

pub struct Playing {
    pub plan: Plan,
    pub run: Run,
    pub shows_scores: bool,
    pub claim: Claim,
    /// The run as it was last stored.
    record: Record,
}

impl Playing {
    /// `None` if Ascent's content has not arrived, or there is nothing to continue.
    pub fn start(plan: Plan, context: &mut Context) -> Option<Self> {
        let profile = &mut context.profile;
        // This run is about to take the place of any that was left under way.
        profile.store.collect_live_run(None, &mut |_| {});
        let taken = match plan {
            Plan::Continue => Some(Claim::take_over(&mut profile.store)?),
            _ => None,
        };
        let run = Run::start(&plan, profile, &context.content, context.window_field)?;
        let claim = taken.unwrap_or_else(|| Claim::new(profile.store.host.random_seed().max(1)));
        let record = Record {
            mode: plan.mode(),
            figures: Figures { id: claim.id, ..run.figures() },
            difficulty: run.ascent().map_or("", AscentRun::difficulty).to_owned(),
            birds: run.ascent().map(|run| deferred(|| run.birds())).unwrap_or_default(),
            ..Record::default()
        };
        Some(Self { plan, run, shows_scores: false, claim, record })
    }

    pub fn tick(&mut self, intents: [Intent; 2], profile: &mut Profile, layout: &Layout) {
        self.run.tick(intents, Assists::of(profile), layout);
        let Figures { ticks, score, .. } = self.run.figures();
        if ticks.is_multiple_of(LIVE_SCORE_TICKS) && score != self.record.figures.score {
            self.store_score(&mut profile.store, None);
        }
        let Some(run) = self.run.ascent() else { return };
        deferred(|| credit::run(run, &mut profile.store));
        if self.plan.is_scored() && run.has_new_checkpoint() {
            profile.store.change(&mut |save| match run.is_over() || run.is_ending() {
                true => self.claim.release(save),
                false => deferred(|| self.claim.store(save, run.unfinished())),
            });
            self.store_score(&mut profile.store, None);
        }
    }

    /// The page may never be seen again, so the run is stored to the tick, with its replay.
    pub fn pause(&mut self, store: &mut Store) {
        if let Run::Watch(watch) = &mut self.run {
            watch.paused = true;
        }
        if self.run.figures().score > 0 {
            self.store_score(store, self.run.code());
        }
    }

    pub fn finish(mut self) -> (Plan, Run, Record) {
        if let Run::Ascent(run) = &mut self.run {
            run.skip_ending();
        }
        self.update_record(self.run.code());
        (self.plan, self.run, self.record)
    }

    pub fn key(&self, key: &Key) -> Option<Action> {
        let watching = matches!(self.run, Run::Watch(_));
        let seeks = watching && key.target != Target::Button;
        match Control::of_arrow(key.role()) {
            Some(Control::Left) if seeks => Some(Action::Skip(-SKIP_SECONDS)),
            Some(Control::Right) if seeks => Some(Action::Skip(SKIP_SECONDS)),
            _ if key.is_enter() => Some(Action::ToggleScore),
            _ => (watching && key.confirms()).then_some(Action::TogglePause),
        }
    }

    pub fn back(&self) -> Action {
        match self.run.ascent() {
            Some(run) if !run.is_ending() => Action::TogglePause,
            _ => Action::End,
        }
    }

    pub fn act(&mut self, action: Action, paused: bool) -> Reply {
        match (action, &mut self.run) {
            (Action::End, _) => return Reply::Change(Change::End),
            (Action::Race, Run::Watch(_)) => return Reply::play(self.plan.again()),
            (Action::Skip(seconds), Run::Watch(watch)) => {
                let ticks = i32::from(seconds) * TICKS_PER_SECOND as i32;
                watch.seek(watch.figures().ticks.saturating_add_signed(ticks));
                return Reply::Jumped;
            }
            (Action::ToggleScore, _) => self.shows_scores ^= true,
            (Action::PlaybackSpeed, Run::Watch(watch)) => watch.next_speed(),
            (Action::Dive, Run::Ascent(run)) => run.pressed.dive = !paused,
            (Action::Choose(offer), Run::Ascent(run)) if !paused => {
                run.pressed.choose = Some(offer)
            }
            _ => return Reply::NotMine,
        }
        Reply::Done
    }

    pub fn page(&self, page: &mut Page, context: &Context, paused: bool) {
        let best = context.profile.save().runs.best(self.record.table());
        let best = self.shows_scores.then_some(best);
        Hud { plan: &self.plan, run: &self.run, paused, best }.page(page, context);
    }

    fn store_score(&mut self, store: &mut Store, replay: Option<String>) {
        self.update_record(replay);
        if self.plan.is_scored() {
            store.note_live_run(&self.record);
        }
    }

    fn update_record(&mut self, replay: Option<String>) {
        self.record.figures = Figures { id: self.claim.id, ..self.run.figures() };
        self.record.replay = replay.unwrap_or_default();
    }
}
