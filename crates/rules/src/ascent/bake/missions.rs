//! Checks that every mission can be stored, set and done, and every reward earned.

use super::sources::{Fault, Sources};
use crate::ascent::book::{Missions, Reward, Rulebook};

const FILE: &str = "missions.ron";
/// A challenge's link has one digit for a count of missions, and one for a level.
const MOST: usize = 59;

pub fn check(book: &Rulebook, sources: &Sources) -> Result<(), Fault> {
    let Missions { list, rewards } = &book.missions;
    if book.levels.steps.len() > MOST {
        return Err(sources.fault("levels.ron", &[], format!("there can be {MOST} at most")));
    }
    for (place, mission) in list.iter().enumerate() {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        let price = mission.bird.map_or(0, |bird| book.missions.price(Reward::Bird(bird)));
        let cause = if place >= MOST {
            "there are too many missions"
        } else if mission.name.is_empty() || !mission.name.chars().all(is_plain) {
            "a mission's name is letters, figures and hyphens"
        } else if list[..place].iter().any(|earlier| earlier.name == mission.name) {
            "two missions have this name"
        } else if mission.needs == 0 {
            "a mission needs at least 1"
        } else if usize::from(mission.level) > book.levels.steps.len() {
            "there is no such level"
        } else if usize::from(price) > place.saturating_sub(Missions::AT_A_TIME - 1) {
            "this mission could be set before its bird is unlocked"
        } else {
            continue;
        };
        return Err(sources.fault(FILE, &vec!["name"; place + 1], cause));
    }
    let usual = Reward::Bird(book.course.bird);
    match rewards
        .iter()
        .find(|(price, reward)| usize::from(*price) > list.len() || *reward == usual)
    {
        Some((price, _)) => Err(sources.fault(
            FILE,
            &["rewards", &format!("({price},")],
            "a reward cannot be the first bird, or need more missions than there are",
        )),
        None => Ok(()),
    }
}
