//! What each action costs, and what it does.

use super::coach::{self, Ask};
use super::{Action, Dialog, State, VERBS, camera, consulting, dialogs, layout, motion, moves, review};
use crate::minesweeper::rules;
use crate::shell::{self, Command, Effect, Elapsed, Help, Origin, Stake};
use crate::ui::Input;
use crate::words::Lang;

/// The clock, and a frame's share of whatever is being worked out.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    rules::pass_time(&mut state.attempt.game, elapsed.millis);
    // Closing its dialog cancels a deal.
    state.view.dealing.take_if(|_| !matches!(shell::own(&state.shell), Some(Dialog::Dealing)));
    moves::deal_on(state, screen, effects);
    state.view.review.iter_mut().for_each(review::work);
    coach::work(&mut state.view.coach, &state.attempt.game);
    if state.view.coach.leading && !coach::is_working(&state.view.coach) {
        let grid = motion::gliding(&state.view.motion, layout::grid(state, screen), screen);
        consulting::lead(state, grid, screen);
    }
}

pub fn stake(state: &State, action: Action, _: Lang) -> Stake {
    let game = &state.attempt.game;
    let has_secrets = game.board.is_some() && !rules::is_over(game);
    match action {
        Action::ToggleCoach | Action::Coach(Ask::More) => shell::help_if(!state.view.coach.on, Help::Coach),
        Action::Undo => shell::help_if(true, Help::Undo),
        Action::Shell(Command::Replay) => shell::help_if(true, Help::Replayed),
        Action::Shell(Command::Copy(_)) => shell::help_if(has_secrets, Help::Revealed),
        // Anyone could have the code of a daily or a shared board already.
        Action::Shell(Command::ShareLink | Command::CopyCode) => {
            shell::help_if(has_secrets && state.shell.tag.origin == Origin::Ordinary, Help::Revealed)
        }
        _ => Stake::default(),
    }
}

pub fn note_help(state: &mut State, help: Help) {
    let counts = &mut state.attempt.help;
    let count = match help {
        Help::Undo => &mut counts.undos,
        Help::Replayed => &mut counts.retries,
        _ => &mut counts.hints,
    };
    *count = count.saturating_add(1);
}

pub fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    match action {
        Action::Shell(command) => shell::obey(&VERBS, state, command, input, effects),
        Action::New => {
            let draft = dialogs::draft(&state.attempt);
            shell::open(&VERBS, state, shell::Dialog::Own(Dialog::New(draft)), effects);
        }
        Action::Edit(edit) => {
            if let Some(Dialog::New(draft)) = shell::own_mut(&mut state.shell) {
                dialogs::edit(draft, edit);
            }
        }
        Action::Play(act, cell) => moves::play(state, act, cell, screen, effects),
        Action::Flagging(on) => state.view.flagging = on,
        Action::Zoom => {
            let grid = layout::grid(state, screen);
            motion::glide(&mut state.view.motion, grid, screen);
            camera::toggle(&mut state.view.camera, &grid);
        }
        Action::ReadAround => state.view.around = !state.view.around,
        Action::ToggleCoach | Action::Coach(_) => consulting::consult(state, action, screen, effects),
        Action::Undo => moves::undo(state, screen, effects),
        Action::Step(step) => {
            state.view.review.iter_mut().for_each(|review| review::go_to(review, step as usize));
            if let Some(cell) = state.view.review.as_ref().and_then(review::cell) {
                let grid = layout::grid(state, screen);
                camera::reveal(&mut state.view.camera, &grid, cell);
            }
        }
    }
}
