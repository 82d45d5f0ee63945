//! The bar: the game's name, its two figures and its buttons.

use super::camera::{self, Grid};
use super::{Action, State, dialogs, shown};
use crate::minesweeper::{attempt, rules};
use crate::shell::{self, AppDialog, Command, Origin};
use crate::ui::{self, Bar, Button, Frame, Icon, Look, Screen, Shape, Widget};
use crate::words::{self, say};

const RECORDS: Action = Action::Shell(Command::Open(AppDialog::Records));

pub fn widgets(state: &State, grid: &Grid, frame: Frame, screen: Screen) -> Vec<Widget<Action>> {
    if state.shell.tag.origin == Origin::Lesson {
        return shell::lesson_bar(say(screen.lang, "mines.name"), Action::Shell, frame, screen);
    }
    // A wide bar ends its figures where the board ends; this puts them in the middle instead.
    let middle = Frame { board: ui::centred(frame.bar.center(), 180.0, 0.0), ..frame };
    let whole = ui::bar(content(state, grid, screen), middle, screen);
    let has = |action| whole.iter().any(|widget| widget.action == Some(action));
    if state.view.review.is_some() || has(Action::ToggleCoach) || has(RECORDS) {
        return whole;
    }
    // On a narrow bar the clock makes way for the coach's button, and after the end for the records.
    let mut clockless = content(state, grid, screen);
    clockless.figures.pop();
    ui::bar(clockless, middle, screen)
}

pub fn has_clock(bar: &[Widget<Action>]) -> bool {
    bar.iter().filter(|widget| matches!(widget.look, Look::Figure { .. })).count() == 2
}

fn is_helped(state: &State) -> bool {
    state.view.review.is_none() && attempt::is_helped(&state.attempt)
}

/// The clock's label and its time.
pub fn clock(state: &State, screen: Screen) -> (String, String) {
    let label = shell::figure_label(is_helped(state) && ui::shape(screen) != Shape::Wide, "time", screen.lang);
    (label, words::clock(shown(state).clock_ms.into()))
}

fn content(state: &State, grid: &Grid, screen: Screen) -> Bar<Action> {
    let (lang, game, reviewing) = (screen.lang, shown(state), state.view.review.is_some());
    let name = match shell::origin_name(state.shell.tag.origin, lang) {
        Some(origin) => format!("{origin} · {}", dialogs::size_name(game.size, lang)),
        None => dialogs::size_title(game.size, lang),
    };
    let subtitle = shell::with_help_if(is_helped(state), name, lang);
    let mines_left = (say(lang, "mines.left"), words::number(lang, rules::mines_left(game).into()));
    Bar {
        back: Action::Shell(Command::Back),
        title: say(lang, if reviewing { "mines.review" } else { "mines.name" }),
        subtitle,
        figures: vec![mines_left, clock(state, screen)],
        buttons: buttons(state, grid, screen),
    }
}

fn buttons(state: &State, grid: &Grid, screen: Screen) -> Vec<Button<Action>> {
    let (lang, view, wide) = (screen.lang, &state.view, ui::shape(screen) == Shape::Wide);
    let (reviewing, playing) = (view.review.is_some(), view.review.is_none() && view.tally.is_none());
    let mut buttons =
        Vec::from_iter((wide && !reviewing).then(|| ui::named(lang, "new", Icon::Plus, Action::Shell(Command::New))));
    // Zoom and flag mode are on the pad wherever there is one.
    if camera::needs_zoom(grid) && (wide || !playing) {
        buttons.push(zoom_button(grid, screen));
    }
    if wide && playing && (screen.touch || view.flagging) {
        buttons.push(ui::lit_if(
            view.flagging,
            ui::named(lang, "mines.flag", Icon::Flag, Action::Flagging(!view.flagging)),
        ));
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

pub fn zoom_button(grid: &Grid, screen: Screen) -> Button<Action> {
    let (label, icon) =
        if camera::overflows(grid) { ("mines.zoom.out", Icon::Fit) } else { ("mines.zoom.in", Icon::Search) };
    ui::only_if(camera::can_toggle(grid), ui::named(screen.lang, label, icon, Action::Zoom))
}
