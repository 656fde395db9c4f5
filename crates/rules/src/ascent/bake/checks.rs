//! What must hold of a rulebook that parses, so that no run can panic or hang on it.

use std::fmt::Display;

use super::formations;
use super::sources::{Fault, Sources};
use crate::ascent::book::{
    AttackRules, BossPhase, Effect, Entry, Formation, Guard, Kind, Pattern, Perk, PigRules, Pose,
    Rulebook, SkyRules, Trait, Twist,
};

/// Hard and an angry boss shorten a tell, and it must still be seen.
const SHORTEST_TELL: u16 = 600;
/// A shorter time rounds to no ticks, which is a timer without an end.
const TICK: u16 = 17;

const MOST_IN_FORMATION: usize = 48;

/// One file, to complain about.
struct File<'a>(&'a Sources, String);

impl File<'_> {
    fn needs(&self, holds: bool, words: &[&str], cause: impl Display) -> Result<(), Fault> {
        if holds { Ok(()) } else { Err(self.0.fault(&self.1, words, cause)) }
    }

    /// `words` lead to the formation in the file.
    fn needs_sound(
        &self,
        book: &Rulebook,
        formation: &Formation,
        least: usize,
        words: &[&str],
    ) -> Result<(), Fault> {
        formations::check(book, formation, least..=MOST_IN_FORMATION)
            .map_err(|(row, cause)| self.0.fault(&self.1, &[words, &[row]].concat(), cause))
    }

    fn needs_small(&self, book: &Rulebook, kind: Kind, field: &str) -> Result<(), Fault> {
        let name = &book[kind].name;
        self.needs(
            !book[kind].is_boss(),
            &[field, name],
            format!("`{name}` is a boss, and only a sky can call one"),
        )
    }
}

pub fn check(book: &Rulebook, sources: &Sources) -> Result<(), Fault> {
    for pig in book.pigs.iter() {
        check_pig(book, pig, &File(sources, sources.pig_file(&pig.name)))?;
    }
    for attack in book.attacks.iter() {
        check_attack(book, attack, &File(sources, format!("attacks/{}.ron", attack.name)))?;
    }
    for sky in book.skies.iter() {
        check_sky(book, sky, &File(sources, format!("skies/{}.ron", sky.name)))?;
    }
    let perks =
        [("upgrades", &*book.upgrades), ("families", &book.families), ("birds", &book.birds)];
    for (folder, table) in perks {
        for perk in table {
            check_perk(book, perk, &File(sources, format!("{folder}/{}.ron", perk.name)))?;
        }
    }
    for step in &book.lesson {
        let Some(formation) = &step.formation else { continue };
        File(sources, "lesson.ron".into()).needs_sound(book, formation, 1, &[&step.hint])?;
    }
    let (course, route) = (File(sources, "course.ron".into()), &book.course.route);
    let has_skies = !route.is_empty() && route.iter().all(|skies| !skies.is_empty());
    course.needs(has_skies, &["route"], "the route has no sky")?;
    for sky in book.skies.ids() {
        let (name, uses) = (&book[sky].name, route.iter().flatten().filter(|&&used| used == sky));
        course.needs(
            uses.count() <= 1,
            &[name, name],
            format!("`{name}` is on the route twice"),
        )?;
    }
    course.needs_small(book, book.course.common, "common")?;
    course.needs_small(book, book.course.armed, "armed")
}

fn check_pig(book: &Rulebook, pig: &Entry<PigRules>, file: &File) -> Result<(), Fault> {
    let body = pig.body;
    file.needs(body.hits > 0, &["hits"], "a pig takes at least one hit")?;
    let fits = 0 < body.firm && body.firm <= body.ripe && body.ripe <= 120;
    file.needs(fits, &["body"], "its radius must be from 1 to 120, and no less ripe than firm")?;
    let filed_as_boss = file.1.starts_with("bosses/");
    file.needs(
        pig.is_boss() == filed_as_boss,
        &["phases"],
        "a boss has phases, and a pig has none",
    )?;
    if let Some(letter) = pig.letter {
        let owners = book.pigs.iter().filter(|other| other.letter == pig.letter).count();
        let free =
            owners == 1 && letter != '.' && Pose::LETTERS.iter().all(|pose| pose.0 != letter);
        file.needs(free, &["letter"], format!("'{letter}' already stands for something else"))?;
        file.needs(letter.is_ascii_graphic(), &["letter"], "the letter must be visible ASCII")?;
        file.needs(!pig.is_boss(), &["letter"], "a boss cannot stand in a formation")?;
    }
    for found in &pig.traits {
        if let Trait::Litter(kind, _) = found {
            file.needs_small(book, *kind, "Litter")?;
        }
    }
    if let Some(meeting) = &pig.meeting {
        file.needs_sound(book, meeting, 1, &["meeting"])?;
        let kinds = || meeting.letters().filter_map(|(letter, _)| book.pig_for(letter));
        let is_own = |kind: Kind| book[kind].name == pig.name;
        let alone = kinds().any(|found| is_own(found.0))
            && kinds().all(|found| is_own(found.0) || found.0 == book.course.common);
        file.needs(alone, &["meeting"], "a meeting has this pig, and no other but the common one")?;
    }
    file.needs(pig.guard != Guard::Shell, &["Shell"], "only a boss's phase can have a shell")?;
    if let Some(escort) = pig.escort {
        file.needs_small(book, escort.pig, "escort")?;
    }
    for (index, phase) in pig.phases.iter().enumerate() {
        let place = vec!["bursts"; index + 1];
        file.needs(phase.bursts > 0, &place, "a phase takes at least one burst")?;
        check_twists(book, phase, &place, file)?;
        let calls = phase.is_attended()
            || phase.attacks.iter().any(|&attack| book[attack].pattern == Pattern::Escort);
        file.needs(
            !calls || pig.escort.is_some(),
            &place,
            "the phase calls an escort, and the boss has none",
        )?;
    }
    Ok(())
}

fn check_twists(
    book: &Rulebook,
    phase: &BossPhase,
    place: &[&str],
    file: &File,
) -> Result<(), Fault> {
    if let Some(crowd) = &phase.crowd {
        file.needs_sound(book, crowd, 1, place)?;
    }
    let crowd =
        || phase.crowd.iter().flat_map(Formation::letters).filter_map(|pig| book.pig_for(pig.0));
    let mut opens = phase.guard != Guard::Shell;
    for twist in &phase.twists {
        let possible = match *twist {
            Twist::Leads(kind) => crowd().any(|pig| pig.0 == kind),
            Twist::Counts(size) => 2 * usize::from(size) <= crowd().count(),
            Twist::Propped(every) => every >= TICK && phase.crowd.is_some(),
            Twist::Gulps(_) => phase.crowd.is_some(),
            Twist::Hops(every) | Twist::Thaws(every) | Twist::Leak(every) => every >= TICK,
            _ => true,
        };
        file.needs(possible, place, "a twist lacks the crowd that it needs, or its time is 0")?;
        opens |= matches!(twist, Twist::Leads(_) | Twist::Counts(_) | Twist::Propped(_));
    }
    file.needs(opens, place, "nothing gets past this shell: add Leads, Counts or Propped")
}

fn check_perk(book: &Rulebook, perk: &Perk, file: &File) -> Result<(), Fault> {
    if let Some([one, other]) = perk.evolves {
        let basic = one != other && book[one].evolves.or(book[other].evolves).is_none();
        file.needs(
            basic,
            &["evolves"],
            "an evolution comes from two upgrades that are not evolutions",
        )?;
    }
    for (_, effect) in &perk.reactions {
        if let Effect::Leave { pig, .. } = *effect {
            file.needs_small(book, pig, "Leave")?;
        }
    }
    Ok(())
}

fn check_attack(book: &Rulebook, attack: &AttackRules, file: &File) -> Result<(), Fault> {
    file.needs(
        attack.tell >= SHORTEST_TELL,
        &["tell"],
        format!("a tell lasts {SHORTEST_TELL} ms at least"),
    )?;
    file.needs(attack.strike >= TICK, &["strike"], format!("a strike lasts {TICK} ms at least"))?;
    match attack.pattern {
        Pattern::Fan { volleys, speed, .. } => {
            file.needs(volleys > 0 && speed > 0, &["Fan"], "a fan needs a volley and a speed")
        }
        Pattern::Curtain { spacing, gap, speed } => {
            let fits = spacing > 0 && speed > 0 && gap <= 240;
            file.needs(
                fits,
                &["Curtain"],
                "a curtain needs a spacing, a speed and a gap of 240 at most",
            )
        }
        Pattern::Summon { pig, .. } => file.needs_small(book, pig, "Summon"),
        _ => Ok(()),
    }
}

fn check_sky(book: &Rulebook, sky: &SkyRules, file: &File) -> Result<(), Fault> {
    file.needs(
        book[sky.boss].is_boss(),
        &["boss"],
        format!("`{}` is not a boss", book[sky.boss].name),
    )?;
    file.needs(!sky.peaks.is_empty(), &["peaks"], "the sky has no peak")?;
    let least = usize::from(sky.least_pigs.max(1));
    for (index, peak) in sky.peaks.iter().enumerate() {
        let cause =
            format!("a peak has from 1 to {} formations, with its sky's", SkyRules::MOST_PIECES);
        let fits = (1..=SkyRules::MOST_PIECES).contains(&sky.pieces(index).count());
        let after_last = [vec!["peaks"], vec!["finale"; index], vec!["formations"]].concat();
        file.needs(fits, &after_last, cause)?;
        file.needs_sound(book, &peak.finale, least, &vec!["finale"; index + 1])?;
        for formation in &peak.formations {
            file.needs_sound(book, formation, least, &after_last)?;
        }
    }
    for formation in &sky.formations {
        file.needs_sound(book, formation, least, &[])?;
    }
    let Some(interlude) = &sky.interlude else { return Ok(()) };
    file.needs(interlude.time >= TICK, &["interlude", "time"], "an interlude takes some time")?;
    let mut formations = interlude.formations.iter();
    formations.try_for_each(|formation| file.needs_sound(book, formation, 1, &["interlude"]))
}
