//! What the player sees and touches. Nothing here is saved.

mod board;
mod cast;
pub mod film;
mod fruit;
mod page;
mod scenes;
pub mod steering;
mod walls;

pub use page::layout;
pub use scenes::draw_art;

use super::State;
use super::maze::{self, DIRS, Dir, Pixel};
use super::rules::Game;
use crate::ui::{self, Canvas, Color, Hand, Vec2, rgb, vec2};

// The maze is dark in both themes, so its colours are not the theme's.
const FLOOR: Color = rgb(0x090C18);
const WALL: Color = rgb(0x111838);
const OUTLINE: Color = rgb(0x4A63E8);
const CREAM: Color = rgb(0xFFE9C2);
const WHITE: Color = rgb(0xF1F4F9);
const YELLOW: Color = rgb(0xFFD24A);
const RED: Color = rgb(0xFF8791);

pub struct View {
    pub hand: Hand,
    pub dialog: Option<Dialog>,
    /// Seconds of "Ready" before the next tick. A new game holds for ever: it waits for the player.
    pub hold: f32,
    pub steering: steering::Steering,
    pub film: film::Film,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Pause,
    Help,
    NewGame,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Leave,
    Transfer,
    /// After the end, shows the result again.
    Pause,
    Help,
    Close,
    /// Ends the wait at "Ready".
    Go,
    /// Asks for a game from level 1, and `Start` confirms it.
    New,
    Start,
    /// A game from the level on which this one began.
    Again,
}

/// Where the maze's top left corner is on the screen, and how long one of its pixels is there.
#[derive(Clone, Copy, Debug)]
struct Stage {
    origin: Vec2,
    unit: f32,
}

pub fn new_view(game: &Game) -> View {
    let (hand, steering) = Default::default();
    View { hand, dialog: None, hold: if game.ticks == 0 { ui::NEVER } else { 0.0 }, steering, film: film::start(game) }
}

pub fn draw(state: &State, canvas: &mut Canvas) {
    let game = &state.game.now;
    board::draw(state, canvas, page::frame(canvas.screen).board);
    let wish = game.round.buffer.or(Some(game.pacman.dir).filter(|_| super::in_progress(state)));
    ui::draw_page(canvas, &layout(state, canvas.screen), &state.view.hand, |canvas, number, rect, _| {
        match DIRS.get(number as usize) {
            Some(&dir) => steering::draw_key(canvas, rect, dir, wish == Some(dir)),
            None => steering::draw_tray(canvas, rect),
        }
    });
}

fn on(stage: Stage, point: Vec2) -> Vec2 {
    stage.origin + point * stage.unit
}

fn point(pixel: Pixel) -> Vec2 {
    vec2(pixel.x as f32, pixel.y as f32)
}

fn way(dir: Dir) -> Vec2 {
    let (x, y) = maze::vector(dir);
    vec2(x as f32, y as f32)
}

/// From 0 to 1 as `time` goes from `from` to `to`.
fn progress(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from)).clamp(0.0, 1.0)
}
