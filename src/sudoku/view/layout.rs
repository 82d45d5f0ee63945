//! The list of the controls on screen.

use super::geometry::{frame_of, least_card, least_status};
use super::{Action, Mode, State, VERBS, bar, coach_card, is_hidden, is_lesson, keypad, lesson, panel, review, typing};
use crate::settings;
use crate::shell::{self, Origin};
use crate::sudoku::GAME;
use crate::ui::{self, Layer, Page, Rect, Screen, Shape, TOUCH};

/// If the coach's card would be lower than this, it takes the tools' place, and then the keys' too.
const COACH_HEIGHT: f32 = 124.0;

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let (frame, won) = (frame_of(state, screen), super::is_won(state));
    let mut base = ui::layer(if won { "solved" } else { "sudoku" }, bar::bar(state, frame, screen));
    match state.shell.tag.origin {
        Origin::Past => review::add_card(&mut base, state, frame.side, screen),
        Origin::Lesson if won => lesson::add_card(&mut base, state, frame.side, screen),
        _ if won => panel::add_win(&mut base, state, frame.side, screen),
        _ => add_controls(&mut base, state, frame.side, screen),
    }
    Page { base, sheet: shell::sheet(&VERBS, state, screen), board: !won }
}

/// The card, the tools and the keys.
fn add_controls(layer: &mut Layer<Action>, state: &State, area: Rect, screen: Screen) {
    let coaching = state.view.coach.is_some();
    let places = keypad::places(area, least_card(state, screen), coaching, screen);
    let mut card = places.card;
    if coaching && card.h < COACH_HEIGHT {
        let with_tools = Rect { h: places.tools.bottom() - area.y, ..area };
        let keys_stay = with_tools.h >= COACH_HEIGHT;
        add_card(layer, state, if keys_stay { with_tools } else { area }, screen);
        if keys_stay {
            keypad::add_keys(layer, state, &places, screen);
        }
        return;
    }
    add_offer(layer, state, &mut card, screen);
    if card.h >= least_status(screen) {
        add_card(layer, state, card, screen);
    }
    keypad::add_tools(layer, state, &places, screen);
    keypad::add_keys(layer, state, &places, screen);
}

/// The offer of the lesson takes the top of the card's place, or where that is too low, the place of the bar's figures.
fn add_offer(layer: &mut Layer<Action>, state: &State, card: &mut Rect, screen: Screen) {
    let busy = state.waiting.is_some() || state.view.coach.is_some() || is_lesson(state);
    if busy || !settings::offers_lesson(&screen.settings, GAME) {
        return;
    }
    let for_status = least_status(screen) + if ui::shape(screen) == Shape::Wide { 24.0 } else { 0.0 };
    if card.h >= TOUCH + 8.0 + for_status {
        let strip = Rect { h: TOUCH, ..ui::cut_top(card, TOUCH + 8.0) };
        layer.widgets.extend(shell::lesson_offer(Action::Shell, strip, screen));
    } else {
        shell::lesson_offer_in_bar(&mut layer.widgets, Action::Shell, screen);
    }
}

fn add_card(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    match (&state.view.mode, &state.view.coach) {
        (Mode::Lesson(_), _) => lesson::add_card(layer, state, rect, screen),
        (Mode::Typing(typing), _) => typing::add_card(layer, typing, rect, screen),
        (_, Some(coach)) if !is_hidden(state) => coach_card::add(layer, coach, &state.game, rect, screen),
        _ => panel::add_status(layer, state, rect, screen),
    }
}
