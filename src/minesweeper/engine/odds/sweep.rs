//! Counts a part's layouts without listing them.
//!
//! Groups are filled one at a time. Partial layouts whose unfinished numbers still need the same have the same
//! futures, so they merge into one state, which keeps a count for each total of mines used.

use super::wide::{self, ONE, Wide, ZERO, wide};
use super::{Group, Part, each, order};

/// The counts, states and links that all parts together may keep. Each takes about 16 bytes.
pub const MEMORY: usize = 5_000_000;
/// What finding a link's state costs, in steps.
const LINK_STEPS: u64 = 10;

/// `WAYS[n][k]`: the ways to lay k mines in n cells.
const WAYS: [[f64; 9]; 9] = {
    let mut ways = [[0.0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (n, k) = (at / 9, at % 9);
        if k <= n {
            ways[n][k] = if k == 0 { 1.0 } else { ways[n - 1][k - 1] + ways[n - 1][k] };
        }
        at += 1;
    }
    ways
};

/// A set of merged partial layouts. Its counts, for `fewest..=most` mines, lie in `Sweep::counts` from `start` on.
#[derive(Clone, Copy)]
struct State {
    fewest: u32,
    most: u32,
    start: u32,
}

/// Laying this many mines in a group leads from one state to another.
struct Link {
    from: u32,
    to: u32,
    mines: u32,
}

pub struct Sweep {
    states: Vec<State>,
    counts: Vec<Wide>,
    links: Vec<Link>,
    /// Each group in the order taken, with the index of its first link.
    layers: Vec<(usize, usize)>,
    /// The fewest mines that the part can hold.
    pub fewest: usize,
    /// Where the counts of whole layouts start.
    whole: usize,
}

/// What each unfinished number still needs, in four bits apiece.
type Needs = u128;

/// How one group changes the needs.
#[derive(Default)]
struct Step {
    /// The needs of the numbers that it begins.
    begun: Needs,
    /// What one mine takes off.
    mine: Needs,
    /// For each number that it touches: where its need lies, and the cells it has left after this group.
    limits: [(u8, u8); 8],
}

/// The layouts of the part for each total of mines from `fewest` on. Empty if none fits.
pub fn layouts(sweep: &Sweep) -> &[Wide] {
    &sweep.counts[sweep.whole..]
}

/// How much of [`MEMORY`] a sweep takes.
fn size(sweep: &Sweep) -> usize {
    sweep.counts.len() + sweep.links.len() + sweep.states.len()
}

/// Counts a part's layouts. `None` if that needs more steps or memory than are left.
pub fn count(part: &Part, budget: &mut u64, memory: &mut usize) -> Option<Sweep> {
    let order = order::choose(part, budget)?;
    let usual = 4 * order.len();
    let (states, counts, links) = (Vec::with_capacity(usual), Vec::with_capacity(usual), Vec::with_capacity(usual));
    let mut sweep = Sweep { states, counts, links, layers: Vec::with_capacity(order.len()), fewest: 0, whole: 0 };
    sweep.states.push(State { fewest: 0, most: 0, start: 0 });
    sweep.counts.push(ONE);
    let mut numbers: Vec<(u8, u8)> = part.numbers.iter().map(|number| (0, number.room)).collect();
    let (mut needs, mut next, mut table) = (Vec::with_capacity(16), Vec::with_capacity(16), Vec::with_capacity(64));
    needs.push(0);
    let mut slots = 0;
    for group in order {
        let step = step(part, group, &mut numbers, &mut slots)?;
        let (cells, touched) = (part.groups[group].places.len, part.groups[group].numbers.len);
        let (first_link, first_state) = (sweep.links.len(), sweep.states.len());
        if size(&sweep) + 4 * needs.len() * (cells + 1) > *memory {
            return None;
        }
        sweep.layers.push((group, first_link));
        table.clear();
        table.resize((needs.len() * (cells + 2)).next_power_of_two(), 0);
        for (from, &before) in (first_state - needs.len()..).zip(&needs) {
            let before: Needs = before + step.begun;
            let (mut fewest, mut most) = (0, cells as u8);
            for &(shift, room) in &step.limits[..touched] {
                let need = (before >> shift) as u8 & 15;
                (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
            }
            for mines in u32::from(fewest)..u32::from(most) + 1 {
                let to = first_state + find(&mut table, &mut next, before - step.mine * Needs::from(mines));
                let steps = link(&mut sweep, Link { from: from as u32, to: to as u32, mines });
                *budget = budget.checked_sub(steps)?;
            }
        }
        fill(&mut sweep, first_state, first_link, cells, *memory)?;
        std::mem::swap(&mut needs, &mut next);
        next.clear();
    }
    *memory = memory.saturating_sub(size(&sweep));
    sweep.fewest = sweep.states.last()?.fewest as usize;
    Some(sweep)
}

/// `numbers` holds each number's shift and room, and `slots` the fields in use. `None` if no field is free.
fn step(part: &Part, group: usize, numbers: &mut [(u8, u8)], slots: &mut u32) -> Option<Step> {
    let group = &part.groups[group];
    let (mut step, mut freed) = (Step::default(), 0);
    for (limit, number) in step.limits.iter_mut().zip(each(&group.numbers)) {
        let (shift, room) = &mut numbers[number];
        if *room == part.numbers[number].room {
            let slot = slots.trailing_ones();
            *slots |= 1u32.checked_shl(slot)?;
            *shift = 4 * slot as u8;
            step.begun |= Needs::from(part.numbers[number].need) << *shift;
        }
        *room -= group.places.len as u8;
        freed |= u32::from(*room == 0) << (*shift / 4);
        step.mine |= 1 << *shift;
        *limit = (*shift, *room);
    }
    *slots &= !freed;
    Some(step)
}

/// The index of these needs in `list`, which gains them if they are new. `table` hashes the indices, plus one.
fn find(table: &mut [u32], list: &mut Vec<Needs>, needs: Needs) -> usize {
    let folded = needs as u64 ^ ((needs >> 64) as u64).rotate_left(2);
    let mut at = ((folded ^ folded >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
    loop {
        at &= table.len() - 1;
        if table[at] == 0 {
            list.push(needs);
            table[at] = list.len() as u32;
        }
        if list[table[at] as usize - 1] == needs {
            return table[at] as usize - 1;
        }
        at += 1;
    }
}

/// Adds a link, and its target if that is new. Returns the steps that it will cost, there and back.
fn link(sweep: &mut Sweep, link: Link) -> u64 {
    let from = sweep.states[link.from as usize];
    let (fewest, most) = (from.fewest + link.mines, from.most + link.mines);
    match sweep.states.get_mut(link.to as usize) {
        Some(to) => (to.fewest, to.most) = (to.fewest.min(fewest), to.most.max(most)),
        None => sweep.states.push(State { fewest, most, start: 0 }),
    }
    sweep.links.push(link);
    LINK_STEPS + 3 * u64::from(most - fewest + 1)
}

/// Where the counts of a link's source lie, and where the first of them lands in its target.
fn ends(states: &[State], link: &Link) -> (std::ops::Range<usize>, usize) {
    let (from, to) = (states[link.from as usize], states[link.to as usize]);
    let source = from.start as usize..(from.start + from.most - from.fewest + 1) as usize;
    (source, (to.start + from.fewest + link.mines - to.fewest) as usize)
}

/// Works out the counts of the newest states.
fn fill(sweep: &mut Sweep, first_state: usize, first_link: usize, cells: usize, memory: usize) -> Option<()> {
    sweep.whole = sweep.counts.len();
    let mut end = sweep.whole;
    for state in &mut sweep.states[first_state..] {
        state.start = end as u32;
        end += (state.most - state.fewest + 1) as usize;
        if end > memory {
            return None;
        }
    }
    sweep.counts.resize(end, ZERO);
    for link in &sweep.links[first_link..] {
        let (source, target) = ends(&sweep.states, link);
        let (earlier, later) = sweep.counts.split_at_mut(target);
        wide::add_scaled(later, &earlier[source], wide(WAYS[cells][link.mines as usize]));
    }
    Some(())
}

/// The chance of a mine in each group's cells, given a weight for each entry of [`layouts`].
pub fn chances(groups: &[Group], sweep: &Sweep, weights: &[Wide]) -> Vec<f64> {
    let mut chances = vec![0.0; groups.len()];
    let mut futures = vec![ZERO; sweep.counts.len()];
    futures[sweep.whole..].copy_from_slice(weights);
    let mut end = sweep.links.len();
    for &(group, first_link) in sweep.layers.iter().rev() {
        let cells = groups[group].places.len;
        let (mut mined, mut free) = (ZERO, ZERO);
        for link in &sweep.links[first_link..end] {
            let (source, target) = ends(&sweep.states, link);
            let (earlier, later) = futures.split_at_mut(target);
            let (mines, ways) = (link.mines as usize, WAYS[cells][link.mines as usize]);
            let through = wide::dot(&sweep.counts[source.clone()], later);
            wide::add_scaled(&mut earlier[source], later, wide(ways));
            mined = wide::plus(mined, wide::times(through, wide(ways * mines as f64)));
            free = wide::plus(free, wide::times(through, wide(ways * (cells - mines) as f64)));
        }
        chances[group] = wide::share(mined, free);
        end = first_link;
    }
    chances
}
