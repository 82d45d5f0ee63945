//! The course's chapters: one for each technique, whose page has a few words and a diagram.

use super::standing::grade_in;
use super::{Action, DIAGRAM, Dialog, State, board, coach, exercise, new_state};
use crate::shell::course::{self as grades, Chapter};
use crate::shell::{self, Command, Origin};
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::coach::search::{self, Goal};
use crate::sudoku::coach::{course, names, sentences};
use crate::sudoku::engine::grade;
use crate::sudoku::engine::step::{self, Technique};
use crate::sudoku::rules::Level;
use crate::ui::{self, Canvas, Ink, Layer, Rect, Row, Screen, Shape};
use crate::words::{Lang, say};

const SPEAK_OF_SEEING: [Technique; 6] = {
    use Technique::*;
    [Skyscraper, TwoStringKite, TurbotFish, XyWing, XyzWing, WWing]
};

pub fn chapters(lang: Lang) -> Vec<Chapter> {
    let chapter = |technique| {
        let part = match grade::level_needing(technique) {
            _ if course::OF_VARIANTS.contains(&technique) => say(lang, "sudoku.learn.kinds"),
            Level::Easy | Level::Medium => say(lang, "sudoku.learn.first"),
            level => names::level_name(level, lang),
        };
        Chapter { name: step::name(technique), title: sentences::name(technique, lang), part }
    };
    course::order().map(chapter).collect()
}

fn open_page(state: &State) -> Option<Technique> {
    if let Some(Dialog::Technique(technique)) = shell::own(&state.shell) { Some(technique) } else { None }
}

/// The open page's example, or else the next exercise, so that it is ready when it is asked for.
fn wanted(state: &State) -> Option<Goal> {
    match (open_page(state), exercise::of(state)) {
        (Some(technique), _) if state.view.diagram.is_none() => Some(search::of_example(technique)),
        (Some(technique), _) => Some(search::of_exercise(technique, grade_in(state, technique).next)),
        (_, exercise) => {
            exercise.map(|it| search::of_exercise(it.problem.technique, it.tried.number.saturating_add(1)))
        }
    }
}

pub fn is_searching(state: &State) -> bool {
    wanted(state).is_some_and(|goal| state.search.as_ref().is_none_or(|it| it.goal != goal || !search::is_done(it)))
}

/// Does a frame's share of the search, and keeps the diagram in step with the open page.
pub fn refresh(state: &mut State) {
    let page = open_page(state);
    state.view.diagram.take_if(|(shown, _)| Some(*shown) != page);
    let Some(goal @ (technique, _)) = wanted(state) else { return state.search = None };
    let Some(search) = state.search.as_mut().filter(|search| search.goal == goal) else {
        return state.search = Some(search::start(goal));
    };
    search::advance(search);
    if let Some((position, steps)) = search::found(search).filter(|_| goal == search::of_example(technique)) {
        let mut shown = new_state(course::game(technique, position), Origin::Ordinary);
        shown.view.coach = Some(coach::showing(Finding::Sound(Box::new(position.clone()), true), steps.to_vec()));
        state.view.diagram = Some((technique, Box::new(shown)));
    }
}

pub fn page(state: &State, technique: Technique, screen: Screen) -> Layer<Action> {
    let (lang, grade) = (screen.lang, grade_in(state, technique));
    let mut method = sentences::method(technique, lang);
    if SPEAK_OF_SEEING.contains(&technique) {
        method = format!("{method} {}", say(lang, "sudoku.learn.sees"));
    }
    let mut rows = vec![Row::Text(method, ui::regular(14.0), Ink::Text, ui::Align::Left)];
    rows.push(Row::Own((screen.w - 56.0).min((screen.h - 490.0).clamp(290.0, 336.0)), DIAGRAM));
    let example = state.view.diagram.as_ref().and_then(|(_, shown)| coach::step(shown.view.coach.as_ref()?));
    let sentence = |step| Row::Prose(sentences::sentence(step, sentences::Audience::Window, lang), 14.0);
    // Until the example is found, its sentence has the room of a usual one.
    rows.push(example.map_or(Row::Gap(68.0), sentence));
    let buttons = [
        grades::exercises(&grade, Action::Exercise(technique, grade.next), lang),
        ui::button(say(lang, "sudoku.learn.deal"), None, Action::Shell(Command::Start)),
    ];
    let foot = ui::button_rows(&buttons, if ui::shape(screen) == Shape::Short { 2 } else { 1 }).collect();
    ui::sheet(sentences::name(technique, lang), (rows, foot), Action::Shell(Command::Close), screen)
}

pub fn draw_diagram(state: &State, canvas: &mut Canvas, rect: Rect) {
    #[cfg(test)]
    let before = canvas.lettering.len();
    let rect = ui::inset(ui::fit(rect, 1.0), 10.0).offset(ui::vec2(0.0, -4.0));
    state.view.diagram.iter().for_each(|(_, shown)| board::draw(shown, canvas, rect));
    // A board's marks lie over its notes on purpose, which a widget's words must never do.
    #[cfg(test)]
    canvas.lettering.truncate(before);
}
