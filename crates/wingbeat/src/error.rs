//! What went wrong with a rig, and where.

use std::fmt;

/// Why a rig could not be read, compiled or loaded.
///
/// It prints as one line for a person to read: the position if it is known, the place in the rig,
/// the cause, and the nearest name if one was mistyped.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Details>);

/// Boxed, because WebAssembly would copy them at every `?`, in code that every web game downloads.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Details {
    pub message: String,
    pub position: Option<Position>,
    pub path: Vec<Step>,
}

/// A place in a rig's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

/// One step on the way from the top of a rig's source to something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A field of a record, or an entry of a map.
    Name(String),
    /// The second entry of a map that has this name.
    Repeated(String),
    /// An item of a list or tuple.
    Item(usize),
    /// So many bytes into a string.
    Byte(usize),
}

impl Error {
    #[cfg(any(feature = "bake", feature = "object", feature = "ron"))]
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::at(Vec::new(), message.into())
    }

    pub(crate) fn at(path: Vec<Step>, message: String) -> Self {
        Self(Box::new(Details { message, position: None, path }))
    }

    pub(crate) fn placed(mut self, position: Position) -> Self {
        self.0.position = Some(position);
        self
    }

    /// The place in the rig and the cause, without the position.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the mistake is, if the rig was read from text.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Position { line, column }) = self.0.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.0.message)
    }
}

/// The same as `Display`, so that `unwrap` and `?` in `main` show the readable message.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// The end of a message about an unknown name: the nearest known one, if any is near.
///
/// ```
/// assert_eq!(wingbeat::suggestion("sped", ["speed", "jump"]), "; did you mean `speed`?");
/// ```
pub fn suggestion<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const NEAR_ENOUGH: f64 = 0.5;
    let unknown: String =
        unknown.to_ascii_lowercase().chars().take(crate::limits::NAME_BYTES).collect();
    let likeness =
        |name: &str| strsim::normalized_damerau_levenshtein(&unknown, &name.to_ascii_lowercase());
    known
        .into_iter()
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness >= NEAR_ENOUGH)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map_or_else(String::new, |(_, name)| format!("; did you mean `{name}`?"))
}

/// The message about a field or a choice that the format does not have.
#[cfg(any(feature = "object", feature = "ron"))]
pub(crate) fn unknown(what: &str, found: &str, expected: &[&str]) -> String {
    let mut hint = suggestion(found, expected.iter().copied());
    if hint.is_empty() {
        hint = format!("; use one of {}", expected.join(", "));
    }
    format!("there is no {what} `{found}` here{hint}")
}
