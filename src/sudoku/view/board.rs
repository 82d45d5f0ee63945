//! Paints the grid.

use super::backdrop::{self, RADIUS};
use super::lattice::{self, Lattice, cell_rect};
use super::typing::{self, Verdict};
use super::writing::{self, has_highlights, tile_of};
use super::{Sweep, exercise, is_hidden, lesson, marks, palette, panel, pictures, zoom};
use crate::sudoku::coach::judge;
use crate::sudoku::grid::{Cell, Cells, EMPTY, FRAME, NO_CELLS, column_of, each_cell, has_cell, just, row_of};
use crate::sudoku::shape::figures::Figure;
use crate::sudoku::shape::{self, Plan, clues, figures, outline, peers};
use crate::sudoku::{State, rules};
use crate::ui::{self, Canvas, Color, Icon, Rect, Screen, vec2};
use std::f32::consts::PI;

/// The seconds that the cursor shakes for.
pub const SHAKE_TIME: f32 = 0.24;

pub fn draw(state: &State, canvas: &mut Canvas, board: Rect) {
    let lattice = zoom::lattice_in(state, board);
    if zoom::is_close(state) {
        ui::clipped(canvas, board, |canvas| draw_grid(state, canvas, lattice, board));
        ui::round_corners(canvas, board, 8.0, canvas.theme.page);
        ui::outline(canvas, board, 8.0, 1.0, canvas.theme.muted);
    } else {
        draw_grid(state, canvas, lattice, board);
    }
    let names_cells = state.view.coach.is_some() || exercise::of(state).is_some();
    if !is_hidden(state) && (names_cells || panel::shown_breach(state, canvas.screen).is_some()) {
        marks::draw_numbers(canvas, lattice, board);
    }
}

fn draw_grid(state: &State, canvas: &mut Canvas, lattice: Lattice, board: Rect) {
    let (game, shape) = (&state.game, &state.game.puzzle.shape);
    if is_hidden(state) {
        // A jigsaw's regions are part of the puzzle.
        let bare =
            if shape.is_plain { shape.clone() } else { shape::build(Plan { side: lattice.side, ..Plan::default() }) };
        return backdrop::draw(canvas, &bare, lattice, &[]);
    }
    backdrop::draw(canvas, shape, lattice, &washes(state, canvas));
    state.view.coach.iter().for_each(|coach| marks::draw_under(canvas, coach, game, lattice));
    let (clashing, highlights) = (super::mistakes(state, canvas.screen), has_highlights(state));
    let [under, mut over] = figures::of(shape);
    // In a close view, half of a number would read as another number.
    over.retain(|figure| match figure {
        Figure::Text(at, size, _, _) if zoom::is_close(state) => {
            ui::inset(board, 0.5 * size * lattice.cell).contains(lattice::point(lattice, *at))
        }
        _ => true,
    });
    let marks_of = |cell: Cell| Marks {
        selected: highlights && (cell == state.view.cursor || has_cell(state.view.selection, cell)),
        lit: highlights && game.board.digits[cell] != EMPTY && game.board.digits[cell] == state.view.lit,
        clashing: has_cell(clashing, cell),
    };
    ui::faded(canvas, ui::eased(canvas.screen, state.view.opened_at, ui::APPEAR), |canvas| {
        backdrop::draw_figures(canvas, &under, lattice);
        let places =
            Vec::from_iter(each_cell(shape.cells).map(|cell| draw_cell(state, canvas, lattice, cell, marks_of(cell))));
        backdrop::draw_cages(canvas, shape, lattice, highlights.then_some(state.view.cursor));
        backdrop::draw_figures(canvas, &over, lattice);
        places.iter().for_each(|place| writing::draw(state, canvas, lattice, place));
    });
    typing::of(state).into_iter().for_each(|typing| draw_verdict(canvas, typing.verdict, lattice));
    if let Some((cell, _)) = lesson::marked(state) {
        let rect = cell_rect(lattice, cell);
        ui::outline(canvas, ui::inset(rect, -1.0), rect.w * RADIUS, (rect.w * 0.06).max(2.5), canvas.theme.proof_text);
    }
    if let Some(judge::Verdict::Wrong(answer)) =
        exercise::of(state).and_then(|it| it.verdict).filter(|_| state.view.coach.is_none())
    {
        marks::draw_wrong(canvas, cell_rect(lattice, answer.0));
    }
    if let Some(coach) = &state.view.coach {
        let shown = ui::eased(canvas.screen, coach.since, marks::FADE_IN);
        ui::faded(canvas, 0.3 + 0.7 * shown, |canvas| marks::draw(canvas, coach, game, lattice));
    }
    let selected = if highlights { state.view.selection | just(state.view.cursor) } else { NO_CELLS };
    backdrop::draw_sums(canvas, shape, lattice, selected);
}

/// The shape's own colours, and over them the cursor's peers or the units that a lesson or the coach speaks of.
fn washes(state: &State, canvas: &Canvas) -> Vec<(Cells, Color)> {
    let (theme, shape, cursor) = (canvas.theme, &state.game.puzzle.shape, state.view.cursor);
    let mut washes = backdrop::washes(canvas, shape, state.view.coach.is_none());
    washes.extend(match (&state.view.coach, lesson::marked(state)) {
        _ if super::is_won(state) => None,
        (Some(coach), _) => Some((marks::tinted(coach, &state.game), marks::tint(canvas))),
        (_, Some((_, unit))) => Some((unit, marks::tint(canvas))),
        _ if !has_highlights(state) => None,
        _ if state.view.pointed.is_some() => {
            state.view.pointed.map(|nth| (clues::covered(&shape.plan.clues[nth]), ui::fade(theme.accent, 0.25)))
        }
        // The shade of a diagonal or a window is the accent too, and must not be mistaken for this one.
        _ if outline::shaded(shape) != 0 => Some((peers(shape, cursor) | just(cursor), ui::fade(theme.text, 0.045))),
        _ => Some((peers(shape, cursor) | just(cursor), ui::fade(theme.accent, if theme.dark { 0.075 } else { 0.06 }))),
    });
    washes
}

/// A ring round each clue that may be a typo, or a dot in each cell that the clues leave open.
fn draw_verdict(canvas: &mut Canvas, verdict: Verdict, lattice: Lattice) {
    let (ink, places) = (canvas.theme.proof_text, |cells| each_cell(cells).map(|cell| cell_rect(lattice, cell)));
    match verdict {
        Verdict::None { suspects, .. } => {
            places(suspects).for_each(|at| ui::outline(canvas, ui::inset(at, 1.0), at.w * RADIUS, 2.5, ink))
        }
        Verdict::Several { undecided } => {
            places(undecided).for_each(|at| ui::circle(canvas, at.center(), 0.07 * at.w, ink))
        }
        _ => {}
    }
}

#[derive(Clone, Copy)]
struct Marks {
    selected: bool,
    lit: bool,
    clashing: bool,
}

/// All that lies under a cell's writing.
fn draw_cell(state: &State, canvas: &mut Canvas, lattice: Lattice, cell: Cell, marks: Marks) -> writing::Place {
    let (theme, screen, view, shape) = (canvas.theme, canvas.screen, &state.view, &state.game.puzzle.shape);
    let (rect, has_pictures) = (cell_rect(lattice, cell), pictures::are_shown(shape, screen));
    let rect = rect.offset(vec2(if marks.selected { shake(state, screen) * rect.w } else { 0.0 }, 0.0));
    let colours = writing::colours_of(state, cell);
    palette::draw_colour(canvas, tile_of(rect), colours[0]);
    if view.pairs && has_highlights(state) && rules::candidates(&state.game.board, cell).count_ones() == 2 {
        ui::fill(canvas, tile_of(rect), rect.w * RADIUS * 0.8, ui::fade(theme.accent, 0.14));
        ui::outline(canvas, tile_of(rect), rect.w * RADIUS * 0.8, 1.0, ui::fade(theme.accent, 0.7));
    }
    let ringed = view.noting || view.palette.is_some() || view.selection != 0 || colours != [0; 1 + FRAME];
    // A solid cursor would hide a cage, a mark, or the colour of a shape.
    let ringed = ringed || has_pictures || !shape.plan.cages.is_empty() || writing::is_marked(shape);
    let on_tile = draw_tile(canvas, rect, marks, ringed, writing::is_marked(shape));
    let swept = ui::fade(theme.accent, 0.42 * sweep_strength(view.sweep, cell, lattice.side, screen));
    ui::fill(canvas, tile_of(rect), rect.w * RADIUS * 0.8, swept);

    writing::Place { cell, rect, on_tile }
}

/// Paints what lies under a digit, and returns the ink that it calls for, if any. A sheer tile lets the marks show.
fn draw_tile(canvas: &mut Canvas, rect: Rect, marks: Marks, noting: bool, is_sheer: bool) -> Option<Color> {
    let (theme, tile, radius) = (canvas.theme, tile_of(rect), rect.w * RADIUS * 0.8);
    // While notes are being made the cursor is a ring, so the mode shows where the player is looking.
    let solid = marks.selected && !noting;
    let (surface, ink) = match marks {
        Marks { clashing: true, .. } if solid => (theme.danger, Some(theme.on_danger)),
        Marks { clashing: true, .. } => (ui::fade(theme.danger, 0.12), Some(theme.danger)),
        Marks { lit: true, .. } if is_sheer => (ui::fade(theme.accent, 0.25), None),
        _ if solid => (theme.accent, Some(theme.on_accent)),
        Marks { lit: true, .. } => (theme.same_digit, None),
        _ => (ui::fade(theme.card, 0.0), None),
    };
    ui::fill(canvas, tile, radius, surface);
    if theme.strong && !solid && (marks.lit || marks.clashing) {
        ui::outline(canvas, ui::inset(tile, 1.0), radius, 1.5, ink.unwrap_or(theme.accent));
    }
    if marks.selected && noting {
        ui::outline(canvas, ui::inset(rect, 1.0), radius, (rect.w * 0.04).max(2.0), theme.accent);
    }
    if marks.clashing {
        // A cross as well as the colour.
        let size = (rect.w * 0.125).max(5.5);
        let centre = vec2(tile.right() - size * 0.75, tile.y + size * 0.75);
        ui::circle(canvas, centre, size + 1.5, theme.card);
        ui::circle(canvas, centre, size, theme.danger);
        ui::icon(canvas, Icon::Close, centre, size * 1.4, theme.on_danger);
    }
    ink
}

/// How far the cursor is pushed aside, in cells, as it shakes off a refused move.
fn shake(state: &State, screen: Screen) -> f32 {
    let done = state.view.refused.map_or(1.0, |(_, since)| ((screen.now - since) as f32 / SHAKE_TIME).min(1.0));
    if ui::calm(screen) { 0.0 } else { 0.07 * (1.0 - done) * (done * 4.0 * PI).sin() }
}

/// From 0 to 1 and back as the wave passes. It takes half its time to cross the grid, and half to pass a cell.
fn sweep_strength(sweep: Sweep, cell: Cell, side: usize, screen: Screen) -> f32 {
    let distance = row_of(cell).abs_diff(row_of(sweep.from)).max(column_of(cell).abs_diff(column_of(sweep.from)));
    let passed = 2.0 * (screen.now - sweep.since) as f32 / sweep.seconds - distance as f32 / (side - 1) as f32;
    let passing = !ui::calm(screen) && has_cell(sweep.cells, cell) && (0.0..1.0).contains(&passed);
    if passing { (passed * PI).sin() } else { 0.0 }
}
