//! One small sort for the whole compiler. The standard one is compiled afresh for each use, and
//! those copies were a tenth of the JavaScript package's runtime.

/// A stable sort. `goes_before` says whether its first item must precede its second.
pub(super) fn sort<T>(items: &mut [T], goes_before: impl Fn(&T, &T) -> bool) {
    let mut order = order(items.len(), &|a, b| goes_before(&items[a], &items[b]));
    // Each cycle of the permutation is walked once, and marked as done on the way.
    for start in 0..order.len() {
        let mut at = start;
        loop {
            let from = std::mem::replace(&mut order[at], at);
            if from == start || from == at {
                break;
            }
            items.swap(at, from);
            at = from;
        }
    }
}

/// The indices below `count` in sorted order, by merging runs that double in length.
fn order(count: usize, goes_before: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut runs: Vec<usize> = (0..count).collect();
    let (mut merged, mut length) = (runs.clone(), 1);
    while length < count {
        for (pair, out) in runs.chunks(2 * length).zip(merged.chunks_mut(2 * length)) {
            let middle = length.min(pair.len());
            let (mut left, mut right) = (0, middle);
            for slot in out {
                let takes_right =
                    left == middle || right < pair.len() && goes_before(pair[right], pair[left]);
                let next = if takes_right { &mut right } else { &mut left };
                *slot = pair[*next];
                *next += 1;
            }
        }
        (runs, merged, length) = (merged, runs, 2 * length);
    }
    runs
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for count in 0..200 {
            let mut ours: Vec<_> = (0..count).map(|index| (random.u8(..20), index)).collect();
            let mut standard = ours.clone();
            super::sort(&mut ours, |a, b| a.0 < b.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
