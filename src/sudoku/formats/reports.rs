//! What the tools print, for people or as JSON lines.

use super::reader::Entry;
use super::text::{LEVELS, cells_text, flag_value, grid_bytes, name_of};
use super::variants::fpuzzles;
use super::{pencil, print};
use crate::codec::text::{Fault, fault};
use crate::random;
use crate::sudoku::coach::names;
use crate::sudoku::coach::sentences::{self, Audience};
use crate::sudoku::engine::candidates::{self, Candidates};
use crate::sudoku::engine::solver::{PATHS, Path};
use crate::sudoku::engine::step::{self, Mark, Rating, Step, Technique};
use crate::sudoku::engine::{deal, explain, grade, solver};
use crate::sudoku::grid::{Grid, KINDS, cell_text, each_digit, in_reading_order};
use crate::sudoku::rules::{self, Conflict, Level, Puzzle};
use crate::sudoku::shape::clues::{Setter, row_for};
use crate::sudoku::shape::variant::{Variant, Variety};
use crate::sudoku::shape::{self, Breach, Shape};
use crate::words::{self, Lang, fill, say};
use nanoserde::SerJson;

/// Room for the usual line of `solve`, as JSON.
const ANSWER_BYTES: usize = 217;

/// What every puzzle of a batch has in common.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    /// That of a plain grid.
    pub shape: &'a Shape,
    pub json: bool,
    pub lang: Lang,
}

pub fn technique(name: Option<&str>) -> Result<Option<Technique>, String> {
    flag_value("technique", &Vec::from_iter(step::all()), name)
}

/// The path that `SALAGIOCHI_SIMD` names, or without it the fastest.
pub fn path(name: Option<&str>) -> Result<Path, String> {
    let Some(name) = name else { return Ok(solver::paths().next().unwrap_or(Path::Plain)) };
    solver::paths().find(|&path| name_of(&PATHS, path) == name).ok_or_else(|| {
        let cause = if PATHS.iter().any(|path| path.1 == name) { "this processor lacks" } else { "there is no path" };
        let usable = Vec::from_iter(solver::paths().map(|path| name_of(&PATHS, path))).join(", ");
        format!("SALAGIOCHI_SIMD: {cause} {name:?}. It can be {usable}")
    })
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

/// A puzzle and what was found about it, which as JSON is the object's other fields.
fn line(order: Order, grid: &Grid, found: &str) -> String {
    let (puzzle, side) = (cells_text(grid, order.shape), order.shape.plan.side);
    if order.json {
        format!("{{\"puzzle\":\"{puzzle}\",{found},\"size\":{side}}}\n")
    } else {
        format!("{puzzle}  {found}\n")
    }
}

/// A puzzle's solutions, unless it is too hard to count.
fn counted(order: Order, entry: &Entry, limit: u64) -> Result<solver::Solutions, Fault> {
    let too_hard = || fault("sudoku.variant.hard", [("puzzle", cells_text(&entry.grid, order.shape))]);
    let found = solver::try_solve(&entry.grid, order.shape, limit, solver::UTMOST).ok_or_else(too_hard)?;
    Ok(if entry.marks.is_some() { pencil::solutions(entry, order.shape, limit) } else { found })
}

/// Where explaining starts and its solutions counted to 2, unless it has none.
fn start(order: Order, entry: &Entry) -> Result<Option<(Candidates, u64)>, Fault> {
    if order.shape.rules.is_some() || entry.marks.is_some() {
        return Ok(pencil::position(entry, order.shape));
    }
    let found = counted(order, entry, 2)?;
    let position =
        candidates::of_grid(&entry.grid, order.shape).filter(|_| found.count > 0 && !is_in_prose(order, found));
    Ok(position.map(|position| (position, found.count)))
}

/// Whether the rules that were read cannot be all that a setter meant.
fn is_in_prose(Order { shape, .. }: Order, found: solver::Solutions) -> bool {
    let Setter { text, drawings, solution, .. } = &shape.plan.setter;
    (!text.is_empty() || !drawings.is_empty() || solution.is_some()) && grade::agreed(found, shape).is_none()
}

/// Why a puzzle has no grade, or no steps.
fn obstacle(order: Order, entry: &Entry) -> Result<String, Fault> {
    let found = counted(order, entry, 2)?;
    Ok(if is_in_prose(order, found) {
        say(order.lang, "sudoku.tool.in-prose")
    } else {
        count_text(found.count, 2, order.lang)
    })
}

fn count_text(count: u64, limit: u64, lang: Lang) -> String {
    let key = if count == limit { "sudoku.tool.at-least" } else { "sudoku.tool.solutions" };
    if count == 0 { say(lang, "sudoku.tool.no-solution") } else { words::count(lang, key, count as i64, &[]) }
}

/// For people, a line starts with the solution, so that it can be cut out or read back.
pub fn solve(order: Order, entries: &[&Entry], limit: u64, path: Path) -> Vec<Result<String, Fault>> {
    if order.shape.rules.is_some() {
        return vec![Ok(solve_quickly(order, entries, limit, path))];
    }
    let answer = |entry: &&Entry| {
        let found @ solver::Solutions { count, first } = counted(order, entry, limit)?;
        let warning = (limit > 1 && is_in_prose(order, found)).then(|| say(order.lang, "sudoku.tool.in-prose"));
        let field =
            warning.as_ref().map(|warning| format!(r#","warning":{}"#, warning.serialize_json())).unwrap_or_default();
        let said = Vec::from_iter([count_text(count, limit, order.lang)].into_iter().chain(warning)).join("; ");
        let solution = first.map_or("null".into(), |first| format!("\"{}\"", cells_text(&first, order.shape)));
        Ok(match order.json {
            true => line(order, &entry.grid, &format!(r#""solutions":{count},"solution":{solution}{field}"#)),
            false => line(order, first.as_ref().unwrap_or(&entry.grid), &said),
        })
    };
    entries.iter().map(answer).collect()
}

/// The same for classic and latin, where making the text could take longer than solving.
fn solve_quickly(order: Order, entries: &[&Entry], limit: u64, path: Path) -> String {
    let grids: Vec<_> = entries.iter().map(|entry| &entry.grid).collect();
    let said = |count: u64| match order.json {
        true => format!(r#"","solutions":{count},"solution":"#),
        false => format!("  {}\n", count_text(count, limit, order.lang)),
    };
    // Wording a count takes longer than solving a puzzle, and it is nearly always that of the line before.
    let (mut text, mut count, mut words) = (Vec::with_capacity(grids.len() * ANSWER_BYTES), 1, said(1));
    for (entry, found) in entries.iter().zip(solver::solve_all(&grids, order.shape, limit, path)) {
        let grid = &entry.grid;
        let found = if entry.marks.is_some() { pencil::solutions(entry, order.shape, limit) } else { found };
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
            text.extend_from_slice(b"\",\"size\":9}\n");
        } else {
            text.extend_from_slice(b"null,\"size\":9}\n");
        }
    }
    String::from_utf8(text).expect("every piece is text")
}

fn conflict_json(conflict: &Conflict) -> String {
    let unit = name_of(&KINDS, conflict.unit.kind);
    let missing = array(each_digit(conflict.missing).map(|digit| digit.to_string()));
    format!(r#"{{"unit":"{unit}","index":{},"digit":{},"missing":{missing}}}"#, conflict.unit.number, conflict.digit)
}

fn breach_json(breach: Breach, shape: &Shape) -> String {
    let unit = match breach {
        Breach::Twins(..) => "pair",
        Breach::Sum { .. } => "cage",
        Breach::Barred(_) => "cell",
        Breach::Mark(nth, _) => row_for(shape.constraints[nth].rule).key,
    };
    let cells =
        array(in_reading_order(shape::cells_of(breach)).map(|cell| shape::place_of(shape.plan.side, cell).to_string()));
    format!(r#"{{"unit":"{unit}","cells":{cells}}}"#)
}

pub fn check(order: Order, grid: &Grid) -> String {
    let (conflicts, breaches) = (rules::conflicts(grid, order.shape), shape::breaches(order.shape, grid));
    let solved = rules::is_solved(grid, order.shape);
    if order.json {
        let conflicts =
            conflicts.iter().map(conflict_json).chain(breaches.iter().map(|&it| breach_json(it, order.shape)));
        return line(order, grid, &format!(r#""solved":{solved},"conflicts":{}"#, array(conflicts)));
    }
    let verdict = match conflicts.len() + breaches.len() {
        0 => say(order.lang, if solved { "sudoku.tool.solved" } else { "sudoku.tool.no-conflict" }),
        count => words::count(order.lang, "sudoku.tool.conflicts", count as i64, &[]),
    };
    let sentences = conflicts.iter().map(|conflict| sentences::conflict(conflict, Audience::Terminal, order.lang));
    let sentences = sentences.chain(breaches.iter().map(|&breach| sentences::breach(breach, order.shape, order.lang)));
    sentences.fold(line(order, grid, &verdict), |text, said| text + said.to_lowercase().trim_end_matches('.') + "\n")
}

fn rating_fields(rating: Rating) -> String {
    format!(r#""level":"{}","rating":{}.{}"#, name_of(&LEVELS, grade::level_of(rating)), rating / 10, rating % 10)
}

fn rating_text(rating: Rating, lang: Lang) -> String {
    let level = names::level_name(grade::level_of(rating), lang).to_lowercase();
    format!("{level} {}", words::decimal(lang, f64::from(rating) / 10.0, 1))
}

pub fn grade(order @ Order { shape, json, lang }: Order, entry: &Entry) -> Result<String, Fault> {
    let grade = match pencil::marks_decide(entry, shape) || shape.rules.is_none() && entry.marks.is_none() {
        true => start(order, entry)?.filter(|&(_, count)| count == 1).and_then(|(start, _)| grade::rate_from(start)),
        false => grade::rate(&entry.grid, shape),
    };
    let found = match (grade, json) {
        (Some(grade), true) => {
            format!(r#"{},"hardest":"{}""#, rating_fields(grade.rating), step::name(grade.hardest))
        }
        (Some(grade), false) => rating_text(grade.rating, lang) + "  " + &sentences::name(grade.hardest, lang),
        (None, true) => r#""level":null,"rating":null,"hardest":null"#.to_owned(),
        (None, false) => {
            let cause = obstacle(order, entry)?;
            fill(lang, "sudoku.tool.unrated", &[("cause", &cause)])
        }
    };
    Ok(line(order, &entry.grid, &found))
}

/// The first puzzle of a series is the one that the window deals from the same seed. For people, a puzzle that its givens
/// do not describe is an f-puzzles link.
pub fn generate((variant, level): (Variant, Level), seed: u64, number: u64, json: bool, lang: Lang) -> String {
    let Puzzle { givens, shape, .. } = deal::deal(variant, level, random::nth_seed(seed, number));
    let rating = grade::rate(&givens, &shape).expect("a dealt puzzle has one solution").rating;
    let (order, object) = (Order { shape: &shape, json, lang }, || fpuzzles::write(&shape.plan, &givens));
    match json {
        true => line(order, &givens, &format!(r#"{},"fpuzzles":{}"#, rating_fields(rating), object())),
        _ if ![Variety::Classic, Variety::Latin].contains(&variant.variety) => {
            format!("{}  {}\n", fpuzzles::link(&object()), rating_text(rating, lang))
        }
        _ => line(order, &givens, &rating_text(rating, lang)),
    }
}

fn plain_sentence(step: &Step, lang: Lang) -> String {
    words::spans(&sentences::sentence(step, Audience::Terminal, lang)).map(|(text, _)| text).collect()
}

fn step_json(step: &Step, Order { shape, lang, .. }: Order) -> String {
    let marks = |marks: &[Mark]| {
        array(marks.iter().map(|&(cell, digit)| format!("[{},{digit}]", shape::place_of(shape.plan.side, cell))))
    };
    let (name, text) = (step::name(step.technique), plain_sentence(step, lang).serialize_json());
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
pub fn explain(order: Order, entry: &Entry, technique: Option<Technique>) -> Result<String, Fault> {
    let (puzzle, lang, position) = (cells_text(&entry.grid, order.shape), order.lang, start(order, entry)?);
    let (steps, solved) = match (&position, technique) {
        (None, _) => (Vec::new(), false),
        (Some((start, count)), None) => explain::path(start, *count == 1),
        (Some((start, count)), Some(technique)) => (explain::uses(technique, start, *count == 1), start.open == 0),
    };
    if order.json {
        let steps = array(steps.iter().map(|step| step_json(step, order)));
        return Ok(line(order, &entry.grid, &format!(r#""solved":{solved},"steps":{steps}"#)));
    }
    let mut text = format!("{puzzle}\n");
    for (step, number) in steps.iter().zip(1..) {
        text += &format!("{number:>3}. {}: {}\n", sentences::name(step.technique, lang), plain_sentence(step, lang));
        if step::is_of_chains(step.technique) {
            text += &format!("     {}\n", notation(step));
        }
    }
    let ending = match position.map_or(0, |(_, count)| count) {
        0 if order.shape.rules.is_none() => obstacle(order, entry)?,
        0 => say(lang, "sudoku.tool.no-solution"),
        _ if technique.is_some() => words::count(lang, "sudoku.tool.uses", steps.len() as i64, &[]),
        _ if solved => say(lang, "sudoku.tool.solved"),
        1 => say(lang, "sudoku.tool.beyond"),
        count => fill(lang, "sudoku.tool.unfinished", &[("cause", &count_text(count, 2, lang))]),
    };
    Ok(format!("{text}{ending}\n\n"))
}

/// With a warning, unless the puzzle as it is printed has one solution.
pub fn with_solution(
    order @ Order { shape, lang, .. }: Order,
    entry: &Entry,
) -> Result<(print::Item, Option<String>), Fault> {
    let found = counted(order, &Entry { marks: None, ..entry.clone() }, 2)?;
    let (count, is_in_prose) = (found.count, is_in_prose(order, found));
    let puzzle = Puzzle {
        givens: entry.grid,
        shape: shape.clone(),
        level: grade::agreed(found, shape).map(|_| grade::level(&entry.grid, shape)),
    };
    let solution = if is_in_prose { rules::stored_solution(&puzzle).copied() } else { counted(order, entry, 1)?.first };
    let warning = if is_in_prose { say(lang, "sudoku.print.in-prose") } else { count_text(count, 2, lang) };
    Ok(((puzzle, solution), (count != 1 || is_in_prose).then_some(warning)))
}
