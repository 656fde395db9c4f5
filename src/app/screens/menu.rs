//! The menu: both modes side by side, one obvious way to start, and the rest at the edges.

use crate::app::action::{Action, Panel};
use crate::app::ascent_names::{BIRDS, name_of, places};
use crate::app::context::Context;
use crate::app::controls::Device;
use crate::app::controls::control::Control;
use crate::app::controls::key::Key;
use crate::app::mode::Mode;
use crate::app::page::builder::Page;
use crate::app::page::parts::{mute_button, saving_note, seats_keys};
use crate::app::profile::Profile;
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::app::run::plan::Plan;
use crate::app::save::settings::Setting;
use crate::app::sharing;
use crate::app::text::Text;
use rules::Field;

pub struct Menu {
    /// An empty world, on the field that a run would get.
    pub backdrop: Run,
    /// It has been come back to, from a run.
    pub shows_scores: bool,
}

impl Menu {
    pub fn new(context: &Context, shows_scores: bool) -> Self {
        Self { backdrop: Run::idle(Self::field(context)), shows_scores }
    }

    pub fn field(context: &Context) -> Field {
        if context.mode == Mode::Ascent { Field::Tall } else { context.window_field }
    }

    pub fn key(key: &Key) -> Option<Action> {
        key.confirms().then_some(Action::Start)
    }

    pub fn act(action: Action, context: &mut Context) -> Reply {
        match action {
            Action::Start if context.mode == Mode::Ascent && context.profile.options.daily => {
                Reply::play(Plan::Climb)
            }
            Action::DailyClimb => Reply::play(Plan::Climb),
            Action::Start => Reply::play(Plan::of(context.mode)),
            Action::Continue => Reply::play(Plan::Continue),
            Action::Daily => Reply::play(Plan::Daily),
            Action::SelectMode(mode) => {
                context.choose_mode(mode);
                Reply::Done
            }
            Action::Open(Panel::Replay) => {
                let code = context.received.code().unwrap_or_default().to_owned();
                sharing::open_replay(code.as_bytes(), context).map_or(Reply::Done, Reply::Offer)
            }
            _ => Reply::NotMine,
        }
    }

    pub fn page(page: &mut Page, context: &Context) {
        page.open("h1").add("img").set("src", "logo.svg").set("alt", "Space Escape").close();
        page.open("div.dock");
        prompt(page, context);
        page.open("div.modes").set("role", "group").label(Text::Mode);
        Mode::ALL.into_iter().for_each(|mode| card(page, context, mode));
        page.close();
        options(page, context);
        page.close();
        tools(page, context);
    }
}

/// Pressing a card chooses its mode, and pressing it again starts.
fn card(page: &mut Page, context: &Context, mode: Mode) {
    let (profile, chosen) = (&context.profile, mode == context.mode);
    let (selector, name, about) = match mode {
        Mode::Classic => ("button.mode.classic", Text::Classic, Text::AboutClassic),
        Mode::Ascent => ("button.mode.ascent", Text::Ascent, Text::AboutAscent),
    };
    let (last, best) =
        (context.last_scores[mode as usize], profile.save().runs.best(profile.table(mode)));
    let scored = last.is_some() || best.score > 0;
    page.open(selector).action(if chosen { Action::Start } else { Action::SelectMode(mode) });
    page.pressed(chosen);
    page.add("strong").say(name).add("span.about").say(about).flag("data-spare", scored);
    page.open("span.scores");
    for (caption, score, speed) in
        [(Text::Last, last, 0), (Text::Best, scored.then_some(best.score), best.speed)]
    {
        page.open("span").flag("hidden", score.is_none()).add("small");
        match score {
            Some(score) => page.say(caption).add("b").number(score).speed_mark(speed),
            None => _ = page.add("b"),
        }
        page.close();
    }
    page.close();
    page.close();
}

fn options(page: &mut Page, context: &Context) {
    let (profile, ascent) = (&context.profile, context.mode == Mode::Ascent);
    page.open("div.options");
    page.button(Action::Daily, Text::Daily).flag("hidden", ascent);
    page.button(Action::Open(Panel::Replay), Text::FriendsRun)
        .flag("hidden", ascent || context.received.code().is_none());
    // These two are earned: by meeting a boss, and by flying at all.
    let progress = &profile.save().progress;
    let has_met_boss = places().any(|place| place.boss && progress.has_reached(name_of(place)));
    page.icon("button", Action::DailyClimb, Text::DailyClimb).say(Text::DailyShort);
    page.flag("hidden", !ascent || !has_met_boss);
    page.button(Action::Open(Panel::Nest), Text::Nest);
    page.flag("hidden", !ascent || progress.reached.is_empty());
    page.add("button").action(Action::Change(Setting::Difficulty));
    page.named(&["difficulty", profile.difficulty()]).flag("hidden", !ascent);
    page.set_text("title", Text::Difficulty);
    page.button(Action::Open(Panel::Practice), Text::Practice).flag("hidden", !ascent);
    page.close();

    let unfinished = profile.save().unfinished();
    page.open("button.main.continue").action(Action::Continue).label(Text::Continue);
    page.flag("hidden", unfinished.is_none()).add("span").say(Text::Continue).add("small");
    if let Some(run) = unfinished {
        let sky = run.route.last().map_or("", String::as_str);
        page.named(&["sky", sky]).words(" · ").number(run.figures.score);
    }
    page.close();
}

fn tools(page: &mut Page, context: &Context) {
    page.open("div.tools");
    page.icon("button.icon.cup", Action::Open(Panel::BestRuns), Text::BestRuns);
    // A pad cannot work the lab or leave it, and the lab is not kept for use offline.
    page.add("a.icon.lab").set("href", "lab/index.html").label(Text::Lab);
    page.set_text("title", Text::Lab)
        .flag("hidden", context.device == Device::Pad || !context.online);
    page.icon("button.language", Action::Change(Setting::Spanish), Text::SwitchLanguage)
        .say(Text::OtherLanguage);
    mute_button(page, &context.profile);
    page.icon("button.icon.gear", Action::Open(Panel::Settings), Text::Settings);
    page.close();
}

/// Says what the nest or the address has chosen, if that is not the usual run. Returns whether it is so.
fn unusual_choices(page: &mut Page, profile: &Profile) -> bool {
    if profile.options.daily {
        page.say(Text::DailyClimb);
        return true;
    }
    let (bird, level) = (usize::from(profile.setting(Setting::Bird)), profile.level());
    let ways = [
        (profile.is_on(Setting::TwoPlayers), Text::TwoPlayers),
        (profile.is_endless(), Text::Endless),
        (level > 0, Text::Level),
    ];
    if bird == 0 && ways.iter().all(|way| !way.0) {
        return false;
    }
    page.named(&["bird", BIRDS.get(bird).unwrap_or(&BIRDS[0])]);
    ways.iter().filter(|way| way.0).for_each(|way| _ = page.words(" · ").say(way.1));
    if level > 0 {
        page.words(" ").number(level);
    }
    true
}

fn prompt(page: &mut Page, context: &Context) {
    let (start, classic, ascent, score) = match context.device {
        Device::Keyboard | Device::Mouse => {
            (Text::Start, Text::Controls, Text::AscentControls, Some(Text::ScoreHint))
        }
        Device::Touch => (Text::StartTouch, Text::ControlsTouch, Text::AscentControlsTouch, None),
        Device::Pad => {
            (Text::StartPad, Text::ControlsPad, Text::AscentControlsPad, Some(Text::ScoreHintPad))
        }
    };
    let (controls, more) = match context.mode {
        Mode::Classic => (classic, score),
        Mode::Ascent => (ascent, Some(Text::AscentRule)),
    };
    page.open("div.prompt");
    page.add("button.start").action(Action::Start).say(start);
    let (profile, ascent) = (&context.profile, context.mode == Mode::Ascent);
    let paired = ascent && profile.is_on(Setting::TwoPlayers) && !profile.options.daily;
    match context.device {
        Device::Keyboard | Device::Mouse if paired => seats_keys(page.add("p"), profile),
        _ => _ = page.add("p").fill(controls, &[&profile.key_name(Control::Fire)]),
    }
    page.add("p");
    if !(ascent && unusual_choices(page, profile))
        && let Some(more) = more
    {
        page.say(more);
    }
    saving_note(page, context.profile.store.saving);
    page.close();
}
