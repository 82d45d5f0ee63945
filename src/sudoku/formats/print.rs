//! Puzzles on A4 paper, as a PDF that needs only the fonts that every viewer has. Lengths are in points.

use crate::sudoku::coach::sentences;
use crate::sudoku::engine::solver;
use crate::sudoku::grid::{EMPTY, Grid, Rules};
use crate::sudoku::rules::Puzzle;
use crate::words::{Lang, fill};

const PAGE: (usize, usize) = (595, 842);
/// A grid is drawn with cells of this side, and then scaled.
const CELL: usize = 100;
/// Where a digit of size 62 starts, to stand in the middle of its cell. Helvetica's digits all have one width.
const DIGIT_INSET: (usize, usize) = (33, 28);
/// The catalogue, the list of pages and two fonts come before the pages.
const FIRST_PAGE_OBJECT: usize = 5;

struct Layout {
    columns: usize,
    rows: usize,
    cell: usize,
    gap: usize,
}

const LARGE: Layout = Layout { columns: 1, rows: 1, cell: 54, gap: 0 };
const TWO: Layout = Layout { columns: 1, rows: 2, cell: 37, gap: 42 };
const SIX: Layout = Layout { columns: 2, rows: 3, cell: 24, gap: 34 };
const TWELVE: Layout = Layout { columns: 3, rows: 4, cell: 17, gap: 30 };

/// A puzzle, and a solution if it has any.
pub type Item = (Puzzle, Option<Grid>);
/// A grid to draw: its number, its puzzle and all its digits.
type Figure<'a> = (usize, &'a Puzzle, &'a Grid);

pub fn item(puzzle: Puzzle) -> Item {
    (puzzle, solver::solve(&puzzle.givens, puzzle.rules, 1).first)
}

/// The puzzles, and then the solutions of those that have one.
pub fn booklet(puzzles: &[Item], rules: Rules, lang: Lang) -> Vec<u8> {
    let (mut posed, mut solved, mut pages) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (puzzle, solution)) in puzzles.iter().enumerate() {
        posed.push((index + 1, puzzle, &puzzle.givens));
        solved.extend(solution.as_ref().map(|solution| (index + 1, puzzle, solution)));
    }
    let layout = match puzzles.len() {
        1 => &LARGE,
        2 => &TWO,
        _ => &SIX,
    };
    let goal = sentences::goal(rules, lang);
    for (figures, layout, key) in [(posed, layout, "sudoku.print.puzzle"), (solved, &TWELVE, "sudoku.print.solution")] {
        for figures in figures.chunks(layout.columns * layout.rows) {
            let footer = format!("Salagiochi · {} · {}", goal.trim_end_matches('.'), pages.len() + 1);
            pages.push(page(figures, layout, key, rules, lang) + &words(&footer, "R 8", 52, 30));
        }
    }
    document(&pages)
}

fn page(figures: &[Figure], layout: &Layout, key: &str, rules: Rules, lang: Lang) -> String {
    let (side, mut out) = (9 * layout.cell, String::new());
    let pitch = side + layout.gap;
    let left = (PAGE.0 + layout.gap - layout.columns * pitch) / 2;
    let top = (PAGE.1 + layout.rows * pitch - layout.gap) / 2;
    for (index, &(number, Puzzle { givens, level, .. }, digits)) in figures.iter().enumerate() {
        let (x, y) = (left + index % layout.columns * pitch, top - side - index / layout.columns * pitch);
        let mut title = fill(lang, key, &[("number", &number.to_string())]);
        title.extend(level.map(|level| format!(" · {}", sentences::level_name(level, lang))));
        out += &words(&title, "B 11", x, y + side + 7);
        out += &format!("q 0.{0} 0 0 0.{0} {x} {y} cm 2 J\n", layout.cell);
        for line in 0..=9 {
            let heavy = line % if rules == Rules::Classic { 3 } else { 9 } == 0;
            let (width, at) = (if heavy { 8 } else { 2 }, line * CELL);
            out += &format!("{width} w {at} 0 m {at} 900 l 0 {at} m 900 {at} l S\n");
        }
        for cell in (0..81).filter(|&cell| digits[cell] != EMPTY) {
            let font = if givens[cell] == EMPTY { "R 62" } else { "B 62" };
            let (x, y) = (cell % 9 * CELL + DIGIT_INSET.0, (8 - cell / 9) * CELL + DIGIT_INSET.1);
            out += &words(&digits[cell].to_string(), font, x, y);
        }
        out += "Q\n";
    }
    out
}

/// Text in a font and size such as `B 11`. The fonts' encoding agrees with Latin-1, but for the apostrophe.
fn words(text: &str, font: &str, x: usize, y: usize) -> String {
    let code = |letter| if letter == '’' { 0x92 } else { u8::try_from(letter).unwrap_or(b'?') };
    let codes: String = text.chars().map(|letter| format!("{:02x}", code(letter))).collect();
    format!("BT/{font} Tf {x} {y} Td<{codes}>Tj ET\n")
}

fn document(pages: &[String]) -> Vec<u8> {
    let (mut out, mut index, mut count) = ("%PDF-1.4\n".to_owned(), String::new(), 1);
    let mut add = |object: &str| {
        index += &format!("{:010} 00000 n \n", out.len());
        out += &format!("{count} 0 obj\n{object}\nendobj\n");
        count += 1;
    };
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R\n", FIRST_PAGE_OBJECT + 2 * page)).collect();
    add("<</Type/Catalog/Pages 2 0 R>>");
    add(&format!("<</Type/Pages/Count {}/Kids[{kids}]/MediaBox[0 0 {} {}]>>", pages.len(), PAGE.0, PAGE.1));
    for font in ["Helvetica", "Helvetica-Bold"] {
        add(&format!("<</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>"));
    }
    for (page, drawing) in pages.iter().enumerate() {
        let contents = FIRST_PAGE_OBJECT + 2 * page + 1;
        add(&format!("<</Type/Page/Parent 2 0 R/Resources<</Font<</R 3 0 R/B 4 0 R>>>>/Contents {contents} 0 R>>"));
        add(&format!("<</Length {}>>\nstream\n{drawing}\nendstream", drawing.len()));
    }
    let start = out.len();
    out += &format!("xref\n0 {count}\n0000000000 65535 f \n{index}");
    out += &format!("trailer\n<</Size {count}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n");
    out.into_bytes()
}
