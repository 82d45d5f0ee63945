//! The picture on the menu's card: a corner of a real game.

use super::tiles::{self, Picture};
use crate::minesweeper::rules::Face;
use crate::settings::Shade;
use crate::ui::{self, Canvas, Rect, Theme, rgb};

/// `#` is hidden and `F` a flag. The numbers agree with the flags and with some mines under the hidden tiles.
const WIDE: [&str; 6] = ["#######", "#######", "##F2F##", "#21212F", "F100011", "1100000"];
const NARROW: [&str; 5] = ["###", "###", "###", "2F#", "12F"];
/// The room around the tiles, in cells.
const RIM: f32 = 0.3;

pub fn draw_art(canvas: &mut Canvas, rect: Rect) {
    let outer = canvas.theme;
    canvas.theme = Theme { open: rgb(0x0E353B), ..ui::theme(Shade::Dark, crate::minesweeper::ACCENT) };
    ui::fill(canvas, rect, 0.0, rgb(0x08272B));
    let all: &[&str] = if rect.w > 180.0 && rect.w > 0.9 * rect.h { &WIDE } else { &NARROW };
    // A lower picture loses rows from the top.
    let fitting = (rect.h / rect.w * (all[0].len() as f32 + RIM) - RIM).round() as usize;
    let rows = &all[all.len() - fitting.clamp(3, all.len())..];
    let span = ui::vec2(rows[0].len() as f32, rows.len() as f32);
    let cell = (rect.size() / (span + RIM)).min_element().floor();
    let origin = rect.center() - span * cell / 2.0;
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.bytes().enumerate() {
            let face = match letter {
                b'#' => Face::Hidden,
                b'F' => Face::Flag,
                digit => Face::Number(digit - b'0'),
            };
            let place = Rect::new(origin.x + x as f32 * cell, origin.y + y as f32 * cell, cell, cell);
            tiles::draw(canvas, Picture::Face(face), tiles::tile_in(place, canvas.screen.scale), rgb(0x1D706C));
        }
    }
    canvas.theme = outer;
}

/// A flagged tile, for the daily's card.
pub fn draw_badge(canvas: &mut Canvas, rect: Rect) {
    tiles::draw(canvas, Picture::Face(Face::Flag), rect, canvas.theme.hidden[0]);
}
