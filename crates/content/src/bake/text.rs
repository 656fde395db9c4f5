//! Makes Rust of the tables of text, once it is sure that neither language lacks anything.
//!
//! What only Ascent says is *late*: its words come with Ascent's pack, and not before the menu.

use super::source::Source;
use std::collections::BTreeMap;
use std::path::Path;

type Table = BTreeMap<String, String>;

/// The menu says what these things are called, so those keys are early. Other keys with a dot are late.
const NAMED_ON_THE_MENU: [&str; 5] = ["key", "difficulty", "sky", "boss", "bird"];

struct Entry {
    key: String,
    words: [String; 2],
    is_late: bool,
}

impl Entry {
    fn is_named(&self) -> bool {
        self.key.contains('.')
    }
}

/// The source of an enum `Text`, of `NAMES`, which are the early keys that have a dot, and of
/// `ENGLISH` and `SPANISH`: the early words for both in turn, and where each starts.
pub fn text_tables(assets: &Path) -> Result<String, String> {
    read(assets).map(|entries| generate(&entries))
}

/// A line for each late text, with tabs between its key, its English and its Spanish. Those of the
/// enum come first, in its order.
pub fn late_texts(assets: &Path) -> Result<String, String> {
    let line =
        |Entry { key, words: [english, spanish], .. }| format!("{key}\t{english}\t{spanish}\n");
    Ok(read(assets)?.into_iter().filter(|entry| entry.is_late).map(line).collect())
}

fn read(assets: &Path) -> Result<Vec<Entry>, String> {
    let mut entries: Vec<Entry> = Vec::new();
    for (folder, is_late) in [("text", false), ("text/ascent", true)] {
        let folder = assets.join(folder);
        let read = |name: &str| Source::read(folder.join(name))?.parse::<Table>();
        let fault = |cause| format!("{}: {cause}", folder.display());
        for entry in pair(&read("en.ron")?, &read("es.ron")?, is_late).map_err(fault)? {
            if entries.iter().any(|known| known.key == entry.key) {
                return Err(fault(format!("`{}` is in the folder above too", entry.key)));
            }
            entries.push(entry);
        }
    }
    entries.sort_by_key(|entry| (entry.is_late, entry.is_named()));
    Ok(entries)
}

fn pair(english: &Table, spanish: &Table, all_late: bool) -> Result<Vec<Entry>, String> {
    for key in english.keys().chain(spanish.keys()) {
        let (Some(one), Some(other)) = (english.get(key), spanish.get(key)) else {
            return Err(format!("only one language has `{key}`"));
        };
        if one.matches("{}").count() != other.matches("{}").count() {
            return Err(format!("`{key}` has more `{{}}` in one language than in the other"));
        }
        if [one, other].iter().any(|text| {
            text.is_empty() || text.contains(['\n', '\t']) || text.matches('*').count() % 2 == 1
        }) {
            return Err(format!("`{key}` must be one line, with its stars in pairs"));
        }
    }
    let entry = |key: &String| {
        let is_early =
            |(kind, name): (&str, &str)| NAMED_ON_THE_MENU.contains(&kind) && !name.contains('.');
        Entry {
            key: key.clone(),
            words: [english, spanish].map(|table| table[key].clone()),
            is_late: all_late || !key.split_once('.').is_none_or(is_early),
        }
    };
    Ok(english.keys().map(entry).collect())
}

fn generate(entries: &[Entry]) -> String {
    let early = || entries.iter().filter(|entry| !entry.is_late);
    let variants = entries.iter().filter(|entry| !entry.is_named());
    let variants: Vec<_> = variants.map(|entry| entry.key.as_str()).collect();
    let names: Vec<_> = early().filter(|entry| entry.is_named()).map(|entry| &entry.key).collect();
    let mut source = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{ {} }}\n\
         const EARLY_TEXTS: usize = {};\nconst NAMES: &[&str] = &{names:?};\n",
        variants.join(", "),
        early().count() - names.len()
    );
    for (place, language) in ["ENGLISH", "SPANISH"].into_iter().enumerate() {
        let (mut words, mut starts) = (String::new(), vec![0]);
        for entry in early() {
            words += &entry.words[place];
            starts.push(words.len());
        }
        source += &format!("static {language}: (&str, &[u16]) = ({words:?}, &{starts:?});\n");
    }
    source
}

#[test]
fn tables_that_disagree_are_refused() {
    let table = |key: &str, text: &str| Table::from([(key.to_owned(), text.to_owned())]);
    let with =
        |spanish| pair(&table("Best", "Best: {}"), &spanish, false).map(|all| generate(&all));
    assert!(with(table("Best", "Mejor: {}")).unwrap().contains("enum Text { Best }"));
    assert_eq!(with(Table::new()).unwrap_err(), "only one language has `Best`");
    assert!(with(table("Best", "Mejor")).unwrap_err().contains("more `{}`"));
    assert!(with(table("Best", "*Mejor: {}")).unwrap_err().contains("stars"));
}

#[test]
fn only_the_names_that_the_menu_says_come_before_it() {
    let keys = ["Best", "pig.sow", "sky.farm", "sky.farm.rule"];
    let table = Table::from(keys.map(|key| (key.to_owned(), "words".to_owned())));
    let late = pair(&table, &table, false).unwrap().into_iter().map(|entry| entry.is_late);
    assert!(late.eq([false, true, false, true]));
}
