//! Where the bar, the board and the controls go.

use super::camera::{self, Grid, Zoom};
use super::{Action, VERBS, bar, coach, coaching, lesson, pad, result, review, shown};
use crate::minesweeper::{GAME, State};
use crate::settings;
use crate::shell::{
    Origin, {self},
};
use crate::ui::{self, Frame, Layer, Needs, Page, Rect, Screen, Shape, vec2};

/// What the result may take of an upright screen, even from a board that would like it: a share, up to a height.
const RESULT_SHARE: f32 = 0.4;
const RESULT_HEIGHT: f32 = 300.0;
/// The height that a wide screen's bar takes from the margins' inside.
const WIDE_BAR: f32 = 56.0;
/// From this height an upright screen keeps the pad under the coach, even if the board must shrink for it.
const LEAST_FOR_BOTH: f32 = 640.0;
/// The least width that the offer of a lesson can do with.
const LEAST_OFFER: f32 = 88.0;

/// Whether the lesson's offer is on screen. It makes way for the coach and the result.
pub fn offers_lesson(state: &State, screen: Screen) -> bool {
    settings::offers_lesson(&screen.settings, GAME) && !has_panel(state)
}

fn has_panel(state: &State) -> bool {
    state.view.tally.is_some()
        || state.view.review.is_some()
        || coaching(state)
        || state.shell.tag.origin == Origin::Lesson
}

/// Whether the board is too large to be played whole in that room, and so wants all the room it can get.
fn starts_zoomed(state: &State, room: Rect, screen: Screen) -> bool {
    camera::overflows(&camera::grid(camera::looking_at((0, 0), Zoom::Readable), shown(state).size, room, screen))
}

/// The height left over on an upright screen, under a board as large as fits.
fn spare_below(state: &State, screen: Screen) -> Rect {
    let aspect = Some(camera::aspect(shown(state).size, screen));
    ui::frame(screen, Needs { aspect, beside: false, below: (0.0, screen.h) }).side
}

/// The height of what stands under the board on an upright screen.
fn below(state: &State, screen: Screen) -> f32 {
    let spare = spare_below(state, screen);
    if state.view.review.is_some() {
        return review::height(screen);
    }
    if state.shell.tag.origin == Origin::Lesson {
        return lesson::height(spare.w, screen);
    }
    let with_coach = pad::height(screen) + ui::margin(screen) + coach::STRIP;
    if coaching(state) {
        return if with_coach <= spare.h || screen.h >= LEAST_FOR_BOTH { with_coach } else { coach::TIGHT_STRIP };
    }
    if let Some(tally) = &state.view.tally {
        let room = Rect { h: spare.h.max(RESULT_HEIGHT.min(screen.h * RESULT_SHARE)), ..spare };
        return result::height(state, tally, room, screen);
    }
    let status = ui::panel_height(&pad::status_rows(state, false, screen), spare.w, screen);
    let with_status = pad::height(screen) + ui::margin(screen) + status;
    let has_room =
        with_status <= spare.h && !starts_zoomed(state, ui::inset(ui::bounds(screen), ui::margin(screen)), screen);
    let offer = if offers_lesson(state, screen) { ui::margin(screen) + ui::TOUCH } else { 0.0 };
    match has_room {
        // The coach's room is kept for it, so that the board holds still when it opens.
        true if with_coach <= spare.h => with_coach.max(with_status),
        true => with_status,
        false => pad::height(screen) + offer,
    }
}

/// The frame, whose `board` is all the room that the board may grow into.
fn frame(state: &State, screen: Screen) -> Frame {
    let mut frame = usual_frame(state, screen);
    // On a wide screen the offer stands beside the board, in `side`. Only if it cannot does the board give it a strip.
    if ui::shape(screen) == Shape::Wide && offers_lesson(state, screen) {
        let card =
            camera::grid(camera::looking_at((0, 0), Zoom::Readable), shown(state).size, frame.board, screen).card;
        let spare = (frame.board.right() - card.right() - 16.0).min(320.0);
        if spare >= LEAST_OFFER {
            frame.side = Rect::new(card.right() + 16.0, card.y, spare, ui::TOUCH);
            frame.board = ui::centred(card.center(), card.w, frame.board.h);
        } else {
            frame.side = ui::centred(ui::cut_bottom(&mut frame.board, ui::TOUCH).center(), 320.0, ui::TOUCH);
            ui::cut_bottom(&mut frame.board, 8.0);
        }
    }
    frame
}

fn usual_frame(state: &State, screen: Screen) -> Frame {
    let (size, shape) = (shown(state).size, ui::shape(screen));
    let panel = has_panel(state);
    let below = if shape == Shape::Tall { below(state, screen) } else { 0.0 };
    let framed = |aspect, beside| ui::frame(screen, Needs { aspect, beside, below: (below, below) });
    let open = framed(None, panel);
    if starts_zoomed(state, framed(None, false).board, screen) {
        return open;
    }
    // The bar is placed as if the result were already there, so that it holds still when the game ends.
    let snug = framed(Some(camera::aspect(size, screen)), true);
    if shape == Shape::Tall || (shape == Shape::Wide && !panel) { Frame { board: open.board, ..snug } } else { snug }
}

/// Where the lesson's offer would move or shrink the board it goes in the bar, and the rest is laid out as if there were none.
fn without_crowding_offer(state: &State, screen: Screen) -> Screen {
    let taught = Screen { settings: settings::without_offer(screen.settings, GAME), ..screen };
    let start = camera::looking_at((0, 0), Zoom::Readable);
    let card = |screen| camera::grid(start, shown(state).size, frame(state, screen).board, screen).card;
    if offers_lesson(state, screen) && card(screen) != card(taught) { taught } else { screen }
}

pub fn grid(state: &State, screen: Screen) -> Grid {
    let screen = without_crowding_offer(state, screen);
    camera::grid(state.view.camera, shown(state).size, frame(state, screen).board, screen)
}

pub fn layout(state: &State, whole: Screen) -> Page<Action> {
    let screen = without_crowding_offer(state, whole);
    let (frame, view) = (frame(state, screen), &state.view);
    let grid = camera::grid(view.camera, shown(state).size, frame.board, screen);
    let name = match (&view.review, &view.tally) {
        (Some(_), _) => "review",
        (None, Some(_)) => "result",
        (None, None) => "board",
    };
    let mut base = ui::layer(name, bar::widgets(state, &grid, frame, screen));
    if screen.settings != whole.settings {
        shell::lesson_offer_in_bar(&mut base.widgets, Action::Shell, screen);
    }
    add_side(&mut base, state, &grid, frame.side, screen);
    let sheet = shell::sheet(&VERBS, state, whole);
    // After the end the keys go to the result's buttons, unless there is a board to look around.
    Page { base, sheet, board: name != "result" || camera::overflows(&grid) }
}

/// Whatever stands beside the board or below it.
fn add_side(layer: &mut Layer<Action>, state: &State, grid: &Grid, mut side: Rect, screen: Screen) {
    let (view, wide) = (&state.view, ui::shape(screen) == Shape::Wide);
    // Beside a low board a card may be higher than the board.
    let room = Rect { h: screen.h - 2.0 * ui::margin(screen) - WIDE_BAR, ..side };
    if let Some(review) = &view.review {
        review::add(layer, review, side, screen);
    } else if state.shell.tag.origin == Origin::Lesson {
        lesson::add_card(layer, state.attempt.game.moves.len(), view.astray, side, screen);
    } else if let Some(tally) = &view.tally {
        if wide {
            side = ui::centred(side.center(), side.w, result::height(state, tally, room, screen).max(side.h));
        }
        result::add(layer, state, tally, sliding_in(side, grid, view.motion.ended, screen), screen);
    } else if coaching(state) {
        if wide {
            side = ui::centred(side.center(), side.w, room.h.min(coach::PANEL).max(side.h));
        } else if side.h >= coach::TIGHT_STRIP + ui::margin(screen) + pad::height(screen) {
            pad::add(layer, state, grid, ui::cut_bottom(&mut side, pad::height(screen)), screen);
            ui::cut_bottom(&mut side, ui::margin(screen));
        }
        if !shell::has_dialog(&state.shell) {
            coach::add_card(layer, &view.coach, &state.attempt.game, side, screen);
        }
    } else if !wide {
        pad::add(layer, state, grid, side, screen);
    } else if offers_lesson(state, screen) {
        pad::add_offer(layer, side, screen);
    }
}

/// A card on its way in from the edge that is away from the board.
fn sliding_in(card: Rect, grid: &Grid, since: f64, screen: Screen) -> Rect {
    let away = if ui::calm(screen) { 0.0 } else { 1.0 - ui::eased(screen, since, ui::APPEAR) };
    let way = match ui::shape(screen) {
        Shape::Tall => vec2(0.0, card.h),
        _ => vec2(card.w.copysign(card.x - grid.card.x), 0.0),
    };
    card.offset(way * away)
}
