//! Boards as files: a text grid of `*` and `.`, or MBF. The format is told by the content.

use super::rules::{self, Board, Size, Unfit};
use crate::reading::{self, Fault, fault, on_line, quoted};

/// The most bytes that one board may take.
pub const LARGEST: usize = 1 << 20;
const MBF_HEADER: usize = 4;

/// A `WxHxM` line, then the rows.
pub fn write_grid(board: &Board) -> String {
    let Size { width, height, mines } = board.size;
    format!("{width}x{height}x{mines}\n{}\n", rows(board).join("\n"))
}

pub fn rows(board: &Board) -> Vec<String> {
    let row = |mines: &[bool]| mines.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
    board.mines.chunks(board.size.width).map(row).collect()
}

pub fn read_board(bytes: &[u8]) -> Result<Board, Fault> {
    if bytes.len() > LARGEST {
        return Err(fault("fault.large", [("limit", "1 MiB".into())]));
    }
    // MBF can look like text and text like MBF, so each is tried in full before either is blamed.
    let text = reading::decode(bytes);
    let control = |letter: char| letter.is_control() && !letter.is_whitespace();
    match (text.as_deref().map(read_grid), read_mbf(bytes)) {
        (Ok(Ok(board)), _) | (_, Ok(board)) => Ok(board),
        (Ok(Err(fault)), _) if text.as_deref().is_ok_and(|text| !text.contains(control)) => Err(fault),
        (_, Err(fault)) => Err(fault),
    }
}

pub fn playable(size: Size) -> Result<(), Fault> {
    let side = |key, found: usize| fault(key, [("found", found.to_string()), ("most", rules::MAX_SIDE.to_string())]);
    rules::check(size).map_err(|unfit| match unfit {
        Unfit::Width => side("mines.fault.width", size.width),
        Unfit::Height => side("mines.fault.height", size.height),
        Unfit::Mines => fault(
            "mines.fault.mines",
            [
                ("size", format!("{}x{}", size.width, size.height)),
                ("found", size.mines.to_string()),
                ("most", (rules::area(size) - 1).to_string()),
            ],
        ),
    })
}

/// A line such as `30x16x99`.
fn header(line: &str) -> Option<Size> {
    let mut numbers = line.split(['x', 'X', '×']).map(|number| number.trim().parse().ok());
    let size = Size { width: numbers.next()??, height: numbers.next()??, mines: numbers.next()?? };
    numbers.next().is_none().then_some(size)
}

fn read_grid(text: &str) -> Result<Board, Fault> {
    let is_cell = |letter: char| letter == '*' || letter == '.';
    let lines = reading::numbered_lines(text).map(|(number, line)| (number, line.trim()));
    let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
    // A title is a first line with more other signs than cells, so a row with one slip in it is never taken for one.
    lines.next_if(|(_, line)| header(line).is_none() && 2 * line.matches(is_cell).count() < line.chars().count());
    let stated =
        lines.next_if(|(_, line)| header(line).is_some()).and_then(|(number, line)| Some((number, header(line)?)));

    let (mut width, mut height, mut mines) = (0, 0, Vec::new());
    for (number, row) in lines {
        if let Some(stray) = row.chars().find(|&letter| !is_cell(letter)) {
            return Err(on_line(number, fault("mines.fault.cell", [("found", quoted(&stray.to_string()))])));
        }
        if height > 0 && row.len() != width {
            let lengths = [("found", row.len().to_string()), ("wanted", width.to_string())];
            return Err(on_line(number, fault("mines.fault.row", lengths)));
        }
        (width, height) = (row.len(), height + 1);
        mines.extend(row.chars().map(|letter| letter == '*'));
    }
    if height == 0 {
        return Err(fault("mines.fault.none", []));
    }
    let size = Size { width, height, mines: mines.iter().filter(|&&mine| mine).count() };
    if let Some((number, stated)) = stated.filter(|(_, stated)| *stated != size) {
        let text = |size: Size| format!("{}x{}x{}", size.width, size.height, size.mines);
        return Err(on_line(number, fault("mines.fault.header", [("stated", text(stated)), ("found", text(size))])));
    }
    playable(size)?;
    Ok(rules::board(width, height, mines))
}

/// A byte each of width and height, two of mine count (high first), then a byte each of x and y for every mine.
fn read_mbf(bytes: &[u8]) -> Result<Board, Fault> {
    let length = |wanted: usize| {
        fault("mines.fault.length", [("found", bytes.len().to_string()), ("wanted", wanted.to_string())])
    };
    let (&[width, height, high, low], cells) = bytes.split_first_chunk().ok_or_else(|| length(MBF_HEADER))?;
    let size = Size { width: width.into(), height: height.into(), mines: u16::from_be_bytes([high, low]).into() };
    if cells.len() != 2 * size.mines {
        return Err(length(MBF_HEADER + 2 * size.mines));
    }
    playable(size)?;
    let mut mines = vec![false; rules::area(size)];
    for &[x, y] in cells.as_chunks().0 {
        let about = |key| fault(key, [("cell", format!("[{x}, {y}]"))]);
        if x >= width || y >= height {
            return Err(about("mines.fault.outside"));
        }
        if std::mem::replace(&mut mines[rules::index(size, (x.into(), y.into()))], true) {
            return Err(about("mines.fault.repeated"));
        }
    }
    Ok(rules::board(size.width, size.height, mines))
}
