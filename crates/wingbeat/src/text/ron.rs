//! Reading and writing rigs as RON.

use std::fmt::Display;

use ron::extensions::Extensions;

use super::input::accepted;
use super::{locate, syntax};
use crate::Rig;
use crate::compile::check_version;
use crate::error::{Error, Step};
use crate::source::inherit::unreadable;
use crate::source::{RigSource, VERSION};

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
        RigSource::from_ron(text)?.compile().map_err(|error| error.located(text))
    }

    /// Like [`Rig::from_ron`], for a rig that may have a `base`. `read` gives the text of a base
    /// from its name, as in `|name| std::fs::read_to_string(folder.join(name))`.
    ///
    /// ```
    /// let plain = r#"(version: 1, bones: {"body": ()})"#;
    /// let hatted = r#"(version: 1, base: "plain.ron", bones: {"hat": (parent: "body")})"#;
    /// let read = |name: &str| if name == "plain.ron" { Ok(plain.into()) } else { Err("no such rig") };
    /// assert_eq!(wingbeat::Rig::from_ron_with(hatted, read)?.bones().len(), 2);
    /// # Ok::<(), wingbeat::Error>(())
    /// ```
    pub fn from_ron_with<E: Display>(
        text: &str,
        read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, Error> {
        RigSource::from_ron_with(text, read)?.compile().map_err(|error| error.located(text))
    }
}

impl RigSource {
    /// Reads a rig's text without compiling it, so its names are not checked yet.
    pub fn from_ron(text: &str) -> Result<Self, Error> {
        let text = &*accepted(text, "(version: 1)")?;
        // A newer rig may have fields that this version would stumble over, so ask it first.
        let version = locate::value(text, &[Step::Name("version".into())]);
        if let Some(Ok(version)) = version.map(str::parse) {
            check_version(version).map_err(|error| error.located(text))?;
        }
        // RON wants a line break after a closing comment.
        let source = options()
            .from_str(&format!("{text}\n"))
            .map_err(|error| syntax::explain(error, text))?;
        if version.is_none() {
            let message = format!("the rig has no version; start it with `version: {VERSION},`");
            return Err(Error::new(message).located(text));
        }
        Ok(source)
    }

    /// Like [`RigSource::from_ron`], with the rig's bases merged in. See [`Rig::from_ron_with`].
    pub fn from_ron_with<E: Display>(
        text: &str,
        mut read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, Error> {
        let base = |name: &str| {
            let text = read(name).map_err(|cause| unreadable(name, &cause))?;
            Self::from_ron(&text).map_err(|error| format!("in the base `{name}`, {error}"))
        };
        Self::from_ron(text)?.merged_with(base).map_err(|error| error.located(text))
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
