//! What the coach says, and its buttons.

use super::coach::{self, Ask, Coach, Stage};
use super::{Action, phrases};
use crate::sudoku::coach::advice::Finding;
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::step::{self, Step};
use crate::sudoku::rules::Game;
use crate::ui::{self, Align, Button, Form, Icon, Ink, Layer, Look, Rect, Row, Screen, TOUCH};
use crate::words::{self, Lang, say};

/// The height of the line that says what `r5c7` means.
const GLOSS_HEIGHT: f32 = 18.0;

struct Content {
    heading: String,
    /// With marked words.
    sentence: String,
    /// The first is the main one.
    buttons: Vec<Button<Action>>,
}

fn about(lang: Lang, key: &str, values: &[(&str, &str)]) -> String {
    words::fill(lang, &format!("sudoku.coach.{key}"), values)
}

fn button(lang: Lang, key: &str, icon: Icon, ask: Ask) -> Button<Action> {
    let make = if ask == Ask::More { ui::primary } else { ui::button };
    make(about(lang, key, &[]), Some(icon), Action::Coach(ask))
}

fn content(coach: &Coach, game: &Game, lang: Lang) -> Content {
    let (key, (cell, digit), mend) = match (coach.finding, coach::step(coach)) {
        (Finding::WrongDigit(cell, _), _) => ("wrong", (cell, game.board.digits[cell]), Some(("undo", Icon::Undo))),
        (Finding::LostNote(cell, digit), _) => ("lost", (cell, digit), Some(("restore", Icon::Pencil))),
        (_, Some(step)) => return of_step(coach, step, game, lang),
        (_, None) => (if coach::is_working(coach) { "thinking" } else { "choice" }, (0, 0), None),
    };
    let values = [("cell", &*sentences::cell_in_words(cell, lang)), ("digit", &*digit.to_string())];
    Content {
        heading: about(lang, key, &[]),
        sentence: about(lang, &format!("{key}.detail"), &values),
        buttons: Vec::from_iter(mend.map(|(key, icon)| button(lang, key, icon, Ask::More))),
    }
}

fn of_step(coach: &Coach, step: &Step, game: &Game, lang: Lang) -> Content {
    let (sentence, key, icon) = match coach.stage {
        Stage::Look => {
            let place = sentences::within(&coach::where_to_look(step, game), Audience::Window, lang);
            (about(lang, "look", &[("where", &place)]), "show", Icon::Search)
        }
        Stage::Why => (sentences::sentence(step, Audience::Window, lang), "apply", Icon::Check),
        Stage::Link(index) => {
            let link = sentences::link(step, index, lang);
            (format!("<b>{}/{}</> {link}", index + 1, step.links.len()), "next", Icon::Right)
        }
    };
    let mut buttons = vec![button(lang, key, icon, Ask::More)];
    buttons.extend(match coach.stage {
        Stage::Link(_) => coach::walk(coach, -1).map(|ask| button(lang, "back", Icon::Left, ask)),
        Stage::Why if step::is_chain(step) => Some(button(lang, "walk", Icon::StepOn, Ask::Go(Stage::Link(0)))),
        _ => coach::has_another(coach).then(|| button(lang, "another", Icon::StepOn, Ask::Another)),
    });
    Content { heading: sentences::name(step.technique, lang), sentence, buttons }
}

/// The key of the line that says what the marks mean.
fn legend(coach: &Coach) -> Option<&'static str> {
    match (coach.stage, coach::step(coach)?) {
        (Stage::Look, _) => None,
        (_, step) if step::is_chain(step) => Some("sudoku.coach.legend.chain"),
        (_, step) => (!step.eliminate.is_empty()).then_some("sudoku.coach.legend"),
    }
}

pub fn add(layer: &mut Layer<Action>, coach: &Coach, game: &Game, rect: Rect, screen: Screen) {
    let (content, lang) = (content(coach, game, screen.lang), screen.lang);
    let Content { heading, sentence, buttons } = &content;
    let caption = |text| Row::Text(text, ui::CAPTION, Ink::Muted, Align::Left);
    let fits = |rows: &Vec<Row<Action>>| ui::panel_height(rows, rect.w, screen) <= rect.h;
    let stacked = |(titled, size): (bool, f32)| {
        let mut rows = vec![Row::Coach(if titled { say(lang, "coach") } else { heading.clone() })];
        let title = ui::shrunk(heading, ui::HEADING, rect.w - 50.0);
        rows.extend(titled.then(|| Row::Text(heading.clone(), title, Ink::Text, Align::Left)));
        rows.extend([Row::Prose(sentence.clone(), size), Row::Spring]);
        let notes = [phrases::gloss(sentence, lang), legend(coach).filter(|_| titled).map(|key| say(lang, key))];
        rows.extend(notes.into_iter().flatten().reduce(|gloss, legend| format!("{gloss} {legend}")).map(caption));
        let mut buttons = buttons.clone();
        if let Stage::Link(_) = coach.stage {
            buttons.reverse();
        }
        rows.push(Row::Buttons(buttons));
        rows
    };
    let forms = [(true, 17.0), (true, 15.0), (false, 14.0), (false, 13.0)];
    match forms.into_iter().map(stacked).find(fits).filter(|_| rect.h >= 190.0) {
        Some(rows) => ui::add_panel(layer, rows, rect, screen),
        None => add_low(layer, content, rect, screen),
    }
}

/// On a phone the buttons stand beside the words.
fn add_low(layer: &mut Layer<Action>, Content { heading, sentence, buttons }: Content, rect: Rect, screen: Screen) {
    layer.widgets.push(ui::shown(rect, String::new(), Look::Card { radius: 20.0 }));
    let roomy = rect.h >= 110.0 && rect.w >= 340.0;
    let mut area = ui::inset(rect, if roomy { 12.0 } else { 6.0 });
    let cut_by_thumb = if screen.settings.left_handed { ui::cut_left } else { ui::cut_right };
    let column = cut_by_thumb(&mut area, if roomy { 88.0 } else { TOUCH });
    cut_by_thumb(&mut area, if screen.settings.left_handed { 2.0 } else { 8.0 });
    ui::cut_left(&mut area, if roomy { 2.0 } else { 6.0 });
    layer.widgets.push(ui::shown(ui::cut_top(&mut area, if roomy { 22.0 } else { 18.0 }), heading, Look::Coach));

    area.h += 4.0;
    let fits = |size: f32, room: f32| ui::prose_height(&sentence, size, area.w) <= room;
    let gloss = phrases::gloss(&sentence, screen.lang).filter(|_| fits(12.0, area.h - GLOSS_HEIGHT));
    let room = area.h - if gloss.is_some() { GLOSS_HEIGHT } else { 0.0 };
    let size = [15.0, 14.0, 13.0, 12.0, 11.0].into_iter().find(|&size| fits(size, room)).unwrap_or(10.0);
    layer.widgets.push(ui::shown(ui::cut_top(&mut area, room), sentence, Look::Prose(size)));
    layer.widgets.extend(gloss.map(|gloss| ui::shown(area, gloss, Look::Aside(ui::regular(12.0), Ink::Muted))));

    // The first button keeps its place whether or not there is a second, since it is pressed again and again.
    let grid = (1, (((rect.h + 2.0) / (TOUCH + 4.0)) as usize).clamp(1, 2));
    let column = ui::centred(column.center(), column.w, grid.1 as f32 * (TOUCH + 4.0) - 4.0);
    let form = if roomy { Form::Inline } else { Form::IconOnly };
    let placed = |(index, button)| ui::place(button, form, ui::grid_cell(column, grid, 4.0, index));
    layer.widgets.extend(buttons.into_iter().take(grid.1).enumerate().map(placed));
}
