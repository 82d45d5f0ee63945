//! Paints what a shape puts under the digits: its cards and lines, its shaded regions, its cages and its marks.

use super::lattice::{self, Lattice, cell_rect};
use crate::sudoku::grid::{Cell, Cells, Kind, NO_CELLS, cell_at, column_of, each_cell, has_cell, neighbours, row_of};
use crate::sudoku::shape::figures::{self, Figure, Paint};
use crate::sudoku::shape::{self, Shape, outline};
use crate::ui::{self, Align, Canvas, Color, Rect, Vec2, rgb, vec2};

/// The radius of a card's corners, and how far inside its cells a cage's dashes run. Both are shares of a cell.
pub const RADIUS: f32 = 0.19;
const CAGE_INSET: f32 = 0.085;
/// A setter may ask for letters of any size.
const MOST_TYPE: f32 = 120.0;
/// Cages or regions that touch get different ones.
const TINTS: [Color; 6] = [rgb(0x3D8BF5), rgb(0x2FB86F), rgb(0xE8B416), rgb(0xE8609A), rgb(0x9B6BF0), rgb(0x22BCC9)];

/// The cards, with each of these sets of cells washed in its colour, and the lines between the cells.
pub fn draw(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, washes: &[(Cells, Color)]) {
    let (theme, (columns, rows), radius) = (canvas.theme, lattice.card, lattice.cell.min(90.0) * RADIUS);
    // A sum stands in the very corner of its cell.
    let radius = if shape.plan.cages.is_empty() { radius } else { 0.4 * radius };
    let is_corner = |&cell: &Cell| row_of(cell).is_multiple_of(rows) && column_of(cell).is_multiple_of(columns);
    for corner in each_cell(shape.cells).filter(is_corner) {
        let card =
            Rect { w: lattice.cell * columns as f32, h: lattice.cell * rows as f32, ..cell_rect(lattice, corner) };
        ui::card(canvas, card, radius);
        let within =
            (0..columns * rows).map(|nth| cell_at(row_of(corner) + nth / columns, column_of(corner) + nth % columns));
        for cell in within {
            let over = washes.iter().filter(|wash| has_cell(wash.0, cell));
            let color = over.fold(theme.card, |under, &(_, color)| ui::mix(under, Color { a: 1.0, ..color }, color.a));
            if color != theme.card {
                ui::clipped(canvas, cell_rect(lattice, cell), |canvas| ui::fill(canvas, card, radius, color));
            }
        }
        let (ruled, along) = (ui::fade(theme.line, if theme.strong { 1.0 } else { 0.85 }), |line: usize| {
            line as f32 * lattice.cell - 0.5
        });
        (1..columns).for_each(|line| ui::fill(canvas, Rect { x: card.x + along(line), w: 1.0, ..card }, 0.0, ruled));
        (1..rows).for_each(|line| ui::fill(canvas, Rect { y: card.y + along(line), h: 1.0, ..card }, 0.0, ruled));
        let edge = if theme.strong { (2.0, theme.text) } else { (1.0, ui::mix(theme.line, theme.muted, 0.3)) };
        let (width, color) = if shape.is_plain { edge } else { wall(canvas, lattice) };
        ui::outline(canvas, card, radius, width, color);
    }
    if !shape.is_plain {
        draw_walls(canvas, shape, lattice);
    }
}

/// The width and the colour of the line between two regions.
fn wall(canvas: &Canvas, lattice: Lattice) -> (f32, Color) {
    let theme = canvas.theme;
    (
        (0.045 * lattice.cell).clamp(1.5, 3.0).round(),
        if theme.strong { theme.text } else { ui::mix(theme.line, theme.text, 0.5) },
    )
}

fn draw_walls(canvas: &mut Canvas, shape: &Shape, lattice: Lattice) {
    let ((width, color), side) = (wall(canvas, lattice), shape.plan.side as f32);
    let is_rim =
        |[from, to]: &[outline::Point; 2]| (0..2).any(|axis| from[axis] == to[axis] && from[axis] % side == 0.0);
    for ends in shape.plan.regions.iter().flat_map(|&cells| outline::edges(cells, 0.0)).filter(|ends| !is_rim(ends)) {
        let inside = |end: outline::Point| end.map(|at| at.clamp(width / lattice.cell, side - width / lattice.cell));
        let [from, to] = ends.map(|end| lattice::point(lattice, inside(end)).round());
        ui::line(canvas, from, to, width, color);
    }
    // The shade is not the only sign of a diagonal or of an extra region.
    let (faint, near, far) = (ui::fade(canvas.theme.accent, 0.3), 0.1, side - 0.1);
    let diagonals = [[[near, near], [far, far]], [[near, far], [far, near]]].into_iter().zip(shape.plan.diagonals);
    for [from, to] in diagonals.filter(|it| it.1).map(|(ends, _)| ends.map(|end| lattice::point(lattice, end))) {
        ui::line(canvas, from, to, 1.0, faint);
    }
    let edge = ui::mix(canvas.theme.card, canvas.theme.accent, 0.7);
    for [from, to] in shape.plan.extra_regions.iter().flat_map(|&cells| lattice::edges(lattice, cells, 0.04)) {
        ui::line(canvas, from, to, 1.2, edge);
    }
}

/// The colours that a shape has of its own, as washes. Tints would compete with the coach's colours.
pub fn washes(canvas: &Canvas, shape: &Shape, may_tint: bool) -> Vec<(Cells, Color)> {
    let (theme, plan) = (canvas.theme, &shape.plan);
    let shaded = outline::shaded(shape);
    let patches = match plan.cages.is_empty() {
        _ if !plan.clues.is_empty() || !plan.setter.drawings.is_empty() => Vec::new(),
        _ if !may_tint || canvas.screen.settings.untinted || theme.strong || shaded != 0 => Vec::new(),
        true => shape::units_of_kind(shape, Kind::Region).iter().map(|unit| unit.cells).collect(),
        false => plan.cages.iter().map(|cage| cage.cells).collect(),
    };
    let mut washes = TINTS.map(|tint| (NO_CELLS, ui::fade(tint, if theme.dark { 0.11 } else { 0.13 }))).to_vec();
    for (nth, cells) in patches.into_iter().enumerate() {
        let mut turns = (nth..nth + TINTS.len()).map(|turn| turn % TINTS.len());
        let free = turns.find(|&tint| washes[tint].0 & neighbours(cells) == 0);
        washes[free.unwrap_or(0)].0 |= cells;
    }
    washes.push((shaded, ui::fade(theme.accent, if theme.dark { 0.2 } else { 0.15 })));
    washes
}

/// The cages' dashes, which leave room for the sums. The cage of that cell stands out.
pub fn draw_cages(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, chosen: Option<Cell>) {
    let (theme, labels) = (canvas.theme, outline::labels(shape));
    let corners = Vec::from_iter(labels.iter().map(|(cell, sum)| lattice::sum_rect(lattice, *cell, sum.len())));
    for cage in &shape.plan.cages {
        let is_chosen = chosen.is_some_and(|cell| has_cell(cage.cells, cell));
        let (width, color) = if is_chosen { (1.6, theme.accent_text) } else { (1.0, theme.muted) };
        for [a, b] in lattice::edges(lattice, cage.cells, CAGE_INSET) {
            let (mut from, to) = (a.min(b), a.max(b));
            if let Some(sum) = corners.iter().find(|sum| ui::inset(**sum, -1.0).contains(from)) {
                from = if from.y == to.y { vec2(sum.right(), from.y) } else { vec2(from.x, sum.bottom() + 1.0) };
            }
            ui::dashed_line(canvas, [from, to], (0.12 * lattice.cell).max(5.0), [0.3, 0.7], width, color);
        }
    }
}

/// A sum in one of the `ringed` cells has a backing, so that the ring does not run through it.
pub fn draw_sums(canvas: &mut Canvas, shape: &Shape, lattice: Lattice, ringed: Cells) {
    for (cell, sum) in outline::labels(shape) {
        let (rect, ink) = (lattice::sum_rect(lattice, cell, sum.len()), canvas.theme.text);
        if has_cell(ringed, cell) {
            ui::fill(canvas, ui::inset(rect, -2.0), 2.0, canvas.theme.card);
        }
        ui::text(canvas, &sum, rect.center(), ui::bold(lattice::sum_size(lattice)), Align::Centre, ink);
    }
}

pub fn draw_figures(canvas: &mut Canvas, figures: &[Figure], lattice: Lattice) {
    let (theme, point) = (canvas.theme, |at: &outline::Point| lattice::point(lattice, *at));
    let color = |paint: &Paint| match *paint {
        Paint::Ink => theme.text,
        Paint::Pencil => ui::mix(theme.card, theme.muted, 0.68),
        Paint::Grey => ui::mix(theme.card, theme.muted, if theme.dark { 0.4 } else { 0.3 }),
        Paint::Shade => ui::fade(theme.muted, if theme.dark { 0.2 } else { 0.15 }),
        Paint::Paper => theme.card,
        Paint::White => rgb(0xFF_FFFF),
        Paint::Black => rgb(0),
        // A colour that is pale already would be lost on a light card.
        Paint::Hue(hue) if !theme.dark && hue & 0x80_8080 == 0x80_8080 => ui::mix(theme.card, rgb(hue), 0.9),
        Paint::Hue(hue) => ui::mix(theme.card, rgb(hue), 0.5),
    };
    for figure in figures {
        match figure {
            Figure::Line([from, to], width, paint) => {
                ui::line(canvas, point(from), point(to), (width * lattice.cell).max(1.0), color(paint))
            }
            Figure::Box(at, size, angle, paint) => {
                let half = Vec2::from(*size) * lattice.cell / 2.0;
                // A setter's colour for a whole cell must leave the marks on it, and the coach's, to be seen.
                let color = match *paint {
                    Paint::Hue(hue) if size[0].min(size[1]) > 0.85 => {
                        ui::fade(rgb(hue), if theme.dark { 0.12 } else { 0.35 })
                    }
                    _ => color(paint),
                };
                ui::blob(canvas, ui::Blob { centre: point(at), half, angle: *angle, ..Default::default() }, color);
            }
            Figure::Text(at, size, text, paint) => {
                let size = (size * lattice.cell).min(MOST_TYPE).round();
                ui::text(canvas, text, point(at), ui::bold(size), Align::Centre, color(paint));
            }
        }
    }
}

/// The index of the mark under a point, of those that stand between cells or outside the grid.
pub fn mark_at(shape: &Shape, lattice: Lattice, at: Vec2) -> Option<usize> {
    let is_outside = lattice::nearest_cell(lattice, at).is_none_or(|cell| !cell_rect(lattice, cell).contains(at));
    let reach = if is_outside { 0.6 } else { 0.25 } * lattice.cell;
    shape
        .plan
        .clues
        .iter()
        .position(|clue| figures::anchor(clue).is_some_and(|it| lattice::point(lattice, it).distance(at) < reach))
}
