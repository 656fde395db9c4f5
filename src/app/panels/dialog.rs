//! What every panel can do. Only the top one is shown, and it sees each key and action first.

use crate::app::action::{Action, Panel};
use crate::app::context::Context;
use crate::app::controls::key::Key;
use crate::app::page::builder::Page;
use crate::app::reply::Reply;
use crate::app::run::Run;
use crate::view::AscentScene;

pub trait Dialog {
    fn name(&self) -> Panel;

    fn page(&self, page: &mut Page, context: &Context, run: &Run);

    fn act(&mut self, _action: Action, _context: &mut Context) -> Reply {
        Reply::NotMine
    }

    fn key(&self, _key: &Key) -> Option<Action> {
        None
    }

    /// Whether the next key, whatever it is, goes to [`Dialog::take_key`].
    fn awaits_key(&self) -> bool {
        false
    }

    fn take_key(&mut self, _key: &Key, _context: &mut Context) {}

    /// A scene to draw in place of the screen's, with a number that changes when it begins anew.
    fn exhibit(&self) -> Option<(u32, AscentScene<'_>)> {
        None
    }

    fn tick(&mut self) {}

    /// A choice that the run itself asks for. It cannot be closed, and Back pauses over it.
    fn is_part_of_run(&self) -> bool {
        false
    }
}
