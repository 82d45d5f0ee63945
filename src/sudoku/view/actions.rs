//! What each action costs, and what it does.

use super::coach::{self, Ask, Stage};
use super::moves::{can_undo, light, make, show_change};
use super::typing::{self, Source};
use super::{
    Action, Dialog, Mode, News, State, VERBS, advance_deal, announce, attempt, collections, counting, course, exercise,
    is_lesson, is_playable, is_typing, is_won, lesson, palette, picks_digit_first, print, review, summary, tools, zoom,
};
use crate::settings::{Mistakes, Settings};
use crate::shell::{self, AppDialog, Command, Effect, Elapsed, Help, Stake};
use crate::sudoku::coach::advice::{self, Finding};
use crate::sudoku::grid::{EMPTY, NO_CELLS, Rules, each_cell, has_digit, just};
use crate::sudoku::rules::{self, Move};
use crate::sudoku::shape::variant::LATIN;
use crate::ui::{Input, Screen};
use crate::words::{self, Lang, say};

/// Runs the clock, and does a frame's share of the dealing, coaching and printing.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    let is_fresh = attempt(state).millis == 0;
    rules::run_clock(state.waiting.as_deref_mut().unwrap_or(&mut state.game), elapsed.millis.into());
    effects.extend(advance_deal(state, screen).then_some(Effect::Save));
    effects.extend(counting::work(state));
    state.view.coach.iter_mut().for_each(coach::work);
    effects.extend(print::work(state, screen.lang));
    effects.extend(state.view.notice.take().map(|key| Effect::Toast(say(screen.lang, key))));
    effects.extend(state.view.left_out.take().map(|(count, first)| {
        let cause = words::fault(screen.lang, &first);
        Effect::Toast(words::count(screen.lang, "sudoku.collection.left-out", count as i64, &[("cause", &cause)]))
    }));
    // The setting can also come from an import or another window, which must not mark a game that is under way.
    let (asked, standing) = (screen.settings.mistakes == Mistakes::Solution, super::standing(state));
    let is_chosen_here = !std::mem::replace(&mut state.view.asked_checks, asked)
        && matches!(shell::top(&state.shell), Some(shell::Dialog::App(AppDialog::Settings)));
    let applies = is_fresh || is_chosen_here || standing.helped;
    if asked && applies && state.view.solution.is_some() && standing.timed && !standing.aside {
        shell::mark_help(&VERBS, state, Help::Checked, effects);
    }
    typing::forget_started_draft(state);
}

pub fn end_frame(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    effects.append(&mut state.view.owed);
    zoom::follow(state, input.screen);
    review::work(state);
    summary::work(state);
    course::refresh(state);
    collections::refresh(state);
    state.view.adding = false;
    if is_won(state) && !is_lesson(state) {
        effects.extend(collections::tick_off(state));
        let settings = Settings { has_won_sudoku: true, ..input.screen.settings };
        effects.extend((settings != input.screen.settings).then_some(Effect::Settings(settings)));
    }
}

pub fn stake(state: &State, action: Action, lang: Lang) -> Stake {
    let in_game = matches!(state.view.mode, Mode::Play) && is_playable(state);
    match action {
        Action::ToggleCoach | Action::Singles if !counting::has_coach(state) => Stake::default(),
        Action::ToggleCoach => shell::help_if(in_game && state.view.coach.is_none(), Help::Coach),
        Action::FillNotes => shell::help_if(in_game, Help::FilledNotes),
        Action::Singles => shell::help_if(in_game, Help::Singles),
        Action::Print(None) => shell::help_if(in_game, Help::Revealed),
        Action::Shell(Command::Replay) => {
            let loss = rules::in_progress(attempt(state)).then(|| say(lang, "sudoku.restart.about"));
            Stake { help: Some(Help::Replayed), loss }
        }
        // Where there is one solution, the verdict on an added clue would check a guess.
        Action::EditClues => shell::help_if(state.view.solution.is_some(), Help::Checked),
        Action::Coach(Ask::Rewind) => Stake { help: None, loss: Some(say(lang, "sudoku.coach.undo.about")) },
        Action::ClearClues => Stake { help: None, loss: Some(say(lang, "sudoku.typing.clear.about")) },
        Action::EndAside if typing::has_unkept_changes(state) => {
            Stake { help: None, loss: Some(say(lang, "sudoku.typing.leave.about")) }
        }
        Action::RemoveCollection(_) => Stake { help: None, loss: Some(say(lang, "sudoku.collection.remove.about")) },
        _ => Stake::default(),
    }
}

pub fn note_help(state: &mut State, help: Help) {
    let kind = match help {
        Help::FilledNotes => rules::Help::FilledNotes,
        Help::Checked | Help::Revealed => rules::Help::Checked,
        Help::Replayed => rules::Help::Replayed,
        Help::Coach | Help::Undo | Help::Practice | Help::Singles | Help::Automatic => rules::Help::Coach,
    };
    rules::note_help(state.waiting.as_deref_mut().unwrap_or(&mut state.game), kind);
}

pub fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    state.view.refused = None;
    match action {
        Action::Open(dialog) => shell::open(&VERBS, state, shell::Dialog::Own(dialog), effects),
        Action::ToggleCoach | Action::Singles if !counting::has_coach(state) && is_playable(state) => {
            shell::open(&VERBS, state, shell::Dialog::Own(Dialog::Rules), effects)
        }
        Action::StopCounting => counting::stop(state),
        Action::Shell(command) => shell::obey(&VERBS, state, command, input, effects),

        Action::Pad(digit) if is_typing(state) && !picks_digit_first(state, screen) => {
            effects.extend(typing::act(state, Action::Digit(digit)))
        }
        Action::Digit(_) | Action::Erase | Action::Undo if is_typing(state) => {
            effects.extend(typing::act(state, action))
        }
        Action::EndRow | Action::ClearClues | Action::Boxes(_) => effects.extend(typing::act(state, action)),
        Action::Pad(digit) | Action::Digit(digit) | Action::Note(_, digit) if is_answer(state, action, screen) => {
            effects.extend(exercise::answer(state, digit, input))
        }
        Action::Pad(_) | Action::Digit(_) | Action::Note(..) | Action::Erase | Action::FillNotes => {
            effects.extend(write(state, action, screen))
        }
        Action::Pictures => {
            effects.push(Effect::Settings(Settings { pictures: !screen.settings.pictures, ..screen.settings }))
        }
        Action::Zoom => zoom::toggle(state, screen),
        Action::MoreKeys => state.view.key_page += 1,
        Action::Undo if !can_undo(state) => {}
        Action::Undo | Action::Redo => {
            shell::close_all(&mut state.shell);
            let back = action == Action::Undo;
            let change = if back { rules::undo(&mut state.game) } else { rules::redo(&mut state.game) };
            effects.extend(change.map(|change| show_change(state, change, back, screen)).unwrap_or_default());
        }
        Action::ToggleNotes
        | Action::Notes(_)
        | Action::Palette
        | Action::Pairs
        | Action::ToggleTools
        | Action::Bookmark
        | Action::SetBookmark(_)
        | Action::GoToBookmark
        | Action::Singles => effects.extend(use_tool(state, action, screen)),
        Action::ToggleCoach if !is_playable(state) => {}
        Action::ToggleCoach => {
            state.shell.interaction.shifted = true;
            if state.view.coach.take().is_none() {
                let hint = exercise::of(state).map(|it| coach::from_the_start(exercise::hint(it)));
                (state.view.coach, state.view.news) = (hint.or_else(|| Some(coach::start(state, screen))), None);
                effects.extend(exercise::spend(state, false, input));
            }
            effects.push(Effect::Save);
        }
        Action::Coach(_) if !is_playable(state) => {}
        Action::Coach(ask) => {
            let before = state.game.position;
            effects.extend(consult(state, ask, input));
            if state.game.position > before {
                finish_if_trivial(state, screen, effects);
            }
        }
        Action::Seek(position) => review::seek(state, position),

        // A game that is still being dealt cannot be set aside.
        Action::Type | Action::Exercise(..) if state.view.dealing.is_some() => {}
        Action::Type => {
            let Some(Dialog::More(choices)) = shell::own(&state.shell) else { return };
            typing::begin(
                state,
                Source::Draft,
                typing::draft(state),
                if choices.variant == LATIN { Rules::Latin } else { Rules::Classic },
            );
        }
        Action::EditClues => typing::begin(
            state,
            Source::Game,
            attempt(state).puzzle.givens,
            attempt(state).puzzle.shape.rules.unwrap_or_default(),
        ),
        Action::Mend => {
            typing::mend(state);
            effects.push(Effect::Save);
        }
        Action::Turn(number) => {
            if let Some(Dialog::Collection((_, puzzle))) = shell::own_mut(&mut state.shell) {
                *puzzle = number.saturating_sub(1) as usize * collections::PER_PAGE;
            }
        }
        Action::RemoveCollection(nth) => {
            state.removed = state.shelf.collections.get(nth).cloned();
            shell::close(&mut state.shell);
            effects.push(Effect::Collection);
        }
        Action::Exercise(technique, number) => {
            exercise::begin(state, technique, number.max(super::standing::grade_in(state, technique).next));
            effects.push(Effect::Save);
        }
        Action::EndAside => {
            exercise::leave(state);
            let resumes_coaching = exercise::of(state).is_some() && state.was_coaching;
            super::end_aside(state);
            state.view.coach = resumes_coaching.then(|| coach::start(state, screen));
        }
        Action::Print(count) => effects.extend(print::begin(state, count, input)),
    }
}

/// Any tool but those that write.
fn use_tool(state: &mut State, action: Action, screen: Screen) -> Vec<Effect> {
    let suits_exercise = matches!(action, Action::Palette | Action::Pairs);
    if !is_playable(state) || !lesson::allows(state, action) || exercise::of(state).is_some() && !suits_exercise {
        return Vec::new();
    }
    shell::close_all(&mut state.shell);
    let State { view, game, .. } = state;
    match (action, game.bookmark) {
        (Action::ToggleNotes | Action::Notes(_), _) => {
            let style = if let Action::Notes(style) = action { style } else { view.style };
            (view.noting, view.style, view.palette) = (!view.noting || view.style != style, style, None);
            announce(view, News::Noting);
        }
        (Action::Palette, _) => {
            view.palette = view.palette.xor(Some(EMPTY));
            announce(view, News::Palette);
        }
        (Action::Pairs, _) => {
            view.pairs = !view.pairs;
            announce(view, News::Pairs);
        }
        (Action::ToggleTools, _) => {
            return vec![Effect::Settings(Settings {
                all_tools: Some(!tools::wants_all(state, screen)),
                ..screen.settings
            })];
        }
        (Action::Bookmark, Some(_)) => shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Bookmark)),
        (Action::SetBookmark(false), _) => game.bookmark = None,
        (Action::Bookmark | Action::SetBookmark(_), _) => {
            game.bookmark = Some(game.position);
            return vec![Effect::Save, Effect::Toast(say(screen.lang, "sudoku.bookmark.set"))];
        }
        (Action::GoToBookmark, Some(bookmark)) if bookmark != game.position => {
            let (back, nearest) =
                (bookmark < game.position, if bookmark < game.position { bookmark } else { bookmark - 1 });
            rules::go_to(game, bookmark);
            return show_change(state, state.game.moves[nearest].clone(), back, screen);
        }
        (Action::Singles, _) => return fill_singles(state, screen),
        _ => {}
    }
    vec![Effect::Save]
}

/// Where a digit or a note is wrong, the coach says so instead.
fn fill_singles(state: &mut State, screen: Screen) -> Vec<Effect> {
    let Finding::Sound(position, _) = advice::inspect(&state.game, state.view.solution) else {
        state.view.coach = Some(coach::start(state, screen));
        return Vec::new();
    };
    let effects = make(state, Move::PlaceAll(advice::singles(&position)), screen);
    if effects.is_empty() { vec![Effect::Toast(say(screen.lang, "sudoku.singles.none"))] } else { effects }
}

fn finish_if_trivial(state: &mut State, screen: Screen, effects: &mut Vec<Effect>) {
    let is_wanted = screen.settings.finish_singles && matches!(state.view.mode, Mode::Play) && is_playable(state);
    if let Some(last) =
        (is_wanted && counting::has_coach(state)).then(|| advice::finishing(&state.game, state.view.solution)).flatten()
    {
        shell::mark_help(&VERBS, state, Help::Singles, effects);
        effects.extend(make(state, last, screen));
    }
}

/// Whether a digit answers an exercise, and neither colours nor is only picked.
fn is_answer(state: &State, action: Action, screen: Screen) -> bool {
    let is_taken = match action {
        Action::Note(..) => false,
        _ => state.view.palette.is_some() || matches!(action, Action::Pad(_)) && picks_digit_first(state, screen),
    };
    exercise::of(state).is_some() && !is_taken
}

/// A key or a tool that changes the grid.
pub fn write(state: &mut State, action: Action, screen: Screen) -> Vec<Effect> {
    let before = state.game.position;
    let mut effects = write_once(state, action, screen);
    if state.game.position > before {
        finish_if_trivial(state, screen, &mut effects);
    }
    effects
}

fn write_once(state: &mut State, action: Action, screen: Screen) -> Vec<Effect> {
    let (in_lesson, digit_first) = (is_lesson(state), picks_digit_first(state, screen));
    let (in_exercise, view) = (exercise::of(state).is_some(), &mut state.view);
    let (cursor, cells, several) = (view.cursor, view.selection | just(view.cursor), view.selection != 0);
    let next = match action {
        Action::Pad(digit) | Action::Digit(digit) if in_lesson => return lesson::write(state, digit, screen),
        _ if in_lesson => return Vec::new(),
        Action::Pad(_) | Action::Digit(_) | Action::Erase if view.palette.is_some() => {
            let key = if let Action::Pad(key) | Action::Digit(key) = action { key } else { palette::NO_COLOUR };
            let Some(next) = palette::press(state, key) else { return Vec::new() };
            next
        }
        Action::Pad(digit) if digit_first => {
            let lit = if view.lit == digit { EMPTY } else { digit };
            view.picking = false;
            return light(state, lit);
        }
        _ if in_exercise => return Vec::new(),
        Action::Digit(digit) | Action::Note(_, digit) if !has_digit(state.game.puzzle.shape.digits, digit) => {
            return Vec::new();
        }
        Action::Note(style, digit) => rules::noting(style, cells, digit),
        // One digit cannot stand in several cells of a unit, so for a selection it is a note.
        Action::Pad(digit) | Action::Digit(digit) if several || view.noting => rules::noting(view.style, cells, digit),
        Action::Pad(digit) | Action::Digit(digit) => Move::Place(cursor, digit),
        Action::Erase if several => Move::EraseAll(cells),
        Action::Erase => rules::erasing(&state.game.board, cursor),
        _ => Move::FillNotes,
    };
    // On a small screen some tools are in a dialog.
    shell::close_all(&mut state.shell);
    // A digit that is written over, or erased among others, gives back its notes first.
    let replaced = match next {
        Move::Place(cell, digit) if state.game.board.digits[cell] != digit => just(cell),
        Move::EraseAll(cells) => cells,
        _ => NO_CELLS,
    };
    let lifts = Vec::from_iter(
        each_cell(replaced)
            .map(|cell| rules::erasing(&state.game.board, cell))
            .filter(|it| matches!(it, Move::Lift(_))),
    );
    make_all(state, lifts.into_iter().chain([next]), screen)
}

/// Only the last move's sound is played.
fn make_all(state: &mut State, moves: impl IntoIterator<Item = Move>, screen: Screen) -> Vec<Effect> {
    let made = moves.into_iter().map(|next| make(state, next, screen));
    made.fold(Vec::new(), |before, effects| if effects.is_empty() { before } else { effects })
}

fn consult(state: &mut State, ask: Ask, input: &Input) -> Vec<Effect> {
    let (screen, in_exercise) = (input.screen, exercise::of(state).is_some());
    let Some(coach) = &mut state.view.coach else { return Vec::new() };
    state.view.news = None;
    let moves = match (ask, coach.finding.clone(), coach::step(coach)) {
        (Ask::More, Finding::WrongDigit(cell, _), _) => vec![rules::erasing(&state.game.board, cell)],
        (Ask::Rewind, Finding::WrongDigit(_, before), _) => {
            let Some(undone) = state.game.moves.get(before).cloned() else { return Vec::new() };
            rules::go_to(&mut state.game, before);
            return show_change(state, undone, true, screen);
        }
        (Ask::More, Finding::LostNote(cell, digit), _) => {
            vec![rules::noting(rules::listing(&state.game.board, cell), just(cell), digit)]
        }
        (Ask::More, ..) if in_exercise && coach.stage == Stage::Why => return exercise::show_answer(state, input),
        (Ask::More, Finding::Sound(position, _), Some(step)) if coach.stage == Stage::Why => {
            // The next step's Show me takes the place of Apply.
            state.shell.interaction.shifted = true;
            advice::moves_for(step, &state.game, &position)
        }
        _ => {
            // Apply takes the place of Show me, and must not get the second half of a double tap.
            state.shell.interaction.shifted = coach.stage == Stage::Look;
            coach::turn(coach, ask, screen);
            return Vec::new();
        }
    };
    make_all(state, moves, screen)
}
