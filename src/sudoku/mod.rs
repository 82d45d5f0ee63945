//! Sudoku: fill the grid so that no row, column or box repeats a digit. `rules.rs` is the whole game.

mod advice;
mod candidates;
mod chains;
mod explain;
pub mod files;
mod formats;
mod generate;
mod grade;
mod grid;
mod practice;
mod print;
mod records;
pub mod reports;
mod rules;
mod save;
mod setup;
mod solver;
mod step;
mod techniques;
mod telling;
#[cfg(test)]
mod tests;
mod view;

pub use records::Records;
pub use save::Saved;
pub use setup::{Setup, import, own, setup};
pub use view::art::draw_art;
pub use view::control::update;
pub use view::{draw, wake};

use crate::ui::{Accent, Parcel, Screen, Summary};
use crate::words::{self, Lang};
use rules::{Game, Puzzle};
use view::{View, phrases};

pub const ACCENT: Accent = Accent::Violet;
/// The versions of [`Saved`] and [`Records`].
pub const FORMAT: u32 = 1;
pub const RECORDS_FORMAT: u32 = 1;

/// Steps of dealing in one frame: a few milliseconds' worth.
const DEALING_STEPS: u32 = 400;

pub struct State {
    game: Game,
    records: Records,
    /// The puzzles of a file just opened, until they have joined the records.
    opened: Vec<grid::Grid>,
    view: View,
}

pub fn start(setup: &Setup, seed: u64, screen: Screen) -> State {
    let blank = Puzzle { givens: [grid::EMPTY; 81], rules: setup.rules, level: Some(setup.level) };
    let game = rules::new_game(setup.puzzle.unwrap_or(blank));
    let mut state = State { opened: setup.collection.clone(), ..showing(game) };
    match setup.puzzle {
        Some(puzzle) => begin(&mut state, puzzle, screen),
        None => state.view.dealing = Some(generate::start(setup.rules, setup.level, seed)),
    }
    state.view.notice = setup.notice;
    deal_on(&mut state, screen);
    state
}

/// Does a frame's share of the dealing, if there is any to do.
fn deal_on(state: &mut State, screen: Screen) {
    if let Some(puzzle) = state.view.dealing.as_mut().and_then(|job| generate::advance(job, DEALING_STEPS)) {
        begin(state, puzzle, screen);
    }
}

fn begin(state: &mut State, puzzle: Puzzle, screen: Screen) {
    state.game = rules::new_game(puzzle);
    state.view.dealing = None;
    view::open_grid(&mut state.view, &state.game, screen);
}

pub fn resume(saved: &Saved, _: Screen) -> Result<State, String> {
    save::from_saved(saved).map(showing)
}

fn showing(game: Game) -> State {
    State { view: view::new_view(&game), game, records: Records::default(), opened: Vec::new() }
}

/// Takes in the stored records, and returns them together with the game's own.
pub fn merge_records(state: &mut State, stored: Records) -> &Records {
    records::merge(&mut state.records, stored);
    if !state.opened.is_empty() {
        records::open(&mut state.records, &std::mem::take(&mut state.opened), state.game.puzzle.rules);
        state.view.dialog = Some(view::Dialog::Collection(records::first_undone(&state.records)));
    }
    &state.records
}

pub fn again(state: &State, seed: u64, screen: Screen) -> State {
    start(&setup::like(&state.game.puzzle), seed, screen)
}

/// The game being played, which waits during a lesson or while another puzzle is typed in.
fn in_play(state: &State) -> &Game {
    match (&state.view.typing, &state.view.lesson) {
        (Some(typing), _) => &typing.waiting,
        (_, Some(lesson)) => &lesson.waiting,
        _ => &state.game,
    }
}

pub fn saved(state: &State) -> Option<Saved> {
    state.view.dealing.is_none().then(|| save::to_saved(in_play(state)))
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let Some(State { game, .. }) = state else {
        let (headline, detail) = (words::say(lang, "sudoku.unplayed"), words::say(lang, "sudoku.unplayed.detail"));
        return Summary { headline, detail, ..Summary::default() };
    };
    let time = words::clock(game.millis);
    let detail = match (rules::is_won(game), rules::in_progress(game)) {
        (true, _) => words::fill(lang, "sudoku.solved-in", &[("time", &time)]),
        (_, true) => words::count(lang, "sudoku.so-far", rules::cells_left(game) as i64, &[("time", &time)]),
        _ => phrases::rules_name(game.puzzle.rules, lang),
    };
    Summary {
        headline: phrases::puzzle_name(&game.puzzle, lang),
        detail,
        in_progress: rules::in_progress(game),
        finished: rules::is_won(game),
    }
}

pub fn export(state: &mut State) -> Option<Parcel> {
    let bytes = format!("{}\n", formats::grid_text(&state.game.puzzle.givens)).into_bytes();
    state.view.dealing.is_none().then_some(Parcel { name: "sudoku.txt", bytes })
}
