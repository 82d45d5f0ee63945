//! Learn: a short lesson on each technique, and positions to try it on. The game in progress waits meanwhile.

use super::{Action, Dialog};
use crate::sudoku::formats::name_of;
use crate::sudoku::rules::Game;
use crate::sudoku::step::{TECHNIQUES, Technique};
use crate::sudoku::{State, practice, telling};
use crate::ui::{self, Icon, Ink, Layer, Row, Screen, Sheet};
use crate::words::say;

pub struct Lesson {
    pub waiting: Box<Game>,
    pub technique: Technique,
    /// Which of its positions is on the board.
    pub index: usize,
}

pub fn begin(state: &mut State, technique: Technique, index: usize) {
    let Some(position) = practice::position(technique, index % practice::count(technique).max(1)) else { return };
    let replaced = Box::new(std::mem::replace(&mut state.game, position));
    let (view, game) = (&mut state.view, &state.game);
    let waiting = view.lesson.take().map_or(replaced, |lesson| lesson.waiting);
    let hand = std::mem::take(&mut view.hand);
    *view = super::View { hand, lesson: Some(Lesson { waiting, technique, index }), ..super::new_view(game) };
}

pub fn end(state: &mut State) {
    if let Some(lesson) = state.view.lesson.take() {
        state.game = *lesson.waiting;
        let hand = std::mem::take(&mut state.view.hand);
        state.view = super::View { hand, dialog: Some(Dialog::Learn), ..super::new_view(&state.game) };
    }
}

pub fn list(screen: Screen) -> Layer<Action> {
    let buttons = TECHNIQUES
        .map(|(technique, _)| ui::button(telling::name(technique, screen.lang), None, Action::Lesson(technique)));
    let rows = buttons.chunks(2).map(|line| Row::Buttons(line.to_vec())).collect();
    ui::sheet(Sheet { title: say(screen.lang, "sudoku.learn"), rows, footer: Vec::new(), close: Action::Close }, screen)
}

pub fn lesson(technique: Technique, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let rows = vec![ui::body(say(lang, &format!("sudoku.lesson.{}", name_of(&TECHNIQUES, technique))), Ink::Text)];
    let start = ui::primary(say(lang, "sudoku.learn.try"), Some(Icon::Play), Action::Practise(technique, 0));
    let footer = vec![Row::Buttons(vec![ui::only_if(practice::count(technique) > 0, start)])];
    ui::sheet(Sheet { title: telling::name(technique, lang), rows, footer, close: Action::Learn }, screen)
}
