//! Where everything goes: the bar, the board, the coach, the transport, the pad, and the card of a challenge or a result.

use super::review::{self, Kind};
use super::{
    Action, Aside, VERBS, board, challenge, challenge_of, coach, editor, figure, is_coaching, is_over, lesson, names,
    result, shown, shows_result, steering, transport,
};
use crate::pacman::State;
use crate::pacman::coach::course;
use crate::pacman::levels::GameMode;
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
    let height_if = |there: bool, height: f32| if there && !shows_result(state) { height } else { 0.0 };
    [
        transport::height(state, screen),
        height_if(is_coaching(state), coach::least_height(screen)),
        height_if(pad, ui::TOUCH),
    ]
}

/// The height of the card of a lesson, a challenge or a result in a column of that width, or 0 where there is none.
fn card_height(state: &State, width: f32, screen: Screen) -> f32 {
    match challenge_of(state) {
        Some(nth) => challenge::height(nth, width, screen),
        None if state.view.lesson.is_some() => lesson::height(width, screen),
        None if shows_result(state) => ui::panel_height(&result::rows(state, screen), width, screen),
        None => 0.0,
    }
}

/// The least and the most height that the side column has a use for.
fn side_heights(state: &State, screen: Screen) -> (f32, f32) {
    let [transport, mut coach, mut pad] = least_heights(state, screen);
    let card = card_height(state, (screen.w - 2.0 * ui::margin(screen)).min(560.0), screen);
    if state.view.lesson.is_some() || challenge_of(state).is_some() {
        // Whatever else they show stands where the pad is, so that the maze holds still.
        (coach, pad) = (0.0, if ui::cramped(screen) { ui::TOUCH } else { 52.0 });
    }
    let stacked = |heights: &[f32]| {
        let there = heights.iter().filter(|&&height| height > 0.0);
        (there.map(|height| height + ui::margin(screen)).sum::<f32>() - ui::margin(screen)).max(0.0)
    };
    let least = stacked(&[card, transport, coach, pad]);
    let is_roomy = pad > 0.0 || coach > 0.0 || card > 0.0 && steering::has_pad(screen);
    let most = stacked(&[
        if shows_result(state) { 0.0 } else { card },
        transport,
        coach,
        if is_roomy { TALLEST_PAD } else { 0.0 },
    ]);
    (least, most.max(least))
}

pub fn frame(state: &State, screen: Screen) -> Frame {
    let (size, below) = (board::size(screen), side_heights(state, screen));
    ui::frame(screen, Needs { aspect: Some(size.x / size.y), beside: below.0 > 0.0, below })
}

pub fn layout(state: &State, screen: Screen) -> Page<Action> {
    let page = |base, board| Page { sheet: shell::sheet(&VERBS, state, &base, screen), base, board };
    if let Some(editor) = editor::on_screen(state) {
        return page(editor::layout::layer(editor, screen), true);
    }
    let mut frame = frame(state, screen);
    let name = match state.view.review {
        Some(_) => "review",
        None if is_over(state) => "result",
        None => "pacman",
    };
    let score = vec![figure(screen.lang, "pacman.score", state.attempt.now.score)];
    let bar = match state.view.lesson {
        Some(_) => shell::lesson_bar(say(screen.lang, "pacman.name"), score, Action::Shell, frame, screen),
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
    let has_ended = is_over(state) && state.view.review.is_none() || review::kind(state) == Some(Kind::Solution);
    page(base, !has_ended && state.view.lesson != Some(course::LAST))
}

fn bar(state: &State, screen: Screen) -> Bar<Action> {
    let (lang, game, wide) = (screen.lang, shown(state), ui::shape(screen) == Shape::Wide);
    let (level, score) = (figure(lang, "pacman.level", game.level), figure(lang, "pacman.score", game.score));
    // Once there is a result, that speaks of help.
    let (kind, is_helped) = (review::kind(state), state.attempt.helped && !shows_result(state));
    let remark = match kind {
        Some(Kind::Replay) => Some("pacman.replay"),
        Some(Kind::Death) => Some("pacman.why"),
        Some(Kind::Demo) => Some("pacman.demo"),
        Some(Kind::Solution) => Some("pacman.show-me"),
        None if state.view.aside == Some(Aside::Trial) => Some("pacman.trial"),
        None if state.attempt.practice => Some("pacman.practice"),
        None => is_helped.then_some("helped"),
    };
    let (is_aside, is_easy) = (state.view.aside.is_some(), game.game_mode == GameMode::Easy);
    let origin = shell::origin_name(state.shell.tag.origin, lang).filter(|_| !is_aside);
    let mut subtitle = match challenge_of(state) {
        Some(nth) => shell::course::subtitle(&challenge::title(nth, lang), lang),
        None => origin.clone().unwrap_or_else(|| format!("{} {}", level.0, level.1)),
    };
    subtitle
        .extend((game.game_mode != GameMode::Arcade).then(|| format!(" · {}", names::of_mode(game.game_mode, lang))));
    subtitle.extend(remark.map(|key| format!(" · {}", say(lang, key))));
    let best = state.shell.tag.best.unwrap_or(0).max(if state.attempt.helped { 0 } else { state.attempt.now.score });
    let figures = match (wide, kind) {
        (true, None) if is_aside => vec![score],
        (true, None) if origin.is_some() => vec![level, score],
        (true, None) => vec![figure(lang, "pacman.best", best), score],
        (true, _) => vec![score],
        // A narrow bar has no subtitle, so the label says that this is a demo, a replay or a trial.
        (false, Some(Kind::Demo)) => vec![(say(lang, "pacman.demo"), score.1), level],
        (false, Some(Kind::Replay)) => vec![(say(lang, "pacman.replay"), score.1), level],
        (false, None) if state.view.aside == Some(Aside::Trial) => vec![(say(lang, "pacman.trial"), score.1), level],
        (false, _) => {
            vec![(shell::figure_label(kind.is_none() && is_helped, "pacman.score", lang), score.1), level]
        }
    };
    let figures = challenge_of(state).map_or(figures, |nth| challenge::figures(nth, game, lang));
    let coach = ui::lit_if(is_coaching(state), ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach));
    // A small child gets no button but Back and Pause.
    let is_bare = is_easy && kind.is_none() && !is_coaching(state);
    let mut buttons = Vec::from_iter((!is_bare).then_some(coach));
    if shows_result(state) {
        // A trial's result has all that there is to do.
        buttons = if is_aside { Vec::new() } else { shell::ending_bar(state.shell.tag.origin, Action::Shell, lang) };
    } else if kind == Some(Kind::Demo) {
        buttons.push(ui::named_primary(lang, "pacman.your-turn", Icon::Play, Action::EndReview));
    } else if kind.is_some() && !is_aside {
        buttons.push(ui::named(lang, "share", Icon::Share, Action::Shell(Command::Open(AppDialog::Share))));
    } else {
        let new = ui::named(lang, "new", Icon::Plus, Action::Shell(Command::New));
        buttons.splice(..0, (!is_aside && !is_bare).then_some(new));
        buttons.push(ui::named(lang, "pause", Icon::Pause, Action::Shell(Command::Pause)));
    }
    Bar { back: Action::Shell(Command::Back), title: say(lang, "pacman.name"), subtitle, figures, buttons }
}

fn add_side(layer: &mut Layer<Action>, state: &State, mut side: Rect, screen: Screen) {
    let ([transport, coach, pad], gap) = (least_heights(state, screen), ui::margin(screen).min(12.0));
    if challenge_of(state).is_some() {
        let height = card_height(state, side.w, screen)
            .min(side.h - if steering::has_pad(screen) { gap + ui::TOUCH } else { 0.0 });
        challenge::add_card(layer, state, ui::cut_top(&mut side, height), screen);
        ui::cut_top(&mut side, gap);
    } else if shows_result(state) {
        let height = side.h - if transport > 0.0 { gap + transport } else { 0.0 };
        ui::add_panel(layer, result::rows(state, screen), ui::cut_top(&mut side, height), screen);
        ui::cut_top(&mut side, gap);
    }
    // In a challenge the coach's card never takes the pad's place.
    let is_squeezed =
        challenge_of(state).is_some() && side.h < coach + if pad > 0.0 { gap + PAD_UNDER_COACH } else { 0.0 };
    let coach = if is_squeezed { 0.0 } else { coach };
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
        let speed = state.view.review.is_none().then_some(state.attempt.speed);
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
    let is_offered = game.game_mode != GameMode::Easy && challenge_of(state).is_none();
    after_death && is_offered && state.view.review.is_none() && !state.attempt.deaths.is_empty()
}

fn why_button(game: &Game, board: Rect, screen: Screen) -> Widget<Action> {
    let key = if screen.touch { "" } else { " (Y)" };
    let why = button(say(screen.lang, "pacman.why") + key, Some(Icon::Bulb), Action::Why);
    // The button keeps to the half of the maze in which Pac-Man is not dying.
    let height = if game.phase == Phase::Dying && game.pacman.at.y < 90 { 0.82 } else { 0.2 };
    let (centre, width) = (vec2(board.center().x, board.y + board.h * height), ui::text_width(&why.label, ui::LABEL));
    ui::place(why, Form::Inline, ui::centred(centre, width + 64.0, ui::TOUCH))
}
