//! What the last screen tells of a run of Ascent: how it ended, what it held, and what is next.

use crate::app::page::builder::Page;
use crate::app::page::{ascent_parts, mission_parts};
use crate::app::profile::Profile;
use crate::app::run::ascent::AscentRun;
use crate::app::run::story::Occasion;
use crate::app::text::Text;
use rules::TICKS_PER_SECOND;
use rules::ascent::{Cause, Number, Outcome, Stage};
use std::cmp::Ordering;

/// A best score is the nearest goal from this share of it on, in percent.
const WITHIN_REACH: u64 = 75;

/// What killed the bird, or that it got away. A run that the player ended has neither.
pub fn fate(page: &mut Page, run: &AscentRun) {
    let (text, kind) = match run.state.outcome {
        None => return,
        Some(Outcome::Won) => {
            page.add("p.fate").say(Text::Farewell);
            return;
        }
        Some(Outcome::Out(Cause::Touch(kind))) => (Text::OutByTouch, kind),
        Some(Outcome::Out(Cause::Attack(kind))) => (Text::OutByAttack, kind),
        Some(Outcome::Out(Cause::Doom(kind))) => (Text::OutByDoom, kind),
    };
    let pig = &run.book[kind];
    let key = [if pig.phases.is_empty() { "pig" } else { "boss" }, &pig.name];
    let name = page.language.name(&key);
    page.add("p.fate").fill(text, &[&name]);
}

/// How it compares, where that is not with its table's best score. Returns whether it is so.
pub fn standing(page: &mut Page, run: &AscentRun, profile: &Profile) -> bool {
    let (figures, save, today) = (run.figures(), profile.save(), profile.today());
    match &run.story.occasion {
        Occasion::Challenge(rival) => {
            let text = match figures.score.cmp(&rival.score) {
                Ordering::Greater => Text::RaceWon,
                Ordering::Less => Text::RaceLost,
                Ordering::Equal => Text::RaceTied,
            };
            page.add("p.verdict").fill(text, &[&rival.score, &figures.score.abs_diff(rival.score)]);
        }
        &Occasion::Daily(day) if day == today.day => {
            let (best, streak) = save.climb.on(today);
            page.add("p").fill(Text::DailyBest, &[&best, &streak]);
        }
        Occasion::Own if figures.endless > 0 => {
            let is_new = figures.height >= save.journal.height && figures.height > 0;
            page.add(if is_new { "p.new-best" } else { "p" }).say(Text::HeightRecord).words(" ");
            page.height(save.journal.height);
        }
        _ => return false,
    }
    true
}

/// `best` is the table's best score.
pub fn page(page: &mut Page, run: &AscentRun, best: u32) {
    let figures = run.figures();
    page.open("div.report").open("dl.results");
    page.figure(Text::Difficulty, "dd").named(&["difficulty", run.difficulty()]);
    page.figure(Text::BestCascade, "dd").number(figures.cascade);
    page.figure(Text::Height, "dd").height(figures.height);
    let seconds = figures.ticks / TICKS_PER_SECOND;
    page.figure(Text::Time, "dd").show(&format_args!("{}:{:02}", seconds / 60, seconds % 60));
    page.close();
    ascent_parts::build(page, run);
    if matches!(run.story.occasion, Occasion::Own) {
        page.add("p.goal").words("*").say(Text::NextGoal).words("* ");
        nearest_goal(page, run, best);
    }
    missions(page, run);
    page.close();
}

/// What the run has done and unlocked.
fn missions(page: &mut Page, run: &AscentRun) {
    let (book, done) = (&*run.book, run.missions.done().count());
    if done == 0 {
        return;
    }
    page.add("p.goal.earned").words("*").fill(Text::MissionsDone, &[&done]).words("*");
    let mut rewards = run.missions.rewards(book).peekable();
    if rewards.peek().is_some() {
        page.words(" ").say(Text::Unlocked);
        for (place, reward) in rewards.enumerate() {
            let name = mission_parts::reward_name(page.language, book, reward);
            page.words(if place == 0 { " " } else { ", " }).words(name);
        }
        page.words(".");
    }
}

fn nearest_goal(page: &mut Page, run: &AscentRun, best: u32) {
    let (book, state, language) = (&run.book, &run.state, page.language);
    let (score, course) = (state.score, &state.course);
    let harder = book.difficulties.get(state.setup.difficulty.index() + 1);
    let raising = state.players[0].numbers.count(Number::RaisingCascade);
    let is_near = u64::from(score.points) * 100 >= u64::from(best) * WITHIN_REACH;
    let boss = |leg: u32| language.name(&["boss", &book[book[course.sky_at(leg)].boss].name]);
    match (state.boss, harder) {
        (Some(fight), _) => {
            page.fill(Text::GoalBeat, &[&boss(course.leg), &fight.health(book).div_ceil(10)])
        }
        _ if score.points < best && is_near => page.fill(Text::GoalBest, &[&(best - score.points)]),
        (_, Some(harder)) if run.is_won() => {
            page.fill(Text::GoalHarder, &[&language.name(&["difficulty", &harder.name])])
        }
        _ if run.missions.nearest(book).is_some_and(|attempt| attempt.progress > 0) => {
            if let Some(attempt) = run.missions.nearest(book) {
                mission_parts::words(page, attempt.mission(book));
                mission_parts::progress(page, book, attempt);
            }
            page
        }
        _ if run.is_won() => page.fill(Text::GoalCascade, &[&(score.best_cascade + 1)]),
        _ if score.best_cascade < raising => page.fill(Text::GoalMultiplier, &[&raising]),
        _ => page
            .fill(Text::GoalReach, &[&boss(course.leg + u32::from(course.stage == Stage::Climb))]),
    };
}
