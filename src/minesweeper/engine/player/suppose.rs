//! What the odds would be if a few more cells were known.

use super::prospect::{self, Prospect};
use crate::minesweeper::engine::odds::known::{self, Known};
use crate::minesweeper::engine::odds::parts::{self, Part};
use crate::minesweeper::engine::odds::{Survey, groups, total, wide};
use crate::minesweeper::engine::position::HIDDEN;

/// How much is worked out. Each includes the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The chance that the supposition is true.
    Chance,
    /// The safest cells then. The coach stops here.
    Safest,
    /// The whole prospect.
    Traits,
}

/// Gives these undecided places these states. `None` if no layout fits, or the budget ran out, which empties it.
/// Returns the chance that this is so and the prospect then.
pub fn suppose(
    base: &Known,
    survey: &Survey,
    facts: &[(usize, u8)],
    depth: Depth,
    budget: &mut u64,
) -> Option<(f64, Prospect)> {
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
        if part.groups.iter().any(|group| groups::each(&group.places).any(reached)) {
            numbers.extend(part.numbers.iter().map(|number| number.place));
        } else {
            all.push(part);
        }
    }
    let fresh = parts::split(&known, &numbers, budget);
    all.extend(&fresh);
    let tally = total::weigh(&known, &all, depth != Depth::Chance, budget)?;
    let Some((layouts, before)) = tally.layouts.zip(survey.tally.layouts) else {
        *budget = 0;
        return None;
    };
    let mut prospect = Prospect::default();
    let border = (known.undecided - tally.inland) as u64;
    if depth == Depth::Traits {
        *budget = budget.saturating_sub(500 + 80 * border);
        prospect = prospect::of(&known, &all, &tally, layouts);
    } else if depth == Depth::Safest {
        *budget = budget.saturating_sub(20 * border);
        prospect.safest = prospect::safest(&known, &all, &tally);
    }
    Some((wide::ratio(layouts, before), prospect))
}
