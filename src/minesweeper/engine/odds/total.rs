//! Joins the parts through the total of mines.

use super::known::Known;
use super::wide::{self, ONE, Wide, ZERO, wide};
use super::{Part, parts, sweep};

pub struct Tally {
    /// The layouts that fit, or `None` if the chances are estimates.
    pub layouts: Option<Wide>,
    /// The chance of a mine for each group of each part.
    pub chances: Vec<Vec<f64>>,
    /// How many undecided cells touch no number, and the chance of a mine in each.
    pub inland: usize,
    pub inland_chance: f64,
}

/// `None` if no layout fits. Without `by_group`, an exact tally leaves `chances` empty and costs less.
pub fn weigh(known: &Known, parts: &[&Part], by_group: bool, budget: &mut u64) -> Option<Tally> {
    let inland = known.undecided - parts.iter().map(|part| part.cells).sum::<usize>();
    let mut spare = usize::try_from(known.mines_left).ok()?;
    let (mut range, mut uncounted) = (0, 0);
    for part in parts {
        match &part.sweep {
            Some(sweep) => {
                range += sweep::layouts(sweep).len().checked_sub(1)?;
                spare = spare.checked_sub(sweep.fewest)?;
            }
            None => uncounted += part.cells,
        }
    }
    if spare > range + uncounted + inland {
        return None;
    }
    let steps = (range as u64 + 1) * (range as u64 + 1) * 3 / 2 + 2 * spare as u64;
    if uncounted > 0 || steps > *budget {
        return Some(estimate(known, parts, inland));
    }
    *budget -= steps;

    // A binary tree with the parts as its leaves: node n joins nodes 2n and 2n + 1.
    let leaves = parts.len().max(1);
    let mut tree = vec![Vec::new(); leaves];
    for node in (1..leaves).rev() {
        tree[node] = join(counts(&tree, parts, 2 * node), counts(&tree, parts, 2 * node + 1));
    }
    let border = counts(&tree, parts, 1);
    let weights = inland_ways(inland, spare, border.len());
    let layouts = Some(wide::dot(border, &weights)).filter(|&layouts| !wide::is_zero(layouts))?;
    let (mut mined, mut free) = (ZERO, ZERO);
    for used in spare.saturating_sub(inland)..border.len().min(spare + 1) {
        let through = wide::times(border[used], weights[used]);
        mined = wide::plus(mined, wide::times(through, wide((spare - used) as f64)));
        free = wide::plus(free, wide::times(through, wide((inland + used - spare) as f64)));
    }
    let chances = if by_group { hand_down(&tree, parts, weights) } else { Vec::new() };
    Some(Tally { layouts: Some(layouts), chances, inland, inland_chance: wide::share(mined, free) })
}

/// A node's layouts, for each total of mines above its fewest.
fn counts<'a>(tree: &'a [Vec<Wide>], parts: &[&'a Part], node: usize) -> &'a [Wide] {
    match tree.get(node) {
        Some(joined) => joined,
        None => parts.get(node - tree.len()).and_then(|part| part.sweep.as_ref()).map_or(&[ONE], sweep::layouts),
    }
}

fn join(left: &[Wide], right: &[Wide]) -> Vec<Wide> {
    let mut joined = vec![ZERO; left.len() + right.len() - 1];
    for (mines, &count) in left.iter().enumerate() {
        wide::add_scaled(&mut joined[mines..], right, count);
    }
    joined
}

/// For each number of the spare mines that the border may use, the ways to lay the rest inland.
fn inland_ways(inland: usize, spare: usize, len: usize) -> Vec<Wide> {
    let mut weights = vec![ZERO; len];
    let mut ways = ONE;
    for laid in 0..spare.min(inland) + 1 {
        if let Some(weight) = weights.get_mut(spare - laid) {
            *weight = ways;
        }
        ways = wide::times(ways, wide((inland - laid) as f64 / (laid + 1) as f64));
    }
    weights
}

/// Gives each node the ways to complete its layouts elsewhere, and at the leaves turns those into chances.
fn hand_down(tree: &[Vec<Wide>], parts: &[&Part], root: Vec<Wide>) -> Vec<Vec<f64>> {
    let mut weights = Vec::with_capacity(2 * tree.len());
    weights.extend([Vec::new(), root]);
    for node in 2..2 * tree.len() {
        let (above, sibling) = (&weights[node / 2], counts(tree, parts, node ^ 1));
        let own = (0..counts(tree, parts, node).len()).map(|mines| wide::dot(sibling, &above[mines..])).collect();
        weights.push(own);
    }
    let leaves = parts.iter().zip(&weights[tree.len()..]);
    leaves.filter_map(|(part, weights)| Some(sweep::chances(&part.groups, part.sweep.as_ref()?, weights))).collect()
}

/// Treats the parts as independent, at the board's mean density. What a counted part proves alone stays certain.
fn estimate(known: &Known, parts: &[&Part], inland: usize) -> Tally {
    let density = (f64::from(known.mines_left) + 0.5) / (known.undecided + 1) as f64;
    let mut chances = Vec::new();
    for part in parts {
        chances.push(match &part.sweep {
            Some(sweep) => {
                let mut weights = vec![ONE; sweep::layouts(sweep).len()];
                for mines in 1..weights.len() {
                    weights[mines] = wide::times(weights[mines - 1], wide(density / (1.0 - density)));
                }
                sweep::chances(&part.groups, sweep, &weights)
            }
            None => parts::estimate(part, density),
        });
    }
    Tally { layouts: None, chances, inland, inland_chance: density }
}
