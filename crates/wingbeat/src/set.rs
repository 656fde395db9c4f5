//! Sets of small numbers: states, bones or transitions.

/// Indices below some count, as one bit each. Sets that meet have the same count.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set(pub(crate) Vec<usize>);

impl Set {
    /// Words hold this many bits on every platform, because rigs are baked on one for another.
    const BITS: usize = 32;

    pub fn of(members: &[bool]) -> Self {
        let word = |bits: &[bool]| bits.iter().rfold(0, |word, &bit| word << 1 | usize::from(bit));
        Self(members.chunks(Self::BITS).map(word).collect())
    }

    pub fn none(count: usize) -> Self {
        Self(vec![0; count.div_ceil(Self::BITS)])
    }

    #[cfg(feature = "check")]
    pub fn single(count: usize, index: usize) -> Self {
        let mut set = Self::none(count);
        set.insert(index);
        set
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.0.get(index / Self::BITS).is_some_and(|word| word >> (index % Self::BITS) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// From the lowest up.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let (mut words, mut word, mut start) = (self.0.iter().enumerate(), 0_usize, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                (start, word) = words.next().map(|(index, &word)| (index * Self::BITS, word))?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(start + bit)
        })
    }

    pub fn insert(&mut self, index: usize) {
        self.0[index / Self::BITS] |= 1 << (index % Self::BITS);
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(word, other)| word & !other).collect())
    }
}

#[cfg(feature = "check")]
impl Set {
    pub fn within(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(word, other)| word & other).collect())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn last(&self) -> Option<usize> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(index * Self::BITS + self.0[index].ilog2() as usize)
    }

    /// For each of `count` indices, the rows that have it. A row that is nearly full, as an
    /// any-state transition's is, costs only as much as the few that it lacks.
    pub fn transposed(rows: &[&Self], count: usize) -> Vec<Self> {
        let is_full: Vec<_> = rows.iter().map(|row| 2 * row.len() > count).collect();
        let (mut columns, all) = (vec![Self::of(&is_full); count], Self::of(&vec![true; count]));
        for (at, (&row, is_full)) in rows.iter().zip(is_full).enumerate() {
            let exceptions = if is_full { all.without(row) } else { row.clone() };
            for index in exceptions.iter() {
                columns[index].0[at / Self::BITS] ^= 1 << (at % Self::BITS);
            }
        }
        columns
    }
}
