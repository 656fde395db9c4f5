//! What a finished cascade earns, and what idling loses.

use super::rules::Rules;
use crate::ascent::book::{Number, Numbers};
use crate::ascent::event::{Event, Events};
use crate::ascent::stage::Stage;
use crate::ascent::state::{Cascade, Cascades, Pig, PigState, Score, Source};

pub fn run(
    rules: Rules,
    stage: Stage,
    pigs: &[Pig],
    cascades: &mut Cascades,
    score: &mut Score,
    events: &mut Events,
) {
    cascades.list.retain(|cascade| {
        let feeds = |pig: &Pig| match pig.state {
            _ if pig.gone => false,
            PigState::Primed => pig.cascade == Some(cascade.id),
            state => state == PigState::Ripe && pig.is_rushing(),
        };
        let running = cascade.held || cascade.echo.is_some() || pigs.iter().any(feeds);
        if !running {
            finish(rules.numbers, stage, cascade, score, events);
        }
        running
    });
    score.fade.length = rules.numbers.ticks(Number::FadeTime);
    // It waits while there is nothing to burst.
    if stage != Stage::Lesson && pigs.iter().any(Pig::is_solid) && score.fade.advance() {
        score.fade.elapsed = 0;
        score.lower_multiplier(events);
    }
}

fn finish(
    numbers: &Numbers,
    stage: Stage,
    cascade: &Cascade,
    score: &mut Score,
    events: &mut Events,
) {
    let Cascade { size, points, at, counted, source, .. } = *cascade;
    events.emit(Event::CascadeEnded { size, points, at, dive: source != Source::Updraft });
    if source == Source::Updraft {
        return;
    }
    score.best_cascade = score.best_cascade.max(size);
    if stage != Stage::Boss && counted >= score.raises_at(numbers) {
        score.raise_multiplier(numbers, events);
    }
    if matches!(stage, Stage::Waves | Stage::Finale) && counted >= numbers.count(Number::BigCascade)
    {
        // A finale has no climb left to skip, so it stops one short.
        let most =
            numbers.count(Number::UpdraftNeeds).saturating_sub((stage == Stage::Finale).into());
        score.updraft = (score.updraft + 1).min(most);
    }
}
