//! Reads a crate's source, to find import circles and types that are spread over many files.
//!
//! One file imports another when it names something that the other defines, through however many
//! re-exports. To declare a module or to re-export from it is no import, and nor is test code.

mod module;

use module::{Module, ModulePath};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Glob imports may lead round in a ring.
const MOST_STEPS: u32 = 12;

pub struct Crate(BTreeMap<ModulePath, Module>);

/// A module, and an item in it or the module itself.
type Definition = (ModulePath, Option<String>);

impl Crate {
    /// From its `lib.rs` or `main.rs`. `read` gives the text of a file, if there is one.
    pub fn read(root: &Path, read: &dyn Fn(&Path) -> Option<String>) -> Result<Self, String> {
        let mut modules = BTreeMap::new();
        let folder = root.parent().unwrap_or(root);
        module::read_file(root, folder, Vec::new(), read, &mut modules)?;
        Ok(Self(modules))
    }

    /// For each set of files that import each other, the imports among them.
    pub fn circles(&self) -> Vec<Vec<String>> {
        let mut imports = DiGraphMap::<&Path, String>::new();
        for (place, module) in &self.0 {
            for path in &module.mentions {
                if let Some((other, Some(item))) = self.resolve(place, path, MOST_STEPS)
                    && self.0[&other].file != module.file
                {
                    imports.add_edge(&module.file, &self.0[&other].file, item);
                }
            }
        }
        let describe = |files: Vec<&Path>| {
            let among = imports
                .all_edges()
                .filter(|(from, to, _)| files.contains(from) && files.contains(to));
            among
                .map(|(from, to, item)| {
                    format!("{} takes {item} from {}", from.display(), to.display())
                })
                .collect()
        };
        tarjan_scc(&imports).into_iter().filter(|files| files.len() > 1).map(describe).collect()
    }

    /// Each type that has methods of its own in more than `most` files, with their number.
    pub fn spread_types(&self, most: usize) -> Vec<(String, usize)> {
        let mut files = BTreeMap::<Definition, BTreeSet<&Path>>::new();
        for (place, module) in &self.0 {
            for found in
                module.impls.iter().filter_map(|path| self.resolve(place, path, MOST_STEPS))
            {
                files.entry(found).or_default().insert(&module.file);
            }
        }
        let spread = files.into_iter().filter(|(_, files)| files.len() > most);
        spread.filter_map(|((_, name), files)| Some((name?, files.len()))).collect()
    }

    /// `None` for what lies outside the crate, or inside a function.
    fn resolve(&self, from: &ModulePath, path: &[String], steps: u32) -> Option<Definition> {
        let mut found: Definition = (from.clone(), None);
        for word in path {
            match (word.as_str(), &mut found) {
                (_, (_, Some(_))) => break,
                ("self", _) => {}
                ("crate", (place, _)) => place.clear(),
                ("super", (place, _)) => _ = place.pop()?,
                (_, (place, _)) => found = self.look_up(place, word, steps.checked_sub(1)?)?,
            }
        }
        Some(found)
    }

    fn look_up(&self, place: &ModulePath, name: &str, steps: u32) -> Option<Definition> {
        let module = &self.0[place];
        let child = [place, &[name.to_owned()][..]].concat();
        if self.0.contains_key(&child) {
            return Some((child, None));
        }
        if module.items.contains(name) {
            return Some((place.clone(), Some(name.to_owned())));
        }
        if let Some(path) = module.imports.get(name) {
            return self.resolve(place, path, steps);
        }
        let mut globs = module.globs.iter().filter(|glob| glob[0] != name);
        globs.find_map(|glob| match self.resolve(place, glob, steps / 2)? {
            (other, None) => self.look_up(&other, name, steps.checked_sub(1)?),
            _ => None,
        })
    }
}
