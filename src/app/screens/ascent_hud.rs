//! What Ascent puts in the slots over a run. Whatever passes is timed by the run's own ticks.

use crate::app::action::Action;
use crate::app::ascent_names::text_of;
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::controls::control::Control;
use crate::app::page::builder::Page;
use crate::app::page::node::Counter;
use crate::app::page::parts::seats_keys;
use crate::app::page::{ascent_parts, mission_parts};
use crate::app::run::ascent::AscentRun;
use crate::app::run::story::Occasion;
use crate::app::save::settings::Setting;
use crate::app::text::{Filled, Text};
use rules::TICKS_PER_SECOND;
use rules::ascent::{Number, SkyId, Stage};
use std::fmt::Display;

/// From this many metres up, the height is given in kilometres.
const HIGH: u32 = 10_000;
const ADVICE_TICKS: u32 = 7 * TICKS_PER_SECOND;
const NAME_CARD_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
const MISSION_TICKS: u32 = 4 * TICKS_PER_SECOND;
const BONUS_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;

pub fn figures(page: &mut Page, run: &AscentRun) {
    let (state, language) = (&run.state, page.language);
    let (high, hearts) = (state.course.height >= HIGH, state.hearts);
    page.open("dl.card.hud");
    page.figure(Text::Height, "dd.metres").flag("data-kilo", high);
    page.counter(if high { Counter::Kilometres } else { Counter::Metres });
    page.figure(Text::Points, "dd.gold").counter(Counter::Score);
    page.close();
    page.open("div.hearts").set("role", "img");
    page.set_shown("aria-label", &language.fill(Text::Hearts, &[&hearts.left, &hearts.most]));
    for heart in 0..hearts.most {
        page.add("i").flag("data-lost", heart >= hearts.left);
    }
    page.close();

    let (score, numbers) = (state.score, &state.build.numbers);
    let top = numbers.count(Number::MaxMultiplier).max(1);
    page.open("p.multiplier")
        .flag("data-idle", score.multiplier == 1)
        .set_text("title", Text::Multiplier);
    page.set_shown("style", &format_args!("--heat:calc({}/{top})", score.multiplier));
    page.add("span").words("×").number(score.multiplier);
    let needed = numbers.count(Number::UpdraftNeeds).max(1);
    page.add("i").set_shown("style", &format_args!("--fill:calc({}/{needed})", score.updraft));
    page.close();
}

pub fn dive_button(page: &mut Page, device: Device) {
    page.add("button.dive").action(Action::Dive).say(Text::Dive);
    page.flag("hidden", device != Device::Touch);
}

/// A boss's health, or the time that a finale has left. Returns whether there is either.
pub fn bar(page: &mut Page, run: &AscentRun, practice: bool) -> bool {
    let (course, language) = (&run.state.course, page.language);
    let (name, label, left, whole, parts) = match run.state.boss {
        Some(boss) => {
            let (name, phases) =
                (language.name(&text_of(run.place())), &run.book[boss.kind].phases);
            // The bar has one part for each phase, however many bursts that phase takes.
            let bursts = u32::from(boss.rules(&run.book).bursts).max(1);
            let (parts, later) = (phases.len() as u32, phases.len() as u32 - boss.phase - 1);
            (name, Text::BossHealth, later * bursts + boss.bursts_left, parts * bursts, parts)
        }
        None if course.stage == Stage::Finale => {
            let [left, gone] = [course.timer.left(), course.timer.elapsed];
            let [left, whole] = [left, left + gone].map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
            (language.say(Text::Finale), Text::FinaleTime, left, whole.max(1), 1)
        }
        None => ("", Text::BossHealth, 0, 1, 1),
    };
    // Hidden rather than left out, or the live regions after it would be made anew and not read out.
    page.open("div.boss").flag("hidden", name.is_empty());
    page.flag("data-finale", run.state.boss.is_none()).add("b").words(name);
    if practice && !name.is_empty() {
        page.words(" · ").say(Text::Practice);
    }
    page.add("div.health").set("role", "img");
    page.set_shown("aria-label", &language.fill(label, &[&(100 * left / whole)]));
    page.set_shown("style", &format_args!("--fill:calc({left}/{whole});--phases:{parts}")).close();
    !name.is_empty()
}

/// What sets the run apart: the day's climb, or how it stands against a friend.
pub fn occasion(page: &mut Page, run: &AscentRun) {
    let (score, pace) = (run.state.score.points, &run.story.pace);
    match (&run.story.occasion, pace.last()) {
        (Occasion::Daily(_), _) => page.add("b").say(Text::DailyClimb),
        (Occasion::Challenge(rival), _) if score > rival.score => {
            page.add("b").fill(Text::Beaten, &[&rival.score])
        }
        (Occasion::Challenge(rival), None) => page.add("b").fill(Text::ToBeat, &[&rival.score]),
        (Occasion::Challenge(rival), Some(&own)) => {
            let theirs = rival.score_at(pace.len());
            let text = if own >= theirs { Text::AheadOfPace } else { Text::BehindPace };
            page.add("b").fill(text, &[&own.abs_diff(theirs)])
        }
        _ => page,
    };
}

pub fn hint(page: &mut Page, run: &AscentRun, context: &Context) {
    let (state, language) = (&run.state, page.language);
    let done = run.missions.done().max_by_key(|attempt| attempt.done_at);
    let is_urgent = state.course.hint.is_some() || state.boss.is_some_and(|it| it.doom.is_some());
    if let Some(done) =
        done.filter(|it| it.done_at > Some(state.tick.saturating_sub(MISSION_TICKS)))
        && !is_urgent
    {
        page.add("p.hint").words("*").say(Text::MissionDone).words("* ");
        return mission_parts::words(page, done.mission(&run.book));
    }
    if run.is_paired() && state.tick < MISSION_TICKS && context.device != Device::Pad {
        return seats_keys(page.add("p.hint"), &context.profile);
    }
    let event = (state.course.stage == Stage::Interlude)
        .then(|| ["sky", &run.book[state.course.sky].name, "event"]);
    let tip = state.course.meeting.map(|kind| ["pig", &run.book[kind].name, "tip"]);
    if let Some(words) = event.or(tip).and_then(|key| language.named(&key)) {
        page.add("p.hint").words(words);
        return;
    }
    let is_new = state.tick - run.phase_began < ADVICE_TICKS;
    let name = match (state.course.hint, state.boss, run.bonus) {
        (Some(hint), ..) => Some(run.book.lesson[usize::from(hint.step)].hint.as_str()),
        (_, Some(boss), _) if boss.doom.is_some() => Some("doom"),
        (_, Some(boss), _) if is_new => boss.rules(&run.book).advice.as_deref(),
        (.., Some((tick, points))) if state.tick - tick < BONUS_TICKS => {
            page.add("p.hint").fill(Text::Flawless, &[&points]);
            None
        }
        _ => None,
    };
    let Some(pattern) = name.and_then(|name| language.named(&["hint", name])) else { return };
    let key = context.profile.key_name(Control::Fire);
    let (how, key): (_, &dyn Display) = match context.device {
        _ if context.profile.is_on(Setting::AutoDive) => (Text::DiveByItself, &""),
        Device::Keyboard if run.is_paired() => (Text::DiveByEitherKey, &key),
        Device::Keyboard => (Text::DiveByKey, &key),
        Device::Pad => (Text::DiveByKey, &"A"),
        Device::Mouse => (Text::DiveByMouse, &""),
        Device::Touch => (Text::DiveByTouch, &""),
    };
    page.add("p.hint").show(&Filled { pattern, values: &[&language.fill(how, &[key])] });
}

pub fn banner(page: &mut Page, run: &AscentRun) {
    let (state, course) = (&run.state, &run.state.course);
    let is_new = state.tick - run.phase_began < NAME_CARD_TICKS;
    let opens = is_new
        && !state.setup.lesson
        && (course.leg, course.peak) == (state.setup.start.leg, 0)
        && course.climb.elapsed < NAME_CARD_TICKS;
    let sky_card = |page: &mut Page, sky: SkyId| {
        let name = &run.book[sky].name;
        name_card(page, ["sky", name], "rule");
    };
    match (course.stage, state.boss) {
        (Stage::Launch, _) => sky_card(page, course.sky),
        (Stage::Waves, _) if opens => sky_card(page, course.sky),
        (Stage::Climb, _) if run.has_chosen_sky() => sky_card(page, course.next_sky()),
        (Stage::Ending, _) => _ = page.add("p.title").say(Text::Ending),
        (_, Some(boss)) if boss.phase == 0 && is_new => {
            name_card(page, ["boss", &run.book[boss.kind].name], "is")
        }
        _ => {}
    }
}

/// A name under one of its lines.
fn name_card(page: &mut Page, [table, name]: [&str; 2], line: &str) {
    let line = page.language.named(&[table, name, line]).unwrap_or_default();
    page.open("div.name-card").add("small").words(line);
    page.add("strong").named(&[table, name]).close();
}

pub fn route(page: &mut Page, run: &AscentRun) {
    page.add("h3").set("aria-level", "2").say(Text::Route);
    ascent_parts::route(page, run);
    if !run.missions.set.is_empty() {
        page.add("h3.tasks").set("aria-level", "2").say(Text::Missions);
        mission_parts::list(page, &run.book, &run.missions.set);
    }
}

pub fn build(page: &mut Page, run: &AscentRun) {
    if !run.state.build.upgrades.is_empty() {
        page.add("h3").set("aria-level", "2").say(Text::Upgrades);
        ascent_parts::build(page, run);
    }
}
