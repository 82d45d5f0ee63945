//! One frame: the clock, the work in hand, then each event.

use super::actions::act;
use super::keys::on_free_event;
use super::{clock_runs, coach, is_playable, layout, lesson, preview, print, review};
use crate::settings::Mistakes;
use crate::sudoku::formats::{collection, text};
use crate::sudoku::{State, deal_on, rules};
use crate::ui::{self, Effect, Input, Routed};
use crate::words::say;

pub fn update(state: &mut State, input: &Input) -> Vec<Effect> {
    let mut screen = input.screen;
    screen.settings.digit_first &= state.view.lesson.is_none();
    if clock_runs(state) {
        let millis = ui::whole_millis(&mut state.view.spare_millis, input.dt);
        rules::run_clock(&mut state.game, millis.into());
    }
    let was_dealing = state.view.dealing.is_some();
    deal_on(state, screen);
    let mut effects = Vec::from_iter((was_dealing && state.view.dealing.is_none()).then_some(Effect::Save));
    state.view.coach.iter_mut().for_each(coach::work);
    effects.extend(print::work(state, screen.lang));
    effects.extend(state.view.notice.take().map(|key| Effect::Toast(say(screen.lang, key))));
    if screen.settings.mistakes == Mistakes::Solution
        && state.view.solution.is_some()
        && is_playable(state)
        && state.view.typing.is_none()
    {
        rules::note_help(&mut state.game, rules::Help::Checked);
    }
    for event in &input.events {
        let page = layout::layout(state, screen);
        let action = match ui::route(&mut state.view.interaction, &page, event, screen) {
            Routed::Action(action) => Some(action),
            Routed::Used => None,
            Routed::Free => on_free_event(state, event, screen),
        };
        effects.extend(action.map(|action| act(state, action, input)).unwrap_or_default());
        lesson::watch_cursor(state);
        if matches!(effects.last(), Some(Effect::Leave | Effect::Open(_) | Effect::Lesson | Effect::NewOrdinary)) {
            break;
        }
    }
    review::work(state);
    preview::follow(state, screen);
    effects.extend(tick_off(state));
    effects
}

/// Marks a solved puzzle of the collection as done.
fn tick_off(state: &mut State) -> Option<Effect> {
    let givens = &state.game.puzzle.givens;
    let place = super::is_won(state).then(|| collection::place_of(&state.records, givens))??;
    (!collection::is_done(&state.records, place)).then(|| {
        collection::finish(&mut state.records, text::grid_text(givens));
        Effect::Record
    })
}
