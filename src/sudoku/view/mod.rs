//! Sudoku on screen: `layout` lists the controls, `keys` turns events into actions, `actions` and `moves` carry those
//! out, and `board` paints it.

mod actions;
pub mod art;
mod bar;
pub mod board;
pub mod coach;
mod coach_card;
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

use super::coach::phrases;
use super::engine::step::{TECHNIQUES, Technique};
use super::engine::{deal, solver};
use super::formats::text::name_of;
use super::grid::{Cell, Cells, Digit, EMPTY, Grid, Kind, Rules};
use super::rules::{self, Game, Level, Move, Refusal};
use super::{Attempt, Collection, GAME};
use crate::settings::Mistakes;
use crate::shell::{self, Command, Origin, Shell, Standing, Verbs, Viewpoint};
use crate::ui::{self, Canvas, LONG_AGO, Screen};

/// How many seconds each motion takes.
const DIGIT_TIME: f32 = 0.12;
const SHAKE_TIME: f32 = 0.24;
const SWEEP_TIME: f32 = 0.36;

/// The name of that aside in a [`Viewpoint`]. A practice position goes by the name of its technique.
const TYPING: &str = "typing";

/// The numbers of the widgets that we paint. The pad's keys go by their digits.
const MEDAL: u32 = 10;
const PREVIEW: u32 = 11;

pub const VERBS: Verbs<State, Action, Dialog> = Verbs {
    name: GAME,
    shell: |state| &state.shell,
    shell_mut: |state| &mut state.shell,
    command: Action::Shell,
    standing,
    layout: layout::layout,
    dialog: dialogs::sheet,
    pause_buttons: dialogs::pause_buttons,
    begin_frame: actions::begin_frame,
    observe: |_, _, _, _| {},
    shortcut: keys::shortcut,
    on_event: keys::on_event,
    stake: actions::stake,
    act: actions::act,
    end_frame: actions::end_frame,
    interrupt: |state| (state.view.selecting, state.view.told) = (None, None),
    note_help: actions::note_help,
};

/// Steps of dealing in one frame: about a millisecond's worth.
const DEALING_STEPS: u32 = 120;

pub struct State {
    pub shell: Shell<Action, Dialog>,
    /// The grid on screen. [`attempt`] is the one that is saved.
    pub(super) game: Game,
    /// The game being played, while a practice position or a puzzle being typed in is on screen.
    pub(super) waiting: Option<Box<Attempt>>,
    pub(super) collection: Collection,
    /// The puzzles of a file just opened, until they have become the collection.
    pub(super) opened: Vec<Grid>,
    pub(super) view: View,
}

/// What the grid on screen is for.
pub enum Mode {
    Play,
    Typing(typing::Typing),
    Practice(practice::Practice),
    /// At that step.
    Lesson(usize),
    Review(review::Review),
}

pub struct View {
    pub mode: Mode,
    /// While there is a job, the game is an empty grid that takes no moves.
    pub dealing: Option<deal::Job>,
    /// What the coach is saying, while it is on.
    pub coach: Option<coach::Coach>,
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
    pub opened_at: f64,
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
    New(Draft),
    /// The collection, at the puzzle in that place.
    Collection(usize),
    Learn,
    Technique(Technique),
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Shell(Command),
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
    Learn,
    Technique(Technique),
    Practise(Technique, usize),
    EndPractice,
    Type,
    StopTyping,
    Erase,
    ToggleNotes,
    FillNotes,
    Undo,
    Redo,
    /// Opens the new-game dialog.
    New,
    PickLevel(Level),
    PickExample,
    PickRules(Rules),
    ToggleCoach,
    Coach(coach::Ask),
    /// Shows a past game after so many moves.
    Seek(u32),
}

fn new_view(game: &Game) -> View {
    let solutions = solver::solve(&game.puzzle.givens, game.puzzle.rules, 2);
    View {
        mode: Mode::Play,
        dealing: None,
        coach: None,
        picking: false,
        told: None,
        told_again: false,
        preview: None,
        printing: None,
        notice: None,
        solution: solutions.first.filter(|_| solutions.count == 1),
        selection: 0,
        selecting: None,
        cursor: first_empty_cell(game),
        lit: EMPTY,
        noting: false,
        opened_at: LONG_AGO,
        written: (0, LONG_AGO),
        refused: None,
        sweep: Sweep { cells: 0, from: 0, since: LONG_AGO, seconds: SWEEP_TIME },
    }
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
        game,
        waiting: None,
        collection: Collection::default(),
        opened: Vec::new(),
        view,
    }
}

/// Does a frame's share of the dealing, if there is any to do. Returns whether that has brought the puzzle.
pub fn deal_on(state: &mut State, screen: Screen) -> bool {
    let Some(puzzle) = state.view.dealing.as_mut().and_then(|job| deal::advance(job, DEALING_STEPS)) else {
        return false;
    };
    state.game = rules::new_game(puzzle);
    state.view = View { opened_at: screen.now, ..new_view(&state.game) };
    true
}

pub fn attempt(state: &State) -> &Attempt {
    state.waiting.as_deref().unwrap_or(&state.game)
}

/// Shows another grid, while the game being played waits.
fn set_aside(state: &mut State, stand_in: Game, mode: Mode) {
    let replaced = std::mem::replace(&mut state.game, stand_in);
    state.waiting.get_or_insert_with(|| Box::new(replaced));
    state.view = View { mode, ..new_view(&state.game) };
    shell::close_all(&mut state.shell);
}

fn bring_back(state: &mut State) {
    if let Some(waiting) = state.waiting.take() {
        state.game = *waiting;
        state.view = new_view(&state.game);
    }
}

fn is_typing(state: &State) -> bool {
    matches!(state.view.mode, Mode::Typing(_))
}

fn is_lesson(state: &State) -> bool {
    matches!(state.view.mode, Mode::Lesson(_))
}

/// The lesson teaches the cell first, whatever the player has chosen.
fn picks_digit_first(state: &State, screen: Screen) -> bool {
    screen.settings.digit_first && !is_lesson(state)
}

fn first_empty_cell(game: &Game) -> Cell {
    game.board.digits.iter().position(|&digit| digit == EMPTY).unwrap_or(0)
}

fn is_playable(state: &State) -> bool {
    state.view.dealing.is_none() && state.shell.tag.origin != Origin::Past && !is_won(state)
}

fn is_won(state: &State) -> bool {
    state.waiting.is_none() && state.shell.tag.origin != Origin::Past && rules::is_won(&state.game)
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
        _ if is_typing(state) => clashing,
        Mistakes::Never => 0,
        Mistakes::Clash => clashing,
        Mistakes::Solution => clashing | state.view.solution.map_or(0, differs),
    }
}

fn standing(state: &State) -> Standing {
    let game = attempt(state);
    let over = rules::is_won(game) && state.shell.tag.origin != Origin::Past;
    Standing {
        // A grid that came full was never played.
        begun: if over { game.position > 0 } else { rules::in_progress(game) },
        over,
        helped: !game.help.is_empty(),
        timed: matches!(state.view.mode, Mode::Play) && state.view.dealing.is_none() && !over,
        aside: state.waiting.is_some(),
    }
}

pub fn viewpoint(State { view, game, .. }: &State) -> Viewpoint {
    let (aside, step) = match &view.mode {
        Mode::Typing(_) => (TYPING, 0),
        Mode::Practice(practice) => (name_of(&TECHNIQUES, practice.technique), practice.index),
        Mode::Review(_) => ("", game.position),
        Mode::Play | Mode::Lesson(_) => ("", 0),
    };
    let switches = u32::from(view.noting) | u32::from(aside == TYPING && game.puzzle.rules == Rules::Latin) << 1;
    Viewpoint { coach: view.coach.is_some(), switches, aside: aside.into(), step: step as u32, camera: Vec::new() }
}

pub fn look_from(state: &mut State, from: &Viewpoint, screen: Screen) {
    match TECHNIQUES.iter().find(|(_, name)| *name == from.aside) {
        _ if state.shell.tag.origin == Origin::Past => return review::seek(state, from.step),
        _ if from.aside == TYPING => {
            return typing::begin(state, if from.switches & 2 != 0 { Rules::Latin } else { Rules::Classic });
        }
        Some(&(technique, _)) => practice::begin(state, technique, from.step as u16 as usize),
        None => {}
    }
    let may_coach = is_playable(state) && (state.waiting.is_some() || !state.game.help.is_empty());
    state.view.coach = (from.coach && may_coach).then(|| coach::start(&state.game, screen));
    state.view.noting = from.switches & 1 != 0;
}

/// A dialog stops the clock, so it must not leave the puzzle to be studied.
fn is_hidden(state: &State) -> bool {
    state.view.dealing.is_some() || shell::has_dialog(&state.shell) && !rules::is_won(&state.game)
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    let grid = layout::frame_of(state, canvas.screen).board;
    board::draw(state, canvas, grid);
    ui::mark_board(canvas, grid);
    let page = layout::layout(state, canvas.screen);
    ui::draw_page(canvas, &page, &state.shell.interaction, |canvas, number, rect, feel| match number {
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
    {
        0.0
    } else if shell::clock_runs(&state.shell, standing(state)) {
        shell::until_next_second(state.game.millis)
    } else {
        ui::NEVER
    }
}
