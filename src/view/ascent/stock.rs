//! Which skies have their art at hand: pixels for those in sight, and images for those that may
//! come next.

use super::cast::SkyArt;
use crate::view::art::{Art, Kept};
use rules::TICKS_PER_SECOND;
use rules::ascent::{Course, Rulebook, SkyId, Stage};
use stage::GroupId;

#[derive(Default)]
pub struct Stock {
    /// Any of these may begin a run.
    first: Vec<SkyId>,
}

impl Stock {
    pub fn new(book: &Rulebook) -> Self {
        Self { first: book.skies_at(0).to_vec() }
    }

    /// `classic` is the sheet of Classic's sky, which one of these may share.
    pub fn follow(
        &self,
        art: &mut Art,
        skies: &[SkyArt],
        run: Option<(&Rulebook, &Course)>,
        classic: GroupId,
    ) {
        let need = |sky: SkyId| match run {
            Some((book, course)) => need(book, course, sky),
            None if self.first.contains(&sky) => [Kept::Image; 2],
            None => [Kept::Nothing; 2],
        };
        // Skies share sheets, so each is kept for the one that needs it most.
        for &sheet in skies.iter().flat_map(|sky| sky.sheets.iter().chain(&sky.boss_sheet)) {
            let mut kept =
                if run.is_none() && sheet == classic { Kept::Pixels } else { Kept::Nothing };
            for (id, sky) in (0..).zip(skies) {
                if sky.sheets.contains(&sheet) {
                    kept = kept.max(need(SkyId::from(id))[0]);
                } else if sky.boss_sheet == Some(sheet) {
                    kept = kept.max(need(SkyId::from(id))[1]);
                }
            }
            art.keep(sheet, kept);
        }
    }
}

/// Of a sky's scenery, and of its boss.
fn need(book: &Rulebook, course: &Course, sky: SkyId) -> [Kept; 2] {
    let is_open =
        course.timer.elapsed < TICKS_PER_SECOND && book.skies_at(course.leg + 1).contains(&sky);
    match course.stage {
        Stage::Climb if sky == course.sky || sky == course.next_sky() => {
            [Kept::Pixels, Kept::Image]
        }
        Stage::Climb if is_open => [Kept::Image; 2],
        _ if sky == course.sky => [Kept::Pixels; 2],
        _ => [Kept::Nothing; 2],
    }
}
