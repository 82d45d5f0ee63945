//! Short chains on one digit. A strong link is a unit with two places for it; a place may be a group of cells that
//! share a box and a line. Where links are joined by places that see each other, one of the two far ends holds it.

use super::{eliminating, marks_in, seeing_all};
use crate::sudoku::engine::candidates::{Candidates, places};
use crate::sudoku::engine::step::{Link, Rating, Step, Technique};
use crate::sudoku::grid::{
    Cell, Cells, Digit, Kind, NO_CELLS, Unit, each_bit, each_cell, folded, is_empty, is_line, is_subset, just, meet,
    only_cell,
};
use crate::sudoku::shape::{each_digit_of, lines_and_blocks, units, units_touching};

/// The variant in which some place is a group.
pub const GROUPED: &str = "grouped";
const TWO_PARALLEL: Rating = 40;
const TWO_MIXED: Rating = 41;
const TWO_GROUPED: Rating = 43;
/// The ratings, by how many kinds of unit the three links lie in, from one.
const THREE: [Rating; 3] = [54, 55, 56];
const THREE_GROUPED: Rating = 57;

#[derive(Clone, Copy)]
struct Strong {
    digit: Digit,
    unit: Unit,
    from: Cells,
    to: Cells,
    /// The digit's places that see all of `to`.
    seen: Cells,
}

/// Every chain of two or of three strong links. Without boxes they would all be plain fish.
pub fn chains(candidates: &Candidates, length: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in each_digit_of(&candidates.shape).filter(|_| !lines_and_blocks(&candidates.shape).1.is_empty()) {
        let links = strong_links(candidates, digit);
        let (starts, followers) = followers(&links);
        for (nth, first) in links.iter().enumerate() {
            // A link's twin runs the other way, so it knows the places that see this end.
            let targets = links[nth ^ 1].seen & !first.to;
            // The same chain is also met from its other end.
            let can_end = |last: &&Strong| meet(targets, last.seen) && first.from < last.to;
            let after = |before: usize| &followers[starts[before]..starts[before + 1]];
            for &second in if is_empty(targets) { &[] } else { after(nth) } {
                let middle = &links[second];
                if length == 2 {
                    steps.extend(can_end(&middle).then(|| conclude(candidates, &[first, middle])).flatten());
                    continue;
                }
                for last in after(second).iter().map(|&third| &links[third]) {
                    if can_end(&last) && !overlap(last, first) {
                        steps.extend(conclude(candidates, &[first, middle, last]));
                    }
                }
            }
        }
    }
    steps
}

/// The links that can follow each link, as one list, and where each link's part of it starts.
fn followers(links: &[Strong]) -> (Vec<usize>, Vec<usize>) {
    let (mut starts, mut list) = (Vec::with_capacity(links.len() + 1), Vec::with_capacity(4 * links.len()));
    let beginnings = Vec::from_iter(links.iter().map(|link| folded(link.from)));
    for before in links {
        starts.push(list.len());
        let unseen = !folded(before.seen & !before.from);
        // The folds pass so few that no branch is spent on them.
        for (chunk, beginnings) in beginnings.chunks(32).enumerate() {
            let near =
                beginnings.iter().rev().fold(0, |near, beginning| near << 1 | u32::from(beginning & unseen == 0));
            let follows = |&nth: &usize| is_subset(links[nth].from, before.seen) && !overlap(&links[nth], before);
            list.extend(each_bit(near).map(|nth| 32 * chunk + nth).filter(follows));
        }
    }
    starts.push(list.len());
    (starts, list)
}

/// Each link, and then its twin in the other direction.
fn strong_links(candidates: &Candidates, digit: Digit) -> Vec<Strong> {
    let (mut links, (lines, blocks)) = (Vec::with_capacity(64), lines_and_blocks(&candidates.shape));
    for &unit in units(&candidates.shape) {
        let homes = places(candidates, digit) & unit.cells;
        let first = links.len();
        let mut add = |from: Cells| {
            for link in [from, homes & !from] {
                let (from, to) = (link, homes & !link);
                if !links[first..].iter().any(|known: &Strong| is_empty(known.from ^ from)) {
                    links.push(Strong {
                        digit,
                        unit,
                        from,
                        to,
                        seen: seeing_all(candidates, to) & places(candidates, digit),
                    });
                }
            }
        };
        let Some(lowest) = each_cell(homes).next().map(just) else { continue };
        if only_cell(homes & !lowest).is_some() {
            add(lowest);
            continue;
        }
        let crossing = if is_line(unit.kind) { blocks } else { lines };
        let touched = units_touching(&candidates.shape, homes).rotate_right(if is_line(unit.kind) {
            lines.len() as u32
        } else {
            0
        });
        for part in
            crossing.iter().zip(0..).filter(|&(_, nth)| touched.rotate_right(nth) & 1 == 1).map(|(part, _)| part)
        {
            let rest = homes & !part.cells;
            let holds_rest = |&other: &Cells| is_subset(rest, other) && !is_subset(other, unit.cells);
            if meet(homes, part.cells)
                && each_cell(rest).next().is_some_and(|cell| candidates.shape.units_at[cell].iter().any(holds_rest))
            {
                add(homes & part.cells);
            }
        }
    }
    links
}

fn overlap(a: &Strong, b: &Strong) -> bool {
    meet(a.from | a.to, b.from | b.to)
}

fn cells_of(chain: &[&Strong]) -> Cells {
    chain.iter().fold(NO_CELLS, |cells, link| cells | link.from | link.to)
}

fn conclude(candidates: &Candidates, chain: &[&Strong]) -> Option<Step> {
    let (digit, cells, ends) = (chain[0].digit, cells_of(chain), chain[0].from | chain[chain.len() - 1].to);
    let losses = marks_in(candidates, seeing_all(candidates, ends) & !cells, 1 << digit);
    let mut step = eliminating(candidates, losses, cells, 1 << digit)?;
    let grouped = cells.count_ones() as usize > 2 * chain.len();
    let kinds = chain.iter().fold(0u8, |kinds, link| kinds | 1 << (link.unit.kind as u8).min(Kind::Box as u8));
    let (in_box, kinds) = (kinds >> Kind::Box as u8 != 0, kinds.count_ones() as usize);
    (step.technique, step.rating) = match (chain.len(), grouped) {
        (3, true) => (Technique::XChain, THREE_GROUPED),
        (3, false) => (Technique::XChain, THREE[kinds - 1]),
        (_, true) if !in_box && kinds == 1 => (Technique::FinnedFish, TWO_GROUPED),
        (_, true) => (Technique::TurbotFish, TWO_GROUPED),
        _ if in_box => (Technique::TurbotFish, TWO_MIXED),
        _ if kinds == 1 => (Technique::Skyscraper, TWO_PARALLEL),
        _ => (Technique::TwoStringKite, TWO_MIXED),
    };
    (step.variant, step.second) = (if grouped { GROUPED } else { "" }, ends);
    let mark = |group: Cells| (group.trailing_zeros() as Cell, digit);
    for link in chain {
        if let Some(&Link { to, .. }) = step.links.last() {
            step.links.push(Link { from: to, to: mark(link.from), strong: false });
        }
        step.links.push(Link { from: mark(link.from), to: mark(link.to), strong: true });
        step.bases.push(link.unit);
    }
    Some(step)
}
