//! What the odds would be if a few more cells were known.

use crate::minesweeper::odds::known::{self, Known};
use crate::minesweeper::odds::parts::{self, Group, Number, Part};
use crate::minesweeper::odds::{Survey, total, wide};
use crate::minesweeper::position::HIDDEN;

pub struct Outcome {
    /// The chance that the supposition is true.
    pub chance: f64,
    /// How many other cells would be certainly safe. Here and below, cells that tell nothing are left out.
    pub cleared: usize,
    /// The chances of surviving the safest cell then, and the next safest.
    pub safest: [f64; 2],
}

/// Gives these undecided places these states. `None` if no layout fits, or the budget ran out, which empties it.
/// Without `ahead`, only the chance is worked out.
pub fn suppose(base: &Known, survey: &Survey, facts: &[(usize, u8)], ahead: bool, budget: &mut u64) -> Option<Outcome> {
    *budget = budget.saturating_sub(200 + base.spots.len() as u64 / 4 + 100 * survey.parts.len() as u64);
    let mut known = base.clone();
    let mut numbers = Vec::with_capacity(32);
    for &(place, state) in facts {
        known::set(&mut known, place, state);
        numbers.extend((state < HIDDEN).then_some(place));
    }
    if *budget == 0 || !known::settle(&mut known) {
        return None;
    }
    // Only the parts that the facts reach are counted again.
    let reached = |place: usize| {
        known.spots[place].state != HIDDEN
            || facts.iter().any(|&(at, state)| state < HIDDEN && known::around(known.size, at).contains(&place))
    };
    let mut all: Vec<&Part> = Vec::with_capacity(survey.parts.len() + 4);
    for part in &survey.parts {
        if part.groups.iter().any(|group| parts::each(&group.places).any(reached)) {
            numbers.extend(part.numbers.iter().map(|number| number.place));
        } else {
            all.push(part);
        }
    }
    let fresh = parts::split(&known, &numbers, budget);
    all.extend(&fresh);
    let tally = total::weigh(&known, &all, ahead, budget)?;
    let Some((layouts, before)) = tally.layouts.zip(survey.tally.layouts) else {
        *budget = 0;
        return None;
    };
    let mut outcome = Outcome { chance: wide::ratio(layouts, before), cleared: 0, safest: [0.0; 2] };
    note(&mut outcome, 0.0, known.safe.iter().filter(|&&place| known.spots[place].room > 0).count());
    note(&mut outcome, tally.inland_chance, tally.inland);
    for (part, chances) in all.iter().zip(&tally.chances) {
        *budget = budget.saturating_sub(20 * chances.len() as u64);
        for (group, &chance) in part.groups.iter().zip(chances) {
            if chance == 0.0 || 1.0 - chance > outcome.safest[1] {
                let telling = parts::each(&group.places).filter(|&place| !is_mute(&known, part, group, place));
                note(&mut outcome, chance, telling.count());
            }
        }
    }
    if known.undecided == 0 {
        outcome.safest = [1.0; 2];
    }
    Some(outcome)
}

/// Whether a cell's number is plain beforehand, because it sees just the cells that one of its numbers sees.
fn is_mute(known: &Known, part: &Part, group: &Group, place: usize) -> bool {
    let room = known.spots[place].room;
    let sees_the_same = |number: &Number| {
        let shared = |&near: &usize| {
            known.spots[near].state != HIDDEN || known::around(known.size, number.place).contains(&near)
        };
        number.room == room + 1 && known::around(known.size, place).iter().all(shared)
    };
    room == 0 || parts::each(&group.numbers).any(|number| sees_the_same(&part.numbers[number]))
}

fn note(outcome: &mut Outcome, chance: f64, cells: usize) {
    outcome.cleared += if chance == 0.0 { cells } else { 0 };
    for _ in 0..cells.min(2) {
        let [first, second] = outcome.safest;
        outcome.safest = [first.max(1.0 - chance), second.max(first.min(1.0 - chance))];
    }
}
