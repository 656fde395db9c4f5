//! The `Planner`'s habit: it keeps adding to the largest ripe cluster for as long as it dares.

use rules::{Point, UNIT};

use crate::plan::{Errand, OVER, TOO_LOW, UNDER, is_covered};
use crate::sight::{Seen, Sight, near};

/// Ticks that it keeps in hand, beyond the flight over the cluster.
const MARGIN: i32 = 45;
/// A cluster must be burst before its top sinks below this.
const LOWEST_DIVE: i32 = 620 * UNIT;

/// `None` if there is no cluster to tend. With a partner to do the swelling, it only waits.
pub fn tend(sight: &Sight, bird: Point, has_partner: bool) -> Option<Errand> {
    if sight.pigs.iter().any(|pig| pig.boss) {
        return None;
    }
    let ripe = (0..sight.pigs.len()).filter(|&place| sight.pigs[place].ripe);
    let cluster = ripe.fold((0u128, 0u128), |(best, seen), place| {
        let found = if seen >> place & 1 == 0 { sight.cluster(place) } else { 0 };
        (if found.count_ones() > best.count_ones() { found } else { best }, seen | found)
    });
    let members = || {
        (0..).zip(&sight.pigs).filter(|(place, _)| cluster.0 >> place & 1 == 1).map(|(_, pig)| pig)
    };
    let over = |pig: &Seen| pig.at - Point::new(0, pig.radius + OVER);
    let open = members()
        .filter(|pig| pig.open_for > 0 && !is_covered(sight, pig) && !is_roofed(sight, pig));
    let entry = open.min_by_key(|pig| (over(pig) - bird).length())?;

    let ripe_for =
        members().map(|pig| pig.open_for).filter(|&ticks| ticks > 0).min()?.min(i32::MAX as u32);
    let afloat_for = (LOWEST_DIVE - entry.at.y) / entry.sink.max(1);
    let spare =
        afloat_for.min(ripe_for as i32) - (over(entry) - bird).length() / sight.speed - MARGIN;

    let borders = |pig: &Seen| members().any(|ripe| near(ripe.at, pig.at, sight.blast));
    if has_partner {
        let may_grow = sight.pigs.iter().any(|pig| pig.swells && borders(pig));
        return Some(Errand { goal: over(entry), waits: may_grow && spare > 0 });
    }
    let under = |pig: &Seen| {
        Point::new(
            pig.at.x,
            bird.y.clamp(pig.at.y + pig.radius + UNDER / 2, pig.at.y + pig.radius + 2 * UNDER),
        )
    };
    let joins = |pig: &&Seen| {
        let errand = 2 * (under(pig) - bird).length() / sight.speed;
        pig.swells && pig.at.y < TOO_LOW.min(bird.y) && errand < spare && borders(pig)
    };
    let next = sight.pigs.iter().filter(joins).min_by_key(|pig| (under(pig) - bird).length());
    Some(Errand { goal: next.map_or(over(entry), under), waits: next.is_some() })
}

/// Whether a firm pig is in the way of a dive on this one.
fn is_roofed(sight: &Sight, pig: &Seen) -> bool {
    sight.pigs.iter().any(|other| {
        let gap = pig.at - other.at;
        other.open_for == 0
            && (0..OVER + 2 * pig.radius).contains(&gap.y)
            && gap.x.abs() < other.radius + 12 * UNIT
    })
}
