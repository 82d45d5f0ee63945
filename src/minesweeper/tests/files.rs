use crate::minesweeper::formats::text::{read_board, rows, write_grid};
use crate::words::{self, Lang};

fn read(bytes: &[u8]) -> Result<Vec<String>, String> {
    read_board(bytes).map(|board| rows(&board)).map_err(|fault| words::fault(Lang::English, &fault))
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let clean = read_board(b"..*\n*..\n").unwrap();
    let wide: Vec<u8> = "\u{feff}..*\r\n*..".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let titled = b"\xef\xbb\xbf\r\nMy best board...\r\n3X2X2 \r\n..*\t\r\n*..\r\n\r\n";
    for bytes in [write_grid(&clean).as_bytes(), &wide, titled, &[3, 2, 0, 2, 0, 1, 2, 0]] {
        assert_eq!(read_board(bytes).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_wrong_board_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 9] = [
        (b"..*\n.*\n", "line 2: this row has 2 cells, and should have 3"),
        (b".o*\n.*.\n", "line 1: a row holds only * and dots, not \"o\""),
        (b"3x3x1\n..*\n...\n", "line 1: the header says 3x3x1, but the rows make 3x2x1"),
        (b"**\n**", "a 2x2 board holds at most 3 mines, not 4"),
        (b"Hello\n", "there is no board in it"),
        (&[3, 2, 0, 2, 0, 1, 2], "as MBF it should have 8 bytes, not 7"),
        (&[3, 2, 0, 2, 0, 1, 0, 1], "the mine at [0, 1] is repeated"),
        (&[3, 2, 0, 1, 3, 0], "the mine at [3, 0] is off the board"),
        (&[b'.'; (1 << 20) + 1], "it is larger than 1 MiB"),
    ];
    for (bytes, cause) in cases {
        assert_eq!(read(bytes), Err(cause.into()));
    }
}
