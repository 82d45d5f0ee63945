//! The dialogs.

use super::{Action, Dialog, transport};
use crate::pacman::records::{self, Entry};
use crate::pacman::rules::TICKS_PER_SECOND;
use crate::pacman::save::{FULL_SPEED, PRACTICE_SPEEDS};
use crate::pacman::{Setup, State, in_progress, is_over};
use crate::ui::{self, Align, Button, Dial, Icon, Ink, Layer, Pick, Row, Screen, Shape, Sheet};
use crate::words::{self, Lang, say};

/// The highest level that the dialog offers. From 21 on they are all alike.
const TOP_LEVEL: u32 = 255;

pub fn sheet(state: &State, dialog: Dialog, screen: Screen) -> Layer<Action> {
    match dialog {
        Dialog::Help => ui::help_sheet("pacman", None, Action::Close, screen),
        Dialog::Pause => pause(state, screen),
        Dialog::NewGame(setup) => new_game(setup, in_progress(state), screen),
        Dialog::GameOver => game_over(state, screen),
        Dialog::Scores => scores(state, screen),
    }
}

fn button(lang: Lang, key: &str, icon: Icon, action: Action) -> Button<Action> {
    ui::button(say(lang, key), Some(icon), action)
}

fn time(ticks: u32) -> String {
    words::clock(u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND))
}

fn pause(state: &State, screen: Screen) -> Layer<Action> {
    let others = [
        (state.view.death.is_some(), "pacman.why", Icon::Bulb, Action::Why),
        (true, "new-game", Icon::Plus, Action::New),
        (in_progress(state) && !state.game.practice, "pacman.practise", Icon::Rewind, Action::Practise),
        (true, "pacman.scores", Icon::Trophy, Action::Scores),
        (true, "transfer", Icon::Copy, Action::Transfer),
        (true, "help", Icon::Help, Action::Help),
        (true, "menu", Icon::Cards, Action::Leave),
    ];
    let offered = others.into_iter().filter(|other| other.0);
    ui::pause_sheet(
        Action::Close,
        offered.map(|(_, key, icon, action)| button(screen.lang, key, icon, action)).collect(),
        screen,
    )
}

fn new_game(setup: Setup, in_progress: bool, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let kind = |key: &str, chosen: bool, other: Setup| Pick {
        detail: say(lang, &format!("{key}.detail")),
        ..ui::pick(say(lang, key), chosen, Action::Choose(if chosen { setup } else { other }))
    };
    let practice = Setup { level: None, practice: Some(FULL_SPEED) };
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
    let (lang, game) = (screen.lang, &state.game.now);
    let figure = |key, value: u32| (say(lang, key), words::number(lang, value.into()));
    let (score, rest) = (
        figure("pacman.score", game.score),
        [figure("pacman.level", game.level), (say(lang, "time"), time(game.ticks))],
    );
    let verdict = match records::rank(&state.records, &state.game) {
        Some(0) => Some((say(lang, "pacman.new-best"), Ink::Accent)),
        Some(rank) => Some((words::fill(lang, "pacman.ranked", &[("rank", &(rank + 1).to_string())]), Ink::Text)),
        None => state.game.helped.then(|| (say(lang, "pacman.unranked"), Ink::Muted)),
    };
    let mut rows: Vec<_> = verdict.map(|(text, ink)| ui::body(text, ink)).into_iter().collect();
    let why = ui::only_if(state.view.death.is_some(), button(lang, "pacman.why", Icon::Bulb, Action::Why));
    let scores = button(lang, "pacman.scores", Icon::Trophy, Action::Scores);
    if ui::shape(screen) == Shape::Short {
        rows.extend([Row::Figures([&[score], &rest[..]].concat()), Row::Buttons(vec![why, scores])]);
    } else {
        rows.extend([
            Row::Figures(vec![score]),
            Row::Figures(rest.into()),
            Row::Buttons(vec![why]),
            Row::Buttons(vec![scores]),
        ]);
    }
    let again = ui::primary(say(lang, "play-again"), Some(Icon::Restart), Action::Again);
    let footer = vec![Row::Buttons(vec![again, button(lang, "menu", Icon::Cards, Action::Leave)])];
    ui::sheet(Sheet { title: say(lang, "pacman.over"), rows, footer, close: Action::Close }, screen)
}

fn scores(state: &State, screen: Screen) -> Layer<Action> {
    let (lang, records) = (screen.lang, &state.records);
    let latest = records::rank(records, &state.game).filter(|_| is_over(state));
    let line = |mark: String, entry: &Entry, rank: Option<usize>| {
        let mut detail = format!("{} {} · {}", say(lang, "pacman.level"), entry.reached, time(entry.game.ticks));
        detail.extend(entry.game.helped.then(|| format!(" · {}", say(lang, "helped"))));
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
    ui::sheet(Sheet { title: say(lang, "pacman.scores"), rows, footer: Vec::new(), close: Action::Pause }, screen)
}
