//! The work that `cargo bench` times. The clock is the benchmark's own.

use super::deal::{self, Deal};
use super::no_guess;
use super::rules::{self, Act, Board, Game};
use crate::random;

pub use super::rules::Size;

/// A no-guess deal from a first cell drawn by the seed. It calls `each_slice` after every frame's share of the work.
pub fn deal_no_guess(size: Size, seed: u64, mut each_slice: impl FnMut()) -> Option<Board> {
    let first = random::below(&random::stream(seed, 0), rules::area(size) as u32);
    let mut job = no_guess::start(size, rules::cell_at(size, first as usize), seed);
    loop {
        let dealt = no_guess::advance(&mut job, no_guess::FRAME_STEPS);
        each_slice();
        if let Some(dealt) = dealt {
            return dealt.ok();
        }
    }
}

/// Lays the mines and clicks a corner. It returns how many cells opened.
pub fn first_click(size: Size, seed: u64) -> usize {
    let mut game = Game { board: Some(deal::board(size, Deal::Opening, (0, 0), seed)), ..rules::new_game(size) };
    rules::play(&mut game, Act::Open, (0, 0)).len()
}
