//! Perfect play where few layouts are left: a search of the whole game tree.

use crate::minesweeper::odds::known::{self, Known};
use crate::minesweeper::odds::{Survey, parts, wide};
use crate::minesweeper::position::HIDDEN;

const MOST_LAYOUTS: f64 = 1000.0;
/// Remembered results. A new one replaces whatever had its slot.
const CACHE: usize = 1 << 12;

/// A set of the undecided cells, one bit each.
type Cells = u64;

struct Search {
    /// The undecided neighbours of each undecided cell.
    around: Vec<Cells>,
    /// The fingerprint of a set of layouts, and how many of them can be won.
    cache: Vec<(u64, usize)>,
    budget: u64,
}

/// The guess that wins the most layouts. `None` if there are too many to search with half the budget.
pub fn best(known: &Known, survey: &Survey, budget: &mut u64) -> Option<usize> {
    let few = wide::share(survey.tally.layouts?, wide::wide(MOST_LAYOUTS)) <= 0.5;
    if !few || known.undecided > Cells::BITS as usize {
        return None;
    }
    // Listing meets fewer dead ends if it takes the border part by part.
    let mut places = Vec::new();
    for group in survey.parts.iter().flat_map(|part| &part.groups) {
        places.extend(parts::each(&group.places));
    }
    for (place, spot) in known.spots.iter().enumerate() {
        if spot.state == HIDDEN && !places.contains(&place) {
            places.push(place);
        }
    }
    let bit = |place: usize| places.iter().position(|&other| other == place).map_or(0, |at| 1 << at);
    let around = |place: usize| known::around(known.size, place).into_iter().map(bit).sum::<Cells>();
    let mut sums = vec![(places.iter().map(|&place| bit(place)).sum(), known.mines_left as u32)];
    for number in survey.parts.iter().flat_map(|part| &part.numbers) {
        sums.push((around(number.place), number.need.into()));
    }
    *budget /= 2;
    let around = places.iter().map(|&place| around(place)).collect();
    let mut search = Search { around, cache: vec![(0, 0); CACHE], budget: *budget };
    let mut layouts = Vec::new();
    list(&sums, sums[0].0, 0, &mut layouts, &mut search.budget)?;
    let (_, cell) = choose(&mut search, &mut layouts)?;
    places.get(cell).copied()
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

/// How many of these layouts perfect play wins.
fn wins(search: &mut Search, layouts: &mut [Cells]) -> Option<usize> {
    if layouts.len() < 2 {
        return Some(layouts.len());
    }
    let scramble = |value: u64| (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let print = layouts.iter().fold(1u64, |sum, &layout| sum.wrapping_add(scramble(scramble(scramble(layout)))));
    let slot = (print >> 40) as usize % CACHE;
    if search.cache[slot].0 != print {
        search.cache[slot] = (print, choose(search, layouts)?.0);
    }
    Some(search.cache[slot].1)
}

/// The most layouts that can be won, and the cell to open for that.
fn choose(search: &mut Search, layouts: &mut [Cells]) -> Option<(usize, usize)> {
    search.budget = search.budget.checked_sub(((layouts.len() + 2) * search.around.len()) as u64)?;
    let (ever, always) = layouts.iter().fold((0, !0), |(ever, always), &layout| (ever | layout, always & layout));
    // For each cell that can show more than one number, the layouts in which it is safe.
    let mut safe = [0; Cells::BITS as usize];
    for (cell, &around) in search.around.iter().enumerate() {
        if always >> cell & 1 == 1 || around & (ever ^ always) == 0 {
            continue;
        }
        let (mut count, mut numbers) = (0, 0u32);
        for layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            count += 1;
            numbers |= 1 << (layout & around).count_ones();
        }
        if !numbers.is_power_of_two() {
            if count == layouts.len() {
                return Some((open(search, layouts, cell, count, 0)?, cell));
            }
            safe[cell] = count;
        }
    }
    // Where no cell tells anything, one layout is won whatever is opened.
    let mut best = (1, (ever ^ always).trailing_zeros() as usize);
    loop {
        let cell = (0..search.around.len()).fold(0, |top, cell| if safe[cell] > safe[top] { cell } else { top });
        let count = std::mem::take(&mut safe[cell]);
        if count <= best.0 {
            return Some(best);
        }
        let won = open(search, layouts, cell, count, best.0)?;
        if won > best.0 {
            best = (won, cell);
        }
    }
}

/// The layouts won by opening a cell that is safe in `safe` of them, or no more than `to_beat` if it cannot beat that.
fn open(search: &mut Search, mut layouts: &mut [Cells], cell: usize, safe: usize, to_beat: usize) -> Option<usize> {
    search.budget = search.budget.checked_sub(4 * layouts.len() as u64)?;
    let around = search.around[cell];
    let mut hope = safe;
    while hope > to_beat {
        let Some(&sample) = layouts.iter().find(|&layout| layout >> cell & 1 == 0) else { break };
        let mut alike = 0;
        for at in 0..layouts.len() {
            if layouts[at] >> cell & 1 == 0 && (layouts[at] & around).count_ones() == (sample & around).count_ones() {
                layouts.swap(alike, at);
                alike += 1;
            }
        }
        let (shown, rest) = layouts.split_at_mut(alike);
        hope -= alike - wins(search, shown)?;
        layouts = rest;
    }
    Some(hope)
}
