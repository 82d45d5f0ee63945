//! Games played through `update`, with no window.

mod access;
mod afterwards;
mod coach;
mod hands;
mod large;
mod origins;
mod screens;
mod whole_games;

use super::*;
use crate::minesweeper::attempt::Attempt;
use crate::minesweeper::engine::deal;
use crate::minesweeper::rules::{self, Act};
use crate::minesweeper::tests::{game_from, picture};
use crate::minesweeper::{self, Setup};
use crate::sound::Sound;
use crate::ui::{Effect, Event, Key, Pointer, Vec2, testing};

struct Table {
    state: State,
    screen: Screen,
}

fn dealt(size: (u32, u32), mines: u32, screen: Screen) -> Table {
    let setup = minesweeper::setup(Some(size), Some(mines), Some("opening")).unwrap();
    Table { state: minesweeper::start(&setup, 7, screen), screen }
}

fn laid(rows: &[&str]) -> Table {
    let attempt = Attempt { game: game_from(rows), ..minesweeper::new_attempt(&Setup::default(), 7) };
    Table { state: minesweeper::show(attempt), screen: testing::screen(1280.0, 800.0) }
}

fn after(table: &mut Table, seconds: f32, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    update(&mut table.state, &testing::next(&mut table.screen, seconds, events))
}

fn send(table: &mut Table, events: impl IntoIterator<Item = Event>) -> Vec<Effect> {
    after(table, 0.0, events)
}

fn keys(table: &mut Table, keys: &[Key]) -> Vec<Effect> {
    send(table, keys.iter().map(|&key| testing::key(key)))
}

fn spot(table: &Table, cell: Cell) -> Vec2 {
    camera::cell_rect(&layout::grid(&table.state, table.screen), cell).center()
}

fn click(table: &mut Table, pointer: Pointer, cell: Cell) -> Vec<Effect> {
    send(table, testing::click(pointer, spot(table, cell)))
}

/// Opens a cell, even one that is out of sight.
fn open(table: &mut Table, cell: Cell) -> Vec<Effect> {
    let mut effects = Vec::new();
    moves::play(&mut table.state, Act::Open, cell, &testing::next(&mut table.screen, 0.0, []), &mut effects);
    effects
}

fn press(table: &mut Table, action: Action) -> Vec<Effect> {
    send(table, testing::press(&layout(&table.state, table.screen), action))
}

fn seen(table: &Table) -> Vec<String> {
    picture(&table.state.attempt.game)
}

fn says(table: &Table, words: &str) -> bool {
    testing::says(&layout(&table.state, table.screen), words)
}

/// The first cell that can be opened and is, or is not, a mine.
fn hidden_cell(table: &Table, mine: bool) -> Option<Cell> {
    let game = &table.state.attempt.game;
    let mines = &game.board.as_ref()?.mines;
    rules::cells(game.size).find(|&cell| rules::can_open(game, cell) && mines[rules::index(game.size, cell)] == mine)
}

/// The text on screen, the board's digits included.
fn lettering(table: &Table) -> Vec<String> {
    let mut canvas = ui::new_canvas(table.screen);
    ui::repaint(&mut canvas, table.screen, |canvas| draw(&table.state, canvas));
    canvas.lettering.into_iter().map(|(text, _)| text).collect()
}

/// The labels of the widgets that lie over the board.
fn covering(table: &Table) -> Vec<String> {
    let card = layout::grid(&table.state, table.screen).card;
    let widgets = layout(&table.state, table.screen).base.widgets.into_iter();
    widgets.filter(|widget| ui::inset(widget.rect, 0.5).overlaps(&card)).map(|widget| widget.label).collect()
}

fn inspect_on(name: &str, state: &State, screen: Screen) {
    let page = layout(state, screen);
    testing::inspect(&format!("mines-{name}"), &page, screen, minesweeper::ACCENT, |canvas| draw(state, canvas));
}

/// Inspects the table once it has come to rest.
fn inspect(name: &str, table: &mut Table) {
    send(table, []);
    after(table, 3.0, []);
    inspect_on(name, &table.state, table.screen);
    assert_eq!(covering(table), [""; 0], "{name} {:?}", table.screen);
}
