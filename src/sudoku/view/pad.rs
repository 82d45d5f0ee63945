//! The pad's keys: a digit, and how many of it are left to place.

use super::is_hidden;
use crate::settings::Mistakes;
use crate::sudoku::grid::{Digit, cells_holding, has_digit};
use crate::sudoku::{State, rules};
use crate::ui::{self, Align, BUTTON_RADIUS, Canvas, Feel, Icon, Rect, vec2};
use crate::words;

pub fn draw_key(state: &State, canvas: &mut Canvas, digit: Digit, rect: Rect, feel: Feel) {
    let (theme, view) = (canvas.theme, &state.view);
    // Leaving a clash out of the count would give it away.
    let left = match canvas.screen.settings.mistakes {
        Mistakes::Never => 9_usize.saturating_sub(cells_holding(&state.game.board.digits, digit).count_ones() as usize),
        _ => rules::digits_left(&state.game, digit),
    };
    let chosen = if view.noting && !canvas.screen.settings.digit_first {
        has_digit(state.game.board.notes[view.cursor], digit)
    } else {
        view.lit == digit
    };
    let chosen = chosen && !is_hidden(state);

    let face = ui::inset(rect, f32::from(feel.pressed));
    let plain = if theme.dark { theme.button } else { theme.card };
    ui::card(canvas, face, BUTTON_RADIUS);
    let surface = ui::touched(&theme, if chosen { theme.same_digit } else { plain }, feel);
    ui::fill(canvas, ui::inset(face, f32::from(!theme.dark)), BUTTON_RADIUS - f32::from(!theme.dark), surface);
    if chosen {
        ui::outline(canvas, face, BUTTON_RADIUS, 2.0, theme.accent);
    }

    let size = (rect.h * 0.38).clamp(21.0, 38.0).round();
    let small = (rect.h * 0.17).clamp(11.0, 13.0).round();
    let (style, ink) = match (view.noting, left) {
        (true, _) => (ui::regular((size * 0.85).round()), theme.text),
        (false, 0) => (ui::bold(size), theme.muted),
        (false, _) => (ui::bold(size), theme.accent_text),
    };
    let between = (rect.h * 0.13).clamp(5.0, 14.0);
    let above = rect.center() - vec2(0.0, (small * 0.73 + between) / 2.0);
    let below = rect.center() + vec2(0.0, (size * 0.73 + between) / 2.0);
    ui::text(canvas, &digit.to_string(), above, style, Align::Centre, ink);
    if left == 0 {
        return ui::icon(canvas, Icon::Check, below, small + 3.0, theme.muted);
    }
    let in_words = words::count(canvas.screen.lang, "sudoku.left", left as i64, &[]);
    let count = if rect.w >= 90.0 { in_words } else { left.to_string() };
    ui::text(canvas, &count, below, ui::regular(small), Align::Centre, theme.muted);
}
