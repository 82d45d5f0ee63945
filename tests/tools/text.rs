//! Text from a file, a file's name or a link stays text.

use super::sudoku::PUZZLE;
use super::{program, run};

const HOSTILE: &str = "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}\u{2066}";

fn assert_plain(error: &str) {
    let steers = |letter: char| letter != '\n' && letter.is_control() || "\u{202e}\u{2066}".contains(letter);
    assert!(!error.is_empty() && !error.contains(steers), "{error:?}");
}

#[test]
fn no_argument_steers_the_terminal() {
    for command in
        ["", "open", "mines", "mines info", "mines --deal", "mines --size", "pacman", "sudoku solve", "--lang"]
    {
        for start in ["", "--", "https://example.org/#s1"] {
            let output = program(command).arg(format!("{start}{HOSTILE}")).output().unwrap();
            assert_plain(&String::from_utf8(output.stderr).unwrap());
        }
    }
}

#[test]
fn no_file_steers_the_terminal() {
    for letter in HOSTILE.chars() {
        for (arguments, text) in [
            ("mines info", format!("3x1x1\n*.{letter}")),
            ("mines analyze", format!("3x1x1\n1H{letter}")),
            ("pacman trace -", format!("0 {letter}")),
            ("sudoku solve", format!("{PUZZLE}{letter}x")),
        ] {
            let (_, out, error) = run(arguments, text);
            assert_plain(&(out + &error));
        }
    }
}

#[test]
fn nothing_of_a_file_but_its_cells_reaches_a_booklet() {
    let folder = tempfile::tempdir().unwrap();
    let booklet = |text: String| {
        std::fs::write(folder.path().join("in"), text).unwrap();
        assert!(program("sudoku print --output out.pdf in").current_dir(&folder).status().unwrap().success());
        std::fs::read(folder.path().join("out.pdf")).unwrap()
    };
    let markup = ")Tj ET endstream /JavaScript";
    assert_eq!(booklet(format!("{markup}{HOSTILE}\n{markup},{PUZZLE},{markup}")), booklet(PUZZLE.into()));
}

#[test]
fn utf16_and_a_latin1_title_read_like_plain_text() {
    for (arguments, text) in [
        ("sudoku solve", format!("# città\r\n{PUZZLE}\r\n{PUZZLE}\r\n")),
        ("mines info", "città\r\n3x1x1\r\n*..\r\n3x1x2\r\n*.*\r\n".into()),
        ("pacman trace --ticks 9 -", "# città\r\n2 right\r\n".into()),
    ] {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let saved: [Vec<u8>; 3] = [
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(|letter| letter as u8).collect(),
        ];
        for bytes in saved {
            assert_eq!(super::output(arguments, bytes), super::output(arguments, &text), "{arguments}");
        }
    }
}
