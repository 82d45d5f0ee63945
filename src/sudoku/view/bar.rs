//! The bar over the board: for a game, typing, practice, the lesson or a review.

use super::geometry::{has_subtitle, is_compact};
use super::{Action, Mode, State, phrases, practice, typing};
use crate::shell::{self, AppDialog, Command, Origin};
use crate::sudoku::coach::{course, sentences};
use crate::sudoku::rules;
use crate::ui::{self, Bar, Button, Frame, Icon, Screen, Widget};
use crate::words::{self, Lang, say};

pub fn bar(state: &State, frame: Frame, screen: Screen) -> Vec<Widget<Action>> {
    let lang = screen.lang;
    let content = match &state.view.mode {
        Mode::Play => of_game(state, screen),
        Mode::Typing(_) => of_typing(state, lang),
        Mode::Practice(practice) => of_practice(state, practice, lang),
        Mode::Lesson(_) => return shell::lesson_bar(say(lang, "sudoku.name"), Action::Shell, frame, screen),
        Mode::Review(_) => of_review(&state.game, lang),
    };
    let mut widgets = ui::bar(content, frame, screen);
    if state.shell.tag.origin == Origin::Past {
        widgets[0].label = say(lang, "close");
    }
    widgets
}

fn coach_button(state: &State, lang: Lang) -> Button<Action> {
    ui::lit_if(state.view.coach.is_some(), ui::named(lang, "coach", Icon::Bulb, Action::ToggleCoach))
}

fn of_game(state: &State, screen: Screen) -> Bar<Action> {
    let (lang, game, helped) = (screen.lang, &state.game, !state.game.help.is_empty());
    let mut buttons = vec![ui::named(lang, "help", Icon::Help, Action::Shell(Command::Help))];
    if rules::is_won(game) {
        buttons.push(ui::named(lang, "records", Icon::Chart, Action::Shell(Command::Open(AppDialog::Records))));
        buttons.push(ui::named(lang, "share", Icon::Share, Action::Shell(Command::Open(AppDialog::Share))));
    } else {
        buttons.push(ui::named(lang, "new", Icon::Plus, Action::Shell(Command::New)));
        buttons.push(coach_button(state, lang));
        buttons.push(ui::named(lang, "pause", Icon::Pause, Action::Shell(Command::Pause)));
    }
    let left = say(lang, if is_compact(screen) { "sudoku.cells-left.short" } else { "sudoku.cells-left" });
    let time = if screen.settings.hide_clock { "–".into() } else { words::clock(game.millis) };
    let figures = vec![
        (left, rules::cells_left(game).to_string()),
        (shell::figure_label(helped && !has_subtitle(screen), "time", lang), time),
    ];
    let name =
        shell::origin_name(state.shell.tag.origin, lang).unwrap_or_else(|| phrases::full_name(&game.puzzle, lang));
    let subtitle = shell::with_help_if(helped, name, lang);
    Bar { back: Action::Shell(Command::Back), title: say(lang, "sudoku.name"), subtitle, figures, buttons }
}

fn of_typing(state: &State, lang: Lang) -> Bar<Action> {
    let game = &state.game;
    Bar {
        back: Action::Shell(Command::Back),
        title: say(lang, "sudoku.own"),
        subtitle: phrases::rules_name(game.puzzle.rules, lang),
        figures: vec![(say(lang, "sudoku.clues"), (81 - rules::cells_left(game)).to_string())],
        buttons: vec![typing::start_button(state, lang)],
    }
}

fn of_practice(state: &State, practice: &practice::Practice, lang: Lang) -> Bar<Action> {
    let (count, next) = (course::count(practice.technique), Action::Practise(practice.technique, practice.index + 1));
    Bar {
        back: Action::Shell(Command::Back),
        title: say(lang, "sudoku.learn"),
        subtitle: sentences::name(practice.technique, lang),
        figures: vec![(say(lang, "sudoku.learn.position"), format!("{}/{count}", practice.index % count + 1))],
        buttons: vec![coach_button(state, lang), ui::named(lang, "sudoku.coach.next", Icon::StepOn, next)],
    }
}

fn of_review(game: &rules::Game, lang: Lang) -> Bar<Action> {
    let moves = (say(lang, "sudoku.review.move"), format!("{}/{}", game.position, game.moves.len()));
    Bar {
        back: Action::Shell(Command::Back),
        title: say(lang, "sudoku.name"),
        subtitle: say(lang, "sudoku.review"),
        figures: vec![moves, (say(lang, "time"), words::clock(game.millis))],
        buttons: vec![ui::named(lang, "share", Icon::Share, Action::Shell(Command::Open(AppDialog::Share)))],
    }
}
