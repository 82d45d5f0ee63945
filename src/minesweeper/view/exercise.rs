//! An exercise of the course: its answers, its hints and its result.

use super::course::{grade_in, word};
use super::{Action, Aside, Exercise, State, VERBS, aside, coach, exercise_of};
use crate::minesweeper::coach::course::{self, Chapter, Verdict};
use crate::minesweeper::coach::sentences::{self, Telling};
use crate::minesweeper::rules::{self, Act, Cell};
use crate::shell::Effect;
use crate::shell::course::{self as grades, TO_TICK};
use crate::sound::Sound;
use crate::ui::{self, Input, Layer, Rect, Row, Screen};
use crate::words::{self, Lang, say};

pub fn begin(state: &mut State, chapter: Chapter, number: u32) {
    let (problem, tried) = (course::exercise(chapter, number), grades::begin(number, &grade_in(state, chapter)));
    aside::begin(state, problem.game.clone(), Aside::Exercise(Box::new(Exercise { problem, tried, answer: None })));
}

pub fn is_answered(state: &State) -> bool {
    exercise_of(state).is_some_and(|it| matches!(it.answer, Some((_, Verdict::Right(_)))))
}

/// The cell of the latest answer, if that was wrong.
pub fn missed(state: &State) -> Option<Cell> {
    exercise_of(state)?.answer.filter(|it| matches!(it.1, Verdict::Wrong(_)) && !state.view.coach.on).map(|it| it.0)
}

pub fn next(exercise: &Exercise) -> Action {
    Action::Exercise(exercise.problem.chapter, exercise.tried.number.saturating_add(1))
}

/// Notes in the grades that the exercise has had its answer, or a hint or a wrong try.
fn spend(state: &mut State, is_right: bool, input: &Input) -> Option<Effect> {
    let before = grade_in(state, exercise_of(state)?.problem.chapter);
    let Some(Aside::Exercise(exercise)) = &mut state.view.aside else { return None };
    Some(grades::spend(&mut state.shell, before, &mut exercise.tried, is_right, input.date))
}

/// The coach's three stages are the hints, and its move gives the answer.
pub fn consult(state: &mut State, action: Action, input: &Input) -> Vec<Effect> {
    let (Some(exercise), false) = (exercise_of(state), is_answered(state)) else { return Vec::new() };
    if !state.view.coach.on {
        state.view.coach = coach::teaching(exercise.problem.uses.clone(), &state.attempt.game);
        return Vec::from_iter(spend(state, false, input));
    }
    let Action::Coach(ask) = action else {
        state.view.coach = coach::Coach::default();
        return Vec::new();
    };
    state.shell.interaction.shifted = true;
    let moves = coach::answer(&mut state.view.coach, ask, &state.attempt.game);
    coach::inform(&mut state.view.coach, &state.attempt.game, input.screen);
    if let (Some(Aside::Exercise(exercise)), Some(&(act, cell))) = (&mut state.view.aside, moves.first()) {
        exercise.tried.was_shown = true;
        return answer(state, act, cell, input);
    }
    Vec::new()
}

/// An answer is judged and never played, so that the position stays as it was asked.
pub fn answer(state: &mut State, act: Act, cell: Cell, input: &Input) -> Vec<Effect> {
    let takes_flags = exercise_of(state).is_some_and(|it| it.problem.chapter != Chapter::Guessing);
    let is_claim = (act == Act::Open || act == Act::Flag && takes_flags) && rules::can_open(&state.attempt.game, cell);
    let (true, false, Some(Aside::Exercise(exercise))) = (is_claim, is_answered(state), &mut state.view.aside) else {
        return Vec::new();
    };
    let (verdict, chapter) = (course::judge(&exercise.problem, cell, act == Act::Flag), exercise.problem.chapter);
    (exercise.answer, state.view.cursor, state.view.coach) = (Some((cell, verdict)), cell, coach::Coach::default());
    let had_tick = grade_in(state, chapter).right >= TO_TICK;
    match verdict {
        Verdict::Beside => vec![Effect::Sound(Sound::Unmark)],
        Verdict::Wrong(_) => spend(state, false, input).into_iter().chain([Effect::Sound(Sound::Wrong)]).collect(),
        Verdict::Right(_) => {
            state.shell.interaction.shifted = true;
            let graded = spend(state, true, input);
            let sound = if !had_tick && grade_in(state, chapter).right >= TO_TICK { Sound::Win } else { Sound::Unit };
            graded.into_iter().chain([Effect::Save, Effect::Sound(sound)]).collect()
        }
    }
}

/// What to do, or the verdict on the last answer, as marked sentences. See [`sentences::sentence`] for `spoken`.
pub fn sentence(
    state: &State,
    Exercise { problem, tried, answer }: &Exercise,
    spoken: Option<bool>,
    lang: Lang,
) -> String {
    let is_guess = problem.chapter == Chapter::Guessing;
    let key = match *answer {
        Some((_, Verdict::Right(nth))) => {
            let why = sentences::sentence(&problem.uses[nth], Telling::Whole, spoken, lang);
            // A reduction is told by the pattern that it comes down to.
            let name = sentences::pattern(&problem.uses[nth], lang).filter(|_| problem.chapter == Chapter::Reductions);
            let why =
                name.map_or(String::new(), |name| format!("<b>{name}</>{} ", say(lang, "mines.learn.reduced"))) + &why;
            return format!("{} {why}", grades::earned(*tried, &grade_in(state, problem.chapter), lang));
        }
        Some((_, Verdict::Beside)) => "beside",
        Some((_, Verdict::Wrong(0.0))) => "wrong.safe",
        Some((_, Verdict::Wrong(1.0))) => "wrong.mine",
        Some((_, Verdict::Wrong(chance))) => {
            let key = if is_guess { "mines.learn.wrong.risky" } else { "mines.learn.wrong.unsure" };
            return words::fill(lang, key, &[("percent", &sentences::percent(chance).to_string())]);
        }
        None if is_guess => "task.guess",
        None if problem.chapter >= Chapter::WhatIf => "task.open",
        None => "task",
    };
    let left = rules::mines_left(&problem.game).to_string();
    let name = word(problem.chapter, "", lang);
    let total = if problem.chapter >= Chapter::Total {
        words::fill(lang, "mines.learn.left", &[("count", &left)])
    } else {
        String::new()
    };
    format!("{} {total}", words::fill(lang, &format!("mines.learn.{key}"), &[("name", &name)])).trim_end().into()
}

/// The result stays until the player asks for the next exercise.
pub fn add_card(layer: &mut Layer<Action>, state: &State, exercise: &Exercise, rect: Rect, screen: Screen) {
    let (lang, chapter) = (screen.lang, exercise.problem.chapter);
    let foot = match is_answered(state) {
        true => Row::Buttons(grades::onwards(&VERBS, state, &grade_in(state, chapter), next(exercise), lang)),
        false => Row::Text(word(chapter, ".method", lang), ui::CAPTION, ui::Ink::Muted, ui::Align::Left),
    };
    let rows = |(size, is_whole): (f32, bool)| {
        let mut rows = Vec::from_iter(is_whole.then(|| Row::Coach(say(lang, "course.exercise"))));
        rows.extend([Row::Prose(sentence(state, exercise, None, lang), size), Row::Spring]);
        rows.extend((is_whole || is_answered(state)).then(|| foot.clone()));
        rows
    };
    let forms = [(17.0, true), (15.0, true), (14.0, false), (13.0, false), (12.0, false)];
    let fitting = forms.into_iter().map(rows).find(|rows| ui::panel_height(rows, rect.w, screen) <= rect.h);
    ui::add_panel(layer, fitting.unwrap_or_else(|| rows((11.0, false))), rect, screen);
}
