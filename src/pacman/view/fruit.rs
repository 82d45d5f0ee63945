//! The eight fruits, on a grid that runs from -10 to 10.

use crate::pacman::levels::Fruit;
use crate::ui::{self, Blob, Canvas, Vec2, rgb, vec2};

type Point = (f32, f32);

/// The last field of each is its colour.
enum Part {
    /// Centre and radius.
    Ball(Point, f32, u32),
    /// Points and width.
    Line(&'static [Point], f32, u32),
    /// Corners, and how far they are rounded outwards.
    Cone([Point; 3], f32, u32),
    /// From stalk to tip, and pointed at both.
    Leaf(Point, Point, u32),
}

use Part::{Ball, Cone, Leaf, Line};

const GREEN: u32 = 0x63DB8E;
const BROWN: u32 = 0xC08A5A;
const GLINT: u32 = 0xFFF1E6;

#[rustfmt::skip]
fn parts(fruit: Fruit) -> &'static [Part] {
    match fruit {
        Fruit::Cherry => &[
            Line(&[(-5.0, 2.0), (-3.0, -3.5), (2.0, -8.0), (4.0, -3.0), (4.6, 3.0)], 1.3, GREEN),
            Leaf((2.0, -8.0), (9.0, -7.0), GREEN),
            Ball((-5.0, 4.0), 4.4, 0xFF4D63), Ball((4.6, 5.2), 4.4, 0xFF4D63),
            Ball((-6.4, 2.6), 1.0, GLINT), Ball((3.2, 3.8), 1.0, GLINT),
        ],
        Fruit::Strawberry => &[
            Cone([(-3.8, -1.5), (3.8, -1.5), (0.0, 5.4)], 4.2, 0xFF5468),
            Line(&[(0.0, -5.5), (0.6, -9.0)], 1.5, GREEN),
            Leaf((0.5, -6.2), (-7.0, -4.4), GREEN), Leaf((-0.5, -6.2), (7.0, -4.4), GREEN),
            Leaf((0.0, -7.0), (0.0, -1.8), GREEN),
            Ball((-4.2, -0.6), 0.75, GLINT), Ball((4.2, -0.6), 0.75, GLINT), Ball((0.0, 0.6), 0.75, GLINT),
            Ball((-2.3, 3.4), 0.75, GLINT), Ball((2.3, 3.4), 0.75, GLINT), Ball((0.0, 6.4), 0.75, GLINT),
        ],
        Fruit::Peach => &[
            Ball((0.0, 2.0), 7.6, 0xFFA877),
            Line(&[(0.2, -5.0), (1.9, -1.8), (2.5, 2.0), (1.9, 5.8), (0.4, 8.8)], 1.0, 0xF0745A),
            Leaf((0.0, -5.4), (7.0, -9.6), GREEN), Line(&[(-4.8, 0.6), (-3.6, -1.6)], 1.4, 0xFFDCC2),
        ],
        Fruit::Apple => &[
            Line(&[(0.0, -3.0), (-0.4, -6.4), (-1.6, -8.6)], 1.4, BROWN), Leaf((0.0, -5.6), (6.6, -9.2), GREEN),
            Ball((-3.0, 0.8), 5.4, 0xF2434F), Ball((3.0, 0.8), 5.4, 0xF2434F),
            Line(&[(-3.4, 1.8), (-2.0, 5.2)], 8.6, 0xF2434F), Line(&[(3.4, 1.8), (2.0, 5.2)], 8.6, 0xF2434F),
            Line(&[(-5.6, 1.2), (-4.6, -1.2)], 1.4, GLINT),
        ],
        Fruit::Grapes => &[
            Line(&[(0.0, -4.0), (-0.4, -7.0), (-2.0, -9.0)], 1.4, BROWN), Leaf((0.0, -6.4), (7.0, -9.0), GREEN),
            Ball((0.0, 6.8), 2.9, 0x9A74F2), Ball((-2.8, 2.2), 2.9, 0xB08CFF), Ball((2.8, 2.2), 2.9, 0x9A74F2),
            Ball((-5.4, -2.5), 2.9, 0xC0A4FF), Ball((5.4, -2.5), 2.9, 0xB08CFF), Ball((0.0, -2.5), 2.9, 0xCDB6FF),
        ],
        Fruit::Lemon => &[
            Line(&[(-7.4, 5.4), (7.4, -3.4)], 3.6, 0xF4EA5A), Line(&[(-1.7, 2.0), (1.7, 0.0)], 12.8, 0xF4EA5A),
            Leaf((5.6, -4.6), (-0.6, -9.4), GREEN), Line(&[(-4.6, 0.2), (-3.0, -1.8), (-0.8, -2.9)], 1.2, 0xFFFDE0),
        ],
        Fruit::Bell => &[
            Ball((0.0, -8.0), 1.6, 0xE59A2E), Ball((0.0, 7.2), 2.4, 0xDDE6F5),
            Line(&[(0.0, -2.0), (0.0, 0.4)], 11.0, 0xFFC247),
            Cone([(0.0, -6.0), (6.6, 4.6), (-6.6, 4.6)], 1.0, 0xFFC247),
            Line(&[(-7.2, 5.2), (7.2, 5.2)], 2.6, 0xE59A2E), Line(&[(-3.0, 0.6), (-2.6, -3.4)], 1.3, GLINT),
        ],
        Fruit::Key => &[
            Line(&[(-2.0, -2.0), (7.4, 7.4)], 2.6, 0xCFE3F5), Line(&[(6.6, 6.6), (4.0, 9.0)], 2.2, 0xCFE3F5),
            Line(&[(3.4, 3.4), (1.2, 5.6)], 2.2, 0xCFE3F5),
            Ball((-3.8, -3.8), 5.4, 0x74C6FF), Ball((-4.6, -4.6), 2.0, 0x090C18),
        ],
    }
}

/// Draws a fruit that reaches `size` from its centre.
pub fn draw(canvas: &mut Canvas, fruit: Fruit, centre: Vec2, size: f32) {
    let unit = size / 10.0;
    let at = |(x, y): Point| centre + vec2(x, y) * unit;
    for part in parts(fruit) {
        match *part {
            Ball(point, radius, color) => ui::circle(canvas, at(point), radius * unit, rgb(color)),
            Cone(points, rounding, color) => ui::triangle(canvas, points.map(at), rounding * unit, rgb(color)),
            Line(points, width, color) => {
                ui::polyline(canvas, &points.iter().copied().map(at).collect::<Vec<_>>(), width * unit, rgb(color));
            }
            Leaf(stalk, tip, color) => {
                let (stalk, tip) = (at(stalk), at(tip));
                let (middle, along) = ((stalk + tip) / 2.0, tip - stalk);
                let (half, angle) = (vec2(0.33, 0.22) * along.length(), along.y.atan2(along.x));
                ui::blob(canvas, Blob { centre: middle, half, radius: half.y, angle, ..Blob::default() }, rgb(color));
                for end in [stalk, tip] {
                    let (base, side) = (middle.lerp(end, 0.42), along.perp() * 0.19);
                    ui::triangle(canvas, [base - side, end, base + side], 0.0, rgb(color));
                }
            }
        }
    }
}
