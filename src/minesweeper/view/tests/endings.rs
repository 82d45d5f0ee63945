//! No-guess deals in the window, and all that follows a game's end.

use super::*;
use crate::minesweeper::coach::review::{self, Verdict};

/// After the first click two cells are left, and either could be the mine.
const FIFTY_FIFTY: [&str; 2] = ["...*", "...."];

fn ended(rows: &[&str], clicks: &[Cell]) -> Table {
    let mut table = laid(rows);
    for &cell in clicks {
        open(&mut table, cell);
        after(&mut table, 1.0, []);
    }
    table
}

fn inspect_at_rest(name: &str, table: &Table) {
    for screen in testing::screens() {
        inspect_on(name, &table.state, Screen { now: table.screen.now + 3.0, ..screen });
    }
}

fn first_click(size: (u32, u32), mines: u32, cell: Cell) -> Table {
    let screen = desktop();
    let mut table =
        table_of(minesweeper::start(&minesweeper::setup(Some(size), Some(mines), None).unwrap(), 1, screen), screen);
    open(&mut table, cell);
    table
}

#[test]
fn a_long_deal_shows_its_progress_and_can_be_cancelled() {
    let mut table = first_click((255, 255), 13_000, (100, 100));
    assert!(says(&table, "Laying the mines"));
    keys(&mut table, &[Key::Escape]);
    after(&mut table, 1.0, []);
    assert!(table.state.attempt.game.board.is_none() && !says(&table, "Laying the mines"));
}

#[test]
fn a_long_deal_waits_under_another_dialog_and_then_goes_on() {
    let mut table = first_click((255, 255), 13_000, (100, 100));
    keys(&mut table, &[Key::F(1)]);
    after(&mut table, 1.0, []);
    assert_eq!(wake(&table.state, table.screen), ui::NEVER);
    keys(&mut table, &[Key::Escape]);
    while table.state.view.dealing.is_some() {
        after(&mut table, 0.016, []);
    }
    assert!(table.state.attempt.game.status == Status::Playing && !shell::has_dialog(&table.state.shell));
}

#[test]
fn an_impossible_no_guess_deal_says_so_and_is_stored_as_an_ordinary_one() {
    let (mut table, mut effects) = (first_click((2, 30), 9, (0, 15)), Vec::new());
    while table.state.view.dealing.is_some() {
        effects.extend(after(&mut table, 0.016, []));
    }
    assert_eq!((table.state.attempt.deal, table.state.attempt.game.status), (deal::Deal::Opening, Status::Playing));
    assert!(effects.is_empty() || matches!(&effects[0], Effect::Toast(text) if text.contains("ordinary deal")));
    let reloaded = minesweeper::resume(&saved(&table)).unwrap();
    assert!(
        says(&table, "2 × 30 · Opening") && minesweeper::next_setup(&reloaded).unwrap().deal == deal::Deal::NoGuess
    );
}

#[test]
fn a_tap_on_cells_too_small_for_a_finger_zooms_there_and_digs_nothing() {
    let mut table = dealt((60, 60), 500, testing::screen(390.0, 844.0));
    keys(&mut table, &[Key::Char('0')]);
    click(&mut table, Pointer::Finger(1), (40, 20));
    let grid = layout::grid(&table.state, table.screen);
    assert!(table.state.attempt.game.moves.is_empty() && grid.cell > 30.0);
    assert!(spot(&table, (40, 20)).distance(grid.card.center()) < grid.cell);
}

#[test]
fn a_loss_says_whether_a_guess_was_needed() {
    let table = ended(&WALL, &[(0, 0), (3, 0)]);
    assert!(says(&table, "You did not have to guess") && says(&table, "mine was <x>provable"));
    let safe = table.state.view.tally.as_ref().unwrap().missed.as_ref().unwrap().cells[0];
    assert!(safe.0 == 3 && [1, 2].contains(&safe.1), "{safe:?}");
    assert!(says(&ended(&FIFTY_FIFTY, &[(0, 0), (3, 0)]), "50%"));
}

#[test]
fn a_missed_cell_comes_with_the_number_that_proves_its_mine() {
    assert!(says(&ended(&[".*..*"], &[(0, 0), (2, 0), (1, 0)]), "(the <r>1</> in the <r>circle</> proves it)"));
}

#[test]
fn a_chosen_seed_is_help_for_its_own_game_only() {
    let screen = desktop();
    let setup = Setup { size: Some(rules::BEGINNER), seed_chosen: true, ..Setup::default() };
    let mut table = table_of(minesweeper::start(&setup, 1, screen), screen);
    open(&mut table, (4, 4));
    win(&mut table);
    assert!(minesweeper::outcome(&table.state).is_some_and(|outcome| outcome.won && outcome.helped));
    command(&mut table, Command::Start);
    assert!(!is_helped(&table));
}

#[test]
fn undo_carries_on_from_before_the_loss_with_the_clock_and_a_mark() {
    let mut table = ended(&WALL, &[(0, 0), (3, 0)]);
    press(&mut table, Action::Undo);
    assert_eq!(seen(&table), seen(&ended(&WALL, &[(0, 0)])));
    assert_eq!((table.state.attempt.game.clock_ms, says(&table, "With help")), (1000, true));
    assert_eq!(save::restore(&saved(&table)), Ok(table.state.attempt.clone()));
}

#[test]
fn the_same_board_starts_again_from_the_same_first_cell() {
    let mut table = ended(&WALL, &[(0, 0), (3, 1), (3, 0)]);
    command(&mut table, Command::Replay);
    assert_eq!(seen(&table), seen(&ended(&WALL, &[(0, 0)])));
    assert_eq!((table.state.attempt.game.clock_ms, is_helped(&table)), (0, true));
}

#[test]
fn a_review_tells_sound_moves_from_forced_and_needless_guesses() {
    let verdicts = |table: Table| {
        let game = &table.state.attempt.game;
        let mut job = review::start(game, 0);
        while !review::is_done(&job, game) {
            review::advance(&mut job, game);
        }
        job.verdicts
    };
    assert_eq!(
        verdicts(ended(&FIFTY_FIFTY, &[(0, 0), (0, 0), (3, 1)])),
        [Verdict::First, Verdict::Idle, Verdict::Forced(0.5)]
    );
    assert_eq!(
        verdicts(ended(&WALL, &[(0, 0), (3, 1), (3, 0)])),
        [Verdict::First, Verdict::Sound, Verdict::Needless(1.0)]
    );
}

#[test]
fn a_review_steps_through_the_game_changes_nothing_and_suits_every_screen() {
    let mut table = ended(&WALL, &[(0, 0), (3, 1), (3, 0)]);
    let attempt = table.state.attempt.clone();
    command(&mut table, Command::Review);
    assert!(says(&table, "Move 3 of 3") && says(&table, "A needless guess"));
    keys(&mut table, &[Key::Left]);
    click(&mut table, Pointer::Left, (4, 3));
    assert!(says(&table, "A safe move"));
    assert_eq!(picture(shown(&table.state)), seen(&ended(&WALL, &[(0, 0)])));
    keys(&mut table, &[Key::Enter]);
    assert!(says(&table, "Move 3 of 3"));
    inspect_at_rest("review", &table);
    assert_eq!(keys(&mut table, &[Key::Escape]), [Effect::App(Command::Leave)]);
    assert_eq!(table.state.attempt, attempt);
}

#[test]
fn a_win_gives_its_rank_leads_to_the_records_and_suits_every_screen() {
    let records = Command::Open(AppDialog::Records);
    for screen in testing::screens() {
        let mut table = dealt((9, 9), 10, screen);
        open(&mut table, (4, 4));
        after(&mut table, 1.5, []);
        win(&mut table);
        for rank in [0, 3] {
            table.state.shell.tag.rank = Some(rank);
            inspect(&format!("rank-{rank}"), &mut table);
        }
        assert!(says(&table, &crate::words::precise_clock(screen.lang, 1500)), "{screen:?}");
        assert!(
            speech(&table.state, screen).news.contains(&crate::words::say(screen.lang, "won.ranked")),
            "{screen:?}"
        );
        assert_eq!(command(&mut table, records), [Effect::App(records)]);
    }
}

#[test]
fn a_loss_has_its_verdict_at_every_size() {
    for screen in testing::screens() {
        let table = Table { screen, ..ended(&FIFTY_FIFTY, &[(0, 0), (3, 0)]) };
        assert!(says(&table, "50%"), "{screen:?}");
        let table = Table { screen, ..ended(&WALL, &[(0, 0), (3, 0)]) };
        assert!(says(&table, &crate::words::say(screen.lang, "mines.remark.proven")), "{screen:?}");
    }
}

#[test]
fn a_win_gives_its_time_once_and_its_efficiency() {
    for (w, h) in [(355.0, 767.0), (390.0, 844.0), (1280.0, 800.0)] {
        let mut table = dealt((16, 16), 40, testing::screen(w, h));
        open(&mut table, (4, 4));
        after(&mut table, 7.0, []);
        win(&mut table);
        inspect("won-intermediate", &mut table);
        let texts = lettering(&table);
        assert_eq!(texts.iter().filter(|text| text.contains("0:07.00")).count(), 1, "{w}x{h}");
        assert!(texts.iter().any(|text| text.eq_ignore_ascii_case("efficiency")), "{w}x{h}");
    }
}
