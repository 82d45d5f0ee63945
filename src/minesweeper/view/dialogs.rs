//! Minesweeper's own dialogs, and its buttons in the pause dialog.

use super::{Action, Dialog, State, course, new_game, result};
use crate::minesweeper::engine::depth;
use crate::minesweeper::rules::{self, Status};
use crate::shell::{self, Command};
use crate::ui::{self, Button, Icon, Ink, Layer, Row, Screen};
use crate::words::say;

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::New(draft) => new_game::sheet(draft, screen),
        Dialog::More(draft) => new_game::more(draft, screen),
        Dialog::Chapter(chapter) => course::page(state, chapter, screen),
        Dialog::Result => match &state.view.tally {
            Some(tally) => result::sheet(state, tally, screen),
            None => shell::titled("mines.details", Default::default(), Action::Shell, screen),
        },
        Dialog::Dealing => {
            let progress = state.view.dealing.as_ref().map_or(1.0, |(job, _)| depth::progress(job));
            let rows = vec![ui::body(say(screen.lang, "mines.dealing.detail"), Ink::Muted), Row::Progress(progress)];
            let cancel = ui::button(say(screen.lang, "cancel"), None, Action::Shell(Command::Close));
            shell::titled("mines.dealing", (rows, vec![Row::Buttons(vec![cancel])]), Action::Shell, screen)
        }
    }
}

pub fn pause_buttons(state: &State, screen: Screen) -> Vec<Button<Action>> {
    let game = &state.attempt.game;
    let buttons = [
        (true, "course", Icon::Book, Action::Shell(Command::Learn(crate::minesweeper::GAME, None))),
        (game.status == Status::Lost, "undo", Icon::Undo, Action::Undo),
        (rules::is_over(game), "mines.retry", Icon::Restart, Action::Shell(Command::Replay)),
        (rules::is_over(game), "mines.review", Icon::Search, Action::Shell(Command::Review)),
    ];
    ui::offered(screen.lang, &buttons)
}
