//! The coach, in three stages: the technique and where to look; the pattern and its reason; the move.

use super::Action;
use crate::sudoku::advice::{self, Finding};
use crate::sudoku::grid::{Unit, has_cell, units};
use crate::sudoku::rules::{Game, Move};
use crate::sudoku::step::{self, Step};
use crate::sudoku::{explain, telling};
use crate::ui::{self, Align, Button, Form, Icon, Ink, Layer, Look, Rect, Row, Screen, TOUCH};
use crate::words::{self, Lang, say};

pub struct Coach {
    pub finding: Finding,
    /// The search for a step, while it lasts.
    job: Option<explain::Job>,
    steps: Vec<Step>,
    chosen: usize,
    pub stage: Stage,
    /// When the stage began.
    pub since: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Look,
    Why,
    /// Walking a chain, at this link.
    Link(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The next stage, or from the last one the move.
    More,
    Go(Stage),
    Another,
}

/// What the coach asks to be done.
pub enum Deed {
    Nothing,
    Play(Vec<Move>),
    /// Undo until this many moves are in force.
    GoBack(usize),
}

pub fn start(game: &Game, screen: Screen) -> Coach {
    let finding = advice::inspect(game);
    let job =
        if let Finding::Sound(position, unique) = &finding { Some(explain::start(position, *unique)) } else { None };
    let mut coach = Coach { finding, job, steps: Vec::new(), chosen: 0, stage: Stage::Look, since: screen.now };
    work(&mut coach);
    coach
}

pub fn is_working(coach: &Coach) -> bool {
    coach.job.is_some()
}

pub fn work(coach: &mut Coach) {
    if let Some(steps) = coach.job.as_mut().and_then(explain::advance) {
        (coach.steps, coach.job) = (steps, None);
    }
}

pub fn step(coach: &Coach) -> Option<&Step> {
    coach.steps.get(coach.chosen)
}

pub fn answer(coach: &mut Coach, ask: Ask, game: &Game, screen: Screen) -> Deed {
    coach.stage = match (ask, coach.stage, coach.finding, step(coach)) {
        (Ask::Go(stage), ..) => stage,
        (Ask::Another, ..) => {
            coach.chosen = (coach.chosen + 1) % coach.steps.len().max(1);
            if coach.stage == Stage::Look { Stage::Look } else { Stage::Why }
        }
        (_, _, Finding::WrongDigit(_, before), _) => return Deed::GoBack(before),
        (_, _, Finding::LostNote(cell, digit), _) => return Deed::Play(vec![Move::Note(cell, digit)]),
        (_, _, _, None) => return Deed::Nothing,
        (_, Stage::Why, Finding::Sound(position, _), Some(step)) => {
            return Deed::Play(advice::moves_for(step, game, &position));
        }
        (_, Stage::Link(index), _, Some(step)) if index + 1 < step.links.len() => Stage::Link(index + 1),
        _ => Stage::Why,
    };
    coach.since = screen.now;
    Deed::Nothing
}

/// So many links on from the one being walked. Past either end is the whole chain again.
pub fn walk(coach: &Coach, links: i32) -> Option<Ask> {
    let (Stage::Link(index), Some(step)) = (coach.stage, step(coach)) else { return None };
    let next = index.checked_add_signed(links as isize).filter(|&next| next < step.links.len());
    Some(Ask::Go(next.map_or(Stage::Why, Stage::Link)))
}

/// The key of the line that says what the marks mean.
fn legend(coach: &Coach) -> Option<&'static str> {
    match (coach.stage, step(coach)?) {
        (Stage::Look, _) => None,
        (_, step) if step::is_chain(step) => Some("sudoku.coach.legend.chain"),
        (_, step) => (!step.eliminate.is_empty()).then_some("sudoku.coach.legend"),
    }
}

/// The units to look in at the first stage: the pattern's own, or else one through the cell that it starts from.
pub fn where_to_look(step: &Step, game: &Game) -> Vec<Unit> {
    let first = step.links.first().map(|link| &link.from).or(step.marks.first()).or(step.place.first());
    let through =
        |&(cell, _): &step::Mark| units(game.puzzle.rules).iter().rfind(|unit| has_cell(unit.cells, cell)).copied();
    if step.bases.is_empty() { first.and_then(through).into_iter().collect() } else { step.bases.clone() }
}

/// The heading, the marked sentence and the buttons, of which the first is the main one.
fn content(coach: &Coach, game: &Game, lang: Lang) -> (String, String, Vec<Button<Action>>) {
    let about = |key: &str, values: &[(&str, &str)]| words::fill(lang, &format!("sudoku.coach.{key}"), values);
    let more = |key, icon| ui::primary(about(key, &[]), Some(icon), Action::Coach(Ask::More));
    let other = |key, icon, ask| ui::button(about(key, &[]), Some(icon), Action::Coach(ask));
    let slip = |key: &str, cell, digit: u8, button| {
        let values = [("cell", &*telling::cell(cell)), ("digit", &*digit.to_string())];
        (about(key, &[]), about(&format!("{key}.detail"), &values), vec![button])
    };
    let step = match (coach.finding, step(coach)) {
        (Finding::WrongDigit(cell, _), _) => {
            return slip("wrong", cell, game.board.digits[cell], more("undo", Icon::Undo));
        }
        (Finding::LostNote(cell, digit), _) => return slip("lost", cell, digit, more("restore", Icon::Pencil)),
        (_, Some(step)) => step,
        (_, None) => {
            let key = if is_working(coach) { "thinking" } else { "choice" };
            return (about(key, &[]), about(&format!("{key}.detail"), &[]), Vec::new());
        }
    };
    let another = (coach.steps.len() > 1).then(|| other("another", Icon::Restart, Ask::Another));
    let name = telling::name(step.technique, lang);
    let (sentence, main, second) = match coach.stage {
        Stage::Look => (
            about("look", &[("where", &telling::within(&where_to_look(step, game), lang))]),
            more("show", Icon::Search),
            another,
        ),
        Stage::Why if step::is_chain(step) => (
            telling::sentence(step, lang),
            more("apply", Icon::Check),
            Some(other("walk", Icon::StepOn, Ask::Go(Stage::Link(0)))),
        ),
        Stage::Why => (telling::sentence(step, lang), more("apply", Icon::Check), another),
        Stage::Link(index) => {
            let sentence = format!("<b>{}/{}</> {}", index + 1, step.links.len(), telling::link(step, index, lang));
            (
                sentence,
                more("next", Icon::Right),
                Some(other("back", Icon::Left, walk(coach, -1).unwrap_or(Ask::Go(Stage::Why)))),
            )
        }
    };
    (name, sentence, [main].into_iter().chain(second).collect())
}

pub fn add_card(layer: &mut Layer<Action>, coach: &Coach, game: &Game, rect: Rect, screen: Screen) {
    let (heading, sentence, buttons) = content(coach, game, screen.lang);
    let fits = |rows: &Vec<Row<Action>>| ui::panel_height(rows, rect.w, screen) <= rect.h;
    let stacked = |(titled, size): (bool, f32)| {
        let title = ui::shrunk(&heading, ui::HEADING, rect.w - 50.0);
        let mut rows = match titled {
            true => {
                vec![Row::Coach(say(screen.lang, "coach")), Row::Text(heading.clone(), title, Ink::Text, Align::Left)]
            }
            false => vec![Row::Coach(heading.clone())],
        };
        rows.extend([Row::Prose(sentence.clone(), size), Row::Spring]);
        let legend = legend(coach).filter(|_| titled);
        rows.extend(legend.map(|key| Row::Text(say(screen.lang, key), ui::CAPTION, Ink::Muted, Align::Left)));
        rows.push(Row::Buttons(buttons.clone()));
        rows
    };
    let forms = [(true, 17.0), (true, 15.0), (false, 14.0), (false, 13.0)];
    match forms.into_iter().map(stacked).find(fits).filter(|_| rect.h >= 190.0) {
        Some(rows) => ui::add_panel(layer, rows, rect, screen),
        None => add_low_card(layer, (heading, sentence, buttons), rect, screen),
    }
}

/// On a phone the buttons stand beside the words.
fn add_low_card(
    layer: &mut Layer<Action>,
    (heading, sentence, buttons): (String, String, Vec<Button<Action>>),
    rect: Rect,
    screen: Screen,
) {
    layer.widgets.push(ui::shown(rect, String::new(), Look::Card { radius: 20.0 }));
    let roomy = rect.h >= 110.0 && rect.w >= 340.0;
    let mut area = ui::inset(rect, if roomy { 12.0 } else { 6.0 });
    let cut_by_thumb = if screen.settings.left_handed { ui::cut_left } else { ui::cut_right };
    let column = cut_by_thumb(&mut area, if roomy { 88.0 } else { TOUCH });
    cut_by_thumb(&mut area, if screen.settings.left_handed { 2.0 } else { 8.0 });
    ui::cut_left(&mut area, if roomy { 2.0 } else { 6.0 });
    // The first button keeps its place whether or not there is a second, since it is pressed again and again.
    let grid = (1, (((rect.h + 2.0) / (TOUCH + 4.0)) as usize).clamp(1, buttons.len().max(2)));
    let column = ui::centred(column.center(), column.w, grid.1 as f32 * (TOUCH + 4.0) - 4.0);
    layer.widgets.push(ui::shown(ui::cut_top(&mut area, if roomy { 22.0 } else { 18.0 }), heading, Look::Coach));
    let size = [15.0, 14.0, 13.0, 12.0, 11.0]
        .into_iter()
        .find(|&size| ui::prose_height(&sentence, size, area.w) <= area.h + 4.0);
    layer.widgets.push(ui::shown(Rect { h: area.h + 4.0, ..area }, sentence, Look::Prose(size.unwrap_or(10.0))));
    let form = if roomy { Form::Inline } else { Form::IconOnly };
    let placed = |(index, button)| ui::place(button, form, ui::grid_cell(column, grid, 4.0, index));
    layer.widgets.extend(buttons.into_iter().take(grid.1).enumerate().map(placed));
}

/// Whether the step rests on candidates, which are then shown in place of the player's notes.
pub fn shows_candidates(coach: &Coach) -> bool {
    coach.stage != Stage::Look && step(coach).is_some_and(|step| !step.eliminate.is_empty() || step.marks.len() > 1)
}
