//! The controls around the board: the bar above it, and under the thumb the pad, the progress and a lesson's offer.

use super::camera::{self, Grid};
use super::{Action, State, dialogs, shown, tally};
use crate::minesweeper::attempt;
use crate::minesweeper::rules::{self, Status};
use crate::shell::{self, AppDialog, Command, Origin};
use crate::ui::{
    self, Align, Bar, Button, Form, Frame, Icon, Ink, Layer, Look, Pick, Rect, Row, Screen, Shape, Widget,
};
use crate::words::{self, say};

const RECORDS: Action = Action::Shell(Command::Open(AppDialog::Records));

pub fn bar(state: &State, grid: &Grid, frame: Frame, screen: Screen) -> Vec<Widget<Action>> {
    if state.shell.tag.origin == Origin::Lesson {
        return shell::lesson_bar(say(screen.lang, "mines.name"), Action::Shell, frame, screen);
    }
    // A wide bar ends its figures where the board ends; this puts them in the middle instead.
    let middle = Frame { board: ui::centred(frame.bar.center(), 180.0, 0.0), ..frame };
    let whole = ui::bar(bar_content(state, grid, screen), middle, screen);
    let has = |action| whole.iter().any(|widget| widget.action == Some(action));
    if state.view.review.is_some() || has(Action::ToggleCoach) || has(RECORDS) {
        return whole;
    }
    // On a narrow bar the clock makes way for the coach's button, and after the end for the records.
    let mut clockless = bar_content(state, grid, screen);
    clockless.figures.pop();
    ui::bar(clockless, middle, screen)
}

fn is_helped(state: &State) -> bool {
    state.view.review.is_none() && attempt::is_helped(&state.attempt)
}

/// The clock's label and its time.
fn clock(state: &State, screen: Screen) -> (String, String) {
    let label = shell::figure_label(is_helped(state) && ui::shape(screen) != Shape::Wide, "time", screen.lang);
    (label, words::clock(shown(state).clock_ms.into()))
}

fn bar_content(state: &State, grid: &Grid, screen: Screen) -> Bar<Action> {
    let (lang, game, reviewing) = (screen.lang, shown(state), state.view.review.is_some());
    let name = match shell::origin_name(state.shell.tag.origin, lang) {
        Some(origin) => format!("{origin} · {}", dialogs::size_name(game.size, lang)),
        None => dialogs::caption(&state.attempt, lang),
    };
    let subtitle = shell::with_help_if(is_helped(state), name, lang);
    let mines_left = (say(lang, "mines.left"), words::number(lang, rules::mines_left(game).into()));
    Bar {
        back: Action::Shell(Command::Back),
        title: say(lang, if reviewing { "mines.review" } else { "mines.name" }),
        subtitle,
        figures: vec![mines_left, clock(state, screen)],
        buttons: bar_buttons(state, grid, screen),
    }
}

fn bar_buttons(state: &State, grid: &Grid, screen: Screen) -> Vec<Button<Action>> {
    let (lang, view, wide) = (screen.lang, &state.view, ui::shape(screen) == Shape::Wide);
    let (reviewing, playing) = (view.review.is_some(), view.review.is_none() && view.tally.is_none());
    let mut buttons =
        Vec::from_iter((wide && !reviewing).then(|| ui::named(lang, "new", Icon::Plus, Action::Shell(Command::New))));
    // Zoom and flag mode are on the pad wherever there is one.
    if camera::needs_zoom(grid) && (wide || !playing) {
        buttons.push(zoom_button(grid, screen));
    }
    if wide && playing && (screen.touch || view.flagging) {
        let flag = ui::named(lang, "mines.flag", Icon::Flag, Action::Flagging(!view.flagging));
        buttons.push(ui::lit_if(view.flagging, flag));
    }
    if playing {
        buttons.push(ui::lit_if(view.coach.on, ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach)));
        buttons.push(ui::named(lang, "pause", Icon::Pause, Action::Shell(Command::Pause)));
    } else if reviewing {
        buttons.push(ui::named(lang, "close", Icon::Close, Action::Shell(Command::Back)));
    } else {
        buttons.push(ui::named(lang, "records", Icon::Chart, RECORDS));
        buttons.push(ui::named(lang, "menu", Icon::Cards, Action::Shell(Command::Pause)));
    }
    buttons
}

fn zoom_button(grid: &Grid, screen: Screen) -> Button<Action> {
    let (label, icon) =
        if camera::overflows(grid) { ("mines.zoom.out", Icon::Fit) } else { ("mines.zoom.in", Icon::Search) };
    ui::only_if(camera::can_toggle(grid), ui::named(screen.lang, label, icon, Action::Zoom))
}

/// The width from which the offer of a lesson has its whole sentence.
const WHOLE_OFFER: f32 = 240.0;

pub fn pad_height(screen: Screen) -> f32 {
    if ui::cramped(screen) { ui::TOUCH } else { 56.0 }
}

/// Zoom and the dig or flag switch under the thumb, and the game's progress above them where there is room.
pub fn add_pad(layer: &mut Layer<Action>, state: &State, grid: &Grid, mut side: Rect, offered: bool, screen: Screen) {
    let mut pad = ui::cut_bottom(&mut side, pad_height(screen));
    ui::cut_bottom(&mut side, ui::margin(screen));
    if offered {
        add_offer(layer, ui::cut_bottom(&mut side, ui::TOUCH), screen);
        ui::cut_bottom(&mut side, ui::margin(screen));
    }
    // On an upright screen the offer replaces the progress card.
    if side.h > 1.0 && !(offered && ui::shape(screen) == Shape::Tall) {
        let has_clock = layer.widgets.iter().filter(|widget| matches!(widget.look, Look::Figure { .. })).count() == 2;
        let rows = status_rows(state, !has_clock, offered, screen);
        if ui::shape(screen) == Shape::Tall {
            let height = ui::panel_height(&rows, side.w, screen).min(side.h);
            side = ui::cut_bottom(&mut side, height);
        }
        ui::add_panel(layer, rows, side, screen);
    }
    let cut = if screen.settings.left_handed { ui::cut_right } else { ui::cut_left };
    let zoom = cut(&mut pad, pad_height(screen));
    cut(&mut pad, 8.0);
    let mode = |key, icon, flagging| Pick {
        icon: Some(icon),
        ..ui::pick(say(screen.lang, key), state.view.flagging == flagging, Action::Flagging(flagging))
    };
    let modes = vec![mode("mines.dig", Icon::Dig, false), mode("mines.flag", Icon::Flag, true)];
    layer.widgets.push(ui::place(zoom_button(grid, screen), Form::IconOnly, zoom));
    layer.widgets.push(ui::shown(pad, String::new(), Look::Card { radius: ui::BUTTON_RADIUS }));
    layer.widgets.extend(ui::segments(modes, pad));
}

/// With `with_clock`, the clock heads the card in place of the board's name.
pub fn status_rows(state: &State, with_clock: bool, offered: bool, screen: Screen) -> Vec<Row<Action>> {
    let (game, lang, short) = (&state.attempt.game, screen.lang, ui::shape(screen) == Shape::Short);
    let caption = |text| Row::Text(text, ui::CAPTION, Ink::Muted, Align::Left);
    let title = if with_clock {
        let (label, time) = clock(state, screen);
        format!("{label} {time}")
    } else {
        shell::origin_name(state.shell.tag.origin, lang).unwrap_or_else(|| dialogs::caption(&state.attempt, lang))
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
