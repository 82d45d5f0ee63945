//! Puzzles on A4 paper, as a PDF that needs only the fonts that every viewer has. Lengths are in points.

use super::text::SIGNS;
use crate::sudoku::coach::names;
use crate::sudoku::engine::solver;
use crate::sudoku::grid::{CORE, Cell, Cells, EMPTY, Grid, column_of, each_cell, each_digit, row_of, set_of};
use crate::sudoku::rules::Puzzle;
use crate::sudoku::shape::figures::{self, Paint};
use crate::sudoku::shape::{self, Shape, outline};
use crate::words::{Lang, fill, say};

const PAGE: (usize, usize) = (595, 842);
/// A grid is drawn with cells of this side, and then scaled.
const CELL: usize = 100;
/// The size of a digit, and how far its foot stands above its cell's. Helvetica's digits are 0.556 of the size wide.
const DIGIT: (usize, usize) = (62, 28);
/// How far inside its cells a cage's dashes run.
const CAGE_INSET: f32 = 0.07;
/// The catalogue, the list of pages and two fonts come before the pages.
const FIRST_PAGE_OBJECT: usize = 5;

/// How much text the foot of a page has room for, under one grid.
const LETTERS_A_LINE: usize = 130;
const MOST_LINES: usize = 17;

struct Layout {
    columns: usize,
    rows: usize,
    /// The side of a grid, in ninths.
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
    let solution = solver::solve(&puzzle.givens, &puzzle.shape, 1).first;
    (puzzle, solution)
}

/// The puzzles, and then the solutions of those that have one.
pub fn booklet(puzzles: &[Item], lang: Lang) -> Vec<u8> {
    let (mut posed, mut solved, mut pages) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (puzzle, solution)) in puzzles.iter().enumerate() {
        posed.push((index + 1, puzzle, &puzzle.givens));
        solved.extend(solution.as_ref().map(|solution| (index + 1, puzzle, solution)));
    }
    let has_large = puzzles.iter().any(|(puzzle, _)| puzzle.shape.plan.side > CORE);
    let is_wordy = puzzles.iter().any(|(puzzle, _)| legend(&puzzle.shape, lang).len() > 4 * LETTERS_A_LINE);
    let layout = match puzzles.len() {
        _ if is_wordy => &LARGE,
        1 => &LARGE,
        2 => &TWO,
        _ if has_large => &TWO,
        _ => &SIX,
    };
    let for_solutions = if has_large { &SIX } else { &TWELVE };
    for (figures, layout, key) in
        [(posed, layout, "sudoku.print.puzzle"), (solved, for_solutions, "sudoku.print.solution")]
    {
        // A page has one statement of the rules, so other rules begin a new one.
        let is_posed = key.ends_with("puzzle");
        let goal = |figure: &Figure| match figure.1.shape.rules {
            None if !is_posed => say(lang, "sudoku.name"),
            _ => legend(&figure.1.shape, lang),
        };
        for figures in
            figures.chunk_by(|a, b| goal(a) == goal(b)).flat_map(|run| run.chunks(layout.columns * layout.rows))
        {
            let goal = goal(&figures[0]);
            let footer = format!("Salagiochi · {} · {}", goal.trim_end_matches('.'), pages.len() + 1);
            pages.push(page(figures, layout, key, lang) + &foot(&footer));
        }
    }
    document(&pages)
}

/// A puzzle's rules, in its setter's words if there are any.
fn legend(shape: &Shape, lang: Lang) -> String {
    let setter = &shape.plan.setter;
    let rules = if setter.text.is_empty() { names::goal(shape, lang) } else { setter.text.replace('\n', " ") };
    Vec::from_iter([&*setter.title, &setter.name, &rules].into_iter().filter(|part| !part.is_empty())).join(" · ")
}

fn page(figures: &[Figure], layout: &Layout, key: &str, lang: Lang) -> String {
    let (side, mut out) = (9 * layout.cell, String::new());
    let pitch = side + layout.gap;
    let left = (PAGE.0 + layout.gap - layout.columns * pitch) / 2;
    let top = (PAGE.1 + layout.rows * pitch - layout.gap) / 2;
    for (index, &(number, Puzzle { givens, level, shape }, digits)) in figures.iter().enumerate() {
        let (x, y) = (left + index % layout.columns * pitch, top - side - index / layout.columns * pitch);
        let mut title = fill(lang, key, &[("number", &number.to_string())]);
        title.extend(level.map(|level| format!(" · {}", names::level_name(level, lang))));
        title.extend(
            (shape.rules.is_none() && layout.columns < 3).then(|| format!(" · {}", names::shape_name(shape, lang))),
        );
        out += &words(&title, "B 11", x, y + side + 7);
        let [before, after] = figures::margins(shape);
        let cell = side as f32 / (shape.plan.side as f32 + (before[0] + after[0]).max(before[1] + after[1]));
        let (scale, x, y) = (cell / CELL as f32, x + (before[0] * cell) as usize, y + (after[1] * cell) as usize);
        out += &format!("q {scale:.4} 0 0 {scale:.4} {x} {y} cm 2 J\n{}", lines(shape));
        for cell in shape::each_in_order(shape).filter(|&cell| digits[cell] != EMPTY) {
            let (text, (x, y)) = (digits[cell].to_string(), corner(shape, cell));
            let font = format!("{} {}", if givens[cell] == EMPTY { 'R' } else { 'B' }, DIGIT.0);
            out += &words(&text, &font, x + (CELL + 1 - text.len() * DIGIT.0 * 556 / 1000) / 2, y + DIGIT.1);
        }
        out += "Q\n";
    }
    out
}

/// A cell's bottom left corner.
fn corner(shape: &Shape, cell: Cell) -> (usize, usize) {
    (column_of(cell) * CELL, (shape.plan.side - 1 - row_of(cell)) * CELL)
}

/// All that a shape puts on paper: shading, cages and their sums, the lines, and the digits that a cell is limited to.
fn lines(shape: &Shape) -> String {
    let (plan, whole, mut out) = (&shape.plan, shape.plan.side * CELL, String::new());
    let stroke = |cells: Cells, inset: f32| -> String {
        let point = |[x, y]: [f32; 2]| format!("{:.0} {:.0}", x * CELL as f32, whole as f32 - y * CELL as f32);
        outline::edges(cells, inset)
            .into_iter()
            .map(|[from, to]| format!("{} m {} l S\n", point(from), point(to)))
            .collect()
    };
    for (x, y) in each_cell(outline::shaded(shape)).map(|cell| corner(shape, cell)) {
        out += &format!("0.88 g {x} {y} {CELL} {CELL} re f 0 g\n");
    }
    let [under, over] =
        figures::of(shape).map(|layer| String::from_iter(layer.iter().map(|it| painted(it, whole as f32))));
    out += &under;
    let diagonals = [(whole, 0), (0, whole)].into_iter().zip(plan.diagonals).filter(|it| it.1);
    out.extend(diagonals.map(|((left, right), _)| format!("q 0.5 G 2 w 0 {left} m {whole} {right} l S Q\n")));
    for at in (0..=whole).step_by(CELL) {
        out += &format!("2 w {at} 0 m {at} {whole} l 0 {at} m {whole} {at} l S\n");
    }
    out += "8 w\n";
    out.extend(plan.regions.iter().chain([&shape.cells]).map(|&cells| stroke(cells, 0.0)));
    out += &over;
    out += "0 J 2 w [7 6] 0 d\n";
    out.extend(plan.cages.iter().map(|cage| stroke(cage.cells, CAGE_INSET)));
    for (cell, label) in outline::labels(shape) {
        let (x, y) = corner(shape, cell);
        out += &format!("1 g {} {} {} 23 re f 0 g\n", x + 5, y + 72, 3 + 13 * label.len());
        out += &words(&label, "B 23", x + 6, y + 75);
    }
    for cell in each_cell(set_of(plan.barred.iter().map(|mark| mark.0))) {
        let (digits, (x, y)) = (each_digit(shape::allowed(shape, cell)), corner(shape, cell));
        let signs = String::from_iter(digits.map(|digit| char::from(SIGNS[usize::from(digit)])));
        out += &words(&signs, if signs.len() > 8 { "R 9" } else { "R 18" }, x + 10, y + 10);
    }
    out
}

/// A figure on a grid of that height.
fn painted(figure: &figures::Figure, height: f32) -> String {
    let scaled = |length: f32| (length * CELL as f32).round() as i32;
    let point = |[x, y]: outline::Point| format!("{} {}", scaled(x), height as i32 - scaled(y));
    let (paint, marks) = match figure {
        figures::Figure::Line([from, to], width, paint) => {
            (paint, format!("1 J {} w {} m {} l S", scaled(*width), point(*from), point(*to)))
        }
        figures::Figure::Box(at, [width, height], angle, paint) => {
            let ((sin, cos), [width, height]) = (angle.sin_cos(), [width, height].map(|it| scaled(*it)));
            (
                paint,
                format!(
                    "{cos:.3} {:.3} {sin:.3} {cos:.3} {} cm {} {} {width} {height} re f",
                    -sin,
                    point(*at),
                    -width / 2,
                    -height / 2
                ),
            )
        }
        figures::Figure::Text([x, y], size, text, paint) => {
            let start = point([x - 0.29 * size * text.chars().count() as f32, y + 0.36 * size]);
            (paint, format!("1 0 0 1 {start} cm {}", words(text, &format!("B {}", scaled(*size)), 0, 0)))
        }
    };
    let colour = match *paint {
        Paint::Ink | Paint::Black => 0,
        Paint::Pencil => 0x66_6666,
        Paint::Grey => 0xCC_CCCC,
        Paint::Shade => 0xEA_EAEA,
        Paint::Paper | Paint::White => 0xFF_FFFF,
        Paint::Hue(hue) => (hue >> 1 & 0x7F_7F7F) + 0x80_8080,
    };
    let parts = [16, 8, 0].map(|shift| format!("{:.2}", (colour >> shift & 255) as f32 / 255.0)).join(" ");
    format!("q {parts} RG {parts} rg {marks} Q\n")
}

/// The foot of a page, on as many lines as it needs.
fn foot(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() <= LETTERS_A_LINE) {
            Some(line) => *line += word,
            None => lines.push(word.into()),
        }
    }
    lines.truncate(MOST_LINES);
    lines.iter().rev().zip((22..).step_by(9)).map(|(line, y)| words(line, "R 8", 52, y)).collect()
}

/// Text in a font and size such as `B 11`. The fonts' encoding agrees with Latin-1, and adds some punctuation.
fn words(text: &str, font: &str, x: usize, y: usize) -> String {
    let added = |letter| "…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—".chars().zip(0x85..).find(|it| it.0 == letter).map(|it| it.1);
    let code = |letter| u8::try_from(letter).ok().or_else(|| added(letter)).unwrap_or(b'?');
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
