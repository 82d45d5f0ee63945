//! Where the bar, the board and the controls go.

use super::camera::{self, Grid, Zoom};
use super::controls::{self, pad_height};
use super::{Action, State, VERBS, coach, coaching, lesson, result, review, shown};
use crate::minesweeper::GAME;
use crate::settings;
use crate::shell::{self, Origin};
use crate::ui::{self, Frame, Layer, Needs, Page, Rect, Screen, Shape, vec2};

/// The result may take this share of an upright screen, up to this height, even if the board must shrink for it.
const RESULT_SHARE: f32 = 0.4;
const RESULT_HEIGHT: f32 = 300.0;
/// The height of the bar on a wide screen.
const WIDE_BAR: f32 = 56.0;
/// From this height an upright screen keeps the pad under the coach, even if the board must shrink for it.
const LEAST_FOR_BOTH: f32 = 640.0;
/// The least width that the offer of a lesson can do with.
const LEAST_OFFER: f32 = 88.0;

/// Whether the board is too large to be played whole in that room, and so wants all the room it can get.
fn starts_zoomed(state: &State, room: Rect, screen: Screen) -> bool {
    camera::overflows(&camera::grid(camera::looking_at((0, 0), Zoom::Readable), shown(state).size, room, screen))
}

/// The height of what stands under the board on an upright screen.
fn below(state: &State, screen: Screen) -> f32 {
    // What is left over under a board as large as fits.
    let aspect = Some(camera::aspect(shown(state).size, screen));
    let spare = ui::frame(screen, Needs { aspect, beside: false, below: (0.0, screen.h) }).side;
    if state.view.review.is_some() {
        return review::height(screen);
    }
    if state.shell.tag.origin == Origin::Lesson {
        return lesson::height(spare.w, screen);
    }
    let with_coach = pad_height(screen) + ui::margin(screen) + coach::STRIP;
    if coaching(state) {
        return if with_coach <= spare.h || screen.h >= LEAST_FOR_BOTH { with_coach } else { coach::TIGHT_STRIP };
    }
    if let Some(tally) = &state.view.tally {
        let room = Rect { h: spare.h.max(RESULT_HEIGHT.min(screen.h * RESULT_SHARE)), ..spare };
        return result::height(state, tally, room, screen);
    }
    let status = ui::panel_height(&controls::status_rows(state, false, false, screen), spare.w, screen);
    let with_status = pad_height(screen) + ui::margin(screen) + status;
    let has_room =
        with_status <= spare.h && !starts_zoomed(state, ui::inset(ui::bounds(screen), ui::margin(screen)), screen);
    match has_room {
        // The coach's room is kept for it, so that the board holds still when it opens.
        true if with_coach <= spare.h => with_coach.max(with_status),
        true => with_status,
        false => pad_height(screen),
    }
}

/// The frame, whose `board` is all the room that the board may grow into.
fn frame(state: &State, screen: Screen) -> Frame {
    let (size, shape) = (shown(state).size, ui::shape(screen));
    let is_lesson = state.shell.tag.origin == Origin::Lesson;
    let panel = state.view.tally.is_some() || state.view.review.is_some() || coaching(state) || is_lesson;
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

pub fn grid(state: &State, screen: Screen) -> Grid {
    camera::grid(state.view.camera, shown(state).size, frame(state, screen).board, screen)
}

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let (frame, view) = (frame(state, screen), &state.view);
    let grid = camera::grid(view.camera, shown(state).size, frame.board, screen);
    let name = match (&view.review, &view.tally) {
        (Some(_), _) => "review",
        (None, Some(_)) => "result",
        (None, None) => "board",
    };
    let mut base = ui::layer(name, controls::bar(state, &grid, frame, screen));
    add_side(&mut base, state, &grid, frame, screen);
    let sheet = shell::sheet(&VERBS, state, screen);
    // After the end the keys go to the result's buttons, unless there is a board to look around.
    Page { base, sheet, board: name != "result" || camera::overflows(&grid) }
}

/// Whatever stands beside the board or below it.
fn add_side(layer: &mut Layer<Action>, state: &State, grid: &Grid, frame: Frame, screen: Screen) {
    let (view, mut side, wide) = (&state.view, frame.side, ui::shape(screen) == Shape::Wide);
    // Beside a low board a card may be higher than the board.
    let room = Rect { h: screen.h - 2.0 * ui::margin(screen) - WIDE_BAR, ..side };
    if let Some(review) = &view.review {
        review::add(layer, review, side, screen);
    } else if state.shell.tag.origin == Origin::Lesson {
        lesson::add_card(layer, state.attempt.game.moves.len(), view.refused, side, screen);
    } else if let Some(tally) = &view.tally {
        if wide {
            side = ui::centred(side.center(), side.w, result::height(state, tally, room, screen).max(side.h));
        }
        result::add(layer, state, tally, sliding_in(side, grid, view.motion.ended, screen), screen);
    } else if coaching(state) {
        if wide {
            side = ui::centred(side.center(), side.w, room.h.min(coach::PANEL).max(side.h));
        } else if side.h >= coach::TIGHT_STRIP + ui::margin(screen) + pad_height(screen) {
            controls::add_pad(layer, state, grid, ui::cut_bottom(&mut side, pad_height(screen)), false, screen);
            ui::cut_bottom(&mut side, ui::margin(screen));
        }
        if !shell::has_dialog(&state.shell) {
            coach::add_card(layer, &view.coach, &state.attempt.game, side, screen);
        }
    } else {
        // The offer of a lesson takes only spare room, or else the bar's, so the board holds still when it goes.
        let offered = settings::offers_lesson(&screen.settings, GAME);
        let beside = Rect::new(grid.card.right() + 16.0, grid.card.y, 0.0, ui::TOUCH);
        let beside = Rect { w: (frame.board.right() - beside.x).min(320.0), ..beside };
        let fits =
            if wide { beside.w >= LEAST_OFFER } else { side.h >= pad_height(screen) + ui::margin(screen) + ui::TOUCH };
        if offered && !fits {
            shell::lesson_offer_in_bar(&mut layer.widgets, Action::Shell, screen);
        } else if offered && wide {
            controls::add_offer(layer, beside, screen);
        }
        if !wide {
            controls::add_pad(layer, state, grid, side, offered && fits, screen);
        }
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
