//! Patterns that would give a puzzle two solutions or none. Where it has one, some extra candidate in them is true.
//!
//! A swap of digits could break any rule but those of rows, columns and boxes, so nothing is found unless the shape is plain.

use super::{cell_sets, cells_with, eliminating, marks_in, most_in_a_set, places_of_any, seeing_all};
use crate::sudoku::engine::candidates::{Candidates, digits_at, eliminate, filled, of_grid, places};
use crate::sudoku::engine::solver::solve;
use crate::sudoku::engine::step::{Mark, Rating, Step, Technique, spread};
use crate::sudoku::grid::{
    ALL_DIGITS, Cell, Cells, Digits, Kind, NO_CELLS, column_of, each_cell, each_digit, is_subset, just, meet,
    only_cell, row_of,
};
use crate::sudoku::shape::{each_digit_of, peers, units, units_of_kind};

/// The variants, by their names in the keys of the words. One cell has extras (type 1).
pub const ONE_CELL: &str = "one-cell";
/// The extras are all one digit (types 2 and 5).
pub const ONE_DIGIT: &str = "one-digit";
/// The extras make a naked set with other cells (type 3).
pub const SUBSET: &str = "subset";
/// Two cells have extras, and a unit has a digit only in them (type 4).
pub const LOCKED: &str = "locked";
/// A digit of a rectangle is also an X-Wing (type 6).
pub const CROSSED: &str = "crossed";
/// The hidden rectangle.
pub const HIDDEN: &str = "hidden";

/// The ratings of loops of 4, 6, 8 and more cells.
const LOOPS: [Rating; 4] = [45, 46, 47, 50];
/// The scale rates neither type 6 nor the hidden rectangle, so this rating is ours.
const LINKED: Rating = 48;
const BUG: Rating = 56;
/// No loop in a 9 × 9 grid is longer, and in a larger one the search must end.
const LONGEST_LOOP: u32 = 18;

/// Every rectangle and loop. A corner that has already lost one of the two digits could still swap, but that is a
/// contradiction only where the filled cells alone, whatever the notes say, leave one solution.
pub fn rectangles(candidates: &Candidates) -> Vec<Step> {
    if !candidates.shape.is_plain {
        return Vec::new();
    }
    let filled = filled(candidates);
    let unblocked = of_grid(&filled, &candidates.shape).filter(|_| solve(&filled, &candidates.shape, 2).count == 1);
    let room = unblocked.as_ref().unwrap_or(candidates);
    loops(candidates, room).into_iter().chain(linked_rectangles(candidates, room)).collect()
}

/// Cells that could swap two digits and leave every unit valid. `room` says where a swap may put each digit.
pub fn loops(candidates: &Candidates, room: &Candidates) -> Vec<Step> {
    let mut steps = Vec::new();
    for start in each_cell(cells_with(candidates, 2)).filter(|_| candidates.shape.is_plain) {
        let pair = digits_at(candidates, start);
        let bare = cells_with(candidates, 2) & !places_of_any(candidates, ALL_DIGITS & !pair);
        // A loop is found from the first of its cells that has no extras.
        let pool = swappable(candidates, room, pair) & !(bare & (just(start) - 1));
        grow_loop(candidates, pair, pool, [just(start), NO_CELLS], &mut steps);
    }
    steps
}

fn swappable(candidates: &Candidates, room: &Candidates, pair: Digits) -> Cells {
    each_digit(pair).fold(places_of_any(candidates, pair), |cells, digit| cells & places(room, digit))
}

/// The two sides would take one digit each, so every unit must meet both once or neither.
fn grow_loop(candidates: &Candidates, pair: Digits, pool: Cells, sides: [Cells; 2], steps: &mut Vec<Step>) {
    let cells = sides[0] | sides[1];
    if cells.count_ones() > LONGEST_LOOP {
        return;
    }
    let roof = cells & places_of_any(candidates, ALL_DIGITS & !pair);
    let extra_digits =
        each_digit(candidates.shape.digits & !pair).filter(|&digit| meet(places(candidates, digit), roof));
    if roof.count_ones() > 2 && extra_digits.count() > 1 {
        return;
    }
    let Some(unit) = units(&candidates.shape).iter().find(|unit| only_cell(unit.cells & cells).is_some()) else {
        let rating = LOOPS[(cells.count_ones() as usize / 2 - 2).min(3)];
        let marks = marks_in(candidates, cells, pair);
        let pattern = Step { technique: Technique::UniqueRectangle, rating, cells, marks, ..Step::default() };
        return escapes(candidates, &pattern, &marks_in(candidates, roof, !pair), steps);
    };
    let side = usize::from(meet(unit.cells, sides[0]));
    for cell in each_cell(unit.cells & pool & !cells) {
        if !meet(peers(&candidates.shape, cell), sides[side]) {
            let mut grown = sides;
            grown[side] |= just(cell);
            grow_loop(candidates, pair, pool, grown, steps);
        }
    }
}

/// What follows from one of `extras` being true.
fn escapes(candidates: &Candidates, pattern: &Step, extras: &[Mark], steps: &mut Vec<Step>) {
    let (roof, digits) = spread(extras);
    let beyond_first = Rating::from(pattern.technique == Technique::Bug);
    let mut add = |variant, dearer: Rating, eliminate: Vec<Mark>, bases, more: Vec<Mark>| {
        if !eliminate.is_empty() {
            let mut marks = [&pattern.marks[..], &more].concat();
            marks.retain(|mark| !eliminate.contains(mark));
            let (rating, second) = (pattern.rating + dearer, roof | spread(&more).0);
            steps.push(Step { variant, rating, eliminate, bases, second, marks, ..pattern.clone() });
        }
    };
    let plain = |digits| marks_in(candidates, roof, digits).into_iter().filter(|mark| !extras.contains(mark)).collect();
    if roof.count_ones() < 2 {
        return add(ONE_CELL, 0, plain(ALL_DIGITS), Vec::new(), Vec::new());
    }
    if digits.count_ones() == 1 {
        let losses = marks_in(candidates, seeing_all(candidates, roof), digits);
        add(ONE_DIGIT, beyond_first, losses, Vec::new(), extras.to_vec());
    }
    for &unit in units(&candidates.shape).iter().filter(|unit| is_subset(roof, unit.cells)) {
        for digit in each_digit(candidates.shape.digits & !digits) {
            if roof.count_ones() == 2 && places(candidates, digit) & unit.cells == roof {
                add(LOCKED, beyond_first, plain(!(1 << digit)), vec![unit], Vec::new());
            }
        }
        let others = unit.cells & candidates.open & !roof;
        for size in (1..others.count_ones().min(most_in_a_set(candidates))).filter(|_| digits.count_ones() > 1) {
            for (set, held) in cell_sets(candidates, others, size, digits, size + 1) {
                let dearer = beyond_first + (size as Rating).min(3 + beyond_first);
                let more = [extras, &marks_in(candidates, set, held)].concat();
                add(SUBSET, dearer, marks_in(candidates, others & !set, held), vec![unit], more);
            }
        }
    }
}

/// Rectangles in which two lines have a digit only at the corners: type 6 and the hidden rectangle.
fn linked_rectangles(candidates: &Candidates, room: &Candidates) -> Vec<Step> {
    let (mut steps, pairs, all) = (Vec::new(), cells_with(candidates, 2), units(&candidates.shape));
    let [rows, columns] = [Kind::Row, Kind::Column].map(|kind| units_of_kind(&candidates.shape, kind));
    let lines = |cell: Cell| [rows[row_of(cell)], columns[column_of(cell)]];
    for start in each_cell(pairs) {
        let pair = digits_at(candidates, start);
        let pool = swappable(candidates, room, pair);
        let [row, column] = lines(start);
        for far in each_cell(pool & !row.cells & !column.cells) {
            let [far_row, far_column] = lines(far);
            let cells = (row.cells | far_row.cells) & (column.cells | far_column.cells);
            if !is_subset(cells, pool) || all.iter().any(|unit| matches!((unit.cells & cells).count_ones(), 1 | 4)) {
                continue;
            }
            let sides = cells & !(just(start) | just(far));
            for digit in each_digit(pair) {
                let forms = [
                    (HIDDEN, [far_row, far_column], just(far), pair & !(1 << digit)),
                    (CROSSED, [row, far_row], sides, 1 << digit),
                    (CROSSED, [column, far_column], sides, 1 << digit),
                ];
                for (variant, bases, losers, lost) in forms {
                    let confined = places(candidates, digit) & (bases[0].cells | bases[1].cells) & !cells == 0;
                    if !confined || variant == CROSSED && !(digits_at(candidates, far) == pair && start < far) {
                        continue;
                    }
                    if let Some(step) = eliminating(candidates, marks_in(candidates, losers, lost), cells, pair) {
                        let technique = Technique::UniqueRectangle;
                        steps.push(Step { technique, variant, rating: LINKED, bases: bases.to_vec(), ..step });
                    }
                }
            }
        }
    }
    steps
}

/// But for some extras, every cell has two candidates and every unit has two places for each digit.
pub fn bug(candidates: &Candidates) -> Vec<Step> {
    let roof = candidates.open & !cells_with(candidates, 2);
    let (mut steps, mut extras, mut bare) = (Vec::new(), Vec::new(), candidates.clone());
    for digit in each_digit_of(&candidates.shape) {
        for unit in units(&candidates.shape) {
            let homes = places(candidates, digit) & unit.cells;
            let extra = only_cell(homes & roof).filter(|_| homes.count_ones() > 2);
            if let Some(cell) = extra.filter(|&cell| !extras.contains(&(cell, digit))) {
                extras.push((cell, digit));
                eliminate(&mut bare, cell, digit);
            }
        }
        if units(&bare.shape).iter().any(|unit| !matches!((places(&bare, digit) & unit.cells).count_ones(), 0 | 2)) {
            return steps;
        }
    }
    if cells_with(&bare, 2) == bare.open && candidates.shape.is_plain {
        let pattern = Step { technique: Technique::Bug, rating: BUG, cells: roof, ..Step::default() };
        escapes(candidates, &pattern, &extras, &mut steps);
    }
    for step in steps.iter_mut().filter(|step| step.variant != SUBSET) {
        step.marks.clone_from(&extras);
    }
    steps
}
