//! The open panels, from the bottom up.

use super::dialog::Dialog;
use crate::app::action::{Action, Panel};

#[derive(Default)]
pub struct Stack(Vec<Opened>);

struct Opened {
    dialog: Box<dyn Dialog>,
    /// The button to give the focus back to, if it was reached by the focus.
    opener: Option<Action>,
}

impl Stack {
    pub fn top(&self) -> Option<&dyn Dialog> {
        self.0.last().map(|opened| opened.dialog.as_ref())
    }

    pub fn top_mut(&mut self) -> Option<&mut Box<dyn Dialog>> {
        self.0.last_mut().map(|opened| &mut opened.dialog)
    }

    pub fn has(&self, name: Panel) -> bool {
        self.0.iter().any(|opened| opened.dialog.name() == name)
    }

    /// A panel that is open already is replaced, and those over it go.
    pub fn push(&mut self, dialog: Box<dyn Dialog>, opener: Option<Action>) {
        self.close_from(dialog.name());
        self.0.push(Opened { dialog, opener });
    }

    /// Returns the button that opened it.
    pub fn pop(&mut self) -> Option<Action> {
        self.0.pop()?.opener
    }

    /// Closes a panel and all that lie over it.
    pub fn close_from(&mut self, name: Panel) {
        let below = self.0.iter().take_while(|opened| opened.dialog.name() != name).count();
        self.0.truncate(below);
    }
}
