//! Sudoku: the verbs that the app calls. The game itself is in `rules`.

mod coach;
pub mod engine;
pub mod formats;
mod grid;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod view;

pub use formats::collection::{Collection, merge as merge_collection};
pub use formats::save::Saved;
pub use setup::{Setup, daily, import, own, setup, shared};
pub use view::art::{draw_art, draw_badge};
pub use view::aside::{look_from, viewpoint};
pub use view::draw::{draw, wake};
pub use view::speech::speech;
pub use view::{State, VERBS};

use crate::codec::bits::Bits;
use crate::codec::text::Fault;
use crate::date::Day;
use crate::shell::{self, Help, Origin, Outcome, Summary};
use crate::ui::{Accent, Parcel, Screen};
use crate::words::{self, Lang};
use coach::sentences;
use engine::deal;
use formats::{code, collection, save, text};
use nanoserde::SerJson;
use rules::{EXAMPLE, Puzzle};
use view::{Choices, Dialog, Mode, attempt};

const GAME: &str = "sudoku";
pub const ACCENT: Accent = Accent::Violet;
/// The version of [`Saved`].
pub const FORMAT: u32 = 1;
/// The records keep every puzzle without boxes under one level, since they play so differently.
pub const LEVELS: &[&str] = &["easy", "medium", "hard", "expert", "master", LATIN, save::UNRATED];
const LATIN: &str = "latin";

pub fn start(setup: &Setup, seed: u64, screen: Screen) -> State {
    let blank = Puzzle { givens: [grid::EMPTY; 81], rules: setup.rules, level: Some(setup.level) };
    let mut state = view::new_state(rules::new_game(setup.puzzle.unwrap_or(blank)), Origin::Ordinary);
    (state.opened, state.view.opened_at) = (setup.collection.clone(), screen.now);
    state.view.dealing =
        setup.puzzle.is_none().then(|| deal::start(setup.rules, setup.level, setup.seed.unwrap_or(seed)));
    view::advance_deal(&mut state, screen);
    // A set seed may deal a puzzle that the player knows, which the records must be asked about before it shows.
    while setup.seed.is_some() && state.view.dealing.is_some() {
        view::advance_deal(&mut state, screen);
    }
    if setup.replayed {
        rules::note_help(&mut state.game, rules::Help::Replayed);
    }
    state.view.notice = setup.notice;
    state
}

pub fn resume(saved: &Saved) -> Result<State, Fault> {
    Ok(view::new_state(save::restore(saved)?, Origin::Ordinary))
}

pub fn next_setup(state: &State) -> Result<Setup, Fault> {
    let like = setup::like(&attempt(state).puzzle);
    Ok(match (shell::own(&state.shell), &state.view.mode) {
        (Some(Dialog::New(Choices { rules, level, example })), _) => {
            Setup { rules, level, puzzle: example.then_some(EXAMPLE), ..like }
        }
        (Some(Dialog::Collection(place)), _) => setup::of_collection(&state.collection, place).unwrap_or(Ok(like))?,
        (_, &Mode::Typing { puzzle, .. }) => Setup { puzzle, ..like },
        _ => like,
    })
}

/// Passes the game's collection through `merge`, which adds it to the stored one and returns the whole.
pub fn share_collection(state: &mut State, mut merge: impl FnMut(Collection) -> Collection) {
    state.collection = merge(std::mem::take(&mut state.collection));
    if !state.opened.is_empty() {
        collection::open(&mut state.collection, &std::mem::take(&mut state.opened), state.game.puzzle.rules);
        state.collection = merge(std::mem::take(&mut state.collection));
        let first = Dialog::Collection(collection::first_undone(&state.collection));
        shell::push(&mut state.shell, shell::Dialog::Own(first));
    }
    let game = attempt(state);
    if !rules::is_won(game) && state.collection.done.binary_search(&text::grid_text(&game.puzzle.givens)).is_ok() {
        shell::mark_help(&VERBS, state, Help::Replayed, &mut Vec::new());
    }
}

pub fn saved(state: &State) -> Option<Saved> {
    let mut saved = state.view.dealing.is_none().then(|| save::store(attempt(state)))?;
    // A review's position is only the move being looked at, so the whole game is saved.
    if let Mode::Review(_) = state.view.mode {
        saved.position = saved.moves.len() as u64;
    }
    Some(saved)
}

#[cfg(test)]
pub fn same_game(a: &State, b: &State) -> bool {
    attempt(a) == attempt(b)
}

pub fn outcome(state: &State) -> Option<Outcome> {
    let game = attempt(state);
    Some(Outcome {
        level: level(state),
        won: rules::is_won(game),
        helped: !game.help.is_empty(),
        value: game.millis.try_into().unwrap_or(u32::MAX),
        saved: save::store(game).serialize_json(),
    })
}

pub fn level(state: &State) -> &'static str {
    match attempt(state).puzzle {
        Puzzle { rules: grid::Rules::Latin, .. } => LATIN,
        Puzzle { level, .. } => level.map_or(save::UNRATED, |level| text::name_of(&text::LEVELS, level)),
    }
}

/// The puzzle's identity. It ignores the rules, since a solution with boxes is also one without them.
pub fn board(saved: &Saved) -> Option<u32> {
    Some(shell::board_identity(&saved.givens))
}

pub fn detail(_: &Saved, _: Lang) -> Option<String> {
    None
}

pub fn daily_name(day: Day, lang: Lang) -> String {
    sentences::level_name(daily(day).level, lang)
}

pub fn share(state: &State) -> Option<Bits> {
    let puzzle = &attempt(state).puzzle;
    (state.view.dealing.is_none() && puzzle.givens.contains(&grid::EMPTY)).then(|| code::write(puzzle))
}

pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let puzzle = save::read_puzzle(saved)?;
    Ok(Setup { puzzle: Some(puzzle), replayed: true, ..setup::like(&puzzle) })
}

pub fn review(saved: &Saved) -> Result<State, Fault> {
    let mut game = save::restore(saved)?;
    game.moves.truncate(game.position);
    rules::go_to(&mut game, 0);
    Ok(view::new_state(game, Origin::Past))
}

pub fn lesson() -> State {
    view::new_state(view::lesson::game(), Origin::Lesson)
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let Some(game) = state.map(attempt) else {
        let (headline, detail) = (words::say(lang, "sudoku.unplayed"), words::say(lang, "sudoku.unplayed.detail"));
        return Summary { headline, detail };
    };
    let time = words::clock(game.millis);
    let detail = match (rules::is_won(game), rules::in_progress(game)) {
        (true, _) => words::fill(lang, "sudoku.solved-in", &[("time", &time)]),
        (_, true) => words::count(lang, "sudoku.so-far", rules::cells_left(game) as i64, &[("time", &time)]),
        _ => sentences::rules_name(game.puzzle.rules, lang),
    };
    Summary { headline: sentences::puzzle_name(&game.puzzle, lang), detail }
}

pub fn export(state: &State) -> Option<Parcel> {
    let bytes = format!("{}\n", text::grid_text(&state.game.puzzle.givens)).into_bytes();
    state.view.dealing.is_none().then_some(Parcel { name: "sudoku.txt", bytes })
}
