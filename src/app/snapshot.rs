//! The state of the game as plain data, for tests, bots and pages that embed it.
//!
//! Programs rely on these keys: add to them, and never change one. See `docs/page.md`.

use super::run::World;
use super::{App, Counter};
use crate::view::units;
use rules::Point;
use rules::ascent;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    fn object() -> Self {
        Self::Object(Vec::new())
    }

    fn set(&mut self, key: &str, value: Self) {
        if let Self::Object(entries) = self {
            entries.push((key.to_owned(), value));
        }
    }

    fn number(&mut self, key: &str, number: f64) {
        self.set(key, Self::Number(number));
    }

    fn text(&mut self, key: &str, text: Option<&str>) {
        self.set(key, text.map_or(Self::Null, |text| Self::Text(text.to_owned())));
    }

    fn point(point: Point) -> Self {
        let mut value = Self::object();
        value.number("x", units(point).x.into());
        value.number("y", units(point).y.into());
        value
    }

    fn points(points: &mut dyn Iterator<Item = Point>) -> Self {
        Self::List(points.map(Self::point).collect())
    }
}

impl App {
    pub fn snapshot(&self, renderer: &str) -> Value {
        let mut all = Value::object();
        all.text("screen", Some(["menu", "playing", "game_over"][self.state as usize]));
        all.text("mode", Some(self.mode.name()));
        all.set("paused", Value::Bool(self.paused));
        all.set("scorePanel", Value::Bool(self.score_panel));
        for (key, counter) in [
            ("tick", Counter::Tick),
            ("seconds", Counter::Seconds),
            ("kills", Counter::Kills),
            ("score", Counter::Score),
        ] {
            all.number(key, self.count(counter).into());
        }
        all.number("best", self.store.save().best(self.mode).into());
        all.text("music", self.audio.track_name());
        all.text("renderer", Some(renderer));
        all.text("replay", self.last_code.as_deref());

        let (layout, mut field) = (self.view.layout(), Value::object());
        let measures =
            [layout.size.x, layout.size.y, layout.corner.x, layout.corner.y, layout.scale];
        for (key, measure) in ["width", "height", "left", "top", "scale"].into_iter().zip(measures)
        {
            field.number(key, measure.into());
        }
        all.set("field", field);

        let mut animation = Value::object();
        for (layer, state) in self.view.bird_states(self.run.scene()) {
            animation.text(layer, Some(state));
        }
        all.set("animation", animation);

        let (spawned, fired, bird) = match self.run.world() {
            World::Classic(world) => {
                all.set("pigs", Value::points(&mut world.pigs.iter().map(|pig| pig.at)));
                all.set("shots", Value::points(&mut world.shots.iter().map(|shot| shot.at)));
                (world.spawned, world.fired, world.bird)
            }
            World::Ascent(world) => {
                if let Some(book) = self.later.book() {
                    add_ascent(&mut all, book, world);
                }
                (world.herd.spawned, world.shots.fired, world.players[0].at)
            }
        };
        all.number("spawned", spawned.into());
        all.number("fired", fired.into());
        all.set("player", Value::point(bird));
        all
    }
}

fn add_ascent(all: &mut Value, book: &ascent::Rulebook, world: &ascent::State) {
    let pig = |pig: &ascent::Pig| {
        let mut value = Value::point(pig.at);
        value.text("kind", Some(&book[pig.kind].name));
        value.set("open", Value::Bool(world.players[0].can_burst(pig)));
        value
    };
    all.set("pigs", Value::List(world.herd.iter().map(pig).collect()));
    all.set("shots", Value::points(&mut world.shots.list.iter().map(|shot| shot.at)));
    all.set("bullets", Value::points(&mut world.bullets.list.iter().map(|bullet| bullet.at)));
    all.number("hearts", world.hearts.left.into());
    all.number("chain", world.score.chain.length.into());
    all.number("height", world.course.height.into());
}
