//! A challenge's set-up in a few words. It is made from numbers, so a link can put no words in it.

use crate::app::calendar::iso_date;
use crate::app::text::{Language, Text};
use rules::ascent::Rulebook;
use rules::challenge::Challenge;
use std::fmt::{self, Display};

pub struct Terms<'a> {
    pub book: &'a Rulebook,
    pub challenge: &'a Challenge,
    pub language: Language,
}

impl Display for Terms<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { book, challenge, language } = *self;
        let difficulty = book.difficulties.get(challenge.difficulty as usize);
        let difficulty = difficulty.unwrap_or(&book[book.course.difficulty]);
        out.write_str(language.name(&["difficulty", &difficulty.name]))?;
        for (joint, &bird) in [" · ", " + "].into_iter().zip(&challenge.birds) {
            let bird = book.birds.get(bird as usize).unwrap_or(&book[book.course.bird]);
            write!(out, "{joint}{}", language.name(&["bird", &bird.name]))?;
        }
        if challenge.level > 0 {
            write!(out, " · {} {}", language.say(Text::Level), challenge.level)?;
        }
        if challenge.endless {
            write!(out, " · {}", language.say(Text::Endless))?;
        }
        if challenge.speed < 100 {
            write!(out, " · {}", language.fill(Text::AtSpeed, &[&challenge.speed]))?;
        }
        Ok(())
    }
}

/// What kind of run it was.
pub fn heading(challenge: &Challenge, language: Language) -> String {
    match challenge.day {
        0 => language.say(Text::Ascent).to_owned(),
        day => format!("{} {}", language.say(Text::DailyClimb), iso_date(day.min(LAST_DAY))),
    }
}

/// The last that a link can hold.
const LAST_DAY: u32 = 215_999;
