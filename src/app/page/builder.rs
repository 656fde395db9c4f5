//! Builds a page in buffers that are used again, so that building one allocates nothing. Methods
//! that describe a node act on the one last added.

use super::node::{Counter, Node};
use crate::app::action::Action;
use crate::app::text::{Language, Text};
use std::fmt::{Display, Write};

/// One step of the building. A length counts bytes of [`Page::letters`], which are taken in turn.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Node { depth: u8, selector: &'static str },
    Words { length: usize },
    Attribute { name: &'static str, length: usize },
    Action(Action),
    Counter(Counter),
}

#[derive(Default, PartialEq)]
pub struct Page {
    marks: Vec<Mark>,
    letters: String,
    depth: u8,
    pub language: Language,
}

impl Page {
    pub fn begin(&mut self, language: Language) {
        self.marks.clear();
        self.letters.clear();
        (self.depth, self.language) = (0, language);
    }

    /// Returns the nodes, unless they are those of `shown`, which then becomes a copy of this.
    pub fn nodes_if_changed(&self, shown: &mut Self) -> Option<Vec<Node>> {
        if self == shown {
            return None;
        }
        shown.marks.clone_from(&self.marks);
        shown.letters.clone_from(&self.letters);
        (shown.depth, shown.language) = (self.depth, self.language);

        let (mut nodes, mut letters) = (Vec::<Node>::new(), self.letters.as_str());
        let mut take = |length| {
            let taken;
            (taken, letters) = letters.split_at(length);
            taken
        };
        for &mark in &self.marks {
            match (mark, nodes.last_mut()) {
                (Mark::Node { depth, selector }, _) => {
                    nodes.push(Node { depth, selector, ..Node::default() })
                }
                (Mark::Words { length }, Some(node)) => node.text += take(length),
                (Mark::Attribute { name, length }, Some(node)) => {
                    node.attributes.push((name, take(length).to_owned()))
                }
                (Mark::Action(action), Some(node)) => node.action = Some(action),
                (Mark::Counter(counter), Some(node)) => node.counter = Some(counter),
                (_, None) => {}
            }
        }
        Some(nodes)
    }

    pub fn add(&mut self, selector: &'static str) -> &mut Self {
        self.mark(Mark::Node { depth: self.depth, selector })
    }

    /// Adds a node that holds those added until [`Page::close`].
    pub fn open(&mut self, selector: &'static str) -> &mut Self {
        self.add(selector).depth += 1;
        self
    }

    pub fn close(&mut self) {
        self.depth -= 1;
    }

    pub fn show(&mut self, value: &dyn Display) -> &mut Self {
        let length = self.spell(value);
        self.mark(Mark::Words { length })
    }

    pub fn words(&mut self, words: &str) -> &mut Self {
        self.show(&words)
    }

    pub fn say(&mut self, text: Text) -> &mut Self {
        self.words(self.language.say(text))
    }

    /// See [`Language::name`].
    pub fn named(&mut self, key: &[&str]) -> &mut Self {
        self.words(self.language.name(key))
    }

    pub fn fill(&mut self, text: Text, values: &[&dyn Display]) -> &mut Self {
        self.show(&self.language.fill(text, values))
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.show(&number)
    }

    pub fn height(&mut self, metres: u32) -> &mut Self {
        match metres {
            ..10_000 => self.number(metres).words(" m"),
            _ => self.number(metres / 1000).words(" km"),
        }
    }

    /// Marks a score that was made below full speed.
    pub fn speed_mark(&mut self, percent: u32) {
        if (1..100).contains(&percent) {
            self.words(" *").fill(Text::AtSpeed, &[&percent]).words("*");
        }
    }

    pub fn set_shown(&mut self, name: &'static str, value: &dyn Display) -> &mut Self {
        let length = self.spell(value);
        self.mark(Mark::Attribute { name, length })
    }

    pub fn set(&mut self, attribute: &'static str, value: &str) -> &mut Self {
        self.set_shown(attribute, &value)
    }

    pub fn set_text(&mut self, attribute: &'static str, text: Text) -> &mut Self {
        self.set(attribute, self.language.say(text))
    }

    pub fn set_number(&mut self, attribute: &'static str, value: u32) -> &mut Self {
        self.set_shown(attribute, &value)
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
        self.mark(Mark::Action(action))
    }

    pub fn counter(&mut self, counter: Counter) -> &mut Self {
        self.mark(Mark::Counter(counter))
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

    fn mark(&mut self, mark: Mark) -> &mut Self {
        self.marks.push(mark);
        self
    }

    /// Returns how many bytes it took.
    fn spell(&mut self, value: &dyn Display) -> usize {
        let before = self.letters.len();
        let _ = write!(self.letters, "{value}");
        self.letters.len() - before
    }
}
