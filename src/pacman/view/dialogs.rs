//! Pac-Man's own dialogs, new game and the result, and what it adds to the shell's.

use super::transport::{self, clock};
use super::{Action, Dialog, State, figure, in_progress};
use crate::pacman::Setup;
use crate::pacman::attempt::{FULL_SPEED, PRACTICE_SPEEDS};
use crate::pacman::rules::Phase;
use crate::shell::{self, AppDialog, Command, Origin};
use crate::ui::{self, Align, Button, Dial, Icon, Ink, Layer, Pick, Row, Screen, Shape, Tone};
use crate::words::{self, Lang, say};

/// The highest level that the dialog offers. From 21 on they are all alike.
const TOP_LEVEL: u32 = 255;

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::New(setup) => new_game(setup, screen),
        Dialog::Result => result_sheet(state, screen),
    }
}

pub fn pause_buttons(state: &State, screen: Screen) -> Vec<Button<Action>> {
    let attempt = &state.attempt;
    let may_practise = in_progress(state) && !attempt.practice && !attempt.challenge;
    let why = (!attempt.deaths.is_empty(), "pacman.why", Icon::Bulb, Action::Why);
    ui::offered(screen.lang, &[why, (may_practise, "pacman.practise", Icon::Rewind, Action::Practise)])
}

fn new_game(setup: Setup, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let kind = |key: &str, chosen: bool, other: Setup| Pick {
        detail: say(lang, &format!("{key}.detail")),
        ..ui::pick(say(lang, key), chosen, Action::Choose(if chosen { setup } else { other }))
    };
    let practice = Setup { practice: Some(FULL_SPEED), ..Setup::default() };
    let mut rows = vec![Row::Choices(vec![
        kind("pacman.arcade", setup.practice.is_none(), Setup::default()),
        kind("pacman.practice", setup.practice.is_some(), practice),
    ])];
    if let Some(chosen) = setup.practice {
        let dial = Dial { value: setup.level.unwrap_or(1), least: 1, most: TOP_LEVEL, step: 1, set: Action::Level };
        let speed = |speed| {
            let action = Action::Choose(Setup { practice: Some(speed), ..setup });
            ui::pick(transport::speed_name(speed, screen), speed == chosen, action)
        };
        rows.extend([
            Row::Stepper(say(lang, "pacman.level"), String::new(), dial),
            Row::Section(say(lang, "pacman.speed")),
            Row::Segments(PRACTICE_SPEEDS.map(speed).into()),
        ]);
    }
    let about = if setup.practice.is_some() { "pacman.practice.about" } else { "pacman.fresh" };
    rows.push(Row::Text(say(lang, about), ui::regular(14.0), Ink::Muted, Align::Left));
    shell::new_game_sheet("new-game", rows, Action::Shell, screen)
}

fn result_sheet(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, attempt) = (screen.lang, &state.attempt);
    let score = figure(lang, "pacman.score", attempt.now.score);
    let (level, time) =
        (figure(lang, "pacman.level", attempt.now.level), (say(lang, "time"), clock(attempt.now.ticks)));
    let others = [
        (!attempt.deaths.is_empty(), "pacman.why", Icon::Bulb, Action::Why),
        (true, "records", Icon::Chart, Action::Shell(Command::Open(AppDialog::Records))),
    ];
    let others = ui::offered(lang, &others);
    let again = match state.shell.tag.origin {
        _ if attempt.challenge => ui::named(lang, "pacman.try-again", Icon::Restart, Action::Shell(Command::Replay)),
        Origin::Ordinary => ui::named(lang, "new-game", Icon::Plus, Action::Shell(Command::Start)),
        _ => ui::named(lang, "new-game", Icon::Plus, Action::Shell(Command::New)),
    };
    let share = ui::named(lang, "share", Icon::Share, Action::Shell(Command::Open(AppDialog::Share)));
    let (first, second) = if attempt.now.phase == Phase::GameOver { (again, share) } else { (share, again) };
    let (first, menu) =
        (Button { tone: Tone::Primary, ..first }, ui::named(lang, "menu", Icon::Cards, Action::Shell(Command::Menu)));
    let mut rows = Vec::from_iter(verdict(state, lang));
    let footer = if ui::shape(screen) == Shape::Short {
        rows.push(Row::Figures(vec![score, level, time]));
        rows.extend(ui::button_rows(&others, 2));
        vec![Row::Buttons(vec![first, second, menu])]
    } else {
        rows.extend([Row::Figures(vec![score]), Row::Figures(vec![level, time])]);
        rows.extend(ui::button_rows(&others, if ui::cramped(screen) { 2 } else { 1 }));
        vec![Row::Buttons(vec![first]), Row::Buttons(vec![second, menu])]
    };
    shell::titled(result_key(state), (rows, footer), Action::Shell, screen)
}

/// Which challenge it was, or how the game stands with the top ten.
fn verdict(state: &State, lang: Lang) -> Option<Row<Action>> {
    let (text, ink) = match state.shell.tag.rank {
        _ if state.attempt.challenge => {
            let name =
                shell::origin_name(state.shell.tag.origin, lang).unwrap_or_else(|| say(lang, "pacman.challenge"));
            (shell::with_help_if(state.attempt.helped, name, lang), Ink::Muted)
        }
        _ if state.attempt.helped => (say(lang, "pacman.unranked"), Ink::Muted),
        Some(0) => (say(lang, "pacman.new-best"), Ink::Accent),
        Some(rank) => (words::fill(lang, "pacman.ranked", &[("rank", &(rank + 1).to_string())]), Ink::Text),
        None => return None,
    };
    Some(ui::body(text, ink))
}

pub fn result_key(state: &State) -> &'static str {
    if state.attempt.now.phase == Phase::GameOver { "pacman.over" } else { "won" }
}
