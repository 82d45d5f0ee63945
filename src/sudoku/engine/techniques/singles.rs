//! One digit, one cell.

use super::{cells_with, marks_in};
use crate::sudoku::engine::candidates::{Candidates, layers};
use crate::sudoku::engine::step::{Rating, Step, Technique};
use crate::sudoku::grid::{ALL_DIGITS, Cells, FRAME, Kind, NO_CELLS, each_cell, just, meet, only_cell};
use crate::sudoku::shape::{peers, units, units_of_kind};

/// The kinds of unit in which a hidden single is easiest to see, and the rest.
pub const BLOCKS: [Kind; 2] = [Kind::Box, Kind::Region];
pub const OTHER_UNITS: [Kind; 4] = [Kind::Row, Kind::Column, Kind::Diagonal, Kind::Extra];

const FULL_HOUSE: Rating = 10;
const HIDDEN_IN_BOX: Rating = 12;
const HIDDEN_IN_LINE: Rating = 15;
const NAKED: Rating = 23;

/// The last empty cell of a unit takes the last digit.
pub fn full_house(candidates: &Candidates) -> Vec<Step> {
    let (mut steps, mut lone) = (Vec::new(), cells_with(candidates, 1));
    for &unit in units(&candidates.shape).iter().rev() {
        let last = unit.cells & candidates.open;
        if only_cell(last).is_some() && meet(last, lone) {
            lone &= !last;
            let place = marks_in(candidates, last, ALL_DIGITS);
            steps.push(Step { rating: FULL_HOUSE, place, bases: vec![unit], ..Step::default() });
        }
    }
    steps
}

/// A digit has one place left in a unit of these kinds. A place that several units prove is given once.
pub fn hidden(candidates: &Candidates, kinds: &[Kind]) -> Vec<Step> {
    let (mut steps, mut proved): (_, [Cells; 1 + FRAME]) = (Vec::new(), [NO_CELLS; _]);
    for &kind in kinds {
        let rating = if matches!(kind, Kind::Box | Kind::Region) { HIDDEN_IN_BOX } else { HIDDEN_IN_LINE };
        for &unit in units_of_kind(&candidates.shape, kind).iter().filter(|unit| meet(unit.cells, candidates.open)) {
            let open = unit.cells & candidates.open;
            for (layer, digit) in layers(candidates).iter().zip(1..) {
                let homes = layer & open;
                if let Some(cell) = only_cell(homes).filter(|_| !meet(homes, proved[usize::from(digit)])) {
                    proved[usize::from(digit)] |= homes;
                    let (place, bases) = (vec![(cell, digit)], vec![unit]);
                    steps.push(Step { technique: Technique::HiddenSingle, rating, place, bases, ..Step::default() });
                }
            }
        }
    }
    steps
}

/// Every hidden single, with few filled cells that between them block the unit's other places.
pub fn hidden_with_blockers(candidates: &Candidates) -> Vec<Step> {
    let mut steps = hidden(candidates, &[&BLOCKS[..], &OTHER_UNITS].concat());
    for step in &mut steps {
        let (cell, digit) = step.place[0];
        let filled = candidates.layers[usize::from(digit - 1)] & !candidates.open;
        let mut unblocked = step.bases[0].cells & candidates.open & !just(cell);
        while unblocked != 0 {
            let blocks = |blocker| (each_cell(peers(&candidates.shape, blocker) & unblocked).count(), blocker);
            let Some((1.., best)) = each_cell(filled).map(blocks).max() else { break };
            step.cells |= just(best);
            unblocked &= !peers(&candidates.shape, best);
        }
    }
    steps
}

/// A cell has one candidate left.
pub fn naked(candidates: &Candidates) -> Vec<Step> {
    let mut steps = Vec::new();
    for mark in marks_in(candidates, cells_with(candidates, 1), ALL_DIGITS) {
        let (place, cells) = (vec![mark], just(mark.0));
        steps.push(Step { technique: Technique::NakedSingle, rating: NAKED, place, cells, ..Step::default() });
    }
    steps
}
