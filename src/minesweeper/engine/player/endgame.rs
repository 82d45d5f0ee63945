//! Perfect play where few layouts are left: where it applies, and the layouts to search.

use super::Choice;
use super::tree::{self, CELLS};
use crate::minesweeper::engine::odds::known::{self, Known};
use crate::minesweeper::engine::odds::wide::{self, Wide};
use crate::minesweeper::engine::odds::{self, Part, Survey, sweep};
use crate::minesweeper::engine::position::HIDDEN;

/// A search is tried if the budget has this many steps for each layout.
const STEPS_A_LAYOUT: u64 = 3_000;

/// A set of the undecided cells, one bit each.
type Cells = u64;

/// The guess that wins the most layouts, of the whole board or else of a part that is a game of its own. `None` if
/// there are too many to search with half the budget.
pub fn best(known: &Known, survey: &Survey, budget: &mut u64) -> Option<Choice> {
    let most = wide::wide((*budget / STEPS_A_LAYOUT) as f64);
    let few = |layouts: Wide| wide::share(layouts, most) <= 0.5;
    if few(survey.tally.layouts?) {
        // Listing meets fewer dead ends if it takes the border part by part.
        let mut places: Vec<usize> = survey.parts.iter().flat_map(odds::places).collect();
        for (place, spot) in known.spots.iter().enumerate() {
            if spot.state == HIDDEN && places.len() <= CELLS && !places.contains(&place) {
                places.push(place);
            }
        }
        if let Some((place, wins)) = solve(known, &survey.parts, &places, known.mines_left as u32, budget) {
            return Some(Choice { place, wins: Some(wins) });
        }
    }
    // Nothing elsewhere can help a part that has a fixed count of mines, and no undecided neighbour but its own cells.
    survey.parts.iter().find_map(|part| {
        let sweep = part.sweep.as_ref().filter(|sweep| matches!(sweep::layouts(sweep), &[layouts] if few(layouts)))?;
        let places: Vec<usize> = odds::places(part).collect();
        let own = |near: &usize| known.spots[*near].state != HIDDEN || places.contains(near);
        if places.len() > CELLS || !places.iter().all(|&place| known::around(known.size, place).iter().all(own)) {
            return None;
        }
        let (place, _) = solve(known, std::slice::from_ref(part), &places, sweep.fewest as u32, budget)?;
        Some(Choice { place, wins: None })
    })
}

/// The best of these places, which hold so many mines and all the parts' cells, and its chance of clearing them.
fn solve(known: &Known, parts: &[Part], places: &[usize], mines: u32, budget: &mut u64) -> Option<(usize, f64)> {
    if places.len() > CELLS {
        return None;
    }
    let bit = |place: usize| places.iter().position(|&other| other == place).map_or(0, |at| 1 << at);
    let around = |place: usize| known::around(known.size, place).into_iter().map(bit).sum::<Cells>();
    let mut sums = vec![(places.iter().map(|&place| bit(place)).sum(), mines)];
    for number in parts.iter().flat_map(|part| &part.numbers) {
        sums.push((around(number.place), number.need.into()));
    }
    *budget /= 2;
    let (mut layouts, allowed) = (Vec::new(), &mut { *budget });
    list(&sums, sums[0].0, 0, &mut layouts, allowed)?;
    let around: Vec<Cells> = places.iter().map(|&place| around(place)).collect();
    let shown = |&mines: &Cells| {
        let mut shown = [0; CELLS];
        for (cell, around) in around.iter().enumerate() {
            shown[cell] = if mines >> cell & 1 == 0 { 1 + (mines & around).count_ones() as u8 } else { 0 };
        }
        shown
    };
    let allowed = allowed.checked_sub((layouts.len() * places.len()) as u64)?;
    let (won, cell) = tree::search(layouts.iter().map(shown).collect(), allowed)?;
    Some((*places.get(cell)?, won as f64 / layouts.len() as f64))
}

/// Lists every way to add mines among `open` so that each set of cells in `sums` holds its number of them.
fn list(sums: &[(Cells, u32)], open: Cells, mines: Cells, layouts: &mut Vec<Cells>, budget: &mut u64) -> Option<()> {
    *budget = budget.checked_sub(sums.len() as u64)?;
    let fits = |&(cells, need): &(Cells, u32)| {
        (cells & mines).count_ones() <= need && need <= (cells & (mines | open)).count_ones()
    };
    if !sums.iter().all(fits) {
        return Some(());
    }
    if open == 0 {
        layouts.push(mines);
        return Some(());
    }
    let next = 1 << open.trailing_zeros();
    list(sums, open ^ next, mines, layouts, budget)?;
    list(sums, open ^ next, mines | next, layouts, budget)
}
