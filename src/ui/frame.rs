//! The frame that every game shares: a bar, the board as large as fits, and a place beside or below it.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A desktop: the bar on top, and the panel beside the board.
    Wide,
    /// A phone on its side: the board takes the full height, and the bar heads the column beside it.
    Short,
    /// A phone upright: bar, board, then controls under the thumb.
    Tall,
}

pub fn shape(screen: Screen) -> Shape {
    match (screen.w > 1.15 * screen.h, screen.h < 540.0) {
        (false, _) => Shape::Tall,
        (true, true) => Shape::Short,
        (true, false) => Shape::Wide,
    }
}

/// What a game asks of the frame.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// The board's width over its height; `None` takes all the room there is.
    pub aspect: Option<f32>,
    /// Whether a wide screen needs a panel beside the board. A short screen always has that column.
    pub beside: bool,
    /// The least and the most height wanted below the board on a tall screen.
    pub below: (f32, f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub bar: Rect,
    pub board: Rect,
    pub side: Rect,
}

const WIDEST_TALL: f32 = 560.0;

/// The space between the board and the screen's edge.
pub fn margin(screen: Screen) -> f32 {
    match shape(screen) {
        Shape::Wide => 24.0,
        _ if cramped(screen) => 8.0,
        _ => 12.0,
    }
}

/// The width of the panel on a wide screen.
pub fn side_width(screen: Screen) -> f32 {
    ((screen.w - 2.0 * margin(screen)) * 0.34).clamp(300.0, 400.0)
}

/// For a left-handed player the column beside the board is on its left.
pub fn frame(screen: Screen, needs: Needs) -> Frame {
    let Frame { bar, board, side } = right_handed(screen, needs);
    let mirrored = screen.settings.left_handed && shape(screen) != Shape::Tall;
    let placed = |rect: Rect| if mirrored { Rect { x: screen.w - rect.right(), ..rect } } else { rect };
    Frame { bar: placed(bar), board: placed(board), side: placed(side) }
}

fn right_handed(screen: Screen, needs: Needs) -> Frame {
    let gap = margin(screen);
    let mut area = inset(bounds(screen), gap);
    let fitted = |room: Rect| needs.aspect.map_or(room, |aspect| fit(room, aspect));
    match shape(screen) {
        Shape::Wide => {
            let bar = Rect { y: 16.0, h: 48.0, ..cut_top(&mut area, 80.0 - gap) };
            let (board, side) = beside(area, if needs.beside { side_width(screen) } else { 0.0 }, gap, fitted);
            let width = (side.right() - board.x).max(area.w.min(720.0));
            Frame { bar: centred(bar.center(), width, bar.h), board, side }
        }
        Shape::Short => {
            let spare = area.w - gap - fitted(area).w;
            let (board, side) = beside(area, spare.clamp(250.0, 380.0).min(area.w * 0.6), gap, fitted);
            let mut side = Rect { y: area.y, h: area.h, ..side };
            let bar = cut_top(&mut side, TOUCH);
            cut_top(&mut side, gap);
            Frame { bar, board, side }
        }
        Shape::Tall => {
            let bar = cut_top(&mut area, TOUCH);
            cut_top(&mut area, gap);
            let (least, most) = needs.below;
            let side = cut_bottom(&mut { area }, (area.h - gap - fitted(area).h).min(most).max(least));
            cut_bottom(&mut area, if side.h > 0.0 { side.h + gap } else { 0.0 });
            let board = fitted(area);
            Frame { bar, board, side: centred(side.center(), side.w.min(board.w.max(WIDEST_TALL)), side.h) }
        }
    }
}

/// A board and a column of that width, together in the middle of `area`.
fn beside(area: Rect, width: f32, gap: f32, fitted: impl Fn(Rect) -> Rect) -> (Rect, Rect) {
    let taken = if width > 0.0 { width + gap } else { 0.0 };
    let board = fitted(Rect { w: (area.w - taken).max(1.0), ..area });
    let h = board.h.max(area.h.min(520.0));
    (board, Rect::new(board.right() + taken - width, board.center().y - h / 2.0, width, h))
}

/// Whether the screen is so small that controls take their least height.
pub fn cramped(screen: Screen) -> bool {
    screen.h < 640.0 || screen.w < 360.0
}
