//! What each action costs, and what it does: a move with its motion and sound, the deal before it, and taking one back.

use super::camera::{self, Grid};
use super::coach::{self, Ask};
use super::{
    Action, Dialog, State, VERBS, View, aside, automatic, coaching, course, draft, exercise, exercise_of, is_aside,
    is_dealing, layout, lesson, motion, new_view, review, speech, tally,
};
use crate::minesweeper::attempt;
use crate::minesweeper::coach::course::exercise as cut_exercise;
use crate::minesweeper::coach::review::after;
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::depth::{self, Logic, Shortfall};
use crate::minesweeper::rules::{self, Act, Cell, Game, Status, Tile};
use crate::minesweeper::topology;
use crate::shell::{self, Command, Effect, Elapsed, Help, Origin, Stake};
use crate::sound::Sound;
use crate::ui::{self, Input, Screen, Shape};
use crate::words::{self, Lang, say};

/// The shares of a deep deal that are done at the click, so that most need no dialog, which would hold up the next click.
const FIRST_SHARES: usize = 6;

/// Advances the clock, and does a frame's share of the deal, the review and the coach's work.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    rules::pass_time(&mut state.attempt.game, elapsed.millis);
    automatic::watch(&mut state.view.consent, &state.attempt, screen.settings);
    // A deal waits while another dialog lies over its own, and closing its own cancels it.
    if is_dealing(state) {
        continue_deal(state, 1, screen, effects);
    } else if !shell::has_dialog(&state.shell) {
        state.view.dealing = None;
    }
    state.view.review.iter_mut().for_each(review::work);
    let seconds = if shell::has_dialog(&state.shell) { 0.0 } else { input.dt };
    if state.view.review.as_mut().is_some_and(|review| review::watch(review, seconds)) {
        follow_review(state, screen);
    }
    if state.view.end_pending {
        show_the_end(state, screen);
    }
    coach::work(&mut state.view.coach, &state.attempt.game);
    if state.view.coach.glide_pending && !coach::is_working(&state.view.coach) {
        let grid = motion::gliding(&state.view.motion, layout::grid(state, screen), screen);
        glide_to_offer(state, grid, screen);
    }
}

/// Brings the proof of a loss into view, or else every mine. Under a mouse the board holds still.
fn show_the_end(state: &mut State, screen: Screen) {
    let grid = layout::grid(state, screen);
    let (hover, keyboard) = (state.shell.interaction.hover, state.shell.interaction.keyboard);
    if state.view.review.is_some() {
        follow_review(state, screen);
    } else if screen.now < state.view.motion.until || hover.is_some_and(|at| grid.card.contains(at) && !keyboard) {
        return;
    } else if !show_verdict(state, grid, screen) && camera::overflows(&grid) {
        motion::glide(&mut state.view.motion, grid, screen);
        state.view.camera.showing = Some(0.0);
    }
    state.view.end_pending = false;
}

/// Returns whether there is such a proof.
fn show_verdict(state: &mut State, grid: Grid, screen: Screen) -> bool {
    let Some(mut cells) = super::verdict_proof(state).map(|it| coach::extent(it, super::shown(state))) else {
        return false;
    };
    let judged = state.view.review.as_ref().map_or(Some(state.view.cursor), review::cell);
    cells.extend(judged.filter(|&cell| topology::distance(grid.size, cell, cells[0]) < 400));
    motion::glide(&mut state.view.motion, grid, screen);
    // Nothing has pointed the player to this proof, so on a phone it is shown larger than the coach's.
    let least = camera::LEAST_MARKED * if ui::shape(screen) == Shape::Wide { 1.0 } else { 1.4 };
    camera::show_proof(&mut state.view.camera, &grid, &cells, least);
    true
}

/// Keeps the review's move in view, and comes closer for the proof against a needless guess.
fn follow_review(state: &mut State, screen: Screen) {
    let grid = layout::grid(state, screen);
    let is_watching = state.view.review.as_ref().is_some_and(|review| review.watching.is_some());
    if is_watching || !show_verdict(state, grid, screen) {
        if state.view.camera.showing.take().is_some() {
            motion::glide(&mut state.view.motion, grid, screen);
        }
        let (grid, cell) = (layout::grid(state, screen), state.view.review.as_ref().and_then(review::cell));
        cell.filter(|_| camera::overflows(&grid))
            .into_iter()
            .for_each(|cell| camera::reveal(&mut state.view.camera, &grid, cell));
    }
}

pub fn stake(state: &State, action: Action, _: Lang) -> Stake {
    let game = &state.attempt.game;
    let has_secrets = game.board.is_some() && !rules::is_over(game);
    match action {
        _ if is_aside(state) => Stake::default(),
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
    let counts = &mut state.waiting.as_mut().map_or(&mut state.attempt, |waiting| &mut waiting.0).help;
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
            let draft = draft::like(super::played(state).0, screen);
            shell::open(&VERBS, state, shell::Dialog::Own(Dialog::New(draft)), effects);
        }
        Action::More | Action::Edit(_) => {
            let Some(mut draft) = draft::open(state) else { return };
            if let Action::Edit(edit) = action {
                draft::edit(&mut draft, edit, screen);
            }
            // A custom board has its numbers under More.
            let shows_more = matches!(shell::own(&state.shell), Some(Dialog::More(_)))
                || matches!(action, Action::More | Action::Edit(draft::Edit::Preset(None)));
            shell::push(&mut state.shell, shell::Dialog::Own(Dialog::New(draft)));
            if shows_more {
                shell::push(&mut state.shell, shell::Dialog::Own(Dialog::More(draft)));
            }
            let remembered = draft::remembering(draft, screen.settings);
            effects.extend((remembered != screen.settings).then_some(Effect::Settings(remembered)));
        }
        Action::Play(act, cell) if exercise_of(state).is_some() => {
            effects.extend(exercise::answer(state, act, cell, input))
        }
        Action::Play(act, cell) => play(state, act, cell, screen, effects),
        Action::Flagging(on) => state.view.flagging = on,
        Action::Zoom => {
            let grid = layout::grid(state, screen);
            motion::glide(&mut state.view.motion, grid, screen);
            camera::toggle(&mut state.view.camera, &grid);
        }
        Action::ReadNeighbours => state.view.reading_neighbours = !state.view.reading_neighbours,
        Action::ToggleCoach | Action::Coach(_) if exercise_of(state).is_some() => {
            effects.extend(exercise::consult(state, action, input))
        }
        Action::ToggleCoach | Action::Coach(_) => consult(state, action, screen, effects),
        Action::Undo => undo(state, screen, effects),
        Action::Step(step) => {
            if let Some(review) = &mut state.view.review {
                review.watching = None;
                review::go_to(review, step as usize);
            }
            follow_review(state, screen);
        }
        Action::Watch(on) => {
            state.view.review.iter_mut().for_each(|review| review::set_watching(review, on));
            follow_review(state, screen);
        }
        Action::Speed(percent) => state.view.review.iter_mut().for_each(|review| review.speed = percent),
        Action::Details => shell::open(&VERBS, state, shell::Dialog::Own(Dialog::Result), effects),
        Action::Chapter(chapter) => {
            state.example = Some(Box::new(cut_exercise(chapter, course::EXAMPLE)));
            shell::open(&VERBS, state, shell::Dialog::Own(Dialog::Chapter(chapter)), effects);
        }
        Action::Exercise(chapter, number) => {
            exercise::begin(state, chapter, number.max(course::grade_in(state, chapter).next));
            effects.push(Effect::Save);
        }
        Action::EndAside => {
            aside::leave(state);
            effects.push(Effect::Save);
        }
    }
}

/// Carries out a request to the coach: plays its moves, and brings its proof into view.
fn consult(state: &mut State, action: Action, screen: Screen, effects: &mut Vec<Effect>) {
    let (grid, played, was_on) = (layout::grid(state, screen), state.attempt.game.moves.len(), state.view.coach.on);
    state.view.news.clear();
    if let Action::Coach(ask) = action {
        for (act, cell) in coach::answer(&mut state.view.coach, ask, &state.attempt.game) {
            play(state, act, cell, screen, effects);
        }
    } else {
        state.view.coach.on = !was_on;
        state.view.camera.showing = None;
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
    let extent = coach::offer(&state.view.coach).map(|proof| coach::extent(proof, &state.attempt.game));
    if let Some(extent) = extent.filter(|_| coaching(state) && !state.view.coach.glide_pending) {
        let grid = layout::grid(state, screen);
        // On a wide screen the card has a close-up of its own.
        let least = if ui::shape(screen) == Shape::Wide { 0.0 } else { camera::LEAST_MARKED };
        camera::show_proof(&mut state.view.camera, &grid, &extent, least);
    }
}

/// Does so many frames' shares of a no-guess deal. Once there is a board, the click that waited for it is played.
fn continue_deal(state: &mut State, shares: usize, screen: Screen, effects: &mut Vec<Effect>) {
    let Some((job, first)) = &mut state.view.dealing else { return };
    let (first, attempt) = (*first, &mut state.attempt);
    let Some(dealt) = (0..shares).find_map(|_| depth::work_a_frame(job)) else {
        return shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Dealing));
    };
    let board = match dealt {
        Ok(board) => board,
        Err(Shortfall::Shallow(board)) => {
            attempt.fell_short = true;
            board
        }
        Err(Shortfall::Impossible) if attempt::dealt(attempt).logic != Logic::Any => {
            (attempt.fell_short, *job) = (true, depth::start(attempt.game.size, first, attempt.seed, Logic::Any));
            return shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Dealing));
        }
        Err(Shortfall::Impossible) => {
            (attempt.deal, attempt.fell_back) = (Deal::Opening, true);
            deal::board(attempt.game.size, attempt.deal, first, attempt.seed)
        }
    };
    let shortfall = [(attempt.fell_back, "mines.deal.failed"), (attempt.fell_short, "mines.logic.failed")];
    effects.extend(shortfall.iter().find(|it| it.0).map(|it| Effect::Toast(say(screen.lang, it.1))));
    attempt.game.board = Some(board);
    state.view.dealing = None;
    shell::close_all(&mut state.shell);
    play(state, Act::Open, first, screen, effects);
}

pub fn play(state: &mut State, act: Act, cell: Cell, screen: Screen, effects: &mut Vec<Effect>) {
    if rules::is_over(&state.attempt.game) || state.view.review.is_some() {
        return;
    }
    let State { attempt, view, shell, waiting, .. } = state;
    let game = &mut attempt.game;
    if waiting.is_some() && matches!(act, Act::Open | Act::Chord) {
        return effects.push(Effect::Toast(say(screen.lang, "mines.position.blind")));
    }
    view.refused = shell.tag.origin == Origin::Lesson && lesson::wanted(game) != Some((act, cell));
    if view.refused {
        (view.cursor, view.news) = (cell, say(screen.lang, "mines.say.astray"));
        return effects.push(Effect::Sound(Sound::Wrong));
    }
    if rules::needs_mines(game, act, cell) {
        if attempt.deal == Deal::NoGuess {
            view.dealing = Some((depth::start(game.size, cell, attempt.seed, attempt.logic), cell));
            let shares = if attempt.logic == Logic::Any { 2 } else { FIRST_SHARES };
            return continue_deal(state, shares, screen, effects);
        }
        game.board = Some(deal::board(game.size, attempt.deal, cell, attempt.seed));
    }
    let before = rules::tile(game, cell);
    let mut opened = rules::play(game, act, cell);
    if rules::tile(game, cell) != before {
        motion::change(&mut view.motion, game.size, cell, 0.0, screen);
    }
    // Taking a flag away sets nothing off, or it would come straight back.
    let is_assisted = shell::counts(shell.tag.origin) && waiting.is_none() && (act == Act::Flag || !opened.is_empty());
    let was_helped = is_assisted && !view.consent.is_lacking && automatic::play_on(game, cell, &mut opened, screen);
    motion::ripple(&mut view.motion, game.size, &opened, screen);
    (view.cursor, view.tally) = (cell, tally::of(game));
    effects.push(Effect::Save);
    let (heard, told) = feedback(game, (act, cell), before, opened.len(), screen.lang);
    view.news = format!("{told} {}", speech::left(game, screen.lang));
    view.reading_neighbours = false;
    effects.extend(heard.map(Effect::Sound));
    if rules::is_over(game) {
        motion::finale(&mut view.motion, game, cell, screen);
        view.end_pending = true;
    }
    coach::inform(&mut view.coach, game, screen);
    if was_helped && shell::is_record_at_stake(&VERBS, state) {
        shell::mark_help(&VERBS, state, Help::Automatic, effects);
    }
}

/// The sound and the words for a move that has just been played on a tile that was `before`.
fn feedback(game: &Game, (act, cell): (Act, Cell), before: Tile, opened: usize, lang: Lang) -> (Option<Sound>, String) {
    let opening = |sound| (Some(sound), words::count(lang, "mines.say.opened", opened as i64, &[]));
    let (sound, key) = match act {
        _ if game.status == Status::Won => return opening(Sound::Win),
        _ if game.status == Status::Lost => return opening(Sound::Blast),
        _ if opened > 0 => return opening(if opened > 1 { Sound::Clearing } else { Sound::Open }),
        Act::Chord if rules::is_unfinished(game, cell) => (Some(Sound::Wrong), "unmatched"),
        Act::Chord => (None, "idle"),
        // Marking an open cell does no more than opening it.
        _ if before == Tile::Open => (None, "idle"),
        Act::Open => (Some(Sound::Wrong), "guarded"),
        Act::Flag => (Some(Sound::Mark), "flagged"),
        Act::Question => (Some(Sound::Mark), "questioned"),
        Act::Unmark => (Some(Sound::Unmark), "unmarked"),
    };
    (sound, say(lang, &format!("mines.say.{key}")))
}

/// Takes back the move that lost.
fn undo(State { attempt, view, shell, .. }: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    let (lost, fatal) = (&attempt.game, attempt.game.moves.last().map(|last| last.cell));
    let mut game = after(lost, lost.moves.len().saturating_sub(1));
    // A board from outside can be lost on its first click, and then the clock has not begun.
    game.clock_ms = if game.status == Status::Ready { 0 } else { lost.clock_ms };
    *view = View {
        coach: std::mem::take(&mut view.coach),
        flagging: view.flagging,
        camera: view.camera,
        ..new_view(&game)
    };
    view.camera.showing = None;
    view.cursor = fatal.filter(|_| game.moves.len() > 1).unwrap_or(view.cursor);
    attempt.game = game;
    shell::close_all(shell);
    coach::inform(&mut view.coach, &attempt.game, screen);
    effects.push(Effect::Save);
}
