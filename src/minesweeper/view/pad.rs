//! What stands under the thumb during a game: the pad, the game's progress and the offer of a lesson.

use super::camera::Grid;
use super::{Action, State, bar, dialogs, tally};
use crate::minesweeper::rules::Status;
use crate::shell::{self, Command};
use crate::ui::{self, Align, Form, Icon, Ink, Layer, Look, Pick, Rect, Row, Screen, Shape};
use crate::words::say;

/// The width from which the offer of a lesson has its whole sentence.
const WHOLE_OFFER: f32 = 240.0;

pub fn height(screen: Screen) -> f32 {
    if ui::cramped(screen) { ui::TOUCH } else { 56.0 }
}

/// Zoom and the dig or flag switch under the thumb, and the game's progress above them where there is room.
pub fn add(layer: &mut Layer<Action>, state: &State, grid: &Grid, mut side: Rect, offered: bool, screen: Screen) {
    let mut pad = ui::cut_bottom(&mut side, height(screen));
    ui::cut_bottom(&mut side, ui::margin(screen));
    if offered {
        add_offer(layer, ui::cut_bottom(&mut side, ui::TOUCH), screen);
        ui::cut_bottom(&mut side, ui::margin(screen));
    }
    // On an upright screen the offer replaces the progress card.
    if side.h > 1.0 && !(offered && ui::shape(screen) == Shape::Tall) {
        let rows = status_rows(state, !bar::has_clock(&layer.widgets), offered, screen);
        if ui::shape(screen) == Shape::Tall {
            let height = ui::panel_height(&rows, side.w, screen).min(side.h);
            side = ui::cut_bottom(&mut side, height);
        }
        ui::add_panel(layer, rows, side, screen);
    }
    let cut = if screen.settings.left_handed { ui::cut_right } else { ui::cut_left };
    let zoom = cut(&mut pad, height(screen));
    cut(&mut pad, 8.0);
    let mode = |key, icon, flagging| Pick {
        icon: Some(icon),
        ..ui::pick(say(screen.lang, key), state.view.flagging == flagging, Action::Flagging(flagging))
    };
    layer.widgets.push(ui::place(bar::zoom_button(grid, screen), Form::IconOnly, zoom));
    layer.widgets.push(ui::shown(pad, String::new(), Look::Card { radius: ui::BUTTON_RADIUS }));
    layer
        .widgets
        .extend(ui::segments(vec![mode("mines.dig", Icon::Dig, false), mode("mines.flag", Icon::Flag, true)], pad));
}

/// With `with_clock`, the clock heads the card in place of the board's name.
pub fn status_rows(state: &State, with_clock: bool, offered: bool, screen: Screen) -> Vec<Row<Action>> {
    let (game, lang, short) = (&state.attempt.game, screen.lang, ui::shape(screen) == Shape::Short);
    let caption = |text| Row::Text(text, ui::CAPTION, Ink::Muted, Align::Left);
    let title = if with_clock {
        let (label, time) = bar::clock(state, screen);
        format!("{label} {time}")
    } else {
        shell::origin_name(state.shell.tag.origin, lang).unwrap_or_else(|| dialogs::size_title(game.size, lang))
    };
    let mut rows = vec![
        Row::Text(title, if with_clock && short { ui::TITLE } else { ui::LABEL }, Ink::Text, Align::Left),
        Row::Progress(tally::share_cleared(game)),
        caption(match game.status {
            Status::Ready => say(lang, if state.attempt.given { "mines.ready.given" } else { "mines.ready" }),
            _ => tally::cleared_in_words(game, lang),
        }),
    ];
    if short {
        rows.push(Row::Spring);
        // The offer of a lesson takes the tip's room.
        if !offered {
            rows.push(caption(say(lang, if screen.touch { "mines.tip.touch" } else { "mines.tip.mouse" })));
        }
        // The narrow bar above this card has no room for this button.
        if screen.h >= 360.0 {
            rows.push(Row::Buttons(vec![ui::named(lang, "new-game", Icon::Plus, Action::Shell(Command::New))]));
        }
    }
    rows
}

/// In a narrow place the offer's two buttons stand one above the other, with a shorter name.
pub fn add_offer(layer: &mut Layer<Action>, rect: Rect, screen: Screen) {
    let [mut take, mut decline] = shell::lesson_offer(Action::Shell, rect, screen);
    if rect.w < WHOLE_OFFER {
        take.rect = rect;
        decline.rect.y += ui::TOUCH + 8.0;
    }
    layer.widgets.extend([take, decline]);
}
