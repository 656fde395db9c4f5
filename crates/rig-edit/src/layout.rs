//! Lays out what is added to a text, as a person would have written it.

use crate::tree::{Item, Node};

const WIDTH: usize = 100;
/// Each entry of these stands on a line of its own.
const TABLES: [&str; 6] = ["params", "clips", "layers", "states", "groups", "transitions"];

#[derive(Clone, Copy)]
pub struct Style<'a> {
    /// One level of indentation.
    pub step: &'a str,
    pub is_json: bool,
}

impl Style<'_> {
    /// `indent` is that of the line on which it starts.
    pub fn item(self, item: &Item, indent: &str) -> String {
        let key = if item.key.is_empty() { String::new() } else { format!("{}: ", item.key) };
        key + &self.value(item, indent)
    }

    pub fn value(self, item: &Item, indent: &str) -> String {
        let (node, line) = (&item.value, one_line(&item.value));
        let is_short = indent.len() + item.key.len() + line.len() < WIDTH;
        let is_flat = node.items.iter().all(|item| item.value.opening.is_empty());
        if node.items.is_empty() || !has_table(item) && (is_short || is_flat) {
            return line;
        }
        let inner = format!("{indent}{}", self.step);
        let lines: Vec<_> = node.items.iter().map(|item| self.item(item, &inner)).collect();
        let (lines, comma) = (lines.join(&format!(",\n{inner}")), self.last_comma());
        format!("{}\n{inner}{lines}{comma}\n{indent}{}", node.opening, closing(node))
    }

    pub fn last_comma(self) -> &'static str {
        if self.is_json { "" } else { "," }
    }
}

/// Whether it is, or holds, something that is best read a line at a time.
pub fn has_table(item: &Item) -> bool {
    let items = &item.value.items;
    let is_names = !item.value.is_keyed() && items.iter().all(|it| it.value.opening.is_empty());
    TABLES.contains(&item.key.trim_matches('"')) && !is_names || items.iter().any(has_table)
}

pub fn item_on_one_line(item: &Item) -> String {
    let colon = if item.key.is_empty() { "" } else { ": " };
    format!("{}{colon}{}", item.key, one_line(&item.value))
}

fn one_line(node: &Node) -> String {
    if node.opening.is_empty() {
        return node.text.into();
    }
    let items: Vec<_> = node.items.iter().map(item_on_one_line).collect();
    format!("{}{}{}", node.opening, items.join(", "), closing(node))
}

fn closing<'a>(node: &Node<'a>) -> &'a str {
    &node.text[node.text.len() - 1..]
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |at| at + 1)
}

/// Where the line break after a place is.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

pub fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn starts_line(text: &str, at: usize) -> bool {
    text[line_start(text, at)..at].trim().is_empty()
}

/// Whether only a comment follows on its line.
pub fn ends_line(text: &str, at: usize) -> bool {
    let rest = text[at..line_end(text, at)].trim();
    rest.is_empty() || rest.starts_with("//")
}
