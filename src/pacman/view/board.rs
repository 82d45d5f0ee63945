//! The board as the game stands: the maze, who is in it, and the lives and fruit at its edge.

use super::cast::{self, Figure, Guise};
use super::coach::marks;
use super::interpolation::{self, Interpolation, PACMAN, POPUP_TICKS, Reward};
use super::stage::{CREAM, FLOOR, MAZE, RED, RIM, Stage, WHITE, YELLOW, on, outline_of, point, progress, tag, wall_of};
use super::{Aside, fruit, intermission, lesson, names, steering, walls};
use crate::pacman::coach::challenges::{CHALLENGES, Goal};
use crate::pacman::ghosts::{self, Ghost};
use crate::pacman::maze::{self, Cell, Dir, FRUIT_SPOT, Food, HEARTH, Maze, Tile};
use crate::pacman::rules::{self, Game, Phase};
use crate::pacman::{State, attempt, levels};
use crate::shell;
use crate::ui::{self, Align, Canvas, Color, Rect, Screen, Shape, Vec2, vec2};
use crate::words::{self, say};
use std::f32::consts::TAU;

/// The room for lives and fruit, in the maze's pixels: a shelf on each side, or on an upright screen one below.
const SIDE_SHELF: f32 = 16.5;
const LOW_SHELF: f32 = 13.0;
const MOST_FRUIT: u32 = 7;
/// A ghost that takes no part is drawn small.
const BENCHED_SCALE: f32 = 0.6;

/// A fright ends in flashing for this many ticks at most, in flashes slow enough to be safe to look at.
const WARNING_TICKS: u32 = 120;
const FLASH_TICKS: u32 = 24;
/// For this many ticks after a catch or the last dot, everyone stands still to be seen.
const FREEZE: f32 = 30.0;

/// The board's size in the maze's pixels.
pub fn size(screen: Screen) -> Vec2 {
    MAZE + 2.0 * RIM + if ui::shape(screen) == Shape::Tall { vec2(0.0, LOW_SHELF) } else { vec2(2.0 * SIDE_SHELF, 0.0) }
}

/// Where the whole maze lies on a board.
pub fn stage_of(rect: Rect, screen: Screen) -> Stage {
    let unit = rect.w / size(screen).x;
    Stage { origin: rect.point() + vec2((size(screen).x - MAZE.x) / 2.0, RIM) * unit, unit }
}

pub fn draw_floor(canvas: &mut Canvas, rect: Rect, stage: Stage) {
    let radius = (8.0 * stage.unit).min(20.0);
    ui::fill(canvas, rect, radius, FLOOR);
    ui::mark_board(canvas, rect);
    if canvas.theme.dark {
        ui::outline(canvas, rect, radius, 1.0, canvas.theme.button);
    }
}

/// `flash` is how far the outline has turned white.
pub fn draw_walls(canvas: &mut Canvas, stage: Stage, state: &State, outline: Color, flash: f32) {
    let (maze, kept) = (super::shown_maze(state), state.view.walls.as_ref());
    let line = ui::mix(outline, WHITE, if canvas.theme.strong { flash.max(0.5) } else { flash });
    match kept.filter(|walls| walls.cells == maze.cells) {
        Some(walls) => walls::draw(canvas, stage, walls, wall_of(outline), line),
        None => walls::draw(canvas, stage, &walls::of(maze), wall_of(outline), line),
    }
}

/// The ring that Pac-Man is to reach.
fn draw_ring(canvas: &mut Canvas, stage: Stage, tile: Tile) {
    let centre = on(stage, point(maze::centre_of(tile)));
    ui::glow(canvas, centre, 18.0 * stage.unit, ui::fade(WHITE, 0.3));
    ui::arc(canvas, centre, 8.0 * stage.unit, (0.0, TAU), 1.4 * stage.unit, WHITE);
}

pub fn draw(state: &State, canvas: &mut Canvas, rect: Rect) {
    let (game, maze, interpolation) = (super::shown(state), super::shown_maze(state), &state.view.interpolation);
    let (stage, challenge) = (stage_of(rect, canvas.screen), super::challenge_of(state));
    let unit = stage.unit;
    let (time, age) =
        (game.ticks as f32 + interpolation.between as f32, game.phase_age as f32 + interpolation.between as f32);
    draw_floor(canvas, rect, stage);
    if challenge.is_none() {
        draw_shelves(canvas, stage, game);
    }
    if game.phase == Phase::Intermission {
        return ui::clipped(canvas, ui::inset(rect, 1.0), |canvas| intermission::draw(canvas, stage, game, age));
    }
    let calm = ui::calm(canvas.screen);
    let cheer = match game.phase {
        Phase::LevelClear if calm => 0.6 * progress(age, 0.0, 6.0),
        Phase::LevelClear => 0.5 - 0.5 * (age * TAU / 40.0).cos(),
        _ => 0.0,
    };
    draw_walls(canvas, stage, state, outline_of(state, maze), cheer);
    let ring = challenge.and_then(|nth| if let Goal::Ring(tile) = CHALLENGES[nth].goal { Some(tile) } else { None });
    ring.or(lesson::spot(state)).into_iter().for_each(|tile| draw_ring(canvas, stage, tile));
    let coached = super::is_coaching(state) || lesson::is_done(state);
    let marked = if coached && game.phase != Phase::LevelClear { ghost_scale(game, age) } else { 0.0 };
    if marked > 0.0 && !state.view.coach.hide_paths {
        ui::faded(canvas, marked, |canvas| marks::draw_paths(canvas, stage, game, maze));
    }
    draw_food(canvas, stage, maze, &game.food, if calm { 0.0 } else { time });
    if game.round.fruit > 0 && game.phase != Phase::GameOver {
        let size = cast::SIZE * unit * progress(game.round.fruit as f32, 0.0, 12.0);
        fruit::draw(canvas, rules::level(game).fruit, on(stage, point(FRUIT_SPOT)), size);
    }
    if marked > 0.0 {
        ui::faded(canvas, marked, |canvas| {
            marks::draw_targets(canvas, stage, game, interpolation::place(interpolation, PACMAN), rect)
        });
    }
    // The tunnel's mouths are level with the outer wall.
    let inside = ui::centred(on(stage, MAZE / 2.0), (MAZE.x - 2.0 * walls::THIRD) * unit, rect.h - 2.0);
    // Points must never hide an actor that is moving.
    let paused = game.phase == Phase::GhostEaten;
    if !paused {
        draw_popups(canvas, stage, interpolation, time);
    }
    ui::clipped(canvas, inside, |canvas| draw_actors(canvas, stage, game, interpolation, (time, age)));
    if paused {
        draw_popups(canvas, stage, interpolation, time);
    }
    draw_banner(canvas, stage, state);
}

pub fn draw_food(canvas: &mut Canvas, stage: Stage, maze: &Maze, food: &Food, time: f32) {
    let beat = (time * TAU / 48.0).cos();
    for tile in maze::tiles().filter(|&tile| maze::has_food(food, tile)) {
        let centre = on(stage, point(maze::centre_of(tile)));
        if maze::cell(maze, tile) == Cell::Pellet {
            ui::glow(canvas, centre, 8.0 * stage.unit, ui::fade(CREAM, 0.35 + 0.15 * beat));
            ui::circle(canvas, centre, (2.6 + 0.35 * beat) * stage.unit, CREAM);
        } else {
            ui::circle(canvas, centre, stage.unit.max(1.4), CREAM);
        }
    }
}

fn draw_shelves(canvas: &mut Canvas, stage: Stage, game: &Game) {
    let below = ui::shape(canvas.screen) == Shape::Tall;
    // Slots are counted from a bottom corner: -1 is the left one, and 1 the right.
    let slot = |side: f32, index: u32| {
        let along = 8.0 + 12.0 * index as f32;
        let offset = if below { vec2(-along * side, LOW_SHELF / 2.0) } else { vec2(SIDE_SHELF / 2.0 * side, -along) };
        on(stage, vec2(MAZE.x * (1.0 + side) / 2.0, MAZE.y) + offset)
    };
    for spare in 0..game.lives.saturating_sub(1) {
        cast::pacman(canvas, slot(-1.0, spare), 4.1 * stage.unit, Dir::Right, 0.7);
    }
    for (index, back) in (0..game.level.min(MOST_FRUIT)).rev().enumerate() {
        fruit::draw(
            canvas,
            levels::level(game.game_mode, game.level - back).fruit,
            slot(1.0, index as u32),
            4.7 * stage.unit,
        );
    }
}

fn draw_actors(canvas: &mut Canvas, stage: Stage, game: &Game, interpolation: &Interpolation, (time, age): (f32, f32)) {
    let (size, calm) = (cast::SIZE * stage.unit, ui::calm(canvas.screen));
    // In the pause after a ghost is eaten, its points stand in for it and for Pac-Man.
    let just_eaten = |ghost: &Ghost| {
        let fell = |popup: &interpolation::Popup| {
            popup.since + game.phase_age == game.ticks
                && matches!(popup.reward, Reward::Ghost(name, _) if name == ghost.name)
        };
        game.phase == Phase::GhostEaten && interpolation.popups.iter().any(fell)
    };
    for centre in screen_places(stage, interpolation::place(interpolation, PACMAN)) {
        match game.phase {
            Phase::GameOver => {}
            Phase::Dying if age >= FREEZE => {
                let end = rules::length(Phase::Dying).unwrap_or_default() as f32;
                cast::pacman_dying(canvas, centre, size, progress(age, FREEZE, end - 8.0));
            }
            _ if game.ghosts.iter().any(just_eaten) => {}
            _ => {
                cast::shine(canvas, centre, size, YELLOW);
                cast::pacman(canvas, centre, size, game.pacman.dir, interpolation::mouth(interpolation));
            }
        }
    }
    let ghost_scale = ghost_scale(game, age);
    for ghost in game.ghosts.iter().rev().filter(|ghost| ghost_scale > 0.0 && !just_eaten(ghost)) {
        let (mut place, mut dir) = (interpolation::place(interpolation, ghost.name as usize), ghost.actor.dir);
        if ghost.state == ghosts::State::House && !calm && !ghost.benched {
            let swing = time * TAU / 56.0 + ghost.name as usize as f32 * 2.0;
            place.y += 1.8 * swing.sin();
            dir = if swing.cos() > 0.0 { Dir::Down } else { Dir::Up };
        }
        let guise = guise(game, ghost, calm);
        for centre in screen_places(stage, place) {
            let size = size * if ghost.benched { BENCHED_SCALE } else { 1.0 };
            cast::ghost(canvas, centre, size * ghost_scale, Figure { name: ghost.name, guise, dir, time });
            if calm && guise == Guise::Pale {
                let left = game.round.fright as f32 / warning_ticks(game) as f32;
                ui::arc(canvas, centre, 1.6 * size, (-TAU / 4.0, TAU * (left - 0.25)), stage.unit, WHITE);
            }
        }
    }
}

/// The ghosts shrink from 1 to 0 once a round's end has been seen.
fn ghost_scale(game: &Game, age: f32) -> f32 {
    match game.phase {
        Phase::Dying | Phase::LevelClear => 1.0 - progress(age, FREEZE - 8.0, FREEZE),
        Phase::GameOver => 0.0,
        _ => 1.0,
    }
}

/// Where an actor is drawn. Half way through the tunnel, it is drawn at both ends.
fn screen_places(stage: Stage, place: Vec2) -> impl Iterator<Item = Vec2> {
    let near = |x: &f32| (-2.0 * cast::SIZE..MAZE.x + 2.0 * cast::SIZE).contains(x);
    [place.x - MAZE.x, place.x, place.x + MAZE.x].into_iter().filter(near).map(move |x| on(stage, vec2(x, place.y)))
}

fn warning_ticks(game: &Game) -> u32 {
    WARNING_TICKS.min(rules::level(game).fright_ticks / 2)
}

/// When `calm`, a ghost turns pale once and stays so, inside a ring that runs down.
pub fn guise(game: &Game, ghost: &Ghost, calm: bool) -> Guise {
    let (left, warning) = (game.round.fright, warning_ticks(game));
    match ghost.state {
        ghosts::State::Eaten | ghosts::State::Entering => Guise::Eyes,
        _ if !ghost.blue => Guise::Plain,
        _ if left <= warning && (calm || (warning - left) % FLASH_TICKS < FLASH_TICKS / 2) => Guise::Pale,
        _ => Guise::Blue,
    }
}

fn draw_popups(canvas: &mut Canvas, stage: Stage, interpolation: &Interpolation, time: f32) {
    let lang = canvas.screen.lang;
    for (index, popup) in interpolation.popups.iter().enumerate() {
        let (words, color) = match popup.reward {
            Reward::Ghost(name, points) => (words::number(lang, points.into()), cast::color_of(name)),
            Reward::Fruit(points) => (words::number(lang, points.into()), CREAM),
            Reward::Life => (say(lang, "pacman.extra-life"), YELLOW),
        };
        // Rewards of one tick are stacked, away from the nearer edge.
        let earlier = interpolation.popups[..index].iter().filter(|other| other.since == popup.since).count() as f32;
        let going = progress(time - popup.since as f32, 0.6 * POPUP_TICKS as f32, POPUP_TICKS as f32);
        let lift = 12.0 * earlier * (popup.at.y - MAZE.y / 2.0).signum()
            + if ui::calm(canvas.screen) { 0.0 } else { 4.0 * going };
        ui::faded(canvas, 1.0 - going, |canvas| tag(canvas, stage, &words, popup.at - vec2(0.0, lift), 6.5, color));
    }
}

fn draw_banner(canvas: &mut Canvas, stage: Stage, state: &State) {
    let (game, lang) = (super::shown(state), canvas.screen.lang);
    if let Some(Aside::Challenge(_, verdict)) = state.view.aside {
        // The house is the one place where words hide no actor of a challenge.
        let is_waiting = state.view.hold > 0.0 && verdict.is_none() && state.view.review.is_none();
        if is_waiting {
            let (centre, unit) = (on(stage, point(HEARTH)), stage.unit);
            ui::fill(canvas, ui::centred(centre, 48.0 * unit, 20.0 * unit), 4.0 * unit, FLOOR);
            ui::text(canvas, &say(lang, "pacman.ready"), centre, ui::bold(8.5 * unit), Align::Centre, YELLOW);
        }
        return;
    }
    let (key, color) = match game.phase {
        _ if shell::has_dialog(&state.shell) || state.view.lesson.is_some() => return,
        Phase::GameOver if super::shows_result(state) => return,
        Phase::GameOver => ("pacman.over", RED),
        Phase::LevelClear => ("pacman.clear", WHITE),
        Phase::Ready => ("pacman.ready", YELLOW),
        _ if state.view.review.is_some() || state.view.rewinding || state.view.frozen => return,
        _ if state.view.hold > 0.0 => ("pacman.ready", YELLOW),
        _ => return,
    };
    // In mid-round the usual place may hide an actor. The wall below it never does.
    let mid_round = game.ticks > 0 && matches!(game.phase, Phase::Play | Phase::GhostEaten | Phase::LevelClear);
    let place = point(FRUIT_SPOT) + vec2(0.0, if mid_round { 12.0 } else { 0.0 });
    if mid_round {
        return tag(canvas, stage, &say(lang, key), place, 6.5, color);
    }
    let style = ui::bold(8.5 * stage.unit);
    ui::text(canvas, &say(lang, key), on(stage, place), style, Align::Centre, color);
    let is_named = !attempt::is_arcade(&state.attempt) && (game.ticks == 0 || game.phase == Phase::Ready);
    if is_named && !state.attempt.one_level {
        tag(canvas, stage, &names::of_game(state, game, lang), vec2(MAZE.x / 2.0, 68.0), 6.5, WHITE);
    }
    if game.ticks == 0 {
        let hint = if steering::has_pad(canvas.screen) { "pacman.hint.pad" } else { "pacman.hint.keys" };
        tag(canvas, stage, &say(lang, hint), vec2(MAZE.x / 2.0, 204.0), 5.5, WHITE);
        if state.attempt.one_level {
            tag(canvas, stage, &say(lang, "pacman.goal"), vec2(MAZE.x / 2.0, 68.0), 6.5, YELLOW);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fright_flashes_for_its_last_two_seconds_or_its_last_half_and_never_fast() {
        for (level, warning) in [(1, 120), (4, 90), (9, 30)] {
            let mut game = attempt::arcade(level, 0).now;
            let ghost = Ghost { blue: true, ..game.ghosts[1] };
            let mut pale = |left: u32| {
                game.round.fright = left;
                assert_eq!(guise(&game, &ghost, true) == Guise::Pale, left <= warning);
                guise(&game, &ghost, false) == Guise::Pale
            };
            let flashes: Vec<_> = (1..360).rev().filter(|&left| pale(left) && !pale(left + 1)).collect();
            assert_eq!(flashes[0], warning);
            assert!(flashes.len() > 1 && flashes.windows(2).all(|pair| pair[0] - pair[1] >= 20));
        }
    }
}
