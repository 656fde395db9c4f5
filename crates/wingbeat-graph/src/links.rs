//! What joins the cards: a link from a name plate to each row that leaves it.

use crate::cards::{self, Card};
use crate::diagram::Diagram;

/// Past this many, latent wires are left out.
const MAX_LATENT: usize = 2000;

/// One source of one edge.
pub struct Link {
    pub edge: usize,
    pub from: usize,
    pub to: usize,
    /// Heights from the top of each card.
    pub leaves: i32,
    pub enters: i32,
    pub latent: bool,
}

pub fn links(diagram: &Diagram, cards: &[Card]) -> Vec<Link> {
    let mut links = Vec::new();
    for row in cards.iter().flat_map(|card| &card.rows) {
        let edge = &diagram.edges[row.edge];
        let Some(sources) = edge.sources() else { continue };
        links.extend(sources.iter().map(|&from| Link {
            edge: row.edge,
            from,
            to: edge.to,
            leaves: cards[from].plate_top + cards::PLATE / 2,
            enters: row.top + row.height / 2,
            latent: !edge.is_wired(),
        }));
    }
    if links.iter().filter(|link| link.latent).count() > MAX_LATENT {
        links.retain(|link| !link.latent);
    }
    links
}
