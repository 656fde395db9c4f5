//! The route and the upgrades of a run of Ascent: beside the field, in panels and at its end.

use super::builder::Page;
use crate::app::ascent_names::{places, text_of};
use crate::app::run::ascent::AscentRun;
use rules::ascent::{Stage, UpgradeId};

pub fn route(page: &mut Page, run: &AscentRun) {
    let (here, course) = (run.place(), &run.state.course);
    let is_leaving = matches!(course.stage, Stage::Climb | Stage::Ending);
    page.open("ol.route");
    for place in places() {
        let is_here = place == here && !is_leaving;
        page.open("li").flag("data-boss", place.boss).flag("data-here", is_here);
        page.flag("data-done", place <= here && !is_here);
        if is_here {
            page.set("aria-current", "step");
        }
        page.add("span").named(&text_of(place));
        if is_here && !place.boss {
            page.show(&format_args!(" {}/{}", course.peak + 1, run.book[course.sky].peaks.len()));
        }
        page.close();
    }
    page.close();
}

pub fn build(page: &mut Page, run: &AscentRun) {
    page.open("ul.build");
    for &upgrade in &run.state.build.upgrades {
        let key = ["upgrade", &run.book[upgrade].name];
        let name = page.language.name(&key);
        page.open("li").set("title", name);
        upgrade_icon(page, upgrade);
        page.add("span").words(name).close();
    }
    page.close();
}

/// The bake lays the strip of pictures in the rulebook's order.
pub fn upgrade_icon(page: &mut Page, upgrade: UpgradeId) {
    page.add("i").set_shown("style", &format_args!("--upgrade:{}", upgrade.index()));
}
