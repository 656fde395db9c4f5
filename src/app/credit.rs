//! Enters in the journal what a run has earned, and what an older save shows.

use super::ascent_names::{Place, name_of};
use super::mode::Mode;
use super::run::ascent::AscentRun;
use super::save::contents::Save;
use super::save::journal::Journal;
use super::save::runs::Figures;
use super::save::store::Store;
use rules::ascent::book::{Feat, Mission};
use rules::ascent::{Event, Rulebook};

/// Call it after each tick. It writes only when there is news.
pub fn run(run: &AscentRun, store: &mut Store) {
    // A challenge may fly where its receiver has not been, and must unlock nothing.
    if run.story.rival().is_some() {
        return;
    }
    let (book, state, known) = (&run.book, &run.state, store.save());
    let (place, taught) = (run.place(), u32::from(run.has_finished_lesson()));
    let pigs = || state.herd.iter().map(|pig| book[pig.kind].name.as_str());
    let evolutions = || {
        let held = state.build.upgrades.iter().map(|&upgrade| &book[upgrade]);
        held.filter(|upgrade| upgrade.evolves.is_some()).map(|upgrade| upgrade.name.as_str())
    };
    let is_news = run.did_mission
        || taught > known.progress.taught
        || !known.progress.has_reached(name_of(place))
        || run.events.contains(&Event::Announced) && pigs().any(|it| !known.journal.met.has(it))
        || evolutions().any(|name| !known.journal.evolutions.has(name));
    if is_news {
        store.change(&mut |Save { progress, journal, .. }| {
            progress.taught = progress.taught.max(taught);
            progress.reach(name_of(Place { boss: false, ..place }));
            progress.reach(name_of(place));
            pigs().for_each(|name| journal.met.add(name));
            evolutions().for_each(|name| journal.evolutions.add(name));
            run.missions.done().for_each(|done| journal.missions.add(&done.mission(book).name));
        });
    }
}

/// Credits the runs that were played before there were missions. Doing so again changes nothing.
pub fn old_save(book: &Rulebook, store: &mut Store) {
    let mut credited = store.save().journal.clone();
    credit(book, store.save(), &mut credited);
    if credited != store.save().journal {
        store.change(&mut |save| save.journal.merge(credited.clone()));
    }
}

fn credit(book: &Rulebook, save: &Save, journal: &mut Journal) {
    let old = save.runs.all().iter().filter(|run| run.mode == Mode::Ascent && run.birds.is_empty());
    let mut bosses = old.clone().map(|run| bosses_beaten(book, run.figures)).max().unwrap_or(0);
    // Places are reached in new runs too, but those have filled the almanac on their way.
    let is_old = journal.met.is_empty();
    for (leg, skies) in (0..).zip(&book.course.route).filter(|_| is_old) {
        for sky in skies.iter().map(|&sky| &book[sky]) {
            if save.progress.has_reached(&sky.name) {
                bosses = bosses.max(leg);
            }
            if save.progress.has_reached(&book[sky.boss].name) {
                let is_there = |letter| (0..sky.peaks.len()).any(|peak| sky.peak_has(peak, letter));
                let pigs = book.pigs.iter().filter(|pig| pig.letter.is_some_and(is_there));
                pigs.chain([&book[sky.boss]]).for_each(|pig| journal.met.add(&pig.name));
            }
        }
    }
    for mission in book.missions.list.iter().filter(|it| it.bird.is_none() && it.level == 0) {
        let by_place = mission.feat == Feat::Bosses && bosses >= mission.needs;
        if by_place || old.clone().any(|run| shows(run.figures, mission)) {
            journal.missions.add(&mission.name);
        }
    }
    if bosses as usize == book.course.route.len() {
        journal.cleared = journal.cleared.max(1);
    }
}

fn shows(run: Figures, mission: &Mission) -> bool {
    let count = match mission.feat {
        Feat::Points => run.score,
        Feat::Pigs => run.kills,
        Feat::Cascade => run.cascade,
        Feat::Chain => run.chain,
        _ => 0,
    };
    count >= mission.needs
}

/// A run has beaten the boss of every sky that it rose above.
fn bosses_beaten(book: &Rulebook, run: Figures) -> u32 {
    let mut top = 0;
    let passed = book.course.route.iter().take_while(|skies| {
        top += book[skies[0]].metres;
        run.won > 0 || run.height >= top
    });
    passed.count() as u32
}
