//! A finished run of Ascent as a challenge to send, and a friend's on its way in.

use super::ascent_names::RULES_MARK;
use super::profile::Profile;
use super::run::ascent::AscentRun;
use super::text::Text;
use rules::challenge::Challenge;
use rules::replay::ReplayError;

/// The last finished run, as the result card tells of it.
pub struct Flight {
    pub challenge: Challenge,
    /// In metres.
    pub height: u32,
    /// Only the code, where the page's address would be of no use to a friend.
    pub link: String,
}

impl Flight {
    pub fn of(run: &AscentRun, profile: &Profile) -> Self {
        let (figures, setup) = (run.figures(), &run.state.setup);
        // Skies that were settled for it, and that it never reached, stay settled.
        let above = setup.skies.iter().skip(run.story.skies.len());
        let challenge = Challenge {
            rules: RULES_MARK,
            seed: figures.seed,
            score: figures.score,
            cascade: figures.cascade,
            speed: figures.speed.clamp(50, 100),
            difficulty: setup.difficulty.index() as u32,
            level: figures.level,
            earned: setup.earned.into(),
            day: figures.day,
            won: figures.won > 0,
            endless: setup.endless,
            lesson: run.story.began_with_lesson,
            birds: setup.birds.iter().map(|bird| bird.index() as u32).collect(),
            skies: run.story.skies.iter().chain(above).map(|sky| sky.index() as u32).collect(),
            pace: run.story.pace.clone(),
        };
        let link = match profile.surroundings.address.as_str() {
            "" => challenge.code(),
            address => format!("{address}#challenge={}", challenge.code()),
        };
        Self { challenge, height: figures.height, link }
    }
}

/// The error tells the player what is wrong.
pub fn open(text: &str) -> Result<Challenge, Text> {
    Challenge::parse(text).map_err(|error| match error {
        ReplayError::NotACode => Text::NotAChallenge,
        ReplayError::CutOff => Text::ChallengeCutOff,
        ReplayError::Altered => Text::ChallengeAltered,
        ReplayError::Newer => Text::ChallengeNewer,
        ReplayError::TooLong => Text::ChallengeTooLong,
    })
}
