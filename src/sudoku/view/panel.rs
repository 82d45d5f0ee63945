//! The card beside the board: the state of the puzzle.

use super::geometry::has_subtitle;
use super::{Action, Dialog, State, counting, is_hidden, pictures};
use crate::shell::{self, Origin};
use crate::sudoku::coach::{marks, names, sentences, tally};
use crate::sudoku::grid::{CORE, EMPTY, cells_holding, has_cell, just};
use crate::sudoku::notes::STYLES;
use crate::sudoku::rules::{self, Conflict};
use crate::sudoku::shape;
use crate::sudoku::shape::clues::{Clue, Look, row_for};
use crate::ui::{self, Align, Icon, Ink, Layer, Rect, Row, Screen};
use crate::words::{self, Lang, say};

/// Adds a card with the first of these contents that fits, or else the last.
pub fn add_fitting(layer: &mut Layer<Action>, mut contents: Vec<Vec<Row<Action>>>, rect: Rect, screen: Screen) {
    let fitting = contents.iter().position(|rows| ui::panel_height(rows, rect.w, screen) <= rect.h);
    ui::add_panel(layer, contents.swap_remove(fitting.unwrap_or(contents.len() - 1)), rect, screen);
}

pub fn add_status(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    let (mut heading, ink, sentence) = status(state, screen);
    let blanks = shape::empty_cells(&state.game.puzzle.shape, &state.game.puzzle.givens);
    let settled = blanks & !cells_holding(&state.game.board.digits, EMPTY) & !super::mistakes(state, screen);
    let (settled, blanks) = (settled.count_ones(), blanks.count_ones().max(1));
    let progress = Row::Progress(settled as f32 / blanks as f32);
    let (is_standing, goal) = (sentence.is_none(), goal(state, screen));
    let is_known = screen.settings.has_won_sudoku && state.game.puzzle.shape.rules.is_some();
    // The bar may have the puzzle's name already.
    if is_standing && ui::already_says(layer, &heading) {
        let key = if is_known { "sudoku.filled" } else { "sudoku.rules" };
        heading = words::fill(screen.lang, key, &[("percent", &(100 * settled / blanks).to_string())]);
    }
    if is_standing && is_known {
        let rows = vec![Row::Spring, Row::Text(heading, ui::LABEL, Ink::Muted, Align::Centre), progress, Row::Spring];
        return layer.widgets.extend(ui::stack(rows, ui::centred(rect.center(), 0.7 * rect.w, rect.h), screen));
    }
    let coach = say(screen.lang, "sudoku.stuck");
    let sentence = sentence.unwrap_or(if rect.h >= 115.0 && counting::has_coach(state) {
        format!("{goal} {coach}")
    } else {
        goal
    });
    // In a low card, that the puzzle is the daily or a shared one matters more than the rules.
    let must_name =
        state.shell.tag.origin != Origin::Ordinary && is_standing && state.game.puzzle.shape.rules.is_some();
    let title = Row::Text(heading.clone(), ui::HEADING, if ink == Ink::Danger { ink } else { Ink::Text }, Align::Left);
    let label = Row::Text(ui::capitalised(&heading), ui::CAPITALS, ink, Align::Left);
    // Of several rules on one cell, a low card says the first.
    let first = sentence.split_inclusive(". ").next().filter(|_| !is_standing);
    let first = first.map(|first| vec![Row::Text(first.into(), ui::regular(11.0), Ink::Text, Align::Left)]);
    let sentence = |size| Row::Text(sentence.clone(), ui::regular(size), Ink::Text, Align::Left);
    let labelled = vec![Row::Spring, label.clone(), sentence(14.0), Row::Spring];
    // The style goes by the card's height alone, so that it holds still as the sentence changes.
    let preferred = match rect.h {
        190.0.. => vec![title, sentence(17.0), Row::Spring, progress],
        115.0.. => vec![label.clone(), sentence(15.0), Row::Spring, progress],
        _ if must_name => labelled.clone(),
        _ => vec![Row::Spring, sentence(14.0), Row::Spring],
    };
    let lone_rows = if must_name { vec![label, sentence(11.0)] } else { [14.0, 12.0, 11.0].map(sentence).into() };
    let way_to_rules =
        vec![Row::Buttons(vec![ui::named(screen.lang, "sudoku.rules", Icon::Search, Action::Open(Dialog::Rules))])];
    let mut contents = vec![preferred, labelled];
    contents.extend(lone_rows.into_iter().map(|row| vec![Row::Spring, row, Row::Spring]));
    contents.extend(first);
    contents.extend(state.game.puzzle.shape.rules.is_none().then_some(way_to_rules));
    add_fitting(layer, contents, rect, screen);
}

/// The rules. Where there are several, a player who has won before needs only the further ones.
fn goal(state: &State, screen: Screen) -> String {
    let (shape, lang) = (&state.game.puzzle.shape, screen.lang);
    if !counting::has_coach(state) && !shape.plan.setter.text.is_empty() {
        return shape.plan.setter.text.replace('\n', " ");
    }
    let mut said = names::rules_of(shape, lang);
    if pictures::are_shown(shape, screen) {
        said[0] = say(lang, "sudoku.pictures.goal");
    } else if said.len() > 1
        && shape::box_height(&shape.plan).is_some()
        && (screen.settings.has_won_sudoku || ui::shape(screen) != ui::Shape::Wide)
    {
        said.remove(0);
    }
    let side = shape.plan.side.to_string();
    said.extend(
        (shape.plan.side > CORE && !screen.touch).then(|| words::fill(lang, "sudoku.tens", &[("side", &side)])),
    );
    said.join(" ")
}

/// The same as [`shown_conflict`] for the other rules.
pub fn shown_breach(state: &State, screen: Screen) -> Option<shape::Breach> {
    let breaches = shape::breaches(&state.game.puzzle.shape, &state.game.board.digits);
    let nearest = breaches.iter().find(|&&it| has_cell(shape::cells_of(it), state.view.cursor)).or(breaches.first());
    nearest.copied().filter(|_| tells_mistakes(state, screen))
}

fn tells_mistakes(state: &State, screen: Screen) -> bool {
    screen.settings.mistakes != crate::settings::Mistakes::Never || rules::cells_left(&state.game) == 0
}

/// Where digits are added, a heading and a sentence for the selection's sum or the combinations of the cursor's cage.
pub fn sums(State { game, view, .. }: &State, lang: Lang) -> Option<(String, String)> {
    let (shape, grid) = (&game.puzzle.shape, &game.board.digits);
    if view.selection != 0 && shape::has_arithmetic(shape) {
        return Some((
            say(lang, "sudoku.selection"),
            tally::of_cells(shape, grid, view.selection | just(view.cursor), lang),
        ));
    }
    let ways = tally::ways(shape, grid, view.cursor)
        .filter(|_| view.has_pointed && view.pointed.is_none() && shape.is_literal)?;
    Some((words::fill(lang, "sudoku.cage", &[("sum", &ways.0.to_string())]), tally::of_cage(&ways, lang)))
}

/// The same for the mark that was tapped, or else for those on the cursor's cell.
fn marks_here(State { game, view, .. }: &State, lang: Lang) -> Option<(String, String)> {
    let plan = &game.puzzle.shape.plan;
    let is_on_cursor =
        |clue: &Clue| clue.cells.contains(&view.cursor) && !matches!(row_for(clue.rule).look, Look::Outside);
    let is_here = |&(nth, clue): &(usize, &Clue)| view.pointed.map_or(is_on_cursor(clue), |pointed| nth == pointed);
    let here = Vec::from_iter(plan.clues.iter().enumerate().filter(is_here).map(|it| it.1));
    let name = marks::name(here.first().filter(|_| view.has_pointed && game.puzzle.shape.is_literal)?.rule, lang);
    Some((name, marks::goals(here.into_iter(), plan.side, lang).join(" ")))
}

/// The repeated digit to mention, the cursor's first. A full grid always says why it has not won.
pub fn shown_conflict(state: &State, screen: Screen) -> Option<Conflict> {
    let game = &state.game;
    let conflicts = rules::conflicts(&game.board.digits, &game.puzzle.shape);
    let nearest = conflicts.iter().find(|conflict| has_cell(conflict.cells, state.view.cursor)).or(conflicts.first());
    nearest.copied().filter(|_| tells_mistakes(state, screen))
}

/// A heading and its colour, and the most useful thing to say if there is anything.
fn status(state: &State, screen: Screen) -> (String, Ink, Option<String>) {
    let (game, view, lang) = (&state.game, &state.view, screen.lang);
    let name = if has_subtitle(screen) { names::full_name(&game.puzzle, lang) } else { name(state, lang) };
    let about = |heading: &str, key: &str| (say(lang, heading), Ink::Accent, Some(say(lang, key)));
    let (style, (of_sum, sum)) =
        (STYLES[view.style as usize].1, sums(state, lang).or_else(|| marks_here(state, lang)).unzip());
    // A mistake elsewhere stays marked on the board, and leaves the card to the cage or the mark at the cursor.
    let is_told = |cells| sum.is_none() || has_cell(cells, view.cursor) || rules::cells_left(game) == 0;
    let breach = shown_breach(state, screen).filter(|&breach| is_told(shape::cells_of(breach)));
    let breach = breach.map(|breach| sentences::breach(breach, &game.puzzle.shape, lang));
    let conflict = shown_conflict(state, screen).filter(|conflict| is_told(conflict.cells));
    match (view.refused.and_then(|(refusal, _)| sentences::refusal(refusal, lang)), conflict) {
        _ if is_hidden(state) => (name, Ink::Accent, None),
        (Some(why), _) => (name, Ink::Accent, Some(why)),
        (_, Some(Conflict { digit, unit, .. })) if pictures::are_shown(&game.puzzle.shape, screen) => {
            (say(lang, "sudoku.pictures.clash"), Ink::Danger, Some(pictures::sentence("repeats", digit, &[unit], lang)))
        }
        (_, Some(conflict)) => {
            let sentence = sentences::conflict(&conflict, sentences::Audience::Window, lang);
            (say(lang, "sudoku.clash"), Ink::Danger, Some(sentence))
        }
        _ if breach.is_some() => (say(lang, "sudoku.clash"), Ink::Danger, breach),
        _ if rules::cells_left(game) == 0 && rules::stored_solution(&game.puzzle).is_some() => {
            (name, Ink::Danger, Some(say(lang, "sudoku.not-stored")))
        }
        _ if view.palette.is_some() => about("sudoku.colour", "sudoku.palette.about"),
        _ if sum.is_some() => (of_sum.unwrap_or_default(), Ink::Accent, sum),
        _ if view.noting => about(&format!("sudoku.style.{style}"), &format!("sudoku.noting.{style}")),
        _ if view.pairs => about("sudoku.pairs", "sudoku.pairs.about"),
        _ => (name, Ink::Accent, view.picking.then(|| say(lang, "sudoku.picking"))),
    }
}

/// Such as "Easy · Classic" or "Shared · Easy".
pub fn name(state: &State, lang: Lang) -> String {
    let puzzle = &state.game.puzzle;
    match shell::origin_name(state.shell.tag.origin, lang) {
        Some(origin) => format!("{origin} · {}", names::puzzle_name(puzzle, lang)),
        None => names::full_name(puzzle, lang),
    }
}
