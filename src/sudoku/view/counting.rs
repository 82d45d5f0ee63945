//! Counting the solutions of a puzzle that takes more than a moment. It can be played meanwhile, but has no coach yet.

use super::{Action, Dialog, State, View};
use crate::shell::{self, Command, Effect};
use crate::sudoku::coach::names;
use crate::sudoku::engine::grade;
use crate::sudoku::engine::solver::{self, propagation};
use crate::sudoku::rules::Puzzle;
use crate::sudoku::shape;
use crate::ui::{self, Icon, Ink, Layer, Row, Screen};
use crate::words::{self, say};

/// The solver's work in one frame: about a millisecond's worth.
const SHARE: u64 = 10_000;

/// Finds the puzzle's only solution at once, or leaves a job to do it.
pub fn begin(view: &mut View, puzzle: &Puzzle) {
    match solver::try_solve(&puzzle.givens, &puzzle.shape, 2, solver::AT_ONCE) {
        Some(found) => view.solution = grade::agreed(found, &puzzle.shape),
        None => view.counting = Some(Box::new(propagation::start(&puzzle.givens, &puzzle.shape, 2))),
    }
}

pub fn work(state: &mut State) -> Option<Effect> {
    let (State { view, game, .. }, budget) = (&mut *state, solver::Budget { guesses: u32::MAX, work: SHARE });
    let job = view.counting.as_mut()?;
    let found = propagation::advance(job, budget, None);
    if found.is_none() && job.work < solver::UTMOST.work {
        return None;
    }
    let puzzle = &mut game.puzzle;
    (view.counting, view.solution) = (None, found.and_then(|found| grade::agreed(found, &puzzle.shape)));
    if found.is_some_and(|found| found.count == 0) {
        puzzle.shape = shape::loosened(&puzzle.shape);
    } else if view.solution.is_some() && puzzle.level.is_none() {
        puzzle.level = Some(grade::level(&puzzle.givens, &puzzle.shape));
    }
    view.is_uncounted = found.is_none();
    Some(Effect::Save)
}

pub fn stop(state: &mut State) {
    (state.view.counting, state.view.is_uncounted) = (None, true);
}

/// Only classic and latin are coached through several solutions.
pub fn has_coach(state: &State) -> bool {
    state.game.puzzle.shape.rules.is_some() || state.view.solution.is_some()
}

/// Why there is no coach, and what wins.
pub fn caveat(state: &State, screen: Screen) -> Option<String> {
    let key = match (state.view.counting.is_some(), state.view.is_uncounted) {
        _ if has_coach(state) || state.view.dealing.is_some() => return None,
        (true, _) => return Some(say(screen.lang, "sudoku.counting")),
        (_, true) => "sudoku.uncounted",
        _ => "sudoku.in-prose",
    };
    let has_stored = crate::sudoku::rules::stored_solution(&state.game.puzzle).is_some();
    Some(format!("{} {}", say(screen.lang, key), words::nth(screen.lang, "sudoku.wins", has_stored.into())))
}

/// The setter's words, and every rule of the puzzle as it was read.
pub fn rules_sheet(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, shape) = (screen.lang, &state.game.puzzle.shape);
    let (setter, mut rows) = (&shape.plan.setter, Vec::new());
    rows.extend(
        (!setter.title.is_empty()).then(|| Row::Text(setter.title.clone(), ui::LABEL, Ink::Text, ui::Align::Left)),
    );
    rows.extend(
        (!setter.name.is_empty())
            .then(|| ui::body(words::fill(lang, "sudoku.by", &[("name", &setter.name)]), Ink::Muted)),
    );
    rows.extend(caveat(state, screen).map(|caveat| ui::body(caveat, Ink::Accent)));
    rows.extend(
        setter.text.lines().filter(|line| !line.trim().is_empty()).map(|line| ui::body(line.into(), Ink::Text)),
    );
    rows.extend((!setter.text.is_empty()).then(|| Row::Section(say(lang, "sudoku.rules.read"))));
    let ink = if setter.text.is_empty() { Ink::Text } else { Ink::Muted };
    rows.extend(names::rules_of(shape, lang).into_iter().map(|rule| ui::body(rule, ink)));
    let mut buttons = vec![ui::named_primary(lang, "play", Icon::Play, Action::Shell(Command::Close))];
    buttons.extend(
        state.view.counting.as_ref().map(|_| ui::button(say(lang, "sudoku.counting.stop"), None, Action::StopCounting)),
    );
    shell::titled("sudoku.rules", (rows, vec![Row::Buttons(buttons)]), Action::Shell, screen)
}

/// A puzzle opens on its rules if its setter has words for it, or if it has no coach.
pub fn introduce(state: &mut State) {
    let setter = &state.game.puzzle.shape.plan.setter;
    if state.view.dealing.is_none() && state.game.moves.is_empty() && (!has_coach(state) || !setter.text.is_empty()) {
        shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Rules));
    }
}
