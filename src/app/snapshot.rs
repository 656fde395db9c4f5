//! The state of the game as plain data, for tests, bots and pages that embed it.
//!
//! Programs rely on these keys: add to them, and never change one. See `docs/page.md`.

use super::ascent_names::RULES_EDITION;
use super::frame::App;
use super::page::node::Counter;
use super::run::World;
use super::run::ascent::AscentRun;
use super::save::runs::Table;
use crate::deferred::deferred;
use crate::view::units;
use rules::Point;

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

pub fn snapshot(app: &App, renderer: &str) -> Value {
    let App { navigator, context, view, .. } = app;
    let (screen, profile) = (&navigator.screen, &context.profile);
    let of_run = screen
        .run()
        .ascent()
        .map(|run| Table::ascent(RULES_EDITION, run.difficulty(), run.figures().kind()));
    let table = of_run.unwrap_or(profile.table(context.mode));
    let mut all = Value::object();
    all.text("screen", Some(screen.name()));
    all.text("panel", navigator.panels.top().map(|top| top.name().name()));
    all.text("mode", Some(context.mode.name()));
    all.set("paused", Value::Bool(navigator.is_paused()));
    all.set("scorePanel", Value::Bool(screen.shows_scores()));
    for (key, counter) in [
        ("tick", Counter::Tick),
        ("seconds", Counter::Seconds),
        ("kills", Counter::Kills),
        ("score", Counter::Score),
    ] {
        all.number(key, counter.of(screen.run().figures()).into());
    }
    all.number("best", profile.save().runs.best(table).score.into());
    all.text("music", app.audio.track_name());
    all.text("renderer", Some(renderer));
    all.text("replay", context.last_code.as_deref());

    all.text("challenge", context.last_flight.as_ref().map(|flight| flight.link.as_str()));

    let (layout, mut field) = (view.layout(), Value::object());
    let measures = [layout.size.x, layout.size.y, layout.corner.x, layout.corner.y, layout.scale];
    for (key, measure) in ["width", "height", "left", "top", "scale"].into_iter().zip(measures) {
        field.number(key, measure.into());
    }
    all.set("field", field);

    let mut animation = Value::object();
    for (layer, state) in view.bird_states(screen.run().scene()) {
        animation.text(layer, Some(state));
    }
    all.set("animation", animation);

    let (spawned, fired, bird) = match screen.run().world() {
        World::Classic(world) => {
            all.set("pigs", Value::points(&mut world.pigs.iter().map(|pig| pig.at)));
            all.set("shots", Value::points(&mut world.shots.iter().map(|shot| shot.at)));
            (world.spawned, world.fired, world.bird)
        }
        World::Ascent(run) => {
            deferred(|| add_ascent(&mut all, run));
            (run.state.herd.spawned, run.state.shots.fired, run.state.players[0].at)
        }
    };
    all.number("spawned", spawned.into());
    all.number("fired", fired.into());
    all.set("player", Value::point(bird));
    all
}

fn add_ascent(all: &mut Value, run: &AscentRun) {
    let (book, state) = (&run.book, &run.state);
    let pigs = state.herd.iter().map(|pig| {
        let mut value = Value::point(pig.at);
        value.text("kind", Some(&book[pig.kind].name));
        value.set("open", Value::Bool(state.players[0].can_burst(pig)));
        value
    });
    all.set("pigs", Value::List(pigs.collect()));
    all.set("shots", Value::points(&mut state.shots.list.iter().map(|shot| shot.at)));
    all.set("bullets", Value::points(&mut state.bullets.list.iter().map(|bullet| bullet.at)));
    all.number("hearts", state.hearts.left.into());
    all.number("chain", state.score.chain.into());
    all.number("height", state.course.height.into());
    all.number("multiplier", state.score.multiplier.into());
    all.number("cascade", state.score.best_cascade.into());
    all.text("sky", Some(&book[state.course.sky].name));
    all.text("difficulty", Some(run.difficulty()));
    let upgrades = state.build.upgrades.iter().map(|&id| Value::Text(book[id].name.clone()));
    all.set("upgrades", Value::List(upgrades.collect()));
    let players = state.players.iter().map(|player| {
        let mut value = Value::point(player.at);
        value.text("bird", Some(&book[player.bird].name));
        value
    });
    all.set("players", Value::List(players.collect()));
    let boss = state.boss.map_or(Value::Null, |boss| {
        let mut value = Value::object();
        value.text("name", Some(&book[boss.kind].name));
        value.number("phase", (boss.phase + 1).into());
        value.number("health", f64::from(boss.health(book)) / 1000.0);
        value
    });
    all.set("boss", boss);
}
