//! A long input, a line at a time, decoded as `reading::decode` would decode the whole.

use crate::reading::{self, Fault};
use std::io::{self, BufRead, Read};

pub struct Lines<R> {
    reader: R,
    /// The byte-order mark of UTF-16 text.
    wide: Option<[u8; 2]>,
    /// The most bytes in a line.
    limit: usize,
    /// Of the line last read, from 1.
    pub number: usize,
}

pub fn open<R: BufRead>(mut reader: R, limit: usize) -> io::Result<Lines<R>> {
    let wide = reader.fill_buf()?.first_chunk().copied().filter(|mark| matches!(mark, [0xFF, 0xFE] | [0xFE, 0xFF]));
    Ok(Lines { reader, wide, limit, number: 0 })
}

/// The next line with its end. One that is too long is refused as soon as that is known, and then nothing more can be read.
pub fn next<R: BufRead>(lines: &mut Lines<R>) -> io::Result<Option<Result<String, Fault>>> {
    if lines.limit == 0 {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    let mut reader = lines.reader.by_ref().take(lines.limit as u64 + 1);
    if let Some(mark) = lines.wide {
        let (newline, mut unit) = (if mark[0] == 0xFF { *b"\n\0" } else { *b"\0\n" }, [0; 2]);
        while unit != newline && reader.read_exact(&mut unit).is_ok() {
            bytes.extend(unit);
        }
    } else {
        reader.read_until(b'\n', &mut bytes)?;
    }
    if bytes.is_empty() {
        return Ok(None);
    }
    lines.number += 1;
    let line = if reader.limit() == 0 {
        let limit = format!("{} KiB", std::mem::take(&mut lines.limit) >> 10);
        Err(reading::fault("fault.long", [("limit", limit)]))
    } else {
        bytes.splice(..0, lines.wide.into_iter().flatten());
        reading::decode(&bytes)
    };
    Ok(Some(line.map_err(|fault| reading::on_line(lines.number, fault))))
}
