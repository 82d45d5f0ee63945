//! The coach's marks on the grid. Amber discs are a pattern's first part and blue diamonds its second, the accent is
//! the move, and red squares are the notes to remove. In a chain, amber is true and blue false.

use super::coach::{self, Coach, Stage};
use super::lattice::{self, Lattice, cell_rect, spot};
use super::pictures;
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::coach::parts::parts;
use crate::sudoku::engine::candidates;
use crate::sudoku::engine::step::{self, Link, Mark, Step, Technique};
use crate::sudoku::grid::{
    CORE, Cell, Cells, EMPTY, Kind, NO_CELLS, Unit, cell_at, column_of, each_cell, each_digit, has_cell,
    in_reading_order, row_of,
};
use crate::sudoku::rules::Game;
use crate::sudoku::shape::peers;
use crate::ui::{self, AMBER, Align, Canvas, Color, Icon, ON_AMBER, Rect, SKY, Vec2, vec2};

/// The most links that are drawn at once.
const MOST_LINKS: usize = 30;
pub const FADE_IN: f32 = 0.24;

#[derive(Clone, Copy, PartialEq)]
enum Badge {
    Disc,
    Diamond,
    Square,
}

/// The badge and the colour of each part of a pattern.
const PARTS: [(Badge, Color); 2] = [(Badge::Disc, AMBER), (Badge::Diamond, SKY)];

/// The cells that are tinted, under the digits.
pub fn tinted(coach: &Coach, game: &Game) -> Cells {
    let Some(step) = coach::step(coach) else { return NO_CELLS };
    if coach.stage == Stage::Look && step.constraint.is_some() {
        return step.cells;
    }
    let units = if coach.stage == Stage::Look { coach::where_to_look(step, game) } else { step.bases.clone() };
    let cells = units.iter().fold(NO_CELLS, |cells, unit| cells | unit.cells);
    let is_single = coach.stage == Stage::Why && !step::is_chain(step);
    match step.place[..] {
        // The digits that rule the others out stand all around a naked single.
        [(cell, _)] if cells == 0 && is_single && step.technique == Technique::NakedSingle => {
            peers(&game.puzzle.shape, cell)
        }
        _ if cells == 0 && step::is_chain(step) => step.cells,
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
pub fn draw_numbers(canvas: &mut Canvas, lattice: Lattice, board: Rect) {
    let (away, style) = (8.0, ui::bold(if board.w < 400.0 { 11.0 } else { 12.0 }));
    for line in 0..lattice.side {
        let centre = cell_rect(lattice, cell_at(line, line)).center();
        for at in [vec2(board.x - away, centre.y), vec2(centre.x, board.bottom() + away)] {
            if at.y > board.y + away
                && at.y <= board.bottom() + away
                && at.x >= board.x - away
                && at.x < board.right() - away
            {
                ui::text(canvas, &(line + 1).to_string(), at, style, Align::Centre, canvas.theme.muted);
            }
        }
    }
}

/// What lies under the digits and around them.
pub fn draw_under(canvas: &mut Canvas, coach: &Coach, game: &Game, lattice: Lattice) {
    let rect = |cell: Cell| cell_rect(lattice, cell);
    let Some(step) = coach::step(coach) else { return };
    let writing = writing(coach, game, lattice);
    if coach.stage != Stage::Look && !step::is_chain(step) {
        draw_frames(canvas, step, &writing, rect);
    }
    let (links, walking) = links_of(step, coach.stage);
    for (index, link) in links.iter().enumerate() {
        let past = walking && index + 1 < links.len() || links.len() > 16 && !walking;
        ui::faded(canvas, if past { 0.3 } else { 0.8 }, |canvas| {
            let ends = (spot(lattice, link.from), spot(lattice, link.to));
            draw_link(canvas, ends, (link.strong, step::is_chain(step)), &writing, rect(0).w);
        });
    }
}

/// The centre and the radius of every digit and note. A line through one would seem to strike it out.
fn writing(coach: &Coach, game: &Game, lattice: Lattice) -> Vec<(Vec2, f32)> {
    let Finding::Sound(position, _) = &coach.finding else { return Vec::new() };
    let of_cell = |cell: Cell| {
        let rect = cell_rect(lattice, cell);
        let notes = each_digit(candidates::digits_at(position, cell))
            .map(move |digit| (spot(lattice, (cell, digit)), 0.15 * rect.w));
        notes.chain((game.board.digits[cell] != EMPTY).then_some((rect.center(), 0.27 * rect.w)))
    };
    each_cell(game.puzzle.shape.cells).flat_map(of_cell).collect()
}

/// The pieces of a line that lie clear of the writing.
fn clear_pieces(from: Vec2, to: Vec2, writing: &[(Vec2, f32)]) -> Vec<[Vec2; 2]> {
    let (way, mut pieces) = ((to - from).normalize_or_zero(), vec![(0.0, from.distance(to))]);
    for &(centre, radius) in writing {
        let (along, aside) = (way.dot(centre - from), way.perp_dot(centre - from));
        if aside.abs() < radius {
            let half = (radius * radius - aside * aside).sqrt();
            let cut = |&(start, end): &(f32, f32)| [(start, end.min(along - half)), (start.max(along + half), end)];
            pieces = pieces.iter().flat_map(cut).filter(|(start, end)| end - start > 2.0).collect();
        }
    }
    pieces.into_iter().map(|(start, end)| [from + way * start, from + way * end]).collect()
}

/// The cells of each part, and the sides of a rectangle or a loop.
fn draw_frames(canvas: &mut Canvas, step: &Step, writing: &[(Vec2, f32)], rect: impl Fn(Cell) -> Rect) {
    let (side, card) = (rect(0).w, canvas.theme.card);
    for from in each_cell(step.cells).filter(|_| step.technique == Technique::UniqueRectangle) {
        let is_in_line = |&to: &Cell| to > from && (row_of(to) == row_of(from) || column_of(to) == column_of(from));
        for to in each_cell(step.cells).filter(is_in_line) {
            for [from, to] in clear_pieces(rect(from).center(), rect(to).center(), writing) {
                ui::line(canvas, from, to, 0.07 * side, ui::mix(card, AMBER, 0.6));
            }
        }
    }
    for (nth, (part, (_, color))) in parts(step).iter().zip(PARTS).enumerate() {
        let radius = side * if nth == 0 { 0.22 } else { 0.03 };
        for tile in each_cell(part.cells).map(|cell| ui::inset(rect(cell), 1.0)) {
            ui::fill(canvas, tile, radius, ui::mix(card, color, 0.2));
            ui::outline(canvas, tile, radius, 1.5, color);
        }
    }
}

pub fn draw_wrong(canvas: &mut Canvas, cell: Rect) {
    frame(canvas, cell, canvas.theme.danger);
    cross(canvas, cell.point() + vec2(0.94, 0.06) * cell.w, (cell.w * 0.125).max(5.5));
}

pub fn draw(canvas: &mut Canvas, coach: &Coach, game: &Game, lattice: Lattice) {
    let (theme, rect) = (canvas.theme, |cell: Cell| cell_rect(lattice, cell));
    match (&coach.finding, coach::step(coach)) {
        (&Finding::WrongDigit(cell, _), _) => draw_wrong(canvas, rect(cell)),
        (&Finding::LostNote(cell, digit), _) => {
            frame(canvas, rect(cell), theme.proof_text);
            badge(canvas, lattice, (cell, digit), Badge::Disc, (AMBER, ON_AMBER));
        }
        (_, Some(step)) if coach.stage != Stage::Look => {
            draw_step(canvas, step, coach.stage, game, lattice);
            for (cell, digit) in coach::erased(coach) {
                badge(canvas, lattice, (cell, digit), Badge::Disc, (ui::mix(theme.card, AMBER, 0.3), theme.text));
            }
        }
        _ => {}
    }
    let units = coach::step(coach).into_iter().flat_map(|step| step.bases.iter().chain(&step.covers));
    units
        .filter(|unit| matches!(unit.kind, Kind::Region | Kind::Extra))
        .for_each(|unit| number_region(canvas, unit, game, lattice));
}

/// The coach names a region by its number, which stands on an upper wall: if it can, between cells that have no notes.
fn number_region(canvas: &mut Canvas, unit: &Unit, game: &Game, lattice: Lattice) {
    let above = |cell: Cell| row_of(cell).checked_sub(1).map(|row| cell_at(row, column_of(cell)));
    let is_open = |cell: Cell| u8::from(game.board.digits[cell] == EMPTY);
    let under_walls =
        in_reading_order(unit.cells).filter(|&cell| above(cell).is_none_or(|it| !has_cell(unit.cells, it)));
    let clearest = under_walls.min_by_key(|&cell| is_open(cell) + above(cell).map_or(0, is_open));
    let Some(cell) = clearest.map(|cell| cell_rect(lattice, cell)) else { return };
    let (centre, radius) = (vec2(cell.center().x, cell.y), (0.16 * cell.w).clamp(7.0, 12.0));
    ui::circle(canvas, centre, radius, canvas.theme.text);
    ui::text(
        canvas,
        &unit.number.to_string(),
        centre,
        ui::bold((1.3 * radius).round()),
        Align::Centre,
        canvas.theme.card,
    );
}

fn draw_step(canvas: &mut Canvas, step: &Step, stage: Stage, game: &Game, lattice: Lattice) {
    let rect = |cell: Cell| cell_rect(lattice, cell);
    // The units that a pattern acts on are its second part, unless it has fins.
    let dashed = if step.second == 0 { SKY } else { AMBER };
    for [from, to] in step.covers.iter().flat_map(|unit| lattice::edges(lattice, unit.cells, 1.0 / lattice.cell)) {
        dashes(canvas, from, to, 2.0, dashed);
    }
    for cell in each_cell(step.cells).filter(|&cell| game.board.digits[cell] != EMPTY) {
        frame(canvas, rect(cell), AMBER);
    }
    let (links, walking) = links_of(step, stage);
    let ends = links.iter().flat_map(|&Link { from, to, strong }| [(from, !strong), (to, strong)]);
    let of_parts = || {
        let [first, second] = parts(step).map(|part| part.marks.into_iter());
        first.map(|mark| (mark, true)).chain(second.map(|mark| (mark, false))).collect()
    };
    let marks: Vec<_> = if step::is_chain(step) { ends.collect() } else { of_parts() };
    for (nth, &(mark, is_first)) in marks.iter().enumerate() {
        // A note has one badge, so that no other shows from under it.
        let is_move = step.place.contains(&mark) || step.eliminate.contains(&mark);
        let is_covered = |&(other, is_true): &(Mark, bool)| other == mark && (walking || is_true);
        let others = if walking {
            &marks[nth + 1..]
        } else if is_first {
            &[]
        } else {
            &marks[..]
        };
        if (walking || !is_move) && !others.iter().any(is_covered) {
            let (shape, color) = PARTS[usize::from(!is_first)];
            badge(canvas, lattice, mark, shape, (color, ON_AMBER));
        }
    }
    for ((part, (_, color)), name) in
        parts(step).iter().zip(PARTS).zip(["A", "B"]).filter(|_| step.technique == Technique::AlsXz)
    {
        let Some(cell) = each_cell(part.cells).next().map(rect) else { continue };
        let tag = ui::centred(cell.point() + vec2(if name == "A" { 0.0 } else { cell.w }, 0.0), 12.0, 13.0);
        ui::fill(canvas, tag, 3.0, color);
        ui::text(canvas, name, tag.center(), ui::bold(11.0), Align::Centre, ON_AMBER);
    }
    if let Some(&(cell, digit)) = step.marks.last().filter(|_| step.technique == Technique::ForcingNet && !walking) {
        // This is the note that would have to be both true and false.
        ui::outline(
            canvas,
            ui::centred(spot(lattice, (cell, digit)), 0.46 * rect(0).w, 0.46 * rect(0).w),
            99.0,
            2.0,
            SKY,
        );
    }
    if !walking {
        draw_move(canvas, step, pictures::are_shown(&game.puzzle.shape, canvas.screen), lattice);
    }
}

fn draw_move(canvas: &mut Canvas, step: &Step, has_pictures: bool, lattice: Lattice) {
    let (theme, rect) = (canvas.theme, |cell: Cell| cell_rect(lattice, cell));
    let side = rect(0).w;
    for &(cell, digit) in &step.eliminate {
        badge(canvas, lattice, (cell, digit), Badge::Square, (theme.danger, theme.on_danger));
        // In a small cell the cross would hide the next note.
        if side >= 55.0 && lattice.side <= CORE {
            cross(canvas, spot(lattice, (cell, digit)) + vec2(0.13, -0.14) * side, side * 0.07);
        }
    }
    for &(cell, digit) in &step.place {
        let margin = if lattice::has_sum(lattice, cell) { 0.24 } else { 0.06 };
        let tile =
            ui::inset(rect(cell), side * (margin + 0.06) / 2.0).offset(Vec2::splat(side * (margin - 0.06) / 2.0));
        ui::fill(canvas, tile, side * 0.15, theme.accent);
        if has_pictures {
            return pictures::draw(canvas, digit, tile.center(), 0.3 * side, Some(theme.on_accent));
        }
        let style = ui::bold((side * 0.5).round());
        ui::text(canvas, &digit.to_string(), tile.center(), style, Align::Centre, theme.on_accent);
    }
}

fn frame(canvas: &mut Canvas, cell: Rect, color: Color) {
    ui::outline(canvas, ui::inset(cell, 2.0), cell.w * 0.17, 2.0, color);
}

fn badge(
    canvas: &mut Canvas,
    lattice: Lattice,
    mark @ (cell, digit): Mark,
    badge: Badge,
    (surface, ink): (Color, Color),
) {
    let grid = lattice::note_grid(lattice, cell);
    // In a crowded cell a badge is no larger than its note's own place, so that two stay apart.
    let is_crowded = grid.pitch.x < 0.27 * lattice.cell;
    let (at, half) = (spot(lattice, mark), (grid.pitch.x / 2.0).max(if is_crowded { 0.0 } else { 6.0 }));
    let squash = if is_crowded { vec2(0.94, 0.94 * grid.pitch.y / grid.pitch.x) } else { Vec2::ONE };
    let (side, roundness, angle) = match badge {
        Badge::Disc => (half, 1.0, 0.0),
        Badge::Diamond => (0.9 * half, 0.15, std::f32::consts::FRAC_PI_4),
        Badge::Square => (half, 0.35, 0.0),
    };
    let shape = ui::Blob {
        centre: at,
        half: side * squash,
        radius: side * squash.min_element() * roundness,
        angle,
        ..Default::default()
    };
    ui::blob(canvas, shape, surface);
    let size = if is_crowded { grid.size } else { (half * 1.4).max(10.0).round() };
    ui::text(canvas, &digit.to_string(), at, ui::bold(size), Align::Centre, ink);
}

fn cross(canvas: &mut Canvas, at: Vec2, radius: f32) {
    ui::circle(canvas, at, radius + 1.2, canvas.theme.card);
    ui::circle(canvas, at, radius, canvas.theme.danger);
    ui::icon(canvas, Icon::Close, at, radius * 1.5, canvas.theme.on_danger);
}

fn dashes(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, color: Color) {
    ui::dashed_line(canvas, [from, to], 10.0, [0.25, 0.7], width, color);
}

/// A strong link is solid and a weak one dashed. In a chain each has an arrowhead.
fn draw_link(
    canvas: &mut Canvas,
    (from, to): (Vec2, Vec2),
    (strong, arrow): (bool, bool),
    writing: &[(Vec2, f32)],
    side: f32,
) {
    let (way, width, clear) = ((to - from).normalize_or_zero(), (side * 0.03).max(1.5), (side * 0.16).max(7.0));
    if from.distance(to) <= 2.0 * clear {
        return;
    }
    let (from, to) = (from + way * clear, to - way * clear);
    for [from, to] in clear_pieces(from, to, writing) {
        if strong { ui::line(canvas, from, to, width, AMBER) } else { dashes(canvas, from, to, width, AMBER) }
    }
    if arrow {
        let (back, wing) = (to - way * width * 4.0, way.perp() * width * 2.2);
        ui::triangle(canvas, [to + way, back + wing, back - wing], 0.0, AMBER);
    }
}
