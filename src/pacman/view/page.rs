//! Where everything goes: the bar, the board, the pad and the dialogs.

use super::{Action, Dialog, board, steering};
use crate::pacman::State;
use crate::pacman::rules::TICKS_PER_SECOND;
use crate::ui::{self, Bar, Frame, Icon, Ink, Layer, Needs, Page, Row, Screen, Shape, Sheet, button};
use crate::words::{self, say};

/// An upright window narrower than this is taken for a phone.
const PHONE_WIDTH: f32 = 600.0;
const TALLEST_PAD: f32 = 340.0;

pub fn has_pad(screen: Screen) -> bool {
    screen.touch || ui::shape(screen) == Shape::Short || screen.w < PHONE_WIDTH
}

pub fn frame(screen: Screen) -> Frame {
    let (size, pad) = (board::size(screen), has_pad(screen));
    let below = if pad { (ui::TOUCH, TALLEST_PAD) } else { (0.0, 0.0) };
    ui::frame(screen, Needs { aspect: Some(size.x / size.y), beside: pad, below })
}

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let (lang, frame) = (screen.lang, frame(screen));
    let mut bar = Bar {
        back: Action::Leave,
        title: say(lang, "pacman.name"),
        subtitle: words::count(lang, "pacman.dots", state.game.now.dots.into(), &[]),
        figures: figures(state, screen),
        buttons: vec![
            button(say(lang, "help"), Some(Icon::Help), Action::Help),
            button(say(lang, "new"), Some(Icon::Plus), Action::New),
            button(say(lang, "pause"), Some(Icon::Pause), Action::Pause),
        ],
    };
    // On a phone a growing score would push the first button out in mid-game.
    if ui::shape(screen) != Shape::Wide {
        bar.buttons.remove(0);
    }
    let mut widgets = ui::bar(bar, frame, screen);
    if has_pad(screen) {
        widgets.extend(steering::pad(frame.side, screen));
    }
    let sheet = state.view.dialog.map(|dialog| sheet(state, dialog, screen));
    Page { base: ui::layer("pacman", widgets), sheet, board: true }
}

fn figures(state: &State, screen: Screen) -> Vec<(String, String)> {
    let figure = |key, value: u32| (say(screen.lang, key), words::number(screen.lang, value.into()));
    vec![figure("pacman.level", state.game.now.level), figure("pacman.score", state.game.now.score)]
}

fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let menu = button(say(lang, "menu"), Some(Icon::Cards), Action::Leave);
    match dialog {
        Dialog::Help => ui::help_sheet("pacman", Action::Close, screen),
        Dialog::Pause => {
            let new = button(say(lang, "new-game"), Some(Icon::Plus), Action::New);
            let help = button(say(lang, "help"), Some(Icon::Help), Action::Help);
            let transfer = button(say(lang, "transfer"), Some(Icon::Copy), Action::Transfer);
            ui::pause_sheet(Action::Close, vec![new, transfer, help, menu], screen)
        }
        Dialog::NewGame => {
            let rows = vec![ui::body(say(lang, "pacman.fresh"), Ink::Text)];
            let footer = ui::start_footer(Action::Start, crate::pacman::in_progress(state), screen);
            ui::sheet(Sheet { title: say(lang, "new-game"), rows, footer, close: Action::Close }, screen)
        }
        Dialog::GameOver => {
            let mut rest = figures(state, screen);
            let score = rest.split_off(1);
            let milliseconds = u64::from(state.game.now.ticks) * 1000 / u64::from(TICKS_PER_SECOND);
            rest.push((say(lang, "time"), words::clock(milliseconds)));
            let rows = if ui::shape(screen) == Shape::Short {
                vec![Row::Figures([score, rest].concat())]
            } else {
                vec![Row::Figures(score), Row::Figures(rest)]
            };
            let again = ui::primary(say(lang, "play-again"), Some(Icon::Restart), Action::Again);
            let footer = vec![Row::Buttons(vec![again]), Row::Buttons(vec![menu])];
            ui::sheet(Sheet { title: say(lang, "pacman.over"), rows, footer, close: Action::Close }, screen)
        }
    }
}
