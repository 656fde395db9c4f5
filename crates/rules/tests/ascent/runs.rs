//! Whole runs: their course, the lesson, practice, and what must hold at every tick.

use std::collections::{BTreeMap, BTreeSet};

use bots::{Bot, Style, book};
use rules::ascent::*;

use crate::scene::{Scene, by, kind, sky, usual};

const MINUTE: u32 = 3600;

/// Plays to the ending with hearts that never run out, and looks at each tick.
fn watch(style: Style, setup: Setup, mut look: impl FnMut(&State, &Events)) -> State {
    let (mut bot, mut world) = (Bot::new(style, setup.seed), State::new(book(), setup.clone()));
    let mut events = Events::default();
    while !world.is_over() {
        assert!(
            world.tick < 25 * MINUTE,
            "{style:?} is stuck in {:?} of {setup:?}",
            world.course.stage
        );
        world.hearts.left = world.hearts.most;
        bot.step(book(), &mut world, &mut events);
        look(&world, &events);
    }
    world
}

#[test]
fn every_run_ends_and_every_tell_lasts_400_ms() {
    let mut attacks = BTreeSet::new();
    for (seed, difficulty) in
        (0..18).zip(book().difficulties.ids().collect::<Vec<_>>().into_iter().cycle())
    {
        let style = [Style::Staller, Style::Clumsy, Style::Planner][seed as usize / 6];
        let route = if seed % 2 == 0 { usual() } else { by(["marsh", "fair", "aurora"]) };
        let setup = Setup { seed, difficulty, lesson: true, ..route };
        let mut told = BTreeMap::new();
        let world = watch(style, setup, |world, events| {
            for event in events.iter() {
                match *event {
                    Event::Tell { pig, attack } => _ = told.insert(pig.id, (attack, world.tick)),
                    Event::Strike { pig, attack } => {
                        let (kind, tick) = told.remove(&pig.id).expect("a strike follows a tell");
                        assert!(
                            kind == attack && world.tick - tick >= 24,
                            "{attack:?} on {difficulty:?}"
                        );
                        attacks.insert((difficulty, attack));
                    }
                    _ => {}
                }
            }
        });
        assert_eq!((world.outcome, world.course.height), (Some(Outcome::Won), 400_000));
    }
    assert_eq!(
        attacks.len(),
        3 * book().attacks.len(),
        "every attack was seen on every difficulty"
    );
}

#[test]
fn a_run_goes_through_three_skies_with_two_choices_in_each() {
    use Stage::*;
    let (mut stages, mut height, mut kinds) = (Vec::new(), 0, BTreeSet::new());
    let other = watch(Style::Skilled, by(["marsh", "fair", "aurora"]), |world, _| {
        kinds.extend(world.herd.iter().map(|pig| pig.kind))
    });
    assert_eq!(other.course.route, ["marsh", "fair", "aurora"].map(sky));
    let world = watch(Style::Skilled, usual(), |world, events| {
        stages.extend(events.iter().filter_map(|event| match event {
            Event::Stage { stage } => Some(*stage),
            _ => None,
        }));
        kinds.extend(world.herd.iter().map(|pig| pig.kind));
        assert!(std::mem::replace(&mut height, world.course.height) <= world.course.height);
    });
    stages.retain(|&stage| stage != Updraft);
    stages.dedup();
    let sky = |end| {
        [
            Waves, Finale, Rest, Interlude, Waves, Finale, Rest, Interlude, Waves, Finale, Rest,
            Boss, end,
        ]
    };
    assert_eq!(stages, [sky(Climb), sky(Climb), sky(Ending)].concat());
    assert_eq!((world.build.upgrades.len(), kinds.len()), (6, book().pigs.len()));
    assert!((7 * MINUTE..14 * MINUTE).contains(&world.tick), "{} s", world.seconds());
}

#[test]
fn ticks_never_allocate_and_lists_keep_their_order_and_previous_places() {
    let setup = Setup { difficulty: book().difficulties.find("hard").unwrap(), ..usual() };
    let (mut bot, mut world) = (Bot::new(Style::Skilled, 0), State::new(book(), setup.clone()));
    book().upgrades.ids().for_each(|upgrade| world.build.take(book(), upgrade, &mut world.players));
    let mut events = Events::default();
    while !world.is_over() {
        let before = world.herd.clone();
        world.hearts.left = 2;
        let command = bot.command(book(), &world);
        assert_eq!(
            allocation_counter::measure(|| step(book(), &mut world, &[command], &mut events))
                .count_total,
            0
        );
        assert!(
            world.herd.is_sorted_by_key(|pig| pig.id)
                && world.shots.list.is_sorted_by_key(|shot| shot.id)
        );
        assert!(
            before
                .iter()
                .all(|old| world.herd.find(old.id).is_none_or(|pig| pig.previous == old.at))
        );
        assert!(world.herd.iter().all(|pig| pig.swelling() <= 1000));
        assert!(
            world
                .herd
                .iter()
                .filter_map(|pig| pig.rope)
                .all(|mate| world.herd.find(mate).is_some())
        );
    }
    assert_eq!(world.outcome, Some(Outcome::Won));
}

#[test]
fn a_checkpoint_begins_its_peak_again_and_never_gives_back_a_heart() {
    let (mut scene, mut bot) = (Scene::of(usual()), Bot::new(Style::Skilled, 0));
    while (scene.course.leg, scene.course.peak) != (1, 1) {
        scene.hearts.left = 3;
        scene.step(bot.command(book(), &scene));
    }
    let (began, pigs) =
        (scene.checkpoint.clone(), scene.herd.iter().map(|pig| pig.home).collect::<Vec<_>>());
    assert!(scene.log[scene.log.len() - 4..].contains(&Event::Checkpoint));
    assert_eq!((began.points, began.upgrades.len(), began.hearts), (scene.score.points, 3, 3));
    scene.hit();
    assert_eq!(scene.checkpoint, Checkpoint { hearts: 2, ..began });

    let (mut again, mut events) =
        (State::resume(book(), usual(), &scene.checkpoint), Events::default());
    step(book(), &mut again, &[], &mut events);
    assert_eq!(
        (&again.checkpoint, &again.build, again.hearts.left),
        (&scene.checkpoint, &scene.build, 2)
    );
    assert_eq!(again.herd.iter().map(|pig| pig.home).collect::<Vec<_>>(), pigs);
}

#[test]
fn a_checkpoint_with_any_figures_can_be_played() {
    let most = u32::MAX;
    for boss in [false, true] {
        let start = Start { leg: most, boss, peak: most };
        let from = Checkpoint {
            start,
            upgrades: vec![UpgradeId::from(0); 40],
            hearts: 0,
            points: most,
            ticks: most,
            kills: most,
            best_cascade: most,
            longest_chain: most,
        };
        let (mut state, mut bot) =
            (State::resume(book(), usual(), &from), Bot::new(Style::Skilled, 0));
        (0..1200).for_each(|_| bot.step(book(), &mut state, &mut Events::default()));
        assert_eq!(
            (state.score.points, state.build.upgrades.len(), state.hearts.left <= 1),
            (most, 1, true)
        );
    }
}

#[test]
fn an_offer_halts_the_world_until_a_valid_choice() {
    let mut scene = Scene::under(r#"(480, Fall, ["p............"])"#);
    scene.players[0].safe = u32::MAX;
    while scene.build.offers.is_empty() {
        scene.wait(1);
    }
    scene.wait(1);
    let ([a, b, c], hash) = (scene.build.offers[..].try_into().unwrap(), scene.fingerprint());
    assert!(a != b && b != c && a != c);
    scene.step(Command { choose: Some(3), ..Command::default() });
    scene.wait(10);
    assert_eq!(scene.fingerprint(), hash);
    scene.step(Command { choose: Some(1), ..Command::default() });
    assert_eq!(scene.build.upgrades, [b]);
    assert!(scene.log.contains(&Event::Chose { upgrade: b }));
}

#[test]
fn a_rest_mends_by_difficulty() {
    let hearts = ["easy", "normal", "hard"]
        .map(|name| book().difficulties.find(name).unwrap())
        .map(|difficulty| {
            let mut scene = Scene::of(Setup { difficulty, ..usual() });
            (scene.hearts.left, scene.players[0].safe) = (1, u32::MAX);
            while scene.course.stage != Stage::Rest {
                scene.wait(1);
            }
            (scene.hearts.left, scene.hearts.most)
        });
    assert_eq!(hearts, [(3, 5), (2, 3), (1, 2)]);
}

#[test]
fn pigs_that_escape_a_hiding_bird_come_back_as_spitters() {
    let row = r#"(480, Fall, ["......p......"]),"#.repeat(5);
    let mut scene = Scene::under(&row);
    scene.put_bird(24, 690);
    let ticks = scene.until(|scene| scene.herd.iter().any(|pig| pig.kind == kind("spitter")));
    assert!(ticks > 8 * 60 && scene.herd.find(0).is_none(), "the first one escaped before that");
}

#[test]
fn practice_starts_where_it_is_asked_with_the_upgrades_it_missed() {
    for start in (0..6).map(|place| Start { leg: place / 2, boss: place % 2 == 1, peak: 0 }) {
        let mut scene = Scene::of(Setup { start, ..usual() });
        scene.wait(1);
        assert_eq!((scene.course.reached(), scene.boss.is_some()), (start, start.boss));
        assert_eq!(scene.build.upgrades.len() as u32, 2 * (start.leg + u32::from(start.boss)));
    }
}

#[test]
fn the_lesson_gives_its_hints_within_a_minute_to_any_player_and_cannot_kill() {
    for style in [Style::Still, Style::Corner, Style::Shooter, Style::Clumsy, Style::Planner] {
        let setup = Setup {
            lesson: true,
            difficulty: book().difficulties.find("hard").unwrap(),
            ..usual()
        };
        let (mut bot, mut world) = (Bot::new(style, 0), State::new(book(), setup.clone()));
        let mut hints = Vec::new();
        while world.course.stage != Stage::Waves {
            assert!(
                world.tick < MINUTE && !world.is_over() && world.build.offers.is_empty(),
                "{style:?}"
            );
            bot.step(book(), &mut world, &mut Events::default());
            hints.extend(
                world.course.hint.map(|hint| book().lesson[usize::from(hint.step)].hint.as_str()),
            );
        }
        hints.dedup();
        assert_eq!(hints, ["shoot", "dive", "crowd", "cascade", "danger", "launch"], "{style:?}");
        assert_eq!(world.hearts.left, world.hearts.most);
    }
}

#[test]
fn the_lesson_keeps_its_ripened_row_for_one_dive() {
    let mut scene = Scene::of(Setup { lesson: true, ..usual() });
    let hint = |scene: &Scene| {
        scene.course.hint.map(|hint| book().lesson[usize::from(hint.step)].hint.as_str())
    };
    scene.until(|scene| hint(scene) == Some("crowd"));
    scene.wait(60);
    for x in (90..=390).step_by(60) {
        assert_eq!(hint(&scene), Some("crowd"));
        scene.put_bird(x, 400);
        scene.wait(20);
    }
    scene.wait(400);
    assert_eq!(hint(&scene), Some("cascade"));
    scene.dive_on(scene.herd[0].id, 60);
    scene.wait(60);
    assert_eq!(
        (scene.score.best_cascade, scene.score.multiplier, hint(&scene)),
        (6, 2, Some("danger"))
    );
}

#[test]
fn the_seed_shuffles_a_peaks_pieces_and_places_each() {
    let pieces = [120, 130, 140].map(|depth| format!(r#"({depth}, Fall, ["p............"]),"#));
    let homes = |seed| {
        let mut scene = Scene::under(&pieces.concat());
        scene.setup.seed = seed;
        [0, 1, 2].map(|id| {
            scene.until(|scene| scene.herd.iter().any(|pig| pig.id >= id && !pig.angry));
            scene.herd.last().unwrap().home
        })
    };
    let runs: Vec<_> = (0..60).map(homes).collect();
    let orders: BTreeSet<_> = runs.iter().map(|homes| homes.map(|home| home.y)).collect();
    let columns: BTreeSet<_> = runs.iter().flatten().map(|home| home.x / rules::UNIT).collect();
    assert_eq!(orders.len(), 3 * 2);
    assert_eq!(columns, (60..=420).step_by(30).collect());
}

#[test]
fn an_endless_run_flies_the_route_again_and_no_figure_overflows() {
    for leg in [2, 3_000_000_002] {
        let start = Start { leg, boss: true, peak: 0 };
        let mut scene = Scene::of(Setup { start, endless: true, ..usual() });
        let mut bot = Bot::new(Style::Skilled, 0);
        while scene.course.leg == leg || scene.course.stage != Stage::Rest {
            assert!(scene.tick < 10 * MINUTE && !scene.is_over());
            scene.hearts.left = 3;
            scene.step(bot.command(book(), &scene));
        }
        assert!(book().skies_at(0).contains(&scene.course.sky));
        assert!(scene.course.height > 400_000);
    }
}

#[test]
fn two_players_steer_their_own_birds_and_share_their_hearts() {
    let setup = Setup { birds: vec![book().course.bird; 2], ..usual() };
    let (mut state, mut events) = (State::new(book(), setup), Events::default());
    let [first, second] = [0, 1].map(|seat| state.players[seat].at);
    let dive = Command { dive: true, ..Command::default() };
    step(book(), &mut state, &[Command::default(), dive], &mut events);
    assert!(first.x < second.x && events.contains(&Event::Dived { player: 1 }));
    assert_eq!((state.players[0].at, state.players[1].at.y > second.y), (first, true));
    state.bullets.throw(kind("spitter"), AttackId::from(0), first, rules::Point::ZERO);
    step(book(), &mut state, &[Command::default(); 2], &mut events);
    assert_eq!(
        (
            state.hearts.left,
            events.iter().any(|event| matches!(event, Event::Hurt { player: 0, .. }))
        ),
        (2, true)
    );
}
