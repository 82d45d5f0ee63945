//! The small board in a dialog: an example of a technique, or a puzzle of the collection.

use super::{Dialog, board, coach, geometry, is_hidden, new_state};
use crate::shell::{self, Origin};
use crate::sudoku::coach::course;
use crate::sudoku::formats::collection;
use crate::sudoku::{State, rules, setup};
use crate::ui::{self, Canvas, Rect, Screen};

pub struct Preview {
    of: Dialog,
    state: Option<Box<State>>,
}

/// Keeps the preview in step with the open dialog, and does a frame's share of the search for its example.
pub fn refresh(state: &mut State, screen: Screen) {
    let dialog = shell::own(&state.shell);
    if state.view.preview.as_ref().map(|preview| preview.of) != dialog {
        state.view.preview = dialog.map(|of| Preview { of, state: state_to_show(state, of, screen).map(Box::new) });
    }
    let shown = state.view.preview.as_mut().and_then(|preview| preview.state.as_mut());
    shown.and_then(|shown| shown.view.coach.as_mut()).into_iter().for_each(coach::work);
}

/// Whether [`refresh`] has work to do.
pub fn is_due(state: &State) -> bool {
    let is_stale = state.view.preview.as_ref().map(|preview| preview.of) != shell::own(&state.shell);
    is_stale || shown(state).and_then(|shown| shown.view.coach.as_ref()).is_some_and(coach::is_working)
}

fn state_to_show(state: &State, dialog: Dialog, screen: Screen) -> Option<State> {
    let game = match dialog {
        // The last position, so that the first to be tried is not given away.
        Dialog::Technique(technique) => course::position(technique, course::count(technique).checked_sub(1)?)?,
        Dialog::Collection(place) => {
            let (givens, rules) = collection::puzzle(&state.shelf, place)?;
            rules::new_game(setup::of_grid(givens, rules).puzzle?)
        }
        _ => return None,
    };
    let mut shown = new_state(game, Origin::Ordinary);
    // A past game is drawn with no cursor.
    shown.shell.tag.origin = Origin::Past;
    // No clock runs here, so a puzzle that is still to be solved shows only where its clues are.
    if matches!(dialog, Dialog::Collection(place) if !collection::is_done(&state.shelf, place)) {
        shell::push(&mut shown.shell, shell::Dialog::Pause);
    }
    if let Dialog::Technique(_) = dialog {
        shown.view.coach.insert(coach::start(&shown.game, screen)).stage = coach::Stage::Why;
    }
    Some(shown)
}

pub fn shown(state: &State) -> Option<&State> {
    state.view.preview.as_ref()?.state.as_deref()
}

pub fn draw(state: &State, canvas: &mut Canvas, rect: Rect) {
    #[cfg(test)]
    let before = canvas.lettering.len();
    let (Some(shown), rect) = (shown(state), ui::inset(ui::fit(rect, 1.0), 10.0).offset(ui::vec2(0.0, -4.0))) else {
        return;
    };
    board::draw(shown, canvas, rect);
    for cell in (0..81).filter(|&cell| is_hidden(shown) && rules::is_given(&shown.game, cell)) {
        let place = geometry::cell_rect(rect, shown.game.puzzle.rules, cell);
        ui::circle(canvas, place.center(), 0.16 * place.w, canvas.theme.muted);
    }
    // A board's marks lie over its notes on purpose, which a widget's words must never do.
    #[cfg(test)]
    canvas.lettering.truncate(before);
}
