//! Measures the cards. A card is the name plate of a state or a group, under one row for each way into it.

use crate::diagram::{Diagram, Edge, Node, printable};

pub const WIDTH: i32 = 172;
pub const PLATE: i32 = 24;
/// Between the last row and the plate, for the arrow.
pub const NECK: i32 = 6;
pub const LINE: i32 = 13;
pub const ROW_PADDING: i32 = 2;
/// Where a row's text starts, after its priority.
pub const TEXT_LEFT: i32 = 25;
pub const TEXT_SIZE: f32 = 11.5;
pub const NAME_SIZE: f32 = 14.0;
const TEXT_WIDTH: f32 = (WIDTH - TEXT_LEFT - 3) as f32;
/// A longer text is cut short. Its tooltip has all of it.
const MAX_LINES: usize = 5;

pub struct Card {
    pub rows: Vec<Row>,
    /// From the card's top, as is a row's.
    pub plate_top: i32,
    /// 0 if it is out of sight in a folded group.
    pub height: i32,
    /// The lines under a group's name.
    pub members: Vec<String>,
}

pub struct Row {
    pub edge: usize,
    pub top: i32,
    pub height: i32,
    /// Names the states that the edge leaves, when wires would be too many.
    pub origin: Vec<String>,
    pub condition: Vec<String>,
}

pub fn measure(diagram: &Diagram) -> Vec<Card> {
    let mut entries = vec![Vec::new(); diagram.nodes.len()];
    for (index, edge) in diagram.edges.iter().enumerate().filter(|(_, it)| diagram.shows(it)) {
        entries[edge.to].push((index, edge));
    }
    let card = |(node, mut edges): (&Node, Vec<(usize, &Edge)>)| {
        edges.sort_by_key(|(_, edge)| std::cmp::Reverse(edge.priority.map_or(i64::MAX, i64::from)));
        let mut rows: Vec<Row> = Vec::new();
        for (index, edge) in edges {
            let top = rows.last().map_or(0, |row| row.top + row.height + 1);
            rows.push(row(diagram, index, edge, top));
        }
        let plate_top = rows.last().map_or(0, |row| row.top + row.height + NECK);
        let members = wrap(&diagram.names(&node.members));
        let lines = (node.flaws.len() + members.len()) as i32 * LINE;
        let height = if node.folded_into.is_some() { 0 } else { plate_top + PLATE + lines };
        Card { rows, plate_top, height, members }
    };
    diagram.nodes.iter().zip(entries).map(card).collect()
}

fn row(diagram: &Diagram, index: usize, edge: &Edge, top: i32) -> Row {
    let origin = if edge.is_wired() && edge.except.is_empty() {
        Vec::new()
    } else {
        wrap(&diagram.origin(edge))
    };
    let condition = wrap(&edge.label);
    let height = (origin.len() + condition.len()) as i32 * LINE + 2 * ROW_PADDING;
    Row { edge: index, top, height, origin, condition }
}

impl Edge {
    /// Wires from more states than this would bury the picture.
    const MAX_WIRES: usize = 2;

    pub(crate) fn is_wired(&self) -> bool {
        self.sources().is_some_and(|nodes| nodes.len() <= Self::MAX_WIRES)
    }
}

/// Breaks lines at spaces, but not inside a comparison such as `speed > 3`.
fn wrap(text: &str) -> Vec<String> {
    let is_comparison = |word: &str| word.starts_with(['<', '>', '=']) || word == "!=";
    let mut units: Vec<String> = Vec::new();
    let mut joins_next = false;
    for word in printable(text).split_whitespace() {
        match units.last_mut() {
            Some(unit) if joins_next || is_comparison(word) => *unit += &format!(" {word}"),
            _ => units.push(word.to_owned()),
        }
        joins_next = is_comparison(word) || matches!(word, "&&" | "||");
    }
    let mut lines: Vec<String> = Vec::new();
    for unit in units {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {unit}"), TEXT_SIZE) <= TEXT_WIDTH => {
                *line += &format!(" {unit}");
            }
            _ => lines.push(shorten(&unit, TEXT_SIZE, TEXT_WIDTH)),
        }
    }
    if lines.len() > MAX_LINES {
        lines.truncate(MAX_LINES - 1);
        lines.push("…".into());
    }
    lines
}

pub fn shorten(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let mut used = size;
    let fits = |&c: &char| {
        used += advance(c) * size;
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

fn width(text: &str, size: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * size
}

/// Near enough to Arial and Helvetica, in ems.
fn advance(c: char) -> f32 {
    match c {
        'i' | 'j' | 'l' => 0.23,
        ' ' | '!' | ',' | '.' | ':' | '|' | 'f' | 't' | 'I' | '/' => 0.28,
        '(' | ')' | '-' | 'r' => 0.34,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' | 'J' => 0.5,
        'm' | 'M' => 0.84,
        'W' | '@' | '%' => 0.95,
        'A'..='Z' | 'w' | '&' => 0.72,
        '\0'..='\u{52F}' => 0.57,
        _ => 1.0,
    }
}
