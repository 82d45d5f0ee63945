//! A game as it is stored. Loading replays the moves through the rules, so a bad file cannot make a bad game.

use super::text::{HELP, LEVELS, RULES, grid_text, move_text, name_of, named, parse_grid, parse_move};
use crate::sudoku::engine::solver;
use crate::sudoku::rules::{self, Game, Puzzle, Refusal};
use crate::words::{self, Lang};
use nanoserde::{DeJson, SerJson};

pub const UNRATED: &str = "unrated";

#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Saved {
    /// 81 characters in reading order, with `.` for an empty cell.
    pub givens: String,
    /// `classic` or `latin`.
    pub rules: String,
    /// A level from `easy` to `master`, or `unrated`.
    pub level: String,
    /// Every move, those undone included, such as `place 3 r5c7`.
    pub moves: Vec<String>,
    /// How many of the moves are in force.
    pub position: u64,
    pub millis: u64,
    pub mistakes: u64,
    /// The kinds of help used: `fill-notes`, `coach`, `checked` and `replayed`.
    pub help: Vec<String>,
}

pub fn to_saved(game: &Game) -> Saved {
    Saved {
        givens: grid_text(&game.puzzle.givens),
        rules: name_of(&RULES, game.puzzle.rules).to_owned(),
        level: game.puzzle.level.map_or(UNRATED, |level| name_of(&LEVELS, level)).to_owned(),
        moves: game.moves.iter().copied().map(move_text).collect(),
        position: game.position as u64,
        millis: game.millis,
        mistakes: game.mistakes.into(),
        help: game.help.iter().map(|&help| name_of(&HELP, help).to_owned()).collect(),
    }
}

pub fn from_saved(saved: &Saved) -> Result<Game, String> {
    let mut game = rules::new_game(read_puzzle(saved)?);
    for (index, text) in saved.moves.iter().enumerate() {
        parse_move(text)
            .and_then(|next| rules::play(&mut game, next).map_err(|refusal| cause(refusal).to_owned()))
            .map_err(|cause| format!("move {}: {cause}", index + 1))?;
    }
    if saved.position > game.moves.len() as u64 {
        return Err(format!("the undo position is {}, but there are {} moves", saved.position, game.moves.len()));
    }
    rules::go_to(&mut game, saved.position as usize);
    game.millis = saved.millis;
    game.mistakes = game.mistakes.max(saved.mistakes.try_into().unwrap_or(u32::MAX));
    for name in &saved.help {
        let help = named(&HELP, name).map_err(|cause| format!("help: {cause}"))?;
        rules::note_help(&mut game, help);
    }
    Ok(game)
}

pub fn read_puzzle(saved: &Saved) -> Result<Puzzle, String> {
    let givens = parse_grid(&saved.givens).map_err(|fault| words::fault(Lang::English, &fault))?;
    let rules = named(&RULES, &saved.rules).map_err(|cause| format!("rules: {cause}"))?;
    let level = (saved.level != UNRATED).then(|| named(&LEVELS, &saved.level)).transpose();
    let level = level.map_err(|cause| format!("level: {cause}"))?;
    if solver::solve(&givens, rules, 1).count == 0 {
        return Err("the puzzle has no solution".to_owned());
    }
    Ok(Puzzle { givens, rules, level })
}

fn cause(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Finished => "the game was already won",
        Refusal::OffTheGrid => "there is no such cell or digit",
        Refusal::Given => "it changes a given",
        Refusal::NoteOnDigit => "it puts a note in a filled cell",
        Refusal::NoChange => "it changes nothing",
    }
}
