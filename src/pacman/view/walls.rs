//! The walls, as rounded outlines traced from the maze.
//!
//! Actors are wider than a tile, so every wall stands back from its tiles' edges by a third. The tracing is done on a
//! grid of such thirds.

use super::stage::{CREAM, FLOOR, Stage, on, point};
use crate::pacman::maze::{COLUMNS, Cell, Cells, DOORSTEP, Maze, ROWS, TILE};
use crate::ui::{self, Blob, Canvas, Color, Rect, Vec2, vec2};
use std::f32::consts::FRAC_PI_4;

/// A third of a tile, in the maze's pixels.
pub const THIRD: f32 = TILE as f32 / 3.0;
const LINE: f32 = 0.66;
/// The light around an outline, as strokes of a width and an opacity.
const HALO: [(f32, f32); 3] = [(4.4, 0.03), (3.0, 0.04), (1.7, 0.07)];
/// The radius of a corner, in thirds.
const RADIUS: f32 = 1.5;

type Third = (i32, i32);
/// For each row of thirds, a bit for each solid one.
type Solids = [u128; 3 * ROWS as usize];

/// A maze's walls, traced once for all the frames that show it.
pub struct Walls {
    pub cells: Cells,
    /// The corners of each outline, with the wall on the right hand.
    outlines: Vec<Vec<Vec2>>,
    /// Rectangles that together cover the walls.
    slabs: Vec<Rect>,
}

pub fn of(maze: &Maze) -> Walls {
    let solids = solids(maze);
    Walls { cells: maze.cells, outlines: trace(&solids), slabs: slabs(&solids) }
}

/// A rounded corner on the screen, and the straight that follows it.
struct Bend {
    centre: Vec2,
    radius: f32,
    angles: (f32, f32),
    convex: bool,
    straight: (Vec2, Vec2),
}

pub fn draw(canvas: &mut Canvas, stage: Stage, walls: &Walls, inside: Color, color: Color) {
    let scale = canvas.screen.scale;
    let pixels = (LINE * stage.unit * scale).round().max(1.0);
    // A line is sharp when both of its edges fall between physical pixels.
    let snap = |at: Vec2| ((on(stage, at * THIRD) * scale - pixels / 2.0).round() + pixels / 2.0) / scale;
    for slab in &walls.slabs {
        let (low, high) = (snap(slab.point()), snap(slab.point() + slab.size()));
        ui::fill(canvas, Rect::new(low.x, low.y, high.x - low.x, high.y - low.y), 0.0, inside);
    }
    let radius = RADIUS * THIRD * stage.unit;
    let bends: Vec<Bend> = walls.outlines.iter().flat_map(|corners| bends(corners, snap, radius)).collect();
    // The slabs have square corners: pare the outer ones, and fill the inner ones.
    for bend in &bends {
        let (width, patch) = (bend.radius * 0.42 + 1.0 / scale, if bend.convex { FLOOR } else { inside });
        ui::arc(canvas, bend.centre, bend.radius + width / 2.0, bend.angles, width, patch);
    }
    for (width, opacity) in HALO {
        let (width, color) = (width * stage.unit, ui::fade(color, opacity));
        for &Bend { centre, radius, angles, straight: (from, to), .. } in &bends {
            ui::arc(canvas, centre, radius, angles, width, color);
            let along = (to - from).abs();
            let half = if along.x > along.y { vec2(along.x, width) } else { vec2(width, along.y) } / 2.0;
            ui::blob(canvas, Blob { centre: (from + to) / 2.0, half, ..Blob::default() }, color);
        }
    }
    for bend in &bends {
        ui::arc(canvas, bend.centre, bend.radius, bend.angles, pixels / scale, color);
        ui::line(canvas, bend.straight.0, bend.straight.1, pixels / scale, color);
    }
    let (door, half) = (point(DOORSTEP) + vec2(0.0, TILE as f32), vec2(TILE as f32 + 0.6, 0.0));
    ui::line(canvas, on(stage, door - half), on(stage, door + half), stage.unit, CREAM);
}

fn bends(corners: &[Vec2], snap: impl Fn(Vec2) -> Vec2, largest: f32) -> impl Iterator<Item = Bend> {
    (0..corners.len()).map(move |index| {
        let [before, at, next, beyond] = [0, 1, 2, 3].map(|step| snap(corners[(index + step) % corners.len()]));
        let radius_at = |a: Vec2, b: Vec2, c: Vec2| largest.min(a.distance(b) / 2.0).min(b.distance(c) / 2.0);
        let (radius, next_radius) = (radius_at(before, at, next), radius_at(at, next, beyond));
        let (arriving, leaving) = ((at - before).normalize_or_zero(), (next - at).normalize_or_zero());
        let middle = (arriving.y - leaving.y).atan2(arriving.x - leaving.x);
        Bend {
            centre: at + (leaving - arriving) * radius,
            radius,
            angles: (middle - FRAC_PI_4, middle + FRAC_PI_4),
            convex: arriving.perp_dot(leaving) > 0.0,
            straight: (at + leaving * radius, next - leaving * next_radius),
        }
    })
}

/// A third is solid if it and all the thirds around it lie in wall tiles.
fn solids(maze: &Maze) -> Solids {
    let walled = maze
        .cells
        .map(|row| row.iter().rev().fold(0, |bits, &cell| bits << 3 | if cell == Cell::Wall { 7 } else { 0 }));
    let row = |y: usize| walled.get(y / 3).map_or(0, |&bits: &u128| bits << 1 & bits >> 1);
    std::array::from_fn(|y| row(y.wrapping_sub(1)) & row(y + 1))
}

fn is_solid(solids: &Solids, (x, y): Third) -> bool {
    x >= 0 && solids.get(y as usize).is_some_and(|row| row >> x & 1 == 1)
}

fn trace(solids: &Solids) -> Vec<Vec<Vec2>> {
    // The thirds whose upper side is bare, and not yet part of an outline.
    let mut tops: Solids = std::array::from_fn(|y| solids[y] & !solids.get(y.wrapping_sub(1)).unwrap_or(&0));
    let mut outlines = Vec::new();
    while let Some(y) = tops.iter().position(|&row| row != 0) {
        // The first that is left begins at a corner.
        let first = (tops[y].trailing_zeros() as i32, y as i32);
        let (mut at, mut heading, mut corners) = (first, (1, 0), vec![vec2(first.0 as f32, first.1 as f32)]);
        loop {
            if heading == (1, 0) {
                tops[at.1 as usize] &= !(1 << at.0);
            }
            at = (at.0 + heading.0, at.1 + heading.1);
            if at == first {
                break;
            }
            let (left, right) = ((heading.1, -heading.0), (-heading.1, heading.0));
            let ahead = |side: Third| {
                is_solid(solids, (at.0 + (heading.0 + side.0 - 1) / 2, at.1 + (heading.1 + side.1 - 1) / 2))
            };
            let turned = if !ahead(right) {
                right
            } else if ahead(left) {
                left
            } else {
                continue;
            };
            corners.push(vec2(at.0 as f32, at.1 as f32));
            heading = turned;
        }
        outlines.push(corners);
    }
    outlines
}

/// Each row's runs of solid thirds, joined to the same run in the row above.
fn slabs(solids: &Solids) -> Vec<Rect> {
    let mut slabs: Vec<Rect> = Vec::new();
    for (y, mut row) in solids.iter().copied().enumerate() {
        while row != 0 {
            let x = row.trailing_zeros();
            let run = Rect::new(x as f32, y as f32, (row >> x).trailing_ones() as f32, 1.0);
            row &= row + (1 << x);
            match slabs.iter_mut().rfind(|slab| (slab.x, slab.w, slab.bottom()) == (run.x, run.w, run.y)) {
                Some(above) => above.h += 1.0,
                None => slabs.push(run),
            }
        }
    }
    slabs
}

/// A small picture of a maze, in plain tiles.
pub fn draw_thumbnail(canvas: &mut Canvas, maze: &Maze, rect: Rect, color: Color) {
    let (rect, scale) = (ui::fit(rect, COLUMNS as f32 / ROWS as f32), canvas.screen.scale);
    let corner = |x: usize, y: usize| {
        ((rect.point() + vec2(x as f32, y as f32) * rect.w / COLUMNS as f32) * scale).round() / scale
    };
    for (y, row) in maze.cells.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| (*a == Cell::Wall) == (*b == Cell::Wall)) {
            let (low, size) = (corner(x, y), corner(x + run.len(), y + 1) - corner(x, y));
            if run[0] == Cell::Wall {
                ui::fill(canvas, Rect::new(low.x, low.y, size.x, size.y), 0.0, color);
            }
            x += run.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pacman::maze::built_in;

    #[test]
    fn the_outlines_enclose_just_what_the_slabs_cover() {
        for walls in built_in::MAZES.iter().map(of) {
            let sides = walls.outlines.iter().flat_map(|corners| corners.iter().zip(corners.iter().cycle().skip(1)));
            let enclosed: f32 = sides.map(|(from, to)| from.perp_dot(*to) / 2.0).sum();
            assert!(enclosed > 1000.0);
            assert_eq!(enclosed, walls.slabs.iter().map(|slab| slab.w * slab.h).sum::<f32>());
        }
    }
}
