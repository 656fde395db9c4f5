//! The parts of a run, and the places where one can begin.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Lesson,
    /// The lesson's last cascade throws the bird through the clouds.
    Launch,
    Waves,
    /// Big cascades throw the birds up part of a peak. Its waves then go on.
    Updraft,
    /// The crowd that ends a peak.
    Finale,
    Rest,
    Boss,
    /// To the next sky, which takes this one's place when the climb ends.
    Climb,
    Ending,
}

/// A place in a run. Later places compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Start {
    /// How many skies lie below.
    pub leg: u32,
    /// At the sky's boss, whatever `peak` says.
    pub boss: bool,
    pub peak: u32,
}
