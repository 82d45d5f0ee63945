//! Almost locked sets: cells of one unit with one digit more than there are cells. Where a digit cannot be in both
//! of two such sets, one of them is locked, and holds every other digit that they share.

use super::{LOOP, Marks, NO_MARKS, all, index, listed, mark_count};
use crate::sudoku::engine::candidates::{Candidates, digits_at, places};
use crate::sudoku::engine::step::{Link, Rating, Step, Technique};
use crate::sudoku::engine::techniques::{most_in_a_set, seeing_all, wings};
use crate::sudoku::grid::{Cells, Digits, NO_CELLS, each_cell, each_digit, folded, is_subset, just, meet};
use crate::sudoku::shape::combinations::is_single;
use crate::sudoku::shape::units;

/// The scale has no figure for other pairs of sets. They are about as hard as a long chain.
const GENERAL: Rating = 75;

struct Set {
    cells: Cells,
    digits: Digits,
    /// For each digit, the candidates that see all its places in the set.
    watchers: Marks,
}

fn sets(position: &Candidates) -> Vec<Set> {
    let mut found: Vec<Set> = Vec::new();
    for unit in units(&position.shape) {
        let mut subsets: Vec<(Cells, Digits)> = vec![(NO_CELLS, 0)];
        for cell in each_cell(unit.cells & position.open) {
            let own = digits_at(position, cell);
            for at in 0..subsets.len() {
                if (subsets[at].1 | own).count_ones() <= 1 + most_in_a_set(position) {
                    subsets.push((subsets[at].0 | just(cell), subsets[at].1 | own));
                }
            }
        }
        for (cells, digits) in subsets {
            if digits.count_ones() == cells.count_ones() + 1
                && found.iter().all(|set| set.digits != digits || set.cells != cells)
            {
                let mut watchers = NO_MARKS;
                for digit in each_digit(position.shape.digits) {
                    let places = places(position, digit);
                    watchers[usize::from(digit - 1)] = places & seeing_all(position, places & cells);
                }
                found.push(Set { cells, digits, watchers });
            }
        }
    }
    found
}

/// `marks` holds one set's candidates and then the other's, and `links` has one for each digit they cannot both hold.
pub fn pairs(position: &Candidates) -> Vec<Step> {
    let (sets, layers) = (sets(position), all(position));
    let (mut steps, mut best) = (Vec::new(), vec![(Rating::MAX, 0); mark_count(position)]);
    let outlines = Vec::from_iter(sets.iter().map(|set| (set.digits, folded(set.cells))));
    for (at, a) in sets.iter().enumerate() {
        // Two sets have nothing to say unless they share two digits, and one has a cell that watches the other.
        let reach = a.watchers.iter().fold(NO_CELLS, |all, cells| all | cells);
        let (digits, reach) = (a.digits, folded(reach));
        for (b, _) in sets[..at].iter().zip(&outlines).filter(|(_, b)| !is_single(digits & b.0) & (reach & b.1 != 0)) {
            let layers_of = |digits| each_digit(digits).map(|digit| usize::from(digit - 1));
            let is_exclusive = |&layer: &usize| is_subset(layers[layer] & b.cells, a.watchers[layer]);
            let exclusive: Digits = layers_of(a.digits & b.digits).filter(is_exclusive).map(|layer| 2 << layer).sum();
            if exclusive == 0 {
                continue;
            }
            let double = !is_single(exclusive);
            if !double && layers_of(a.digits & b.digits & !exclusive).all(|it| !meet(a.watchers[it], b.watchers[it])) {
                continue;
            }
            let mut losses = NO_MARKS;
            for layer in layers_of(a.digits & b.digits & if double { exclusive } else { !exclusive }) {
                losses[layer] = a.watchers[layer] & b.watchers[layer];
            }
            for set in [a, b].into_iter().filter(|_| double) {
                layers_of(set.digits & !exclusive).for_each(|layer| losses[layer] |= set.watchers[layer]);
            }
            if losses == NO_MARKS {
                continue;
            }
            let (eliminate, cells) = (listed(&losses), a.cells | b.cells);
            let effort = (rating(position, a.cells, b.cells), cells.count_ones());
            if eliminate.iter().all(|&mark| best[index(position, mark)] <= effort) {
                continue;
            }
            eliminate.iter().for_each(|&mark| best[index(position, mark)] = best[index(position, mark)].min(effort));
            let marks = [a, b].map(|set| listed(&layers.map(|layer| layer & set.cells))).concat();
            let end = |set: &Set, digit| ((places(position, digit) & set.cells).trailing_zeros() as usize, digit);
            let link = |digit| Link { from: end(a, digit), to: end(b, digit), strong: false };
            let links = each_digit(exclusive).map(link).collect();
            let (technique, variant, rating) = (Technique::AlsXz, if double { LOOP } else { "" }, effort.0);
            steps.push(Step {
                technique,
                variant,
                rating,
                eliminate,
                cells,
                second: b.cells,
                marks,
                links,
                ..Step::default()
            });
        }
    }
    steps
}

fn rating(position: &Candidates, a: Cells, b: Cells) -> Rating {
    let (small, large) = if a.count_ones() < b.count_ones() { (a, b) } else { (b, a) };
    if small.count_ones() == 1 && large.count_ones() <= 4 { wings::wide_rating(position, large) } else { GENERAL }
}
