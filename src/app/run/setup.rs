//! How a new run of Ascent is set up: by the player's choices, the calendar or a friend.

use super::plan::Plan;
use super::story::Occasion;
use crate::app::ascent_names::{Place, name_of};
use crate::app::profile::Profile;
use crate::app::save::settings::Setting;
use rules::ascent::book::Reward;
use rules::ascent::{BirdId, Rulebook, Setup, Start};

pub fn of(book: &Rulebook, plan: &Plan, seed: u32, profile: &Profile) -> Option<(Setup, Occasion)> {
    let mut birds = vec![chosen_bird(book, profile, Setting::Bird)];
    if profile.is_on(Setting::TwoPlayers) {
        birds.push(chosen_bird(book, profile, Setting::SecondBird));
    }
    let own = Setup {
        difficulty: book.difficulties.find(profile.difficulty())?,
        birds,
        earned: missions_done(book, profile),
        ..Setup::usual(book, seed)
    };
    let level = chosen_level(book, profile);
    Some(match plan {
        Plan::Lesson => (Setup { lesson: true, ..own }, Occasion::Practice),
        &Plan::Practice(place) => {
            let skies = book.way_to(book.skies.find(name_of(Place { boss: false, ..place }))?);
            let start = Start { leg: skies.len() as u32 - 1, boss: place.boss, peak: 0 };
            (Setup { skies, start, level, ..own }, Occasion::Practice)
        }
        Plan::Climb => {
            let day = profile.today().day;
            (Setup::daily(book, day), Occasion::Daily(day))
        }
        Plan::Challenge(rival) => {
            let mut setup = rival.setup(book);
            // A bird that nobody flies would only lose hearts.
            if own.birds.len() == 1 {
                setup.birds.truncate(1);
            }
            (setup, Occasion::Challenge(rival.clone()))
        }
        _ => {
            let lesson = profile.save().progress.taught == 0;
            (Setup { lesson, level, endless: profile.is_endless(), ..own }, Occasion::Own)
        }
    })
}

pub fn missions_done(book: &Rulebook, profile: &Profile) -> u8 {
    book.missions.count(|name| profile.save().journal.missions.has(name))
}

pub fn has_bird(book: &Rulebook, profile: &Profile, bird: BirdId) -> bool {
    book.missions.price(Reward::Bird(bird)) <= missions_done(book, profile)
}

/// `setting` is the first player's or the second's.
pub fn chosen_bird(book: &Rulebook, profile: &Profile, setting: Setting) -> BirdId {
    let chosen = book.birds.ids().nth(profile.setting(setting).into());
    chosen.filter(|&bird| has_bird(book, profile, bird)).unwrap_or(book.course.bird)
}

pub fn chosen_level(book: &Rulebook, profile: &Profile) -> u8 {
    profile.level().min(book.levels.steps.len() as u32) as u8
}
