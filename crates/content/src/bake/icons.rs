//! Lays the icons of a table's things in a row, in its order, for the page's styles to pick from.

use super::source::Source;
use rules::ascent::bake::Sources;
use rules::ascent::book::Entry;
use stage::Sheet;

/// `source` is named as the table's folder is, and each icon has this `width` and `height`.
pub fn strip<T>(
    source: &Source,
    table: &[Entry<T>],
    [width, height]: [i32; 2],
    rules: &Sources,
) -> Result<String, String> {
    let sheet =
        Sheet::from_svg(&source.name, "", &source.text).map_err(|error| source.fault(error))?;
    let mut row = String::new();
    for (place, thing) in (0..).zip(table) {
        let id = format!("{}-icon", thing.name);
        let Some(icon) = sheet.sprites.iter().find(|sprite| sprite.name == id) else {
            let cause = format!("{} has no `{id}`", source.path.display());
            let file = format!("{}/{}.ron", source.name, thing.name);
            return Err(rules.fault(&file, &[], cause).to_string());
        };
        let [x, y] = icon.pivot.map(i32::from);
        row += &format!(
            "<use href=\"#{id}\" x=\"{}\" y=\"{}\"/>\n",
            place * width + width / 2 - x,
            height / 2 - y
        );
    }
    let drawings = &source.text[source.text.find("<svg").unwrap_or(0)..];
    let width = width * table.len() as i32;
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <defs>\n{drawings}</defs>\n{row}</svg>\n"
    ))
}
