//! The tools beside the digits: which there are, and their buttons. A beginner sees only a few.

use super::standing::page_of;
use super::{Action, Dialog, State, exercise, is_playable, is_typing, moves, zoom};
use crate::shell;
use crate::sudoku::coach::course;
use crate::sudoku::grid::EMPTY;
use crate::sudoku::notes::{STYLES, Style};
use crate::sudoku::rules::{self, Level};
use crate::ui::{self, Button, Icon, Layer, Row, Screen};
use crate::words::{Lang, say};

/// While a puzzle is typed in, this tool leaves a cell blank.
pub const SKIP: Action = Action::Digit(EMPTY);
const CORNER: Action = Action::Notes(Style::Corner);
const CENTRE: Action = Action::Notes(Style::Centre);
const PLAIN: Action = Action::Notes(Style::Plain);
/// The tools that a beginner does not see, in the two lines that they take when all are on show.
const MORE: [&[Action]; 2] = [
    &[CORNER, CENTRE],
    &[Action::Redo, Action::FillNotes, Action::Palette, Action::Pairs, Action::Bookmark, Action::Singles],
];

pub fn wants_all(state: &State, screen: Screen) -> bool {
    screen.settings.all_tools.unwrap_or(state.game.puzzle.level >= Some(Level::Hard))
}

/// The tools of the first line. `more` is the way to the rest.
pub fn few(state: &State, more: Action) -> Vec<Action> {
    match exercise::of(state) {
        Some(it) if course::places_a_digit(it.problem.technique) => vec![page_of(it.problem.technique)],
        Some(it) => vec![Action::Palette, Action::Pairs, page_of(it.problem.technique)],
        None if is_typing(state) => vec![Action::Undo, Action::Erase, SKIP],
        None => vec![Action::Undo, Action::Erase, Action::ToggleNotes, more],
    }
}

pub fn all() -> [Vec<Action>; 2] {
    [[&[Action::Undo, Action::Erase, PLAIN], MORE[0], &[Action::ToggleTools]].concat(), MORE[1].to_vec()]
}

pub fn button(state: &State, action: Action, lang: Lang) -> Button<Action> {
    let (view, named) = (&state.view, |key, icon| ui::named(lang, key, icon, action));
    let styled = |style: Style| {
        let icon = [Icon::Pencil, Icon::Corner, Icon::Centre][style as usize];
        let label = say(lang, &format!("sudoku.style.{}", STYLES[style as usize].1));
        ui::lit_if(view.noting && view.style == style, ui::button(label, Some(icon), action))
    };
    match action {
        Action::Undo => ui::only_if(moves::can_undo(state), named("undo", Icon::Undo)),
        Action::Redo => ui::only_if(rules::can_redo(&state.game), named("redo", Icon::Redo)),
        Action::Erase => ui::only_if(exercise::of(state).is_none(), named("sudoku.erase", Icon::Erase)),
        Action::ToggleNotes => styled(view.style),
        Action::Notes(style) => styled(style),
        Action::FillNotes => named("sudoku.fill", Icon::Wand),
        Action::Palette => ui::lit_if(view.palette.is_some(), named("sudoku.colour", Icon::Drop)),
        Action::Pairs => ui::lit_if(view.pairs, named("sudoku.pairs", Icon::Pair)),
        Action::Bookmark => ui::lit_if(state.game.bookmark.is_some(), named("sudoku.bookmark", Icon::Bookmark)),
        Action::Singles => named("sudoku.singles", Icon::Check),
        Action::ToggleTools | Action::Open(_) => named("others", Icon::More),
        Action::ToggleCoach => ui::lit_if(view.coach.is_some(), named("course.hint", Icon::Bulb)),
        Action::Zoom if zoom::is_close(state) => named("zoom.out", Icon::Fit),
        Action::Zoom => named("zoom.in", Icon::Search),
        Action::MoreKeys => named("sudoku.more-keys", Icon::Right),
        Action::Shell(_) => named("course.page.short", Icon::Book),
        _ => named("sudoku.typing.blank", Icon::Right),
    }
}

/// The tools that the screen has no room for, by their full names.
pub fn sheet(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, actions) = (screen.lang, [&[PLAIN], MORE[0], MORE[1]].concat());
    let in_full = |(nth, action)| {
        let label = crate::words::nth(lang, "sudoku.tools.names", nth);
        ui::only_if(is_playable(state), Button { label, ..button(state, action, lang) })
    };
    let buttons = Vec::from_iter(actions.into_iter().enumerate().map(in_full));
    shell::titled("sudoku.tools", (ui::button_rows(&buttons, 2).collect(), Vec::new()), Action::Shell, screen)
}

/// What can be done about the bookmark once there is one.
pub fn bookmark_sheet(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, game) = (screen.lang, &state.game);
    let is_elsewhere = game.bookmark != Some(game.position);
    let buttons = [
        ui::only_if(is_elsewhere, ui::named_primary(lang, "sudoku.bookmark.back", Icon::Undo, Action::GoToBookmark)),
        ui::only_if(is_elsewhere, ui::named(lang, "sudoku.bookmark.move", Icon::Bookmark, Action::SetBookmark(true))),
        ui::named(lang, "sudoku.bookmark.remove", Icon::Close, Action::SetBookmark(false)),
    ];
    let mut rows: Vec<Row<Action>> = vec![ui::body(say(lang, "sudoku.bookmark.about"), ui::Ink::Muted)];
    rows.extend(ui::button_rows(&buttons, 1));
    shell::titled("sudoku.bookmark", (rows, Vec::new()), Action::Shell, screen)
}

pub const OPEN: Action = Action::Open(Dialog::Tools);
