//! The bursts that follow from one dive.

use crate::Point;
use crate::ascent::measure::Timer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cascade {
    pub id: u32,
    pub source: Source,
    /// Where it began.
    pub at: Point,
    /// Pigs burst so far, and what they have paid.
    pub size: u32,
    pub points: u32,
    /// Those of them that were ripe before it began. The n-th of these pays n times.
    pub counted: u32,
    pub echo: Option<Echo>,
    pub(in crate::ascent) began: u32,
    /// Gaps that it has jumped.
    pub(in crate::ascent) sparks: u32,
    /// Its dive is still going down, and may add to it.
    pub(in crate::ascent) held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Dive,
    /// A long fall, which blasts wider.
    HighDive,
    /// The pigs that an updraft throws the birds through.
    Updraft,
}

/// The dive's blast, which will go off again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Echo {
    pub reach: i32,
    pub timer: Timer,
}

/// Those that are still running, the oldest first. A bounce can begin one before the last is done.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cascades {
    pub list: Vec<Cascade>,
    begun: u32,
}

impl Default for Cascades {
    fn default() -> Self {
        Self { list: Vec::with_capacity(Self::MOST), begun: 0 }
    }
}

impl Cascades {
    const MOST: usize = 16;

    /// Returns the id to prime pigs with. With no room, they join the newest.
    pub(in crate::ascent) fn begin(&mut self, source: Source, at: Point, began: u32) -> u32 {
        if self.list.len() < Self::MOST {
            self.begun += 1;
            self.list.push(Cascade {
                id: self.begun,
                source,
                at,
                size: 0,
                points: 0,
                counted: 0,
                echo: None,
                sparks: 0,
                held: false,
                began,
            });
        }
        self.begun
    }

    pub(in crate::ascent) fn find(&mut self, id: u32) -> Option<&mut Cascade> {
        self.list.iter_mut().find(|cascade| cascade.id == id)
    }
}
