//! Paints a board whose cells are too small for figures, in flat colours. Its loop is kept as plain as `crowd`'s.

use super::board_dense::{FIRST_PERCENT, parts};
use super::camera::{self, Grid};
use super::tiles::{self, Picture};
use super::{board, coach, shown};
use crate::minesweeper::State;
use crate::minesweeper::rules::{self, Face, Tile};
use crate::ui::{self, Canvas, Texel, Tiling, mix};
use std::hint::select_unpredictable;

pub fn draw(state: &State, grid: &Grid, canvas: &mut Canvas) {
    let (columns, texels) = (camera::visible(grid)[0].len(), colours(state, grid, canvas));
    ui::mosaic(canvas, 0, parts(state, grid).0, Tiling { pitch: grid.cell, gap: 0.0, radius: 0.0, cut: 0.0 });
    ui::colour_mosaic(canvas, 0, columns, texels);
}

/// One for each cell in view, in the screen's reading order.
pub fn colours(state: &State, grid: &Grid, canvas: &Canvas) -> Vec<Texel> {
    // No opaque colour is either of these.
    const UNMET: u32 = 0;
    const HIDDEN: u32 = 1;
    let (game, theme, [columns, rows]) = (shown(state), canvas.theme, camera::visible(grid));
    let (_, mines, numbers, chances) = parts(state, grid);
    let (width, covers) = (columns.len(), &game.tiles[..]);
    let (across, down) = camera::turn(grid.turned, (1, game.size.width));
    let packed = |colour| u32::from_ne_bytes(ui::texel(colour));
    let colour_of = |index| match board::picture(state, rules::cell_at(game.size, index)) {
        Picture::Face(Face::Number(n @ 1..)) => packed(mix(theme.open, theme.digits[usize::from(n) - 1], 0.15)),
        Picture::Face(Face::Flag | Face::FlaggedMine) => packed(theme.danger),
        Picture::Face(Face::Hidden | Face::Question) => HIDDEN,
        picture => packed(tiles::surface(&theme, picture, theme.hidden[0])),
    };
    let diagonal = |step| packed(board::hidden_colour(canvas, grid, (columns.start + step, rows.start)));
    let hidden: Vec<u32> = (0..width + rows.len()).map(diagonal).collect();
    let (safe, mined) = (packed(theme.accent), packed(theme.danger));
    let tints: Vec<u32> =
        (0..=100).map(|n| packed(coach::odds_colours(&theme, f64::from(n.clamp(1, 99)) / 100.0).0)).collect();
    let (hidden, tints) = (&hidden[..], &tints[..]);
    let (mut texels, mut palette) = (vec![[0; 4]; width * rows.len()], [UNMET; FIRST_PERCENT]);
    for (y, row) in texels.chunks_mut(width).enumerate() {
        let (mut x, mut index, hidden) = (0, columns.start * across + (rows.start + y) * down, &hidden[y..]);
        while x < row.len() {
            let cover = covers[index] as usize;
            let code =
                cover * 18 + if index < mines.len() { mines[index] as usize * 9 + numbers[index] as usize } else { 0 };
            if palette[code] == UNMET {
                palette[code] = colour_of(index);
            }
            let (chance, plain) = if index < chances.len() {
                (chances[index], tints[(chances[index] * 100.0 + 0.5) as u8 as usize])
            } else {
                (0.5, hidden[x])
            };
            let colour = select_unpredictable(palette[code] == HIDDEN, plain, palette[code]);
            let colour = select_unpredictable((chance == 0.0) & (cover != Tile::Open as usize), safe, colour);
            row[x] = select_unpredictable(chance == 1.0, mined, colour).to_ne_bytes();
            (x, index) = (x + 1, index + across);
        }
    }
    texels
}
