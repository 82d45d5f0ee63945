//! Chooses a guess by looking one move ahead.

use super::suppose::suppose;
use crate::minesweeper::odds::known::{self, Known, MINE, RIM, SAFE};
use crate::minesweeper::odds::{Survey, parts};
use crate::minesweeper::position::HIDDEN;

/// A cell is considered if it is at least this safe, as a share of the safest.
const NEAR_ENOUGH: f64 = 0.9;
/// The worth of a guess that is sure to prove another cell safe, over one that is sure not to.
const PROGRESS: f64 = 0.052;
/// The weight of the second safest cell in judging the move after.
const SECOND: f64 = 0.2;
/// How much of a risk is forgiven where a later toss-up would have to take it anyway.
const FORGIVEN: f64 = 0.9;
/// A toss-up is looked into if at most this many more mines would seal it.
const MISSING: usize = 2;
/// How many cells that touch no number are considered.
const INLAND: usize = 12;
/// Chances closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// Mines that can trade places unseen, once the cells that would tell are mines too. Offsets are from the first cell.
struct TossUp {
    either: &'static [(isize, isize)],
    or: &'static [(isize, isize)],
    telltales: &'static [(isize, isize)],
}

const TOSS_UPS: [TossUp; 3] = [
    TossUp { either: &[(0, 0)], or: &[(1, 0)], telltales: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)] },
    TossUp { either: &[(0, 0)], or: &[(0, 1)], telltales: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)] },
    TossUp { either: &[(0, 0), (1, 1)], or: &[(1, 0), (0, 1)], telltales: &[(-1, -1), (2, -1), (-1, 2), (2, 2)] },
];

/// The place to guess, where none is certain. `chances` are those of a mine at each place.
pub fn best(known: &Known, survey: &Survey, chances: &[f64], budget: &mut u64) -> Option<usize> {
    let hidden: Vec<usize> = (0..chances.len()).filter(|&place| known.spots[place].state == HIDDEN).collect();
    let safest =
        hidden.iter().copied().reduce(|best, place| if chances[place] < chances[best] { place } else { best })?;
    if survey.tally.layouts.is_none() {
        return Some(safest);
    }
    let mut on_border = vec![false; chances.len()];
    for group in survey.parts.iter().flat_map(|part| &part.groups) {
        parts::each(&group.places).for_each(|place| on_border[place] = true);
    }
    let mut doomed = vec![0.0; chances.len()];
    for &place in &hidden {
        for toss_up in &TOSS_UPS {
            let Some((places, chance)) = tossed(known, survey, &on_border, place, toss_up, budget) else { continue };
            for place in places {
                // Whenever this is a mine, no play could have known: so it costs nothing to find out now.
                if chance > chances[place] * (1.0 - ROUNDING) && known.spots[place].room > 1 {
                    return Some(place);
                }
                doomed[place] = chances[place].min(doomed[place] + chance);
            }
        }
    }
    let worth = |place: usize| (1.0 - chances[place]) * (1.0 + FORGIVEN * doomed[place]);
    let mut choices = candidates(known, &hidden, &on_border);
    let (mut best, mut best_score) = (safest, 0.0);
    while let Some(top) = (0..choices.len()).reduce(|a, b| if worth(choices[b]) > worth(choices[a]) { b } else { a }) {
        let place = choices.remove(top);
        if *budget == 0 || (best_score > 0.0 && worth(place) < NEAR_ENOUGH * (1.0 - chances[safest])) {
            break;
        }
        let bonus = 1.0 + FORGIVEN * doomed[place];
        let score = bonus * outlook(known, survey, place, 1.0 - chances[place], best_score / bonus, budget);
        if score > best_score + ROUNDING && *budget > 0 {
            (best, best_score) = (place, score);
        }
    }
    Some(best)
}

/// The cells of a toss-up that starts here, and the chance that it is sealed with its mines lying one given way.
fn tossed(
    known: &Known,
    survey: &Survey,
    on_border: &[bool],
    start: usize,
    toss_up: &TossUp,
    budget: &mut u64,
) -> Option<(Vec<usize>, f64)> {
    let at = |&(x, y): &(isize, isize)| start.wrapping_add_signed(y * (known.size.width as isize + 2) + x);
    let cells = || toss_up.either.iter().chain(toss_up.or).map(at);
    if !cells().any(|place| on_border[place]) || cells().any(|place| known.spots[place].state != HIDDEN) {
        return None;
    }
    let mut facts = Vec::new();
    for place in toss_up.telltales.iter().map(at) {
        match known.spots[place].state {
            MINE | RIM => {}
            HIDDEN if facts.len() < MISSING => facts.push((place, MINE)),
            _ => return None,
        }
    }
    facts.extend(cells().enumerate().map(|(nth, place)| (place, if nth < toss_up.either.len() { MINE } else { SAFE })));
    Some((cells().collect(), suppose(known, survey, &facts, false, budget)?.chance))
}

/// The whole border, and the inland cells with the fewest neighbours that are inland too.
fn candidates(known: &Known, hidden: &[usize], on_border: &[bool]) -> Vec<usize> {
    let mut choices = Vec::new();
    let mut inland = [(usize::MAX, 0); INLAND];
    for &place in hidden {
        if on_border[place] {
            choices.push(place);
            continue;
        }
        let fresh = |&&near: &&usize| known.spots[near].state == HIDDEN && !on_border[near];
        let rank = known::around(known.size, place).iter().filter(fresh).count() + usize::from(known.spots[place].room);
        let mut entry = (rank, place);
        for kept in &mut inland {
            if entry < *kept {
                std::mem::swap(kept, &mut entry);
            }
        }
    }
    choices.extend(inland.iter().filter(|kept| kept.0 < usize::MAX).map(|kept| kept.1));
    choices
}

/// The chance of surviving this guess and the next move, with a bonus for progress. It is 0 for a cell that can show
/// only one number, and so tells nothing, and for one that is found not to reach `to_beat`.
fn outlook(known: &Known, survey: &Survey, place: usize, safety: f64, to_beat: f64, budget: &mut u64) -> f64 {
    let spot = known.spots[place];
    let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);
    for number in spot.mines..spot.mines + spot.room + 1 {
        if (survival + unseen) * (1.0 + PROGRESS * (progress + unseen)) <= to_beat {
            return 0.0;
        }
        let Some(outcome) = suppose(known, survey, &[(place, number)], true, budget) else { continue };
        if outcome.chance > safety * (1.0 - ROUNDING) {
            return 0.0;
        }
        let [first, second] = outcome.safest;
        survival += outcome.chance * (first + SECOND * (second - first));
        progress += if outcome.cleared > 0 { outcome.chance } else { 0.0 };
        unseen -= outcome.chance;
        if unseen < ROUNDING {
            break;
        }
    }
    survival * (1.0 + PROGRESS * progress)
}
