//! The card that follows a game's end, with as much as there is room for.

use super::coach::{self, Mark};
use super::tally::{self, Remark, Tally};
use super::tiles::{self, Picture};
use super::{Action, State};
use crate::minesweeper::rules::{Bbbv, Face, Game, Status};
use crate::shell::{AppDialog, Command, Origin};
use crate::ui::{self, Align, Canvas, Icon, Ink, Layer, Look, Rect, Row, Screen, Shape, Widget};
use crate::words::{self, Lang, say};

/// The tiles that the legend explains, each with its key among the words. Their places are their numbers as a
/// [`Look::Own`].
const SAMPLES: [(Picture, &str); 4] = [
    (Picture::Cleared, "cleared"),
    (Picture::Face(Face::FatalMine), "fatal"),
    (Picture::Face(Face::Mine), "unflagged"),
    (Picture::Face(Face::WrongFlag), "wrong"),
];
// The other strips that are filled here: the legend's line for the coach's tick, the headline and the remark.
const MISSED: u32 = 4;
const HEADER: u32 = 5;
const REMARK: u32 = 6;
/// The least width of a card with three figures or buttons side by side.
const THREE_ABREAST: f32 = 340.0;

/// How much the card shows. Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Headline,
    BriefRemark,
    AllButtons,
    /// What matters most: after a loss the proof, and after a win the figures.
    ProofOrFigures,
    ProofAndFigures,
    Progress,
    Legend,
}

/// The most detail that fits in `room`. The headline and two buttons are always shown.
fn fitting(state: &State, tally: &Tally, room: Rect, screen: Screen) -> Detail {
    use Detail::*;
    let fits = |&detail: &Detail| {
        ui::panel_height(&rows(detail, state, tally, room.w, screen), room.w, screen) <= room.h + 0.5
    };
    [Legend, Progress, ProofAndFigures, ProofOrFigures, AllButtons, BriefRemark]
        .into_iter()
        .find(fits)
        .unwrap_or(Headline)
}

/// How much of the height of `room` the card needs.
pub fn height(state: &State, tally: &Tally, room: Rect, screen: Screen) -> f32 {
    ui::panel_height(&rows(fitting(state, tally, room, screen), state, tally, room.w, screen), room.w, screen)
}

fn is_wide(screen: Screen) -> bool {
    ui::shape(screen) == Shape::Wide
}

fn rows(detail: Detail, state: &State, tally: &Tally, width: f32, screen: Screen) -> Vec<Row<Action>> {
    let (game, lang, won) = (&state.attempt.game, screen.lang, state.attempt.game.status == Status::Won);
    let gap = || Row::Gap(if is_wide(screen) { 8.0 } else { 0.0 });
    let mut rows = vec![Row::Own(if is_wide(screen) { 56.0 } else { 44.0 }, HEADER)];
    if detail >= Detail::Progress {
        rows.extend([gap(), Row::Progress(tally::share_cleared(game))]);
    }
    // A win has its time in the headline.
    let [time, bbbv, speed, clicks, efficiency] = tally::figures(game, tally.bbbv, lang);
    if won && detail >= Detail::Progress {
        rows.extend([gap(), Row::Figures(vec![bbbv, clicks]), Row::Figures(vec![speed, efficiency])]);
    } else if detail >= if won { Detail::ProofOrFigures } else { Detail::ProofAndFigures } {
        let mut figures = if won { vec![speed, bbbv, efficiency] } else { vec![time, bbbv, speed] };
        if width < THREE_ABREAST || tally.bbbv.total > 999 {
            figures.remove(1);
        }
        rows.extend([gap(), Row::Figures(figures)]);
    }
    let (remark, padding) = remark_rows(detail, state, tally, screen);
    if !remark.is_empty() {
        let inner = width - ui::panel_height::<Action>(&[], width, screen) - 2.0 * padding;
        rows.extend([gap(), Row::Own(ui::rows_height(&remark, inner, screen) + 2.0 * padding, REMARK)]);
    }
    if detail >= Detail::Legend {
        rows.push(gap());
        rows.extend((0..=MISSED).filter(|&line| count(line, game, tally) > 0).map(|line| Row::Own(24.0, line)));
    }
    let [first, second] = buttons(detail, state, width, lang);
    rows.extend([gap(), Row::Spring, Row::Buttons(first)]);
    if !second.is_empty() {
        rows.extend([Row::Gap(if is_wide(screen) { 4.0 } else { 0.0 }), Row::Buttons(second)]);
    }
    rows
}

/// What stands on the coach's tinted card, and the room around it.
fn remark_rows(detail: Detail, state: &State, tally: &Tally, screen: Screen) -> (Vec<Row<Action>>, f32) {
    let remark = tally::remark(state, tally, None, screen.lang).filter(|_| detail >= Detail::BriefRemark);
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
fn buttons(detail: Detail, state: &State, width: f32, lang: Lang) -> [Vec<ui::Button<Action>>; 2] {
    let named = |key, icon, action| ui::named(lang, key, icon, action);
    let (ordinary, lost) = (state.shell.tag.origin == Origin::Ordinary, state.attempt.game.status == Status::Lost);
    let (main, change) = if ordinary {
        (
            ui::named_primary(lang, "new-game", Icon::Plus, Action::Shell(Command::Start)),
            named("mines.change", Icon::Sliders, Action::Shell(Command::New)),
        )
    } else {
        (
            ui::named_primary(lang, "share", Icon::Share, Action::Shell(Command::Open(AppDialog::Share))),
            named("new-game", Icon::Plus, Action::Shell(Command::New)),
        )
    };
    let undo = named("undo", Icon::Undo, Action::Undo);
    let retry = named("mines.retry", Icon::Restart, Action::Shell(Command::Replay));
    let review = named("mines.review", Icon::Search, Action::Shell(Command::Review));
    match lost {
        _ if detail < Detail::AllButtons => [vec![main, if lost { undo } else { change }], vec![]],
        false => [vec![main], vec![change, review]],
        true if ordinary || width < THREE_ABREAST => [vec![main, retry], vec![undo, review]],
        true => [vec![main, change], vec![undo, retry, review]],
    }
}

/// For a review: all five figures, or four in a narrow card.
pub fn figure_rows(game: &Game, bbbv: Bbbv, width: f32, lang: Lang) -> Vec<Row<Action>> {
    let [time, bbbv, speed, clicks, efficiency] = tally::figures(game, bbbv, lang);
    let pace = if width < THREE_ABREAST { vec![speed, efficiency] } else { vec![speed, clicks, efficiency] };
    vec![Row::Figures(vec![time, bbbv]), Row::Figures(pace)]
}

/// How many cells a line of the legend is about.
fn count(line: u32, game: &Game, tally: &Tally) -> usize {
    let cleared = if game.status == Status::Won { game.size.mines } else { 0 };
    [cleared, tally.fatal_mines, tally.unflagged_mines, tally.wrong_flags, tally.missed.iter().count()][line as usize]
}

pub fn add(layer: &mut Layer<Action>, state: &State, tally: &Tally, rect: Rect, screen: Screen) {
    let (detail, game) = (fitting(state, tally, rect, screen), &state.attempt.game);
    ui::add_panel(layer, rows(detail, state, tally, rect.w, screen), rect, screen);
    // Rows cannot put words beside a picture or on one, so those strips are filled here.
    for mut widget in std::mem::take(&mut layer.widgets) {
        let words = match widget.look {
            Look::Own(REMARK) => {
                let (rows, padding) = remark_rows(detail, state, tally, screen);
                ui::stack(rows, ui::inset(widget.rect, padding), screen)
            }
            Look::Own(HEADER) => {
                widget.look = Look::Own((game.status == Status::Lost).into());
                headline(game, beside_tile(&mut widget.rect), screen.lang)
            }
            Look::Own(number) => {
                let key = format!("mines.legend.{}", SAMPLES.get(number as usize).map_or("missed", |sample| sample.1));
                let text = match number {
                    MISSED => say(screen.lang, &key),
                    _ => words::count(screen.lang, &key, count(number, game, tally) as i64, &[]),
                };
                vec![line(beside_tile(&mut widget.rect), text, ui::regular(14.0), Ink::Muted)]
            }
            _ => Vec::new(),
        };
        let scrolls = widget.scrolls;
        layer.widgets.push(widget);
        layer.widgets.extend(words.into_iter().map(|line| Widget { scrolls, ..line }));
    }
}

/// Cuts a strip down to the square at its left, and returns the room for words beside it.
fn beside_tile(strip: &mut Rect) -> Rect {
    let mut rest = *strip;
    *strip = ui::cut_left(&mut rest, strip.h);
    ui::cut_left(&mut rest, 12.0);
    rest
}

fn line(rect: Rect, text: String, style: ui::Type, ink: Ink) -> Widget<Action> {
    let style = ui::shrunk(&text, style, rect.w - 1.0);
    ui::shown(rect, text, Look::Text { style, ink, align: Align::Left })
}

fn headline(game: &Game, mut strip: Rect, lang: Lang) -> Vec<Widget<Action>> {
    let (title, detail) = tally::headline(game, lang);
    let styles =
        if strip.h > 50.0 && strip.w > 230.0 { (ui::HEADING, ui::BODY) } else { (ui::bold(21.0), ui::CAPTION) };
    let title_height = strip.h * 0.6;
    let top = ui::cut_top(&mut strip, title_height);
    vec![line(top, title, styles.0, Ink::Text), line(strip, detail, styles.1, Ink::Muted)]
}

pub fn draw_picture(canvas: &mut Canvas, number: u32, rect: Rect) {
    let theme = canvas.theme;
    match number {
        MISSED => coach::draw_mark(canvas, Mark::Safe, rect),
        REMARK => {
            let tint = if theme.dark { ui::mix(theme.card, theme.accent, 0.1) } else { ui::rgb(0xE3FAF3) };
            ui::fill(canvas, rect, ui::BUTTON_RADIUS, tint);
        }
        _ => tiles::draw(canvas, SAMPLES[number as usize].0, rect, theme.hidden[0]),
    }
}
