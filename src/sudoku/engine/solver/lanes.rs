//! Searches many classic puzzles at once, one to a lane. All lanes are swept together, and one that has come to rest
//! then guesses, goes back, or takes the next puzzle.

use super::guessing::{MOST_GUESSES, Verdict, best_cell, each_of_nine, each_of_three};
use super::positions::{self, Layer, Positions, cell_of};
use crate::sudoku::grid::{CORE_CELLS, Digit, EMPTY, Grid};

/// One lane's position, by digit and spot, and its cells with two candidates or more.
type Saved = ([[u16; 9]; 9], [u16; 9]);

#[derive(Default)]
struct Lane {
    puzzle: usize,
    guesses: u32,
    /// The other side of each guess that is still open is below `depth`. The rest is room that need not be cleared again.
    untried: Vec<Saved>,
    depth: usize,
}

/// Gives a verdict on each grid.
#[inline(always)]
pub fn judge<const LANES: usize>(grids: &[&Grid], verdicts: &mut [Verdict], sweep: impl Fn(&mut Positions<LANES>)) {
    let (mut all, mut lanes) = (positions::blank::<LANES>(), [(); LANES].map(|()| Lane::default()));
    let (mut busy, mut due, mut begun) = (0_u64, u64::MAX >> (64 - LANES), 0);
    loop {
        while due != 0 {
            let index = due.trailing_zeros() as usize % LANES;
            let lane = &mut lanes[index];
            due &= due - 1;
            if busy >> index & 1 == 1 && go_on(&mut all, index, lane, &mut verdicts[lane.puzzle]) {
                continue;
            }
            busy &= !(1 << index);
            if let Some(grid) = grids.get(begun) {
                begin(&mut all, index, grid);
                lane.depth = 0;
                // The puzzle counts as impossible until a solution turns up.
                verdicts[begun] = Verdict::Impossible;
                (lane.puzzle, lane.guesses, begun, busy) = (begun, 0, begun + 1, busy | 1 << index);
            }
        }
        if busy == 0 {
            return;
        }
        sweep(&mut all);
        for index in 0..LANES {
            due |= u64::from((all.broken[index] != 0) | (all.moving[index] == 0)) << index;
        }
        due &= busy;
    }
}

#[inline(always)]
fn begin<const LANES: usize>(all: &mut Positions<LANES>, index: usize, grid: &Grid) {
    for spot in 0..9 {
        // The boxes that hold each value at this spot.
        let (mut holding, first) = ([0; 16], cell_of(spot, 0));
        each_of_nine!(block => holding[usize::from(grid[first + cell_of(0, block)] % 16)] |= 1 << block);
        let empty = holding[usize::from(EMPTY)];
        each_of_nine!(digit => all.layers[digit][spot][index] = holding[digit + 1] | empty);
        all.twice[spot][index] = empty;
    }
}

/// Moves on a lane that has come to rest, and says whether its puzzle needs more work.
#[inline(always)]
fn go_on<const LANES: usize>(all: &mut Positions<LANES>, index: usize, lane: &mut Lane, verdict: &mut Verdict) -> bool {
    if all.broken[index] == 0 {
        let open = packed(&all.twice, index);
        if open != [0; 3] {
            if lane.guesses == MOST_GUESSES {
                *verdict = Verdict::GaveUp;
                return false;
            }
            guess(all, index, lane, open);
            return true;
        }
        if matches!(verdict, Verdict::Unique { .. }) {
            *verdict = Verdict::Several;
            return false;
        }
        *verdict = Verdict::Unique { solution: filled_grid(all, index), guessed: lane.guesses > 0 };
    }
    let Some(depth) = lane.depth.checked_sub(1) else { return false };
    let (words, twice) = &lane.untried[depth];
    for (layer, words) in all.layers.iter_mut().zip(words) {
        each_of_nine!(spot => layer[spot][index] = words[spot]);
    }
    each_of_nine!(spot => all.twice[spot][index] = twice[spot]);
    lane.depth = depth;
    true
}

/// Gives a cell its first candidate, and keeps a copy of the position without that candidate.
#[inline(always)]
fn guess<const LANES: usize>(all: &mut Positions<LANES>, index: usize, lane: &mut Lane, open: [u32; 3]) {
    let bit = best_cell(open, packed(&all.thrice, index), &PEERS);
    let (spot, cell) = (SPOTS[bit].0 % 9, 1 << SPOTS[bit].1);
    if lane.depth == lane.untried.len() {
        lane.untried.push(Saved::default());
    }
    let (words, twice) = &mut lane.untried[lane.depth];
    for (words, layer) in words.iter_mut().zip(&all.layers) {
        each_of_nine!(spot => words[spot] = layer[spot][index]);
    }
    each_of_nine!(spot => twice[spot] = all.twice[spot][index]);
    let mut digits = 0_u32;
    each_of_nine!(digit => {
        digits |= u32::from(words[digit][spot] & cell != 0) << digit;
        all.layers[digit][spot][index] &= !cell;
    });
    let first = digits.trailing_zeros() as usize;
    words[first][spot] &= !cell;
    twice[spot] &= !cell | all.thrice[spot][index];
    all.layers[first][spot][index] |= cell;
    all.twice[spot][index] &= !cell;
    (lane.guesses, lane.depth) = (lane.guesses + 1, lane.depth + 1);
}

/// A lane's words, three to a number.
#[inline(always)]
fn packed<const LANES: usize>(layer: &Layer<LANES>, index: usize) -> [u32; 3] {
    let word = |spot: usize| u32::from(layer[spot][index]);
    each_of_three!(row => word(3 * row) | word(3 * row + 1) << 9 | word(3 * row + 2) << 18)
}

/// The spot and the box that each bit of [`packed`] stands for.
static SPOTS: [(usize, usize); 96] = {
    let (mut spots, mut bit) = ([(0, 0); 96], 0);
    while bit < 96 {
        spots[bit] = (bit / 32 * 3 + bit % 32 / 9, bit % 32 % 9);
        bit += 1;
    }
    spots
};

/// The cells that each cell sees, in that same order.
static PEERS: [u128; 96] = {
    let (mut peers, mut pair) = ([0; 96], 0);
    while pair < 96 * 96 {
        let ((spot, block), (other_spot, other_block)) = (SPOTS[pair / 96], SPOTS[pair % 96]);
        let (cell, other) = (cell_of(spot, block), cell_of(other_spot, other_block));
        if block == other_block || cell / 9 == other / 9 || cell % 9 == other % 9 {
            peers[pair / 96] |= 1 << (pair % 96);
        }
        pair += 1;
    }
    peers
};

#[inline(always)]
fn filled_grid<const LANES: usize>(all: &Positions<LANES>, index: usize) -> [Digit; CORE_CELLS] {
    /// Each word with its bits spread four apart, which leaves room for a digit in each.
    static SPREAD: [u64; 512] = {
        let (mut spread, mut word) = ([0; 512], 1);
        while word < 512 {
            spread[word] = spread[word / 2] << 4 | word as u64 & 1;
            word += 1;
        }
        spread
    };
    let mut grid = [EMPTY; _];
    for spot in 0..9 {
        let (mut digits, first) = (0, cell_of(spot, 0));
        each_of_nine!(digit => digits += SPREAD[usize::from(all.layers[digit][spot][index]) % 512] * (digit as u64 + 1));
        each_of_nine!(block => grid[first + cell_of(0, block)] = (digits >> (4 * block)) as Digit % 16);
    }
    grid
}
