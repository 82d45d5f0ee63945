//! Sudoku on the screen: what is shown but never saved, and what the player can ask for.

mod actions;
pub mod art;
mod bar;
pub mod board;
pub mod coach;
mod coach_card;
pub mod control;
mod dialogs;
mod key_faces;
mod keypad;
mod keys;
pub mod layout;
pub mod lesson;
mod marks;
mod moves;
mod panel;
mod practice;
pub mod preview;
mod print;
pub mod review;
pub mod speech;
mod typing;

use super::State;
use super::coach::phrases;
use super::engine::step::Technique;
use super::engine::{deal, solver};
use super::grid::{Cell, Cells, Digit, EMPTY, Grid, Kind, Rules};
use super::rules::{self, Game, Level, Move, Refusal};
use crate::settings::Mistakes;
use crate::ui::{self, Canvas, Interaction, LONG_AGO, Origin, Screen};

/// How many seconds each motion takes.
const DIGIT_TIME: f32 = 0.12;
const SHAKE_TIME: f32 = 0.24;
const SWEEP_TIME: f32 = 0.36;

/// The numbers of the widgets that we paint. The pad's keys go by their digits.
const MEDAL: u32 = 10;
const PREVIEW: u32 = 11;

pub struct View {
    pub interaction: Interaction,
    pub dialog: Option<Dialog>,
    /// Where closing it leads.
    way_back: Option<Dialog>,
    /// While there is a job, the game is an empty grid that takes no moves.
    pub dealing: Option<deal::Job>,
    /// What the coach is saying, while it is on.
    pub coach: Option<coach::Coach>,
    /// While a puzzle is typed in, it stands in the game's place.
    pub typing: Option<typing::Typing>,
    /// So does a position for trying a technique on.
    pub practice: Option<practice::Practice>,
    /// The step of the first lesson.
    pub lesson: Option<usize>,
    /// The verdicts on the moves of a past game.
    pub review: Option<review::Review>,
    preview: Option<preview::Preview>,
    printing: Option<print::Printing>,
    /// The key of something still to be said about this puzzle.
    pub notice: Option<&'static str>,
    /// Where there is exactly one.
    solution: Option<Grid>,
    pub cursor: Cell,
    /// The cells chosen beside the cursor's.
    pub selection: Cells,
    /// The pointer that is drawing a selection.
    selecting: Option<ui::Pointer>,
    /// The digit that is highlighted wherever it stands, or [`EMPTY`].
    pub lit: Digit,
    /// Whether that digit was picked as a gamepad does, so that it stays lit and Enter writes it.
    pub picking: bool,
    /// Whether a digit makes a note.
    pub noting: bool,
    /// A continued game's clock waits for the next move.
    pub clock_started: bool,
    /// The part of a millisecond that the clock is still owed.
    spare_millis: f32,
    opened_at: f64,
    /// The digit last written, and when.
    written: (Cell, f64),
    /// Why the last move was not made, and when.
    refused: Option<(Refusal, f64)>,
    sweep: Sweep,
    told: Option<Told>,
    /// Flips each time that something is told.
    told_again: bool,
}

/// The last thing that happened, for a screen reader.
#[derive(Clone, Copy)]
enum Told {
    Made(Move),
    Undone(Move),
    Refused,
    Noting,
    Picked,
    /// The player asked to hear the cursor's unit of that kind.
    Unit(Kind),
}

fn tell(view: &mut View, told: Told) {
    (view.told, view.told_again) = (Some(told), !view.told_again);
}

/// A wave of colour over finished units, which spreads from the cell that finished them.
#[derive(Clone, Copy)]
struct Sweep {
    cells: Cells,
    from: Cell,
    since: f64,
    seconds: f32,
}

/// The new-game dialog's choices so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub rules: Rules,
    pub level: Level,
    /// The example, if it is picked.
    pub puzzle: Option<rules::Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Pause,
    New(Draft),
    /// The collection, at the puzzle in that place.
    Collection(usize),
    Learn,
    Technique(Technique),
    Restart,
    Help,
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    App(ui::Errand),
    /// Writes a digit or a note at the cursor.
    Digit(Digit),
    /// A key of the pad, which does that or else picks a digit, as the player has chosen.
    Pad(Digit),
    /// Gives the selection the next colour.
    Colour,
    AskPrint,
    /// This puzzle, or a booklet of so many.
    Print(Option<u32>),
    /// Shows the collection at the puzzle of that number, from 1.
    Collection(u32),
    StartPuzzle(usize),
    Learn,
    Technique(Technique),
    Practise(Technique, usize),
    EndPractice,
    Type,
    StartTyped,
    StopTyping,
    Erase,
    ToggleNotes,
    FillNotes,
    Undo,
    Redo,
    Pause,
    AskNew,
    AskRestart,
    Help,
    Close,
    PickLevel(Level),
    PickExample,
    PickRules(Rules),
    Start,
    /// After a win: another puzzle like it, or the collection that it came from.
    NextPuzzle,
    Restart,
    ToggleCoach,
    Coach(coach::Ask),
    /// Shows a past game after so many moves.
    Seek(u32),
}

pub fn new_view(game: &Game) -> View {
    let solutions = solver::solve(&game.puzzle.givens, game.puzzle.rules, 2);
    View {
        interaction: Interaction::default(),
        dialog: None,
        way_back: None,
        dealing: None,
        coach: None,
        typing: None,
        practice: None,
        lesson: None,
        picking: false,
        told: None,
        told_again: false,
        review: None,
        preview: None,
        printing: None,
        notice: None,
        solution: solutions.first.filter(|_| solutions.count == 1),
        selection: 0,
        selecting: None,
        cursor: first_empty_cell(game),
        lit: EMPTY,
        noting: false,
        clock_started: false,
        spare_millis: 0.0,
        opened_at: LONG_AGO,
        written: (0, LONG_AGO),
        refused: None,
        sweep: Sweep { cells: 0, from: 0, since: LONG_AGO, seconds: SWEEP_TIME },
    }
}

/// Starts the view afresh for another grid.
pub fn renew(view: &mut View, game: &Game) {
    *view = View { interaction: std::mem::take(&mut view.interaction), ..new_view(game) };
}

/// Shows a grid from its start, and sets the clock going.
pub fn open_grid(view: &mut View, game: &Game, screen: Screen) {
    let (interaction, dialog) = (std::mem::take(&mut view.interaction), view.dialog);
    *view = View { interaction, dialog, clock_started: true, opened_at: screen.now, ..new_view(game) };
}

fn first_empty_cell(game: &Game) -> Cell {
    game.board.digits.iter().position(|&digit| digit == EMPTY).unwrap_or(0)
}

fn is_playable(state: &State) -> bool {
    state.view.dealing.is_none() && state.origin != Origin::Past && !is_won(state)
}

fn is_won(state: &State) -> bool {
    state.waiting.is_none() && state.origin != Origin::Past && rules::is_won(&state.game)
}

/// The cells that are marked as wrong. Where there are several solutions, only a clash can be.
pub fn mistakes(state: &State, screen: Screen) -> Cells {
    let digits = &state.game.board.digits;
    let clashing = rules::conflicts(digits, state.game.puzzle.rules).iter().fold(0, |cells, found| cells | found.cells);
    let differs = |solution: Grid| {
        (0..81)
            .filter(|&cell| ![EMPTY, solution[cell]].contains(&digits[cell]))
            .fold(0, |cells, cell| cells | 1 << cell)
    };
    match screen.settings.mistakes {
        _ if state.view.typing.is_some() => clashing,
        Mistakes::Never => 0,
        Mistakes::Clash => clashing,
        Mistakes::Solution => clashing | state.view.solution.map_or(0, differs),
    }
}

fn clock_runs(state: &State) -> bool {
    state.view.clock_started
        && state.waiting.is_none()
        && state.view.lesson.is_none()
        && state.view.dialog.is_none()
        && is_playable(state)
}

/// A dialog stops the clock, so it must not leave the puzzle to be studied.
fn is_hidden(state: &State) -> bool {
    state.view.dealing.is_some() || state.view.dialog.is_some() && !rules::is_won(&state.game)
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    board::draw(state, canvas, layout::frame_of(state, canvas.screen).board);
    let page = layout::layout(state, canvas.screen);
    ui::draw_page(canvas, &page, &state.view.interaction, |canvas, number, rect, feel| match number {
        MEDAL => panel::draw_medal(state, canvas, rect),
        PREVIEW => preview::draw(state, canvas, rect),
        digit => key_faces::draw_key(state, canvas, digit as Digit, rect, feel),
    });
    if state.view.picking && page.sheet.is_none() {
        key_faces::draw_gamepad_hints(canvas, &page.base, state.view.lit);
    }
    if is_won(state) {
        ui::confetti(canvas, ui::bounds(canvas.screen), state.view.sweep.since);
    }
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    let view = &state.view;
    let motions = [
        (view.opened_at, ui::APPEAR),
        (view.written.1, DIGIT_TIME),
        (view.refused.map_or(LONG_AGO, |(_, since)| since), SHAKE_TIME),
        (view.coach.as_ref().map_or(LONG_AGO, |coach| coach.since), marks::FADE_IN),
        (view.sweep.since, view.sweep.seconds),
    ];
    let moving = motions.iter().any(|&(since, seconds)| screen.now < since + f64::from(seconds));
    if moving
        || view.printing.is_some()
        || view.notice.is_some()
        || view.dealing.is_some()
        || view.coach.as_ref().is_some_and(coach::is_working)
        || review::unjudged(state).is_some()
        || preview::is_due(state)
        || ui::page_moves(&view.interaction, screen)
    {
        0.0
    } else if clock_runs(state) {
        ui::until_next_second(state.game.millis)
    } else {
        ui::NEVER
    }
}
