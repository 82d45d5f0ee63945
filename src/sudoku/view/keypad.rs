//! Where the keys and the tools go. The lesson has the same ones, so that it teaches the right places.

use super::geometry::{LABELLED, LEAST_GAP, TWO_LINES, has_colour_key, is_compact, least_status};
use super::{Action, State, is_playable, is_typing, lesson, moves};
use crate::settings::Mistakes;
use crate::sudoku::grid::{Digit, EMPTY, cells_holding};
use crate::sudoku::rules;
use crate::ui::{self, Button, Form, Icon, Layer, Look, Rect, Screen, Shape, TOUCH, Widget};
use crate::words::{self, Lang};

/// The keys as columns and lines. A sixth column has Undo and Notes, and two lines end with Erase.
const SQUARE: (usize, usize) = (3, 3);
const TWO_OF_FIVE: (usize, usize) = (5, 2);
const COMPACT: (usize, usize) = (6, 2);
/// While a puzzle is typed in, this tool leaves a cell blank.
const SKIP: Action = Action::Digit(EMPTY);

/// The places beside the board, from the top. The card's may be too low for one, and compact keys leave the tools no height.
pub struct Places {
    pub card: Rect,
    pub tools: Rect,
    keys: Rect,
    grid: (usize, usize),
    gap: f32,
}

/// Fills the area from the bottom, where the thumb is. Only on a desktop do the keys give way to the coach.
pub fn places(mut area: Rect, least_card: f32, coaching: bool, screen: Screen) -> Places {
    let (shape, compact) = (ui::shape(screen), is_compact(screen));
    let (mut gap, mut apart) = match shape {
        _ if compact || area.w < 280.0 => (LEAST_GAP, LEAST_GAP),
        Shape::Wide => (8.0, 16.0),
        Shape::Tall | Shape::Short => (8.0, 8.0),
    };
    let mut grid = if shape == Shape::Tall { TWO_OF_FIVE } else { SQUARE };
    let mut tools = (area.h * 0.17).clamp(TOUCH, if shape == Shape::Wide { 68.0 } else { 60.0 });
    let wanted = match shape {
        Shape::Wide if coaching => area.h * 0.46,
        Shape::Wide => (area.h * 0.29).clamp(150.0, 220.0),
        Shape::Tall | Shape::Short => area.h * 0.42,
    };
    let shared = area.h - tools - 2.0 * apart;
    let least_keys = grid.1 as f32 * (50.0 + gap) - gap;
    let mut keys = (shared - wanted.max(least_card)).max(least_keys);
    if compact {
        (grid, tools, keys) = (COMPACT, 0.0, if least_card > 0.0 { TWO_LINES } else { area.h });
    } else if shared - least_keys < least_card {
        (gap, apart, tools) = (LEAST_GAP, LEAST_GAP, TOUCH);
        keys = area.h - least_card - tools - 2.0 * apart;
        grid = if keys < 3.0 * TOUCH + 2.0 * gap { TWO_OF_FIVE } else { grid };
    } else if shared - keys < least_status(screen) {
        keys = shared + apart;
    }
    let keys = ui::cut_bottom(&mut area, keys);
    ui::cut_bottom(&mut area, apart);
    let tools = ui::cut_bottom(&mut area, tools);
    ui::cut_bottom(&mut area, if compact { 0.0 } else { apart });
    Places { card: area, tools, keys, grid, gap }
}

pub fn add_tools(layer: &mut Layer<Action>, state: &State, places: &Places, screen: Screen) {
    let mut tools = match places.grid {
        COMPACT => return,
        _ if is_typing(state) => vec![Action::Undo, Action::Erase, SKIP],
        _ => vec![Action::Undo, Action::Redo, Action::Erase, Action::ToggleNotes, Action::FillNotes],
    };
    tools.extend((has_colour_key(screen) && !is_typing(state)).then_some(Action::Colour));
    tools.retain(|&tool| places.grid == SQUARE || tool != Action::Erase);
    if screen.settings.left_handed {
        tools.reverse();
    }
    let line = (tools.len(), 1);
    for (index, action) in tools.into_iter().enumerate() {
        layer.widgets.push(tool(state, action, ui::grid_cell(places.tools, line, places.gap, index), screen.lang));
    }
}

pub fn add_keys(layer: &mut Layer<Action>, state: &State, places: &Places, screen: Screen) {
    let (lang, columns) = (screen.lang, places.grid.0);
    // For a left hand, a line that ends with a tool begins with it instead.
    let slot = |line: usize, column: usize| {
        let has_tool = places.grid == COMPACT || places.grid == TWO_OF_FIVE && line == 1;
        let turn = usize::from(screen.settings.left_handed && has_tool);
        ui::grid_cell(places.keys, places.grid, places.gap, line * columns + (column + turn) % columns)
    };
    let abreast = columns.min(5);
    for index in 0..9 {
        layer.widgets.push(key(state, index as Digit + 1, slot(index / abreast, index % abreast), screen));
    }
    if places.grid != SQUARE {
        layer.widgets.push(tool(state, Action::Erase, slot(1, 4), lang));
    }
    if places.grid == COMPACT {
        let typing = is_typing(state);
        layer.widgets.push(tool(state, Action::Undo, slot(0, 5), lang));
        layer.widgets.push(tool(state, if typing { SKIP } else { Action::ToggleNotes }, slot(1, 5), lang));
    }
}

fn key(state: &State, digit: Digit, rect: Rect, screen: Screen) -> Widget<Action> {
    let left = words::count(screen.lang, "sudoku.left", digits_left(state, digit, screen) as i64, &[]);
    let key = ui::shown(rect, format!("{digit}, {left}"), Look::Own(digit.into()));
    Widget { action: is_playable(state).then_some(Action::Pad(digit)), ..key }
}

fn tool(state: &State, action: Action, rect: Rect, lang: Lang) -> Widget<Action> {
    let form = if rect.w >= LABELLED { Form::Stacked } else { Form::IconOnly };
    let button = ui::only_if(lesson::allows(state, action), button(state, action, lang));
    // The card speaks of Skip by its name, so a narrow key shows that and not its icon.
    ui::place(Button { icon: button.icon.filter(|_| action != SKIP || form == Form::Stacked), ..button }, form, rect)
}

/// The button of a tool.
pub fn button(state: &State, action: Action, lang: Lang) -> Button<Action> {
    let named = |key, icon| ui::named(lang, key, icon, action);
    match action {
        Action::Undo => ui::only_if(moves::can_undo(state), named("undo", Icon::Undo)),
        Action::Redo => ui::only_if(rules::can_redo(&state.game), named("redo", Icon::Redo)),
        Action::Erase => named("sudoku.erase", Icon::Erase),
        Action::ToggleNotes if state.view.noting => ui::lit_if(true, named("sudoku.notes-on", Icon::Pencil)),
        Action::ToggleNotes => named("sudoku.notes", Icon::Pencil),
        Action::FillNotes => named("sudoku.fill.short", Icon::Wand),
        Action::Colour => named("sudoku.colour", Icon::Drop),
        _ => named("sudoku.typing.blank", Icon::Right),
    }
}

/// How many more of a digit the grid needs. One of the player's that clashes is still needed.
pub fn digits_left(State { game, .. }: &State, digit: Digit, screen: Screen) -> usize {
    // Where mistakes are not marked, leaving a clash out of the count would give it away.
    let clashing = if screen.settings.mistakes == Mistakes::Never { 0 } else { rules::clashing(game) };
    let placed = cells_holding(&game.board.digits, digit) & !(clashing & cells_holding(&game.puzzle.givens, EMPTY));
    9_usize.saturating_sub(placed.count_ones() as usize)
}
