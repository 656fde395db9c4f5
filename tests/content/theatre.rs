//! Ascent played with its view and its audio, and without the app.

use content::bake::{Baked, bake};
use content::{Kind, Pack};
use rules::ascent::{Command, Events, Rulebook, Setup, State, step};
use space_escape::{AscentScene, Audio, Cue, Scene, View, Viewport};
use stage::Quad;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

pub static SHIPPED: LazyLock<Baked> = LazyLock::new(|| bake(Path::new("assets")).unwrap());

pub struct Theatre {
    pub book: Rulebook,
    pub state: State,
    pub events: Events,
    pub view: View,
    pub audio: Audio,
    /// Every sound so far, by name.
    pub heard: Vec<(String, Cue)>,
}

impl Theatre {
    /// In the first sky.
    pub fn new(baked: &Baked) -> Self {
        Self::of(baked, |book| Setup { skies: vec![book.skies_at(0)[0]], ..Setup::usual(book, 1) })
    }

    pub fn of(baked: &Baked, setup: impl Fn(&Rulebook) -> Setup) -> Self {
        let [first, pack] = [&baked.first, &baked.ascent]
            .map(|bundle| Pack::from_bytes(&bundle.pack.bytes).unwrap());
        let book = Rulebook::from_baked(pack.find(Kind::Rulebook, "").unwrap()).unwrap();
        let mut audio = Audio::new(&first);
        audio.add(&pack);
        let mut view = View::new(first, Viewport::new(1280.0, 720.0, 1.0)).unwrap();
        view.add_ascent(pack, &book).unwrap();
        let state = State::new(&book, setup(&book));
        view.begin(Scene::Ascent(AscentScene { book: &book, state: &state, events: &[] }));
        Self { book, state, events: Events::default(), view, audio, heard: Vec::new() }
    }

    /// One tick and one frame, in which the bird cannot run out of hearts.
    pub fn play(&mut self, command: Command) {
        let Self { book, state, events, view, audio, heard } = self;
        state.hearts.left = state.hearts.most;
        step(book, state, &[command], events);
        let scene = Scene::Ascent(AscentScene { book, state, events });
        audio.hear(scene);
        audio.set_music(Some(scene));
        while let Some(cue) = audio.take_cue() {
            heard.push((audio.effect(cue.effect).unwrap().0.clone(), cue));
        }
        view.observe(scene);
        view.restock(scene);
        view.advance(1.0 / 60.0, scene);
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.play(Command::default()));
    }

    /// The frame's quads, back to front, each with its sprite's name.
    pub fn frame(&mut self) -> Vec<(String, Quad)> {
        let scene = AscentScene { book: &self.book, state: &self.state, events: &self.events };
        let (list, atlas, _) = self.view.draw(Scene::Ascent(scene), 1.0, false);
        let name = |quad: &Quad| {
            let group = atlas.pages()[usize::from(atlas.sprite(quad.sprite).page.unwrap())].group;
            let sheet = atlas.sheet(group);
            let mut names = sheet.sprites.iter().map(|sprite| &sprite.name);
            let name = names.find(|name| atlas.find(group, name) == Some(quad.sprite)).unwrap();
            (format!("{}/{name}", sheet.name), *quad)
        };
        list.quads().iter().map(name).collect()
    }

    pub fn has_pixels_for_all(&mut self) -> bool {
        let scene = AscentScene { book: &self.book, state: &self.state, events: &self.events };
        let (list, atlas, _) = self.view.draw(Scene::Ascent(scene), 1.0, false);
        list.quads().iter().all(|quad| atlas.sprite(quad.sprite).page.is_some())
    }

    pub fn all(&mut self, sprite: &str) -> Vec<Quad> {
        self.frame().into_iter().filter(|(name, _)| name == sprite).map(|(_, quad)| quad).collect()
    }

    /// The large figures on screen, from the top down.
    pub fn figures(&mut self) -> Vec<String> {
        let mut rows = BTreeMap::<i32, String>::new();
        for (name, quad) in self.frame() {
            if let Some(numeral) = name.strip_prefix("flair/numeral-") {
                let row = rows.entry(quad.transform.translation.y as i32).or_default();
                row.insert_str(0, &numeral.replace("plus", "+"));
            }
        }
        rows.into_values().collect()
    }
}
