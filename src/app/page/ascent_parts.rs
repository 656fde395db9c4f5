//! The route and the upgrades of a run of Ascent: beside the field, in panels and at its end.

use super::builder::Page;
use crate::app::run::ascent::AscentRun;
use crate::app::text::Text;
use rules::ascent::{Stage, UpgradeId};

pub fn route(page: &mut Page, run: &AscentRun) {
    let (book, course) = (&run.book, &run.state.course);
    // An endless flight shows the lap that it is on.
    let now = course.leg % course.route.len() as u32;
    let here = (now, course.reached().boss);
    let is_leaving = matches!(course.stage, Stage::Climb | Stage::Ending);
    page.open("ol.route");
    for (leg, &sky) in (0..).zip(&course.route) {
        let is_known = leg <= now || leg == now + 1 && run.has_chosen_sky();
        if !is_known {
            page.open("li").add("span").say(Text::UnknownSky).close();
            continue;
        }
        for (boss, key) in
            [(false, ["sky", &book[sky].name]), (true, ["boss", &book[book[sky].boss].name])]
        {
            let is_here = (leg, boss) == here && !is_leaving;
            page.open("li").flag("data-boss", boss).flag("data-here", is_here);
            page.flag("data-done", (leg, boss) <= here && !is_here);
            if is_here {
                page.set("aria-current", "step");
            }
            page.add("span").named(&key);
            if is_here && !boss {
                page.show(&format_args!(" {}/{}", course.peak + 1, book[sky].peaks.len()));
            }
            page.close();
        }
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
