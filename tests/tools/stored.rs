//! The costliest saves and pastes, given to the whole program but its window in 256 MB of address space.

use super::sudoku::PUZZLE;
use salagiochi::bench::frames::{self, Door, Event};

const LARGEST: usize = 16 << 20;
const INSIDE: &str = "SALAGIOCHI_TEST_IS_CAPPED";

/// Runs that test again in a capped process, unless this is the one.
fn is_capped(test: &str) -> bool {
    if std::env::var_os(INSIDE).is_some() {
        return true;
    }
    let mut command = super::limits::under_cap(std::env::current_exe().unwrap());
    // The test's own thread would otherwise reserve a quarter of the cap.
    let output = command.args(["--exact", test]).env(INSIDE, "1").env("MALLOC_ARENA_MAX", "1").output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
    false
}

/// What the player is told on entering a game with that save, and then pasting that text.
fn told(game: &'static str, save: Option<(&str, String)>, paste: Option<Vec<u8>>) -> String {
    let folder = tempfile::tempdir().unwrap();
    if let Some((slot, data)) = save {
        std::fs::write(folder.path().join(format!("{slot}.json")), format!(r#"{{"format":1,"data":{data}}}"#)).unwrap();
    }
    let mut session = frames::open(folder.path().into());
    session.screen.scale = 0.001;
    frames::frame(&mut session, Some(Door::Continue(game)), Vec::from_iter(paste.map(Event::Imported)), 1.0);
    let said = frames::spoken(&session).1.to_owned();
    // Entering the menu waits for every write.
    frames::frame(&mut session, Some(Door::Menu), Vec::new(), 2.0);
    said
}

fn list(item: &str, count: usize) -> String {
    format!("[{}{item}]", format!("{item},").repeat(count - 1))
}

fn sudoku(moves: &str) -> String {
    let rest = r#""rules":"classic","level":"easy","position":0,"millis":0,"mistakes":0,"help":[]"#;
    format!(r#"{{"givens":"{PUZZLE}",{rest},"moves":{moves}}}"#)
}

fn mines(moves: usize) -> String {
    let rest = r#""width":9,"height":9,"mines":9,"deal":"safe","seed":0,"board":"","clock_ms":0"#;
    format!(r#"{{{rest},"moves":"{}"}}"#, "CA".repeat(moves))
}

fn export(slot: &str, data: &str) -> Vec<u8> {
    format!(r#"{{"salagiochi":1,"slots":[{{"name":"{slot}","format":1,"data":{data:?}}}]}}"#).into_bytes()
}

#[test]
fn a_save_opens_inside_its_limits_and_is_refused_past_them() {
    if !is_capped("stored::a_save_opens_inside_its_limits_and_is_refused_past_them") {
        return;
    }
    let opened = |game, data| told(game, Some((game, data)), None);
    let padding = LARGEST - r#"{"format":1,"data":}"#.len() - mines(0).len();
    for said in [
        opened("mines", mines(0) + &" ".repeat(padding)),
        opened("mines", mines(1_000_000)),
        opened("sudoku", sudoku(&list(r#""note 2 r1c2""#, 249_980))),
    ] {
        assert!(!said.contains("damaged"), "{said}");
    }
    for (said, cause) in [
        (opened("mines", mines(0) + &" ".repeat(padding + 1)), "larger than 16 MiB"),
        (opened("mines", mines(8_000_000)), "more than 1000000 moves"),
        (opened("sudoku", sudoku(&list(r#""""#, 5_000_000))), "more than 250,000 values"),
        (opened("sudoku", sudoku(&"[".repeat(9_000_000))), "deeper than 32"),
    ] {
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

#[test]
fn the_largest_paste_is_read_or_refused() {
    if !is_capped("stored::the_largest_paste_is_read_or_refused") {
        return;
    }
    let pasted = |bytes, cause| {
        let said = told("sudoku", None, Some(bytes));
        assert!(said.contains(cause), "{cause}: {said}");
    };
    // In this corner Pac-Man is never found.
    let rest = |ticks: u32| {
        let start = r#""level":1,"seed":0,"presses":"0l14r45d59r21u","score":350,"helped":false"#;
        export("pacman", &format!(r#"{{{start},"ticks":{ticks}}}"#))
    };
    pasted(rest(7000), "Imported");
    pasted(rest(2_592_001), "the limit is 2592000");
    let parts = |count| format!(r#"{{"salagiochi":1,"slots":{}}}"#, list(r#"{"name":"","format":1,"data":""}"#, count));
    pasted(parts(62_000).into(), "nothing new");
    pasted(parts(500_000).into(), "more than 250,000 values");
    let history = format!(r#"{{"logs":[{{"level":"easy","results":"{}"}}],"whole":[]}}"#, "BA".repeat(8_000_000));
    pasted(export("sudoku-history", &history), "too many results");
    pasted(export("sudoku", &sudoku(&list(r#""note 2 r1c2""#, 249_980))), "Imported");
    // Each game tries these in turn.
    pasted(b"\xE8x".repeat(LARGEST / 2), "longer than 1024 KiB");
    pasted(format!("{PUZZLE}\n").repeat(LARGEST / 82).into(), "at most 10000 puzzles");
    pasted(format!("p1gmtj1{}", "z".repeat(999)).into(), "cut short");
}
