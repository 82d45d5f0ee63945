//! A picture painted once and copied about, which is cheaper than painting it again.

use super::Canvas;

/// Quads that were painted earlier in this frame, and the physical pixel that they were painted for.
#[derive(Clone, Copy)]
pub struct Stamp {
    vertices: (usize, usize),
    at: (f32, f32),
}

/// Paints with `draw`, which must keep clear of the clip's edge, and remembers the result.
pub fn make_stamp(canvas: &mut Canvas, at: (f32, f32), draw: impl FnOnce(&mut Canvas)) -> Stamp {
    let first = canvas.vertices.len();
    draw(canvas);
    Stamp { vertices: (first, canvas.vertices.len()), at }
}

/// Paints the same for another pixel, with no clipping.
pub fn stamp(canvas: &mut Canvas, stamp: &Stamp, (x, y): (f32, f32)) {
    let first = canvas.vertices.len();
    canvas.vertices.extend_from_within(stamp.vertices.0..stamp.vertices.1);
    for vertex in &mut canvas.vertices[first..] {
        vertex.position.x += x - stamp.at.0;
        vertex.position.y += y - stamp.at.1;
    }
}
