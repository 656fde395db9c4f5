//! A sky's art has pixels whenever it is seen, and for no longer than it may be.

use crate::theatre::{SHIPPED, Theatre};
use bots::{Bot, Style};
use rules::ascent::{Setup, Stage, Start};
use space_escape::{Scene, Viewport};
use stage::Atlas;

/// Windows, each with the megabytes that its canvas and the atlas may take together.
const BUDGETS: [([f32; 3], f32); 2] = [([390.0, 844.0, 3.0], 96.0), ([3840.0, 2160.0, 2.0], 192.0)];

fn atlas(theatre: &mut Theatre) -> &Atlas {
    theatre.view.draw(Scene::Title, 1.0, false).1
}

/// The sheets of skies that have been asked for. Those with no pixels are in brackets.
fn skies_at_hand(theatre: &mut Theatre) -> String {
    let atlas = atlas(theatre);
    let painted = |name: &str| atlas.pages().iter().any(|it| atlas.sheet(it.group).name == name);
    let names = atlas.sheets_in_use().map(|sheet| sheet.name.as_str());
    let mut names: Vec<&str> =
        names.filter(|name| ["night", "marsh", "storm", "fair", "orbit"].contains(name)).collect();
    names.sort();
    let word = |name: &&str| if painted(name) { name.to_string() } else { format!("({name})") };
    names.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn assert_within_budgets(theatre: &mut Theatre, when: &str) {
    for ([width, height, ratio], most) in BUDGETS {
        theatre.view.resize(Viewport::new(width, height, ratio));
        let canvas = theatre.view.layout().pixels.element_product();
        let pages = atlas(theatre).pages().iter().map(|page| page.size.map(f32::from));
        let megabytes = 4e-6 * (canvas + pages.map(|[width, height]| width * height).sum::<f32>());
        assert!(megabytes <= most, "{megabytes} MB at {width}×{height} {when}");
    }
}

#[test]
fn only_the_skies_in_sight_have_pixels_and_only_those_that_may_follow_are_fetched() {
    let (mut theatre, mut bot) = (Theatre::new(&SHIPPED), Bot::new(Style::Skilled, 1));
    let mut stocks = Vec::new();
    while theatre.state.course.leg == 0 {
        let mut command = bot.command(&theatre.book, &theatre.state);
        command.choose = command.choose.map(|_| 1);
        theatre.play(command);
        stocks.push(skies_at_hand(&mut theatre));
    }
    stocks.dedup();
    assert_eq!(stocks, ["night", "(fair) night storm", "fair night (storm)", "fair night", "fair"]);
}

#[test]
fn every_boss_and_every_way_on_from_it_is_drawn_whole_within_the_memory_budget() {
    let book = Theatre::new(&SHIPPED).book;
    for (leg, choice) in (0..3).flat_map(|leg| (0..4).map(move |choice| (leg, choice))) {
        let pick = |at| book.skies_at(at)[if at > leg { choice / 2 } else { choice % 2 }];
        let mut theatre = Theatre::of(&SHIPPED, |book| Setup {
            skies: (0..3).map(pick).collect(),
            start: Start { leg, boss: true, peak: 0 },
            ..Setup::usual(book, 1)
        });
        let (mut bot, mut stage, mut ending) = (Bot::new(Style::Skilled, 1), None, 0);
        while theatre.state.course.leg == leg && ending < 600 {
            let command = bot.command(&theatre.book, &theatre.state);
            theatre.play(command);
            let course = &theatre.state.course;
            ending += u32::from(course.stage == Stage::Ending);
            let now = (course.stage, course.next_sky(), theatre.state.tick > 60);
            let when = format!("in {:?} of {:?}", course.stage, course.sky);
            if stage.replace(now) != Some(now) && now.2 {
                assert_within_budgets(&mut theatre, &when);
            }
            if now.0 != Stage::Boss || theatre.state.tick.is_multiple_of(30) {
                assert!(theatre.has_pixels_for_all(), "a sprite has no page {when}");
            }
        }
        theatre.view.begin(Scene::Title);
        assert_within_budgets(&mut theatre, "on the menu");
    }
}
