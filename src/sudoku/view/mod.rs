//! Sudoku on screen: `layout` lists the controls, `keys` turns events into actions, `actions` and `moves` carry those
//! out, and `draw` paints it. This file holds the state that they share.

mod actions;
pub mod art;
pub mod aside;
mod backdrop;
pub mod board;
pub mod coach;
pub mod collections;
pub mod counting;
pub mod course;
mod dialogs;
pub mod draw;
pub mod exercise;
pub mod geometry;
mod keypad;
mod keys;
mod kinds;
pub mod lattice;
pub mod layout;
pub mod lesson;
mod marks;
mod moves;
mod new_game;
mod palette;
mod panel;
mod pictures;
mod print;
mod result;
pub mod review;
pub mod speech;
pub mod standing;
pub(super) mod summary;
mod tens;
mod tools;
pub mod typing;
mod writing;
pub mod zoom;

use super::GAME;
use super::coach::search::Search;
use super::engine::step::Technique;
use super::engine::{deal, solver};
use super::formats::collection::{Collection, Place, Shelf};
use super::grid::{Cell, Cells, Digit, EMPTY, Grid, Kind, NO_CELLS, Rules, cells_where};
use super::notes::Style;
use super::rules::{self, Game, Level, Move, Refusal};
use crate::codec::text::Fault;
use crate::settings::Mistakes;
use crate::shell::{self, Command, Effect, Origin, Shell, Standing, Verbs};
use crate::sudoku::shape::variant::Variant;
use crate::sudoku::{setup, shape};
use crate::ui::{self, LONG_AGO, Screen};

/// The seconds that a wave takes to cross a finished unit.
const SWEEP_TIME: f32 = 0.36;

/// The numbers of the widgets that Sudoku paints itself. The pad's keys are 1 to 16, and the kinds come last.
const MEDAL: u32 = 17;
const DIAGRAM: u32 = 18;
const BOOK: u32 = 19;
const TICK: u32 = 21;
const FIRST_KIND: u32 = 50;

pub const VERBS: Verbs<State, Action, Dialog> = Verbs {
    name: GAME,
    shell: |state| &state.shell,
    shell_mut: |state| &mut state.shell,
    command: Action::Shell,
    standing,
    chapters: course::chapters,
    layout: layout::layout,
    dialog: dialogs::sheet,
    pause_buttons: dialogs::pause_buttons,
    begin_frame: actions::begin_frame,
    observe: tens::observe,
    shortcut: keys::shortcut,
    on_event: keys::on_event,
    stake: actions::stake,
    act: actions::act,
    end_frame: actions::end_frame,
    interrupt: |state| (state.view.selecting, state.view.news) = (None, None),
    note_help: actions::note_help,
};

pub struct State {
    pub shell: Shell<Action, Dialog>,
    /// The grid on screen. [`attempt`] is the one that is saved.
    pub(super) game: Game,
    /// The game being played, while an exercise or a puzzle being typed in is on screen.
    pub(super) waiting: Option<Box<Game>>,
    /// Whether that game had its coach on, and whether the exercise was reached from the list of chapters.
    pub(super) was_coaching: bool,
    pub(super) came_from_course: bool,
    /// For the example on the course's open page, or else for the exercise that would come next.
    pub(super) search: Option<Search>,
    pub(super) next_variant: Variant,
    /// A copy of the stored one.
    pub(super) shelf: Shelf,
    /// Collections that are still to be put on the stored shelf, and taken off it.
    pub(super) opened: Option<Collection>,
    pub(super) removed: Option<Collection>,
    pub(super) view: View,
}

/// What the grid on screen is for.
#[derive(Default)]
pub enum Mode {
    #[default]
    Play,
    Typing(typing::Typing),
    Exercise(Box<exercise::Exercise>),
    /// Holds the number of the current step.
    Lesson(usize),
    Review(review::Review),
}

#[derive(Default)]
pub struct View {
    pub mode: Mode,
    /// While there is a job, the game is an empty grid that takes no moves.
    pub dealing: Option<deal::Job>,
    /// What the coach is saying, while it is on.
    pub coach: Option<coach::Coach>,
    /// The example on the open page of the course, and the open page of a collection.
    pub diagram: Option<(Technique, Box<State>)>,
    pub page: Option<collections::Page>,
    summary: Option<Box<super::coach::summary::Summary>>,
    printing: Option<print::Printing>,
    /// The key of a toast about this puzzle that has not been shown yet.
    pub notice: Option<&'static str>,
    /// How many puzzles of a file were left out, and why the first was, until a toast has said so.
    pub left_out: Option<(usize, Fault)>,
    /// Whether the settings asked for every mistake to be shown, when the frame before began.
    asked_checks: bool,
    /// The solution, if the puzzle has exactly one.
    solution: Option<Grid>,
    /// The search for it while that lasts, and whether it was given up.
    counting: Option<Box<solver::propagation::Job>>,
    is_uncounted: bool,
    /// The mark between cells or outside the grid that was last tapped, by its index.
    pointed: Option<usize>,
    pub cursor: Cell,
    /// The cells chosen beside the cursor's.
    pub selection: Cells,
    /// The pointer that is drawing a selection.
    selecting: Option<ui::Pointer>,
    /// The digit that is highlighted wherever it stands, or [`EMPTY`].
    pub lit: Digit,
    /// Whether the lit digit was picked with a gamepad or Enter, so that it stays lit and Enter writes it.
    pub picking: bool,
    /// Whether a digit makes a note, and of which style.
    pub noting: bool,
    pub style: Style,
    /// While the keys are colours: the note that they go on, or [`EMPTY`] for the cell.
    pub palette: Option<Digit>,
    /// Whether the cells with two notes stand out.
    pub pairs: bool,
    /// Whether the next press on a cell adds it to the selection.
    adding: bool,
    /// Whether the player has moved the cursor yet. Until then a low card gives the rules, and not the cursor's cage.
    has_pointed: bool,
    /// Which of the digits the keys show, where there is no room for all.
    key_page: usize,
    tens: Option<tens::Waiting>,
    /// What writing that 1 asked of the app, until the frame ends.
    owed: Vec<Effect>,
    zoom: zoom::Zoom,
    pub opened_at: f64,
    /// The digit last written, and when.
    written: (Cell, f64),
    /// Why the last move was not made, and when.
    refused: Option<(Refusal, f64)>,
    sweep: Sweep,
    news: Option<News>,
    /// Flips with each announcement, so that the same one twice is still read out.
    news_parity: bool,
}

/// The last thing that happened, for a screen reader.
#[derive(Clone)]
enum News {
    Made(Move),
    Undone(Move),
    Refused,
    Noting,
    Picked,
    Palette,
    Pairs,
    /// An answer to an exercise was judged.
    Judged,
    /// The player asked to hear the cursor's unit of that kind.
    Unit(Kind),
}

fn announce(view: &mut View, news: News) {
    (view.news, view.news_parity) = (Some(news), !view.news_parity);
}

/// A wave of colour over finished units, which spreads from the cell that finished them.
#[derive(Clone, Copy, Default)]
struct Sweep {
    cells: Cells,
    from: Cell,
    since: f64,
    seconds: f32,
}

/// The new-game dialog's choices so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub variant: Variant,
    pub level: Level,
    /// Whether the example is picked in place of the level.
    pub example: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    New(Choices),
    /// The ways to bring a puzzle of one's own, over that dialog.
    More(Choices),
    /// The collection, at the puzzle in that place.
    Collection(Place),
    /// Its page in the course.
    Technique(Technique),
    Rules,
    Tools,
    Bookmark,
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Shell(Command),
    /// Writes a digit or a note at the cursor.
    Digit(Digit),
    /// A key of the pad. It writes its digit, or picks it if the player has chosen digit-first input.
    Pad(Digit),
    /// Writes a note of that style, whatever digits now do.
    Note(Style, Digit),
    /// Each of these switches something on or off.
    Notes(Style),
    Palette,
    Pairs,
    ToggleTools,
    Pictures,
    StopCounting,
    Zoom,
    /// Turns the keys to the next of the digits.
    MoreKeys,
    /// Sets a bookmark, or asks what to do with the one that is set.
    Bookmark,
    SetBookmark(bool),
    GoToBookmark,
    /// Fills in all the digits that singles lead to.
    Singles,
    /// Opens a dialog, or shows it anew with other choices.
    Open(Dialog),
    /// Prints this puzzle, or a booklet of so many new ones.
    Print(Option<u32>),
    /// Begins the technique's exercise of that number.
    Exercise(Technique, u32),
    /// Types in a puzzle, or mends the clues of the one being played and goes on with it.
    Type,
    EditClues,
    Mend,
    /// While typing: leaves the rest of the row as it is, empties the grid, or changes the rules.
    EndRow,
    ClearClues,
    Boxes(Rules),
    /// Goes to that page, counted from 1, of the collection on show.
    Turn(u32),
    RemoveCollection(usize),
    /// Ends the exercise or the typing.
    EndAside,
    Erase,
    ToggleNotes,
    FillNotes,
    Undo,
    Redo,
    ToggleCoach,
    Coach(coach::Ask),
    /// Shows a past game after so many moves.
    Seek(u32),
}

fn new_view(game: &Game) -> View {
    let mut view = View {
        cursor: shape::each_in_order(&game.puzzle.shape).find(|&cell| game.board.digits[cell] == EMPTY).unwrap_or(0),
        opened_at: LONG_AGO,
        written: (0, LONG_AGO),
        sweep: Sweep { cells: NO_CELLS, from: 0, since: LONG_AGO, seconds: SWEEP_TIME },
        ..View::default()
    };
    counting::begin(&mut view, &game.puzzle);
    view
}

pub fn new_state(game: Game, origin: Origin) -> State {
    let mut view = new_view(&game);
    match origin {
        Origin::Past => view.mode = Mode::Review(review::start(&game)),
        Origin::Lesson => (view.mode, view.cursor) = (Mode::Lesson(0), lesson::FIRST_CURSOR),
        _ => {}
    }
    State {
        shell: shell::new(origin),
        next_variant: setup::variant_of(&setup::like(&game.puzzle)),
        game,
        waiting: None,
        was_coaching: false,
        came_from_course: false,
        search: None,
        shelf: Shelf::default(),
        opened: None,
        removed: None,
        view,
    }
}

/// Does a frame's share of the dealing, if there is any to do. Returns whether that has brought the puzzle.
pub fn advance_deal(state: &mut State, screen: Screen) -> bool {
    let Some(puzzle) = state.view.dealing.as_mut().and_then(|job| deal::advance(job, deal::FRAME_STEPS)) else {
        return false;
    };
    state.game = rules::new_game(puzzle);
    state.view = View { opened_at: screen.now, ..new_view(&state.game) };
    true
}

/// Shows another grid, while the game being played waits.
fn set_aside(state: &mut State, stand_in: Game, mode: Mode) {
    let replaced = std::mem::replace(&mut state.game, stand_in);
    if state.waiting.is_none() {
        (state.waiting, state.was_coaching) = (Some(Box::new(replaced)), state.view.coach.is_some());
        state.came_from_course = shell::is_in_course(&state.shell);
    }
    state.view = View { mode, ..new_view(&state.game) };
    shell::close_all(&mut state.shell);
}

/// Brings the game back.
pub fn end_aside(state: &mut State) {
    if let Some(waiting) = state.waiting.take() {
        (state.view, state.game) = (new_view(&waiting), *waiting);
    }
}

pub fn attempt(state: &State) -> &Game {
    state.waiting.as_deref().unwrap_or(&state.game)
}

fn is_typing(state: &State) -> bool {
    matches!(state.view.mode, Mode::Typing(_))
}

fn is_lesson(state: &State) -> bool {
    matches!(state.view.mode, Mode::Lesson(_))
}

/// In the lesson the cell is always picked before the digit, whatever the setting.
fn picks_digit_first(state: &State, screen: Screen) -> bool {
    screen.settings.digit_first && !is_lesson(state)
}

fn is_playable(state: &State) -> bool {
    state.view.dealing.is_none()
        && state.shell.tag.origin != Origin::Past
        && !is_won(state)
        && !exercise::is_answered(state)
}

fn is_won(state: &State) -> bool {
    state.waiting.is_none() && state.shell.tag.origin != Origin::Past && rules::is_won(&state.game)
}

/// The cells that are marked as wrong. Where there are several solutions, only a clash can be.
pub fn mistakes(state: &State, screen: Screen) -> Cells {
    let (digits, clashing) = (&state.game.board.digits, rules::clashing(&state.game));
    let differs = |solution: Grid| cells_where(|cell| ![EMPTY, solution[cell]].contains(&digits[cell]));
    let is_checked = !matches!(state.view.mode, Mode::Play) || state.game.help.contains(&rules::Help::Checked);
    match screen.settings.mistakes {
        _ if is_typing(state) => clashing,
        Mistakes::Never => NO_CELLS,
        Mistakes::Solution if is_checked => clashing | state.view.solution.map_or(NO_CELLS, differs),
        Mistakes::Clash | Mistakes::Solution => clashing,
    }
}

fn standing(state: &State) -> Standing {
    let game = attempt(state);
    let over = rules::is_won(game) && state.shell.tag.origin != Origin::Past;
    let is_editing = typing::of(state).is_some_and(|typing| typing.source == typing::Source::Game);
    Standing {
        // A grid that came full was never played.
        begun: if over { game.position > 0 } else { rules::in_progress(game) },
        over,
        helped: !game.help.is_empty(),
        timed: (matches!(state.view.mode, Mode::Play) || is_editing) && state.view.dealing.is_none() && !over,
        aside: state.waiting.is_some(),
    }
}

/// A dialog stops the clock, so it must not leave the puzzle to be studied.
fn is_hidden(state: &State) -> bool {
    state.view.dealing.is_some()
        || shell::has_dialog(&state.shell) && !rules::is_won(&state.game) && exercise::of(state).is_none()
}
