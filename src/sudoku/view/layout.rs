//! Where everything is.

use super::{Action, Mode, VERBS, bar, coach_card, is_hidden, is_typing, keypad, lesson, marks, panel, review, typing};
use crate::settings;
use crate::shell::{
    Origin, {self},
};
use crate::sudoku::{GAME, State};
use crate::ui::{self, Frame, Layer, Page, Rect, Screen, Shape, TOUCH};

/// Below a board, the keys, the tools and the card have a use for this much.
const MOST_BELOW: f32 = 400.0;
/// The least height of the coach's card, short of which it takes the tools' place, and then the keys' too.
const COACH_HEIGHT: f32 = 124.0;

fn frame_over(least_below: f32, screen: Screen) -> Frame {
    // A squarish screen can spare enough of its board for all the tools, and a tablet for the coach above the keys too.
    let least = least_below.max(if screen.h >= 900.0 { 330.0 } else { (0.6 * screen.h - 188.0).clamp(100.0, 190.0) });
    ui::frame(screen, ui::Needs { aspect: Some(1.0), beside: true, below: (least, MOST_BELOW) })
}

pub fn frame(screen: Screen) -> Frame {
    frame_over(keypad::TWO_LINES, screen)
}

/// The height of the card that a lesson, a review or typing cannot do without. A game needs none.
fn least_card(state: &State, screen: Screen) -> f32 {
    match ui::shape(screen) {
        _ if !matches!(state.shell.tag.origin, Origin::Lesson | Origin::Past) && !is_typing(state) => 0.0,
        Shape::Wide => 200.0,
        _ if is_typing(state) => panel::least_height(screen),
        Shape::Tall => 114.0,
        Shape::Short => 102.0,
    }
}

/// On a small phone the board gives way to a card that is needed, and on any phone to the coach's numbers.
pub fn frame_of(state: &State, screen: Screen) -> Frame {
    let mut frame = frame_over(keypad::least_height(least_card(state, screen), screen), screen);
    if state.view.coach.is_some() || state.shell.tag.origin == Origin::Past {
        let (board, lacking) = (frame.board, (marks::NUMBERS_ROOM - ui::margin(screen)).max(0.0));
        frame.board = Rect::new(board.x + lacking, board.y, board.w - lacking, board.h - lacking);
    }
    frame
}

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
    if card.h >= panel::least_height(screen) {
        add_card(layer, state, card, screen);
    }
    keypad::add_tools(layer, state, &places, screen);
    keypad::add_keys(layer, state, &places, screen);
}

/// The offer of the lesson takes the top of the card's place, or where that is too low, the place of the bar's figures.
fn add_offer(layer: &mut Layer<Action>, state: &State, card: &mut Rect, screen: Screen) {
    let busy = state.waiting.is_some() || state.view.coach.is_some() || state.shell.tag.origin == Origin::Lesson;
    if busy || !settings::offers_lesson(&screen.settings, GAME) {
        return;
    }
    let for_status = panel::least_height(screen) + if ui::shape(screen) == Shape::Wide { 24.0 } else { 0.0 };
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
