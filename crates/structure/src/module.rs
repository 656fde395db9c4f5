//! What one module defines, imports and mentions.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::{Item, Type, UseTree, Visibility};

pub type ModulePath = Vec<String>;
type Modules = BTreeMap<ModulePath, Module>;
type Read<'a> = &'a dyn Fn(&Path) -> Option<String>;

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub items: BTreeSet<String>,
    pub imports: BTreeMap<String, Vec<String>>,
    pub globs: Vec<Vec<String>>,
    /// Every path in its code and its private imports.
    pub mentions: BTreeSet<Vec<String>>,
    /// The types that it gives methods of their own.
    pub impls: Vec<Vec<String>>,
}

/// `folder` is where the module's children are.
pub fn read_file(
    file: &Path,
    folder: &Path,
    place: ModulePath,
    read: Read,
    modules: &mut Modules,
) -> Result<(), String> {
    let text = read(file).ok_or_else(|| format!("{} is missing", file.display()))?;
    let parsed = syn::parse_file(&text).map_err(|error| format!("{}: {error}", file.display()))?;
    read_items(&parsed.items, file, folder, place, read, modules)
}

fn read_items(
    items: &[Item],
    file: &Path,
    folder: &Path,
    place: ModulePath,
    read: Read,
    modules: &mut Modules,
) -> Result<(), String> {
    let mut module = Module { file: file.to_owned(), ..Module::default() };
    for item in items.iter().filter(|item| !is_test(item)) {
        match item {
            Item::Mod(child) => {
                let name = child.ident.to_string();
                let folder = folder.join(&name);
                let place = [&place[..], &[name]].concat();
                if let Some((_, items)) = &child.content {
                    read_items(items, file, &folder, place, read, modules)?;
                } else {
                    let beside = folder.with_extension("rs");
                    let file = if read(&beside).is_some() { beside } else { folder.join("mod.rs") };
                    read_file(&file, &folder, place, read, modules)?;
                }
            }
            Item::Use(import) => {
                module.import(&import.tree, Vec::new(), matches!(import.vis, Visibility::Inherited))
            }
            _ => module.define(item),
        }
    }
    modules.insert(place, module);
    Ok(())
}

fn is_test(item: &Item) -> bool {
    let tokens = item.to_token_stream().into_iter();
    let mut attributes = tokens.map_while(|token| match token {
        TokenTree::Punct(_) => Some(String::new()),
        TokenTree::Group(group) => Some(group.stream().to_string().replace(' ', "")),
        _ => None,
    });
    attributes
        .any(|text| text == "test" || text == "cfg(test)" || text.starts_with("cfg(all(test,"))
}

impl Module {
    fn import(&mut self, tree: &UseTree, mut path: Vec<String>, private: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, private);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.import(tree, path.clone(), private));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        if private {
            self.mentions.insert(path.clone());
        }
        self.imports.extend(alias.or(path.last().cloned()).map(|name| (name, path)));
    }

    fn define(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            Item::Macro(item) => item.ident.as_ref(),
            _ => None,
        };
        self.items.extend(name.map(ToString::to_string));
        match item {
            Item::Impl(block) if block.trait_.is_none() => {
                if let Type::Path(kind) = &*block.self_ty {
                    let words = kind.path.segments.iter().map(|word| word.ident.to_string());
                    self.impls.push(words.collect());
                }
            }
            // A macro that declares types is taken to name each before its braces.
            Item::Macro(call) if call.ident.is_none() => {
                let tokens: Vec<_> = call.mac.tokens.clone().into_iter().collect();
                for pair in tokens.windows(2) {
                    if let [TokenTree::Ident(name), TokenTree::Group(body)] = pair
                        && body.delimiter() == Delimiter::Brace
                    {
                        self.items.insert(name.to_string());
                    }
                }
            }
            _ => {}
        }
        self.mention(item.to_token_stream());
    }

    /// Works on tokens, so that the arguments of macros count too.
    fn mention(&mut self, tokens: TokenStream) {
        let (mut path, mut marks) = (Vec::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) if marks == "::" => path.push(word.to_string()),
                TokenTree::Ident(word) => {
                    self.mentions.insert(std::mem::take(&mut path));
                    // What follows a dot is a field or a method, and is marked so as to match nothing.
                    path.push(if marks == "." { marks.clone() } else { word.to_string() });
                }
                TokenTree::Group(group) => self.mention(group.stream()),
                TokenTree::Literal(_) => {}
            }
            marks.clear();
        }
        self.mentions.insert(path);
    }
}
