//! Makes Rust of the two tables of text, once it is sure that neither lacks anything.

use super::source::Source;
use std::collections::BTreeMap;
use std::path::Path;

type Table = BTreeMap<String, String>;

/// The source of an enum `Text`, of `NAMES`, which are the keys that have a dot, and of `ENGLISH`
/// and `SPANISH`: the words for all of those in turn, and where each starts.
pub fn text_tables(assets: &Path) -> Result<String, String> {
    let read = |name: &str| Source::read(assets.join("text").join(name))?.parse::<Table>();
    generate(&read("en.ron")?, &read("es.ron")?)
        .map_err(|cause| format!("{}: {cause}", assets.join("text").display()))
}

fn generate(english: &Table, spanish: &Table) -> Result<String, String> {
    for key in english.keys().chain(spanish.keys()) {
        let (Some(one), Some(other)) = (english.get(key), spanish.get(key)) else {
            return Err(format!("only one language has `{key}`"));
        };
        if one.matches("{}").count() != other.matches("{}").count() {
            return Err(format!("`{key}` has more `{{}}` in one language than in the other"));
        }
        if [one, other].iter().any(|text| {
            text.is_empty() || text.contains('\n') || text.matches('*').count() % 2 == 1
        }) {
            return Err(format!("`{key}` must be one line, with its stars in pairs"));
        }
    }
    let (names, variants): (Vec<_>, Vec<_>) =
        english.keys().map(String::as_str).partition(|key| key.contains('.'));
    let mut source = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{ {} }}\n\
         const FIRST_NAMED: usize = {};\nconst NAMES: &[&str] = &{names:?};\n",
        variants.join(", "),
        variants.len()
    );
    for (language, table) in [("ENGLISH", english), ("SPANISH", spanish)] {
        let (mut words, mut starts) = (String::new(), vec![0]);
        for &key in variants.iter().chain(&names) {
            words += &table[key];
            starts.push(words.len());
        }
        source += &format!("static {language}: (&str, &[u16]) = ({words:?}, &{starts:?});\n");
    }
    Ok(source)
}

#[test]
fn tables_that_disagree_are_refused() {
    let table = |key: &str, text: &str| Table::from([(key.to_owned(), text.to_owned())]);
    let english = table("Best", "Best: {}");
    assert!(
        generate(&english, &table("Best", "Mejor: {}")).unwrap().contains("enum Text { Best }")
    );
    assert_eq!(generate(&english, &Table::new()).unwrap_err(), "only one language has `Best`");
    assert!(generate(&english, &table("Best", "Mejor")).unwrap_err().contains("more `{}`"));
    assert!(generate(&english, &table("Best", "*Mejor: {}")).unwrap_err().contains("stars"));
}
