//! The coach and its card, in three stages: the technique and where to look; the pattern and its reason; the move.

use super::standing::page_of;
use super::{Action, State, pictures};
use crate::sudoku::coach::advice::{self, Finding};
use crate::sudoku::coach::course::{has_chapter, is_single};
use crate::sudoku::coach::parts::pair;
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::step::{self, Mark, Step, Technique};
use crate::sudoku::engine::{candidates, explain};
use crate::sudoku::grid::{Kind, Unit, each_cell, each_digit, has_cell};
use crate::sudoku::rules::Game;
use crate::sudoku::shape::units;
use crate::ui::{self, Align, Button, Form, Icon, Ink, LONG_AGO, Layer, Look, Rect, Row, Screen, TOUCH};
use crate::words::{self, Lang, say};

/// The height of the line that says what `r5c7` means.
const GLOSS_HEIGHT: f32 = 18.0;
/// The strip that heads a tall card.
const HEAD: u32 = 20;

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
    /// Takes back every move from the wrong digit on.
    Rewind,
}

pub fn start(state: &State, screen: Screen) -> Coach {
    let finding = advice::inspect(&state.game, state.view.solution);
    let job =
        if let Finding::Sound(position, unique) = &finding { Some(explain::start(position, *unique)) } else { None };
    let mut coach = Coach { finding, job, steps: Vec::new(), chosen: 0, stage: Stage::Look, since: screen.now };
    work(&mut coach);
    coach
}

/// A coach that only draws what is already known.
pub fn showing(finding: Finding, steps: Vec<Step>) -> Coach {
    Coach { finding, job: None, steps, chosen: 0, stage: Stage::Why, since: LONG_AGO }
}

pub fn from_the_start(coach: Coach) -> Coach {
    Coach { stage: Stage::Look, ..coach }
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

/// Goes to the stage, or the step, that was asked for.
pub fn turn(coach: &mut Coach, ask: Ask, screen: Screen) {
    coach.stage = match (ask, coach.stage, step(coach)) {
        (Ask::Go(stage), ..) => stage,
        (Ask::Another, ..) => {
            coach.chosen = (coach.chosen + 1) % coach.steps.len().max(1);
            if coach.stage == Stage::Look { Stage::Look } else { Stage::Why }
        }
        (_, _, None) => return,
        (_, Stage::Link(index), Some(step)) if index + 1 < step.links.len() => Stage::Link(index + 1),
        _ => Stage::Why,
    };
    coach.since = screen.now;
}

/// Moves so many links along the chain being walked. Going past either end shows the whole chain again.
pub fn walk(coach: &Coach, links: i32) -> Option<Ask> {
    let (Stage::Link(index), Some(step)) = (coach.stage, step(coach)) else { return None };
    let next = index.checked_add_signed(links as isize).filter(|&next| next < step.links.len());
    Some(Ask::Go(next.map_or(Stage::Why, Stage::Link)))
}

/// The units to look in at the first stage: the pattern's own, or else one through the cell that it starts from.
pub fn where_to_look(step: &Step, game: &Game) -> Vec<Unit> {
    let first = step
        .links
        .first()
        .map(|link| &link.from)
        .or(step.marks.first())
        .or(step.place.first())
        .or(step.eliminate.first());
    let through = |mark: &step::Mark| {
        units(&game.puzzle.shape)
            .iter()
            .rfind(|unit| has_cell(unit.cells, mark.0) && unit.kind as u8 <= Kind::Region as u8)
    };
    if step.bases.is_empty() { first.and_then(through).into_iter().copied().collect() } else { step.bases.clone() }
}

/// Whether the step rests on candidates, which are then shown in place of the player's notes.
pub fn shows_candidates(coach: &Coach) -> bool {
    coach.stage != Stage::Look && step(coach).is_some_and(|step| !step.eliminate.is_empty() || step.marks.len() > 1)
}

/// What the card says.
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

fn content(coach: &Coach, state: &State, screen: Screen) -> Content {
    let (game, lang) = (&state.game, screen.lang);
    let (key, (cell, digit), mend) = match (&coach.finding, step(coach)) {
        (&Finding::WrongDigit(cell, _), _) => ("wrong", (cell, game.board.digits[cell]), Some(("erase", Icon::Erase))),
        (&Finding::LostNote(cell, digit), _) => ("lost", (cell, digit), Some(("restore", Icon::Pencil))),
        (_, Some(step)) => return of_step(coach, step, state, screen),
        (_, None) if is_working(coach) => ("thinking", (0, 0), None),
        (Finding::Sound(_, unique), None) => (if *unique { "beyond" } else { "choice" }, (0, 0), None),
    };
    let values = [("cell", &*sentences::cell_in_words(cell, lang)), ("digit", &*digit.to_string())];
    let mut buttons = Vec::from_iter(mend.map(|(key, icon)| button(lang, key, icon, Ask::More)));
    let has_later_moves = matches!(coach.finding, Finding::WrongDigit(_, before) if before + 1 < game.position);
    buttons.extend(has_later_moves.then(|| button(lang, "undo", Icon::Undo, Ask::Rewind)));
    Content { heading: about(lang, key, &[]), sentence: about(lang, &format!("{key}.detail"), &values), buttons }
}

fn of_step(coach: &Coach, step: &Step, State { game, waiting, .. }: &State, screen: Screen) -> Content {
    let lang = screen.lang;
    let (sentence, key, icon) = match coach.stage {
        Stage::Look if step.constraint.is_some() => {
            let (cell, _) = step.place.first().or(step.eliminate.first()).copied().unwrap_or_default();
            (about(lang, "look.around", &[("cell", &sentences::cell_in_words(cell, lang))]), "show", Icon::Search)
        }
        Stage::Look => {
            let place = sentences::within(&where_to_look(step, game), Audience::Window, lang);
            (about(lang, "look", &[("where", &place)]), "show", Icon::Search)
        }
        Stage::Why => {
            let of_shapes =
                pictures::are_shown(&game.puzzle.shape, screen).then(|| pictures::reason(step, lang)).flatten();
            (of_shapes.unwrap_or_else(|| sentences::sentence(step, Audience::Window, lang)), "apply", Icon::Check)
        }
        Stage::Link(index) => {
            let link = sentences::link(step, &game.puzzle.shape, index, lang);
            (format!("<b>{}/{}</> {link}", index + 1, step.links.len()), "next", Icon::Right)
        }
    };
    let mut buttons = vec![button(lang, key, icon, Ask::More)];
    buttons.extend(match coach.stage {
        Stage::Link(_) => walk(coach, -1).map(|ask| button(lang, "back", Icon::Left, ask)),
        Stage::Why if step::is_chain(step) => Some(button(lang, "walk", Icon::Right, Ask::Go(Stage::Link(0)))),
        Stage::Why if is_single(step.technique) && waiting.is_none() => {
            Some(ui::named(lang, "sudoku.coach.singles", Icon::Wand, Action::Singles))
        }
        _ => (coach.steps.len() > 1).then(|| button(lang, "another", Icon::Restart, Ask::Another)),
    });
    Content { heading: sentences::title(step, lang), sentence, buttons }
}

/// The corners' notes that a rectangle would swap, though they are erased.
pub fn erased(coach: &Coach) -> Vec<Mark> {
    let (Finding::Sound(position, _), Some(step)) = (&coach.finding, step(coach)) else { return Vec::new() };
    let corners = each_cell(step.cells).filter(|_| step.technique == Technique::UniqueRectangle);
    corners
        .flat_map(|cell| each_digit(pair(step) & !candidates::digits_at(position, cell)).map(move |it| (cell, it)))
        .collect()
}

/// The key of the line that says what the marks mean, and whether the step cannot be followed without it.
fn legend(coach: &Coach) -> Option<(&'static str, bool)> {
    match (coach.stage, step(coach)?) {
        (Stage::Look, _) => None,
        (_, step) if step::is_chain(step) => Some(("sudoku.coach.legend.chain", true)),
        _ if !erased(coach).is_empty() => Some(("sudoku.coach.legend.erased", true)),
        (_, step) if step.eliminate.is_empty() => None,
        (_, step) => {
            Some((if step.marks.is_empty() { "sudoku.coach.legend.bare" } else { "sudoku.coach.legend" }, false))
        }
    }
}

pub fn add_card(layer: &mut Layer<Action>, coach: &Coach, state: &State, rect: Rect, screen: Screen) {
    let (content, lang) = (content(coach, state, screen), screen.lang);
    // An exercise has its page among the keys.
    let page = step(coach)
        .filter(|step| has_chapter(step.technique) && !matches!(state.view.mode, super::Mode::Exercise(_)))
        .map(|step| ui::named(lang, "course.page", Icon::Book, page_of(step.technique)));
    let Content { heading, sentence, buttons } = &content;
    let caption = |text| Row::Text(text, ui::CAPTION, Ink::Muted, Align::Left);
    let fits = |rows: &Vec<Row<Action>>| ui::panel_height(rows, rect.w, screen) <= rect.h;
    let stacked = |(titled, size): (bool, f32)| {
        let mut rows =
            vec![Row::Own(if titled { 56.0 } else { 30.0 }, HEAD), Row::Prose(sentence.clone(), size), Row::Spring];
        let legend = legend(coach).filter(|&(_, is_needed)| titled || is_needed).map(|(key, _)| say(lang, key));
        let notes = [sentences::gloss(sentence, lang), legend];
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
        Some(rows) => {
            ui::add_panel(layer, rows, rect, screen);
            ui::fill_strip(layer, HEAD, |strip| head(heading.clone(), page, strip, lang));
        }
        None => {
            let needed = legend(coach).filter(|&(_, is_needed)| is_needed).map(|(key, _)| say(lang, key));
            let gloss = needed.or_else(|| sentences::gloss(sentence, lang));
            add_low(layer, (content, gloss), page, rect, screen);
        }
    }
}

/// The technique's name, under the word Coach if there is room, and the way to its page.
fn head(heading: String, page: Option<Button<Action>>, mut strip: Rect, lang: Lang) -> Vec<ui::Widget<Action>> {
    let corner = Rect { y: strip.y - 7.0, h: TOUCH, ..ui::cut_right(&mut strip, TOUCH) };
    ui::cut_right(&mut strip, 4.0);
    let mut widgets = Vec::new();
    if strip.h > TOUCH {
        widgets.push(ui::shown(ui::cut_top(&mut strip, 18.0), say(lang, "coach"), Look::Coach));
        let style = ui::shrunk(&heading, ui::HEADING, strip.w);
        widgets.push(ui::label(strip, heading, style, Ink::Text, Align::Left));
    } else {
        widgets.push(ui::shown(strip, heading, Look::Coach));
    }
    widgets.extend(page.map(|page| ui::place(page, Form::IconOnly, corner)));
    widgets
}

/// On a phone the buttons stand beside the words, and the words themselves lead to the technique's page.
fn add_low(
    layer: &mut Layer<Action>,
    (content, gloss): (Content, Option<String>),
    page: Option<Button<Action>>,
    rect: Rect,
    screen: Screen,
) {
    let Content { heading, sentence, buttons } = content;
    layer.widgets.push(ui::shown(rect, String::new(), Look::Card { radius: 20.0 }));
    let roomy = rect.h >= 110.0 && rect.w >= 340.0;
    let mut area = ui::inset(rect, if roomy { 12.0 } else { 6.0 });
    let cut_by_thumb = if screen.settings.left_handed { ui::cut_left } else { ui::cut_right };
    let column = cut_by_thumb(&mut area, if roomy { 88.0 } else { TOUCH });
    cut_by_thumb(&mut area, if screen.settings.left_handed { 2.0 } else { 8.0 });
    ui::cut_left(&mut area, if roomy { 2.0 } else { 6.0 });
    let (words, mut top) = (area, ui::cut_top(&mut area, if roomy { 22.0 } else { 18.0 }));
    if let Some(Button { label, action: Some(action), .. }) = page {
        layer.widgets.push(ui::control(words, label, Look::Area, action));
        layer.widgets.push(ui::shown(ui::cut_right(&mut top, 24.0), String::new(), Look::Own(super::BOOK)));
    }
    // The narrowest card leaves out the type.
    let is_too_long = 0.75 * ui::text_width(&ui::capitalised(&heading), ui::CAPITALS) > top.w - 25.0;
    let heading = heading.split_once(',').filter(|_| is_too_long).map_or(heading.as_str(), |(name, _)| name);
    layer.widgets.push(ui::shown(top, heading.into(), Look::Coach));

    area.h += 4.0;
    let fits = |size: f32, room: f32| ui::prose_height(&sentence, size, area.w) <= room;
    let gloss = gloss.filter(|_| fits(12.0, area.h - GLOSS_HEIGHT));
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
