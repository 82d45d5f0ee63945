//! What every reader of outside text shares: decoding it as people save it, and saying what is wrong with it.

/// Why input was refused, as data. `words::fault` makes the sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub place: Option<Place>,
    pub key: &'static str,
    pub values: Vec<(&'static str, String)>,
}

/// Where in the input a fault is. Lines and moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    Move(usize),
    /// A field of a save, by its name in the JSON.
    Field(&'static str),
}

/// How much of a bad word a fault repeats.
const QUOTED_LETTERS: usize = 24;

pub fn fault<const N: usize>(key: &'static str, values: [(&'static str, String); N]) -> Fault {
    Fault { place: None, key, values: values.into() }
}

pub fn at(place: Place, fault: Fault) -> Fault {
    Fault { place: Some(place), ..fault }
}

pub fn on_line(line: usize, fault: Fault) -> Fault {
    at(Place::Line(line), fault)
}

/// A piece of the input that is short, and safe to print in a terminal.
pub fn quoted(text: &str) -> String {
    let more = if text.chars().nth(QUOTED_LETTERS).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", text.chars().take(QUOTED_LETTERS).flat_map(char::escape_debug).collect::<String>())
}

/// Text from UTF-8, UTF-16 with a byte-order mark, or Latin-1. Every line ends in `\n`, and odd spaces become plain.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (units, stray) = rest.as_chunks();
        // Half a unit at the end is damage, and must not vanish.
        let units = units.iter().copied().map(unit).chain(stray.iter().map(|_| 0xFFFD));
        tidied(char::decode_utf16(units).map(|letter| letter.unwrap_or('\u{fffd}')), rest.len().div_ceil(2) * 3)
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => tidied(text.chars(), rest.len()),
            Err(_) => {
                let room = rest.iter().map(|&byte| char::from(byte).len_utf8()).sum();
                tidied(rest.iter().copied().map(char::from), room)
            }
        },
    }
}

/// In one pass and one allocation of `room` bytes, since the largest input takes a quarter of the memory allowed.
fn tidied(letters: impl Iterator<Item = char>, room: usize) -> Result<String, Fault> {
    let (mut text, mut before) = (String::with_capacity(room), ' ');
    for letter in letters {
        match (std::mem::replace(&mut before, letter), letter) {
            (_, '\0') => return Err(fault("fault.binary", [])),
            ('\r', '\n') | (_, '\u{feff}' | '\u{200b}') => {}
            (_, '\r') => text.push('\n'),
            (_, '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}') => text.push(' '),
            _ => text.push(letter),
        }
    }
    // DOS ends a text file with Ctrl+Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    Ok(text)
}

/// Each line with its number, from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_as_people_save_it_reads_like_clean_text() {
        let windows = "\u{feff}è\u{a0}1\r\n2\r\n";
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [windows.as_bytes(), &little, &big, b"\xe8 1\r2\r\x1a"] {
            assert_eq!(decode(bytes).as_deref(), Ok("è 1\n2\n"));
        }
    }

    #[test]
    fn half_a_utf16_unit_is_not_dropped() {
        assert_eq!(decode(b"\xff\xfe1").as_deref(), Ok("\u{fffd}"));
    }

    #[test]
    fn binary_is_refused() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0").map_err(|fault| fault.key), Err("fault.binary"));
    }

    #[test]
    fn a_quoted_word_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(quoted("\x1b[2J"), "\"\\u{1b}[2J\"");
        assert_eq!(quoted(&"x".repeat(999)), format!("\"{}…\"", "x".repeat(24)));
    }
}
