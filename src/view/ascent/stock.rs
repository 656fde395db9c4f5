//! Which skies have their art in memory: the one that is flown, and those that may come next.

use super::cast::SkyArt;
use crate::view::art::Art;
use rules::TICKS_PER_SECOND;
use rules::ascent::{Course, Rulebook, SkyId, Stage};

#[derive(Default)]
pub struct Stock {
    /// Any of these may begin a run.
    first: Vec<SkyId>,
}

impl Stock {
    pub fn new(book: &Rulebook) -> Self {
        Self { first: book.skies_at(0).to_vec() }
    }

    /// Returns whether the art needs fitting again.
    pub fn follow(
        &self,
        art: &mut Art,
        skies: &[SkyArt],
        run: Option<(&Rulebook, &Course)>,
    ) -> bool {
        let is_wanted = |sky: SkyId| {
            run.map_or(self.first.contains(&sky), |(book, course)| needs(book, course, sky))
        };
        let wanted = || (0..).zip(skies).filter(|&(sky, _)| is_wanted(SkyId::from(sky)));
        let mut changed = false;
        // Two skies may share a sheet.
        for &sheet in skies.iter().flat_map(|sky| &sky.sheets) {
            changed |= art.shelve(sheet, !wanted().any(|(_, sky)| sky.sheets.contains(&sheet)));
        }
        changed
    }
}

fn needs(book: &Rulebook, course: &Course, sky: SkyId) -> bool {
    let is_open =
        course.timer.elapsed < TICKS_PER_SECOND && book.skies_at(course.leg + 1).contains(&sky);
    sky == course.sky || course.stage == Stage::Climb && (is_open || sky == course.next_sky())
}
