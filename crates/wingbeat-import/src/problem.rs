//! Something wrong in a file, and where.

use crate::text::printable;
use serde::Serialize;
use std::fmt;

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub message: String,
    #[serde(flatten)]
    pub at: Option<Position>,
}

impl From<String> for Problem {
    fn from(message: String) -> Self {
        Self { message, at: None }
    }
}

impl From<wingbeat::Error> for Problem {
    fn from(error: wingbeat::Error) -> Self {
        Self { message: error.message().to_owned(), at: error.position().map(Position::from) }
    }
}

impl From<wingbeat::Position> for Position {
    fn from(wingbeat::Position { line, column, .. }: wingbeat::Position) -> Self {
        Self { line, column }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Position { line, column }) = self.at {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// How much of a long line is quoted, in characters.
const QUOTED: usize = 120;

impl Problem {
    /// As a compiler prints it: the message, the place, and the line with a caret under it.
    pub fn report(&self, heading: &str, file: &str, text: &str) -> String {
        let (message, file) = (printable(&self.message), printable(file));
        let Some(Position { line, column }) = self.at else {
            return format!("{file}: {heading}: {message}\n");
        };
        let first = format!("{file}:{line}:{column}: {heading}: {message}\n");
        let Some(whole) = text.lines().nth(line.saturating_sub(1)) else { return first };
        let skipped = if column > QUOTED { column - QUOTED / 2 } else { 0 };
        let quoted: String = whole.chars().skip(skipped).take(QUOTED).collect();
        let quoted = printable(&quoted.replace('\t', " "));
        let indent = column.saturating_sub(skipped + 1);
        format!("{first}{line:>5} | {quoted}\n      | {:indent$}^\n", "")
    }
}
