//! Cutting rectangles up.

use super::{Rect, Vec2};

/// Smaller by `by` on every side; a negative amount grows it.
pub fn inset(rect: Rect, by: f32) -> Rect {
    centred(rect.center(), rect.w - 2.0 * by, rect.h - 2.0 * by)
}

pub fn centred(centre: Vec2, w: f32, h: f32) -> Rect {
    let (w, h) = (w.max(0.0), h.max(0.0));
    Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
}

/// The largest rectangle of that width-to-height ratio in the middle of `rect`.
pub fn fit(rect: Rect, aspect: f32) -> Rect {
    let w = rect.w.min(rect.h * aspect);
    centred(rect.center(), w, w / aspect)
}

/// Cell number `index`, in reading order, of an even grid with gaps.
pub fn grid_cell(rect: Rect, (columns, rows): (usize, usize), gap: f32, index: usize) -> Rect {
    let w = ((rect.w + gap) / columns as f32 - gap).max(0.0);
    let h = ((rect.h + gap) / rows as f32 - gap).max(0.0);
    Rect::new(rect.x + (index % columns) as f32 * (w + gap), rect.y + (index / columns) as f32 * (h + gap), w, h)
}

/// Takes a strip off the top of `rect`, and returns it.
pub fn cut_top(rect: &mut Rect, h: f32) -> Rect {
    let strip = Rect { h, ..*rect };
    (rect.y, rect.h) = (rect.y + h, (rect.h - h).max(0.0));
    strip
}

pub fn cut_bottom(rect: &mut Rect, h: f32) -> Rect {
    let strip = Rect { y: rect.bottom() - h, h, ..*rect };
    rect.h = (rect.h - h).max(0.0);
    strip
}

pub fn cut_left(rect: &mut Rect, w: f32) -> Rect {
    let strip = Rect { w, ..*rect };
    (rect.x, rect.w) = (rect.x + w, (rect.w - w).max(0.0));
    strip
}

pub fn cut_right(rect: &mut Rect, w: f32) -> Rect {
    let strip = Rect { x: rect.right() - w, w, ..*rect };
    rect.w = (rect.w - w).max(0.0);
    strip
}
