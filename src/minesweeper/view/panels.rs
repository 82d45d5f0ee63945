//! The cards beside or below the board: progress during a game, and the result after it.

use super::tiles::{self, Picture};
use super::{Action, sheets};
use crate::minesweeper::State;
use crate::minesweeper::rules::{self, Bbbv, Face, Game, Status};
use crate::ui::{self, Align, Canvas, Icon, Ink, Layer, Look, Rect, Row, Screen, Shape, Widget};
use crate::words::{self, Lang, say};

/// The tiles that head the result and explain the board, by their number as a [`Look::Own`].
const SAMPLES: [Picture; 5] = [
    Picture::Cleared,
    Picture::Face(Face::FatalMine),
    Picture::Face(Face::Mine),
    Picture::Face(Face::FlaggedMine),
    Picture::Face(Face::WrongFlag),
];
/// The row that holds the result's picture and two lines.
const HEADER: u32 = SAMPLES.len() as u32;
/// The least width of a card with three figures side by side.
const THREE_FIGURES: f32 = 340.0;

/// A finished game in figures.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    bbbv: Bbbv,
    /// How many cells show each of the [`SAMPLES`].
    counts: [usize; SAMPLES.len()],
}

pub fn tally(game: &Game) -> Option<Tally> {
    let count = |sample| rules::cells(game.size).filter(|&cell| tiles::picture(game, cell) == sample).count();
    rules::is_over(game).then(|| Tally { bbbv: rules::bbbv(game), counts: SAMPLES.map(count) })
}

fn share_cleared(game: &Game) -> f32 {
    game.safe_opened as f32 / rules::safe_cells(game.size) as f32
}

/// Rounded down, so that it says 100% only of a cleared board.
fn cleared_in_words(game: &Game, lang: Lang) -> String {
    let percent = game.safe_opened * 100 / rules::safe_cells(game.size);
    words::fill(lang, "mines.cleared", &[("percent", &percent.to_string())])
}

pub fn status_rows(state: &State, screen: Screen) -> Vec<Row<Action>> {
    let (game, lang) = (&state.round.game, screen.lang);
    let line = if game.status == Status::Ready { say(lang, "mines.ready") } else { cleared_in_words(game, lang) };
    let mut rows = vec![
        Row::Text(sheets::size_title(game.size, lang), ui::LABEL, Ink::Text, Align::Left),
        Row::Progress(share_cleared(game)),
        Row::Text(line, ui::CAPTION, Ink::Muted, Align::Left),
    ];
    if ui::shape(screen) == Shape::Short {
        let tip = say(lang, if screen.touch { "mines.tip.touch" } else { "mines.tip.mouse" });
        rows.extend([Row::Spring, Row::Text(tip, ui::CAPTION, Ink::Muted, Align::Left)]);
        // The narrow bar above this card has no room for it.
        let new_game = Row::Buttons(vec![ui::button(say(lang, "new-game"), Some(Icon::Plus), Action::New)]);
        rows.extend((screen.h >= 360.0).then_some(new_game));
    }
    rows
}

/// As much of the result as fits in `room`; at the least its headline and its buttons.
pub fn result_rows(state: &State, room: Rect, screen: Screen) -> Vec<Row<Action>> {
    let fits = |rows: &Vec<Row<Action>>| ui::panel_height(rows, room.w, screen) <= room.h + 0.5;
    let at = |detail| state.view.tally.map(|tally| result_at(detail, &state.round.game, tally, room.w, screen));
    (1..=3).rev().filter_map(at).find(fits).or_else(|| at(0)).unwrap_or_default()
}

/// Detail 1 adds the time and the speed, 2 the other figures and 3 the legend.
fn result_at(detail: u8, game: &Game, tally: Tally, width: f32, screen: Screen) -> Vec<Row<Action>> {
    let (lang, wide) = (screen.lang, ui::shape(screen) == Shape::Wide);
    let gap = || Row::Gap(if wide { 16.0 } else { 8.0 });
    let [time, bbbv, speed, clicks, efficiency] = figures(game, tally.bbbv, lang);
    let mut rows = vec![Row::Own(if wide { 56.0 } else { 44.0 }, HEADER)];
    let pace =
        if width < THREE_FIGURES { vec![speed.clone(), efficiency] } else { vec![speed.clone(), clicks, efficiency] };
    match detail {
        0 => {}
        1 => rows.extend([gap(), Row::Figures(vec![time, speed])]),
        _ => rows.extend([
            gap(),
            Row::Progress(share_cleared(game)),
            gap(),
            Row::Figures(vec![time, bbbv]),
            Row::Figures(pace),
        ]),
    }
    if detail >= 3 {
        rows.push(gap());
        rows.extend(
            (0..HEADER).filter(|&sample| tally.counts[sample as usize] > 0).map(|sample| Row::Own(24.0, sample)),
        );
        rows.push(Row::Gap(4.0));
    }
    let again = ui::primary(say(lang, "play-again"), Some(Icon::Restart), Action::Again);
    let other = ui::button(say(lang, "mines.change"), Some(Icon::Sliders), Action::New);
    rows.push(Row::Spring);
    if wide {
        rows.extend([gap(), Row::Buttons(vec![again]), Row::Gap(12.0), Row::Buttons(vec![other])]);
    } else {
        rows.push(Row::Buttons(vec![again, other]));
    }
    rows
}

fn figures(game: &Game, bbbv: Bbbv, lang: Lang) -> [(String, String); 5] {
    let solved = if game.status == Status::Won { String::new() } else { format!("{}/", bbbv.cleared) };
    [
        ("time", exact_time(game, lang)),
        ("mines.bbbv", format!("{solved}{}", bbbv.total)),
        ("mines.speed", rules::speed(game, bbbv).map_or("–".to_owned(), |speed| words::decimal(lang, speed, 2))),
        ("mines.clicks", words::number(lang, game.moves.len() as i64)),
        ("mines.efficiency", format!("{:.0}%", 100.0 * rules::efficiency(game, bbbv))),
    ]
    .map(|(key, value)| (say(lang, key), value))
}

fn exact_time(game: &Game, lang: Lang) -> String {
    format!("{}{}{:02}", words::clock(game.clock_ms.into()), say(lang, "language.point"), game.clock_ms % 1000 / 10)
}

pub fn add_result(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    ui::add_panel(layer, result_rows(state, rect, screen), rect, screen);
    // Rows cannot put words beside a picture, so each picture's strip is divided here.
    for mut widget in std::mem::take(&mut layer.widgets) {
        if let (Look::Own(number), Some(tally)) = (&widget.look, state.view.tally) {
            let (number, mut strip) = (*number, widget.rect);
            widget.rect = ui::cut_left(&mut strip, widget.rect.h);
            ui::cut_left(&mut strip, if number == HEADER { widget.rect.h / 4.0 } else { 12.0 });
            let (sample, lines) = match number {
                HEADER => headline(&state.round.game, strip, screen),
                _ => (number, vec![legend(number, tally, strip, screen)]),
            };
            widget.look = Look::Own(sample);
            layer.widgets.extend(lines.into_iter().map(|line| Widget { scrolls: widget.scrolls, ..line }));
        }
        layer.widgets.push(widget);
    }
}

fn line(rect: Rect, text: String, style: ui::Type, ink: Ink) -> Widget<Action> {
    let style = ui::shrunk(&text, style, rect.w - 1.0);
    ui::shown(rect, text, Look::Text { style, ink, align: Align::Left })
}

fn headline(game: &Game, mut strip: Rect, screen: Screen) -> (u32, Vec<Widget<Action>>) {
    let lang = screen.lang;
    let (sample, title, detail) = match game.status {
        Status::Won => (0, "mines.won", words::fill(lang, "mines.won.detail", &[("time", &exact_time(game, lang))])),
        _ => (1, "mines.lost", cleared_in_words(game, lang)),
    };
    let styles =
        if strip.h > 50.0 && strip.w > 230.0 { (ui::HEADING, ui::BODY) } else { (ui::bold(21.0), ui::CAPTION) };
    let top = ui::cut_top(&mut { strip }, strip.h * 0.6);
    ui::cut_top(&mut strip, top.h);
    (sample, vec![line(top, say(lang, title), styles.0, Ink::Text), line(strip, detail, styles.1, Ink::Muted)])
}

fn legend(sample: u32, tally: Tally, strip: Rect, screen: Screen) -> Widget<Action> {
    let key = ["cleared", "fatal", "unflagged", "flagged", "wrong"][sample as usize];
    let text = words::count(screen.lang, &format!("mines.legend.{key}"), tally.counts[sample as usize] as i64, &[]);
    line(strip, text, ui::regular(14.0), Ink::Muted)
}

pub fn draw_sample(canvas: &mut Canvas, number: u32, rect: Rect) {
    tiles::draw(canvas, SAMPLES[number as usize], rect, canvas.theme.hidden[0]);
}
