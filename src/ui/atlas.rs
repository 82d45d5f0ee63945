//! Glyph pictures packed on shelves in one texture of fixed size. When it is full it starts again, so memory is flat.

use fontdue::{Font, FontSettings};
use std::collections::HashMap;
use std::sync::LazyLock;

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let regular: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
    let semibold: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
    // `scale` is the size up to which curves are cut finely enough.
    let settings = FontSettings { scale: 160.0, ..FontSettings::default() };
    [regular, semibold].map(|bytes| Font::from_bytes(bytes, settings).expect("the embedded font is sound"))
});

pub const SIDE: u16 = 1024;
/// Two squares of this side, at the top left, hold the colours of a mosaic.
pub const MOSAIC_SIDE: u16 = 256;
/// Larger glyphs are stretched from this size, in physical pixels.
const LARGEST: f32 = 192.0;
/// Below this size a glyph is placed to a third of a pixel, which keeps the spacing of small text even.
const FINE_BELOW: f32 = 30.0;

#[derive(Default)]
pub struct Atlas {
    slots: HashMap<u64, Slot>,
    /// Pictures that the texture does not have yet.
    pub fresh: Vec<(Slot, Vec<u8>)>,
    pen: (u16, u16),
    shelf_height: u16,
    full: bool,
    /// How often this frame has found the atlas full. From the second time, large glyphs are drawn coarser.
    restarts: u8,
}

#[derive(Clone, Copy)]
struct Glyph {
    letter: char,
    bold: bool,
    half_pixels: u16,
    thirds: u8,
}

/// One number hashes faster than four fields.
fn key(Glyph { letter, bold, half_pixels, thirds }: Glyph) -> u64 {
    u64::from(letter) << 32 | u64::from(half_pixels) << 16 | u64::from(thirds) << 8 | u64::from(bold)
}

/// A glyph's place in the texture, and its top left corner as seen from the pen on the baseline.
#[derive(Clone, Copy)]
pub struct Slot {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
    pub left: f32,
    pub top: f32,
}

/// The picture of a letter whose pen is at `x`, the whole pixel to draw it from, and how much to stretch it.
pub fn place(atlas: &mut Atlas, letter: char, bold: bool, pixels: f32, x: f32) -> Option<(Slot, f32, f32)> {
    let largest = LARGEST / f32::from(atlas.restarts.max(1));
    // Large sizes are rounded more, so that zooming does not draw every glyph afresh on each frame.
    let size = if pixels < FINE_BELOW { (pixels * 2.0).round() / 2.0 } else { pixels.round().min(largest.round()) };
    let thirds = if size < FINE_BELOW { (x * 3.0).round() } else { x.round() * 3.0 };
    let glyph = Glyph { letter, bold, half_pixels: (size * 2.0) as u16, thirds: thirds.rem_euclid(3.0) as u8 };
    let slot = atlas.slots.get(&key(glyph)).copied().or_else(|| add(atlas, glyph))?;
    Some((slot, (thirds / 3.0).floor(), if pixels > largest { pixels / size } else { 1.0 }))
}

fn add(atlas: &mut Atlas, glyph: Glyph) -> Option<Slot> {
    if atlas.full {
        return None;
    }
    let (metrics, fine) = font(glyph.bold).rasterize_subpixel(glyph.letter, f32::from(glyph.half_pixels) / 2.0);
    // A clear border keeps neighbours from bleeding in; one more column takes the shift.
    let (w, h) = (metrics.width + 3, metrics.height + 2);
    if atlas.pen.0 + w as u16 > SIDE {
        (atlas.pen, atlas.shelf_height) = ((0, atlas.pen.1 + atlas.shelf_height), 0);
    }
    if atlas.pen.1 < MOSAIC_SIDE {
        atlas.pen.0 = atlas.pen.0.max(2 * MOSAIC_SIDE);
    }
    if atlas.pen.1 + h as u16 > SIDE {
        atlas.full = true;
        return None;
    }
    let mut texels = vec![[255, 255, 255, 0]; w * h];
    for (row, thirds) in fine.chunks((3 * metrics.width).max(1)).enumerate() {
        let (mut at, mut sum, mut taken) = ((row + 1) * w + 1, 0, glyph.thirds);
        for &third in thirds {
            (sum, taken) = (sum + u16::from(third), taken + 1);
            texels[at][3] = (sum / 3) as u8;
            if taken == 3 {
                (at, sum, taken) = (at + 1, 0, 0);
            }
        }
    }
    let (left, top) = ((metrics.xmin - 1) as f32, -(metrics.ymin + metrics.height as i32 + 1) as f32);
    let slot = Slot { x: atlas.pen.0, y: atlas.pen.1, w: w as u16, h: h as u16, left, top };
    atlas.pen.0 += slot.w;
    atlas.shelf_height = atlas.shelf_height.max(slot.h);
    atlas.slots.insert(key(glyph), slot);
    atlas.fresh.push((slot, texels.into_flattened()));
    Some(slot)
}

/// Ends a frame. If a glyph did not fit, empties the atlas and returns true: the frame must be painted again.
pub fn make_room(atlas: &mut Atlas) -> bool {
    let again = atlas.full && atlas.restarts < 4;
    if again {
        *atlas = Atlas { restarts: atlas.restarts + 1, ..Atlas::default() };
    } else if atlas.restarts == 1 {
        atlas.restarts = 0;
    }
    again
}

pub(super) fn font(bold: bool) -> &'static Font {
    &FONTS[usize::from(bold)]
}

#[cfg(test)]
mod tests {
    use crate::ui::{self, testing};

    #[test]
    fn digits_at_hundreds_of_sizes_are_all_drawn_from_the_same_small_texture() {
        let screen = testing::screen(4000.0, 1000.0);
        let mut canvas = ui::new_canvas(screen);
        for size in 8..300 {
            ui::repaint(&mut canvas, screen, |canvas| {
                ui::text(canvas, "123456789", ui::vec2(9.0, 500.0), ui::bold(size as f32), ui::Align::Left, ui::rgb(0));
            });
            assert_eq!(canvas.vertices.len(), 4 * 9, "size {size}");
            assert!(
                canvas.atlas.fresh.drain(..).all(|(slot, _)| (slot.x + slot.w).max(slot.y + slot.h) <= super::SIDE)
            );
        }
    }
}
