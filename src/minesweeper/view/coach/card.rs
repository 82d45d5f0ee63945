//! The coach's card, from a full panel down to a strip under the board.

use super::marks::{self, Mark};
use super::{Ask, Coach, FIRST_PICTURE, Stage};
use crate::minesweeper::phrases::{self, Telling};
use crate::minesweeper::proof::Rule;
use crate::minesweeper::rules::{self, Game};
use crate::minesweeper::view::camera::{self, Zoom};
use crate::minesweeper::view::{Action, board, tiles};
use crate::ui::{self, Align, Button, Canvas, Form, Icon, Ink, Layer, Look, Rect, Row, Screen, TOUCH, vec2};
use crate::words::{self, Lang, say};

const CLOSE_UP: u32 = FIRST_PICTURE;
const LEGEND: u32 = FIRST_PICTURE + 1;
const LEGEND_LINE: f32 = 30.0;
/// The least and the most height of the close-up.
const CLOSE_UP_HEIGHTS: (f32, f32) = (110.0, 224.0);
/// A card lower than this has no room for a title and a row for each control.
const LEAST_FULL: f32 = 440.0;
/// And one lower than this keeps its buttons beside the sentence.
const LEAST_COLUMN: f32 = 150.0;
const STRIP: f32 = 120.0;

/// The card's height on an upright screen.
pub fn height(screen: Screen) -> f32 {
    if ui::cramped(screen) { 2.0 * TOUCH + 8.0 } else { STRIP }
}

struct Lesson {
    /// The kind of proof, or the pattern's name.
    topic: String,
    title: String,
    sentence: String,
    next: Button<Action>,
}

fn word(lang: Lang, key: &str) -> String {
    say(lang, &format!("mines.coach.{key}"))
}

fn lesson(coach: &Coach, game: &Game, spoken: Option<bool>, lang: Lang) -> Lesson {
    let next = |key, icon| ui::primary(word(lang, key), Some(icon), Action::Coach(Ask::More));
    let Some(proof) = coach.offers.first() else {
        let sentence = say(lang, if game.board.is_some() { "mines.ready.given" } else { "mines.ready" });
        let next = ui::only_if(false, next("why", Icon::Bulb));
        return Lesson { topic: word(lang, "start"), title: word(lang, "waiting"), sentence, next };
    };
    let verdict = marks::verdict(proof, game);
    let topic = match (phrases::pattern(proof, lang), proof.rule) {
        (Some(name), _) => name,
        (_, Rule::Crowded | Rule::Full) => word(lang, "one"),
        (_, Rule::Pair { .. }) => word(lang, "two"),
        (_, Rule::Several) => word(lang, "several"),
        (_, Rule::Total(_)) => word(lang, "total"),
        (_, Rule::Counted | Rule::Guess(..)) => word(lang, "chances"),
    };
    let (key, act, icon) = match verdict {
        Mark::Mine => ("mine", "flag", Icon::Flag),
        Mark::WrongFlag => ("wrong", "unflag", Icon::Close),
        Mark::Guess => ("guess", "open", Icon::Dig),
        _ => ("safe", "open", Icon::Check),
    };
    let told = |telling| phrases::worded(proof, telling, spoken, lang);
    let look = || match spoken.zip(super::focus(coach)) {
        Some((turned, cell)) => {
            words::fill(lang, &format!("mines.say.look.{key}"), &[("cell", &phrases::place(cell, turned, lang))])
        }
        None => word(lang, &format!("look.{key}")),
    };
    let (title, sentence, next) = match coach.stage {
        Stage::Look => (word(lang, "look"), look(), next("why", Icon::Bulb)),
        Stage::Reason => (word(lang, "reason"), told(Telling::Reason), next("show", Icon::Right)),
        Stage::Move if verdict == Mark::Guess => (word(lang, key), told(Telling::Whole), next(act, icon)),
        Stage::Move => (
            words::count(lang, &format!("mines.coach.{key}"), proof.cells.len() as i64, &[]),
            told(if verdict == Mark::WrongFlag { Telling::WrongFlag } else { Telling::Whole }),
            next(act, icon),
        ),
    };
    Lesson { topic, title, sentence, next }
}

/// The card for a screen reader, which names the cells and what the coach's key does next.
pub fn spoken(coach: &Coach, game: &Game, turned: bool, lang: Lang) -> String {
    let Lesson { title, sentence, next, .. } = lesson(coach, game, Some(turned), lang);
    let next = next.action.map(|_| words::fill(lang, "mines.say.next", &[("name", &next.label)]));
    format!("{title}. {sentence} {}", next.unwrap_or_default())
}

/// The marks on show, each with its key among the words.
fn legend(coach: &Coach, game: &Game) -> Vec<(Mark, &'static str)> {
    let Some(proof) = coach.offers.first().filter(|_| coach.stage > Stage::Look) else { return Vec::new() };
    let verdict = marks::verdict(proof, game);
    let moving = |mark| coach.stage == Stage::Move && verdict == mark;
    let lines = [
        (Mark::Number, "numbers", !proof.numbers.is_empty()),
        (Mark::Known, "known", !proof.known.is_empty()),
        (Mark::Source, "source", !proof.sources.is_empty()),
        (Mark::Shared, "shared", !proof.shared.is_empty()),
        (Mark::Safe, "safe", moving(Mark::Safe)),
        (Mark::Mine, "mine", moving(Mark::Mine)),
        (Mark::WrongFlag, "wrong", moving(Mark::WrongFlag)),
        (Mark::Guess, "guess", moving(Mark::Guess)),
    ];
    lines.into_iter().filter(|line| line.2).map(|(mark, key, _)| (mark, key)).collect()
}

pub fn add_card(layer: &mut Layer<Action>, coach: &Coach, game: &Game, rect: Rect, screen: Screen) {
    let (lang, lesson) = (screen.lang, lesson(coach, game, None, screen.lang));
    let another = ui::button(word(lang, "another"), None, Action::Coach(Ask::Another));
    let another = ui::only_if(coach.offers.len() > 1, another);
    if rect.h < LEAST_FULL {
        return add_compact(layer, coach, game, lesson, another, rect, screen);
    }
    let estimated = coach.odds && coach.chances.as_ref().is_some_and(|odds| !odds.exact);
    let detail = if estimated { word(lang, "estimated") } else { String::new() };
    let roomy = rect.w >= 380.0;
    let mut rows = vec![
        Row::Coach(format!("{} · {}", say(lang, "coach"), lesson.topic)),
        Row::Text(lesson.title, ui::bold(if roomy { 28.0 } else { 22.0 }), Ink::Text, Align::Left),
        Row::Prose(lesson.sentence, if roomy { 17.0 } else { 15.0 }),
        Row::Spring,
        Row::Toggle(ui::Pick { detail, ..ui::pick(word(lang, "odds"), coach.odds, Action::Coach(Ask::Odds)) }),
        Row::Buttons(vec![lesson.next, another]),
    ];
    let mut spare = rect.h - ui::panel_height(&rows, rect.w, screen) - 16.0;
    let lines = legend(coach, game).len() as f32 * LEGEND_LINE;
    if lines > 0.0 && spare >= lines + 8.0 {
        rows.insert(3, Row::Own(lines, LEGEND));
        spare -= lines + 8.0;
    }
    if !coach.offers.is_empty() && spare >= CLOSE_UP_HEIGHTS.0 {
        rows.insert(3, Row::Own(spare.min(CLOSE_UP_HEIGHTS.1) + 8.0, CLOSE_UP));
    }
    ui::add_panel(layer, rows, rect, screen);
}

/// The sentence, with the buttons beside it in a strip and under it in a column.
fn add_compact(
    layer: &mut Layer<Action>,
    coach: &Coach,
    game: &Game,
    lesson: Lesson,
    another: Button<Action>,
    rect: Rect,
    screen: Screen,
) {
    let tight = rect.h < STRIP - 1.0;
    let mut area = ui::inset(rect, if tight { 3.0 } else { 10.0 });
    let (main, mut pair);
    if rect.h < LEAST_COLUMN {
        let gap = if tight { 2.0 } else { 6.0 };
        let column = ui::cut_right(&mut area, 2.0 * TOUCH + gap);
        let mut block = ui::centred(column.center(), column.w, column.w);
        (pair, main) = (ui::cut_top(&mut block, TOUCH), ui::cut_bottom(&mut block, TOUCH));
        area = Rect { x: rect.x + 12.0, w: column.x - rect.x - 17.0, ..area };
    } else {
        let mut row = ui::cut_bottom(&mut area, TOUCH);
        pair = ui::cut_right(&mut row, 2.0 * TOUCH + 6.0);
        (main, area.h) = (Rect { w: row.w - 6.0, ..row }, area.h - 4.0);
    }
    // The sentence matters most: it shrinks a little to keep its heading, and then takes the heading's place.
    let tall = |size| ui::prose_height(&lesson.sentence, size, area.w);
    let fitting = [(14.0, 22.0), (13.0, 22.0), (13.0, 0.0), (12.0, 0.0)]
        .into_iter()
        .find(|&(size, head)| tall(size) + head <= area.h);
    let (size, head) = fitting.unwrap_or((11.0, 0.0));
    let spare = (area.h - head - tall(size)).max(0.0);
    area.y += if rect.h < LEAST_COLUMN { spare / 2.0 } else { 0.0 };
    area.h -= spare;
    layer.widgets.push(ui::shown(rect, String::new(), Look::Card { radius: 16.0 }));
    if head > 0.0 {
        let named = coach.stage == Stage::Reason || coach.offers.first().is_some_and(|proof| proof.pattern.is_some());
        let line = Rect { h: 18.0, ..ui::cut_top(&mut area, head) };
        layer.widgets.push(ui::shown(line, if named { lesson.topic } else { lesson.title }, Look::Coach));
    }
    let lines = legend(coach, game).len() as f32 * LEGEND_LINE;
    if rect.h >= LEAST_COLUMN && spare >= lines {
        let below = Rect { y: area.bottom() + (spare - lines).min(6.0), h: lines, ..area };
        layer.widgets.push(ui::shown(below, String::new(), Look::Own(LEGEND)));
    }
    let odds =
        ui::lit_if(coach.odds, ui::named(screen.lang, "mines.coach.odds", Icon::Percent, Action::Coach(Ask::Odds)));
    layer.widgets.extend([
        ui::shown(area, lesson.sentence, Look::Prose(size)),
        ui::place(lesson.next, Form::Inline, main),
        ui::place(Button { icon: Some(Icon::Restart), ..another }, Form::IconOnly, ui::cut_left(&mut pair, TOUCH)),
        ui::place(odds, Form::IconOnly, ui::cut_right(&mut pair, TOUCH)),
    ]);
}

pub fn draw_picture(canvas: &mut Canvas, coach: &Coach, game: &Game, number: u32, mut rect: Rect) {
    if number == CLOSE_UP {
        return draw_close_up(canvas, coach, game, ui::centred(rect.center(), rect.w, rect.h - 8.0));
    }
    for (mark, key) in legend(coach, game) {
        let mut line = ui::cut_top(&mut rect, LEGEND_LINE);
        marks::draw(canvas, mark, ui::centred(ui::cut_left(&mut line, 38.0).center() - vec2(6.0, 0.0), 25.0, 25.0));
        let label = word(canvas.screen.lang, &format!("legend.{key}"));
        ui::text_in(canvas, &label, line, ui::regular(14.0), Align::Left, canvas.theme.muted);
    }
}

/// The cells of the proof, as large as fits, with as many whole cells around them as there is room for.
fn draw_close_up(canvas: &mut Canvas, coach: &Coach, game: &Game, well: Rect) {
    let Some(proof) = coach.offers.first() else { return };
    ui::fill(canvas, well, 16.0, if canvas.theme.dark { canvas.theme.page } else { canvas.theme.button });
    let room = ui::inset(well, 12.0);
    let mut grid = camera::grid(camera::looking_at((0, 0), Zoom::Whole), game.size, room, canvas.screen);
    (grid.origin, grid.cell) = (ui::Vec2::ZERO, 1.0);
    let mut cells = marks::region(proof, game);
    proof.sources.iter().for_each(|source| cells.push(source.0));
    let cells = cells.into_iter().map(|cell| camera::cell_rect(&grid, cell));
    let wanted = cells.reduce(Rect::combine_with).unwrap_or_default();
    grid.cell = (room.size() / wanted.size()).min_element().clamp(1.0, 64.0).floor();
    let span = (room.size() / grid.cell).floor().min(grid.span);
    let first = (wanted.center() - span / 2.0).round().min(grid.span - span).max(ui::Vec2::ZERO);
    grid.card = ui::centred(room.center(), span.x * grid.cell - 1.0, span.y * grid.cell - 1.0);
    grid.origin = grid.card.point() - 0.5 - first * grid.cell;
    let [columns, rows] = camera::visible(&grid);
    ui::clipped(canvas, well, |canvas| {
        for cell in rows.flat_map(|row| columns.clone().map(move |column| camera::turn(grid.turned, (column, row)))) {
            // The proof's marks bring their own digits.
            let marked = coach.stage > Stage::Look && proof.numbers.iter().any(|number| number.0 == cell);
            let picture = tiles::Picture::Face(if marked { rules::Face::Number(0) } else { rules::face(game, cell) });
            tiles::draw(canvas, picture, board::tile_rect(canvas, &grid, cell), canvas.theme.hidden[1]);
        }
        marks::draw_stage(canvas, coach, game, &grid);
    });
}
