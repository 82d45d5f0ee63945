//! Everything that changes the game: a move with its motion and sound, the deal before it, and going back.

use super::camera::{self, Zoom};
use super::{Dialog, View, coach, layout, lesson, motion, new_view, speech, tally};
use crate::minesweeper::attempt::{self};
use crate::minesweeper::coach::review;
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::no_guess;
use crate::minesweeper::formats::records;
use crate::minesweeper::rules::{self, Act, Cell, Game, Status, Tile};
use crate::minesweeper::{self, Setup, State};
use crate::sound::Sound;
use crate::ui::{Effect, Input, Origin, Screen};
use crate::words;

/// Does a frame's share of a no-guess deal. Once there is a board, the click that waited for it is played.
pub fn deal_on(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    let Some((job, first)) = &mut state.view.dealing else { return };
    let (first, attempt) = (*first, &mut state.attempt);
    let Some(dealt) = no_guess::advance(job, no_guess::FRAME_STEPS) else {
        state.view.dialog = Some(Dialog::Dealing);
        return;
    };
    attempt.game.board = Some(dealt.unwrap_or_else(|_| {
        attempt.deal = Deal::Opening;
        effects.push(Effect::Toast(words::say(input.screen.lang, "mines.deal.failed")));
        deal::board(attempt.game.size, attempt.deal, first, attempt.seed)
    }));
    (state.view.dealing, state.view.dialog) = (None, None);
    play(state, Act::Open, first, input, effects);
}

pub fn play(state: &mut State, act: Act, cell: Cell, input: &Input, effects: &mut Vec<Effect>) {
    if rules::is_over(&state.attempt.game) || state.view.review.is_some() {
        return;
    }
    let (screen, grid) = (input.screen, layout::grid(state, input.screen));
    let State { attempt, view, origin, .. } = state;
    let game = &mut attempt.game;
    view.astray = *origin == Origin::Lesson && lesson::wanted(game) != Some((act, cell));
    if view.astray {
        (view.cursor, view.news) = (cell, words::say(screen.lang, "mines.say.astray"));
        return sound(Sound::Wrong, effects);
    }
    if rules::needs_mines(game, act, cell) {
        if attempt.deal == Deal::NoGuess {
            view.dealing = Some((no_guess::start(game.size, cell, attempt.seed), cell));
            return deal_on(state, input, effects);
        }
        game.board = Some(deal::board(game.size, attempt.deal, cell, attempt.seed));
    }
    let before = rules::tile(game, cell);
    let opened = rules::play(game, act, cell);
    if rules::tile(game, cell) != before {
        motion::mark(&mut view.motion, game.size, cell, screen);
    }
    motion::ripple(&mut view.motion, game.size, &opened, screen);
    (view.cursor, view.clock_started, view.tally) = (cell, *origin != Origin::Lesson, tally::of(game));
    effects.push(Effect::Save);
    let heard = sound_of(game, (act, cell), before, opened.len());
    // Marking an open cell does no more than opening it.
    let told = if before == Tile::Open { Act::Chord } else { act };
    view.news = speech::of_move(game, told, opened.len(), heard == Some(Sound::Wrong), screen.lang);
    view.around = false;
    heard.into_iter().for_each(|heard| sound(heard, effects));
    if rules::is_over(game) {
        motion::finale(&mut view.motion, game, cell, screen);
        motion::glide(&mut view.motion, grid, screen);
        // Every mine comes into view, and zooming back in returns to the last move.
        view.camera = camera::looking_at(cell, Zoom::Whole);
        records::add(&mut state.records, &state.attempt, input.date);
        effects.extend(records::rank(&state.records, &state.attempt).map(|_| Effect::Record));
        effects.extend(minesweeper::outcome(state).map(Effect::Ended));
    }
    coach::inform(state, screen);
}

/// The sound of a move that has just been played on a tile that was `before`.
fn sound_of(game: &Game, (act, cell): (Act, Cell), before: Tile, opened: usize) -> Option<Sound> {
    match (game.status, act) {
        (Status::Won, _) => Some(Sound::Win),
        (Status::Lost, _) => Some(Sound::Blast),
        _ if opened > 0 => Some(if opened > 1 { Sound::Clearing } else { Sound::Open }),
        (_, Act::Chord) => rules::is_unfinished(game, cell).then_some(Sound::Wrong),
        _ if before == Tile::Open => None,
        (_, Act::Open) => Some(Sound::Wrong),
        (_, Act::Unmark) => Some(Sound::Unmark),
        _ => Some(Sound::Mark),
    }
}

/// The coach plays several moves at once, whose sounds would add up.
fn sound(sound: Sound, effects: &mut Vec<Effect>) {
    if !effects.contains(&Effect::Sound(sound)) {
        effects.push(Effect::Sound(sound));
    }
}

/// The coach does not follow into a new game, which it would keep out of the best times.
pub fn restart(state: &mut State, setup: &Setup, input: &Input, effects: &mut Vec<Effect>) {
    if attempt::in_progress(&state.attempt) {
        effects.extend(minesweeper::outcome(state).map(Effect::Ended));
    }
    state.attempt = minesweeper::new_attempt(setup, input.seed);
    state.view = View { interaction: std::mem::take(&mut state.view.interaction), ..new_view(&state.attempt.game) };
    effects.push(Effect::Save);
}

/// Takes back the move that lost.
pub fn undo(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    state.attempt.help.undos = state.attempt.help.undos.saturating_add(1);
    let game = &state.attempt.game;
    let mut earlier = review::after(game, game.moves.len().saturating_sub(1));
    // A board from outside can be lost on its first click, and then the clock has not begun.
    earlier.clock_ms = if earlier.status == Status::Ready { 0 } else { game.clock_ms };
    go_back(state, earlier, screen, effects);
}

/// The same board again, from the same first cell.
pub fn retry(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    state.attempt.help.retries = state.attempt.help.retries.saturating_add(1);
    let mut fresh = review::after(&state.attempt.game, 0);
    if let Some(first) = rules::first_cell(&state.attempt.game) {
        rules::play(&mut fresh, Act::Open, first);
    }
    go_back(state, fresh, screen, effects);
}

fn go_back(state: &mut State, game: Game, screen: Screen, effects: &mut Vec<Effect>) {
    let (view, cursor) = (&mut state.view, state.attempt.game.moves.last().map(|last| last.cell));
    let (interaction, coach) = (std::mem::take(&mut view.interaction), std::mem::take(&mut view.coach));
    *view = View { interaction, coach, flagging: view.flagging, ..new_view(&game) };
    view.cursor = cursor.filter(|_| game.moves.len() > 1).unwrap_or(view.cursor);
    state.attempt.game = game;
    coach::inform(state, screen);
    effects.push(Effect::Save);
}
