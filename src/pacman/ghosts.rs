//! The four ghosts: what each aims at, how fast it goes and which way it turns.
//!
//! A ghost plans no route. On the centre of a tile it takes the exit nearest its target as the crow flies, and it may
//! not turn back. All four characters come from where the targets are put.

use super::levels::Level;
use super::maze::{self, Actor, Cell, DOORSTEP, Dir, HEARTH, Maze, Pixel, Tile};
use crate::random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Blinky,
    Pinky,
    Inky,
    Clyde,
}

/// The order of `Game::ghosts` and of the tables here.
pub const NAMES: [Name; 4] = [Name::Blinky, Name::Pinky, Name::Inky, Name::Clyde];

const STARTS: [Pixel; 4] = [DOORSTEP, HEARTH, Pixel { x: 96, y: 116 }, Pixel { x: 128, y: 116 }];
pub const CORNERS: [Tile; 4] =
    [Tile { x: 25, y: -4 }, Tile { x: 2, y: -4 }, Tile { x: 27, y: 31 }, Tile { x: 0, y: 31 }];

/// In tiles.
const PINKY_LEAD: i32 = 4;
const INKY_LEAD: i32 = 2;
pub const CLYDE_SHYNESS: i32 = 8;

/// In pixels a second, on every level.
const EYES_SPEED: u32 = 110;
const LEAVING_SPEED: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    House,
    Leaving,
    Roaming,
    Frightened,
    /// A pair of eyes on its way to the doorstep.
    Eaten,
    Entering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub name: Name,
    pub actor: Actor,
    pub state: State,
    /// True of every frightened ghost, and of one that a pellet caught indoors, which comes out frightened.
    pub blue: bool,
    /// It will turn back on the next tile centre.
    pub owes_reversal: bool,
    /// It takes no part, and stays in the house.
    pub benched: bool,
}

/// All the chance there is in a game: the turns of frightened ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub seed: u64,
    pub draws: u64,
}

pub fn at_start(name: Name, level: &Level) -> Ghost {
    let (dir, state) = if name == Name::Blinky { (Dir::Left, State::Roaming) } else { (Dir::Up, State::House) };
    let actor = Actor { at: STARTS[name as usize], dir, remainder: 0 };
    Ghost { name, actor, state, blue: false, owes_reversal: false, benched: name as u32 >= level.ghosts }
}

/// A ghost that stays in the house, in a row that has room for all four.
pub fn on_the_bench(name: Name) -> Ghost {
    let actor = Actor { at: Pixel { x: HEARTH.x - 18 + 12 * name as i32, ..HEARTH }, dir: Dir::Up, remainder: 0 };
    Ghost { name, actor, state: State::House, blue: false, owes_reversal: false, benched: true }
}

/// Why a target is where it is, with the tiles that it was worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Corner,
    Home,
    Pacman,
    Ahead,
    Doubled { blinky: Tile, pivot: Tile },
    Far { pacman: Tile },
    Near { pacman: Tile },
}

/// What a ghost aims at during a chase, and why.
#[inline]
pub fn chase_aim(ghost: &Ghost, player: &Actor, blinky: &Actor) -> (Tile, Reason) {
    let pacman = maze::tile_of(player.at);
    match ghost.name {
        Name::Blinky => (pacman, Reason::Pacman),
        Name::Pinky => (ahead_of(player, PINKY_LEAD), Reason::Ahead),
        Name::Inky => {
            let blinky = maze::tile_of(blinky.at);
            let pivot = ahead_of(player, INKY_LEAD);
            (Tile { x: 2 * pivot.x - blinky.x, y: 2 * pivot.y - blinky.y }, Reason::Doubled { blinky, pivot })
        }
        Name::Clyde if maze::squared_distance(maze::tile_of(ghost.actor.at), pacman) > CLYDE_SHYNESS.pow(2) => {
            (pacman, Reason::Far { pacman })
        }
        Name::Clyde => (CORNERS[Name::Clyde as usize], Reason::Near { pacman }),
    }
}

/// Every pixel that a ghost will walk if its target stays put: up to the target, or until it starts going round.
pub fn route(mut ghost: Ghost, maze: &Maze, target: Option<Tile>) -> Vec<Pixel> {
    let Some(target) = target else { return Vec::new() };
    let (mut pixels, mut visits) = (vec![ghost.actor.at], Vec::new());
    // A ghost that has a target leaves nothing to chance.
    let mut chance = Chance { seed: 0, draws: 0 };
    loop {
        step(&mut ghost, maze, Some(target), &mut chance);
        let Actor { at, dir, .. } = ghost.actor;
        pixels.push(at);
        if at == HEARTH || (at == maze::centre_of(target) && ghost.state == State::Roaming) {
            return pixels;
        }
        if maze::is_centre(at) && !ghost.owes_reversal {
            if visits.contains(&(at, dir)) {
                return pixels;
            }
            visits.push((at, dir));
        }
    }
}

/// Whether so few dots are left that this ghost is Blinky in a hurry: "Cruise Elroy".
pub fn is_elroy(ghost: &Ghost, level: &Level, dots: u32) -> bool {
    ghost.name == Name::Blinky && dots <= level.elroy_dots
}

/// The arcade's sum overflowed when Pac-Man faced up, so "ahead" is then as far to the left as it is up.
fn ahead_of(pacman: &Actor, tiles: i32) -> Tile {
    let (dx, dy) = if pacman.dir == Dir::Up { (-1, -1) } else { maze::vector(pacman.dir) };
    let from = maze::tile_of(pacman.at);
    Tile { x: from.x + dx * tiles, y: from.y + dy * tiles }
}

/// In pixels a second. The first line that fits decides.
#[inline]
pub fn speed(ghost: &Ghost, maze: &Maze, level: &Level, dots: u32) -> u32 {
    let elroy = is_elroy(ghost, level, dots);
    match ghost.state {
        State::House => 0,
        State::Eaten | State::Entering => EYES_SPEED,
        State::Leaving => LEAVING_SPEED,
        _ if maze::cell(maze, maze::tile_of(ghost.actor.at)) == Cell::Tunnel => level.ghost_tunnel,
        State::Frightened => level.ghost_fright,
        State::Roaming if elroy && dots <= level.elroy_dots / 2 => level.elroy2,
        State::Roaming if elroy => level.elroy,
        State::Roaming => level.ghost,
    }
}

/// Decides, then moves one pixel. So a ghost turns as it leaves a place, never as it arrives.
#[inline]
pub fn step(ghost: &mut Ghost, maze: &Maze, target: Option<Tile>, chance: &mut Chance) {
    let Actor { at, dir, .. } = ghost.actor;
    let tile = maze::tile_of(at);
    (ghost.state, ghost.actor.dir) = match ghost.state {
        State::House => return,
        State::Leaving if at == DOORSTEP => (if ghost.blue { State::Frightened } else { State::Roaming }, Dir::Left),
        State::Leaving if at.x == DOORSTEP.x => (State::Leaving, Dir::Up),
        State::Leaving => (State::Leaving, if at.x < DOORSTEP.x { Dir::Right } else { Dir::Left }),
        State::Entering if at == HEARTH => (State::Leaving, Dir::Up),
        State::Entering => (State::Entering, Dir::Down),
        State::Eaten if at == DOORSTEP => (State::Entering, Dir::Down),
        state if !maze::is_centre(at) => (state, dir),
        // Eyes know the true shortest walk and may turn back, so they never circle a block for ever.
        State::Eaten => (State::Eaten, maze::way_home(maze, tile).unwrap_or(dir)),
        state if ghost.owes_reversal => {
            ghost.owes_reversal = false;
            (state, maze::opposite(dir))
        }
        state => {
            let exit = match target {
                Some(target) => nearest_exit(maze, tile, dir, target),
                None => random_exit(maze, tile, dir, chance),
            };
            (state, exit.unwrap_or(maze::opposite(dir)))
        }
    };
    ghost.actor.at = maze::shifted(at, maze::vector(ghost.actor.dir));
}

fn exits(maze: &Maze, tile: Tile, facing: Dir) -> impl Iterator<Item = Dir> {
    maze::exits(maze, tile).filter(move |&dir| dir != maze::opposite(facing))
}

fn nearest_exit(maze: &Maze, tile: Tile, facing: Dir, target: Tile) -> Option<Dir> {
    exits(maze, tile, facing).min_by_key(|&dir| maze::squared_distance(maze::neighbour(tile, dir), target))
}

/// A corridor costs no draw. Saved games depend on that, as on every other use of `chance`.
fn random_exit(maze: &Maze, tile: Tile, facing: Dir, chance: &mut Chance) -> Option<Dir> {
    let count = exits(maze, tile, facing).count() as u32;
    let mut pick = 0;
    if count > 1 {
        pick = random::below(&random::stream(chance.seed, chance.draws), count);
        chance.draws += 1;
    }
    exits(maze, tile, facing).nth(pick as usize)
}
