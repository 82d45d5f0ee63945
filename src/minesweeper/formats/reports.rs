//! What the tools print, for people or as JSON lines.

use super::replay::{self, Clicks, Replay};
use super::text;
use crate::codec::text::{Fault, fault, name_of};
use crate::minesweeper::attempt::Recipe;
use crate::minesweeper::coach::review::{self, Verdict};
use crate::minesweeper::coach::sentences;
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::depth::{self, LOGICS, Logic};
use crate::minesweeper::engine::position::HIDDEN;
use crate::minesweeper::engine::study;
use crate::minesweeper::engine::{odds, player};
use crate::minesweeper::figures::{self, Bbbv, Make};
use crate::minesweeper::rules::{self, Board, Cell, Size, Status};
use crate::random;
use crate::words::{self, Lang};
use nanoserde::SerJson;

/// What a series of boards has in common.
pub struct Order {
    size: Size,
    deal: Deal,
    logic: Logic,
    seed: u64,
    pub json: bool,
    lang: Lang,
}

pub fn order(Recipe { size, deal, logic }: Recipe, seed: u64, json: bool, lang: Lang) -> Order {
    Order { size, deal, logic, seed, json, lang }
}

pub fn first_cell(order: &Order, asked: Option<Cell>) -> Result<Cell, String> {
    let Size { width, height, .. } = order.size;
    match asked.unwrap_or((width / 2, height / 2)) {
        (x, y) if x >= width || y >= height => Err(format!("--first {x},{y} is off a {width}x{height} board")),
        cell => Ok(cell),
    }
}

/// The first board of a series is the one that the window deals from the same seed.
fn dealt(order: &Order, first: Cell, number: u64) -> Result<Board, Fault> {
    let seed = random::nth_seed(order.seed, number);
    if order.deal != Deal::NoGuess {
        return Ok(deal::board(order.size, order.deal, first, seed));
    }
    let key = if order.logic == Logic::Any { "mines.fault.no-guess" } else { "mines.fault.logic" };
    let values = || [("size", text::size_text(order.size)), ("logic", name_of(&LOGICS, order.logic).into())];
    depth::board(order.size, first, seed, order.logic).map_err(|_| fault(key, values()))
}

fn size_fields(size: Size) -> String {
    format!(r#""width":{},"height":{},"mines":{}"#, size.width, size.height, size.mines)
}

fn topology_fields(size: Size) -> String {
    format!(r#""grid":"{}","wrap":{}"#, text::grid_name(size.topology), size.topology.wrap)
}

fn cell_json((x, y): Cell) -> String {
    format!("[{x},{y}]")
}

fn bbbv(board: &Board) -> usize {
    figures::bbbv(&rules::game_on(board)).total
}

pub fn generate(order: &Order, first: Cell, number: u64) -> Result<String, Fault> {
    let board = dealt(order, first, number)?;
    if !order.json {
        return Ok(format!("{}{}", if number == 0 { "" } else { "\n" }, text::write_grid(&board)));
    }
    let (size, first, rows) = (size_fields(board.size), cell_json(first), text::rows(&board).serialize_json());
    Ok(format!(
        "{{{size},\"first\":{first},\"rows\":{rows},\"bbbv\":{},{}}}\n",
        bbbv(&board),
        topology_fields(board.size)
    ))
}

pub fn info(board: &Board, json: bool, lang: Lang) -> String {
    let (bbbv, make @ Make { openings, islands, zini }) = (bbbv(board), figures::make(board));
    if json {
        let (size, rows) = (size_fields(board.size), text::rows(board).serialize_json());
        let make = format!(r#""openings":{openings},"islands":{islands},"zini":{zini}"#);
        return format!("{{{size},\"rows\":{rows},\"bbbv\":{bbbv},{make},{}}}\n", topology_fields(board.size));
    }
    format!("{} · 3BV {bbbv} · {}\n", sentences::size_in_words(board.size, lang), sentences::make_in_words(make, lang))
}

/// The most moves of a replay whose odds are worked out.
const MOST_WEIGHED: usize = 2000;

pub fn replay(bytes: &[u8], json: bool, lang: Lang) -> Result<String, Fault> {
    let Replay { game, clicks: Clicks { left, right, double } } = replay::read(bytes)?;
    let mut job = review::start(&game, 0);
    let calls = MOST_WEIGHED * if study::is_large(game.size) { 2 } else { 1 };
    let is_judged = (0..calls).any(|_| {
        review::advance(&mut job, &game);
        review::is_done(&job, &game)
    });
    let (true, Some(board)) = (is_judged, &game.board) else {
        return Err(fault("mines.replay.guesses", [("most", MOST_WEIGHED.to_string())]));
    };
    let needless = job.verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Needless(_))).count();
    let guesses =
        needless + job.verdicts.iter().filter(|it| matches!(it, Verdict::Forced(_) | Verdict::Unknown)).count();
    let (won, time_ms, make) = (game.status == Status::Won, game.clock_ms, figures::make(board));
    let (Bbbv { cleared, total }, Make { openings, islands, zini }) = (figures::bbbv(&game), make);
    if json {
        let fields = [
            size_fields(board.size),
            format!(r#""rows":{},"won":{won},"time_ms":{time_ms}"#, text::rows(board).serialize_json()),
            format!(r#""left":{left},"right":{right},"double":{double},"bbbv":{total},"bbbv_solved":{cleared}"#),
            format!(r#""openings":{openings},"islands":{islands},"zini":{zini}"#),
            format!(r#""guesses":{guesses},"needless_guesses":{needless}"#),
        ];
        return Ok(format!("{{{}}}\n", fields.join(",")));
    }
    let [left, right, double, guesses, needless] = [left, right, double, guesses, needless].map(|it| it.to_string());
    let counts =
        [("left", &*left), ("right", &right), ("double", &double), ("guesses", &guesses), ("needless", &needless)];
    let (size, time) = (sentences::size_in_words(board.size, lang), words::precise_clock(lang, time_ms.into()));
    let outcome = words::say(lang, if won { "mines.tool.won" } else { "records.not-won" });
    let (make, counts) = (sentences::make_in_words(make, lang), words::fill(lang, "mines.tool.counts", &counts));
    Ok(format!("{size} · {outcome} · {time}\n3BV {cleared}/{total} · {make}\n{counts}\n"))
}

pub fn analyze(bytes: &[u8], json: bool, lang: Lang) -> Result<String, Fault> {
    let position = text::read_position(bytes)?;
    let odds = odds::of(&position, odds::TOOL_BUDGET).ok_or_else(|| fault("mines.fault.impossible", []))?;
    let best = sentences::easiest(&position, &odds).or_else(|| player::best(&position, &odds));
    let text = sentences::explain(&position, &odds, best, lang);
    let shown = |(&cell, &mine): (&u8, &f64)| match (json, cell) {
        (true, HIDDEN) => mine.to_string(),
        (true, _) => "null".to_owned(),
        (false, HIDDEN) => format!("{:>4}%", words::percent(mine)),
        (false, 0) => "   . ".to_owned(),
        (false, number) => format!("{number:>4} "),
    };
    let cells: Vec<String> = position.cells.iter().zip(&odds.mine).map(shown).collect();
    let rows = cells.chunks(position.size.width);
    if json {
        let rows = rows.map(|row| format!("[{}]", row.join(","))).collect::<Vec<_>>().join(",");
        let (exact, best, text) = (odds.exact, best.map_or("null".to_owned(), cell_json), text.serialize_json());
        return Ok(format!("{{\"probability\":[{rows}],\"exact\":{exact},\"best\":{best},\"text\":{text}}}\n"));
    }
    let indent = |y: usize| if position.size.topology.hex && y % 2 == 1 { "  " } else { "" };
    let table: String =
        rows.enumerate().map(|(y, row)| format!("{}{}\n", indent(y), row.concat().trim_end())).collect();
    let warning = if odds.exact { String::new() } else { words::say(lang, "mines.tool.estimates") + "\n" };
    Ok(format!("{table}\n{warning}{text}\n"))
}

/// Whether the game was won, and its line.
pub fn autoplay(order: &Order, number: u64) -> Result<(bool, String), Fault> {
    let mut refusal = None;
    let lay = |first| {
        dealt(order, first, number).unwrap_or_else(|fault| {
            refusal = Some(fault);
            deal::board(order.size, Deal::Safe, first, 0)
        })
    };
    let player::Played { won, board, clicks, guesses } = player::play(order.size, lay, order.deal);
    refusal.map_or(Ok(()), Err)?;
    let line = if order.json {
        let clicks = clicks.into_iter().map(cell_json).collect::<Vec<_>>().join(",");
        let rows = text::rows(&board).serialize_json();
        format!(
            "{{\"won\":{won},\"rows\":{rows},\"clicks\":[{clicks}],\"guesses\":{guesses},{}}}\n",
            topology_fields(board.size)
        )
    } else {
        let outcome = words::say(order.lang, if won { "mines.tool.won" } else { "mines.tool.lost" });
        let count = |key, n: usize| words::count(order.lang, key, n as i64, &[]);
        format!("{outcome} · {} · {}\n", count("mines.tool.clicks", clicks.len()), count("mines.tool.guesses", guesses))
    };
    Ok((won, line))
}

pub fn wins(won: u64, games: u64, lang: Lang) -> String {
    let share = words::decimal(lang, 100.0 * won as f64 / games as f64, 2);
    let (won, games) = (words::number(lang, won as i64), words::number(lang, games as i64));
    words::fill(lang, "mines.tool.wins", &[("won", &won), ("games", &games), ("share", &share)]) + "\n"
}

/// Whether `mines analyze` finds exact odds for a position. `cargo bench` times this.
pub fn is_analyzed_exactly(text: &str) -> bool {
    let position = text::read_position(text.as_bytes()).ok();
    position.and_then(|position| odds::of(&position, odds::TOOL_BUDGET)).is_some_and(|odds| odds.exact)
}
