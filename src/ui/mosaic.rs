//! A grid of thousands of tiles, painted as one quad.

use super::canvas::{Corner, MOSAIC, corners_of, push_quad};
use super::{Canvas, Rect, Texel, Vec2, atlas, rgb};
use macroquad::math::Vec4;

/// The tiles of a mosaic. They sit on whole pixels, as `fill` would put them.
#[derive(Clone, Copy)]
pub struct Tiling {
    /// From one tile to the next.
    pub pitch: f32,
    pub gap: f32,
    pub radius: f32,
    /// What is taken off the bottom of each.
    pub cut: f32,
}

/// Fills `rect` with tiles, up to 256 each way. A frame has two layers, 0 and 1, and [`colour_mosaic`] gives each its colours.
pub fn mosaic(canvas: &mut Canvas, layer: u8, rect: Rect, Tiling { pitch, gap, radius, cut }: Tiling) {
    let scale = canvas.screen.scale;
    // The nudge keeps an edge that falls on a pixel's centre from being left to the shader's rounding errors.
    let origin = rect.point() * scale + 0.02;
    let corner = |at: Vec2| Corner { at, uv: at - origin, shape: Vec4::new(pitch, gap, radius, cut) * scale };
    let corners = corners_of(origin.round(), (origin + rect.size() * scale).round(), corner);
    push_quad(canvas, MOSAIC - f32::from(layer), corners, rgb(0xFFFFFF));
}

/// `texels` are in reading order, `columns` to a row.
pub fn colour_mosaic(canvas: &mut Canvas, layer: u8, columns: usize, texels: Vec<Texel>) {
    let (x, w, h) = (u16::from(layer) * atlas::MOSAIC_SIDE, columns as u16, (texels.len() / columns) as u16);
    canvas.atlas.fresh.retain(|(slot, _)| (slot.x, slot.y) != (x, 0));
    canvas.atlas.fresh.push((atlas::Slot { x, y: 0, w, h, left: 0.0, top: 0.0 }, texels.into_flattened()));
}

#[cfg(test)]
mod tests {
    use crate::ui::{self, *};

    fn pixels(screen: Screen, paint: impl Fn(&mut Canvas)) -> Vec<u8> {
        let mut canvas = new_canvas(screen);
        repaint(&mut canvas, screen, paint);
        ui::picture::render(&canvas).bytes
    }

    #[test]
    fn a_mosaic_has_the_pixels_of_its_tiles_filled_one_by_one() {
        let colour = |nth: usize| rgb(0x204080 + 0x090705 * nth as u32);
        for (scale, pitch, gap, cut) in [(1.0, 9.0, 1.0, 1.0), (1.0, 2.7, 0.0, 0.0), (3.0, 8.3, 2.0 / 3.0, 1.0)] {
            let (screen, corner, radius) = (Screen { scale, ..testing::screen(60.0, 50.0) }, vec2(3.2, 4.0), gap * 2.0);
            let together = pixels(screen, |canvas| {
                let rect = Rect::new(corner.x, corner.y, 5.0 * pitch, 4.0 * pitch);
                mosaic(canvas, 1, rect, Tiling { pitch, gap, radius, cut });
                colour_mosaic(canvas, 1, 5, (0..20).map(|nth| texel(colour(nth))).collect());
            });
            let apart = pixels(screen, |canvas| {
                for nth in 0..20 {
                    let at = corner + vec2((nth % 5) as f32, (nth / 5) as f32) * pitch + gap / 2.0 + 0.02 / scale;
                    fill(canvas, Rect::new(at.x, at.y, pitch - gap, pitch - gap - cut), radius, colour(nth));
                }
            });
            assert!(together.iter().zip(&apart).all(|(a, b)| a.abs_diff(*b) <= 1), "{pitch} at scale {scale}");
        }
    }
}
