//! The course's chapters: one for each technique, whose page has a few words and a diagram.

use super::standing::grade_in;
use super::{Action, DIAGRAM, Dialog, State, board, coach, new_state};
use crate::shell::course::{self as grades, Chapter};
use crate::shell::{self, Command, Origin};
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::coach::{course, names, sentences};
use crate::sudoku::engine::step::{self, Technique};
use crate::sudoku::engine::{explain, grade};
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

/// Keeps the diagram in step with the open page.
pub fn refresh(state: &mut State) {
    let Some(Dialog::Technique(technique)) = shell::own(&state.shell) else { return state.view.diagram = None };
    if state.view.diagram.as_ref().is_none_or(|(shown, _)| *shown != technique) {
        state.view.diagram = course::example(technique).map(|position| {
            let mut shown = new_state(course::game(technique, &position), Origin::Ordinary);
            let steps = explain::easiest(&position, true);
            shown.view.coach = Some(coach::showing(Finding::Sound(Box::new(position), true), steps));
            (technique, Box::new(shown))
        });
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
    rows.extend(example.map(|step| Row::Prose(sentences::sentence(step, sentences::Audience::Window, lang), 14.0)));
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
