//! The latest results as a line, with the best of them marked.

use super::records::day_in_words;
use crate::storage::games::value_in_words;
use crate::storage::history::{self, Figures, Measure};
use crate::ui::{self, Align, Canvas, Rect, Vec2, vec2};

/// Three round values that span the results.
fn scale(least: u32, most: u32, measure: Measure) -> [u32; 3] {
    let (unit, rounds) = match measure {
        Measure::Time => (1000, [1, 5, 10, 30, 60, 300, 1800, 3600]),
        Measure::Points => (100, [1, 5, 10, 50, 100, 500, 1000, 10_000]),
    };
    let grain = unit * rounds.into_iter().rfind(|round| 3 * round * unit <= most - least).unwrap_or(1);
    let low = least / grain * grain;
    let step = (most - low).div_ceil(2 * grain).max(1) * grain;
    [low, low + step, low + 2 * step]
}

pub fn draw(canvas: &mut Canvas, found: &Figures, measure: Measure, mut rect: Rect) {
    let (theme, screen, style) = (canvas.theme, canvas.screen, ui::regular(12.0));
    let (Some(&first), Some(&last)) = (found.recent.first(), found.recent.last()) else { return };
    let (least, most) =
        found.recent.iter().fold((u32::MAX, 0), |(a, b), entry| (a.min(entry.value), b.max(entry.value)));
    let (lines, in_words) = (scale(least, most, measure), |value| value_in_words(screen.lang, measure, value));

    let left = ui::cut_left(&mut rect, ui::text_width(&in_words(lines[2]), style) + 10.0).x;
    let dates = ui::cut_bottom(&mut rect, 16.0);
    let [from, to] = [first, last].map(|entry| day_in_words(entry, screen));
    ui::text_in(canvas, if from == to { "" } else { &from }, dates, style, Align::Left, theme.muted);
    ui::text_in(canvas, &to, dates, style, Align::Right, theme.muted);
    // The best result is named above the plot, where it hides nothing.
    let named = ui::cut_top(&mut rect, 22.0);
    let plot = ui::inset(rect, 8.0);
    let height_of = |value: u32| plot.bottom() - plot.h * (value - lines[0]) as f32 / (lines[2] - lines[0]) as f32;
    for value in lines {
        ui::fill(canvas, Rect { y: height_of(value), h: 1.0, ..rect }, 0.0, theme.line);
        ui::text(canvas, &in_words(value), vec2(left, height_of(value)), style, Align::Left, theme.muted);
    }

    let stride = plot.w / (found.recent.len() - 1).max(1) as f32;
    let points: Vec<Vec2> = (0..)
        .zip(&found.recent)
        .map(|(nth, entry)| vec2(plot.x + stride * nth as f32, height_of(entry.value)))
        .collect();
    // The wash is opaque, so that its pieces can overlap and leave no seam.
    let wash = ui::mix(theme.card, theme.accent, 0.13);
    for pair in points.windows(2) {
        let floor = |point: Vec2| vec2(point.x, plot.bottom());
        ui::triangle(canvas, [pair[0], pair[1], floor(pair[1])], 0.5, wash);
        ui::triangle(canvas, [pair[0], floor(pair[0]), floor(pair[1])], 0.5, wash);
    }
    ui::polyline(canvas, &points, 2.0, theme.accent_text);
    let best = history::best(found.recent.iter(), measure);
    for (&point, &entry) in points.iter().zip(&found.recent) {
        ui::circle(canvas, point, if Some(entry) == best { 6.5 } else { 4.0 }, theme.accent_text);
        if Some(entry) != best {
            ui::circle(canvas, point, 2.0, theme.card);
        }
    }
    if let Some((&point, entry)) = points.iter().zip(&found.recent).find(|&(_, &entry)| Some(entry) == best) {
        draw_label(canvas, &in_words(entry.value), point, named);
    }
}

fn draw_label(canvas: &mut Canvas, value: &str, point: Vec2, strip: Rect) {
    let (theme, style) = (canvas.theme, ui::bold(12.0));
    let half = ui::text_width(value, style) / 2.0 + 9.0;
    let centre = vec2(point.x.min(strip.right() - half).max(strip.x + half), strip.center().y);
    ui::dashed_line(canvas, [vec2(point.x, strip.bottom()), point], 5.0, [0.3, 0.6], 1.2, theme.accent_text);
    ui::fill(canvas, ui::centred(centre, 2.0 * half, strip.h), 11.0, theme.accent);
    ui::text(canvas, value, centre, style, Align::Centre, theme.on_accent);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_round_and_holds_every_result() {
        assert_eq!(scale(78_000, 178_000, Measure::Time), [60_000, 120_000, 180_000]);
        assert_eq!(scale(0, 0, Measure::Points), [0, 100, 200]);
        for (least, most) in [(5, 5), (999, 1001), (0, u32::MAX / 4), (9_000_000, 30_000_001)] {
            for measure in [Measure::Time, Measure::Points] {
                let [low, _, high] = scale(least, most, measure);
                assert!(low <= least && most <= high && low < high, "{least} {most} {measure:?}");
            }
        }
    }
}
