//! How the scenery follows a run: how high it is seen from, how fast it passes, and which sky it is.

use super::cast::SkyArt;
use super::clock::smooth_progress;
use crate::view::brush::Brush;
use crate::view::curves::ramp;
use crate::view::scene::AscentScene;
use crate::view::sky::{Framing, Sky, Vantage};
use rules::ascent::Stage;

/// Scenery units a second.
const CRUISE: f32 = 46.0;
const RUSH: f32 = 700.0;
const UPDRAFT: f32 = 1500.0;
/// Half the height of the bank of cloud between two skies, in scenery units.
const BANK: f32 = 210.0;
/// In skies. Far enough for any skyline to sink from sight.
const ENDING_HEIGHT: f32 = 3.0;

pub fn vantage(AscentScene { book, state, .. }: AscentScene) -> Vantage {
    let course = &state.course;
    let climbed = course.height.saturating_sub(course.foot(book)) as f32;
    let height = climbed / book[course.sky].metres.max(1) as f32;
    let (height, pace) = match course.stage {
        Stage::Lesson => (0.0, CRUISE / 3.0),
        Stage::Launch | Stage::Climb => (height, RUSH),
        Stage::Updraft => (height, UPDRAFT),
        Stage::Ending => (ENDING_HEIGHT, CRUISE),
        _ => (height, CRUISE),
    };
    Vantage { height, pace, lean: 0.0 }
}

/// During a climb the next sky comes down over this one, behind a bank of cloud.
pub fn draw(brush: &mut Brush, sky: &Sky, skies: &[SkyArt], scene: AscentScene, between: f32) {
    let course = &scene.state.course;
    let here = &skies[course.sky.index()].backdrop;
    let (window, bank) = (brush.layout.pixels.y, BANK * brush.layout.scenery_scale());
    let done = smooth_progress(course.timer, between);
    let join = |share: f32| (window + 2.0 * bank) * share - bank;
    match course.stage {
        Stage::Climb => {
            let next = &skies[course.next_sky().index()].backdrop;
            let join = join(ramp(0.15, 0.85, done));
            if join > 0.0 {
                let drop = (join - window).min(0.0);
                sky.draw(brush, next, Framing { drop, height: 0.0, ..sky.framing() });
            }
            if join < window {
                sky.draw(brush, here, Framing { drop: join.max(0.0), ..sky.framing() });
            }
            Sky::draw_bank(brush, join);
        }
        Stage::Launch => {
            sky.draw(brush, here, sky.framing());
            Sky::draw_bank(brush, join(done));
        }
        _ => sky.draw(brush, here, sky.framing()),
    }
    sky.draw_streaks(brush);
}
