//! What is shown while the game waits: a puzzle being copied in by hand, or a position for practising a technique.

use super::{Dialog, Mode, State, View, coach, is_playable, new_view, review};
use crate::shell::{self, Effect, Origin, Viewpoint};
use crate::sudoku::coach::course;
use crate::sudoku::engine::step::{TECHNIQUES, Technique};
use crate::sudoku::engine::{grade, solver};
use crate::sudoku::formats::text::{self, name_of};
use crate::sudoku::grid::{Cell, Digit, EMPTY, Rules};
use crate::sudoku::rules::{self, Game, Puzzle};
use crate::ui::Screen;

/// The fewest clues of any classic puzzle with one solution.
const FEWEST_CLUES: usize = 17;
/// The `aside` of a grid being typed in. That of a practice position is the name of its technique.
const TYPING: &str = "typing";

/// Shows another grid, while the game being played waits.
fn set_aside(state: &mut State, stand_in: Game, mode: Mode) {
    let replaced = std::mem::replace(&mut state.game, stand_in);
    state.waiting.get_or_insert_with(|| Box::new(replaced));
    state.view = View { mode, ..new_view(&state.game) };
    shell::close_all(&mut state.shell);
}

/// Brings the game back. Practice ends at the list of techniques that it began from.
pub fn end(state: &mut State) {
    if let Mode::Practice(..) = state.view.mode {
        shell::push(&mut state.shell, shell::Dialog::Pause);
        shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Learn));
    }
    if let Some(waiting) = state.waiting.take() {
        (state.view, state.game) = (new_view(&waiting), *waiting);
    }
}

pub fn practise(state: &mut State, technique: Technique, index: usize) {
    let Some(position) = course::position(technique, index % course::count(technique).max(1)) else { return };
    set_aside(state, position, Mode::Practice(technique, index));
}

/// Goes on with the clues that were typed last time, if they were never started.
pub fn begin_typing(state: &mut State, rules: Rules) {
    let givens = text::parse_grid(&state.shell.tag.draft).unwrap_or([EMPTY; 81]);
    let game = rules::new_game(Puzzle { givens, rules, level: None });
    let typing = judge(&game);
    set_aside(state, game, typing);
}

/// Clears the draft once it has become the puzzle being played.
pub fn forget_started_draft(state: &mut State) {
    let draft = &mut state.shell.tag.draft;
    if !draft.is_empty() && state.waiting.is_none() && *draft == text::grid_text(&state.game.puzzle.givens) {
        draft.clear();
    }
}

/// Writes a clue, or clears one, and says at once what the grid now is.
pub fn write_clue(state: &mut State, cell: Cell, digit: Digit) -> Vec<Effect> {
    let mut puzzle = state.game.puzzle;
    puzzle.givens[cell] = digit;
    state.game = rules::new_game(puzzle);
    (state.view.mode, state.shell.tag.draft) = (judge(&state.game), text::grid_text(&puzzle.givens));
    vec![Effect::Save]
}

fn judge(game: &Game) -> Mode {
    let (Puzzle { givens, rules, .. }, clues) = (game.puzzle, 81 - rules::cells_left(game));
    let (count, latin) = (solver::solve(&givens, rules, 2).count, || solver::solve(&givens, Rules::Latin, 1).count > 0);
    let (verdict, under) = match count {
        _ if clues == 81 => ("sudoku.typing.full", None),
        0 if latin() => ("sudoku.own.latin", Some(Rules::Latin)),
        0 => ("sudoku.typing.none", None),
        1 => ("sudoku.typing.one", Some(rules)),
        _ if clues < FEWEST_CLUES => ("sudoku.typing.start", None),
        _ => ("sudoku.own.several", Some(rules)),
    };
    Mode::Typing { verdict, puzzle: under.and_then(|rules| grade::solvable(givens, rules)) }
}

pub fn can_start(state: &State) -> bool {
    matches!(state.view.mode, Mode::Typing { puzzle: Some(_), .. })
}

/// What the player is looking at, which a reload comes back to.
pub fn viewpoint(State { view, game, .. }: &State) -> Viewpoint {
    let (aside, step) = match view.mode {
        Mode::Typing { .. } => (TYPING, 0),
        Mode::Practice(technique, index) => (name_of(&TECHNIQUES, technique), index),
        Mode::Review(_) => ("", game.position),
        Mode::Play | Mode::Lesson(_) => ("", 0),
    };
    // The first switch is Notes, and the second says that the typed grid has no boxes.
    let switches = u32::from(view.noting) | u32::from(aside == TYPING && game.puzzle.rules == Rules::Latin) << 1;
    // In a review the coach only draws the verdict.
    let coach = view.coach.is_some() && !matches!(view.mode, Mode::Review(_));
    Viewpoint { coach, switches, aside: aside.into(), step: step as u32, camera: Vec::new() }
}

pub fn look_from(state: &mut State, from: &Viewpoint, screen: Screen) {
    match TECHNIQUES.iter().find(|(_, name)| *name == from.aside) {
        _ if state.shell.tag.origin == Origin::Past => return review::seek(state, from.step),
        _ if from.aside == TYPING => {
            return begin_typing(state, if from.switches & 2 != 0 { Rules::Latin } else { Rules::Classic });
        }
        Some(&(technique, _)) => practise(state, technique, from.step as u16 as usize),
        None => {}
    }
    let may_coach = is_playable(state) && (state.waiting.is_some() || !state.game.help.is_empty());
    state.view.coach = (from.coach && may_coach).then(|| coach::start(&state.game, screen));
    state.view.noting = from.switches & 1 != 0;
}
