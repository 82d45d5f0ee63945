//! Chains of strong and weak links in turn. If the first candidate is false the last is true, so whatever is a rival
//! of both goes.

use super::trail::{self, CHAIN, ONE_DIGIT, PAIRS};
use super::{
    LOOP, Marks, NO_MARKS, all, common, index, listed, mark_count, most_statements, rivals, scout, with_length,
};
use crate::sudoku::engine::candidates::Candidates;
use crate::sudoku::engine::step::{Link, Mark, Rating, Step, Technique};
use crate::sudoku::grid::{Cells, FRAME, column_of, has_cell, just, meet, row_of};
use crate::sudoku::shape::peers;

const PURE_LOOP: Rating = 65;
const OPEN_X_CHAIN: Rating = 66;
const MIXED: Rating = 70;
/// The rating of an x-chain of three strong links, in one kind of unit. Each further kind adds 0.1.
const THREE_LINKS: Rating = 54;

/// With a `ceiling`, only the lowest-rated chains up to it are sure to be among them.
pub fn chains(technique: Technique, position: &Candidates, mut ceiling: Option<Rating>) -> Vec<Step> {
    let (reach, open, closed) = match technique {
        Technique::XChain => (ONE_DIGIT, OPEN_X_CHAIN, PURE_LOOP),
        Technique::XyChain => (PAIRS, MIXED, PURE_LOOP),
        _ => (CHAIN, MIXED, MIXED),
    };
    let (mut steps, mut facts, mut trail) = (Vec::new(), Vec::new(), trail::blank(position, reach));
    // For each candidate, the simplest chain so far that removes it.
    let mut best = vec![(Rating::MAX, 0); mark_count(position)];
    let rating_of =
        |depth, is_loop| if is_loop { with_length(closed, depth + 1) } else { with_length(open, depth + 3) };
    let has_three_links = |depth| technique == Technique::XChain && depth == 5;
    let marks = listed(&all(position));
    let scouted = scout::links(position, &marks, reach);
    for (nth, &first) in marks.iter().enumerate() {
        trail.deepest = ceiling.map_or(usize::MAX, |rating| most_statements(closed, rating) - 1);
        let is_wanted =
            |depth, is_loop| has_three_links(depth) || ceiling.is_none_or(|most| rating_of(depth, is_loop) <= most);
        if scouted.as_ref().is_some_and(|links| !scout::may_begin(links, nth, trail.deepest, is_wanted)) {
            continue;
        }
        facts.clear();
        trail.known = [NO_MARKS; 2];
        trail::follow(&mut trail, &mut facts, first, false, Vec::new());
        let (near, reach_of_first) = (rivals(position, first), peers(&position.shape, first.0) | just(first.0));
        for (end, fact) in facts.iter().enumerate().filter(|(_, fact)| fact.holds && fact.depth >= 3) {
            let last = fact.mark;
            if !reach.cells && last.1 != first.1 || !has_rival_among(position, last, (&near, reach_of_first)) {
                continue;
            }
            let mut losses = common(&near, &rivals(position, last));
            let is_loop = has_cell(near[usize::from(last.1 - 1)], last.0);
            let mut rating = rating_of(fact.depth, is_loop);
            if has_three_links(fact.depth) {
                rating = three_links(&trail::proof(&facts, &[end])[1..]);
            }
            if ceiling.is_some_and(|ceiling| rating > ceiling) {
                continue;
            }
            let effort = (rating, fact.depth);
            let mut eliminate = listed(&losses);
            if eliminate.iter().all(|&mark| best[index(position, mark)] <= effort) {
                continue;
            }
            let mut links = trail::proof(&facts, &[end]).split_off(1);
            if is_loop {
                for link in links.iter().filter(|link| !link.strong) {
                    let more = common(&rivals(position, link.from), &rivals(position, link.to));
                    (0..FRAME).for_each(|layer| losses[layer] |= more[layer]);
                }
                links.push(Link { from: last, to: first, strong: false });
                eliminate = listed(&losses);
            }
            eliminate.iter().for_each(|&mark| best[index(position, mark)] = best[index(position, mark)].min(effort));
            ceiling = ceiling.and(Some(rating));
            let variant = if is_loop { LOOP } else { "" };
            let cells = links.iter().fold(just(first.0), |cells, link| cells | just(link.to.0));
            let marks = vec![first, last];
            steps.push(Step { technique, variant, rating, eliminate, cells, marks, links, ..Step::default() });
        }
    }
    steps
}

/// A quicker way to tell than [`rivals`]. `reach` has all the cells of those marks.
fn has_rival_among(position: &Candidates, (cell, digit): Mark, (marks, reach): (&Marks, Cells)) -> bool {
    let (own, side) = (usize::from(digit - 1), position.shape.plan.side);
    meet(marks[own], peers(&position.shape, cell))
        || has_cell(reach, cell) && (0..side).any(|layer| layer != own && has_cell(marks[layer], cell))
}

fn three_links(links: &[Link]) -> Rating {
    let mut kinds = 0u8;
    for &Link { from: (a, _), to: (b, _), .. } in links.iter().step_by(2) {
        let lines = u8::from(row_of(a) == row_of(b)) | u8::from(column_of(a) == column_of(b)) << 1;
        kinds |= if lines == 0 { 4 } else { lines };
    }
    THREE_LINKS + kinds.count_ones() as Rating - 1
}
