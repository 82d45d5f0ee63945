//! What each action costs, and what it does.

use super::camera::{self, Grid};
use super::coach::{self, Ask};
use super::{Action, Dialog, State, VERBS, coaching, dialogs, is_dealing, layout, motion, moves, review};
use crate::minesweeper::rules;
use crate::shell::{self, Command, Effect, Elapsed, Help, Origin, Stake};
use crate::ui::{self, Input, Screen, Shape};
use crate::words::{Lang, say};

/// Advances the clock, and does a frame's share of the deal, the review and the coach's work.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    rules::pass_time(&mut state.attempt.game, elapsed.millis);
    // A deal waits while another dialog lies over its own, and closing its own cancels it.
    if is_dealing(state) {
        moves::continue_deal(state, screen, effects);
    } else if !shell::has_dialog(&state.shell) {
        state.view.dealing = None;
    }
    state.view.review.iter_mut().for_each(review::work);
    coach::work(&mut state.view.coach, &state.attempt.game);
    if state.view.coach.glide_pending && !coach::is_working(&state.view.coach) {
        let grid = motion::gliding(&state.view.motion, layout::grid(state, screen), screen);
        glide_to_offer(state, grid, screen);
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
        Action::ReadNeighbours => state.view.reading_neighbours = !state.view.reading_neighbours,
        Action::ToggleCoach | Action::Coach(_) => consult(state, action, screen, effects),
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

/// Carries out a request to the coach: plays its moves, and brings its proof into view.
fn consult(state: &mut State, action: Action, screen: Screen, effects: &mut Vec<Effect>) {
    let (grid, played, was_on) = (layout::grid(state, screen), state.attempt.game.moves.len(), state.view.coach.on);
    state.view.news.clear();
    if let Action::Coach(ask) = action {
        for (act, cell) in coach::answer(&mut state.view.coach, ask, &state.attempt.game) {
            moves::play(state, act, cell, screen, effects);
        }
    } else {
        state.view.coach.on = !was_on;
        camera::leave_proof(&mut state.view.camera);
    }
    coach::inform(&mut state.view.coach, &state.attempt.game, screen);
    if action != Action::Coach(Ask::Odds) {
        let same_proof = action == Action::Coach(Ask::More) && was_on && played == state.attempt.game.moves.len();
        coach::fade_in(&mut state.view.coach, same_proof, screen);
        glide_to_offer(state, grid, screen);
    } else if state.view.coach.odds && ui::shape(screen) != Shape::Wide {
        // A small card has no line to say what the figures are.
        effects.push(Effect::Toast(say(screen.lang, "mines.coach.percent")));
    }
    if state.view.coach.on != was_on || action == Action::Coach(Ask::Odds) {
        effects.push(Effect::Save);
    }
}

/// Glides from where the board was to the coach's offer, or waits until there is one.
fn glide_to_offer(state: &mut State, from: Grid, screen: Screen) {
    motion::glide(&mut state.view.motion, from, screen);
    state.view.coach.glide_pending = coach::is_working(&state.view.coach);
    let extent = coach::extent(&state.view.coach, &state.attempt.game);
    if let Some(extent) = extent.filter(|_| coaching(state) && !state.view.coach.glide_pending) {
        let grid = layout::grid(state, screen);
        // On a wide screen the card has a close-up of its own.
        camera::show_proof(&mut state.view.camera, &grid, extent, ui::shape(screen) != Shape::Wide);
    }
}
