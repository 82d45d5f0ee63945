//! Everything that changes the game: a move with its motion and sound, the deal before it, and taking one back.

use super::camera::{self, Zoom};
use super::{Dialog, State, View, coach, layout, lesson, motion, new_view, speech, tally};
use crate::minesweeper::coach::review;
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::no_guess;
use crate::minesweeper::rules::{self, Act, Cell, Game, Status, Tile};
use crate::shell::{self, Effect, Origin};
use crate::sound::Sound;
use crate::ui::Screen;
use crate::words;

/// Does a frame's share of a no-guess deal. Once there is a board, the click that waited for it is played.
pub fn continue_deal(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    let Some((job, first)) = &mut state.view.dealing else { return };
    let (first, attempt) = (*first, &mut state.attempt);
    let Some(dealt) = no_guess::advance(job, no_guess::FRAME_STEPS) else {
        return shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Dealing));
    };
    attempt.game.board = Some(dealt.unwrap_or_else(|_| {
        attempt.deal = Deal::Opening;
        effects.push(Effect::Toast(words::say(screen.lang, "mines.deal.failed")));
        deal::board(attempt.game.size, attempt.deal, first, attempt.seed)
    }));
    state.view.dealing = None;
    shell::close_all(&mut state.shell);
    play(state, Act::Open, first, screen, effects);
}

pub fn play(state: &mut State, act: Act, cell: Cell, screen: Screen, effects: &mut Vec<Effect>) {
    if rules::is_over(&state.attempt.game) || state.view.review.is_some() {
        return;
    }
    let grid = layout::grid(state, screen);
    let State { attempt, view, shell } = state;
    let game = &mut attempt.game;
    view.refused = shell.tag.origin == Origin::Lesson && lesson::wanted(game) != Some((act, cell));
    if view.refused {
        (view.cursor, view.news) = (cell, words::say(screen.lang, "mines.say.astray"));
        return effects.push(Effect::Sound(Sound::Wrong));
    }
    if rules::needs_mines(game, act, cell) {
        if attempt.deal == Deal::NoGuess {
            view.dealing = Some((no_guess::start(game.size, cell, attempt.seed), cell));
            return continue_deal(state, screen, effects);
        }
        game.board = Some(deal::board(game.size, attempt.deal, cell, attempt.seed));
    }
    let before = rules::tile(game, cell);
    let opened = rules::play(game, act, cell);
    if rules::tile(game, cell) != before {
        motion::mark(&mut view.motion, game.size, cell, screen);
    }
    motion::ripple(&mut view.motion, game.size, &opened, screen);
    (view.cursor, view.tally) = (cell, tally::of(game));
    effects.push(Effect::Save);
    let heard = sound_of(game, (act, cell), before, opened.len());
    // Marking an open cell does no more than opening it.
    let told = if before == Tile::Open { Act::Chord } else { act };
    view.news = speech::of_move(game, told, opened.len(), heard == Some(Sound::Wrong), screen.lang);
    view.reading_neighbours = false;
    effects.extend(heard.map(Effect::Sound));
    if rules::is_over(game) {
        motion::finale(&mut view.motion, game, cell, screen);
        motion::glide(&mut view.motion, grid, screen);
        // Every mine comes into view, and zooming back in returns to the last move.
        view.camera = camera::looking_at(cell, Zoom::Whole);
    }
    coach::inform(&mut view.coach, game, screen);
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

/// Takes back the move that lost.
pub fn undo(State { attempt, view, shell }: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    let (lost, fatal) = (&attempt.game, attempt.game.moves.last().map(|last| last.cell));
    let mut game = review::after(lost, lost.moves.len().saturating_sub(1));
    // A board from outside can be lost on its first click, and then the clock has not begun.
    game.clock_ms = if game.status == Status::Ready { 0 } else { lost.clock_ms };
    *view = View { coach: std::mem::take(&mut view.coach), flagging: view.flagging, ..new_view(&game) };
    view.cursor = fatal.filter(|_| game.moves.len() > 1).unwrap_or(view.cursor);
    attempt.game = game;
    shell::close_all(shell);
    coach::inform(&mut view.coach, &attempt.game, screen);
    effects.push(Effect::Save);
}
