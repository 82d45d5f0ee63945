//! Minesweeper. `rules` is the whole game, `deal` lays the mines, `save` stores a game and `view` shows it.

use crate::codec::bits::Bits;
use crate::codec::text::{Fault, fault};
use crate::date::Day;
use crate::random;
use crate::ui::{Accent, Origin, Outcome, Parcel, Screen, Summary};
use crate::words::{self, Lang};
use attempt::{Attempt, Help};
use engine::deal::Deal;
use engine::{deal, no_guess};
use formats::{code, records, save, text};
use nanoserde::SerJson;
use rules::{Act, Cell, Size, Status, Unfit};
use view::View;

/// The default board's width, 1 to 255.
pub const SIZEX: usize = 16;
/// The default board's height, 1 to 255.
pub const SIZEY: usize = 16;
/// The default board's mines, from none to one fewer than its cells.
pub const MINES: usize = 40;

const DEFAULT_SIZE: Size = Size { width: SIZEX, height: SIZEY, mines: MINES };

const _: () = match rules::check(DEFAULT_SIZE) {
    Ok(()) => {}
    Err(Unfit::Width) => panic!("SIZEX must be from 1 to 255"),
    Err(Unfit::Height) => panic!("SIZEY must be from 1 to 255"),
    Err(Unfit::Mines) => panic!("MINES must be less than SIZEX * SIZEY, so that one cell is safe"),
};

mod attempt;
mod coach;
pub mod engine;
pub mod formats;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use formats::records::Records;
pub use formats::save::Saved;
pub use rules::Board;
pub use view::{bench_player, draw, draw_art, draw_badge, speech, update, wake};

const GAME: &str = "mines";
pub const ACCENT: Accent = Accent::Mint;
/// The versions of [`Saved`] and [`Records`].
pub const FORMAT: u32 = 1;
pub const RECORDS_FORMAT: u32 = 1;

/// The presets in their order, then every other size.
pub const LEVELS: &[&str] = &["beginner", "intermediate", "expert", "custom"];
/// Keeps the dailies apart from the boards of small seeds.
const DAILY_SEED: u64 = 0x4D49_4E45_5344_4159;

pub struct State {
    pub origin: Origin,
    attempt: Attempt,
    records: Records,
    view: View,
}

/// The choices that make a new game.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// A board to play in place of a dealt one. Without `first`, its first click may be a mine.
    board: Option<Board>,
    /// A safe cell of that board, which is open from the start.
    first: Option<Cell>,
    /// `None` is the default board.
    size: Option<Size>,
    deal: Deal,
    /// How often the board was played before.
    retries: u32,
    /// The player chose the seed. `mines generate` shows such a board, so it counts as a hint.
    pub seed_chosen: bool,
}

/// Reads the command line's choices. A size given alone is as densely mined as the default board.
pub fn setup(size: Option<(u32, u32)>, mines: Option<u32>, deal: Option<&str>) -> Result<Setup, String> {
    let (width, height) = size.map_or((SIZEX, SIZEY), |(width, height)| (width as usize, height as usize));
    let mut size = Size { width, height, mines: 0 };
    playable(size)?;
    let as_dense = (rules::area(size) as f64 * MINES as f64 / rules::area(DEFAULT_SIZE) as f64).round() as usize;
    size.mines = mines.map_or(as_dense.min(rules::area(size) - 1), |mines| mines as usize);
    playable(size)?;
    let unknown = |name| format!("unknown deal '{name}': use {}", deal::DEALS.map(deal::name).join(", "));
    let deal = deal.map_or(Ok(Deal::default()), |name| deal::named(name).ok_or_else(|| unknown(name)))?;
    Ok(Setup { size: Some(size), deal, ..Setup::default() })
}

pub fn size_and_deal(setup: &Setup) -> (Size, Deal) {
    (setup.size.unwrap_or(DEFAULT_SIZE), setup.deal)
}

fn playable(size: Size) -> Result<(), String> {
    text::playable(size).map_err(|fault| words::fault(Lang::English, &fault))
}

fn new_attempt(setup: &Setup, seed: u64) -> Attempt {
    let size = setup.board.as_ref().map(|board| board.size).or(setup.size).unwrap_or(DEFAULT_SIZE);
    let mut game = rules::Game { board: setup.board.clone(), ..rules::new_game(size) };
    if let Some(first) = setup.first {
        rules::play(&mut game, Act::Open, first);
    }
    let set = setup.first.is_some();
    Attempt {
        game,
        given: setup.board.is_some() && !set,
        set,
        deal: setup.deal,
        seed: if set { 0 } else { seed },
        help: Help { hints: setup.seed_chosen.into(), undos: 0, retries: setup.retries },
        question_marks: false,
    }
}

fn setup_of(attempt: &Attempt) -> Setup {
    Setup { size: Some(attempt.game.size), deal: attempt.deal, ..Setup::default() }
}

fn show(attempt: Attempt) -> State {
    State { origin: Origin::Ordinary, view: view::new_view(&attempt.game), attempt, records: Records::default() }
}

pub fn start(setup: &Setup, seed: u64, _: Screen) -> State {
    show(new_attempt(setup, seed))
}

/// The board shows at once, and the clock goes on from the next move.
pub fn resume(saved: &Saved, _: Screen) -> Result<State, Fault> {
    save::restore(saved).map(show)
}

pub fn again(state: &State, seed: u64, screen: Screen) -> State {
    start(&setup_of(&state.attempt), seed, screen)
}

pub fn saved(state: &State) -> Option<Saved> {
    Some(save::store(&state.attempt))
}

/// The same as JSON.
pub fn saved_text(state: &State) -> String {
    save::text(&state.attempt, state.view.packed.clone())
}

/// Takes in the stored records, and returns them together with the game's own.
pub fn merge_records(state: &mut State, stored: Records) -> &Records {
    records::merge(&mut state.records, stored);
    &state.records
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let game = state.map(|state| &state.attempt.game);
    let size = game.map_or(DEFAULT_SIZE, |game| game.size);
    let time = words::clock(game.map_or(0, |game| game.clock_ms.into()));
    let in_progress = state.is_some_and(|state| attempt::in_progress(&state.attempt));
    let detail = match game.map(|game| (game.status, rules::mines_left(game))) {
        Some((_, left)) if in_progress => words::count(lang, "mines.summary.left", left.into(), &[("time", &time)]),
        Some((Status::Won, _)) => words::fill(lang, "mines.summary.won", &[("time", &time)]),
        _ => view::size_in_words(size, lang),
    };
    Summary { headline: view::size_name(size, lang), detail, in_progress, finished: game.is_some_and(rules::is_over) }
}

/// The board as a text grid, once its mines are laid. It gives them away, so before the end it counts as a hint.
pub fn export(state: &mut State) -> Option<Parcel> {
    let Attempt { game, help, .. } = &mut state.attempt;
    let bytes = text::write_grid(game.board.as_ref()?).into_bytes();
    help.hints = help.hints.saturating_add((!rules::is_over(game)).into());
    Some(Parcel { name: "board.txt", bytes })
}

pub fn import(bytes: &[u8]) -> Result<Setup, Fault> {
    Ok(Setup { board: Some(text::read_board(bytes)?), ..Setup::default() })
}

fn outcome_of(saved: &Saved, won: bool, helped: bool) -> Outcome {
    let level = LEVELS[rules::level(save::size_of(saved))];
    Outcome { level, won, helped, value: saved.clock_ms, saved: saved.serialize_json() }
}

/// How the game stands, once the player has begun it.
pub fn outcome(state: &State) -> Option<Outcome> {
    let attempt = &state.attempt;
    let counts = attempt::is_begun(attempt) && !matches!(state.origin, Origin::Past | Origin::Lesson);
    counts.then(|| outcome_of(&save::store(attempt), attempt.game.status == Status::Won, attempt::is_helped(attempt)))
}

/// The best times, each with its date.
pub fn old_outcomes(records: &Records) -> Vec<(u64, Outcome)> {
    records.best.iter().map(|entry| (entry.date, outcome_of(&entry.game, true, false))).collect()
}

/// The 3BV a second of a stored game.
pub fn speed(saved: &Saved) -> Option<f64> {
    let game = save::restore(saved).ok()?.game;
    rules::speed(&game, rules::bbbv(&game))
}

fn set_board((board, first): (Board, Cell)) -> Setup {
    Setup { board: Some(board), first: Some(first), ..Setup::default() }
}

/// An Intermediate board that logic alone clears, from a first cell away from its edges.
pub fn daily(day: Day) -> Setup {
    let (size, seed) = (rules::INTERMEDIATE, DAILY_SEED + u64::from(day));
    let chance = random::stream(seed, 2);
    let inside = |side: usize| 3 + random::below(&chance, side as u32 - 6) as usize;
    let first = (inside(size.width), inside(size.height));
    let dealt = no_guess::board(size, first, seed);
    set_board((dealt.unwrap_or_else(|| deal::board(size, Deal::Opening, first, seed)), first))
}

pub fn daily_name(_: Day, lang: Lang) -> String {
    view::size_name(rules::INTERMEDIATE, lang)
}

/// The board and its first cell. Before the end it counts as a hint, unless anyone could have that code already.
pub fn share(state: &mut State) -> Option<Bits> {
    let Attempt { game, help, .. } = &mut state.attempt;
    let board = game.board.as_ref()?;
    help.hints = help.hints.saturating_add((state.origin == Origin::Ordinary && !rules::is_over(game)).into());
    Some(code::write(board, rules::first_cell(game).unwrap_or_else(|| deal::gentlest(board))))
}

pub fn shared(bits: &[bool]) -> Result<Setup, Fault> {
    code::read(bits).map(set_board)
}

/// A stored game's board again, from the same first cell.
pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let attempt = save::restore(saved)?;
    let (first, retries) = (rules::first_cell(&attempt.game), attempt.help.retries.saturating_add(1));
    let setup = setup_of(&attempt);
    Ok(Setup { board: Some(attempt.game.board.ok_or_else(|| fault("damage.content", []))?), first, retries, ..setup })
}

pub fn review(saved: &Saved, screen: Screen) -> Result<State, Fault> {
    let mut state = State { origin: Origin::Past, ..resume(saved, screen)? };
    let game = state.attempt.game.clone();
    view::look_through(&mut state, game);
    Ok(state)
}

pub fn lesson(screen: Screen) -> State {
    let setup = Setup { board: Some(view::lesson_board()), ..Setup::default() };
    State { origin: Origin::Lesson, ..start(&setup, 0, screen) }
}

#[cfg(test)]
pub fn same_game(a: &State, b: &State) -> bool {
    a.attempt == b.attempt
}
