//! When each cell's animation begins. The rules never wait for any of it.

use super::camera::{self, Grid};
use crate::minesweeper::rules::{self, Cell, Face, Game, Opened, Size, Status};
use crate::ui::{self, Screen, vec2};

// Seconds.
pub const PRESS: f32 = 0.08;
pub const MARK: f32 = 0.12;
pub const OPENING: f32 = 0.14;
const PER_RING: f32 = 0.018;
const LONGEST_RIPPLE: f32 = 0.4;
const LOSS: f32 = 0.5;
const WIN: f32 = 0.9;
pub const COACH: f32 = 0.24;

#[derive(Default)]
pub struct Motion {
    /// When each cell starts to show its present face.
    pub changed: Vec<f64>,
    /// Where the board was before its last jump, and when that was.
    glide: Option<(Grid, f64)>,
    pub ended: f64,
    /// When everything is at rest again.
    pub until: f64,
}

pub fn still(size: Size) -> Motion {
    Motion { changed: vec![ui::LONG_AGO; rules::area(size)], glide: None, ended: ui::LONG_AGO, until: ui::LONG_AGO }
}

pub fn change(motion: &mut Motion, size: Size, cell: Cell, delay: f32, screen: Screen) {
    let begins = screen.now + if ui::calm(screen) { 0.0 } else { f64::from(delay) };
    motion.changed[rules::index(size, cell)] = begins;
    motion.until = motion.until.max(begins + f64::from(OPENING));
}

pub fn ripple(motion: &mut Motion, size: Size, opened: &[Opened], screen: Screen) {
    let rings = opened.last().map_or(0, |last| last.ring).max(1);
    let per_ring = PER_RING.min((LONGEST_RIPPLE - OPENING) / rings as f32);
    for open in opened {
        change(motion, size, open.cell, open.ring as f32 * per_ring, screen);
    }
}

/// The mines and the wrong flags show in a wave from the last move.
pub fn finale(motion: &mut Motion, game: &Game, last: Cell, screen: Screen) {
    let distance = |(x, y): Cell| vec2(x as f32, y as f32).distance(vec2(last.0 as f32, last.1 as f32));
    let is_news = |face| matches!(face, Face::Mine | Face::FlaggedMine | Face::WrongFlag | Face::Cleared);
    let news: Vec<Cell> = rules::cells(game.size).filter(|&cell| is_news(rules::face(game, cell))).collect();
    let farthest = news.iter().copied().map(distance).fold(1.0, f32::max);
    let spread = if game.status == Status::Won { WIN } else { LOSS } - OPENING;
    for cell in news {
        change(motion, game.size, cell, spread * distance(cell) / farthest, screen);
    }
    motion.ended = screen.now;
    let lasts = if game.status == Status::Won { ui::WIN_TIME } else { ui::APPEAR };
    motion.until = motion.until.max(screen.now + f64::from(lasts));
}

pub fn glide(motion: &mut Motion, from: Grid, screen: Screen) {
    motion.glide = (!ui::calm(screen)).then_some((from, screen.now));
    motion.until = motion.until.max(screen.now + f64::from(ui::APPEAR));
}

/// Where to paint a board that is on its way to `grid`.
pub fn gliding(motion: &Motion, grid: Grid, screen: Screen) -> Grid {
    motion.glide.map_or(grid, |(from, since)| camera::between(&from, &grid, ui::eased(screen, since, ui::APPEAR)))
}
