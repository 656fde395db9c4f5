//! Makes Rust of the two tables of text, once it is sure that neither lacks anything.

use super::source::Source;
use std::collections::BTreeMap;
use std::path::Path;

type Table = BTreeMap<String, String>;

/// The source of an enum `Text`, and of `ENGLISH` and `SPANISH`: one line for each of its values.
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
    let keys = english.keys().cloned().collect::<Vec<_>>().join(", ");
    let [english, spanish] =
        [english, spanish].map(|table| table.values().cloned().collect::<Vec<_>>().join("\n"));
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Text {{ {keys} }}\n\
         const ENGLISH: &str = {english:?};\nconst SPANISH: &str = {spanish:?};\n"
    ))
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
