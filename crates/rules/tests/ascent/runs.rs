//! Whole runs: their course, the lesson, practice, and what must hold at every tick.

use std::collections::{BTreeMap, BTreeSet};

use bots::{Bot, Style};
use rules::ascent::*;

use crate::scene::{Scene, count};

const MINUTE: u32 = 3600;

/// Plays to the ending with hearts that never run out, and looks at each tick.
fn watch(style: Style, setup: Setup, mut look: impl FnMut(&World)) -> World {
    let (mut bot, mut world) = (Bot::new(style, setup.seed), World::new(setup, bots::waves()));
    while !world.is_over() {
        assert!(world.tick < 20 * MINUTE, "{style:?} is stuck in {:?} of {setup:?}", world.stage);
        world.bird.hearts = world.bird.max_hearts;
        bot.step(&mut world);
        look(&world);
    }
    world
}

#[test]
fn every_wave_and_boss_phase_ends_and_every_tell_lasts_400_ms() {
    let mut attacks = BTreeSet::new();
    for (seed, difficulty) in (0..12).zip(Difficulty::ALL.into_iter().cycle()) {
        let style = [Style::Corner, Style::Still, Style::Clumsy, Style::Skilled][seed as usize / 3];
        let setup = Setup { seed, difficulty, lesson: true, ..Setup::default() };
        let (mut told, mut part, mut began) = (BTreeMap::new(), None, 0);
        let world = watch(style, setup, |world| {
            let now = Some((world.stage, world.boss.map(|boss| boss.phase)));
            if now != part {
                (part, began) = (now, world.tick);
            }
            assert!(world.tick - began < 65 * 60, "{part:?} drags on for {style:?} in {setup:?}");
            for event in &world.events {
                match *event {
                    Event::Tell { pig, attack } => _ = told.insert(pig.id, (attack, world.tick)),
                    Event::Strike { pig, attack } => {
                        let (kind, tick) = told.remove(&pig.id).expect("a strike follows a tell");
                        assert!(
                            kind == attack && world.tick - tick >= 24,
                            "{attack:?} on {difficulty:?}"
                        );
                        attacks.insert((difficulty as u8, attack as u8));
                    }
                    _ => {}
                }
            }
        });
        assert_eq!((world.outcome, world.height), (Some(Outcome::Won), 400_000));
    }
    assert_eq!(attacks.len(), 3 * 13, "every attack was seen on every difficulty");
}

#[test]
fn a_run_goes_through_three_skies_with_two_choices_in_each() {
    use Stage::*;
    let (mut stages, mut height, mut kinds) = (Vec::new(), 0, BTreeSet::new());
    let world = watch(Style::Skilled, Setup::default(), |world| {
        stages.extend(world.events.iter().filter_map(|event| match event {
            Event::Stage { stage } => Some(*stage),
            _ => None,
        }));
        kinds.extend(world.pigs.iter().map(|pig| pig.kind as u8));
        assert!(std::mem::replace(&mut height, world.height) <= world.height);
    });
    let sky = |end| [Waves, Rest, Waves, Rest, Waves, Rest, Boss, end];
    assert_eq!(stages, [sky(Climb), sky(Climb), sky(Ending)].concat());
    assert_eq!((world.upgrades.iter().count(), kinds.len()), (6, Kind::ALL.len()));
    assert!((8 * MINUTE..10 * MINUTE).contains(&world.tick), "{} s", world.seconds());
}

#[test]
fn ticks_never_allocate_and_lists_keep_their_order_and_previous_places() {
    let setup = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
    let (mut bot, mut world) = (Bot::new(Style::Skilled, 0), World::new(setup, bots::waves()));
    Upgrade::ALL.into_iter().for_each(|upgrade| world.upgrades.add(upgrade));
    while !world.is_over() {
        let before = world.pigs.clone();
        world.bird.hearts = 2;
        let command = bot.command(&world);
        assert_eq!(allocation_counter::measure(|| world.tick(command)).count_total, 0);
        assert!(
            world.pigs.is_sorted_by_key(|pig| pig.id)
                && world.shots.is_sorted_by_key(|shot| shot.id)
        );
        assert!(
            before.iter().all(|old| world.pig(old.id).is_none_or(|pig| pig.previous == old.at))
        );
        assert!(world.pigs.iter().all(|pig| pig.swelling() <= 1000));
        assert!(world.pigs.iter().filter_map(|pig| pig.rope).all(|mate| world.pig(mate).is_some()));
    }
    assert_eq!(world.outcome, Some(Outcome::Won));
}

#[test]
fn stalling_pays_nothing() {
    let setup = Setup { start: Start { sky: Sky::Orbit, boss: true }, ..Setup::default() };
    assert_eq!(watch(Style::Corner, setup, |_| ()).score, 0);
}

#[test]
fn an_offer_halts_the_world_until_a_valid_choice() {
    let mut scene = Scene::of(Setup::default(), Waves::default());
    scene.until(|scene| scene.offers.is_some());
    let ([a, b, c], hash) = (scene.offers.unwrap(), scene.hash());
    assert!(a != b && b != c && a != c);
    scene.choose(3);
    scene.wait(10);
    assert_eq!(scene.hash(), hash);
    scene.choose(1);
    scene.wait(1);
    assert_eq!(scene.upgrades.iter().collect::<Vec<_>>(), [b]);
    assert!(scene.events.contains(&Event::Chose { upgrade: b }));
}

#[test]
fn a_rest_mends_by_difficulty() {
    let hearts = Difficulty::ALL.map(|difficulty| {
        let mut scene = Scene::of(Setup { difficulty, ..Setup::default() }, Waves::default());
        scene.bird.hearts = 1;
        scene.until(|scene| scene.stage == Stage::Rest);
        (scene.bird.hearts, scene.bird.max_hearts)
    });
    assert_eq!(hearts, [(3, 5), (2, 3), (1, 2)]);
}

#[test]
fn pigs_that_escape_a_hiding_bird_come_back_as_spitters() {
    let row = r#"(480, Fall, ["......p......"]),"#.repeat(5);
    let waves = crate::waves::load(&format!(r#"[(name: "low", peak: 1, formations: [{row}])]"#));
    let mut scene = Scene::of(Setup::default(), waves);
    scene.put_bird(24, 690);
    let ticks = scene.until(|scene| scene.pigs.iter().any(|pig| pig.kind == Kind::Spitter));
    assert!(ticks > 8 * 60 && scene.pig(0).is_none(), "the first one escaped before that");
}

#[test]
fn practice_starts_where_it_is_asked_with_the_upgrades_it_missed() {
    for (index, sky) in Sky::ALL.into_iter().enumerate() {
        for boss in [false, true] {
            let start = Start { sky, boss };
            let world = World::new(Setup { start, ..Setup::default() }, bots::waves());
            assert_eq!((world.reached(), world.boss.is_some()), (start, boss));
            assert_eq!(world.upgrades.iter().count(), 2 * (index + usize::from(boss)));
        }
    }
}

#[test]
fn the_lesson_gives_five_hints_within_a_minute_to_any_player_and_cannot_kill() {
    use HintKind::*;
    for style in [Style::Still, Style::Corner, Style::Spammer, Style::Clumsy] {
        let setup = Setup { lesson: true, difficulty: Difficulty::Hard, ..Setup::default() };
        let (mut bot, mut world) = (Bot::new(style, 0), World::new(setup, bots::waves()));
        let mut hints = Vec::new();
        while world.stage != Stage::Waves {
            assert!(world.tick < MINUTE && !world.is_over() && world.offers.is_none(), "{style:?}");
            bot.step(&mut world);
            hints.extend(world.hint.map(|hint| hint.kind));
        }
        hints.dedup();
        assert_eq!(hints, [Shoot, Dive, Chain, Interrupt, Cascade], "{style:?}");
        assert_eq!(world.bird.hearts, world.bird.max_hearts);
    }
}

#[test]
fn the_lesson_hangs_a_ripe_pig_one_press_below_the_bird_wherever_it_is() {
    for (x, y) in [(240, 520), (24, 28), (456, 692)] {
        let mut scene = Scene::of(Setup { lesson: true, ..Setup::default() }, bots::waves());
        scene.put_bird(x, y);
        scene.until(|scene| scene.hint.is_some_and(|hint| hint.kind == HintKind::Dive));
        scene.wait(300);
        scene.dive();
        assert_eq!(count!(scene, Event::Bounced { .. }), 1, "from {x}, {y}");
    }
}

#[test]
fn the_lesson_can_be_skipped() {
    let mut scene = Scene::of(Setup { lesson: true, ..Setup::default() }, bots::waves());
    scene.wait(100);
    scene.skip_lesson();
    scene.wait(1);
    assert_eq!((scene.stage, scene.hint), (Stage::Launch, None));
    scene.until(|scene| scene.stage == Stage::Waves);
}

#[test]
fn the_seed_shuffles_a_peak_but_its_first_wave_stays_first() {
    let wave = |depth| {
        format!(r#"(name: "{depth}", peak: 1, formations: [({depth}, Fall, ["p............"])]),"#)
    };
    let waves = crate::waves::load(&format!("[{}]", [120, 130, 140, 150].map(wave).concat()));
    let order = |seed| {
        let mut scene = Scene::of(Setup { seed, ..Setup::default() }, waves.clone());
        [0, 1, 2].map(|id| {
            scene.until(|scene| scene.pigs.iter().any(|pig| pig.id >= id && !pig.angry));
            scene.pigs.last().unwrap().home.y / rules::UNIT
        })
    };
    let orders: BTreeSet<_> = (0..60).map(order).collect();
    assert_eq!(orders.len(), 3 * 2);
    assert!(orders.iter().all(|order| order[0] == 120 && order[1] != order[2]));
}
