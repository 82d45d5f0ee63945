//! What the tools print, for people or as JSON lines.

use super::text;
use crate::codec::text::{Fault, fault};
use crate::minesweeper::coach::sentences;
use crate::minesweeper::engine::deal::{self, Deal};
use crate::minesweeper::engine::position::HIDDEN;
use crate::minesweeper::engine::{no_guess, odds, player};
use crate::minesweeper::rules::{self, Board, Cell, Size};
use crate::random;
use crate::words::{self, Lang};
use nanoserde::SerJson;

/// What a series of boards has in common.
pub struct Order {
    size: Size,
    deal: Deal,
    seed: u64,
    pub json: bool,
    lang: Lang,
}

pub fn order((size, deal): (Size, Deal), seed: u64, json: bool, lang: Lang) -> Order {
    Order { size, deal, seed, json, lang }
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
    no_guess::board(order.size, first, seed)
        .ok_or_else(|| fault("mines.fault.no-guess", [("size", text::size_text(order.size))]))
}

fn size_fields(size: Size) -> String {
    format!(r#""width":{},"height":{},"mines":{}"#, size.width, size.height, size.mines)
}

fn cell_json((x, y): Cell) -> String {
    format!("[{x},{y}]")
}

fn bbbv(board: &Board) -> usize {
    rules::bbbv(&rules::game_on(board)).total
}

pub fn generate(order: &Order, first: Cell, number: u64) -> Result<String, Fault> {
    let board = dealt(order, first, number)?;
    if !order.json {
        return Ok(format!("{}{}", if number == 0 { "" } else { "\n" }, text::write_grid(&board)));
    }
    let (size, first, rows) = (size_fields(board.size), cell_json(first), text::rows(&board).serialize_json());
    Ok(format!("{{{size},\"first\":{first},\"rows\":{rows},\"bbbv\":{}}}\n", bbbv(&board)))
}

pub fn info(board: &Board, json: bool, lang: Lang) -> String {
    let (bbbv, openings) = (bbbv(board), rules::openings(board));
    if json {
        let (size, rows) = (size_fields(board.size), text::rows(board).serialize_json());
        return format!("{{{size},\"rows\":{rows},\"bbbv\":{bbbv},\"openings\":{openings}}}\n");
    }
    let size = sentences::size_in_words(board.size, lang);
    format!("{size} · 3BV {bbbv} · {}\n", words::count(lang, "mines.tool.openings", openings as i64, &[]))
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
    let table: String = rows.map(|row| format!("{}\n", row.concat().trim_end())).collect();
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
        format!("{{\"won\":{won},\"rows\":{rows},\"clicks\":[{clicks}],\"guesses\":{guesses}}}\n")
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
