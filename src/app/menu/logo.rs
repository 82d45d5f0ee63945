//! An S made of a flag tile, a corridor and a digit tile, on a grid of 100.

use crate::ui::*;
use std::f32::consts::FRAC_PI_2;

const NIGHT: Color = rgb(0x1B2036);
const DOTS: [(f32, f32); 11] = [
    (51.0, 25.0),
    (39.0, 25.0),
    (29.5, 31.0),
    (29.5, 43.0),
    (38.5, 49.0),
    (50.0, 49.0),
    (61.5, 49.0),
    (70.5, 55.0),
    (70.5, 67.0),
    (61.0, 73.0),
    (49.0, 73.0),
];

pub fn draw(canvas: &mut Canvas, rect: Rect) {
    let unit = rect.w / 100.0;
    let at = |x: f32, y: f32| rect.point() + vec2(x, y) * unit;
    fill(canvas, rect, 23.0 * unit, NIGHT);
    // Everything is drawn twice: first lower and darker, as its lip.
    for (drop, shade) in [(1.8, 0.28), (0.0, 0.0)] {
        let tint = |hex| mix(rgb(hex), NIGHT, shade);
        let slab = |canvas: &mut Canvas, x: f32, y: f32, half_width: f32, radius: f32, hex: u32| {
            let shape = Blob {
                centre: at(x, y + drop),
                half: vec2(half_width, 9.0) * unit,
                radius: radius * unit,
                ..Blob::default()
            };
            blob(canvas, shape, tint(hex));
        };
        for (x, y, from) in [(40.0, 37.0, FRAC_PI_2), (60.0, 61.0, -FRAC_PI_2)] {
            arc(canvas, at(x, y + drop), 12.0 * unit, (from, from + 2.0 * FRAC_PI_2), 18.0 * unit, tint(0xFFD24A));
        }
        for (x, y, half_width) in [(47.5, 25.0, 10.5), (50.0, 49.0, 13.0), (52.5, 73.0, 10.5)] {
            slab(canvas, x, y, half_width, 3.0, 0xFFD24A);
        }
        slab(canvas, 71.0, 25.0, 10.0, 4.5, 0x45DDB4);
        slab(canvas, 29.0, 73.0, 10.0, 4.5, 0xB0A6FF);
    }
    for (x, y) in DOTS {
        circle(canvas, at(x, y), 2.0 * unit, NIGHT);
    }
    line(canvas, at(68.5, 20.0), at(68.5, 30.5), 1.6 * unit, NIGHT);
    triangle(canvas, [at(68.5, 19.2), at(77.0, 23.0), at(68.5, 26.6)], 0.0, NIGHT);
    text(canvas, "9", at(29.0, 73.0), bold(15.0 * unit), Align::Centre, NIGHT);
}
