//! Where a box and a line cross. If one of them can hold a digit only there, the rest of the other cannot hold it.

use super::{eliminating, marks_in};
use crate::sudoku::engine::candidates::{Candidates, places};
use crate::sudoku::engine::step::{Rating, Step, Technique};
use crate::sudoku::grid::{Kind, only_cell, units_of_kind};

#[derive(Clone, Copy)]
pub struct Crossing {
    technique: Technique,
    rating: Rating,
    direct_rating: Rating,
    /// The kind of unit that confines the digit, and the kind that loses it.
    kinds: [(Kind, Kind); 2],
}

/// A box confines the digit to one line.
pub const POINTING: Crossing = Crossing {
    technique: Technique::Pointing,
    rating: 26,
    direct_rating: 17,
    kinds: [(Kind::Box, Kind::Row), (Kind::Box, Kind::Column)],
};
/// A line confines the digit to one box.
pub const CLAIMING: Crossing = Crossing {
    technique: Technique::Claiming,
    rating: 28,
    direct_rating: 19,
    kinds: [(Kind::Row, Kind::Box), (Kind::Column, Kind::Box)],
};

pub fn locked(candidates: &Candidates, Crossing { technique, rating, kinds, .. }: Crossing) -> Vec<Step> {
    let mut steps = Vec::new();
    for (by, across) in kinds {
        for &base in units_of_kind(candidates.rules, by) {
            for digit in 1..=9 {
                let homes = places(candidates, digit) & base.cells;
                if homes == 0 {
                    continue;
                }
                let covers = units_of_kind(candidates.rules, across);
                let Some(&cover) = covers.iter().find(|unit| homes & !unit.cells == 0) else { continue };
                let losses = marks_in(candidates, cover.cells & !base.cells, 1 << digit);
                if let Some(step) = eliminating(candidates, losses, homes, 1 << digit) {
                    steps.push(Step { technique, rating, bases: vec![base], covers: vec![cover], ..step });
                }
            }
        }
    }
    steps
}

/// The digit is left one place in another unit of the confining kind, and goes there.
pub fn direct(candidates: &Candidates, crossing: Crossing) -> Vec<Step> {
    let mut steps = Vec::new();
    for step in locked(candidates, crossing) {
        let (base, cover, digit) = (step.bases[0], step.covers[0].cells, step.marks[0].1);
        for unit in units_of_kind(candidates.rules, base.kind) {
            let homes = places(candidates, digit) & unit.cells;
            if let Some(cell) = only_cell(homes & !cover).filter(|_| homes & cover != 0) {
                let place = vec![(cell, digit)];
                steps.push(Step { rating: crossing.direct_rating, place, eliminate: Vec::new(), ..step.clone() });
            }
        }
    }
    steps
}
