//! A maze as text: 31 rows of 28 letters, perhaps under a line with its name, or a line of JSON with those `rows`.

use super::own_mazes::{self, Named};
use crate::codec::json;
use crate::codec::text::{self, Fault, fault, on_line, quoted};
use crate::pacman::maze::flaws::{self, flaws};
use crate::pacman::maze::{self, COLUMNS, LETTERS, Maze, ROWS, SOLID, Tile};
use nanoserde::DeJson;
use std::cmp::Ordering;

/// The most bytes in a maze's text.
pub const LARGEST: usize = 1 << 16;
/// Every row of wall has this in it, and no name does.
const SOME_WALL: &str = "####";

#[derive(DeJson)]
struct Object {
    name: Option<String>,
    rows: Vec<String>,
}

/// The lines of one maze, as far as they have been read.
#[derive(Default)]
pub struct Reader {
    name: String,
    /// The blanks before the first row, which are taken off the others too.
    indent: usize,
    /// Each with its line's number.
    rows: Vec<(usize, String)>,
}

pub fn rows(maze: &Maze) -> Vec<String> {
    Vec::from_iter(maze.cells.iter().map(|row| row.iter().map(|&cell| LETTERS[cell as usize].1).collect()))
}

pub fn write(maze: &Maze) -> String {
    rows(maze).join("\n") + "\n"
}

/// Whether the text was meant as a maze, be it a good one or not.
pub fn is_meant(text: &str) -> bool {
    text.matches(SOME_WALL).nth(ROWS as usize / 2).is_some() && !text.contains('*')
}

/// Takes in a line, and gives the mazes that it ends.
///
/// Rows that follow a maze at once are part of it, unless there are enough of them for another.
pub fn read_line(reader: &mut Reader, number: usize, line: &str) -> impl Iterator<Item = Result<Named, Fault>> + use<> {
    let is_cells = !line.trim().is_empty() && line.trim().chars().all(|letter| maze::cell_written(letter).is_some());
    let goes_on = match reader.rows.len().cmp(&(ROWS as usize)) {
        Ordering::Less => true,
        Ordering::Equal => is_cells && line.contains('#'),
        Ordering::Greater => is_cells || line.contains('#'),
    };
    let ended = if goes_on { None } else { finish(reader) };
    ended.into_iter().chain(take_in(reader, number, line))
}

fn take_in(reader: &mut Reader, number: usize, line: &str) -> Option<Result<Named, Fault>> {
    let words = line.trim();
    // A chat puts a maze between two lines of backticks.
    if words.is_empty() || words.starts_with("```") {
        return None;
    }
    if reader.rows.is_empty() {
        if words.starts_with('{') {
            return Some(read_object(number, words).map_err(|cause| on_line(number, cause)));
        }
        if !words.contains(SOME_WALL) {
            reader.name = own_mazes::tidy_name(words);
            return None;
        }
        reader.indent = line.chars().take_while(|letter| letter.is_whitespace()).count();
    }
    let blanks = line.chars().take(reader.indent).take_while(|letter| letter.is_whitespace()).count();
    reader.rows.push((number, line.trim_end().chars().skip(blanks).collect()));
    (reader.rows.len() == 2 * ROWS as usize).then(|| {
        let second = reader.rows.split_off(ROWS as usize);
        let first = std::mem::replace(&mut reader.rows, second);
        Ok(Named { name: std::mem::take(&mut reader.name), maze: maze_of(&first)? })
    })
}

/// What is left at the end of the text, if anything is.
pub fn finish(reader: &mut Reader) -> Option<Result<Named, Fault>> {
    let Reader { name, rows, .. } = std::mem::take(reader);
    (!rows.is_empty()).then(|| Ok(Named { name, maze: maze_of(&rows)? }))
}

/// The first maze in the text.
pub fn read(bytes: &[u8]) -> Result<Named, Fault> {
    if bytes.len() > LARGEST {
        return Err(fault("fault.large", [("limit", format!("{} KiB", LARGEST >> 10))]));
    }
    let (whole, mut reader) = (text::decode(bytes)?, Reader::default());
    if whole.trim_start().starts_with('{') && json::parse::<Object>(&whole).is_ok() {
        return read_object(1, &whole);
    }
    let first = text::numbered_lines(&whole).find_map(|(number, line)| read_line(&mut reader, number, line).next());
    first.or_else(|| finish(&mut reader)).unwrap_or_else(|| Err(none()))
}

pub fn none() -> Fault {
    fault("pacman.flaw.none", [])
}

fn read_object(number: usize, text: &str) -> Result<Named, Fault> {
    let Object { name, rows } = json::parse(text)?;
    let maze = maze_of(&Vec::from_iter(rows.into_iter().map(|row| (number, row))))?;
    Ok(Named { name: own_mazes::tidy_name(&name.unwrap_or_default()), maze })
}

fn maze_of(rows: &[(usize, String)]) -> Result<Maze, Fault> {
    let refusal = |key, Tile { x, y }: Tile, found: String| {
        let cause = fault(key, [("row", y.to_string()), ("column", x.to_string()), ("found", found)]);
        rows.get(y as usize).or(rows.last()).map_or(cause.clone(), |&(number, _)| on_line(number, cause))
    };
    let mut cells = SOLID;
    for (y, (_, row)) in (0..ROWS).zip(rows) {
        // An editor may have trimmed the bare mouth of a tunnel, whose other mouth is then bare too.
        let padding = if row.starts_with(' ') { COLUMNS as usize } else { 0 };
        let row = format!("{row:padding$}");
        for (x, letter) in (0..COLUMNS).zip(row.chars()) {
            let stray = || refusal("pacman.flaw.letter", Tile { x, y }, quoted(&letter.to_string()));
            maze::set(&mut cells, Tile { x, y }, maze::cell_written(letter).ok_or_else(stray)?);
        }
        let width = row.chars().count();
        if width != COLUMNS as usize {
            return Err(refusal("pacman.flaw.width", Tile { x: COLUMNS.min(width as i32), y }, width.to_string()));
        }
    }
    if rows.len() != ROWS as usize {
        let tile = Tile { x: 0, y: ROWS.min(rows.len() as i32) };
        return Err(refusal("pacman.flaw.height", tile, rows.len().to_string()));
    }
    let maze = maze::new(cells);
    match flaws(&maze).first() {
        Some(&(flaw, tile)) => Err(refusal(flaws::KEYS[flaw as usize], tile, String::new())),
        None => Ok(maze),
    }
}
