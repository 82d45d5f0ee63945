//! Games going out as text, and coming in again.

use super::*;

fn copied(player: &mut Player) -> Vec<u8> {
    handed_out(player, ctrl('c')).into_bytes()
}

#[test]
fn each_game_can_be_copied_and_pasted_into_another_programs_menu() {
    for game in GAMES {
        let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let mut sender = launch(here.path(), Request::Continue(game));
        play_a_little(&mut sender);
        let text = copied(&mut sender);

        let mut receiver = launch(there.path(), Request::Menu);
        play(&mut receiver, [ctrl('v')]);
        assert_eq!(receiver.app.orders.pop(), Some(Order::Import(Port::Clipboard)));
        play(&mut receiver, [Event::Imported(text.clone())]);
        assert_eq!(scene::name(&receiver.app.scene), game);
        store::flush(&mut receiver.app.store);
        assert!(stored(there.path(), scene::slot(&receiver.app.scene).unwrap().name).starts_with("{\"format\":1"));
        assert_eq!(copied(&mut receiver), text);
    }
}

#[test]
fn a_bad_paste_says_why_and_a_good_one_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = launch(folder.path(), Request::Continue("mines"));
    play_a_little(&mut player);
    let before = copied(&mut player);
    player.app.toasts.waiting.clear();
    play(&mut player, [Event::Imported(b"..*\n.*\n".into())]);
    assert!(seen(&player).contains("line 2: this row has 2 cells"), "{}", seen(&player));
    play(&mut player, [Event::Imported(b"..*\n.*.\n".into())]);
    assert!(seen(&player).contains("Start a new game?") && !seen(&player).contains("line 2"));
    play(&mut player, [key(Key::Escape)]);
    assert_eq!(copied(&mut player), before);
}

#[test]
fn the_question_after_a_paste_hides_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = launch(folder.path(), Request::Continue("sudoku"));
    play_a_little(&mut player);
    // The grid is painted first, and then the bar with the game's name.
    let digits = |player: &Player| seen(player).split(' ').take_while(|word| *word != "Sudoku").count();
    let puzzle = copied(&mut player);
    play(&mut player, [key(Key::Escape)]);
    wait(&mut player, 60);
    assert!(digits(&player) >= 17, "{}", seen(&player));
    play(&mut player, [Event::Imported(puzzle)]);
    wait(&mut player, 60);
    assert!(seen(&player).contains("Start a new game?"));
    assert_eq!(digits(&player), 0);
}

#[test]
fn an_address_opens_its_game_and_escape_on_the_menu_goes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = launch(folder.path(), Request::Menu);
    for (address, scene) in [
        ("sudoku", "sudoku"),
        ("Mines-Daily", "mines-daily"),
        ("mines-shared", ""),
        ("pacman", "pacman"),
        ("sudoku-daily-2026-12-24", "sudoku-daily-2026-12-24"),
        ("sudoku-daily-2026-12-26", ""),
        ("sudoku-lesson", "sudoku-lesson"),
        ("sudoku-review", ""),
        ("<script>", ""),
    ] {
        hear(&mut player.app, News::Place(address.into()), &mut next(&mut player.screen, 0.0, []));
        wait(&mut player, 1);
        assert_eq!(player.app.orders.pop(), Some(Order::Place(scene.into())));
    }
    play(&mut player, [key(Key::Escape)]);
    assert_eq!(player.app.orders.pop(), Some(Order::Back));
}
