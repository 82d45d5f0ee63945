//! The coach's marks on the grid. Amber shows the reason, the accent the move, and red the notes to remove.

use super::coach::{self, Coach, Stage};
use super::geometry::{cell_rect, note_centre};
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::engine::step::{self, Link, Mark, Step};
use crate::sudoku::grid::{Cell, Cells, EMPTY, each_cell, peers};
use crate::sudoku::rules::Game;
use crate::ui::{self, AMBER, Align, Canvas, Color, Icon, ON_AMBER, Rect, Vec2, vec2};

/// The most links that are drawn at once.
const MOST_LINKS: usize = 30;
pub const FADE_IN: f32 = 0.24;
/// How round a badge is.
const DISC: f32 = 1.0;
const SQUARE: f32 = 0.35;

/// The cells that are tinted, under the digits.
pub fn tinted(coach: &Coach, game: &Game) -> Cells {
    let Some(step) = coach::step(coach) else { return 0 };
    let units = if coach.stage == Stage::Look { coach::where_to_look(step, game) } else { step.bases.clone() };
    let cells = units.iter().fold(0, |cells, unit| cells | unit.cells);
    let is_single = coach.stage == Stage::Why && !step::is_chain(step);
    match step.place[..] {
        // The digits that rule the others out stand all around a naked single.
        [(cell, _)] if cells == 0 && is_single => peers(game.puzzle.rules, cell),
        _ if cells == 0 => step.cells,
        _ => cells,
    }
}

pub fn tint(canvas: &Canvas) -> Color {
    ui::rgb(if canvas.theme.dark { 0x33291F } else { 0xFFF1D6 })
}

/// The links shown so far, and whether they are being walked.
fn links_of(step: &Step, stage: Stage) -> (&[Link], bool) {
    match stage {
        Stage::Look => (&[], false),
        Stage::Link(index) => (step.links.get(index.saturating_sub(MOST_LINKS / 3)..=index).unwrap_or_default(), true),
        // A whole net would hide the grid, so only the end to which it leads is drawn.
        Stage::Why if step.links.len() > MOST_LINKS => (&step.links[step.links.len() - 2..], false),
        Stage::Why => (&step.links, false),
    }
}

/// The numbers of the rows and columns, in the margin around the board.
fn draw_numbers(canvas: &mut Canvas, game: &Game, board: Rect) {
    let (away, style) = (8.0, ui::bold(if board.w < 400.0 { 11.0 } else { 12.0 }));
    for line in 0..9 {
        let centre = cell_rect(board, game.puzzle.rules, 10 * line).center();
        for at in [vec2(board.x - away, centre.y), vec2(centre.x, board.bottom() + away)] {
            ui::text(canvas, &(line + 1).to_string(), at, style, Align::Centre, canvas.theme.muted);
        }
    }
}

/// What lies under the digits and around them.
pub fn draw_under(canvas: &mut Canvas, coach: &Coach, game: &Game, board: Rect) {
    let rect = |cell: Cell| cell_rect(board, game.puzzle.rules, cell);
    draw_numbers(canvas, game, board);
    let Some(step) = coach::step(coach) else { return };
    let ((links, walking), spot) = (links_of(step, coach.stage), |(cell, digit): Mark| note_centre(rect(cell), digit));
    for (index, link) in links.iter().enumerate() {
        let past = walking && index + 1 < links.len() || links.len() > 16 && !walking;
        ui::faded(canvas, if past { 0.3 } else { 0.8 }, |canvas| {
            draw_link(canvas, (spot(link.from), spot(link.to)), link.strong, step::is_chain(step), rect(0).w);
        });
    }
}

pub fn draw(canvas: &mut Canvas, coach: &Coach, game: &Game, board: Rect) {
    let (theme, rect) = (canvas.theme, |cell: Cell| cell_rect(board, game.puzzle.rules, cell));
    match (coach.finding, coach::step(coach)) {
        (Finding::WrongDigit(cell, _), _) => {
            let rect = rect(cell);
            frame(canvas, rect, theme.danger);
            cross(canvas, rect.point() + vec2(0.84, 0.16) * rect.w, (rect.w * 0.125).max(5.5));
        }
        (Finding::LostNote(cell, digit), _) => {
            frame(canvas, rect(cell), theme.proof_text);
            badge(canvas, rect(cell), digit, DISC, (AMBER, ON_AMBER));
        }
        (_, Some(step)) if coach.stage != Stage::Look => draw_step(canvas, step, coach.stage, game, board),
        _ => {}
    }
}

fn draw_step(canvas: &mut Canvas, step: &Step, stage: Stage, game: &Game, board: Rect) {
    let (theme, rect) = (canvas.theme, |cell: Cell| cell_rect(board, game.puzzle.rules, cell));
    for unit in &step.covers {
        let whole = each_cell(unit.cells).map(rect).reduce(|a, b| a.combine_with(b)).unwrap_or_default();
        let [low, high] = [whole.point() + 1.0, whole.point() + whole.size() - 1.0];
        let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
        corners.windows(2).for_each(|edge| dashes(canvas, edge[0], edge[1], 2.0));
    }
    for cell in each_cell(step.cells).filter(|&cell| game.board.digits[cell] != EMPTY) {
        frame(canvas, rect(cell), AMBER);
    }
    let (links, walking) = links_of(step, stage);
    let ends = links.iter().flat_map(|&Link { from, to, strong }| [(from, !strong), (to, strong)]);
    let marks: Vec<_> =
        if step::is_chain(step) { ends.collect() } else { step.marks.iter().map(|&mark| (mark, true)).collect() };
    for ((cell, digit), holds) in marks.into_iter().filter(|(mark, _)| walking || !step.place.contains(mark)) {
        let colors = if holds { (AMBER, ON_AMBER) } else { (theme.card, theme.proof_text) };
        badge(canvas, rect(cell), digit, DISC, colors);
    }
    if !walking {
        draw_move(canvas, step, game, board);
    }
}

fn draw_move(canvas: &mut Canvas, step: &Step, game: &Game, board: Rect) {
    let (theme, rect) = (canvas.theme, |cell: Cell| cell_rect(board, game.puzzle.rules, cell));
    let side = rect(0).w;
    for &(cell, digit) in &step.eliminate {
        badge(canvas, rect(cell), digit, SQUARE, (theme.danger, theme.on_danger));
        cross(canvas, note_centre(rect(cell), digit) + vec2(0.13, -0.14) * side, (side * 0.07).max(3.5));
    }
    for &(cell, digit) in &step.place {
        ui::fill(canvas, ui::inset(rect(cell), side * 0.06), side * 0.15, theme.accent);
        let style = ui::bold((side * 0.5).round());
        ui::text(canvas, &digit.to_string(), rect(cell).center(), style, Align::Centre, theme.on_accent);
    }
}

fn frame(canvas: &mut Canvas, cell: Rect, color: Color) {
    ui::outline(canvas, ui::inset(cell, 2.0), cell.w * 0.17, 2.0, color);
}

/// A candidate on a disc or a square.
fn badge(canvas: &mut Canvas, cell: Rect, digit: u8, roundness: f32, (surface, ink): (Color, Color)) {
    let (at, half) = (note_centre(cell, digit), (cell.w * 0.145).max(6.5));
    let shape = ui::Blob { centre: at, half: Vec2::splat(half), radius: half * roundness, ..Default::default() };
    ui::blob(canvas, shape, surface);
    if roundness == DISC {
        ui::blob(canvas, ui::Blob { stroke: 1.5, ..shape }, AMBER);
    }
    ui::text(canvas, &digit.to_string(), at, ui::bold((half * 1.4).max(10.0).round()), Align::Centre, ink);
}

fn cross(canvas: &mut Canvas, at: Vec2, radius: f32) {
    ui::circle(canvas, at, radius + 1.2, canvas.theme.card);
    ui::circle(canvas, at, radius, canvas.theme.danger);
    ui::icon(canvas, Icon::Close, at, radius * 1.5, canvas.theme.on_danger);
}

fn dashes(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32) {
    ui::dashed_line(canvas, [from, to], 10.0, [0.25, 0.7], width, AMBER);
}

/// A strong link is solid and a weak one dashed. In a chain each has an arrowhead.
fn draw_link(canvas: &mut Canvas, (from, to): (Vec2, Vec2), strong: bool, arrow: bool, side: f32) {
    let (way, width, clear) = ((to - from).normalize_or_zero(), (side * 0.03).max(1.5), (side * 0.16).max(7.0));
    if from.distance(to) <= 2.0 * clear {
        return;
    }
    let (from, to) = (from + way * clear, to - way * clear);
    if strong {
        ui::line(canvas, from, to, width, AMBER)
    } else {
        dashes(canvas, from, to, width)
    }
    if arrow {
        let (back, wing) = (to - way * width * 4.0, way.perp() * width * 2.2);
        ui::triangle(canvas, [to + way, back + wing, back - wing], 0.0, AMBER);
    }
}
