//! Routes wires from name plates to rows, so that none ever crosses a card or its text.
//!
//! A wire runs up and down in the gutters between columns, and crosses a column in a gap between
//! two cards. Wires from one state share their lanes. Latent wires are shown for one state at a
//! time, so they all share the first lane of each gutter and gap.

use crate::arrange::{CARD_GAP, Columns};
use crate::cards::{self, Card};
use crate::links::Link;
use std::collections::BTreeMap;

const LANE: i32 = 5;
/// Between a card and the nearest lane: room for an arrowhead beside it, and less above and below.
const SIDE: i32 = 10;
const ABOVE: i32 = 6;
/// Ordering a gutter's lanes well takes cubic time, so a crowded one is left as it comes.
const MAX_ORDERED: usize = 48;

pub struct Plan {
    pub size: [i32; 2],
    /// The top left of each card.
    pub corners: Vec<[i32; 2]>,
    /// The corners of each link's wire.
    pub wires: Vec<Vec<[i32; 2]>>,
}

/// Gutter `n` is left of column `n`, and a column's gap `n` is above its card `n`.
struct Route {
    gutters: Vec<usize>,
    /// The column and gap between each gutter and the next.
    gaps: Vec<(usize, usize)>,
}

/// The states whose wires use each gap, in the order of their lanes.
type GapLanes = BTreeMap<(usize, usize), Vec<usize>>;

struct Heights {
    cards: Vec<i32>,
    /// Of the first lane of each gap in each column.
    gaps: Vec<Vec<i32>>,
    total: i32,
}

pub fn plan(columns: &Columns, cards: &[Card], links: &[Link]) -> Plan {
    let mut column_of = vec![0; cards.len()];
    for (index, column) in columns.iter().enumerate() {
        column.iter().for_each(|&card| column_of[card] = index);
    }
    let rough = stack(columns, cards, &GapLanes::new());
    let routes: Vec<Route> = links.iter().map(|link| route(link, &column_of, &rough)).collect();
    let mut gap_lanes = GapLanes::new();
    for (link, route) in links.iter().zip(&routes).filter(|(link, _)| !link.latent) {
        for &gap in &route.gaps {
            let users = gap_lanes.entry(gap).or_default();
            if !users.contains(&link.from) {
                users.push(link.from);
            }
        }
    }
    let heights = stack(columns, cards, &gap_lanes);
    let levels: Vec<Vec<i32>> = links
        .iter()
        .zip(&routes)
        .map(|(link, route)| levels(link, route, &heights, &gap_lanes))
        .collect();

    let mut gutters = vec![Gutter::default(); columns.len() + 1];
    for ((link, route), levels) in
        links.iter().zip(&routes).zip(&levels).filter(|((link, _), _)| !link.latent)
    {
        for (step, &gutter) in route.gutters.iter().enumerate() {
            let run = gutters[gutter].runs.entry(link.from).or_default();
            run.join(levels[step], column_of[link.from] >= gutter);
            run.join(levels[step + 1], column_of[link.to] >= gutter);
        }
    }
    let mut left = 0;
    for gutter in &mut gutters {
        left = gutter.settle(left) + cards::WIDTH;
    }

    let corners: Vec<[i32; 2]> = (0..cards.len())
        .map(|card| [gutters[column_of[card]].right, heights.cards[card]])
        .collect();
    let wire = |((link, route), levels): ((&Link, &Route), &Vec<i32>)| {
        let side = |card: usize, gutter: usize| {
            corners[card][0] + if column_of[card] < gutter { cards::WIDTH } else { 0 }
        };
        let mut points = vec![[side(link.from, route.gutters[0]), levels[0]]];
        for (&gutter, pair) in route.gutters.iter().zip(levels.windows(2)) {
            let x = gutters[gutter].lane(link);
            points.extend([[x, pair[0]], [x, pair[1]]]);
        }
        let last = route.gutters.len();
        points.push([side(link.to, route.gutters[last - 1]), levels[last]]);
        points
    };
    let wires = links.iter().zip(&routes).zip(&levels).map(wire).collect();
    Plan { size: [left - cards::WIDTH, heights.total], corners, wires }
}

fn stack(columns: &Columns, cards: &[Card], lanes: &GapLanes) -> Heights {
    let mut heights = Heights { cards: vec![0; cards.len()], gaps: Vec::new(), total: 0 };
    for (across, column) in columns.iter().enumerate() {
        let (mut top, mut gaps) = (0, Vec::new());
        for gap in 0..=column.len() {
            gaps.push(top + ABOVE);
            let used = lanes.get(&(across, gap)).map_or(0, Vec::len) as i32;
            let least = if gap == 0 || gap == column.len() { 0 } else { CARD_GAP };
            top += (2 * ABOVE + used * LANE).max(least);
            if let Some(&card) = column.get(gap) {
                heights.cards[card] = top;
                top += cards[card].height;
            }
        }
        heights.gaps.push(gaps);
        heights.total = heights.total.max(top);
    }
    heights
}

fn route(link: &Link, column_of: &[usize], heights: &Heights) -> Route {
    let (from, to) = (column_of[link.from], column_of[link.to]);
    let gutters: Vec<usize> = match from.cmp(&to) {
        std::cmp::Ordering::Less => (from + 1..=to).collect(),
        std::cmp::Ordering::Greater => (to + 1..=from).rev().collect(),
        // The outer side is the quieter one.
        std::cmp::Ordering::Equal => vec![from + usize::from(2 * from >= heights.gaps.len())],
    };
    let mut level = heights.cards[link.from] + link.leaves;
    let goal = heights.cards[link.to] + link.enters;
    let cross = |pair: &[usize]| {
        let column = pair[0].min(pair[1]);
        let detour = |gap: &(usize, &i32)| {
            ((gap.1 - level).abs() + (gap.1 - goal).abs(), (gap.1 - level).abs())
        };
        let (gap, &height) =
            heights.gaps[column].iter().enumerate().min_by_key(detour).unwrap_or((0, &0));
        level = height;
        (column, gap)
    };
    Route { gaps: gutters.windows(2).map(cross).collect(), gutters }
}

/// The height of each level stretch of a wire.
fn levels(link: &Link, route: &Route, heights: &Heights, lanes: &GapLanes) -> Vec<i32> {
    let crossing = |&(column, gap): &(usize, usize)| {
        let users = lanes.get(&(column, gap)).filter(|_| !link.latent);
        let lane = users.and_then(|users| users.iter().position(|&user| user == link.from));
        heights.gaps[column][gap] + lane.map_or(0, |lane| lane as i32 + 1) * LANE
    };
    let (first, last) =
        (heights.cards[link.from] + link.leaves, heights.cards[link.to] + link.enters);
    [first].into_iter().chain(route.gaps.iter().map(crossing)).chain([last]).collect()
}

#[derive(Clone, Default)]
struct Gutter {
    runs: BTreeMap<usize, Run>,
    left: i32,
    right: i32,
}

/// One state's wires in one gutter: an upright line with branches to either side.
#[derive(Clone, Default)]
struct Run {
    span: Option<[i32; 2]>,
    /// The heights of its branches, leftwards and rightwards.
    branches: [Vec<i32>; 2],
    lane: i32,
}

impl Gutter {
    /// Gives each run a lane, and returns where the gutter ends.
    fn settle(&mut self, left: i32) -> i32 {
        let mut order: Vec<&mut Run> = Vec::new();
        let ordered = self.runs.len() <= MAX_ORDERED;
        for run in self.runs.values_mut() {
            let tangles = |&place: &usize| -> usize {
                let before = order[..place].iter().map(|other| other.tangles_left_of(run));
                before.chain(order[place..].iter().map(|other| run.tangles_left_of(other))).sum()
            };
            let place = ordered.then(|| (0..=order.len()).min_by_key(tangles)).flatten();
            order.insert(place.unwrap_or(order.len()), run);
        }
        for index in 0..order.len() {
            let beside = order[..index].iter().filter(|other| other.overlaps(order[index]));
            order[index].lane = 1 + beside.map(|other| other.lane).max().unwrap_or(0);
        }
        let lanes = order.iter().map(|run| run.lane).max().unwrap_or(0);
        (self.left, self.right) = (left, left + 2 * SIDE + lanes * LANE);
        self.right
    }

    fn lane(&self, link: &Link) -> i32 {
        let run = self.runs.get(&link.from).filter(|_| !link.latent);
        self.left + SIDE + run.map_or(0, |run| run.lane) * LANE
    }
}

impl Run {
    /// Two lines laid on each other mislead, where a crossing only clutters.
    const OVERLAID: usize = 8;

    fn join(&mut self, height: i32, rightwards: bool) {
        let [top, bottom] = self.span.unwrap_or([height; 2]);
        self.span = Some([top.min(height), bottom.max(height)]);
        let branches = &mut self.branches[usize::from(rightwards)];
        if !branches.contains(&height) {
            branches.push(height);
        }
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.span.zip(other.span).is_some_and(|(a, b)| a[0] <= b[1] + SIDE && b[0] <= a[1] + SIDE)
    }

    fn tangles_left_of(&self, other: &Self) -> usize {
        let crossings = |heights: &[i32], run: &Self| {
            let [top, bottom] = run.span.unwrap_or_default();
            heights.iter().filter(|height| (top..=bottom).contains(height)).count()
        };
        let (mine, theirs) = (&self.branches[1], &other.branches[0]);
        let overlaid = mine.iter().filter(|a| theirs.iter().any(|b| (*a - b).abs() < LANE)).count();
        crossings(mine, other) + crossings(theirs, self) + overlaid * Self::OVERLAID
    }
}
