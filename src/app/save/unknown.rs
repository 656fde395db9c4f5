//! What a later version wrote. It is kept and written back, so an addition needs no new version.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unknown {
    pub lines: Vec<String>,
    /// The fields of known lines, by the words that open the line, as in `daily` or `key fire`.
    fields: Vec<(String, String)>,
}

impl Unknown {
    pub fn fields_of(&self, opening: &str) -> &str {
        self.fields.iter().find(|known| known.0 == opening).map_or("", |known| &known.1)
    }

    /// The first fields given for a line stand.
    pub fn keep_fields(&mut self, opening: &str, fields: &str) {
        if !fields.is_empty() && self.fields_of(opening).is_empty() {
            self.fields.push((opening.to_owned(), fields.to_owned()));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        let own = self.lines.len();
        for line in &other.lines {
            if !self.lines[..own].contains(line) {
                self.lines.push(line.clone());
            }
        }
        other.fields.iter().for_each(|(opening, fields)| self.keep_fields(opening, fields));
    }
}
