//! A game's end, and its one result in the records.

use super::whole_games::*;
use super::*;
use crate::storage::history::{self, Entry};

#[test]
fn a_game_has_one_result_however_often_it_ends() {
    let mut player = launch_afresh(Request::Continue("mines"));
    player.app.settings.help_unasked = true;
    finish(&mut player);
    play(&mut player, [ctrl('z')]);
    dig(&mut player, true);
    assert!(matches!(results(&mut player, "mines")[..], [Entry { won: false, helped: false, .. }]));
    play(&mut player, [ctrl('z')]);
    win_the_minefield(&mut player);
    assert!(matches!(results(&mut player, "mines")[..], [Entry { won: true, helped: true, .. }]));

    for game in GAMES {
        let mut player = launch_afresh(Request::Daily(game, TODAY));
        player.app.settings.help_unasked = true;
        finish(&mut player);
        let first = results(&mut player, game);
        command(&mut player, Command::Replay);
        assert!(!standing(&player).over && standing(&player).helped, "{game}");
        finish(&mut player);
        assert_eq!((results(&mut player, game), first.len()), (first.clone(), 1), "{game}");
    }
}

#[test]
fn a_game_that_is_given_up_counts_once_and_ranks_like_any_other() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        begin(&mut player);
        play(&mut player, [Key::Char('n'), Key::Enter].map(key));
        accept(&mut player);
        let [given_up] = results(&mut player, game)[..] else { panic!("{game}") };
        assert!(!given_up.won && !standing(&player).begun);
        if game == "pacman" {
            assert!(shows(&player, &format!("BEST {}", given_up.value)), "{}", seen(&player));
            command(&mut player, Command::Open(AppDialog::Records));
            assert!(shows(&player, &format!("BEST GAMES 1 {} Level 1", given_up.value)), "{}", seen(&player));
        }
    }
}

#[test]
fn the_old_best_times_and_top_ten_are_all_kept_whole_and_counted_once() {
    for (game, list, count, field) in [("mines", "best", 5, "clock_ms"), ("pacman", "top", 10, "ticks")] {
        let folder = tempfile::tempdir().unwrap();
        let sample = stored(Path::new("tests/saves/format-1"), &format!("{game}-records"));
        let entry = sample.split_once('[').unwrap().1.split_once(']').unwrap().0;
        let entries: Vec<_> = (0..count).map(|nth| entry.replace("1798176000", &format!("179817{nth}000"))).collect();
        let text = format!(r#"{{"format":1,"data":{{"{list}":[{}],"last":[{}]}}}}"#, entries.join(","), entries[0]);
        std::fs::write(folder.path().join(format!("{game}-records.json")), text).unwrap();
        let (mut player, game) = (launch(folder.path(), Request::Menu), games::named(game));
        let level = records::history(&mut player.app.store, game).logs[0].0.clone();
        for nth in 0..70 {
            let later = Entry { date: 1_900_000_000 + nth, value: 1, won: false, helped: false };
            records::add(&mut player.app.store, game, history::of_one(&level, later, "later".into()));
        }
        let history = records::history(&mut player.app.store, game);
        assert_eq!(history.whole.iter().filter(|whole| whole.saved.contains(field)).count(), count);
        assert_eq!(history::entries(&history, &level).len(), count + 70);
    }
}

#[test]
fn a_finished_game_reopens_on_its_result_and_play_starts_another() {
    for (game, result) in GAMES.into_iter().zip(["You hit a mine", "Game over", "You won!"]) {
        let mut player = launch_afresh(Request::Continue(game));
        finish(&mut player);
        let before = seen(&player);
        let mut player = reload(player);
        wait(&mut player, 60);
        assert!(shows(&player, result) && seen(&player) == before, "{before} | {}", seen(&player));
        go(&mut player, Request::Play(game));
        assert!(!standing(&player).over && results(&mut player, game).len() == 1);
    }
}

#[test]
fn a_finished_daily_or_shared_game_comes_back_finished_after_another_was_opened() {
    for game in GAMES {
        let shared = |day| read_code(&daily_code(games::named(game), day).unwrap()).unwrap();
        for [first, other] in
            [[Request::Daily(game, TODAY), Request::Daily(game, TODAY - 3)], [TODAY - 5, TODAY - 6].map(shared)]
        {
            let mut player = launch_afresh(first.clone());
            finish(&mut player);
            let ended = scene::saved(&player.app.scene);
            go(&mut player, other.clone());
            begin(&mut player);
            let work = scene::saved(&player.app.scene);
            go(&mut player, first);
            // A lost game can be taken up again, so it asks for its slot.
            if game != "sudoku" {
                accept(&mut player);
            }
            let mut player = reload(player);
            assert!(standing(&player).over && scene::saved(&player.app.scene) == ended, "{game}");
            go(&mut player, other);
            assert_eq!(scene::saved(&player.app.scene) == work, game == "sudoku");
        }
    }
}

#[test]
fn an_older_export_does_not_revive_a_game_that_has_ended_since() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        begin(&mut player);
        if game == "sudoku" {
            play(&mut player, [key(Key::Escape)]);
        }
        let older = exported(&mut player);
        finish(&mut player);
        paste(&mut player, older);
        assert!(!shows(&player, "Continue") && results(&mut player, game).len() == 1, "{game}");
    }
}

#[test]
fn a_score_made_after_a_retry_is_not_called_the_best() {
    let mut player = launch_afresh(Request::Continue("pacman"));
    player.app.settings.help_unasked = true;
    finish(&mut player);
    assert!(shows(&player, "best score"));
    play(&mut player, ['y', 'r'].map(Key::Char).map(key));
    finish(&mut player);
    assert!(shows(&player, "Played with help") && !shows(&player, "best score"));
}

#[test]
fn a_lesson_a_past_game_or_an_unbegun_game_leaves_no_result() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        wait(&mut player, 30);
        command(&mut player, Command::Start);
        command(&mut player, Command::Lesson);
        play_a_little(&mut player);
        assert_eq!((scene::outcome(&player.app.scene), results(&mut player, game)), (None, vec![]));
        command(&mut player, Command::Leave);
        finish(&mut player);
        command(&mut player, Command::Review);
        play(&mut player, [Key::Down; 99].map(key));
        wait(&mut player, 60);
        assert_eq!((scene::outcome(&player.app.scene), results(&mut player, game).len()), (None, 1));
    }
}

#[test]
fn every_result_has_the_same_bar_and_its_dialog_offers_nothing_again() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Play(game));
        finish(&mut player);
        let count = |player: &Player, words: &str| seen(player).matches(words).count();
        let offered = ["New game", "Share", "Records"].map(|words| count(&player, words));
        assert_eq!(offered, [1; 3], "{game}: {}", seen(&player));
        command(&mut player, Command::Pause);
        assert!(
            ["New game", "Share", "Records"].iter().all(|words| count(&player, words) <= 1),
            "{game}: {}",
            seen(&player)
        );
        assert!(shows(&player, "Settings"), "{game}");
    }
}

#[test]
fn a_sudoku_says_where_it_stands_among_the_best_times() {
    let mut player = launch_afresh(Request::Continue("sudoku"));
    finish(&mut player);
    assert!(shows(&player, "best time"), "{}", seen(&player));
    command(&mut player, Command::Start);
    wait(&mut player, 600);
    finish(&mut player);
    assert!(
        seen(&player).split_whitespace().collect::<String>().contains("number2inyourbesttimes"),
        "{}",
        seen(&player)
    );
}
