//! A position given as pencil marks, whose solutions are only those that keep to the marks.

use super::reader::Entry;
use crate::sudoku::engine::candidates::{self, Candidates, digits_at};
use crate::sudoku::engine::solver;
use crate::sudoku::engine::step::Mark;
use crate::sudoku::grid::{ALL_DIGITS, Grid, Rules, each_cell, each_digit, has_cell, units};

/// Guesses spent on counting the solutions of pencil marks. Past this, they are taken to have several.
const MOST_GUESSES: u32 = 20_000;

/// Where explaining starts, and its solutions counted to 2. There is no start without a solution.
pub fn position(entry: &Entry, rules: Rules) -> Option<(Candidates, u64)> {
    let mut start = candidates::of_grid(&entry.grid, rules)?;
    for (cell, &marks) in entry.marks.iter().flatten().enumerate() {
        each_digit(ALL_DIGITS & !marks).for_each(|digit| candidates::eliminate(&mut start, cell, digit));
    }
    let count = match entry.marks {
        Some(_) => count_within(&start, entry.grid, &mut { MOST_GUESSES }),
        None => solver::solve(&entry.grid, rules, 2).count,
    };
    (count > 0).then_some((start, count))
}

/// Counts to 2 the solutions that keep to the candidates. The solver knows only digits, so cells are filled until
/// it finds one solution at most, which is then held against the candidates.
fn count_within(position: &Candidates, grid: Grid, guesses: &mut u32) -> u64 {
    let found = solver::solve(&grid, position.rules, 2);
    if found.count < 2 {
        let fits = |solution: Grid| (0..81).all(|cell| digits_at(position, cell) >> solution[cell] & 1 == 1);
        return u64::from(found.first.is_some_and(fits));
    }
    let mut count = 0;
    for (cell, digit) in fewest_ways(position) {
        if count >= 2 || *guesses == 0 {
            return 2;
        }
        *guesses -= 1;
        let (mut guess, mut filled) = (*position, grid);
        candidates::place(&mut guess, cell, digit);
        filled[cell] = digit;
        count += count_within(&guess, filled, guesses);
    }
    count.min(2)
}

/// The shortest list of placements of which one must be true.
fn fewest_ways(position: &Candidates) -> Vec<Mark> {
    let in_cell = |cell| each_digit(digits_at(position, cell)).map(|digit| (cell, digit)).collect();
    let mut lists: Vec<Vec<Mark>> = each_cell(position.open).map(in_cell).collect();
    for (layer, digit) in position.layers.iter().zip(1..) {
        for homes in units(position.rules).iter().map(|unit| layer & unit.cells) {
            if each_cell(homes).all(|cell| has_cell(position.open, cell)) {
                lists.push(each_cell(homes).map(|cell| (cell, digit)).collect());
            }
        }
    }
    lists.into_iter().min_by_key(Vec::len).unwrap_or_default()
}
