//! The dialogs.

use super::time::clock;
use super::{Action, Dialog, figure, transport};
use crate::pacman::attempt::{FULL_SPEED, PRACTICE_SPEEDS};
use crate::pacman::formats::records::{self, Entry};
use crate::pacman::rules::Phase;
use crate::pacman::{GAME, Setup, State, in_progress, is_over};
use crate::settings;
use crate::ui::{self, Align, Button, Dial, Errand, Icon, Ink, Layer, Origin, Pick, Row, Screen, Shape, Sheet, Tone};
use crate::words::{self, Lang, say};

/// The highest level that the dialog offers. From 21 on they are all alike.
const TOP_LEVEL: u32 = 255;

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::Help => help(state, screen),
        Dialog::Pause => pause(state, screen),
        Dialog::NewGame(setup) => new_game(setup, in_progress(state), screen),
        Dialog::GameOver => game_over(state, screen),
        Dialog::Scores => scores(state, screen),
    }
}

/// How to play, with the player's own letters among the keys.
fn help(state: &State, screen: Screen) -> Layer<Action> {
    let lesson = state.view.lesson.is_none().then_some(Action::App(Errand::TakeLesson));
    let mut sheet = ui::help_sheet(GAME, lesson, Action::Close, screen);
    let letters = String::from_iter(settings::pacman_keys(&screen.settings)).to_ascii_uppercase();
    for widget in &mut sheet.widgets {
        if let Some(arrows) = widget.label.strip_suffix("WASD") {
            widget.label = format!("{arrows}{letters}");
        }
    }
    sheet
}

fn pause(state: &State, screen: Screen) -> Layer<Action> {
    let attempt = &state.attempt;
    let others = [
        (!attempt.deaths.is_empty(), "pacman.why", Icon::Bulb, Action::Why),
        (true, "new-game", Icon::Plus, Action::New),
        (
            in_progress(state) && !attempt.practice && !attempt.challenge,
            "pacman.practise",
            Icon::Rewind,
            Action::Practise,
        ),
        (true, "pacman.scores", Icon::Trophy, Action::Scores),
        (true, "share", Icon::Share, Action::App(Errand::Share)),
        (true, "settings", Icon::Sliders, Action::App(Errand::Settings)),
        (true, "help", Icon::Help, Action::Help),
        (true, "menu", Icon::Cards, Action::App(Errand::Leave)),
    ];
    let buttons = ui::offered(screen.lang, &others);
    let short = ui::shape(screen) == Shape::Short || screen.h < 150.0 + 54.0 * buttons.len() as f32;
    ui::pause_sheet(say(screen.lang, "paused"), true, &buttons, if short { 2 } else { 1 }, Action::Close, screen)
}

fn new_game(setup: Setup, in_progress: bool, screen: Screen) -> Layer<Action> {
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
    let footer = ui::start_footer(Action::Start(setup), in_progress, screen);
    ui::sheet(Sheet { title: say(lang, "new-game"), rows, footer, close: Action::Close }, screen)
}

fn game_over(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, attempt) = (screen.lang, &state.attempt);
    let score = figure(lang, "pacman.score", attempt.now.score);
    let (level, time) =
        (figure(lang, "pacman.level", attempt.now.level), (say(lang, "time"), clock(attempt.now.ticks)));
    let others = [
        (!attempt.deaths.is_empty(), "pacman.why", Icon::Bulb, Action::Why),
        (!attempt.challenge, "pacman.scores", Icon::Trophy, Action::Scores),
    ];
    let others = ui::offered(lang, &others);
    let again = match state.origin {
        _ if attempt.challenge => ui::named(lang, "pacman.try-again", Icon::Restart, Action::Again),
        Origin::Ordinary => ui::named(lang, "new-game", Icon::Plus, Action::Again),
        _ => ui::named(lang, "new-game", Icon::Plus, Action::New),
    };
    let share = ui::named(lang, "share", Icon::Share, Action::App(Errand::Share));
    let (first, second) = if attempt.now.phase == Phase::GameOver { (again, share) } else { (share, again) };
    let (first, menu) =
        (Button { tone: Tone::Primary, ..first }, ui::named(lang, "menu", Icon::Cards, Action::App(Errand::Leave)));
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
    ui::sheet(Sheet { title: result(state, lang), rows, footer, close: Action::Close }, screen)
}

/// Which challenge it was, or how the game stands with the top ten.
fn verdict(state: &State, lang: Lang) -> Option<Row<Action>> {
    let (text, ink) = match records::rank(&state.records, &state.attempt) {
        _ if state.attempt.challenge => {
            let name = ui::origin_name(state.origin, lang).unwrap_or_else(|| say(lang, "pacman.challenge"));
            (ui::with_help_if(state.attempt.helped, name, lang), Ink::Muted)
        }
        Some(0) => (say(lang, "pacman.new-best"), Ink::Accent),
        Some(rank) => (words::fill(lang, "pacman.ranked", &[("rank", &(rank + 1).to_string())]), Ink::Text),
        None if state.attempt.helped => (say(lang, "pacman.unranked"), Ink::Muted),
        None => return None,
    };
    Some(ui::body(text, ink))
}

/// The title of a finished game.
pub fn result(state: &State, lang: Lang) -> String {
    say(lang, if state.attempt.now.phase == Phase::GameOver { "pacman.over" } else { "won" })
}

fn scores(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, records) = (screen.lang, &state.records);
    let latest = records::rank(records, &state.attempt).filter(|_| is_over(state));
    let line = |mark: String, entry: &Entry, rank: Option<usize>| {
        let detail = format!("{} {} · {}", say(lang, "pacman.level"), entry.reached, clock(entry.game.ticks));
        let detail = ui::with_help_if(entry.game.helped, detail, lang);
        let pick = ui::pick(
            words::number(lang, entry.game.score.into()),
            rank.is_some() && rank == latest,
            Action::Watch(rank),
        );
        Row::Entry(mark, Pick { detail, icon: Some(Icon::Play), ..pick })
    };
    let about = if records.top.is_empty() { "pacman.scores.none" } else { "pacman.scores.about" };
    let mut rows = vec![Row::Text(say(lang, about), ui::regular(14.0), Ink::Muted, Align::Left)];
    if let Some(last) = records.last.first() {
        rows.extend([Row::Section(say(lang, "pacman.last")), line(String::new(), last, None)]);
    }
    rows.extend((!records.top.is_empty()).then(|| Row::Section(say(lang, "pacman.top"))));
    rows.extend(records.top.iter().enumerate().map(|(rank, entry)| line((rank + 1).to_string(), entry, Some(rank))));
    let footer = vec![Row::Buttons(vec![ui::named(lang, "records", Icon::Chart, Action::App(Errand::Records))])];
    ui::sheet(Sheet { title: say(lang, "pacman.scores"), rows, footer, close: Action::Pause }, screen)
}
