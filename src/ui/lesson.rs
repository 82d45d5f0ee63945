//! What the games' first lessons share.

use super::*;
use crate::words;

/// The content of a lesson's card: which step this is, counted from 0, and what to do.
pub fn lesson_rows<A>((step, steps): (usize, usize), sentence: String, screen: Screen) -> Vec<Row<A>> {
    let (step, steps) = ((step + 1).to_string(), steps.to_string());
    let heading = words::fill(screen.lang, "lesson.step", &[("step", &step), ("steps", &steps)]);
    vec![Row::Coach(heading), Row::Prose(sentence, if shape(screen) == Shape::Wide { 17.0 } else { 14.0 })]
}

/// The offer of a lesson, in a strip at least [`TOUCH`] high: a button that takes it, and one that declines.
pub fn lesson_offer<A>(take: A, decline: A, mut rect: Rect, screen: Screen) -> [Widget<A>; 2] {
    let close = cut_right(&mut { rect }, TOUCH.max(rect.h));
    cut_right(&mut rect, close.w + 8.0);
    [
        place(named(screen.lang, "lesson.offer", Icon::Help, take), Form::Inline, rect),
        place(named(screen.lang, "lesson.decline", Icon::Close, decline), Form::IconOnly, close),
    ]
}
