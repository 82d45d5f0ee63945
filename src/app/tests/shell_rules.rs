//! The rules that the shell keeps for every game, each tried on all three.

use super::whole_games::*;
use super::*;
use crate::{pacman, settings};

#[test]
fn a_board_that_was_met_before_is_played_with_help() {
    for game in GAMES {
        // Given up for another day's, and opened again.
        let mut player = launch_afresh(Request::Daily(game, TODAY));
        begin(&mut player);
        go(&mut player, Request::Daily(game, TODAY - 1));
        accept(&mut player);
        go(&mut player, Request::Daily(game, TODAY));
        assert!(standing(&player).helped && shows(&player, "met this board before"), "{game}");
    }
    for game in ["mines", "sudoku"] {
        let mut player = launch_afresh(Request::Continue(game));
        finish(&mut player);
        let copy = handed_out(&mut player, ctrl('c'));
        paste(&mut player, copy);
        assert!(!standing(&player).over && standing(&player).helped, "{game}");
    }
    let mut player = launch_afresh(Request::Menu);
    for helped in [false, true] {
        let setup = Request::New(Setup::Pacman(pacman::setup(None).unwrap()));
        enter(&mut player.app, &setup, &Input { seed: 5, ..next(&mut player.screen, 1.0, []) });
        assert_eq!(standing(&player).helped, helped);
        finish(&mut player);
    }
}

#[test]
fn a_printed_puzzle_stays_helped_though_it_was_never_begun() {
    let mut player = launch_afresh(Request::Continue("sudoku"));
    wait(&mut player, 30);
    let puzzle = handed_out(&mut player, ctrl('c'));
    play(&mut player, [key(Key::Char('p'))]);
    ["Print", "This puzzle"].into_iter().for_each(|button| press_spoken(&mut player, button));
    accept(&mut player);
    go(&mut player, Request::New(scene::first_setup(games::named("sudoku"))));
    wait(&mut player, 30);
    assert!(!standing(&player).helped);
    paste(&mut player, puzzle);
    assert!(standing(&player).helped);
}

#[test]
fn the_clock_runs_exactly_while_the_board_shows() {
    for game in ["mines", "sudoku"] {
        let mut player = launch_afresh(Request::Continue(game));
        begin(&mut player);
        go(&mut player, Request::Menu);
        go(&mut player, Request::Play(game));
        let seconds = [None, Some(Key::Char('p')), Some(Key::F(1)), Some(Key::Escape), Some(Key::Escape)].map(|next| {
            play(&mut player, next.map(key));
            let before = scene::outcome(&player.app.scene).unwrap().value;
            wait(&mut player, 121);
            (scene::outcome(&player.app.scene).unwrap().value - before) / 1000
        });
        assert_eq!(seconds, [2, 0, 0, 0, 2], "{game}");
    }
    for game in GAMES {
        let mut player = launch_afresh(Request::Daily(game, TODAY));
        play(&mut player, [key(Key::Left)]);
        for dialog in [AppDialog::Settings, AppDialog::Records, AppDialog::Share] {
            let running = scene::saved(&player.app.scene);
            wait(&mut player, 70);
            command(&mut player, Command::Open(dialog));
            let stopped = scene::saved(&player.app.scene);
            wait(&mut player, 70);
            assert!(running != stopped && scene::saved(&player.app.scene) == stopped, "{game} {dialog:?}");
            play(&mut player, [key(Key::Escape)]);
        }
    }
}

#[test]
fn help_asks_once_before_it_counts_and_is_then_explained() {
    let hint = key(Key::Char('h'));
    let presses = [
        ("mines", hint.clone()),
        ("pacman", hint.clone()),
        ("sudoku", hint),
        ("sudoku", key(Key::Char('f'))),
        ("mines", ctrl('c')),
    ];
    for (game, press) in presses {
        let mut player = launch_afresh(Request::Daily(game, TODAY));
        play(&mut player, [press.clone()]);
        assert!(shows(&player, "counts as help") && !standing(&player).helped, "{game}");
        play(&mut player, [key(Key::Enter)]);
        assert!(scene::depth(&player.app.scene) == 0 && !standing(&player).helped, "{game}");
        assert!(!player.app.orders.iter().any(|order| matches!(order, Order::Export(..))));
        play(&mut player, [press.clone()]);
        accept(&mut player);
        play(&mut player, [press]);
        assert!(scene::depth(&player.app.scene) == 0 && standing(&player).helped, "{game}");

        let mut player = reload(player);
        player.app.settings.taught = settings::ALL_TAUGHT;
        wait(&mut player, 1);
        (player.screen.w, player.screen.h) = (390.0, 844.0);
        assert!(shows(&player, "HELPED") || game == "mines" && shows(&player, "Helped"), "{}", seen(&player));
        command(&mut player, Command::Pause);
        assert!(shows(&player, "counts as help"), "{}", seen(&player));
    }
}

#[test]
fn two_enters_never_discard_work() {
    for game in GAMES {
        let shared = |day| read_code(&daily_code(games::named(game), day).unwrap()).unwrap();
        let new = Request::New(scene::first_setup(games::named(game)));
        let pairs = [
            [Request::Continue(game), new],
            [Request::Daily(game, TODAY - 1), Request::Daily(game, TODAY)],
            [TODAY - 5, TODAY - 6].map(shared),
        ];
        for [work, other] in pairs {
            let mut player = launch_afresh(work.clone());
            // A shared game is work before its first move.
            if scene::origin(&player.app.scene) != Origin::Shared {
                begin(&mut player);
            }
            let board = scene::board(&player.app.scene);
            go(&mut player, Request::Menu);
            go(&mut player, other);
            assert!(shows(&player, "Start a new game?"), "{game}");
            play(&mut player, [key(Key::Enter)]);
            assert_eq!(scene::name(&player.app.scene), "", "Keep it stays where the player was");
            go(&mut player, work);
            assert_eq!(scene::board(&player.app.scene), board);
        }
    }
}

#[test]
fn a_second_tap_does_not_fall_through_to_the_next_screen() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        (player.screen.w, player.screen.h, player.screen.touch) = (390.0, 844.0, true);
        let double_tap = |player: &mut Player, at| {
            tap(player, at);
            wait(player, 12);
            let once = (seen(player).replace(|sign: char| sign.is_ascii_digit(), ""), standing(player));
            let moves = |player: &Player| {
                scene::saved(&player.app.scene).map(|saved| saved.replace(|sign: char| sign.is_ascii_digit(), ""))
            };
            let before = moves(player);
            tap(player, at);
            wait(player, 1);
            assert_eq!(
                (seen(player).replace(|sign: char| sign.is_ascii_digit(), ""), standing(player)),
                once,
                "{game}"
            );
            assert_eq!(moves(player), before, "{game}");
            wait(player, 30);
        };
        play(&mut player, [key(Key::Char('n'))]);
        wait(&mut player, 30);
        let start = place_of(&player, "Start");
        double_tap(&mut player, start);
        begin(&mut player);
        go(&mut player, Request::Menu);
        let resume = place_of(&player, "Continue");
        double_tap(&mut player, resume);
    }
}

#[test]
fn quick_taps_on_one_screen_all_count_and_none_skips_a_result() {
    let mut player = launch_afresh(Request::Continue("sudoku"));
    wait(&mut player, 30);
    play(&mut player, [key(Key::Space)]);
    let five = place_of(&player, "5");
    (0..5).for_each(|_| tap(&mut player, five));
    assert_eq!(scene::saved(&player.app.scene).unwrap().matches("note 5").count(), 5);

    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        wait(&mut player, 30);
        match game {
            "mines" => [false, true].into_iter().for_each(|mine| dig(&mut player, mine)),
            "sudoku" => solve(&mut player),
            _ => play(&mut player, [key(Key::Left)]),
        }
        while !standing(&player).over {
            wait(&mut player, 1);
        }
        for (frames, over) in [(20, true), (40, false)] {
            wait(&mut player, frames);
            let again = place_of(&player, "New game");
            tap(&mut player, again);
            assert_eq!(standing(&player).over, over, "{game}");
        }
    }
}

#[test]
fn the_global_keys_do_the_same_in_a_game_its_result_its_review_and_its_lesson() {
    for (game, place) in
        GAMES.into_iter().flat_map(|game| ["game", "result", "review", "lesson"].map(|place| (game, place)))
    {
        let mut player = launch_afresh(Request::Continue(game));
        wait(&mut player, 30);
        match place {
            "game" => {}
            "lesson" => command(&mut player, Command::Lesson),
            _ => finish(&mut player),
        }
        if place == "review" {
            command(&mut player, Command::Review);
        } else if scene::depth(&player.app.scene) > 0 {
            play(&mut player, [key(Key::Escape)]);
        }
        let (help, pause, mute) = (Key::F(1), Key::Char('p'), Key::Char('m'));
        for (pressed, words, depth) in [
            (help, "KEYS", 1),
            (help, "", 0),
            (pause, "Settings", 1),
            (help, "KEYS", 2),
            (Key::Escape, "Settings", 1),
            (mute, "Sound off", 1),
            (pause, "", 0),
        ] {
            play(&mut player, [key(pressed)]);
            assert!(shows(&player, words) && scene::depth(&player.app.scene) == depth, "{game} {place} {pressed:?}");
        }
        play(&mut player, [key(Key::F(2))]);
        assert!(shows(&player, "Start") && scene::origin(&player.app.scene) == Origin::Ordinary, "{game} {place}");
    }
}

#[test]
fn a_reload_returns_to_the_same_place() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Daily(game, TODAY - 9));
        player.app.settings.help_unasked = true;
        play(&mut player, [Key::Char('h'), Key::Char('+'), Key::Char('+')].map(key));
        let before = scene::slot_text(&player.app.scene).unwrap();
        let mut player = reload(player);
        let view = |text: &str| text.split_once("]}").unwrap().0.to_owned();
        assert!(before.contains(r#""coach":true"#) && scene::origin(&player.app.scene) == Origin::Daily(TODAY - 9));
        assert_eq!(view(&scene::slot_text(&player.app.scene).unwrap()), view(&before));

        finish(&mut player);
        command(&mut player, Command::Review);
        play(&mut player, [Key::Right, Key::Right].map(key));
        play(&mut player, [Event::FocusLost]);
        let before = scene::slot_text(&player.app.scene);
        assert_eq!(scene::slot_text(&reload(player).app.scene), before, "{game}");
    }
    let mut player = launch_afresh(Request::Menu);
    paste(&mut player, "level 3\n37 up\n90 right");
    let replay = handed_out(&mut player, ctrl('c'));
    assert_eq!(handed_out(&mut reload(player), ctrl('c')), replay);
}

#[test]
fn a_kill_gives_back_at_most_five_seconds() {
    for game in GAMES {
        let folder = tempfile::tempdir().unwrap();
        let mut player = launch(folder.path(), Request::Continue(game));
        begin(&mut player);
        play(&mut player, [key(Key::Escape)]);
        let before = stored(folder.path(), game);
        wait(&mut player, 310);
        store::flush(&mut player.app.store);
        assert_ne!(stored(folder.path(), game), before, "{game}");
    }
}

#[test]
fn closing_the_new_game_dialog_leads_back_to_the_daily() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        begin(&mut player);
        go(&mut player, Request::Daily(game, TODAY));
        play(&mut player, [key(Key::Char('n'))]);
        assert!(shows(&player, "Start"), "{game}");
        play(&mut player, [key(Key::Escape)]);
        assert_eq!(scene::origin(&player.app.scene), Origin::Daily(TODAY), "{game}");
    }
}

#[test]
fn a_copy_of_a_board_that_is_begun_in_another_slot_is_played_with_help() {
    let mut player = launch_afresh(Request::Daily("sudoku", TODAY));
    begin(&mut player);
    let puzzle = handed_out(&mut player, ctrl('c'));
    paste(&mut player, puzzle);
    assert!(scene::origin(&player.app.scene) == Origin::Ordinary && standing(&player).helped);
    go(&mut player, Request::Daily("sudoku", TODAY));
    assert!(!standing(&player).helped);
}

#[test]
fn the_offer_of_a_lesson_goes_once_play_begins() {
    for game in GAMES {
        let mut player = launch_afresh(Request::Continue(game));
        wait(&mut player, 30);
        let is_offered = |player: &_| shows(player, "Learn in a minute") || shows(player, "Lesson");
        assert!(is_offered(&player), "{game}");
        begin(&mut player);
        assert!(!is_offered(&player) && !settings::offers_lesson(&player.app.settings, game));
    }
}

#[test]
fn a_toast_covers_no_control_on_any_screen() {
    let mut requests = vec![Request::Menu];
    requests.extend(GAMES.into_iter().flat_map(|game| [Request::Daily(game, TODAY), Request::Lesson(game)]));
    for request in requests {
        let mut player = launch_afresh(request.clone());
        player.app.settings.help_unasked = true;
        for keys in [&[][..], &[Key::Char('h')], &[Key::Char('p')], &[Key::F(1)]] {
            play(&mut player, keys.iter().copied().map(key));
            for (screen, key) in testing::screens()
                .into_iter()
                .flat_map(|screen| ["sound.off", "mines.deal.failed"].map(|key| (screen, key)))
            {
                let (message, mut canvas) = (say(screen.lang, key), ui::new_canvas(screen));
                player.app.toasts.waiting = [message.clone()].into();
                ui::repaint(&mut canvas, Screen { scale: 0.001, now: 1e6, ..screen }, |canvas| {
                    draw(&player.app, canvas)
                });
                let toast = ui::toast_place(&canvas, &message, scene::depth(&player.app.scene) > 0);
                assert_eq!(
                    testing::controls_under(&canvas, toast),
                    [],
                    "{request:?} {keys:?} {}x{} {key}",
                    screen.w,
                    screen.h
                );
                assert!(toast.x >= 0.0 && toast.y >= 0.0 && toast.right() <= screen.w && toast.bottom() <= screen.h);
            }
        }
    }
}

#[test]
fn a_game_that_was_turned_down_does_not_come_back_with_a_restart() {
    let mut player = launch_afresh(Request::Continue("mines"));
    play(&mut player, [Key::Right, Key::Space].map(key));
    (0..9).for_each(|_| play(&mut player, []));
    go(&mut player, Request::New(Setup::Minesweeper(crate::minesweeper::setup(Some((7, 5)), None, None).unwrap())));
    assert!(player.app.dialogs.waiting.is_some());
    play(&mut player, [key(Key::Escape)]);
    let level = scene::level(&player.app.scene);
    go(&mut player, Request::Continue("pacman"));
    command(&mut player, Command::Restart);
    assert_eq!(scene::name(&player.app.scene), "pacman");
    go(&mut player, Request::Continue("mines"));
    assert_eq!(scene::level(&player.app.scene), level);
}
