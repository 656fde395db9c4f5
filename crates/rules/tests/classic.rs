//! Classic's rules, number by number. The same tests run natively and in a browser.
//!
//! The numbers are spelt out here rather than imported, so that changing one fails a test.

use rules::classic::{self, Body, Command, Event, World};
use rules::{Dice, Field, Point, Steer, UNIT};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const FIELDS: [Field; 2] = [Field::Wide, Field::Tall];
const IDLE: Command = Command { steer: Steer::Still, fire: false };
const FIRE: Command = Command { steer: Steer::Still, fire: true };

fn at(x: i32, y: i32) -> Point {
    Point::from_units(x, y)
}

fn push(x: i8, y: i8) -> Command {
    Command { steer: Steer::Push { x, y }, fire: false }
}

fn toward(goal: Point) -> Command {
    Command { steer: Steer::toward(goal), fire: false }
}

fn wide() -> World {
    World::new(1, Field::Wide)
}

/// Plays under a sky that is kept free of pigs.
fn fly(world: &mut World, command: Command, ticks: u32) {
    for _ in 0..ticks {
        world.pigs.clear();
        world.tick(command);
    }
}

/// How far one command moves a bird that is clear of the edges.
fn step(command: Command) -> Point {
    let mut world = wide();
    world.bird = at(320, 240);
    world.tick(command);
    world.bird - at(320, 240)
}

/// A pig that the next tick's fall brings to `place`.
fn pig_arriving(id: u32, place: Point) -> Body {
    Body { id, at: place - at(0, 3) }
}

/// Offsets on each side of two boxes that would share an edge at `x` or `y` units apart, with
/// whether the boxes overlap there.
fn around_the_edges(x: i32, y: i32) -> Vec<(Point, bool)> {
    let (x, y) = (x * UNIT, y * UNIT);
    let mut cases = Vec::new();
    for (sx, sy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        cases.push((Point::new(sx * (x - 1), sy * (y - 1)), true));
        cases.push((Point::new(sx * x, 0), false));
        cases.push((Point::new(0, sy * y), false));
    }
    cases
}

fn random_command(dice: &mut Dice) -> Command {
    let steer = match dice.below(4) {
        0 => Steer::Still,
        1 => Steer::toward(at(dice.between(0, 640), dice.between(300, 720))),
        _ => Steer::Push { x: dice.between(-4, 4) as i8, y: dice.between(-4, 4) as i8 },
    };
    Command { steer, fire: dice.below(3) > 0 }
}

#[wasm_bindgen_test(unsupported = test)]
fn fields_and_bodies_have_their_sizes() {
    assert_eq!(FIELDS.map(Field::units), [(640, 480), (480, 720)]);
    assert_eq!(classic::BIRD_SIZE, at(64, 64));
    assert_eq!(classic::PIG_SIZE, at(62, 48));
    assert_eq!(classic::SHOT_SIZE, at(10, 20));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bird_starts_centred_with_its_lower_edge_50_above_the_bottom() {
    let starts = FIELDS.map(|field| World::new(1, field).bird);
    assert_eq!(starts, [at(320, 480 - 50 - 32), at(240, 720 - 50 - 32)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bird_moves_5_a_tick_without_inertia() {
    for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let mut world = wide();
        let start = world.bird;
        for tick in 1..=3 {
            world.tick(push(4 * x as i8, 4 * y as i8));
            assert_eq!(world.bird - start, at(5 * x * tick, 5 * y * tick));
        }
        world.tick(IDLE);
        assert_eq!(world.bird - start, at(15 * x, 15 * y));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn diagonals_are_no_faster() {
    // 905 is 5 units over the square root of 2.
    for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        assert_eq!(step(push(4 * x as i8, 4 * y as i8)), Point::new(905 * x, 905 * y));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stick_gives_part_of_the_speed_and_never_more() {
    assert_eq!(step(push(2, 0)), Point::new(5 * UNIT / 2, 0));
    for x in -4..=4 {
        for y in -4..=4 {
            assert!(step(push(x, y)).length() <= 5 * UNIT, "push {x}, {y}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn all_of_the_bird_stays_inside_the_field() {
    for field in FIELDS {
        let (width, height) = field.units();
        for (x, edge_x, far_x) in [(-4, 32, -9000), (4, width - 32, 9000)] {
            for (y, edge_y, far_y) in [(-4, 32, -9000), (4, height - 32, 9000)] {
                for command in [push(x, y), toward(at(far_x, far_y))] {
                    let mut world = World::new(1, field);
                    fly(&mut world, command, 300);
                    assert_eq!(world.bird, at(edge_x, edge_y));
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pointer_draws_the_bird_straight_at_its_own_speed() {
    assert_eq!(step(toward(at(320 + 120, 240 - 160))), at(3, -4));
    let mut world = wide();
    world.bird = at(100, 448);
    world.tick(toward(at(200, 900)));
    assert_eq!(world.bird, at(105, 448), "a pointer past the edge costs no speed along it");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bird_stops_on_the_point_without_jitter() {
    let mut dice = Dice::new(7, 0);
    for _ in 0..50 {
        let goal = at(2 * dice.between(16, 304), 2 * dice.between(16, 224));
        let mut world = wide();
        let mut left = (goal - world.bird).length();
        while left > 0 {
            fly(&mut world, toward(goal), 1);
            let now = (goal - world.bird).length();
            assert!((now - (left - 5 * UNIT).max(0)).abs() <= 2, "{left} became {now}");
            left = now;
        }
        for _ in 0..5 {
            fly(&mut world, toward(goal), 1);
            assert_eq!(world.bird, goal);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pig_appears_just_above_the_top_every_30_ticks() {
    let mut world = wide();
    for tick in 1..=300 {
        fly(&mut world, IDLE, 1);
        assert_eq!(world.spawned, tick / 30);
        let heights: Vec<i32> = world.pigs.iter().map(|pig| pig.at.y).collect();
        assert_eq!(heights, if tick % 30 == 0 { vec![-24 * UNIT] } else { vec![] });
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn pigs_spread_evenly_and_wholly_inside_the_field() {
    for field in FIELDS {
        let (low, high) = (31 * UNIT, field.size().x - 31 * UNIT);
        let mut world = World::new(5, field);
        let mut bands = [0; 20];
        for _ in 0..8000 {
            fly(&mut world, IDLE, 30);
            let x = world.pigs[0].at.x;
            assert!((low..=high).contains(&x));
            bands[((x - low) * 20 / (high - low + 1)) as usize] += 1;
        }
        // Four standard deviations around 400.
        assert!(bands.iter().all(|count| (322..=478).contains(count)), "{bands:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pig_falls_3_a_tick_and_leaves_once_it_is_out_of_sight() {
    for field in FIELDS {
        let height = field.units().1;
        let mut world = World::new(1, field);
        world.pigs.push(Body { id: 0, at: at(40, height) });
        for tick in 1..8 {
            world.tick(IDLE);
            assert_eq!(world.pigs[0].at, at(40, height + 3 * tick));
        }
        world.tick(IDLE);
        assert_eq!((world.pigs.len(), world.kills, world.over), (0, 0, false));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pig_ends_the_run_when_the_hit_boxes_overlap() {
    for (offset, overlaps) in around_the_edges((28 + 46) / 2, (36 + 36) / 2) {
        let mut world = wide();
        world.pigs.push(pig_arriving(0, world.bird + offset));
        world.tick(IDLE);
        assert_eq!(world.over, overlaps, "{offset:?}");
        assert_eq!(world.events == [Event::Caught { by: world.pigs[0] }], overlaps);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn nothing_changes_once_the_run_is_over() {
    let mut world = wide();
    world.pigs.push(pig_arriving(0, world.bird));
    world.tick(IDLE);
    let ended = world.hash();
    for _ in 0..100 {
        world.tick(Command { fire: true, ..push(4, -4) });
        assert_eq!((world.hash(), world.events.len()), (ended, 0));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shot_leaves_the_beak_and_rises_10_a_tick_until_it_is_out_of_sight() {
    let mut world = wide();
    world.tick(FIRE);
    assert_eq!(world.events, [Event::Fired { at: at(320, 366) }]);
    for tick in 1..=37 {
        fly(&mut world, push(4, 0), 1);
        assert_eq!(world.shots, [Body { id: 0, at: at(320, 366 - 10 * tick) }]);
    }
    fly(&mut world, IDLE, 1);
    assert_eq!(world.shots, []);
}

#[wasm_bindgen_test(unsupported = test)]
fn holding_fire_repeats_every_18_ticks_and_tapping_is_no_faster() {
    for tap_every in [1, 2, 3] {
        let mut world = wide();
        for tick in 0..200 {
            fly(&mut world, if tick % tap_every == 0 { FIRE } else { IDLE }, 1);
            assert_eq!(world.fired, 1 + tick / 18);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_shot_that_meets_a_pig_takes_both_away_for_one_kill() {
    for (offset, overlaps) in around_the_edges((10 + 46) / 2, (20 + 36) / 2) {
        let mut world = wide();
        world.shots.push(Body { id: 0, at: at(100, 210) });
        world.pigs.push(pig_arriving(0, at(100, 200) + offset));
        world.tick(IDLE);
        let left = usize::from(!overlaps);
        assert_eq!((world.pigs.len(), world.shots.len()), (left, left), "{offset:?}");
        assert_eq!(world.kills, u32::from(overlaps));
        let burst = Event::Burst { pig: Body { id: 0, at: at(100, 200) + offset } };
        assert_eq!(world.events == [burst], overlaps);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_shot_bursts_one_pig() {
    for (pigs, shots) in [(2, 1), (1, 2)] {
        let mut world = wide();
        world.pigs.extend((0..pigs).map(|id| pig_arriving(id, at(100, 200))));
        world.shots.extend((0..shots).map(|id| Body { id, at: at(100, 210) }));
        world.tick(IDLE);
        assert_eq!((world.kills, world.pigs.len() + world.shots.len()), (1, 1));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_score_is_whole_seconds_and_10_a_kill() {
    let mut world = wide();
    fly(&mut world, IDLE, 119);
    assert_eq!(world.score(), 1);
    world.kills = 3;
    assert_eq!(world.score(), 31);
    world.pigs.push(pig_arriving(9, world.bird));
    world.tick(IDLE);
    assert_eq!((world.over, world.seconds(), world.score()), (true, 2, 32));
}

#[wasm_bindgen_test(unsupported = test)]
fn no_play_changes_where_pigs_appear() {
    for field in FIELDS {
        let (mut dice, mut kills) = (Dice::new(3, 1), 0);
        for seed in 0..20 {
            let (mut played, mut idle) = (World::new(seed, field), World::new(seed, field));
            while !played.over && played.tick < 1200 {
                let command = random_command(&mut dice);
                for _ in 0..30 {
                    played.tick(command);
                }
                fly(&mut idle, IDLE, 30);
                let pig = idle.pigs[0];
                let burst_at_once = played.events.contains(&Event::Burst { pig });
                assert!(played.over || played.pigs.contains(&pig) || burst_at_once);
            }
            kills += played.kills;
        }
        assert!(kills > 20, "the play should have burst some pigs");
    }
}

/// Old links depend on these values. If this fails, mend the rules, not the test.
#[wasm_bindgen_test(unsupported = test)]
fn a_recorded_list_of_commands_reaches_its_pinned_state() {
    let firing = |command| Command { fire: true, ..command };
    let recording = [
        (20, IDLE),
        (45, firing(push(-4, 0))),
        (30, push(4, -4)),
        (60, firing(toward(at(402, 420)))),
        (25, firing(push(-3, 1))),
        (90, FIRE),
        (70, firing(toward(at(9000, 9000)))),
        (200, firing(push(-2, 0))),
        (60, firing(push(4, 4))),
    ];
    let ends = FIELDS.map(|field| {
        let mut world = World::new(2024, field);
        for (ticks, command) in recording {
            (0..ticks).for_each(|_| world.tick(command));
        }
        (world.tick, world.kills, world.over, world.hash())
    });
    assert_eq!(
        ends,
        [(326, 3, true, 0xf824_edfd_7060_e1a5), (545, 12, true, 0x8628_5606_bc43_8a48)]
    );
}
