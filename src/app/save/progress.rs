//! What the player has met in Ascent.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Skies and bosses, by name.
    pub reached: Vec<String>,
    /// 1 once the lesson has been seen through.
    pub taught: u32,
}

impl Progress {
    pub fn has_reached(&self, name: &str) -> bool {
        self.reached.iter().any(|reached| reached == name)
    }

    pub fn reach(&mut self, name: &str) {
        if !self.has_reached(name) {
            self.reached.push(name.to_owned());
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.reached.iter().for_each(|name| self.reach(name));
        self.taught = self.taught.max(other.taught);
    }
}
