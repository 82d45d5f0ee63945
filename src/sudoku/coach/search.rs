//! Finds the position that teaches a technique: deals its puzzle, and follows the coach until it is the next step.

use super::course::{self, EXERCISES};
use crate::random;
use crate::sudoku::engine::candidates::{self, Candidates};
use crate::sudoku::engine::disguise::disguised;
use crate::sudoku::engine::step::{self, Step, Technique};
use crate::sudoku::engine::{deal, explain, grade};

/// How many singles make a frame's share.
const SINGLES_A_FRAME: usize = 12;

/// A technique, and which of its stored puzzles.
pub type Goal = (Technique, usize);

pub struct Search {
    pub goal: Goal,
    stage: Stage,
}

enum Stage {
    Dealing(deal::Job),
    Following(explain::Job),
    /// The position, and the technique's uses in it.
    Found(Candidates, Vec<Step>),
    /// The puzzle does not need the technique.
    Missed,
}

pub fn of_example(technique: Technique) -> Goal {
    (technique, 0)
}

/// The exercises go through all the puzzles in turn.
pub fn of_exercise(technique: Technique, number: u32) -> Goal {
    (technique, 1 + number as usize % EXERCISES)
}

fn following(position: Option<Candidates>) -> Stage {
    position.map_or(Stage::Missed, |position| Stage::Following(explain::start(&position, true)))
}

pub fn start(goal @ (technique, index): Goal) -> Search {
    let stage = match course::stored_seed(technique, index) {
        Some(seed) => {
            Stage::Dealing(deal::start(course::variant_for(technique), grade::level_needing(technique), seed))
        }
        None => following(course::stored(technique, index)),
    };
    Search { goal, stage }
}

pub fn is_done(search: &Search) -> bool {
    matches!(search.stage, Stage::Found(..) | Stage::Missed)
}

pub fn found(search: &Search) -> Option<(&Candidates, &[Step])> {
    if let Stage::Found(position, steps) = &search.stage { Some((position, steps)) } else { None }
}

/// Does a frame's share of the work.
pub fn advance(Search { goal: (technique, _), stage }: &mut Search) {
    if let Stage::Dealing(job) = stage {
        if let Some(puzzle) = deal::advance(job, deal::FRAME_STEPS) {
            *stage = following(candidates::of_grid(&puzzle.givens, &puzzle.shape));
        }
        return;
    }
    for _ in 0..SINGLES_A_FRAME {
        let Stage::Following(job) = stage else { return };
        let Some(steps) = explain::advance(job) else { return };
        let Some(step) = steps.first() else { return *stage = Stage::Missed };
        let mut position = job.position.clone();
        if step.technique == *technique && course::places_a_digit(*technique) != step.place.is_empty() {
            return *stage = Stage::Found(position, steps);
        }
        step::apply(&mut position, step);
        *stage = following(Some(position));
        if !course::is_single(step.technique) {
            return;
        }
    }
}

/// Does all the work that is left.
pub fn finish(mut search: Search) -> Option<Candidates> {
    while !is_done(&search) {
        advance(&mut search);
    }
    found(&search).map(|(position, _)| position.clone())
}

/// No two exercises of a classic technique look alike. `begun` is taken up if it is on its way to this one.
pub fn exercise(technique: Technique, number: u32, begun: Option<Search>) -> Option<Candidates> {
    let goal = of_exercise(technique, number);
    let position = finish(begun.filter(|search| search.goal == goal).unwrap_or_else(|| start(goal)))?;
    let chance = random::stream(technique as u64, number.into());
    Some(if position.shape.is_plain { disguised(&position, &chance) } else { position })
}

#[cfg(test)]
pub fn example(technique: Technique) -> Option<Candidates> {
    finish(start(of_example(technique)))
}

/// The same from any position.
#[cfg(test)]
pub fn reach(technique: Technique, position: Candidates) -> Option<Candidates> {
    finish(Search { goal: of_example(technique), stage: following(Some(position)) })
}
