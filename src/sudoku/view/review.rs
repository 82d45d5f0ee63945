//! A past game, walked through a move at a time. Nothing in it can be changed.

use super::{Action, moves, panel, phrases};
use crate::sudoku::{State, rules};
use crate::ui::{self, Icon, Layer, Rect, Row, Screen};
use crate::words::say;

/// How many moves Up and Down go by.
const STRIDE: i32 = 10;

pub fn seek(state: &mut State, position: u32) {
    rules::go_to(&mut state.game, position as usize);
    if let Some(cell) = last_move(state).and_then(rules::cell_of) {
        moves::select(state, cell);
    }
    state.view.told = None;
}

pub fn step(state: &State, (right, down): (i32, i32)) -> Action {
    Action::Seek((state.game.position as u32).saturating_add_signed(right + STRIDE * down))
}

fn last_move(state: &State) -> Option<rules::Move> {
    state.game.moves[..state.game.position].last().copied()
}

pub fn add_card(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    let (lang, game) = (screen.lang, &state.game);
    let sentence = last_move(state).map_or_else(|| say(lang, "sudoku.review.start"), |made| phrases::made(made, lang));
    let dial =
        ui::Dial { value: game.position as u32, least: 0, most: game.moves.len() as u32, step: 1, set: Action::Seek };
    let button = |key, icon, way| ui::named(lang, key, icon, step(state, (way, 0)));
    let mut rows = vec![
        Row::Text(panel::result(state, lang), ui::CAPTION, ui::Ink::Muted, ui::Align::Left),
        Row::Prose(phrases::in_words(&sentence, lang), if rect.h > 230.0 { 17.0 } else { 14.0 }),
        Row::Spring,
        Row::Slider(say(lang, "sudoku.review.move"), dial),
        Row::Buttons(vec![
            ui::only_if(game.position > 0, button("sudoku.coach.back", Icon::StepBack, -1)),
            ui::only_if(rules::can_redo(game), button("sudoku.coach.next", Icon::StepOn, 1)),
        ]),
    ];
    if rect.h > 340.0 {
        let figures = [("sudoku.cells-left", rules::cells_left(game) as u32), ("sudoku.mistakes", game.mistakes)];
        rows.insert(3, Row::Figures(figures.map(|(key, value)| (say(lang, key), value.to_string())).into()));
    }
    ui::add_panel(layer, rows, rect, screen);
}
