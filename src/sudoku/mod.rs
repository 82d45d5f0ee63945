//! Sudoku: the verbs that the app calls. The game itself is in `rules`.

mod coach;
pub mod engine;
pub mod formats;
mod grid;
mod levels;
mod notes;
mod rules;
mod setup;
pub mod shape;
#[cfg(test)]
mod tests;
mod view;

pub use formats::code::format as code_format;
pub use formats::collection::{Shelf, merge as merge_shelf, resume as resume_shelf, saved as saved_shelf};
pub use formats::save::{Saved, leads_to};
pub use levels::{LEVELS, level_name};
pub use setup::{Setup, daily, import, is_meant, is_undecided, own, plain_shape, setup, shared, variant_of};
pub use view::art::{draw_art, draw_badge};
pub use view::aside::{look_from, viewpoint};
pub use view::draw::{draw, is_working, wake};
pub use view::speech::speech;
pub use view::{State, VERBS};

use crate::codec::bits::Bits;
use crate::codec::text::Fault;
use crate::date::Day;
use crate::shell::{self, Help, Origin, Outcome, Summary};
use crate::ui::{Accent, Parcel, Screen};
use crate::words::{self, Lang};
use coach::names;
use engine::deal;
use formats::variants::fpuzzles;
use formats::{code, collection, key, save, text};
use nanoserde::SerJson;
use rules::Puzzle;
use shape::variant;
use view::typing::{self, Source};
use view::{Choices, Dialog, Mode, attempt};

const GAME: &str = "sudoku";
pub const ACCENT: Accent = Accent::Violet;
/// The newest version of [`Saved`].
pub const FORMAT: u32 = 2;

pub fn start(setup: &Setup, seed: u64, screen: Screen) -> State {
    let variant = setup::variant_of(setup);
    let blank = || Puzzle { givens: [grid::EMPTY; _], shape: deal::first_shape(variant), level: Some(setup.level) };
    let puzzle = setup.puzzle.clone().or_else(|| coach::course::puzzle_needing(setup.needing?, seed));
    let dealing = puzzle.is_none().then(|| deal::start(variant, setup.level, setup.seed.unwrap_or(seed)));
    let game = setup.resumed.as_deref().cloned().unwrap_or_else(|| rules::new_game(puzzle.unwrap_or_else(blank)));
    let mut state = view::new_state(game, Origin::Ordinary);
    (state.next_variant, state.view.opened_at, state.view.dealing) = (variant, screen.now, dealing);
    view::advance_deal(&mut state, screen);
    // A set seed may deal a puzzle that the player knows, which the records must be asked about before it shows.
    while setup.seed.is_some() && state.view.dealing.is_some() {
        view::advance_deal(&mut state, screen);
    }
    if setup.replayed {
        rules::note_help(&mut state.game, rules::Help::Replayed);
    }
    if let Some(notes) = &setup.notes {
        let notes = notes.iter().map(|digits| digits & grid::ALL_DIGITS).enumerate().filter(|&(_, digits)| digits != 0);
        rules::play(&mut state.game, rules::Move::SetNotes(notes.collect())).ok();
    }
    state.view.notice = setup.notice;
    view::counting::introduce(&mut state);
    state
}

/// Shows a collection to choose from, or clues to check, over the game in progress.
pub fn receive(state: &mut State, setup: &Setup, screen: Screen) {
    while state.view.dealing.is_some() {
        view::advance_deal(state, screen);
    }
    view::end_aside(state);
    (state.opened, state.view.left_out) = (setup.collection.clone(), setup.left_out.as_deref().cloned());
    setup
        .doubtful
        .as_deref()
        .into_iter()
        .for_each(|&(givens, rules)| typing::begin(state, Source::Doubtful, givens, rules));
}

pub fn resume(saved: &Saved) -> Result<State, Fault> {
    Ok(with_next_variant(view::new_state(save::restore(saved)?, Origin::Ordinary), saved))
}

fn with_next_variant(state: State, saved: &Saved) -> State {
    let stored = saved.next_rules.as_deref().and_then(variant::parse);
    State { next_variant: stored.unwrap_or(state.next_variant), ..state }
}

pub fn next_setup(state: &State) -> Result<Setup, Fault> {
    let level = deal::nearest_level(state.next_variant, attempt(state).puzzle.level.unwrap_or_default());
    let like = Setup { variant: Some(state.next_variant), level, ..Setup::default() };
    Ok(match (shell::own(&state.shell), typing::puzzle(state)) {
        (Some(Dialog::New(Choices { variant, level, example })), _) => {
            let level = deal::nearest_level(variant, level);
            Setup { variant: Some(variant), level, puzzle: example.then(rules::example), ..like }
        }
        (Some(Dialog::Collection(place)), _) => match collection::puzzle(&state.shelf, place) {
            Some((givens, shape)) => {
                let resumed = view::collections::half_done(state, place).map(Box::new);
                Setup { variant: like.variant, resumed, ..setup::of_grid(givens, &shape)? }
            }
            None => like,
        },
        (Some(Dialog::Technique(technique)), _) => Setup { needing: Some(technique), ..like },
        (_, puzzle) => Setup { brought: puzzle.is_some(), puzzle, ..like },
    })
}

pub fn is_dealing(state: &State) -> bool {
    state.view.dealing.is_some()
}

pub fn is_brought(setup: &Setup) -> bool {
    setup.brought
}

/// Makes in the stored shelf the changes that the game has waiting, and takes a copy of it.
pub fn update_shelf(state: &mut State, stored: &mut Shelf) {
    collection::merge(stored, Shelf { done: std::mem::take(&mut state.shelf.done), ..Shelf::default() });
    if let Some(place) = state.removed.take().and_then(|removed| collection::find(stored, &removed)) {
        stored.collections.remove(place);
    }
    if let Some(mut opened) = state.opened.take() {
        opened.serial = stored.collections.last().map_or(1, |last| last.serial.saturating_add(1));
        let fits = collection::merge(stored, Shelf { collections: vec![opened.clone()], ..Shelf::default() });
        state.view.notice = (!fits).then_some("sudoku.collection.full");
        let first = collection::first_undone(stored, collection::find(stored, &opened).unwrap_or(0));
        shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Collection(first)));
    }
    (state.shelf, state.view.page) = (stored.clone(), None);
    let game = attempt(state);
    if !rules::is_won(game)
        && !stored.done.is_empty()
        && stored.done.contains_key(&key::write(&game.puzzle.givens, &game.puzzle.shape))
    {
        shell::mark_help(&VERBS, state, Help::Replayed, &mut Vec::new());
    }
}

/// Puts an unsolved puzzle back with its collection. Returns whether it has one, with room for it.
pub fn shelve(state: &State, stored: &mut Shelf) -> bool {
    let game = attempt(state);
    let place = collection::place_of(stored, &game.puzzle);
    place.is_some_and(|place| !collection::is_done(stored, place)) && collection::keep(stored, save::store(game))
}

pub fn saved(state: &State) -> Option<Saved> {
    let mut saved = state.view.dealing.is_none().then(|| save::store(attempt(state)))?;
    let is_another = Some(state.next_variant) != setup::like(&attempt(state).puzzle).variant;
    saved.next_rules = is_another.then(|| variant::name(state.next_variant));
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

pub fn level(state: &State) -> String {
    levels::level(&attempt(state).puzzle)
}

/// The puzzle's identity. It ignores the rules, since a solution with boxes is also one without them.
pub fn board(saved: &Saved) -> Option<u32> {
    Some(shell::board_identity(&saved.givens))
}

pub fn detail(_: &Saved, _: Lang) -> Option<String> {
    None
}

pub fn daily_name(day: Day, lang: Lang) -> String {
    names::level_name(daily(day).level, lang)
}

pub fn share(state: &State) -> Option<Bits> {
    let puzzle = &attempt(state).puzzle;
    (state.view.dealing.is_none() && shape::empty_cells(&puzzle.shape, &puzzle.givens) != 0)
        .then(|| code::write(puzzle))
}

pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let puzzle = save::read_puzzle(saved)?;
    Ok(Setup { puzzle: Some(puzzle.clone()), replayed: true, ..setup::like(&puzzle) })
}

pub fn review(saved: &Saved) -> Result<State, Fault> {
    let mut game = save::restore(saved)?;
    game.moves.truncate(game.position);
    rules::go_to(&mut game, 0);
    Ok(with_next_variant(view::new_state(game, Origin::Past), saved))
}

pub fn lesson() -> State {
    view::new_state(view::lesson::game(), Origin::Lesson)
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let Some(game) = state.map(attempt) else {
        let detail = names::variety_name(variant::CLASSIC.variety, lang);
        return Summary { headline: names::level_name(Setup::default().level, lang), detail };
    };
    let time = words::clock(game.millis);
    let detail = match (rules::is_won(game), rules::in_progress(game)) {
        (true, _) => words::fill(lang, "sudoku.solved-in", &[("time", &time)]),
        (_, true) => words::count(lang, "sudoku.so-far", rules::cells_left(game) as i64, &[("time", &time)]),
        _ => names::shape_name(&game.puzzle.shape, lang),
    };
    let is_named_below = game.puzzle.shape.rules.is_some() || !rules::is_won(game) && !rules::in_progress(game);
    let name = if is_named_below { names::puzzle_name } else { names::full_name };
    Summary { headline: name(&game.puzzle, lang), detail }
}

/// A plain puzzle is its 81 cells, and any other an f-puzzles link.
pub fn export(state: &State) -> Option<Parcel> {
    let Puzzle { givens, shape, .. } = &state.game.puzzle;
    let line = if shape.rules.is_some() {
        text::grid_text(givens)
    } else {
        fpuzzles::link(&fpuzzles::write(&shape.plan, givens))
    };
    state.view.dealing.is_none().then(|| Parcel { name: "sudoku.txt", bytes: format!("{line}\n").into_bytes() })
}

/// Brings the game back from an exercise or the draft. Other typing stays, since its changes are stored nowhere else.
pub fn end_aside(state: &mut State) {
    if typing::of(state).is_none_or(|typing| typing.source == Source::Draft) {
        view::end_aside(state);
    }
}
