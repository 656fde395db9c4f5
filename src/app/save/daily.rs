//! The daily sky's best score and streak.

use crate::app::host::Today;

/// The latest daily sky played, and the unbroken run of days that ends with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    pub day: u32,
    pub best: u32,
    pub streak: u32,
    /// The best score on the day before `day`, for one who has gone back a day by travelling west.
    pub eve: u32,
    /// 1 if `day` was counted in UTC, as version 1 did.
    pub utc: u32,
}

impl Daily {
    pub fn numbers(&mut self) -> [(&'static str, &mut u32); 5] {
        [
            ("day", &mut self.day),
            ("best", &mut self.best),
            ("streak", &mut self.streak),
            ("eve", &mut self.eve),
            ("utc", &mut self.utc),
        ]
    }

    pub fn add_run(&mut self, day: u32, score: u32, today: Today) {
        *self = self.on_own_calendar(today);
        self.merge(Self { day, best: score, streak: 1, ..Self::default() }, today);
        if day.checked_add(1) == Some(self.day) {
            self.eve = self.eve.max(score);
        }
    }

    pub fn merge(&mut self, other: Self, today: Today) {
        let (earlier, later) = if other.day > self.day { (*self, other) } else { (other, *self) };
        // A day still to come was saved under a wrong clock, and would hide every day before it.
        let is_to_come = |daily: Self| daily.day > today.day + 1;
        if is_to_come(later) && !is_to_come(earlier) && earlier.streak > 0 {
            *self = earlier;
            return;
        }
        let gap = later.day - earlier.day;
        *self = later;
        if gap <= later.streak {
            self.streak = later.streak.max(gap.saturating_add(earlier.streak));
        }
        if gap == 0 {
            self.best = later.best.max(earlier.best);
            self.eve = later.eve.max(earlier.eve);
            self.utc = later.utc.min(earlier.utc);
        }
    }

    /// Today's best, and the streak, which lasts until a whole day has been missed.
    pub fn on(self, today: Today) -> (u32, u32) {
        let daily = self.on_own_calendar(today);
        match i64::from(today.day) - i64::from(daily.day) {
            -1 => (daily.eve, daily.streak),
            0 => (daily.best, daily.streak),
            1 => (0, daily.streak),
            _ => (0, 0),
        }
    }

    /// East of Greenwich, what UTC called the day before yesterday may have been yesterday.
    fn on_own_calendar(self, today: Today) -> Self {
        if self.utc != 0 && today.ahead_of_utc && today.day.checked_sub(self.day) == Some(2) {
            Self { day: self.day + 1, streak: self.streak, ..Self::default() }
        } else {
            self
        }
    }
}
