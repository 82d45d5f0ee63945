//! The coach, in three stages: the technique and where to look; the pattern and its reason; the move.

use crate::sudoku::coach::advice::{self, Finding};
use crate::sudoku::engine::explain;
use crate::sudoku::engine::step::{self, Step};
use crate::sudoku::grid::{Unit, has_cell, units};
use crate::sudoku::rules::{Game, Move};
use crate::ui::{LONG_AGO, Screen};

pub struct Coach {
    pub finding: Finding,
    /// The search for a step, while it lasts.
    job: Option<explain::Job>,
    steps: Vec<Step>,
    chosen: usize,
    pub stage: Stage,
    /// When the stage began.
    pub since: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Look,
    Why,
    /// Walking a chain, at this link.
    Link(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The next stage, or from the last one the move.
    More,
    Go(Stage),
    Another,
}

/// The change to the game that the coach proposes.
pub enum Proposal {
    Nothing,
    Play(Vec<Move>),
    /// Undo until this many moves are in force.
    GoBack(usize),
}

pub fn start(game: &Game, screen: Screen) -> Coach {
    let finding = advice::inspect(game);
    let job =
        if let Finding::Sound(position, unique) = &finding { Some(explain::start(position, *unique)) } else { None };
    let mut coach = Coach { finding, job, steps: Vec::new(), chosen: 0, stage: Stage::Look, since: screen.now };
    work(&mut coach);
    coach
}

/// A coach that only draws what is already known.
pub fn showing(finding: Finding, steps: Vec<Step>) -> Coach {
    Coach { finding, job: None, steps, chosen: 0, stage: Stage::Why, since: LONG_AGO }
}

pub fn has_another(coach: &Coach) -> bool {
    coach.steps.len() > 1
}

pub fn is_working(coach: &Coach) -> bool {
    coach.job.is_some()
}

pub fn work(coach: &mut Coach) {
    if let Some(steps) = coach.job.as_mut().and_then(explain::advance) {
        (coach.steps, coach.job) = (steps, None);
    }
}

pub fn step(coach: &Coach) -> Option<&Step> {
    coach.steps.get(coach.chosen)
}

pub fn answer(coach: &mut Coach, ask: Ask, game: &Game, screen: Screen) -> Proposal {
    coach.stage = match (ask, coach.stage, coach.finding, step(coach)) {
        (Ask::Go(stage), ..) => stage,
        (Ask::Another, ..) => {
            coach.chosen = (coach.chosen + 1) % coach.steps.len().max(1);
            if coach.stage == Stage::Look { Stage::Look } else { Stage::Why }
        }
        (_, _, Finding::WrongDigit(_, before), _) => return Proposal::GoBack(before),
        (_, _, Finding::LostNote(cell, digit), _) => return Proposal::Play(vec![Move::Note(cell, digit)]),
        (_, _, _, None) => return Proposal::Nothing,
        (_, Stage::Why, Finding::Sound(position, _), Some(step)) => {
            return Proposal::Play(advice::moves_for(step, game, &position));
        }
        (_, Stage::Link(index), _, Some(step)) if index + 1 < step.links.len() => Stage::Link(index + 1),
        _ => Stage::Why,
    };
    coach.since = screen.now;
    Proposal::Nothing
}

/// Moves so many links along the chain being walked. Going past either end shows the whole chain again.
pub fn walk(coach: &Coach, links: i32) -> Option<Ask> {
    let (Stage::Link(index), Some(step)) = (coach.stage, step(coach)) else { return None };
    let next = index.checked_add_signed(links as isize).filter(|&next| next < step.links.len());
    Some(Ask::Go(next.map_or(Stage::Why, Stage::Link)))
}

/// The units to look in at the first stage: the pattern's own, or else one through the cell that it starts from.
pub fn where_to_look(step: &Step, game: &Game) -> Vec<Unit> {
    let first = step.links.first().map(|link| &link.from).or(step.marks.first()).or(step.place.first());
    let through =
        |&(cell, _): &step::Mark| units(game.puzzle.rules).iter().rfind(|unit| has_cell(unit.cells, cell)).copied();
    if step.bases.is_empty() { first.and_then(through).into_iter().collect() } else { step.bases.clone() }
}

/// Whether the step rests on candidates, which are then shown in place of the player's notes.
pub fn shows_candidates(coach: &Coach) -> bool {
    coach.stage != Stage::Look && step(coach).is_some_and(|step| !step.eliminate.is_empty() || step.marks.len() > 1)
}
