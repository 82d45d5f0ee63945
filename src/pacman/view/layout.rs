//! Where everything goes: the bar, the board, the coach, the transport and the pad.

use super::review::{self, Kind};
use super::{Action, VERBS, board, coach, figure, is_coaching, lesson, shown, steering, transport};
use crate::pacman::State;
use crate::pacman::coach::course;
use crate::pacman::rules::{Game, Phase};
use crate::shell::{self, AppDialog, Command};
use crate::ui::{self, Bar, Form, Frame, Icon, Layer, Needs, Page, Rect, Screen, Shape, Widget, button, vec2};
use crate::words::say;

const TALLEST_PAD: f32 = 340.0;
/// The pad's height under a coach that has a whole column.
const PAD_UNDER_COACH: f32 = 170.0;
/// The offer to see a death again waits until the catch has been seen.
const OFFER_AFTER: u32 = 30;

/// The least height of the transport, the coach and the pad. It is 0 for one that is not there.
fn least_heights(state: &State, screen: Screen) -> [f32; 3] {
    let pad = steering::has_pad(screen) && matches!(review::kind(state), None | Some(Kind::Demo));
    let height_if = |there: bool, height: f32| if there { height } else { 0.0 };
    [
        transport::height(state, screen),
        height_if(is_coaching(state), coach::least_height(screen)),
        height_if(pad, ui::TOUCH),
    ]
}

/// The least and the most height that the side column has a use for.
fn side_heights(state: &State, screen: Screen) -> (f32, f32) {
    let [mut transport, coach, mut pad] = least_heights(state, screen);
    if state.view.lesson.is_some() {
        // The card stands where the transport would, and the lesson's last button where the pad is.
        (transport, pad) = (lesson::height(screen.w.min(560.0) - 2.0 * ui::margin(screen), screen), ui::TOUCH);
    }
    let stacked = |heights: &[f32]| {
        let there = heights.iter().filter(|&&height| height > 0.0);
        (there.map(|height| height + ui::margin(screen)).sum::<f32>() - ui::margin(screen)).max(0.0)
    };
    let least = stacked(&[transport, coach, pad]);
    let most = stacked(&[transport, coach, if pad > 0.0 || coach > 0.0 { TALLEST_PAD } else { 0.0 }]);
    (least, most)
}

pub fn frame(state: &State, screen: Screen) -> Frame {
    let (size, below) = (board::size(screen), side_heights(state, screen));
    ui::frame(screen, Needs { aspect: Some(size.x / size.y), beside: below.0 > 0.0, below })
}

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let mut frame = frame(state, screen);
    let name = if state.view.review.is_some() { "review" } else { "pacman" };
    let bar = match state.view.lesson {
        Some(_) => shell::lesson_bar(say(screen.lang, "pacman.name"), Action::Shell, frame, screen),
        None => ui::bar(bar(state, screen), frame, screen),
    };
    let mut base = ui::layer(name, bar);
    lesson::add_offer(&mut base, state, &mut frame, side_heights(state, screen).0, screen);
    match state.view.lesson {
        Some(step) => {
            let room = lesson::add_card(&mut base, step, frame.side, screen);
            base.widgets.extend(room.map(|room| steering::pad(room, screen)).unwrap_or_default());
        }
        None => add_side(&mut base, state, frame.side, screen),
    }
    base.widgets.extend(offers_why(state).then(|| why_button(&state.attempt.now, frame.board, screen)));
    Page { base, sheet: shell::sheet(&VERBS, state, screen), board: state.view.lesson != Some(course::LAST) }
}

fn bar(state: &State, screen: Screen) -> Bar<Action> {
    let (lang, game, wide) = (screen.lang, shown(state), ui::shape(screen) == Shape::Wide);
    let (level, score) = (figure(lang, "pacman.level", game.level), figure(lang, "pacman.score", game.score));
    let kind = review::kind(state);
    let remark = match kind {
        Some(Kind::Replay) => Some("pacman.replay"),
        Some(Kind::Death) => Some("pacman.why"),
        Some(Kind::Demo) => Some("pacman.demo"),
        None if state.attempt.practice => Some("pacman.practice"),
        None => state.attempt.helped.then_some("helped"),
    };
    let origin = shell::origin_name(state.shell.tag.origin, lang);
    let mut subtitle = origin.clone().unwrap_or_else(|| format!("{} {}", level.0, level.1));
    subtitle.extend(remark.map(|key| format!(" · {}", say(lang, key))));
    let best = state.shell.tag.best.unwrap_or(0).max(if state.attempt.helped { 0 } else { state.attempt.now.score });
    let figures = match (wide, kind) {
        (true, None) if origin.is_some() => vec![level, score],
        (true, None) => vec![figure(lang, "pacman.best", best), score],
        (true, _) => vec![score],
        // A narrow bar has no subtitle, so the label says that this is a demo.
        (false, Some(Kind::Demo)) => vec![(say(lang, "pacman.demo"), score.1), level],
        (false, _) => {
            vec![(shell::figure_label(kind.is_none() && state.attempt.helped, "pacman.score", lang), score.1), level]
        }
    };
    let mut buttons = vec![ui::lit_if(is_coaching(state), ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach))];
    if kind == Some(Kind::Demo) {
        buttons.push(ui::named_primary(lang, "pacman.your-turn", Icon::Play, Action::EndReview));
    } else if kind.is_some() {
        buttons.push(ui::named(lang, "share", Icon::Share, Action::Shell(Command::Open(AppDialog::Share))));
    } else {
        let new = ui::named(lang, "new", Icon::Plus, Action::Shell(Command::New));
        buttons.splice(..0, (wide && origin.is_none()).then_some(new));
        buttons.push(ui::named(lang, "pause", Icon::Pause, Action::Shell(Command::Pause)));
    }
    Bar { back: Action::Shell(Command::Back), title: say(lang, "pacman.name"), subtitle, figures, buttons }
}

fn add_side(layer: &mut Layer<Action>, state: &State, mut side: Rect, screen: Screen) {
    let ([transport, coach, pad], gap) = (least_heights(state, screen), ui::margin(screen).min(12.0));
    if transport > 0.0 {
        // The bottom is nearest the thumb. It is the pad's if there is one, and else the transport's.
        let cut =
            if pad > 0.0 || coach == 0.0 && ui::shape(screen) != Shape::Tall { ui::cut_top } else { ui::cut_bottom };
        transport::add(layer, state, cut(&mut side, transport), screen);
        cut(&mut side, gap);
    }
    if coach > 0.0 {
        let height = match ui::shape(screen) {
            _ if pad == 0.0 || side.h < coach + gap + pad => side.h,
            Shape::Wide => (side.h - gap - PAD_UNDER_COACH).max(coach),
            _ => coach,
        };
        let speed = state.view.review.as_ref().map_or(state.attempt.speed, |review| review.speed);
        coach::add_card(layer, shown(state), state.view.coach, speed, ui::cut_top(&mut side, height), screen);
        ui::cut_top(&mut side, gap);
    }
    if pad > 0.0 && side.h >= pad - 0.5 {
        layer.widgets.extend(steering::pad(side, screen));
    }
}

/// "Why did I die?" lies on the maze only while nothing moves there.
pub fn offers_why(state: &State) -> bool {
    let game = &state.attempt.now;
    let after_death = match game.phase {
        Phase::Dying => game.phase_age >= OFFER_AFTER,
        Phase::Ready => game.died_this_level,
        _ => false,
    };
    after_death && state.view.review.is_none() && !state.attempt.deaths.is_empty()
}

fn why_button(game: &Game, board: Rect, screen: Screen) -> Widget<Action> {
    let key = if screen.touch { "" } else { " (Y)" };
    let why = button(say(screen.lang, "pacman.why") + key, Some(Icon::Bulb), Action::Why);
    // The button keeps to the half of the maze in which Pac-Man is not dying.
    let height = if game.phase == Phase::Dying && game.pacman.at.y < 90 { 0.82 } else { 0.2 };
    let (centre, width) = (vec2(board.center().x, board.y + board.h * height), ui::text_width(&why.label, ui::LABEL));
    ui::place(why, Form::Inline, ui::centred(centre, width + 64.0, ui::TOUCH))
}
