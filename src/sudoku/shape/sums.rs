//! The sums of a Killer: those of its cages, and those that follow because every unit adds up to the same.
//!
//! Take some units side by side. The cages that lie wholly inside leave a few cells over, the *innies*, whose sum is then
//! known. So is that of the *outies*, which are the rest of the innies' cages. Or each such cage can count on the side
//! where it has fewer cells, and then the difference of the two sides is known.

use super::Cage;
use crate::sudoku::grid::{
    CORE, Cells, FRAME, Grid, Kind, NO_CELLS, Unit, as_list, each_cell, is_empty, is_line, is_subset, just, meet,
    neighbours,
};

/// The most cells in a sum.
pub const LARGEST: usize = FRAME;
/// The most in one whose digits may repeat, or that has two sides. Grids above 9 × 9 have no such sums.
pub const MOST_MIXED: u32 = 6;
/// The most boxes or regions that are taken together.
const MOST_BLOCKS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    /// The cells that are added, and those that are taken away.
    pub added: Cells,
    pub taken: Cells,
    pub total: i32,
    /// The same cells, in groups whose digits all differ. Each says whether it is taken away.
    pub groups: Vec<(Vec<u8>, bool)>,
    /// The units that it follows from. A cage's own sum has none.
    pub units: Vec<Unit>,
}

pub fn total_of(grid: &Grid, cells: Cells) -> u32 {
    each_cell(cells).map(|cell| u32::from(grid[cell])).sum()
}

pub fn of_cages(cages: &[Cage]) -> Vec<Sum> {
    let of_cage = |&Cage { cells, sum }: &Cage| {
        Some(Sum { added: cells, total: sum? as i32, groups: vec![(as_list(cells), false)], ..Sum::default() })
    };
    cages.iter().filter_map(of_cage).collect()
}

/// Every run of rows or of columns, every few boxes or regions that touch, and each other unit alone, with the kind of
/// those units. The smallest come first.
fn areas(units: &[Unit]) -> Vec<(Cells, Kind)> {
    let around = Vec::from_iter(units.iter().map(|unit| neighbours(unit.cells)));
    let mut areas = Vec::from_iter(units.iter().map(|unit| (unit.cells, unit.kind)));
    let mut last = 0..areas.len();
    for count in 2..FRAME {
        for nth in last.clone() {
            let (cells, kind) = areas[nth];
            let may_grow = is_line(kind) || matches!(kind, Kind::Box | Kind::Region) && count <= MOST_BLOCKS;
            for (unit, around) in units.iter().zip(&around).filter(|(unit, _)| may_grow && unit.kind == kind) {
                let grown = (cells | unit.cells, kind);
                if !meet(unit.cells, cells) && meet(*around, cells) && !areas[last.end..].contains(&grown) {
                    areas.push(grown);
                }
            }
        }
        last = last.end..areas.len();
    }
    areas
}

/// Splits one side of a sum into few groups in which all cells are peers.
fn group((mut cells, is_taken): (Cells, bool), peers: &[Cells], groups: &mut Vec<(Vec<u8>, bool)>) {
    while !is_empty(cells) {
        let mut largest = (0, NO_CELLS);
        for first in each_cell(cells) {
            let (mut count, mut members, mut others) = (1, just(first), cells & peers[first]);
            while let Some(next) = each_cell(others).next() {
                (count, members, others) = (count + 1, members | just(next), others & peers[next]);
            }
            largest = if count >= largest.0 { (count, members) } else { largest };
        }
        groups.push((as_list(largest.1), is_taken));
        cells &= !largest.1;
    }
}

pub fn of_sides(added: Cells, taken: Cells, total: i32, peers: &[Cells]) -> Sum {
    let mut groups = Vec::new();
    [(added, false), (taken, true)].into_iter().for_each(|side| group(side, peers, &mut groups));
    Sum { added, taken, total, groups, units: Vec::new() }
}

pub fn derived(cages: &[Cage], units: &[Unit], peers: &[Cells]) -> Vec<Sum> {
    // Of cages that overlap, only the first counts.
    let (summed, mut cages) = (cages.iter().filter_map(|cage| Some((cage.cells, cage.sum? as i32))), Vec::new());
    for (cells, sum) in summed {
        if cages.iter().all(|&(other, _): &(Cells, i32)| !meet(other, cells)) {
            cages.push((cells, sum));
        }
    }
    let (mut sums, mut across): (Vec<Sum>, _) = (Vec::new(), Vec::new());
    let side = units.first().map_or(0, |unit| unit.cells.count_ones());
    for (area, kind) in if cages.is_empty() { Vec::new() } else { areas(units) } {
        let (mut left, mut total) = (area, (area.count_ones() * (side + 1) / 2) as i32);
        across.clear();
        for &(cells, sum) in cages.iter().filter(|cage| meet(cage.0, area)) {
            if is_subset(cells, area) {
                (left, total) = (left & !cells, total - sum);
            } else {
                across.push((cells, sum));
            }
        }
        let balance = |cells: Cells| (cells & !area).count_ones() <= (cells & area).count_ones();
        // No cage is counted by its outies, or those with no more outies than innies, or all of them.
        for form in 0..if across.len() < side as usize { 3 } else { 0 } {
            let (mut added, mut taken, mut total) = (left, NO_CELLS, total);
            for &(cells, sum) in across.iter().filter(|cage| form == 2 || form == 1 && balance(cage.0)) {
                (added, taken, total) = (added & !cells, taken | cells & !area, total - sum);
            }
            let (added, taken, total) = if is_empty(added) { (taken, NO_CELLS, -total) } else { (added, taken, total) };
            let is_one_group =
                is_empty(taken) && each_cell(added).all(|cell| is_subset(added, peers[cell] | just(cell)));
            let most = match is_one_group {
                true => side - 1,
                false => MOST_MIXED * u32::from(side as usize <= CORE),
            };
            let is_new = || sums.iter().all(|sum| sum.total != total || (sum.added, sum.taken) != (added, taken));
            if (1..=most).contains(&(added | taken).count_ones()) && is_new() {
                let units =
                    units.iter().filter(|unit| unit.kind == kind && is_subset(unit.cells, area)).copied().collect();
                sums.push(Sum { units, ..of_sides(added, taken, total, peers) });
            }
        }
    }
    sums
}
