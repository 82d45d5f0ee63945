//! The coach's card, from a full panel down to a strip under the board.

use super::marks::{self, Mark};
use super::{Ask, Coach, FIRST_PICTURE, Stage};
use crate::minesweeper::coach::proof::{Proof, Rule};
use crate::minesweeper::coach::sentences::{self, Telling};
use crate::minesweeper::rules::{self, Game};
use crate::minesweeper::view::camera::{self, Grid};
use crate::minesweeper::view::{Action, tiles};
use crate::ui::{self, Align, Button, Canvas, Form, Icon, Ink, Layer, Look, Rect, Row, Screen, TOUCH, vec2};
use crate::words::{self, Lang, say};

const CLOSE_UP: u32 = FIRST_PICTURE;
const LEGEND: u32 = FIRST_PICTURE + 1;
const HEAD: u32 = FIRST_PICTURE + 2;
const BOOK: u32 = FIRST_PICTURE + 3;
const LEGEND_LINE: f32 = 30.0;
/// The least and the most height of the close-up.
const CLOSE_UP_HEIGHTS: (f32, f32) = (110.0, 280.0);
/// A card lower than this has no room for a title and a row for each control.
const LEAST_FULL: f32 = 440.0;
/// A card lower than this keeps its buttons beside the sentence.
const LEAST_COLUMN: f32 = 150.0;
/// The card's heights: beside a low board, under a board, and where room is short.
pub const PANEL: f32 = 680.0;
pub const STRIP: f32 = 120.0;
pub const TIGHT_STRIP: f32 = 2.0 * TOUCH + 14.0;

/// What the card says at one stage.
struct Lines {
    /// The kind of proof, or the pattern's name.
    topic: String,
    title: String,
    sentence: String,
    next: Button<Action>,
    another: Button<Action>,
    /// It leads to the chapter that teaches this.
    page: Option<Button<Action>>,
}

fn word(lang: Lang, key: &str) -> String {
    say(lang, &format!("mines.coach.{key}"))
}

fn lines(coach: &Coach, game: &Game, spoken: Option<bool>, lang: Lang) -> Lines {
    let next = |key, icon| ui::primary(word(lang, key), Some(icon), Action::Coach(Ask::More));
    let another = ui::button(word(lang, "another"), None, Action::Coach(Ask::Another));
    let another = ui::only_if(coach.offers.len() > 1, another);
    let Some(proof) = coach.offers.first() else {
        let sentence = say(lang, if game.board.is_some() { "mines.ready.given" } else { "mines.ready" });
        let next = ui::only_if(false, next("why", Icon::Bulb));
        return Lines { topic: word(lang, "start"), title: word(lang, "waiting"), sentence, next, another, page: None };
    };
    let verdict = marks::verdict(proof, game);
    let topic = match (sentences::pattern(proof, lang), proof.rule) {
        (Some(name), _) => name,
        (_, Rule::Crowded | Rule::Full) => word(lang, "one"),
        (_, Rule::Pair { .. }) => word(lang, "two"),
        (_, Rule::Chain { .. }) => word(lang, "chain"),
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
    let told = |telling| sentences::sentence(proof, telling, spoken, lang);
    let look = || match spoken.zip(super::focus(coach)) {
        Some((turned, cell)) => {
            words::fill(lang, &format!("mines.say.look.{key}"), &[("cell", &sentences::place(cell, turned, lang))])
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
    let page = super::page(coach, game).map(|page| ui::named(lang, "course.page", Icon::Book, page));
    // A studied position does not say what lies under a cell.
    let next = ui::only_if(!coach.is_blind || coach.stage < Stage::Move || act != "open", next);
    Lines { topic, title, sentence, next, another, page }
}

/// The card for a screen reader, which names the cells and what the coach's key does next.
pub fn spoken(coach: &Coach, game: &Game, turned: bool, lang: Lang) -> String {
    let Lines { title, sentence, next, .. } = lines(coach, game, Some(turned), lang);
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
        (Mark::Forced(true), "forced.mine", proof.forced.iter().any(|forced| forced.1)),
        (Mark::Forced(false), "forced.safe", proof.forced.iter().any(|forced| !forced.1)),
        (Mark::Safe, "safe", moving(Mark::Safe)),
        (Mark::Mine, "mine", moving(Mark::Mine)),
        (Mark::WrongFlag, "wrong", moving(Mark::WrongFlag)),
        (Mark::Guess, "guess", moving(Mark::Guess)),
    ];
    lines.into_iter().filter(|line| line.2).map(|(mark, key, _)| (mark, key)).collect()
}

pub fn add_card(layer: &mut Layer<Action>, coach: &Coach, game: &Game, rect: Rect, screen: Screen) {
    let (lang, said) = (screen.lang, lines(coach, game, None, screen.lang));
    if rect.h < LEAST_FULL {
        return add_compact(layer, coach, game, said, rect, screen);
    }
    let estimated = coach.odds && coach.chances.as_ref().is_some_and(|odds| !odds.exact);
    let detail = word(lang, if estimated { "estimated" } else { "percent" });
    let roomy = rect.w >= 380.0;
    let mut rows = vec![
        Row::Own(18.0, HEAD),
        Row::Text(said.title, ui::bold(if roomy { 28.0 } else { 22.0 }), Ink::Text, Align::Left),
        Row::Prose(said.sentence, if roomy { 17.0 } else { 15.0 }),
        Row::Spring,
        Row::Toggle(ui::Pick { detail, ..ui::pick(word(lang, "odds"), coach.odds, Action::Coach(Ask::Odds)) }),
        Row::Buttons(vec![said.next, said.another]),
    ];
    let mut spare = rect.h - ui::panel_height(&rows, rect.w, screen) - 16.0;
    let legend_height = legend(coach, game).len() as f32 * LEGEND_LINE;
    if legend_height > 0.0 && spare >= legend_height + 8.0 {
        rows.insert(3, Row::Own(legend_height, LEGEND));
        spare -= legend_height + 8.0;
    }
    if !coach.offers.is_empty() && spare >= CLOSE_UP_HEIGHTS.0 {
        rows.insert(3, Row::Own(spare.min(CLOSE_UP_HEIGHTS.1) + 8.0, CLOSE_UP));
    }
    ui::add_panel(layer, rows, rect, screen);
    ui::fill_strip(layer, HEAD, |mut strip| {
        let corner = ui::cut_right(&mut strip, TOUCH);
        let page =
            said.page.map(|page| ui::place(page, Form::IconOnly, Rect { y: corner.y - 14.0, h: TOUCH, ..corner }));
        [ui::shown(strip, format!("{} · {}", say(lang, "coach"), said.topic), Look::Coach)]
            .into_iter()
            .chain(page)
            .collect()
    });
}

/// The places of a compact card's sentence, its main button and its two small ones. The buttons are beside the
/// sentence in a strip, and under it in a column.
fn divide(card: Rect) -> (Rect, Rect, Rect) {
    let tight = card.h < STRIP - 1.0;
    let mut area = ui::inset(card, if tight { 6.0 } else { 10.0 });
    if card.h < LEAST_COLUMN {
        let column = ui::cut_right(&mut area, 2.0 * TOUCH + if tight { 2.0 } else { 6.0 });
        let mut block = ui::centred(column.center(), column.w, column.w);
        let (pair, main) = (ui::cut_top(&mut block, TOUCH), ui::cut_bottom(&mut block, TOUCH));
        (Rect { x: card.x + 12.0, w: column.x - card.x - 17.0, ..area }, main, pair)
    } else {
        let mut row = ui::cut_bottom(&mut area, TOUCH);
        let pair = ui::cut_right(&mut row, 2.0 * TOUCH + 6.0);
        (Rect { h: area.h - 4.0, ..area }, Rect { w: row.w - 6.0, ..row }, pair)
    }
}

fn add_compact(layer: &mut Layer<Action>, coach: &Coach, game: &Game, said: Lines, rect: Rect, screen: Screen) {
    let (mut area, main, mut pair) = divide(rect);
    // The sentence matters most: it shrinks a little to keep its heading, and then takes the heading's place.
    let tall = |size| ui::prose_height(&said.sentence, size, area.w);
    let fitting = [(14.0, 22.0), (13.0, 22.0), (13.0, 0.0), (12.0, 0.0)]
        .into_iter()
        .find(|&(size, head)| tall(size) + head <= area.h);
    let (size, head) = fitting.unwrap_or((11.0, 0.0));
    let spare = (area.h - head - tall(size)).max(0.0);
    area.y += if rect.h < LEAST_COLUMN { spare / 2.0 } else { 0.0 };
    area.h -= spare;
    layer.widgets.push(ui::shown(rect, String::new(), Look::Card { radius: 16.0 }));
    if let Some(Button { label, action: Some(action), .. }) = said.page {
        let words = divide(rect).0;
        layer.widgets.push(ui::control(words, label, Look::Area, action));
    }
    if head > 0.0 {
        let named = coach.stage == Stage::Reason || coach.offers.first().is_some_and(|proof| proof.pattern.is_some());
        let mut line = Rect { h: 18.0, ..ui::cut_top(&mut area, head) };
        layer.widgets.extend(
            coach.offers.first().map(|_| ui::shown(ui::cut_right(&mut line, 22.0), String::new(), Look::Own(BOOK))),
        );
        layer.widgets.push(ui::shown(line, if named { said.topic } else { said.title }, Look::Coach));
    }
    let legend_height = legend(coach, game).len() as f32 * LEGEND_LINE;
    if rect.h >= LEAST_COLUMN && spare >= legend_height {
        let below = Rect { y: area.bottom() + (spare - legend_height).min(6.0), h: legend_height, ..area };
        layer.widgets.push(ui::shown(below, String::new(), Look::Own(LEGEND)));
    }
    let odds =
        ui::lit_if(coach.odds, ui::named(screen.lang, "mines.coach.odds", Icon::Percent, Action::Coach(Ask::Odds)));
    layer.widgets.extend([
        ui::shown(area, said.sentence, Look::Prose(size)),
        ui::place(said.next, Form::Inline, main),
        ui::place(Button { icon: Some(Icon::Restart), ..said.another }, Form::IconOnly, ui::cut_left(&mut pair, TOUCH)),
        ui::place(odds, Form::IconOnly, ui::cut_right(&mut pair, TOUCH)),
    ]);
}

pub fn draw_picture(canvas: &mut Canvas, coach: &Coach, game: &Game, number: u32, mut rect: Rect) {
    if number == BOOK {
        return ui::icon(canvas, Icon::Book, rect.center(), 18.0, canvas.theme.accent_text);
    } else if number == CLOSE_UP {
        return draw_close_up(canvas, coach, game, ui::centred(rect.center(), rect.w, rect.h - 8.0));
    }
    for (mark, key) in legend(coach, game) {
        let mut line = ui::cut_top(&mut rect, LEGEND_LINE);
        marks::draw(canvas, mark, ui::centred(ui::cut_left(&mut line, 38.0).center() - vec2(6.0, 0.0), 25.0, 25.0));
        let label = word(canvas.screen.lang, &format!("legend.{key}"));
        ui::text_in(canvas, &label, line, ui::regular(14.0), Align::Left, canvas.theme.muted);
    }
}

fn draw_close_up(canvas: &mut Canvas, coach: &Coach, game: &Game, well: Rect) {
    let Some(proof) = coach.offers.first() else { return };
    draw_excerpt(canvas, proof, coach.stage > Stage::Look, game, well, |canvas, grid| {
        marks::draw_stage(canvas, coach, game, grid)
    });
}

/// The cells around a proof, under the marks that `draw_marks` paints. With `bare` those bring their own digits.
pub fn draw_excerpt(
    canvas: &mut Canvas,
    proof: &Proof,
    bare: bool,
    game: &Game,
    well: Rect,
    draw_marks: impl Fn(&mut Canvas, &Grid),
) {
    ui::fill(canvas, well, 16.0, if canvas.theme.dark { canvas.theme.page } else { canvas.theme.button });
    let is_local = !proof.numbers.is_empty() || rules::area(game.size) > 100;
    let cells = if is_local { marks::extent(proof, game) } else { rules::cells(game.size).collect() };
    let grid = camera::close_up(game.size, &cells, ui::inset(well, 12.0), canvas.screen);
    ui::clipped(canvas, if game.size.topology.hex { ui::inset(well, 6.0) } else { well }, |canvas| {
        tiles::shaped(canvas, game.size, |canvas| {
            for cell in camera::cells_in_view(&grid) {
                let marked = bare && proof.numbers.iter().any(|number| number.0 == cell);
                let (face, tile) = (rules::face(game, cell), tiles::tile_rect(canvas, &grid, cell));
                if grid.card.contains(tile.center()) {
                    tiles::draw(
                        canvas,
                        if marked { rules::Face::Number(0) } else { face },
                        tile,
                        canvas.theme.hidden[1],
                    );
                }
            }
            draw_marks(canvas, &grid);
        })
    });
}
