//! A game as a string of bits, which `share` makes a code of.

use super::text::{Fault, fault};

pub type Bits = Vec<bool>;

/// The lowest `width` bits of a value, highest first.
pub fn put(bits: &mut Bits, value: u64, width: u32) {
    bits.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
}

pub fn take(bits: &mut &[bool], width: u32) -> Result<u64, Fault> {
    let taken = bits.split_off(..width as usize).ok_or_else(unplayable)?;
    Ok(taken.iter().fold(0, |value, &bit| value << 1 | u64::from(bit)))
}

/// Writes a number of any size in groups of four bits, lowest first. A fifth bit says that another group follows.
pub fn put_number(bits: &mut Bits, mut number: u64) {
    while number >= 16 {
        put(bits, number % 16 + 16, 5);
        number /= 16;
    }
    put(bits, number, 5);
}

pub fn take_number(bits: &mut &[bool]) -> Result<u64, Fault> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(4) {
        let group = take(bits, 5)?;
        number |= (group % 16) << shift;
        if group < 16 {
            return Ok(number);
        }
    }
    Err(unplayable())
}

/// A Rice code, for counts that are mostly near 2ᵏ: a 1 for each whole 2ᵏ, a 0, and the rest in `k` bits.
pub fn put_count(bits: &mut Bits, count: u64, k: u32) {
    bits.resize(bits.len() + (count >> k) as usize, true);
    bits.push(false);
    put(bits, count, k);
}

pub fn take_count(bits: &mut &[bool], k: u32) -> Result<u64, Fault> {
    let mut wholes = 0;
    while take(bits, 1)? == 1 {
        wholes += 1;
    }
    Ok(wholes << k | take(bits, k)?)
}

/// A code's last letter may leave up to four zeros over, and nothing else may follow a game.
pub fn end(rest: &[bool]) -> Result<(), Fault> {
    if rest.len() <= 4 && !rest.contains(&true) { Ok(()) } else { Err(unplayable()) }
}

/// The fault for a code whose checksum holds, but which no release could have written.
pub fn unplayable() -> Fault {
    fault("share.fault.unplayable", [])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_put_is_taken_and_no_more() {
        let mut bits = Bits::new();
        put(&mut bits, 5, 3);
        [0, 16, u64::MAX].into_iter().for_each(|number| put_number(&mut bits, number));
        [0, 7, 8, 100].into_iter().for_each(|count| put_count(&mut bits, count, 3));
        let mut rest = &bits[..];
        assert_eq!(take(&mut rest, 3), Ok(5));
        assert_eq!([(); 3].map(|()| take_number(&mut rest)), [Ok(0), Ok(16), Ok(u64::MAX)]);
        assert_eq!([(); 4].map(|()| take_count(&mut rest, 3)), [Ok(0), Ok(7), Ok(8), Ok(100)]);
        assert_eq!([&[false; 4][..], &[false; 5], &[true]].map(|rest| end(rest).is_ok()), [true, false, false]);
        assert_eq!(take(&mut rest, 1), Err(unplayable()));
        assert_eq!(take_number(&mut &[true; 200][..]), Err(unplayable()));
    }
}
