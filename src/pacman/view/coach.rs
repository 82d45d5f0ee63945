//! The coach.

use super::Action;
use crate::pacman::rules::Game;
use crate::ui::{self, Canvas, Layer, Rect, Row, Screen};

/// The first number of the coach's own pictures among the widgets.
pub const FIRST_PICTURE: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub on: bool,
}

pub fn least_height(_: Screen) -> f32 {
    104.0
}

pub fn add_card(layer: &mut Layer<Action>, _: &Game, _: Options, _speed: u32, rect: Rect, screen: Screen) {
    ui::add_panel(layer, vec![Row::Coach(crate::words::say(screen.lang, "coach"))], rect, screen);
}

pub fn draw_picture(_: &mut Canvas, _: &Game, _number: u32, _: Rect) {}
