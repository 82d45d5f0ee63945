//! Paints a board with too many cells in view to paint each by itself. The tiles are a mosaic, and what stands on them
//! is painted once for each kind of cell and then copied.
//!
//! The loops run for up to 65,025 cells in builds that inline little, so they keep to plain slices and call nothing.

use super::camera::{self, Grid};
use super::tiles::{self, Picture};
use super::{board, board_overview, coach, motion, shown};
use crate::minesweeper::State;
use crate::minesweeper::coach::sentences;
use crate::minesweeper::rules::{self, Cell, Face, Tile};
use crate::ui::{self, Canvas, Color, Rect, Stamp, Texel, Tiling, vec2};

/// More cells than this are a crowd. Expert is not one.
const MOST_APART: usize = 600;
/// Cells smaller than this are painted as a map, in flat colours.
const LEAST_DETAILED: f32 = 8.0;
/// The kinds of cell: each tile over each number with and without a mine, then each percentage of the odds.
pub const FIRST_PERCENT: usize = 4 * 18;
const KINDS: usize = FIRST_PERCENT + 101;

#[derive(Clone, Copy)]
struct Kind {
    /// Its two layers: a flat tile and nothing, or a lip and a top. With none it has the colours of a hidden tile in its place.
    colours: Option<[Texel; 2]>,
    is_bare: bool,
    stamp: Option<Stamp>,
}

pub fn is_crowd(canvas: &Canvas, grid: &Grid) -> bool {
    let [columns, rows] = camera::visible(grid);
    // In high contrast every tile has an outline, which a mosaic lacks.
    let many = columns.len() * rows.len() > MOST_APART && !canvas.theme.strong;
    !columns.is_empty() && !rows.is_empty() && (many || grid.cell < LEAST_DETAILED)
}

/// The mosaic's place, and the mines, numbers and odds to be read for it. Those that are not there yet are empty.
pub fn parts<'a>(state: &'a State, grid: &Grid) -> (Rect, &'a [bool], &'a [u8], &'a [f64]) {
    let [columns, rows] = camera::visible(grid);
    let corner = grid.origin + vec2(columns.start as f32, rows.start as f32) * grid.cell;
    let rect = Rect::new(corner.x, corner.y, columns.len() as f32 * grid.cell, rows.len() as f32 * grid.cell);
    let (mines, numbers) = shown(state).board.as_ref().map_or((&[][..], &[][..]), |it| (&it.mines, &it.numbers));
    let odds = coach::overlay(&state.view.coach).filter(|_| board::shows_coach(state));
    (rect, mines, numbers, odds.map_or(&[][..], |(odds, _)| &odds.mine))
}

/// `apart` are the cells under the pointer.
pub fn draw(state: &State, grid: &Grid, canvas: &mut Canvas, apart: &[Cell], draw_cell: impl Fn(&mut Canvas, Cell)) {
    if grid.cell < LEAST_DETAILED {
        return board_overview::draw(state, grid, canvas);
    }
    let (game, scale, now) = (shown(state), canvas.screen.scale, canvas.screen.now);
    let ([columns, rows], (rect, mines, numbers, chances)) = (camera::visible(grid), parts(state, grid));
    let side = tiles::tile_in(Rect::new(0.0, 0.0, grid.cell, grid.cell), scale).w;
    let (gap, radius) = (grid.cell - side, side * tiles::RADIUS);
    for (layer, cut) in [(0, 0.0), (1, tiles::lip_height(side))] {
        ui::mosaic(canvas, layer, rect, Tiling { pitch: grid.cell, gap, radius, cut });
    }

    let (mut hidden, mut pixels) = (Vec::new(), Vec::new());
    for step in 0..columns.len() + rows.len() {
        hidden.push(raised(canvas, board::hidden_colour(canvas, grid, (columns.start + step, rows.start))));
        pixels.push(((rect.point() + step as f32 * grid.cell + gap / 2.0) * scale).round());
    }
    let (width, height) = (columns.len(), rows.len());
    let (covers, changed, hidden) = (&game.tiles[..], &state.view.motion.changed[..], &hidden[..]);
    let (across, down) = camera::turn(grid.turned, (1, game.size.width));
    let (mut lower, mut upper) = (vec![[0; 4]; width * height], vec![[0; 4]; width * height]);
    let (under, over, pixels) = (&mut lower[..], &mut upper[..], &pixels[..]);
    let (mut kinds, mut chance, mut percent) = ([None::<Kind>; KINDS], 0.0, 0);
    for y in 0..height {
        let mut x = 0;
        while x < width {
            let (column, index) = (x, (columns.start + x) * across + (rows.start + y) * down);
            x += 1;
            let cover = covers[index] as usize;
            let mut code = cover * 18;
            if index < mines.len() {
                code += mines[index] as usize * 9 + numbers[index] as usize;
            }
            if index < chances.len() && cover != Tile::Open as usize {
                if chances[index] != chance {
                    (chance, percent) = (chances[index], sentences::percent(chances[index]) as usize);
                }
                if percent == 0 || cover != Tile::Flag as usize {
                    code = FIRST_PERCENT + percent;
                }
            }
            let cell = || camera::turn(grid.turned, (columns.start + column, rows.start + y));
            if code < FIRST_PERCENT && changed[index] + motion::OPENING as f64 > now {
                // A cell that a ripple has not yet reached still looks hidden.
                if changed[index] > now && cover == Tile::Open as usize {
                    [under[y * width + column], over[y * width + column]] = hidden[column + y];
                } else {
                    draw_cell(canvas, cell());
                }
                continue;
            }
            let kind = match &mut kinds[code] {
                Some(kind) => kind,
                unmet => unmet.insert(kind_of(state, canvas, cell(), (code >= FIRST_PERCENT).then_some(chance))),
            };
            let colours = if let Some(colours) = &kind.colours { colours } else { &hidden[column + y] };
            [under[y * width + column], over[y * width + column]] = *colours;
            if kind.is_bare {
                continue;
            }
            let at = (pixels[column].x, pixels[y].y);
            let mark =
                |canvas: &mut Canvas| draw_mark(state, grid, canvas, cell(), (code >= FIRST_PERCENT).then_some(chance));
            match &kind.stamp {
                _ if column == 0 || y == 0 || x == width || y + 1 == height => mark(canvas),
                Some(stamp) => ui::stamp(canvas, stamp, at),
                None => kind.stamp = Some(ui::make_stamp(canvas, at, mark)),
            }
        }
    }
    ui::colour_mosaic(canvas, 0, width, lower);
    ui::colour_mosaic(canvas, 1, width, upper);
    let (odds, marked) = coach::overlay(&state.view.coach).filter(|_| !chances.is_empty()).unzip();
    let beneath_odds = |cell: &&Cell| odds.is_some() && rules::can_open(game, **cell);
    for &cell in apart.iter().filter(|cell| !beneath_odds(cell)).chain(marked.iter().flatten()) {
        draw_cell(canvas, cell);
    }
}

fn raised(canvas: &Canvas, top: Color) -> [Texel; 2] {
    [ui::texel(tiles::lip(&canvas.theme, top)), ui::texel(top)]
}

/// The kind of a cell, which shows its `chance` of a mine if it is given one.
fn kind_of(state: &State, canvas: &Canvas, cell: Cell, chance: Option<f64>) -> Kind {
    let (theme, picture) = (&canvas.theme, board::picture(state, cell));
    let colours = match (chance, picture) {
        (Some(chance), _) => Some(raised(canvas, coach::odds_colours(theme, chance).0)),
        (None, Picture::Face(Face::Hidden | Face::Flag | Face::Question | Face::FlaggedMine)) => None,
        (None, _) => Some([ui::texel(tiles::surface(theme, picture, theme.hidden[0])), [0; 4]]),
    };
    let is_bare = chance.is_none() && matches!(picture, Picture::Face(Face::Hidden | Face::Number(0)));
    Kind { colours, is_bare, stamp: None }
}

/// What stands on a cell's tile.
fn draw_mark(state: &State, grid: &Grid, canvas: &mut Canvas, cell: Cell, chance: Option<f64>) {
    let (tile, picture) = (board::tile_rect(canvas, grid, cell), board::picture(state, cell));
    match chance.zip(coach::overlay(&state.view.coach)) {
        Some((chance, (odds, _))) => coach::draw_chance(canvas, chance, odds.exact, tile),
        None => {
            let surface = tiles::surface(&canvas.theme, picture, board::hidden_colour(canvas, grid, cell));
            tiles::draw_mark(canvas, picture, tile, surface);
        }
    }
}
