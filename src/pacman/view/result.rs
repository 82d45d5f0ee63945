//! The end of a game: its story, on a card that leaves the maze in view.

use super::transport::clock;
use super::{Action, State, figure, names};
use crate::pacman::attempt::{self, Attempt, Deed};
use crate::pacman::coach::sentences::name_of;
use crate::pacman::ghosts::NAMES;
use crate::pacman::rules::Phase;
use crate::shell::{self, Command, Origin};
use crate::ui::{self, Icon, Row, Screen, Shape};
use crate::words::{self, Lang, say};

/// The number of the picture that heads the card.
pub const BADGE: u32 = 900;

pub fn title(state: &State, lang: Lang) -> String {
    say(lang, if state.attempt.now.phase == Phase::GameOver { "pacman.over" } else { "won" })
}

fn count(attempt: &Attempt, counts: impl Fn(Deed) -> bool) -> u32 {
    attempt.deeds.iter().filter(|&&(_, deed)| counts(deed)).count() as u32
}

/// The ghosts and the fruit that were eaten, and the most ghosts on one pellet.
pub fn meals(attempt: &Attempt, is_brief: bool, lang: Lang) -> Vec<(String, String)> {
    let chains = attempt.deeds.iter().map(|&(_, deed)| if let Deed::Ghost(chain) = deed { chain } else { 0 });
    vec![
        figure(lang, "pacman.ghosts", count(attempt, |deed| matches!(deed, Deed::Ghost(_)))),
        figure(lang, "pacman.fruit", count(attempt, |deed| deed == Deed::Fruit)),
        figure(lang, if is_brief { "pacman.chain.short" } else { "pacman.chain" }, chains.max().unwrap_or(0)),
    ]
}

fn catchers(attempt: &Attempt, lang: Lang) -> String {
    let times = NAMES.map(|name| (name_of(name), count(attempt, |deed| deed == Deed::CaughtBy(name))));
    let listed = Vec::from_iter(times.into_iter().filter_map(|(name, times)| match times {
        0 => None,
        1 => Some(format!("<b>{name}</>")),
        _ => Some(format!("<b>{name}</> ×{times}")),
    }));
    let key = if listed.is_empty() { "pacman.never-caught" } else { "pacman.catchers" };
    words::fill(lang, key, &[("names", &listed.join(", "))])
}

/// Which game of one level it was, or how the game stands with the top ten. `is_named` if the headline has said which.
fn rank(state: &State, is_named: bool, lang: Lang) -> Option<String> {
    Some(match state.shell.tag.rank {
        _ if state.view.aside.is_some() => say(lang, "pacman.tried"),
        _ if state.attempt.one_level && is_named => return state.attempt.helped.then(|| say(lang, "helped") + "."),
        _ if state.attempt.one_level => {
            let name =
                shell::origin_name(state.shell.tag.origin, lang).unwrap_or_else(|| say(lang, "pacman.challenge"));
            shell::with_help_if(state.attempt.helped, name, lang) + "."
        }
        _ if state.attempt.helped => say(lang, "pacman.unranked"),
        Some(0) => format!("<m>{}</>", say(lang, "pacman.new-best")),
        Some(rank) => words::fill(lang, "pacman.ranked", &[("rank", &(rank + 1).to_string())]),
        None => say(lang, "pacman.outranked"),
    })
}

/// Two lines of buttons. A low card has one, and the rest are in the dialog that the bar's last button opens.
fn buttons(state: &State, is_narrow: bool, screen: Screen) -> Vec<Row<Action>> {
    let (attempt, lang) = (&state.attempt, screen.lang);
    let why = if is_narrow { "pacman.why.short" } else { "pacman.why" };
    let why = (!attempt.deaths.is_empty()).then(|| ui::named(lang, why, Icon::Bulb, Action::Why));
    let origin = if state.view.aside.is_some() { Origin::Shared } else { state.shell.tag.origin };
    let [mut main, mut other] = shell::ways_on(crate::pacman::GAME, origin, Action::Shell, lang);
    if state.view.aside.is_some() {
        other = ui::named(lang, "pacman.edit", Icon::Pencil, Action::EndAside);
    } else if attempt.one_level {
        other = ui::named(lang, "pacman.try-again", Icon::Restart, Action::Shell(Command::Replay));
    }
    if attempt.one_level && attempt.now.phase == Phase::GameOver {
        [main, other] = shell::retry_first(other, main);
    }
    match screen.h < 720.0 {
        true if attempt.one_level && attempt.now.phase != Phase::GameOver => vec![Row::Buttons(vec![main, other])],
        true => vec![Row::Buttons(vec![main, why.unwrap_or(other)])],
        false => vec![Row::Buttons(vec![main]), Row::Buttons(Vec::from_iter([other].into_iter().chain(why)))],
    }
}

pub fn rows(state: &State, screen: Screen) -> Vec<Row<Action>> {
    let (lang, attempt, wide) = (screen.lang, &state.attempt, ui::shape(screen) == Shape::Wide && screen.h >= 720.0);
    let is_narrow = ui::shape(screen) != Shape::Tall && screen.w < 1200.0 || screen.w < 360.0;
    let (mode, maze) =
        (names::of_mode(attempt.now.game_mode, lang), names::of_maze(state, attempt::maze(attempt), lang));
    let has_wells = wide || screen.h >= 800.0;
    let meals = meals(attempt, is_narrow || !has_wells, lang);
    // A low card has its figures under the title.
    let detail = match has_wells {
        true if state.view.aside.is_some() => maze,
        true => shell::after_origin(state.shell.tag.origin, format!("{mode} · {maze}"), lang),
        false => Vec::from_iter(meals.iter().map(|(label, value)| format!("{label} {value}"))).join(", "),
    };
    let mut rows = vec![Row::Headline(BADGE, title(state, lang), detail)];
    let (score, time) =
        (figure(lang, "pacman.score", attempt.now.score), (say(lang, "time"), clock(attempt.now.ticks)));
    rows.extend(wide.then(|| [Row::Gap(8.0), Row::Figures(vec![score, time])]).into_iter().flatten());
    rows.extend(has_wells.then_some(Row::Figures(meals)));
    let story = Vec::from_iter(rank(state, has_wells, lang).into_iter().chain([catchers(attempt, lang)])).join(" ");
    rows.extend([Row::Prose(story, if wide { 15.0 } else { 14.0 }), Row::Spring]);
    rows.extend(buttons(state, is_narrow, screen));
    rows
}
