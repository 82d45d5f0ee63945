//! Reading other people's files, and printing.

use super::{C, D, deal, grid};
use crate::random;
use crate::sudoku::formats::print::booklet;
use crate::sudoku::formats::reader::{self, Reader, read_all};
use crate::sudoku::formats::reports;
use crate::sudoku::grid::Rules;
use crate::sudoku::rules::{EXAMPLE, Level};
use crate::words::{self, Lang};

fn line(puzzle: &str) -> String {
    puzzle.replace(' ', "")
}

fn rows(puzzle: &str) -> String {
    puzzle.replace(' ', "\n") + "\n"
}

fn sheet(puzzle: &str, separator: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator).replace('.', "") + "\n";
    puzzle.split(' ').map(row).collect()
}

fn framed(puzzle: &str, bar: &str, ruler: &str) -> String {
    let row = |row: &str| format!("{ruler}\n{bar} {} {bar} {} {bar} {} {bar}\n", &row[..3], &row[3..6], &row[6..]);
    puzzle.split(' ').map(row).collect::<String>() + ruler + "\n"
}

fn refusal(text: &str) -> String {
    words::fault(Lang::English, &read_all(text.as_bytes()).unwrap_err())
}

#[test]
fn every_form_holds_the_same_puzzles() {
    let forms: [fn(&str) -> String; 15] = [
        |puzzle| format!("# A comment\n\n{} ED=1.2/1.2\r\n", line(puzzle)),
        |puzzle| format!("00ab12345678 {}  1.2\n", line(puzzle).replace('.', "0")),
        |puzzle| format!("id,puzzle,solution\n7,\"{}\",{}\n", line(puzzle), line(D)),
        |puzzle| format!("{{\"puzzle\":\"{}\",\"rating\":1.5}}\n", line(puzzle)),
        |puzzle| format!("<opensudoku><name>1</name>\n<game data=\"{}\"/></opensudoku>\n", line(puzzle)),
        |puzzle| format!("{puzzle}\n"),
        rows,
        |puzzle| format!("Grid 01\n{}", rows(puzzle).replace("...", "…")),
        |puzzle| format!("[Puzzle]\n{}[State]\n{}", rows(puzzle), rows(D)),
        |puzzle| rows(puzzle).replace('\n', "\n\n"),
        |puzzle| framed(puzzle, "|", ".---+---+---."),
        |puzzle| framed(puzzle, "│", "├───┼───┤").replace(' ', "\u{a0}"),
        |puzzle| sheet(puzzle, "\t"),
        |puzzle| sheet(puzzle, ";").replace('\n', ";\n"),
        |puzzle| format!("Monday,,,,,,,,\n,,,,,,,,\n{}", sheet(puzzle, ",")),
    ];
    let topless = format!(".........{}", &C[9..]);
    for form in forms {
        let text = [C, &topless, D].map(form).concat();
        assert_eq!(read_all(text.as_bytes()), Ok(vec![grid(C), grid(&topless), grid(D)]), "{text}");
    }
}

#[test]
fn a_refusal_says_what_was_found() {
    let (short, wide) = (&line(C)[1..], "1 . A . 5 . . G . . 2 . . F . .\n".repeat(16));
    for (text, cause) in [
        (format!("\n{short},{}", line(D)), "line 2: a grid has 81 cells, and this one has 80"),
        (format!("{}1", line(C)), "has 82"),
        (format!("{},{}", &short[..50], line(D)), "has 50"),
        (format!("{}{}", &line(D)[..17], "-".repeat(64)), "\"-\""),
        (format!("x{short}"), "\"x\""),
        (rows(C).replacen('6', "b", 1), "line 3: a grid holds digits and dots, and this one has \"b\""),
        (sheet(C, ",").replacen('6', "NaN", 1), "line 3: a grid holds digits and dots, and this one has \"NaN\""),
        (sheet(C, ",").replacen('7', "#N/A", 1), "line 5: a grid holds digits and dots, and this one has \"#N/A\""),
        (sheet(C, ";").replacen('6', "#DIV/0!", 1), "line 3: a grid holds digits and dots, and this one has \"#DIV/0!"),
        (rows(C).replacen('6', "", 1), "line 3: a row has 9 cells, and this one has 8"),
        (rows(&C[10..]), "9 rows, and this one has 8"),
        (format!("123456789\n{}", rows(C)), "9 rows, and this one has 10"),
        (wide, "has 16"),
        ("Dear diary".to_owned(), "no puzzle"),
        (String::new(), "no puzzle"),
        ("\0\0".to_owned(), "binary"),
        ("1".repeat(2 << 20), "longer than"),
    ] {
        assert!(refusal(&text).contains(cause), "{} lacks {cause}", refusal(&text));
    }
}

fn read_lines(text: &str) -> Reader {
    let mut reader = Reader::default();
    text.lines().for_each(|line| reader::feed(&mut reader, line));
    reader::finish(&mut reader);
    reader
}

#[test]
fn a_short_grid_does_not_borrow_a_row_from_the_next() {
    let found = read_lines(&format!("{}\n{}", rows(&C[10..]), rows(D))).found;
    assert!(
        matches!(&found[..], [Err(fault), Ok(entry)] if fault.place == Some(crate::codec::text::Place::Line(1)) && entry.grid == grid(D))
    );
}

#[test]
fn pencil_marks_keep_their_candidates() {
    let cells = line(C).chars().map(|cell| format!("{cell} ").replace('.', "147")).collect::<Vec<_>>();
    for text in [cells.concat(), cells.chunks(9).map(|row| format!("| {}|\n", row.concat())).collect()] {
        let entry = read_lines(&text).found.remove(0).unwrap();
        assert_eq!((entry.grid, &entry.marks.unwrap()[..2]), (grid(C), &[1 << 3, 0b1001_0010][..]));
    }
}

#[test]
fn a_damaged_file_always_gets_an_answer() {
    let chance = random::stream(1, 0);
    for _ in 0..300 {
        let mut letters: Vec<_> = format!("{}…é<#\n\n{}", sheet(C, ","), rows(C)).chars().collect();
        let start = chance.gen_range(0, letters.len() - 30);
        random::shuffle(&chance, &mut letters[start..start + 30]);
        assert!(!read_lines(&String::from_iter(letters)).found.is_empty());
    }
}

#[test]
fn a_booklet_has_six_a_page_and_a_true_index() {
    let pdf = String::from_utf8(booklet(&[(EXAMPLE, Some(grid(D))); 7], Rules::Classic, Lang::Italian)).unwrap();
    assert!(pdf.contains("/Count 3/"));
    let start: usize = pdf.lines().nth_back(1).unwrap().parse().unwrap();
    let places: Vec<usize> = pdf[start..].lines().skip(3).map_while(|row| row.get(..10)?.parse().ok()).collect();
    assert_eq!(places.len(), 10);
    for (place, number) in places.into_iter().zip(1..) {
        assert!(pdf[place..].starts_with(&format!("{number} 0 obj")));
    }
}

#[test]
fn a_latin_booklet_draws_no_boxes() {
    let pdf = |rules| String::from_utf8(booklet(&[(EXAMPLE, None)], rules, Lang::English)).unwrap();
    assert_eq!([Rules::Classic, Rules::Latin].map(|rules| pdf(rules).matches("\n8 w ").count()), [4, 2]);
}

#[test]
fn a_booklet_names_the_level_of_each_puzzle_that_has_one() {
    let order = reports::order(None, false, Lang::English).unwrap();
    let grids = [deal(Rules::Classic, Level::Hard, 1).givens, grid(C)];
    let pdf = reports::booklet(order, &grids.map(|grid| reports::with_solution(order, &grid)));
    for title in ["Sudoku 1 · Hard", "Sudoku 2", "Solution 1 · Hard"] {
        let codes: String = title.chars().map(|letter| format!("{:02x}", letter as u32)).collect();
        assert!(String::from_utf8_lossy(&pdf).contains(&format!("<{codes}>")), "{title}");
    }
}
