//! Minesweeper: the verbs that the app calls. The game itself is in `rules`.

use crate::codec::bits::Bits;
use crate::codec::text::{Fault, fault};
use crate::date::Day;
use crate::random;
use crate::shell::{self, Origin, Outcome, Summary};
use crate::ui::{Accent, Parcel, Screen};
use crate::words::{self, Lang};
use attempt::{Attempt, Help, Logic, Recipe};
use engine::deal::{self, Deal};
use engine::depth;
use engine::position::{self, Position};
use engine::{no_guess, odds};
use formats::{code, replay, save, text};
use nanoserde::SerJson;
use rules::{Act, Cell, Size, Status, Unfit};
use view::played;

/// The default board's width, 1 to 255.
pub const SIZEX: usize = 16;
/// The default board's height, 1 to 255.
pub const SIZEY: usize = 16;
/// The default board's mines, from none to one fewer than its cells.
pub const MINES: usize = 40;

const DEFAULT_SIZE: Size = rules::sized(SIZEX, SIZEY, MINES);

const _: () = match rules::check(DEFAULT_SIZE) {
    Ok(()) => {}
    Err(Unfit::Width) => panic!("SIZEX must be from 1 to 255"),
    Err(Unfit::Height) => panic!("SIZEY must be from 1 to 255"),
    Err(_) => panic!("MINES must be less than SIZEX * SIZEY, so that one cell is safe"),
};

mod attempt;
mod coach;
pub mod engine;
mod figures;
pub mod formats;
mod levels;
mod rules;
#[cfg(test)]
mod tests;
mod topology;
mod view;

pub use formats::code::format as code_format;
pub use formats::save::Saved;
pub use levels::{LEVELS, level_name};
pub use rules::Board;
pub use topology::Topology;
pub use view::{
    State, VERBS, bench_player, draw, draw_art, draw_badge, end_aside, is_dealing, is_working, look_from, speech,
    viewpoint, wake,
};

const GAME: &str = "mines";
pub const ACCENT: Accent = Accent::Mint;
/// The version of [`Saved`].
pub const FORMAT: u32 = 2;
/// Keeps the dailies apart from the boards of small seeds.
const DAILY_SEED: u64 = 0x4D49_4E45_5344_4159;

/// The choices that make a new game.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// A board to play in place of a dealt one. Without `first`, its first click may be a mine.
    board: Option<Board>,
    /// A safe cell of that board, which is open from the start.
    first: Option<Cell>,
    /// `None` is the default board, or on a phone one that fills the screen.
    size: Option<Size>,
    deal: Deal,
    logic: Logic,
    /// A position to study, which is shown in the place of whatever game there is.
    position: Option<Position>,
    /// The cell size that the player had chosen in the game before.
    zoom: view::Zoom,
    /// How often the board was played before.
    retries: u32,
    /// The player chose the seed. `mines generate` shows such a board, so it counts as a hint.
    pub seed_chosen: bool,
}

fn allowed(size: Size) -> Result<Size, String> {
    text::playable(size).map(|()| size).map_err(|fault| words::fault(Lang::English, &fault))
}

/// Reads the command line's choices. A size given alone is as densely mined as the default board.
pub fn setup(sides: Option<(u32, u32)>, mines: Option<u32>, deal: Option<&str>) -> Result<Setup, String> {
    let (width, height) = sides.map_or((SIZEX, SIZEY), |(width, height)| (width as usize, height as usize));
    let size = allowed(rules::sized(width, height, 0))?;
    let as_dense = (rules::area(size) as f64 * MINES as f64 / rules::area(DEFAULT_SIZE) as f64).round() as usize;
    let size = Size { mines: mines.map_or(as_dense.min(rules::area(size) - 1), |mines| mines as usize), ..size };
    let unknown = |name| format!("unknown deal '{name}': use {}", deal::DEALS.map(deal::name).join(", "));
    let deal = deal.map_or(Ok(Deal::default()), |name| deal::named(name).ok_or_else(|| unknown(name)))?;
    Ok(from_recipe(Recipe { size: allowed(size)?, deal, logic: Logic::Any }))
}

/// Adds the command line's grid and depth.
pub fn varied(setup: &Setup, topology: Topology, logic: Option<&str>) -> Result<Setup, String> {
    let (Recipe { size, deal, .. }, logic) = (recipe(setup), depth::named(logic));
    if logic != Logic::Any && deal != Deal::NoGuess {
        return Err(format!(
            "--logic is the depth of a no-guess deal, and does not go with --deal {}",
            deal::name(deal)
        ));
    }
    Ok(from_recipe(Recipe { size: allowed(Size { topology, ..size })?, deal, logic }))
}

fn from_recipe(Recipe { size, deal, logic }: Recipe) -> Setup {
    Setup { size: Some(size), deal, logic, ..Setup::default() }
}

pub fn recipe(setup: &Setup) -> Recipe {
    Recipe { size: setup.size.unwrap_or(DEFAULT_SIZE), deal: setup.deal, logic: setup.logic }
}

fn new_attempt(setup: &Setup, seed: u64) -> Attempt {
    let size = setup.board.as_ref().map(|board| board.size).or(setup.size).unwrap_or(DEFAULT_SIZE);
    let mut game = rules::Game { board: setup.board.clone(), ..rules::new_game(size) };
    if let Some(first) = setup.first {
        rules::play(&mut game, Act::Open, first);
    }
    let set = setup.first.is_some();
    let (given, seed) = (setup.board.is_some() && !set, if set { 0 } else { seed });
    let help = Help { hints: setup.seed_chosen.into(), undos: 0, retries: setup.retries };
    let Setup { deal, logic, .. } = *setup;
    Attempt { game, given, set, deal, logic, fell_back: false, fell_short: false, seed, help, question_marks: false }
}

pub fn start(setup: &Setup, seed: u64, screen: Screen) -> State {
    let size = setup.size.or_else(|| view::easier_than(DEFAULT_SIZE, screen));
    let mut state = view::new_state(new_attempt(&Setup { size, ..setup.clone() }, seed), Origin::Ordinary);
    view::set_zoom(&mut state, setup.zoom);
    state
}

pub fn is_position(setup: &Setup) -> bool {
    setup.position.is_some()
}

/// Shows the setup's position, while the game waits.
pub fn receive(state: &mut State, setup: &Setup, screen: Screen) {
    setup.position.iter().for_each(|position| view::study(state, position, screen));
}

pub fn resume(saved: &Saved) -> Result<State, Fault> {
    Ok(view::new_state(save::restore(saved)?, Origin::Ordinary))
}

pub fn next_setup(state: &State) -> Result<Setup, Fault> {
    let recipe = view::chosen(state).unwrap_or(attempt::chosen(played(state).0));
    Ok(Setup { zoom: view::zoom_for(state, recipe.size), ..from_recipe(recipe) })
}

pub fn saved(state: &State) -> Option<Saved> {
    Some(save::store(played(state).0))
}

/// What [`saved`] gives, as JSON.
pub fn saved_text(state: &State) -> String {
    let (attempt, view) = played(state);
    save::text(attempt, view.packed.clone())
}

pub fn summary(state: Option<&State>, lang: Lang) -> Summary {
    let game = state.map(|state| &played(state).0.game);
    let size = game.map_or(DEFAULT_SIZE, |game| game.size);
    let time = words::clock(game.map_or(0, |game| game.clock_ms.into()));
    let in_progress = state.is_some_and(|state| attempt::in_progress(played(state).0));
    let detail = match game.map(|game| (game.status, rules::mines_left(game))) {
        Some((_, left)) if in_progress => words::count(lang, "mines.summary.left", left.into(), &[("time", &time)]),
        Some((Status::Won, _)) => words::fill(lang, "mines.summary.won", &[("time", &time)]),
        _ => coach::sentences::size_in_words(size, lang),
    };
    let names = [Some(levels::size_name(size, lang)), levels::grid_name(size.topology, lang)];
    Summary { headline: Vec::from_iter(names.into_iter().flatten()).join(" · "), detail }
}

/// The board as a text grid, once its mines are laid. An exercise or a studied position goes as a position.
pub fn export(state: &State) -> Option<Parcel> {
    if view::is_aside(state) {
        let bytes = text::write_position(&position::seen(&state.attempt.game)).into_bytes();
        return Some(Parcel { name: "position.txt", bytes });
    }
    Some(Parcel { name: "board.txt", bytes: text::write_grid(state.attempt.game.board.as_ref()?).into_bytes() })
}

pub fn import(bytes: &[u8]) -> Result<Setup, Fault> {
    match text::read_board(bytes) {
        Err(_) if text::looks_like_a_position(bytes) => {
            let position = text::read_position(bytes)?;
            odds::of(&position, odds::WINDOW_BUDGET).ok_or_else(|| fault("mines.fault.impossible", []))?;
            Ok(Setup { position: Some(position), ..Setup::default() })
        }
        board => Ok(Setup { board: Some(board?), ..Setup::default() }),
    }
}

/// A speed player's replay as a game to review: its `Saved`, as JSON.
pub fn import_replay(bytes: &[u8]) -> Result<String, Fault> {
    let game = replay::read(bytes)?.game;
    let attempt = Attempt { game, given: true, ..new_attempt(&Setup::default(), 0) };
    Ok(save::store(&attempt).serialize_json())
}

/// Whether what is no board was meant as one, or is not text at all.
pub fn is_meant(text: &str, fault: &Fault) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default();
    let is_grid = text.contains('*') && first.len() > 1 && first.chars().all(|sign| "*.".contains(sign));
    fault.key == "mines.fault.foreign" && text.is_empty()
        || fault.key.starts_with("mines.replay")
        || is_grid
        || text::starts_a_board(first) && !first.starts_with('{')
}

pub fn is_brought(setup: &Setup) -> bool {
    setup.board.is_some() && setup.retries == 0
}

pub fn leads_to(early: &Saved, late: &Saved) -> bool {
    let is_dealt_alike = (early.seed, save::size_of(early)) == (late.seed, save::size_of(late));
    (if early.board.is_empty() { is_dealt_alike } else { board(early) == board(late) })
        && late.moves.starts_with(&early.moves)
}

fn outcome_of(saved: &Saved, won: bool, helped: bool) -> Outcome {
    Outcome { level: level_of(saved), won, helped, value: saved.clock_ms, saved: saved.serialize_json() }
}

pub fn outcome(state: &State) -> Option<Outcome> {
    let attempt = played(state).0;
    Some(outcome_of(&save::store(attempt), attempt.game.status == Status::Won, attempt::is_helped(attempt)))
}

pub fn level(state: &State) -> String {
    levels::level(attempt::dealt(played(state).0))
}

pub fn level_of(saved: &Saved) -> String {
    let logic = depth::named(saved.logic.as_deref().filter(|_| saved.fell_short != Some(true)));
    levels::level(Recipe { size: save::size_of(saved), deal: deal::named(&saved.deal).unwrap_or_default(), logic })
}

pub fn board(saved: &Saved) -> Option<u32> {
    let (Saved { width, height, board, .. }, topology) = (saved, text::topology_text(save::size_of(saved).topology));
    (!board.is_empty()).then(|| shell::board_identity(&format!("{width}x{height} {board}{topology}")))
}

/// The best times, each with its date.
pub fn old_results(records: &save::Records) -> Vec<(u64, Outcome)> {
    records.best.iter().map(|entry| (entry.date, outcome_of(&entry.game, true, false))).collect()
}

/// The 3BV a second of a stored game.
pub fn detail(saved: &Saved, lang: Lang) -> Option<String> {
    let game = save::restore(saved).ok()?.game;
    Some(words::decimal(lang, figures::speed(&game, figures::bbbv(&game))?, 2) + " 3BV/s")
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
    levels::size_name(rules::INTERMEDIATE, lang)
}

/// The board and its first cell.
pub fn share(state: &State) -> Option<Bits> {
    let game = &state.attempt.game;
    let board = game.board.as_ref().filter(|_| !view::is_aside(state))?;
    Some(code::write(board, rules::first_cell(game).unwrap_or_else(|| deal::gentlest(board))))
}

pub fn shared(bits: &[bool]) -> Result<Setup, Fault> {
    code::read(bits).map(set_board)
}

/// A stored game's board again, from the same first cell.
pub fn once_more(saved: &Saved) -> Result<Setup, Fault> {
    let attempt = save::restore(saved)?;
    let (first, retries) = (rules::first_cell(&attempt.game), attempt.help.retries.saturating_add(1));
    let setup = from_recipe(attempt::chosen(&attempt));
    Ok(Setup { board: Some(attempt.game.board.ok_or_else(|| fault("damage.content", []))?), first, retries, ..setup })
}

pub fn review(saved: &Saved) -> Result<State, Fault> {
    Ok(view::new_state(save::restore(saved)?, Origin::Past))
}

pub fn lesson() -> State {
    view::new_state(new_attempt(&Setup { board: Some(view::lesson_board()), ..Setup::default() }, 0), Origin::Lesson)
}

#[cfg(test)]
pub fn same_game(a: &State, b: &State) -> bool {
    played(a).0 == played(b).0
}
