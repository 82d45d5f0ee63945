//! The techniques: a few words and an example for each, and positions to try it on while the game waits.

use super::{Action, Dialog, Mode, State, bring_back, coach, phrases, preview, set_aside};
use crate::shell::{self, Command};
use crate::sudoku::coach::{course, sentences};
use crate::sudoku::engine::grade;
use crate::sudoku::engine::step::{TECHNIQUES, Technique};
use crate::sudoku::formats::text::{LEVELS, name_of};
use crate::ui::{self, Icon, Ink, Layer, Row, Screen, Sheet};
use crate::words::say;

pub struct Practice {
    pub technique: Technique,
    /// Which of its positions is on the board.
    pub index: usize,
}

pub fn begin(state: &mut State, technique: Technique, index: usize) {
    let Some(position) = course::position(technique, index % course::count(technique).max(1)) else { return };
    set_aside(state, position, Mode::Practice(Practice { technique, index }));
}

pub fn end(state: &mut State) {
    bring_back(state);
    shell::push(&mut state.shell, shell::Dialog::Pause);
    shell::push(&mut state.shell, shell::Dialog::Own(Dialog::Learn));
}

pub fn list(screen: Screen) -> Layer<Action> {
    let mut rows = vec![ui::body(say(screen.lang, "sudoku.learn.sees"), Ink::Muted)];
    for (level, _) in LEVELS {
        let mut buttons = Vec::new();
        for &(technique, _) in TECHNIQUES.iter().filter(|entry| grade::level_needing(entry.0) == level) {
            buttons.push(ui::button(sentences::name(technique, screen.lang), None, Action::Technique(technique)));
        }
        rows.push(Row::Section(phrases::level_name(level, screen.lang)));
        rows.extend(ui::button_rows(&buttons, 2));
    }
    shell::titled("sudoku.learn", (rows, Vec::new()), Action::Shell, screen)
}

pub fn technique(state: &State, technique: Technique, screen: Screen) -> Layer<Action> {
    let lang = screen.lang;
    let method = say(lang, &format!("sudoku.method.{}", name_of(&TECHNIQUES, technique)));
    let mut rows = vec![ui::body(method, Ink::Text), preview::row((screen.w - 56.0).min(336.0))];
    let example = preview::shown(state).and_then(|shown| coach::step(shown.view.coach.as_ref()?));
    rows.extend(example.map(|step| Row::Prose(sentences::sentence(step, sentences::Audience::Window, lang), 14.0)));
    let start = ui::named_primary(lang, "sudoku.learn.try", Icon::Play, Action::Practise(technique, 0));
    let footer = vec![Row::Buttons(vec![ui::only_if(course::count(technique) > 0, start)])];
    ui::sheet(
        Sheet { title: sentences::name(technique, lang), rows, footer, close: Action::Shell(Command::Close) },
        screen,
    )
}
