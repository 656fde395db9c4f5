//! Stacks the cards in columns of even height, with short wires between them.
//!
//! It searches by threshold accepting, from a fixed seed and in whole numbers, so a rig is laid
//! out the same way on every machine.

use crate::cards::{self, Card};
use crate::links::Link;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

/// Roughly what wires will need between columns and between cards.
const COLUMN_STEP: i64 = cards::WIDTH as i64 + 34;
pub const CARD_GAP: i32 = 18;
/// The shape to aim for: a landscape panel.
const ASPECT: [i64; 2] = [3, 2];
/// Bounds the search, in cards and links visited, so that a large machine takes no longer.
const BUDGET: usize = 2_000_000;
const MAX_TRIALS: usize = 20_000;
/// How much worse a trial may be and still be kept, at first.
const TOLERANCE: i64 = 1500;
/// Costs for each pixel: of a wire that is always drawn, of any other, and of the picture's height.
const WIRED: i64 = 4;
const LATENT: i64 = 1;
const HEIGHT: i64 = 60;
const START_FROM_CORNER: i64 = 3;

pub type Columns = Vec<Vec<usize>>;

pub fn arrange(cards: &[Card], links: &[Link], start: usize) -> Columns {
    let mut columns = first_guess(cards);
    let mut dice = Pcg32::new(1, 1);
    let mut current = cost(&columns, cards, links, start);
    let trials =
        (BUDGET / (cards.len() + links.len()).max(1)).min(MAX_TRIALS).min(cards.len() * 1500);
    for left in (0..trials as i64).rev() {
        let mut trial = columns.clone();
        disturb(&mut trial, &mut |bound| dice.next_u32() as usize % bound);
        let tried = cost(&trial, cards, links, start);
        if tried <= current + TOLERANCE * left * left / (trials * trials) as i64 {
            (columns, current) = (trial, tried);
        }
    }
    columns.retain(|column| !column.is_empty());
    columns
}

fn first_guess(cards: &[Card]) -> Columns {
    complete(Columns::new(), cards)
}

/// Each card that has no place yet joins the shortest column.
pub fn complete(mut columns: Columns, cards: &[Card]) -> Columns {
    let room = |card: &usize| i64::from(cards[*card].height + CARD_GAP);
    let mut shown: Vec<usize> = (0..cards.len()).filter(|&card| cards[card].height > 0).collect();
    let total: i64 = shown.iter().map(room).sum();
    let extent = |count: i64| (count * COLUMN_STEP * ASPECT[1]).max(total / count * ASPECT[0]);
    let count = (2..=shown.len() as i64).min_by_key(|&count| extent(count)).unwrap_or(1);
    columns.resize(columns.len().max(count as usize), Vec::new());
    shown.retain(|card| columns.iter().all(|column| !column.contains(card)));
    let mut heights: Vec<i64> = columns.iter().map(|it| it.iter().map(room).sum()).collect();
    for card in shown {
        if let Some(shortest) = (0..heights.len()).min_by_key(|&column| heights[column]) {
            heights[shortest] += room(&card);
            columns[shortest].push(card);
        }
    }
    columns
}

/// Moves one card, or swaps two.
fn disturb(columns: &mut Columns, roll: &mut impl FnMut(usize) -> usize) {
    let (from, to) = (roll(columns.len()), roll(columns.len()));
    if columns[from].is_empty() {
        return;
    }
    let place = roll(columns[from].len());
    if columns[to].is_empty() || roll(2) == 0 {
        let card = columns[from].remove(place);
        let slot = roll(columns[to].len() + 1);
        columns[to].insert(slot, card);
    } else {
        let slot = roll(columns[to].len());
        (columns[from][place], columns[to][slot]) = (columns[to][slot], columns[from][place]);
    }
}

fn cost(columns: &Columns, cards: &[Card], links: &[Link], start: usize) -> i64 {
    let mut corners = vec![(0, 0); cards.len()];
    let mut tallest = 0;
    for (across, column) in (0..).zip(columns) {
        let mut top = 0;
        for &card in column {
            corners[card] = (across, top);
            top += i64::from(cards[card].height + CARD_GAP);
        }
        tallest = tallest.max(top);
    }
    let length = |link: &Link| {
        let (from, to): ((i64, i64), (i64, i64)) = (corners[link.from], corners[link.to]);
        // Neighbouring columns share a gutter, so only the columns between them add length.
        let crossed = ((from.0 - to.0).abs() - 1).max(0);
        let drop = from.1 + i64::from(link.leaves) - to.1 - i64::from(link.enters);
        (crossed * COLUMN_STEP + drop.abs()) * if link.latent { LATENT } else { WIRED }
    };
    let (across, down) = corners[start];
    links.iter().map(length).sum::<i64>()
        + tallest * HEIGHT
        + (across * COLUMN_STEP + down) * START_FROM_CORNER
}
