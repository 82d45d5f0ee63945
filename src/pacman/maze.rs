//! The maze and its geometry. Everything here is worked out from `maze.txt` while compiling.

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

type Grid<T> = [[T; COLUMNS as usize]; ROWS as usize];

static CELLS: Grid<Cell> = parse(include_bytes!("../../assets/pacman/maze.txt"));
static WALK_HOME: Grid<u8> = walks_to_the_doorstep();
pub static ALL_FOOD: Food = all_food();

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

/// What a tile holds when a level starts. Beyond the maze all is wall.
pub const fn cell(tile: Tile) -> Cell {
    let inside = 0 <= tile.x && tile.x < COLUMNS && 0 <= tile.y && tile.y < ROWS;
    if inside { CELLS[tile.y as usize][tile.x as usize] } else { Cell::Wall }
}

pub const fn is_path(tile: Tile) -> bool {
    !matches!(cell(tile), Cell::Wall | Cell::House | Cell::Door)
}

pub const fn is_open(tile: Tile, dir: Dir) -> bool {
    is_path(neighbour(tile, dir))
}

/// How many tiles an eaten ghost must walk from a path tile to the doorstep.
pub fn walk_home(tile: Tile) -> u8 {
    WALK_HOME[tile.y as usize][tile.x as usize]
}

pub fn has_food(food: &Food, tile: Tile) -> bool {
    food[tile.y as usize] >> tile.x & 1 == 1
}

pub fn remove_food(food: &mut Food, tile: Tile) {
    food[tile.y as usize] &= !(1 << tile.x);
}

pub fn count_food(food: &Food) -> u32 {
    food.iter().map(|row| row.count_ones()).sum()
}

/// Every tile, in reading order.
pub fn tiles() -> impl Iterator<Item = Tile> {
    (0..COLUMNS * ROWS).map(nth_tile)
}

const fn nth_tile(n: i32) -> Tile {
    Tile { x: n % COLUMNS, y: n / COLUMNS }
}

const fn parse(mut text: &[u8]) -> Grid<Cell> {
    let mut cells = [[Cell::Wall; COLUMNS as usize]; ROWS as usize];
    let mut count = 0;
    while let [symbol, rest @ ..] = text {
        text = rest;
        let tile = nth_tile(count);
        let cell = match *symbol {
            b'#' => Cell::Wall,
            b'_' => Cell::House,
            b'-' => Cell::Door,
            b' ' => Cell::Bare,
            b'=' => Cell::Tunnel,
            b'.' => Cell::Dot,
            b'o' => Cell::Pellet,
            b'\r' | b'\n' if tile.x == 0 => continue,
            _ => panic!("maze.txt has an unknown symbol or a row of the wrong length"),
        };
        cells[tile.y as usize][tile.x as usize] = cell;
        count += 1;
    }
    assert!(count == COLUMNS * ROWS, "maze.txt has too few rows");
    cells
}

const fn all_food() -> Food {
    let mut food = [0; ROWS as usize];
    let mut n = 0;
    while n < COLUMNS * ROWS {
        let tile = nth_tile(n);
        food[tile.y as usize] |= (matches!(cell(tile), Cell::Dot | Cell::Pellet) as u32) << tile.x;
        n += 1;
    }
    food
}

/// A breadth-first search outwards from the doorstep.
const fn walks_to_the_doorstep() -> Grid<u8> {
    let [left, right] = DOORSTEP_TILES;
    let mut walks = [[u8::MAX; COLUMNS as usize]; ROWS as usize];
    walks[left.y as usize][left.x as usize] = 0;
    walks[right.y as usize][right.x as usize] = 0;
    let mut queue = [left; (COLUMNS * ROWS) as usize];
    queue[1] = right;
    let (mut head, mut tail) = (0, 2);
    while head < tail {
        let from = queue[head];
        let mut way = 0;
        while way < DIRS.len() {
            let to = neighbour(from, DIRS[way]);
            if is_path(to) && walks[to.y as usize][to.x as usize] == u8::MAX {
                walks[to.y as usize][to.x as usize] = walks[from.y as usize][from.x as usize] + 1;
                queue[tail] = to;
                tail += 1;
            }
            way += 1;
        }
        head += 1;
    }
    walks
}
