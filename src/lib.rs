//! Space Escape. An unpublished internal with no stable API.
//!
//! [`Game`] is all that the shell sees: events go in, and a draw list, a page, sounds and
//! requests come out. Everything but `web` runs, and is tested, without a browser.

mod app;
mod audio;
mod deferred;
mod view;
#[cfg(target_arch = "wasm32")]
mod web;

pub use app::{
    Action, Art, CardRequest, Control, Counter, FIRST_PACK, FileFault, FileKind, Focus, Host,
    Input, Key, Language, Mode, Node, Pad, Panel, Phase, Place, Pointer, Refused, Renderer,
    Request, Setting, Surroundings, Target, Today, Value,
};
pub use audio::{Audio, Cue};
pub use view::{AscentScene, Comfort, Plan, Scene, Slot, View, Viewport};

use stage::{Atlas, DrawList};

pub struct Game(app::App);

impl Game {
    pub fn new(host: Box<dyn Host>, surroundings: Surroundings, viewport: Viewport) -> Self {
        Self(app::App::new(host, surroundings, viewport))
    }

    pub fn input(&mut self, input: Input) {
        self.0.input(input);
    }

    /// Whether the browser should leave a key to the game.
    pub fn claims(&self, key: &Key) -> bool {
        self.0.claims(key)
    }

    /// Runs the ticks that are due at a frame's timestamp.
    pub fn tick(&mut self, now_ms: f64) {
        self.0.frame(now_ms);
    }

    /// The frame, its sprites and the size in pixels that it is drawn for.
    pub fn render(&mut self) -> (&DrawList, &Atlas, [u32; 2]) {
        self.0.render()
    }

    /// The screen's text and controls, if they have changed since this was last called.
    pub fn changed_page(&mut self) -> Option<Vec<Node>> {
        self.0.changed_page()
    }

    /// A number on the page that changes too often to hand over the page again for.
    pub fn count(&self, counter: Counter) -> u32 {
        counter.of(self.0.run().figures())
    }

    /// A run or a replay is ticking.
    pub fn is_live(&self) -> bool {
        self.0.navigator.is_live()
    }

    /// Where the page's slots lie, and one bit for each that would now hide something.
    pub fn slots(&self) -> (&Plan, u8) {
        let layout = self.0.view.layout();
        (&layout.plan, view::slots_in_the_way(layout, self.0.run().scene()))
    }

    pub fn audio(&mut self) -> &mut Audio {
        &mut self.0.audio
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.0.context.requests)
    }

    pub fn language(&self) -> Language {
        self.0.context.profile.language()
    }

    /// The painter that the player or the address asks for.
    pub fn renderer(&self) -> Renderer {
        self.0.context.profile.renderer()
    }

    /// What `window.spaceEscape.snapshot()` returns, given the name of the painter in use.
    pub fn snapshot(&self, renderer: &str) -> Value {
        app::snapshot(&self.0, renderer)
    }

    /// A fingerprint of the run's world.
    pub fn hash(&self) -> u64 {
        self.0.run().hash()
    }
}
