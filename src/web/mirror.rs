//! Keeps the DOM the same as the game's page. Text only ever goes in as text, never as HTML.
//!
//! Elements are kept for as long as the two lists have the same shape, so that the focus, a
//! slider under a finger and running CSS animations all survive a change of words.

use super::browser::{Outcome, create, document, set};
use super::focus;
use crate::{Action, Game, Language, Node};
use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlElement};

struct Shown {
    node: Node,
    element: HtmlElement,
    count: Option<u32>,
}

pub struct Mirror {
    root: HtmlElement,
    shown: Vec<Shown>,
}

impl Mirror {
    pub fn new(root: HtmlElement) -> Self {
        Self { root, shown: Vec::new() }
    }

    pub fn show(&mut self, page: Vec<Node>, language: Language) -> Outcome {
        set(&document().document_element().into(), "lang", &language.tag().into());
        let focused = focus::control().and_then(|control| self.action_of(&control));
        let alike = |(shown, node): &(&Shown, &Node)| {
            (shown.node.depth, shown.node.selector) == (node.depth, node.selector)
        };
        let kept = self.shown.iter().zip(&page).take_while(alike).count();
        self.shown.drain(kept..).for_each(|gone| gone.element.remove());
        for (index, node) in page.into_iter().enumerate() {
            if index >= kept {
                self.append(&node)?;
            }
            self.shown[index].become_like(node)?;
        }
        let fresh = &self.shown[kept..];
        let same_job = fresh.iter().find(|shown| focused.is_some() && shown.node.action == focused);
        let asks = fresh
            .iter()
            .find(|shown| shown.node.attributes.iter().any(|(name, _)| *name == "data-focus"));
        if let Some(shown) =
            same_job.filter(|shown| shown.element.closest("[inert]") == Ok(None)).or(asks)
        {
            focus::on(&shown.element);
        }
        Ok(())
    }

    pub fn update_counters(&mut self, game: &Game) {
        for shown in &mut self.shown {
            let Some(count) = shown.node.counter.map(|counter| game.count(counter)) else {
                continue;
            };
            if shown.count.replace(count) != Some(count) {
                let property = if shown.node.selector == "input" { "value" } else { "textContent" };
                set(&shown.element, property, &JsValue::from(count));
            }
        }
    }

    pub fn action_of(&self, element: &Element) -> Option<Action> {
        self.shown.iter().find(|shown| *shown.element == *element)?.node.action
    }

    pub fn element_for(&self, action: Action) -> Option<&HtmlElement> {
        self.shown
            .iter()
            .rfind(|shown| shown.node.action == Some(action))
            .map(|shown| &shown.element)
    }

    fn append(&mut self, node: &Node) -> Outcome {
        let (tag, classes) = node.selector.split_once('.').unwrap_or((node.selector, ""));
        let element = create(tag)?;
        element.set_class_name(&classes.replace('.', " "));
        let parent = self.shown.iter().rfind(|shown| shown.node.depth < node.depth);
        parent.map_or(&self.root, |parent| &parent.element).append_child(&element)?;
        self.shown.push(Shown {
            node: Node { depth: node.depth, ..Node::default() },
            element,
            count: None,
        });
        Ok(())
    }
}

impl Shown {
    fn become_like(&mut self, node: Node) -> Outcome {
        let element = &self.element;
        for (name, _) in &self.node.attributes {
            if node.attributes.iter().all(|(wanted, _)| wanted != name) {
                element.remove_attribute(name)?;
            }
        }
        for (name, value) in
            node.attributes.iter().filter(|attribute| !self.node.attributes.contains(attribute))
        {
            match *name {
                // As properties: the attribute is only a first value, or is barred by the CSP.
                "value" | "style" => set(element, name, &value.into()),
                _ => element.set_attribute(name, value)?,
            }
        }
        if node.text != self.node.text {
            element.set_text_content(None);
            for (index, words) in node.text.split('*').enumerate() {
                if index % 2 == 0 {
                    element.append_with_str_1(words)?;
                } else {
                    element.append_child(&create("em")?.into())?.set_text_content(Some(words));
                }
            }
        }
        (self.node, self.count) = (node, None);
        Ok(())
    }
}
