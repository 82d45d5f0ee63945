//! What the tools print, for people or as JSON lines.

use super::formats::{RULES, grid_text, named};
use super::grid::{Grid, Kind, Rules, each_digit};
use super::rules::{self, Conflict};
use super::view::phrases;
use super::{print, solver};
use crate::words::{self, Lang, say};

/// What every puzzle of a batch has in common.
#[derive(Clone, Copy)]
pub struct Order {
    rules: Rules,
    json: bool,
    lang: Lang,
}

pub fn order(rules: Option<&str>, json: bool, lang: Lang) -> Result<Order, String> {
    let rules = rules.map(|name| named(&RULES, name)).transpose().map_err(|cause| format!("--rules: {cause}"))?;
    Ok(Order { rules: rules.unwrap_or_default(), json, lang })
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn count_text(count: u64, limit: u64, lang: Lang) -> String {
    let key = if count == limit { "sudoku.tool.at-least" } else { "sudoku.tool.solutions" };
    if count == 0 { say(lang, "sudoku.tool.no-solution") } else { words::count(lang, key, count as i64, &[]) }
}

/// For people, a line starts with the solution, so that it can be cut out or read back.
pub fn solve(order: Order, grid: &Grid, limit: u64) -> String {
    let found = solver::solve(grid, order.rules, limit);
    if !order.json {
        let shown = grid_text(found.first.as_ref().unwrap_or(grid));
        return format!("{shown}  {}\n", count_text(found.count, limit, order.lang));
    }
    let solution = found.first.map_or_else(|| "null".to_owned(), |first| format!("\"{}\"", grid_text(&first)));
    format!("{{\"puzzle\":\"{}\",\"solutions\":{},\"solution\":{solution}}}\n", grid_text(grid), found.count)
}

fn conflict_json(conflict: &Conflict) -> String {
    let unit = match conflict.unit.kind {
        Kind::Row => "row",
        Kind::Column => "column",
        Kind::Box => "box",
    };
    let missing = array(each_digit(conflict.missing).map(|digit| digit.to_string()));
    format!(r#"{{"unit":"{unit}","index":{},"digit":{},"missing":{missing}}}"#, conflict.unit.number, conflict.digit)
}

pub fn check(order: Order, grid: &Grid) -> String {
    let (conflicts, solved) = (rules::conflicts(grid, order.rules), rules::is_solved(grid, order.rules));
    let puzzle = grid_text(grid);
    if order.json {
        let conflicts = array(conflicts.iter().map(conflict_json));
        return format!("{{\"puzzle\":\"{puzzle}\",\"solved\":{solved},\"conflicts\":{conflicts}}}\n");
    }
    let verdict = match conflicts.len() {
        0 => say(order.lang, if solved { "sudoku.tool.solved" } else { "sudoku.tool.no-conflict" }),
        count => words::count(order.lang, "sudoku.tool.conflicts", count as i64, &[]),
    };
    let line =
        |conflict| phrases::conflict(conflict, order.lang).to_lowercase().trim_end_matches('.').to_owned() + "\n";
    format!("{puzzle}  {verdict}\n{}", conflicts.iter().map(line).collect::<String>())
}

/// A puzzle for a booklet, with a solution if it has any.
pub fn with_solution(order: Order, grid: &Grid) -> (Grid, Option<Grid>) {
    (*grid, solver::solve(grid, order.rules, 1).first)
}

pub fn booklet(order: Order, puzzles: &[(Grid, Option<Grid>)]) -> Vec<u8> {
    print::booklet(puzzles, order.rules, order.lang)
}
