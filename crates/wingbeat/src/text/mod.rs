//! Reading and writing rigs as RON.

mod inherit;
mod locate;
mod shapes;
mod syntax;

use std::borrow::Cow;

use ron::extensions::Extensions;

use crate::compile::check_version;
use crate::error::{Error, Step};
use crate::source::{RigSource, VERSION};
use crate::{Rig, limits};
pub(crate) use locate::locate;

impl Rig {
    /// Reads and compiles a rig's text. Errors carry a line and a column.
    ///
    /// ```
    /// let text = r#"(version: 1, bones: {"body": (), "head": (parent: "bdoy")})"#;
    /// assert_eq!(
    ///     wingbeat::Rig::from_ron(text).unwrap_err().to_string(),
    ///     "line 1, column 51: bone `head`: there is no bone `bdoy`; did you mean `body`?",
    /// );
    /// ```
    pub fn from_ron(text: &str) -> Result<Self, Error> {
        RigSource::from_ron(text)?.compile().map_err(|error| placed(error, text))
    }
}

impl RigSource {
    /// Reads a rig's text without compiling it, so its names are not checked yet.
    pub fn from_ron(text: &str) -> Result<Self, Error> {
        if text.len() > limits::FILE_BYTES {
            let (bytes, limit) = (text.len(), limits::FILE_BYTES >> 20);
            return Err(Error::new(format!(
                "the rig is {bytes} bytes long; the limit is {limit} MiB"
            )));
        }
        let text = &*cleaned(text);
        // A newer rig may have fields that this version would stumble over, so ask it first.
        let version = locate::value(text, &[Step::Name("version".into())]);
        if let Some(Ok(version)) = version.map(str::parse) {
            check_version(version).map_err(|error| placed(error, text))?;
        }
        if text.trim().is_empty() {
            return Err(Error::new(format!(
                "the rig is empty; the smallest is `(version: {VERSION})`"
            )));
        }
        // RON wants a line break after a closing comment.
        let source = options()
            .from_str(&format!("{text}\n"))
            .map_err(|error| syntax::explain(error, text))?;
        if version.is_none() {
            let message = format!("the rig has no version; start it with `version: {VERSION},`");
            return Err(placed(Error::new(message), text));
        }
        Ok(source)
    }

    /// Writes the rig as text, leaving out every field that is at its default.
    ///
    /// ```
    /// use wingbeat::source::{Bone, RigSource};
    ///
    /// let source = RigSource::new().bone("head", Bone::new().pos(0.0, -18.0));
    /// assert!(source.to_ron().contains(r#""head": (pos: (0.0, -18.0)),"#));
    /// assert_eq!(RigSource::from_ron(&source.to_ron())?, source);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn to_ron(&self) -> String {
        // One line for each bone, part and clip, but layers open up to a line a state or transition.
        let write = |source: &Self, depth| {
            let layout = ron::ser::PrettyConfig::new().depth_limit(depth).new_line("\n");
            options()
                .to_string_pretty(source, layout)
                .expect("every source type can be written as RON")
        };
        let content = write(&Self { layers: Default::default(), ..self.clone() }, 2);
        let layers = write(&Self { layers: self.layers.clone(), ..Self::new() }, 4);
        let after_version = layers.split_once(",\n").map_or(")", |(_, rest)| rest);
        format!("{}{after_version}\n", content.trim_end_matches(')'))
    }
}

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Without a byte order mark, and with line breaks that RON knows.
fn cleaned(text: &str) -> Cow<'_, str> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}

fn placed(error: Error, text: &str) -> Error {
    Error { position: Some(locate(text, &error.path)), ..error }
}
