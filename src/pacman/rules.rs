//! The whole of Pac-Man, one tick at a time.
//!
//! A [`Game`] is a few hundred bytes of integers, and [`tick`] is the only thing that changes it: sixty times a second,
//! in a [`Maze`], with at most one key press. There is no clock, no float and no allocation here. So a start and a list
//! of presses give the same game on every machine, which is all that a save holds, and a copy of a `Game` is a moment that
//! can be gone back to or played ahead from.
//!
//! Actors stand on whole pixels, eight to a tile. A speed is in pixels a second: each tick adds it to the actor's
//! remainder, and every sixty in there buy a step of one pixel. Dots, targets and collisions all go by tiles.
//!
//! A tick of play runs in the order of [`play`], and the functions below it follow that order. Speeds and targets are
//! read from the game as it stood before the tick, so it does not matter who moves first. Every other [`Phase`] is a
//! pause in which nothing runs but its own count.
//!
//! | Rule | Where |
//! |---|---|
//! | Pac-Man moves in four directions, and a turn pressed early is taken as soon as it can be | [`move_pacman`] |
//! | His mouth opens and closes | `mouth` in `view/interpolation.rs`, since it is only drawn |
//! | He eats dots, power pellets and fruit | [`eat`] |
//! | He dies of a ghost, or eats a blue one | [`collide`] |
//! | Blinky, Pinky, Inky and Clyde each have their own target | `chase_aim` in `ghosts.rs` |
//! | They are red, pink, cyan and orange | `color_of` in `view/cast.rs` |
//! | Scatter and chase alternate on the level's timer | [`run_timers`], [`mode`]; the corners are in `ghosts.rs` |
//! | A pellet turns the ghosts blue and reverses them | [`frighten`] |
//! | Only a frightened ghost turns by chance | `random_exit` in `ghosts.rs` |
//! | Points, and the extra life | [`DOT_POINTS`] and those after it, [`award`] |
//! | Fruit appears twice a level, and changes with the level | [`FRUIT_DOTS`]; kinds and points are in `levels.rs` |

use super::ghosts::{self, Chance, Ghost, NAMES, Name, Reason, State};
use super::levels::{self, GameMode, Level};
use super::maze::{self, Cell, DOORSTEP_TILES, Dir, FRUIT_TILES, Food, Maze, Pixel, Tile};

pub use super::maze::Actor;

pub const TICKS_PER_SECOND: u32 = 60;

pub const START: Actor = Actor { at: Pixel { x: 112, y: 188 }, dir: Dir::Left, remainder: 0 };

const DOT_POINTS: u32 = 10;
const PELLET_POINTS: u32 = 50;
const GHOST_POINTS: [u32; 4] = [200, 400, 800, 1600];
const EXTRA_LIFE_SCORE: u32 = 10_000;

/// The ticks that Pac-Man stands still to swallow, which is how ghosts gain on him among the dots.
const DOT_STALL: u32 = 1;
const PELLET_STALL: u32 = 3;

/// Fruit appears when this many of the usual dots are left, and at the same shares of any other count.
const FRUIT_DOTS: [u32; 2] = [174, 74];
const USUAL_DOTS: u32 = 244;
pub const FRUIT_TICKS: u32 = 570;
const HOUSE_DOTS_AFTER_DEATH: [u32; 3] = [7, 10, 15];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Play,
    GhostEaten,
    Dying,
    Ready,
    LevelClear,
    Intermission,
    GameOver,
}

/// How many ticks a phase shows for, counting the one on which it began. `None` for those with no set end.
pub const fn length(phase: Phase) -> Option<u32> {
    match phase {
        Phase::GhostEaten => Some(45),
        Phase::Dying | Phase::LevelClear => Some(120),
        Phase::Ready => Some(90),
        Phase::Intermission => Some(300),
        Phase::Play | Phase::GameOver => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Scatter,
    Chase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// The ticks played so far, which is also the number of the next.
    pub ticks: u32,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub phase_age: u32,
    pub game_mode: GameMode,
    pub level: u32,
    pub score: u32,
    /// Lives left, the one in play included.
    pub lives: u32,
    pub food: Food,
    /// Dots and pellets left.
    pub dots: u32,
    pub died_this_level: bool,
    pub pacman: Actor,
    pub ghosts: [Ghost; 4],
    pub round: Round,
    pub chance: Chance,
}

/// What is wiped whenever the actors go back to their starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// The last press, waiting for an opening.
    pub buffer: Option<Dir>,
    pub stall: u32,
    /// The place in the level's `waves`, and the ticks spent there.
    pub wave: u32,
    pub wave_age: u32,
    /// Ticks of fright left.
    pub fright: u32,
    /// Ghosts eaten since the last pellet.
    pub chain: u32,
    /// Ticks left of the fruit on show, or 0.
    pub fruit: u32,
    /// Dots eaten since a ghost was last let out, and ticks since either of those things happened.
    pub house_dots: u32,
    pub idle: u32,
    /// The ghost that ended the round.
    pub caught_by: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    Dot,
    Pellet,
}

/// What happened in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    pub meal: Option<Meal>,
    pub fruit: bool,
    /// What each ghost was worth if it was eaten, else 0.
    pub ghost_points: [u32; 4],
    pub extra_life: bool,
    pub began: Option<Phase>,
}

pub fn new_game(game_mode: GameMode, level: u32, seed: u64, maze: &Maze) -> Game {
    let figures = levels::level(game_mode, level);
    Game {
        ticks: 0,
        phase: Phase::Play,
        phase_age: 0,
        game_mode,
        level,
        score: 0,
        lives: figures.lives,
        food: maze.food,
        dots: maze.dots,
        died_this_level: false,
        pacman: START,
        ghosts: NAMES.map(|name| ghosts::at_start(name, figures)),
        round: Round::default(),
        chance: Chance { seed, draws: 0 },
    }
}

pub fn level(game: &Game) -> &'static Level {
    levels::level(game.game_mode, game.level)
}

/// What the level timer says, even while a fright holds it still.
pub fn mode(game: &Game) -> Mode {
    if game.round.wave.is_multiple_of(2) { Mode::Scatter } else { Mode::Chase }
}

/// What a ghost aims at, and why. Only roaming and eaten ghosts aim.
#[inline]
pub fn aim(game: &Game, ghost: &Ghost) -> Option<(Tile, Reason)> {
    match (ghost.state, mode(game)) {
        (State::Roaming, Mode::Scatter) => Some((ghosts::CORNERS[ghost.name as usize], Reason::Corner)),
        (State::Roaming, Mode::Chase) => {
            Some(ghosts::chase_aim(ghost, &game.pacman, &game.ghosts[Name::Blinky as usize].actor))
        }
        (State::Eaten, _) => Some((DOORSTEP_TILES[0], Reason::Home)),
        _ => None,
    }
}

pub fn target(game: &Game, ghost: &Ghost) -> Option<Tile> {
    aim(game, ghost).map(|(tile, _)| tile)
}

/// Plays one tick. Once a level is cleared, `maze` is the next level's. A game that is over stays as it is.
pub fn tick(game: &mut Game, maze: &Maze, press: Option<Dir>) -> Events {
    let mut events = Events::default();
    if game.phase == Phase::GameOver {
        return events;
    }
    game.ticks = game.ticks.saturating_add(1);
    game.phase_age = game.phase_age.saturating_add(1);
    game.round.buffer = press.or(game.round.buffer);
    let phase = if game.phase == Phase::Play { play(game, maze, &mut events) } else { wait(game, maze) };
    if phase != game.phase {
        (game.phase, game.phase_age) = (phase, 0);
        events.began = Some(phase);
    }
    events
}

/// A tick of play. Returns the phase that it leads to.
fn play(game: &mut Game, maze: &Maze, events: &mut Events) -> Phase {
    let before = *game;
    let level = level(game);
    move_pacman(game, maze, level);
    move_ghosts(game, maze, &before, level);
    run_timers(game, level);
    eat(game, maze, level, events);
    if game.dots == 0 {
        return Phase::LevelClear;
    }
    let phase = collide(game, &before, events);
    if phase != Phase::Dying {
        open_the_house(game, level);
    }
    phase
}

/// A press waits in the buffer until the way is open.
fn move_pacman(game: &mut Game, maze: &Maze, level: &Level) {
    let (pacman, round) = (&mut game.pacman, &mut game.round);
    if let Some(dir) = round.buffer.take_if(|dir| maze::is_open(maze, maze::tile_of(pacman.at), *dir)) {
        pacman.dir = dir;
    }
    if round.stall > 0 {
        round.stall -= 1;
        return;
    }
    for _ in 0..earn_steps(pacman, if round.fright > 0 { level.player_fright } else { level.player }) {
        pacman.at = pacman_step(maze, pacman.at, pacman.dir);
    }
}

fn earn_steps(actor: &mut Actor, speed: u32) -> u32 {
    let earned = actor.remainder + speed;
    actor.remainder = earned % TICKS_PER_SECOND;
    earned / TICKS_PER_SECOND
}

/// One pixel forward and one towards the middle of the lane. So he cuts corners, which no ghost can.
fn pacman_step(maze: &Maze, at: Pixel, dir: Dir) -> Pixel {
    let tile = maze::tile_of(at);
    let centre = maze::centre_of(tile);
    let inwards = ((centre.x - at.x).signum(), (centre.y - at.y).signum());
    let (dx, dy) = maze::vector(dir);
    let level_with_centre = if dx == 0 { at.y == centre.y } else { at.x == centre.x };
    let by = match dir {
        _ if level_with_centre && !maze::is_open(maze, tile, dir) => inwards,
        Dir::Left | Dir::Right => (dx, inwards.1),
        Dir::Up | Dir::Down => (inwards.0, dy),
    };
    maze::shifted(at, by)
}

fn move_ghosts(game: &mut Game, maze: &Maze, before: &Game, level: &Level) {
    for (ghost, was) in game.ghosts.iter_mut().zip(&before.ghosts) {
        for _ in 0..earn_steps(&mut ghost.actor, ghosts::speed(was, maze, level, before.dots)) {
            // A target matters only on the centre of a tile.
            let target = if maze::is_centre(ghost.actor.at) { target(before, was) } else { None };
            ghosts::step(ghost, maze, target, &mut game.chance);
        }
    }
}

/// The waves of scatter and chase stand still during a fright. When one ends, the roaming ghosts turn back.
fn run_timers(game: &mut Game, level: &Level) {
    let round = &mut game.round;
    round.fruit = round.fruit.saturating_sub(1);
    round.idle = round.idle.saturating_add(1);
    if round.fright > 0 {
        round.fright -= 1;
        if round.fright == 0 {
            game.ghosts.iter_mut().for_each(calm_down);
        }
    } else if let Some(&wave_length) = level.waves.get(round.wave as usize) {
        round.wave_age += 1;
        if round.wave_age == wave_length {
            (round.wave, round.wave_age) = (round.wave + 1, 0);
            for ghost in &mut game.ghosts {
                ghost.owes_reversal |= ghost.state == State::Roaming;
            }
        }
    }
}

fn calm_down(ghost: &mut Ghost) {
    ghost.blue = false;
    if ghost.state == State::Frightened {
        ghost.state = State::Roaming;
    }
}

fn eat(game: &mut Game, maze: &Maze, level: &Level, events: &mut Events) {
    let tile = maze::tile_of(game.pacman.at);
    if game.round.fruit > 0 && FRUIT_TILES.contains(&tile) {
        game.round.fruit = 0;
        events.fruit = true;
        award(game, level.fruit_points, events);
    }
    if !maze::has_food(&game.food, tile) {
        return;
    }
    maze::remove_food(&mut game.food, tile);
    game.dots -= 1;
    game.round.house_dots += 1;
    game.round.idle = 0;
    if FRUIT_DOTS.map(|left| maze.dots * left / USUAL_DOTS).contains(&game.dots) {
        game.round.fruit = FRUIT_TICKS;
    }
    if maze::cell(maze, tile) == Cell::Pellet {
        (game.round.stall, game.round.fright, game.round.chain) = (PELLET_STALL, level.fright_ticks, 0);
        game.ghosts.iter_mut().for_each(frighten);
        events.meal = Some(Meal::Pellet);
        award(game, PELLET_POINTS, events);
    } else {
        game.round.stall = DOT_STALL;
        events.meal = Some(Meal::Dot);
        award(game, DOT_POINTS, events);
    }
}

/// A ghost at home turns blue but keeps its course, and eyes are past frightening.
fn frighten(ghost: &mut Ghost) {
    match ghost.state {
        State::Roaming | State::Frightened => {
            (ghost.state, ghost.blue, ghost.owes_reversal) = (State::Frightened, true, true);
        }
        State::House | State::Leaving => ghost.blue = true,
        State::Eaten | State::Entering => {}
    }
}

fn award(game: &mut Game, points: u32, events: &mut Events) {
    let score = game.score.saturating_add(points);
    if game.score < EXTRA_LIFE_SCORE && score >= EXTRA_LIFE_SCORE {
        game.lives += 1;
        events.extra_life = true;
    }
    game.score = score;
}

/// Swapping tiles counts as touching, or two actors meeting head on could pass through each other.
fn collide(game: &mut Game, before: &Game, events: &mut Events) -> Phase {
    let (was, is) = (maze::tile_of(before.pacman.at), maze::tile_of(game.pacman.at));
    let touches = |index: usize| {
        let ghost_is = maze::tile_of(game.ghosts[index].actor.at);
        ghost_is == is || (ghost_is == was && maze::tile_of(before.ghosts[index].actor.at) == is)
    };
    if !(touches(0) | touches(1) | touches(2) | touches(3)) {
        return Phase::Play;
    }
    let touching = [0, 1, 2, 3].map(|index| touches(index).then_some(game.ghosts[index].state));
    if let Some(index) = touching.iter().position(|&state| state == Some(State::Roaming)) {
        game.round.caught_by = Some(NAMES[index]);
        return Phase::Dying;
    }
    let mut phase = Phase::Play;
    for index in (0..touching.len()).filter(|&index| touching[index] == Some(State::Frightened)) {
        let ghost = &mut game.ghosts[index];
        (ghost.state, ghost.blue, ghost.owes_reversal) = (State::Eaten, false, false);
        // Only a pellet turns a ghost blue, and it resets the count, so there is never a fifth ghost.
        let points = GHOST_POINTS[game.round.chain as usize];
        game.round.chain += 1;
        events.ghost_points[index] = points;
        award(game, points, events);
        phase = Phase::GhostEaten;
    }
    phase
}

fn open_the_house(game: &mut Game, level: &Level) {
    let limits = if game.died_this_level { HOUSE_DOTS_AFTER_DEATH } else { level.house_dots };
    // Blinky starts outside, and so has no limit.
    let mut waiting =
        game.ghosts[1..].iter_mut().zip(limits).filter(|(ghost, _)| ghost.state == State::House && !ghost.benched);
    if let Some((ghost, limit)) = waiting.next()
        && (game.round.house_dots >= limit || game.round.idle >= level.idle_ticks)
    {
        ghost.state = State::Leaving;
        (game.round.house_dots, game.round.idle) = (0, 0);
    }
}

/// A tick of a pause. Returns the phase that it leads to.
fn wait(game: &mut Game, maze: &Maze) -> Phase {
    match game.phase {
        phase if length(phase) != Some(game.phase_age) => phase,
        Phase::Dying => lose_a_life(game),
        Phase::LevelClear if levels::has_intermission(game.level) => Phase::Intermission,
        Phase::LevelClear | Phase::Intermission => start_next_level(game, maze),
        _ => Phase::Play,
    }
}

fn lose_a_life(game: &mut Game) -> Phase {
    game.lives -= 1;
    game.died_this_level = true;
    if game.lives == 0 { Phase::GameOver } else { start_round(game) }
}

fn start_next_level(game: &mut Game, maze: &Maze) -> Phase {
    game.level = game.level.saturating_add(1);
    (game.food, game.dots) = (maze.food, maze.dots);
    game.died_this_level = false;
    start_round(game)
}

fn start_round(game: &mut Game) -> Phase {
    game.ghosts = NAMES.map(|name| ghosts::at_start(name, level(game)));
    (game.pacman, game.round) = (START, Round::default());
    Phase::Ready
}
