//! What all drawing on the maze shares: its colours, and the way from its pixels to the screen.

use crate::pacman::maze::{self, Dir, Pixel, ROWS, TILE, WIDTH};
use crate::ui::{self, Align, Canvas, Color, Vec2, rgb, vec2};

// The maze is dark in both themes, so its colours are not the theme's.
pub const FLOOR: Color = rgb(0x090C18);
pub const WALL: Color = rgb(0x111838);
pub const OUTLINE: Color = rgb(0x4A63E8);
pub const CREAM: Color = rgb(0xFFE9C2);
pub const WHITE: Color = rgb(0xF1F4F9);
pub const YELLOW: Color = rgb(0xFFD24A);
pub const RED: Color = rgb(0xFF8791);

/// The maze's size and the margin around it, in its own pixels.
pub const MAZE: Vec2 = vec2(WIDTH as f32, (ROWS * TILE) as f32);
pub const RIM: f32 = 3.0;

/// Where the maze's top left corner is on the screen, and how long one of its pixels is there.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub origin: Vec2,
    pub unit: f32,
}

/// Where a point of the maze is on the screen.
pub fn on(stage: Stage, point: Vec2) -> Vec2 {
    stage.origin + point * stage.unit
}

pub fn point(pixel: Pixel) -> Vec2 {
    vec2(pixel.x as f32, pixel.y as f32)
}

pub fn unit_vector(dir: Dir) -> Vec2 {
    let (x, y) = maze::vector(dir);
    vec2(x as f32, y as f32)
}

/// Goes from 0 to 1 as `time` goes from `from` to `to`.
pub fn progress(time: f32, from: f32, to: f32) -> f32 {
    ((time - from) / (to - from)).clamp(0.0, 1.0)
}

/// Draws words on a dark pill, never too small to read and never off the maze.
pub fn tag(canvas: &mut Canvas, stage: Stage, words: &str, at: Vec2, size: f32, color: Color) {
    let style = ui::bold((size * stage.unit).max(11.0));
    let (w, h) = (ui::text_width(words, style) + 1.3 * style.size, 1.75 * style.size);
    let mut centre = on(stage, at);
    centre.x = centre.x.max(stage.origin.x + w / 2.0).min(on(stage, MAZE).x - w / 2.0);
    ui::fill(canvas, ui::centred(centre, w, h), h, FLOOR);
    ui::outline(canvas, ui::centred(centre, w, h), h, 1.0, ui::fade(color, 0.6));
    ui::text(canvas, words, centre, style, Align::Centre, color);
}
