//! The coach.

use super::Action;
use super::camera::Grid;
use crate::minesweeper::position::Position;
use crate::minesweeper::rules::{Act, Cell, Game};
use crate::ui::{self, Canvas, Layer, Rect, Row, Screen};
use crate::words::Lang;

/// The first number of the coach's own pictures among the widgets.
pub const FIRST_PICTURE: u32 = 100;

#[derive(Default)]
pub struct Coach {
    pub on: bool,
    /// The odds overlay, which can stay on without the card.
    pub odds: bool,
}

/// The card's own actions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// H: turns the coach on, then goes to the next stage.
    More,
}

/// A safe cell and its proof.
#[derive(Clone, Debug)]
pub struct Hint {
    pub cell: Cell,
}

/// Called after every change to the game or to `on`. Returns whether the player is being told something.
pub fn refresh(coach: &mut Coach, _: &Game) -> bool {
    coach.on
}

/// Returns the moves to play.
pub fn answer(coach: &mut Coach, _: Ask, _: &Game) -> Vec<(Act, Cell)> {
    coach.on = true;
    Vec::new()
}

/// The cell that should be brought into view.
pub fn focus(_: &Coach) -> Option<Cell> {
    None
}

/// The card's height on an upright screen.
pub fn height(_: Screen) -> f32 {
    112.0
}

pub fn add_card(layer: &mut Layer<Action>, _: &Coach, _: &Game, rect: Rect, screen: Screen) {
    ui::add_panel(layer, vec![Row::Coach(crate::words::say(screen.lang, "coach"))], rect, screen);
}

pub fn draw_picture(_: &mut Canvas, _: &Coach, _: &Game, _number: u32, _: Rect) {}

pub fn draw_marks(_: &mut Canvas, _: &Coach, _: &Game, _: &Grid) {}

/// The safe cell with the simplest proof; of equals, the nearest.
pub fn safe_hint(_: &Position, _near: Cell) -> Option<Hint> {
    None
}

/// The proof as one marked sentence.
pub fn sentence(_: &Hint, _: Lang) -> String {
    String::new()
}

pub fn draw_hint(_: &mut Canvas, _: &Hint, _: &Grid) {}
