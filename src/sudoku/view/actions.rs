//! What each action costs, and what it does.

use super::coach::{self, Ask, Proposal};
use super::moves::{can_undo, make, show_change};
use super::{
    Action, Choices, Dialog, Mode, News, State, VERBS, advance_deal, announce, attempt, bring_back, is_lesson,
    is_playable, is_typing, is_won, lesson, picks_digit_first, practice, preview, print, review, typing,
};
use crate::settings::Mistakes;
use crate::shell::{self, Command, Effect, Elapsed, Help, Stake};
use crate::sudoku::formats::{collection, text};
use crate::sudoku::grid::{EMPTY, Rules};
use crate::sudoku::rules::{self, EXAMPLE, Move};
use crate::sudoku::setup;
use crate::ui::{Input, Screen};
use crate::words::{Lang, say};

/// Runs the clock, and does a frame's share of the dealing, coaching and printing.
pub fn begin_frame(state: &mut State, elapsed: Elapsed, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    rules::run_clock(&mut state.game, elapsed.millis.into());
    effects.extend(advance_deal(state, screen).then_some(Effect::Save));
    state.view.coach.iter_mut().for_each(coach::work);
    effects.extend(print::work(state, screen.lang));
    effects.extend(state.view.notice.take().map(|key| Effect::Toast(say(screen.lang, key))));
    let checks = screen.settings.mistakes == Mistakes::Solution && state.view.solution.is_some();
    if checks && super::standing(state).timed {
        shell::mark_help(&VERBS, state, Help::Checked, effects);
    }
    typing::forget_started_draft(state);
}

pub fn end_frame(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    review::work(state);
    preview::refresh(state, input.screen);
    let givens = &state.game.puzzle.givens;
    let solved = is_won(state).then(|| collection::place_of(&state.collection, givens)).flatten();
    if solved.is_some_and(|place| !collection::is_done(&state.collection, place)) {
        collection::finish(&mut state.collection, text::grid_text(givens));
        effects.push(Effect::Collection);
    }
}

pub fn stake(state: &State, action: Action, lang: Lang) -> Stake {
    let in_game = matches!(state.view.mode, Mode::Play) && is_playable(state);
    match action {
        Action::ToggleCoach => shell::help_if(in_game && state.view.coach.is_none(), Help::Coach),
        Action::FillNotes => shell::help_if(in_game, Help::FilledNotes),
        Action::Print(None) => shell::help_if(in_game, Help::Revealed),
        Action::Shell(Command::Replay) => {
            let loss = rules::in_progress(attempt(state)).then(|| say(lang, "sudoku.restart.about"));
            Stake { help: Some(Help::Replayed), loss }
        }
        _ => Stake::default(),
    }
}

pub fn note_help(state: &mut State, help: Help) {
    let kind = match help {
        Help::FilledNotes => rules::Help::FilledNotes,
        Help::Checked | Help::Revealed => rules::Help::Checked,
        Help::Replayed => rules::Help::Replayed,
        Help::Coach | Help::Undo | Help::Practice => rules::Help::Coach,
    };
    rules::note_help(state.waiting.as_deref_mut().unwrap_or(&mut state.game), kind);
}

pub fn act(state: &mut State, action: Action, input: &Input, effects: &mut Vec<Effect>) {
    let screen = input.screen;
    let mut open = |state: &mut State, dialog| shell::open(&VERBS, state, shell::Dialog::Own(dialog), effects);
    state.view.refused = None;
    match action {
        Action::New => {
            let like = setup::like(&attempt(state).puzzle);
            open(state, Dialog::New(Choices { rules: like.rules, level: like.level, puzzle: None }));
        }
        Action::AskPrint => open(state, Dialog::Print),
        Action::Learn => open(state, Dialog::Learn),
        Action::Technique(technique) => open(state, Dialog::Technique(technique)),
        Action::Collection(number) => open(state, Dialog::Collection(number.saturating_sub(1) as usize)),
        Action::PickLevel(_) | Action::PickExample | Action::PickRules(_) => pick(state, action),
        Action::Shell(command) => shell::obey(&VERBS, state, command, input, effects),

        Action::Pad(_) | Action::Digit(_) | Action::Erase | Action::Colour | Action::FillNotes => {
            effects.extend(write(state, action, screen));
        }
        Action::Undo if !can_undo(state) => {}
        Action::ToggleNotes if !lesson::allows(state, action) => {}
        Action::Undo | Action::Redo => effects.extend(undo_or_redo(state, action == Action::Undo, screen)),
        Action::ToggleNotes => {
            state.view.noting = !state.view.noting;
            announce(&mut state.view, News::Noting);
        }
        Action::ToggleCoach => effects.extend(toggle_coach(state, screen)),
        Action::Coach(ask) => effects.extend(consult(state, ask, screen)),
        Action::Seek(position) => review::seek(state, position),

        // A game that is still being dealt cannot be set aside.
        Action::Type | Action::Practise(..) if state.view.dealing.is_some() => {}
        Action::Type => {
            let Some(Dialog::New(choices)) = shell::own(&state.shell) else { return };
            typing::begin(state, choices.rules);
        }
        Action::StopTyping => bring_back(state),
        Action::Practise(technique, index) => practice::begin(state, technique, index),
        Action::EndPractice => practice::end(state),
        Action::Print(count) => effects.extend(print::begin(state, count, input)),
    }
}

/// A key or a tool that changes the grid.
fn write(state: &mut State, action: Action, screen: Screen) -> Vec<Effect> {
    let (in_lesson, typing, digit_first) = (is_lesson(state), is_typing(state), picks_digit_first(state, screen));
    let view = &mut state.view;
    let (cursor, cells, several) = (view.cursor, view.selection | 1 << view.cursor, view.selection != 0);
    let next = match action {
        Action::Pad(digit) | Action::Digit(digit) if in_lesson => return lesson::write(state, digit, screen),
        _ if in_lesson => return Vec::new(),
        Action::Pad(digit) if digit_first => {
            (view.picking, view.lit) = (false, if view.lit == digit { EMPTY } else { digit });
            return Vec::new();
        }
        Action::Pad(digit) | Action::Digit(digit) if typing => {
            announce(view, News::Made(if digit == EMPTY { Move::Erase(cursor) } else { Move::Place(cursor, digit) }));
            view.cursor = (cursor + 1) % 81;
            return typing::write(state, cursor, digit);
        }
        Action::Erase if typing => return typing::write(state, cursor, EMPTY),
        // One digit cannot stand in several cells of a unit, so for a selection it is a note.
        Action::Pad(digit) | Action::Digit(digit) if several => Move::NoteAll(cells, digit),
        Action::Pad(digit) | Action::Digit(digit) if view.noting => Move::Note(cursor, digit),
        Action::Pad(digit) | Action::Digit(digit) => Move::Place(cursor, digit),
        Action::Erase if several => Move::EraseAll(cells),
        Action::Erase => Move::Erase(cursor),
        Action::Colour => Move::Colour(cells, (state.game.board.colours[cursor] + 1) % (rules::COLOURS + 1)),
        _ => Move::FillNotes,
    };
    // On a small screen some tools are in the pause dialog.
    shell::close_all(&mut state.shell);
    make(state, next, screen)
}

fn undo_or_redo(state: &mut State, back: bool, screen: Screen) -> Vec<Effect> {
    shell::close_all(&mut state.shell);
    let change = if back { rules::undo(&mut state.game) } else { rules::redo(&mut state.game) };
    change.map(|change| show_change(state, change, back, screen)).unwrap_or_default()
}

fn toggle_coach(state: &mut State, screen: Screen) -> Vec<Effect> {
    if state.view.coach.take().is_none() && is_playable(state) {
        (state.view.coach, state.view.news) = (Some(coach::start(&state.game, screen)), None);
    }
    vec![Effect::Save]
}

fn consult(state: &mut State, ask: Ask, screen: Screen) -> Vec<Effect> {
    let Some(coach) = &mut state.view.coach else { return Vec::new() };
    state.view.news = None;
    match (coach::answer(coach, ask, &state.game, screen), &state.view.mode) {
        (Proposal::Nothing, _) => Vec::new(),
        // The step is the whole exercise, so the next position follows it.
        (Proposal::Play(_), Mode::Practice(practice)) if state.game.position == 1 => {
            practice::begin(state, practice.technique, practice.index + 1);
            Vec::new()
        }
        // Only the last move's sound is played.
        (Proposal::Play(moves), _) => moves.into_iter().fold(Vec::new(), |before, next| {
            Some(make(state, next, screen)).filter(|effects| !effects.is_empty()).unwrap_or(before)
        }),
        (Proposal::GoBack(position), _) => {
            let Some(&undone) = state.game.moves.get(position) else { return Vec::new() };
            rules::go_to(&mut state.game, position);
            show_change(state, undone, true, screen)
        }
    }
}

fn pick(state: &mut State, choice: Action) {
    let Some(Dialog::New(choices)) = shell::own_mut(&mut state.shell) else { return };
    match choice {
        Action::PickLevel(level) => (choices.level, choices.puzzle) = (level, None),
        // The example has no solution with boxes, so asking for them gives it up.
        Action::PickRules(Rules::Classic) => (choices.rules, choices.puzzle) = (Rules::Classic, None),
        Action::PickRules(rules) => choices.rules = rules,
        _ => choices.puzzle = Some(EXAMPLE),
    }
}
