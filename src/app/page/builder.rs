//! Builds the list of nodes. Methods that describe a node act on the one last added.

use super::Counter;
use crate::app::text::Text;
use crate::app::{Action, Language};
use std::fmt::Display;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Its parent is the nearest node before it that is less deep.
    pub depth: u8,
    /// A tag and its classes, as in `p.hint.small`.
    pub selector: &'static str,
    /// Plain text, in which `*stars*` mark emphasis.
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub action: Option<Action>,
    /// Shown in place of the text, or as a slider's position.
    pub counter: Option<Counter>,
}

pub struct Page {
    nodes: Vec<Node>,
    depth: u8,
    pub language: Language,
}

impl Page {
    pub fn new(language: Language) -> Self {
        Self { nodes: Vec::new(), depth: 0, language }
    }

    pub fn finish(&mut self) -> Vec<Node> {
        std::mem::take(&mut self.nodes)
    }

    pub fn add(&mut self, selector: &'static str) -> &mut Self {
        self.nodes.push(Node { depth: self.depth, selector, ..Node::default() });
        self
    }

    /// Adds a node that holds those added until [`Page::close`].
    pub fn open(&mut self, selector: &'static str) -> &mut Self {
        self.add(selector).depth += 1;
        self
    }

    pub fn close(&mut self) {
        self.depth -= 1;
    }

    pub fn words(&mut self, words: &str) -> &mut Self {
        self.last().text.push_str(words);
        self
    }

    pub fn say(&mut self, text: Text) -> &mut Self {
        self.words(self.language.say(text))
    }

    pub fn fill(&mut self, text: Text, values: &[&dyn Display]) -> &mut Self {
        self.words(&self.language.fill(text, values))
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.words(&number.to_string())
    }

    pub fn set(&mut self, attribute: &'static str, value: &str) -> &mut Self {
        self.last().attributes.push((attribute, value.to_owned()));
        self
    }

    pub fn set_text(&mut self, attribute: &'static str, text: Text) -> &mut Self {
        self.set(attribute, self.language.say(text))
    }

    pub fn set_number(&mut self, attribute: &'static str, value: u32) -> &mut Self {
        self.set(attribute, &value.to_string())
    }

    pub fn flag(&mut self, attribute: &'static str, on: bool) -> &mut Self {
        if on { self.set(attribute, "") } else { self }
    }

    pub fn pressed(&mut self, on: bool) -> &mut Self {
        self.set("aria-pressed", if on { "true" } else { "false" })
    }

    pub fn label(&mut self, text: Text) -> &mut Self {
        self.set_text("aria-label", text)
    }

    pub fn action(&mut self, action: Action) -> &mut Self {
        self.last().action = Some(action);
        self
    }

    pub fn counter(&mut self, counter: Counter) -> &mut Self {
        self.last().counter = Some(counter);
        self
    }

    /// Takes the focus when it appears.
    pub fn focused(&mut self) -> &mut Self {
        self.flag("data-focus", true)
    }

    pub fn button(&mut self, action: Action, text: Text) -> &mut Self {
        self.add("button").action(action).say(text)
    }

    pub fn main_button(&mut self, action: Action, text: Text) -> &mut Self {
        self.add("button.main").action(action).say(text)
    }

    pub fn icon(&mut self, selector: &'static str, action: Action, label: Text) -> &mut Self {
        self.add(selector).action(action).label(label).set_text("title", label)
    }

    pub fn slider(&mut self, action: Action, lowest: u32, highest: u32) -> &mut Self {
        self.add("input")
            .set("type", "range")
            .set_number("min", lowest)
            .set_number("max", highest)
            .action(action)
    }

    /// A caption over a figure. The figure is the node last added.
    pub fn figure(&mut self, caption: Text, selector: &'static str) -> &mut Self {
        self.open("div").add("dt").say(caption).add(selector).close();
        self
    }

    /// Opens a panel and its body. [`Page::close_panel`] ends it.
    pub fn open_panel(&mut self, selector: &'static str, title: Text, closes: bool) {
        self.open("div.veil")
            .open(selector)
            .set("role", "dialog")
            .set("aria-modal", "true")
            .label(title);
        self.open("div.heading").add("h2").say(title);
        if closes {
            self.icon("button.icon.close", Action::Close, Text::Close);
        }
        self.close();
        self.open("div.body");
    }

    pub fn close_panel(&mut self) {
        self.depth -= 3;
    }

    fn last(&mut self) -> &mut Node {
        self.nodes.last_mut().expect("a node is added before it is described")
    }
}
