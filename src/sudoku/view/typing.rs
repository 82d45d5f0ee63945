//! Copying a puzzle in by hand, as from a newspaper. The game in progress waits until the new one is started.

use super::{Action, Mode, State, set_aside};
use crate::shell::{Command, Effect};
use crate::sudoku::engine::{grade, solver};
use crate::sudoku::formats::text;
use crate::sudoku::grid::{Cell, Digit, EMPTY, Rules};
use crate::sudoku::rules::{self, Puzzle};
use crate::ui::{self, Align, Icon, Ink, Layer, Rect, Row, Screen};
use crate::words::{Lang, say};

/// The fewest clues of any classic puzzle with one solution.
const FEWEST_CLUES: usize = 17;

pub struct Typing {
    /// The puzzle as typed, if it can be played. It has Latin rules if it can be solved only without boxes.
    pub puzzle: Option<Puzzle>,
    verdict: &'static str,
}

/// Goes on with the clues that were typed last time, if they were never started.
pub fn begin(state: &mut State, rules: Rules) {
    let givens = text::parse_grid(&state.shell.tag.draft).unwrap_or([EMPTY; 81]);
    let game = rules::new_game(Puzzle { givens, rules, level: None });
    let typing = judge(&game);
    set_aside(state, game, Mode::Typing(typing));
}

/// Clears the draft once it has become the puzzle being played.
pub fn forget_started_draft(state: &mut State) {
    let draft = &mut state.shell.tag.draft;
    if !draft.is_empty() && state.waiting.is_none() && *draft == text::grid_text(&state.game.puzzle.givens) {
        draft.clear();
    }
}

/// Writes a clue, or clears one, and says at once what the grid now is.
pub fn write(state: &mut State, cell: Cell, digit: Digit) -> Vec<Effect> {
    let mut puzzle = state.game.puzzle;
    puzzle.givens[cell] = digit;
    state.game = rules::new_game(puzzle);
    (state.view.mode, state.shell.tag.draft) = (Mode::Typing(judge(&state.game)), text::grid_text(&puzzle.givens));
    vec![Effect::Save]
}

fn judge(game: &rules::Game) -> Typing {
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
    Typing { verdict, puzzle: under.and_then(|rules| grade::solvable(givens, rules)) }
}

pub fn verdict(typing: &Typing, lang: Lang) -> String {
    say(lang, typing.verdict)
}

pub fn can_start(state: &State) -> bool {
    matches!(state.view.mode, Mode::Typing(Typing { puzzle: Some(_), .. }))
}

pub fn start_button(state: &State, lang: Lang) -> ui::Button<Action> {
    ui::only_if(can_start(state), ui::named_primary(lang, "start", Icon::Play, Action::Shell(Command::Start)))
}

pub fn add_card(layer: &mut Layer<Action>, typing: &Typing, rect: Rect, screen: Screen) {
    let sentence = |size| Row::Text(verdict(typing, screen.lang), ui::regular(size), Ink::Text, Align::Left);
    let rows = vec![sentence(if rect.h >= 150.0 { 16.0 } else { 13.0 })];
    ui::add_panel(layer, rows, rect, screen);
}
