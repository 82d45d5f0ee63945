//! A player that only presses keys.
//!
//! It thinks a tile at a time, by playing the real rules on copies of the game. It takes the quickest way to a meal
//! after which it can still stay alive for [`HORIZON`] ticks. Outside a fright the ghosts leave nothing to chance, so
//! such a plan comes true. In a fright it imagines their turns with seeds of its own, and thinks again on every tile.

use crate::pacman::ghosts::{Chance, State};
use crate::pacman::maze::{self, Dir, FRUIT_TILES, Maze, TILE, Tile, Walks, exits, walks_to};
use crate::pacman::rules::{self, Game, Phase, TICKS_PER_SECOND};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The ticks of play for which a way out must be in sight.
const HORIZON: u32 = 330;
/// The moves that one search may try, and one look for a way out. They bound the time that a call takes.
const SEARCH_MOVES: u32 = 3_000;
const ESCAPE_MOVES: u32 = 600;
/// What turning back counts for, in ticks, so that he does not dither.
const REVERSAL_COST: u32 = 12;
/// Two ways to a tile count as one if they arrive within the same span of this many ticks.
const SAME_TIME: u32 = 16;
/// How many imagined futures of a fright a plan must survive.
const IMAGINED_FRIGHTS: u64 = 3;
/// A blue ghost or a fruit is worth going for if it lasts this many ticks for each tile on the way, and a margin.
const CHASE_TICKS_PER_TILE: u32 = 16;
const CHASE_MARGIN: u32 = 45;
/// The autopilot could play for days. From this tick on it lets itself be caught, so that every game ends.
pub const RETIREMENT: u32 = 45 * 60 * TICKS_PER_SECOND;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pilot {
    /// Where he last pressed a key.
    tile: Option<Tile>,
    /// The tiles ahead and what to press on each, the last first.
    plan: Vec<(Tile, Dir)>,
}

/// An imagined game, just after Pac-Man has entered a tile.
#[derive(Clone, Copy)]
struct Future {
    game: Game,
    /// Ticks of play since the present.
    age: u32,
}

/// The key to press on the coming tick.
pub fn steer(pilot: &mut Pilot, game: &Game, maze: &Maze) -> Option<Dir> {
    if game.phase != Phase::Play {
        *pilot = Pilot::default();
        return None;
    }
    let tile = place(game);
    if pilot.tile.replace(tile) == Some(tile) && maze::is_open(maze, tile, game.pacman.dir) {
        return None;
    }
    if game.round.fright > 0 || pilot.plan.last().is_none_or(|&(expected, _)| expected != tile) {
        pilot.plan = plan(maze, &imagine(game, 0));
    }
    pilot.plan.pop().map(|(_, dir)| dir).filter(|&dir| dir != game.pacman.dir || game.round.buffer.is_some())
}

/// Copies the real game for the search. The copy gets another seed, so that the search cannot foresee a fright.
fn imagine(game: &Game, seed: u64) -> Future {
    Future { game: Game { chance: Chance { seed, draws: 0 }, ..*game }, age: 0 }
}

fn place(game: &Game) -> Tile {
    maze::tile_of(game.pacman.at)
}

fn plan(maze: &Maze, now: &Future) -> Vec<(Tile, Dir)> {
    let (game, tile) = (&now.game, place(&now.game));
    let one_move = |dir: Option<Dir>| dir.map(|dir| (tile, dir)).into_iter().collect();
    if game.ticks >= RETIREMENT {
        return one_move(maze::way_home(maze, tile));
    }
    let blue = game.ghosts.iter().filter(|ghost| ghost.state == State::Frightened);
    let prize = within_reach(maze, tile, blue.map(|ghost| maze::tile_of(ghost.actor.at)), game.round.fright);
    if let Some(walks) = prize {
        return one_move(safest_move(maze, now, &walks));
    }
    let fruit = within_reach(maze, tile, FRUIT_TILES.into_iter(), game.round.fruit);
    let walks = fruit.unwrap_or_else(|| walks_to(maze, maze::tiles().filter(|&tile| maze::has_food(&game.food, tile))));
    way_to_a_meal(maze, now, &walks).unwrap_or_else(|| one_move(safest_move(maze, now, &walks)))
}

fn within_reach(maze: &Maze, from: Tile, goals: impl Iterator<Item = Tile>, ticks_left: u32) -> Option<Walks> {
    let spare = ticks_left.checked_sub(CHASE_MARGIN)?;
    Some(walks_to(maze, goals)).filter(|walks| walk(walks, from) * CHASE_TICKS_PER_TILE <= spare)
}

fn walk(walks: &Walks, from: Tile) -> u32 {
    maze::walk(walks, from).into()
}

/// Presses a key and plays until Pac-Man is on the next tile. `None` if he is caught on the way.
fn advance(maze: &Maze, from: &Future, dir: Dir) -> Option<Future> {
    let (mut next, mut press) = (*from, Some(dir));
    loop {
        next.age += u32::from(next.game.phase == Phase::Play);
        rules::tick(&mut next.game, maze, press.take());
        match next.game.phase {
            Phase::Play if place(&next.game) == place(&from.game) => {}
            Phase::GhostEaten => {}
            Phase::Play | Phase::LevelClear => return Some(next),
            _ => return None,
        }
    }
}

/// An A* search for the first meal that leaves a way out.
fn way_to_a_meal(maze: &Maze, now: &Future, walks: &Walks) -> Option<Vec<(Tile, Dir)>> {
    struct Node {
        future: Future,
        cost: u32,
        /// The node before, and the key pressed there.
        from: Option<(usize, Dir)>,
    }
    let mut nodes = vec![Node { future: *now, cost: 0, from: None }];
    let (mut queue, mut seen, mut moves) = (BinaryHeap::from([(Reverse(0), 0)]), Vec::new(), SEARCH_MOVES);
    while let Some((_, index)) = queue.pop().filter(|_| moves > 0) {
        let Node { future, cost, from } = nodes[index];
        if future.game.score > now.game.score {
            if safe_ticks(maze, &future, &mut moves) < HORIZON {
                continue;
            }
            let steps = std::iter::successors(from, |&(before, _)| nodes[before].from);
            return Some(steps.map(|(before, dir)| (place(&nodes[before].future.game), dir)).collect());
        }
        for dir in exits(maze, place(&future.game)) {
            moves = moves.saturating_sub(1);
            let Some(next) = advance(maze, &future, dir) else { continue };
            let tile = place(&next.game);
            let arrival = (tile.x, tile.y, dir as u8, next.age / SAME_TIME);
            if let Err(nth) = seen.binary_search(&arrival) {
                seen.insert(nth, arrival);
                let turns_back = dir == maze::opposite(future.game.pacman.dir);
                let cost = cost + next.age - future.age + u32::from(turns_back) * REVERSAL_COST;
                queue.push((Reverse(cost + walk(walks, tile) * TILE as u32), nodes.len()));
                nodes.push(Node { future: next, cost, from: Some((index, dir)) });
            }
        }
    }
    None
}

/// The move that he survives longest, and of those the one towards the goal.
fn safest_move(maze: &Maze, now: &Future, walks: &Walks) -> Option<Dir> {
    let tile = place(&now.game);
    exits(maze, tile).max_by_key(|&dir| {
        let mut moves = SEARCH_MOVES;
        let safe = advance(maze, now, dir).map_or(0, |next| 1 + safe_ticks(maze, &next, &mut moves));
        (safe, Reverse(walk(walks, maze::neighbour(tile, dir))), dir == now.game.pacman.dir)
    })
}

/// How long he can be sure to live, up to [`HORIZON`]. The moves tried come out of `moves`.
fn safe_ticks(maze: &Maze, from: &Future, moves: &mut u32) -> u32 {
    let futures = if from.game.round.fright > 0 { IMAGINED_FRIGHTS } else { 1 };
    let lives = (0..futures).map(|seed| {
        let mut left = ESCAPE_MOVES;
        let age = escape(maze, &imagine(&from.game, seed), true, &mut left);
        *moves = moves.saturating_sub(ESCAPE_MOVES - left);
        age
    });
    lives.min().unwrap_or(0)
}

/// A depth-first search for the greatest age. Only its first move may turn back, which keeps the tree narrow.
fn escape(maze: &Maze, from: &Future, may_turn_back: bool, moves: &mut u32) -> u32 {
    if from.age >= HORIZON || from.game.phase == Phase::LevelClear {
        return HORIZON;
    }
    let (tile, back) = (place(&from.game), maze::opposite(from.game.pacman.dir));
    let turning_back = (may_turn_back && maze::is_open(maze, tile, back)).then_some(back);
    let mut longest = from.age;
    for dir in exits(maze, tile).filter(|&dir| dir != back).chain(turning_back) {
        if longest == HORIZON || *moves == 0 {
            break;
        }
        *moves -= 1;
        longest = longest.max(advance(maze, from, dir).map_or(0, |next| escape(maze, &next, false, moves)));
    }
    longest
}
