//! Splits the border into parts that share no number, and so affect each other only through the total of mines.

use super::known::{self, Known};
use super::{Group, Number, Part, SmallList, each, push, sweep};
use crate::minesweeper::engine::position::HIDDEN;

/// What gathering and ordering one group costs, in steps.
const GROUP_STEPS: u64 = 60;
const UNSEEN: u32 = u32::MAX;

/// The parts that these numbers belong to, each counted if the budget allows.
pub fn split(known: &Known, numbers: &[usize], budget: &mut u64) -> Vec<Part> {
    let mut seen = vec![UNSEEN; known.spots.len()];
    let mut parts = Vec::new();
    for &start in numbers {
        if seen[start] == UNSEEN && known.spots[start].room > 0 {
            let part = gather(known, start, &mut seen);
            *budget = budget.saturating_sub(GROUP_STEPS * part.groups.len() as u64);
            parts.push(part);
        }
    }
    let mut memory = sweep::MEMORY;
    for part in &mut parts {
        // One hopeless part must leave something for the others.
        let mut allowed = *budget - *budget / 4;
        *budget -= allowed;
        part.sweep = sweep::count(part, &mut allowed, &mut memory);
        *budget += allowed;
    }
    parts
}

/// `seen` marks the cells already in a group, and gives each number met its index in its part.
fn gather(known: &Known, start: usize, seen: &mut [u32]) -> Part {
    let mut part = Part { groups: Vec::with_capacity(16), numbers: Vec::with_capacity(16), ..Part::default() };
    enlist(known, start, seen, &mut part.numbers);
    let mut next = 0;
    while let Some(&Number { place, .. }) = part.numbers.get(next) {
        next += 1;
        // Cells of one group are all found from the same number.
        let fresh = part.groups.len();
        for hidden in known::around(known.size, place) {
            if known.spots[hidden].state != HIDDEN || seen[hidden] != UNSEEN {
                continue;
            }
            seen[hidden] = 0;
            part.cells += 1;
            let mut numbers = SmallList::default();
            for near in known::around(known.size, hidden) {
                if known.spots[near].state < HIDDEN {
                    push(&mut numbers, enlist(known, near, seen, &mut part.numbers));
                }
            }
            let group = (fresh..part.groups.len()).find(|&group| part.groups[group].numbers == numbers);
            let group = group.unwrap_or_else(|| {
                each(&numbers).for_each(|number| push(&mut part.numbers[number].groups, part.groups.len()));
                part.groups.push(Group { places: SmallList::default(), numbers });
                part.groups.len() - 1
            });
            push(&mut part.groups[group].places, hidden);
        }
    }
    part
}

fn enlist(known: &Known, place: usize, seen: &mut [u32], numbers: &mut Vec<Number>) -> usize {
    if seen[place] == UNSEEN {
        seen[place] = numbers.len() as u32;
        let spot = known.spots[place];
        numbers.push(Number { place, need: spot.state - spot.mines, room: spot.room, groups: SmallList::default() });
    }
    seen[place] as usize
}

/// Rough odds for each group of a part too large to count: each number in turn scales its cells to fit it.
pub fn estimate(part: &Part, density: f64) -> Vec<f64> {
    const ROUNDS: usize = 6;
    const DOUBT: f64 = 0.01;
    let mut chances = vec![density.clamp(DOUBT, 1.0 - DOUBT); part.groups.len()];
    for _ in 0..ROUNDS {
        for number in &part.numbers {
            let mines = |group: usize| chances[group] * part.groups[group].places.len as f64;
            let scale = f64::from(number.need) / each(&number.groups).map(mines).sum::<f64>();
            each(&number.groups).for_each(|group| chances[group] = (chances[group] * scale).clamp(DOUBT, 1.0 - DOUBT));
        }
    }
    chances
}
