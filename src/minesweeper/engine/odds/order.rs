//! The order in which a sweep takes a part's groups. Its cost is exponential in the numbers begun but not finished.

use super::{Part, each};

const TRIES: usize = 24;
/// An order is kept at once if its cost for each group is below this.
const CHEAP: f64 = 100.0;
/// About how many times as many states one more unfinished number makes.
const GROWTH: f64 = 2.0;

/// The cheapest of a few greedy orders. `None` if the budget ran out before the first was found.
pub fn choose(part: &Part, budget: &mut u64) -> Option<Vec<usize>> {
    let count = part.groups.len();
    let mut best = greedy(part, count - 1, true, budget)?;
    let mut spare = *budget / 4;
    *budget -= spare;
    for attempt in 1..TRIES {
        if best.1 < CHEAP * (count * attempt) as f64 {
            break;
        }
        let Some(other) = greedy(part, attempt / 2 * 2 * count / TRIES, attempt % 2 == 0, &mut spare) else { break };
        if other.1 < best.1 {
            best = other;
        }
    }
    *budget += spare;
    Some(best.0)
}

/// Always takes the group that leaves the fewest numbers unfinished. Among equals, the newest suits a branching part
/// and the oldest a mesh.
fn greedy(part: &Part, start: usize, newest: bool, budget: &mut u64) -> Option<(Vec<usize>, f64)> {
    let mut taken = vec![0; part.numbers.len()];
    let mut offered = vec![false; part.groups.len()];
    let mut order = Vec::with_capacity(part.groups.len());
    let mut choices = Vec::with_capacity(16);
    choices.push(start);
    offered[start] = true;
    let (mut states, mut cost) = (1.0, 0.0);
    while !choices.is_empty() {
        *budget = budget.checked_sub(4 * choices.len() as u64)?;
        let (mut pick, mut least) = (0, i32::MAX);
        for (index, &group) in choices.iter().enumerate() {
            let change =
                |at: usize| i32::from(taken[at] == 0) - i32::from(taken[at] + 1 == part.numbers[at].groups.len);
            let growth: i32 = each(&part.groups[group].numbers).map(change).sum();
            if growth < least || (newest && growth == least) {
                (pick, least) = (index, growth);
            }
        }
        let group = choices.remove(pick);
        order.push(group);
        for number in each(&part.groups[group].numbers) {
            taken[number] += 1;
            if taken[number] == 1 {
                states *= GROWTH;
                let groups = each(&part.numbers[number].groups);
                choices.extend(groups.filter(|&other| !std::mem::replace(&mut offered[other], true)));
            }
            if taken[number] == part.numbers[number].groups.len {
                states /= GROWTH;
            }
        }
        cost += states;
    }
    Some((order, cost))
}
