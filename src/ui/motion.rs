//! How far an animation has come.

use super::Screen;

/// The start time of an animation that is already over.
pub const LONG_AGO: f64 = -1e9;

/// Seconds that a panel or a scene takes to appear.
pub const APPEAR: f32 = 0.2;

/// From 0 at `since` to 1 after `seconds`, easing out.
pub fn eased(screen: Screen, since: f64, seconds: f32) -> f32 {
    let left = 1.0 - ((screen.now - since) as f32 / seconds).clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Whether motion and flashing are to be kept to short fades.
pub fn calm(screen: Screen) -> bool {
    screen.settings.calm.unwrap_or(screen.system.calm)
}
