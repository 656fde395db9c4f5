//! The game with all that it is played through, and what each frame does with them.

use super::breather::{Breather, Step};
use super::browser::{Outcome, by_id};
use super::coarse_clock::CoarseClock;
use super::favours::Favours;
use super::mirror::Mirror;
use super::pads::Pads;
use super::queue::{self, send};
use super::slots::Slots;
use super::speaker::Speaker;
use super::window_size::WindowSize;
use super::{card, host, later, requests};
use crate::{Art, Game, Input, Renderer};
use stage::{Painter, Preference, Readiness};
use std::cell::RefCell;
use wasm_bindgen::JsCast;

pub struct Shell {
    pub game: Game,
    pub painter: Painter,
    pub mirror: Mirror,
    pub speaker: Speaker,
    slots: Slots,
    favours: Favours,
    pads: Pads,
    clock: CoarseClock,
    breather: Breather,
    window_size: WindowSize,
    painted: bool,
    is_up: bool,
    art_failed: bool,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

pub fn open() -> Outcome {
    // The part of the window that is clear of notches.
    let safe_area = by_id("page")?;
    let window_size = WindowSize::new(by_id("stage")?, safe_area.clone())?;
    SHELL.set(Some(Shell {
        game: Game::new(Box::new(host::Browser), host::surroundings()?, window_size.measure()),
        painter: Painter::new(by_id("sky")?.unchecked_into())?,
        slots: Slots::new(safe_area.clone()),
        favours: Favours::default(),
        mirror: Mirror::new(safe_area),
        speaker: Speaker::default(),
        pads: Pads::default(),
        clock: CoarseClock::default(),
        breather: Breather::default(),
        window_size,
        painted: false,
        is_up: false,
        art_failed: false,
    }));
    Ok(())
}

/// Does nothing if the shell is busy: `focus()` and `click()` run listeners at once.
pub fn with_shell(action: &mut dyn FnMut(&mut Shell)) {
    SHELL.with(|shell| {
        if let Ok(mut shell) = shell.try_borrow_mut()
            && let Some(shell) = shell.as_mut()
        {
            action(shell);
        }
    });
}

impl Shell {
    pub fn frame(&mut self, now_ms: f64) -> Outcome<bool> {
        self.breather.begin_frame();
        if let Some(viewport) = self.window_size.change() {
            send(Input::Resize(viewport));
        }
        if self.pads.poll() {
            self.speaker.wake();
        }
        self.deliver();
        self.game.tick(self.clock.refine(now_ms));
        self.painter.prefer(match self.game.renderer() {
            Renderer::Automatic => Preference::Fastest,
            Renderer::WebGl2 => Preference::WebGl2,
            Renderer::Canvas2d => Preference::Canvas2d,
        })?;
        if self.is_up {
            self.present()?;
        } else if self.painted {
            // The first picture and the first page would be too much for one frame.
            self.follow_game()?;
            self.is_up = true;
        } else {
            self.paint()?;
        }
        self.breather.end_frame();
        Ok(self.is_up)
    }

    /// The picture comes after the sound, since a browser does most of its painting after the frame.
    fn present(&mut self) -> Outcome {
        if self.breather.allows(Step::Sound) {
            self.speaker.play(self.game.audio());
        }
        if self.breather.allows(Step::Stock) {
            self.speaker.stock_an_effect(self.game.audio());
        }
        // Only after painting: a request may photograph the canvas, which WebGL does not keep.
        if self.paint()? && self.breather.allows(Step::Page) {
            self.favours.follow(self.game.is_live());
            self.follow_game()?;
        }
        Ok(())
    }

    /// Returns false if the picture was put off. Otherwise it tells the game how its art stands,
    /// once the first frame has been shown.
    fn paint(&mut self) -> Outcome<bool> {
        if self.breather.puts_off(Step::Picture) {
            return Ok(false);
        }
        let (list, atlas, size) = self.game.render();
        let frame = self.painter.prepare(atlas, list, self.breather.spent_ms())?;
        if !self.breather.allows(Step::Picture) {
            return Ok(false);
        }
        if frame == Readiness::Ready {
            self.painter.show(atlas, list, size)?;
        }
        let all = self.painter.readiness();
        self.painted |= frame == Readiness::Ready;
        if !self.painted {
            let has_failed = all == Readiness::Failed;
            return if has_failed { Err("an image could not be loaded".into()) } else { Ok(true) };
        }
        let art = Art {
            missing: frame != Readiness::Ready,
            pending: all != Readiness::Ready,
            failed: all == Readiness::Failed,
        };
        if !std::mem::replace(&mut self.art_failed, art.failed) && art.failed {
            later::report_missing_file();
        }
        self.game.input(Input::Art(art));
        Ok(true)
    }

    pub fn deliver(&mut self) {
        while let Some(input) = queue::take() {
            self.game.input(input);
        }
    }

    /// Brings the DOM up to date, and then carries out requests, which may depend on it.
    pub fn follow_game(&mut self) -> Outcome {
        self.slots.follow(self.game.slots())?;
        if let Some(page) = self.game.changed_page() {
            self.mirror.show(page, self.game.language())?;
            let _ = card::show();
        }
        self.mirror.update_counters(&self.game);
        for request in self.game.take_requests() {
            // A refused request costs the player that one thing, never the game.
            let _ = requests::carry_out(request, &self.mirror, &mut self.painter);
        }
        Ok(())
    }
}
