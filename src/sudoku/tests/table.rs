//! A game with no window, driven through the shell. The table stands in for the app.

use super::*;
use crate::shell::Dialog::Own;
use crate::shell::{self, Command, Effect};
use crate::sudoku::engine::solver;
use crate::sudoku::engine::step::Technique;
use crate::sudoku::grid::each_cell;
use crate::sudoku::view::geometry::frame_of;
use crate::sudoku::view::layout::layout;
use crate::sudoku::view::{Action, Dialog, coach, lattice, zoom};
use crate::sudoku::{self, ACCENT, Setup, Shelf, State, VERBS, draw, saved, start};
pub use crate::ui::testing::desktop;
use crate::ui::testing::{self, click, key, says};
use crate::ui::{Event, Key, Pointer, Screen};

pub struct Table {
    pub state: State,
    pub screen: Screen,
    /// The collection that the app would have stored.
    pub stored: Shelf,
}

/// Help is given with no question, unless a test changes that setting.
pub fn table_with(state: State, mut screen: Screen) -> Table {
    screen.settings.help_unasked = true;
    Table { state, screen, stored: Shelf::default() }
}

pub fn sit_down(setup: Setup, screen: Screen) -> Table {
    let mut table = table_with(start(&setup, 1, screen), screen);
    if sudoku::is_undecided(&setup) {
        sudoku::receive(&mut table.state, &setup, screen);
    }
    settle(&mut table);
    table
}

/// Starts a game in the place of the one on the table.
pub fn replace(table: &mut Table, setup: Setup) {
    if sudoku::is_undecided(&setup) {
        sudoku::receive(&mut table.state, &setup, table.screen);
        return settle(table);
    }
    let draft = std::mem::take(&mut table.state.shell.tag.draft);
    table.state = start(&setup, table.screen.now.to_bits(), table.screen);
    table.state.shell.tag.draft = draft;
    settle(table);
}

/// Puts a game that a test has made on the table.
pub fn lay(table: &mut Table, game: Game) {
    table.state = sudoku::view::new_state(game, shell::Origin::Ordinary);
}

/// Merges the collections, and lets a deal finish.
fn settle(table: &mut Table) {
    sudoku::update_shelf(&mut table.state, &mut table.stored);
    while saved(&table.state).is_none() {
        wait(table, 0.0);
    }
}

fn frame(table: &mut Table, seconds: f32, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    let effects = shell::update(&VERBS, &mut table.state, &testing::next(&mut table.screen, seconds, events));
    for effect in &effects {
        match effect {
            Effect::App(Command::Start) => replace(table, sudoku::next_setup(&table.state).unwrap()),
            Effect::App(Command::Replay) => replace(table, sudoku::once_more(&saved(&table.state).unwrap()).unwrap()),
            Effect::Collection => settle(table),
            Effect::Settings(chosen) => table.screen.settings = *chosen,
            _ => {}
        }
    }
    effects
}

pub fn send(table: &mut Table, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    frame(table, 0.0, events)
}

pub fn wait(table: &mut Table, seconds: f32) {
    frame(table, seconds, []);
}

pub fn command(table: &mut Table, command: Command) -> Vec<Effect> {
    press(table, Action::Shell(command))
}

pub fn dialog(table: &Table) -> Option<shell::Dialog<Action, Dialog>> {
    shell::top(&table.state.shell)
}

/// Makes this the only open dialog.
pub fn show(table: &mut Table, dialog: shell::Dialog<Action, Dialog>) {
    shell::close_all(&mut table.state.shell);
    shell::push(&mut table.state.shell, dialog);
    let_search(table);
}

/// Lets the course find its example and its next exercise.
pub fn let_search(table: &mut Table) {
    while sudoku::view::course::is_searching(&table.state) {
        wait(table, 0.0);
    }
}

pub fn example_on(screen: Screen) -> Table {
    sit_down(Setup { puzzle: Some(rules::example()), ..Setup::default() }, screen)
}

pub fn press(table: &mut Table, action: Action) -> Vec<Effect> {
    send(table, testing::press(&layout(&table.state, table.screen), action))
}

pub fn type_in(table: &mut Table, letters: &str) -> Vec<Effect> {
    send(table, letters.chars().map(|letter| key(if letter == ' ' { Key::Space } else { Key::Char(letter) })))
}

pub fn place_of(table: &Table, cell: Cell) -> crate::ui::Rect {
    lattice::cell_rect(zoom::lattice_in(&table.state, frame_of(&table.state, table.screen).board), cell)
}

pub fn tap(table: &mut Table, cell: Cell) {
    let rect = place_of(table, cell);
    send(table, click(Pointer::Finger(1), rect.center()));
}

/// Lets the coach finish its search.
fn let_think(table: &mut Table) {
    while table.state.view.coach.as_ref().is_some_and(coach::is_working) {
        wait(table, 0.0);
    }
}

/// Goes from a technique's page to its next exercise.
pub fn practise(table: &mut Table, technique: Technique) {
    show(table, Own(Dialog::Technique(technique)));
    press(table, Action::Exercise(technique, sudoku::view::standing::grade_in(&table.state, technique).next));
}

/// Has the coach name its step and then show it.
pub fn ask_why(table: &mut Table) -> Step {
    type_in(table, "h");
    let_think(table);
    type_in(table, "h");
    coach::step(table.state.view.coach.as_ref().unwrap()).unwrap().clone()
}

/// Checks a page, and draws it once all has come to rest.
pub fn inspect(name: &str, state: &State, screen: Screen) {
    let screen = Screen { now: screen.now + 60.0, ..screen };
    testing::inspect(&format!("sudoku-{name}"), &layout(state, screen), screen, ACCENT, |canvas| draw(state, canvas));
}

pub fn shows(table: &Table, words: &str) -> bool {
    says(&layout(&table.state, table.screen), words)
}

pub fn finish_by_touch(table: &mut Table) {
    let Puzzle { givens, shape, .. } = table.state.game.puzzle.clone();
    let solution = solver::solve(&givens, &shape, 1).first.unwrap();
    for cell in each_cell(shape::empty_cells(&shape, &givens)) {
        tap(table, cell);
        press(table, Action::Pad(solution[cell]));
    }
}

/// Presses the control that has the words with that key.
pub fn choose(table: &mut Table, key: &str) {
    let (page, label) = (layout(&table.state, table.screen), crate::words::say(table.screen.lang, key));
    let control = crate::ui::top(&page).widgets.iter().find(|widget| widget.label == label).unwrap();
    press(table, control.action.unwrap());
}

/// Goes from the new-game dialog to typing in a puzzle.
pub fn type_it_in(table: &mut Table) {
    choose(table, "others");
    press(table, Action::Type);
}
