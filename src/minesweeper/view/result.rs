//! The card that follows a game's end, with as much as there is room for.

use super::coach::{self, Mark};
use super::tally::{self, Figures, LEGEND, Remark, Tally};
use super::{Action, State, tiles};
use crate::minesweeper::rules::{Game, Status};
use crate::shell::{self, Command, Origin};
use crate::ui::{self, Align, Button, Canvas, Icon, Ink, Layer, Look, Rect, Row, Screen, Shape};
use crate::words::{self, Lang, say};

// The pictures, as a `Look::Own`. Each line of the `LEGEND` has its place there as its number. Then come the coach's tick
// and the remark's card.
const MISSED: u32 = 4;
const REMARK: u32 = 5;
/// Added to a picture's number, this gives the strip of its line in the legend.
const STRIPS: u32 = 10;
/// The least width of a card with three figures side by side.
const THREE_ABREAST: f32 = 340.0;

/// How much the card shows. Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    BriefRemark,
    /// What matters most: after a loss the proof, and after a win the figures.
    ProofOrFigures,
    ProofAndFigures,
    Progress,
    Legend,
}

/// The most detail that fits in `room`, and its rows.
fn fitting(state: &State, tally: &Tally, room: Rect, screen: Screen) -> Option<(Detail, Vec<Row<Action>>)> {
    use Detail::{BriefRemark, Legend, Progress, ProofAndFigures, ProofOrFigures};
    let laid_out = |detail| (detail, rows(detail, state, tally, room.w, screen));
    let fits = |(_, rows): &(_, Vec<_>)| ui::panel_height(rows, room.w, screen) <= room.h + 0.5;
    [Legend, Progress, ProofAndFigures, ProofOrFigures, BriefRemark].into_iter().map(laid_out).find(fits)
}

/// How much of the height of `room` the card needs.
pub fn height(state: &State, tally: &Tally, room: Rect, screen: Screen) -> f32 {
    fitting(state, tally, room, screen).map_or(room.h, |(_, rows)| ui::panel_height(&rows, room.w, screen))
}

fn is_wide(screen: Screen) -> bool {
    ui::shape(screen) == Shape::Wide
}

fn rows(detail: Detail, state: &State, tally: &Tally, width: f32, screen: Screen) -> Vec<Row<Action>> {
    let (game, lang, won) = (&state.attempt.game, screen.lang, state.attempt.game.status == Status::Won);
    let gap = || Row::Gap(if is_wide(screen) { 8.0 } else { 0.0 });
    let (title, subtitle) = tally::headline(game, lang);
    let mut rows =
        vec![Row::Headline((!won).into(), title, shell::after_origin(state.shell.tag.origin, subtitle, lang))];
    if detail >= Detail::Progress {
        rows.extend([gap(), Row::Progress(tally::share_cleared(game))]);
    }
    // A win has its time in the headline.
    let [time, bbbv, speed, clicks, efficiency] = tally::figures(game, tally.figures.bbbv, lang);
    let has_wells = detail >= if won { Detail::ProofOrFigures } else { Detail::ProofAndFigures };
    let mut has_all = has_wells;
    if won && detail >= Detail::Progress {
        rows.extend([gap(), Row::Figures(vec![bbbv, clicks]), Row::Figures(vec![speed, efficiency])]);
    } else if has_wells {
        let mut figures = if won { vec![speed, bbbv, efficiency] } else { vec![time, bbbv, speed] };
        if width < THREE_ABREAST || tally.figures.bbbv.total > 999 {
            has_all = false;
            figures.remove(1);
        }
        rows.extend([gap(), Row::Figures(figures)]);
    }
    rows.push(Row::Text(tally::in_a_line(game, tally.figures, !has_all, lang), ui::CAPTION, Ink::Muted, Align::Left));
    let (remark, padding) = remark_rows(detail, state, tally, screen);
    if !remark.is_empty() {
        let inner = width - ui::panel_height::<Action>(&[], width, screen) - 2.0 * padding;
        rows.extend([gap(), Row::Own(ui::rows_height(&remark, inner, screen) + 2.0 * padding, REMARK)]);
    }
    if detail >= Detail::Legend {
        rows.push(gap());
        rows.extend(
            (0..MISSED).filter(|&line| tally.faces[line as usize] > 0).map(|line| Row::Own(24.0, STRIPS + line)),
        );
        rows.extend(
            tally.missed.iter().filter(|_| tally.wrong_flag.is_none()).map(|_| Row::Own(24.0, STRIPS + MISSED)),
        );
    }
    let [first, second] = buttons(state, lang);
    rows.extend([gap(), Row::Spring, Row::Buttons(first)]);
    if !second.is_empty() {
        rows.extend([Row::Gap(if is_wide(screen) { 4.0 } else { 0.0 }), Row::Buttons(second)]);
    }
    rows
}

/// What stands on the coach's tinted card, and the room around it.
fn remark_rows(detail: Detail, state: &State, tally: &Tally, screen: Screen) -> (Vec<Row<Action>>, f32) {
    let remark = tally::remark(state, tally, None, screen.lang);
    let Some(Remark { heading, brief, full }) = remark else { return (Vec::new(), 0.0) };
    let won = state.attempt.game.status == Status::Won;
    if detail < if won { Detail::ProofAndFigures } else { Detail::ProofOrFigures } {
        (vec![Row::Prose(brief, if ui::cramped(screen) { 13.0 } else { 14.0 })], 8.0)
    } else if won || !is_wide(screen) {
        (vec![Row::Coach(heading), Row::Prose(full, 14.0)], if is_wide(screen) { 16.0 } else { 10.0 })
    } else {
        let title = Row::Text(heading, ui::TITLE, Ink::Text, Align::Left);
        (vec![Row::Coach(say(screen.lang, "coach")), title, Row::Prose(full, 15.0)], 16.0)
    }
}

/// Two rows of buttons. Those that do not fit are in the pause dialog.
fn buttons(state: &State, lang: Lang) -> [Vec<Button<Action>>; 2] {
    let named = |key, icon, action| ui::named(lang, key, icon, action);
    let (ordinary, lost) = (state.shell.tag.origin == Origin::Ordinary, state.attempt.game.status == Status::Lost);
    let [main, change] = shell::ways_on(crate::minesweeper::GAME, state.shell.tag.origin, Action::Shell, lang);
    let undo = named("undo", Icon::Undo, Action::Undo);
    let retry = named("mines.retry", Icon::Restart, Action::Shell(Command::Replay));
    let review = named("mines.review", Icon::Search, Action::Shell(Command::Review));
    match lost {
        false => [vec![main], vec![change, review]],
        true if ordinary => [vec![main, retry], vec![undo, review]],
        true => [shell::retry_first(retry, main).into(), vec![undo, review]],
    }
}

/// For a review: all five figures, or four in a narrow card.
pub fn figure_rows(game: &Game, counted: Figures, width: f32, lang: Lang) -> Vec<Row<Action>> {
    let [time, bbbv, speed, clicks, efficiency] = tally::figures(game, counted.bbbv, lang);
    let rest = Row::Text(tally::in_a_line(game, counted, false, lang), ui::CAPTION, Ink::Muted, Align::Left);
    let pace = if width < THREE_ABREAST { vec![speed, efficiency] } else { vec![speed, clicks, efficiency] };
    vec![Row::Figures(vec![time, bbbv]), Row::Figures(pace), rest]
}

pub fn add(layer: &mut Layer<Action>, state: &State, tally: &Tally, rect: Rect, screen: Screen) {
    let Some((detail, rows)) = fitting(state, tally, rect, screen) else {
        return add_brief(layer, state, tally, rect, screen);
    };
    ui::add_panel(layer, rows, rect, screen);
    fill_strips(layer, state, tally, detail, screen);
}

/// Where the card has no room: a line or two, and a button that leads to the rest.
fn add_brief(layer: &mut Layer<Action>, state: &State, tally: &Tally, mut rect: Rect, screen: Screen) {
    let (line, main) = (ui::cut_bottom(&mut rect, ui::TOUCH), buttons(state, screen.lang)[0].swap_remove(0));
    add_lines(layer, state, tally, Rect { h: rect.h - 4.0, ..rect }, screen);
    layer.widgets.extend(ui::side_by_side(vec![main, details(screen.lang)], ui::Form::Inline, line, 8.0));
}

/// The result in as many words as fit.
pub fn add_lines(layer: &mut Layer<Action>, state: &State, tally: &Tally, mut room: Rect, screen: Screen) {
    let (game, lang) = (&state.attempt.game, screen.lang);
    let (title, time) = (tally::headline(game, lang).0, words::precise_clock(lang, game.clock_ms.into()));
    let remark = tally::remark(state, tally, None, lang);
    let texts = match (game.status, remark) {
        (Status::Won, remark) => {
            let [_, _, (label, speed), ..] = tally::figures(game, tally.figures.bbbv, lang);
            let rank = remark.map_or(String::new(), |remark| format!(" · {}", remark.heading));
            let detail = format!("{label} {speed} · {time}{rank}");
            let headline = vec![Row::Spring, Row::Headline(0, title.clone(), detail.clone()), Row::Spring];
            if ui::rows_height(&headline, room.w, screen) <= room.h {
                return layer.widgets.extend(ui::stack(headline, room, screen));
            }
            [detail, time].map(|text| format!("<m>{title}</> {text}"))
        }
        (_, Some(remark)) => {
            [format!("{}. {}", remark.heading, remark.full), remark.brief].map(|text| format!("<x>{title}.</> {text}"))
        }
        (_, None) => {
            let figures = tally::in_a_line(game, tally.figures, true, lang);
            [figures, String::new()].map(|text| format!("<x>{title}.</> {text}"))
        }
    };
    // The card's picture heads these lines too, where they can spare the width.
    let side = room.h.min(ui::TOUCH);
    if ui::prose_height(&texts[1], 13.0, room.w - side - 10.0) <= room.h {
        let badge = ui::centred(ui::cut_left(&mut room, side).center(), side, side);
        layer.widgets.push(ui::shown(badge, String::new(), Look::Own((game.status == Status::Lost).into())));
        ui::cut_left(&mut room, 10.0);
    }
    let forms = [(0, 15.0), (0, 13.0), (1, 14.0), (1, 13.0), (1, 12.0)];
    let fits = |&(nth, size): &(usize, f32)| ui::prose_height(&texts[nth], size, room.w) <= room.h;
    let (nth, size) = forms.into_iter().find(fits).unwrap_or((1, 11.0));
    let text = ui::centred(room.center(), room.w, ui::prose_height(&texts[nth], size, room.w).min(room.h));
    layer.widgets.push(ui::shown(text, texts[nth].clone(), Look::Prose(size)));
}

pub fn details(lang: Lang) -> Button<Action> {
    ui::named(lang, "mines.details", Icon::Search, Action::Details)
}

/// The whole card, as a dialog.
pub fn sheet(state: &State, tally: &Tally, screen: Screen) -> Layer<Action> {
    // The rows are measured for a panel, whose padding differs from a dialog's.
    let inner = screen.w.min(416.0) - if ui::cramped(screen) { 40.0 } else { 72.0 };
    let width = inner.min(344.0) + ui::panel_height::<Action>(&[], inner, screen);
    let mut rows = rows(Detail::Legend, state, tally, width, screen);
    let foot = rows.split_off(rows.iter().position(|row| matches!(row, Row::Spring)).unwrap_or(rows.len()));
    let mut layer = shell::titled("mines.details", (rows, foot), Action::Shell, screen);
    fill_strips(&mut layer, state, tally, Detail::Legend, screen);
    layer
}

/// Rows cannot put words beside a picture or on one, so those strips are filled here.
fn fill_strips(layer: &mut Layer<Action>, state: &State, tally: &Tally, detail: Detail, screen: Screen) {
    for ((number, (_, key)), count) in (0..).zip(LEGEND).zip(tally.faces) {
        let key = if key == "cleared" && !tally.has_all_flags { "avoided" } else { key };
        let text = || words::count(screen.lang, &format!("mines.legend.{key}"), count as i64, &[]);
        caption(layer, number, text);
    }
    caption(layer, MISSED, || say(screen.lang, "mines.legend.missed"));
    ui::fill_strip(layer, REMARK, |strip| {
        let (rows, padding) = remark_rows(detail, state, tally, screen);
        let card = ui::shown(strip, String::new(), Look::Own(REMARK));
        [card].into_iter().chain(ui::stack(rows, ui::inset(strip, padding), screen)).collect()
    });
}

/// Fills a line of the legend with its picture, and words beside it.
fn caption(layer: &mut Layer<Action>, picture: u32, words: impl FnOnce() -> String) {
    ui::fill_strip(layer, STRIPS + picture, |strip| {
        let mut rest = strip;
        let tile = ui::shown(ui::cut_left(&mut rest, strip.h), String::new(), Look::Own(picture));
        ui::cut_left(&mut rest, 12.0);
        vec![tile, ui::one_line(rest, words(), ui::regular(14.0), Ink::Muted)]
    });
}

pub fn draw_picture(canvas: &mut Canvas, number: u32, rect: Rect) {
    let theme = canvas.theme;
    match number {
        MISSED => coach::draw_mark(canvas, Mark::Safe, rect),
        REMARK => {
            let tint = if theme.dark { ui::mix(theme.card, theme.accent, 0.1) } else { ui::rgb(0xE3FAF3) };
            ui::fill(canvas, rect, ui::BUTTON_RADIUS, tint);
        }
        _ => tiles::draw(canvas, LEGEND[number as usize].0, rect, theme.hidden[0]),
    }
}
