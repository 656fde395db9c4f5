//! What happens in the first tick of a stage.

use super::rules::Rules;
use crate::UNIT;
use crate::ascent::book::{Number, Path};
use crate::ascent::event::{Event, Events};
use crate::ascent::measure::ms;
use crate::ascent::stage::{Stage, Start};
use crate::ascent::state::{
    BirdState, Bullets, Checkpoint, Course, Hearts, Herd, PigState, Player, Score,
};

const LAUNCH_LIFT: i32 = 260 * UNIT;
const LAUNCH_BOUNCE: u32 = ms(900);

pub fn clear_sky(course: &Course, herd: &mut Herd, bullets: &mut Bullets) {
    let Some(stage) = course.just_entered() else { return };
    bullets.list.clear();
    match stage {
        Stage::Waves if !course.begins_part() => {}
        // What the player has ripened stays, to join the finale's cascade.
        Stage::Finale => herd.dismiss(|pig| pig.state != PigState::Ripe),
        Stage::Updraft => {
            herd.dismiss(|_| true);
            herd.iter_mut().for_each(|pig| pig.path = Path::Rush);
        }
        _ => herd.dismiss(|_| true),
    }
}

pub fn throw_birds(course: &Course, players: &mut [Player]) {
    for player in players {
        match course.just_entered() {
            Some(Stage::Launch) => player.enter(BirdState::Bounce, LAUNCH_BOUNCE, LAUNCH_LIFT),
            Some(Stage::Updraft) => player.enter(BirdState::Soar, course.timer.length, 0),
            _ => {}
        }
    }
}

pub fn mend(rules: Rules, course: &Course, hearts: &mut Hearts, events: &mut Events) {
    let mend = match course.just_entered() {
        Some(Stage::Launch | Stage::Climb) => hearts.most,
        Some(Stage::Rest) => rules.numbers.count(Number::Mend),
        _ => 0,
    };
    if mend > 0 && hearts.left < hearts.most {
        hearts.left = (hearts.left + mend).min(hearts.most);
        events.emit(Event::Mended);
    }
}

/// A share of what a peak or a boss has paid, if it cost no heart.
pub fn pay_bonus(
    rules: Rules,
    course: &Course,
    began: &Checkpoint,
    score: &mut Score,
    events: &mut Events,
) {
    if course.begins_part() {
        (score.flawless, score.last_scored) = (true, rules.tick);
    } else if matches!(course.just_entered(), Some(Stage::Rest | Stage::Climb | Stage::Ending)) {
        let points = rules.numbers.share(Number::FlawlessPercent, score.points - began.points);
        if score.flawless && points > 0 {
            score.add(points);
            events.emit(Event::Flawless { points });
        }
    }
}

pub fn keep_checkpoint(
    rules: Rules,
    course: &Course,
    hearts: Hearts,
    score: &Score,
    checkpoint: &mut Checkpoint,
    events: &mut Events,
) {
    if !course.begins_part() {
        return;
    }
    let mut upgrades = std::mem::take(&mut checkpoint.upgrades);
    upgrades.clone_from(&rules.build.upgrades);
    *checkpoint = Checkpoint {
        start: Start { leg: course.leg, boss: course.stage == Stage::Boss, peak: course.peak },
        upgrades,
        hearts: hearts.left,
        points: score.points,
        ticks: rules.tick - 1,
        kills: score.kills,
        best_cascade: score.best_cascade,
        longest_chain: score.longest_chain,
    };
    events.emit(Event::Checkpoint);
}
