//! Sentences for chains, nets and almost locked sets.

use super::{Audience, cell, list, within};
use crate::sudoku::engine::chains::{LOOP, NESTED};
use crate::sudoku::engine::step::{Link, Mark, Step, Technique};
use crate::sudoku::grid::{Cells, Rules, Unit, each_cell, has_cell, units};
use crate::words::{self, Lang};

/// More eliminations than this are counted, since the grid shows them better than a list does.
const MOST_NAMED: usize = 3;

/// Fills in two candidates as `{a}`, `{x}` and `{b}`, `{y}`, and any other values.
fn phrase(lang: Lang, key: &str, (a, b): (Mark, Mark), more: &[(&str, &str)]) -> String {
    let texts = [cell(a.0), a.1.to_string(), cell(b.0), b.1.to_string()];
    let values = [("a", &*texts[0]), ("x", &texts[1]), ("b", &texts[2]), ("y", &texts[3])];
    words::fill(lang, &format!("sudoku.chain.{key}"), &[&values, more].concat())
}

fn cell_names(marks: &[Mark]) -> Vec<String> {
    let cells: Cells = marks.iter().fold(0, |cells, mark| cells | 1 << mark.0);
    each_cell(cells).map(cell).collect()
}

/// The move, as the end of a sentence.
fn result(step: &Step, lang: Lang) -> String {
    if let Some(&mark) = step.place.first() {
        return phrase(lang, "place", (mark, mark), &[]);
    } else if step.eliminate.len() > MOST_NAMED {
        return words::fill(lang, "sudoku.chain.remove-many", &[("count", &step.eliminate.len().to_string())]);
    }
    let of_digit =
        |marks: &[Mark]| phrase(lang, "remove", (marks[0], marks[0]), &[("cells", &list(cell_names(marks), lang))]);
    list(step.eliminate.chunk_by(|a, b| a.1 == b.1).map(of_digit).collect(), lang)
}

pub fn sentence(step: &Step, audience: Audience, lang: Lang) -> String {
    let (Some(&first), Some(&last)) = (step.marks.first(), step.marks.last()) else { return String::new() };
    let (mut ends, mut sets) = ((first, last), [String::new(), String::new()]);
    let key = match step.technique {
        Technique::AlsXz => {
            // Each set's candidates run from its lowest digit to its highest.
            let second = step.marks.windows(2).position(|pair| pair[0].1 > pair[1].1).map_or(0, |at| at + 1);
            sets = [&step.marks[..second], &step.marks[second..]].map(|set| cell_names(set).join("+"));
            if let (Some(one), Some(other)) = (step.links.first(), step.links.last()) {
                ends = (one.from, if step.variant == LOOP { other.from } else { step.eliminate[0] });
            }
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
pub fn link(step: &Step, index: usize, lang: Lang) -> String {
    let Some(&Link { from, to, strong }) = step.links.get(index) else { return String::new() };
    let before = &step.links[..index];
    let mut shared: Vec<Unit> = units(Rules::Classic).to_vec();
    shared.retain(|unit| has_cell(unit.cells, from.0) && has_cell(unit.cells, to.0));
    let is_net = step.technique == Technique::ForcingNet;
    let key = match (strong, from.0 == to.0) {
        (true, _) if from == to && index == 0 => "suppose",
        (true, _) if from == to => ["instead", "suppose-too"][usize::from(is_net)],
        (false, _) if from == to => {
            return phrase(lang, "refuted", (to, before.last().map_or(to, |link| link.to)), &[]);
        }
        (true, true) => ["strong-cell", "last-digit"][usize::from(is_net)],
        // Two cells of a line may share a box too, and a link does not say which of the two has run out of places.
        (true, false) if shared.len() > 1 => ["strong-shared", "last-shared"][usize::from(is_net)],
        (true, false) => ["strong-unit", "last-place"][usize::from(is_net)],
        (false, true) => "weak-cell",
        (false, false) => "weak-unit",
    };
    shared.truncate(1);
    phrase(lang, key, (from, to), &[("where", &within(&shared, Audience::Window, lang))])
}
