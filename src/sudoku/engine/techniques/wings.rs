//! A few cells of which one must hold a digit, so that the cells that see them all lose it.

use super::{cell_sets, cells_with, eliminating, marks_in, places_of_any, seeing_all};
use crate::sudoku::engine::candidates::{Candidates, digits_at, places};
use crate::sudoku::engine::step::{Link, Rating, Step, Technique};
use crate::sudoku::grid::{
    ALL_CELLS, ALL_DIGITS, Cell, Cells, Digit, Digits, each_cell, each_digit, just, meet, only_cell,
};
use crate::sudoku::shape::{peers, units};

/// The ratings, by the count of the pivot's candidates, from two.
const PIVOTED: [(Technique, Rating); 2] = [(Technique::XyWing, 42), (Technique::XyzWing, 44)];
/// The scale has no W-Wing. People find it about as hard as the other wings.
const W_WING: Rating = 44;
/// The ratings for a set of three cells and of four, by the candidates of its fullest cell, from two.
const WIDE: [[Rating; 4]; 2] = [[55, 56, 55, 55], [63, 64, 63, 62]];

/// A pivot with `size` candidates sees two cells, XZ and YZ. Whatever it takes, one of the three is Z.
pub fn pivoted(candidates: &Candidates, size: usize) -> Vec<Step> {
    let (mut steps, pairs, (technique, rating)) = (Vec::new(), cells_with(candidates, 2), PIVOTED[size - 2]);
    for pivot in each_cell(cells_with(candidates, size)) {
        let (own, wings) = (digits_at(candidates, pivot), pairs & peers(&candidates.shape, pivot));
        for first in each_cell(wings) {
            let one = digits_at(candidates, first);
            for second in each_cell(wings & ALL_CELLS << first << 1) {
                let other = digits_at(candidates, second);
                let shared = one & other;
                if shared.count_ones() != 1 || own | shared != one | other {
                    continue;
                }
                let cells: Cells = just(pivot) | just(first) | just(second);
                let seeing = seeing_all(candidates, cells & places_of_any(candidates, shared));
                let losses = marks_in(candidates, seeing, shared);
                let Some(step) = eliminating(candidates, losses, cells, ALL_DIGITS) else { continue };
                let ends =
                    [(first, one), (second, other)].map(|(wing, both)| (wing, (both & !shared).ilog2() as Digit));
                let links = ends.map(|to| Link { from: (pivot, to.1), to, strong: false }).into();
                steps.push(Step { technique, rating, links, second: cells & !just(pivot), ..step });
            }
        }
    }
    steps
}

/// Two cells have the same two candidates. Were both X, a unit would have no place for X, so one is the other digit.
pub fn w_wing(candidates: &Candidates) -> Vec<Step> {
    let (mut steps, pairs) = (Vec::new(), cells_with(candidates, 2));
    for first in each_cell(pairs) {
        let digits = digits_at(candidates, first);
        let twins = pairs & !places_of_any(candidates, ALL_DIGITS & !digits) & !peers(&candidates.shape, first);
        for second in each_cell(twins & ALL_CELLS << first << 1) {
            for digit in each_digit(digits) {
                steps.extend(bridged(candidates, (first, second), digit, digits & !(1 << digit)));
            }
        }
    }
    steps
}

fn bridged(candidates: &Candidates, (first, second): (Cell, Cell), digit: Digit, other: Digits) -> Option<Step> {
    let ends = just(first) | just(second);
    let mut step =
        eliminating(candidates, marks_in(candidates, seeing_all(candidates, ends), other), ends, ALL_DIGITS)?;
    let (unit, near, far) = units(&candidates.shape).iter().find_map(|&unit| {
        let homes = places(candidates, digit) & unit.cells;
        let near = only_cell(homes & peers(&candidates.shape, first))?;
        let far = only_cell(homes & !just(near) & peers(&candidates.shape, second))?;
        (homes.count_ones() == 2).then_some((unit, near, far))
    })?;
    let link = |from, to, strong| Link { from: (from, digit), to: (to, digit), strong };
    step.links = vec![link(first, near, false), link(near, far, true), link(far, second, false)];
    step.marks.extend([(near, digit), (far, digit)]);
    Some(Step { technique: Technique::WWing, rating: W_WING, bases: vec![unit], second: ends, ..step })
}

/// A cell XZ sees every X of `size` cells that hold one digit too many: the WXYZ-Wing for three, and its kin for four.
pub fn wide(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, pairs) = (Vec::new(), cells_with(candidates, 2));
    for unit in units(&candidates.shape) {
        for (set, digits) in cell_sets(candidates, unit.cells & candidates.open, size, 0, size + 1) {
            for cell in each_cell(pairs & !set & !places_of_any(candidates, ALL_DIGITS & !digits)) {
                let (own, unseen) = (digits_at(candidates, cell), set & !peers(&candidates.shape, cell));
                let tied = each_digit(own).filter(|&digit| !meet(places(candidates, digit), unseen));
                let tied: Digits = tied.fold(0, |tied, digit| tied | 1 << digit);
                if tied == 0 {
                    continue;
                }
                // Where both digits tie the cell to the set, each digit of the set must be in one of its cells.
                let (held, cells) = (if tied == own { digits } else { own & !tied }, set | just(cell));
                let mut losses = Vec::new();
                for digit in each_digit(held) {
                    let seeing = seeing_all(candidates, cells & places(candidates, digit));
                    losses.append(&mut marks_in(candidates, seeing, 1 << digit));
                }
                let Some(step) = eliminating(candidates, losses, cells, digits) else { continue };
                steps.push(Step { technique: Technique::AlsXz, rating: wide_rating(candidates, set), ..step });
            }
        }
    }
    steps
}

/// The rating of a wing on a set of up to four cells.
pub fn wide_rating(candidates: &Candidates, set: Cells) -> Rating {
    let fullest = each_cell(set).fold(2, |most, cell| digits_at(candidates, cell).count_ones().max(most));
    WIDE[usize::from(set.count_ones() > 3)][fullest as usize - 2]
}
