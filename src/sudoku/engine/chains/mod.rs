//! The techniques that argue from an assumption, and almost locked sets. `docs/sudoku-chains.md` gives the method.

mod alternating;
mod forcing;
mod probe;
mod scout;
mod sets;
mod trail;

pub use forcing::nested_net;
pub use probe::is_broken;

use super::candidates::{Candidates, places};
use super::step::{Mark, Rating, Step, Technique, simplest_first};
use super::techniques::trials;
use crate::sudoku::grid::{CORE, Cells, FRAME, NO_CELLS, each_cell, just};
use crate::sudoku::shape::{self, peers, span};

/// `Step::variant` of a chain that closes on itself, and of two sets that share two exclusive digits.
pub const LOOP: &str = "loop";
/// `Step::variant` of a net with assumptions inside its assumption.
pub const NESTED: &str = "nested";

/// A proof's rating rises by 0.1 for each of these lengths that its count of statements, less two, exceeds.
const LENGTHS: [usize; 18] = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536];

/// A set of candidates: for each digit from 1, its cells.
type Marks = [Cells; FRAME];
const NO_MARKS: Marks = [NO_CELLS; _];
/// No 9 × 9 position has more candidates. With more, the search for a chain would take seconds.
const MOST_CANDIDATES: u32 = 729;

/// The uses of a technique, the simplest first. Together they cover all that it proves, short of nested nets.
pub fn find(technique: Technique, position: &Candidates) -> Vec<Step> {
    find_up_to(technique, position, None)
}

/// With a `ceiling`, the search may leave out all but the lowest-rated uses, and any that are rated above it.
fn find_up_to(technique: Technique, position: &Candidates, ceiling: Option<Rating>) -> Vec<Step> {
    let mut steps = match technique {
        _ if is_too_open(position) => Vec::new(),
        Technique::XChain | Technique::XyChain | Technique::Aic => alternating::chains(technique, position, ceiling),
        Technique::AlsXz => sets::pairs(position),
        Technique::ForcingChain => forcing::chains(position),
        Technique::ForcingNet => forcing::nets(position),
        _ => Vec::new(),
    };
    simplest_first(&mut steps);
    let mut covered = [NO_MARKS; 2];
    steps.retain(|step| add(&mut covered[0], &step.place) | add(&mut covered[1], &step.eliminate));
    steps
}

/// The lowest-rated chain or net, for a position that has one solution.
pub fn cheapest(position: &Candidates) -> Option<Step> {
    // Each technique has the lowest rating of its open chains or loops. `None` stands for the nets on one digit.
    const FLOORS: [(Rating, Option<Technique>); 6] = [
        (65, Some(Technique::XChain)),
        (65, Some(Technique::XyChain)),
        (70, Some(Technique::Aic)),
        (forcing::ONE_DIGIT_NET, None),
        (forcing::FORCING_CHAIN, Some(Technique::ForcingChain)),
        (forcing::NET, Some(Technique::ForcingNet)),
    ];
    let mut best: Option<Step> = None;
    for (floor, technique) in FLOORS {
        let ceiling = best.as_ref().map_or(Rating::MAX, |step| step.rating);
        if ceiling > floor {
            let steps = technique
                .map_or_else(|| forcing::one_digit_nets(position), |it| find_up_to(it, position, Some(ceiling)));
            best = best.into_iter().chain(steps).min_by_key(|step| (step.rating, step.links.len()));
        }
    }
    if shape::has_arithmetic(&position.shape) {
        // A net knows nothing of sums or marks, so it is of little use to nest one.
        let deep = || assumptions(position).into_iter().find_map(|mark| trials::deep(position, mark));
        return best.or_else(|| trials::all(position).into_iter().next()).or_else(deep);
    }
    best.or_else(|| {
        let marks = assumptions(position);
        (1..=deepest(position)).find_map(|depth| marks.iter().find_map(|&mark| nested_net(position, mark, depth)))
    })
}

/// How many assumptions a net may hold, one within another, inside its first. No known puzzle needs over two.
pub fn deepest(position: &Candidates) -> u8 {
    // In a larger grid a second depth would take minutes.
    if position.shape.plan.side <= CORE { 3 } else { 1 }
}

/// Every candidate, those of the cells with the fewest first, since assuming one of them decides the most.
pub fn assumptions(position: &Candidates) -> Vec<Mark> {
    let mut by_count: [Vec<Mark>; 1 + FRAME] = Default::default();
    for mark in listed(&all(position)) {
        by_count[super::candidates::digits_at(position, mark.0).count_ones() as usize].push(mark);
    }
    by_count.concat()
}

fn all(position: &Candidates) -> Marks {
    position.layers.map(|layer| layer & position.open)
}

fn listed(marks: &Marks) -> Vec<Mark> {
    let mut list = Vec::new();
    for (digit, &cells) in (1..).zip(marks) {
        list.extend(each_cell(cells).map(|cell| (cell, digit)));
    }
    list
}

/// Adds candidates to a set, and returns whether any of them was new.
fn add(set: &mut Marks, marks: &[Mark]) -> bool {
    let before = *set;
    marks.iter().for_each(|&(cell, digit)| set[usize::from(digit - 1)] |= just(cell));
    before != *set
}

/// The candidates that cannot be true together with this one.
fn rivals(position: &Candidates, (cell, digit): Mark) -> Marks {
    let mut marks = position.layers.map(|layer| layer & just(cell));
    marks[usize::from(digit - 1)] = places(position, digit) & peers(&position.shape, cell);
    marks
}

fn common(a: &Marks, b: &Marks) -> Marks {
    std::array::from_fn(|layer| a[layer] & b[layer])
}

pub fn is_too_open(position: &Candidates) -> bool {
    all(position).iter().map(|cells| cells.count_ones()).sum::<u32>() > MOST_CANDIDATES
}

/// How many values [`index`] has.
fn mark_count(position: &Candidates) -> usize {
    span(position.shape.plan.side) * position.shape.plan.side
}

#[inline]
fn index(position: &Candidates, (cell, digit): Mark) -> usize {
    cell * position.shape.plan.side + usize::from(digit - 1)
}

fn with_length(base: Rating, statements: usize) -> Rating {
    base + LENGTHS.iter().filter(|&&length| statements > length + 2).count() as Rating
}

/// The most statements for which [`with_length`] stays within `ceiling`, or gives `base`.
fn most_statements(base: Rating, ceiling: Rating) -> usize {
    LENGTHS.get(usize::from(ceiling.saturating_sub(base))).map_or(usize::MAX, |length| length + 2)
}
