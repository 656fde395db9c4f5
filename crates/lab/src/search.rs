//! Gives the importers the files that they ask for: first as the command would, then by guessing.

use crate::folder::Folder;

pub struct Search<'a> {
    folder: &'a Folder,
    from: &'a str,
    may_guess: bool,
    /// What was missed before something else was found in its stead.
    passed_over: Vec<String>,
    /// What has been missed since.
    missed: Vec<String>,
    /// The paths of the files that were read, in order.
    pub uses: Vec<String>,
    pub notes: Vec<String>,
}

impl<'a> Search<'a> {
    /// For the file at `from`.
    pub fn strict(folder: &'a Folder, from: &'a str) -> Self {
        let [passed_over, missed, uses, notes] = Default::default();
        Self { folder, from, may_guess: false, passed_over, missed, uses, notes }
    }

    /// A second search, if guessing would find what this one ended up missing.
    pub fn with_guesses(&self) -> Option<Self> {
        let passed_over = self.passed_over.clone();
        let second = Self { may_guess: true, passed_over, ..Self::strict(self.folder, self.from) };
        self.missed.iter().any(|it| self.folder.find(self.from, it).is_some()).then_some(second)
    }

    pub fn read(&mut self, wanted: &str) -> Result<Vec<u8>, String> {
        let may_guess = self.may_guess && !self.passed_over.iter().any(|it| it == wanted);
        // A guess must not lead back to a file that is being read.
        let is_new = |path| !self.uses.iter().any(|used| used == path);
        let found = self.folder.find(self.from, wanted);
        let Some(found) = found.filter(|it| it.note.is_none() || may_guess && is_new(it.path))
        else {
            self.missed.push(wanted.to_owned());
            return Err("add it to the project".into());
        };
        self.passed_over.append(&mut self.missed);
        self.uses.push(found.path.to_owned());
        self.notes.extend(found.note);
        Ok(self.folder.0[found.path].clone())
    }
}
