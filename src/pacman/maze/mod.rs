//! A maze as a value, and the geometry that all mazes share: their size, the ghost house and the places of the starts.

pub mod built_in;
pub mod flaws;
pub mod generator;

use std::collections::VecDeque;

pub const COLUMNS: i32 = 28;
pub const ROWS: i32 = 31;
/// The side of a tile, in pixels.
pub const TILE: i32 = 8;
pub const WIDTH: i32 = COLUMNS * TILE;

/// Just outside the door of the ghost house, between two tiles.
pub const DOORSTEP: Pixel = Pixel { x: 112, y: 92 };
pub const DOORSTEP_TILES: [Tile; 2] = [Tile { x: 13, y: 11 }, Tile { x: 14, y: 11 }];
/// The middle of the ghost house.
pub const HEARTH: Pixel = Pixel { x: 112, y: 116 };
pub const FRUIT_SPOT: Pixel = Pixel { x: 112, y: 140 };
pub const FRUIT_TILES: [Tile; 2] = [Tile { x: 13, y: 17 }, Tile { x: 14, y: 17 }];
/// Pac-Man starts between these.
pub const START_TILES: [Tile; 2] = [Tile { x: 13, y: 23 }, Tile { x: 14, y: 23 }];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

/// A column and a row. A ghost's target may lie outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    Up,
    Left,
    Down,
    Right,
}

/// Where Pac-Man or a ghost stands, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub at: Pixel,
    pub dir: Dir,
    /// Sixtieths of a pixel earned and not yet walked.
    pub remainder: u32,
}

/// In the order that breaks a ghost's ties.
pub const DIRS: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Down, Dir::Right];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Wall,
    House,
    Door,
    Bare,
    Tunnel,
    Dot,
    Pellet,
}

/// The tiles that still hold a dot or a pellet: a word for each row, a bit for each column.
pub type Food = [u32; ROWS as usize];

/// How each kind of cell is written.
pub const LETTERS: [(Cell, char); 7] = [
    (Cell::Wall, '#'),
    (Cell::House, '_'),
    (Cell::Door, '-'),
    (Cell::Bare, ' '),
    (Cell::Tunnel, '='),
    (Cell::Dot, '.'),
    (Cell::Pellet, 'o'),
];

type Grid<T> = [[T; COLUMNS as usize]; ROWS as usize];
pub type Cells = Grid<Cell>;
/// The tiles to walk from each tile to the nearest goal, or [`NO_WAY`].
pub type Walks = Grid<u16>;
pub const NO_WAY: u16 = u16::MAX;

pub const SOLID: Cells = [[Cell::Wall; COLUMNS as usize]; ROWS as usize];

/// Only one without [`flaws`] can be played. All but its cells is worked out from them, by [`new`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub cells: Cells,
    pub food: Food,
    /// The count of dots and pellets.
    pub dots: u32,
    pub walks_home: Walks,
}

pub fn new(cells: Cells) -> Maze {
    let mut maze = Maze { cells, food: Food::default(), dots: 0, walks_home: Grid::default() };
    for tile in tiles() {
        if matches!(cell(&maze, tile), Cell::Dot | Cell::Pellet) {
            add_food(&mut maze.food, tile);
        }
    }
    Maze { dots: count_food(&maze.food), walks_home: walks_to(&maze, DOORSTEP_TILES), ..maze }
}

pub const fn vector(dir: Dir) -> (i32, i32) {
    [(0, -1), (-1, 0), (0, 1), (1, 0)][dir as usize]
}

pub const fn opposite(dir: Dir) -> Dir {
    DIRS[(dir as usize + 2) % 4]
}

pub const fn tile_of(pixel: Pixel) -> Tile {
    Tile { x: pixel.x / TILE, y: pixel.y / TILE }
}

pub const fn centre_of(tile: Tile) -> Pixel {
    Pixel { x: tile.x * TILE + TILE / 2, y: tile.y * TILE + TILE / 2 }
}

pub const fn is_centre(pixel: Pixel) -> bool {
    (pixel.x % TILE == TILE / 2) & (pixel.y % TILE == TILE / 2)
}

/// The next tile that way. The tunnel joins the first column to the last.
pub const fn neighbour(tile: Tile, dir: Dir) -> Tile {
    let (dx, dy) = vector(dir);
    Tile { x: (tile.x + dx).rem_euclid(COLUMNS), y: tile.y + dy }
}

/// A pixel moved by a vector, through the tunnel if need be.
pub const fn shifted(pixel: Pixel, (dx, dy): (i32, i32)) -> Pixel {
    Pixel { x: (pixel.x + dx).rem_euclid(WIDTH), y: pixel.y + dy }
}

/// As the crow flies, which is never through the tunnel.
pub const fn squared_distance(a: Tile, b: Tile) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

/// The same place on the other side of the maze.
pub const fn mirror(tile: Tile) -> Tile {
    Tile { x: COLUMNS - 1 - tile.x, y: tile.y }
}

/// Whether a tile is of the ghost house or of the path around it, which are the same in every maze.
pub const fn is_in_middle(tile: Tile) -> bool {
    matches!(tile, Tile { x: 9..=18, y: 11..=17 })
}

/// What a tile holds when a level starts. Beyond the maze all is wall.
pub fn cell(maze: &Maze, tile: Tile) -> Cell {
    let inside = (0..COLUMNS).contains(&tile.x) && (0..ROWS).contains(&tile.y);
    if inside { maze.cells[tile.y as usize][tile.x as usize] } else { Cell::Wall }
}

pub fn set(cells: &mut Cells, tile: Tile, cell: Cell) {
    cells[tile.y as usize][tile.x as usize] = cell;
}

pub fn cell_written(letter: char) -> Option<Cell> {
    LETTERS.iter().find(|&&(_, written)| written == letter).map(|&(cell, _)| cell)
}

pub fn is_path(maze: &Maze, tile: Tile) -> bool {
    !matches!(cell(maze, tile), Cell::Wall | Cell::House | Cell::Door)
}

pub fn is_open(maze: &Maze, tile: Tile, dir: Dir) -> bool {
    is_path(maze, neighbour(tile, dir))
}

pub fn exits(maze: &Maze, tile: Tile) -> impl Iterator<Item = Dir> {
    DIRS.into_iter().filter(move |&dir| is_open(maze, tile, dir))
}

pub fn is_mirrored(maze: &Maze) -> bool {
    tiles().all(|tile| cell(maze, tile) == cell(maze, mirror(tile)))
}

pub fn count_pellets(maze: &Maze) -> u32 {
    tiles().filter(|&tile| cell(maze, tile) == Cell::Pellet).count() as u32
}

/// A breadth-first search outwards from the goals.
pub fn walks_to(maze: &Maze, goals: impl IntoIterator<Item = Tile>) -> Walks {
    let mut walks = [[NO_WAY; COLUMNS as usize]; ROWS as usize];
    let mut queue: VecDeque<(Tile, u16)> = goals.into_iter().map(|tile| (tile, 0)).collect();
    while let Some((tile, length)) = queue.pop_front() {
        let known = &mut walks[tile.y as usize][tile.x as usize];
        if length < *known {
            *known = length;
            queue.extend(exits(maze, tile).map(|dir| (neighbour(tile, dir), length + 1)));
        }
    }
    walks
}

pub fn walk(walks: &Walks, from: Tile) -> u16 {
    walks[from.y as usize][from.x as usize]
}

/// The first step of the shortest walk to the doorstep.
pub fn way_home(maze: &Maze, tile: Tile) -> Option<Dir> {
    exits(maze, tile).min_by_key(|&dir| walk(&maze.walks_home, neighbour(tile, dir)))
}

pub fn has_food(food: &Food, tile: Tile) -> bool {
    food[tile.y as usize] >> tile.x & 1 == 1
}

pub fn add_food(food: &mut Food, tile: Tile) {
    food[tile.y as usize] |= 1 << tile.x;
}

pub fn remove_food(food: &mut Food, tile: Tile) {
    food[tile.y as usize] &= !(1 << tile.x);
}

pub fn count_food(food: &Food) -> u32 {
    food.iter().map(|row| row.count_ones()).sum()
}

/// Every tile, in reading order.
pub fn tiles() -> impl Iterator<Item = Tile> {
    (0..COLUMNS * ROWS).map(|nth| Tile { x: nth % COLUMNS, y: nth / COLUMNS })
}
