use crate::pacman::formats::text::{read, write};
use crate::words::{self, Lang};

#[test]
fn a_replay_as_people_type_it_reads_like_a_clean_one() {
    let typed = "\u{feff}# mine\r\nLevel 9\r\nLEVEL\t2\r\n\r\n seed 7 # lucky\r\n5 Up\r\n37\tleft\r\n37 DOWN";
    assert_eq!(write(&read(typed.as_bytes()).unwrap()), "level 2\nseed 7\n5 up\n37 down\n");
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_cause() {
    for (line, cause) in [
        ("jump 3", "\"jump\" is neither"),
        ("9 sideways", "\"sideways\" is not up"),
        ("9", "missing after \"9\""),
        ("9 up now", "\"now\" is one field too many"),
        ("-1 up", "whole number from 0"),
        ("9.5 up", "whole number from 0"),
        ("4 up", "4 follows 5"),
        ("seed 1", "before the first press"),
    ] {
        let said = words::fault(Lang::English, &read(format!("5 up\n\n{line}\n").as_bytes()).unwrap_err());
        assert!(said.starts_with("line 3: ") && said.contains(cause), "{said}");
    }
    for (line, key) in [("level 0", "pacman.fault.level"), ("seed 18446744073709551616", "pacman.fault.seed")] {
        assert_eq!(read(line.as_bytes()).unwrap_err().key, key);
    }
}
