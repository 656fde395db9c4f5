//! The owl on the stump, and the conversation with her.

use crate::level::OWL;
use stage::Vec2;

const EARSHOT: Vec2 = Vec2::new(72.0, 24.0);

const ADVICE: [&str; 4] = [
    "Evening, lamplighter. Four lamps, and every one dark.",
    "A swing of your lantern lights one. So does a thrown spark.",
    "Run, then duck, and you will slide right through that log.",
    "For the tower, jump from wall to wall. And mind the thistles.",
];
const THANKS: [&str; 1] = ["Every lamp lit! Now I can see what I am hooting at."];

#[derive(Clone, Debug, Default)]
pub struct Owl {
    /// The line she is on, while they talk.
    line: Option<usize>,
    pleased: bool,
}

impl Owl {
    pub fn can_hear(feet: Vec2) -> bool {
        (feet - OWL).abs().cmplt(EARSHOT).all()
    }

    pub fn saying(&self) -> Option<&'static str> {
        let lines: &[_] = if self.pleased { &THANKS } else { &ADVICE };
        lines.get(self.line?).copied()
    }

    /// Starts the conversation, moves it on, or ends it after her last line.
    pub fn prompt(&mut self, lamps_are_lit: bool) {
        self.line = Some(self.line.map_or(0, |line| line + 1));
        self.pleased = lamps_are_lit;
        if self.saying().is_none() {
            self.leave();
        }
    }

    pub fn leave(&mut self) {
        self.line = None;
    }
}
