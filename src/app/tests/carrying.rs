//! Two devices and two windows: nothing that a player brings is lost.

use super::*;
use crate::random;
use crate::settings::{Mistakes, Settings, Shade};
use crate::storage::{backup, slots};
use std::collections::BTreeSet;

const PUZZLE: &str = "......1.9...253847873..1....1....9.3.459.678.2.7....5....1..596186539...5.9......";

/// A file of so many puzzles, which differ by the name of their digits.
fn collection(name: &str, first: u8, count: u8) -> String {
    let renamed = |by: u8| {
        PUZZLE.bytes().map(move |cell| if cell == b'.' { '.' } else { (b'1' + (cell - b'1' + by) % 9).into() })
    };
    (first..first + count).fold(format!("# {name}\n"), |text, by| text + &String::from_iter(renamed(by)) + "\n")
}

fn collections(player: &mut Player) -> BTreeSet<Vec<String>> {
    records::with_shelf(&mut player.app.store, |shelf| shelf.collections.iter().map(|it| it.puzzles.clone()).collect())
}

fn kept(player: &mut Player, game: &str) -> Option<String> {
    let game = games::named(game);
    (game.load)(&mut player.app.store, game.ordinary).map(|checked| checked.saved)
}

fn carry(from: &mut Player, to: &mut Player) {
    let file = exported(from);
    wait(to, 60);
    paste(to, file);
}

/// Some more moves, none of which ends the game.
fn play_on(player: &mut Player, game: &'static str, letter: char) {
    go(player, Request::Continue(game));
    while scene::depth(&player.app.scene) > 0 {
        play(player, [key(Key::Escape)]);
    }
    let keys = match game {
        "mines" if !scene::standing(&player.app.scene).begun => vec![Key::Enter],
        "mines" => vec![Key::Char('j'), Key::Down, Key::Char('f'), Key::Char('f'), Key::Char('f')],
        "pacman" => vec![if letter < '5' { Key::Left } else { Key::Right }],
        _ => vec![Key::Char(letter), Key::Backspace],
    };
    play(player, keys.into_iter().map(key));
    wait(player, 20);
    play(player, [Event::FocusLost]);
}

#[test]
fn both_devices_collections_are_kept_under_their_names() {
    let [mut a, mut b] = [("Monday", 5), ("Tuesday", 3)].map(|(name, count)| {
        let mut player = launch_afresh(Request::Menu);
        paste(&mut player, collection(name, 0, count));
        player
    });
    carry(&mut b, &mut a);
    assert!(seen(&a).contains("1 collection"), "{}", seen(&a));
    go(&mut a, Request::Continue("sudoku"));
    play(&mut a, [key(Key::Char('n'))]);
    press_spoken(&mut a, "More");
    press_spoken(&mut a, "Collections");
    assert!(seen(&a).contains("Tuesday") && seen(&a).contains("0 of 3"), "{}", seen(&a));
    press_spoken(&mut a, "Next collection");
    assert!(seen(&a).contains("Monday") && seen(&a).contains("0 of 5"), "{}", seen(&a));
    press_spoken(&mut a, "Remove");
    accept(&mut a);
    assert_eq!(Vec::from_iter(collections(&mut a).iter().map(Vec::len)), [3]);
}

#[test]
fn the_same_game_played_further_wins_whichever_way_it_is_carried() {
    for game in GAMES {
        let (mut a, mut b) = (launch_afresh(Request::Menu), launch_afresh(Request::Menu));
        play_on(&mut a, game, '1');
        let early = exported(&mut a);
        paste(&mut b, &early);
        play_on(&mut b, game, '9');
        let further = kept(&mut b, game);
        assert_ne!(kept(&mut a, game), further, "{game}");
        carry(&mut b, &mut a);
        assert!(seen(&a).contains("1 game in progress"), "{game}: {}", seen(&a));
        paste(&mut b, &early);
        assert_eq!([kept(&mut a, game), kept(&mut b, game)], [further.clone(), further], "{game}");
        assert!(a.app.dialogs.rivals.is_empty() && b.app.dialogs.rivals.is_empty());
    }
}

#[test]
fn of_two_different_games_the_player_chooses_and_an_own_puzzle_is_one_before_its_first_move() {
    let (mut a, mut b) = (launch_afresh(Request::Menu), launch_afresh(Request::Menu));
    paste(&mut a, PUZZLE);
    play_on(&mut b, "sudoku", '1');
    let (own, theirs) = (kept(&mut a, "sudoku").unwrap(), kept(&mut b, "sudoku"));
    carry(&mut b, &mut a);
    assert!(seen(&a).contains("Which game?") && own.contains(PUZZLE), "{}", seen(&a));
    assert!(kept(&mut a, "sudoku").unwrap().contains(PUZZLE));
    testing::screens().into_iter().for_each(|screen| inspect_dialog("app-rivals", &a, screen));
    press_spoken(&mut a, "The file");
    assert_eq!(kept(&mut a, "sudoku"), theirs);
    press_spoken(&mut a, "Mine");
    assert!(kept(&mut a, "sudoku").unwrap().contains(PUZZLE));
}

#[test]
fn an_imported_setting_never_marks_the_game_in_progress() {
    let (mut a, mut b) = (launch_afresh(Request::Menu), launch_afresh(Request::Menu));
    play_on(&mut a, "sudoku", '1');
    let checking = Settings { mistakes: Mistakes::Solution, ..b.app.settings };
    state::keep_settings(&mut b.app, checking);
    carry(&mut b, &mut a);
    play_on(&mut a, "sudoku", '2');
    assert!(a.app.settings.mistakes == Mistakes::Solution && !scene::standing(&a.app.scene).helped);
    command(&mut a, Command::Open(AppDialog::Settings));
    for choice in ["Never", "All"] {
        press_spoken(&mut a, choice);
        wait(&mut a, 1);
    }
    assert!(scene::standing(&a.app.scene).helped);
}

#[test]
fn an_import_that_cannot_be_stored_gives_one_true_message() {
    let (folder, mut b) = (tempfile::tempdir().unwrap(), launch_afresh(Request::Menu));
    play_on(&mut b, "mines", '1');
    let mut a = launch(&folder.path().join("saves"), Request::Menu);
    std::fs::write(folder.path().join("saves"), "a file where the folder should be").unwrap();
    carry(&mut b, &mut a);
    wait(&mut a, 1);
    assert!(matches!(&Vec::from(a.app.toasts.waiting.clone())[..], [only] if only.contains("could not be stored")));
}

#[test]
fn a_window_writes_only_the_setting_that_it_changed() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| launch(folder.path(), Request::Menu));
    let chosen =
        Settings { shade: Shade::Light, lang: Some(Lang::Italian), text_size: Some(120), ..first.app.settings };
    state::keep_settings(&mut first.app, chosen);
    quit(first);
    play(&mut second, [key(Key::Char('m'))]);
    quit(second);
    assert_eq!(launch(folder.path(), Request::Menu).app.settings, Settings { muted: true, ..chosen });
}

#[test]
fn the_menu_catches_up_with_no_press() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| launch(folder.path(), Request::Menu));
    play(&mut first, [Event::FocusLost]);
    play_on(&mut second, "pacman", '1');
    wait(&mut first, 1);
    assert!(seen(&first).contains("Continue"));
    play(&mut second, [key(Key::Escape)]);
    while !scene::standing(&second.app.scene).over {
        wait(&mut second, 60);
    }
    quit(second);
    wait(&mut first, 1);
    assert!(!seen(&first).contains("Continue"), "{}", seen(&first));
}

#[test]
fn a_refusal_gives_its_cause_wherever_the_paste_is_made() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0";
    for request in [Request::Menu].into_iter().chain(GAMES.map(Request::Continue)) {
        for (bytes, cause) in [
            (&PUZZLE.as_bytes()[1..], "this one has 80"),
            (b"..*\n.*\n", "this row has 2 cells"),
            (b"level 1\n37 sideways\n", "not up, down"),
            (picture, "pictures cannot be read"),
        ] {
            let mut player = launch_afresh(request.clone());
            paste(&mut player, bytes);
            assert!(
                player.app.toasts.waiting.iter().any(|toast| toast.contains(cause)),
                "{request:?}: {}",
                seen(&player)
            );
        }
    }
}

#[test]
fn the_draft_that_is_further_on_wins_and_of_two_different_ones_the_player_chooses() {
    let with_draft = |clues: &str, letter| {
        let mut player = launch_afresh(Request::Menu);
        play_on(&mut player, "sudoku", letter);
        scene::tag_mut(&mut player.app.scene).draft = format!("{clues:.<81}");
        player
    };
    let draft = |player: &mut Player| {
        let sudoku = games::named("sudoku");
        let (tag, _) = slots::load_label(&mut player.app.store, sudoku, sudoku.ordinary).unwrap();
        tag.draft.trim_end_matches('.').to_owned()
    };
    let (mut a, mut b, mut c) = (with_draft("53", '1'), with_draft("53..7", '1'), with_draft("8", '2'));
    carry(&mut b, &mut a);
    assert!(draft(&mut a) == "53..7" && seen(&a).contains("1 typed grid"), "{}", seen(&a));
    carry(&mut c, &mut b);
    assert!(draft(&mut b) == "53..7" && seen(&b).contains("3 clues"), "{}", seen(&b));
    testing::screens().into_iter().for_each(|screen| inspect_dialog("app-rival-drafts", &b, screen));
    [0, 1].into_iter().for_each(|nth| crate::app::transfer::choose_rival(&mut b.app, (nth, 1), b.screen));
    assert_eq!((draft(&mut b), kept(&mut b, "sudoku")), ("8".into(), kept(&mut c, "sudoku")));
}

#[test]
fn a_damaged_line_is_left_out_of_a_collection_and_named() {
    let mut player = launch_afresh(Request::Menu);
    paste(&mut player, collection("Monday", 0, 3) + &PUZZLE[1..] + "\n");
    wait(&mut player, 2);
    assert!(seen(&player).contains("0 of 3") && seen(&player).contains("line 5"), "{}", seen(&player));
}

#[test]
fn a_pasted_typo_is_checked_and_leaves_the_game_and_the_draft() {
    let mut player = launch_afresh(Request::Menu);
    play_on(&mut player, "sudoku", '1');
    let draft = format!("53{}", ".".repeat(79));
    scene::tag_mut(&mut player.app.scene).draft = draft.clone();
    let before = kept(&mut player, "sudoku").unwrap();
    paste(&mut player, PUZZLE.replacen('.', "2", 1));
    assert!(seen(&player).contains("Check your clues"), "{}", seen(&player));
    play(&mut player, [key(Key::Backspace)]);
    assert!(seen(&player).contains("one solution"), "{}", seen(&player));
    assert_eq!((kept(&mut player, "sudoku").unwrap(), &scene::tag(&player.app.scene).draft), (before, &draft));
}

#[test]
fn a_number_is_clamped_with_a_word_and_a_finger_gets_a_keypad() {
    let mut player = launch_afresh(Request::Continue("mines"));
    play(&mut player, [key(Key::Char('n'))]);
    press_spoken(&mut player, "More");
    let type_into = |player: &mut Player, name: &str, digits: &str| {
        press_spoken(player, name);
        while !player.app.voice.said.focus.starts_with(name) {
            play(player, [key(Key::Tab)]);
            speak(&mut player.app, player.screen);
        }
        play(player, digits.chars().map(Key::Char).map(key));
    };
    type_into(&mut player, "Width, ", "300");
    let shows = |player: &Player, words: &[&str]| words.iter().all(|word| seen(player).contains(word));
    assert!(shows(&player, &["255", "638", "The most is 255."]), "{}", seen(&player));
    type_into(&mut player, "Mines, ", "9999");
    type_into(&mut player, "Width, ", "20");
    assert!(shows(&player, &["20", "319"]), "{}", seen(&player));
    for label in ["16", "4", "0", "Done"] {
        wait(&mut player, 30);
        let at = place_of(&player, label);
        play(&mut player, click(Pointer::Finger(1), at));
    }
    play(&mut player, [Key::Escape, Key::Escape, Key::Char('n')].map(key));
    assert!(seen(&player).contains("20 × 40"), "{}", seen(&player));
}

#[test]
fn a_click_on_cells_too_small_to_read_zooms_and_the_next_one_digs() {
    let setup = crate::minesweeper::setup(Some((200, 200)), None, Some("safe")).unwrap();
    let mut player = launch_afresh(Request::New(Setup::Minesweeper(setup)));
    play(&mut player, [key(Key::Char('0'))]);
    for digs in [false, true] {
        wait(&mut player, 60);
        play(&mut player, click(Pointer::Left, vec2(600.0, 400.0)));
        assert_eq!(scene::standing(&player.app.scene).begun, digs);
    }
}

#[test]
fn a_second_tap_neither_digs_after_a_zoom_nor_starts_without_boxes_nor_types_on_the_keypad() {
    let twice = |player: &mut Player, at| {
        for _ in 0..2 {
            play(player, click(Pointer::Finger(1), at));
            wait(player, 9);
        }
    };
    let mut player = launch_afresh(Request::New(Setup::Minesweeper(
        crate::minesweeper::setup(Some((200, 200)), None, Some("safe")).unwrap(),
    )));
    play(&mut player, [key(Key::Char('0'))]);
    twice(&mut player, vec2(600.0, 400.0));
    assert!(!scene::standing(&player.app.scene).begun);
    play(&mut player, [key(Key::Char('n'))]);
    press_spoken(&mut player, "More");
    wait(&mut player, 30);
    let width = place_of(&player, "200");
    twice(&mut player, width);
    assert!(seen(&player).contains("200 From 1 to 255"), "{}", seen(&player));

    let mut player = launch_afresh(Request::Menu);
    (player.screen.w, player.screen.h) = (390.0, 664.0);
    paste(&mut player, "3.25..8....3..8..5....3.6..58....2.3.2.8...47..8.9..6.21.3597..1.5....3.4.16.2...");
    let switch = place_of(&player, "No boxes");
    twice(&mut player, switch);
    play(&mut player, [ctrl('z')]);
    assert!(seen(&player).contains("Check your clues"), "{}", seen(&player));
}

/// What must never shrink on a device: the games that have a result, its collections, and the settings switched on.
fn holdings(player: &mut Player) -> BTreeSet<String> {
    let mut all = BTreeSet::from_iter(collections(player).iter().map(|puzzles| puzzles.concat()));
    for game in &games::GAMES {
        let played = records::history(&mut player.app.store, game).played;
        all.extend(played.iter().map(|it| format!("{} {} {}", game.name, it.board, it.serial)));
    }
    let stored = store::load(&mut player.app.store, backup::SETTINGS, |saved| Ok(crate::settings::resume(saved)));
    let Settings { left_handed, hide_clock, question_marks, .. } = stored.unwrap_or_default();
    all.extend(
        [left_handed, hide_clock, question_marks]
            .iter()
            .zip(["left", "clock", "marks"])
            .filter(|on| *on.0)
            .map(|on| on.1.into()),
    );
    all
}

#[test]
fn nothing_is_lost_between_two_devices_of_two_windows_each() {
    for seed in 0..6 {
        let (chance, folders) = (random::stream(seed, 0), [(); 2].map(|()| tempfile::tempdir().unwrap()));
        let below = |count| random::below(&chance, count) as usize;
        let mut windows = [0, 0, 1, 1].map(|device| launch(folders[device].path(), Request::Menu));
        let mut files: Vec<(String, BTreeSet<String>, [Option<String>; 3])> = Vec::new();
        for step in 0..60 {
            let (window, game, choice) = (below(4), GAMES[below(3)], below(9));
            // A window of its own looks on, since looking tells a window what the others have written.
            let (player, onlooker) = (&mut windows[window], &mut launch(folders[window / 2].path(), Request::Menu));
            player.screen.now = 1000.0 * f64::from(step + 1) + seed as f64;
            let (held, games_before) = (holdings(onlooker), GAMES.map(|game| kept(onlooker, game)));
            play(player, [key(Key::Char('z'))]);
            let now = player.app.settings;
            match choice {
                0 => {
                    go(player, Request::New(scene::first_setup(games::named(game))));
                    if scene::app_dialog(&player.app.scene) == Some(AppDialog::Replace) {
                        accept(player);
                    }
                }
                1 => paste(player, collection("Some", below(4) as u8, 2 + below(3) as u8)),
                2 => {
                    let changed = [
                        Settings { left_handed: true, ..now },
                        Settings { hide_clock: true, ..now },
                        Settings { question_marks: true, ..now },
                    ];
                    state::keep_settings(&mut player.app, changed[below(3)]);
                }
                3 => files.push((exported(player), held.clone(), games_before.clone())),
                4 | 5 if !files.is_empty() => {
                    let (file, carried, their_games) = &files[below(files.len() as u32)];
                    paste(player, file);
                    store::flush(&mut player.app.store);
                    assert!(holdings(onlooker).is_superset(carried), "seed {seed}, step {step}");
                    for (game, theirs) in games::GAMES.iter().zip(their_games) {
                        let Some(theirs) = theirs.as_ref().filter(|it| (game.check)(it).unwrap().standing.begun) else {
                            continue;
                        };
                        let has_ended = history::result_on(
                            &records::history(&mut onlooker.app.store, game),
                            (game.board)(theirs).unwrap(),
                            None,
                        );
                        let is_offered = player.app.dialogs.rivals.iter().any(|rivals| rivals.game.name == game.name);
                        let is_here = kept(onlooker, game.name).is_some_and(|ours| (game.leads_to)(theirs, &ours));
                        assert!(
                            is_here || is_offered || has_ended.is_some(),
                            "seed {seed}, step {step}, {}",
                            game.name
                        );
                    }
                }
                _ => play_on(player, game, char::from(b'1' + below(9) as u8)),
            }
            play(player, [Event::FocusLost]);
            assert!(holdings(onlooker).is_superset(&held), "seed {seed}, step {step}");
            for (slot, before) in
                games::GAMES.iter().zip(games_before).filter(|(slot, _)| choice != 0 || slot.name != game)
            {
                let Some(before) =
                    before.filter(|it| (slot.check)(it).is_ok_and(|it| it.standing.begun && !it.standing.over))
                else {
                    continue;
                };
                assert!(
                    (slot.leads_to)(&before, &kept(onlooker, slot.name).unwrap()),
                    "seed {seed}, step {step}, {}",
                    slot.name
                );
            }
        }
    }
}

#[test]
fn giving_up_a_stale_copy_neither_marks_nor_shuts_out_the_game_played_on_elsewhere() {
    for game in GAMES {
        let (mut a, mut b) = (launch_afresh(Request::Menu), launch_afresh(Request::Menu));
        play_on(&mut a, game, '1');
        carry(&mut a, &mut b);
        play_on(&mut b, game, '7');
        let (further, file) = (kept(&mut b, game), exported(&mut b));
        go(&mut a, Request::New(scene::first_setup(games::named(game))));
        accept(&mut a);
        carry(&mut a, &mut b);
        go(&mut b, Request::Continue(game));
        assert!(!scene::standing(&b.app.scene).helped, "{game}");
        paste(&mut a, file);
        assert_eq!(kept(&mut a, game), further, "{game}");
    }
}
