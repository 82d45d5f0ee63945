//! Sudoku: fill the grid so that no row, column or box repeats a digit. `rules.rs` is the whole game.

mod coach;
pub mod engine;
pub mod formats;
mod grid;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;

pub use formats::collection::Records;
pub use formats::save::Saved;
pub use setup::{Setup, daily, import, own, setup, shared};
pub use view::art::{draw_art, draw_badge};
pub use view::control::update;
pub use view::speech::speech;
pub use view::{draw, wake};

use crate::codec::bits::Bits;
use crate::codec::text::Fault;
use crate::date::Day;
use crate::ui::{Accent, Origin, Outcome, Parcel, Screen, Summary};
use crate::words::{self, Lang};
use coach::phrases;
use engine::deal;
use formats::{code, collection, save, text};
use nanoserde::SerJson;
use rules::{Game, Puzzle};
use view::View;

const GAME: &str = "sudoku";
pub const ACCENT: Accent = Accent::Violet;
/// The versions of [`Saved`] and [`Records`].
pub const FORMAT: u32 = 1;
pub const RECORDS_FORMAT: u32 = 1;
/// The records keep every puzzle without boxes under one level, since they play so differently.
pub const LEVELS: &[&str] = &["easy", "medium", "hard", "expert", "master", LATIN, save::UNRATED];
const LATIN: &str = "latin";

/// Steps of dealing in one frame: about a millisecond's worth.
const DEALING_STEPS: u32 = 120;

pub struct State {
    pub origin: Origin,
    game: Game,
    /// The game being played, while a technique's position or a puzzle being typed in stands in its place.
    waiting: Option<Box<Game>>,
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
        None => state.view.dealing = Some(deal::start(setup.rules, setup.level, setup.seed.unwrap_or(seed))),
    }
    if setup.replayed {
        rules::note_help(&mut state.game, rules::Help::Replayed);
    }
    state.view.notice = setup.notice;
    deal_on(&mut state, screen);
    state
}

/// Does a frame's share of the dealing, if there is any to do.
fn deal_on(state: &mut State, screen: Screen) {
    if let Some(puzzle) = state.view.dealing.as_mut().and_then(|job| deal::advance(job, DEALING_STEPS)) {
        begin(state, puzzle, screen);
    }
}

fn begin(state: &mut State, puzzle: Puzzle, screen: Screen) {
    state.game = rules::new_game(puzzle);
    state.view.dealing = None;
    view::open_grid(&mut state.view, &state.game, screen);
}

pub fn resume(saved: &Saved, _: Screen) -> Result<State, Fault> {
    save::restore(saved).map(showing)
}

fn showing(game: Game) -> State {
    State {
        origin: Origin::Ordinary,
        view: view::new_view(&game),
        game,
        waiting: None,
        records: Records::default(),
        opened: Vec::new(),
    }
}

/// Takes in the stored records, and returns them together with the game's own.
pub fn merge_records(state: &mut State, stored: Records) -> &Records {
    collection::merge(&mut state.records, stored);
    if !state.opened.is_empty() {
        collection::open(&mut state.records, &std::mem::take(&mut state.opened), state.game.puzzle.rules);
        state.view.dialog = Some(view::Dialog::Collection(collection::first_undone(&state.records)));
    }
    &state.records
}

pub fn again(state: &State, seed: u64, screen: Screen) -> State {
    start(&setup::like(&state.game.puzzle), seed, screen)
}

fn in_play(state: &State) -> &Game {
    state.waiting.as_deref().unwrap_or(&state.game)
}

/// Shows another grid, while the game being played waits.
fn set_aside(state: &mut State, stand_in: Game) {
    let replaced = std::mem::replace(&mut state.game, stand_in);
    state.waiting.get_or_insert_with(|| Box::new(replaced));
    view::renew(&mut state.view, &state.game);
}

fn bring_back(state: &mut State) {
    if let Some(waiting) = state.waiting.take() {
        state.game = *waiting;
        view::renew(&mut state.view, &state.game);
    }
}

pub fn saved(state: &State) -> Option<Saved> {
    state.view.dealing.is_none().then(|| save::store(in_play(state)))
}

#[cfg(test)]
pub fn same_game(a: &State, b: &State) -> bool {
    in_play(a) == in_play(b)
}

pub fn outcome(state: &State) -> Option<Outcome> {
    let game = in_play(state);
    let won = rules::is_won(game);
    // A grid that came full was never played.
    let begun = rules::in_progress(game) || won && game.position > 0;
    (begun && !matches!(state.origin, Origin::Past | Origin::Lesson)).then(|| Outcome {
        level: match game.puzzle {
            Puzzle { rules: grid::Rules::Latin, .. } => LATIN,
            Puzzle { level, .. } => level.map_or(save::UNRATED, |level| text::name_of(&text::LEVELS, level)),
        },
        won,
        helped: !game.help.is_empty(),
        value: game.millis.try_into().unwrap_or(u32::MAX),
        saved: save::store(game).serialize_json(),
    })
}

pub fn daily_name(day: Day, lang: Lang) -> String {
    phrases::level_name(daily(day).level, lang)
}

pub fn share(state: &mut State) -> Option<Bits> {
    let puzzle = &in_play(state).puzzle;
    (state.view.dealing.is_none() && puzzle.givens.contains(&grid::EMPTY)).then(|| code::write(puzzle))
}

pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let puzzle = save::read_puzzle(saved)?;
    Ok(Setup { puzzle: Some(puzzle), replayed: true, ..setup::like(&puzzle) })
}

pub fn review(saved: &Saved, _: Screen) -> Result<State, Fault> {
    let mut game = save::restore(saved)?;
    game.moves.truncate(game.position);
    rules::go_to(&mut game, 0);
    let mut state = State { origin: Origin::Past, ..showing(game) };
    state.view.review = Some(view::review::start(&state.game));
    Ok(state)
}

pub fn lesson(_: Screen) -> State {
    let mut state = State { origin: Origin::Lesson, ..showing(view::lesson::game()) };
    (state.view.lesson, state.view.cursor) = (Some(0), view::lesson::FIRST_CURSOR);
    state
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
    let bytes = format!("{}\n", text::grid_text(&state.game.puzzle.givens)).into_bytes();
    state.view.dealing.is_none().then_some(Parcel { name: "sudoku.txt", bytes })
}
