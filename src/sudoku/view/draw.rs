//! Paints the screen with the widgets that are Sudoku's own, and says when it next needs painting.

use super::board::{self, SHAKE_TIME};
use super::writing::DIGIT_TIME;
use super::{
    Action, BOOK, DIAGRAM, FIRST_KIND, MEDAL, State, TICK, coach, course, geometry, is_hidden, is_won, keypad, kinds,
    layout, marks, palette, pictures, review, summary, tens,
};
use crate::sudoku::grid::{CORE, Digit, has_digit};
use crate::sudoku::rules;
use crate::sudoku::shape::variant::VARIETIES;
use crate::ui::{self, Align, BUTTON_RADIUS, Canvas, Feel, Icon, LONG_AGO, Layer, Rect, Screen, vec2};
use crate::{shell, words};

pub fn draw(state: &State, canvas: &mut Canvas) {
    let grid = geometry::frame_of(state, canvas.screen).board;
    board::draw(state, canvas, grid);
    ui::mark_board(canvas, grid);
    let page = layout::layout(state, canvas.screen);
    ui::draw_page(canvas, &page, &state.shell.interaction, |canvas, number, rect, feel| match number {
        MEDAL => draw_medal(state, canvas, rect),
        TICK => {
            ui::fill(canvas, rect, 0.19 * rect.w, canvas.theme.accent);
            ui::icon(canvas, Icon::Check, rect.center(), 0.6 * rect.w, canvas.theme.on_accent);
        }
        DIAGRAM => course::draw_diagram(state, canvas, rect),
        BOOK => ui::icon(canvas, Icon::Book, rect.center(), 18.0, canvas.theme.accent_text),
        FIRST_KIND.. => kinds::draw(canvas, VARIETIES[(number - FIRST_KIND) as usize].0, rect),
        digit => draw_key(state, canvas, digit as Digit, rect, feel),
    });
    if state.view.picking && page.sheet.is_none() {
        draw_gamepad_hints(canvas, &page.base, state.view.lit, keypad::count(state) as Digit);
    }
    if is_won(state) {
        ui::confetti(canvas, ui::bounds(canvas.screen), state.view.sweep.since);
    }
}

/// Whether a job is under way that each update takes a slice further.
pub fn is_working(state @ State { view, .. }: &State) -> bool {
    let dealing = view.dealing.is_some() || view.printing.is_some() || view.counting.is_some();
    let thinking = view.coach.as_ref().is_some_and(coach::is_working) || review::unjudged(state).is_some();
    dealing || thinking || summary::is_due(state) || course::is_searching(state)
}

pub fn wake(state: &State, screen: Screen) -> f32 {
    let view = &state.view;
    let motions = [
        (view.opened_at, ui::APPEAR),
        (view.written.1, DIGIT_TIME),
        (view.refused.map_or(LONG_AGO, |(_, since)| since), SHAKE_TIME),
        (view.coach.as_ref().map_or(LONG_AGO, |coach| coach.since), marks::FADE_IN),
        (view.tens.map_or(LONG_AGO, |(_, since)| since), 2.0 * tens::WAIT),
        (view.sweep.since, view.sweep.seconds),
    ];
    let moving = motions.iter().any(|&(since, seconds)| screen.now < since + f64::from(seconds));
    if moving || is_working(state) || view.notice.is_some() || view.left_out.is_some() {
        0.0
    } else if shell::clock_runs(&state.shell, super::standing(state)) {
        shell::until_next_second(state.game.millis)
    } else {
        ui::NEVER
    }
}

/// Tags each key with the gamepad's button that leads to it.
fn draw_gamepad_hints(canvas: &mut Canvas, layer: &Layer<Action>, lit: Digit, keys: Digit) {
    for widget in &layer.widgets {
        let name = match widget.action {
            Some(Action::Pad(digit)) if digit == lit => "A",
            Some(Action::Pad(digit)) if digit == lit % keys + 1 => "R",
            Some(Action::Pad(digit)) if digit % keys + 1 == lit => "L",
            Some(Action::ToggleNotes) => "X",
            _ => continue,
        };
        let (theme, corner) = (canvas.theme, if widget.rect.w < 70.0 { 6.0 } else { 14.0 });
        let centre = widget.rect.point() + corner;
        let (surface, ink) = if name == "A" { (theme.accent, theme.on_accent) } else { (theme.text, theme.card) };
        ui::circle(canvas, centre, 9.0, surface);
        ui::text(canvas, name, centre, ui::bold(11.0), Align::Centre, ink);
    }
}

/// A key shows its digit, and how many of it are left to place.
fn draw_key(state: &State, canvas: &mut Canvas, digit: Digit, rect: Rect, feel: Feel) {
    let (theme, view, left) = (canvas.theme, &state.view, keypad::digits_left(state, digit, canvas.screen));
    let chosen = if view.noting && !view.picking && !canvas.screen.settings.digit_first {
        has_digit(rules::notes_in(&state.game.board, view.style).at[view.cursor], digit)
    } else {
        view.lit == digit
    };
    let chosen = chosen && !is_hidden(state) && (view.palette.is_none() || view.picking);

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

    if let Some(note) = view.palette {
        return palette::draw_key(canvas, digit, note, rect);
    }
    let size = (rect.h * 0.38).clamp(21.0, 38.0).min(0.6 * rect.w).round();
    let small = (rect.h * 0.17).clamp(11.0, 13.0).round();
    let (style, ink) = match (view.noting, left) {
        (true, _) => (ui::regular((size * 0.85).round()), theme.text),
        (false, 0) => (ui::bold(size), theme.muted),
        (false, _) => (ui::bold(size), theme.accent_text),
    };
    let between = (rect.h * 0.13).clamp(5.0, 14.0);
    let above = rect.center() - vec2(0.0, (small * 0.73 + between) / 2.0);
    let below = rect.center() + vec2(0.0, (size * 0.73 + between) / 2.0);
    if pictures::are_shown(&state.game.puzzle.shape, canvas.screen) {
        pictures::draw(canvas, digit, above, 0.55 * style.size, (left == 0).then_some(ink));
    } else {
        ui::text(canvas, &digit.to_string(), above, style, Align::Centre, ink);
    }
    if left == 0 {
        return ui::icon(canvas, Icon::Check, below, small + 3.0, theme.muted);
    }
    if rect.w >= 90.0 {
        let count = words::count(canvas.screen.lang, "sudoku.left", left as i64, &[]);
        return ui::text(canvas, &count, below, ui::regular(small), Align::Centre, theme.muted);
    }
    // A bare number would read as a second digit, so a narrow key has a dot for each.
    let pitch = ((rect.w - 12.0) / left.max(CORE) as f32).min(5.5);
    for dot in 0..left {
        let across = pitch * (dot as f32 - (left - 1) as f32 / 2.0);
        ui::circle(canvas, below + vec2(across, 0.0), pitch * 0.32, theme.muted);
    }
}

/// A tick on a disc, with nine dots that fly out around it.
fn draw_medal(state: &State, canvas: &mut Canvas, rect: Rect) {
    let (theme, centre) = (canvas.theme, rect.center());
    let grown = ui::eased(canvas.screen, state.view.sweep.since, ui::WIN_TIME);
    let radius = rect.h * 0.26 * (0.7 + 0.3 * grown);
    for dot in 0..9 {
        let way = ui::Vec2::from_angle((dot as f32 / 9.0 - 0.25) * std::f32::consts::TAU);
        ui::circle(canvas, centre + way * rect.h * 0.41 * grown, rect.h * 0.024, ui::fade(theme.accent, 0.55));
    }
    ui::circle(canvas, centre, radius * 1.22, theme.same_digit);
    ui::circle(canvas, centre, radius, theme.accent);
    ui::icon(canvas, Icon::Check, centre, radius * 1.25, theme.on_accent);
}
