//! The border as a graph: groups of undecided cells, and the numbers that touch them.

/// A list no longer than a cell has neighbours.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SmallList {
    items: [u32; 8],
    pub len: usize,
}

pub fn push(list: &mut SmallList, item: usize) {
    list.items[list.len] = item as u32;
    list.len += 1;
}

pub fn each(list: &SmallList) -> impl Iterator<Item = usize> {
    list.items[..list.len].iter().map(|&item| item as usize)
}

/// Undecided cells that touch the very same numbers, and so have the same odds.
pub struct Group {
    pub places: SmallList,
    pub numbers: SmallList,
}

pub struct Number {
    pub place: usize,
    /// Mines among its undecided neighbours.
    pub need: u8,
    /// Its undecided neighbours.
    pub room: u8,
    pub groups: SmallList,
}

/// Groups and numbers that refer to each other by their indices here.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub groups: &'a [Group],
    pub numbers: &'a [Number],
}
