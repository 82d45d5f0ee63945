//! Finding the next human step, and a path of them to the solution.

use super::candidates::Candidates;
use super::step::Technique::{self, *};
use super::step::{self, Mark, Rating, Step};
use super::{chains, techniques};

/// The patterns, as a player would look for them: any single first.
#[rustfmt::skip]
pub const PATTERNS: [Technique; 23] = [
    FullHouse, HiddenSingle, NakedSingle, Pointing, Claiming, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish,
    HiddenTriple, Skyscraper, TwoStringKite, TurbotFish, XyWing, XyzWing, WWing, UniqueRectangle, FinnedFish,
    NakedQuad, Jellyfish, HiddenQuad, Bug,
];
/// How many of `PATTERNS`, from the first, place a digit.
pub const SINGLES: usize = 3;

/// What follows the patterns, each with the highest rating that is taken on that turn.
const CHAINS: [(Technique, Rating); 7] = [
    (XChain, Rating::MAX),
    (AlsXz, 64),
    (XyChain, Rating::MAX),
    (Aic, Rating::MAX),
    (AlsXz, Rating::MAX),
    (ForcingChain, Rating::MAX),
    (ForcingNet, Rating::MAX),
];
/// How many of `CHAINS` are tried in the first call. They are enough for a puzzle below master.
const QUICK_CHAINS: usize = 5;
/// In a position with more candidates than this, each of `CHAINS` takes a frame of its own.
const FEW_CANDIDATES: usize = 170;

pub struct Job {
    pub position: Candidates,
    pub unique: bool,
    /// Counts through `CHAINS`, then through `assumptions` once for each depth of nesting.
    turn: usize,
    assumptions: Vec<Mark>,
}

/// Every use of a technique in the position, none of them applied.
pub fn uses(technique: Technique, position: &Candidates, unique: bool) -> Vec<Step> {
    if technique < XChain { techniques::find(technique, position, unique) } else { chains::find(technique, position) }
}

/// `unique` says that the position has exactly one solution, which some techniques need.
pub fn start(position: &Candidates, unique: bool) -> Job {
    Job { position: *position, unique, turn: 0, assumptions: Vec::new() }
}

/// Does a frame's share of the search. At its end, the uses of the easiest technique that applies, the simplest first;
/// none if there is none.
pub fn advance(job: &mut Job) -> Option<Vec<Step>> {
    if job.turn == 0 {
        if job.position.open == 0 || chains::is_broken(&job.position) {
            return Some(Vec::new());
        }
        for technique in PATTERNS {
            let mut steps = uses(technique, &job.position, job.unique);
            if !steps.is_empty() {
                chains::simplest_first(&mut steps);
                return Some(steps);
            }
        }
        job.assumptions = chains::assumptions(&job.position);
    }
    while let Some(&(technique, ceiling)) = CHAINS.get(job.turn) {
        let mut steps = chains::find(technique, &job.position);
        steps.retain(|step| step.rating <= ceiling);
        job.turn += 1;
        if !steps.is_empty() {
            return Some(steps);
        } else if job.turn >= QUICK_CHAINS || job.assumptions.len() > FEW_CANDIDATES {
            return None;
        }
    }
    let (turn, count) = (job.turn - CHAINS.len(), job.assumptions.len());
    let depth = (turn / count) as u8 + 1;
    job.turn += 1;
    // With several solutions the search must come up empty in the end, and each depth costs a hundred times more.
    if depth > if job.unique { chains::DEEPEST } else { 1 } {
        return Some(Vec::new());
    }
    chains::nested_net(&job.position, job.assumptions[turn % count], depth).map(|step| vec![step])
}

/// Takes the easiest step again and again. Returns the steps, and whether they fill the grid.
pub fn path(position: &Candidates, unique: bool) -> (Vec<Step>, bool) {
    let (mut job, mut steps) = (start(position, unique), Vec::new());
    loop {
        let Some(found) = advance(&mut job) else { continue };
        let Some(step) = found.into_iter().next() else {
            return (steps, job.position.open == 0 && !chains::is_broken(&job.position));
        };
        step::apply(&mut job.position, &step);
        job.turn = 0;
        steps.push(step);
    }
}
