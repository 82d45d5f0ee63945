//! Numbers packed into the 64 digits of base64url, for the long fields of saves.
//!
//! A number takes five bits a digit, lowest first, and every digit but its last has 32 added.

use super::text::{Fault, fault};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The digit's bit that says a number goes on, which is also the base that numbers are written in.
const MORE: u32 = 32;

pub fn write_number(text: &mut String, mut number: u32) {
    while number >= MORE {
        text.push(digit(number % MORE + MORE));
        number /= MORE;
    }
    text.push(digit(number));
}

pub fn read_number(digits: &mut impl Iterator<Item = u8>) -> Result<u32, Fault> {
    let mut number = 0;
    for shift in (0..u32::BITS).step_by(MORE.ilog2() as usize) {
        let bits = value(digits.next().ok_or_else(|| fault("damage.short", []))?)?;
        number |= u64::from(bits % MORE) << shift;
        if bits < MORE {
            return u32::try_from(number).map_err(|_| fault("damage.number", []));
        }
    }
    Err(fault("damage.number", []))
}

/// The digit for six bits.
pub fn digit(bits: u32) -> char {
    char::from(DIGITS[bits as usize])
}

pub fn value(digit: u8) -> Result<u32, Fault> {
    Ok(u32::from(match digit {
        b'A'..=b'Z' => digit - b'A',
        b'a'..=b'z' => digit - b'a' + 26,
        b'0'..=b'9' => digit - b'0' + 52,
        b'-' => 62,
        b'_' => 63,
        _ => return Err(fault("damage.letter", [])),
    }))
}
