//! The picture of the pad's keys: a digit, and how many of it are left to place.

use super::{Action, is_hidden};
use crate::settings::Mistakes;
use crate::sudoku::grid::{Digit, cells_holding, has_digit};
use crate::sudoku::{State, rules};
use crate::ui::{self, Align, BUTTON_RADIUS, Canvas, Feel, Icon, Layer, Rect, Screen, vec2};
use crate::words;

pub fn left(state: &State, digit: Digit, screen: Screen) -> usize {
    match screen.settings.mistakes {
        // Leaving a clash out of the count would give it away.
        Mistakes::Never => 9_usize.saturating_sub(cells_holding(&state.game.board.digits, digit).count_ones() as usize),
        _ => rules::digits_left(&state.game, digit),
    }
}

/// Tags each key with the gamepad's button that leads to it.
pub fn draw_gamepad_hints(canvas: &mut Canvas, layer: &Layer<Action>, lit: Digit) {
    for widget in &layer.widgets {
        let name = match widget.action {
            Some(Action::Pad(digit)) if digit == lit => "A",
            Some(Action::Pad(digit)) if digit == lit % 9 + 1 => "R",
            Some(Action::Pad(digit)) if digit % 9 + 1 == lit => "L",
            Some(Action::ToggleNotes) => "X",
            _ => continue,
        };
        let (theme, corner) = (canvas.theme, if widget.rect.w < 70.0 { 6.0 } else { 14.0 });
        let centre = widget.rect.point() + corner;
        ui::circle(canvas, centre, 9.0, if name == "A" { theme.accent } else { theme.text });
        ui::text(
            canvas,
            name,
            centre,
            ui::bold(11.0),
            Align::Centre,
            if name == "A" { theme.on_accent } else { theme.card },
        );
    }
}

pub fn draw_key(state: &State, canvas: &mut Canvas, digit: Digit, rect: Rect, feel: Feel) {
    let (theme, view, left) = (canvas.theme, &state.view, left(state, digit, canvas.screen));
    let chosen = if view.noting && !view.picking && !canvas.screen.settings.digit_first {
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
    } else if theme.strong {
        ui::outline(canvas, face, BUTTON_RADIUS, 1.5, theme.line);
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
