//! A challenge on screen: its card, its verdict and its stars.

use super::stage::{FLOOR, Stage, YELLOW, on, point};
use super::{Action, Aside, State, aside, review};
use crate::pacman::GAME;
use crate::pacman::coach::challenges::{self, CHALLENGES, Goal, Verdict};
use crate::pacman::coach::sentences::name_of;
use crate::pacman::ghosts::{NAMES, Name};
use crate::pacman::maze::HEARTH;
use crate::pacman::rules::{Game, TICKS_PER_SECOND};
use crate::shell::Effect;
use crate::shell::course::{self, Chapter, Grade, TO_TICK};
use crate::sound::Sound;
use crate::ui::{self, Button, Canvas, Icon, Input, Layer, Rect, Row, Screen, Shape, Tone, Vec2, vec2};
use crate::words::{self, Lang, say};
use std::f32::consts::TAU;

pub fn title(nth: usize, lang: Lang) -> String {
    say(lang, &format!("pacman.learn.{}", CHALLENGES[nth].name))
}

/// A chapter's three right answers are its challenge's three stars.
pub fn chapters(lang: Lang) -> Vec<Chapter> {
    let part = |nth: usize| say(lang, &format!("pacman.part.{}", CHALLENGES[nth].part));
    let chapter = |nth| Chapter { title: title(nth, lang), part: part(nth), name: CHALLENGES[nth].name };
    (0..CHALLENGES.len()).map(chapter).collect()
}

pub fn begin(state: &mut State, nth: usize) {
    aside::begin(state, challenges::start(&CHALLENGES[nth]), Aside::Challenge(nth, None));
    // A part that is named after a ghost is about that ghost.
    let is_subject = |&name: &Name| name_of(name).eq_ignore_ascii_case(CHALLENGES[nth].part);
    state.view.coach.first_ghost = NAMES.iter().position(is_subject).unwrap_or(0) as u8;
}

/// Plays the solution, with the coach on.
pub fn show(state: &mut State, nth: usize) {
    begin(state, nth);
    let (attempt, ticks) = challenges::solution(&CHALLENGES[nth]);
    state.view.coach_in_review = true;
    review::begin(state, review::solution(attempt, ticks));
}

/// Ends the challenge on screen if the tick just played has decided it.
pub fn judge(state: &mut State, input: &Input, effects: &mut Vec<Effect>) {
    let Some(Aside::Challenge(nth, verdict)) = &mut state.view.aside else { return };
    *verdict = challenges::verdict(&CHALLENGES[*nth], &state.attempt.now);
    let Some(verdict) = *verdict else { return };
    // A try with no star is noted too, so that the course goes on from this challenge.
    let stars = if let Verdict::Stars(stars) = verdict { stars } else { 0 };
    let grade =
        Grade { game: GAME.into(), chapter: CHALLENGES[*nth].name.into(), right: stars, next: 1, date: input.date };
    course::merge(&mut state.shell.grades, vec![grade.clone()]);
    effects.push(Effect::Graded(grade));
    match verdict {
        Verdict::Stars(TO_TICK) => {
            state.view.won_at = input.screen.now;
            effects.push(Effect::Sound(Sound::Win));
        }
        Verdict::Stars(_) => effects.push(Effect::Sound(Sound::Unit)),
        Verdict::TooLate => effects.push(Effect::Sound(Sound::Wrong)),
        Verdict::Caught(_) => {}
    }
}

/// What a challenge is judged by, as people read it. A time is rounded up, so that it is never past a mark that it shows.
fn measure(nth: usize, value: u32, lang: Lang) -> String {
    let tenths = (10 * value).div_ceil(TICKS_PER_SECOND);
    match CHALLENGES[nth].goal {
        Goal::Ghosts => value.to_string(),
        _ => format!("{} s", words::decimal(lang, f64::from(tenths) / 10.0, 1)),
    }
}

/// For the bar: how it stands, and what three stars take.
pub fn figures(nth: usize, game: &Game, lang: Lang) -> Vec<(String, String)> {
    let is_hunt = CHALLENGES[nth].goal == Goal::Ghosts;
    let (key, value) = if is_hunt { ("pacman.ghosts", game.round.chain) } else { ("time", game.ticks) };
    let best = measure(nth, CHALLENGES[nth].marks[1], lang);
    vec![(say(lang, key), measure(nth, value, lang)), (say(lang, "pacman.three-stars"), best)]
}

fn sentence(nth: usize, verdict: Option<Verdict>, lang: Lang) -> String {
    let challenge = &CHALLENGES[nth];
    let goal = say(lang, &format!("pacman.learn.{}.goal", challenge.name));
    match verdict {
        None => goal,
        Some(Verdict::Stars(TO_TICK)) => format!("{} {goal}", say(lang, "pacman.stars.all")),
        Some(Verdict::Stars(stars)) => {
            let key = if challenge.goal == Goal::Ghosts { "pacman.stars.ghosts" } else { "pacman.stars.time" };
            let more = words::fill(lang, key, &[("mark", &measure(nth, challenge.marks[stars as usize - 1], lang))]);
            format!("{} {more}", words::count(lang, "pacman.stars", stars.into(), &[]))
        }
        Some(Verdict::Caught(name)) => {
            format!("{} {goal}", words::fill(lang, "pacman.caught-by", &[("name", name_of(name))]))
        }
        Some(Verdict::TooLate) => format!("{} {goal}", say(lang, "pacman.too-late")),
    }
}

/// The three buttons keep their places, whatever has happened.
fn rows(nth: usize, verdict: Option<Verdict>, is_shown: bool, screen: Screen) -> Vec<Row<Action>> {
    let (lang, is_won) = (screen.lang, matches!(verdict, Some(Verdict::Stars(_))));
    let button = |is_primary: bool, key, icon, action| {
        let icon = (ui::shape(screen) == Shape::Tall && screen.w > 500.0).then_some(icon);
        Button {
            tone: if is_primary { Tone::Primary } else { Tone::Plain },
            ..ui::button(say(lang, key), icon, action)
        }
    };
    let again = if is_shown { "pacman.your-turn" } else { "pacman.retry" };
    let onwards = if nth + 1 < CHALLENGES.len() { Action::Challenge(nth + 1) } else { Action::EndAside };
    let buttons = vec![
        button(is_shown || verdict.is_some() && !is_won, again, Icon::Restart, Action::Challenge(nth)),
        button(false, "pacman.show-me", Icon::Bulb, Action::ShowMe(nth)),
        button(is_won, "pacman.next-one", Icon::Right, onwards),
    ];
    let size = match ui::shape(screen) {
        Shape::Wide => 16.0,
        _ if ui::cramped(screen) => 12.0,
        _ => 14.0,
    };
    let heading = Row::Coach(format!("{} · {}", nth + 1, title(nth, lang)));
    let rows = [heading, Row::Prose(sentence(nth, verdict, lang), size), Row::Spring, Row::Buttons(buttons)];
    rows[usize::from(ui::cramped(screen))..].into()
}

/// The card is as high as its longest sentence needs, or the wordiest challenge's, so that the maze and the pad hold still.
pub fn height(nth: usize, width: f32, screen: Screen) -> f32 {
    let wordiest = (0..CHALLENGES.len()).max_by_key(|&other| sentence(other, None, screen.lang).len()).unwrap_or(nth);
    let caught = Verdict::Caught(Name::Blinky);
    [(nth, Verdict::Stars(1)), (nth, Verdict::TooLate), (nth, caught), (wordiest, Verdict::TooLate), (wordiest, caught)]
        .map(|(nth, verdict)| ui::panel_height(&rows(nth, Some(verdict), false, screen), width, screen))
        .into_iter()
        .fold(0.0, f32::max)
}

pub fn add_card(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    if let Some(Aside::Challenge(nth, verdict)) = state.view.aside {
        ui::add_panel(layer, rows(nth, verdict, state.view.review.is_some(), screen), rect, screen);
    }
}

/// The stars that were earned, over the ghost house.
pub fn draw_stars(canvas: &mut Canvas, stage: Stage, state: &State) {
    let Some(Aside::Challenge(_, Some(Verdict::Stars(earned)))) = state.view.aside else { return };
    let (centre, size) = (on(stage, point(HEARTH)), 10.0 * stage.unit);
    let plate = ui::centred(centre, 8.0 * size, 3.2 * size);
    ui::fill(canvas, plate, size, FLOOR);
    ui::outline(canvas, plate, size, 1.5, YELLOW);
    for star in 0..TO_TICK {
        let middle = centre + vec2(2.3 * size * (star as f32 - 1.0), 0.1 * size);
        let at = |tenth: u32, reach: f32| middle + Vec2::from_angle(TAU * (tenth as f32 / 10.0 - 0.25)) * size * reach;
        if star < earned {
            (0..5).for_each(|tip| {
                ui::triangle(canvas, [at(2 * tip, 1.0), at(2 * tip + 3, 0.42), at(2 * tip + 7, 0.42)], 0.0, YELLOW)
            });
        }
        let edge = Vec::from_iter((0..=10).map(|tenth| at(tenth, if tenth % 2 == 0 { 1.0 } else { 0.45 })));
        ui::polyline(canvas, &edge, 0.12 * size, if star < earned { YELLOW } else { ui::mix(FLOOR, YELLOW, 0.5) });
    }
}
