//! What the odds would be if a few more cells were known.

use super::prospect::{self, Prospect};
use super::toss_ups::Fact;
use crate::minesweeper::engine::odds::known::{self, Known};
use crate::minesweeper::engine::odds::{self, Part, Survey, parts, total, wide};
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

/// The prospect if these facts held. `None` if no layout fits, or the budget ran out, which empties it.
pub fn suppose(base: &Known, survey: &Survey, facts: &[Fact], depth: Depth, budget: &mut u64) -> Option<Prospect> {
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
        if odds::places(part).any(reached) {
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
    let mut prospect = Prospect { chance: wide::ratio(layouts, before), ..Prospect::default() };
    let border = (known.undecided - tally.inland) as u64;
    if depth == Depth::Traits {
        *budget = budget.saturating_sub(500 + 80 * border);
        prospect = prospect::of(&known, &all, &tally, layouts, prospect.chance);
    } else if depth == Depth::Safest {
        *budget = budget.saturating_sub(20 * border);
        prospect.safest = prospect::safest(&known, &all, &tally);
    }
    Some(prospect)
}
