//! What a key means when no control has taken it. Keys that act on a cell are in `pointing`.

use super::coach::Ask;
use super::{Action, State, pointing, review};
use crate::minesweeper::rules::Status;
use crate::shell::{self, Command, Shortcut};
use crate::ui::{self, Event, Key, Screen, Stroke};

pub fn shortcut(state: &State, shortcut: Shortcut) -> Option<Action> {
    let view = &state.view;
    match shortcut {
        Shortcut::NewDialog => Some(Action::New),
        // A gamepad's right trigger comes as Redo, and there is nothing to redo here.
        Shortcut::Redo => Some(Action::ReadNeighbours),
        _ if !shell::counts(state.shell.tag.origin) => None,
        Shortcut::Coach if view.tally.is_some() => Some(Action::Shell(Command::Review)),
        Shortcut::Coach => Some(Action::Coach(Ask::More)),
        Shortcut::CoachOff => view.coach.on.then_some(Action::ToggleCoach),
        Shortcut::Undo => (state.attempt.game.status == Status::Lost).then_some(Action::Undo),
        Shortcut::EndAside => None,
    }
}

pub fn on_event(state: &mut State, event: &Event, screen: Screen) -> Option<Action> {
    if shell::has_dialog(&state.shell) {
        return None;
    }
    let meant = if let Event::Key(stroke) = *event { meaning(state, stroke) } else { None };
    meant.or_else(|| pointing::on_board(state, event, screen).map(|(act, cell)| Action::Play(act, cell)))
}

fn meaning(state: &State, stroke: Stroke) -> Option<Action> {
    match (&state.view.review, stroke.key, ui::heading(stroke)) {
        (Some(review), _, Some((across, down))) => {
            Some(Action::Step((review.step as u32).saturating_add_signed(across + 10 * down)))
        }
        (Some(review), Key::Space | Key::Enter, _) => review::next_guess(review).map(|step| Action::Step(step as u32)),
        _ if stroke.ctrl || stroke.repeat => None,
        (_, Key::Char('e'), _) => Some(Action::ReadNeighbours),
        (_, Key::Char('r'), _) if shell::counts(state.shell.tag.origin) => {
            let is_quick =
                state.attempt.game.status != Status::Playing && state.shell.tag.origin == shell::Origin::Ordinary;
            Some(Action::Shell(if is_quick { Command::Start } else { Command::New }))
        }
        _ => None,
    }
}
