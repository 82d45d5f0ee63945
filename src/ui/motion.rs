//! How far an animation has come, and the one that all games share.

use super::*;

/// The start time of an animation that is already over.
pub const LONG_AGO: f64 = -1e9;

/// A screen's answer to "in how many seconds do you need a frame?" when only input can change it.
pub const NEVER: f32 = f32::INFINITY;

/// Seconds that a panel or a scene takes to appear.
pub const APPEAR: f32 = 0.2;

/// Seconds that a control takes to sink under a press.
pub(super) const SINK: f32 = 0.08;

/// Seconds that a win is celebrated for.
pub const WIN_TIME: f32 = 0.9;

/// From 0 at `since` to 1 after `seconds`, easing out. When [`calm`] it takes a tenth of a second at most.
pub fn eased(screen: Screen, since: f64, seconds: f32) -> f32 {
    let seconds = if calm(screen) { seconds.min(0.1) } else { seconds };
    let left = 1.0 - ((screen.now - since) as f32 / seconds).clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Whether motion and flashing are to be kept to short fades.
pub fn calm(screen: Screen) -> bool {
    screen.settings.calm.unwrap_or(screen.system.calm)
}

/// A burst of paper from the middle of `rect`, for [`WIN_TIME`] from `since`. There is none when [`calm`].
pub fn confetti(canvas: &mut Canvas, rect: Rect, since: f64) {
    let (screen, theme) = (canvas.screen, canvas.theme);
    let time = (screen.now - since) as f32 / WIN_TIME;
    if calm(screen) || !(0.0..1.0).contains(&time) {
        return;
    }
    let colors = [theme.accent, AMBER, theme.digits[0], theme.accent, theme.danger, theme.digits[3]];
    let (flown, size) = (eased(screen, since, WIN_TIME), (rect.w.min(rect.h) / 80.0).clamp(3.5, 7.0));
    for piece in 0..72 {
        // Multiples of an irrational number spread evenly, and need no state.
        let spread = |by: f32| (piece as f32 * by).fract();
        let way = Vec2::from_angle(piece as f32 * 2.4) * (0.1 + 0.36 * spread(0.755).sqrt());
        let place = way * flown + vec2(0.0, 0.12 * time * time - 0.08 * flown);
        let turn = piece as f32 + time * (14.0 * spread(0.57) - 7.0);
        let half = vec2(size, size * (0.25 + 0.35 * (2.0 * turn).sin().abs()));
        let paper =
            Blob { centre: rect.center() + place * rect.size(), half, radius: 1.5, angle: turn, ..Blob::default() };
        blob(canvas, paper, fade(colors[piece % colors.len()], (3.0 * (1.0 - time)).min(1.0)));
    }
}
