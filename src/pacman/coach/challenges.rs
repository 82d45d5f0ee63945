//! The challenges: set pieces under the real rules, each with a goal, its stars and a solution.
//!
//! They are the rows of `challenges.csv`, whose columns `docs/pacman-challenges.md` describes.

use crate::pacman::attempt::{self, Attempt, Press};
use crate::pacman::ghosts::{self, Ghost, NAMES, Name, State};
use crate::pacman::levels::{self, GameMode};
use crate::pacman::maze::{self, Actor, Cell, DIRS, Maze, Tile, built_in};
use crate::pacman::rules::{self, Game, TICKS_PER_SECOND};
use std::sync::LazyLock;

/// A challenge that lasts so long is lost.
pub const LIMIT: u32 = 30 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Ring(Tile),
    Dots,
    Fruit,
    /// To eat two ghosts or more on one pellet.
    Ghosts,
}

pub struct Challenge {
    /// Its name in the saves and among the words, and the name of its part of the course.
    pub name: &'static str,
    pub part: &'static str,
    pub goal: Goal,
    /// What earns the second star and the third: at most so many ticks, or at least so many ghosts.
    pub marks: [u32; 2],
    pub solution: Vec<Press>,
    maze: &'static Maze,
    first: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Stars(u32),
    Caught(Name),
    /// The time, the fruit or the fright ran out.
    TooLate,
}

pub static CHALLENGES: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
    let mut lines = include_str!("../../../assets/pacman/challenges.csv").lines();
    let header = lines.next().unwrap_or_default();
    lines.map(|row| parse(header, row).expect("the embedded challenges are well formed")).collect()
});

pub fn start(challenge: &Challenge) -> Attempt {
    let Challenge { first, maze, .. } = *challenge;
    Attempt { first, now: first, ..attempt::start(GameMode::Arcade, first.level, 0, vec![maze.clone()]) }
}

/// `None` while it goes on.
pub fn verdict(challenge: &Challenge, game: &Game) -> Option<Verdict> {
    let (round, is_bare) = (&game.round, maze::count_food(&game.food) == 0);
    let is_fright_over = challenge.goal == Goal::Ghosts && is_bare && (round.fright == 0 || round.caught_by.is_some());
    let is_reached = match challenge.goal {
        Goal::Ghosts => round.chain == NAMES.len() as u32 || is_fright_over && round.chain >= 2,
        _ if round.caught_by.is_some() => false,
        Goal::Ring(tile) => maze::tile_of(game.pacman.at) == tile,
        Goal::Dots => is_bare,
        Goal::Fruit => game.score > 0,
    };
    let is_met =
        |mark: &&u32| if challenge.goal == Goal::Ghosts { round.chain >= **mark } else { game.ticks <= **mark };
    let is_late = game.ticks >= LIMIT || is_fright_over || challenge.goal == Goal::Fruit && round.fruit == 0;
    match round.caught_by {
        _ if is_reached => Some(Verdict::Stars(1 + challenge.marks.iter().filter(is_met).count() as u32)),
        Some(name) => Some(Verdict::Caught(name)),
        None => is_late.then_some(Verdict::TooLate),
    }
}

/// The solution's presses before the first tick, and the ticks that they take.
pub fn solution(challenge: &Challenge) -> (Attempt, u32) {
    let (mut game, mut ahead) = (challenge.first, challenge.solution.iter().peekable());
    while verdict(challenge, &game).is_none() {
        let press = ahead.next_if(|press| press.tick == game.ticks);
        rules::tick(&mut game, challenge.maze, press.map(|press| press.dir));
    }
    (Attempt { presses: challenge.solution.clone(), ..start(challenge) }, game.ticks)
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    Vec::from_iter(text.split(' ').filter_map(|word| word.parse().ok())).try_into().ok()
}

/// A tile and the first letter of a direction, such as `6 8 l`.
fn actor(text: &str) -> Option<Actor> {
    let ([x, y], dir) = (numbers(text)?, DIRS.into_iter().find(|&dir| text.ends_with(attempt::LETTERS[dir as usize]))?);
    Some(Actor { at: maze::centre_of(Tile { x, y }), dir, remainder: 0 })
}

fn parse(header: &str, row: &'static str) -> Option<Challenge> {
    let field = |name| levels::field(header, row, name);
    let number = |name| field(name)?.parse::<u32>().ok();
    let maze = built_in::named(field("maze")?)?;
    let mut first = rules::new_game(GameMode::Arcade, number("level")?, 0, maze);
    (first.pacman, first.dots, first.round.wave) = (actor(field("pacman")?)?, number("dots")?, number("wave")?);
    first.round.wave_age = rules::level(&first).waves[first.round.wave as usize] - number("wave_left")?;
    for (name, column) in NAMES.into_iter().zip(["blinky", "pinky", "inky", "clyde"]) {
        let benched = ghosts::on_the_bench(name);
        let roaming = |actor| Ghost { actor, state: State::Roaming, benched: false, ..benched };
        first.ghosts[name as usize] = actor(field(column)?).map_or(benched, roaming);
    }
    let [left, top, right, bottom] = numbers(field("food")?).unwrap_or_default();
    for tile in maze::tiles() {
        let is_inside = (left..=right).contains(&tile.x) && (top..=bottom).contains(&tile.y);
        if !is_inside || maze::cell(maze, tile) == Cell::Pellet && (left, top) != (right, bottom) {
            maze::remove_food(&mut first.food, tile);
        }
    }
    let goal = match field("goal")? {
        "dots" => Goal::Dots,
        "fruit" => Goal::Fruit,
        "ghosts" => Goal::Ghosts,
        ring => numbers(ring).map(|[x, y]| Goal::Ring(Tile { x, y }))?,
    };
    first.round.fruit = if goal == Goal::Fruit { rules::FRUIT_TICKS } else { 0 };
    let (marks, solution) =
        ([number("two_stars")?, number("three_stars")?], attempt::read_presses(field("solution")?, LIMIT).ok()?);
    Some(Challenge { name: field("name")?, part: field("part")?, goal, marks, solution, maze, first })
}
