//! Which ripe pigs would go off together. No rule reads this: it is for the picture.

use super::herd::Herd;
use super::pig::{Pig, PigState};
use super::reach::Reach;

/// One ripe pig's place in its cluster. Pigs are given by their places in the herd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub pig: usize,
    /// The pig whose blast or rope would set it off. The first of a cluster names itself.
    pub from: usize,
    /// The first of its cluster, and how many are in that.
    pub first: usize,
    pub size: u32,
}

/// Every ripe pig, cluster by cluster. It has room for a whole herd, and never allocates again.
#[derive(Clone, Debug)]
pub struct Clusters(pub Vec<Link>);

impl Default for Clusters {
    fn default() -> Self {
        Self(Vec::with_capacity(Herd::MOST))
    }
}

impl Clusters {
    pub(super) fn find(&mut self, pigs: &[Pig], reach: Reach) {
        let links = &mut self.0;
        links.clear();
        let mut free = [false; Herd::MOST];
        for (free, pig) in free.iter_mut().zip(pigs) {
            *free = pig.state == PigState::Ripe && !pig.is_rushing();
        }
        while let Some(first) = free.iter().position(|&free| free) {
            let start = links.len();
            free[first] = false;
            links.push(Link { pig: first, from: first, first, size: 0 });
            let mut next = start;
            while let Some(&Link { pig: from, .. }) = links.get(next) {
                let source = &pigs[from];
                for (pig, other) in pigs.iter().enumerate() {
                    if free[pig]
                        && (other.is_in_blast(source.at, reach.blast + source.girth())
                            || reach.carries(source, other)
                            || source.rope == Some(other.id))
                    {
                        free[pig] = false;
                        links.push(Link { pig, from, first, size: 0 });
                    }
                }
                next += 1;
            }
            links[start..].iter_mut().for_each(|link| link.size = (next - start) as u32);
        }
    }
}
