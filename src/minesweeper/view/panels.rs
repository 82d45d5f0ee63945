//! The cards beside or below the board: progress during a game, and the result after it.

use super::coach::{self, Hint};
use super::tiles::{self, Picture};
use super::{Action, sheets};
use crate::minesweeper::review::{self, Verdict};
use crate::minesweeper::rules::{self, Bbbv, Face, Game, Status};
use crate::minesweeper::{State, position, records, save};
use crate::ui::{self, Align, Canvas, Icon, Ink, Layer, Look, Origin, Rect, Row, Screen, Shape, Widget};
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
#[derive(Clone, Debug)]
pub struct Tally {
    bbbv: Bbbv,
    /// What the move that lost was worth.
    verdict: Option<Verdict>,
    /// A safe cell that could have been opened instead.
    pub missed: Option<Hint>,
    /// How many cells show each of the [`SAMPLES`].
    counts: [usize; SAMPLES.len()],
}

pub fn tally(game: &Game) -> Option<Tally> {
    let last = game.moves.last().filter(|_| rules::is_over(game))?;
    let verdict = (game.status == Status::Lost).then(|| {
        let mut job = review::start(game, game.moves.len() - 1);
        review::advance(&mut job, game);
        job.verdicts[0]
    });
    let before = || position::seen(&review::after(game, game.moves.len() - 1));
    let missed =
        matches!(verdict, Some(Verdict::Needless(_))).then(|| coach::safe_hint(&before(), last.cell)).flatten();
    let mut counts = [0; SAMPLES.len()];
    for picture in rules::cells(game.size).map(|cell| tiles::picture(game, cell)) {
        SAMPLES.iter().position(|&sample| sample == picture).into_iter().for_each(|nth| counts[nth] += 1);
    }
    Some(Tally { bbbv: rules::bbbv(game), verdict, missed, counts })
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
    let line = if game.status == Status::Ready {
        say(lang, if state.round.given { "mines.ready.given" } else { "mines.ready" })
    } else {
        cleared_in_words(game, lang)
    };
    let mut rows = vec![
        Row::Text(
            ui::origin_name(state.origin, lang).unwrap_or_else(|| sheets::size_title(game.size, lang)),
            ui::LABEL,
            Ink::Text,
            Align::Left,
        ),
        Row::Progress(share_cleared(game)),
        Row::Text(line, ui::CAPTION, Ink::Muted, Align::Left),
    ];
    if ui::shape(screen) == Shape::Short {
        let tip = say(lang, if screen.touch { "mines.tip.touch" } else { "mines.tip.mouse" });
        rows.push(Row::Spring);
        // The offer of a lesson takes its room.
        rows.extend((!super::layout::offers_lesson(state, screen)).then_some(Row::Text(
            tip,
            ui::CAPTION,
            Ink::Muted,
            Align::Left,
        )));
        // The narrow bar above this card has no room for it.
        let new_game = Row::Buttons(vec![ui::named(lang, "new-game", Icon::Plus, Action::New)]);
        rows.extend((screen.h >= 360.0).then_some(new_game));
    }
    rows
}

/// As much of the result as fits in `room`; at the least its headline and its buttons.
pub fn result_rows(state: &State, room: Rect, screen: Screen) -> Vec<Row<Action>> {
    let fits = |rows: &Vec<Row<Action>>| ui::panel_height(rows, room.w, screen) <= room.h + 0.5;
    let at = |detail| state.view.tally.as_ref().map(|tally| result_at(detail, state, tally, room.w, screen));
    (1..=5).rev().filter_map(at).find(fits).or_else(|| at(0)).unwrap_or_default()
}

/// Each level of detail adds to the one before: 1 a line from the coach, 2 a second line of buttons, 3 the figures and
/// the coach's proof, 4 the other figures and 5 the legend.
fn result_at(detail: u8, state: &State, tally: &Tally, width: f32, screen: Screen) -> Vec<Row<Action>> {
    let (game, lang, wide) = (&state.round.game, screen.lang, ui::shape(screen) == Shape::Wide);
    let gap = || Row::Gap(if wide { 14.0 } else { 8.0 });
    let [time, bbbv, speed, ..] = figures(game, tally.bbbv, lang);
    let mut rows = vec![Row::Own(if wide { 56.0 } else { 44.0 }, HEADER)];
    match detail {
        0..=2 => {}
        3 => rows.extend([
            gap(),
            Row::Figures(if width < THREE_FIGURES || tally.bbbv.total > 999 {
                vec![time, speed]
            } else {
                vec![time, bbbv, speed]
            }),
        ]),
        _ => rows.extend(
            [vec![gap(), Row::Progress(share_cleared(game)), gap()], figure_rows(game, tally.bbbv, width, lang)]
                .concat(),
        ),
    }
    if let Some((heading, mut sentence)) = remark(state, tally, lang).filter(|_| detail >= 1) {
        if detail >= 3 {
            sentence = tally.missed.as_ref().map_or(sentence, |hint| coach::sentence(hint, None, lang));
            rows.extend([gap(), Row::Coach(heading)]);
        }
        if tally.verdict == Some(Verdict::Needless(1.0)) {
            sentence = format!("{} {sentence}", say(lang, "mines.remark.proven"));
        }
        rows.push(Row::Prose(sentence, if wide { 15.0 } else { 14.0 }));
    }
    if detail >= 5 {
        rows.push(gap());
        rows.extend(
            (0..HEADER).filter(|&sample| tally.counts[sample as usize] > 0).map(|sample| Row::Own(24.0, sample)),
        );
        rows.push(Row::Gap(4.0));
    }
    let ordinary = state.origin == Origin::Ordinary;
    let (main, change) = if ordinary {
        (
            ui::named_primary(lang, "play-again", Icon::Restart, Action::Again),
            ui::named(lang, "mines.change", Icon::Sliders, Action::New),
        )
    } else {
        (
            ui::named_primary(lang, "share", Icon::Share, Action::Share),
            ui::named(lang, "new-game", Icon::Plus, Action::New),
        )
    };
    let review = ui::named(lang, "mines.review", Icon::Search, Action::Review(None));
    let lost = game.status == Status::Lost;
    let other = if lost { ui::named(lang, "undo", Icon::Undo, Action::Undo) } else { change.clone() };
    rows.push(Row::Spring);
    if detail < 2 {
        rows.push(Row::Buttons(vec![main, other]));
    } else {
        let retry = lost.then(|| ui::named(lang, "mines.retry", Icon::Restart, Action::Retry));
        let second = [other].into_iter().chain(retry).chain([review]).collect();
        let first = if lost && !ordinary { vec![main, change] } else { vec![main] };
        rows.extend([gap(), Row::Buttons(first), Row::Gap(if wide { 12.0 } else { 8.0 }), Row::Buttons(second)]);
    }
    rows
}

/// A heading and a marked sentence: after a loss whether it could have been avoided, and after a win its rank.
fn remark(state: &State, tally: &Tally, lang: Lang) -> Option<(String, String)> {
    let (key, value) = match (tally.verdict, records::rank(&state.records, &state.round)) {
        (Some(Verdict::Needless(_)), _) if tally.missed.is_some() => ("avoidable", String::new()),
        (Some(Verdict::Forced(risk)), _) if risk < 1.0 => ("unlucky", words::percent(risk)),
        (Some(Verdict::Forced(_)), _) => ("doomed", String::new()),
        (Some(_), _) => return None,
        (None, Some(0)) => ("best", String::new()),
        (None, Some(rank)) => ("ranked", (rank + 1).to_string()),
        (None, None) if save::is_helped(&state.round) => ("helped", String::new()),
        (None, None) => return None,
    };
    Some((
        say(lang, &format!("mines.remark.{key}")),
        words::fill(lang, &format!("mines.remark.{key}.detail"), &[("value", &value)]),
    ))
}

pub fn figure_rows(game: &Game, bbbv: Bbbv, width: f32, lang: Lang) -> Vec<Row<Action>> {
    let [time, bbbv, speed, clicks, efficiency] = figures(game, bbbv, lang);
    let pace = if width < THREE_FIGURES { vec![speed, efficiency] } else { vec![speed, clicks, efficiency] };
    vec![Row::Figures(vec![time, bbbv]), Row::Figures(pace)]
}

fn figures(game: &Game, bbbv: Bbbv, lang: Lang) -> [(String, String); 5] {
    let solved = if game.status == Status::Won { String::new() } else { format!("{}/", bbbv.cleared) };
    [
        ("time", sheets::exact_time(game.clock_ms, lang)),
        ("mines.bbbv", format!("{solved}{}", bbbv.total)),
        ("mines.speed", rules::speed(game, bbbv).map_or("–".to_owned(), |speed| words::decimal(lang, speed, 2))),
        ("mines.clicks", words::number(lang, game.moves.len() as i64)),
        ("mines.efficiency", format!("{:.0}%", 100.0 * rules::efficiency(game, bbbv))),
    ]
    .map(|(key, value)| (say(lang, key), value))
}

pub fn add_result(layer: &mut Layer<Action>, state: &State, rect: Rect, screen: Screen) {
    ui::add_panel(layer, result_rows(state, rect, screen), rect, screen);
    // Rows cannot put words beside a picture, so each picture's strip is divided here.
    for mut widget in std::mem::take(&mut layer.widgets) {
        if let (Look::Own(number), Some(tally)) = (&widget.look, &state.view.tally) {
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

/// The result's sample, title and detail.
fn heading(game: &Game, lang: Lang) -> (u32, String, String) {
    let (sample, title, detail) = match game.status {
        Status::Won => {
            (0, "won", words::fill(lang, "mines.won.detail", &[("time", &sheets::exact_time(game.clock_ms, lang))]))
        }
        _ => (1, "mines.lost", cleared_in_words(game, lang)),
    };
    (sample, say(lang, title), detail)
}

pub fn spoken_result(state: &State, tally: &Tally, turned: bool, lang: Lang) -> String {
    let (_, title, detail) = heading(&state.round.game, lang);
    let remark = remark(state, tally, lang).map_or(String::new(), |(heading, sentence)| {
        let sentence = tally.missed.as_ref().map_or(sentence, |hint| coach::sentence(hint, Some(turned), lang));
        format!("{heading}. {sentence}")
    });
    format!("{title}{} {detail}. {remark}", if title.ends_with('!') { "" } else { "." })
}

fn headline(game: &Game, mut strip: Rect, screen: Screen) -> (u32, Vec<Widget<Action>>) {
    let (sample, title, detail) = heading(game, screen.lang);
    let styles =
        if strip.h > 50.0 && strip.w > 230.0 { (ui::HEADING, ui::BODY) } else { (ui::bold(21.0), ui::CAPTION) };
    let top = ui::cut_top(&mut { strip }, strip.h * 0.6);
    ui::cut_top(&mut strip, top.h);
    (sample, vec![line(top, title, styles.0, Ink::Text), line(strip, detail, styles.1, Ink::Muted)])
}

fn legend(sample: u32, tally: &Tally, strip: Rect, screen: Screen) -> Widget<Action> {
    let key = ["cleared", "fatal", "unflagged", "flagged", "wrong"][sample as usize];
    let text = words::count(screen.lang, &format!("mines.legend.{key}"), tally.counts[sample as usize] as i64, &[]);
    line(strip, text, ui::regular(14.0), Ink::Muted)
}

pub fn draw_sample(canvas: &mut Canvas, number: u32, rect: Rect) {
    tiles::draw(canvas, SAMPLES[number as usize], rect, canvas.theme.hidden[0]);
}
