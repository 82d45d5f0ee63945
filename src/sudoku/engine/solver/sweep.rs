//! One round of deductions on many positions at once, with no branch and no table.
//!
//! Each path includes this file and gives it a vector type, since a build for size makes no vector code by itself.

use super::{Vector, WIDTH, and, down, load, or, splat, store, up, without, xor};
use crate::sudoku::engine::solver::guessing::{each_of_nine, each_of_three};
use crate::sudoku::engine::solver::positions::{BOXES, Layer, Positions};

/// Applies naked singles, hidden singles, pointing and claiming.
#[inline(always)]
pub fn sweep<const LANES: usize>(all: &mut Positions<LANES>) {
    for vector in 0..LANES / WIDTH {
        let (at, mut taken, mut unsettled, mut broken) = (vector * WIDTH, [splat(0); 9], [splat(0); 9], splat(0));
        for (layer, unsettled) in all.layers.iter_mut().zip(&mut unsettled) {
            *unsettled = narrow(layer, &all.twice, at, &mut taken, &mut broken);
        }
        let mut moving = splat(0);
        for (spot, &taken) in taken.iter().enumerate() {
            let (mut once, mut twice, mut thrice) = (splat(0), splat(0), splat(0));
            each_of_nine!(digit => {
                let word = without(load(&all.layers[digit][spot], at), and(taken, unsettled[digit]));
                store(&mut all.layers[digit][spot], at, word);
                (once, twice, thrice) = (or(once, word), or(twice, and(once, word)), or(thrice, and(twice, word)));
            });
            broken = or(broken, xor(once, splat(BOXES)));
            moving = or(moving, xor(twice, load(&all.twice[spot], at)));
            store(&mut all.twice[spot], at, twice);
            store(&mut all.thrice[spot], at, thrice);
        }
        store(&mut all.broken, at, broken);
        store(&mut all.moving, at, moving);
    }
}

/// Narrows one digit's places, and takes the cells that are alone in their box. Gives the boxes that have several places left.
#[inline(always)]
fn narrow<const LANES: usize>(
    layer: &mut Layer<LANES>,
    twice: &Layer<LANES>,
    at: usize,
    taken: &mut [Vector; 9],
    broken: &mut Vector,
) -> Vector {
    let words = each_of_nine!(spot => without(load(&layer[spot], at), taken[spot]));
    // A box with a cell that must take the digit keeps that cell alone.
    let forced = any(each_of_three!(row => any(each_of_three!(column => {
        without(words[3 * row + column], load(&twice[3 * row + column], at))
    }))));
    let words = each_of_nine!(spot => without(words[spot], and(forced, load(&twice[spot], at))));

    let open_columns = matchable(columns(words), next_band);
    let words = each_of_nine!(spot => and(words[spot], open_columns[spot % 3]));
    let rows = each_of_three!(row => any(each_of_three!(column => words[3 * row + column])));
    let open_rows = matchable(rows, next_stack);
    let rows = each_of_three!(row => and(rows[row], open_rows[row]));
    let words = each_of_nine!(spot => and(words[spot], rows[spot / 3]));

    let unsettled = or(several(rows), several(columns(words)));
    each_of_nine!(spot => {
        store(&mut layer[spot], at, words[spot]);
        taken[spot] = or(taken[spot], without(words[spot], unsettled));
    });
    *broken = or(*broken, or(xor(any(rows), splat(BOXES)), and(forced, unsettled)));
    unsettled
}

/// For each of a box's three columns, the boxes that have a place in it.
#[inline(always)]
fn columns(words: [Vector; 9]) -> [Vector; 3] {
    each_of_three!(column => any(each_of_three!(row => words[3 * row + column])))
}

/// Three boxes side by side must hold a digit in three different lines. For each line, this gives the boxes that leave a way
/// to pair the other two boxes with the other two lines. `next` moves each box's bit to the box before it among its three.
#[inline(always)]
fn matchable(lines: [Vector; 3], next: impl Fn(Vector) -> Vector) -> [Vector; 3] {
    let turned = each_of_three!(line => next(lines[line]));
    each_of_three!(line => {
        let (second, third) = ((line + 1) % 3, (line + 2) % 3);
        next(or(and(lines[second], turned[third]), and(lines[third], turned[second])))
    })
}

#[inline(always)]
fn any([first, second, third]: [Vector; 3]) -> Vector {
    or(or(first, second), third)
}

#[inline(always)]
fn several([first, second, third]: [Vector; 3]) -> Vector {
    or(and(first, second), and(or(first, second), third))
}

/// The result has stray bits above the ninth.
#[inline(always)]
fn next_band(word: Vector) -> Vector {
    or(down::<3>(word), up::<6>(word))
}

#[inline(always)]
fn next_stack(word: Vector) -> Vector {
    or(and(down::<1>(word), splat(0b011_011_011)), and(up::<2>(word), splat(0b100_100_100)))
}
