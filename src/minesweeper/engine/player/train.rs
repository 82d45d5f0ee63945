//! Fits the weights that choose between close guesses. `cargo bench -- minesweeper --train=N` runs it.
//!
//! Each close guess of a game is played out on the same board, so that most of the luck cancels between them.

use super::guess::{self, Guess};
use super::prospect::Prospect;
use super::suppose::{Depth, suppose};
use super::weights::FEATURES;
use super::{Choice, MOVE_BUDGET};
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::odds::known::{self, Known};
use crate::minesweeper::engine::odds::{self, Survey, WINDOW_BUDGET};
use crate::minesweeper::rules::{self, Board, EXPERT, Game};
use std::collections::HashMap;

/// How many of a position's close guesses are played out.
const TRIED: usize = 5;
/// Draws the weights towards zero, where the games say little.
const RIDGE: f64 = 3.0;

/// One equation: the weighted features should come to the wins that the score does not explain.
pub struct Equation {
    pub features: [f64; FEATURES],
    pub surplus: f64,
}

/// The worth of each position met on one board. Different guesses often lead to the same one.
type Met = HashMap<Vec<u8>, f64>;

/// The equations that one Expert game gives.
pub fn equations(seed: u64) -> Vec<Equation> {
    let first = super::first_click(EXPERT, Deal::Safe);
    let board = deal::board(EXPERT, Deal::Safe, first, seed);
    let (mut game, mut known) = super::start(&board, first);
    let (mut equations, mut met) = (Vec::new(), Met::new());
    while let Some(Choice { place, wins: None }) = super::advance(&mut game, &mut known, Depth::Safest, WINDOW_BUDGET) {
        let budget = &mut { MOVE_BUDGET };
        let Some(survey) = odds::survey(&known, budget) else { break };
        let mut list = guess::shortlist(&known, &survey, Depth::Traits, budget);
        list.sort_by(|a, b| b.score.total_cmp(&a.score));
        list.dedup_by(|a, b| b.score - a.score < guess::ROUNDING);
        list.truncate(TRIED);
        if list.len() > 1 {
            let attempt = |guess: &Guess| attempt(&board, &game, &known, &survey, guess.place, &mut met);
            equations.extend(compare(&list, &list.iter().map(attempt).collect::<Vec<_>>()));
        }
        super::click(&mut game, &mut known, known::cell(EXPERT, place));
    }
    equations
}

/// Only the differences between one position's guesses count, in proportion to the chance of winning from there.
fn compare(list: &[Guess], results: &[(f64, f64)]) -> Vec<Equation> {
    let stake = results[0].0;
    let equation = |(guess, result): (&Guess, &(f64, f64))| Equation {
        features: guess.features.map(|feature| stake * feature),
        surplus: result.1 - stake * guess.score / list[0].score,
    };
    let mut equations: Vec<Equation> = list.iter().zip(results).map(equation).collect();
    for feature in 0..FEATURES {
        let mean = equations.iter().map(|equation| equation.features[feature]).sum::<f64>() / list.len() as f64;
        equations.iter_mut().for_each(|equation| equation.features[feature] -= mean);
    }
    let mean = equations.iter().map(|equation| equation.surplus).sum::<f64>() / list.len() as f64;
    equations.iter_mut().for_each(|equation| equation.surplus -= mean);
    equations
}

/// A rough chance of winning. Its errors add noise to the equations, but no bias.
fn rough(prospect: &Prospect) -> f64 {
    prospect.safest[0] * prospect.unsealed * (0.45 + 0.55 * 15.0 / (15.0 + prospect.bits))
}

/// A guess's rough worth beforehand, and its worth as played out, less the luck of the numbers and mines that it met.
fn attempt(board: &Board, game: &Game, known: &Known, survey: &Survey, place: usize, met: &mut Met) -> (f64, f64) {
    let cell = known::cell(EXPERT, place);
    let index = rules::index(EXPERT, cell);
    let (mut expected, mut surprise) = (0.0, 0.0);
    for number in 0..9 {
        let budget = &mut { MOVE_BUDGET };
        let Some(prospect) = suppose(known, survey, &[(place, number)], Depth::Traits, budget) else { continue };
        expected += prospect.chance * rough(&prospect);
        if !board.mines[index] && board.numbers[index] == number {
            let (mut game, mut known) = (game.clone(), known.clone());
            super::click(&mut game, &mut known, cell);
            surprise = play_out(board, game, known, met) - rough(&prospect);
        }
    }
    (expected, expected + surprise)
}

fn play_out(board: &Board, mut game: Game, mut known: Known, met: &mut Met) -> f64 {
    let Some(Choice { place, wins }) = super::advance(&mut game, &mut known, Depth::Safest, WINDOW_BUDGET) else {
        return 1.0;
    };
    let states: Vec<u8> = known.spots.iter().map(|spot| spot.state).collect();
    if let Some(worth) = wins.or(met.get(&states).copied()) {
        return worth;
    }
    let survey = odds::survey(&known, &mut { MOVE_BUDGET });
    let worth = survey.map_or(0.0, |survey| attempt(board, &game, &known, &survey, place, met).1);
    met.insert(states, worth);
    worth
}

/// Ridge regression, by Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
pub fn fit(equations: impl Iterator<Item = Equation>) -> [f64; FEATURES] {
    let mut rows = [[0.0; FEATURES + 1]; FEATURES];
    for Equation { features, surplus } in equations {
        for (row, feature) in rows.iter_mut().zip(features) {
            row.iter_mut().zip(features.iter().chain([&surplus])).for_each(|(sum, other)| *sum += feature * other);
        }
    }
    (0..FEATURES).for_each(|at| rows[at][at] += RIDGE);
    for at in 0..FEATURES {
        let pivot = rows[at].map(|value| value / rows[at][at]);
        rows = rows.map(|row| std::array::from_fn(|column| row[column] - row[at] * pivot[column]));
        rows[at] = pivot;
    }
    rows.map(|row| row[FEATURES])
}
