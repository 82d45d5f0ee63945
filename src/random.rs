//! Fair draws and shuffles on quad-rand.
//!
//! quad-rand's own `shuffle` and `gen_range` are biased, and its generator cannot be copied or stored. So a game keeps
//! a seed and a counter, and opens [`stream`] number `counter` of that seed whenever it needs chance.

pub use quad_rand::RandGenerator;

/// The numbered stream of a seed. Nearby seeds and nearby numbers give unrelated streams.
pub fn stream(seed: u64, number: u64) -> RandGenerator {
    let generator = RandGenerator::new();
    generator.srand(scramble(scramble(seed).wrapping_add(number)));
    generator
}

/// The seed of one of a series of games. The first has the series' own.
pub fn nth_seed(seed: u64, number: u64) -> u64 {
    if number == 0 { seed } else { scramble(scramble(seed) ^ number) }
}

/// SplitMix64's mixing step: a one-to-one map that spreads every input bit over the output.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// An even draw from `0..n`, or 0 where `n` is 0. It takes a `u32` so that every platform draws alike.
pub fn below(generator: &RandGenerator, n: u32) -> u32 {
    loop {
        let product = u64::from(generator.rand()) * u64::from(n);
        let fraction = product as u32;
        // The lowest 2³² mod n fractions would favour some results, and are drawn again.
        if fraction >= n || fraction >= n.wrapping_neg() % n {
            return (product >> 32) as u32;
        }
    }
}

/// Fisher-Yates: every order is equally likely.
pub fn shuffle<T>(generator: &RandGenerator, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(generator, last as u32 + 1) as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn quad_rand_still_gives_the_sequence_that_replays_rest_on() {
        let generator = RandGenerator::new();
        generator.srand(42);
        assert_eq!([generator.rand(), generator.rand(), generator.rand()], [3270867926, 1795671209, 1924641435]);
    }

    #[test]
    fn every_order_of_three_is_as_likely() {
        let generator = stream(1, 0);
        let mut seen = BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            shuffle(&generator, &mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|count| (9_600..10_400).contains(count)), "{seen:?}");
    }

    #[test]
    fn the_first_draws_of_consecutive_streams_are_even() {
        let mut seen = [0; 3];
        for number in 0..30_000 {
            seen[below(&stream(7, number), 3) as usize] += 1;
        }
        assert!(seen.iter().all(|count| (9_600..10_400).contains(count)), "{seen:?}");
    }

    #[test]
    fn a_draw_below_zero_or_one_is_zero() {
        assert_eq!([below(&stream(0, 0), 0), below(&stream(0, 0), 1)], [0, 0]);
    }
}
