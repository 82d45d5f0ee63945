//! Sudoku's own dialogs, and its buttons in the pause dialog.

use super::{Action, Dialog, State, collections, counting, course, is_playable, layout, new_game, print, tools};
use crate::shell::Command;
use crate::sudoku::GAME;
use crate::ui::{self, Icon, Layer, Screen};

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::New(choices) => new_game::sheet(choices, screen),
        Dialog::More(_) => new_game::more(state, screen),
        Dialog::Collection(place) => collections::sheet(state, place, screen),
        Dialog::Technique(technique) => course::page(state, technique, screen),
        Dialog::Rules => counting::rules_sheet(state, screen),
        Dialog::Tools => tools::sheet(state, screen),
        Dialog::Bookmark => tools::bookmark_sheet(state, screen),
        Dialog::Print => print::sheet(state, screen),
    }
}

pub fn pause_buttons(state: &State, screen: Screen) -> Vec<ui::Button<Action>> {
    let (lang, dealt, standing) = (screen.lang, state.view.dealing.is_none(), super::standing(state));
    let named = |enabled, key, icon, action| ui::only_if(enabled, ui::named(lang, key, icon, action));
    let mut buttons = vec![
        named(standing.begun && !standing.over, "restart", Icon::Restart, Action::Shell(Command::Replay)),
        named(dealt, "sudoku.print", Icon::Save, Action::Open(Dialog::Print)),
        named(dealt, "course", Icon::Book, Action::Shell(Command::Learn(GAME, None))),
    ];
    if state.game.puzzle.shape.rules.is_none() {
        buttons.push(named(dealt, "sudoku.rules", Icon::Search, Action::Open(Dialog::Rules)));
    } else if state.shell.tag.brought && is_playable(state) {
        buttons.push(named(true, "sudoku.typing.edit", Icon::Pencil, Action::EditClues));
    }
    buttons.extend(
        (is_playable(state) && layout::hides_tools(state, screen))
            .then(|| named(true, "sudoku.tools", Icon::More, tools::OPEN)),
    );
    buttons
}
