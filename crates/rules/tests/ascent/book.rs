//! Reading the rulebook: the messages for bad files, and things added as files alone.

use bots::{Bot, Style, book, sources};
use rules::ascent::bake::{Sources, bake};
use rules::ascent::*;

fn edited(file: &str, good: &str, bad: &str) -> Sources {
    let mut sources = sources();
    let text = sources.files.get_mut(file).unwrap();
    assert!(text.contains(good), "{file} has no {good}");
    *text = text.replacen(good, bad, 1);
    sources
}

#[test]
fn the_world_has_its_six_skies_sixteen_pigs_six_bosses_and_thirty_six_upgrades() {
    let book = book();
    let bosses = || book.pigs.iter().filter(|pig| pig.is_boss());
    assert_eq!(book.course.route.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2, 2]);
    assert_eq!((book.pigs.len() - bosses().count(), bosses().count()), (16, 6));
    assert!(bosses().all(|boss| boss.phases.len() == 3));
    let evolutions = book.upgrades.iter().filter(|upgrade| upgrade.evolves.is_some()).count();
    assert_eq!((book.upgrades.len(), evolutions, book.families.len()), (36, 8, 3));
    assert!(book.upgrades.iter().all(|upgrade| upgrade.family.is_some()));
    assert!(book.skies.iter().all(|sky| !sky.changes.is_empty() && sky.interlude.is_some()));
}

#[test]
fn an_error_gives_the_file_the_line_and_the_cause() {
    let row = "\"...z.........\"";
    for (file, good, bad, cause) in [
        (
            "pigs/spitter.ron",
            "\"spit\"",
            "\"spat\"",
            "no attack is named `spat`; there are: blowout, ",
        ),
        ("pigs/spitter.ron", "attacks:", "atacks:", "atacks"),
        ("pigs/helmet.ron", "guard: Helmet", "guard: Hemlet", "Hemlet"),
        ("pigs/helmet.ron", "'h'", "'o'", "'o' already stands for something else"),
        ("pigs/plain.ron", "hits: 2", "hits: 0", "a pig takes at least one hit"),
        ("pigs/sow.ron", "\"piglet\"", "\"harvester\"", "`harvester` is a boss"),
        ("bosses/thunderhog.ron", "Leak(", "Attended, Leak(", "the boss has none"),
        ("attacks/spit.ron", "tell: 800", "tell: 80", "a tell lasts 600 ms at least"),
        ("attacks/hail.ron", "spacing: 32", "spacing: 0", "a curtain needs a spacing"),
        ("upgrades/fork.ron", "SideShots", "SideShoots", "SideShoots"),
        ("numbers.ron", "Hearts: 3", "Hearts: -3", "Hearts must be from 0 to 600000"),
        ("course.ron", "\"storm\"", "\"strom\"", "no sky is named `strom`"),
        ("skies/farm.ron", "\"harvester\"", "\"plain\"", "`plain` is not a boss"),
        ("skies/farm.ron", "\"..p.p.p.p.p..\"", "\"..p.p........\"", "the formation has 2 pigs"),
        ("course.ron", "\"storm\"", "\"farm\"", "`farm` is on the route twice"),
        ("pigs/shy.ron", "p..f", "s..f", "a meeting has this pig, and no other"),
        ("bosses/ringmaster.ron", "Counts(7)", "Counts(40)", "a twist lacks the crowd"),
        ("bosses/ringmaster.ron", "Counts(7)", "Sweep(7)", "nothing gets past this shell"),
        ("upgrades/pogo.ron", "\"spring\"", "\"comet\"", "two upgrades that are not evolutions"),
        ("upgrades/fork.ron", "\"air\"", "\"hair\"", "no family is named `hair`"),
        ("lesson.ron", "(300, ", "(60, ", "the row is 60 deep, and must be within 120..=480"),
        ("lesson.ron", row, "\"..p.p\"", "the row has 5 columns, and must have 13"),
        ("lesson.ron", row, "\"..pp.........\"", "pigs that overlap; put a dot between them"),
        ("lesson.ron", row, "\"..r..........\"", "a roped pig has no mate"),
        ("lesson.ron", row, "\".............\"", "the formation has 0 pigs"),
        ("lesson.ron", row, "\"......é......\"", "'é' is not a pig; use a dot or one of \""),
    ] {
        let text = &sources().files[file];
        let line = 1 + text[..text.find(good).unwrap()].matches('\n').count();
        let message = bake(&edited(file, good, bad)).unwrap_err().to_string().replace('\\', "/");
        let place = format!("assets/rules/{file}:{line}: ");
        assert!(message.starts_with(&place) && message.contains(cause), "{place}{bad}: {message}");
    }
}

#[test]
fn a_file_that_is_missing_oversized_or_incomplete_is_refused() {
    let cause = |sources: &Sources| bake(sources).unwrap_err().cause;
    assert_eq!(cause(&edited("numbers.ron", "Hearts: 3,", "")), "Hearts has no value");
    let mut sources = sources();
    sources.files.insert("course.ron".into(), " ".repeat(300_000));
    assert_eq!(cause(&sources), "the file has 300000 bytes, and the limit is 262144");
    sources.files.remove("course.ron");
    assert_eq!(cause(&sources), "the file is missing");
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_read_the_same() {
    let mut sources = sources();
    for text in sources.files.values_mut() {
        *text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    }
    assert_eq!(&bake(&sources).unwrap(), book());
}

#[test]
fn a_baked_book_loads_whole_or_not_at_all() {
    let baked = book().to_baked();
    assert_eq!(Rulebook::from_baked(&baked).as_ref(), Some(book()));
    for length in (0..baked.len()).step_by(97) {
        assert_eq!(Rulebook::from_baked(&baked[..length]), None);
    }
    assert_eq!(Rulebook::from_baked(b"<!doctype html>"), None);
}

#[test]
fn a_pig_a_boss_a_sky_and_an_upgrade_can_be_added_as_files() {
    let mut sources = edited("course.ron", "[[\"farm\"", "[[\"moor\"], [\"farm\"");
    for (file, text) in [
        (
            "pigs/boar.ron",
            r#"(letter: 'B', body: (firm: 28, ripe: 36, hits: 3), attacks: ["fan"], traits: [Roped])"#,
        ),
        (
            "bosses/bog-hog.ron",
            r#"(body: (firm: 60, ripe: 70, hits: 30), phases: [(bursts: 2, attacks: ["ring", "hail"], twists: [Sweep(50)])])"#,
        ),
        (
            "skies/moor.ron",
            r#"(metres: 500, boss: "bog-hog", least_pigs: 5, refill_at: 1, peaks: [(finale: (160, Fall, ["p.p.p.p.p.p.p"]), formations: [(200, Sway, [".B.p.p.p.p.B."])])])"#,
        ),
        (
            "upgrades/thorns.ron",
            "(changes: [Add(BlastReach, 10)], reactions: [(Burst, RipenNear(reach: 70))])",
        ),
    ] {
        sources.files.insert(file.into(), text.into());
    }
    let book = bake(&sources).unwrap();
    let (mut state, mut events) = (State::new(&book, Setup::usual(&book, 0)), Events::default());
    state.build.take(&book, book.upgrades.find("thorns").unwrap(), &mut state.players);
    let (mut bot, mut burst, mut reaches) = (Bot::new(Style::Skilled, 0), Vec::new(), Vec::new());
    while !state.is_over() {
        state.hearts.left = state.hearts.most;
        bot.step(&book, &mut state, &mut events);
        for event in events.iter() {
            if let Event::Burst { pig, reach, .. } = event {
                burst.push(book[pig.kind].name.as_str());
                reaches.push(reach / rules::UNIT);
            }
        }
    }
    assert_eq!(
        (state.outcome, state.course.leg, state.course.height),
        (Some(Outcome::Won), 3, 400_500)
    );
    assert!(burst.contains(&"boar") && burst.contains(&"bog-hog"));
    assert_eq!(reaches.iter().min(), Some(&90));
}
