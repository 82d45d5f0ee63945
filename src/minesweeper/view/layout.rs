//! Where the bar, the board and the controls go.

use super::camera::{self, Grid, Zoom};
use super::controls::{self, pad_height};
use super::{Action, State, VERBS, coach, coaching, exercise, exercise_of, lesson, result, review, shown};
use crate::minesweeper::rules::{self, Size};
use crate::minesweeper::topology::Topology;
use crate::minesweeper::{GAME, levels};
use crate::settings;
use crate::shell::{self, Origin};
use crate::ui::{self, Frame, Layer, Needs, Page, Rect, Screen, Shape, vec2};

/// On an upright screen, so much of the room that the board leaves is kept for the result.
const RESULT_HEIGHT: f32 = 420.0;
/// A wide screen has no panel during play if that would make cells smaller than this.
const LEAST_BESIDE_A_PANEL: f32 = 20.0;
/// From this height of the board, the panel beside it is just as high.
const LEAST_FULL_PANEL: f32 = 360.0;
/// The least height of an exercise's card on an upright screen.
const EXERCISE: f32 = 124.0;
/// The height of the bar on a wide screen.
const WIDE_BAR: f32 = 56.0;
/// From this height an upright screen keeps the pad under the coach, even if the board must shrink for it.
const LEAST_FOR_BOTH: f32 = 640.0;

/// The board as it would first be shown in that room.
fn unzoomed(size: Size, room: Rect, screen: Screen) -> Grid {
    camera::grid(camera::centred(size, Zoom::Readable), size, room, screen)
}

/// The pad, and a line or two above it.
fn least_below(screen: Screen) -> f32 {
    pad_height(screen) + controls::STRIP
}

/// The room for a board on an upright screen, with the least under it.
fn upright_room(screen: Screen) -> Rect {
    ui::frame(screen, Needs { aspect: None, beside: false, below: (least_below(screen), 0.0) }).board
}

/// The boards of that grid that fill an upright phone, the easiest first.
pub fn pockets(topology: Topology, screen: Screen) -> Option<[Size; 3]> {
    let sides = camera::filling(Size { topology, ..rules::BEGINNER }, upright_room(screen), screen);
    let sides = Size { height: sides.height.min(sides.width * 5 / 4 * 2), ..sides };
    let is_phone = ui::shape(screen) == Shape::Tall && screen.w < 600.0;
    (is_phone && levels::is_pocket_shaped(sides) && rules::check(sides).is_ok()).then(|| levels::pockets(sides))
}

/// The easiest of those, if this board's cells would be too small for a thumb.
pub fn easier_than(size: Size, screen: Screen) -> Option<Size> {
    let whole = camera::grid(camera::centred(size, Zoom::Whole), size, upright_room(screen), screen);
    pockets(size.topology, screen).filter(|_| whole.cell < camera::COMFORTABLE).map(|pockets| pockets[0])
}

/// The height of what stands under the board on an upright screen. The end of a game never changes it.
fn below(state: &State, screen: Screen) -> f32 {
    // What is left over under a board as large as fits.
    let size = shown(state).size;
    let spare =
        ui::frame(screen, Needs { aspect: Some(camera::aspect(size, screen)), beside: false, below: (0.0, screen.h) })
            .side;
    if state.view.review.is_some() {
        return review::height(screen);
    }
    if state.shell.tag.origin == Origin::Lesson {
        return lesson::height(spare.w, screen);
    }
    let with_coach = pad_height(screen) + ui::margin(screen) + coach::STRIP;
    let least = match exercise_of(state) {
        Some(_) => pad_height(screen) + ui::margin(screen) + EXERCISE,
        None if !state.view.coach.on => least_below(screen),
        None if with_coach <= spare.h || screen.h >= LEAST_FOR_BOTH => with_coach,
        None => coach::TIGHT_STRIP,
    };
    let is_zoomed = camera::overflows(&unzoomed(size, upright_room(screen), screen));
    if is_zoomed { least } else { least.max(spare.h.min(RESULT_HEIGHT)) }
}

/// The frame, whose `board` is all the room that the board may grow into. The end of a game never changes it.
fn frame(state: &State, screen: Screen) -> Frame {
    let (size, shape, view) = (shown(state).size, ui::shape(screen), &state.view);
    let below = if shape == Shape::Tall { below(state, screen) } else { 0.0 };
    let framed = |aspect, beside| ui::frame(screen, Needs { aspect, beside, below: (below, below) });
    let needs_panel =
        view.review.is_some() || view.coach.on || view.aside.is_some() || state.shell.tag.origin == Origin::Lesson;
    let [alone, beside] = [false, true].map(|beside| unzoomed(size, framed(None, beside).board, screen));
    let panel = needs_panel || !camera::overflows(&beside) && beside.cell >= LEAST_BESIDE_A_PANEL;
    let (open, snug) = (framed(None, panel), framed(Some(camera::aspect(size, screen)), panel));
    match shape {
        _ if camera::overflows(&alone) => open,
        Shape::Wide if !panel => Frame { board: open.board, ..snug },
        Shape::Tall => Frame { board: open.board, ..snug },
        _ => snug,
    }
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
        (None, None) if exercise::is_answered(state) => "answered",
        (None, None) => "board",
    };
    let mut base = ui::layer(name, controls::bar(state, &grid, frame, screen));
    add_side(&mut base, state, &grid, frame, screen);
    let sheet = shell::sheet(&VERBS, state, &base, screen);
    // After the end the keys go to the result's buttons, unless there is a board to look around.
    Page { base, sheet, board: name != "answered" && (name != "result" || camera::overflows(&grid)) }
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
    } else if let Some(tally) = view.tally.as_ref().filter(|_| side.w == 0.0) {
        // The bar tells the result, and any room under the board says more.
        let under = Rect { y: grid.card.bottom() + 4.0, h: screen.h - grid.card.bottom() - 8.0, ..grid.card };
        if under.h >= 36.0 {
            result::add_lines(layer, state, tally, under, screen);
        }
    } else if let Some(tally) = &view.tally {
        if ui::shape(screen) == Shape::Tall {
            side = ui::cut_bottom(&mut { side }, result::height(state, tally, side, screen));
        } else if wide {
            side = ui::centred(side.center(), side.w, result::height(state, tally, room, screen).max(side.h));
        }
        result::add(layer, state, tally, sliding_in(side, grid, view.motion.ended, screen), screen);
    } else if coaching(state) || exercise_of(state).is_some() {
        if wide && coaching(state) {
            side = ui::centred(side.center(), side.w, room.h.min(coach::PANEL).max(side.h));
        } else if !wide
            && !exercise::is_answered(state)
            && !view.coach.is_blind
            && side.h >= coach::TIGHT_STRIP + ui::margin(screen) + pad_height(screen)
        {
            controls::add_pad(layer, state, grid, ui::cut_bottom(&mut side, pad_height(screen)), screen);
            ui::cut_bottom(&mut side, ui::margin(screen));
        }
        match exercise_of(state).filter(|_| !coaching(state)) {
            _ if shell::has_dialog(&state.shell) => {}
            Some(exercise) => exercise::add_card(layer, state, exercise, side, screen),
            None => coach::add_card(layer, &view.coach, &state.attempt.game, side, screen),
        }
    } else {
        if !wide {
            controls::add_pad(layer, state, grid, ui::cut_bottom(&mut side, pad_height(screen)), screen);
        }
        // The offer of a lesson takes the place of the progress, or else the bar's, so the board holds still when it goes.
        let offered = settings::offers_lesson(&screen.settings, GAME) && view.aside.is_none();
        if side.w > 0.0 {
            if wide && grid.card.h >= LEAST_FULL_PANEL {
                side = Rect { y: grid.card.y, h: grid.card.h, ..side };
            }
            controls::add_status(layer, state, side, offered, screen);
        } else if offered {
            shell::lesson_offer_in_bar(&mut layer.widgets, Action::Shell, screen);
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
