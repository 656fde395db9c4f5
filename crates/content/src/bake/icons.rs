//! Lays the icons of a table's things in a row, in its order, for the page's styles to pick from.

use super::source::Source;
use roxmltree::{Document, Node};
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
    let document =
        Document::parse(&source.text).map_err(|error| source.fault(error.to_string()))?;
    let parts = || document.root_element().children();
    let text = |part: Node| &source.text[part.range()];
    let mut row: String = parts().filter(|part| !part.has_tag_name("g")).map(text).collect();
    for (place, thing) in (0..).zip(table) {
        let id = format!("{}-icon", thing.name);
        let icon = sheet.sprites.iter().find(|sprite| sprite.name == id);
        let drawing = parts().find(|part| part.attribute("id") == Some(&id));
        let Some((icon, drawing)) = icon.zip(drawing) else {
            let cause = format!("{} has no `{id}`", source.path.display());
            let file = format!("{}/{}.ron", source.name, thing.name);
            return Err(rules.fault(&file, &[], cause).to_string());
        };
        let [x, y] = icon.pivot.map(i32::from);
        // Not by `<use>`: a browser would style every shape twice, in one long task.
        row += &format!(
            "<g transform=\"translate({} {})\">{}</g>\n",
            place * width + width / 2 - x,
            height / 2 - y,
            text(drawing)
        );
    }
    let width = width * table.len() as i32;
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         {row}</svg>\n"
    ))
}
