//! A sentence that lies over the bar for a while.

use super::*;

const PADDING: f32 = 14.0;

pub fn draw_toast(canvas: &mut Canvas, message: &str) {
    let (rect, style) = toast_place(message, canvas.screen);
    fill(canvas, rect, 16.0, canvas.theme.button);
    outline(canvas, rect, 16.0, 1.0, canvas.theme.muted);
    let words = centred(rect.center(), rect.w - 2.0 * PADDING, rect.h);
    paragraph(canvas, message, words, style, Align::Centre, Ink::Text);
}

/// Over the bar, so that the board stays in view. Back and Pause do too, unless that takes more than two lines.
fn toast_place(message: &str, screen: Screen) -> (Rect, Type) {
    let wide = shape(screen) == Shape::Wide;
    let (style, top) = if wide { (BODY, 16.0) } else { (regular(14.0), margin(screen)) };
    let across = screen.w - 2.0 * (top + PADDING);
    let between = across - 2.0 * (TOUCH + 6.0);
    let room = if wrap(message, style, between).len() <= 2 { between } else { across };
    let width = (text_width(message, style) + 1.0).min(room).min(560.0);
    let height = (paragraph_height(message, style, width) + 8.0).max(TOUCH + 4.0);
    (Rect::new((screen.w - width) / 2.0 - PADDING, top - 2.0, width + 2.0 * PADDING, height), style)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::say;

    #[test]
    fn an_everyday_sentence_leaves_a_phones_back_and_pause_in_view() {
        for lang in crate::words::LANGUAGES {
            let screen = Screen { lang, ..testing::screen(390.0, 844.0) };
            for key in ["sound.off", "port.empty", "transfer.unknown", "data.merged"] {
                let (rect, _) = toast_place(&say(lang, key), screen);
                assert!(rect.x >= margin(screen) + TOUCH && rect.h <= TOUCH + 4.0, "{key}: {rect:?}");
            }
        }
    }
}
