//! An exercise of the course: its answers, its hints and its result. The game being played waits meanwhile.

use super::coach::{self, Coach};
use super::standing::{grade_in, is_ticked};
use super::{Action, Mode, News, State, announce, moves, panel, set_aside};
use crate::shell::course::{self as grades, TO_TICK};
use crate::shell::{self, Effect};
use crate::sound::Sound;
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::coach::judge::{self, Problem, Verdict};
use crate::sudoku::coach::{course, search, sentences};
use crate::sudoku::engine::step::Technique;
use crate::sudoku::grid::{Digit, EMPTY, each_cell, has_digit, just};
use crate::sudoku::rules::{self, Move, Refusal};
use crate::ui::{self, Input, Layer, Rect, Row, Screen};
use crate::words::{self, Lang};

pub struct Exercise {
    pub problem: Problem,
    pub tried: grades::Try,
    /// On the latest answer.
    pub verdict: Option<Verdict>,
}

pub fn begin(state: &mut State, technique: Technique, number: u32) {
    let Some(position) = search::exercise(technique, number, state.search.take()) else { return };
    let tried = grades::begin(number, &grade_in(state, technique));
    let exercise = Exercise { problem: judge::pose(technique, position.clone()), tried, verdict: None };
    set_aside(state, course::game(technique, &position), Mode::Exercise(Box::new(exercise)));
    // On a filled cell a digit key only lights its digit, so nothing is answered before a cell is picked.
    state.view.cursor = state.game.board.digits.iter().position(|&digit| digit != EMPTY).unwrap_or(0);
    (state.view.noting, state.shell.interaction.shifted) = (!course::places_a_digit(technique), true);
}

pub fn of(state: &State) -> Option<&Exercise> {
    if let Mode::Exercise(exercise) = &state.view.mode { Some(exercise) } else { None }
}

pub fn is_answered(state: &State) -> bool {
    of(state).is_some_and(|exercise| exercise.verdict == Some(Verdict::Right))
}

pub fn next(exercise: &Exercise) -> Action {
    Action::Exercise(exercise.problem.technique, exercise.tried.number.saturating_add(1))
}

/// A coach that knows only the exercise's technique.
pub fn hint(Exercise { problem, .. }: &Exercise) -> Coach {
    coach::showing(Finding::Sound(Box::new(problem.position.clone()), true), problem.uses.clone())
}

/// Notes in the grades that the exercise has had its answer, or a hint or a wrong try.
pub fn spend(state: &mut State, is_right: bool, input: &Input) -> Option<Effect> {
    let before = grade_in(state, of(state)?.problem.technique);
    let Mode::Exercise(exercise) = &mut state.view.mode else { return None };
    Some(grades::spend(&mut state.shell, before, &mut exercise.tried, is_right, input.date))
}

/// A digit is placed at the cursor, or its note is taken off the selected cells.
pub fn answer(state: &mut State, digit: Digit, input: &Input) -> Vec<Effect> {
    let State { view, game, .. } = state;
    let Mode::Exercise(exercise) = &mut view.mode else { return Vec::new() };
    let asks_for_notes = !course::places_a_digit(exercise.problem.technique);
    let cells = Vec::from_iter(each_cell(view.selection | just(view.cursor)).filter(|&cell| match asks_for_notes {
        true => has_digit(game.board.notes.at[cell], digit),
        false => cell == view.cursor && game.board.digits[cell] == EMPTY,
    }));
    if cells.is_empty() {
        return moves::light(state, digit);
    }
    let mut verdicts = Vec::new();
    for cell in cells {
        verdicts.push(judge::judge(&mut exercise.problem, (cell, digit)));
        if let Some(Verdict::Partly(_)) = verdicts.last() {
            rules::play(game, Move::Note(cell, digit)).ok();
        }
    }
    let find = |test: fn(&&Verdict) -> bool| verdicts.iter().find(test).copied();
    let is_complete = verdicts.contains(&Verdict::Right);
    let verdict =
        find(|it| matches!(it, Verdict::Wrong(_))).or(find(|it| **it == Verdict::Right)).or(verdicts.last().copied());
    (exercise.verdict, view.coach, view.lit) = (verdict, None, digit);
    announce(view, News::Judged);
    match verdict {
        Some(Verdict::Wrong(_)) if !is_complete => {
            view.refused = Some((Refusal::NoChange, input.screen.now));
            spend(state, false, input).into_iter().chain([Effect::Sound(Sound::Wrong)]).collect()
        }
        Some(Verdict::Partly(_)) => vec![Effect::Sound(Sound::Unmark)],
        _ => finish(state, verdict == Some(Verdict::Right), input),
    }
}

/// The coach's last stage gives the answer that it is showing.
pub fn show_answer(state: &mut State, input: &Input) -> Vec<Effect> {
    if let (Mode::Exercise(exercise), Some(step)) =
        (&mut state.view.mode, state.view.coach.as_ref().and_then(coach::step))
    {
        (exercise.problem.uses[0], exercise.tried.was_shown) = (step.clone(), true);
    }
    finish(state, false, input)
}

fn finish(state: &mut State, is_right: bool, input: &Input) -> Vec<Effect> {
    let Mode::Exercise(exercise) = &mut state.view.mode else { return Vec::new() };
    (exercise.verdict, state.view.palette) = (Some(Verdict::Right), None);
    (state.view.coach, state.shell.interaction.shifted) = (Some(hint(exercise)), true);
    let technique = exercise.problem.technique;
    let (had_tick, graded) = (is_ticked(state, technique), spend(state, is_right, input));
    let sound = if is_ticked(state, technique) && !had_tick { Sound::Win } else { Sound::Unit };
    graded.into_iter().chain([Effect::Save, Effect::Sound(sound)]).collect()
}

/// How many right answers the chapter has, for the bar.
pub fn figure(state: &State, exercise: &Exercise, lang: Lang) -> (String, String) {
    grades::figure(&grade_in(state, exercise.problem.technique), lang)
}

/// What to do, or the verdict on the last try.
pub fn add_card(layer: &mut Layer<Action>, exercise: &Exercise, rect: Rect, screen: Screen) {
    let (lang, technique) = (screen.lang, exercise.problem.technique);
    let name = sentences::name(technique, lang);
    let sentence = match exercise.verdict {
        Some(Verdict::Wrong(answer)) => judge::why_wrong(&exercise.problem, answer, lang),
        Some(Verdict::Partly(left)) => words::count(lang, "sudoku.learn.partly", left as i64, &[]),
        _ if course::places_a_digit(technique) => words::fill(lang, "sudoku.learn.place", &[("technique", &name)]),
        _ => words::fill(lang, "sudoku.learn.remove", &[("technique", &name)]),
    };
    let titled = |size| vec![Row::Coach(words::say(lang, "course.exercise")), Row::Prose(sentence.clone(), size)];
    let bare = |size| vec![Row::Spring, Row::Prose(sentence.clone(), size), Row::Spring];
    let mut contents = vec![titled(15.0), bare(14.0), bare(12.0), bare(11.0)];
    contents.splice(0..0, (rect.h >= 190.0).then(|| titled(17.0)));
    let method = Row::Text(sentences::method(technique, lang), ui::CAPTION, ui::Ink::Muted, ui::Align::Left);
    contents.splice(0..0, exercise.verdict.is_none().then(|| [titled(15.0), vec![method]].concat()));
    panel::add_fitting(layer, contents, rect, screen);
}

/// The result stays until the player asks for the next exercise.
pub fn add_result(layer: &mut Layer<Action>, state: &State, exercise: &Exercise, rect: Rect, screen: Screen) {
    let (lang, technique, step) = (screen.lang, exercise.problem.technique, &exercise.problem.uses[0]);
    let grade = grade_in(state, technique);
    let (verdict, right) = (grades::earned(exercise.tried, &grade, lang), grade.right);
    let why = sentences::sentence(step, sentences::Audience::Window, lang);
    let buttons = grades::onwards(&super::VERBS, state, &grade, next(exercise), lang);
    let rows = |(size, explains): (f32, bool)| {
        let mut rows = vec![Row::Prose(verdict.clone(), size)];
        if explains && size > 13.0 {
            rows.push(Row::Coach(sentences::title(step, lang)));
        }
        rows.extend(explains.then(|| Row::Prose(why.clone(), size)));
        rows.extend([Row::Spring, Row::Buttons(buttons.clone())]);
        rows
    };
    let forms = [(17.0, true), (15.0, true), (13.0, true), (12.0, true), (13.0, false), (11.0, false)];
    let mut contents = Vec::from(forms.map(rows));
    let progress = vec![Row::Progress(right as f32 / TO_TICK as f32), Row::Gap(16.0)];
    let medal = Vec::from_iter((exercise.tried.is_clean && rect.h > 480.0).then_some(Row::Own(170.0, super::MEDAL)));
    contents.insert(0, [medal, progress, contents[0].clone()].concat());
    panel::add_fitting(layer, contents, rect, screen);
}

/// Leaving goes back to the list of chapters, unless the exercise was reached from a game.
pub fn leave(state: &mut State) {
    if of(state).is_some() && state.came_from_course {
        shell::push(&mut state.shell, shell::Dialog::Course);
    }
}
