//! Each game is killed in the middle, and goes on from where it was.

use super::*;

fn number(desk: &Desk, game: &str, name: &str) -> u64 {
    field(desk, game, name).unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn minesweeper_continues_from_the_last_move() {
    let mut desk = desk();
    launch(&mut desk, "mines --size 9x9 --mines 30 --deal safe --seed 1 --window 1280x800");
    click(&desk, BOARD_CENTRE, 1);
    let (dug, board) = (wait_until_not(&desk, "mines", "moves", ""), field(&desk, "mines", "board"));
    let corner = (BOARD_CENTRE.0 + 150.0, BOARD_CENTRE.1 + 150.0);
    click(&desk, corner, 3);
    let flagged = wait_until_not(&desk, "mines", "moves", &dug);
    let clock = number(&desk, "mines", "clock_ms");

    launch(&mut desk, "mines --window 1280x800");
    click(&desk, corner, 3);
    assert!(wait_until_not(&desk, "mines", "moves", &flagged).starts_with(&flagged));
    assert_eq!(field(&desk, "mines", "board"), board);
    assert!(number(&desk, "mines", "clock_ms") >= clock);
}

#[test]
#[ignore = "needs Xvfb"]
fn sudoku_continues_with_its_undo_history() {
    let mut desk = desk();
    launch(&mut desk, &format!("sudoku --rules latin {EXAMPLE} --window 1280x800"));
    select_last_cell(&desk);
    keys(&desk, "9 Left 5 Left 3");
    wait_until(&desk, "sudoku", "position", "3");
    let clock = number(&desk, "sudoku", "millis");

    launch(&mut desk, "sudoku");
    keys(&desk, "ctrl+z");
    wait_until(&desk, "sudoku", "position", "2");
    assert_eq!(field(&desk, "sudoku", "givens").unwrap(), EXAMPLE);
    assert!(number(&desk, "sudoku", "millis") >= clock);
}

#[test]
#[ignore = "needs Xvfb"]
fn pac_man_comes_back_paused_from_at_most_two_seconds_before() {
    const TWO_SECONDS: u64 = 120;
    let mut desk = desk();
    launch(&mut desk, "pacman --seed 7 --window 1280x800");
    keys(&desk, "Left");
    wait_until_not(&desk, "pacman", "score", "0");
    // A kill loses what came after the last save, so the loss is at most the gap between two saves.
    let earlier = number(&desk, "pacman", "ticks");
    wait_until_not(&desk, "pacman", "ticks", &earlier.to_string());
    desk.program = None;
    let (ticks, score) = (number(&desk, "pacman", "ticks"), number(&desk, "pacman", "score"));
    assert!(ticks - earlier <= TWO_SECONDS, "{earlier} to {ticks}");

    launch(&mut desk, "pacman --window 1280x800");
    let resume_button = |y: u16| colour_at(&desk, (500.0, f32::from(y))) == "FFD24A";
    wait_for("the Resume button", || (200..400).step_by(40).find(|&y| resume_button(y)));
    assert_eq!(number(&desk, "pacman", "ticks"), ticks);
    keys(&desk, "Return");
    wait_until_not(&desk, "pacman", "ticks", &ticks.to_string());
    assert!(number(&desk, "pacman", "ticks") > ticks && number(&desk, "pacman", "score") >= score);
    assert_eq!(number(&desk, "pacman", "seed"), 7);
}
