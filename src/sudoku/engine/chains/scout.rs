//! Whether a chain can begin at a candidate, found on sets of candidates at once and with no record of the way. It picks the few
//! beginnings that are worth a trail.

use super::trail::Reach;
use super::{index, mark_count};
use crate::sudoku::engine::candidates::{Candidates, by_cell, places};
use crate::sudoku::engine::step::Mark;
use crate::sudoku::grid::{
    CELLS, Cells, NO_CELLS, each_cell, each_digit, has_cell, is_empty, just, meet, only_cell, set_of,
};
use crate::sudoku::shape::peers;

/// A set of candidates, by their places in the list that was given.
type Set = Cells;

/// What one candidate is linked to.
pub struct Links {
    /// Those that cannot be true with it, and those of them that a weak link may lead to.
    rivals: Set,
    weak: Set,
    strong: Set,
}

/// Each candidate's links, unless there are too many candidates for a set.
pub fn links(position: &Candidates, marks: &[Mark], reach: Reach) -> Option<Vec<Links>> {
    let (mut numbers, digits) = (vec![0; mark_count(position)], by_cell(position));
    marks.iter().enumerate().for_each(|(nth, &mark)| numbers[index(position, mark)] = nth);
    let number = |mark: Mark| numbers[index(position, mark)];
    let of_mark = |&(cell, digit): &Mark| {
        let others = places(position, digit) & peers(&position.shape, cell);
        let in_cell = set_of(each_digit(digits[cell] & !(1 << digit)).map(|other| number((cell, other))));
        let in_units = set_of(each_cell(others).map(|other| number((other, digit))));
        let lasts =
            position.shape.units_at[cell].iter().filter(|_| reach.hidden).filter_map(|unit| only_cell(others & unit));
        let naked = only_cell(in_cell).filter(|_| reach.naked);
        let strong = set_of(lasts.map(|last| number((last, digit))).chain(naked));
        Links { rivals: in_cell | in_units, weak: if reach.cells { in_cell | in_units } else { in_units }, strong }
    };
    (marks.len() <= CELLS).then(|| marks.iter().map(of_mark).collect())
}

/// Whether three links or more, and no more than `deepest`, lead from that candidate to one that shares a rival with it.
/// `is_wanted` is asked of that many links, and whether they close a loop.
pub fn may_begin(links: &[Links], first: usize, deepest: usize, is_wanted: impl Fn(usize, bool) -> bool) -> bool {
    let (mut newly_true, mut known_false) = (links[first].strong, just(first));
    let (mut known_true, mut depth) = (newly_true, 3);
    while !is_empty(newly_true) && depth <= deepest {
        let newly_false = each_cell(newly_true).fold(NO_CELLS, |all, nth| all | links[nth].weak) & !known_false;
        newly_true = each_cell(newly_false).fold(NO_CELLS, |all, nth| all | links[nth].strong) & !known_true;
        let rivals = links[first].rivals;
        if each_cell(newly_true)
            .any(|last| meet(links[last].rivals, rivals) && is_wanted(depth, has_cell(rivals, last)))
        {
            return true;
        }
        (known_false, known_true, depth) = (known_false | newly_false, known_true | newly_true, depth + 2);
    }
    false
}
