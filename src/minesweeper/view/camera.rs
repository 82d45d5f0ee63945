//! Where each cell is on screen: fitting, turning, panning and zooming.

use crate::minesweeper::rules::{self, Cell, Size};
use crate::minesweeper::topology;
use crate::ui::{self, Rect, Screen, Vec2, vec2};

/// A board whose cells would be smaller than this starts zoomed in.
const LEAST_READABLE: f32 = 16.0;
/// The least cell on which the coach's marks can be read.
pub const LEAST_MARKED: f32 = 20.0;
/// The cell size of a board that is zoomed in.
pub const COMFORTABLE: f32 = 36.0;
/// Cells grow no larger than this, or than a tenth of a large screen.
const LARGEST: f32 = 76.0;
/// Only the classic board is painted as a mosaic, so the others have no smaller cells than this.
const LEAST_SEPARATE: f32 = 13.0;
/// From one row of hexagons to the next, in cells.
const HEX_ROW: f32 = 0.866;
/// The card's rim, in cells.
const RIM: f32 = 0.25;
const LEAST_RIM: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Zoom {
    /// The whole board if it can be played at that size.
    #[default]
    Readable,
    Whole,
    Cell(f32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub zoom: Zoom,
    /// A cell size that was chosen for the player, to show a proof or the end. It overrules the zoom while it lasts.
    pub showing: Option<f32>,
    /// The point of the board to keep in the middle, in cells.
    centre: Vec2,
}

/// The board as it lies on screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub card: Rect,
    /// The top left of the board, which may be outside the card.
    pub origin: Vec2,
    pub cell: f32,
    pub size: Size,
    /// The board's width and height as seen, in cells.
    pub span: Vec2,
    /// A board that wraps repeats without end, and each cell is taken to be where it is nearest to this point.
    anchor: Vec2,
    /// Whether rows are shown as columns.
    pub turned: bool,
    /// The cell size at which the whole board fits, and the largest allowed.
    limits: (f32, f32),
}

pub fn looking_at(size: Size, cell: Cell, zoom: Zoom) -> Camera {
    Camera { zoom, showing: None, centre: spot(size, cell) }
}

/// A cell's centre, in cells from the board's top left corner.
fn spot(size: Size, (x, y): Cell) -> Vec2 {
    match size.topology.hex {
        true => vec2(x as f32 + 0.5 + 0.5 * (y % 2) as f32, y as f32 * HEX_ROW + 0.5 / HEX_ROW),
        false => vec2(x as f32, y as f32) + 0.5,
    }
}

fn pitch(size: Size) -> Vec2 {
    vec2(1.0, if size.topology.hex { HEX_ROW } else { 1.0 })
}

/// How far a board that wraps goes before it repeats.
pub fn period(grid: &Grid) -> Vec2 {
    vec2(grid.size.width as f32, grid.size.height as f32) * pitch(grid.size) * grid.cell
}

/// A zoom that the player chose, as a `Viewpoint` holds it.
pub fn saved(Camera { zoom, centre, .. }: Camera) -> Vec<f32> {
    match zoom {
        Zoom::Whole => vec![0.0, centre.x, centre.y],
        Zoom::Cell(cell) => vec![cell, centre.x, centre.y],
        Zoom::Readable => Vec::new(),
    }
}

pub fn restored(saved: &[f32]) -> Option<Camera> {
    let &[cell, x, y] = saved else { return None };
    let zoom = if cell > 0.0 { Zoom::Cell(cell) } else { Zoom::Whole };
    saved.iter().all(|number| number.abs() < 1e4).then_some(Camera { zoom, showing: None, centre: vec2(x, y) })
}

/// A preset is the same game either way up, so a wide one stands upright on an upright screen.
pub fn is_turned(size: Size, screen: Screen) -> bool {
    size == rules::EXPERT && screen.h > screen.w
}

/// Takes a pair from the board's axes to the screen's, or back.
pub fn turn<T>(turned: bool, (x, y): (T, T)) -> (T, T) {
    if turned { (y, x) } else { (x, y) }
}

/// A board that wraps is seen with one more cell on each side, so that every number has its neighbours.
fn span(size: Size, screen: Screen) -> Vec2 {
    let sides = Vec2::from(turn(is_turned(size, screen), (size.width as f32, size.height as f32))) * pitch(size);
    let hex = if size.topology.hex { vec2(0.5, 1.0 / HEX_ROW - HEX_ROW) } else { Vec2::ZERO };
    sides + hex + if size.topology.wrap { 2.0 * (pitch(size) - RIM) } else { Vec2::ZERO }
}

/// The most columns and rows of that grid that fit in a room with comfortable cells. Its mines are left as they are.
pub fn filling(size: Size, room: Rect, screen: Screen) -> Size {
    let around = span(Size { width: 0, height: 0, ..size }, screen) + 2.0 * RIM;
    // A cell is a whole number of pixels.
    let width = (room.w / (COMFORTABLE * screen.scale).ceil() * screen.scale - around.x).floor().max(1.0);
    let cell = (room.w / (width + around.x) * screen.scale).floor() / screen.scale;
    let height = ((room.h / cell - around.y) / pitch(size).y) as usize;
    Size { width: width as usize, height: height - height % 2 * usize::from(size.topology.hex), ..size }
}

/// The width over the height of a card that holds the whole board.
pub fn aspect(size: Size, screen: Screen) -> f32 {
    let card = span(size, screen) + 2.0 * RIM;
    card.x / card.y
}

pub fn grid(camera: Camera, size: Size, room: Rect, screen: Screen) -> Grid {
    let (turned, span) = (is_turned(size, screen), span(size, screen));
    let largest = LARGEST.max(screen.w.min(screen.h) / 10.0);
    let fitting = (room.size() / (span + 2.0 * RIM)).min((room.size() - 2.0 * LEAST_RIM) / span).min_element();
    let whole = fitting.clamp(if topology::is_classic(size) { 0.1 } else { LEAST_SEPARATE }, largest);
    let wanted = match camera.showing.map_or(camera.zoom, Zoom::Cell) {
        Zoom::Readable if whole < LEAST_READABLE => COMFORTABLE,
        Zoom::Readable | Zoom::Whole => whole,
        Zoom::Cell(cell) => cell.clamp(whole, largest),
    };
    // At rest a cell is a whole number of pixels, so that all the gaps are alike.
    let pixels = wanted * screen.scale;
    let cell = if pixels < 12.0 || matches!(camera.zoom, Zoom::Cell(_)) && wanted > whole {
        wanted
    } else {
        pixels.floor() / screen.scale
    };
    // What that rounding leaves over widens the rim, equally on all sides.
    let least_rim = (RIM * wanted).max(LEAST_RIM);
    let rim = least_rim + (wanted - cell) * span.min_element() / 2.0;
    let card = room.size().min(span * cell + 2.0 * rim);
    let card = ui::centred(room.center(), card.x, card.y);
    let slack = (span * cell + 2.0 * least_rim - card.size()).max(Vec2::ZERO) / 2.0;
    let shift = (Vec2::from(turn(turned, camera.centre.into())) - span / 2.0) * cell;
    let origin =
        card.center() - span * cell / 2.0 - if size.topology.wrap { shift } else { shift.clamp(-slack, slack) };
    Grid { card, origin, cell, size, span, anchor: card.center(), turned, limits: (whole, largest) }
}

/// The camera that shows a board from its middle.
pub fn centred(size: Size, zoom: Zoom) -> Camera {
    let sides = vec2(size.width as f32, size.height as f32);
    let hex = if size.topology.hex { vec2(0.25, 0.5 / HEX_ROW - HEX_ROW / 2.0) } else { Vec2::ZERO };
    Camera { zoom, showing: None, centre: sides * pitch(size) / 2.0 + hex }
}

/// Whether a drag moves the board.
pub fn pans(grid: &Grid) -> bool {
    overflows(grid) || grid.size.topology.wrap
}

/// The same grid, with each cell where it is nearest to this one.
pub fn about(grid: &Grid, cell: Cell) -> Grid {
    Grid { anchor: cell_rect(grid, cell).center(), ..*grid }
}

/// The grid, and of a board that wraps all the repeats that can be seen.
pub fn copies(grid: &Grid) -> Vec<Grid> {
    let period = period(grid);
    let moved = |nth: i32| {
        let by = vec2((nth % 3 - 1) as f32, (nth / 3 - 1) as f32) * period;
        Grid { origin: grid.origin + by, anchor: grid.anchor + by, ..*grid }
    };
    let is_seen =
        |copy: &Grid| ui::inset(ui::centred(copy.anchor, period.x, period.y), -grid.cell).overlaps(&grid.card);
    if grid.size.topology.wrap { (0..9).map(moved).filter(is_seen).collect() } else { vec![*grid] }
}

/// Whether part of the board is out of sight.
pub fn overflows(grid: &Grid) -> bool {
    (grid.span * grid.cell).cmpgt(grid.card.size()).any()
}

/// Whether the board is either partly out of sight or too small to play.
pub fn needs_zoom(grid: &Grid) -> bool {
    overflows(grid) || is_too_fine(grid)
}

/// Whether a finger would miss its cell.
pub fn is_too_fine(grid: &Grid) -> bool {
    grid.cell < LEAST_READABLE
}

/// A mouse is finer than a finger, but it cannot aim at a cell whose neighbours' numbers cannot be read.
pub fn is_too_fine_for_a_mouse(grid: &Grid) -> bool {
    grid.cell < LEAST_READABLE / 2.0
}

/// Brings what is under a point to the middle, at a size that a finger can play.
pub fn zoom_to(camera: &mut Camera, grid: &Grid, at: Vec2) {
    pinch(camera, grid, (at, grid.card.center()), COMFORTABLE / grid.cell);
}

/// Whether a closer or a wider view would help.
pub fn can_toggle(grid: &Grid) -> bool {
    overflows(grid) || grid.cell * 1.15 < COMFORTABLE
}

pub fn toggle(camera: &mut Camera, grid: &Grid) {
    camera.zoom = if can_widen(grid) { Zoom::Whole } else { Zoom::Cell(COMFORTABLE) };
    camera.showing = None;
}

pub fn can_widen(grid: &Grid) -> bool {
    overflows(grid) && grid.cell > grid.limits.0
}

/// A square around the cell's centre, as wide as the cell.
pub fn cell_rect(grid: &Grid, cell: Cell) -> Rect {
    let mut centre = grid.origin + spot(grid.size, turn(grid.turned, cell)) * grid.cell;
    if grid.size.topology.wrap {
        // Of two places that are equally near, the earlier is taken whatever the rounding.
        centre -= ((centre - grid.anchor) / period(grid) + 0.501).floor() * period(grid);
    }
    ui::centred(centre, grid.cell, grid.cell)
}

pub fn cell_at(grid: &Grid, at: Vec2) -> Option<Cell> {
    let (place, Size { width, height, topology, .. }) = ((at - grid.origin) / grid.cell, grid.size);
    // A hexagon reaches into the rows above and below, so the nearer centre of two rows is taken.
    let in_row = |row: f32| {
        let first = spot(grid.size, (0, row.rem_euclid(2.0) as usize)).x;
        let column = (place.x - first + 0.5).floor();
        (place.distance(vec2(column + first, spot(grid.size, (0, 0)).y + row * pitch(grid.size).y)), (column, row))
    };
    let above = ((place.y - spot(grid.size, (0, 0)).y) / pitch(grid.size).y).floor();
    let (upper, lower) = (in_row(above), in_row(above + 1.0));
    let (x, y) = turn(grid.turned, if upper.0 < lower.0 { upper.1 } else { lower.1 });
    let line = |at: f32, side: usize| {
        (topology.wrap || (0.0..side as f32).contains(&at)).then(|| (at as isize).rem_euclid(side as isize) as usize)
    };
    line(x, width).zip(line(y, height)).filter(|_| grid.card.contains(at))
}

/// The columns and the rows of a classic board that can be seen.
pub fn visible(grid: &Grid) -> [std::ops::Range<usize>; 2] {
    let first = ((grid.card.point() - grid.origin) / grid.cell).floor();
    let last = ((grid.card.point() + grid.card.size() - grid.origin) / grid.cell).ceil().min(grid.span);
    [first.x as usize..last.x as usize, first.y as usize..last.y as usize]
}

pub fn cells_in_view(grid: &Grid) -> Vec<Cell> {
    let (step, reach) = (pitch(grid.size) * grid.cell, ui::inset(grid.card, -0.1 * grid.cell));
    let first = ((grid.card.point() - grid.origin) / step).floor() - 1.0;
    let count = (grid.card.size() / step).ceil() + 3.0;
    let lines = |first: f32, count: f32, side: usize| {
        let wrapped = move |line: isize| line.rem_euclid(side as isize) as usize;
        (first as isize..).take(side.min(count as usize)).map(wrapped)
    };
    let (columns, rows) = turn(grid.turned, (grid.size.width, grid.size.height));
    let cells = lines(first.y, count.y, rows).flat_map(|y| lines(first.x, count.x, columns).map(move |x| (x, y)));
    cells.map(|cell| turn(grid.turned, cell)).filter(|&cell| cell_rect(grid, cell).overlaps(&reach)).collect()
}

/// Moves what is under `from` to `to`, and grows the board by `scale` around it.
pub fn pinch(camera: &mut Camera, grid: &Grid, (from, to): (Vec2, Vec2), scale: f32) {
    let (whole, largest) = grid.limits;
    let cell = if scale == 1.0 { grid.cell } else { (grid.cell * scale).clamp(whole, largest) };
    if scale != 1.0 {
        (camera.zoom, camera.showing) = (if cell > whole { Zoom::Cell(cell) } else { Zoom::Whole }, None);
    }
    let centre = (from - grid.origin) / grid.cell + (grid.card.center() - to) / cell;
    camera.centre = turn(grid.turned, centre.into()).into();
}

pub fn pan(camera: &mut Camera, grid: &Grid, by: Vec2) {
    pinch(camera, grid, (Vec2::ZERO, by), 1.0);
}

/// Pans just enough to show a cell with its neighbours.
pub fn reveal(camera: &mut Camera, grid: &Grid, cell: Cell) {
    let reach = (grid.card.size() / 2.0 - 2.0 * grid.cell).max(Vec2::ZERO);
    let offset = cell_rect(grid, cell).center() - grid.card.center();
    pan(camera, grid, offset.clamp(-reach, reach) - offset);
}

/// The block that holds these cells, measured in cells from the board's corner.
pub fn block(grid: &Grid, cells: &[Cell]) -> Rect {
    let unit = Grid { origin: Vec2::ZERO, cell: 1.0, anchor: (grid.anchor - grid.origin) / grid.cell, ..*grid };
    let unit = about(&unit, cells.first().copied().unwrap_or_default());
    cells.iter().map(|&cell| cell_rect(&unit, cell)).reduce(Rect::combine_with).unwrap_or_default()
}

/// These cells as large as fits in a room, with as many whole cells around them as there is room for.
pub fn close_up(size: Size, cells: &[Cell], room: Rect, screen: Screen) -> Grid {
    let whole = grid(centred(size, Zoom::Whole), size, room, screen);
    let wanted = block(&whole, cells);
    let cell = (room.size() / wanted.size()).min_element().clamp(1.0, 64.0).floor();
    // Hexagons have no straight lines to cut along.
    let snapped = |lines: Vec2, snap: fn(Vec2) -> Vec2| if size.topology.hex { lines } else { snap(lines) };
    let (mut span, mut first) = (snapped(room.size() / cell, Vec2::floor), wanted.center());
    if size.topology.wrap {
        first = snapped(first - span / 2.0, Vec2::round);
    } else {
        span = span.min(whole.span);
        first = snapped(first - span / 2.0, Vec2::round).min(whole.span - span).max(Vec2::ZERO);
    }
    let card = ui::centred(room.center(), span.x * cell - 1.0, span.y * cell - 1.0);
    Grid { card, cell, origin: card.point() - 0.5 - first * cell, anchor: card.center(), ..whole }
}

/// Brings cells whole into view, moving no more than it must. Cells smaller than `least` grow too.
pub fn show_proof(camera: &mut Camera, grid: &Grid, cells: &[Cell], least: f32) {
    let block = ui::inset(block(grid, cells), -0.5);
    let grows = grid.cell < least || camera.showing.is_some_and(|cell| cell > 0.0);
    let wanted = if grows { COMFORTABLE } else { grid.cell };
    let cell = wanted.min((grid.card.size() / block.size()).min_element()).max(grid.limits.0.min(grid.cell));
    let mut centre = block.center();
    if cell == grid.cell {
        let reach = (grid.card.size() / cell - block.size()).max(Vec2::ZERO) / 2.0;
        centre = ((grid.card.center() - grid.origin) / cell).clamp(centre - reach, centre + reach);
    } else {
        camera.showing = Some(cell);
    }
    camera.centre = turn(grid.turned, centre.into()).into();
}

/// The grid `share` of the way from one place to another.
pub fn between(from: &Grid, to: &Grid, share: f32) -> Grid {
    let size = from.card.size().lerp(to.card.size(), share);
    let card = ui::centred(from.card.center().lerp(to.card.center(), share), size.x, size.y);
    let cell = from.cell * (1.0 - share) + to.cell * share;
    Grid { card, origin: from.origin.lerp(to.origin, share), cell, anchor: card.center(), ..*to }
}
