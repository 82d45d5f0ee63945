//! Copying a puzzle in by hand, as from a newspaper. The game in progress waits until the new one is started.

use super::Action;
use crate::sudoku::engine::solver;
use crate::sudoku::grid::{Cell, Digit, EMPTY, Grid, Rules};
use crate::sudoku::rules::{self, Puzzle};
use crate::sudoku::{State, set_aside, setup};
use crate::ui::{self, Align, Icon, Ink, Layer, Rect, Row, Screen};
use crate::words::{Lang, say};

/// The fewest clues of any classic puzzle with one solution.
const FEWEST_CLUES: usize = 17;

pub struct Typing {
    /// The puzzle as typed, if it can be played. It is without boxes if only they spoil it.
    pub puzzle: Option<Puzzle>,
    verdict: &'static str,
}

pub fn begin(state: &mut State, rules: Rules) {
    let blank = rules::new_game(Puzzle { givens: [EMPTY; 81], rules, level: None });
    set_aside(state, blank);
    state.view.typing = Some(Typing { puzzle: None, verdict: "sudoku.typing.start" });
}

/// Writes a clue, or clears one, and says at once what the grid now is.
pub fn write(state: &mut State, cell: Cell, digit: Digit) {
    let Some(typing) = &mut state.view.typing else { return };
    let (mut givens, rules): (Grid, Rules) = (state.game.puzzle.givens, state.game.puzzle.rules);
    givens[cell] = digit;
    state.game = rules::new_game(Puzzle { givens, rules, level: None });
    let clues = 81 - rules::cells_left(&state.game);
    let (count, latin) = (solver::solve(&givens, rules, 2).count, || solver::solve(&givens, Rules::Latin, 1).count > 0);
    let (verdict, under) = match count {
        _ if clues == 81 => ("sudoku.typing.full", None),
        0 if latin() => ("sudoku.own.latin", Some(Rules::Latin)),
        0 => ("sudoku.typing.none", None),
        1 => ("sudoku.typing.one", Some(rules)),
        _ if clues < FEWEST_CLUES => ("sudoku.typing.start", None),
        _ => ("sudoku.own.several", Some(rules)),
    };
    (typing.verdict, typing.puzzle) = (verdict, under.and_then(|rules| setup::solvable(givens, rules)));
}

pub fn verdict(typing: &Typing, lang: Lang) -> String {
    say(lang, typing.verdict)
}

pub fn start_button(typing: &Typing, screen: Screen) -> ui::Button<Action> {
    ui::only_if(typing.puzzle.is_some(), ui::named_primary(screen.lang, "start", Icon::Play, Action::StartTyped))
}

pub fn add_card(layer: &mut Layer<Action>, typing: &Typing, replaces: bool, rect: Rect, screen: Screen) {
    let sentence = |size| Row::Text(verdict(typing, screen.lang), ui::regular(size), Ink::Text, Align::Left);
    let mut rows = vec![sentence(if rect.h >= 150.0 { 16.0 } else { 13.0 })];
    let warning = Row::Text(say(screen.lang, "replaces"), ui::CAPTION, Ink::Proof, Align::Left);
    rows.extend((rect.h >= 110.0 && replaces).then_some(warning));
    ui::add_panel(layer, rows, rect, screen);
}
