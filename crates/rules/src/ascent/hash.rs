//! A world's fingerprint: everything that can change what happens next.

use super::{Pig, Timer, World};
use crate::StateHash;

const NONE: u32 = u32::MAX;

impl World {
    pub fn hash(&self) -> u64 {
        let hash = &mut StateHash::default();
        self.hash_run(hash);

        let bird = &self.bird;
        hash.point(bird.at);
        timer(hash, bird.timer);
        words(hash, &[bird.state as u32, bird.hearts, bird.safe, bird.buffered]);
        words(hash, &[bird.lift as u32, bird.homing as u32, self.reload, self.hit_stop]);

        words(hash, &[self.pigs.len(), self.shots.len(), self.bullets.len()].map(|n| n as u32));
        self.pigs.iter().for_each(|pig| hash_pig(hash, pig));
        for shot in &self.shots {
            words(hash, &[shot.id, shot.inside.unwrap_or(NONE)]);
            hash.point(shot.at);
            hash.point(shot.velocity);
        }
        for bullet in &self.bullets {
            words(hash, &[bullet.id, bullet.kind as u32]);
            hash.point(bullet.at);
            hash.point(bullet.velocity);
        }
        if let Some(boss) = self.boss {
            words(hash, &[boss.id, boss.phase, boss.bursts_left, boss.attacks_made]);
            timer(hash, boss.timer);
        }
        if let Some(echo) = self.echo {
            hash.point(echo.at);
            timer(hash, echo.timer);
        }
        hash.finish()
    }

    fn hash_run(&self, hash: &mut StateHash) {
        let (setup, schedule) = (self.setup, self.schedule);
        words(hash, &[setup.difficulty as u32, setup.auto_dive.into(), self.tick]);
        words(hash, &[self.deck.clone().roll(), self.dice.clone().roll()]);
        words(hash, &[self.sky as u32, self.peak, self.stage as u32, self.upgrades.0]);
        timer(hash, self.stage_timer);
        words(hash, &schedule.order.map(u32::from));
        words(hash, &[schedule.waves, schedule.wave, schedule.formation].map(u32::from));
        words(hash, &[schedule.mirrored.into(), schedule.wait]);
        words(hash, &self.offers.map_or([NONE; 3], |offers| offers.map(|offer| offer as u32)));
        hash.word(self.outcome.map_or(NONE, |outcome| outcome as u32));
        words(hash, &[self.score, self.last_scored, self.chain.length, self.chain.longest]);
        timer(hash, self.chain.timer);
        words(hash, &[self.height, self.kills, self.spawned, self.fired, self.thrown]);
    }
}

fn hash_pig(hash: &mut StateHash, pig: &Pig) {
    words(hash, &[pig.id, pig.kind as u32, pig.state as u32, pig.guard as u32, pig.path as u32]);
    words(
        hash,
        &[pig.hits, pig.rest, pig.slide as u32, pig.angle as u32, pig.rope.unwrap_or(NONE)],
    );
    words(hash, &[pig.asleep, pig.angry, pig.vintage, pig.sparing].map(u32::from));
    hash.point(pig.at);
    hash.point(pig.home);
    timer(hash, pig.timer);
    if let Some(attack) = pig.attack {
        words(hash, &[attack.kind as u32, attack.phase as u32]);
        hash.point(attack.aim);
        timer(hash, attack.timer);
    }
}

fn timer(hash: &mut StateHash, timer: Timer) {
    words(hash, &[timer.elapsed, timer.length]);
}

fn words(hash: &mut StateHash, words: &[u32]) {
    words.iter().for_each(|&word| hash.word(word));
}
