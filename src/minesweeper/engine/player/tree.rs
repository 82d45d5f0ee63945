//! A search of the whole game tree, for the guess that wins the most of a list of layouts.

pub const CELLS: usize = 64;
/// What a visit to a set of layouts costs in steps, and each layout in it.
const SET_STEPS: u64 = 100;
const LAYOUT_STEPS: u64 = 8;

/// For each cell, 0 for a mine, or else one more than its number. Bytes let the processor compare many cells at once.
pub type Layout = [u8; CELLS];

/// What is known of a set of layouts: no more than `most` can be won.
#[derive(Clone, Copy, Default)]
struct Memo {
    fingerprint: u64,
    most: u16,
    exact: bool,
}

struct Search {
    layouts: Vec<Layout>,
    /// A new result replaces whatever had its slot.
    memos: Vec<Memo>,
    /// Spare lists, which are kept to save allocating new ones.
    spare: Vec<Vec<u16>>,
    budget: u64,
}

/// How many layouts can be won, and the cell to open for that. `None` if the budget runs out.
pub fn search(layouts: Vec<Layout>, budget: u64) -> Option<(usize, usize)> {
    let set: Vec<u16> = (0..u16::try_from(layouts.len()).ok()?).collect();
    let memos = vec![Memo::default(); (16 * set.len()).next_power_of_two().min(1 << 14)];
    choose(&mut Search { layouts, memos, spare: Vec::new(), budget }, &set, 0)
}

/// How many of these layouts perfect play wins. Here and below, a result up to `to_beat` is only an upper bound.
fn wins(search: &mut Search, set: &[u16], to_beat: usize) -> Option<usize> {
    if set.len() < 2 || set.len() <= to_beat {
        return Some(set.len());
    }
    let scramble = |value: u64| (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let fingerprint = set.iter().fold(1, |sum, &layout| scramble(sum + u64::from(layout)) >> 1);
    let slot = (fingerprint >> 40) as usize & (search.memos.len() - 1);
    let memo = search.memos[slot];
    if memo.fingerprint == fingerprint && (memo.exact || usize::from(memo.most) <= to_beat) {
        return Some(memo.most.into());
    }
    let most = choose(search, set, to_beat)?.0;
    search.memos[slot] = Memo { fingerprint, most: most as u16, exact: most > to_beat };
    Some(most)
}

/// The most layouts that can be won, and the cell to open for that.
fn choose(search: &mut Search, set: &[u16], to_beat: usize) -> Option<(usize, usize)> {
    search.budget = search.budget.checked_sub(SET_STEPS + LAYOUT_STEPS * set.len() as u64)?;
    let (mut lowest, mut highest, mut safe) = ([u8::MAX; CELLS], [0; CELLS], [0u16; CELLS]);
    for batch in set.chunks(u8::MAX.into()) {
        let mut counts = [0u8; CELLS];
        for &layout in batch {
            let layout = &search.layouts[usize::from(layout)];
            for cell in 0..CELLS {
                lowest[cell] = lowest[cell].min(layout[cell].wrapping_sub(1));
                highest[cell] = highest[cell].max(layout[cell]);
                counts[cell] += layout[cell].min(1);
            }
        }
        (0..CELLS).for_each(|cell| safe[cell] += u16::from(counts[cell]));
    }
    // A cell that can show only one number tells nothing. Where all are such, one layout is won whatever is opened.
    let mut best = (1, (0..CELLS).find(|&cell| safe[cell] > 0).unwrap_or(0));
    for cell in 0..CELLS {
        safe[cell] *= u16::from(highest[cell].saturating_sub(1) > lowest[cell]);
    }
    loop {
        let count = safe.iter().fold(0, |most, &count| most.max(count));
        let bar = best.0.max(to_beat);
        if usize::from(count) <= bar {
            return Some((best.0.max(count.into()), best.1));
        }
        let cell = safe.iter().position(|&other| other == count)?;
        safe[cell] = 0;
        let won = open(search, set, cell, bar)?;
        // It never hurts to open a safe cell.
        if usize::from(count) == set.len() {
            return Some((won, cell));
        }
        if won > best.0 {
            best = (won, cell);
        }
    }
}

/// The layouts won by opening a cell.
fn open(search: &mut Search, set: &[u16], cell: usize, to_beat: usize) -> Option<usize> {
    search.budget = search.budget.checked_sub(SET_STEPS / 2 + LAYOUT_STEPS * set.len() as u64)?;
    let shown = |layout: u16| usize::from(search.layouts[usize::from(layout)][cell]);
    let (mut sizes, mut ends) = ([0; 10], [0; 10]);
    set.iter().for_each(|&layout| sizes[shown(layout)] += 1);
    (1..10).for_each(|number| ends[number] = ends[number - 1] + sizes[number - 1]);
    // Each number's layouts stay in order, which the fingerprint relies on.
    let mut sorted = search.spare.pop().unwrap_or_default();
    sorted.resize(set.len(), 0);
    for &layout in set {
        sorted[ends[shown(layout)]] = layout;
        ends[shown(layout)] += 1;
    }
    let mut hope = set.len() - sizes[0];
    // Small sets are cheap, and what they lose narrows the search of the large ones.
    while hope > to_beat
        && let Some(number) = (1..10).filter(|&number| sizes[number] > 1).min_by_key(|&number| sizes[number])
    {
        let size = std::mem::take(&mut sizes[number]);
        hope -= size;
        hope += wins(search, &sorted[ends[number] - size..ends[number]], to_beat.saturating_sub(hope))?;
    }
    search.spare.push(sorted);
    Some(hope)
}
