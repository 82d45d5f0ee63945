//! Digits that are locked into some cells of a unit: where a box and a line cross, or in as many cells as digits.

use super::{cell_sets, cells_with, eliminating, locks, marks_in};
use crate::sudoku::engine::candidates::{self, Candidates, places};
use crate::sudoku::engine::step::{Rating, Step, Technique};
use crate::sudoku::grid::{
    CORE, Cells, Digits, FRAME, NO_CELLS, each_bit, each_cell, each_digit, is_empty, is_subset, meet, only_cell,
    set_of, within,
};
use crate::sudoku::shape::{lines_and_blocks, peers, units, units_of_kind};

const POINTING: Rating = 26;
const CLAIMING: Rating = 28;
const DIRECT_POINTING: Rating = 17;
const DIRECT_CLAIMING: Rating = 19;
/// The ratings by size, from a pair.
const NAKED: [(Technique, Rating); 3] =
    [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)];
const HIDDEN: [(Technique, Rating); 3] =
    [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)];
const DIRECT: [Rating; 2] = [20, 25];

/// If one of two units can hold a digit only where they cross, the rest of the other cannot hold it. It is claiming if the
/// first is a row or a column, and otherwise pointing.
pub fn crossing(candidates: &Candidates, technique: Technique) -> Vec<Step> {
    let (mut steps, is_claiming) = (Vec::new(), technique == Technique::Claiming);
    let rating = if is_claiming { CLAIMING } else { POINTING };
    let (lines, blocks) = lines_and_blocks(&candidates.shape);
    let (bases, covers) = if is_claiming { (lines, blocks) } else { (blocks, units(&candidates.shape)) };
    let confined = if candidates.shape.plan.side > CORE { confined::<true> } else { confined::<false> };
    for &base in bases {
        for digit in each_digit(confined(candidates, base.cells)) {
            let homes = places(candidates, digit) & base.cells;
            for &cover in covers.iter().filter(|unit| is_subset(homes, unit.cells)) {
                let losses = marks_in(candidates, cover.cells & !base.cells, 1 << digit);
                let Some(step) = eliminating(candidates, losses, homes, 1 << digit) else { continue };
                let order = |step: &Step| (step.bases[0].kind as u8, step.covers[0].kind as u8);
                let step = Step { technique, rating, bases: vec![base], covers: vec![cover], ..step };
                steps.insert(steps.partition_point(|other| order(other) <= order(&step)), step);
            }
        }
    }
    steps
}

/// The digits whose places among these cells are all seen from another of their places.
fn confined<const WIDE: bool>(candidates: &Candidates, cells: Cells) -> Digits {
    let (open, mut digits) = (within::<WIDE>(candidates.open), 0);
    for (layer, digit) in candidates::layers(candidates).iter().zip(1..) {
        let (homes, mut seen) = (layer & open & cells, layer & open & !cells);
        each_cell(homes).for_each(|cell| seen &= peers(&candidates.shape, cell));
        digits |= Digits::from(!is_empty(homes) & !is_empty(seen)) << digit;
    }
    digits
}

/// The digit is left one place in another unit of the confining kind, and goes there.
pub fn direct_crossing(candidates: &Candidates, technique: Technique) -> Vec<Step> {
    let rating = if technique == Technique::Pointing { DIRECT_POINTING } else { DIRECT_CLAIMING };
    let mut steps = Vec::new();
    for step in crossing(candidates, technique) {
        let (base, cover, digit) = (step.bases[0], step.covers[0].cells, step.marks[0].1);
        for unit in units_of_kind(&candidates.shape, base.kind) {
            let homes = places(candidates, digit) & unit.cells;
            if let Some(cell) = only_cell(homes & !cover).filter(|_| meet(homes, cover)) {
                steps.push(Step { rating, place: vec![(cell, digit)], eliminate: Vec::new(), ..step.clone() });
            }
        }
    }
    steps
}

/// `size` cells can take only `size` digits, so the unit's other cells lose those digits.
pub fn naked(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, (technique, rating)) = (Vec::new(), NAKED[size as usize - 2]);
    let pool = (2..=size as usize).fold(NO_CELLS, |pool, count| pool | cells_with(candidates, count));
    for &unit in units(&candidates.shape) {
        for (cells, digits) in cell_sets(candidates, unit.cells & pool, size, 0, size) {
            let losses = marks_in(candidates, unit.cells & !cells, digits);
            let Some(step) = eliminating(candidates, losses, cells, digits) else { continue };
            steps.push(Step { technique, rating, bases: vec![unit], ..step });
        }
    }
    steps
}

/// `size` digits fit only `size` cells, so those cells lose their other digits.
pub fn hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, (technique, rating)) = (Vec::new(), HIDDEN[size as usize - 2]);
    let by_cell = candidates::by_cell(candidates);
    // In a unit with no more open cells than that, they have no other digits to lose.
    for &unit in units(&candidates.shape)
        .iter()
        .filter(|unit| each_cell(unit.cells & candidates.open).nth(size as usize).is_some())
    {
        let (open, mut homes) = (each_cell(unit.cells & candidates.open), [0; 1 + FRAME]);
        for (nth, cell) in open.clone().enumerate() {
            each_bit(by_cell[cell]).for_each(|digit| homes[digit] |= 1 << nth);
        }
        for (digits, chosen) in locks(&homes[..=candidates.shape.plan.side], size) {
            let cells = set_of(open.clone().enumerate().filter(|(nth, _)| chosen >> nth & 1 == 1).map(|it| it.1));
            let Some(step) = eliminating(candidates, marks_in(candidates, cells, !digits), cells, digits) else {
                continue;
            };
            steps.push(Step { technique, rating, bases: vec![unit], ..step });
        }
    }
    steps
}

/// A hidden pair or triple leaves another digit one place in the same unit, and it goes there.
pub fn direct_hidden(candidates: &Candidates, size: u32) -> Vec<Step> {
    let (mut steps, rating) = (Vec::new(), DIRECT[size as usize - 2]);
    for step in hidden(candidates, size) {
        for &(_, digit) in &step.eliminate {
            if let Some(cell) = only_cell(places(candidates, digit) & step.bases[0].cells & !step.cells) {
                steps.push(Step { rating, place: vec![(cell, digit)], eliminate: Vec::new(), ..step.clone() });
            }
        }
    }
    steps
}
