//! Lays the upgrades' icons in a row, in the rulebook's order, for the page's styles to pick from.

use super::source::Source;
use rules::ascent::Rulebook;
use rules::ascent::bake::Sources;
use stage::Sheet;

const SIDE: i32 = 64;

pub fn strip(source: &Source, book: &Rulebook, rules: &Sources) -> Result<String, String> {
    let sheet =
        Sheet::from_svg(&source.name, "", &source.text).map_err(|error| source.fault(error))?;
    let mut row = String::new();
    for (place, upgrade) in (0..).zip(book.upgrades.iter()) {
        let id = format!("{}-icon", upgrade.name);
        let Some(icon) = sheet.sprites.iter().find(|sprite| sprite.name == id) else {
            let cause = format!("{} has no `{id}`", source.path.display());
            return Err(rules
                .fault(&format!("upgrades/{}.ron", upgrade.name), &[], cause)
                .to_string());
        };
        let [x, y] = icon.pivot.map(|pivot| SIDE / 2 - i32::from(pivot));
        row += &format!("<use href=\"#{id}\" x=\"{}\" y=\"{y}\"/>\n", x + place * SIDE);
    }
    let drawings = &source.text[source.text.find("<svg").unwrap_or(0)..];
    let width = SIDE * book.upgrades.len() as i32;
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{SIDE}\" \
         viewBox=\"0 0 {width} {SIDE}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <defs>\n{drawings}</defs>\n{row}</svg>\n"
    ))
}
