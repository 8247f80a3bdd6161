//! Seeded randomness. The ranges and the shuffle are our own, because a library's may change
//! between versions and a seed's cases must not. Nothing here depends on the width of `usize`.

use std::ops::RangeInclusive;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A stream of random numbers.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of the independent streams of `seed`.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed ^ stream))
    }

    /// Any number in `range`, each as likely as the next to within 2^-32.
    pub(crate) fn among(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "nothing to choose from in {range:?}");
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add(((u128::from(self.0.next_u64()) * count) >> 64) as i64)
    }

    /// A number in `range`, where each order of magnitude is as likely as the next.
    pub(crate) fn any_size(&mut self, range: RangeInclusive<i64>) -> i64 {
        let span = range.end() - range.start();
        let bits = self.among(0..=i64::from(i64::BITS - span.leading_zeros()));
        range.start() + self.among((1 << bits) / 2..=span.min((1 << bits) - 1))
    }

    pub(crate) fn percent(&mut self, chance: i64) -> bool {
        self.among(1..=100) <= chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    fn index(&mut self, len: usize) -> usize {
        self.among(0..=len as i64 - 1) as usize
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Random;

    fn outcomes<T: Ord>(mut draw: impl FnMut(&mut Random) -> T) -> Vec<T> {
        let mut random = Random::new(0, 0);
        (0..2000).map(|_| draw(&mut random)).collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn ranges_give_all_their_numbers_and_no_others() {
        for (least, most) in [(-2, 2), (7, 7), (1, 9), (0, 16)] {
            let all = Vec::from_iter(least..=most);
            assert_eq!(outcomes(|random| random.among(least..=most)), all);
            assert_eq!(outcomes(|random| random.any_size(least..=most)), all);
        }
    }

    #[test]
    fn a_shuffle_gives_every_order() {
        let orders = outcomes(|random| {
            let mut items = [1, 2, 3, 4];
            random.shuffle(&mut items);
            items
        });
        assert_eq!(orders.len(), 24);
    }
}
