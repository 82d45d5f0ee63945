//! What the tools print, for people or as JSON lines.

use super::reader::Entry;
use super::text::{LEVELS, RULES, flag_value, grid_bytes, grid_text, name_of};
use super::{pencil, print};
use crate::random;
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::step::{Mark, Rating, Step, TECHNIQUES, Technique};
use crate::sudoku::engine::{deal, explain, grade, solver};
use crate::sudoku::grid::{Grid, KINDS, Rules, cell_text, each_digit};
use crate::sudoku::rules::{self, Conflict, Level, Puzzle};
use crate::words::{self, Lang, fill, say};
use nanoserde::SerJson;

/// Room for the usual line of `solve`, as JSON.
const ANSWER_BYTES: usize = 208;

/// What every puzzle of a batch has in common.
#[derive(Clone, Copy)]
pub struct Order {
    rules: Rules,
    json: bool,
    lang: Lang,
}

pub fn order(rules: Option<&str>, json: bool, lang: Lang) -> Result<Order, String> {
    Ok(Order { rules: flag_value("rules", &RULES, rules)?.unwrap_or_default(), json, lang })
}

pub fn level(name: Option<&str>) -> Result<Level, String> {
    Ok(flag_value("level", &LEVELS, name)?.unwrap_or_default())
}

pub fn technique(name: Option<&str>) -> Result<Option<Technique>, String> {
    flag_value("technique", &TECHNIQUES, name)
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

/// A puzzle and what was found about it, which as JSON is the object's other fields.
fn line(grid: &Grid, json: bool, found: &str) -> String {
    let puzzle = grid_text(grid);
    if json { format!("{{\"puzzle\":\"{puzzle}\",{found}}}\n") } else { format!("{puzzle}  {found}\n") }
}

fn count_text(count: u64, limit: u64, lang: Lang) -> String {
    let key = if count == limit { "sudoku.tool.at-least" } else { "sudoku.tool.solutions" };
    if count == 0 { say(lang, "sudoku.tool.no-solution") } else { words::count(lang, key, count as i64, &[]) }
}

/// For people, a line starts with the solution, so that it can be cut out or read back.
pub fn solve(order: Order, entries: &[&Entry], limit: u64) -> String {
    let grids: Vec<_> = entries.iter().map(|entry| &entry.grid).collect();
    let said = |count: u64| match order.json {
        true => format!(r#"","solutions":{count},"solution":"#),
        false => format!("  {}\n", count_text(count, limit, order.lang)),
    };
    // Wording a count takes longer than solving a puzzle, and it is nearly always that of the line before.
    let (mut text, mut count, mut words) = (Vec::with_capacity(grids.len() * ANSWER_BYTES), 1, said(1));
    for (entry, found) in entries.iter().zip(solver::solve_all(&grids, order.rules, limit)) {
        let grid = &entry.grid;
        let found = if entry.marks.is_some() { pencil::solutions(entry, order.rules, limit) } else { found };
        if found.count != count {
            (count, words) = (found.count, said(found.count));
        }
        if !order.json {
            text.extend_from_slice(&grid_bytes(found.first.as_ref().unwrap_or(grid)));
            text.extend_from_slice(words.as_bytes());
            continue;
        }
        text.extend_from_slice(br#"{"puzzle":""#);
        text.extend_from_slice(&grid_bytes(grid));
        text.extend_from_slice(words.as_bytes());
        if let Some(first) = &found.first {
            text.push(b'"');
            text.extend_from_slice(&grid_bytes(first));
            text.extend_from_slice(b"\"}\n");
        } else {
            text.extend_from_slice(b"null}\n");
        }
    }
    String::from_utf8(text).expect("every piece is text")
}

fn conflict_json(conflict: &Conflict) -> String {
    let unit = name_of(&KINDS, conflict.unit.kind);
    let missing = array(each_digit(conflict.missing).map(|digit| digit.to_string()));
    format!(r#"{{"unit":"{unit}","index":{},"digit":{},"missing":{missing}}}"#, conflict.unit.number, conflict.digit)
}

pub fn check(order: Order, grid: &Grid) -> String {
    let (conflicts, solved) = (rules::conflicts(grid, order.rules), rules::is_solved(grid, order.rules));
    if order.json {
        let conflicts = array(conflicts.iter().map(conflict_json));
        return line(grid, true, &format!(r#""solved":{solved},"conflicts":{conflicts}"#));
    }
    let verdict = match conflicts.len() {
        0 => say(order.lang, if solved { "sudoku.tool.solved" } else { "sudoku.tool.no-conflict" }),
        count => words::count(order.lang, "sudoku.tool.conflicts", count as i64, &[]),
    };
    let sentences = conflicts.iter().map(|conflict| sentences::conflict(conflict, Audience::Terminal, order.lang));
    sentences.fold(line(grid, false, &verdict), |text, said| text + said.to_lowercase().trim_end_matches('.') + "\n")
}

fn rating_fields(rating: Rating) -> String {
    format!(r#""level":"{}","rating":{}.{}"#, name_of(&LEVELS, grade::level_of(rating)), rating / 10, rating % 10)
}

fn rating_text(rating: Rating, lang: Lang) -> String {
    let level = sentences::level_name(grade::level_of(rating), lang).to_lowercase();
    format!("{level} {}", words::decimal(lang, f64::from(rating) / 10.0, 1))
}

pub fn grade(Order { rules, json, lang }: Order, entry: &Entry) -> String {
    let grade = match pencil::marks_decide(entry, rules) {
        true => pencil::position(entry, rules)
            .filter(|&(_, count)| count == 1)
            .and_then(|(start, _)| grade::rate_from(start)),
        false => grade::rate(&entry.grid, rules),
    };
    let found = match (grade, json) {
        (Some(grade), true) => {
            format!(r#"{},"hardest":"{}""#, rating_fields(grade.rating), name_of(&TECHNIQUES, grade.hardest))
        }
        (Some(grade), false) => rating_text(grade.rating, lang) + "  " + &sentences::name(grade.hardest, lang),
        (None, true) => r#""level":null,"rating":null,"hardest":null"#.to_owned(),
        (None, false) => {
            let cause = count_text(pencil::solutions(entry, rules, 2).count, 2, lang);
            fill(lang, "sudoku.tool.unrated", &[("cause", &cause)])
        }
    };
    line(&entry.grid, json, &found)
}

/// The first puzzle of a series is the one that the window deals from the same seed.
pub fn generate(order: Order, level: Level, seed: u64, number: u64) -> String {
    let mut job = deal::start(order.rules, level, random::nth_seed(seed, number));
    let givens = loop {
        if let Some(puzzle) = deal::advance(&mut job, u32::MAX) {
            break puzzle.givens;
        }
    };
    let rating = grade::rate(&givens, order.rules).expect("a dealt puzzle has one solution").rating;
    line(&givens, order.json, &if order.json { rating_fields(rating) } else { rating_text(rating, order.lang) })
}

fn plain_sentence(step: &Step, lang: Lang) -> String {
    words::spans(&sentences::sentence(step, Audience::Terminal, lang)).map(|(text, _)| text).collect()
}

fn step_json(step: &Step, lang: Lang) -> String {
    let marks = |marks: &[Mark]| array(marks.iter().map(|(cell, digit)| format!("[{cell},{digit}]")));
    let (name, text) = (name_of(&TECHNIQUES, step.technique), plain_sentence(step, lang).serialize_json());
    let (place, eliminate) = (marks(&step.place), marks(&step.eliminate));
    format!(r#"{{"technique":"{name}","place":{place},"eliminate":{eliminate},"text":{text}}}"#)
}

/// What the window would draw of a chain or of two sets, and all that follows from it. A net is too long to spell out.
fn notation(step: &Step) -> String {
    let said =
        |(cell, digit): Mark, holds: bool| format!("{}{}{digit}", cell_text(cell), if holds { '=' } else { '≠' });
    let mut reasons = String::new();
    if step.technique == Technique::AlsXz {
        for marks in step.marks.chunk_by(|a, b| a.1 == b.1) {
            let cells: Vec<_> = marks.iter().map(|mark| cell_text(mark.0)).collect();
            reasons += &format!("({}){} ", marks[0].1, cells.join(","));
        }
    } else if step.technique != Technique::ForcingNet {
        let mut reached = None;
        for link in &step.links {
            if reached.replace(link.to) != Some(link.from) {
                reasons += &format!("{}{} ", if reasons.is_empty() { "" } else { "| " }, said(link.from, !link.strong));
            }
            reasons += &format!("→ {} ", said(link.to, link.strong));
        }
    }
    let results =
        step.place.iter().map(|&mark| said(mark, true)).chain(step.eliminate.iter().map(|&mark| said(mark, false)));
    format!("{reasons}⇒ {}", results.collect::<Vec<_>>().join(", "))
}

/// A path to the solution, or with a technique, its every use in the position as it stands.
pub fn explain(order: Order, entry: &Entry, technique: Option<Technique>) -> String {
    let (puzzle, lang, position) = (grid_text(&entry.grid), order.lang, pencil::position(entry, order.rules));
    let (steps, solved) = match (position, technique) {
        (None, _) => (Vec::new(), false),
        (Some((start, count)), None) => explain::path(&start, count == 1),
        (Some((start, count)), Some(technique)) => (explain::uses(technique, &start, count == 1), start.open == 0),
    };
    if order.json {
        let steps = array(steps.iter().map(|step| step_json(step, lang)));
        return format!("{{\"puzzle\":\"{puzzle}\",\"solved\":{solved},\"steps\":{steps}}}\n");
    }
    let mut text = format!("{puzzle}\n");
    for (step, number) in steps.iter().zip(1..) {
        text += &format!("{number:>3}. {}: {}\n", sentences::name(step.technique, lang), plain_sentence(step, lang));
        if step.technique >= Technique::XChain {
            text += &format!("     {}\n", notation(step));
        }
    }
    let ending = match position.map_or(0, |(_, count)| count) {
        0 => say(lang, "sudoku.tool.no-solution"),
        _ if technique.is_some() => words::count(lang, "sudoku.tool.uses", steps.len() as i64, &[]),
        _ if solved => say(lang, "sudoku.tool.solved"),
        count => fill(lang, "sudoku.tool.unfinished", &[("cause", &count_text(count, 2, lang))]),
    };
    format!("{text}{ending}\n\n")
}

/// With a warning, unless the puzzle as it is printed has one solution.
pub fn with_solution(order: Order, entry: &Entry) -> (print::Item, Option<String>) {
    let (found, unrated) =
        (grade::solvable(entry.grid, order.rules), Puzzle { givens: entry.grid, rules: order.rules, level: None });
    let count = found.map_or(0, |puzzle| if puzzle.level.is_some() { 1 } else { 2 });
    let warning = (count != 1).then(|| count_text(count, 2, order.lang));
    ((found.unwrap_or(unrated), pencil::solutions(entry, order.rules, 1).first), warning)
}

pub fn booklet(order: Order, puzzles: &[print::Item]) -> Vec<u8> {
    print::booklet(puzzles, order.rules, order.lang)
}
