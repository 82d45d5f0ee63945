//! Moves and steps in the player's language, marked for `words::spans`. The window and the tools both use them.

use super::lists::{cell_list, combination_list, digit_list, either, list};
use super::{marks, parts};
use crate::codec::text::name_of;
use crate::sudoku::engine::chains::{LOOP, NESTED};
use crate::sudoku::engine::step::{self, Link, Mark, Step, Technique, spread};
use crate::sudoku::engine::techniques::strong_links::GROUPED;
use crate::sudoku::engine::techniques::uniqueness::{CROSSED, HIDDEN, LOCKED, ONE_CELL, ONE_DIGIT, SUBSET};
use crate::sudoku::grid::{
    self, CORE, Cell, KINDS, Kind, Unit, cell_text, column_of, each_cell, each_digit, in_reading_order, just, row_of,
};
use crate::sudoku::rules::{Conflict, Move, Refusal};
use crate::sudoku::shape::{self, Breach, Shape};
use crate::words::{self, Lang, fill, say};

/// More eliminations than this are counted, since the grid shows them better than a list does.
const MOST_NAMED: usize = 3;
const MOST_WAYS_NAMED: usize = 6;
/// A unit that lacks more digits than this is mostly empty, and the list would say nothing.
const MOST_MISSING_NAMED: usize = 3;

/// The window names a box by its place and a single's cell in words, since it may be a beginner who reads them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Window,
    /// The tools say `box 1` and `r5c7` throughout.
    Terminal,
}

pub fn refusal(refusal: Refusal, lang: Lang) -> Option<String> {
    (refusal == Refusal::Given).then(|| say(lang, "sudoku.given"))
}

/// What a move did.
pub fn made(made: &Move, lang: Lang) -> String {
    let (key, cell, digit) = match *made {
        Move::Place(cell, digit) => ("place", cell, digit),
        Move::Note(cell, digit) => ("note", cell, digit),
        Move::Erase(cell) | Move::Lift(cell) => ("erase", cell, 0),
        Move::NoteAll(_, cells, digit) => {
            grid::only_cell(cells).map_or(("note-all", 0, digit), |cell| ("note", cell, digit))
        }
        Move::PlaceAll(_) => ("place-all", 0, 0),
        Move::FillNotes => ("fill-notes", 0, 0),
        Move::SetNotes(_) => ("set-notes", 0, 0),
        Move::EraseAll(_) => ("erase-all", 0, 0),
        Move::Colour(..) => ("colour", 0, 0),
    };
    fill(lang, &format!("sudoku.made.{key}"), &[("cell", &cell_text(cell)), ("digit", &digit.to_string())])
}

/// Such as "Column 5 has 2 twice and lacks 8."
pub fn conflict(conflict: &Conflict, audience: Audience, lang: Lang) -> String {
    let Unit { kind, number, .. } = conflict.unit;
    let unit = match (kind, audience) {
        (Kind::Box, Audience::Window) if has_a_place(&conflict.unit) => {
            placed("sudoku.in-box.placed", &conflict.unit, lang)
        }
        _ => fill(lang, &format!("sudoku.in-{}", name_of(&KINDS, kind)), &[("number", &number.to_string())]),
    };
    let times = say(lang, if conflict.cells.count_ones() == 2 { "sudoku.twice" } else { "sudoku.several-times" });
    let mut missing: Vec<_> = each_digit(conflict.missing).map(|digit| digit.to_string()).collect();
    let sentence = match missing.len() {
        1 => "sudoku.repeats.lacks-one",
        2..=MOST_MISSING_NAMED => "sudoku.repeats.lacks-some",
        _ => "sudoku.repeats",
    };
    let (last, others, digit) = (missing.pop().unwrap_or_default(), missing.join(", "), conflict.digit.to_string());
    fill(lang, sentence, &[("unit", &unit), ("digit", &digit), ("times", &times), ("others", &others), ("last", &last)])
}

pub fn breach(breach: Breach, shape: &Shape, lang: Lang) -> String {
    match breach {
        Breach::Mark(nth, cells) => marks::here(&shape.constraints[nth], cells.trailing_zeros() as Cell, lang),
        Breach::Twins(a, b) => fill(lang, "sudoku.breach.twins", &[("cells", &cell_list(just(a) | just(b), lang))]),
        Breach::Barred(cell) => fill(lang, "sudoku.breach.barred", &[("cells", &cell_text(cell))]),
        Breach::Sum { cells, found, wanted } => {
            let values =
                [("cells", &*cell_list(cells, lang)), ("found", &found.to_string()), ("wanted", &wanted.to_string())];
            fill(lang, if found > wanted { "sudoku.breach.over" } else { "sudoku.breach.sum" }, &values)
        }
    }
}

/// The text before the first cell that it names as `r5c7`, that cell's row and column, and the text after it.
fn find_cell(text: &str) -> Option<[&str; 4]> {
    fn number(text: &str) -> Option<(&str, &str)> {
        let length = text.bytes().take(2).take_while(u8::is_ascii_digit).count();
        (length > 0).then(|| text.split_at(length))
    }
    text.match_indices('r').find_map(|(at, _)| {
        let (row, rest) = number(&text[at + 1..])?;
        let (column, after) = number(rest.strip_prefix('c')?)?;
        Some([&text[..at], row, column, after])
    })
}

/// Spells out every cell that is named as `r5c7`, by the words with that key.
pub fn in_words(mut text: &str, key: &str, lang: Lang) -> String {
    let mut spelled = String::new();
    while let Some([before, row, column, after]) = find_cell(text) {
        spelled = spelled + before + &fill(lang, key, &[("row", row), ("column", column)]);
        text = after;
    }
    spelled + text
}

/// Such as "r5c7 is row 5, column 7.", for the first cell that a sentence names in that way.
pub fn gloss(sentence: &str, lang: Lang) -> Option<String> {
    let name = &find_cell(sentence).map(|[_, row, column, _]| format!("r{row}c{column}"))?;
    Some(fill(lang, "sudoku.coach.gloss", &[("name", name), ("cell", &in_words(name, "sudoku.cell", lang))]))
}

pub fn name(technique: Technique, lang: Lang) -> String {
    say(lang, &format!("sudoku.technique.{}", step::name(technique)))
}

/// How a technique works, in general.
pub fn method(technique: Technique, lang: Lang) -> String {
    say(lang, &format!("sudoku.method.{}", step::name(technique)))
}

/// The name of the very form of its technique that a step is.
pub fn title(step: &Step, lang: Lang) -> String {
    let is_along =
        |cells, place: fn(Cell) -> usize| each_cell(cells).map(place).min() == each_cell(cells).map(place).max();
    let in_line = |cells| is_along(cells, row_of) || is_along(cells, column_of);
    if let Some(constraint) = &step.constraint {
        return marks::name(constraint.rule, lang);
    }
    let number = match (step.technique, step.variant) {
        (Technique::FinnedFish, _) => {
            return words::nth(lang, "sudoku.title.finned", step.bases.len().saturating_sub(2));
        }
        (Technique::UniqueRectangle, HIDDEN) => return say(lang, "sudoku.title.hidden"),
        (Technique::UniqueRectangle, ONE_DIGIT) if !in_line(step.second) => "5",
        (_, ONE_CELL) => "1",
        (_, ONE_DIGIT) => "2",
        (_, SUBSET) => "3",
        (_, LOCKED) => "4",
        (_, CROSSED) => "6",
        _ => return name(step.technique, lang),
    };
    let is_loop = step.technique == Technique::UniqueRectangle && step.cells.count_ones() > 4;
    let name = if is_loop { say(lang, "sudoku.title.loop") } else { name(step.technique, lang) };
    fill(lang, "sudoku.title.type", &[("name", &name), ("number", number)])
}

/// One or two sentences that say why the step holds and what it does.
pub fn sentence(step: &Step, audience: Audience, lang: Lang) -> String {
    if let Some(constraint) = &step.constraint {
        return marks::of_step(step, constraint, &result(step, lang), lang);
    }
    if step::is_of_chains(step.technique) { of_chain(step, audience, lang) } else { of_pattern(step, audience, lang) }
}

/// Such as "row 5, column 7".
pub fn cell_in_words(cell: Cell, lang: Lang) -> String {
    in_words(&cell_text(cell), "sudoku.cell", lang)
}

/// Only nine boxes have names for their places.
fn has_a_place(unit: &Unit) -> bool {
    unit.cells.count_ones() as usize == CORE
}

/// Fills a phrase with the place of a box, such as "top left".
fn placed(key: &str, unit: &Unit, lang: Lang) -> String {
    fill(lang, key, &[("place", &words::nth(lang, "sudoku.places", unit.number - 1))])
}

/// Such as "in rows 3 and 7", or "in row 3 and in the centre box".
pub fn within(units: &[Unit], audience: Audience, lang: Lang) -> String {
    let mut parts = Vec::new();
    let keys = ["sudoku.rows", "sudoku.columns", "sudoku.boxes", "sudoku.regions", "sudoku.diagonals", "sudoku.extras"];
    for (kind, key) in KINDS.iter().map(|kind| kind.0).zip(keys) {
        let of_kind = units.iter().filter(|unit| unit.kind == kind);
        if kind == Kind::Box && audience == Audience::Window && units.iter().all(has_a_place) {
            parts.extend(of_kind.map(|unit| placed("sudoku.boxes.placed", unit, lang)));
            continue;
        }
        let numbers: Vec<_> = of_kind.map(|unit| unit.number.to_string()).collect();
        let count = numbers.len() as i64;
        parts.extend((count > 0).then(|| words::count(lang, key, count, &[("numbers", &list(numbers, lang))])));
    }
    list(parts, lang)
}

fn of_pattern(step: &Step, audience: Audience, lang: Lang) -> String {
    let (_, digits) = spread(&step.marks);
    let (losers, gone) = spread(&step.eliminate);
    let (target, placed) = spread(&step.place);
    let (pair, [first, second]) = (parts::pair(step), parts::parts(step));
    let kept = if step.technique == Technique::UniqueRectangle { pair } else { digits } & !gone;
    // A set is made of the extra candidates of the pattern's own cells, and of all those of the cells that join them.
    let in_pattern = if step.technique == Technique::Bug { &first.marks } else { &second.marks };
    let extras =
        spread(&Vec::from_iter(in_pattern.iter().copied().filter(|mark| grid::has_cell(step.cells, mark.0)))).1;
    let held = extras | spread(&second.marks).1;
    let [x, y] = [step.links.first(), step.links.last()].map(|link| link.map_or(0, |link| link.from.1).to_string());
    let ends = |link: Option<&Link>| link.map(|link| [link.from.0, link.to.0].map(cell_text)).unwrap_or_default();
    let ([a, b], [c, d]) = (ends(step.links.first()), ends(step.links.last()));
    let target = match step.place[..] {
        [(cell, _)] if audience == Audience::Window => cell_in_words(cell, lang),
        _ => cell_list(target | losers, lang),
    };
    let values = [
        ("base", within(&step.bases, audience, lang)),
        ("cover", within(&step.covers, audience, lang)),
        ("cells", cell_list(step.cells, lang)),
        ("first", cell_list(spread(&first.marks).0, lang)),
        ("second", cell_list(step.second, lang)),
        ("joined", cell_list(second.cells, lang)),
        ("extras", either(each_digit(extras).map(|digit| digit.to_string()).collect(), lang)),
        ("held", digit_list(held, lang)),
        ("total", step.total.to_string().replace('-', "−")),
        ("whole", step.bases.iter().map(|unit| (1..=unit.cells.count_ones()).sum::<u32>()).sum::<u32>().to_string()),
        ("counted", step.counted.to_string()),
        ("ways", ways(step, lang)),
        ("added", cell_list(step.cells & !step.second, lang)),
        ("result", result(step, lang)),
        ("trial", if step.technique == Technique::ForcingTrial { trial(step, audience, lang) } else { String::new() }),
        ("x", x),
        ("y", y),
        ("target", target),
        ("either", either(each_cell(losers).map(cell_text).collect(), lang)),
        ("placed", digit_list(placed, lang)),
        ("digits", digit_list(digits, lang)),
        ("pair", digit_list(pair, lang)),
        ("gone", digit_list(gone, lang)),
        ("kept", digit_list(kept, lang)),
        ("a", a),
        ("b", b),
        ("c", c),
        ("d", d),
    ];
    let values: Vec<_> = values.iter().map(|(name, value)| (*name, value.as_str())).collect();
    fill(lang, &pattern_key(step), &values)
}

/// What a trial forces, and where that fails. The window draws the digits, and the tools name them.
fn trial(step: &Step, audience: Audience, lang: Lang) -> String {
    let (Some((_, forced)), false) = (step.marks.split_first(), step.variant.is_empty()) else { return String::new() };
    let (first, last) = (in_reading_order(step.second).next(), in_reading_order(step.second).last());
    let cells = match first.zip(last).filter(|_| step.variant == "unit") {
        Some((first, last)) => format!("{}–{}", cell_text(first), cell_text(last)),
        None => cell_list(step.second, lang),
    };
    let end = fill(lang, &format!("sudoku.trial.{}", step.variant), &[("cells", &cells)]);
    let named = list(forced.iter().map(|&(cell, digit)| format!("{}={digit}", cell_text(cell))).collect(), lang);
    let key = match forced.len() {
        0 => "at-once",
        count if count <= MOST_NAMED || audience == Audience::Terminal => "named",
        _ => "drawn",
    };
    fill(lang, &format!("sudoku.trial.{key}"), &[("named", &named), ("end", &end)])
}

fn ways(step: &Step, lang: Lang) -> String {
    match step.ways.len() {
        ..=MOST_WAYS_NAMED => combination_list(&step.ways, lang),
        count => fill(lang, "sudoku.ways", &[("count", &count.to_string())]),
    }
}

fn pattern_key(step: &Step) -> String {
    use Technique::*;
    let key = match step.technique {
        Pointing | Claiming => "locked",
        NakedPair | NakedTriple | NakedQuad => "naked-set",
        HiddenPair | HiddenTriple | HiddenQuad => "hidden-set",
        XWing | Swordfish | Jellyfish => "fish",
        TurbotFish if step.variant == GROUPED => "grouped-links",
        Skyscraper | TwoStringKite | TurbotFish => "two-links",
        UniqueRectangle => &format!("loop.{}", step.variant),
        CageLastCell if step.cells.count_ones() == 1 => "cage-of-one",
        Innies | Outies | RuleOf45 if step.second != 0 && step.total == 0 => "sum.equal",
        Innies | Outies | RuleOf45 if !step.place.is_empty() => &format!("sum-single.{}", step.variant),
        Innies | Outies | RuleOf45 => &format!("sum.{}", step.variant),
        Bug => &format!("bug.{}", step.variant),
        ForcingTrial if !step.variant.is_empty() => "forcing-trial.shown",
        other => step::name(other),
    };
    format!("sudoku.pattern.{key}")
}

/// Fills in two candidates as `{a}`, `{x}` and `{b}`, `{y}`, and any other values.
fn phrase(lang: Lang, key: &str, (a, b): (Mark, Mark), more: &[(&str, &str)]) -> String {
    let texts = [cell_text(a.0), a.1.to_string(), cell_text(b.0), b.1.to_string()];
    let values = [("a", &*texts[0]), ("x", &texts[1]), ("b", &texts[2]), ("y", &texts[3])];
    fill(lang, &format!("sudoku.chain.{key}"), &[&values, more].concat())
}

/// The move, as the end of a sentence.
fn result(step: &Step, lang: Lang) -> String {
    if let Some(&mark) = step.place.first() {
        return phrase(lang, "place", (mark, mark), &[]);
    } else if step.eliminate.len() > MOST_NAMED {
        return fill(lang, "sudoku.chain.remove-many", &[("count", &step.eliminate.len().to_string())]);
    }
    let of_digit =
        |marks: &[Mark]| phrase(lang, "remove", (marks[0], marks[0]), &[("cells", &cell_list(spread(marks).0, lang))]);
    list(step.eliminate.chunk_by(|a, b| a.1 == b.1).map(of_digit).collect(), lang)
}

/// A chain, a net, or two almost locked sets.
fn of_chain(step: &Step, audience: Audience, lang: Lang) -> String {
    let (Some(&first), Some(&last)) = (step.marks.first(), step.marks.last()) else { return String::new() };
    let (mut ends, mut sets) = ((first, last), [String::new(), String::new()]);
    let key = match step.technique {
        Technique::AlsXz => {
            let named = |nth: usize| match (audience, spread(parts::sets(step)[nth])) {
                (Audience::Window, (_, digits)) => {
                    let digits = Vec::from_iter(each_digit(digits).map(|digit| digit.to_string())).join(",");
                    format!("{} ({digits})", ["A", "B"][nth])
                }
                (Audience::Terminal, (cells, _)) => Vec::from_iter(each_cell(cells).map(cell_text)).join("+"),
            };
            let [x, z] = parts::x_and_z(step);
            (sets, ends) = ([0, 1].map(named), ((0, x), (0, z)));
            if step.variant == LOOP { "sets-double" } else { "sets" }
        }
        Technique::ForcingChain if step.bases.is_empty() => "every-digit",
        Technique::ForcingChain => "every-place",
        Technique::ForcingNet if step.variant == NESTED => "nested",
        Technique::ForcingNet => "net",
        _ if step.variant == LOOP => "loop",
        _ if first == last => "itself",
        _ => "open",
    };
    let (place, result) = (within(&step.bases, audience, lang), result(step, lang));
    phrase(lang, key, ends, &[("one", &sets[0]), ("other", &sets[1]), ("where", &place), ("result", &result)])
}

/// One link of a chain as a sentence, for the window.
pub fn link(step: &Step, shape: &Shape, index: usize, lang: Lang) -> String {
    let Some(&Link { from, to, strong }) = step.links.get(index) else { return String::new() };
    let before = &step.links[..index];
    let mut shared = shape::units(shape).to_vec();
    shared.retain(|unit| grid::has_cell(unit.cells, from.0) && grid::has_cell(unit.cells, to.0));
    let is_net = step.technique == Technique::ForcingNet;
    let key = match (strong, from.0 == to.0) {
        (true, _) if from == to && index == 0 => "suppose",
        (true, _) if from == to => ["instead", "suppose-too"][usize::from(is_net)],
        (false, _) if from == to => {
            return phrase(lang, "refuted", (to, before.last().map_or(to, |link| link.to)), &[]);
        }
        (true, true) => ["strong-cell", "last-digit"][usize::from(is_net)],
        // Two cells of a line may share a box too, and a link does not say which of the two has run out of places.
        (true, false) if shared.len() > 1 && !shape.is_plain => ["strong-several", "last-several"][usize::from(is_net)],
        (true, false) if shared.len() > 1 => ["strong-shared", "last-shared"][usize::from(is_net)],
        (true, false) => ["strong-unit", "last-place"][usize::from(is_net)],
        (false, true) => "weak-cell",
        (false, false) if shared.is_empty() => "weak-peer",
        (false, false) => "weak-unit",
    };
    shared.truncate(1);
    phrase(lang, key, (from, to), &[("where", &within(&shared, Audience::Window, lang))])
}
