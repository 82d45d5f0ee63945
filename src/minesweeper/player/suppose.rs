//! What the odds would be if a few more cells were known.

use crate::minesweeper::odds::known::{self, Known};
use crate::minesweeper::odds::parts::{self, Part};
use crate::minesweeper::odds::{Survey, total, wide};
use crate::minesweeper::position::HIDDEN;

pub struct Outcome {
    /// The chance that the supposition is true.
    pub chance: f64,
    /// How many other cells would be certainly safe.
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
    note(&mut outcome, 0.0, known.safe.len());
    note(&mut outcome, tally.inland_chance, tally.inland);
    for (part, chances) in all.iter().zip(&tally.chances) {
        *budget = budget.saturating_sub(20 * chances.len() as u64);
        part.groups.iter().zip(chances).for_each(|(group, &chance)| note(&mut outcome, chance, group.places.len));
    }
    Some(outcome)
}

fn note(outcome: &mut Outcome, chance: f64, cells: usize) {
    outcome.cleared += if chance == 0.0 { cells } else { 0 };
    for _ in 0..cells.min(2) {
        let [first, second] = outcome.safest;
        outcome.safest = [first.max(1.0 - chance), second.max(first.min(1.0 - chance))];
    }
}
