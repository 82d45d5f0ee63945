//! The ways in which people solve. Each is a function from candidates to every step that it allows there.

pub mod fish;
pub mod intersections;
pub mod singles;
pub mod subsets;

use super::grid::{Cell, Cells, Digit, each_cell};
pub use super::step::{Step, apply};

fn placing(cell: Cell, digit: Digit) -> Step {
    Step { place: vec![(cell, digit)], ..Step::default() }
}

/// The step that takes each digit from its cells, or `None` where there is nothing to take.
fn eliminating(losses: impl IntoIterator<Item = (Cells, Digit)>) -> Option<Step> {
    let each = losses.into_iter().flat_map(|(cells, digit)| each_cell(cells).map(move |cell| (cell, digit)));
    let eliminate: Vec<_> = each.collect();
    (!eliminate.is_empty()).then_some(Step { eliminate, ..Step::default() })
}

/// Some sets that hold, between them, only as many members as there are sets. Subsets and fish are all of this shape.
#[derive(Clone, Copy)]
struct Lock {
    /// Which of the sets, as bits by index.
    chosen: u16,
    /// Their union.
    members: u128,
}

/// Every lock of `size` sets. Sets of under two members are left to the singles.
fn locks(sets: &[u128], size: u32) -> Vec<Lock> {
    let mut found = Vec::new();
    grow_lock(sets, size, Lock { chosen: 0, members: 0 }, 0, &mut found);
    found
}

fn grow_lock(sets: &[u128], size: u32, lock: Lock, from: usize, found: &mut Vec<Lock>) {
    if lock.chosen.count_ones() == size {
        found.push(lock);
        return;
    }
    for (index, &set) in sets.iter().enumerate().skip(from) {
        let members = lock.members | set;
        if set & set.wrapping_sub(1) != 0 && members.count_ones() <= size {
            grow_lock(sets, size, Lock { chosen: lock.chosen | 1 << index, members }, index + 1, found);
        }
    }
}
