//! The shell: the game's only contact with the browser. It decides nothing.
//!
//! Listeners put events in a queue. Each frame hands the queue to the game, ticks it, paints its
//! draw list, mirrors its page, plays its sounds and carries out its requests. `www/start.js`
//! calls the three functions exported here.

mod browser;
mod focus;
mod host;
mod listeners;
mod mirror;
mod pads;
mod requests;
mod speaker;
mod window_size;

use crate::{Art, Game, Input, Renderer, Value};
use browser::by_id;
use js_sys::{Array, Object, Reflect};
use stage::{Painter, Preference, Readiness};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

type Outcome<T = ()> = Result<T, JsValue>;

struct Shell {
    game: Game,
    painter: Painter,
    mirror: mirror::Mirror,
    speaker: speaker::Speaker,
    pads: pads::Pads,
    window_size: window_size::WindowSize,
    /// The part of the window that is clear of notches.
    safe_area: HtmlElement,
    painted: bool,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static QUEUE: RefCell<Vec<Input>> = const { RefCell::new(Vec::new()) };
}

fn send(input: Input) {
    QUEUE.with_borrow_mut(|queue| queue.push(input));
}

/// Does nothing if the shell is busy: `focus()` and `click()` run listeners at once.
fn with_shell(action: &mut dyn FnMut(&mut Shell)) {
    SHELL.with(|shell| {
        if let Ok(mut shell) = shell.try_borrow_mut()
            && let Some(shell) = shell.as_mut()
        {
            action(shell);
        }
    });
}

#[wasm_bindgen]
pub fn start() -> Outcome {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let (stage, safe_area) = (by_id("stage")?, by_id("page")?);
    let window_size = window_size::WindowSize::new(stage.clone(), safe_area.clone())?;
    let shell = Shell {
        game: Game::new(Box::new(host::Browser), host::surroundings()?, window_size.measure()),
        painter: Painter::new(by_id("sky")?.unchecked_into())?,
        mirror: mirror::Mirror::new(safe_area.clone()),
        speaker: speaker::Speaker::default(),
        pads: pads::Pads::default(),
        painted: false,
        window_size,
        safe_area,
    };
    listeners::attach(&stage)?;
    SHELL.set(Some(shell));
    Ok(())
}

/// Runs one frame, and returns whether the menu is up.
#[wasm_bindgen]
pub fn frame(now_ms: f64) -> Outcome<bool> {
    let mut outcome = Ok(false);
    with_shell(&mut |shell| outcome = shell.frame(now_ms));
    outcome
}

#[wasm_bindgen]
pub fn snapshot() -> JsValue {
    let mut snapshot = JsValue::NULL;
    with_shell(&mut |shell| snapshot = to_js(shell.game.snapshot(shell.painter.name())));
    snapshot
}

impl Shell {
    fn frame(&mut self, now_ms: f64) -> Outcome<bool> {
        if let Some(viewport) = self.window_size.change() {
            send(Input::Resize(viewport));
        }
        if self.pads.poll() {
            self.speaker.wake();
        }
        self.deliver();
        self.game.tick(now_ms);

        self.painter.prefer(match self.game.renderer() {
            Renderer::Automatic => Preference::Fastest,
            Renderer::WebGl2 => Preference::WebGl2,
            Renderer::Canvas2d => Preference::Canvas2d,
        })?;
        let (list, atlas, size) = self.game.render();
        let frame = self.painter.paint(atlas, list, size)?;
        let all = self.painter.readiness();
        self.painted |= frame == Readiness::Ready;
        if !self.painted {
            return if all == Readiness::Failed {
                Err("an image could not be loaded".into())
            } else {
                Ok(false)
            };
        }
        let art = Art {
            missing: frame != Readiness::Ready,
            pending: all != Readiness::Ready,
            failed: all == Readiness::Failed,
        };
        self.game.input(Input::Art(art));
        self.speaker.play(self.game.audio());
        self.follow_game()?;
        Ok(true)
    }

    fn deliver(&mut self) {
        while let Some(input) =
            QUEUE.with_borrow_mut(|queue| (!queue.is_empty()).then(|| queue.remove(0)))
        {
            self.game.input(input);
        }
    }

    /// Brings the DOM up to date, and then carries out requests, which may depend on it.
    fn follow_game(&mut self) -> Outcome {
        if let Some(page) = self.game.changed_page() {
            self.mirror.show(page, self.game.language())?;
        }
        self.mirror.update_counters(&self.game);
        for request in self.game.take_requests() {
            // A refused request costs the player that one thing, never the game.
            let _ = self.carry_out(request);
        }
        Ok(())
    }
}

fn to_js(value: Value) -> JsValue {
    match value {
        Value::Null => JsValue::NULL,
        Value::Bool(flag) => flag.into(),
        Value::Number(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.into_iter().map(to_js).collect::<Array>().into(),
        Value::Object(entries) => {
            let object = Object::new();
            for (key, value) in entries {
                let _ = Reflect::set(&object, &key.into(), &to_js(value));
            }
            object.into()
        }
    }
}
