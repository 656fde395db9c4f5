//! A sky's art is in memory before it is seen, and only for as long as it may be.

use crate::theatre::{SHIPPED, Theatre};
use bots::{Bot, Style};
use space_escape::Scene;
use std::collections::BTreeSet;

fn skies_in_memory(theatre: &mut Theatre) -> BTreeSet<String> {
    let (_, atlas, _) = theatre.view.draw(Scene::Title, 1.0, false);
    let sheets = atlas.pages().iter().map(|page| atlas.sheet(page.group).name.clone());
    sheets.filter(|name| theatre.book.skies.find(name).is_some()).collect()
}

#[test]
fn only_the_sky_and_those_that_may_follow_it_have_pixels() {
    let (mut theatre, mut bot) = (Theatre::new(&SHIPPED), Bot::new(Style::Skilled, 1));
    let mut stocks = Vec::new();
    while theatre.state.course.leg == 0 {
        let mut command = bot.command(&theatre.book, &theatre.state);
        command.choose = command.choose.map(|_| 1);
        theatre.play(command);
        if theatre.state.tick.is_multiple_of(20) || theatre.state.course.leg > 0 {
            stocks.push(Vec::from_iter(skies_in_memory(&mut theatre)).join(" "));
        }
    }
    stocks.dedup();
    assert_eq!(stocks, ["farm", "fair farm storm", "fair farm", "fair"]);
}
