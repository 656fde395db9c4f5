//! Rigs that start from another: `base: "plain.ron"`.

use std::fmt::Display;

use super::{locate, placed};
use crate::error::Step;
use crate::source::{Named, RigSource};
use crate::{Error, Rig, limits};

impl Rig {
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
        RigSource::from_ron_with(text, read)?.compile().map_err(|error| placed(error, text))
    }
}

impl RigSource {
    /// Like [`RigSource::from_ron`], with the rig's bases merged in. See [`Rig::from_ron_with`].
    pub fn from_ron_with<E: Display>(
        text: &str,
        mut read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, Error> {
        let at_base = |message| {
            let position = Some(locate(text, &[Step::Name("base".into())]));
            Error { position, ..Error::new(message) }
        };
        let mut chain = vec![Self::from_ron(text)?];
        while let Some(name) =
            chain.last().map(|rig| rig.base.clone()).filter(|name| !name.is_empty())
        {
            if chain.len() > limits::BASES {
                return Err(at_base(format!(
                    "the bases go round in a circle, or more than {} deep",
                    limits::BASES
                )));
            }
            let text = read(&name).map_err(|cause| {
                at_base(format!("the base `{name}` could not be read: {cause}"))
            })?;
            chain.push(
                Self::from_ron(&text)
                    .map_err(|error| at_base(format!("in the base `{name}`, {error}")))?,
            );
        }
        Ok(chain.into_iter().rfold(Self::new(), Self::extended_by))
    }

    fn extended_by(mut self, other: Self) -> Self {
        merge(&mut self.bones, other.bones);
        merge(&mut self.parts, other.parts);
        merge(&mut self.sprites, other.sprites);
        merge(&mut self.params, other.params);
        merge(&mut self.clips, other.clips);
        merge(&mut self.layers, other.layers);
        self
    }
}

/// An entry takes the place of the base's of the same name, and new ones go last. A name that is
/// written twice stays twice, for the compiler to report.
fn merge<T>(base: &mut Named<T>, entries: Named<T>) {
    let mut places: std::collections::HashMap<_, _> =
        base.iter().map(|(name, _)| name.clone()).zip(0..).collect();
    for entry in entries.0 {
        match places.remove(&entry.0) {
            Some(place) => base.0[place] = entry,
            None => base.push(entry),
        }
    }
}
