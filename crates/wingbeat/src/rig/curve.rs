//! Keys for several channels at once, and the search for those on each side of a time.

use crate::lanes::tail;
use crate::source::Ease;

/// Channels in a merged curve. It has all their keys, so it takes up to this many times the memory.
pub(crate) const MERGED_WIDTH: usize = 16;
/// Up to this many keys are searched as quickly with no guide.
const FEW_KEYS: usize = 4;
/// So that few of a guide's stretches hold a key.
const STRETCHES_A_KEY: usize = 8;

pub(crate) type Row = [[f32; 4]; MERGED_WIDTH / 4];

/// Tracks of a clip that have been given the same times and eases, so that one search serves them.
#[derive(Clone, Default)]
pub(crate) struct Curve {
    /// Never empty. A loop's track begins before 0 if it comes round from its last key.
    pub keys: Vec<(i32, Ease)>,
    /// In rising order.
    pub channels: Vec<usize>,
    /// For each key, a value for each channel.
    pub values: Vec<f32>,
    pub shortcuts: Shortcuts,
}

/// A curve plays the same without these.
#[derive(Clone, Default)]
pub(crate) struct Shortcuts {
    /// The first channel, if the others follow it with no gap.
    pub row: Option<usize>,
    /// Whether it is a row of [`MERGED_WIDTH`] channels with no ease and no jump.
    pub is_straight_row: bool,
    /// Time is cut into stretches of `1 << shift` ticks. This is the key at the start of each.
    guide: Vec<u16>,
    shift: u32,
}

impl Curve {
    /// Whether it has no ease and no jump, so that a key can be added anywhere without changing it.
    pub fn is_straight(&self) -> bool {
        self.keys.windows(2).all(|pair| matches!(pair[0].1, Ease::Linear) && pair[0].0 < pair[1].0)
    }

    pub fn prepare(&mut self) {
        let is_merged = self.channels.len() == MERGED_WIDTH && self.is_straight();
        let Self { keys, channels, shortcuts, .. } = self;
        let is_row = channels.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        shortcuts.row = channels.first().copied().filter(|_| is_row);
        shortcuts.is_straight_row = is_merged && is_row;
        if keys.len() <= FEW_KEYS || keys.len() > usize::from(u16::MAX) {
            return;
        }
        let end = keys[keys.len() - 1].0.max(0) as usize;
        while end >> shortcuts.shift >= STRETCHES_A_KEY * keys.len() {
            shortcuts.shift += 1;
        }
        let mut key = 0;
        for stretch in 0..(end >> shortcuts.shift) + 2 {
            let start = (stretch as i64) << shortcuts.shift;
            while keys.get(key + 1).is_some_and(|next| i64::from(next.0) <= start) {
                key += 1;
            }
            shortcuts.guide.push(key as u16);
        }
    }

    /// The values of the keys on each side of a time, and how far it has eased from one to the other.
    #[inline(always)]
    pub fn around(&self, ms: f32, whole_ms: i32) -> (&[f32], &[f32], f32) {
        let (key, width) = (self.key_at(whole_ms), self.channels.len());
        let from = tail(&self.values, key * width);
        match *tail(&self.keys, key) {
            [(start, ref ease), (end, _), ..] if start <= whole_ms => {
                let t = (ms - start as f32) / (end as f32 - start as f32);
                (&from[..width], &tail(from, width)[..width], ease.apply(t))
            }
            _ => (&from[..width], &from[..width], 0.0),
        }
    }

    /// Likewise for a straight row, between its first key and its last.
    #[inline(always)]
    pub fn rows_around(&self, ms: f32, whole_ms: i32) -> Option<(&Row, &Row, f32)> {
        let key = self.key_at(whole_ms);
        let rows = self.values.as_chunks::<4>().0.as_chunks().0;
        match (tail(&self.keys, key), tail(rows, key)) {
            (&[(start, _), (end, _), ..], [from, to, ..]) if start <= whole_ms => {
                Some((from, to, (ms - start as f32) / (end as f32 - start as f32)))
            }
            _ => None,
        }
    }

    /// The last key that has passed, or else the first.
    #[inline(always)]
    fn key_at(&self, ms: i32) -> usize {
        let Shortcuts { guide, shift, .. } = &self.shortcuts;
        let (mut key, mut left) = match *tail(guide, ms as usize >> shift) {
            [first, last, ..] => (usize::from(first), usize::from(last - first) + 1),
            _ => (0, self.keys.len()),
        };
        // At least once, so that the processor seldom has to guess how often.
        loop {
            let middle = key + left / 2;
            key = std::hint::select_unpredictable(self.keys[middle].0 <= ms, middle, key);
            left -= left / 2;
            if left <= 1 {
                return key;
            }
        }
    }
}

#[test]
fn the_guide_finds_the_key_that_a_plain_search_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (count, end) = (random.usize(1..40), 1 << random.u32(0..31));
        let mut times: Vec<_> = (0..count).map(|_| random.i32(-end / 4..end)).collect();
        times.sort();
        let keys = times.iter().map(|&ms| (ms, Ease::Linear)).collect();
        let mut curve = Curve { keys, ..Curve::default() };
        curve.prepare();
        for ms in times.iter().flat_map(|ms| [ms - 1, *ms, ms + 1]).chain([0, i32::MAX]) {
            let passed = times.partition_point(|&key| key <= ms);
            assert_eq!(curve.key_at(ms), passed.saturating_sub(1), "{ms} in {times:?}");
        }
    }
}
