//! What must hold of a rulebook that parses, so that no run can panic or hang on it.

use std::fmt::Display;

use super::formations;
use super::sources::{Fault, Sources};
use crate::ascent::book::{
    AttackRules, Entry, Kind, Pattern, Peak, PigRules, Pose, Rulebook, SkyRules, Trait,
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
    for step in &book.lesson {
        let Some(formation) = &step.formation else { continue };
        formations::check(book, formation, 1..=MOST_IN_FORMATION)
            .map_err(|(row, cause)| sources.fault("lesson.ron", &[&step.hint, row], cause))?;
    }
    let course = File(sources, "course.ron".into());
    course.needs(!book.course.route.is_empty(), &["route"], "the route has no sky")?;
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
    if let Some(escort) = pig.escort {
        file.needs_small(book, escort.pig, "escort")?;
    }
    for (index, phase) in pig.phases.iter().enumerate() {
        let place = vec!["bursts"; index + 1];
        file.needs(phase.bursts > 0, &place, "a phase takes at least one burst")?;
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
    let (mut names, sizes) = (Vec::new(), usize::from(sky.least_pigs.max(1))..=MOST_IN_FORMATION);
    for (index, peak) in sky.peaks.iter().enumerate() {
        let cause = format!("a peak has from 1 to {} waves", Peak::MOST_WAVES);
        file.needs(
            (1..=Peak::MOST_WAVES).contains(&peak.waves.len()),
            &vec!["waves"; index + 1],
            cause,
        )?;
        formations::check(book, &peak.finale, sizes.clone()).map_err(|(row, cause)| {
            file.0.fault(&file.1, &[vec!["finale"; index + 1], vec![row]].concat(), cause)
        })?;
        for wave in &peak.waves {
            let name = format!("\"{}\"", wave.name);
            file.needs(!names.contains(&name), &[&name, &name], "another wave has this name")?;
            let cause = format!("a wave has from 1 to {} formations", Peak::MOST_FORMATIONS);
            file.needs(
                (1..=Peak::MOST_FORMATIONS).contains(&wave.formations.len()),
                &[&name],
                cause,
            )?;
            for formation in &wave.formations {
                formations::check(book, formation, sizes.clone())
                    .map_err(|(row, cause)| file.0.fault(&file.1, &[&name, row], cause))?;
            }
            names.push(name);
        }
    }
    Ok(())
}
