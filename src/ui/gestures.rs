//! Tells taps, long presses, drags and pinches apart. A touch that has once dragged or pinched never becomes a press.

use super::Vec2;

/// How far a finger may wander, in logical pixels, and still be pressing.
const SLOP: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    /// Given while the finger is still down; lifting it then does nothing.
    LongPress(Vec2),
    Drag(Vec2),
    /// What was under `from` goes to `to`, and grows by `scale` around it.
    Pinch {
        from: Vec2,
        to: Vec2,
        scale: f32,
    },
}

/// The fingers on the screen. Replace it with the default to cancel whatever they were doing.
#[derive(Clone, Debug, Default)]
pub struct Fingers {
    /// The id and the place of each.
    down: Vec<(u64, Vec2)>,
    /// When a lone finger began to press.
    since: Option<f64>,
}

pub fn down(fingers: &mut Fingers, id: u64, at: Vec2, now: f64) {
    fingers.down.retain(|&(other, _)| other != id);
    fingers.since = fingers.down.is_empty().then_some(now);
    fingers.down.push((id, at));
}

pub fn moved(fingers: &mut Fingers, id: u64, to: Vec2) -> Option<Gesture> {
    let nth = fingers.down.iter().position(|&(other, _)| other == id)?;
    let from = fingers.down[nth].1;
    // A pressing finger stays where it landed, so that slow creep adds up and a tap hits what was aimed at.
    if fingers.since.is_some() && from.distance(to) <= SLOP {
        return None;
    }
    fingers.since = None;
    fingers.down[nth].1 = to;
    match (fingers.down.len(), nth) {
        (1, _) => Some(Gesture::Drag(to - from)),
        (_, 0 | 1) => {
            let other = fingers.down[1 - nth].1;
            let scale = other.distance(to).max(SLOP) / other.distance(from).max(SLOP);
            Some(Gesture::Pinch { from: other.midpoint(from), to: other.midpoint(to), scale })
        }
        _ => None,
    }
}

pub fn up(fingers: &mut Fingers, id: u64, at: Vec2) -> Option<Gesture> {
    let nth = fingers.down.iter().position(|&(other, _)| other == id)?;
    let landed = fingers.down.remove(nth).1;
    fingers.since.take().filter(|_| landed.distance(at) <= SLOP).map(|_| Gesture::Tap(landed))
}

/// Call it once a frame, after the frame's events.
pub fn held(fingers: &mut Fingers, now: f64, long_press_ms: u32) -> Option<Gesture> {
    let at = pressed(fingers)?;
    fingers.since.take_if(|since| now - *since >= f64::from(long_press_ms) / 1000.0)?;
    fingers.down.clear();
    Some(Gesture::LongPress(at))
}

pub fn is_touched(fingers: &Fingers) -> bool {
    !fingers.down.is_empty()
}

/// Where a finger is pressing, while that may still become a tap or a long press.
pub fn pressed(fingers: &Fingers) -> Option<Vec2> {
    fingers.since.and(fingers.down.first()).map(|&(_, at)| at)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::vec2;

    const SPOT: Vec2 = vec2(100.0, 100.0);

    fn one_finger() -> Fingers {
        let mut fingers = Fingers::default();
        down(&mut fingers, 1, SPOT, 0.0);
        fingers
    }

    #[test]
    fn a_short_touch_that_trembles_is_a_tap_where_it_landed() {
        let mut fingers = one_finger();
        assert_eq!(held(&mut fingers, 0.1, 350), None);
        assert_eq!(moved(&mut fingers, 1, SPOT + 4.0), None);
        assert_eq!(up(&mut fingers, 1, SPOT + 4.0), Some(Gesture::Tap(SPOT)));
    }

    #[test]
    fn a_long_press_comes_once_and_is_not_also_a_tap() {
        let mut fingers = one_finger();
        assert_eq!(
            [0.2, 0.4, 0.6].map(|now| held(&mut fingers, now, 350)),
            [None, Some(Gesture::LongPress(SPOT)), None]
        );
        assert_eq!(up(&mut fingers, 1, SPOT), None);
    }

    #[test]
    fn a_drag_that_comes_back_is_no_press() {
        let mut fingers = one_finger();
        assert_eq!(moved(&mut fingers, 1, vec2(130.0, 100.0)), Some(Gesture::Drag(vec2(30.0, 0.0))));
        assert_eq!(moved(&mut fingers, 1, SPOT), Some(Gesture::Drag(vec2(-30.0, 0.0))));
        assert_eq!([held(&mut fingers, 1.0, 350), up(&mut fingers, 1, SPOT)], [None, None]);
    }

    #[test]
    fn a_flick_too_quick_to_report_a_move_is_no_tap() {
        assert_eq!(up(&mut one_finger(), 1, SPOT + 40.0), None);
    }

    #[test]
    fn two_fingers_pinch_and_neither_taps() {
        let mut fingers = one_finger();
        down(&mut fingers, 2, vec2(200.0, 100.0), 0.0);
        let pinch = Gesture::Pinch { from: vec2(150.0, 100.0), to: vec2(200.0, 100.0), scale: 2.0 };
        assert_eq!(moved(&mut fingers, 2, vec2(300.0, 100.0)), Some(pinch));
        assert_eq!([up(&mut fingers, 2, vec2(300.0, 100.0)), up(&mut fingers, 1, SPOT)], [None, None]);
    }
}
