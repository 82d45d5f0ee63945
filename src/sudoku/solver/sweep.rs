//! One round of deductions on many positions at once, with no branch and no table, so that it compiles to vector code.
//!
//! A *word* holds one digit's places in one band of three rows: nine bits to a row, and a spare bit above each row
//! that catches borrows and carries.

/// The first cell of each row.
const FIRSTS: u32 = 1 | 1 << 10 | 1 << 20;
const SPARES: u32 = FIRSTS << 9;
pub const ROW: u32 = 0x1FF;
pub const BAND: u32 = FIRSTS * ROW;
/// The first cell of each three that a row shares with a box.
const TRIADS: u32 = FIRSTS * 0b001_001_001;

/// A word for each band, of each lane.
type Layer<const LANES: usize> = [[u32; LANES]; 3];

/// The lane is the innermost index, so that one vector holds the same word of many positions.
#[repr(align(64))]
pub struct Positions<const LANES: usize> {
    pub layers: [Layer<LANES>; 9],
    /// The cells that are their row's only place for each digit.
    placed: [Layer<LANES>; 9],
    /// The cells with two candidates or more, and with three or more, as the last sweep left them.
    pub twice: Layer<LANES>,
    pub thrice: Layer<LANES>,
    /// Not zero where the last sweep met a cell with no digit or a digit with no place.
    pub broken: [u32; LANES],
    /// Not zero where another sweep is worth making.
    pub moving: [u32; LANES],
}

pub fn blank<const LANES: usize>() -> Positions<LANES> {
    let (lanes, layer) = ([0; LANES], [[0; LANES]; 3]);
    Positions { layers: [layer; 9], placed: [layer; 9], twice: layer, thrice: layer, broken: lanes, moving: lanes }
}

/// Applies naked singles, hidden singles, pointing and claiming.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "a lane indexes several arrays")]
pub fn sweep<const LANES: usize>(all: &mut Positions<LANES>) {
    let mut taken = [[0; LANES]; 3];
    all.broken = [0; LANES];
    for (layer, placed) in all.layers.iter_mut().zip(&mut all.placed) {
        for lane in 0..LANES {
            let (mut words, mut columns) = ([0; 3], 0);
            for band in 0..3 {
                let word = layer[band][lane] & !taken[band][lane];
                words[band] = keep_alone(word, word & !all.twice[band][lane]);
                columns |= ((words[band] | words[band] >> 10 | words[band] >> 20) & ROW) << (10 * band);
            }
            columns &= matchable(columns, next_column(columns), next_column(next_column(columns)));
            for band in 0..3 {
                let open = columns >> (10 * band) & ROW;
                let word = locked(words[band] & (open | open << 10 | open << 20));
                let alone = word & !whole_rows((word & word.wrapping_sub(FIRSTS)).wrapping_add(BAND));
                (layer[band][lane], placed[band][lane]) = (word, alone);
                taken[band][lane] |= alone;
                all.broken[lane] |= u32::from(word == 0);
            }
        }
    }
    all.moving = [0; LANES];
    for band in 0..3 {
        for lane in 0..LANES {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for digit in 0..9 {
                let word = all.layers[digit][band][lane] & (!taken[band][lane] | all.placed[digit][band][lane]);
                all.layers[digit][band][lane] = word;
                (once, twice, thrice) = (once | word, twice | once & word, thrice | twice & word);
            }
            all.broken[lane] |= once ^ BAND;
            all.moving[lane] |= twice ^ all.twice[band][lane];
            (all.twice[band][lane], all.thrice[band][lane]) = (twice, thrice);
        }
    }
}

/// All the cells of the rows whose spare bit is set.
#[inline(always)]
fn whole_rows(word: u32) -> u32 {
    (word & SPARES) - ((word & SPARES) >> 9)
}

/// A row with a cell that must take the digit keeps that cell alone. If it has two, the second is left with no digit.
#[inline(always)]
fn keep_alone(word: u32, forced: u32) -> u32 {
    let lowered = (forced | SPARES) - FIRSTS;
    word & !whole_rows(lowered) | forced & !lowered
}

/// Keeps the triads that are part of some way to give each row of the band its own box.
#[inline(always)]
fn locked(word: u32) -> u32 {
    let triads = (word | word >> 1 | word >> 2) & TRIADS;
    let kept = matchable(triads, next_box(triads), next_box(next_box(triads)));
    word & ((kept << 3) - kept)
}

/// The entries of a 3 × 3 table that leave a way to pair its other two rows with its other two columns. It takes the
/// table with its columns turned by none, one and two.
#[inline(always)]
fn matchable(table: u32, once: u32, twice: u32) -> u32 {
    table & next_row(once & next_row(twice) | twice & next_row(once))
}

/// Leaves litter above the third row, for a mask to remove.
#[inline(always)]
fn next_row(word: u32) -> u32 {
    word >> 10 | word << 20
}

#[inline(always)]
fn next_box(word: u32) -> u32 {
    (word >> 3) & (FIRSTS * 0b000_111_111) | (word << 6) & (FIRSTS * 0b111_000_000)
}

/// Turns the three columns within each box.
#[inline(always)]
fn next_column(word: u32) -> u32 {
    (word >> 1) & (TRIADS * 0b011) | (word << 2) & (TRIADS * 0b100)
}
