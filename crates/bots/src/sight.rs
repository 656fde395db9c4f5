//! One look at the world, carried forward in straight lines to the moment when it will be used.

use rules::ascent::book::{Pattern, Twist};
use rules::ascent::{
    BULLET_RADIUS, DIVE_SPEED, Guard, Number, Pig, PigState, Player, Rulebook, State,
};
use rules::{Point, UNIT};

/// How late a bot sees: 250 ms.
pub const DELAY: u32 = 15;

/// It trusts a dive's length in whole tens of units, less one tick of it.
const TEN: i32 = 10 * UNIT;
/// It counts on a dive's swerve only beyond this.
const DOUBTED_SWERVE: i32 = 35 * UNIT;

#[derive(Clone, Copy)]
pub struct Seen {
    pub at: Point,
    pub radius: i32,
    pub boss: bool,
    pub ripe: bool,
    pub guard: Guard,
    /// Shots will swell it.
    pub swells: bool,
    /// For how many ticks a dive will burst it.
    pub open_for: u32,
    pub noticed: bool,
    /// Steps a tick.
    pub sink: i32,
}

#[derive(Clone, Copy)]
pub struct Danger {
    pub at: Point,
    pub velocity: Point,
    pub radius: i32,
    /// It costs a heart, and not just a stagger.
    pub hurts: bool,
}

#[derive(Default)]
pub struct Sight {
    pub pigs: Vec<Seen>,
    pub dangers: Vec<Danger>,
    /// The middle and half the width of a column that lightning will fill.
    pub bolt: Option<(i32, i32)>,
    /// How far a dive goes, and how much extra it swerves.
    pub reach: Point,
    /// Steps a tick.
    pub speed: i32,
    /// A cascade is running, and may take a pig from under a dive.
    pub rippling: bool,

    /// How far apart two ripe pigs may be, and still go off together.
    pub blast: i32,
}

impl Sight {
    pub fn look(&mut self, book: &Rulebook, state: &State, player: &Player, overlooks: u32) {
        let numbers = &player.numbers;
        self.pigs.clear();
        self.dangers.clear();
        self.bolt = None;

        self.rippling = !state.cascades.list.is_empty();
        self.blast = numbers.length(Number::BlastReach);
        self.speed = numbers.speed(Number::BirdSpeed);

        self.reach = Point::new(
            (numbers.length(Number::Homing) - DOUBTED_SWERVE).max(0),
            ((numbers.ticks(Number::DiveTime) as i32 - 1) * DIVE_SPEED + TEN / 2) / TEN * TEN,
        );
        // A cheap scramble: the same thing is overlooked at every look.
        let notices = |id: u32| {
            (id ^ state.setup.seed).wrapping_mul(0x9e37_79b9) / (u32::MAX / 100) >= overlooks
        };
        for pig in state.herd.iter() {
            self.see_pig(book, player, pig, pig.boss || notices(pig.id));
        }
        if is_too_soon(book, state) {
            self.pigs.iter_mut().filter(|pig| !pig.boss).for_each(|pig| pig.open_for = 0);
        }
        for bullet in state.bullets.list.iter().filter(|bullet| notices(bullet.id)) {
            let at = ahead(bullet.at, bullet.velocity, DELAY as i32);
            self.dangers.push(Danger {
                at,
                velocity: bullet.velocity,
                radius: BULLET_RADIUS,
                hurts: true,
            });
        }
    }

    pub fn forget_cluster_at(&mut self, at: Point) {
        let Some(first) =
            self.pigs.iter().position(|pig| pig.open_for > 0 && near(pig.at, at, self.blast))
        else {
            return;
        };
        let gone = self.cluster(first);
        let mut places = 0..;
        self.pigs.retain(|_| places.next().is_some_and(|place| gone >> place & 1 == 0));
    }

    /// A bit for each pig that would go off with this one.
    pub fn cluster(&self, first: usize) -> u128 {
        let (mut found, mut fresh) = (1u128 << first, 1u128 << first);
        while fresh != 0 {
            let from = self.pigs[fresh.trailing_zeros() as usize].at;
            fresh &= fresh - 1;
            for (place, pig) in self.pigs.iter().enumerate() {
                if found >> place & 1 == 0 && pig.ripe && near(pig.at, from, self.blast) {
                    (found, fresh) = (found | 1 << place, fresh | 1 << place);
                }
            }
        }
        found
    }

    fn see_pig(&mut self, book: &Rulebook, player: &Player, pig: &Pig, noticed: bool) {
        let (at, velocity) = match pig.state {
            _ if pig.is_rushing() => return,
            PigState::Arriving => (pig.home, Point::ZERO),
            PigState::Flying | PigState::Ripe | PigState::Recovering | PigState::Reeling => {
                let velocity = pig.at - pig.previous;
                (ahead(pig.at, velocity, DELAY as i32), velocity)
            }
            PigState::Primed | PigState::Leaving | PigState::Beaten => return,
        };
        let ripe = pig.state == PigState::Ripe;
        let clock = pig.attack.filter(|_| !ripe).map_or(pig.timer, |attack| attack.timer);
        let open_for = match clock.length {
            _ if !player.can_burst(pig) => 0,
            0 => u32::MAX,
            _ => clock.left().saturating_sub(DELAY),
        };
        let pierces = pig.guard == Guard::Pan && !pig.boss && player.numbers.is_on(Number::Pierce);
        let swells = !ripe && !pig.sealed && (pig.takes_shots() || pierces);
        let (radius, boss, guard) = (pig.radius(), pig.boss, pig.guard);
        self.pigs.push(Seen {
            at,
            radius,
            boss,
            ripe,
            guard,
            swells,
            open_for,
            noticed,
            sink: velocity.y,
        });
        let far_from_firm = pig.state != PigState::Flying && pig.timer.left() > 2 * DELAY;
        if noticed && !ripe && !pig.asleep && !far_from_firm {
            self.dangers.push(Danger { at, velocity, radius, hurts: pig.is_fierce() });
        }
        match pig.attack.map(|attack| (attack.aim, &book[attack.kind].pattern)) {
            Some((aim, &Pattern::Column { width })) => {
                self.bolt = Some((aim.x, i32::from(width) * UNIT / 2))
            }
            Some((_, &Pattern::Blowout { reach })) if noticed => {
                self.dangers.push(Danger {
                    at,
                    velocity,
                    radius: i32::from(reach) * UNIT,
                    hurts: true,
                });
            }
            _ => {}
        }
    }
}

/// A boss's advice is to leave its ripe pigs alone for now.
fn is_too_soon(book: &Rulebook, state: &State) -> bool {
    let ripe = state.herd.iter().filter(|pig| pig.state == PigState::Ripe).count();
    let is_firm = state.boss_pig().is_some_and(|pig| pig.state != PigState::Ripe);
    let waits = |twist: &Twist| match *twist {
        Twist::Thaws(_) | Twist::Gulps(_) => is_firm,
        Twist::Counts(size) => ripe < size.into(),
        _ => false,
    };
    state.boss.is_some_and(|boss| boss.rules(book).twists.iter().any(waits))
}

pub fn ahead(at: Point, velocity: Point, ticks: i32) -> Point {
    at + Point::new(velocity.x * ticks, velocity.y * ticks)
}

pub fn near(a: Point, b: Point, distance: i32) -> bool {
    let square = |v: i32| i64::from(v) * i64::from(v);
    square(a.x - b.x) + square(a.y - b.y) < square(distance)
}
