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
    let lang = screen.lang;
    let mut tools = match places.grid {
        COMPACT => return,
        _ if is_typing(state) => vec![erase(lang), skip(lang)],
        _ => vec![
            undo(state, lang),
            redo(state, lang),
            erase(lang),
            notes(state, lang),
            fill_notes("sudoku.fill.short", lang),
        ],
    };
    tools.extend((has_colour_key(screen) && !is_typing(state)).then(|| colour(lang)));
    tools.retain(|tool| places.grid == SQUARE || tool.action != Some(Action::Erase));
    if screen.settings.left_handed {
        tools.reverse();
    }
    let line = (tools.len(), 1);
    for (index, button) in tools.into_iter().enumerate() {
        layer.widgets.push(tool(state, button, ui::grid_cell(places.tools, line, places.gap, index)));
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
        layer.widgets.push(tool(state, erase(lang), slot(1, 4)));
    }
    if places.grid == COMPACT {
        let typing = is_typing(state);
        layer.widgets.extend((!typing).then(|| tool(state, undo(state, lang), slot(0, 5))));
        layer.widgets.push(tool(state, if typing { skip(lang) } else { notes(state, lang) }, slot(1, 5)));
    }
}

fn key(state: &State, digit: Digit, rect: Rect, screen: Screen) -> Widget<Action> {
    let left = words::count(screen.lang, "sudoku.left", digits_left(state, digit, screen) as i64, &[]);
    let key = ui::shown(rect, format!("{digit}, {left}"), Look::Own(digit.into()));
    Widget { action: is_playable(state).then_some(Action::Pad(digit)), ..key }
}

fn tool(state: &State, button: Button<Action>, rect: Rect) -> Widget<Action> {
    let allowed = button.action.is_some_and(|action| lesson::allows(state, action));
    ui::place(ui::only_if(allowed, button), if rect.w >= LABELLED { Form::Stacked } else { Form::IconOnly }, rect)
}

fn undo(state: &State, lang: Lang) -> Button<Action> {
    ui::only_if(moves::can_undo(state), ui::named(lang, "undo", Icon::Undo, Action::Undo))
}

pub fn redo(state: &State, lang: Lang) -> Button<Action> {
    ui::only_if(rules::can_redo(&state.game), ui::named(lang, "redo", Icon::Redo, Action::Redo))
}

fn erase(lang: Lang) -> Button<Action> {
    ui::named(lang, "sudoku.erase", Icon::Erase, Action::Erase)
}

fn skip(lang: Lang) -> Button<Action> {
    ui::named(lang, "sudoku.typing.blank", Icon::Right, Action::Digit(EMPTY))
}

fn notes(state: &State, lang: Lang) -> Button<Action> {
    let label = if state.view.noting { "sudoku.notes-on" } else { "sudoku.notes" };
    ui::lit_if(state.view.noting, ui::named(lang, label, Icon::Pencil, Action::ToggleNotes))
}

pub fn fill_notes(key: &str, lang: Lang) -> Button<Action> {
    ui::named(lang, key, Icon::Wand, Action::FillNotes)
}

pub fn colour(lang: Lang) -> Button<Action> {
    ui::named(lang, "sudoku.colour", Icon::Drop, Action::Colour)
}

pub fn digits_left(state: &State, digit: Digit, screen: Screen) -> usize {
    match screen.settings.mistakes {
        // Leaving a clash out of the count would give it away.
        Mistakes::Never => 9_usize.saturating_sub(cells_holding(&state.game.board.digits, digit).count_ones() as usize),
        _ => rules::digits_left(&state.game, digit),
    }
}
