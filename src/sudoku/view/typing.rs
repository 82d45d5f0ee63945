//! Copying in a puzzle by hand, and mending its clues.

use super::{Action, Mode, News, State, announce, attempt, end_aside, set_aside};
use crate::shell::Effect;
use crate::sudoku::coach::names;
use crate::sudoku::engine::{grade, proofread, solver};
use crate::sudoku::formats::text;
use crate::sudoku::grid::{Cell, Cells, Digit, EMPTY, Grid, NO_CELLS, Rules, column_of};
use crate::sudoku::rules::{self, Game, Level, Puzzle};
use crate::sudoku::shape;
use crate::ui::Screen;
use crate::words::{self, say};

/// The fewest clues of any classic puzzle with one solution.
const FEWEST_CLUES: usize = 17;
const LAST_CELL: Cell = 80;

/// Where the clues came from. Only the draft is kept once it is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Draft,
    /// A puzzle that was pasted or opened, and has no solution. Once it is changed it becomes the draft, if there is none.
    Doubtful,
    /// The game being played.
    Game,
}

pub const SOURCES: [(Source, &str); 3] =
    [(Source::Draft, "typing"), (Source::Doubtful, "doubtful"), (Source::Game, "editing")];

pub struct Typing {
    pub source: Source,
    pub verdict: Verdict,
    /// Each cell that was written, with what it held before.
    written: Vec<(Cell, Digit)>,
    /// How many of those were typed in a row, and where that left the cursor.
    run: (usize, Cell),
    /// Whether the last thing done was to type a cell.
    has_just_typed: bool,
    /// The rules before the switch of the boxes, while that is the last thing done.
    switched_from: Option<Rules>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooFew,
    Full,
    None { suspects: Cells, without_boxes: bool },
    One(Level),
    Several { undecided: Cells },
}

pub fn of(state: &State) -> Option<&Typing> {
    if let Mode::Typing(typing) = &state.view.mode { Some(typing) } else { None }
}

pub fn begin(state: &mut State, source: Source, givens: Grid, rules: Rules) {
    let game = rules::new_game(Puzzle { givens, shape: shape::of(rules).clone(), level: None });
    let typing = Typing {
        source,
        verdict: judge(&game),
        written: Vec::new(),
        run: (0, 0),
        has_just_typed: false,
        switched_from: None,
    };
    set_aside(state, game, Mode::Typing(typing));
    // Typing goes on after the last clue, or the last cell that was skipped.
    let last = state.shell.tag.draft.rfind(|cell| cell != '.').filter(|_| source == Source::Draft);
    state.view.cursor = last.map_or(0, |last| LAST_CELL.min(last + 1));
}

/// The clues that were typed last time, if they were never started.
pub fn draft(state: &State) -> Grid {
    text::parse_grid(&state.shell.tag.draft).unwrap_or([EMPTY; _])
}

/// Clears the draft once it has become the puzzle being played.
pub fn forget_started_draft(state: &mut State) {
    let draft = &mut state.shell.tag.draft;
    if !draft.is_empty() && state.waiting.is_none() && text::parse_grid(draft) == Ok(state.game.puzzle.givens) {
        draft.clear();
    }
}

pub fn can_undo(state: &State) -> bool {
    of(state).is_some_and(|typing| !typing.written.is_empty() || typing.switched_from.is_some())
}

/// Whether leaving would lose what was typed, which only a draft survives.
pub fn has_unkept_changes(state: &State) -> bool {
    of(state).is_some_and(|typing| typing.source != Source::Draft && !typing.written.is_empty())
}

/// A digit, Skip, Erase, Undo, Clear, the end of a row, or the switch of the boxes.
pub fn act(state: &mut State, action: Action) -> Vec<Effect> {
    let (Mode::Typing(typing), cursor, mut puzzle) =
        (&mut state.view.mode, state.view.cursor, state.game.puzzle.clone())
    else {
        return Vec::new();
    };
    let run = if typing.run.1 == cursor { typing.run.0 } else { 0 };
    let switched_from = typing.switched_from.take();
    let has_just_typed = std::mem::replace(&mut typing.has_just_typed, matches!(action, Action::Digit(_)));
    let has_ended = run > 0 && typing.written.last().is_some_and(|&(cell, _)| cell == LAST_CELL);
    let mut write = |cell: Cell, digit| typing.written.push((cell, std::mem::replace(&mut puzzle.givens[cell], digit)));
    typing.run = match action {
        Action::Digit(_) | Action::EndRow if has_ended => return Vec::new(),
        Action::Digit(digit) => {
            write(cursor, digit);
            (run + 1, LAST_CELL.min(cursor + 1))
        }
        // The ninth cell has moved the cursor to the next row already.
        Action::EndRow if column_of(cursor) == 0 && has_just_typed && run > 0 => return Vec::new(),
        Action::ClearClues => {
            (0..81).rev().filter(|&cell| state.game.puzzle.givens[cell] != EMPTY).for_each(|cell| write(cell, EMPTY));
            (0, 0)
        }
        Action::EndRow => (0, LAST_CELL.min(cursor - column_of(cursor) + 9)),
        Action::Erase if run == 0 => {
            let cell = if state.game.puzzle.givens[cursor] == EMPTY { cursor.saturating_sub(1) } else { cursor };
            write(cell, EMPTY);
            (0, cell)
        }
        Action::Undo if switched_from.is_some() => {
            puzzle.shape = shape::of(switched_from.unwrap_or_default()).clone();
            (run, cursor)
        }
        Action::Erase | Action::Undo => {
            let Some((cell, before)) = typing.written.pop() else { return Vec::new() };
            puzzle.givens[cell] = before;
            (run.saturating_sub(1), cell)
        }
        Action::Boxes(rules) => {
            (typing.switched_from, state.shell.interaction.shifted) =
                (std::mem::replace(&mut puzzle.shape, shape::of(rules).clone()).rules, true);
            (run, cursor)
        }
        _ => return Vec::new(),
    };
    state.game = rules::new_game(puzzle.clone());
    typing.verdict = judge(&state.game);
    if typing.source == Source::Doubtful && !state.shell.tag.draft.contains(|cell| matches!(cell, '1'..='9')) {
        typing.source = Source::Draft;
    }
    if typing.source == Source::Draft {
        // A 0 marks the empty cell before the cursor, so that the cells skipped at the end are not forgotten.
        state.shell.tag.draft = text::grid_text(&puzzle.givens);
        if let Some(before) = typing.run.1.checked_sub(1).filter(|&cell| puzzle.givens[cell] == EMPTY) {
            state.shell.tag.draft.replace_range(before..=before, "0");
        }
    }
    let moved_to = typing.run.1;
    state.view.cursor = moved_to;
    match action {
        Action::Digit(digit @ 1..) => announce(&mut state.view, News::Made(rules::Move::Place(cursor, digit))),
        Action::Digit(_) => announce(&mut state.view, News::Made(rules::Move::Erase(cursor))),
        Action::Erase | Action::Undo => announce(&mut state.view, News::Made(rules::Move::Erase(moved_to))),
        _ => {}
    }
    vec![Effect::Save]
}

/// The player has pointed at a cell, so Erase is about that one and not about the last that was typed.
pub fn end_run(state: &mut State) {
    if let Mode::Typing(typing) = &mut state.view.mode {
        typing.run.0 = 0;
    }
}

fn judge(game: &Game) -> Verdict {
    let (givens, rules, clues) =
        (game.puzzle.givens, game.puzzle.shape.rules.unwrap_or_default(), 81 - rules::cells_left(game));
    match grade::solvable(givens, &game.puzzle.shape) {
        None => {
            let without_boxes = clues >= FEWEST_CLUES && solver::solve(&givens, shape::of(Rules::Latin), 1).count > 0;
            Verdict::None { suspects: proofread::suspects(&givens, rules), without_boxes }
        }
        Some(_) if clues == 81 => Verdict::Full,
        Some(_) if clues < FEWEST_CLUES => Verdict::TooFew,
        Some(Puzzle { level: None, .. }) => Verdict::Several { undecided: proofread::undecided(&givens, rules) },
        Some(Puzzle { level: Some(level), .. }) => Verdict::One(level),
    }
}

/// The puzzle as typed, if it can be played.
pub fn puzzle(state: &State) -> Option<Puzzle> {
    match of(state)?.verdict {
        Verdict::One(level) => Some(Puzzle { level: Some(level), ..state.game.puzzle.clone() }),
        Verdict::Several { .. } => Some(state.game.puzzle.clone()),
        _ => None,
    }
}

pub fn sentence(typing: &Typing, screen: Screen) -> String {
    let (lang, word) = (screen.lang, |key: &str| say(screen.lang, &format!("sudoku.typing.{key}")));
    match typing.verdict {
        Verdict::TooFew if screen.settings.digit_first => word("start.digit-first"),
        Verdict::TooFew => word(if screen.touch { "start.touch" } else { "start" }),
        Verdict::Full => word("full"),
        Verdict::None { suspects: NO_CELLS, without_boxes: true } => word("none.unboxed"),
        Verdict::None { without_boxes: true, .. } => word("suspects.unboxed"),
        Verdict::None { suspects: NO_CELLS, .. } => word("none"),
        Verdict::None { .. } => word("suspects"),
        Verdict::Several { undecided } => {
            words::count(lang, "sudoku.typing.several", undecided.count_ones().into(), &[])
        }
        Verdict::One(level) => words::fill(lang, "sudoku.typing.one", &[("level", &names::level_name(level, lang))]),
    }
}

/// Goes on with the game under its mended clues. Its moves stand, but for those on a cell that is now a clue.
pub fn mend(state: &mut State) {
    let (Some(puzzle), old) = (puzzle(state), attempt(state)) else { return };
    let mut game = rules::new_game(puzzle);
    for (made, &second) in old.moves[..old.position].iter().zip(&old.seconds) {
        game.millis = 1000 * u64::from(second);
        rules::play(&mut game, made.clone()).ok();
    }
    (game.millis, game.help, game.mistakes) = (old.millis, old.help.clone(), game.mistakes.max(old.mistakes));
    state.waiting = Some(Box::new(game));
    end_aside(state);
}
