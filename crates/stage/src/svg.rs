//! Reads a sheet from SVG: each top-level `<g id data-box transform="translate(x y)">` is a sprite.

use crate::{Sheet, Sprite};
use roxmltree::{Document, Node};

impl Sheet {
    pub fn from_svg(name: &str, url: &str, svg: &str) -> Result<Self, String> {
        let document = Document::parse(svg).map_err(|error| error.to_string())?;
        let root = document.root_element();
        let ([width], [height]) = (numbers(root, "width")?, numbers(root, "height")?);
        let mut sprites: Vec<Sprite> = Vec::new();
        for group in root.children().filter(|node| node.has_tag_name("g")) {
            let name =
                group.attribute("id").ok_or_else(|| fault(group, "a sprite needs an `id`"))?;
            let sprite = Sprite {
                name: name.to_owned(),
                pivot: numbers(group, "transform")?,
                bounds: numbers(group, "data-box")?,
                anchor: if group.has_attribute("data-at") {
                    numbers(group, "data-at")?
                } else {
                    [0, 0]
                },
            };
            let [left, top, right, bottom] = edges(&sprite);
            if left < 0
                || top < 0
                || right > width.into()
                || bottom > height.into()
                || right <= left
                || bottom <= top
            {
                return Err(fault(
                    group,
                    &format!("`{name}` is empty or reaches outside the sheet"),
                ));
            }
            if let Some(other) =
                sprites.iter().find(|other| other.name == name || overlap(other, &sprite))
            {
                return Err(fault(
                    group,
                    &format!("`{name}` shares its name or place with `{}`", other.name),
                ));
            }
            sprites.push(sprite);
        }
        // The atlas fills rows in this order, and rows of like heights waste the least.
        sprites.sort_by_key(|sprite| -sprite.bounds[3]);
        Ok(Self {
            name: name.to_owned(),
            url: url.to_owned(),
            size: [width as u16, height as u16],
            sprites,
        })
    }
}

fn edges(sprite: &Sprite) -> [i32; 4] {
    let ([x, y], [left, top, width, height]) =
        (sprite.pivot.map(i32::from), sprite.bounds.map(i32::from));
    [x + left, y + top, x + left + width, y + top + height]
}

fn overlap(a: &Sprite, b: &Sprite) -> bool {
    let (a, b) = (edges(a), edges(b));
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn numbers<const N: usize>(node: Node, attribute: &str) -> Result<[i16; N], String> {
    let text = node.attribute(attribute).unwrap_or_default();
    let text = text.trim_start_matches("translate(").trim_end_matches(')');
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let values: Option<Vec<i16>> = words.map(|word| word.parse().ok()).collect();
    values.and_then(|values| values.try_into().ok()).ok_or_else(|| {
        fault(node, &format!("`{attribute}` must hold {N} whole number(s), not \"{text}\""))
    })
}

fn fault(node: Node, message: &str) -> String {
    format!("line {}: {message}", node.document().text_pos_at(node.range().start).row)
}
