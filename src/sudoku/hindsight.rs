//! What logic had to say about a digit, at the moment when the player placed it.

use super::advice::{self, Finding};
use super::candidates::{self, Candidates};
use super::explain::{self, PATTERNS, SINGLES};
use super::grid::{EMPTY, Grid, has_cell};
use super::rules::Game;
use super::solver;
use super::step::{self, Mark, Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This step places it, once notes have been taken off by techniques up to that one.
    Follows(Step, Option<Technique>),
    /// It is right, but logic would first have placed another digit, starting with this technique.
    Ahead(Technique),
    /// There were several solutions, and nothing was forced.
    Chosen,
    Wrong,
}

pub struct Job {
    placed: Mark,
    /// `None` where the digit leaves no solution.
    search: Option<explain::Job>,
    first: Option<Technique>,
    hardest: Option<Technique>,
}

/// Reasons from the player's notes, as the coach does. Where a slip stands on the board, it reasons from the right
/// digits alone, so that one slip does not spoil every later verdict.
pub fn start(before: &Game, placed: Mark, solution: Option<Grid>) -> Job {
    let ((cell, digit), rules) = (placed, before.puzzle.rules);
    let mut digits = before.board.digits;
    for (held, answer) in digits.iter_mut().zip(solution.unwrap_or(before.board.digits)) {
        *held = if *held == answer { answer } else { EMPTY };
    }
    digits[cell] = digit;
    let fits = solver::solve(&digits, rules, 1).count > 0;
    digits[cell] = EMPTY;
    let search = match advice::inspect(before) {
        _ if !fits => None,
        Finding::Sound(position, unique) if has_cell(position.open, cell) => Some(explain::start(&position, unique)),
        _ => candidates::of_grid(&digits, rules).map(|position| explain::start(&position, solution.is_some())),
    };
    Job { placed, search, first: None, hardest: None }
}

/// Does a frame's share: it takes notes off by the easiest technique, until some digit can be placed.
pub fn advance(job: &mut Job) -> Option<Verdict> {
    let Some(search) = &mut job.search else { return Some(Verdict::Wrong) };
    if let Some(single) = single_for(job.placed, &search.position) {
        return Some(Verdict::Follows(single, job.hardest));
    }
    let steps = explain::advance(search)?;
    let Some(next) = steps.first() else { return Some(Verdict::Chosen) };
    let first = *job.first.get_or_insert(next.technique);
    if let Some(step) = steps.iter().find(|step| step.place.contains(&job.placed)) {
        return Some(Verdict::Follows(step.clone(), job.hardest));
    } else if next.place.is_empty() {
        job.hardest = job.hardest.max(Some(next.technique));
        *search = explain::start(&without(&search.position, &steps), search.unique);
        return None;
    }
    // A player may well see a pattern, and miss an easier single elsewhere.
    let by_pattern = PATTERNS[SINGLES..].iter().find_map(|&technique| {
        let steps = explain::uses(technique, &search.position, search.unique);
        let single = single_for(job.placed, &without(&search.position, &steps))?;
        Some(Verdict::Follows(single, job.hardest.max(Some(technique))))
    });
    by_pattern.or(Some(Verdict::Ahead(first)))
}

fn single_for(placed: Mark, position: &Candidates) -> Option<Step> {
    let of_kind = |&single| explain::uses(single, position, false).into_iter().find(|step| step.place == [placed]);
    PATTERNS[..SINGLES].iter().find_map(of_kind)
}

/// The position less the notes that these steps take off.
fn without(position: &Candidates, steps: &[Step]) -> Candidates {
    // A lone place that points is only a single not yet placed.
    let is_single = |step: &Step| step.technique <= Technique::Claiming && step.cells.count_ones() < 2;
    let mut after = *position;
    for step in steps.iter().filter(|step| step.place.is_empty() && !is_single(step)) {
        step::apply(&mut after, step);
    }
    after
}
